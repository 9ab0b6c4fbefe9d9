provenance: model-written
motions:
  - motion: Violent video games should be banned
    also: [This house would ban the sale of violent video games, Violent games do more harm than good]
    pro:
      - claim: Violent games make players more aggressive
        premises:
          - text: Aggression measured in a laboratory carries over into real violence
            ask: Is blasting a noise at someone like assaulting them?
            kind: fact atomic claim-specific
          - text: Games cause aggression rather than attract people who are already aggressive
            ask: How would you tell the two apart?
            kind: fact atomic claim-specific
          - text: A small effect across many players justifies restricting them all
            ask: Would you ban competitive sport on the same evidence?
            kind: value atomic claim-specific
      - claim: Violent games numb players to real suffering
        premises:
          - text: Getting used to simulated violence weakens sympathy for real victims
            ask: Are gamers less upset by a real injury?
            kind: fact atomic claim-specific
          - text: Acting out violence affects people more than watching or reading it
            ask: Why is a cartoonish game worse than a realistic film?
            kind: fact atomic claim-specific
          - text: The state has a legitimate interest in citizens' emotional character
            ask: What else may it ban to make us kinder?
            kind: value atomic claim-specific
      - claim: Age ratings fail to keep violent games from children
        premises:
          - text: Parents cannot or will not control what their children play
            ask: Do consoles not have parental locks?
            kind: fact atomic claim-specific
          - text: A ban would be harder for children to evade than a rating
            ask: What stops them downloading a pirate copy?
            kind: fact atomic claim-specific
          - text: Adults' entertainment may be sacrificed to protect children
            ask: Should adult films and alcohol go too?
            kind: value atomic claim-specific
      - claim: Games that reward killing and cruelty degrade our culture
        premises:
          - text: Enjoying pretended cruelty is wrong even when nobody is hurt
            ask: Is it wrong to enjoy a murder mystery?
            kind: value atomic claim-specific
          - text: Players absorb the values that a game rewards
            ask: Do chess players come to favour sacrificing the poor?
            kind: fact atomic claim-specific
          - text: Censors can separate gratuitous violence from serious art
            ask: Which side does a realistic war game fall on?
            kind: fact atomic claim-specific
    con:
      - claim: Violent games do not cause real violence
        premises:
          - text: If games caused violence, crime would have risen as they spread
            ask: Could other causes of falling crime hide the effect?
            kind: fact implication claim-specific
          - text: Players keep fantasy and reality firmly apart
            ask: Do young children and disturbed people?
            kind: fact atomic claim-specific
          - text: Only criminal violence is a serious enough harm to count
            ask: What about bullying and everyday aggression?
            kind: value atomic claim-specific
      - claim: Video games are art and deserve freedom of expression
        premises:
          - text: Playing a game is a form of expression like reading a novel
            ask: What idea is expressed by a killing spree for points?
            kind: value atomic claim-specific
          - text: Violence is a legitimate subject for entertainment as well as serious art
            ask: Is there nothing a game should not let you do?
            kind: value atomic claim-specific
          - text: Expression may be restricted only on proof of serious harm
            ask: Why wait for proof where children are concerned?
            kind: policy implication claim-specific
      - claim: Parents rather than the state should decide what children play
        premises:
          - text: Parents know what is in the games that their children own
            ask: How many have played past the first level?
            kind: fact atomic claim-specific
          - text: Parents can control what is played at friends' homes and online
            ask: What can they do about a console in another house?
            kind: fact atomic claim-specific
          - text: One family's lax choices do not affect other children
            ask: Who sits next to that child at school?
            kind: fact atomic claim-specific
      - claim: Violent games offer a harmless outlet and real benefits
        premises:
          - text: Acting out anger in a game releases it rather than rehearsing it
            ask: Do players seem calmer after losing a match?
            kind: fact atomic claim-specific
          - text: Time spent gaming displaces riskier activities
            ask: Or does it displace sleep and exercise?
            kind: fact atomic claim-specific
          - text: Non-violent games could not provide the same skills and friendships
            ask: What does the gore add to the teamwork?
            kind: fact atomic claim-specific
  - motion: Performance-enhancing drugs should be allowed in sport
    also: [This house would legalise doping, Athletes should be permitted to use steroids]
    pro:
      - claim: Allowing doping would level a field on which cheats now prosper
        premises:
          - text: Testing will always lag behind new drugs
            ask: Do stored samples not catch cheats years later?
            kind: fact atomic claim-specific
          - text: Athletes would have roughly equal access to legal drugs
            ask: Will a poor country's runner have the same chemists?
            kind: fact atomic claim-specific
          - text: A rule that mainly handicaps the honest should be dropped
            ask: Should we allow match-fixing because it is hard to detect?
            kind: policy implication claim-specific
      - claim: Supervised doping is safer than secret doping
        premises:
          - text: Most harm from doping comes from hidden and unmonitored use
            ask: Is there a safe dose that still wins?
            kind: fact atomic claim-specific
          - text: Athletes would stay within medically approved limits
            ask: Why would those who cheat now not cheat then?
            kind: fact atomic claim-specific
          - text: Team doctors will put health ahead of victory
            ask: Who pays their salaries?
            kind: fact atomic claim-specific
      - claim: Drugs are no different from other ways of enhancing performance
        premises:
          - text: No principled line separates drugs from altitude tents and special diets
            ask: Are not all rules of sport somewhat arbitrary?
            kind: value atomic claim-specific
          - text: Natural genetic advantage is no more deserved than chemical advantage
            ask: Is displaying natural talent not the point of sport?
            kind: value atomic claim-specific
          - text: Spectators care about the performance rather than how it was produced
            ask: Why do they feel betrayed by dopers?
            kind: fact atomic claim-specific
      - claim: Adult athletes should decide what risks to take with their bodies
        premises:
          - text: An athlete could refuse drugs and still have a career
            ask: Against rivals who all take them?
            kind: fact atomic claim-specific
          - text: Doping is no more dangerous than risks that sport already accepts
            ask: Why add an avoidable risk to unavoidable ones?
            kind: fact atomic claim-specific
          - text: Enhancement would begin only in adulthood
            ask: At what age are champions made?
            kind: fact atomic claim-specific
    con:
      - claim: Doping seriously damages athletes' health
        premises:
          - text: Performance drugs are dangerous even under medical supervision
            ask: Are many of them not prescribed to patients?
            kind: fact atomic claim-specific
          - text: Prohibition reduces drug use rather than just hiding it
            ask: How many champions were later exposed?
            kind: fact atomic claim-specific
          - text: Sports bodies should protect competitors from risks that they would willingly take
            ask: Why then allow boxing or downhill skiing?
            kind: policy atomic claim-specific
      - claim: Legal doping would force clean athletes to take drugs
        premises:
          - text: Drugs give an edge that talent and training cannot overcome
            ask: Is that so in sports of skill?
            kind: fact atomic claim-specific
          - text: Having to accept a risk or lose one's career is coercion
            ask: Are athletes coerced into brutal training?
            kind: value atomic claim-specific
          - text: Clean athletes can win under the present rules
            ask: How do you know that the winners are clean?
            kind: fact atomic claim-specific
      - claim: Doping turns sport into a contest between chemists
        premises:
          - text: The point of sport is to test natural ability and effort
            ask: What is natural about a modern training programme?
            kind: value atomic claim-specific
          - text: Drugs replace hard work rather than enable more of it
            ask: Do steroids build a champion who stays on the sofa?
            kind: fact atomic claim-specific
          - text: Money and technology do not already decide who wins
            ask: Why do rich countries top the medal table?
            kind: fact atomic claim-specific
      - claim: Allowing drugs in elite sport would spread them to children
        premises:
          - text: Young athletes copy the methods of professionals
            ask: Do they not already know that professionals dope?
            kind: fact atomic claim-specific
          - text: Junior and amateur sport could not enforce its own ban
            ask: Is it tested now?
            kind: fact atomic claim-specific
          - text: Professionals may be restricted for the sake of those who imitate them
            ask: Should racing drivers obey speed limits?
            kind: value atomic claim-specific
  - motion: College athletes should be paid
    also: [This house would pay student athletes, Universities should give their players a salary]
    pro:
      - claim: Athletes deserve a share of the money that they generate
        premises:
          - text: College sport's income is due to the players rather than the university's name
            ask: Would the same players draw crowds in a minor league?
            kind: fact atomic claim-specific
          - text: A scholarship is worth much less than what a player brings in
            ask: Is that true of anyone but a few stars?
            kind: fact atomic claim-specific
          - text: Those whose work creates revenue are entitled to part of it
            ask: Should school players be paid when tickets are sold?
            kind: value implication claim-specific
      - claim: College sport is a full-time job in all but name
        premises:
          - text: Coaches control athletes' time as employers control workers'
            ask: Does a conductor not control a student orchestra?
            kind: fact atomic claim-specific
          - text: Training demands prevent athletes from getting the education promised
            ask: Why not cut the hours instead of paying for them?
            kind: fact atomic claim-specific
          - text: Whoever is treated as an employee should have an employee's rights
            ask: Including being sacked for a bad season?
            kind: value implication claim-specific
      - claim: Athletes risk lasting injury for careers that most will never have
        premises:
          - text: College is the only time when most athletes can earn from their talent
            ask: Does the degree not raise their earnings for life?
            kind: fact atomic claim-specific
          - text: Wages are a better answer to injury than insurance
            ask: Will a small salary cover lifelong care?
            kind: value atomic claim-specific
          - text: Promising athletes have no real alternative to playing for a college
            ask: What about professional leagues abroad?
            kind: fact atomic claim-specific
      - claim: Open pay would end corrupt recruiting
        premises:
          - text: Secret payments arise because athletes' pay is held below their worth
            ask: Is there no corruption in professional sport?
            kind: fact atomic claim-specific
          - text: Colleges would respect whatever new pay limits were set
            ask: Why, if they broke the old ones?
            kind: fact atomic claim-specific
          - text: Endorsement income alone cannot meet athletes' market value
            ask: Why should the university pay if sponsors will?
            kind: fact atomic claim-specific
    con:
      - claim: Athletes are already paid through scholarships
        premises:
          - text: Most college athletes receive a substantial scholarship
            ask: How many get only a part, or none?
            kind: fact atomic claim-specific
          - text: Athletes have the time to gain a valuable degree
            ask: How many are steered into empty courses?
            kind: fact atomic claim-specific
          - text: It is fair for colleges to agree among themselves to pay only in kind
            ask: Would the coaches accept that deal?
            kind: value atomic claim-specific
      - claim: Paying players would force colleges to cut other sports
        premises:
          - text: Athletes' pay would come from minor sports rather than from coaches' salaries
            ask: Why are those salaries untouchable?
            kind: fact atomic claim-specific
          - text: Most athletic departments have no real surplus
            ask: Or do they spend whatever comes in?
            kind: fact atomic claim-specific
          - text: It is fair for players in profitable sports to subsidise the rest
            ask: Why should poorer footballers fund richer rowers?
            kind: value atomic claim-specific
      - claim: Salaries would destroy the amateur and educational character of college sport
        premises:
          - text: College sport is still meaningfully amateur
            ask: With television deals of that size?
            kind: fact atomic claim-specific
          - text: Paid athletes would neglect their studies
            ask: Do students with campus jobs stop being students?
            kind: fact atomic claim-specific
          - text: Fans would lose interest in paid college players
            ask: Did they desert the Olympics when professionals came?
            kind: fact atomic claim-specific
      - claim: The richest colleges would buy all the best players
        premises:
          - text: Talent is spread fairly evenly under the present rules
            ask: Do the same few teams not win already?
            kind: fact atomic claim-specific
          - text: Salary caps could not preserve competition between colleges
            ask: Why do they work in professional leagues?
            kind: fact atomic claim-specific
          - text: Close contests matter more than athletes' earnings
            ask: Why should players alone pay for that?
            kind: value atomic claim-specific
  - motion: Boxing should be banned
    also: [This house would ban combat sports, Professional boxing and cage fighting should be illegal]
    pro:
      - claim: Boxing causes brain damage and death
        premises:
          - text: Repeated blows to the head cannot be made safe by rules or equipment
            ask: Have shorter bouts and ringside doctors done nothing?
            kind: fact atomic claim-specific
          - text: Boxing is more harmful than dangerous sports that we allow
            ask: More than rugby, riding or motor racing?
            kind: fact atomic claim-specific
          - text: The state should stop adults from accepting a risk of grave injury
            ask: Would you ban mountaineering?
            kind: policy atomic claim-specific
      - claim: Boxing is unique in making injury the aim of the sport
        premises:
          - text: Boxers try to hurt their opponents rather than just to score
            ask: Why are so many bouts won on points?
            kind: fact atomic claim-specific
          - text: Intended harm is worse than equal harm that is merely foreseen
            ask: Does the injured brain know the difference?
            kind: value atomic claim-specific
          - text: Consent cannot make a serious assault acceptable
            ask: Why is a crushing rugby tackle acceptable?
            kind: value atomic claim-specific
      - claim: Boxing exploits poor young people for others' entertainment
        premises:
          - text: People take up professional fighting for lack of other prospects
            ask: Do boxers not say that they love it?
            kind: fact atomic claim-specific
          - text: Promoters take most of the rewards while fighters bear the damage
            ask: Why not regulate the contracts?
            kind: fact complex claim-specific
          - text: Would-be boxers would find safer livelihoods after a ban
            ask: Which, if they had no other prospects?
            kind: fact atomic claim-specific
      - claim: Boxing glorifies violence
        premises:
          - text: Watching fights makes people more accepting of violence outside the ring
            ask: Are boxing fans more violent than football fans?
            kind: fact atomic claim-specific
          - text: Audiences come for the damage rather than the skill
            ask: Why are great defensive boxers so admired?
            kind: fact atomic claim-specific
          - text: A decent society should forbid entertainment that appeals to cruelty
            ask: Would you ban horror films?
            kind: value atomic claim-specific
    con:
      - claim: Boxers freely accept the risks of their sport
        premises:
          - text: Young fighters can appreciate damage that will appear decades later
            ask: Does any eighteen-year-old believe it will happen to him?
            kind: fact atomic claim-specific
          - text: Financial pressure does not undermine a boxer's consent
            ask: How many rich children turn professional?
            kind: value atomic claim-specific
          - text: A fighter remains able to decide when to stop
            ask: After the blows have impaired his judgement?
            kind: fact atomic claim-specific
      - claim: Boxing gives young people discipline and a way out of trouble
        premises:
          - text: Boxing gyms reach young people whom other activities cannot
            ask: Why would football or athletics not reach them?
            kind: fact atomic claim-specific
          - text: The benefits of training depend on real bouts with blows to the head
            ask: Why not train without them?
            kind: fact atomic claim-specific
          - text: Learning to fight makes people less violent outside the gym
            ask: Or just better at it?
            kind: fact atomic claim-specific
      - claim: A ban would drive boxing underground where it is more dangerous
        premises:
          - text: Many fighters and fans would take part in illegal bouts
            ask: Did they in countries that banned it?
            kind: fact atomic claim-specific
          - text: Ringside medical care prevents much of boxing's harm
            ask: Can a doctor prevent damage that builds up in sparring?
            kind: fact atomic claim-specific
          - text: Illegal boxing could thrive without television money
            ask: Who would pay the purses?
            kind: fact atomic claim-specific
      - claim: It is inconsistent to ban boxing while allowing other dangerous sports
        premises:
          - text: Injury counts from other sports are a fair comparison with boxing
            ask: Do they include slow brain damage?
            kind: fact atomic claim-specific
          - text: The level of risk matters rather than whether harm is intended
            ask: Does the law treat accident and assault alike?
            kind: value atomic claim-specific
          - text: One danger should not be tackled unless all similar ones are
            ask: Why not begin with the clearest case?
            kind: policy implication claim-specific
  - motion: Museums should return cultural artefacts to their countries of origin
    also: [This house would repatriate looted treasures, The Parthenon Marbles and Benin Bronzes should be returned]
    pro:
      - claim: Artefacts taken by force or under colonial rule are stolen property
        premises:
          - text: Acquisitions made under occupation were not truly consensual
            ask: Was no sale or gift in that era valid?
            kind: value atomic claim-specific
          - text: Modern states are the rightful heirs of the peoples who made the objects
            ask: What links today's government to a vanished kingdom?
            kind: value atomic claim-specific
          - text: The passage of time does not make a wrongful possession rightful
            ask: Must every conquest in history be undone?
            kind: value atomic claim-specific
      - claim: Cultural treasures mean most to the people whose heritage they are
        premises:
          - text: Living communities keep a real bond with ancient objects
            ask: Even where language and religion have wholly changed?
            kind: fact atomic claim-specific
          - text: A people's attachment outweighs the interest of foreign visitors
            ask: What of emigrants who see their heritage abroad?
            kind: value atomic claim-specific
          - text: Loans and replicas cannot meet the need for an original
            ask: Why does legal title matter if the object is there?
            kind: fact atomic claim-specific
      - claim: Artefacts are best understood in their original setting
        premises:
          - text: Returned objects will be displayed near where they came from
            ask: Or in another glass case in a distant capital?
            kind: fact atomic claim-specific
          - text: Local context teaches more than comparison with other cultures
            ask: Where else can you see how civilisations influenced each other?
            kind: value atomic claim-specific
          - text: Countries of origin can conserve and display their treasures
            ask: Can all of them, including those at war?
            kind: fact atomic claim-specific
      - claim: Returning artefacts helps to repair the wrongs of empire
        premises:
          - text: Keeping colonial trophies continues the original humiliation
            ask: Can a museum not use them to tell that story honestly?
            kind: value atomic claim-specific
          - text: Restitution improves relations between nations
            ask: Might it set off rival claims and new quarrels?
            kind: fact atomic claim-specific
          - text: Giving objects back will not become a substitute for more substantial redress
            ask: Is it not the cheapest gesture available?
            kind: fact atomic claim-specific
    con:
      - claim: Great museums let the whole world see its shared heritage
        premises:
          - text: Major works of culture belong to humanity rather than to a nation
            ask: Why does humanity's share always sit in a few rich cities?
            kind: value atomic claim-specific
          - text: People from countries of origin can visit foreign museums
            ask: How many can get the visa and the fare?
            kind: fact atomic claim-specific
          - text: Disputed objects are on display rather than in storage
            ask: What share of the collection is ever shown?
            kind: fact atomic claim-specific
      - claim: Artefacts are safer where they are now
        premises:
          - text: Countries that ask for returns are less able to protect objects
            ask: Is that true of those with new purpose-built museums?
            kind: fact atomic claim-specific
          - text: The museums that hold artefacts have cared for them well
            ask: What about their own thefts and botched cleanings?
            kind: fact atomic claim-specific
          - text: Being a better custodian gives a right to keep something
            ask: May I keep your car if I have a better garage?
            kind: value implication claim-specific
      - claim: Many artefacts were acquired legally by the standards of the time
        premises:
          - text: Those who sold or granted artefacts to collectors had the authority to do so
            ask: Can an occupying power give away a temple?
            kind: value atomic claim-specific
          - text: What was lawful when done should not be reopened
            ask: Do you say that of art seized under Nazi laws?
            kind: value implication claim-specific
          - text: Museums' records of how they got their objects are trustworthy
            ask: Who wrote those records?
            kind: fact atomic claim-specific
      - claim: Returning some artefacts would empty the world's museums
        premises:
          - text: Most objects in great collections would be claimed
            ask: How many have actually been requested?
            kind: fact atomic claim-specific
          - text: Strong claims cannot be separated from weak ones
            ask: Why not judge each case, as courts do?
            kind: fact atomic claim-specific
          - text: Keeping collections whole matters more than correcting individual wrongs
            ask: Is having taken a great deal a reason to return none?
            kind: value atomic claim-specific
  - motion: Governments should fund the arts
    also: [This house supports public subsidy for the arts, "Taxpayers' money should support museums, theatre and music"]
    pro:
      - claim: Valuable art would not survive on ticket sales alone
        premises:
          - text: Art can have a worth beyond what audiences will pay for it
            ask: Who measures that worth, if not audiences?
            kind: value atomic claim-specific
          - text: Private donors would not fill the gap left by the state
            ask: How do the arts thrive where subsidy is small?
            kind: fact atomic claim-specific
          - text: Funding bodies can recognise work of lasting value
            ask: How many great artists did the academies reject?
            kind: fact atomic claim-specific
      - claim: Public funding makes culture available to everyone
        premises:
          - text: Price is what keeps poorer people away from the arts
            ask: Why do free museums draw mostly the well-off?
            kind: fact atomic claim-specific
          - text: Subsidy reaches communities beyond the big cities
            ask: Where does most of the money go now?
            kind: fact atomic claim-specific
          - text: Access to culture is part of a decent life that the state should secure
            ask: Why opera and not football tickets?
            kind: value atomic claim-specific
      - claim: Arts spending pays for itself through tourism and creative industries
        premises:
          - text: Spending by arts audiences is new rather than diverted from elsewhere
            ask: Would they not have spent it on something else?
            kind: fact atomic claim-specific
          - text: Commercial film and music depend on talent trained in subsidised venues
            ask: Why then should those industries not pay?
            kind: fact atomic claim-specific
          - text: The arts give a better return than other uses of public money
            ask: Better than transport or research?
            kind: fact atomic claim-specific
      - claim: The arts sustain a nation's identity and heritage
        premises:
          - text: Local culture would be swamped by global entertainment without support
            ask: If people prefer the imports, why overrule them?
            kind: fact implication claim-specific
          - text: Each generation has a duty to hand on its artistic traditions
            ask: Even those that nobody now enjoys?
            kind: value atomic claim-specific
          - text: Subsidised art speaks for the nation rather than for a narrow class
            ask: How much of the nation ever sees it?
            kind: fact atomic claim-specific
    con:
      - claim: Public money should go to essentials before art
        premises:
          - text: Art is a luxury rather than a need
            ask: Why do people make it even in war and poverty?
            kind: value atomic claim-specific
          - text: The arts budget is large enough to make a difference to other services
            ask: For how many days would it run the hospitals?
            kind: fact atomic claim-specific
          - text: Nothing optional should be funded while basic needs are unmet
            ask: Would you close every park?
            kind: policy implication claim-specific
      - claim: Arts subsidies make ordinary taxpayers fund the pleasures of the rich
        premises:
          - text: Subsidised art is enjoyed mainly by the well-off
            ask: Does that include libraries and school theatre tours?
            kind: fact atomic claim-specific
          - text: People who do not attend gain nothing from the arts
            ask: Where did the actors on their televisions train?
            kind: fact atomic claim-specific
          - text: Withdrawing subsidy is better than widening the audience
            ask: Will higher prices not make art more exclusive?
            kind: policy atomic claim-specific
      - claim: State funding makes artists serve official taste
        premises:
          - text: Grant panels favour work that shares their politics
            ask: Why does so much funded art attack the government?
            kind: fact atomic claim-specific
          - text: Markets and patrons leave artists freer than public bodies do
            ask: Will a corporate sponsor pay to be criticised?
            kind: fact atomic claim-specific
          - text: Independent funding councils cannot keep politicians at a distance
            ask: Do they not work for scientific research?
            kind: fact atomic claim-specific
      - claim: Art that people value can support itself
        premises:
          - text: Willingness to pay is the best measure of artistic value
            ask: Were painters who died poor therefore bad?
            kind: value atomic claim-specific
          - text: Artists can survive long enough to find an audience
            ask: Who can, apart from those with rich parents?
            kind: fact atomic claim-specific
          - text: Future generations' interest in art is reflected in today's market
            ask: How do the unborn buy tickets?
            kind: fact atomic claim-specific
  - motion: Hosting the Olympics does more harm than good
    also: [This house would not bid for the Olympic Games, Hosting major sporting events is not worth the cost]
    pro:
      - claim: The Olympics leave hosts with huge debts
        premises:
          - text: Future hosts will overspend as past hosts have
            ask: Even those that reuse existing venues?
            kind: fact atomic claim-specific
          - text: Olympic visitors largely displace ordinary tourists
            ask: What about those who come in later years?
            kind: fact atomic claim-specific
          - text: Money spent on the Games would otherwise go to something more useful
            ask: Would it have been raised at all?
            kind: fact atomic claim-specific
      - claim: Olympic venues are abandoned once the Games end
        premises:
          - text: Cities have little lasting demand for specialist arenas
            ask: Why not build temporary ones?
            kind: fact atomic claim-specific
          - text: Promises about legacy are dropped when attention moves on
            ask: Have no hosts kept them?
            kind: fact implication claim-specific
          - text: Derelict venues are typical rather than memorable exceptions
            ask: What share of venues are still in use?
            kind: fact atomic claim-specific
      - claim: The Games push poor residents out of their homes
        premises:
          - text: Olympic building targets districts where poor people live
            ask: Is it not often derelict industrial land?
            kind: fact atomic claim-specific
          - text: Regeneration benefits newcomers rather than existing residents
            ask: Do locals not use the new transport and jobs?
            kind: fact atomic claim-specific
          - text: Gains to a city cannot justify uprooting some of its people
            ask: Could any railway be built on that rule?
            kind: value atomic claim-specific
      - claim: The Olympics let repressive governments polish their image
        premises:
          - text: Global audiences remember the spectacle rather than the abuses
            ask: Do the Games not put those abuses in the headlines?
            kind: fact atomic claim-specific
          - text: International prestige helps a regime to keep power
            ask: Would it fall without the Games?
            kind: fact atomic claim-specific
          - text: The conduct of authoritarian hosts counts against hosting in general
            ask: Is it not a reason for democracies to bid?
            kind: value atomic claim-specific
    con:
      - claim: Hosting the Olympics boosts tourism and investment
        premises:
          - text: Publicity from the Games brings visitors for years afterwards
            ask: Who had not already heard of the host city?
            kind: fact atomic claim-specific
          - text: Olympic income stays in the host economy
            ask: How much goes to the organisers and sponsors?
            kind: fact atomic claim-specific
          - text: Forecasts of economic benefit are trustworthy
            ask: Are those forecasts not paid for by the people who want the bid?
            kind: fact atomic claim-specific
      - claim: The Games deliver infrastructure that would otherwise never be built
        premises:
          - text: Only a fixed deadline can overcome political delay
            ask: Does a deadline not also let contractors name their price?
            kind: fact atomic claim-specific
          - text: What the Games require matches what residents need
            ask: Do commuters need a line to the stadium?
            kind: fact atomic claim-specific
          - text: Useful projects could not be bought more cheaply without the event
            ask: Why not build the railway and skip the velodrome?
            kind: fact atomic claim-specific
      - claim: Hosting the Games unites a nation and lifts its spirits
        premises:
          - text: National pride from the Games outlasts the closing ceremony
            ask: Can it be detected a year later?
            kind: fact atomic claim-specific
          - text: Shared celebration is worth large sums of public money
            ask: How many hospitals is a good fortnight worth?
            kind: value atomic claim-specific
          - text: People far from the host city share in the feeling
            ask: Or only in the bill?
            kind: fact atomic claim-specific
      - claim: A home Olympics inspires people to take up sport
        premises:
          - text: Watching elite athletes makes inactive people exercise
            ask: Has participation risen in past host countries?
            kind: fact atomic claim-specific
          - text: Local clubs will have the facilities to take in newcomers
            ask: Are their budgets not raided to pay for the Games?
            kind: fact atomic claim-specific
          - text: Inspiration depends on the Games being held at home
            ask: Do most people not watch on television either way?
            kind: fact atomic claim-specific
  - motion: Beauty contests should be banned
    also: [This house would ban beauty pageants, Beauty pageants do more harm than good]
    pro:
      - claim: Beauty contests reduce women to their looks
        premises:
          - text: Talent and interview rounds do little to decide who wins
            ask: Would the prettiest contestant win if she could not speak?
            kind: fact atomic claim-specific
          - text: Ranking some women by appearance affects how all women are seen
            ask: Does bodybuilding demean all men?
            kind: fact atomic claim-specific
          - text: Being judged on beauty is more degrading than being judged on other gifts
            ask: Why is it worse than being judged on height in basketball?
            kind: value atomic claim-specific
      - claim: Pageants promote unhealthy ideals of the body
        premises:
          - text: Pageants have real influence on how girls see themselves
            ask: How many watch them, compared with social media?
            kind: fact atomic claim-specific
          - text: Contests will always reward one narrow body type
            ask: Have winners not become more varied?
            kind: fact atomic claim-specific
          - text: Entertainment may be banned for encouraging harmful comparison
            ask: Would you ban fashion magazines?
            kind: policy atomic claim-specific
      - claim: Pageants sexualise and pressure children
        premises:
          - text: Child contestants take part to satisfy their parents
            ask: Is that less true of young gymnasts?
            kind: fact atomic claim-specific
          - text: Being judged on looks in childhood does lasting damage
            ask: Do former contestants fare worse than their peers?
            kind: fact atomic claim-specific
          - text: A minimum age would not be enough to protect girls
            ask: Why ban adults' contests to protect children?
            kind: fact atomic claim-specific
      - claim: The pageant industry exploits its contestants
        premises:
          - text: Most entrants spend far more than they can hope to win
            ask: Is that not true of any hobby?
            kind: fact atomic claim-specific
          - text: Organisers' power over contestants invites abuse
            ask: More than that of coaches or casting directors?
            kind: fact atomic claim-specific
          - text: Regulation cannot clean up the pageant business
            ask: Has it been attempted?
            kind: fact atomic claim-specific
    con:
      - claim: Women should be free to enter beauty contests if they wish
        premises:
          - text: Contestants choose freely rather than under social pressure
            ask: How many were entered first as small children?
            kind: fact atomic claim-specific
          - text: A pageant affects only those who take part
            ask: What does it teach the girls watching?
            kind: fact atomic claim-specific
          - text: Respecting women means respecting choices that others find demeaning
            ask: Is every choice a woman makes good for women?
            kind: value atomic claim-specific
      - claim: Pageants give women confidence, scholarships and careers
        premises:
          - text: The benefits of pageants reach ordinary entrants as well as winners
            ask: What does the woman placed last take home?
            kind: fact atomic claim-specific
          - text: Contestants could not get the same opportunities in other ways
            ask: Why not award the scholarship for study?
            kind: fact atomic claim-specific
          - text: It is acceptable for educational chances to depend on appearance
            ask: Would you let a university admit by photograph?
            kind: value atomic claim-specific
      - claim: Celebrating beauty is no worse than celebrating other talents
        premises:
          - text: Pageant success reflects effort and skill as well as luck
            ask: Can any amount of effort make a short woman win?
            kind: fact atomic claim-specific
          - text: Beauty can be judged without imposing one group's prejudices
            ask: Whose features have usually won?
            kind: fact atomic claim-specific
          - text: The history of valuing women for looks does not change what a contest means
            ask: Why are there so few such contests for men?
            kind: value atomic claim-specific
      - claim: Banning pageants would do nothing to change attitudes to appearance
        premises:
          - text: Pageants reflect beauty standards rather than create them
            ask: Can they not do both?
            kind: fact atomic claim-specific
          - text: A ban would carry no symbolic force
            ask: Did banning tobacco advertising send no message?
            kind: fact atomic claim-specific
          - text: A minor source of harm should be left alone while larger ones remain
            ask: Why not start where we can?
            kind: policy implication claim-specific
