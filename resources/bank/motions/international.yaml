provenance: model-written
motions:
  - motion: Immigration should be more tightly restricted
    also: [This house would cut immigration, We should admit fewer immigrants, Border controls should be strengthened]
    pro:
      - claim: Immigration lowers wages and takes jobs from local workers
        heard:
          - Why would a boss pay more when someone new will do it for half?
          - They undercut our builders and plumbers by working for next to nothing.
          - My pay hasn't gone up in years because there's always someone cheaper.
          - Local kids can't get a first job with so many migrants applying.
          - Companies fly in foreign staff so they never have to train an apprentice.
          - Shut off the cheap labor from abroad and paychecks will finally rise.
        premises:
          - text: Immigrants compete for the same jobs as local workers
            ask: Do they not often do the work that locals refuse?
            kind: fact atomic claim-specific
          - text: The number of jobs is limited and does not grow with the population
            ask: Why then do large countries not have more unemployment than small ones?
            kind: fact complex claim-specific
          - text: Immigrants' spending creates too few jobs to offset the competition
            ask: Why do growing cities not run out of work?
            kind: fact atomic claim-specific
          - text: Employers would raise pay and train locals if they could not hire from abroad
            ask: Why not automate, move or close?
            kind: fact implication claim-specific
      - claim: High immigration strains housing, schools and hospitals
        heard:
          - Where are all these extra people supposed to live?
          - You wait weeks for a GP and the classrooms are already bursting.
          - They claim benefits and use our hospitals without ever having paid in.
          - Rent keeps going up because people arrive faster than we build apartments.
          - The country is full, and our roads and trains can't take any more migrants.
          - Taxpayers end up covering welfare and schooling for every new family that comes over.
        premises:
          - text: Immigrants use more in services than they pay in tax
            ask: Are most not young, healthy and working?
            kind: fact atomic claim-specific
          - text: Homes and services cannot be expanded as fast as people arrive
            ask: Is that a limit of nature or a choice of government?
            kind: fact atomic claim-specific
          - text: Public services could be staffed without immigrants
            ask: Who works the night shift in your hospital?
            kind: fact atomic claim-specific
      - claim: Rapid immigration weakens social cohesion and national identity
        heard:
          - How can you have a community when the neighbours don't share a language?
          - They keep to themselves and never pick up our way of life.
          - My grandma barely recognizes the town she grew up in.
          - Bring in too many people too quickly and our traditions just disappear.
          - Whole districts live separate lives, with separate shops and separate schools.
          - Slow the numbers down so the migrants already here have time to fit in.
        premises:
          - text: Newcomers are arriving faster than they can integrate
            ask: Was the same not said of every earlier wave?
            kind: fact atomic claim-specific
          - text: People trust each other less in more diverse places
            ask: Is the cause diversity or poverty?
            kind: fact atomic claim-specific
          - text: A people is entitled to preserve its culture by limiting who joins
            ask: Which year's version of the culture?
            kind: value atomic claim-specific
      - claim: A country must control its borders to keep order and honour its voters' wishes
        heard:
          - What's the point of a border if anyone can just walk across it?
          - We have no idea who is coming in or whether they have a criminal record.
          - People keep voting for lower numbers and politicians keep ignoring them.
          - They sneak in illegally and jump the queue while honest applicants wait.
          - Gangs and drug runners stroll over the frontier because nobody stops them.
          - You lock your front door, and a nation gets to decide who enters too.
        premises:
          - text: Tougher rules reduce arrivals instead of driving them underground
            ask: Who profits when legal routes close?
            kind: fact atomic claim-specific
          - text: Immigrants bring a greater risk of crime than the existing population
            ask: Is that so once age and income are allowed for?
            kind: fact atomic claim-specific
          - text: A government owes more to its citizens than to would-be migrants
            ask: Does owing them more mean owing others nothing?
            kind: value atomic claim-specific
      - claim: Mass emigration to rich countries drains poor ones of the skilled people they need
        heard:
          - Who treats the patients back home when we've taken all their doctors?
          - Poor countries pay to train nurses and then watch them leave.
          - It's a brain drain, and we're the ones doing the draining.
          - Villages overseas are left with only old folks and children.
          - We should stop poaching the best engineers from places that badly need them.
          - No developing nation gets ahead if its brightest graduates all move here.
        premises:
          - text: Skilled people who are refused entry stay and work in their own country
            ask: Would they not simply go to another rich country?
            kind: fact atomic claim-specific
          - text: The money and experience that emigrants send back do not make up for their absence
            ask: How many families are fed and schooled on wages sent home?
            kind: fact atomic claim-specific
          - text: A person may be refused entry for the good of the country that trained them
            ask: Does a nurse belong to her government?
            kind: value atomic claim-specific
    con:
      - claim: Immigrants fill labour shortages and make the economy grow
        heard:
          - Who's going to pick the fruit and staff the care homes?
          - They do the jobs that nobody here wants to do.
          - Crops are rotting in the fields because farmers can't find workers.
          - Our hospitals would collapse tomorrow without nurses from overseas.
          - Migrants work hard, spend their paychecks here and keep businesses growing.
          - Restaurants and construction sites are crying out for staff, so let people in.
        premises:
          - text: The vacancies could not be filled locally at better pay
            ask: Have employers tried?
            kind: fact atomic claim-specific
          - text: Immigrants arrive with the skills that are lacking and settle where those skills are needed
            ask: How many are admitted for their skills?
            kind: fact complex claim-specific
          - text: Immigration raises income for each person as well as the total
            ask: Is the average citizen richer, or the country just bigger?
            kind: fact atomic claim-specific
          - text: The gains from immigration reach ordinary workers as well as employers
            ask: What does a low-paid cleaner gain?
            kind: fact atomic claim-specific
      - claim: An ageing society needs young immigrants to pay for pensions and care
        heard:
          - Who will pay your pension when there aren't enough young workers?
          - We're having fewer babies and living longer every year.
          - They arrive young and pay taxes for decades before they retire.
          - Social Security runs dry unless new people come and pay into it.
          - A greying country needs migrants to cover the bill for looking after its grandparents.
          - Close the door and we'll all be working until we drop to support retirees.
        premises:
          - text: Immigrants pay in more than they take out over a lifetime
            ask: Even those on low wages with dependants?
            kind: fact atomic claim-specific
          - text: The relief to pension systems is not cancelled when immigrants themselves grow old
            ask: Will we not then need still more?
            kind: fact atomic claim-specific
          - text: Later retirement and higher productivity cannot make up for a shrinking workforce
            ask: How do ageing countries with little immigration cope?
            kind: fact atomic claim-specific
      - claim: People should be free to move in search of a better life
        heard:
          - Wouldn't you move too if it gave your kids a future?
          - They just want a decent life, the same as our own ancestors did.
          - Nobody chooses which side of a line they get born on.
          - Visa rules keep husbands from wives and moms from their children.
          - It's cruel to trap people in poverty because they hold the wrong passport.
          - We retire abroad whenever we fancy, so others should be free to come here.
        premises:
          - text: Where someone is born should not determine their prospects
            ask: Does that oblige us to admit everyone who is poorer?
            kind: value atomic claim-specific
          - text: The gain to migrants outweighs any loss to existing residents
            ask: Who elected the government to weigh it that way?
            kind: value atomic claim-specific
          - text: The countries that migrants leave are not seriously harmed
            ask: Who treats the patients of the doctors whom we recruit?
            kind: fact atomic claim-specific
      - claim: Immigration enriches a country's culture and brings new ideas
        heard:
          - Where do you think your favourite food and music came from?
          - They bring fresh ideas and start companies nobody here thought of.
          - Places where everyone is the same get dull and stuck in their ways.
          - This nation was built by immigrants, and the mix is our strength.
          - Kids who grow up with classmates from everywhere have broader minds.
          - Half our best athletes, artists and inventors come from families who moved here.
        premises:
          - text: Immigrants and their children integrate over time
            ask: Does that hold at any speed and scale?
            kind: fact atomic claim-specific
          - text: People who migrate are unusually enterprising
            ask: Would a smaller, selective system not keep that benefit?
            kind: fact atomic claim-specific
          - text: A culture gains more than it loses by changing
            ask: Who judges that for the people whose town has changed?
            kind: value atomic claim-specific
      - claim: Tighter rules would not stop immigration but would drive it underground
        heard:
          - Do you really think a wall stops someone who's desperate?
          - They'll come anyway, just in the back of a lorry instead.
          - Workers without papers get cheated and daren't go to the cops.
          - Cut the visas and you hand the whole business to smugglers.
          - Every crackdown just means more people overstaying and working for cash.
          - We pour money into fences and patrols, and migrants simply find another route.
        premises:
          - text: Migrants who are refused a visa will come illegally rather than stay at home
            ask: Would a refused engineer or student really turn to a smuggler?
            kind: fact atomic claim-specific
          - text: Checks on employers and removals cannot make illegal residence unattractive
            ask: Why come if nobody will hire or house you?
            kind: fact atomic claim-specific
          - text: A smaller hidden population is worse than a larger lawful one
            ask: How much smaller would it have to be to change your mind?
            kind: value atomic claim-specific
  - motion: Rich countries should accept more refugees
    also: [This house would open its doors to refugees, We should take in more asylum seekers]
    pro:
      - claim: We have a moral duty to shelter people fleeing war and persecution
        heard:
          - What would you want if your own house was being bombed?
          - They're running for their lives and we can't just shut the door.
          - Children are sleeping in rubble with nowhere safe to go.
          - Send these families back and some will be tortured or killed.
          - We have plenty, and giving someone asylum is basic human decency.
          - Our grandparents turned away people fleeing death camps, and we're still ashamed of that.
        premises:
          - text: Whoever can save a life at modest cost ought to do so
            ask: At what number does the cost stop being modest?
            kind: value implication claim-specific
          - text: Most people who claim asylum are in real danger
            ask: Why are so many claims refused?
            kind: fact atomic claim-specific
          - text: Refugees cannot be adequately protected nearer home
            ask: Are they still in danger once across the first border?
            kind: fact atomic claim-specific
      - claim: Poor neighbouring countries carry an unfair share of the burden
        heard:
          - Why should the poorest countries take nearly everyone just because they're next door?
          - Tiny nations beside war zones are buckling under enormous camps.
          - They can barely feed their own people, yet they host far more than we do.
          - We take a handful of refugees and act like we've done our bit.
          - The wealthiest places have the most room in the budget, so share the load.
          - Border towns near the fighting have run out of water and classrooms.
        premises:
          - text: Responsibility for refugees should follow wealth rather than geography
            ask: Is it not easier to go home from next door?
            kind: value atomic claim-specific
          - text: Resettlement can be large enough to relieve the countries that host most refugees
            ask: What fraction of the displaced would you take?
            kind: fact atomic claim-specific
          - text: Sending money is no substitute for taking people
            ask: Which would the host countries rather have?
            kind: fact atomic claim-specific
      - claim: Refugees repay their welcome by working and paying tax
        heard:
          - Why call someone a burden when she's a trained doctor who wants to work?
          - They get jobs, open shops and pay back every penny.
          - Qualified teachers and engineers are sitting idle in tents for years.
          - Refugee families have brought dying towns and empty main streets back to life.
          - We're short of workers, and people seeking asylum are eager to earn a paycheck.
          - Help a refugee for a year and you gain a taxpayer for life.
        premises:
          - text: Most refugees find work within a reasonable time
            ask: Even without the language or recognised qualifications?
            kind: fact atomic claim-specific
          - text: Host countries will invest in training and allow them to work
            ask: Do they now?
            kind: fact atomic claim-specific
          - text: Refugees will settle where their labour is needed
            ask: What keeps them from the most crowded cities?
            kind: fact atomic claim-specific
      - claim: Safe legal routes would stop deaths and put smugglers out of business
        heard:
          - Who would put a child in a dinghy if they could catch a plane?
          - People are drowning at sea and suffocating in the backs of trucks.
          - They only pay smugglers because there's no legal way to get here.
          - Hand out refugee visas and the trafficking gangs lose their customers.
          - Let families apply from abroad and the small boats will stop.
          - Fences just push desperate people into deadlier crossings through the desert.
        premises:
          - text: People use smugglers only because they have no legal way in
            ask: What will those who are refused do?
            kind: fact atomic claim-specific
          - text: Offering more places would not attract many more applicants
            ask: Why would better odds not draw more people?
            kind: fact atomic claim-specific
          - text: Deterrence does not stop desperate people from travelling
            ask: Why have crossings fallen where boats are turned back?
            kind: fact atomic claim-specific
      - claim: Rich countries helped to cause the crises that refugees flee and must answer for them
        heard:
          - How can we bomb their cities and then refuse to let them in?
          - They lost their homes in wars that we started.
          - Our factories sold the weapons that flattened those villages.
          - We made this mess, so we owe the refugees a place to live.
          - Interpreters who helped our troops were left behind to be hunted.
          - Rich nations heated the planet, and now flooded farmers have nowhere to go.
        premises:
          - text: The wars, arms sales and emissions of rich countries are a main cause of displacement
            ask: What share of the blame belongs to local rulers and militias?
            kind: fact atomic claim-specific
          - text: Resettlement is the right way to make amends for harm done abroad
            ask: Why not pay to rebuild what was destroyed?
            kind: value atomic claim-specific
          - text: Citizens must bear the consequences of their government's foreign policy
            ask: Even those who marched against it?
            kind: value atomic claim-specific
    con:
      - claim: Taking more refugees would overload housing and services that citizens need
        heard:
          - How can we house refugees when our own veterans sleep on the street?
          - They get put in hotels while local families wait years for a flat.
          - Our schools and clinics are already stretched to breaking point.
          - Taxpayers can't afford welfare for thousands more asylum seekers.
          - Look after our own people first before taking in anybody else.
          - The poorest towns always get the new arrivals and never the extra money.
        premises:
          - text: Refugees would be numerous enough to affect local services
            ask: How many would that be for each town?
            kind: fact atomic claim-specific
          - text: Refugees would be placed in areas that are already struggling
            ask: Why not spread them and send funding with them?
            kind: fact atomic claim-specific
          - text: Citizens' needs come before foreigners' even when the foreigners' are greater
            ask: Does a shorter waiting list outweigh a life?
            kind: value atomic claim-specific
      - claim: The same money helps far more refugees in their own region
        heard:
          - Why fly one family here when that cash could feed a whole camp?
          - They'd be better off near home, where people speak their language.
          - A dollar goes much further over there than it does here.
          - Fund shelters and schools in the neighbouring countries instead of resettling a lucky few.
          - Keep refugees close by so they can go back and rebuild afterward.
          - The old and sick get left behind while we spend everything on those who travel.
        premises:
          - text: Money saved on resettlement would be spent on aid
            ask: Do those who oppose refugees vote for aid?
            kind: fact atomic claim-specific
          - text: Camps can offer a safe and decent life
            ask: For a child who spends twenty years in one?
            kind: fact atomic claim-specific
          - text: Most refugees will be able to go home before long
            ask: How long have the major conflicts lasted?
            kind: fact atomic claim-specific
      - claim: Large refugee inflows bring security risks and social tension
        heard:
          - How do you run a background check on someone with no papers?
          - Terrorists can slip in among the genuine refugees.
          - They come with very different values, and that causes clashes.
          - Locals stop feeling safe when hundreds of strangers are moved in overnight.
          - Take too many asylum seekers and you get riots and a far-right surge.
          - One dangerous man getting through the vetting is one too many.
        premises:
          - text: Screening cannot identify dangerous people from war zones
            ask: Why would a terrorist choose the most heavily checked route?
            kind: fact atomic claim-specific
          - text: Refugees' values will stay at odds with those of their hosts
            ask: Did they not flee the very extremists whom you fear?
            kind: fact atomic claim-specific
          - text: A likely backlash is a good reason to limit admissions
            ask: Should the most hostile citizens set the policy?
            kind: value atomic claim-specific
      - claim: Generous asylum policies encourage dangerous journeys and false claims
        heard:
          - If they're really fleeing danger, why pass through so many safe countries?
          - It just tells more people to risk the boats.
          - Lots of asylum seekers are really only looking for better wages.
          - People rip up their passports, lie about their age and never get deported.
          - The more we let in, the more will set off across the ocean.
          - A soft system is a magnet for bogus claims and a gift to smugglers.
        premises:
          - text: Migrants know and respond to the policies of different countries
            ask: Do they not mostly follow family and language?
            kind: fact atomic claim-specific
          - text: Failed claimants are seldom sent home
            ask: Is that not a case for quicker decisions instead?
            kind: fact atomic claim-specific
          - text: More places would go to those who arrive rather than those chosen abroad
            ask: Why not resettle people straight from the camps?
            kind: fact atomic claim-specific
      - claim: Taking in refugees treats the symptom and leaves the causes of flight untouched
        heard:
          - Shouldn't we stop the war instead of moving everybody out of it?
          - It's a sticking plaster that fixes nothing back where they came from.
          - The dictator stays in power and more families flee every week.
          - We can never take them all, so tackle the reason they're leaving.
          - Resettlement just lets tyrants empty out their opponents and carry on.
          - Put the effort into peace talks and nobody will need asylum.
        premises:
          - text: Outside powers are able to end the wars and persecution that people flee
            ask: Which of today's wars do you know how to end?
            kind: fact atomic claim-specific
          - text: Admitting refugees takes effort away from making peace
            ask: Why can a government not do both?
            kind: fact atomic claim-specific
          - text: People in danger can be asked to wait for a lasting solution
            ask: Where do they live while the talks drag on?
            kind: value atomic claim-specific
  - motion: Nuclear weapons should be abolished
    also: [This house would give up its nuclear deterrent, All countries should disarm their nuclear arsenals, We should scrap Trident]
    pro:
      - claim: Nuclear weapons kill civilians indiscriminately and can never be justly used
        heard:
          - How could it ever be right to burn a whole city of innocent people?
          - They can't tell a soldier from a baby.
          - Survivors were still dying of radiation sickness decades after the blast.
          - Threatening to nuke millions of families is just plain evil.
          - We outlawed poison gas, and the atom bomb is far crueller.
          - One warhead wipes out the schools and hospitals along with everything else.
        premises:
          - text: Any nuclear strike would kill great numbers of innocent people
            ask: Even one against a fleet at sea?
            kind: fact atomic claim-specific
          - text: It is wrong to threaten what it would be wrong to do
            ask: Even if the threat ensures that it never happens?
            kind: value atomic claim-specific
          - text: A nation's survival does not justify mass killing
            ask: Would you surrender to a genocidal enemy?
            kind: value atomic claim-specific
      - claim: Sooner or later an accident or miscalculation will start a nuclear war
        heard:
          - What happens when some unstable leader has his finger on the button?
          - It only takes one false alarm to end the world.
          - A radar glitch could kill us all before breakfast.
          - We've had close calls with nukes before, and luck runs out.
          - Missiles on a hair trigger leave just minutes to spot a mistake.
          - Keep warheads around long enough and one gets hacked or launched by accident.
        premises:
          - text: Past near misses were survived by luck
            ask: Or did the safeguards work?
            kind: fact atomic claim-specific
          - text: Leaders cannot be relied on to act rationally in a crisis
            ask: Why has every one so far drawn back?
            kind: fact atomic claim-specific
          - text: A disarmed world would not race to rebuild the bomb in a crisis
            ask: What would the losing side in a great war do?
            kind: fact atomic claim-specific
      - claim: Nuclear arsenals waste money and are useless against modern threats
        heard:
          - Why spend billions on something we can never use?
          - They're no good against hackers, terrorists or a virus.
          - Nurses go underpaid while we buy new submarines.
          - Scrap the nukes and put the money into schools and hospitals.
          - Our troops lack basic gear because Cold War relics eat the defense budget.
          - Taxpayers are paying a fortune for missiles to rust in silos.
        premises:
          - text: No nuclear power will threaten us in the coming decades
            ask: Who predicted the last invasion ten years ahead?
            kind: fact atomic claim-specific
          - text: A weapon that is never fired is doing no work
            ask: Is deterring not its work?
            kind: fact implication claim-specific
          - text: Conventional forces could give the same security for less
            ask: How many tanks deter a missile?
            kind: fact atomic claim-specific
      - claim: As long as some states keep the bomb, others will seek it
        heard:
          - Who are we to tell others they can't have what we've got?
          - They want the bomb because we have it.
          - One country arms, its neighbour panics, and the race never ends.
          - Lecturing other nations about nukes while upgrading ours is pure hypocrisy.
          - Somebody has to disarm first or every dictator will want a warhead.
          - Hanging on to our arsenal advertises that serious countries need one.
        premises:
          - text: States seek nuclear weapons mainly because others have them
            ask: Do weak states not want them against conventional attack?
            kind: fact atomic claim-specific
          - text: Disarming would persuade others to follow
            ask: Who followed South Africa?
            kind: fact atomic claim-specific
          - text: Inspectors could verify that nobody had kept any
            ask: How hard is it to hide a warhead?
            kind: fact atomic claim-specific
      - claim: Making, testing and keeping nuclear weapons poisons people and land even in peacetime
        heard:
          - Would you want your kids growing up next to a test site?
          - They poison the planet even if nobody ever fires one.
          - Islanders still can't go home or eat the fish from their lagoon.
          - Bomb factories leave radioactive waste leaking into rivers for centuries.
          - Uranium miners and servicemen got cancer so that we could have nukes.
          - Old missile submarines sit in harbour and nobody knows how to clean them up.
        premises:
          - text: Arsenals cannot be maintained without fresh contamination
            ask: Has testing not largely moved to computers?
            kind: fact atomic claim-specific
          - text: Dismantling the weapons would reduce the danger from radioactive material
            ask: Where does the plutonium go once the warheads are taken apart?
            kind: fact atomic claim-specific
          - text: Harm to communities near weapons sites outweighs the security gained by the nation
            ask: Would a single major war not harm far more people?
            kind: value atomic claim-specific
    con:
      - claim: Nuclear deterrence has prevented war between the great powers
        heard:
          - Why do you think there hasn't been a third world war?
          - They keep the peace because everyone is too scared to start anything.
          - Big countries used to slaughter each other's young men every generation.
          - Nobody invades a country that can nuke them back.
          - Mutually assured destruction is the reason the Cold War stayed cold.
          - Take away the bomb and huge tank wars become thinkable again.
        premises:
          - text: The long peace is due to the bomb rather than trade and institutions
            ask: How would you tell the difference?
            kind: fact atomic claim-specific
          - text: Deterrence will keep working as more states acquire weapons
            ask: Does it not have to work every time, for ever?
            kind: fact atomic claim-specific
          - text: Avoiding conventional wars is worth a small risk of annihilation
            ask: How small is that risk over a century?
            kind: value atomic claim-specific
      - claim: Disarming would leave us at the mercy of states that cheat
        heard:
          - Do you honestly believe dictators will hand theirs over too?
          - They'll sign the treaty and hide a few in a mountain.
          - Rogue regimes lie to inspectors all the time.
          - If we scrap our nukes and our enemies don't, we're sitting ducks.
          - Whoever keeps the last warhead gets to blackmail the whole planet.
          - Only the honest countries would disarm, leaving us defenceless against the worst ones.
        premises:
          - text: A secret arsenal could escape inspection
            ask: Can an enrichment industry really be hidden?
            kind: fact atomic claim-specific
          - text: A state with the only bombs could dictate to the rest
            ask: Why have nuclear powers lost wars to countries without them?
            kind: fact atomic claim-specific
          - text: Alliances and conventional forces could not deter a nuclear-armed cheat
            ask: How do most countries stay safe without the bomb?
            kind: fact atomic claim-specific
      - claim: Nuclear weapons cannot be uninvented
        heard:
          - How do you make the world forget how to build one?
          - The genie is out of the bottle and it isn't going back in.
          - The physics is in every college textbook.
          - They would be rebuilt within months of the next war starting.
          - You can dismantle the warheads, but the scientists and blueprints are still there.
          - Any country with a reactor could race to make a fresh bomb.
        premises:
          - text: Any advanced state could quickly rebuild nuclear weapons
            ask: Is months of warning not safer than minutes?
            kind: fact atomic claim-specific
          - text: A race to rearm is more dangerous than standing arsenals
            ask: More than missiles kept ready to fire?
            kind: fact atomic claim-specific
          - text: A ban is worthless while the knowledge survives
            ask: Is the ban on chemical weapons worthless?
            kind: value atomic claim-specific
      - claim: A nuclear arsenal protects allies and gives a country influence
        heard:
          - Who would listen to us if we gave up the bomb?
          - They buy us a seat at the top table.
          - Small friendly countries next to a bully depend on us for cover.
          - Fold up our nuclear umbrella and our allies will build their own.
          - NATO's promise to defend its members is empty without nukes behind it.
          - Having warheads gives our diplomats real clout in any negotiation.
        premises:
          - text: Enemies believe that we would risk our cities for an ally
            ask: Would you?
            kind: fact atomic claim-specific
          - text: Allies would build their own bombs if ours were gone
            ask: Why have so many exposed countries chosen not to?
            kind: fact implication claim-specific
          - text: Diplomatic standing depends on nuclear status
            ask: Is North Korea more influential than Germany?
            kind: fact atomic claim-specific
      - claim: Gradual arms control reduces the danger more safely than abolition
        heard:
          - Why not just cut the numbers instead of going to zero?
          - It's safer to shrink the stockpiles step by step.
          - All-or-nothing demands make the big powers walk away from the table.
          - Keep a few nukes, take them off alert and promise never to fire first.
          - Treaties, hotlines and inspections handle the risk without scrapping everything.
          - A small, well-guarded deterrent is the sensible middle ground.
        premises:
          - text: Nuclear powers will agree to cuts and keep to them
            ask: How many arms treaties have been allowed to lapse?
            kind: fact atomic claim-specific
          - text: Small arsenals under safeguards carry a tolerable risk
            ask: How many cities could a small arsenal still destroy?
            kind: value atomic claim-specific
          - text: Demanding total disarmament gets in the way of partial steps
            ask: Does pressure for a ban not push governments to offer cuts?
            kind: fact atomic claim-specific
  - motion: Rich countries should give more foreign aid
    also: [This house would increase the development aid budget, Foreign aid does more good than harm]
    pro:
      - claim: Aid saves lives at very low cost
        heard:
          - How can we say no when a cheap mosquito net saves a child?
          - Kids are dying of diarrhoea for want of clean water.
          - It costs us pocket change and keeps whole families alive.
          - The price of your coffee would vaccinate a baby overseas.
          - When famine or an earthquake hits, our food shipments stop people starving.
          - Aid is a sliver of the budget and nothing else saves so many lives.
        premises:
          - text: Most aid reaches the people for whom it is meant
            ask: How much goes on consultants and officials?
            kind: fact atomic claim-specific
          - text: Extra money would work as well as the best existing programmes
            ask: Have the cheap successes not been funded already?
            kind: fact atomic claim-specific
          - text: A foreigner's life matters as much as a fellow citizen's
            ask: Is that what a government is elected to believe?
            kind: value atomic claim-specific
      - claim: Rich countries owe their wealth partly to the exploitation of poor ones
        heard:
          - How do you think we got so rich in the first place?
          - They're poor because we spent centuries taking their gold and labour.
          - Aid is just paying back some of what the empire stole.
          - Our companies still strip their mines and pay the workers pennies.
          - We rigged the trade rules, so we owe those countries more than spare change.
          - Calling it charity is an insult after we looted the place.
        premises:
          - text: Present poverty results largely from empire and unfair trade
            ask: Why have some former colonies become rich?
            kind: fact atomic claim-specific
          - text: Today's taxpayers inherit their country's moral debts
            ask: Including those whose ancestors were colonised?
            kind: value atomic claim-specific
          - text: Aid is a suitable way to repay the debt
            ask: Why does the debtor get to set the conditions?
            kind: value atomic claim-specific
      - claim: Investment in schools, health and roads helps countries to grow out of poverty
        heard:
          - How can a country get ahead without roads, power or teachers?
          - It gives people the tools to stand on their own feet.
          - Girls spend all day fetching water instead of going to class.
          - Fund a school today and that village won't need donors tomorrow.
          - Farmers can't sell their crops when there's no bridge to the market.
          - Development money builds the clinics and power lines that get an economy moving.
        premises:
          - text: Poor countries are held back by lack of money more than by bad government
            ask: Why are some countries rich in oil still poor?
            kind: fact atomic claim-specific
          - text: Private investors will not fund schools, clinics and roads in poor countries
            ask: Who built Africa's mobile phone networks?
            kind: fact atomic claim-specific
          - text: Projects keep going after the donors leave
            ask: Who repairs the pump?
            kind: fact atomic claim-specific
      - claim: Aid makes donors safer by reducing conflict, disease and migration
        heard:
          - Wouldn't you rather stop a virus over there than fight it here?
          - It's cheaper than sending in the army later on.
          - Young men with no jobs and no hope get recruited by terrorists.
          - Help people make a living at home and fewer will turn up at our border.
          - Giving aid is in our own interest because failed states export trouble.
          - Money spent on stability overseas is really part of our defense.
        premises:
          - text: Poverty is a main cause of war and extremism
            ask: Why are so many terrorists well educated?
            kind: fact atomic claim-specific
          - text: People are less likely to emigrate as their incomes rise
            ask: Do they not first become able to afford the journey?
            kind: fact atomic claim-specific
          - text: Aid that serves the donor's interests still helps the poorest
            ask: Does it go to the neediest countries or the most strategic?
            kind: fact atomic claim-specific
      - claim: Generous aid wins friends, markets and influence that would otherwise go to rivals
        heard:
          - If we don't build their ports, who do you think will?
          - It buys goodwill and allies all over the world.
          - China is making friends across Africa while we stay home.
          - The countries we help today become our customers tomorrow.
          - Aid is soft power, and people remember who showed up.
          - Nations we've funded back us at the UN and favor our exporters.
        premises:
          - text: Countries that receive aid side with the donor when it matters
            ask: Do they not take money from every side and vote as they please?
            kind: fact atomic claim-specific
          - text: Rival powers would fill any gap and use it against us
            ask: Does it harm us if someone else builds their railway?
            kind: fact atomic claim-specific
          - text: It is acceptable to give help in order to gain influence
            ask: What happens to poor countries with nothing to offer in return?
            kind: value atomic claim-specific
    con:
      - claim: Aid props up corrupt governments
        heard:
          - How much of that cash ever reaches the poor?
          - It ends up in some dictator's Swiss bank account.
          - Ministers drive new limousines while their people go hungry.
          - Warlords steal the food trucks and sell the lot to buy guns.
          - Our donations keep crooked rulers in power for decades.
          - Sending more aid just means bigger bribes for officials.
        premises:
          - text: Donors cannot route money around dishonest officials
            ask: What about cash sent straight to families?
            kind: fact atomic claim-specific
          - text: Rulers funded from abroad have less need to satisfy their people
            ask: Did they satisfy them before the aid came?
            kind: fact atomic claim-specific
          - text: Bad regimes would reform or fall without aid
            ask: Have the most isolated ones done so?
            kind: fact implication claim-specific
      - claim: Aid creates dependency and undermines local business
        heard:
          - How can a local farmer compete with free rice?
          - They get hooked on handouts and never stand on their own feet.
          - Tailors go bust when the market is flooded with donated clothes.
          - Decades of aid and the same countries are still asking for more.
          - Governments there don't bother running clinics because foreign charities will do it.
          - Give a man a fish and he'll be back for another tomorrow.
        premises:
          - text: Free goods make up enough of aid to displace local producers
            ask: Which local firm does a vaccine put out of business?
            kind: fact atomic claim-specific
          - text: Governments would provide the services themselves if donors did not
            ask: With what tax revenue?
            kind: fact implication claim-specific
          - text: Countries that receive aid seldom outgrow it
            ask: What about former recipients that are now donors?
            kind: fact atomic claim-specific
      - claim: Taxpayers' money should be spent on people in need at home
        heard:
          - Why send billions overseas when people here are using food banks?
          - Charity begins at home, so fix our own country first.
          - Pensioners can't pay their heating bills and veterans are homeless.
          - It's our tax money and it should be spent on us.
          - We're deep in debt and borrowing just to give it away abroad.
          - Mend our highways and hospitals before paying for somebody else's.
        premises:
          - text: Cutting aid would noticeably improve services at home
            ask: How many days of the health budget would it cover?
            kind: fact atomic claim-specific
          - text: A government's duties largely stop at its borders
            ask: Even during a famine next door?
            kind: value atomic claim-specific
          - text: Problems abroad will not reach us if they are neglected
            ask: Do viruses stop at customs?
            kind: fact implication claim-specific
      - claim: Trade and investment reduce poverty better than aid does
        heard:
          - Why not just buy what they make instead of sending cheques?
          - They need customers and factories far more than donations.
          - Our tariffs keep African farmers from selling us their goods.
          - No country ever got rich on aid; business did that.
          - Open our markets and poor nations will earn their own way.
          - A steady job from an investor beats any charity program.
        premises:
          - text: The countries that escaped poverty did so without much aid
            ask: Did South Korea not receive a great deal?
            kind: fact atomic claim-specific
          - text: Investors will go to the poorest and least stable places
            ask: Without roads or literate workers?
            kind: fact atomic claim-specific
          - text: Giving aid gets in the way of opening markets
            ask: Why can we not do both?
            kind: fact atomic claim-specific
      - claim: Aid is wasted on overheads and badly designed projects
        heard:
          - Why give more when so much goes on consultants and hotels?
          - They build schools with no teachers and wells nobody can repair.
          - Charity bosses draw huge salaries and ride around in white jeeps.
          - Outsiders dream up projects that the villagers never asked for.
          - Spend the aid budget properly before asking for a bigger one.
          - Admin and paperwork swallow the dollars long before anyone gets fed.
        premises:
          - text: Distant donors cannot learn what local people really need
            ask: Why not ask them, or simply give them the cash?
            kind: fact atomic claim-specific
          - text: Failed projects are typical of aid rather than the ones that make the news
            ask: Would a vaccination drive that went well be reported?
            kind: fact atomic claim-specific
          - text: Existing aid must be spent well before any more is given
            ask: Do we hold defence or health spending to that test?
            kind: value atomic claim-specific
  - motion: Military intervention is justified to stop human rights abuses
    also: [This house supports humanitarian intervention, We should use force abroad to prevent atrocities]
    pro:
      - claim: The world has a duty to stop genocide and mass killing
        heard:
          - Are we supposed to just watch while children get massacred?
          - Whole villages are being wiped out and nobody is coming to help.
          - We said never again, and sometimes that means sending soldiers.
          - It's like hearing your neighbour being beaten and doing nothing.
          - The world stood by in Rwanda, and we mustn't repeat that.
          - If our army can stop ethnic cleansing, staying home puts blood on our hands.
        premises:
          - text: Outside force can stop killing without causing more
            ask: How many died after the intervention in Libya?
            kind: fact atomic claim-specific
          - text: Intervening states will commit enough troops and stay until the country is safe
            ask: How long will their voters put up with casualties?
            kind: fact complex claim-specific
          - text: Those who could prevent an atrocity share the blame if they do not
            ask: Are we then to blame for every war on Earth?
            kind: value implication claim-specific
          - text: A state may risk its soldiers' lives for foreigners
            ask: Is that what they enlisted for?
            kind: value atomic claim-specific
      - claim: A government that attacks its own people forfeits its sovereignty
        heard:
          - Since when is a border a licence to murder your own citizens?
          - They gave up the right to be left alone when they gassed their people.
          - A ruler who shells his own towns is no legitimate government.
          - Tyrants shouldn't get to hide behind sovereignty when we come to stop them.
          - Human rights matter more than lines on a map.
          - Mass graves are never just a country's internal business, so we can go in.
        premises:
          - text: Sovereignty exists for the protection of a country's people
            ask: Does it not also protect weak states from strong ones?
            kind: value atomic claim-specific
          - text: Outsiders can judge impartially when the line has been crossed
            ask: Why do they never find that an ally has crossed it?
            kind: fact atomic claim-specific
          - text: The victims want foreign troops to come
            ask: Who speaks for them?
            kind: fact atomic claim-specific
      - claim: Sanctions and diplomacy are too slow to stop a massacre
        heard:
          - How many more have to die while the diplomats keep talking?
          - They laugh at our statements and carry on killing.
          - The death squads will be finished long before any embargo bites.
          - A strongly worded letter never stopped a tank.
          - Some butchers only understand force, so send in the jets now.
          - Every ceasefire just gives the militia time to reload.
        premises:
          - text: Regimes bent on killing respond only to force
            ask: Have negotiations not ended many civil wars?
            kind: fact atomic claim-specific
          - text: Armies can be deployed in time
            ask: How long does it take to agree and assemble a force?
            kind: fact atomic claim-specific
          - text: We can know that a massacre is coming before it happens
            ask: How reliable has such intelligence been?
            kind: fact atomic claim-specific
      - claim: Intervening deters other tyrants
        heard:
          - What does the next dictator learn if this one gets away with it?
          - It sends a warning to every other tyrant watching.
          - Thugs get bolder each time a red line turns out to mean nothing.
          - Hit one murderous regime hard and the rest will think twice.
          - Generals won't fire on crowds if they expect airstrikes in return.
          - Making an example of one war criminal prevents the next slaughter.
        premises:
          - text: Dictators expect to be treated as the last one was
            ask: When we intervene so rarely?
            kind: fact atomic claim-specific
          - text: Fear of attack makes rulers more restrained
            ask: Or keener to get a nuclear weapon?
            kind: fact atomic claim-specific
          - text: The hope of rescue will not tempt rebels to provoke a crackdown
            ask: Why would it not, if that is what brings the bombers?
            kind: fact atomic claim-specific
      - claim: Atrocities left unchecked spill across borders and threaten everyone's security
        heard:
          - Do you think that bloodbath will stay inside their borders?
          - It lands on our doorstep sooner or later if we stay out.
          - Millions flee the killing and the whole region starts to wobble.
          - Terror groups set up camp wherever a regime is butchering people.
          - Send a small force now or fight a much bigger war later.
          - Stopping the slaughter early keeps the neighbors, and us, safe.
        premises:
          - text: Mass abuses usually spread beyond the country where they begin
            ask: Have many brutal regimes not stayed stable and contained for decades?
            kind: fact atomic claim-specific
          - text: Armed intervention produces fewer refugees and extremists than it prevents
            ask: What followed the last few invasions?
            kind: fact atomic claim-specific
          - text: A danger that may reach us later justifies using force now
            ask: What war could not be defended in that way?
            kind: value atomic claim-specific
    con:
      - claim: Interventions cause more death and chaos than they prevent
        heard:
          - Did we learn nothing from Iraq and Libya?
          - It always ends in civil war and even more bodies.
          - Bombs land on weddings and hospitals as well as on the bad guys.
          - Topple the strongman and warlords and terrorists move straight in.
          - You can't save people by flattening their cities.
          - We go in to help and leave the place in a worse mess.
        premises:
          - text: Removing a regime leaves a vacuum that outsiders cannot fill
            ask: Must protecting civilians mean removing the regime?
            kind: fact atomic claim-specific
          - text: The failed interventions are more typical than the successful ones
            ask: What about Sierra Leone and Kosovo?
            kind: fact atomic claim-specific
          - text: Fewer people would have died had outsiders stayed away
            ask: Was that so in Rwanda?
            kind: fact atomic claim-specific
      - claim: Humanitarian motives are a cover for powerful states' own interests
        heard:
          - Why do we only ever rescue countries that have oil?
          - They say human rights, but they mean bases and contracts.
          - Our allies torture people too and nobody lifts a finger.
          - Saving civilians is just the excuse for installing a friendly government.
          - Invading for people's own good is old-fashioned imperialism with better marketing.
          - Arms makers and big powers cash in on every so-called rescue mission.
        premises:
          - text: States intervene only where they stand to gain
            ask: What was there to gain in Somalia?
            kind: fact atomic claim-specific
          - text: A selfish motive spoils the outcome for the people rescued
            ask: Does a survivor care why the soldiers came?
            kind: fact atomic claim-specific
          - text: Acting in some cases and not in others is worse than never acting
            ask: Should we save nobody because we cannot save everybody?
            kind: value atomic claim-specific
      - claim: Intervention violates sovereignty and weakens the law against war
        heard:
          - Who made us the world's police?
          - It gives every bully an excuse to invade next door.
          - Small nations are never safe once borders stop counting.
          - We'd be furious if foreign troops marched in to fix our problems.
          - Attacking a country that hasn't attacked you breaks international law.
          - If we can ignore the UN Charter, so can our enemies.
        premises:
          - text: The rule against invasion restrains powerful states
            ask: Which aggressor has it stopped?
            kind: fact atomic claim-specific
          - text: Aggressors would exploit a humanitarian exception
            ask: Would they not find another excuse anyway?
            kind: fact atomic claim-specific
          - text: Peace between states matters more than justice within them
            ask: Is a genocide peace?
            kind: value atomic claim-specific
      - claim: Lasting change must come from within and cannot be imposed by foreign armies
        heard:
          - How do you bomb a country into being a democracy?
          - They have to win their freedom themselves or it won't last.
          - The day the troops left, the old rulers walked right back in.
          - Liberators turn into hated occupiers within a few months.
          - Foreign soldiers don't understand the language, the tribes or the feuds.
          - A government propped up by outsiders never earns its people's loyalty.
        premises:
          - text: Foreign troops come to be resented as occupiers
            ask: Why are they honoured in Kosovo?
            kind: fact atomic claim-specific
          - text: Oppressed people are able to free themselves
            ask: With what, against tanks?
            kind: fact atomic claim-specific
          - text: An intervention fails unless it leaves good government behind
            ask: Is keeping people alive not enough?
            kind: value atomic claim-specific
      - claim: A country should not spend its soldiers' lives and its money on other people's conflicts
        heard:
          - Would you send your own son to die in someone else's war?
          - It's not our fight and we can't afford it.
          - Young men come home in coffins from places they'd never heard of.
          - Our troops signed up to defend us, and nobody else.
          - We burn billions on overseas missions while our own schools crumble.
          - A quick operation turns into twenty years with taxpayers footing the bill.
        premises:
          - text: Soldiers agree to risk their lives only in defence of their own country
            ask: Do volunteers not know that they may be sent abroad?
            kind: value atomic claim-specific
          - text: Limited missions usually grow into long and costly wars
            ask: What of the short operations that ended as planned?
            kind: fact atomic claim-specific
          - text: A few compatriots' lives count for more than many foreigners' lives
            ask: Is there any number of strangers that would be worth the risk?
            kind: value atomic claim-specific
  - motion: Economic sanctions do more harm than good
    also: [This house would stop using economic sanctions, Sanctions and embargoes should be lifted]
    pro:
      - claim: Sanctions punish ordinary people while rulers stay comfortable
        heard:
          - Do you think the dictator is the one going hungry?
          - They hit the poorest families while the elite keep their palaces.
          - Hospitals have run out of medicine and bread costs a week's wages.
          - An embargo is collective punishment of people who never chose their leader.
          - Kids starve under sanctions and the generals still drink champagne.
          - Wreck the currency and it's shopkeepers and retirees who lose their savings.
        premises:
          - text: Regimes can pass the cost of sanctions on to their people
            ask: Even when the leaders' own accounts are frozen?
            kind: fact atomic claim-specific
          - text: Exemptions for food and medicine do not work in practice
            ask: Is the shortage caused by us or by the regime?
            kind: fact atomic claim-specific
          - text: It is wrong to make civilians suffer to put pressure on their government
            ask: Even when they themselves call for the sanctions?
            kind: value atomic claim-specific
      - claim: Sanctions rarely change a government's behaviour
        heard:
          - If they work, why is Cuba's government still there?
          - They just don't work, however long you keep them on.
          - Decades later the same regime is still building the same missiles.
          - No tyrant gives up a war because his economy shrank a bit.
          - Sanctions are what politicians announce so they can look busy.
          - We keep tightening the embargo and nothing changes, so try talking instead.
        premises:
          - text: Rulers care more about their aims than about their economy
            ask: Why do they bargain so hard for relief?
            kind: fact atomic claim-specific
          - text: Sanctions should be judged by whether the target gives in
            ask: What about the states that were deterred from starting?
            kind: value atomic claim-specific
          - text: Talks and trade would achieve more
            ask: Did years of trade restrain Russia?
            kind: fact atomic claim-specific
      - claim: Sanctions strengthen dictators by giving them an enemy to blame
        heard:
          - Who do you think people blame when the shelves go empty?
          - They hand the regime a perfect excuse for all its failures.
          - Ordinary folks rally round the flag when foreigners gang up on them.
          - The president's cronies run the black market and get even more powerful.
          - Cutting a country off lets its ruler paint the opposition as traitors.
          - An embargo is the best propaganda a strongman could ask for.
        premises:
          - text: People blame foreigners for their hardship more than their rulers
            ask: Why then do sanctioned countries see mass protests?
            kind: fact atomic claim-specific
          - text: Scarcity gives the regime more control over who gets what
            ask: Does it not also have less with which to buy loyalty?
            kind: fact atomic claim-specific
          - text: Isolation weakens the middle class that could press for change
            ask: Have prosperous middle classes overthrown other autocrats?
            kind: fact atomic claim-specific
      - claim: Targets simply trade with our rivals while our own firms lose out
        heard:
          - What's the point if China just buys the oil instead?
          - They simply sell to someone else and carry on.
          - Our gas bills shot up and our farmers lost their customers.
          - Banned goods get there anyway through middlemen and shell companies.
          - Sanctions hurt our own businesses more than the target.
          - Boycotting a country only pushes it into the arms of our enemies.
        premises:
          - text: Other countries will supply whatever we withhold
            ask: At the same price and quality?
            kind: fact atomic claim-specific
          - text: Penalties on third countries cannot close the gaps
            ask: Which large bank will give up access to the dollar?
            kind: fact atomic claim-specific
          - text: Business lost to rivals does not come back
            ask: Is that business worth arming an aggressor for?
            kind: fact atomic claim-specific
      - claim: Sanctions deepen hostility and make war more likely
        heard:
          - What does a cornered country have left to lose?
          - They turn a quarrel into a feud that lasts for generations.
          - Once two nations stop trading and talking, shooting is the next step.
          - Choking off someone's oil is an act of war, and they'll retaliate.
          - Embargoes poison relations and slam the door on diplomacy.
          - Tit-for-tat sanctions are splitting the world into armed camps.
        premises:
          - text: A cornered government is more likely to lash out than to give way
            ask: Does a poorer state not have less to fight with?
            kind: fact atomic claim-specific
          - text: Trade and contact would have kept the target's conduct in check
            ask: Why did they not prevent the act that brought the sanctions?
            kind: fact atomic claim-specific
          - text: Sanctions are too hard to lift to leave room for a settlement
            ask: Have they not been traded away in past deals?
            kind: fact atomic claim-specific
    con:
      - claim: Sanctions are the only way to confront aggression short of war
        heard:
          - Would you rather we sent in the troops?
          - They let us stand up to a bully without firing a shot.
          - When a country invades its neighbour, the choices are bombs, shrugs or economic pressure.
          - Blocking trade is a lot less bloody than starting a war.
          - Speeches do nothing, and nobody wants their kids sent off to fight.
          - Without sanctions an aggressor pays no price unless we go to battle.
        premises:
          - text: Without sanctions, governments would turn to force or do nothing
            ask: What about diplomacy, courts and arming the victim?
            kind: fact atomic claim-specific
          - text: Economic pressure costs fewer lives than fighting
            ask: Have you counted deaths from poverty and missing medicine?
            kind: fact atomic claim-specific
          - text: Sanctions replace war more often than they lead to it
            ask: Did they avert war with Iraq?
            kind: fact atomic claim-specific
      - claim: Sanctions have forced regimes to negotiate and reform
        heard:
          - How do you think apartheid came to an end?
          - They drag stubborn governments to the negotiating table.
          - Leaders suddenly want to talk when the money dries up.
          - Offering to lift an embargo has got prisoners freed and deals signed.
          - Squeeze the economy long enough and business owners force the regime to change.
          - Boycotts have worked before, even if the results took years.
        premises:
          - text: Changes such as the end of apartheid were due to sanctions
            ask: Rather than to resistance at home?
            kind: fact atomic claim-specific
          - text: Today's targets are as sensitive to pressure as those were
            ask: What have decades of embargo changed in Cuba?
            kind: fact atomic claim-specific
          - text: Targets believe that sanctions will be lifted if they comply
            ask: Why would they, after seeing deals torn up?
            kind: fact atomic claim-specific
      - claim: Sanctions starve hostile states of the money and technology to do harm
        heard:
          - How do you build missiles without chips or cash?
          - They drain the war chest even if the leader never backs down.
          - Every barrel of oil we buy pays for another shell.
          - Cut off the spare parts and their tanks and jets stop running.
          - Sanctions set a rogue state's weapons program back by years.
          - A broke regime has less to hand out to terrorists and militias.
        premises:
          - text: The target cannot obtain key goods through middlemen
            ask: Why are our components found in its missiles?
            kind: fact atomic claim-specific
          - text: A poorer regime cuts its military spending
            ask: Will it not cut hospitals first?
            kind: fact atomic claim-specific
          - text: Being cut off will not drive the target to become self-sufficient
            ask: What better incentive could it have?
            kind: fact atomic claim-specific
      - claim: Targeted sanctions hold wrongdoers to account without hurting the public
        heard:
          - How does seizing an oligarch's yacht hurt ordinary people?
          - They can be aimed at the guilty few, with food and medicine left alone.
          - Torturers shouldn't get to go shopping in London and ski in the Alps.
          - Freeze the generals' bank accounts and cancel their visas.
          - Modern sanctions go after the inner circle rather than the whole country.
          - Crooked officials stash their loot in our condos, right where we can grab it.
        premises:
          - text: Elites keep their wealth where we can reach it
            ask: Under their own names?
            kind: fact atomic claim-specific
          - text: Sanctioned individuals can influence the ruler
            ask: Does the oligarch control the dictator, or the reverse?
            kind: fact atomic claim-specific
          - text: Banks will keep serving the rest of the country
            ask: Why risk a fine for a small market?
            kind: fact atomic claim-specific
      - claim: Sanctions uphold international rules and keep us from being complicit in abuses
        heard:
          - How can we do business as usual with a regime that murders people?
          - They show the world that breaking the rules has a price.
          - The shirts in our stores are being sewn in forced labor camps.
          - Even if sanctions change nothing, our hands stay clean.
          - Punish one invader and the next will think twice.
          - Refusing to trade tells the victims whose side we're on.
        premises:
          - text: Trading with a country makes us share the blame for its government's acts
            ask: Is a grocer to blame for what his customers do?
            kind: value atomic claim-specific
          - text: Other governments are deterred when they see a rule-breaker punished
            ask: Or do they just move their money out of reach first?
            kind: fact atomic claim-specific
          - text: Taking a stand is worthwhile even when it changes nothing
            ask: Worthwhile to the people who lose their jobs over it?
            kind: value atomic claim-specific
  - motion: The UN Security Council veto should be abolished
    also: [This house would remove the permanent members' veto, No country should have a veto at the United Nations]
    pro:
      - claim: The veto paralyses the UN in the face of war and atrocity
        heard:
          - What good is the UN if one hand can stop it doing anything?
          - Civilians get slaughtered while the diplomats sit deadlocked in New York.
          - It has killed one ceasefire resolution after another.
          - A single no vote blocks aid convoys and peacekeepers for years.
          - Scrap the veto and the Security Council could finally stop a genocide.
          - Every major crisis ends with speeches and no action.
        premises:
          - text: Resolutions that are now blocked would be enforced if they passed
            ask: By whose army, against a great power's ally?
            kind: fact implication claim-specific
          - text: Permanent members use the veto for their own interests rather than for peace
            ask: Has it never blocked a foolish war?
            kind: fact atomic claim-specific
          - text: Action by the UN would improve the conflicts that it is now kept out of
            ask: How well have its missions protected civilians?
            kind: fact atomic claim-specific
      - claim: It is unjust for five countries to overrule the rest of the world
        heard:
          - Why should five countries count for more than everybody else put together?
          - It's completely undemocratic for one government to cancel the whole world's vote.
          - Nations are supposed to be equal, but some are more equal than others.
          - No school council would let five kids overrule the entire class.
          - Small countries pay their dues and get no real say.
          - One country, one vote, and no special veto for a privileged club.
        premises:
          - text: States should have an equal say whatever their power
            ask: Should a tiny island count the same as India?
            kind: value atomic claim-specific
          - text: A majority of governments speaks for the world's people
            ask: How many of those governments were elected?
            kind: fact atomic claim-specific
          - text: The permanent members bear no special burden that earns the privilege
            ask: Who would be asked to do the fighting?
            kind: fact atomic claim-specific
      - claim: The veto puts great powers and their allies above the law
        heard:
          - How can an invader get to vote down its own punishment?
          - They use it to shield themselves and their friends.
          - There's one rule for superpowers and another for everyone else.
          - The veto is a get-out-of-jail-free card for war crimes.
          - Any dictator with a big patron knows he'll never face a court.
          - We'd never let the accused sit on the jury and block the verdict.
        premises:
          - text: Condemnation by the Council would change a great power's conduct
            ask: Has condemnation by the General Assembly?
            kind: fact atomic claim-specific
          - text: Nobody should be the judge in their own case
            ask: Is the Council a court or a negotiating table?
            kind: value atomic universal
          - text: Smaller states break rules more readily when large ones are exempt
            ask: Would they not break them anyway when it suited?
            kind: fact implication claim-specific
      - claim: The veto reflects the world of 1945 and drains the UN's legitimacy
        heard:
          - Why does France get a veto when India doesn't?
          - It's a leftover prize for winning the Second World War.
          - Africa and Latin America have no permanent seat at the table.
          - The world has moved on and the Council is stuck in our grandparents' time.
          - Most of today's nations were colonies when those rules got written.
          - Nobody respects an organization still run by faded empires.
        premises:
          - text: The five permanent members are no longer the powers that matter most
            ask: Who has larger nuclear arsenals?
            kind: fact atomic claim-specific
          - text: States would respect a reformed Council more
            ask: Even when it voted against them?
            kind: fact atomic claim-specific
          - text: Adding new permanent members would not make the Council legitimate
            ask: Is that not what the excluded powers actually ask for?
            kind: fact atomic claim-specific
      - claim: The veto drives countries to act outside the UN
        heard:
          - Why would anyone bother asking the Council when the answer's always no?
          - It just pushes countries to go it alone.
          - Governments round up a few allies and start bombing without anyone's permission.
          - With the proper route blocked by a veto, nations take the law into their own hands.
          - Let the majority decide and states would bring their disputes back to the UN.
          - The real decisions now get made in private clubs with no oversight.
        premises:
          - text: States bypass the Council because of the veto rather than for lack of support
            ask: Would they stay home if they lost a fair vote?
            kind: fact atomic claim-specific
          - text: Governments would accept the decisions of a majority
            ask: Why obey a majority when they already defy the Council?
            kind: fact atomic claim-specific
          - text: Action under a UN mandate is more restrained than action by a coalition
            ask: Have mandates not been stretched as well?
            kind: fact atomic claim-specific
    con:
      - claim: Without the veto the great powers would leave the UN
        heard:
          - Do you really think America or China would stay to be outvoted?
          - They'd walk out and take their money with them.
          - The League of Nations fell apart because the big players weren't in it.
          - The veto is the price of keeping superpowers in the room.
          - A club without its strongest members is just an empty talking shop.
          - Take away their special vote and the giants will set up their own organisation.
        premises:
          - text: Great powers value the veto more than membership
            ask: Why do they stay in bodies where they have none?
            kind: fact atomic claim-specific
          - text: The League of Nations failed because major powers were outside it
            ask: Did it not also require unanimity?
            kind: fact atomic claim-specific
          - text: A deadlocked body with everyone in it is better than an active one without them
            ask: Better for the victims of the deadlock?
            kind: value atomic claim-specific
      - claim: The veto prevents the UN from starting a war between nuclear powers
        heard:
          - What happens when the Council votes to attack a country with nukes?
          - It's a safety valve that stops world war three.
          - A superpower backed into a corner will fight rather than obey.
          - Better a blocked resolution than missiles flying between Washington and Moscow.
          - The veto lets big countries say no with a hand instead of an army.
          - Sending peacekeepers against a nuclear state would be suicide.
        premises:
          - text: A majority would vote for force against a great power
            ask: Why would small states vote for their own destruction?
            kind: fact atomic claim-specific
          - text: A great power would fight rather than comply
            ask: Over every resolution, or only over its survival?
            kind: fact atomic claim-specific
          - text: Most vetoes protect truly vital interests
            ask: How many merely shield a client from criticism?
            kind: fact atomic claim-specific
      - claim: The veto forces negotiation, so resolutions have real backing
        heard:
          - What use is a resolution the biggest armies won't enforce?
          - It makes everyone sit down and hammer out a compromise.
          - Decisions rammed through by a narrow majority just get ignored.
          - When all five agree, the world knows the Council means business.
          - Having to avoid a veto produces wording everybody can live with.
          - Slow bargaining gets you deals that actually stick.
        premises:
          - text: The threat of a veto leads to compromise more often than to deadlock
            ask: What compromise did it produce on Syria?
            kind: fact atomic claim-specific
          - text: A weak resolution that is obeyed beats a strong one that is ignored
            ask: Even if it is too weak to save anyone?
            kind: value atomic claim-specific
          - text: A large majority would not be enough to ensure support
            ask: Why must it be exactly these five?
            kind: fact atomic claim-specific
      - claim: The veto protects against a majority of undemocratic or hostile states
        heard:
          - Do you want a bunch of dictatorships outvoting the democracies?
          - It's our only shield when hostile countries gang up on us.
          - Plenty of UN members have never held a free election.
          - Small states' votes can be bought with a loan or a new stadium.
          - Without the veto, a bloc could pick on one unpopular ally forever.
          - We need a way to block crazy resolutions pushed by tyrants.
        premises:
          - text: Votes at the UN follow blocs and favours rather than merit
            ask: Are vetoes cast on merit?
            kind: fact atomic claim-specific
          - text: Democracies would often be outvoted
            ask: Do they not usually win Council votes now?
            kind: fact atomic claim-specific
          - text: The bad resolutions blocked outweigh the good ones blocked
            ask: Do autocracies not hold vetoes as well?
            kind: value atomic claim-specific
      - claim: Limiting the veto is more achievable and less risky than abolishing it
        heard:
          - Won't the big five simply veto getting rid of the veto?
          - It needs reforming, and scrapping it is never going to happen.
          - Just suspend the power in cases of genocide and keep the rest.
          - Add seats for Africa and India rather than tearing up the Charter.
          - Diplomats waste years chasing impossible changes while practical fixes gather dust.
          - Require two countries to block a resolution and you've solved most of the problem.
        premises:
          - text: The permanent members would accept limits on a power that they refuse to give up
            ask: Why would they not block those too?
            kind: fact atomic claim-specific
          - text: States would agree on which crises count as mass atrocities
            ask: Does the accused side ever accept the label?
            kind: fact atomic claim-specific
          - text: A campaign for abolition would set back modest reform
            ask: Do bold demands not make modest ones easier to win?
            kind: fact atomic claim-specific
  - motion: Free trade does more good than harm
    also: [This house would abolish tariffs, Globalisation has been a force for good, Free trade is better than protectionism]
    pro:
      - claim: Free trade gives consumers lower prices and more choice
        heard:
          - Do you want to pay double for your phone and sneakers?
          - It means cheaper stuff in the shops for everybody.
          - Families are already struggling with the cost of groceries and clothes.
          - A tariff is just a tax that lands on the shopper.
          - Thanks to imports we get bananas in winter and cars we can afford.
          - Foreign competition stops our own companies from ripping us off.
        premises:
          - text: The savings from cheaper imports are passed on to shoppers
            ask: Why would brands not keep the margin?
            kind: fact atomic claim-specific
          - text: Small gains for everyone outweigh large losses for a few
            ask: Does a cheaper television make up for a ruined town?
            kind: value atomic claim-specific
          - text: Low prices reflect efficiency rather than abuse or subsidy
            ask: What are conditions like in the factory?
            kind: fact atomic claim-specific
      - claim: Countries grow richer by specialising in what they do best
        heard:
          - Why grow our own coffee when others do it better?
          - It lets every country stick to what it's good at.
          - Trying to make everything yourself just wastes time and money.
          - We sell them software, they sell us shirts, and both get richer.
          - Open markets give our best exporters the whole world as customers.
          - Propping up failing mills keeps workers out of industries where we could lead.
        premises:
          - text: Workers in shrinking industries move into growing ones
            ask: Where does a fifty-year-old steelworker go?
            kind: fact atomic claim-specific
          - text: Specialising does not lock a country into low-value work
            ask: Should South Korea have stuck to rice?
            kind: fact atomic claim-specific
          - text: The winners from trade will compensate the losers
            ask: When have they?
            kind: fact atomic claim-specific
      - claim: Access to world markets lifts poor countries out of poverty
        heard:
          - How else is a poor country supposed to earn its way up?
          - It has pulled more people out of poverty than any charity.
          - For a girl in a village, the alternative to factory work is hunger.
          - Look how Korea and Vietnam took off once they started exporting.
          - Our trade barriers keep African farmers poor.
          - Selling to rich countries pays wages that put kids through school.
        premises:
          - text: Export jobs are better than the work that they replace
            ask: Even in a factory with locked fire doors?
            kind: fact atomic claim-specific
          - text: The successful exporters grew because they opened up
            ask: Did they not protect their own industries while doing so?
            kind: fact atomic claim-specific
          - text: Wages and standards rise as the industry matures
            ask: Or does it move to the next cheapest country?
            kind: fact atomic claim-specific
      - claim: Countries that trade with each other are less likely to fight
        heard:
          - Who bombs their own best customer?
          - It makes war too expensive to be worth starting.
          - France and Germany kept fighting until their economies were tied together.
          - Nations that shut each other out end up as enemies.
          - When goods cross borders, armies usually don't.
          - Doing business together turns old rivals into neighbors with something to lose.
        premises:
          - text: Leaders weigh lost trade heavily when deciding on war
            ask: Did they in 1914?
            kind: fact atomic claim-specific
          - text: Trade causes peace rather than following from it
            ask: Do countries not trade most with those whom they already trust?
            kind: fact atomic claim-specific
          - text: Dependence will not be used as a weapon
            ask: What happened to Europe's gas supply?
            kind: fact atomic claim-specific
      - claim: Tariffs provoke trade wars that leave every country worse off
        heard:
          - If we tax their goods, what do you think they'll do to ours?
          - They'll hit straight back and our exporters will pay.
          - Farmers watched their harvest rot after foreign buyers retaliated.
          - Nobody wins a trade war, as the Great Depression showed.
          - Protect one steel mill and you wreck ten companies that buy steel.
          - Tit-for-tat barriers spiral until everybody is laying off staff.
        premises:
          - text: Trading partners answer tariffs with tariffs rather than concessions
            ask: Can a large market not force others to back down?
            kind: fact atomic claim-specific
          - text: More jobs depend on exports and imported parts than can be protected
            ask: Is that so in a country that buys far more than it sells?
            kind: fact atomic claim-specific
          - text: Limited protection cannot be kept from escalating
            ask: Do most countries not protect something without a trade war?
            kind: fact atomic claim-specific
    con:
      - claim: Free trade destroys manufacturing jobs and the communities built on them
        heard:
          - What do you say to the steelworker whose plant moved overseas?
          - They shipped our jobs abroad and left us with nothing.
          - The factory shut, the high street died and the young people left.
          - Our workers can't compete with a flood of cheap imports.
          - A cheaper TV is no comfort when you've lost your paycheck.
          - Trade deals turned proud industrial towns into the Rust Belt.
        premises:
          - text: Factory jobs were lost to imports more than to machines
            ask: Why has output held up while employment fell?
            kind: fact atomic claim-specific
          - text: Tariffs would bring factory jobs back
            ask: Or bring back factories full of robots?
            kind: fact atomic claim-specific
          - text: Protection would not cost more jobs in other industries
            ask: What happens to firms that buy steel, or that face retaliation?
            kind: fact atomic claim-specific
      - claim: Free trade starts a race to the bottom in wages and environmental standards
        heard:
          - Who do you think sewed that dirt-cheap T-shirt?
          - They just move to wherever pay is lowest and rules are weakest.
          - Children work in sweatshops and the rivers run with dye.
          - Open markets reward whichever country treats its labourers worst.
          - Rainforests get cleared so that we can import cheaper beef.
          - Bosses threaten to go offshore whenever anybody asks for safety rules or a raise.
        premises:
          - text: Firms choose locations mainly for weak rules and low pay
            ask: Why does most investment go to rich countries?
            kind: fact atomic claim-specific
          - text: Governments lower their standards to compete
            ask: Have standards not risen as trade has grown?
            kind: fact atomic claim-specific
          - text: Workers abroad would be better off if we bought less from them
            ask: What job would they do instead?
            kind: fact implication claim-specific
      - claim: Developing countries need to protect their young industries
        heard:
          - How can a brand-new African factory compete with a global giant?
          - They got rich behind tariffs and now they're kicking away the ladder.
          - Poor countries stay stuck selling raw cocoa while others make the chocolate.
          - Young industries need shelter until they can stand up for themselves.
          - Small local producers get flattened the day the multinationals arrive.
          - Forcing developing nations to open up kills their businesses in the cradle.
        premises:
          - text: New industries cannot survive against established foreign rivals
            ask: Why would investors not carry a promising firm through its losses?
            kind: fact atomic claim-specific
          - text: Governments can tell which industries will become competitive
            ask: Why would they not pick their friends' firms?
            kind: fact atomic claim-specific
          - text: Protection will be withdrawn once an industry matures
            ask: Which protected industry ever said that it was ready?
            kind: fact atomic claim-specific
      - claim: Relying on imports leaves a country vulnerable in a crisis
        heard:
          - What do we eat if the ships stop coming?
          - In the pandemic we couldn't even make our own masks.
          - It leaves us depending on our enemies for fuel and microchips.
          - A country needs its own steel and farms in case of war.
          - One blocked canal and the supermarket shelves go bare.
          - Buy all your medicine from abroad and someone else controls the off switch.
        premises:
          - text: Foreign suppliers will cut us off when it matters most
            ask: All of them at once?
            kind: fact atomic claim-specific
          - text: Production at home is more reliable than many sources abroad
            ask: What happens when the one domestic plant fails?
            kind: fact atomic claim-specific
          - text: Stockpiles cannot give the same security more cheaply
            ask: Why subsidise a factory when you could fill a warehouse?
            kind: fact atomic claim-specific
      - claim: The gains from free trade go to corporations and the rich and widen inequality
        heard:
          - If the pie got bigger, why didn't my slice?
          - It makes shareholders rich and leaves everyone else behind.
          - Profits keep soaring while ordinary wages stay flat.
          - Trade deals are written by corporate lobbyists for their own benefit.
          - Globalisation has been wonderful for billionaires and lousy for the rest of us.
          - Multinationals pocket the savings and park them in tax havens.
        premises:
          - text: Inequality has grown because of trade rather than technology or tax policy
            ask: Why are some very open economies also very equal?
            kind: fact atomic claim-specific
          - text: Governments cannot tax the winners to help everyone else
            ask: Is that a fault of trade or of the tax system?
            kind: fact atomic claim-specific
          - text: A policy that widens the gap is harmful even if the poor gain a little
            ask: Would the poor prefer to be more equal and worse off?
            kind: value atomic claim-specific
  - motion: Former colonial powers should pay reparations
    also: [This house would pay reparations for colonialism, Britain should compensate its former colonies]
    pro:
      - claim: Wealth taken by force should be given back
        heard:
          - If you steal something, don't you have to give it back?
          - They shipped out the gold, diamonds and cotton and never paid.
          - Our grand buildings and museums were paid for with loot.
          - The empire got rich by robbing its colonies, and that bill is overdue.
          - You can't keep the inheritance and disown the debt.
          - Centuries of forced labor and seized land deserve repayment.
        premises:
          - text: The colonial powers are richer today because of what they took
            ask: Why are some countries without empires just as rich?
            kind: fact atomic claim-specific
          - text: A state remains responsible for its acts across generations
            ask: How many centuries back does that reach?
            kind: value atomic claim-specific
          - text: What was taken can be valued well enough to repay
            ask: Whose estimate would you use?
            kind: fact atomic claim-specific
      - claim: Colonialism caused the poverty and conflict that former colonies still suffer
        heard:
          - Why do you think those countries are still so poor?
          - They drew borders with a ruler and left people to fight over them.
          - The railways only ran from the mines to the ports.
          - Empire wrecked local industries, and whoever broke them should pay for repairs.
          - Colonies were left at independence with no schools, no doctors and huge debts.
          - Kids there today are still living with the damage that colonizers did.
        premises:
          - text: Former colonies would be better off had they never been colonised
            ask: Are the ones that escaped it much richer?
            kind: fact atomic claim-specific
          - text: Decisions since independence explain only a small part of their troubles
            ask: Why have neighbours with the same past fared so differently?
            kind: fact atomic claim-specific
          - text: Money can repair damaged institutions
            ask: Why has aid not done so?
            kind: fact atomic claim-specific
      - claim: An apology means little unless it comes with payment
        heard:
          - What's an apology worth if it costs you nothing?
          - It shows we actually mean it when we say sorry.
          - Kings and ministers express deep regret, then fly home and change nothing.
          - Words are cheap, so old empires should put their money where their mouth is.
          - The wounds won't heal until former colonies get real acknowledgment and a check.
          - Paying up admits the wrong in a way that aid never does.
        premises:
          - text: Paying shows sincerity in a way that words cannot
            ask: Might it look like buying silence?
            kind: value atomic claim-specific
          - text: Reparations would bring reconciliation
            ask: What if the payers resent it and the recipients think it too little?
            kind: fact atomic claim-specific
          - text: Existing aid does not count as making amends
            ask: Does the label change what the money buys?
            kind: value atomic claim-specific
      - claim: Other victims of historic crimes have been compensated, and colonised peoples deserve the same
        heard:
          - Germany paid its victims, so why shouldn't the old empires?
          - They compensated the slave owners and gave the colonised nothing.
          - Some people's suffering gets a settlement while other people's gets ignored.
          - Countries that lose wars pay damages, and conquest should be no different.
          - It's a double standard to pay white victims but never African or Asian ones.
          - Survivors of internment got payouts, so the precedent for colonies already exists.
        premises:
          - text: Colonial wrongs are comparable to those for which states have paid
            ask: Were those payments not made to living survivors?
            kind: value atomic claim-specific
          - text: A claim does not lapse while the wrongdoer is refusing to hear it
            ask: Does any claim ever lapse?
            kind: value atomic claim-specific
          - text: Colonial acts were wrong even where the law of the time allowed them
            ask: Would you be judged by the laws of two centuries hence?
            kind: value atomic claim-specific
      - claim: Reparations would give former colonies the means to develop on their own terms
        heard:
          - Think how many schools and hospitals that money could build, so why wait?
          - It would let them develop without begging for loans.
          - Those countries spend more on debt interest than on their own children.
          - Aid comes with strings, but reparations would be theirs to spend.
          - A proper settlement would give ex-colonies a fair start at last.
          - Caribbean islands could pay for sea walls and power grids with what they're owed.
        premises:
          - text: Payments would be large enough to transform an economy
            ask: Would the paying countries' voters ever agree to such sums?
            kind: fact atomic claim-specific
          - text: Money without conditions is spent better than aid with them
            ask: What happened to windfalls from oil?
            kind: fact atomic claim-specific
          - text: Former rulers would not cut aid or attach strings in return
            ask: What would stop them?
            kind: fact atomic claim-specific
    con:
      - claim: Today's taxpayers are not guilty of the crimes of empire
        heard:
          - Why should I pay for an empire that ended before I was born?
          - They're all dead, both the colonizers and the people they wronged.
          - You don't send a child to jail for what his great-grandfather did.
          - My ancestors were down a coal mine and got nothing from the colonies.
          - A nurse struggling with rent shouldn't be billed for Victorian conquests.
          - Immigrants from those very colonies would end up paying the tax.
        premises:
          - text: A duty to repay requires personal guilt
            ask: May you keep stolen goods that you inherited?
            kind: value atomic claim-specific
          - text: Present citizens gain little from their country's imperial past
            ask: Who paid for the ports, banks and universities?
            kind: fact atomic claim-specific
          - text: The wrongs lie beyond living memory
            ask: What about the survivors of colonial prison camps?
            kind: fact atomic claim-specific
      - claim: It is impossible to work out who owes what to whom
        heard:
          - Should Britain send Italy a bill for the Romans?
          - It's impossible to put a price on centuries of empire.
          - Almost every nation has invaded someone and been invaded by someone else.
          - The borders have changed so much that nobody knows which country gets paid.
          - Lawyers would argue forever over whether to subtract the railroads.
          - Start settling colonial accounts and the claims will never end.
        premises:
          - text: Too many peoples have been both conquerors and conquered to draw a line
            ask: Are the records of these particular empires not quite clear?
            kind: fact atomic claim-specific
          - text: Compensation must be precise in order to be just
            ask: Do courts not put rough prices on lost limbs?
            kind: value atomic claim-specific
          - text: A negotiated sum would not be accepted as final
            ask: Why have other settlements held?
            kind: fact atomic claim-specific
      - claim: Reparations would enrich corrupt governments rather than the people
        heard:
          - Do you think a poor farmer would ever see a penny?
          - It would go straight into the president's offshore account.
          - Ministers in those countries already steal whatever they can reach.
          - Colonial payouts would buy private jets instead of classrooms.
          - Writing a huge check to a dictator does nothing for the empire's victims.
          - Crooked elites would use the reparations to tighten their grip.
        premises:
          - text: Payments would have to go through the recipient states
            ask: Why not through trusts or debt relief?
            kind: fact atomic claim-specific
          - text: Most governments of former colonies would misuse the money
            ask: Including the stable democracies among them?
            kind: fact atomic claim-specific
          - text: A debtor may withhold payment if the creditor might spend it badly
            ask: Would your bank accept that excuse?
            kind: value implication claim-specific
      - claim: Aid and trade aimed at present need do more good than settling old scores
        heard:
          - Shouldn't help go to whoever is poorest today, whatever the history?
          - It keeps everyone looking backwards instead of building a future.
          - Some ex-colonies are wealthy now, while places never colonised go hungry.
          - Fair trade deals and investment would do more than a guilt payment.
          - Blaming the empire lets leaders dodge fixing today's problems.
          - Fund vaccines and scholarships rather than arguing over old grudges.
        premises:
          - text: Today's neediest countries are not those that were most wronged
            ask: Is the overlap not very large?
            kind: fact atomic claim-specific
          - text: Reparations would come out of existing aid budgets
            ask: Why should a debt be paid from charity?
            kind: fact atomic claim-specific
          - text: Dwelling on past wrongs distracts countries from reform
            ask: Can a country not reform and claim what it is owed?
            kind: fact atomic claim-specific
      - claim: Demanding reparations would breed resentment and damage relations between countries
        heard:
          - Why reopen old wounds between countries that get along now?
          - It would cause a huge backlash and feed the nationalists.
          - Nothing ruins a friendship faster than one side handing over a bill.
          - Making Germany pay after the First World War only bred bitterness.
          - Colonial payouts cast one nation as villain and the other as victim forever.
          - Angry taxpayers would take it out on immigrant neighbors from those countries.
        premises:
          - text: Voters in the paying countries would turn against the recipients
            ask: Has compensation not reconciled former enemies before?
            kind: fact atomic claim-specific
          - text: Relations are good while the grievance is left alone
            ask: Do the former colonies think so?
            kind: fact atomic claim-specific
          - text: Friendly relations matter more than settling a just claim
            ask: Would you say so if you were the one owed?
            kind: value atomic claim-specific
  - motion: The United Kingdom should rejoin the European Union
    also: [This house regrets Brexit, Brexit was a mistake, Britain is better off in the EU]
    pro:
      - claim: Rejoining the single market would boost trade and living standards
        heard:
          - Why put up barriers with our biggest customer?
          - It would bring food prices down and get the economy growing again.
          - Small exporters are drowning in customs forms and lorries queue at Dover.
          - Brexit has made every one of us poorer.
          - Car makers and banks would invest here again if we were back inside.
          - Fishermen and farmers can't truck their produce to France before it spoils.
        premises:
          - text: Britain's weak growth is due in large part to leaving
            ask: Why have some members grown just as slowly?
            kind: fact atomic claim-specific
          - text: The trade and investment that were lost would return
            ask: Would firms trust Britain not to leave again?
            kind: fact atomic claim-specific
          - text: Deals with distant countries cannot replace trade with neighbours
            ask: Does distance matter for services?
            kind: fact atomic claim-specific
      - claim: Britain has more influence in the world as part of a large bloc
        heard:
          - Who listens to one small island when America and China are talking?
          - We follow Europe's rules anyway, so we might as well have a vote.
          - It gives us far more clout than we have alone.
          - Big decisions about our continent get made while we wait outside the room.
          - You can't face down Russia or the tech giants on your own.
          - Back in the EU, we'd be leading instead of tagging along.
        premises:
          - text: Britain would be able to shape the bloc's positions
            ask: How often would it be outvoted?
            kind: fact atomic claim-specific
          - text: A middle-sized country alone must follow rules that others write
            ask: Do Japan and Canada have no voice?
            kind: fact atomic claim-specific
          - text: Cooperation from outside is a poor substitute for membership
            ask: Does European defence not run through NATO?
            kind: fact atomic claim-specific
      - claim: Free movement gives people opportunities and fills vital jobs
        heard:
          - Why can't I live and work in Spain like my parents could?
          - They took away our chance to study anywhere in Europe.
          - Care homes and farms lost their staff and can't replace them.
          - Bands can't tour and vacationers are stuck in passport lines.
          - Bring back free movement and the NHS gets its European nurses back.
          - Young people want Erasmus and summer jobs abroad without needing a visa.
        premises:
          - text: Many Britons would use the right to live and work in Europe
            ask: How many did when they had it?
            kind: fact atomic claim-specific
          - text: European workers would want to come back
            ask: Now that wages at home have risen?
            kind: fact atomic claim-specific
          - text: Free movement does little harm to low-paid local workers
            ask: Why did their towns vote to end it?
            kind: fact atomic claim-specific
      - claim: The public was misled about Brexit and has changed its mind
        heard:
          - Whatever happened to the money promised on the side of that bus?
          - They lied to us, and loads of Leave voters regret it.
          - My generation was too young to vote and has to live with the result.
          - Democracy means people are allowed to change their minds about Brexit.
          - Nobody knew what leaving would look like when they marked the ballot.
          - The mood has shifted and most folks now want back in.
        premises:
          - text: Voters chose to leave because of promises that proved false
            ask: Did they not vote for control, whatever the cost?
            kind: fact atomic claim-specific
          - text: Support for rejoining would survive learning the terms
            ask: Even if they included the euro?
            kind: fact atomic claim-specific
          - text: Enough time has passed to reopen the question
            ask: Could the other side reopen it again in ten years?
            kind: value atomic claim-specific
      - claim: Rejoining would ease the strains that Brexit put on Northern Ireland and Scotland
        heard:
          - Why should Scotland be dragged out when it voted to stay?
          - It would solve the Irish border problem overnight.
          - Shops in Belfast need customs paperwork to get sausages from Liverpool.
          - Brexit is tearing the United Kingdom apart.
          - Peace in Northern Ireland was built on both neighbors being in the EU.
          - Going back in takes away the best argument for Scottish independence.
        premises:
          - text: Pressure to break up the United Kingdom comes largely from leaving the EU
            ask: Was Scottish nationalism not strong well before?
            kind: fact atomic claim-specific
          - text: No arrangement short of membership can settle the Irish border
            ask: Why would shared rules on goods not be enough?
            kind: fact atomic claim-specific
          - text: Going back would not create an equal grievance in England and Wales
            ask: How would the places that chose to leave react?
            kind: fact atomic claim-specific
    con:
      - claim: Britain should make its own laws through its own parliament
        heard:
          - Why should officials in Brussels write our laws?
          - They're unelected bureaucrats and we can't vote them out.
          - Foreign judges used to overrule the people we actually elected.
          - We took back control and shouldn't hand it over again.
          - Europe is heading for a superstate, and Britain should govern itself.
          - Our own MPs should decide on our fishing waters, taxes and regulations.
        premises:
          - text: EU institutions are not properly accountable to voters
            ask: Are its parliament and its ministers not elected?
            kind: fact atomic claim-specific
          - text: Outside the EU, Britain is free in practice to set different rules
            ask: Do its exporters not follow EU rules anyway?
            kind: fact atomic claim-specific
          - text: Self-government is worth some loss of income
            ask: How much, and whose?
            kind: value atomic claim-specific
      - claim: Rejoining would betray the referendum and reopen bitter divisions
        heard:
          - Do we just keep voting until you get the answer you like?
          - It would be a slap in the face to everyone who voted Leave.
          - Families stopped speaking to each other over this last time.
          - The people decided, and the losers need to accept it.
          - Nobody wants another decade of Brexit arguments, so move on.
          - Overturn the referendum and working-class towns will never trust a ballot again.
        premises:
          - text: A referendum binds the country for a generation
            ask: Why should it bind people who were too young to vote?
            kind: value atomic claim-specific
          - text: A second public vote would not be accepted as legitimate
            ask: How can asking the people betray the people?
            kind: fact atomic claim-specific
          - text: Staying out will let the division heal
            ask: Even if most people come to regret it?
            kind: fact atomic claim-specific
      - claim: Membership would mean losing control of immigration
        heard:
          - How do you control numbers when a whole continent can just move here?
          - It means open borders all over again.
          - Wages stalled and school places ran out when so many arrived at once.
          - A points system lets us choose the workers we actually need.
          - Free movement favors any European over a skilled doctor from India.
          - Inside the EU we couldn't turn away unskilled migrants even if we wanted to.
        premises:
          - text: Immigration is lower outside the EU than it would be inside
            ask: What happened to the numbers after leaving?
            kind: fact atomic claim-specific
          - text: Choosing migrants by skill serves the country better than free movement
            ask: Who then picks the fruit and staffs the care homes?
            kind: fact atomic claim-specific
          - text: Having control matters even if the numbers do not fall
            ask: Is that what voters were asking for?
            kind: value atomic claim-specific
      - claim: Britain would rejoin on worse terms and lose its own trade deals
        heard:
          - Do you really want to give up the pound for the euro?
          - They'd never give us our old rebate and opt-outs back.
          - We'd be sending billions to Brussels every year again.
          - All our new agreements with Australia and the Pacific would be torn up.
          - Go back cap in hand and the French will name their price.
          - The sweet deal we used to have is gone for good.
        premises:
          - text: The EU would refuse to restore Britain's rebate and exemptions
            ask: Does it force other reluctant members into the euro?
            kind: fact atomic claim-specific
          - text: Budget contributions would outweigh the gains from trade
            ask: How large is the fee beside the trade at stake?
            kind: fact atomic claim-specific
          - text: Britain gets better trade deals alone than the EU gets for its members
            ask: Why would a smaller market win better terms?
            kind: fact atomic claim-specific
      - claim: Britain can get most of the benefits through closer cooperation without rejoining
        heard:
          - Why rejoin the whole thing when we could just get a better deal?
          - Norway and Switzerland do fine without being members.
          - They'll happily work with us on science and defense anyway.
          - A youth visa scheme and fewer food checks would fix most complaints.
          - Membership talks would drag on for years when businesses need quick fixes.
          - We can be good neighbours with Europe without moving back in.
        premises:
          - text: The EU will grant access to its market without the duties of membership
            ask: Why would it treat an outsider better than its members?
            kind: fact atomic claim-specific
          - text: Piecemeal deals can remove most of the barriers to trade
            ask: Which deal short of the single market ends border checks?
            kind: fact atomic claim-specific
          - text: Following some EU rules without a vote on them is an acceptable price
            ask: Is that not less control than a member has?
            kind: value atomic claim-specific
