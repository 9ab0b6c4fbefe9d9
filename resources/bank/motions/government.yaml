provenance: model-written
motions:
  - motion: The voting age should be lowered to 16
    also: [This house would give 16-year-olds the vote, Votes at 16, The voting age should be 16, Teenagers should be allowed to vote]
    pro:
      - claim: Sixteen-year-olds already work, pay tax and carry adult responsibilities
        heard:
          - If you're old enough to pay tax, you're old enough to vote
          - They can get a job, drive and sign up for the army
          - Why can I work a shift at sixteen but not choose who sets my wage?
          - Money comes out of teenagers' paychecks and they get no say in how it's spent
          - No taxation without representation applies to apprentices too
          - Plenty of sixteen-year-olds are already caring for a parent or helping with the rent
        premises:
          - text: Most sixteen-year-olds pay a meaningful amount of tax
            ask: How many of them earn enough to owe any income tax?
            kind: fact atomic claim-specific
          - text: Whoever pays tax deserves a say in how it is spent
            ask: Should a ten-year-old who pays sales tax get a vote too?
            kind: value implication claim-specific
          - text: The rights and the duties of adulthood should begin at the same age
            ask: Would you also try sixteen-year-olds as adults?
            kind: value atomic claim-specific
      - claim: Sixteen-year-olds are mature and informed enough to vote
        heard:
          - Lots of teenagers know more about politics than their parents do
          - They study government in class and follow the news every day
          - What magically changes in your brain on your eighteenth birthday?
          - Clueless adults get a ballot while smart, switched-on kids get nothing
          - High schoolers organise marches and campaigns, so they clearly understand the issues
          - At sixteen you can weigh up arguments as well as any grown-up
        premises:
          - text: The ability to reason calmly about a choice is largely developed by sixteen
            ask: Why then do we not let them sign a loan?
            kind: fact atomic claim-specific
          - text: Teenagers know about as much about politics as many adult voters
            ask: Are you describing typical teenagers, or the keen ones?
            kind: fact atomic claim-specific
          - text: Schools teach enough about politics, and teach it neutrally enough, to prepare a voter
            ask: Who checks that every school does both?
            kind: fact complex claim-specific
          - text: If a group is as competent as existing voters, excluding it is arbitrary
            ask: What do you say to a well-informed fourteen-year-old?
            kind: value implication claim-specific
      - claim: Voting young builds a lifelong habit and raises turnout
        heard:
          - Start people voting young and they'll keep doing it for life
          - It would get more people to the polls in the long run
          - Isn't it easier to cast your first ballot while you're still at school?
          - By eighteen everyone's moving away to college and never gets round to registering
          - Turnout keeps falling because people never pick up the habit
          - Teachers could sign up the whole class and get them hooked on democracy early
        premises:
          - text: People are likelier to cast a first vote while they are settled at home and school
            ask: Will they keep voting once nobody takes them to the polls?
            kind: fact atomic claim-specific
          - text: Someone who votes at the first chance tends to keep voting
            ask: Does the first vote create the habit, or reveal an interest they already had?
            kind: fact implication claim-specific
          - text: A democracy is healthier when more of its people take part
            ask: Is a vote cast without interest any gain?
            kind: value implication claim-specific
      - claim: Young people will live longest with today's decisions, yet politicians ignore them
        heard:
          - It's our future, and we're the ones who have to live in it
          - Why should pensioners decide on climate change when they won't be around?
          - Politicians cut youth services and raise tuition because kids can't punish them
          - They're affected by every decision on schools and exams but have no voice
          - Give teens a ballot and parties will finally care about the young
          - The old keep running up debts that my generation will be paying off
        premises:
          - text: Parents do not reliably vote in their children's interests
            ask: Who cares more about a child's future than a parent?
            kind: fact atomic claim-specific
          - text: Sixteen- and seventeen-year-olds are numerous enough to change what parties offer
            ask: Why would two more year groups succeed where older students have not?
            kind: fact atomic claim-specific
          - text: Whoever must bear the results of a decision should help to make it
            ask: Does a toddler not have an even longer stake?
            kind: value implication claim-specific
      - claim: Votes at 16 have worked well in the places that have tried them
        heard:
          - Scotland and Austria already do this and the sky hasn't fallen
          - If it works fine in other countries, why not here?
          - They tried it abroad and the teenagers showed up and took it seriously
          - A kid across the border gets a say while one here doesn't
          - None of the scare stories came true where the age was lowered
          - Towns that let high schoolers vote locally have no wish to go back
        premises:
          - text: Young voters elsewhere have turned out and chosen as sensibly as their elders
            ask: Did that last once the novelty wore off?
            kind: fact atomic claim-specific
          - text: Those places resemble ours in schooling and political culture
            ask: Did they not prepare pupils in ways that we do not?
            kind: fact atomic claim-specific
          - text: A reform that has done no visible harm elsewhere should be adopted here
            ask: Is an absence of harm the same as a benefit?
            kind: policy implication claim-specific
    con:
      - claim: Sixteen-year-olds lack the maturity and experience to vote wisely
        heard:
          - Their brains haven't finished developing at that age
          - What does a kid who has never paid a bill know about the economy?
          - They're too impulsive and would pick a candidate as a joke
          - Teenagers have no life experience and fall for any promise of free stuff
          - At sixteen I couldn't be trusted to do my homework, let alone choose a government
          - Most schoolchildren don't understand mortgages, taxes or foreign policy
        premises:
          - text: Teenage brains are still developing in ways that impair political judgement
            ask: Is marking a ballot the kind of impulsive choice that teenagers get wrong?
            kind: fact atomic claim-specific
          - text: Sound political judgement comes from earning a living and running a home
            ask: Should students of twenty lose the vote?
            kind: fact atomic claim-specific
          - text: Immature voters would choose differently from adults, and in numbers large enough to change results
            ask: Which election would they have swung the wrong way?
            kind: fact complex claim-specific
          - text: The vote should depend on a person's competence
            ask: Which adults would you remove from the register?
            kind: value atomic claim-specific
      - claim: Teenage voters would be swayed by parents, teachers and social media
        heard:
          - They'll just vote however their mum and dad tell them to
          - Kids believe whatever some influencer says on TikTok
          - What's to stop teachers pushing their politics on a whole classroom?
          - Peer pressure rules everything when you're in high school
          - You'd basically be handing parents an extra ballot
          - Teenagers are easy targets for fake news and slick campaign ads
        premises:
          - text: Teenagers take on other people's opinions more readily than adults do
            ask: Are older voters immune to their newspapers and friends?
            kind: fact atomic claim-specific
          - text: Adults with authority over teenagers would use it to steer their votes
            ask: How would they enforce that in a secret ballot?
            kind: fact atomic claim-specific
          - text: A vote is worth counting only if it reflects independent judgement
            ask: Whose politics owe nothing to their family?
            kind: value implication claim-specific
      - claim: Voting belongs with legal adulthood, which begins at eighteen
        heard:
          - You can't buy a beer or get a tattoo, so why vote?
          - They're still children in the eyes of the law
          - Eighteen is when you become an adult, and the ballot comes with that
          - Someone who needs a permission slip for a field trip shouldn't pick the president
          - We don't let minors sit on juries or sign contracts
          - The line has to go somewhere, and the age of majority is the obvious place
        premises:
          - text: The law rightly protects sixteen-year-olds as children in drinking, contracts and combat
            ask: What danger does a ballot paper pose to them?
            kind: value atomic claim-specific
          - text: Whoever is not trusted to run their own life should not help to govern others
            ask: Why do we let them work and make medical decisions?
            kind: value implication claim-specific
          - text: One age of majority is better than a different age for each right
            ask: Would you move driving and consent to eighteen as well?
            kind: policy atomic claim-specific
      - claim: Most teenagers are not interested in politics and would not turn out
        heard:
          - Most teenagers couldn't care less about politics
          - They wouldn't even get out of bed on election day
          - If twenty-year-olds don't bother voting, why would younger kids?
          - Hardly anyone in my class could name their local MP
          - Adding sixteen-year-olds would only drag turnout down further
          - Teens aren't asking for this, apart from a few keen ones on the debate team
        premises:
          - text: Low turnout among young adults predicts how sixteen-year-olds would behave
            ask: Might pupils living at home vote more than students who have just moved?
            kind: fact atomic claim-specific
          - text: Having a vote would not itself awaken an interest in politics
            ask: Why follow an election in which you have no say?
            kind: fact atomic claim-specific
          - text: A right need not be extended if most of its holders would not use it
            ask: Why should the keen be punished for the apathy of their classmates?
            kind: value implication claim-specific
      - claim: Lowering the voting age is a ploy to benefit the parties that teenagers favour
        heard:
          - They only want this because teenagers lean left
          - Would any party push this if it thought kids would vote against it?
          - This is rigging the electorate and calling it fairness
          - Politicians keep changing the rules whenever they need more supporters
          - Votes at sixteen is a cynical grab for a few extra seats
          - Liberals just see high schools as a fresh supply of easy ballots
        premises:
          - text: Teenagers would vote heavily for one side
            ask: Are young voters as predictable as you suppose?
            kind: fact atomic claim-specific
          - text: The reform's backers are moved by electoral gain rather than principle
            ask: Could the same not be said of its opponents?
            kind: fact atomic claim-specific
          - text: A change to the franchise is illegitimate if it helps those who make it
            ask: Would that have ruled out votes for working men?
            kind: value implication claim-specific
  - motion: Barack Obama was a good president
    also: [This house believes that Obama's presidency was a success, Obama did a good job as president, Obama deserved a second term, Support Obama]
    pro:
      - claim: Obama rescued the economy from recession and brought back jobs
        heard:
          - He inherited the worst crash in decades and turned it around
          - Who saved the auto industry when Detroit was about to go under?
          - Unemployment kept falling year after year under Obama
          - People were losing their homes and jobs, and by the end firms were hiring again
          - It was his stimulus that stopped another Great Depression
          - The stock market bounced back and families had wages coming in again
        premises:
          - text: The stimulus and the rescue of the car industry stopped the slump from deepening
            ask: How do you know what would have happened without them?
            kind: fact atomic claim-specific
          - text: The recovery came from the president's policies more than from the business cycle
            ask: What share of the credit belongs to the Federal Reserve?
            kind: fact atomic claim-specific
          - text: The new jobs were secure and paid as well as those that were lost
            ask: How many were part-time or low-paid?
            kind: fact complex claim-specific
          - text: A president should be judged against the conditions he inherited
            ask: For how many years can a predecessor take the blame?
            kind: value atomic claim-specific
      - claim: Obama's health care reform gave millions of people insurance
        heard:
          - Millions of people could finally see a doctor thanks to Obamacare
          - Insurers used to turn you away for having had cancer
          - It let young people stay on their parents' health plan
          - Who else managed to get health reform passed after decades of trying?
          - He expanded Medicaid so poor families could get treatment
          - The Affordable Care Act saved my mom from going broke over hospital bills
        premises:
          - text: Gaining insurance gave people care that they could afford to use
            ask: What good is a policy whose deductible you cannot pay?
            kind: fact atomic claim-specific
          - text: Government has a duty to see that the sick and the poor can get treatment
            ask: Does that duty extend to making people buy a private product?
            kind: value atomic claim-specific
          - text: The gains to the newly insured outweigh any rise in other people's premiums
            ask: What do you say to a family that lost the plan it liked?
            kind: value atomic claim-specific
      - claim: Obama wound down the wars and brought troops home
        heard:
          - He got our soldiers out of Iraq like he said he would
          - Isn't it better to have the troops home than dying in the desert?
          - Military families had been through one deployment after another with no end in sight
          - They stopped sending our kids off to huge ground wars on his watch
          - Obama resisted the pressure to invade yet another country
          - Far fewer servicemen were coming back in coffins by the time he left
        premises:
          - text: Staying in Iraq would have cost more lives than it saved
            ask: Who filled the vacuum when the troops left?
            kind: fact atomic claim-specific
          - text: The withdrawal was Obama's own achievement
            ask: Was the timetable not agreed before he took office?
            kind: fact atomic claim-specific
          - text: A leader who keeps soldiers out of needless wars serves the country well
            ask: Do air strikes and special forces not count as war?
            kind: value implication claim-specific
      - claim: Obama restored America's standing in the world through diplomacy
        heard:
          - The rest of the world actually respected America again
          - He got Iran to a nuclear deal without firing a shot
          - Wasn't talking to Cuba smarter than another fifty years of sulking?
          - Our allies had stopped trusting us, and those friendships badly needed mending
          - They loved him in Europe, and that goodwill got things done
          - Obama chose negotiation over bullying and brought other nations to the table
        premises:
          - text: Goodwill abroad makes other governments readier to cooperate
            ask: What did popularity win from Russia or China?
            kind: fact atomic claim-specific
          - text: Negotiating with adversaries such as Iran and Cuba achieves more than isolating them
            ask: How did either regime change its conduct at home?
            kind: fact atomic claim-specific
          - text: An agreement is an achievement even if a successor can undo it
            ask: What is a deal worth if it cannot survive one election?
            kind: value implication claim-specific
      - claim: Obama kept America safe from terrorism and brought bin Laden to justice
        heard:
          - He took out the man behind the attack on the Twin Towers
          - Who gave the order for the raid that got the head of al-Qaeda?
          - It took guts to send the Navy SEALs into Pakistan
          - No foreign terror group pulled off another huge attack on American soil
          - The victims' families had waited a decade for justice
          - Obama hunted down terrorist leaders one after another
        premises:
          - text: The raid on bin Laden depended on a decision that another president might have ducked
            ask: Which president would have refused?
            kind: fact atomic claim-specific
          - text: Killing a terrorist movement's leaders weakens the movement
            ask: Why did worse groups arise afterwards?
            kind: fact atomic claim-specific
          - text: Protecting citizens from attack is a central test of a president
            ask: Does passing that test excuse any method?
            kind: value atomic claim-specific
      - claim: Obama advanced equal rights for women, gay people and minorities
        heard:
          - Gay couples won the right to marry while he was in office
          - It showed every black kid that they could be president too
          - Didn't he sign a law to help women get equal pay?
          - Soldiers used to be thrown out of the army just for being gay
          - Obama stood up for minorities and young immigrants when few others would
          - He put more women and people of colour in top jobs and courts
        premises:
          - text: Progress on equality under Obama owed much to his own leadership
            ask: Did he lead on same-sex marriage, or follow the courts and the polls?
            kind: fact atomic claim-specific
          - text: Seeing a black president widened what minorities could hope for
            ask: What changed in their wages, schools or policing?
            kind: fact atomic claim-specific
          - text: It is a president's job to push social change
            ask: Should contested moral questions not be left to legislatures?
            kind: value atomic claim-specific
      - claim: Obama led with honesty, intelligence and dignity
        heard:
          - Eight years in the White House and not one personal scandal
          - Don't you miss having a president who spoke like a grown-up?
          - He was a decent family man your kids could look up to
          - It was reassuring to have someone calm and smart in charge
          - Obama stayed classy no matter what insults were thrown at him
          - After every tragedy he found the words to comfort the country
        premises:
          - text: An absence of personal scandal shows that an administration is honest
            ask: Does a blameless private life tell us how whistleblowers were treated?
            kind: fact atomic claim-specific
          - text: A president's conduct sets the tone of public life
            ask: Was the country more civil when he left?
            kind: fact atomic claim-specific
          - text: Character counts towards a good presidency as well as results
            ask: Would you prefer a decent failure to an unpleasant success?
            kind: value atomic claim-specific
      - claim: Obama took serious action on climate change and clean energy
        heard:
          - He got the world to sign up to the Paris climate deal
          - Which earlier president did as much about global warming?
          - Solar panels and wind farms really took off under Obama
          - Power plants had been pumping out carbon with nobody stopping them
          - They made cars burn less gas and cleaned up the air
          - He protected huge stretches of wilderness and ocean from drilling
        premises:
          - text: Emissions fell because of Obama's policies rather than cheap gas and the recession
            ask: Did oil and gas production not boom while he was in office?
            kind: fact atomic claim-specific
          - text: Climate rules made without Congress had a lasting effect
            ask: How many survived the next administration?
            kind: fact atomic claim-specific
          - text: Cutting carbon was worth the cost to workers in fossil fuel industries
            ask: What did the mining towns get in return?
            kind: value atomic claim-specific
    con:
      - claim: Obama ran up the national debt and delivered a weak recovery
        heard:
          - He piled trillions onto the national debt
          - Who is going to pay back all that borrowing, our grandkids?
          - It was a painfully slow recovery and wages went nowhere
          - Loads of people gave up looking for work and ended up on food stamps
          - The stimulus burned through a fortune with little to show for it
          - Obama's taxes and red tape choked small businesses and held back growth
        premises:
          - text: The deficits came from Obama's choices more than from the crash he inherited
            ask: How much would any president have borrowed as tax receipts collapsed?
            kind: fact atomic claim-specific
          - text: Lower spending and lighter regulation would have brought faster growth
            ask: Did the countries that chose austerity recover faster?
            kind: fact atomic claim-specific
          - text: It is wrong to leave future taxpayers the bill for present spending
            ask: Would they rather have inherited a depression?
            kind: value atomic claim-specific
      - claim: Obamacare raised costs and forced government into people's health care
        heard:
          - My premiums and deductibles went through the roof
          - Whatever happened to keeping your doctor if you liked your doctor?
          - They fined you for not buying insurance you didn't want
          - Obamacare put Washington bureaucrats between patients and their physicians
          - Families had perfectly good health plans cancelled and replaced with dearer ones
          - Small firms cut workers' hours to cope with his health law
        premises:
          - text: Insurance premiums would have been lower without Obama's reform
            ask: Were they not rising quickly before it?
            kind: fact atomic claim-specific
          - text: Nobody should be compelled to buy insurance
            ask: Who pays when the uninsured arrive at hospital?
            kind: value atomic claim-specific
          - text: A freer market would have covered sick people more cheaply
            ask: Why would an insurer choose a customer who is already ill?
            kind: fact atomic claim-specific
      - claim: Obama continued the wars and killed civilians with drones
        heard:
          - His drones blew up weddings and killed children
          - How do you win a peace prize and then bomb so many countries?
          - They were still fighting in Afghanistan when he left office
          - Villagers in Yemen and Pakistan grew up terrified of the sky
          - Obama wrecked Libya with air strikes and walked away
          - He was just another warmonger with a kill list
        premises:
          - text: Obama could have ended the military campaigns without endangering Americans
            ask: What would you have done about plots in places where no arrest was possible?
            kind: fact atomic claim-specific
          - text: Drone strikes create more enemies than they remove
            ask: Would ground troops have created fewer?
            kind: fact atomic claim-specific
          - text: A president is morally answerable for the innocent people his orders kill
            ask: Is he also answerable for those who die when he does nothing?
            kind: value atomic claim-specific
      - claim: Obama's weak foreign policy emboldened America's enemies
        heard:
          - He drew a red line in Syria and then did nothing
          - Where was he when Russia marched into Crimea?
          - Pulling out of Iraq too soon handed the place to ISIS
          - Dictators stopped being afraid of America
          - They saw him as a pushover in Tehran and Moscow
          - Obama went round apologising while our enemies grew bolder
        premises:
          - text: When a president fails to enforce a red line, rivals everywhere take more risks
            ask: Did Russia not invade a neighbour under his more warlike predecessor too?
            kind: fact implication claim-specific
          - text: More American force would have improved matters in Syria and Iraq
            ask: Which recent intervention gives you that confidence?
            kind: fact atomic claim-specific
          - text: The United States is responsible for keeping order in the world
            ask: At what cost in its own soldiers' lives?
            kind: value atomic claim-specific
      - claim: Obama broke his promises of hope and change
        heard:
          - He promised to close Guantanamo and never did
          - Where was all that hope and change we were sold?
          - It was all great speeches and no action
          - People voted for something new and got the same old Washington
          - Obama said he'd fix immigration and unite the country, and did neither
          - His own supporters ended up let down and disillusioned
        premises:
          - text: Pledges such as closing Guantanamo were within the president's power to keep
            ask: How could he do it when Congress refused the money?
            kind: fact atomic claim-specific
          - text: The promises that Obama broke mattered more than those that he kept
            ask: By what measure do they outweigh health care reform?
            kind: value atomic claim-specific
          - text: A president should be judged against what he promised
            ask: Does a leader who promises little thereby govern better?
            kind: value atomic claim-specific
      - claim: Obama abused executive power and trampled on civil liberties
        heard:
          - He ruled by executive order whenever Congress said no
          - They were spying on everyone's phone calls and emails
          - What kind of constitutional lawyer goes after whistleblowers and journalists?
          - Ordinary citizens had their data scooped up without a warrant
          - Obama acted like a king and rewrote laws with his pen
          - He ignored the Constitution's limits and left those powers for the next guy
        premises:
          - text: Obama's executive orders went beyond what the Constitution allows
            ask: How did they differ from those of earlier presidents?
            kind: fact atomic claim-specific
          - text: Mass surveillance cost more in freedom than it gained in safety
            ask: How can you tell without knowing which plots it stopped?
            kind: value atomic claim-specific
          - text: If Congress refuses to act, a president should accept the deadlock
            ask: Even when the opposition's whole aim is to make him fail?
            kind: policy implication claim-specific
      - claim: Obama bailed out Wall Street and abandoned ordinary people
        heard:
          - The banks got bailed out and homeowners got foreclosed on
          - Why did none of the top bankers go to jail?
          - They looked after Wall Street and forgot about Main Street
          - The rich got richer while factory towns were left to rot
          - Obama filled his team with the same financiers who caused the crash
          - Executives kept their bonuses while working families lost everything
        premises:
          - text: Bankers could have been convicted if the administration had wanted it
            ask: Which of their reckless acts were crimes at the time?
            kind: fact implication claim-specific
          - text: Rescuing homeowners would have steadied the economy as well as rescuing banks
            ask: What happens to wages and savings when the banks close?
            kind: fact atomic claim-specific
          - text: A recovery is a failure if most of its gains go to the rich
            ask: Was it a failure for those who got their jobs back?
            kind: value implication claim-specific
      - claim: Obama left America more divided by party and race than he found it
        heard:
          - The country was more split when he left than when he arrived
          - Did race relations get any better in those eight years?
          - He talked down to small-town folks about their guns and religion
          - Neighbours stopped speaking over politics and there were riots in the streets
          - They rammed things through and never bothered working with Republicans
          - Obama took sides against the cops and stirred up identity politics
        premises:
          - text: The growing division came from Obama's conduct more than from his opponents or the media
            ask: What could he have done about those who refused to deal with him?
            kind: fact atomic claim-specific
          - text: Speaking out on race and policing inflamed tensions rather than revealing them
            ask: Were the grievances not there long before he spoke?
            kind: fact atomic claim-specific
          - text: A president is answerable for the unity of the country
            ask: Does that make every reformer who meets resistance a failure?
            kind: value atomic claim-specific
  - motion: Voting should be compulsory
    also: [This house would make voting mandatory, Citizens should be fined for not voting]
    pro:
      - claim: Compulsory voting makes politicians listen to the poor and the young
        heard:
          - Politicians only look after the people who show up, like rich pensioners
          - Why would any party help renters and students who never vote?
          - They'd have to care about poor neighbourhoods if everyone cast a ballot
          - Young and low-paid people stay home, so their problems get ignored
          - Mandatory voting gives the left-behind as much clout as the wealthy
          - Full turnout means policies for the housing estates as well as the suburbs
        premises:
          - text: People who stay at home have different interests from people who vote
            ask: Would any recent result have changed had they turned out?
            kind: fact atomic claim-specific
          - text: A small fine is enough to bring disengaged people to the polls
            ask: What will you do to those who refuse to pay?
            kind: fact atomic claim-specific
          - text: Reluctant voters can tell which party serves their interests and will vote for it
            ask: Why would someone who ignores the campaign know that?
            kind: fact complex claim-specific
          - text: Parties shape their policies around whoever is sure to vote
            ask: Why offer real help when a slogan might win a reluctant voter?
            kind: fact atomic claim-specific
      - claim: Voting is a civic duty like jury service
        heard:
          - We make people do jury duty and pay taxes, so why not vote?
          - It's one hour every few years, the least you owe your country
          - People died for the ballot and we can't be bothered to use it
          - Too many enjoy living in a democracy and leave the work to others
          - Being a citizen comes with responsibilities as well as rights
          - Showing up on election day should be an obligation like filling in the census
        premises:
          - text: Non-voters enjoy the benefits of a democracy that others keep going
            ask: Do they not already contribute by paying tax and obeying the law?
            kind: fact atomic claim-specific
          - text: Whoever benefits from a shared institution may be made to help sustain it
            ask: Could we then be made to stand for the council?
            kind: value implication claim-specific
          - text: Attending a polling station is a trivial burden
            ask: Is it trivial for a carer working two jobs?
            kind: value atomic claim-specific
      - claim: A government chosen by everyone has a stronger mandate
        heard:
          - How can you claim to speak for the country when half stayed home?
          - Governments get in with only a sliver of the public behind them
          - It would make the result reflect what the whole nation wants
          - When everybody votes, nobody can say the winner isn't legitimate
          - Low turnout makes a joke of majority rule
          - Require a ballot from everyone and leaders get real authority to govern
        premises:
          - text: Low turnout weakens a government's right to rule
            ask: If everyone was free to vote, who has been wronged?
            kind: value atomic claim-specific
          - text: A compelled vote expresses real consent
            ask: How can consent be given under threat of a fine?
            kind: value atomic claim-specific
          - text: People accept a result more readily when they took part in it
            ask: Even when they resented being made to?
            kind: fact implication claim-specific
      - claim: Compulsory voting pulls politics towards the moderate centre
        heard:
          - Right now only the angriest people bother to turn up
          - They'd have to win over the sensible middle instead of firing up the base
          - Wouldn't extremists be drowned out if the quiet majority had to vote?
          - Campaigns have become all fear and outrage to get supporters off the couch
          - Mandatory voting would calm politics down and cut polarization
          - Bring in the ordinary folk who aren't fanatics and fringe candidates lose
        premises:
          - text: Those who abstain are more moderate than those who vote
            ask: Might they be the most alienated of all?
            kind: fact atomic claim-specific
          - text: Parties stir up anger mainly to get their own supporters to the polls
            ask: Does anger not also win over the undecided?
            kind: fact atomic claim-specific
          - text: Moderate policies are generally better than radical ones
            ask: Was abolishing slavery a moderate policy?
            kind: value atomic claim-specific
      - claim: Having to vote leads people to learn about politics and take an interest
        heard:
          - If you know you have to vote, you'll read up on the candidates
          - It gets the whole country talking about the issues
          - Wouldn't people pay more attention if they couldn't just skip the election?
          - So many adults tune out completely and never learn how government works
          - Make voting mandatory and following politics becomes a normal habit
          - Once folks have cast a ballot they start caring what the winner does
        premises:
          - text: People who know that they must vote will look into the choices
            ask: Why would they not just mark any box?
            kind: fact implication claim-specific
          - text: Political apathy is a habit rather than a considered rejection
            ask: What of those who have looked and dislike every party?
            kind: fact atomic claim-specific
          - text: The state may compel an act in order to make citizens more engaged
            ask: Could it also make them watch the debates?
            kind: policy atomic claim-specific
    con:
      - claim: The right to vote includes the freedom not to vote
        heard:
          - In a free country I'm allowed to stay home on election day
          - How is it a right if you get punished for not using it?
          - Refusing to vote is my way of protesting
          - It's undemocratic to march people to the polls against their will
          - Some people's religion tells them to keep out of politics altogether
          - The government already bosses us around in enough parts of our lives
        premises:
          - text: Staying at home can be a deliberate political statement
            ask: How can anyone tell that protest from laziness?
            kind: fact atomic claim-specific
          - text: Being free to spoil the ballot does not cure the compulsion
            ask: What opinion does a blank paper force you to express?
            kind: value atomic claim-specific
          - text: The state should not coerce people who are harming nobody
            ask: Would you abolish jury service and the census?
            kind: policy atomic claim-specific
      - claim: Forcing uninterested people to vote produces worse decisions
        heard:
          - They'll just tick the first name on the ballot paper
          - Do you want elections decided by people who don't know who's running?
          - Random guesses would cancel out the voters who did their homework
          - Loads of people never follow the news and have no clue about policy
          - Drag in folks who don't care and they'll pick a joke candidate
          - Forced voters will fall for the catchiest slogan or the most famous face
        premises:
          - text: People who choose not to vote know less about politics
            ask: Do they know less about their own rent and wages?
            kind: fact atomic claim-specific
          - text: Having to vote would not prompt people to learn about the candidates
            ask: Would parties not start explaining themselves to them?
            kind: fact atomic claim-specific
          - text: Careless votes tilt results instead of cancelling out
            ask: In whose favour would random votes fall?
            kind: fact atomic claim-specific
      - claim: Fines for not voting would fall hardest on the disadvantaged
        heard:
          - A single mum working two jobs gets fined for missing the polls
          - How is a homeless man supposed to pay the penalty?
          - It's pocket change for the rich and a week's groceries for the poor
          - Some people are sick, have no car or can't get time off work
          - Unpaid fines for not voting will land struggling families in court
          - You'd be punishing disabled and elderly people who can't get out of the house
        premises:
          - text: Poor, ill and homeless people are the likeliest to miss an election
            ask: Is that not the very exclusion that the law would end?
            kind: fact atomic claim-specific
          - text: Vulnerable people would fail to claim the exemptions meant for them
            ask: Why could a first failure not simply be waived?
            kind: fact atomic claim-specific
          - text: Fines would cost disadvantaged people more than their extra votes would win them
            ask: Is a small fine worse than being ignored in every budget?
            kind: value atomic claim-specific
      - claim: Compulsion hides political disillusion instead of curing it
        heard:
          - People stay home because all the candidates are rubbish
          - Why not give us someone worth voting for instead?
          - It makes turnout look great while everyone is still fed up
          - Nobody trusts politicians, and nothing seems to change whoever wins
          - Parties should have to earn our votes rather than have them delivered by law
          - Forcing people into the booth just papers over the apathy
        premises:
          - text: People abstain mainly because no party offers them anything
            ask: How many are simply busy or forgetful?
            kind: fact atomic claim-specific
          - text: Falling turnout pushes parties to improve
            ask: When did low turnout last make a party reform itself?
            kind: fact atomic claim-specific
          - text: Easier registration and better candidates could raise turnout without force
            ask: Where have those measures brought nearly everyone to the polls?
            kind: fact atomic claim-specific
      - claim: Enforcing compulsory voting would cost more than it is worth
        heard:
          - Who is going to chase down millions of people who didn't vote?
          - It would cost more to collect the fines than they'd ever bring in
          - The courts are clogged enough without a flood of petty cases
          - Everyone will just claim they were ill, and nobody can check
          - Cops and councils have better things to do than hunt non-voters
          - Mandatory voting means a mountain of paperwork paid for by taxpayers
        premises:
          - text: Tracing non-voters and judging their excuses would take a large bureaucracy
            ask: Is it more than sending out parking tickets?
            kind: fact atomic claim-specific
          - text: People will ignore the duty unless penalties are actively pursued
            ask: Why is turnout high even where fines are seldom collected?
            kind: fact implication claim-specific
          - text: Higher turnout would change too little to justify the expense
            ask: What price would you put on hearing from everyone?
            kind: value atomic claim-specific
  - motion: The monarchy should be abolished
    also: [This house would become a republic, The head of state should be elected]
    pro:
      - claim: An inherited head of state has no place in a democracy
        heard:
          - Nobody voted for the king and nobody can vote him out
          - Why should anyone run a country because of who their mother was?
          - It's a medieval leftover that doesn't belong in a modern democracy
          - One unelected man signs our laws and meets the prime minister in private
          - We should be citizens who choose our head of state, not subjects
          - You wouldn't accept a hereditary dentist, so give us an elected president
        premises:
          - text: The monarch has real influence over government
            ask: Which law has a modern monarch changed?
            kind: fact atomic claim-specific
          - text: Whoever holds public power should be removable by the people
            ask: Would you elect judges as well?
            kind: value implication claim-specific
          - text: Popularity in opinion polls is no substitute for election
            ask: Is it democratic to abolish something that most people want?
            kind: value atomic claim-specific
      - claim: The monarchy entrenches class privilege
        heard:
          - They live in palaces purely because they were born into the right family
          - What does all that bowing and curtseying teach ordinary kids?
          - The crown sits at the top of the whole snobby class system
          - In this country your birth still matters more than how hard you work
          - Lords, titles and inherited land all take their cue from the royals
          - You can't say everyone is equal while one bloodline ranks above the rest
        premises:
          - text: Honouring a family for its birth teaches people to accept inherited rank
            ask: Why are some monarchies among the most equal societies?
            kind: fact atomic claim-specific
          - text: Every public office should be open to every citizen
            ask: Whose life chances really turn on this one job?
            kind: value atomic claim-specific
          - text: Removing the crown would weaken the wider system of privilege
            ask: Do republics lack dynasties and elites?
            kind: fact atomic claim-specific
      - claim: The royal family wastes public money
        heard:
          - They cost us millions while families queue at food banks
          - Why are my taxes paying for some prince's helicopter?
          - Spend the coronation money on nurses and schools instead
          - We're footing the bill for gold carriages when people can't afford heating
          - The royals are billionaires living on handouts from the public
          - Tourists would still visit the castles without us paying for a king's security
        premises:
          - text: The royals cost more than they bring in
            ask: Have you counted the income from crown lands?
            kind: fact atomic claim-specific
          - text: Tourists would visit the palaces without a reigning monarch
            ask: Would the world tune in for a president's wedding?
            kind: fact atomic claim-specific
          - text: A president would be cheaper to elect, house and guard
            ask: Are presidential palaces run for nothing?
            kind: fact atomic claim-specific
      - claim: Royals escape accountability for their scandals
        heard:
          - Any normal person would have been in court for what some princes get up to
          - Who can sack a royal when he disgraces the country?
          - They hush up every scandal and carry on as before
          - Some people are so well connected that the cops never come knocking
          - The palace is above the law and keeps its dealings secret
          - A crooked politician gets fired, but a crooked duke keeps his mansion
        premises:
          - text: Deference shields royals from the scrutiny that others face
            ask: Is any family more closely watched by the press?
            kind: fact atomic claim-specific
          - text: Misconduct by the royal family damages the country's reputation
            ask: What trade or alliance has it cost?
            kind: fact atomic claim-specific
          - text: Elections would produce better-behaved heads of state
            ask: Have voters never chosen a crook?
            kind: fact atomic claim-specific
      - claim: The monarchy is a symbol of empire and slavery that a modern nation should leave behind
        heard:
          - Their fortune was built on slavery and colonial loot
          - How can a diverse country be represented by the face of empire?
          - They still wear jewels taken from the nations we conquered
          - People in former colonies have never had so much as an apology
          - The crown stands for a racist past we should be moving on from
          - Caribbean islands shouldn't have their old coloniser's king as head of state
        premises:
          - text: The crown's wealth and standing owe much to colonial exploitation
            ask: Is that less true of parliament or the banks?
            kind: fact atomic claim-specific
          - text: An institution carries the guilt of its past whoever now leads it
            ask: Could it not apologise and change instead?
            kind: value atomic claim-specific
          - text: Removing the crown would matter to those whose ancestors suffered under it
            ask: Would they not prefer practical redress?
            kind: fact atomic claim-specific
    con:
      - claim: A monarch unites the nation by standing above party politics
        heard:
          - The king brings everyone together whichever way they vote
          - Do you really want some washed-up politician as president?
          - They stay neutral, so the whole country can get behind them
          - Politics is so divisive that we need one figure who isn't on a side
          - Royal weddings and jubilees get entire streets celebrating together
          - In a crisis people look to the monarch for comfort and unity
        premises:
          - text: People of every region and background identify with the crown
            ask: Do the young, or those whose ancestors it colonised?
            kind: fact atomic claim-specific
          - text: An elected president would be a divisive partisan
            ask: Why are many ceremonial presidents so widely liked?
            kind: fact atomic claim-specific
          - text: A nation needs a person to embody it
            ask: What holds republics together?
            kind: value atomic claim-specific
      - claim: The monarchy pays for itself through tourism and diplomacy
        heard:
          - They bring in far more from tourists than they cost us
          - Would crowds fly in to see the guards outside an empty palace?
          - A royal visit opens doors for trade deals all over the world
          - Hotels, pubs and souvenir shops depend on all those visitors
          - The crown is the best global brand this country has
          - For pennies each we get ambassadors that every foreign leader wants to meet
        premises:
          - text: Visitors come for a living monarchy more than for its buildings
            ask: Why is Versailles full?
            kind: fact atomic claim-specific
          - text: Royal visits win deals that ministers could not
            ask: Which contract was signed because of a prince?
            kind: fact atomic claim-specific
          - text: Financial return is a good reason to keep a constitutional arrangement
            ask: Would you abolish it if it made a loss?
            kind: value atomic claim-specific
      - claim: The monarchy preserves the nation's history and traditions
        heard:
          - It's a thousand years of history and part of who we are
          - Why throw away the traditions that make this country special?
          - The coronations and pageantry link us to our ancestors
          - We're losing our heritage bit by bit and becoming like everywhere else
          - Britain without a king or queen just wouldn't be Britain
          - Scrap the crown and you can never get those ancient customs back
        premises:
          - text: An institution that has lasted for centuries probably serves a purpose
            ask: Could the same not have been said of hereditary lawmakers?
            kind: fact implication claim-specific
          - text: The heritage would lose its meaning without a reigning family
            ask: Have republics forgotten their history?
            kind: fact atomic claim-specific
          - text: The past that the crown stands for deserves celebration
            ask: Does that include empire?
            kind: value atomic claim-specific
      - claim: The crown is a stable safeguard against power-hungry politicians
        heard:
          - A king stops any prime minister from turning into a dictator
          - If the system has been stable for centuries, why mess with it?
          - It keeps the top job out of the hands of ambitious politicians
          - Elected strongmen keep grabbing power in other countries
          - The army swears loyalty to the crown instead of a party leader
          - Governments come and go, but the monarch is a steady backstop
        premises:
          - text: A monarch would stand up to a government that broke the constitution
            ask: Could an unelected ruler refuse a prime minister and survive?
            kind: fact atomic claim-specific
          - text: Constitutional monarchies are stable because of their monarchs
            ask: Or did only the stable countries keep their kings?
            kind: fact atomic claim-specific
          - text: Rewriting the constitution would risk more than it could gain
            ask: Have other countries not become republics peacefully?
            kind: value atomic claim-specific
      - claim: The royal family is popular and does valuable public and charitable work
        heard:
          - Most people love the royals and want to keep them
          - Who else would draw that much attention to so many charities?
          - They work hard visiting hospitals, schools and veterans all year round
          - Small good causes struggle to get noticed without a big name behind them
          - The public isn't asking for a republic, so leave the king alone
          - Royal award schemes and trusts have helped loads of kids get a start
        premises:
          - text: Most people want to keep the monarchy and will go on wanting it
            ask: Do the young feel as their grandparents do?
            kind: fact atomic claim-specific
          - text: Royal patronage brings charities support that they would not otherwise get
            ask: Could a president or a celebrity not do the same?
            kind: fact atomic claim-specific
          - text: Affection and good works justify holding an unelected office
            ask: Would you abolish it under an idle or unpopular king?
            kind: value atomic claim-specific
  - motion: Elections should use proportional representation
    also: [This house would abolish first past the post, We should replace winner-takes-all voting with a proportional system]
    pro:
      - claim: A party's share of seats should match its share of votes
        heard:
          - A party can get millions of votes and end up with one seat
          - How is it fair to win total power when most people voted against you?
          - It's simple, a third of the votes should get a third of the seats
          - Parliament looks nothing like what the country actually chose
          - First past the post hands out landslides that nobody earned
          - Winner-takes-all distorts the result, and PR would make the numbers add up
        premises:
          - text: People vote mainly for a national party rather than a local candidate
            ask: Why do popular local members outpoll their parties?
            kind: fact atomic claim-specific
          - text: A government backed by a minority of voters lacks a full mandate
            ask: Who voted for a coalition deal written after the election?
            kind: value atomic claim-specific
          - text: A fair share of seats brings a fair share of power
            ask: What about a tiny party that holds the balance?
            kind: fact atomic claim-specific
      - claim: Proportional representation ends wasted votes and safe seats
        heard:
          - Where I live the same party always wins, so my vote is pointless
          - Why bother turning up if your ballot goes straight in the bin?
          - It would make every vote count wherever you happen to live
          - Campaigns only care about a few marginal constituencies
          - Safe seats and gerrymandered districts give politicians a job for life
          - Under PR, backing the local loser still helps elect somebody
        premises:
          - text: A vote is wasted if it helps to elect nobody
            ask: Does losing a fair contest mean that you were not counted?
            kind: value implication claim-specific
          - text: Parties neglect places that they are sure to win or lose
            ask: Would they not neglect thinly populated places instead?
            kind: fact atomic claim-specific
          - text: More people turn out when they believe that their vote can matter
            ask: Has turnout stayed higher in countries that switched?
            kind: fact implication claim-specific
      - claim: Coalitions govern by consensus and make more lasting policy
        heard:
          - They'd have to work together and compromise like adults
          - Isn't it better when laws have several parties behind them?
          - Each new government just rips up whatever the last one did
          - Coalitions run plenty of European countries calmly and plan for the long term
          - Sharing power stops one side ramming through half-baked ideas
          - We'd get less shouting across the aisle and more policies that stick
        premises:
          - text: Parties that must share power learn to compromise
            ask: Why do some coalitions take a year to form?
            kind: fact atomic claim-specific
          - text: A policy backed by several parties survives changes of government
            ask: Is a bad policy not just as hard to remove?
            kind: fact atomic claim-specific
          - text: Broad agreement matters more than speed in lawmaking
            ask: Even in a financial crisis?
            kind: value atomic claim-specific
      - claim: Proportional representation gives voters real choice and minorities a voice
        heard:
          - I'm sick of picking the lesser of two evils
          - Why should I have to vote tactically instead of for what I believe?
          - It gives the Greens and other small parties a real shot
          - Two big parties have everything sewn up and lots of us fit neither
          - PR gets more women, minorities and fresh viewpoints into the legislature
          - You could back a third party without being called a spoiler
        premises:
          - text: Many people vote tactically for a party that they dislike
            ask: Do thresholds and coalition arithmetic not also invite tactics?
            kind: fact atomic claim-specific
          - text: Two large parties cannot represent the range of public opinion
            ask: Are large parties not already coalitions of views?
            kind: fact atomic claim-specific
          - text: Every sizeable body of opinion deserves a place in parliament
            ask: Including one that would end democracy?
            kind: value atomic claim-specific
      - claim: Proportional representation stops the drawing of boundaries from deciding elections
        heard:
          - Politicians draw the map so that they choose their own voters
          - It would kill off gerrymandering overnight
          - Why should a squiggly line on a map decide who wins?
          - Towns get carved into weird shapes to keep one side in power
          - With PR there's nothing to gain from fiddling the constituency boundaries
          - Redistricting fights would end if seats came from the overall vote
        premises:
          - text: District lines are now drawn in ways that change who governs
            ask: Is that so where an independent commission draws them?
            kind: fact atomic claim-specific
          - text: Large districts with several members cannot be manipulated in the same way
            ask: Can politicians not adjust thresholds and district sizes instead?
            kind: fact atomic claim-specific
          - text: Reforming how maps are drawn would not remove the bias
            ask: Why replace the whole system to fix the maps?
            kind: fact atomic claim-specific
    con:
      - claim: Proportional representation produces weak, unstable coalitions
        heard:
          - You get endless coalitions that collapse every year
          - How does anything get done with five parties squabbling in cabinet?
          - They can spend months after an election just trying to form a government
          - A country in crisis can't afford gridlock and dithering
          - First past the post gives a clear winner who can get on with the job
          - PR means hung parliaments and one snap election after another
        premises:
          - text: Coalition partners block each other's difficult decisions
            ask: How have countries with permanent coalitions carried out major reforms?
            kind: fact atomic claim-specific
          - text: Winner-takes-all voting reliably gives united majority governments
            ask: What about hung parliaments and party rebellions?
            kind: fact atomic claim-specific
          - text: Decisive government matters more than an exact reflection of opinion
            ask: Why should a minority be able to act decisively against the rest?
            kind: value atomic claim-specific
      - claim: Proportional representation gives extremists seats and bargaining power
        heard:
          - It would let neo-Nazis and cranks into parliament
          - Do you want a tiny fringe party holding the balance of power?
          - Racists get a platform and suddenly look respectable
          - Under PR the far right only needs a sliver of the vote to win seats
          - A handful of fanatics can hold the whole government to ransom
          - Our current system keeps the radicals out where they belong
        premises:
          - text: Seats in parliament make fringe parties more respectable and more popular
            ask: Might scrutiny not expose them instead?
            kind: fact atomic claim-specific
          - text: Mainstream parties would make concessions to extremists to win office
            ask: Is that worse than extremists capturing a major party?
            kind: fact atomic claim-specific
          - text: An electoral system may properly be designed to keep some views out
            ask: Who decides which voters deserve no representation?
            kind: value atomic claim-specific
      - claim: Proportional representation breaks the link between voters and a local member
        heard:
          - Who do I go to about my street if I have no local MP?
          - They'd be picked off a party list and never set foot in your town
          - I like having one congressman who knows our area and answers to us
          - Small communities get forgotten when nobody in particular speaks for them
          - PR means giant districts and representatives you've never heard of
          - List candidates suck up to party bosses instead of helping constituents
        premises:
          - text: A proportional system cannot keep meaningful constituencies
            ask: What about mixed systems that have both?
            kind: fact atomic claim-specific
          - text: Voters know and rely on their local representative
            ask: How many could name theirs?
            kind: fact atomic claim-specific
          - text: Members elected from a list answer to party bosses instead of voters
            ask: Who chooses the candidate in a safe seat?
            kind: fact atomic claim-specific
      - claim: Backroom coalition deals stop voters from holding governments to account
        heard:
          - The government gets stitched up behind closed doors after we've voted
          - How do you kick them out when the same parties always sneak back in?
          - They trade away their manifesto promises the day after the election
          - You end up with a programme that nobody actually voted for
          - In a coalition everybody blames their partners and nobody takes responsibility
          - With PR the horse-trading picks the prime minister, and voters just watch
        premises:
          - text: Coalition talks let parties abandon their manifestos
            ask: Do majority governments keep all their promises?
            kind: fact atomic claim-specific
          - text: The same centre parties stay in office however people vote
            ask: If they keep making up a majority, what is wrong with that?
            kind: fact atomic claim-specific
          - text: The main purpose of an election is to be able to throw a government out
            ask: Is it not also to be represented?
            kind: value atomic claim-specific
      - claim: Proportional voting is too complicated for voters to understand and trust
        heard:
          - One cross in one box and most votes wins is something everyone gets
          - Could you explain the seat formula to your grandma?
          - It takes days to count and nobody understands the result
          - Huge ballot papers confuse people and more of them get spoiled
          - All those rankings and quotas in PR will put folks off voting
          - You shouldn't need a math degree to see who won an election
        premises:
          - text: Many voters would be confused by lists, rankings and transfers
            ask: How do voters manage in the countries that use them?
            kind: fact atomic claim-specific
          - text: People distrust a result when they cannot follow the count
            ask: Do they trust one in which the runner-up in votes wins?
            kind: fact implication claim-specific
          - text: Simplicity matters more in a voting system than exact fairness
            ask: How much unfairness is an easy count worth?
            kind: value atomic claim-specific
  - motion: Legislators should be subject to term limits
    also: [This house would impose term limits on members of parliament, Congress should have term limits]
    pro:
      - claim: Term limits stop career politicians from becoming corrupt
        heard:
          - The longer they stay, the cosier they get with lobbyists
          - How do so many senators become millionaires on a public salary?
          - Power corrupts, so nobody should hold it for decades
          - Old hands build up a web of donors and favours owed
          - Cap their time in office and they're not worth buying
          - Public service has turned into a lifelong racket for lining your own pockets
        premises:
          - text: Ties to donors and lobbyists grow stronger with years in office
            ask: Are newcomers not more dependent on donors?
            kind: fact atomic claim-specific
          - text: A member who must soon leave is harder to buy
            ask: Will that member not be looking for a job?
            kind: fact implication claim-specific
          - text: Ethics rules cannot restrain entrenched politicians
            ask: Why remove the honest ones along with the rest?
            kind: fact atomic claim-specific
      - claim: Term limits bring fresh people and ideas into politics
        heard:
          - Congress is full of eighty-year-olds who don't understand the internet
          - Isn't it time to let a new generation have a go?
          - They've been there so long they've forgotten what a normal job is like
          - We need fresh blood and new ideas in parliament
          - Term limits would open up seats for teachers, nurses and young people
          - The same tired faces keep offering the same tired answers
        premises:
          - text: Long-serving members lose touch with ordinary life
            ask: How do they keep winning ordinary people's votes?
            kind: fact atomic claim-specific
          - text: Vacant seats would go to people from different backgrounds
            ask: Why would parties not pick their own staffers?
            kind: fact atomic claim-specific
          - text: New ideas are worth more to a legislature than experience
            ask: Would you say so of any other profession?
            kind: value atomic claim-specific
      - claim: Incumbents have such advantages that elections cannot remove them
        heard:
          - Sitting members almost never lose, however useless they are
          - How is a newcomer supposed to beat all that money and name recognition?
          - They get re-elected just because people recognise the name
          - Everyone hates Congress and yet the same people win every time
          - Safe districts mean only a term limit will ever shift an incumbent
          - Good challengers don't even run because the race is over before it starts
        premises:
          - text: Sitting members win through money and name recognition more than merit
            ask: Might voters simply be satisfied?
            kind: fact atomic claim-specific
          - text: An open seat produces a real contest
            ask: Even where one party always wins?
            kind: fact atomic claim-specific
          - text: Fairer boundaries and spending rules would not level the field
            ask: Why not try them before barring candidates?
            kind: fact atomic claim-specific
      - claim: Politicians freed from re-election can do what is right
        heard:
          - They spend all their time worrying about the next election
          - Wouldn't you vote your conscience if you had no seat to lose?
          - Nobody dares touch pensions or the deficit for fear of being voted out
          - A final term frees a politician to make the tough calls
          - With no career to protect, lawmakers can stand up to their party
          - Term limits mean less pandering to polls and more doing what's needed
        premises:
          - text: Fear of losing their seats stops members from taking necessary decisions
            ask: Is that fear not what we call accountability?
            kind: fact atomic claim-specific
          - text: Members in a final term serve the public rather than themselves
            ask: What stops them from coasting?
            kind: fact atomic claim-specific
          - text: Representatives should follow their judgement over their voters' wishes
            ask: Whom are they then representing?
            kind: value atomic claim-specific
      - claim: Term limits stop a few long-serving members from hoarding power
        heard:
          - Presidents only get two terms, so why should senators get forever?
          - A few old-timers chair every committee and block whatever they dislike
          - It stops anyone building a personal empire in parliament
          - Nobody should have that much clout just from hanging around longest
          - Seniority rules mean my new representative gets no say at all
          - Rotating people out of office keeps power spread around
        premises:
          - text: Influence in a legislature goes by length of service rather than merit
            ask: Why not simply change how committee chairs are chosen?
            kind: fact atomic claim-specific
          - text: Power taken from veterans would be spread among ordinary members
            ask: Would it not pass to party leaders and the executive?
            kind: fact atomic claim-specific
          - text: The reasons for limiting a president's terms apply to legislators too
            ask: Can one member among hundreds become a tyrant?
            kind: value atomic claim-specific
    con:
      - claim: Term limits throw away experienced lawmakers
        heard:
          - Would you fire a surgeon just for having too much experience?
          - They'd be kicked out right when they've finally learned the job
          - Writing good laws and budgets takes years of practice
          - A chamber full of rookies will make rookie mistakes
          - Term limits get rid of the brilliant members along with the bad ones
          - In a crisis you want someone who has seen it all before
        premises:
          - text: Learning to write and scrutinise laws takes many years
            ask: Why is a decade not enough?
            kind: fact atomic claim-specific
          - text: Members who last longest tend to be the most able
            ask: Or do they just hold the safest seats?
            kind: fact atomic claim-specific
          - text: Experience from other careers cannot replace time in the legislature
            ask: Does a doctor bring nothing to a health bill?
            kind: fact atomic claim-specific
      - claim: Voters should be free to re-elect whomever they want
        heard:
          - We already have term limits, and they're called elections
          - If my MP is doing a great job, why can't I keep her?
          - It's undemocratic to tell people who they can't vote for
          - Voters are smart enough to throw out a bad congressman themselves
          - A popular representative gets forced out even though the whole town wants him
          - Who stays in office should be up to us and not an arbitrary rule
        premises:
          - text: Elections give voters a real chance to remove a poor incumbent
            ask: Why do despised legislatures see most members returned?
            kind: fact atomic claim-specific
          - text: Limiting who may stand wrongs the people who would have chosen them
            ask: Would you lift the limits on presidents too?
            kind: value atomic claim-specific
          - text: One district's choice is no business of the rest of the country
            ask: Even when its veteran controls a national committee?
            kind: value atomic claim-specific
      - claim: Term limits hand power to lobbyists and unelected officials
        heard:
          - The lobbyists stay forever while the politicians keep changing
          - Who do you think writes the bills when every member is new?
          - They'd lean on staffers and special interests to tell them what to do
          - Civil servants run rings around people who have only just arrived
          - Term limits shift the real power to bureaucrats nobody elected
          - Freshmen who don't know the ropes are easy prey for corporate insiders
        premises:
          - text: Inexperienced members depend on outsiders for information
            ask: Could they not be given better research staff?
            kind: fact atomic claim-specific
          - text: Veteran members are more willing to resist lobbyists
            ask: Who has had longer to befriend them?
            kind: fact atomic claim-specific
          - text: Influence is safer with elected politicians than with permanent officials
            ask: Even on matters that the officials understand better?
            kind: value atomic claim-specific
      - claim: Politicians who cannot stand again stop caring about voters
        heard:
          - Why listen to voters if you never have to face them again?
          - They'll spend their last term lining up a cushy job
          - Lame ducks can do whatever they like with no consequences
          - Someone with one foot out of the door stops answering constituents' letters
          - Wanting to be re-elected is the only thing that keeps politicians working
          - With a fixed exit date, long-term problems become the next guy's headache
        premises:
          - text: The prospect of re-election is what keeps members working
            ask: Do reputation and conviction count for nothing?
            kind: fact atomic claim-specific
          - text: Departing members do favours for future employers
            ask: Why not ban those jobs for a period?
            kind: fact atomic claim-specific
          - text: Politicians neglect problems that will outlast their own time in office
            ask: Do those facing election look beyond the next one?
            kind: fact atomic claim-specific
      - claim: Term limits leave the real causes of bad politics untouched
        heard:
          - You'd just get new faces taking money from the same donors
          - Why not fix campaign finance and gerrymandering instead?
          - It treats the symptom and leaves the broken system as it is
          - The party machine will simply slot in another loyal clone
          - A crook can be just as crooked in his first term
          - Tougher ethics rules would clean up politics better than a time limit
        premises:
          - text: Money and safe districts shape members' conduct more than length of service does
            ask: Why do the longest-serving attract the most money?
            kind: fact atomic claim-specific
          - text: Parties would replace departing members with people just like them
            ask: Do open seats not give outsiders their best chance?
            kind: fact atomic claim-specific
          - text: Reform of donations and boundaries is achievable instead
            ask: Who would pass it while the same incumbents remain?
            kind: fact atomic claim-specific
  - motion: The United States should abolish the Electoral College
    also: [The president should be elected by national popular vote, This house would scrap the Electoral College]
    pro:
      - claim: The candidate with the most votes should become president
        heard:
          - Whoever gets the most votes should win, end of story
          - How can you lose by millions and still get the White House?
          - It keeps handing the presidency to the person who came second
          - The majority picked one candidate and got stuck with the other
          - Every other race in America goes by the popular vote
          - A president most voters rejected has no real legitimacy
        premises:
          - text: The president represents individual citizens rather than states
            ask: Why then is the country a federation?
            kind: value atomic claim-specific
          - text: Winning office with fewer votes damages a president's authority
            ask: Were the rules not known to both sides beforehand?
            kind: fact atomic claim-specific
          - text: A national plurality is enough for a mandate
            ask: Even a small one in a field of six?
            kind: value atomic claim-specific
      - claim: The Electoral College makes some citizens' votes count for more than others
        heard:
          - A voter in Wyoming counts for far more than one in California
          - Whatever happened to one person, one vote?
          - It gives tiny states way more electors than their population deserves
          - Your say in who leads the country depends on your zip code
          - Moving across a state line shouldn't shrink the value of my ballot
          - City dwellers are treated as worth less than people in empty states
        premises:
          - text: Where a person lives should not change the weight of their vote
            ask: Would you abolish the Senate too?
            kind: value atomic claim-specific
          - text: The extra weight given to small states makes a real difference to results
            ask: Do small states not split between the parties?
            kind: fact atomic claim-specific
          - text: Small states have no special interests that need extra protection
            ask: Who would speak for them in a national contest?
            kind: fact atomic claim-specific
      - claim: Candidates ignore everyone outside a few swing states
        heard:
          - They only ever campaign in Pennsylvania and a few other battlegrounds
          - Why would a Republican in New York even bother to vote?
          - Most of the country never sees a candidate at all
          - A handful of swing states get all the promises and all the attention
          - With a national popular vote they'd have to chase support everywhere
          - If you live somewhere safely red or blue, you're taken for granted
        premises:
          - text: Presidents favour the places where they must campaign
            ask: Does a rally really turn into policy?
            kind: fact atomic claim-specific
          - text: A national vote would make candidates seek support everywhere
            ask: Why visit a village when a city is cheaper to reach?
            kind: fact atomic claim-specific
          - text: Voters in safe states stay at home because the result is certain
            ask: Do they not have other races to vote in?
            kind: fact atomic claim-specific
      - claim: The Electoral College is a relic that no longer serves its purpose
        heard:
          - It was designed for a time when news travelled on horseback
          - Why keep a system set up to please slave owners?
          - Electors are just rubber stamps these days, so they're pointless
          - We're still picking leaders by rules from the age of powdered wigs
          - The founders thought ordinary people couldn't learn about candidates, but now we can
          - The Electoral College is an outdated antique that no new democracy would copy
        premises:
          - text: The Electoral College was designed for an age of slavery and slow communications
            ask: Does an institution's origin settle its worth today?
            kind: fact atomic claim-specific
          - text: Electors no longer exercise any independent judgement
            ask: Does that not remove the main danger of having them?
            kind: fact atomic claim-specific
          - text: If the reasons for a rule have gone, the rule should go
            ask: Can a rule not acquire new reasons?
            kind: policy implication claim-specific
      - claim: The Electoral College lets a few officials or electors overturn the voters' choice
        heard:
          - Faithless electors can just ignore who their state voted for
          - Why trust a few hundred party insiders nobody has heard of?
          - It invites schemes with fake electors and pressure on state officials
          - There are too many middlemen between my ballot and the final result
          - A tie would let the House pick the president over our heads
          - Count the people's votes directly and there's no certification game to rig
        premises:
          - text: Electors, state officials or Congress might really set aside a result
            ask: Has any such attempt succeeded in modern times?
            kind: fact atomic claim-specific
          - text: Laws binding electors and governing the count cannot close the loopholes
            ask: Why not tighten them before rewriting the Constitution?
            kind: fact atomic claim-specific
          - text: A national count would offer fewer openings for interference
            ask: Would partisan officials in every state not gain a motive to pad their totals?
            kind: fact atomic claim-specific
    con:
      - claim: The Electoral College protects small states and rural voters
        heard:
          - New York and Los Angeles would pick every president
          - Who would ever listen to farmers in Iowa again?
          - It makes sure the little states still have a voice
          - Rural folks already feel ignored by the big coastal cities
          - Go to a popular vote and candidates will fly right over small towns
          - The Electoral College stops crowded places from steamrolling the countryside
        premises:
          - text: Big cities hold enough votes to decide a national election alone
            ask: What share of the country actually lives in them?
            kind: fact atomic claim-specific
          - text: The present system draws candidates to small rural states
            ask: When did a nominee last campaign in Wyoming?
            kind: fact atomic claim-specific
          - text: Geographical minorities deserve extra voting weight
            ask: Why them and no other minority?
            kind: value atomic claim-specific
      - claim: The Electoral College preserves the federal balance that the founders designed
        heard:
          - We're a republic of fifty states, not one big direct democracy
          - Do you think you know better than the founding fathers?
          - It's part of the checks and balances written into the Constitution
          - Washington keeps taking over things that used to belong to the states
          - The states choose the president, and that was the deal when they joined
          - Scrapping the electors would chip away at federalism itself
        premises:
          - text: States are political communities that should choose the president as units
            ask: Why should a state's losing voters be counted for its winner?
            kind: value atomic claim-specific
          - text: A national vote would draw control of elections away from the states
            ask: Could states not count as they do now and add up the totals?
            kind: fact atomic claim-specific
          - text: The founders' design deserves deference today
            ask: Did they design the winner-takes-all rule?
            kind: value atomic claim-specific
      - claim: The Electoral College gives clear results and contains disputes
        heard:
          - Can you imagine a recount in all fifty states at once?
          - It usually gives us a clear winner on election night
          - A close national count would mean months of lawsuits and chaos
          - Fraud in one city can only affect that state's electors
          - A narrow lead becomes a decisive victory, so the country can move on
          - With a popular vote every precinct in America becomes a legal battlefield
        premises:
          - text: A close national vote would set off recounts in every state
            ask: Is a tiny margin not far likelier in one state than nationwide?
            kind: fact atomic claim-specific
          - text: Fraud is easier to contain when it can affect only one state
            ask: What if that one state decides the election?
            kind: fact implication claim-specific
          - text: A quick, certain result is worth an occasional win by the runner-up
            ask: Have the closest contests been quick or certain?
            kind: value atomic claim-specific
      - claim: The Electoral College forces candidates to build broad, moderate coalitions
        heard:
          - You have to win over lots of different regions to be president
          - What stops someone winning by running up the score in one corner of the country?
          - It pushes candidates towards the middle to win purple states
          - A crowded field could let an extremist in with a small slice of support
          - The Electoral College keeps fringe parties from splintering the race
          - Parties have to build a big tent rather than just rally their base
        premises:
          - text: Swing states are a fair cross-section of the country
            ask: Why do their local industries get such special treatment?
            kind: fact atomic claim-specific
          - text: A popular vote would reward splinter parties and appeals to the base
            ask: Has that happened in elections for governor?
            kind: fact atomic claim-specific
          - text: Support spread across regions matters more than total support
            ask: Why should territory count for more than people?
            kind: value atomic claim-specific
      - claim: Abolishing the Electoral College is an unrealistic and needless upheaval
        heard:
          - It's worked for over two centuries, so don't fix what isn't broken
          - Do you really think enough states will ever ratify that amendment?
          - States could just split their electors the way Maine does
          - The popular vote winner nearly always gets in anyway
          - People only want to rewrite the rules after their side loses
          - Abolition would eat up years of political effort and go nowhere
        premises:
          - text: Too many states would refuse to ratify an amendment
            ask: Does being hard to pass make a reform wrong?
            kind: fact atomic claim-specific
          - text: The present system almost always elects the more popular candidate
            ask: How many exceptions would be too many?
            kind: fact atomic claim-specific
          - text: States can cure the main faults by changing how they award electors
            ask: Why would any state's ruling party go first?
            kind: fact atomic claim-specific
  - motion: Major political decisions should be made by referendum
    also: [This house supports direct democracy, We should hold more referendums]
    pro:
      - claim: Referendums let the people rule themselves directly
        heard:
          - Democracy means the people decide, so let us decide
          - Why should I only get a say once every five years?
          - It puts the big choices straight into the hands of voters
          - MPs keep doing things that most of the country is against
          - Picking a party doesn't mean I agree with its whole platform
          - We have to live with the outcome, so put it on the ballot
        premises:
          - text: A vote for a party cannot show what someone thinks on each issue
            ask: Can a yes or no show it any better?
            kind: fact atomic claim-specific
          - text: Elected representatives often act against the majority's wishes
            ask: Is using their own judgement not their job?
            kind: fact atomic claim-specific
          - text: A decision is more legitimate when citizens make it themselves
            ask: Even if only a minority turns out?
            kind: value implication claim-specific
      - claim: Referendums bypass self-interested politicians and lobbyists
        heard:
          - You can buy a few senators but you can't bribe the whole country
          - Would politicians ever vote to cut their own pay or power?
          - It gets round the lobbyists and party whips
          - Popular reforms die in committee because donors don't like them
          - A ballot initiative lets ordinary folks go over the heads of the elite
          - Lawmakers look after their careers, while the public has no one to please
        premises:
          - text: A whole electorate is harder to buy than a legislature
            ask: Who pays for the campaign advertising?
            kind: fact atomic claim-specific
          - text: Politicians block reforms that threaten their own position
            ask: Why would they call a referendum on those?
            kind: fact atomic claim-specific
          - text: Citizens vote with the common good in mind
            ask: Would they ever vote to raise their own taxes?
            kind: fact atomic claim-specific
      - claim: Referendums make citizens more informed and engaged
        heard:
          - People actually read up when they know their answer matters
          - When else do you hear everyone in the pub discussing policy?
          - It gets folks who never vote interested in politics
          - The public has switched off because nobody ever asks them anything
          - Regular referendums would be a civics lesson for the whole nation
          - Trust voters with real decisions and they'll learn the issues
        premises:
          - text: People study an issue when their answer will decide it
            ask: Why study when one vote almost never decides anything?
            kind: fact implication claim-specific
          - text: Campaigns spread more understanding than misinformation
            ask: Who is punished for a lie once the vote is over?
            kind: fact atomic claim-specific
          - text: Public interest would survive frequent votes
            ask: What happens to turnout at the tenth ballot of the year?
            kind: fact atomic claim-specific
      - claim: A public vote settles divisive questions
        heard:
          - Put it to the people and settle the argument once and for all
          - Who can argue with the result when the whole country has spoken?
          - It's easier to accept losing when everybody had a fair say
          - Some rows drag on for decades because parliament is deadlocked
          - A referendum draws a line under the issue so we can move on
          - A straight public vote gives a tough decision the legitimacy to stick
        premises:
          - text: Losers accept defeat by fellow citizens more readily than defeat in parliament
            ask: Why do they so often demand another vote?
            kind: fact atomic claim-specific
          - text: A referendum result gives a clear instruction
            ask: Who decides what the winning option means in practice?
            kind: fact atomic claim-specific
          - text: Public opinion stays steady long enough for the decision to last
            ask: When should those too young to vote get their turn?
            kind: fact atomic claim-specific
      - claim: The prospect of a referendum keeps governments responsive and restores trust
        heard:
          - Politicians would think twice if they knew we could overrule them
          - Switzerland votes on everything, and isn't it one of the best-run countries?
          - It keeps the government on its toes between elections
          - People have lost faith because leaders stop listening once they're in
          - Having a public veto would rebuild trust in the whole system
          - With a referendum hanging over them, lawmakers would consult us properly first
        premises:
          - text: Governments consult more widely when voters can overrule them
            ask: Might they just avoid every difficult decision?
            kind: fact implication claim-specific
          - text: Distrust of politics comes mainly from feeling unheard
            ask: Has trust risen after recent referendums?
            kind: fact atomic claim-specific
          - text: The success of direct democracy in other countries would carry over to ours
            ask: Does it not rest on habits built over generations?
            kind: fact atomic claim-specific
    con:
      - claim: Voters lack the time and knowledge to decide complex questions
        heard:
          - Most of us haven't got time to read a trade treaty
          - Isn't this exactly what we elect and pay politicians to do?
          - They'll go with their gut on things they don't understand
          - The average person knows next to nothing about economics or defense
          - You wouldn't let the passengers vote on how to fly the plane
          - Complicated questions belong with experts rather than on a referendum ballot
        premises:
          - text: Legislators understand the issues better than the public does
            ask: How many read the bills that they vote on?
            kind: fact atomic claim-specific
          - text: Major decisions turn on technical facts more than on values
            ask: Which expert can tell us how much independence is worth?
            kind: fact atomic claim-specific
          - text: Getting the right answer matters more than letting everyone decide
            ask: Why then hold elections?
            kind: value atomic claim-specific
      - claim: Referendums let majorities trample on minorities
        heard:
          - It's mob rule, and small groups always lose
          - Should gay people's rights really be put to a popular vote?
          - Immigrants and religious minorities will get outvoted every single time
          - Being outnumbered shouldn't mean losing your basic freedoms
          - A referendum is two wolves and a sheep deciding on dinner
          - Ballot measures give the majority's prejudices the force of law
        premises:
          - text: Voters are more hostile to minorities than their representatives are
            ask: Have popular votes not also extended rights?
            kind: fact atomic claim-specific
          - text: Courts would not dare to overturn a popular vote
            ask: Why not put basic rights beyond the ballot?
            kind: fact atomic claim-specific
          - text: Some rights should not depend on majority approval
            ask: Who chooses which ones?
            kind: value atomic universal
      - claim: Referendum campaigns are won by money, lies and demagogues
        heard:
          - Whoever has the biggest ad budget and the best slogan wins
          - Remember all the lies we were told in the Brexit campaign?
          - They get hijacked by populists whipping up fear
          - Fake news spreads faster than anyone can correct it
          - Billionaires and tabloids can talk the public into anything before a referendum
          - Campaigners promise the earth and vanish the morning after the vote
        premises:
          - text: Voters use referendums to punish the government instead of answering the question
            ask: Does that persist where referendums are routine?
            kind: fact atomic claim-specific
          - text: The side that spends more usually persuades more
            ask: Why do well-funded establishment campaigns lose?
            kind: fact atomic claim-specific
          - text: Deceit does more damage when the winners cannot be voted out
            ask: Can a later referendum not reverse the result?
            kind: fact implication claim-specific
      - claim: Yes-or-no votes divide society and rule out compromise
        heard:
          - You can't boil a complicated issue down to yes or no
          - What about the half of the country that narrowly lost?
          - It splits the nation into two angry camps for years
          - Families and friends stop speaking over which side they took
          - Parliament can amend and find middle ground, but a ballot question can't
          - Referendums are winner-takes-all and leave no room to meet halfway
        premises:
          - text: Most major questions have more than two reasonable answers
            ask: Does parliament not end by voting yes or no?
            kind: fact atomic claim-specific
          - text: Campaigns create lasting hostile camps
            ask: Do they create the division or reveal it?
            kind: fact atomic claim-specific
          - text: A compromise serves a country better than a narrow outright victory
            ask: What is the compromise between staying in a union and leaving it?
            kind: value atomic claim-specific
      - claim: Frequent referendums are slow and costly, and voters soon tire of them
        heard:
          - Every one of these votes costs millions to run
          - Are we supposed to wait months for a ballot in the middle of a crisis?
          - They take forever, and the government grinds to a halt meanwhile
          - People get sick of being dragged to the polls and stop showing up
          - Hold referendums all the time and only the obsessives will bother
          - That money should go to schools and hospitals instead of endless polling days
        premises:
          - text: Each national vote takes much money and months of government attention
            ask: Could several questions not share one polling day?
            kind: fact atomic claim-specific
          - text: Turnout would fall until small motivated groups decided the results
            ask: Are they smaller than a parliament?
            kind: fact atomic claim-specific
          - text: Major decisions often cannot wait for a campaign
            ask: Why not exempt emergencies?
            kind: fact atomic claim-specific
  - motion: Election campaigns should be publicly funded
    also: [This house would ban private political donations, The state should fund political parties]
    pro:
      - claim: Private donations let the rich buy political influence
        heard:
          - Billionaires write the checks and then they write the laws
          - Do you think oil companies donate out of the goodness of their hearts?
          - It's legal bribery, and donors always want something back
          - A big gift gets you dinner with the minister while the rest of us get ignored
          - Fund campaigns publicly and politicians will owe only the voters
          - Elections are being sold to the highest bidder
        premises:
          - text: Donors give in the expectation of favours
            ask: Might they just back people who already agree with them?
            kind: fact atomic claim-specific
          - text: Politicians change their decisions to keep donors happy
            ask: Which vote was changed by a cheque?
            kind: fact atomic claim-specific
          - text: Banned money would not find another route into politics
            ask: What stops a billionaire from buying a newspaper?
            kind: fact atomic claim-specific
      - claim: Public funding gives candidates without rich friends a fair chance
        heard:
          - You shouldn't need to be a millionaire to run for office
          - How can a nurse compete with an opponent who has a giant war chest?
          - It gives every candidate the same budget, so the best ideas win
          - Talented working-class people never stand because they can't afford to
          - Public money would level the playing field for outsiders
          - Right now the race goes to whoever can buy the most TV ads
        premises:
          - text: Able people are kept out of politics by the cost of running
            ask: Is money the barrier, or party selection?
            kind: fact atomic claim-specific
          - text: Spending has a large effect on who wins
            ask: Does money make winners or follow them?
            kind: fact atomic claim-specific
          - text: The state can share out funds fairly between old and new parties
            ask: On what basis does a party with no past votes qualify?
            kind: fact atomic claim-specific
      - claim: Politicians should spend their time governing instead of fundraising
        heard:
          - They spend half the day on the phone begging for cash
          - Didn't we elect them to pass laws rather than attend donor dinners?
          - Members start raising money for the next race the day they win
          - Bills go unread while senators work the cocktail circuit
          - Give campaigns a fixed grant and MPs can get back to their actual job
          - Every hour of fundraising is an hour taken from constituents
        premises:
          - text: Raising money takes up much of a politician's working week
            ask: Is that true where campaigns are short and cheap?
            kind: fact atomic claim-specific
          - text: Time saved on fundraising would go to public duties
            ask: Why not to more campaigning?
            kind: fact atomic claim-specific
          - text: Asking for money teaches politicians nothing useful about voters
            ask: Not even when it comes in small gifts?
            kind: fact atomic claim-specific
      - claim: Taking private money out of politics would restore public trust
        heard:
          - Everyone assumes that politicians are bought and paid for
          - Why would anyone believe in a system with a new donor scandal every month?
          - It would give people faith in elections again
          - Voters have grown so cynical about dark money that they've stopped turning up
          - Clean, publicly financed campaigns remove even the whiff of sleaze
          - A few dollars each is a small price for a government we can trust
        premises:
          - text: Suspicion of donors is a main cause of distrust in politics
            ask: Are state-funded parties abroad any better loved?
            kind: fact atomic claim-specific
          - text: Publishing donors' names does not remove the suspicion
            ask: Why can voters not judge for themselves?
            kind: fact atomic claim-specific
          - text: Clean elections are worth what they would cost the taxpayer
            ask: Will trust rise when politicians vote themselves money?
            kind: value atomic claim-specific
      - claim: Public funding with fixed budgets would end the wasteful race in campaign spending
        heard:
          - Billions get blown on attack ads every election
          - Does anyone learn anything from the hundredth campaign commercial?
          - It would stop the spending arms race between the parties
          - Each race costs more than the last and just gets nastier
          - Give both sides a modest fixed budget and we'd get shorter, calmer campaigns
          - A capped public grant means fewer robocalls and less junk through the letterbox
        premises:
          - text: Parties spend ever more mainly to keep up with each other
            ask: Might they spend because voters are hard to reach?
            kind: fact atomic claim-specific
          - text: Extra advertising adds little to what voters know
            ask: How else does an unknown candidate get noticed?
            kind: fact atomic claim-specific
          - text: Limits tied to public grants would also hold down spending by outside groups
            ask: What stops supporters from running their own advertisements?
            kind: fact atomic claim-specific
    con:
      - claim: Taxpayers should not be forced to fund parties they oppose
        heard:
          - I don't want my taxes paying for a party I can't stand
          - Why should I have to fund some racist's leaflets?
          - It forces you to bankroll attack ads against your own beliefs
          - My hard-earned wages would be promoting ideas that disgust me
          - Let parties pass the hat round their own supporters and leave me out
          - Making a socialist pay for a conservative's campaign is just wrong
        premises:
          - text: Paying for a party's campaign amounts to supporting its views
            ask: Do you endorse every member whose salary you pay?
            kind: value atomic claim-specific
          - text: Offensive parties would qualify for public money
            ask: Could a threshold of support not exclude the fringe?
            kind: fact atomic claim-specific
          - text: Party campaigns are a private interest rather than a public service
            ask: Can elections work without them?
            kind: value atomic claim-specific
      - claim: Donating to a cause is a form of free expression
        heard:
          - It's my money and I'll give it to any candidate I like
          - Isn't chipping in for a campaign just another form of free speech?
          - Donating is how busy people stand up for what they believe
          - You can't get a message out without paying for ads and flyers
          - Banning political gifts gags citizens who want to be heard
          - Sending twenty bucks to a cause is no different from putting up a yard sign
        premises:
          - text: Political speech needs money to reach an audience
            ask: Does that not give the rich more speech?
            kind: fact atomic claim-specific
          - text: People may use unequal resources to promote their beliefs
            ask: Why then allow each of them only one vote?
            kind: value atomic claim-specific
          - text: Caps and disclosure are enough to prevent corruption
            ask: Why do scandals continue under both?
            kind: fact atomic claim-specific
      - claim: State funding protects established parties from challengers
        heard:
          - The big parties will write the rules so they get all the cash
          - How does a brand new party get going if funding depends on last time's votes?
          - It locks in whoever is already in power
          - Outsiders can't catch up with a well-known incumbent unless they spend more
          - Independents won't qualify for the grant and won't be allowed to raise their own
          - State funding turns politics into a cosy cartel
        premises:
          - text: Those in power would write the funding formula to suit themselves
            ask: Why not give it to an independent commission?
            kind: fact atomic claim-specific
          - text: New movements need private backers to get started
            ask: Could the state not match their supporters' signatures?
            kind: fact atomic claim-specific
          - text: Challengers must outspend incumbents to beat them
            ask: Whom do big donors usually favour?
            kind: fact atomic claim-specific
      - claim: Parties living on public money lose touch with their supporters
        heard:
          - Why would they listen to members if the cheque arrives anyway?
          - Parties get lazy when their income is guaranteed
          - Having to ask for small donations keeps candidates close to the grassroots
          - They'd become another arm of the state, cut off from ordinary people
          - If nobody wants to give you money, that should tell you something
          - Local branches wither once headquarters stops needing their subs and raffles
        premises:
          - text: The need for donations makes parties listen to ordinary members
            ask: Or to the few who give most?
            kind: fact atomic claim-specific
          - text: Willingness to give is a good measure of real support
            ask: How do the poor show theirs?
            kind: value atomic claim-specific
          - text: The need for votes is not enough to keep parties responsive
            ask: What does a party want more than votes?
            kind: fact atomic claim-specific
      - claim: Public funding would cost taxpayers dearly while private money found other routes
        heard:
          - The rich will just funnel their cash through super PACs instead
          - Why spend millions on campaign ads when hospitals are short of money?
          - They'll pocket the public grant and still find loopholes for donors
          - Big money always finds a way in, through think tanks, newspapers or cushy jobs
          - We'd be paying for politicians' posters and the lobbying would carry right on
          - Schools and roads need that funding more than party spin doctors do
        premises:
          - text: Wealthy interests would shift their spending to outside groups and lobbying
            ask: Why could those not be limited too?
            kind: fact atomic claim-specific
          - text: Indirect spending buys as much influence as a direct donation
            ask: Why then do donors prefer to give directly?
            kind: fact atomic claim-specific
          - text: The cost of campaigns is large enough to take money from public services
            ask: Is it larger than the cost of favours to donors?
            kind: fact atomic claim-specific
  - motion: Parliament should have quotas for women
    also: [This house would reserve seats in the legislature for women, Gender quotas should be introduced in politics]
    pro:
      - claim: A parliament should look like the population it represents
        heard:
          - Women are half the country and should have half the seats
          - Why is a room full of men deciding on abortion and childcare?
          - It would make parliament actually look like the people it serves
          - Maternity care and domestic violence get ignored when no woman is at the table
          - Congress can't speak for all of us while it's mostly guys
          - Reserved seats bring in life experience that male MPs simply don't have
        premises:
          - text: Women have political interests that men tend to overlook
            ask: Do women agree on what those interests are?
            kind: fact atomic claim-specific
          - text: Women in office act on behalf of other women
            ask: Do they not follow the party whip like anyone else?
            kind: fact atomic claim-specific
          - text: A legislature is less legitimate if half the population is scarce in it
            ask: Even when that half helped to elect it?
            kind: value implication claim-specific
      - claim: Quotas correct the bias that keeps able women from being selected
        heard:
          - The old boys' club keeps picking candidates who look like themselves
          - Do you honestly think all those men got there on talent alone?
          - Brilliant women get passed over and asked who will mind the kids
          - It just cancels out the sexism that's already in the selection process
          - Quotas make parties look at qualified women they've been overlooking
          - Female candidates get stuck with the hopeless seats while men get the safe ones
        premises:
          - text: Women are scarce in politics because of barriers rather than preference
            ask: How many seek selection in the first place?
            kind: fact atomic claim-specific
          - text: There are enough qualified women to fill the places
            ask: Why then not simply make selection fair?
            kind: fact atomic claim-specific
          - text: Correcting bias against a group justifies passing over some individuals
            ask: What did the excluded man do wrong?
            kind: value atomic claim-specific
      - claim: Women in power are role models who change attitudes
        heard:
          - Girls can't be what they can't see
          - How will my daughter picture herself leading if every leader is a man?
          - They'd inspire a whole generation of young women to run
          - Kids grow up thinking that being in charge is a man's job
          - Once voters see women governing well, the stereotypes fall away
          - Quotas put female role models on the news every night
        premises:
          - text: Girls aim higher when they see women leading
            ask: Does a backbencher whom nobody knows inspire anyone?
            kind: fact implication claim-specific
          - text: Voters lose their prejudices once they have seen women govern
            ask: Might a forced choice harden them?
            kind: fact implication claim-specific
          - text: Quotas can be removed once attitudes have shifted
            ask: Who would ever vote to remove them?
            kind: fact atomic claim-specific
      - claim: Without quotas equality in politics will take generations
        heard:
          - At this rate we'll be waiting another century for equal numbers
          - How much longer are women supposed to be patient?
          - They've promised to do better for decades and hardly anything has changed
          - Progress has slowed to a crawl, and asking nicely hasn't worked
          - Countries that brought in quotas closed the gap almost overnight
          - Voluntary targets get missed, so we need a rule to jump-start things
        premises:
          - text: Parties will not give up male candidates voluntarily
            ask: Why has women's share risen in countries without quotas?
            kind: fact atomic claim-specific
          - text: Training and childcare cannot quickly bring more women into parliament
            ask: Does a quota do anything about the hours and the abuse?
            kind: fact atomic claim-specific
          - text: Women alive today should not have to wait for gradual change
            ask: Does urgency justify any method?
            kind: value atomic claim-specific
      - claim: Legislatures with more women make better decisions
        heard:
          - Mixed teams simply make smarter decisions than all-male ones
          - Wouldn't there be less shouting and more getting things done with more women?
          - They're better at working across party lines
          - Politics is stuck in macho point-scoring and groupthink
          - Countries with lots of female lawmakers tend to be less corrupt and better run
          - A gender quota means more viewpoints, so fewer bad laws slip through
        premises:
          - text: Women tend to bring a more cooperative and careful style to politics
            ask: Is that not the kind of stereotype that you oppose?
            kind: fact atomic claim-specific
          - text: Better government in countries with many women members is caused by their presence
            ask: Might well-run countries simply elect more women?
            kind: fact atomic claim-specific
          - text: Members chosen by quota would change the institution rather than conform to it
            ask: Why would party discipline not bind them too?
            kind: fact atomic claim-specific
    con:
      - claim: Seats should be won on merit, regardless of sex
        heard:
          - The best person should get the job, man or woman
          - Why should a better candidate lose out just because he's male?
          - It's sex discrimination, only pointed the other way
          - We'd end up with weaker MPs picked to fill a number
          - Ability ought to count for more than what's on your birth certificate
          - Quotas put box-ticking ahead of qualifications
        premises:
          - text: Candidates are now chosen mainly for their ability
            ask: Are men really so much abler as their numbers suggest?
            kind: fact atomic claim-specific
          - text: A quota would replace stronger men with weaker women
            ask: Might it replace mediocre men instead?
            kind: fact atomic claim-specific
          - text: Selecting by sex is wrong even when the aim is equality
            ask: How else would you undo selection that already favours men?
            kind: value implication claim-specific
      - claim: Quotas brand women as tokens
        heard:
          - Everyone will say she only got in because she's a woman
          - Isn't it insulting to suggest women can't win on their own?
          - They'll be treated as diversity hires and never taken seriously
          - Women who earned their place get doubted along with the rest
          - I'd hate to wonder whether I was picked just to make up the numbers
          - Quotas are patronising and create second-class members of parliament
        premises:
          - text: Colleagues and voters would assume that quota members had not earned their seats
            ask: Who remembers how a member was selected a year later?
            kind: fact atomic claim-specific
          - text: Good performance would not dispel the stigma
            ask: Why would it not, when it does for other newcomers?
            kind: fact atomic claim-specific
          - text: Being doubted in office is worse for women than being absent from it
            ask: Would the women kept out agree?
            kind: value atomic claim-specific
      - claim: Quotas restrict the voters' freedom to choose
        heard:
          - Voters should be able to elect whoever they want
          - What if my town's favourite candidate happens to be a man?
          - It fixes the result before anyone has cast a ballot
          - Local people get told who they're allowed to choose from
          - All-women shortlists are undemocratic, however good the intention
          - I vote for someone's policies, and no gender rule should narrow my options
        premises:
          - text: Voters have a free choice of candidates at present
            ask: Do party committees not choose for them?
            kind: fact atomic claim-specific
          - text: Representing people depends on sharing their views more than their sex
            ask: Would an all-male parliament then be acceptable?
            kind: value atomic claim-specific
          - text: An open contest matters more than a balanced result
            ask: Do we not already reserve seats by geography?
            kind: value atomic claim-specific
      - claim: Quotas help a few elite women and leave the real barriers standing
        heard:
          - The seats will go to politicians' wives and rich lawyers
          - How does a few more posh women in parliament help a cleaner on minimum wage?
          - It's a cosmetic fix that lets parties say the job is done
          - The real problem is late-night sittings, online abuse and no childcare
          - Working-class moms still won't be able to afford to run
          - Quotas change the photo and leave every obstacle exactly where it was
        premises:
          - text: Reserved places would go to wealthy and well-connected women
            ask: Is that any less true of the men?
            kind: fact atomic claim-specific
          - text: Meeting a target takes away the pressure for deeper reform
            ask: Who is likelier to press for it than women in parliament?
            kind: fact atomic claim-specific
          - text: Class and caring duties exclude more people than sexist selectors do
            ask: Why can we not tackle both?
            kind: fact atomic claim-specific
      - claim: A quota for women would lead to quotas for every other group
        heard:
          - Why stop at women and not race, religion, age or disability?
          - It opens the door to carving up parliament by identity
          - Soon every group will be demanding its own share of seats
          - We're being sorted into boxes instead of treated as citizens
          - Reserve places for one sex and you can't say no to anyone else
          - There'd be so many quotas to juggle that elections turn into a spreadsheet
        premises:
          - text: Other under-represented groups have an equally strong claim to reserved seats
            ask: Is any other group half of the population?
            kind: value atomic claim-specific
          - text: Lawmakers would be unable to refuse those further demands
            ask: Have countries with quotas for women gone on to add the rest?
            kind: fact atomic claim-specific
          - text: Allotting seats by identity makes citizens see each other as rival blocs
            ask: Does leaving a group out not do the same?
            kind: fact atomic claim-specific
  - motion: National service should be compulsory
    also: [This house would bring back conscription, All young people should do a year of military or civilian service]
    pro:
      - claim: National service unites people from different backgrounds
        heard:
          - Rich kids and poor kids would be bunking in the same barracks
          - Where else do you meet people from outside your own bubble?
          - It would give the whole country one experience in common
          - We're so divided that people from different towns and faiths never mix
          - A year serving side by side builds friendships across race and class
          - Conscription turns a bunch of strangers into one nation
        premises:
          - text: Living and working together breaks down prejudice
            ask: Even among people who resent being there?
            kind: fact atomic claim-specific
          - text: The children of the rich would serve alongside everyone else
            ask: When has a draft been free of exemptions for the connected?
            kind: fact atomic claim-specific
          - text: Social cohesion is worth a year of each person's freedom
            ask: Why only a year of the young's?
            kind: value atomic claim-specific
      - claim: National service teaches young people discipline and skills
        heard:
          - It would teach kids some discipline and respect
          - Wouldn't a year in uniform beat sitting at home on a games console?
          - Too many teenagers leave school with no direction and drift into gangs
          - They'd come out fit, punctual and with a trade that employers want
          - Boot camp makes you grow up and stand on your own feet
          - National service gives young people teamwork, confidence and something for the résumé
        premises:
          - text: Young people lack qualities that school and work fail to teach
            ask: What can a year do that a dozen years of school could not?
            kind: fact atomic claim-specific
          - text: Habits formed under orders last into civilian life
            ask: What happens when nobody is shouting?
            kind: fact atomic claim-specific
          - text: The state may compel adults for their own improvement
            ask: Could it conscript idle forty-year-olds?
            kind: value atomic claim-specific
      - claim: A country needs a large trained reserve to defend itself
        heard:
          - If we were invaded tomorrow, who would know how to fight?
          - The army can't find enough recruits and the world is getting more dangerous
          - It makes any enemy think twice before attacking
          - You can't train a million soldiers after the war has started
          - Small countries next to Russia stay safe because everyone has served
          - A draft gives us reserves ready to call up in an emergency
        premises:
          - text: There is a real risk of a war that requires mass armies
            ask: Against whom, and without allies?
            kind: fact atomic claim-specific
          - text: Briefly trained conscripts are useful in modern combat
            ask: How much will they remember ten years on?
            kind: fact atomic claim-specific
          - text: Better pay could not attract enough volunteers
            ask: Would it cost more than training everybody?
            kind: fact atomic claim-specific
      - claim: Every citizen should share the burden of serving the country
        heard:
          - Why should only poor kids do the fighting for the rest of us?
          - Everyone owes something back to the country that raised them
          - They'd be slower to start wars if senators' sons had to go
          - A few families make all the sacrifices while the rest just enjoy the freedom
          - Rights come with duties, and a year of service is your fair share
          - We all get protected, so we should all take a turn
        premises:
          - text: Volunteer forces draw mostly on people with few other options
            ask: Do recruits see themselves as victims?
            kind: fact atomic claim-specific
          - text: Citizens owe their country a debt that taxes cannot settle
            ask: When did they agree to that debt?
            kind: value atomic claim-specific
          - text: Leaders are slower to start wars when every family is at risk
            ask: Did the draft prevent Vietnam?
            kind: fact implication claim-specific
      - claim: National service would supply workers for care, conservation and disaster relief
        heard:
          - Care homes and hospitals are crying out for extra hands
          - Who is going to fill the sandbags when the next flood comes?
          - They could plant trees, tutor kids and visit lonely pensioners
          - A year of community service from everyone would transform our neighborhoods
          - So much useful work goes undone because nobody is there to do it
          - National service gives us crews ready for wildfires and pandemics
        premises:
          - text: Briefly trained young people can do useful work in public services
            ask: Would you want a reluctant teenager caring for your mother?
            kind: fact atomic claim-specific
          - text: Conscripts would add to paid staff rather than replace them
            ask: Why would a council hire when labour comes free?
            kind: fact atomic claim-specific
          - text: A shortage of workers justifies compelling people to fill it
            ask: Why not raise wages until people apply?
            kind: value atomic claim-specific
    con:
      - claim: Compulsory service is forced labour
        heard:
          - The government doesn't own a year of my life
          - How is making people work under threat of jail different from slavery?
          - It takes away young adults' freedom to choose their own path
          - Teenagers who've done nothing wrong get ordered from their homes against their will
          - Nobody should be made to pick up a gun if they don't believe in it
          - The draft violates basic human rights, even with a civilian option
        premises:
          - text: Adults own their time and their work
            ask: Why may the state take months of earnings in tax?
            kind: value atomic claim-specific
          - text: No present threat is grave enough to justify conscription
            ask: Can a reserve be trained after the war has begun?
            kind: fact atomic claim-specific
          - text: A choice of civilian service does not make the compulsion acceptable
            ask: How is it different from compulsory schooling?
            kind: value atomic claim-specific
      - claim: Professional forces are more effective than unwilling conscripts
        heard:
          - Would you want someone beside you in battle who doesn't want to be there?
          - Modern war is drones and cyber, not masses of teenagers with rifles
          - They'd leave just as soon as they'd been trained
          - Career soldiers would be stuck babysitting bored eighteen-year-olds
          - A small volunteer army beats a big reluctant one every time
          - Half-trained draftees are just cannon fodder
        premises:
          - text: Modern warfare depends on skill more than numbers
            ask: What happens when a long war uses up the professionals?
            kind: fact atomic claim-specific
          - text: People who are forced to serve perform badly
            ask: Why are some conscript armies so respected?
            kind: fact implication claim-specific
          - text: Training conscripts would divert soldiers from defence
            ask: Would it not also supply them with recruits?
            kind: fact atomic claim-specific
      - claim: National service is costly and delays education and careers
        heard:
          - It puts university and jobs on hold for a whole year
          - Where are the billions for all those barracks and uniforms coming from?
          - Young people are already late getting a career and a home started
          - Pulling every school leaver out of the workforce would hurt the economy
          - Future doctors and engineers should be studying instead of marching
          - Taxpayers would be feeding and housing conscripts who could be earning a wage
        premises:
          - text: Housing and training a whole year group would cost more than its work is worth
            ask: Have you counted the care and relief work it could do?
            kind: fact atomic claim-specific
          - text: A year of service adds less to a career than a year of study or work
            ask: Why do employers value veterans?
            kind: fact atomic claim-specific
          - text: A late start leaves a lasting loss of earnings
            ask: Who falls behind if everyone starts a year later?
            kind: fact atomic claim-specific
      - claim: Forced service breeds resentment instead of civic spirit
        heard:
          - You can't force someone to love their country
          - How is it volunteering if you have no choice?
          - They'll spend a year painting rocks and come out bitter
          - Young people already feel that the older generation has it in for them
          - Make service mandatory and kids will do the bare minimum and hate it
          - Pay for a voluntary scheme and you'll get people who actually care
        premises:
          - text: Service has moral worth only if it is freely given
            ask: Does the person being helped care?
            kind: value implication claim-specific
          - text: Conscripts would be given pointless tasks
            ask: Is there a shortage of useful work to do?
            kind: fact atomic claim-specific
          - text: A voluntary scheme would reach the young people who could gain most
            ask: Are they not the least likely to sign up?
            kind: fact atomic claim-specific
      - claim: Compulsory service exposes young people to injury, abuse and lasting trauma
        heard:
          - I don't want my son sent off to die in some politician's war
          - What happens to the anxious kid who gets bullied in the barracks?
          - They come home with injuries and PTSD that never go away
          - Hazing and sexual assault thrive in places you aren't allowed to quit
          - Not everyone is cut out for army life, and some will break
          - Drafting teenagers means some get killed in training accidents
        premises:
          - text: Bullying and accidents are common where people cannot leave
            ask: Are they commoner than in colleges or on building sites?
            kind: fact atomic claim-specific
          - text: Screening would fail to excuse those who cannot cope
            ask: Why could they not be given civilian placements?
            kind: fact atomic claim-specific
          - text: Governments with conscripts to hand will send them into danger
            ask: Do voters not resist wars more when their own children serve?
            kind: fact implication claim-specific
