provenance: model-written
motions:
  - motion: Violent video games should be banned
    also: [This house would ban the sale of violent video games, Violent games do more harm than good]
    pro:
      - claim: Violent games make players more aggressive
        heard:
          - Kids copy what they do on screen and lash out at school
          - If you practise shooting people all day, won't some of it rub off?
          - They wind players up and make them angry and violent
          - My little brother screams and punches walls after an evening on his console
          - Shooter games are basically training for the next school massacre
          - Boys are getting into more fights and acting out what they've played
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
        heard:
          - After a thousand headshots, blood and death stop bothering you
          - How can you feel for real victims when you kill for fun every night?
          - It desensitises people until violence seems normal
          - Teenagers laugh at footage of real people getting hurt
          - All that gore on the console wears away a child's empathy
          - War starts to look like entertainment instead of a tragedy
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
        heard:
          - Ten-year-olds are playing games clearly marked eighteen
          - Does anyone actually pay attention to the age label on the box?
          - They just lie about their birthday and download it
          - Parents buy whatever their kids ask for without checking what's inside
          - Ratings are useless when an older brother has a copy
          - The only way to keep gory games from children is to stop selling them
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
        heard:
          - You literally score points for running people over and beating women
          - What does it say about us that murder is our favourite pastime?
          - They glorify guns and crime and make thugs look cool
          - Torture and slaughter are being sold as harmless fun
          - Some things are too sick to be entertainment, even in pixels
          - Games that celebrate cruelty drag down the whole of society's morals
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
      - claim: Violent games are addictive and damage young people's health and schooling
        heard:
          - Kids stay up all night on shooters and fall asleep in class
          - How is homework meant to compete with something built to hook you?
          - They're addictive and they wreck children's mental health
          - Teenage boys shut themselves in their bedrooms and never see daylight
          - Graphic games give young children nightmares and anxiety
          - Grades, sleep and friendships all slide once the combat games take over
        premises:
          - text: Violent games are more compulsive than other kinds
            ask: Are puzzle and football games any easier to put down?
            kind: fact atomic claim-specific
          - text: Heavy gaming causes poor sleep, anxiety and low marks rather than reflecting them
            ask: Might unhappy children simply play more?
            kind: fact atomic claim-specific
          - text: Players would spend the freed time on something healthier
            ask: Why would they not move to another screen?
            kind: fact atomic claim-specific
    con:
      - claim: Violent games do not cause real violence
        heard:
          - Millions play shooters and never hurt a fly
          - Japan is full of gamers, so where are all the shootings?
          - They know the difference between a screen and real life
          - Crime comes from poverty, abuse and easy access to guns
          - There's no solid evidence linking video games to violence
          - Politicians blamed comics and rock music, and now gaming is the scapegoat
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
        heard:
          - War movies and crime novels are violent too, so why single out games?
          - It's censorship, and developers have free speech like anyone else
          - Some games tell stories as powerful as any film
          - The government shouldn't be choosing which stories adults may enjoy
          - Dark and bloody themes have always been part of great art
          - Ban a game for its content and books will be next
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
        heard:
          - It's up to mum and dad what their kids play
          - Why should the government do a parent's job?
          - Consoles have parental controls and every box has an age rating
          - Some people would rather blame a company than supervise their own children
          - If you don't want your son playing shooters, don't buy them
          - Each family knows best what its own teenager can handle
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
        heard:
          - Blasting zombies is how I blow off steam after a bad day
          - Isn't it better to take your anger out on pixels than on people?
          - They build teamwork, reflexes and quick thinking
          - Lots of lonely kids find their best friends playing online
          - Teens at home on a shooter aren't out causing trouble
          - Action games are a fun, safe way to relieve stress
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
      - claim: A ban on violent games could not be enforced and would drive players to piracy
        heard:
          - People will just pirate them or use a VPN
          - How do you ban something that anyone can download in minutes?
          - It only makes the forbidden titles cooler to teenagers
          - Nothing ever really disappears from the internet
          - Kids will end up on sketchy sites with no age checks at all
          - Are the cops going to raid bedrooms looking for a video game?
        premises:
          - text: Players can easily get banned games from foreign or illegal sites
            ask: Would most bother once the big stores and consoles dropped them?
            kind: fact atomic claim-specific
          - text: Pirated copies would expose children to worse content with fewer controls
            ask: How well do the present controls protect them?
            kind: fact atomic claim-specific
          - text: A ban that many people evade is not worth having
            ask: Should we drop the laws against piracy for the same reason?
            kind: policy implication claim-specific
  - motion: Performance-enhancing drugs should be allowed in sport
    also: [This house would legalise doping, Athletes should be permitted to use steroids]
    pro:
      - claim: Allowing doping would level a field on which cheats now prosper
        heard:
          - Everyone at the top is doping already, so make it official
          - Why should honest athletes keep losing to cheats who don't get caught?
          - It would be fairer if everybody could take the same stuff
          - The testers are always one step behind the chemists
          - Medals go to whoever is best at hiding things
          - Allow steroids for all and nobody has a secret advantage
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
        heard:
          - Athletes are injecting black market junk in hotel bathrooms
          - Wouldn't it be safer with a doctor checking the dose?
          - They'll take it anyway, so let them do it under medical supervision
          - People pick riskier substances just because they're harder to detect
          - Legal steroids would be tested, labelled and properly monitored
          - Riders hide side effects from their physician for fear of a ban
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
        heard:
          - Caffeine, altitude tents and carbon shoes are fine, so why not pills?
          - It's just another kind of sports technology
          - There's nothing natural about elite training in the first place
          - Some people are born with better blood, and nobody calls that cheating
          - The line between a supplement and a banned drug is totally arbitrary
          - Golfers get laser eye surgery, and steroids are no different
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
        heard:
          - It's their body and their career, so let them choose
          - We let people box and race motorbikes, so why fuss about steroids?
          - Grown professionals can weigh up the side effects for themselves
          - Officials police everything a sportsperson swallows, even on holiday
          - If a sprinter will trade some health for gold, that's her business
          - Pro football wrecks your body anyway, and players accept that freely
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
      - claim: Enhanced athletes would make sport more spectacular
        heard:
          - Fans pay to see records smashed and monster home runs
          - Don't you want to see how fast a human can possibly go?
          - It would make games more exciting and pull in bigger crowds
          - Performances have hit a ceiling and people are getting bored
          - Pro sport is show business, and steroids make a better show
          - With drugs to speed recovery, the stars could play more and retire later
        premises:
          - text: Fans want greater feats more than they want natural ones
            ask: Why do audiences desert a sport after a doping scandal?
            kind: fact atomic claim-specific
          - text: Faster and stronger competitors produce more exciting contests
            ask: Can a spectator see the difference if everyone improves?
            kind: fact atomic claim-specific
          - text: Entertaining the public is the main purpose of professional sport
            ask: Is it worth any cost to the entertainers?
            kind: value atomic claim-specific
    con:
      - claim: Doping seriously damages athletes' health
        heard:
          - Steroids wreck your heart, liver and hormones
          - Is a medal worth dropping dead at forty?
          - They'll keep upping the dose until something gives out
          - Fit young cyclists have died in their sleep
          - Doping leaves people infertile, depressed and addicted
          - Sport should be about health, and these drugs destroy it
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
        heard:
          - If one runner takes them, everybody has to just to keep up
          - What happens to the athlete who wants to stay clean?
          - It becomes dope or lose your place on the team
          - Coaches and sponsors will lean on players until they give in
          - Nobody should have to poison themselves to stay in a job
          - Legal steroids would start an arms race that no competitor could sit out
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
        heard:
          - The winner would be whoever has the best pharmacist
          - Who wants to cheer for a lab instead of a person?
          - It's cheating, and it ruins the whole spirit of sport
          - Records mean nothing when they come out of a syringe
          - Winning should come down to talent and hard work
          - Rich teams would buy better drugs and leave poorer countries behind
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
        heard:
          - Kids copy whatever their sporting heroes do, injections included
          - What message does that send to a fourteen-year-old in the gym?
          - It would trickle down to high school locker rooms
          - Teenagers chasing a scholarship will do anything the pros do
          - Youth coaches would start juicing children to get them noticed
          - Role models on steroids teach young fans that success comes from a needle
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
      - claim: Legal doping would drive away fans and sponsors
        heard:
          - Nobody wants to buy a ticket to watch a freak show
          - Which brand would put its logo on a team of drug users?
          - It would trash the reputation of sport for good
          - Every scandal makes more viewers switch off in disgust
          - Sponsors and TV money will run a mile from legal steroids
          - Parents won't take their kids to see juiced-up players
        premises:
          - text: Spectators would lose interest if they knew that athletes used drugs
            ask: Did they stop watching the sports known for doping?
            kind: fact atomic claim-specific
          - text: Brands and broadcasters would refuse to be linked with enhancement
            ask: Do they not follow the audience wherever it goes?
            kind: fact atomic claim-specific
          - text: The disapproval would persist after drugs ceased to be against the rules
            ask: Did people not once feel the same about paying athletes?
            kind: fact atomic claim-specific
  - motion: College athletes should be paid
    also: [This house would pay student athletes, Universities should give their players a salary]
    pro:
      - claim: Athletes deserve a share of the money that they generate
        heard:
          - Colleges make billions off these kids and the players don't see a dime
          - Why does the coach earn millions while the quarterback gets nothing?
          - They fill the stadiums and sell the jerseys, so give them a cut
          - Everybody is getting rich except the people on the field
          - Profiting from unpaid student athletes is plain exploitation
          - The TV deals only exist because of the players' talent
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
        heard:
          - They train forty hours a week on top of their classes
          - If the coach controls your whole day, how are you not an employee?
          - Between practice and away games there's no time for a part-time job
          - The student in the campus library gets a wage, and athletes work far harder
          - Dawn workouts, travel and film sessions add up to a career without a paycheck
          - College ball is work, and work should be paid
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
        heard:
          - One torn knee and the scholarship and the dream are both gone
          - Who pays for the concussions twenty years from now?
          - They put their bodies on the line and hardly any go pro
          - Young men leave campus with lifelong pain and empty pockets
          - These four years may be the only chance to earn from their sport
          - A salary would give injured players something to fall back on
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
        heard:
          - Boosters are already handing out cash under the table
          - Wouldn't honest contracts beat secret envelopes and free cars?
          - It would clean up all the recruiting scandals
          - Shady agents circle teenagers who have no legal way to earn
          - Put the payments on the books where they can be regulated
          - Broke players are easy to bribe, and a wage removes the temptation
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
      - claim: Pay would relieve athletes from poor families and let them stay to finish their degrees
        heard:
          - Some players go to bed hungry because a scholarship doesn't buy groceries
          - How is a kid supposed to help his mom with the rent?
          - They'd stay and graduate instead of turning pro early for the money
          - Lots of these students come from poverty and can't even afford a bus home
          - A modest wage would cover the bills that tuition waivers don't
          - Paying athletes would be a lifeline for low-income families
        premises:
          - text: Scholarships leave many athletes unable to meet basic living costs
            ask: Are they worse off than other poor students?
            kind: fact atomic claim-specific
          - text: Players leave college early mainly because they need money
            ask: Would any college wage compete with a professional contract?
            kind: fact atomic claim-specific
          - text: Wages are a better remedy for hardship than grants based on need
            ask: Would most of the pay not go to a few stars?
            kind: value atomic claim-specific
    con:
      - claim: Athletes are already paid through scholarships
        heard:
          - They already get free tuition, housing and meals
          - Isn't graduating with no debt payment enough?
          - A full ride is worth more than lots of people's salaries
          - Other students take out huge loans for the very same degree
          - Top coaching, tutors and medical care all come free to athletes
          - The education is the paycheck, and it lasts a lifetime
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
        heard:
          - Say goodbye to swimming, wrestling and track
          - Where is a small college supposed to find the money for salaries?
          - It would come straight out of the budget for women's teams
          - Most athletic departments are losing money already
          - Football profits keep all the other sports alive
          - Pay the stars and hundreds of lesser athletes lose their programs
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
        heard:
          - They're students first and are there to get a degree
          - Who will bother going to class when they're earning a salary?
          - College sport is special because people play for love of the game
          - Universities are forgetting that their job is education
          - Pay the players and it's just another minor league
          - School spirit dies when the team is a bunch of hired pros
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
        heard:
          - The big schools would simply outbid everyone for talent
          - How could a small college ever compete in a bidding war?
          - They'd transfer to whoever waves the biggest check
          - The same few wealthy teams would win every single year
          - Salaries would kill off the underdog and the upset
          - Recruiting would come down to which university has the richest donors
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
      - claim: There is no fair way to decide which college athletes are paid and how much
        heard:
          - Does the backup goalie get the same as the star quarterback?
          - Male football players would get everything and women would get scraps
          - It would cause jealousy and split the locker room
          - Rowers train just as hard but nobody buys tickets to watch them
          - Working out who earns what would be a legal nightmare
          - Pay the athletes and the marching band will want a salary too
        premises:
          - text: Pay based on revenue would go almost entirely to men in a few sports
            ask: Is that less fair than paying it to their coaches?
            kind: fact atomic claim-specific
          - text: Unequal pay would divide teams and provoke lawsuits
            ask: How do professional teams cope with it?
            kind: fact atomic claim-specific
          - text: Paying nobody is better than paying people unequally
            ask: Would you apply that to the university's staff?
            kind: value atomic claim-specific
  - motion: Boxing should be banned
    also: [This house would ban combat sports, Professional boxing and cage fighting should be illegal]
    pro:
      - claim: Boxing causes brain damage and death
        heard:
          - Getting punched in the head for years gives you dementia
          - How many more fighters have to die in the ring?
          - It leaves people slurring their words by fifty
          - Healthy young men are ending up in comas with bleeding on the brain
          - Every knockout is a concussion, and gloves don't prevent that
          - No referee or headguard can make boxing safe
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
        heard:
          - In other sports injuries are accidents, but here they're the whole point
          - What other game do you win by knocking someone unconscious?
          - It would be assault if it happened outside a pub
          - Two people are deliberately trying to damage each other
          - A rugby tackle goes for the ball, while a punch goes for the brain
          - Boxing actually awards points for hurting your opponent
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
        heard:
          - Poor kids get battered so rich people can have a night out
          - Why do you never see a banker's son fighting for a living?
          - They get used up by promoters and left broke
          - Young men with no other options are selling their health
          - For every millionaire champion there are countless journeymen beaten up for peanuts
          - Managers take the purse and the boxer takes the damage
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
        heard:
          - It teaches kids that real men settle things with their fists
          - What kind of society cheers while someone gets beaten bloody?
          - Boxing is barbaric, like gladiators with TV cameras
          - We make heroes and millionaires out of people for hitting others
          - Crowds roar for a knockout and then brawl in the car park
          - Showing fights in prime time makes brutality look glamorous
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
      - claim: Boxing draws in children who cannot consent to its dangers
        heard:
          - Ten-year-olds are getting punched in the head at the local club
          - How can a child agree to damage that shows up thirty years later?
          - They start sparring long before they're old enough to understand the risk
          - Growing brains are taking knocks while the adults stand and cheer
          - Pushy dads put their kids in the ring to chase a title
          - As long as pro boxing exists, schoolboys will be training to take hits
        premises:
          - text: Serious boxers must begin taking blows to the head while still children
            ask: Could juniors not train without head contact?
            kind: fact atomic claim-specific
          - text: Children and their parents cannot properly weigh damage that appears decades later
            ask: Why may they choose rugby or riding?
            kind: fact atomic claim-specific
          - text: Young people will keep sparring as long as the adult sport exists
            ask: Why ban it for adults rather than set a minimum age?
            kind: fact implication claim-specific
    con:
      - claim: Boxers freely accept the risks of their sport
        heard:
          - Nobody is forced to step into the ring
          - If two adults agree to fight, whose business is it?
          - They know exactly what they're risking and they love it
          - The nanny state wants to wrap grown men and women in cotton wool
          - A boxer's body is his own to put on the line
          - Fighters train for years and sign up with their eyes open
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
        heard:
          - The local gym keeps kids off the streets and out of gangs
          - Where else will an angry teenager learn self-control?
          - It teaches respect, fitness and hard work
          - In some neighborhoods there's nothing for young lads to do but get into trouble
          - Plenty of champions would be in jail without boxing
          - A good trainer is the father figure many boys never had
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
        heard:
          - They'll just fight bare-knuckle in warehouses instead
          - Isn't it safer with a referee and a doctor at ringside?
          - Illegal bouts have no gloves, no brain scans and no ambulance waiting
          - People have always fought for money and always will
          - Outlaw boxing and gangsters will be running the shows
          - A fighter hurt at a secret match gets dumped outside the hospital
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
        heard:
          - Rugby and American football cause concussions too
          - Are you going to ban horse riding and motor racing as well?
          - It's no more dangerous than plenty of sports we happily allow
          - People die climbing mountains every year and nobody calls for a law
          - Picking on boxing while cage fighting and skiing carry on is hypocritical
          - Even heading a soccer ball damages the brain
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
      - claim: Tighter safety rules can protect boxers without ending the sport
        heard:
          - Bring in fewer rounds and regular brain scans instead of a ban
          - Why not make the sport safer rather than scrap it?
          - It's already tightly regulated, with medicals before every fight
          - Referees step in much sooner than they used to
          - Better gloves, headgear and longer rest after knockouts would fix most of this
          - The tragedies come from mismatches and sloppy checks, which we can put right
        premises:
          - text: Shorter bouts, scans and earlier stoppages prevent most serious injuries
            ask: What do they do about years of blows in sparring?
            kind: fact atomic claim-specific
          - text: Promoters and governing bodies will enforce rules that cost them money
            ask: What stops an unfit fighter from getting a licence elsewhere?
            kind: fact atomic claim-specific
          - text: The harm that remains after reform is an acceptable price for the sport
            ask: How many deaths a year would be too many?
            kind: value atomic claim-specific
  - motion: Museums should return cultural artefacts to their countries of origin
    also: [This house would repatriate looted treasures, The Parthenon Marbles and Benin Bronzes should be returned]
    pro:
      - claim: Artefacts taken by force or under colonial rule are stolen property
        heard:
          - They were looted, and you give back what you stole
          - If I took your grandma's ring, would it be mine after a century?
          - Soldiers burned palaces and shipped the treasure home
          - Our museums are full of colonial plunder
          - Nobody freely hands over their statues with a gun pointed at them
          - The Benin Bronzes were seized in a raid and still belong to their owners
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
        heard:
          - To us it's a curiosity, but to them it's sacred
          - Why should a Nigerian child need a visa to see her own history?
          - They're part of a nation's identity and soul
          - Whole communities grow up cut off from what their ancestors made
          - Ceremonial masks belong with the people who still use and honor them
          - Imagine the Crown Jewels or the Liberty Bell sitting in a foreign museum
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
        heard:
          - The Parthenon sculptures make most sense next to the Parthenon
          - What can you learn from half a temple in a room in London?
          - They lose their meaning in a glass case thousands of miles from home
          - Pieces of one monument are scattered across a dozen cities
          - Local curators know the language and stories behind each object
          - Send artifacts home and visitors can see them in the landscape they were made for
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
        heard:
          - It's a way of saying sorry for colonialism and meaning it
          - How can we claim the empire is over while showing off its trophies?
          - Handing treasures back would heal old wounds between countries
          - Former colonies still feel humiliated and have never had amends
          - Repatriation builds goodwill and shows we've faced up to our past
          - Apologies ring hollow while the spoils stay on display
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
      - claim: Countries of origin deserve the tourism and income that their treasures bring
        heard:
          - Why should London make money from Egypt's treasures?
          - They'd bring tourists and jobs to countries that really need them
          - Rich cities cash in while the places that made these things get nothing
          - Getting the bronzes back would fill local hotels and fund new museums
          - Western galleries sell tickets and souvenirs off the back of other people's heritage
          - Returned artifacts could kick-start a poorer nation's economy
        premises:
          - text: Visitors would travel to see the objects in their home countries
            ask: How many choose a destination for one exhibit?
            kind: fact atomic claim-specific
          - text: The income would reach local people rather than officials
            ask: Who will control the ticket money?
            kind: fact atomic claim-specific
          - text: The profit from an object should go to the place that made it
            ask: Does Italy have a claim on every gallery with an Italian painting?
            kind: value atomic claim-specific
    con:
      - claim: Great museums let the whole world see its shared heritage
        heard:
          - Where else can you see Egypt, Greece and China in one afternoon?
          - They belong to all of humanity rather than to one modern country
          - Far more visitors get to see these objects in London or New York
          - Most school kids will never be able to travel the world to learn about it
          - Putting cultures side by side shows how connected we all are
          - Sending everything home would leave each nation looking only at itself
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
        heard:
          - They could be smashed or looted in the next war
          - What if the country can't afford to look after them?
          - Our museums have the climate control, security and experts to preserve things
          - Priceless ancient sites have been blown up by extremists
          - Returned treasures may vanish into some corrupt official's private collection
          - Many of these artifacts only survived because they were taken away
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
        heard:
          - Lots of these pieces were bought fair and square or given as gifts
          - How can you judge a centuries-old deal by today's rules?
          - They had permission from the authorities in charge back then
          - Not everything that came from abroad was stolen
          - The museum has the paperwork and is the lawful owner
          - Archaeologists shared out their finds under agreements that both sides signed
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
        heard:
          - Give one thing back and everybody will want theirs
          - Where does it end, with bare walls in every gallery?
          - It would open the floodgates to endless claims
          - Collections built over centuries would be broken up in a few years
          - Return the marbles and the mummies will be next
          - The British Museum would have nothing left but the gift shop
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
      - claim: There is often no clear rightful owner to whom an artefact could be returned
        heard:
          - Who do you give it to when the kingdom no longer exists?
          - Three different countries can claim the very same diamond
          - They were made by civilisations that vanished thousands of years ago
          - Borders have moved so often that nobody can say whose heritage is whose
          - Today's government has little to do with the people who carved those statues
          - Handing artifacts to a capital city may cheat the tribe they really came from
        premises:
          - text: Modern states have little continuity with the peoples who made ancient objects
            ask: Do they not have more than the museum does?
            kind: fact atomic claim-specific
          - text: Rival claims to an object cannot be settled fairly
            ask: Do courts not settle disputed inheritances all the time?
            kind: fact atomic claim-specific
          - text: When ownership is uncertain the present holder should keep the object
            ask: Why keep those whose owners are not in doubt?
            kind: policy implication claim-specific
  - motion: Governments should fund the arts
    also: [This house supports public subsidy for the arts, "Taxpayers' money should support museums, theatre and music"]
    pro:
      - claim: Valuable art would not survive on ticket sales alone
        heard:
          - Orchestras and small theatres can't cover their costs from the box office
          - Do we want nothing but superhero sequels and whatever sells?
          - They'd close within a year without their grants
          - Talented young artists give up because they can't pay the rent
          - Bold, experimental work needs backing before it finds an audience
          - The market won't pay for poetry, so the state has to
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
        heard:
          - Free museums mean any kid can walk in and see a masterpiece
          - Why should only rich families get to go to the theater?
          - It keeps tickets cheap and brings shows to small towns
          - Children on poor estates never get to touch an instrument or see a play
          - Without subsidy, culture becomes a private club for the wealthy
          - Public grants put libraries and galleries within everybody's reach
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
        heard:
          - Every pound spent on culture comes back several times over
          - What do you think tourists come to the city for?
          - It creates jobs and fills restaurants and hotels
          - Our film, music and games industries all grow out of subsidised talent
          - A new gallery can bring a run-down town back to life
          - Arts funding is an investment that boosts the economy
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
        heard:
          - Our music and stories are what make us who we are
          - What will be left of our culture if everything comes from Hollywood?
          - It keeps old traditions and languages alive for our grandchildren
          - Folk songs and local crafts are dying out with the older generation
          - A country is remembered for its art, so the state should look after it
          - National theatres and museums hold our shared memory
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
      - claim: Funding the arts improves wellbeing, education and community life
        heard:
          - Music and painting do wonders for people's mental health
          - Isn't a youth drama club cheaper than dealing with bored kids in trouble?
          - It brings neighbours together and makes life worth living
          - So many people are lonely and have nowhere to express themselves
          - Children who learn an instrument get more confident and do better at school
          - Funding a community choir or dance class makes a whole town happier
        premises:
          - text: Taking part in the arts causes better health and learning rather than merely going with them
            ask: Might happier and abler people simply take part more?
            kind: fact atomic claim-specific
          - text: Public grants go to activities that ordinary people join in
            ask: How much goes to large institutions where they only watch?
            kind: fact atomic claim-specific
          - text: The arts deliver these benefits better than sport or direct services would
            ask: Why not spend the money on counsellors and teachers?
            kind: fact atomic claim-specific
    con:
      - claim: Public money should go to essentials before art
        heard:
          - Why pay for sculptures when people are sleeping on the streets?
          - Hospitals, schools and cops should come before ballet
          - It's a luxury we can't afford when budgets are this tight
          - Patients are waiting months for surgery and the roads are full of potholes
          - Nobody ever died from a lack of paintings
          - Feed hungry kids first and worry about art grants later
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
        heard:
          - Why should a bus driver subsidise a banker's night at the opera?
          - It's mostly posh people in the capital who go to these things
          - Working families pay for shows they'll never see
          - Arts grants are welfare for the wealthy elite
          - I buy my own football tickets, so ballet fans can buy theirs
          - The best seats are full of people who could easily afford full price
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
        heard:
          - Artists won't bite the hand that feeds them
          - Who wants a government committee deciding what counts as good art?
          - It turns into propaganda for whoever is in power
          - Painters and playwrights end up ticking political boxes to win a grant
          - State money always comes with strings and quiet censorship
          - Only work that fits the funders' fashionable views ever gets picked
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
        heard:
          - If it's any good, people will pay to see it
          - Why prop up plays that nobody wants to watch?
          - Pop bands and movies do fine without handouts
          - We keep paying for weird installations in empty rooms
          - Artists should earn a living from customers like everyone else
          - Ticket sales, sponsors and crowdfunding can keep worthwhile art going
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
      - claim: Private donors and sponsors can support the arts better than the state
        heard:
          - Let billionaires and charities pay for the galleries
          - Didn't private patrons fund most of history's great masterpieces?
          - They could find corporate sponsors instead of leaning on taxpayers
          - Wealthy people stop giving when they assume someone else has it covered
          - Offer tax breaks for donations and keep government out of the arts
          - American museums thrive on philanthropy, and ours could too
        premises:
          - text: Philanthropy would grow to fill the gap if public grants ended
            ask: Do donors not prefer institutions that the state already backs?
            kind: fact atomic claim-specific
          - text: Private gifts would reach small and unfashionable organisations
            ask: Who will sponsor a youth theatre in a poor town?
            kind: fact atomic claim-specific
          - text: Culture is better paid for by willing givers than by compulsory taxes
            ask: Are tax breaks for donors not public money too?
            kind: value atomic claim-specific
  - motion: Hosting the Olympics does more harm than good
    also: [This house would not bid for the Olympic Games, Hosting major sporting events is not worth the cost]
    pro:
      - claim: The Olympics leave hosts with huge debts
        heard:
          - They always go billions over budget
          - Why blow a fortune on a two-week party when hospitals need the cash?
          - Taxpayers are still paying the bill decades after the flame goes out
          - Host cities never earn back what they spend
          - The Olympic committee keeps the TV money and leaves the city with the debt
          - Local services get cut for years to cover the loans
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
        heard:
          - The stadiums end up rotting with weeds growing through the seats
          - Who needs a canoe slalom course once the athletes go home?
          - They build white elephants that get used for a fortnight
          - Giant arenas sit empty and cost a fortune to maintain
          - Old Olympic parks look like ghost towns
          - All that talk of legacy ends in drained pools and padlocked gates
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
        heard:
          - Whole neighbourhoods get bulldozed to make room for stadiums
          - Where are the evicted families supposed to go?
          - They sweep homeless people off the streets before the cameras arrive
          - Rents shoot up and locals are priced out of their own area
          - The athletes' village becomes luxury condos that former residents can't afford
          - Olympic regeneration really means clearing out the poor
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
        heard:
          - Dictators use the Games to look good on the world stage
          - Why hand a propaganda show to a regime that jails its critics?
          - It's sportswashing that covers up human rights abuses
          - Everyone watches the fireworks and forgets about the prison camps
          - Hosting lets brutal governments pose as friendly and modern
          - Protesters get locked up so the world sees only smiling crowds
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
      - claim: Staging the Olympics damages the environment and disrupts residents' lives
        heard:
          - All that concrete and all those flights are terrible for the planet
          - Why should locals put up with years of roadworks and checkpoints?
          - They chop down forests and drain rivers to make ski runs
          - The city grinds to a halt with traffic, crowds and armed cops
          - Hosting leaves mountains of rubbish and a giant carbon footprint
          - Residents can't even get to work while VIPs use the special lanes
        premises:
          - text: Building and travel for the Games add pollution that would not otherwise occur
            ask: Would the spectators not have flown somewhere else on holiday?
            kind: fact atomic claim-specific
          - text: Organisers' promises of green and orderly Games will not be kept
            ask: What about hosts that build almost nothing new?
            kind: fact atomic claim-specific
          - text: Years of works and weeks of restrictions outweigh residents' enjoyment
            ask: Why do so many locals say afterwards that they were glad?
            kind: value atomic claim-specific
    con:
      - claim: Hosting the Olympics boosts tourism and investment
        heard:
          - Visitors pour in and fill the hotels, bars and shops
          - What better advert for a city than the whole world watching?
          - It creates thousands of jobs and brings in foreign business
          - Tourists keep coming for years after the closing ceremony
          - Local firms could really do with the extra customers
          - The Olympics put a place on the map for investors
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
        heard:
          - The city gets new trains, roads and housing that last for decades
          - Would that subway line ever have been built without a deadline?
          - It turns derelict wasteland into parks and homes
          - Big projects sit on the drawing board forever until something forces the issue
          - Residents go on using the upgraded airport long after the athletes leave
          - Hosting makes politicians finally fix public transport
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
        heard:
          - The whole country comes together and feels proud
          - Can you put a price on a summer when everybody was happy?
          - It gets total strangers cheering and hugging in the street
          - We're so gloomy and divided that we need something to celebrate
          - A home Games gives people memories to share for a lifetime
          - Volunteers and flags everywhere do wonders for national morale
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
        heard:
          - Kids see a gold medal won in their city and want to try it
          - Where do you think the next generation of champions comes from?
          - It gets people off the couch and into running shoes
          - Children spend all day on screens and have no sporting heroes nearby
          - Swimming and athletics clubs fill up after a home Olympics
          - Watching Paralympians up close shows disabled youngsters that sport is for them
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
      - claim: Hosting the Olympics builds a country's standing and friendship between nations
        heard:
          - It's a chance to show the world our culture at its best
          - When else do rival nations gather peacefully in one place?
          - Hosting earns a country respect and soft power
          - People abroad have outdated stereotypes about us that need shaking off
          - Welcoming every nation's athletes builds friendships that politics can't
          - Pulling off the Games proves a rising country belongs at the top table
        premises:
          - text: A successful Games changes how foreigners regard the host
            ask: Do they not remember the scandals just as well?
            kind: fact atomic claim-specific
          - text: Goodwill from sport turns into diplomatic influence
            ask: Which dispute has an Olympics ever settled?
            kind: fact atomic claim-specific
          - text: International prestige is a proper thing to buy with public money
            ask: What does an ordinary resident get from it?
            kind: value atomic claim-specific
  - motion: Beauty contests should be banned
    also: [This house would ban beauty pageants, Beauty pageants do more harm than good]
    pro:
      - claim: Beauty contests reduce women to their looks
        heard:
          - Women get paraded in swimsuits and scored like cattle
          - Why are we still ranking women by their bodies?
          - It tells girls that being pretty matters more than being smart
          - Women are fed up with being treated as objects to stare at
          - Pageants are sexist relics, and the interview round fools nobody
          - Judges holding up marks for someone's figure is degrading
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
        heard:
          - Girls starve themselves trying to look like the winners
          - How is a normal teenager meant to feel watching those stick-thin bodies?
          - They push one tall, skinny, flawless idea of beauty
          - Eating disorders and body hatred are everywhere among young women
          - Contestants crash diet and get surgery just to stand a chance
          - Pageants wreck the self-esteem of everyone who doesn't fit the mould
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
        heard:
          - Five-year-olds in fake tan and heels is just creepy
          - What kind of parent puts a toddler in a bikini to be judged?
          - They rob little girls of their childhood
          - Small kids are being taught to pout and wiggle for adults
          - Pushy pageant moms live out their dreams through crying daughters
          - Child beauty contests attract exactly the wrong sort of attention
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
        heard:
          - Organisers get rich while the girls go into debt for gowns and entry fees
          - Who protects contestants from the powerful men backstage?
          - They sign contracts that control their weight, dating and every word
          - Young hopefuls get harassed and are told to keep quiet
          - Pageants are a racket that sells false dreams of fame
          - Most entrants spend thousands and go home with a plastic sash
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
      - claim: Beauty contests discriminate against women who do not fit a narrow mould of race, age and background
        heard:
          - The crown nearly always goes to someone with light skin and straight hair
          - Why should being a mother or over thirty rule you out?
          - They shut out disabled, trans and plus-size women
          - Dark-skinned girls grow up bleaching their faces to be thought pretty
          - Pageants hold the whole world to a white Western standard
          - No employer could get away with the entry rules these contests have
        premises:
          - text: Entry rules and judging favour light-skinned, able-bodied and unmarried women
            ask: Have the rules and the winners not changed?
            kind: fact atomic claim-specific
          - text: A national title sends a message about who belongs to the nation
            ask: Does anyone treat the winner as its representative?
            kind: fact atomic claim-specific
          - text: A private contest should be forbidden if it excludes people unfairly
            ask: Does every competition not exclude most people?
            kind: policy implication claim-specific
    con:
      - claim: Women should be free to enter beauty contests if they wish
        heard:
          - Nobody is forcing these women to take part
          - Isn't feminism supposed to be about letting women choose?
          - It's her body, and she can show it off on stage if she likes
          - Grown women keep being told what hobbies they're allowed to enjoy
          - If you don't like pageants, just don't watch them
          - The government has no business stopping adults from competing for a crown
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
        heard:
          - Pageant prize money puts lots of girls through college
          - Where else would a shy small-town girl learn to speak in public?
          - They open doors to jobs in TV, modelling and business
          - Lots of young women have talent but no platform to get noticed
          - Competing gave my sister poise, friends and real self-belief
          - Winners use the title to launch careers and champion charities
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
        heard:
          - We reward people for being fast or clever, so why not beautiful?
          - It takes as much training and discipline as any sport
          - Bodybuilders and models are judged on looks and nobody minds
          - Athletes are born with lucky genes too
          - There's nothing wrong with admiring someone for being gorgeous
          - A pageant is just another talent show with its own skills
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
        heard:
          - Instagram and adverts do far more damage than any pageant
          - Do you really think people will stop judging looks if we ban this?
          - They're a symptom of our obsession with beauty rather than the cause
          - Magazines, movies and dating apps will carry on rating faces regardless
          - Hardly anyone watches these contests now, so a ban changes nothing
          - Scrapping a sash and tiara won't end sexism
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
      - claim: Beauty contests can be reformed and need not be banned
        heard:
          - Just drop the swimsuit round and set a minimum age
          - Why ban the whole thing when you could fix the bad parts?
          - They've moved on and now judge talent, interviews and community work
          - Winners these days come in all shapes, colours and backgrounds
          - Regulate the organizers and protect contestants instead of shutting pageants down
          - A few outdated rules call for an update rather than a prohibition
        premises:
          - text: The harms of pageants come from particular rules rather than from judging beauty
            ask: What is left of a beauty contest that ignores looks?
            kind: fact atomic claim-specific
          - text: Organisers will adopt and keep to age limits and fairer judging
            ask: Why would they, if the old format sells?
            kind: fact atomic claim-specific
          - text: The state should try the mildest remedy before prohibiting a pastime
            ask: How long should it wait for reform to work?
            kind: policy atomic claim-specific
