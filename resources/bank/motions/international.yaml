provenance: model-written
motions:
  - motion: Immigration should be more tightly restricted
    also: [This house would cut immigration, We should admit fewer immigrants, Border controls should be strengthened]
    pro:
      - claim: Immigration lowers wages and takes jobs from local workers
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
    con:
      - claim: Immigrants fill labour shortages and make the economy grow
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
  - motion: Rich countries should accept more refugees
    also: [This house would open its doors to refugees, We should take in more asylum seekers]
    pro:
      - claim: We have a moral duty to shelter people fleeing war and persecution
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
    con:
      - claim: Taking more refugees would overload housing and services that citizens need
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
  - motion: Nuclear weapons should be abolished
    also: [This house would give up its nuclear deterrent, All countries should disarm their nuclear arsenals, We should scrap Trident]
    pro:
      - claim: Nuclear weapons kill civilians indiscriminately and can never be justly used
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
    con:
      - claim: Nuclear deterrence has prevented war between the great powers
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
  - motion: Rich countries should give more foreign aid
    also: [This house would increase the development aid budget, Foreign aid does more good than harm]
    pro:
      - claim: Aid saves lives at very low cost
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
    con:
      - claim: Aid props up corrupt governments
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
  - motion: Military intervention is justified to stop human rights abuses
    also: [This house supports humanitarian intervention, We should use force abroad to prevent atrocities]
    pro:
      - claim: The world has a duty to stop genocide and mass killing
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
    con:
      - claim: Interventions cause more death and chaos than they prevent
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
  - motion: Economic sanctions do more harm than good
    also: [This house would stop using economic sanctions, Sanctions and embargoes should be lifted]
    pro:
      - claim: Sanctions punish ordinary people while rulers stay comfortable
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
    con:
      - claim: Sanctions are the only way to confront aggression short of war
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
  - motion: The UN Security Council veto should be abolished
    also: [This house would remove the permanent members' veto, No country should have a veto at the United Nations]
    pro:
      - claim: The veto paralyses the UN in the face of war and atrocity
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
    con:
      - claim: Without the veto the great powers would leave the UN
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
  - motion: Free trade does more good than harm
    also: [This house would abolish tariffs, Globalisation has been a force for good, Free trade is better than protectionism]
    pro:
      - claim: Free trade gives consumers lower prices and more choice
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
    con:
      - claim: Free trade destroys manufacturing jobs and the communities built on them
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
  - motion: Former colonial powers should pay reparations
    also: [This house would pay reparations for colonialism, Britain should compensate its former colonies]
    pro:
      - claim: Wealth taken by force should be given back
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
    con:
      - claim: Today's taxpayers are not guilty of the crimes of empire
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
  - motion: The United Kingdom should rejoin the European Union
    also: [This house regrets Brexit, Brexit was a mistake, Britain is better off in the EU]
    pro:
      - claim: Rejoining the single market would boost trade and living standards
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
    con:
      - claim: Britain should make its own laws through its own parliament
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
