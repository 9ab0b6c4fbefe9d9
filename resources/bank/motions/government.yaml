provenance: model-written
motions:
  - motion: The voting age should be lowered to 16
    also: [This house would give 16-year-olds the vote, Votes at 16, The voting age should be 16, Teenagers should be allowed to vote]
    pro:
      - claim: Sixteen-year-olds already work, pay tax and carry adult responsibilities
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
    con:
      - claim: Sixteen-year-olds lack the maturity and experience to vote wisely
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
  - motion: Barack Obama was a good president
    also: [This house believes that Obama's presidency was a success, Obama did a good job as president, Obama deserved a second term, Support Obama]
    pro:
      - claim: Obama rescued the economy from recession and brought back jobs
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
    con:
      - claim: Obama ran up the national debt and delivered a weak recovery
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
  - motion: Voting should be compulsory
    also: [This house would make voting mandatory, Citizens should be fined for not voting]
    pro:
      - claim: Compulsory voting makes politicians listen to the poor and the young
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
    con:
      - claim: The right to vote includes the freedom not to vote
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
  - motion: The monarchy should be abolished
    also: [This house would become a republic, The head of state should be elected]
    pro:
      - claim: An inherited head of state has no place in a democracy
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
    con:
      - claim: A monarch unites the nation by standing above party politics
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
  - motion: Elections should use proportional representation
    also: [This house would abolish first past the post, We should replace winner-takes-all voting with a proportional system]
    pro:
      - claim: A party's share of seats should match its share of votes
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
    con:
      - claim: Proportional representation produces weak, unstable coalitions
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
  - motion: Legislators should be subject to term limits
    also: [This house would impose term limits on members of parliament, Congress should have term limits]
    pro:
      - claim: Term limits stop career politicians from becoming corrupt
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
    con:
      - claim: Term limits throw away experienced lawmakers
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
  - motion: The United States should abolish the Electoral College
    also: [The president should be elected by national popular vote, This house would scrap the Electoral College]
    pro:
      - claim: The candidate with the most votes should become president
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
    con:
      - claim: The Electoral College protects small states and rural voters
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
  - motion: Major political decisions should be made by referendum
    also: [This house supports direct democracy, We should hold more referendums]
    pro:
      - claim: Referendums let the people rule themselves directly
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
    con:
      - claim: Voters lack the time and knowledge to decide complex questions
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
  - motion: Election campaigns should be publicly funded
    also: [This house would ban private political donations, The state should fund political parties]
    pro:
      - claim: Private donations let the rich buy political influence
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
    con:
      - claim: Taxpayers should not be forced to fund parties they oppose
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
  - motion: Parliament should have quotas for women
    also: [This house would reserve seats in the legislature for women, Gender quotas should be introduced in politics]
    pro:
      - claim: A parliament should look like the population it represents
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
    con:
      - claim: Seats should be won on merit, regardless of sex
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
  - motion: National service should be compulsory
    also: [This house would bring back conscription, All young people should do a year of military or civilian service]
    pro:
      - claim: National service unites people from different backgrounds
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
    con:
      - claim: Compulsory service is forced labour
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
