provenance: model-written
motions:
  - motion: Hate speech should be a crime
    also: [This house would ban hate speech, Free speech should not protect racist or hateful expression]
    pro:
      - claim: Hate speech leads to discrimination and violence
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
    con:
      - claim: Free speech must include the right to say offensive things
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
  - motion: Religion does more harm than good
    also: [This house believes the world would be better without religion, This house regrets organised religion]
    pro:
      - claim: Religion causes war and division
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
    con:
      - claim: Religion gives people meaning and comfort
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
  - motion: Full-face veils should be banned in public
    also: [This house would ban the burqa, Wearing the niqab in public places should be illegal]
    pro:
      - claim: The face veil oppresses women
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
    con:
      - claim: A veil ban violates freedom of religion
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
  - motion: Prayer should be allowed as part of the state school day
    also: [This house would bring back school prayer, Public schools should hold organised prayer]
    pro:
      - claim: School prayer gives children moral guidance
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
    con:
      - claim: Organised school prayer breaches the separation of church and state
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
  - motion: Religious organisations should pay tax
    also: [This house would end tax exemptions for churches, Churches should be taxed]
    pro:
      - claim: Tax exemptions force non-believers to subsidise religion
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
    con:
      - claim: Religious groups earn their exemption through charitable work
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
  - motion: Torture should be permitted to prevent terrorist attacks
    also: [This house would allow the torture of terror suspects, Enhanced interrogation is justified]
    pro:
      - claim: Torturing one terrorist is justified if it saves many innocent lives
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
    con:
      - claim: Torture violates human dignity whatever the purpose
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
  - motion: Reparations should be paid for slavery
    also: [This house would pay reparations to the descendants of slaves, Descendants of enslaved people should be compensated]
    pro:
      - claim: Slavery created a wealth gap that persists today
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
    con:
      - claim: Nobody now living owned slaves, so nobody should have to pay for slavery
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
  - motion: Statues of figures linked to slavery and colonialism should be removed
    also: [This house would take down controversial monuments, Confederate statues should come down]
    pro:
      - claim: Statues honour people, and oppressors do not deserve honour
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
    con:
      - claim: Removing statues erases history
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
