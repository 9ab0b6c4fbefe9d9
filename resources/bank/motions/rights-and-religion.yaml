provenance: model-written
motions:
  - motion: Hate speech should be a crime
    also: [This house would ban hate speech, Free speech should not protect racist or hateful expression]
    pro:
      - claim: Hate speech leads to discrimination and violence
        heard:
          - Do you think massacres come out of nowhere?
          - It starts with words and ends with people getting killed.
          - Someone rants about immigrants online and next week a mosque is firebombed.
          - Calling people vermin gives thugs permission to attack them.
          - Mass shooters soak up racist propaganda before they ever pick up a gun.
          - Arrest the hate preachers before their followers act.
        premises:
          - text: Hateful words cause attacks rather than merely accompany them
            ask: Might both come from the same underlying hatred?
            kind: fact atomic claim-specific
          - text: Laws against direct incitement intervene too late
            ask: How remote a risk is enough to jail a speaker?
            kind: fact atomic claim-specific
          - text: Punishing hateful speech reduces hatred rather than hiding it
            ask: Is extremism weaker in countries with such laws?
            kind: fact atomic claim-specific
      - claim: Hate speech attacks the dignity and wellbeing of its targets
        heard:
          - Why is a punch a crime when years of racist abuse aren't?
          - It leaves scars that last longer than any bruise.
          - Kids come home crying after being called slurs on the bus.
          - Nobody should be made to feel subhuman for their skin color or faith.
          - Constant homophobic taunts drive people to depression and suicide.
          - The law should protect everyone from being degraded for who they are.
        premises:
          - text: Abuse aimed at a group does harm that goes beyond offence
            ask: How would a court tell the two apart?
            kind: fact atomic claim-specific
          - text: The state should guarantee every citizen's standing as an equal
            ask: Against other people's opinions as well as their acts?
            kind: policy atomic claim-specific
          - text: Insults about race or religion are worse than other cruel insults
            ask: Why is mocking poverty or ugliness not a crime?
            kind: value atomic claim-specific
      - claim: Hate speech silences minorities and so reduces free debate
        heard:
          - What about the free speech of the people being hounded?
          - They shout minorities down until nobody else dares to talk.
          - Black and Muslim women quit politics because of the abuse.
          - Let the bigots run wild and everybody else logs off.
          - Gay students keep their heads down rather than face the slurs.
          - Outlawing hateful attacks would bring more voices into the conversation.
        premises:
          - text: People withdraw from public life when they are vilified
            ask: Do many not organise and answer back?
            kind: fact implication claim-specific
          - text: A ban will free more speech than it chills
            ask: How do you count what goes unsaid for fear of the police?
            kind: fact atomic claim-specific
          - text: The state may quieten some voices so that others can be heard
            ask: Who decides which voices are too loud?
            kind: value atomic claim-specific
      - claim: Hateful abuse contributes nothing worth protecting
        heard:
          - What exactly do we lose if people can't scream slurs?
          - It isn't an opinion, it's just abuse.
          - You can criticise immigration without calling anybody a cockroach.
          - Free speech is for ideas, and racist insults aren't ideas.
          - A swastika sprayed on a wall adds nothing to any debate.
          - We already outlaw threats and libel, and bigoted filth is just as worthless.
        premises:
          - text: Speech deserves protection only if it adds something to public debate
            ask: Must jokes and songs pass that test?
            kind: value implication claim-specific
          - text: Any legitimate opinion can be expressed without hatred
            ask: Does that not favour the educated and polite?
            kind: fact atomic claim-specific
          - text: Courts can separate hatred from harsh criticism
            ask: Which is a savage cartoon of a prophet?
            kind: fact atomic claim-specific
      - claim: Making hate speech a crime declares society's values and changes what people find acceptable
        heard:
          - What does it say about us if racist abuse is perfectly legal?
          - It draws a line and shows what our country stands for.
          - Children grow up thinking slurs are normal because nobody is ever punished.
          - Laws changed attitudes to drink driving, and they can do that for bigotry.
          - A ban tells minorities that society is on their side.
          - Open prejudice is becoming respectable again, and the law has to say no.
        premises:
          - text: People take their sense of right and wrong from the criminal law
            ask: Do attitudes not usually change first, and the law follow?
            kind: fact atomic claim-specific
          - text: Leaving speech legal signals approval of it
            ask: Does the state approve of everything that it permits?
            kind: fact atomic claim-specific
          - text: It is proper to punish individuals in order to send a message
            ask: Would a public campaign not send it without jailing anyone?
            kind: value atomic claim-specific
    con:
      - claim: Free speech must include the right to say offensive things
        heard:
          - Since when is there a right not to be offended?
          - It's only words, and nobody should go to jail for words.
          - Free speech means nothing if you can only say nice things.
          - I hate what racists say, but I'll defend their right to say it.
          - Hurt feelings are no business of the police.
          - The First Amendment protects jerks and bigots too.
        premises:
          - text: The injury done by hateful words is only offence
            ask: Is living in fear merely being offended?
            kind: fact atomic claim-specific
          - text: A government must stay neutral between opinions, however vile
            ask: Must it be neutral on whether some citizens are human?
            kind: value atomic claim-specific
          - text: People cannot be expected to obey laws that they were not free to argue against
            ask: Can they not argue without vilifying anyone?
            kind: value implication claim-specific
      - claim: Hate speech laws are vague and will be used against dissent
        heard:
          - Who gets to decide what counts as hate?
          - They'll use it to shut up anyone they disagree with.
          - Cops are knocking on doors over jokes and tweets.
          - Today they arrest racists, tomorrow anybody who criticizes the government.
          - Comedians and preachers won't know where the line is, so they'll stay quiet.
          - Imagine handing those speech laws to the party you fear most.
        premises:
          - text: Hatred cannot be defined precisely enough for criminal law
            ask: Is it vaguer than harassment or negligence?
            kind: fact atomic claim-specific
          - text: Those in power will stretch speech laws to cover their critics
            ask: Do independent courts not prevent that?
            kind: fact atomic claim-specific
          - text: People avoid lawful speech when they are unsure where the line lies
            ask: What valuable view has gone unheard?
            kind: fact implication claim-specific
      - claim: Bigotry is better defeated by open argument than by censorship
        heard:
          - How do you change a racist's mind if he can't speak it?
          - They fall apart as soon as you debate them in public.
          - Sunlight is the best disinfectant for ugly ideas.
          - The answer to bad speech is more speech.
          - Nobody ever stopped being prejudiced because of a fine.
          - Call bigots out, laugh at them and educate their kids instead of prosecuting.
        premises:
          - text: Prejudiced people change their minds in response to reasons
            ask: Were they reasoned into their prejudice?
            kind: fact atomic claim-specific
          - text: Truth tends to win when all views are aired
            ask: Does it on social media?
            kind: fact implication claim-specific
          - text: The targets of hatred have the means and the safety to answer back
            ask: Why should they have to keep defending their humanity?
            kind: fact atomic claim-specific
      - claim: Prosecuting bigots makes martyrs of them and drives hatred underground
        heard:
          - Why give an extremist a courtroom to play the hero in?
          - They'll just move to secret chat groups and get worse.
          - Jail a racist and he comes out with more followers than ever.
          - I'd rather know who the bigots are than have them hiding.
          - Anything forbidden starts to look exciting to angry young men.
          - Banning hate only lets the far right claim they're being persecuted.
        premises:
          - text: A trial wins an extremist more sympathy than it costs
            ask: Do most not simply lose their audience?
            kind: fact atomic claim-specific
          - text: Hidden movements are more dangerous than open ones
            ask: How do they recruit if nobody hears them?
            kind: fact atomic claim-specific
          - text: Society gains from knowing who its bigots are
            ask: Is that knowledge worth the abuse their targets endure?
            kind: value atomic claim-specific
      - claim: Existing laws on threats and harassment are enough, and policing opinions wastes resources
        heard:
          - Aren't threats and inciting violence already illegal?
          - They should be catching burglars instead of reading tweets.
          - Officers have no time for stolen cars but plenty for rude comments.
          - Enforce the harassment laws we've got before inventing new crimes.
          - Racists already get fired and kicked off websites without any court involved.
          - Prosecuting every nasty post would clog the system for years.
        premises:
          - text: All seriously harmful speech already falls under another offence
            ask: What covers vilifying a whole group without threatening anyone in it?
            kind: fact atomic claim-specific
          - text: Speech cases would take significant police time from graver crimes
            ask: How many such cases are brought where these laws exist?
            kind: fact atomic claim-specific
          - text: Employers, platforms and public disapproval can deal with the rest
            ask: What happens where the bigotry is popular?
            kind: fact atomic claim-specific
  - motion: Religion does more harm than good
    also: [This house believes the world would be better without religion, This house regrets organised religion]
    pro:
      - claim: Religion causes war and division
        heard:
          - How many wars have been fought over whose god is real?
          - It splits the world into us and them.
          - Neighbours burn each other's homes for praying the wrong way.
          - From the Crusades to suicide bombers, faith keeps getting people killed.
          - You can't compromise with someone who thinks God gave him the land.
          - Catholics and Protestants spent centuries at each other's throats.
        premises:
          - text: Conflicts fought in the name of faith are really caused by faith
            ask: Are they not usually about land and power?
            kind: fact atomic claim-specific
          - text: People without religion would not divide as bitterly over something else
            ask: What about nationalism and communism?
            kind: fact atomic claim-specific
          - text: Disputes over sacred things are especially hard to settle by compromise
            ask: Why have clergy so often brokered peace?
            kind: fact atomic claim-specific
      - claim: Religion obstructs science and critical thought
        heard:
          - Why teach kids to believe things without any evidence?
          - It tells people to stop asking questions.
          - Some schools still teach that evolution is a lie.
          - Churches have fought science on everything from astronomy to stem cells.
          - Sick children die because their parents pray instead of calling a doctor.
          - Blind faith in an ancient book is just brainwashing.
        premises:
          - text: Accepting some things on faith weakens reasoning about others
            ask: How have so many great scientists been devout?
            kind: fact atomic claim-specific
          - text: Believers who reject science are representative of religion
            ask: Do the largest churches not accept evolution?
            kind: fact atomic claim-specific
          - text: Religion has hindered learning more than it has sponsored it
            ask: Who founded the first universities?
            kind: fact atomic claim-specific
      - claim: Religion justifies the oppression of women and minorities
        heard:
          - Why is it always men in charge and women told to obey?
          - It gives bigots a holy excuse for hating gay people.
          - Girls get pulled out of school and married off in God's name.
          - Teenagers are thrown out of devout homes for coming out.
          - Scripture was quoted to defend slavery and the caste system.
          - Preachers want to control women's bodies, clothes and birth control.
        premises:
          - text: Religion creates prejudice rather than reflecting the culture around it
            ask: Have atheist states treated gay people well?
            kind: fact atomic claim-specific
          - text: Rules believed to be divine are unusually resistant to reform
            ask: How have so many faiths changed their teaching?
            kind: fact atomic claim-specific
          - text: Faith should be blamed for its oppressors more than credited for its liberators
            ask: What inspired the campaigns against slavery?
            kind: value atomic claim-specific
      - claim: Religious authority shields abusers and exploits believers
        heard:
          - How many abusive priests were quietly moved to another parish?
          - They covered it up for decades to protect the church.
          - Nobody believed the children because the man was supposed to be holy.
          - TV pastors buy private jets with poor widows' donations.
          - Cults use the fear of hell to keep people paying and obeying.
          - Leave the faith and your whole family is ordered to shun you.
        premises:
          - text: Reverence makes religious leaders harder to challenge than other powerful people
            ask: Have schools and sports bodies not hidden abuse too?
            kind: fact atomic claim-specific
          - text: Fear of damnation keeps people in communities that harm them
            ask: Is fear why most believers stay?
            kind: fact atomic claim-specific
          - text: The wrongs of religious institutions count against religion itself
            ask: Do corrupt governments discredit democracy?
            kind: value atomic claim-specific
      - claim: Religion lets believers impose their doctrines on everyone else through law and politics
        heard:
          - Why should your holy book decide how I live?
          - They force their beliefs on the rest of us.
          - In some countries you can be flogged or jailed for blasphemy.
          - Bishops and preachers keep blocking laws that most voters want.
          - Dying patients are denied a choice because of somebody else's faith.
          - Mix God with government and you end up with a theocracy.
        premises:
          - text: Faith by its nature seeks to govern unbelievers too
            ask: What of the believers who campaigned to separate church and state?
            kind: fact atomic claim-specific
          - text: Religious convictions are a less legitimate ground for voting than secular ones
            ask: Was it wrong to oppose slavery on religious grounds?
            kind: value atomic claim-specific
          - text: Laws inspired by faith are on the whole worse than those that would replace them
            ask: How have officially atheist states treated their people?
            kind: fact atomic claim-specific
    con:
      - claim: Religion gives people meaning and comfort
        heard:
          - What else do you offer a mother who's just buried her child?
          - It gives people hope and a reason to get up.
          - Prayer got my grandma through her cancer.
          - Lots of people feel their lives are empty and pointless these days.
          - Believing in heaven makes death less frightening.
          - Faith has pulled addicts and prisoners through their darkest nights.
        premises:
          - text: A belief can be good for people whether or not it is true
            ask: Would you want to be consoled by a falsehood?
            kind: value atomic claim-specific
          - text: Secular outlooks cannot console as well in grief and hardship
            ask: Are the least religious countries the unhappiest?
            kind: fact atomic claim-specific
          - text: Faith relieves more anxiety than it creates through guilt and fear
            ask: Is that so for a gay teenager in a strict church?
            kind: fact atomic claim-specific
      - claim: Religion inspires charity and service
        heard:
          - Who do you think runs the food banks and homeless shelters?
          - They feed the hungry when the government doesn't bother.
          - Churches built hospitals and schools long before the state did.
          - Muslims give to the poor as a duty, and Sikh temples feed anybody.
          - When a hurricane hits, the first volunteers come from the local congregation.
          - Believers donate their time and money because their faith tells them to.
        premises:
          - text: Believers give because of their faith and would give less without it
            ask: Would kind people not be kind anyway?
            kind: fact complex claim-specific
          - text: Religious giving reaches the needy rather than the institution
            ask: How much goes on buildings and clergy?
            kind: fact atomic claim-specific
          - text: Help is no less valuable for coming with a religious message
            ask: Even when it is conditional on listening?
            kind: value atomic claim-specific
      - claim: Religion provides a moral foundation for society
        heard:
          - Without God, where do right and wrong come from?
          - It teaches people to be honest, kind and forgiving.
          - Our laws and human rights grew out of the Ten Commandments.
          - People grow more selfish when they think nobody is watching.
          - Sunday school gives kids a moral compass for life.
          - Love thy neighbour is a religious idea, and society runs on it.
        premises:
          - text: People behave better when they believe that they answer to God
            ask: Is crime higher in secular countries?
            kind: fact implication claim-specific
          - text: Secular morality lives off values inherited from religion
            ask: Did people not condemn murder before any scripture?
            kind: fact atomic claim-specific
          - text: The morals that religions teach are mostly good ones
            ask: By what standard do you pick out the good ones?
            kind: value atomic claim-specific
      - claim: Religion binds people into supportive communities
        heard:
          - Where else do young and old, rich and poor meet every week?
          - It brings people together and gives them somewhere to belong.
          - So many old folks go days without speaking to a soul.
          - When Dad got sick, our church brought dinner every night.
          - A mosque or temple is an instant family for a newcomer.
          - Festivals, weddings and weekly worship are the glue of a neighborhood.
        premises:
          - text: Secular clubs cannot match the commitment of a congregation
            ask: What about unions and mutual aid societies?
            kind: fact atomic claim-specific
          - text: Solidarity within a faith does not come at the expense of outsiders
            ask: How are those who leave treated?
            kind: fact atomic claim-specific
          - text: The benefits of belonging outweigh the pressure to conform
            ask: For the women as much as the men?
            kind: value atomic claim-specific
      - claim: The harms blamed on religion come from human nature and from extremists who misuse it
        heard:
          - Why blame billions of peaceful believers for a few fanatics?
          - They twist the scriptures to suit their own ends.
          - Wars are really about land, money and power.
          - Atheist dictators murdered millions without any help from God.
          - Take religion away and people would just fight over race or football.
          - Terrorists don't represent Islam any more than the Klan represents Christianity.
        premises:
          - text: Violent believers misread their faith while peaceful ones read it rightly
            ask: Who decides which reading is the true one?
            kind: fact atomic claim-specific
          - text: The same cruelties would be committed under another banner without religion
            ask: Would anyone be killed for blasphemy?
            kind: fact atomic claim-specific
          - text: Religion can take credit for good deeds done in its name without blame for bad ones
            ask: Why does the excuse not work both ways?
            kind: value atomic claim-specific
  - motion: Full-face veils should be banned in public
    also: [This house would ban the burqa, Wearing the niqab in public places should be illegal]
    pro:
      - claim: The face veil oppresses women
        heard:
          - If it's really a choice, why do no men choose it?
          - They're forced to cover up by husbands and fathers.
          - The burqa is a cloth prison that makes women invisible.
          - Girls are taught that their own faces are something shameful.
          - A ban gives daughters an excuse to say no to their families.
          - Women elsewhere risk jail to take the niqab off, and we should back them.
        premises:
          - text: Most women who cover their faces do so under pressure
            ask: What do you say to those who chose it against their family's wishes?
            kind: fact atomic claim-specific
          - text: A ban will bring women out unveiled rather than keep them at home
            ask: Why would a controlling husband let her out?
            kind: fact atomic claim-specific
          - text: The state may forbid a symbol of inequality even to those who embrace it
            ask: Would you ban nuns' habits?
            kind: value atomic claim-specific
      - claim: Covered faces are a security risk
        heard:
          - How do you know who's under there?
          - It makes security cameras completely useless.
          - You can't walk into a bank wearing a motorcycle helmet or balaclava.
          - Robbers and terrorists have used burqas as a disguise.
          - Police and airport staff need to see people's faces.
          - A witness can't pick out a suspect from just a pair of eyes.
        premises:
          - text: Criminals use religious veils to escape identification
            ask: How often, compared with helmets and hoods?
            kind: fact atomic claim-specific
          - text: Asking people to unveil at checkpoints is not enough
            ask: What threat would that miss?
            kind: fact atomic claim-specific
          - text: Citizens have a duty to be identifiable whenever they are in public
            ask: Does that forbid medical masks?
            kind: value atomic claim-specific
      - claim: Face veils prevent integration
        heard:
          - How do you make friends with someone whose smile you never see?
          - It puts up a wall between her and everybody else.
          - Pupils can't learn from a teacher whose expressions are hidden.
          - Showing your face is part of living together in this country.
          - The niqab tells the neighbors you want nothing to do with them.
          - Communities end up living side by side without ever mixing.
        premises:
          - text: Trust between strangers depends on seeing each other's faces
            ask: Did society collapse when everyone wore masks?
            kind: fact atomic claim-specific
          - text: Minorities will respond to a ban by mixing more
            ask: Does being singled out make people feel they belong?
            kind: fact atomic claim-specific
          - text: People owe it to fellow citizens to be open to interaction
            ask: Is there no right to be left alone in the street?
            kind: value atomic claim-specific
      - claim: A veil ban defends secular society against religious extremism
        heard:
          - Why tolerate the uniform that the Taliban force on women?
          - It's a political flag for fundamentalists, and the faith doesn't require it.
          - Hardline preachers are gaining ground in our towns.
          - This is a secular country, so keep religion out of public spaces.
          - Banning the burqa shows radicals that our values come first.
          - The niqab spreads wherever extremist ideology takes hold.
        premises:
          - text: The face veil expresses a political ideology rather than ordinary piety
            ask: Who is the state to interpret someone's faith?
            kind: fact atomic claim-specific
          - text: Secularism applies to citizens in the street and not just to the state
            ask: Why then allow crosses and turbans?
            kind: value atomic claim-specific
          - text: Suppressing a movement's symbols weakens the movement
            ask: Might it hand extremists a grievance?
            kind: fact atomic claim-specific
      - claim: Everyone should follow the same public norms, with no exception for religious dress
        heard:
          - We follow their dress codes abroad, so why not ours here?
          - They shouldn't get special treatment just because it's religious.
          - My son gets told to take his hood down in the mall.
          - One rule for everybody means nobody covers their face.
          - When in Rome, do as the Romans do.
          - We already make people wear clothes in public, so society can set dress standards.
        premises:
          - text: Showing one's face is a settled rule that others are already held to
            ask: Who is stopped for a scarf in winter or a medical mask?
            kind: fact atomic claim-specific
          - text: Equal treatment means identical rules whatever they cost each person
            ask: Is a rule equal if only one group has to give anything up?
            kind: value atomic claim-specific
          - text: A majority may enforce its customs of dress by law
            ask: Do you admire the countries that do?
            kind: value atomic claim-specific
    con:
      - claim: A veil ban violates freedom of religion
        heard:
          - What happened to the right to practise your faith?
          - They wear it because they believe God asks them to.
          - Nobody should have to choose between their religion and the law.
          - We let nuns wear habits and Sikhs wear turbans.
          - Fining a woman for her niqab is religious persecution.
          - The state has no business telling believers how to be devout.
        premises:
          - text: A practice is protected if the believer sincerely thinks it required
            ask: Does sincerity protect any practice at all?
            kind: value implication claim-specific
          - text: Covering one's face does no real harm to others
            ask: Does shared public life count for nothing?
            kind: fact atomic claim-specific
          - text: Religious freedom covers public conduct as well as private belief
            ask: Can it never yield to common rules?
            kind: value atomic claim-specific
      - claim: Women should choose for themselves what they wear
        heard:
          - How do you free women by telling them what to wear?
          - It's her body, so it's her decision.
          - Making someone uncover is as bad as making her cover up.
          - Plenty of Muslim women pick the niqab themselves, even against their parents' wishes.
          - We don't need fashion police checking anybody's outfit.
          - Male politicians should stop assuming these ladies can't think for themselves.
        premises:
          - text: Women who veil in free countries have a real option not to
            ask: What happens to those who take it off?
            kind: fact atomic claim-specific
          - text: Forcing a woman to uncover is as wrong as forcing her to cover
            ask: Are laws against public nudity just as wrong?
            kind: value atomic claim-specific
          - text: A choice shaped by a strict upbringing is still one's own
            ask: Even if she was never shown another?
            kind: value atomic claim-specific
      - claim: A ban would confine veiled women to their homes
        heard:
          - Do you think a controlling husband will let her out uncovered?
          - They'll simply stop leaving the house.
          - A mum who can't take the bus can't reach the doctor or school gate.
          - The ban would cut veiled women off from college, jobs and help.
          - You'd be punishing the very victims you claim to rescue.
          - Outlaw the burqa and her apartment becomes her prison.
        premises:
          - text: Women would give up going out before they gave up the veil
            ask: Have most not simply adapted where bans exist?
            kind: fact atomic claim-specific
          - text: Fines would fall on the women rather than on those who pressure them
            ask: Could the law not punish the coercer more heavily?
            kind: fact atomic claim-specific
          - text: Harm to women who veil today outweighs any gain to their daughters
            ask: Does every reform not cost the first generation something?
            kind: value atomic claim-specific
      - claim: Veil bans single out Muslims and feed prejudice
        heard:
          - Why is a ski mask fine but a niqab a threat?
          - It's Islamophobia dressed up as a law.
          - Women already get spat at and have their scarves ripped off.
          - Hardly anyone wears one, so politicians are just scapegoating Muslims.
          - A burqa ban gives racists a green light.
          - Picking on one community tells its kids they'll never be welcome here.
        premises:
          - text: A neutrally worded ban would in practice be aimed at one faith
            ask: Is a law against polygamy unjust for the same reason?
            kind: fact atomic claim-specific
          - text: Too few women wear the veil to pose a real social problem
            ask: Does a wrong need to be common to be banned?
            kind: fact atomic claim-specific
          - text: Legal bans embolden people to harass minorities
            ask: Might settling the question calm tensions?
            kind: fact atomic claim-specific
      - claim: Identity checks where needed would meet every real concern without a general ban
        heard:
          - Why not just ask her to lift it at passport control?
          - They're happy to show their faces to a female officer when needed.
          - Have rules for courts and banks and leave the streets alone.
          - We all wore masks in the pandemic and security didn't collapse.
          - Prosecute men who force the veil on women instead of banning the garment.
          - A blanket ban is a sledgehammer to crack a nut.
        premises:
          - text: Veiled women will uncover when an official has reason to ask
            ask: What happens when one refuses?
            kind: fact atomic claim-specific
          - text: The need to see faces arises only in a few predictable places
            ask: What about a witness to a crime in the street?
            kind: fact atomic claim-specific
          - text: Coercion within families can be detected and punished directly
            ask: How many daughters will testify against their parents?
            kind: fact atomic claim-specific
  - motion: Prayer should be allowed as part of the state school day
    also: [This house would bring back school prayer, Public schools should hold organised prayer]
    pro:
      - claim: School prayer gives children moral guidance
        heard:
          - Where else will some kids ever learn right from wrong?
          - It teaches children to be thankful, humble and kind.
          - Bullying and disrespect are out of control in our classrooms.
          - Behaviour has gone downhill ever since we took God out of schools.
          - Morning prayers remind pupils there's something bigger than themselves.
          - Education should shape the soul as well as fill the head.
        premises:
          - text: Reciting prayers shapes how children behave
            ask: Are pupils who pray at school any kinder?
            kind: fact atomic claim-specific
          - text: Moral teaching is weaker without a religious basis
            ask: Are the children of atheists worse behaved?
            kind: fact atomic claim-specific
          - text: It is a state school's job to nurture spiritual life
            ask: Why not leave that to families and churches?
            kind: value atomic claim-specific
      - claim: Excluding prayer from schools denies believers their religious freedom
        heard:
          - Why should kids have to leave their faith at the school gate?
          - They have a right to pray, even on a weekday.
          - Muslim pupils end up kneeling in stairwells because there's no time or place.
          - Banning worship in class is just pushing atheism on everyone.
          - A coach shouldn't be fired for saying grace with his team.
          - Freedom of religion doesn't switch off when the bell rings.
        premises:
          - text: Private silent prayer is not enough for the practice of faith
            ask: What stops pupils meeting to pray at lunch?
            kind: value atomic claim-specific
          - text: A school without worship favours unbelief rather than being neutral
            ask: Is a bus without worship atheist?
            kind: value atomic claim-specific
          - text: Freedom of religion includes having public institutions make room for worship
            ask: Would you welcome a teacher leading another faith's prayers?
            kind: value atomic claim-specific
      - claim: School prayer reflects the community's heritage and wishes
        heard:
          - If most parents in town want it, why should a court say no?
          - It's been part of our school mornings for generations.
          - This country was founded on Christian values.
          - A couple of complaints shouldn't wipe out everybody else's traditions.
          - Children are growing up not knowing the hymns their grandparents sang.
          - Local families pay for the school, so its assemblies should reflect their faith.
        premises:
          - text: Most local families share one religious tradition
            ask: Is that still so in city schools?
            kind: fact atomic claim-specific
          - text: A majority may have its customs observed in shared institutions
            ask: Would you agree if you moved somewhere you were the minority?
            kind: value atomic claim-specific
          - text: A religious heritage is passed on by practising it rather than studying it
            ask: Must we worship Zeus to understand Greece?
            kind: fact atomic claim-specific
      - claim: A moment of shared prayer calms and unites a school
        heard:
          - What's the harm in a quiet minute of prayer together?
          - It settles everyone down before lessons start.
          - Students arrive stressed and frazzled and never get a moment's peace.
          - Bowing our heads in assembly makes the school feel like a family.
          - When a classmate died, praying together helped us all cope.
          - A short blessing soothes exam nerves, and anyone can sit out.
        premises:
          - text: A prayer can be general enough to include every faith
            ask: How does it include those with none?
            kind: fact atomic claim-specific
          - text: Pupils who opt out suffer no stigma
            ask: How does a six-year-old feel walking out alone?
            kind: fact atomic claim-specific
          - text: Secular reflection would not have the same effect
            ask: What does prayer add to a minute's silence?
            kind: fact atomic claim-specific
      - claim: Voluntary school prayer teaches children to understand and respect one another's faiths
        heard:
          - How will children learn tolerance if they never see anybody pray?
          - It lets pupils find out what their classmates believe.
          - Kids mock customs they've never come across before.
          - Take turns with Christian, Muslim and Hindu prayers and everyone learns respect.
          - Hiding faith away at school just breeds ignorance and suspicion.
          - Sitting quietly while a friend worships is good practice for a diverse society.
        premises:
          - text: Schools would give each faith a fair turn
            ask: Who leads the prayers of a faith with one pupil?
            kind: fact atomic claim-specific
          - text: Being present at worship teaches respect better than lessons about religion do
            ask: Why would a class or a visit not do as well?
            kind: fact atomic claim-specific
          - text: Making religious differences visible reduces teasing rather than inviting it
            ask: What usually happens to the child who stands out?
            kind: fact atomic claim-specific
    con:
      - claim: Organised school prayer breaches the separation of church and state
        heard:
          - Why should my taxes pay for a teacher to lead worship?
          - It's the government endorsing a religion, plain and simple.
          - Church and state are kept apart for a reason.
          - Public schools belong to everybody and have to stay neutral.
          - Prayer over the loudspeaker goes against the Constitution.
          - Let officials pick the prayers and next they'll be picking the science books.
        premises:
          - text: A prayer led by a school is an endorsement by the government
            ask: Even when pupils choose and lead it?
            kind: value atomic claim-specific
          - text: The state must be neutral between belief and unbelief
            ask: Are democracies with established churches unfree?
            kind: value atomic claim-specific
          - text: Even mild official religion opens the way to greater religious power
            ask: Has it in countries with school worship?
            kind: fact atomic claim-specific
      - claim: School prayer isolates children of other faiths and none
        heard:
          - Whose prayer are you going to use?
          - It makes the Muslim, Jewish and atheist kids feel like outsiders.
          - One child stands alone in the corridor while everyone else joins in.
          - Opting out paints a target on your back for bullies.
          - No seven-year-old dares to be the only one not saying amen.
          - Our classrooms have dozens of faiths, and one ritual can't include them all.
        premises:
          - text: Children feel compelled to join in even when prayer is optional
            ask: Do they not opt out of other things without trouble?
            kind: fact implication claim-specific
          - text: Schools would use the prayers of the majority faith
            ask: Why could they not take turns?
            kind: fact atomic claim-specific
          - text: Sparing a minority discomfort outweighs the majority's wish to worship together
            ask: Would you cancel anything that some families reject?
            kind: value atomic claim-specific
      - claim: Religious upbringing belongs to families rather than schools
        heard:
          - Isn't that what church and home are for?
          - It's up to parents what their children believe.
          - I don't want some teacher deciding which god my daughter talks to.
          - Little kids believe anything a grown-up at the front tells them.
          - Families can pray all they like before breakfast and at weekends.
          - Leave religion to mums and dads and keep indoctrination out of class.
        premises:
          - text: Homes and places of worship give ample opportunity for prayer
            ask: What of faiths that require it during school hours?
            kind: fact atomic claim-specific
          - text: Young children accept as true whatever a teacher leads them in
            ask: Why do so many who prayed at school grow up unbelieving?
            kind: fact atomic claim-specific
          - text: Education can be cleanly separated from spiritual formation
            ask: Does a school not teach something by its silence?
            kind: value atomic claim-specific
      - claim: Official prayer cheapens real faith
        heard:
          - What's a prayer worth if you're only mumbling it because you must?
          - It turns something sacred into a boring routine.
          - Kids giggle and daydream through words that mean nothing to them.
          - A prayer bland enough for everybody is an insult to real believers.
          - Compulsory assembly put more people off God than anything else.
          - As a Christian, I don't want bureaucrats writing my worship.
        premises:
          - text: Prayer has value only when it is freely and sincerely offered
            ask: Does sincere faith not often begin as habit?
            kind: value implication claim-specific
          - text: A prayer acceptable to everyone would be empty of content
            ask: Can simple gratitude not be meaningful?
            kind: fact implication claim-specific
          - text: Religion flourishes best without government support
            ask: Why do so many religious leaders ask for it?
            kind: fact atomic claim-specific
      - claim: Organised prayer takes time from learning when pupils can already pray privately
        heard:
          - What's stopping anyone praying silently at lunch right now?
          - It eats into lesson time that we can't spare.
          - The timetable is crammed and kids are already behind in reading.
          - School is for math and science, so worship on your own time.
          - Students who want to can start a faith club after class.
          - Teachers have enough to do without organising morning devotions.
        premises:
          - text: The minutes spent on prayer would otherwise go to useful teaching
            ask: Would a short assembly not be held anyway?
            kind: fact atomic claim-specific
          - text: Breaks and clubs meet the needs of every faith
            ask: What of prayers that must be said at fixed hours?
            kind: fact atomic claim-specific
          - text: A school's proper business is academic learning alone
            ask: Would you drop sport and assemblies too?
            kind: value atomic claim-specific
  - motion: Religious organisations should pay tax
    also: [This house would end tax exemptions for churches, Churches should be taxed]
    pro:
      - claim: Tax exemptions force non-believers to subsidise religion
        heard:
          - Why should an atheist pay extra so that churches pay nothing?
          - They get a free ride and the rest of us cover it.
          - My property taxes go up because the biggest lot in town is exempt.
          - A tax break for worship is a government handout to religion.
          - I'm funding sermons that call my marriage a sin.
          - Let the believers pay for their own club.
        premises:
          - text: Not taxing an organisation is equivalent to giving it money
            ask: Does the state subsidise everything it leaves untaxed?
            kind: value atomic claim-specific
          - text: Worship benefits only the worshippers
            ask: Do neighbours gain nothing from a congregation?
            kind: fact atomic claim-specific
          - text: People should not have to support beliefs that they reject
            ask: Should campaigning charities lose their exemptions too?
            kind: value atomic claim-specific
      - claim: Wealthy churches could contribute much-needed public revenue
        heard:
          - Why does the corner shop pay tax when the megachurch doesn't?
          - They're sitting on billions in land, gold and shares.
          - Schools and hospitals are broke while cathedrals overflow with treasure.
          - Taxing churches would raise a fortune for public services.
          - Temples use the roads and fire department, so they should chip in.
          - Some religious groups are richer than corporations and can afford their fair share.
        premises:
          - text: Religious bodies hold substantial wealth that could be taxed
            ask: How do you get cash out of a medieval cathedral?
            kind: fact atomic claim-specific
          - text: The state would use the money better than religious bodies do
            ask: Would it run a cheaper soup kitchen?
            kind: fact atomic claim-specific
          - text: Whoever uses public services should help pay for them
            ask: Do worshippers not already pay as citizens?
            kind: value implication claim-specific
      - claim: Religious tax privileges invite fraud and personal enrichment
        heard:
          - Why does a pastor need a tax-free private jet?
          - They never have to open their books to anyone.
          - Any con artist can call himself a church and dodge the taxman.
          - Preachers live in mansions paid for by poor people's donations.
          - Cults run like businesses and hide behind the religious exemption.
          - Make ministries file returns and we'll see where the collection plate goes.
        premises:
          - text: Religious bodies face less financial scrutiny than other charities
            ask: Why not require accounts instead of tax?
            kind: fact atomic claim-specific
          - text: Officials cannot tell real religions from businesses in disguise
            ask: Do they not catch sham charities?
            kind: fact atomic claim-specific
          - text: Financial abuse by religious leaders is common enough to justify taxing every congregation
            ask: Is a preacher with a jet typical?
            kind: fact atomic claim-specific
      - claim: Churches that campaign in politics should be taxed like other lobbies
        heard:
          - If they want a say in elections, why not pay the entry fee?
          - They tell people how to vote from the pulpit.
          - Bishops spend millions lobbying against abortion and gay marriage.
          - Some Sunday services are basically campaign rallies.
          - Act like a pressure group and you should be taxed like one.
          - Donors funnel political money through churches to keep it tax-free.
        premises:
          - text: Political activity is a significant part of what religious bodies do
            ask: How much of a parish's week does it take?
            kind: fact atomic claim-specific
          - text: Preaching on contested moral questions counts as politics
            ask: Should churches have been taxed for opposing segregation?
            kind: value atomic claim-specific
          - text: Tax exemption is a bargain given in return for staying out of politics
            ask: Should anyone have to pay in order to speak?
            kind: value atomic claim-specific
      - claim: Taxing every faith alike spares the state from deciding what counts as a religion
        heard:
          - Who gave the tax office the job of deciding which religions are real?
          - It keeps the state neutral if every faith simply pays.
          - Old established churches sail through while pagans get turned down.
          - Real separation of church and state means no special status for anybody.
          - Judges end up ruling on whether a belief is holy enough for an exemption.
          - Send them all the same bill and government stops picking favorites.
        premises:
          - text: Officials cannot define religion without favouring familiar faiths
            ask: Have courts not recognised many new and unusual ones?
            kind: fact atomic claim-specific
          - text: Neutrality means taxing religious bodies rather than exempting all of them
            ask: Why is an exemption open to every faith not neutral?
            kind: value atomic claim-specific
          - text: Taxing worship while exempting charity would need fewer judgements about faith
            ask: Who decides whether a church supper is one or the other?
            kind: fact atomic claim-specific
    con:
      - claim: Religious groups earn their exemption through charitable work
        heard:
          - Who'll run the soup kitchen once the taxman takes his cut?
          - They give back far more than they'd ever pay.
          - Homeless people in our town have nowhere but the church hall.
          - Every dollar taxed from a mosque is a dollar less for the poor.
          - Faith groups save the government a fortune in shelters and food banks.
          - Parishes already pay their way by looking after the sick and elderly.
        premises:
          - text: A large share of religious income goes to helping others
            ask: How would we know without published accounts?
            kind: fact atomic claim-specific
          - text: Charitable work could not be exempted separately from worship
            ask: Why not register the food bank as a charity?
            kind: fact atomic claim-specific
          - text: The state would have to replace the services that churches cut
            ask: At a cost greater than the tax raised?
            kind: fact atomic claim-specific
      - claim: Taxing churches would give the state power over religion
        heard:
          - Do you want the government auditing sermons?
          - It would tear down the wall between church and state.
          - Officials always find a way to squeeze the groups they dislike.
          - The power to tax a faith is the power to destroy it.
          - A hostile mayor could hit the local mosque with a crippling assessment.
          - Once churches pay the IRS, they'll expect a say in running things.
        premises:
          - text: Governments would use assessments and audits to pressure disfavoured faiths
            ask: Does taxing newspapers end press freedom?
            kind: fact atomic claim-specific
          - text: Exemption entangles the state with religion less than taxation does
            ask: Who now decides what counts as a religion?
            kind: fact atomic claim-specific
          - text: Churches that paid tax would demand more say in government
            ask: Are they silent now?
            kind: fact implication claim-specific
      - claim: Taxation would close small and poor congregations
        heard:
          - How is a village chapel with twelve pensioners supposed to pay?
          - They can barely keep the lights on as it is.
          - The roof leaks and the collection plate hardly covers the heating bill.
          - Megachurches would survive a tax, but little storefront ones would shut.
          - Property tax would force historic parishes to sell up to developers.
          - Small immigrant mosques and temples would be the first to go under.
        premises:
          - text: Most congregations have little money to spare
            ask: Then how much tax would they owe?
            kind: fact atomic claim-specific
          - text: Thresholds could not protect small religious bodies
            ask: Why do they work for small businesses?
            kind: fact atomic claim-specific
          - text: The public has an interest in keeping places of worship open
            ask: Even ones that their own members will not support?
            kind: value atomic claim-specific
      - claim: Churches should be treated like other non-profit bodies
        heard:
          - Why tax a church but not a museum or an animal shelter?
          - They aren't businesses and they don't make a profit.
          - There are no shareholders, just members pooling their donations.
          - Singling out religious charities for tax is discrimination.
          - If the opera and the humanist society are exempt, the synagogue should be too.
          - Gifts to a good cause have never counted as earnings.
        premises:
          - text: Religious bodies have no owners who take a profit
            ask: What of leaders who live in mansions?
            kind: fact atomic claim-specific
          - text: Advancing religion is a public good like advancing art or education
            ask: Can its benefit be shown without assuming it is true?
            kind: value atomic claim-specific
          - text: Religious bodies get no privileges beyond those of secular charities
            ask: Do they file the same returns and obey the same equality laws?
            kind: fact atomic claim-specific
      - claim: A tax on religious bodies would fall on ordinary worshippers, who already pay their share
        heard:
          - Haven't the people in the pews already paid tax on that money?
          - It's taxing the same paycheck twice.
          - Grandma puts in a few coins from her pension and can't spare more.
          - The bill would land on ordinary families in the congregation.
          - You'd be charging people a fee to practise their faith.
          - Weddings and funerals will cost more once the church passes the tax along.
        premises:
          - text: Congregations would cover the tax by giving more rather than from their wealth
            ask: What about bodies that live on rents and investments?
            kind: fact atomic claim-specific
          - text: Money taxed as a donor's income should not be taxed again
            ask: Is it not taxed again whenever it is spent in a shop?
            kind: value atomic claim-specific
          - text: Donors receive little tax relief on what they give
            ask: Are gifts to churches not often deductible?
            kind: fact atomic claim-specific
  - motion: Torture should be permitted to prevent terrorist attacks
    also: [This house would allow the torture of terror suspects, Enhanced interrogation is justified]
    pro:
      - claim: Torturing one terrorist is justified if it saves many innocent lives
        heard:
          - If a bomb was ticking under a school, wouldn't you do anything?
          - It's one man's pain against thousands of lives.
          - Try telling the victims' parents we were too polite to make him talk.
          - Waterboarding one terrorist is the lesser evil next to a massacre.
          - Hundreds are about to die and the only person who knows where won't speak.
          - A government's first job is keeping us alive, even by ugly means.
        premises:
          - text: Authorities can know that a captive holds information about an imminent attack
            ask: How, without already knowing the plot?
            kind: fact atomic claim-specific
          - text: The right act is the one that leads to the least total suffering
            ask: Would you torture his child if that worked better?
            kind: value atomic claim-specific
          - text: A government is responsible for deaths that it could have prevented
            ask: As responsible as for what it does with its own hands?
            kind: value implication claim-specific
          - text: Rare emergencies are a sound basis for a general law
            ask: Has the ticking bomb case ever actually occurred?
            kind: policy atomic claim-specific
      - claim: Coercion gets information when other methods are too slow
        heard:
          - Do you think a fanatic will talk for a cup of tea?
          - It gets answers fast when nothing else does.
          - Everybody cracks if you apply enough pain.
          - These men are trained to sit silent through ordinary questioning.
          - There's no time to build rapport when the attack is hours away.
          - Rough interrogation has got names and safe houses out of hardened militants.
        premises:
          - text: People in extreme pain tell the truth rather than whatever will stop it
            ask: Why did so many confess to witchcraft?
            kind: fact atomic claim-specific
          - text: Interrogators can check a captive's answers in time
            ask: What stops him lying until the bomb goes off?
            kind: fact atomic claim-specific
          - text: Committed terrorists do not respond to rapport or bargaining
            ask: Why do experienced interrogators prefer those methods?
            kind: fact atomic claim-specific
      - claim: Terrorists forfeit their protection by plotting mass murder
        heard:
          - Why should we care about the rights of someone who bombs children?
          - They gave up their human rights when they planned mass murder.
          - He can make it stop any time by telling us what he knows.
          - Terrorists show no mercy, so they deserve none.
          - People who behead hostages can't then hide behind the Geneva Conventions.
          - Cops may shoot a bomber dead, so surely they can hurt one.
        premises:
          - text: Basic rights can be lost through wrongdoing
            ask: Then in what sense are they human rights?
            kind: value atomic claim-specific
          - text: Those who are tortured will in fact be guilty
            ask: Who establishes that before any trial?
            kind: fact atomic claim-specific
          - text: Hurting a captive who withholds information is a form of self-defence
            ask: Is a man tied to a chair attacking anyone?
            kind: value atomic claim-specific
      - claim: Torture under judicial warrant is better than torture in secret
        heard:
          - Wouldn't you rather a judge had to sign off first?
          - It happens anyway, so let's have rules for it.
          - Right now agents do whatever they like in secret black sites.
          - A torture warrant means limits, a doctor present and a paper trail.
          - We just ship suspects abroad and pretend our hands are clean.
          - Bring harsh interrogation into the open and someone can be held accountable.
        premises:
          - text: Security services will torture in a crisis whatever the law says
            ask: Is that not a reason to prosecute them?
            kind: fact atomic claim-specific
          - text: Judges will refuse warrants when officials claim that lives are at stake
            ask: How often do they refuse surveillance warrants?
            kind: fact implication claim-specific
          - text: Legal permission will not make torture more common
            ask: Why would trained torturers be left idle?
            kind: fact atomic claim-specific
      - claim: Limited coercion that leaves no lasting injury is a proportionate tool against terrorism
        heard:
          - Is keeping someone awake for two nights really so monstrous?
          - It doesn't have to mean pulling out fingernails.
          - Our own soldiers go through the same treatment in training.
          - Loud music and stress positions leave no permanent damage.
          - The suspect recovers in a week, but a bomb victim never does.
          - Enhanced interrogation under medical supervision is nothing like a medieval dungeon.
        premises:
          - text: Sleep deprivation and similar methods do no lasting harm
            ask: What do those who went through them report years later?
            kind: fact atomic claim-specific
          - text: Interrogators will stop at the limit when mild methods fail
            ask: Why stop, if lives are still at stake?
            kind: fact atomic claim-specific
          - text: Methods mild enough to be acceptable are harsh enough to work
            ask: Why would a committed militant give in to them?
            kind: fact atomic claim-specific
    con:
      - claim: Torture violates human dignity whatever the purpose
        heard:
          - If we do that, how are we any better than the terrorists?
          - It's just wrong, no matter who the prisoner is.
          - Some lines a civilised country never crosses.
          - Half-drowning a man strapped to a board treats him as less than human.
          - Human rights belong to everybody, even the people we hate.
          - The ban on torture is absolute and has no exceptions for emergencies.
        premises:
          - text: Some acts are wrong regardless of their consequences
            ask: Even if a whole city would die?
            kind: value atomic claim-specific
          - text: Breaking a person's will through pain is worse than killing in war
            ask: Would the victim rather be dead?
            kind: value atomic claim-specific
          - text: A state is less to blame for failing to stop an atrocity than for committing a cruelty
            ask: Would the bereaved agree?
            kind: value atomic claim-specific
      - claim: Torture produces unreliable information
        heard:
          - Wouldn't you say anything to make the pain stop?
          - It doesn't work, because people just tell you what you want to hear.
          - Agents waste weeks chasing plots that a desperate prisoner made up.
          - People once confessed to witchcraft on the rack.
          - Good interrogators get more with patience than with beatings.
          - A sleep-deprived, terrified man can't even remember things straight.
        premises:
          - text: Victims of torture invent answers to make it stop
            ask: Does that matter if the answer can be checked at once?
            kind: fact atomic claim-specific
          - text: Humane questioning gets accurate information at least as fast
            ask: From a trained fanatic with an hour to hold out?
            kind: fact atomic claim-specific
          - text: A method that often fails should not be tried even as a last resort
            ask: Is a small chance not better than none?
            kind: policy implication claim-specific
      - claim: Once permitted, torture spreads to more cases and to innocent people
        heard:
          - What if you've got the wrong guy?
          - It starts with terrorists and ends with protesters and petty suspects.
          - Innocent taxi drivers have been snatched because of a bad tip.
          - Allow torture once and suddenly every case is an emergency.
          - Give guards that power and you get Abu Ghraib.
          - No spy agency ever stays inside the limits you set.
        premises:
          - text: Officials under pressure treat every case as an emergency
            ask: Why do strict rules on lethal force mostly hold?
            kind: fact atomic claim-specific
          - text: Secret agencies cannot be effectively supervised
            ask: Then how would a total ban bind them?
            kind: fact atomic claim-specific
          - text: Intelligence often identifies the wrong person
            ask: What of cases where the captive boasts of the plot?
            kind: fact atomic claim-specific
      - claim: Using torture helps terrorists recruit and costs a country its allies
        heard:
          - What better recruiting poster could you hand the enemy?
          - It creates more terrorists than it stops.
          - Every abused prisoner has brothers and sons who want revenge.
          - Photos from Guantanamo wrecked our reputation around the world.
          - Allies won't share intelligence with a country that tortures.
          - We can't lecture dictators when we're waterboarding people ourselves.
        premises:
          - text: People join terrorist groups in reaction to their enemy's abuses
            ask: Did those groups not exist before the abuses?
            kind: fact atomic claim-specific
          - text: Torture will become publicly known
            ask: Would rare cases not stay secret?
            kind: fact atomic claim-specific
          - text: Moral reputation brings more security than forced intelligence does
            ask: Which attack has a good reputation stopped?
            kind: fact atomic claim-specific
      - claim: Lawful intelligence work can stop attacks, and the ticking bomb is a fantasy
        heard:
          - When has that ticking bomb story ever actually happened?
          - It only goes that way in movies and TV shows.
          - Plots get foiled by wiretaps, informants and tips from neighbours.
          - You never really know there's a device, a deadline and the right man.
          - Spend the money on good detective work and you won't need torture.
          - We shouldn't rewrite the law for a made-up Hollywood scenario.
        premises:
          - text: Cases in which only a captive's knowledge can stop an attack almost never arise
            ask: How would we know, when such cases are secret?
            kind: fact atomic claim-specific
          - text: Surveillance and informants can uncover plots in time
            ask: Why then do some attacks succeed?
            kind: fact atomic claim-specific
          - text: The law should make no provision for very rare emergencies
            ask: What should an officer do on the day one comes?
            kind: value atomic claim-specific
  - motion: Reparations should be paid for slavery
    also: [This house would pay reparations to the descendants of slaves, Descendants of enslaved people should be compensated]
    pro:
      - claim: Slavery created a wealth gap that persists today
        heard:
          - How do you catch up when your ancestors were left with nothing?
          - They were freed without a cent and then shut out of buying homes.
          - White families inherited houses while Black families inherited poverty.
          - Slavery, segregation and redlining still show up in people's bank accounts.
          - You can't give one runner a huge head start and call the race fair.
          - Reparations would help descendants afford college and a down payment at last.
        premises:
          - text: Present racial inequality traces to slavery rather than to later causes
            ask: How do you separate the two after so many generations?
            kind: fact atomic claim-specific
          - text: Inherited disadvantage will not fade without deliberate transfers
            ask: Have other groups not caught up without them?
            kind: fact atomic claim-specific
          - text: A payment would produce lasting gains rather than a brief windfall
            ask: What happens if schools and hiring stay the same?
            kind: fact atomic claim-specific
      - claim: Nations that profited from slavery owe a debt for it
        heard:
          - Who do you think built this country, and were they ever paid?
          - It's back pay for centuries of stolen labor.
          - Banks, universities and stately homes were funded by cotton and sugar plantations.
          - The government that made slavery legal still exists and still owes.
          - If we keep the profits, we keep the debt as well.
          - Freed slaves were promised forty acres and a mule and never got them.
        premises:
          - text: A state remains responsible for its acts however much time has passed
            ask: How far back do the claims go?
            kind: value atomic claim-specific
          - text: Today's national wealth derives substantially from enslaved labour
            ask: Why are some countries that held no slaves just as rich?
            kind: fact atomic claim-specific
          - text: A claim to stolen wages passes to the victim's descendants
            ask: Does guilt pass down in the same way?
            kind: value atomic claim-specific
      - claim: Reparations would give real acknowledgement and allow reconciliation
        heard:
          - How can we heal if we never make it right?
          - It would prove that the apology is more than words.
          - This country has never really faced up to what it did.
          - Saying sorry for slavery is cheap until there's money attached.
          - A payment tells descendants their ancestors' suffering mattered.
          - Race relations stay raw because that wound was never treated.
        premises:
          - text: An apology without payment is not sincere
            ask: Can money not also be a way to buy silence?
            kind: value implication claim-specific
          - text: The wider public would accept reparations rather than resent them
            ask: What if most voters oppose them?
            kind: fact atomic claim-specific
          - text: Descendants would regard a payment as a meaningful settlement
            ask: What sum could be enough?
            kind: fact atomic claim-specific
      - claim: Other victims of state injustice have been compensated, and so should these be
        heard:
          - Interned Japanese Americans got a check, so why not slaves' descendants?
          - They compensated the slave owners and gave the enslaved nothing.
          - Germany paid Holocaust survivors, and nobody calls that unfair.
          - Every other wronged group gets a settlement while Black families are told to move on.
          - We pay people who were wrongly jailed, and slavery was far worse.
          - Governments have done this before, so the precedent is there.
        premises:
          - text: Descendants have the same kind of claim as living survivors
            ask: Were those other payments not made to the victims themselves?
            kind: value atomic claim-specific
          - text: A wrongdoer should not escape a debt by delaying until the victims die
            ask: Why does the law have limitation periods?
            kind: value atomic claim-specific
          - text: Those entitled to slavery reparations can be identified well enough
            ask: What of people with mixed or undocumented ancestry?
            kind: fact atomic claim-specific
      - claim: Reparations can repair damaged communities through schools, housing and health funds
        heard:
          - Why assume it means cheques when it could mean scholarships?
          - It could rebuild the neighborhoods that were left to rot.
          - Black districts still have the worst schools and the fewest clinics.
          - A reparations fund could back home loans and small businesses.
          - Invest in whole communities and you needn't trace every family tree.
          - Slavery's damage was collective, so repair it with colleges and hospitals.
        premises:
          - text: Collective investment would reach the descendants of enslaved people
            ask: Who benefits when a neighbourhood improves and the rents go up?
            kind: fact atomic claim-specific
          - text: A reparations fund would succeed where earlier social programmes fell short
            ask: What would it do differently?
            kind: fact atomic claim-specific
          - text: Public projects can discharge a debt that is owed to individuals
            ask: Would you accept a new library in place of your wages?
            kind: value atomic claim-specific
    con:
      - claim: Nobody now living owned slaves, so nobody should have to pay for slavery
        heard:
          - Why should I pay when I never owned a slave?
          - They're all long dead, both the masters and the enslaved.
          - You don't punish children for their great-great-grandparents' sins.
          - My family arrived penniless long after abolition.
          - A struggling waitress shouldn't be taxed for some plantation owner's crimes.
          - People who did nothing wrong would be paying people who were never enslaved.
        premises:
          - text: Paying compensation implies personal guilt
            ask: Are taxpayers guilty whenever the state loses a lawsuit?
            kind: value atomic claim-specific
          - text: Citizens can inherit a nation's assets without its moral debts
            ask: Why do we honour old treaties and bonds?
            kind: value atomic claim-specific
          - text: The injustice of slavery ended with people who are now dead
            ask: Are victims of legal segregation not still alive?
            kind: fact atomic claim-specific
      - claim: It is impossible to decide fairly who should pay and who should receive
        heard:
          - What about someone descended from both slaves and slave owners?
          - It would be a nightmare to work out who qualifies.
          - Most of the family records were lost or never kept.
          - We'd need DNA tests and ancestry tribunals for millions of people.
          - Nobody can put a dollar figure on what slavery cost.
          - Recent African immigrants and mixed-race kids don't fit on either side of the ledger.
        premises:
          - text: Records are too poor to trace descent from enslaved people
            ask: Were slaves not listed carefully as property?
            kind: fact atomic claim-specific
          - text: Reparations must take the form of payments to individuals
            ask: Why not fund communities and institutions?
            kind: policy atomic claim-specific
          - text: Imprecise compensation is worse than none
            ask: Do courts refuse damages whenever a loss is hard to price?
            kind: value atomic claim-specific
      - claim: Reparations would deepen racial division
        heard:
          - Do you really think handing out cheques by race will unite us?
          - It would stir up resentment and set race relations back decades.
          - Poor white neighbors would be furious at being left out.
          - After the payout, people will say racism is settled and stop listening.
          - Reparations label one group victims and another guilty forever.
          - The country is split enough without sorting everybody by bloodline.
        premises:
          - text: Payments by ancestry would create more resentment than unrepaired injustice does
            ask: Whose resentment are you counting?
            kind: fact atomic claim-specific
          - text: After paying, the majority would consider racism a closed matter
            ask: Does much of it not think so already?
            kind: fact implication claim-specific
          - text: Social harmony is a good reason to leave a just claim unmet
            ask: Would that have been a reason to delay civil rights?
            kind: value atomic claim-specific
      - claim: Help should go to everyone in need rather than follow ancestry
        heard:
          - Why send money to a Black millionaire and nothing to a homeless white kid?
          - It should go by who's poor now, whoever their ancestors were.
          - Children of every colour are stuck in bad schools and damp flats.
          - Fund healthcare and housing for all instead of slavery payouts.
          - Anti-poverty programs would help descendants without leaving anybody else out.
          - Hunger feels the same whatever your family tree looks like.
        premises:
          - text: Present need matters more than how it came about
            ask: Is repaying a theft the same as giving charity?
            kind: value atomic claim-specific
          - text: Universal programmes would close racial gaps in wealth
            ask: Why have they not done so?
            kind: fact atomic claim-specific
          - text: Reparations would take money from general programmes against poverty
            ask: Why can a rich country not do both?
            kind: fact atomic claim-specific
      - claim: Reparations would cost a vast sum and leave the causes of racial inequality in place
        heard:
          - Where on earth would we find trillions for this?
          - It's a one-off check that fixes nothing.
          - The cash gets spent and the schools and policing are just as bad.
          - Paying for slavery would mean huge tax rises or more national debt.
          - You can't buy your way out of racism with a lump sum.
          - Tackle discrimination in hiring and lending rather than bankrupting the country.
        premises:
          - text: Any meaningful payment would be more than the state can afford
            ask: Could it not be spread over decades, like other debts?
            kind: fact atomic claim-specific
          - text: Recipients would not turn a lump sum into lasting wealth
            ask: Do inheritances not do just that for other families?
            kind: fact atomic claim-specific
          - text: Paying would take the place of reforming schools, policing and lending
            ask: Why could a country not do both?
            kind: fact atomic claim-specific
  - motion: Statues of figures linked to slavery and colonialism should be removed
    also: [This house would take down controversial monuments, Confederate statues should come down]
    pro:
      - claim: Statues honour people, and oppressors do not deserve honour
        heard:
          - Why would we put a slave trader on a pedestal?
          - They're there to celebrate people, and these men don't deserve it.
          - He got rich selling human beings, and we treat him as a hero.
          - Germany remembers its past without statues of Nazis.
          - Giving some money to charity doesn't cancel out kidnapping thousands.
          - Monuments are for people we admire, so take the colonizers down.
        premises:
          - text: A public statue expresses present approval rather than just recording the past
            ask: Does anyone think a Roman emperor's statue endorses him?
            kind: value atomic claim-specific
          - text: Grave wrongs outweigh a person's other achievements
            ask: Which great figure would survive that test?
            kind: value atomic claim-specific
          - text: People in the past could have known that slavery and conquest were wrong
            ask: How many of their contemporaries did?
            kind: fact atomic claim-specific
      - claim: Monuments to oppressors tell minorities that they do not belong
        heard:
          - How would you feel walking past the man who owned your ancestors?
          - They tell Black kids this town isn't really theirs.
          - Students have to study under the gaze of someone who thought them subhuman.
          - A Confederate general outside the courthouse is a daily insult.
          - Public squares should make everybody feel welcome.
          - Leaving those monuments up says our neighbours' pain doesn't count.
        premises:
          - text: People notice and are hurt by the statues that they pass
            ask: How many knew who the figure was before the campaign?
            kind: fact atomic claim-specific
          - text: The descendants of victims broadly want such statues gone
            ask: Have they been asked, or only the activists?
            kind: fact atomic claim-specific
          - text: The pain of some citizens outweighs the attachment of others
            ask: How many must object before a statue falls?
            kind: value atomic claim-specific
      - claim: Many statues were put up as propaganda and distort history
        heard:
          - What does a bronze hero on a horse teach about his victims?
          - They were put up long afterwards to glorify white rule.
          - The plaque calls him wise and virtuous and never mentions the slaves.
          - Move them to a museum where the whole story can be told.
          - Those monuments whitewash the past instead of recording it.
          - We learn history from books, and those statues are just empire propaganda.
        premises:
          - text: A monument keeps the meaning that its builders intended
            ask: Can its meaning not change over a century?
            kind: value atomic claim-specific
          - text: An explanatory plaque cannot offset a heroic image
            ask: Why not add a counter-monument?
            kind: fact atomic claim-specific
          - text: Museums teach contested history better than streets do
            ask: How many people will see it there?
            kind: fact atomic claim-specific
      - claim: Each generation may choose whom its public spaces celebrate
        heard:
          - Why should the Victorians get to pick our heroes forever?
          - It's our town square, and we can choose who stands in it.
          - Values change, and streets get renamed all the time.
          - Swap the slaver for a nurse or an abolitionist we're proud of.
          - Plenty of deserving women have no memorial while forgotten generals hog the plinths.
          - If residents vote to take a monument down, that's just democracy.
        premises:
          - text: The dead have no claim to be honoured for ever
            ask: Do we owe nothing to those who left us our cities?
            kind: value atomic claim-specific
          - text: Decisions on removal will reflect the whole community's view
            ask: Or the view of whoever protests loudest?
            kind: fact atomic claim-specific
          - text: Changing symbols helps to bring about deeper change
            ask: Might it be a cheap substitute for it?
            kind: fact atomic claim-specific
      - claim: Contested statues attract extremists and disorder, and lawful removal ends the conflict
        heard:
          - Why keep paying cops to guard a dead slave owner?
          - They've become shrines for white supremacists.
          - Every summer there's another rally and another brawl in that square.
          - Take it down properly before a crowd does and someone gets hurt.
          - The council spends a fortune scrubbing off paint and putting up fences.
          - As long as that monument stands, the town will keep fighting about it.
        premises:
          - text: The quarrel will die down once the statue has gone
            ask: Might removal not become a grievance of its own?
            kind: fact atomic claim-specific
          - text: Extremists draw strength from the monuments at which they gather
            ask: Would they not just meet somewhere else?
            kind: fact atomic claim-specific
          - text: The threat of disorder is a good reason to change a public space
            ask: Does that not reward whoever is most willing to riot?
            kind: value atomic claim-specific
    con:
      - claim: Removing statues erases history
        heard:
          - How will kids learn about the past if we hide it?
          - They remind us of what happened, the bad as well as the good.
          - You can't rewrite history by pulling down a statue.
          - A country that forgets its mistakes will repeat them.
          - Toppling monuments is like tearing pages out of a textbook.
          - An empty plinth lets everyone pretend slavery never happened here.
        premises:
          - text: People learn about the past from monuments
            ask: What did you last learn from one?
            kind: fact atomic claim-specific
          - text: A removed statue is lost to public memory
            ask: Have we forgotten the dictators whose statues fell?
            kind: fact implication claim-specific
          - text: Existing monuments give a fair picture of the past
            ask: Where are the statues of the enslaved?
            kind: fact atomic claim-specific
      - claim: Historical figures should be judged by the standards of their time
        heard:
          - Would you have known any better if you'd been born back then?
          - They were men of their time.
          - It's unfair to judge people from centuries ago by today's morals.
          - Nearly everybody with money in those days had some link to slavery.
          - The statue honors him for founding the college, whatever else he did.
          - Our grandchildren will find plenty to condemn in us too.
        premises:
          - text: Slavery and conquest were generally accepted in their day
            ask: Accepted by the enslaved and the conquered?
            kind: fact atomic claim-specific
          - text: Keeping a statue is a verdict on the past rather than a choice about the present
            ask: Who pays to maintain it today?
            kind: value atomic claim-specific
          - text: A person can be honoured for achievements separately from their wrongs
            ask: What if the wrong was the achievement?
            kind: value atomic claim-specific
      - claim: Once removals begin, no monument will be safe
        heard:
          - Where does it stop, once you've started pulling them down?
          - They'll come for the war heroes and founding fathers next.
          - Nobody in history is pure enough to pass the test.
          - By that logic we'd bulldoze the pyramids and the Colosseum.
          - First the statues go, then street names, paintings and books.
          - Give in to one mob and we'll have no national heroes left.
        premises:
          - text: Nearly every historical figure held views now thought shameful
            ask: Is holding a view the same as trading in slaves?
            kind: fact atomic claim-specific
          - text: Communities cannot distinguish central crimes from incidental flaws
            ask: Have they not kept most of the statues challenged?
            kind: fact atomic claim-specific
          - text: Shared national heroes are needed to hold a society together
            ask: Can heroes unite people whose ancestors they enslaved?
            kind: fact atomic claim-specific
      - claim: Fights over statues divide people and distract from real injustice
        heard:
          - Whose life gets better because a lump of bronze is gone?
          - It's an empty gesture that does nothing about racism.
          - Families need decent schools and housing, and we're arguing over symbols.
          - Tearing down monuments just starts a culture war and street fights.
          - Councils love removing a statue because it's easier than fixing policing.
          - Most people never noticed the thing until activists split the town over it.
        premises:
          - text: Attention given to symbols is taken from practical reform
            ask: Do the same campaigners not press for both?
            kind: fact atomic claim-specific
          - text: Leaving a statue in place is the less divisive option
            ask: Less divisive for whom?
            kind: fact atomic claim-specific
          - text: Symbols have little effect on people's lives
            ask: Then why fight to keep them?
            kind: fact atomic claim-specific
      - claim: Adding context and new monuments is better than taking old statues down
        heard:
          - Why not just add a plaque telling the whole story?
          - They should be kept and explained, warts and all.
          - Put up a memorial to the enslaved right next to him.
          - Build more statues instead of knocking the old ones over.
          - The problem is a one-sided inscription, and that's easy to fix.
          - Keep the artwork where it is and use it for school trips about empire.
        premises:
          - text: Passers-by read plaques and let them change what a statue means
            ask: When did you last stop to read one?
            kind: fact atomic claim-specific
          - text: Communities can agree on what the added words should say
            ask: How long have such wording disputes dragged on?
            kind: fact atomic claim-specific
          - text: A figure can stay on a pedestal without being honoured
            ask: Would you say so of a statue of a recent dictator?
            kind: value atomic claim-specific
