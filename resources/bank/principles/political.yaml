provenance: model-written
principles:
  - text: Those who are bound by a decision should have a say in making it
    theme: legitimacy
    used_for: [They are affected but have no voice, No taxation without representation]
    ask: Does that include children, visitors and foreigners?
    reply: Almost everyone is affected by almost everything, so a say must also rest on membership and competence
    kind: value implication claim-specific
  - text: In a democracy the law should follow what most people want
    theme: legitimacy
    used_for: [Polls show that the public supports it, It is the will of the people]
    ask: Would you accept the majority's view when it went against you?
    reply: Opinion shifts with the wording of the question, and popularity does not make a policy just or workable
    kind: policy atomic claim-specific
  - text: Some interests must be placed beyond the reach of majorities
    theme: legitimacy
    used_for: [It would be a tyranny of the majority, Minorities need protection from popular prejudice]
    ask: Who decides which interests those are?
    reply: Removing questions from voters hands them to a smaller group with prejudices of its own
    kind: policy atomic claim-specific
  - text: Contested moral questions should be settled by elected representatives
    theme: legitimacy
    used_for: [Unelected judges should not make law, Nobody voted for these officials]
    ask: Where does a group go when it can never win an election?
    reply: Politicians dodge hard questions and follow the numerous, which is why independent bodies exist
    kind: policy atomic claim-specific
  - text: Institutions work better when they resemble the people whom they serve
    theme: legitimacy
    used_for: [It would improve representation, The people in charge all come from the same background]
    ask: Do people who share a background share a point of view?
    reply: Visible variety can hide sameness of class and opinion, and competence matters more to those served
    kind: fact implication claim-specific
  - text: A government should do what it promised when it sought election
    theme: legitimacy
    used_for: [They have a mandate for it, They broke their promises]
    ask: What if the facts have changed since the promise?
    reply: Voters choose a whole package, and keeping a foolish pledge is worse than breaking it
    kind: policy atomic claim-specific
  - text: An institution cannot do its job once the public stops trusting it
    theme: legitimacy
    used_for: [It would undermine public confidence, It would restore faith in the system]
    ask: Is the distrust deserved, and would this change it?
    reply: Trust should follow performance, and protecting it is a common excuse for hiding faults
    kind: fact implication claim-specific
  - text: Whoever enjoys the benefits of a community owes it a contribution in return
    theme: legitimacy
    used_for: [It is a civic duty, Rights come with responsibilities]
    ask: When did they have the chance to refuse the benefits?
    reply: Unrequested benefits create no debt, and people already contribute through work and tax
    kind: value implication claim-specific
  - text: People use power better when they can be removed for using it badly
    theme: accountability
    used_for: [They answer to nobody, Voters can throw them out]
    ask: Can those who would remove them tell good performance from bad?
    reply: Fear of removal rewards popular and short-sighted choices, which is why judges have tenure
    kind: fact implication claim-specific
  - text: A power given to a good government will one day be used by a bad one
    theme: accountability
    used_for: [It gives the state too much power, Imagine this in the hands of your opponents]
    ask: Does that not rule out police and armies too?
    reply: Courts and elections can check abuse, and a state too weak to act also puts people in danger
    kind: fact atomic claim-specific
  - text: Power is safer when it is divided among many hands
    theme: accountability
    used_for: [We need checks and balances, No one body should control so much]
    ask: Who is responsible when nothing gets done?
    reply: Divided power brings deadlock and lets everyone blame someone else
    kind: fact implication claim-specific
  - text: Those with money and organisation will bend any scheme to their own advantage
    theme: accountability
    used_for: [Lobbyists would write the rules, The regulator would be captured by the industry]
    ask: Are they any less powerful without the scheme?
    reply: Strong interests often lose to public pressure, and they fight regulation precisely because it binds them
    kind: fact atomic claim-specific
  - text: Leaders deserve the credit or the blame for what happens while they are in charge
    theme: accountability
    used_for: [The economy grew under this government, It happened on their watch]
    ask: Which of their decisions produced that result?
    reply: Outcomes depend on predecessors, luck and world events, and policies take years to show their effects
    kind: value atomic claim-specific
  - text: No body can be trusted to investigate or regulate itself
    theme: accountability
    used_for: [They are marking their own homework, We need independent oversight]
    ask: Will outsiders know enough to judge?
    reply: Insiders understand the work and have a reputation to protect, while outside control breeds box-ticking
    kind: fact atomic claim-specific
  - text: Decisions that need a long view are better kept away from electoral politics
    theme: accountability
    used_for: [Politicians only think about the next election, It should be left to an independent body]
    ask: How do we get rid of the independent body when it is wrong?
    reply: Such decisions create winners and losers, who are entitled to a vote on them
    kind: policy implication claim-specific
  - text: People in authority behave better when their actions are open to public view
    theme: transparency
    used_for: [Sunlight is the best disinfectant, Publishing the figures would expose wrongdoing]
    ask: Who will read what is published, and what can they do about it?
    reply: Exposure makes officials perform for the audience and moves the real decisions out of sight
    kind: fact implication claim-specific
  - text: The public is entitled to know what is done in its name and with its money
    theme: transparency
    used_for: [The public has a right to know, Secrecy hides abuse]
    ask: Is there anything that you would keep secret?
    reply: What the public learns, enemies and criminals learn too
    kind: value atomic claim-specific
  - text: Frank advice and delicate bargaining are possible only in private
    theme: transparency
    used_for: [Disclosure would endanger national security, Officials must be able to speak freely]
    ask: Who checks that the secret protects the public rather than the official?
    reply: Secrecy is claimed far more often to avoid embarrassment than to avoid harm
    kind: fact atomic claim-specific
  - text: Each people has the right to govern itself without outside interference
    theme: sovereignty
    used_for: [It is none of our business, We should make our own laws]
    ask: Does the government in question speak for its people?
    reply: Sovereignty is no shield for harming one's own citizens or one's neighbours
    kind: value atomic claim-specific
  - text: A government owes more to its own citizens than to foreigners
    theme: sovereignty
    used_for: [Charity begins at home, We should put our own people first]
    ask: How much more, when the foreigner's life is at stake?
    reply: Special duties to citizens do not cancel basic duties to everyone else
    kind: value atomic claim-specific
  - text: Need creates a duty to help regardless of borders
    theme: sovereignty
    used_for: [Rich countries have a moral obligation, We cannot stand by while people die]
    ask: Where does that duty stop?
    reply: A duty without limits cannot be met, and distant help often misfires
    kind: value atomic claim-specific
  - text: Problems that cross borders can be solved only by rules that bind every country
    theme: sovereignty
    used_for: [No country can tackle it alone, We need a global agreement]
    ask: Who will enforce the rules against a great power?
    reply: Universal deals move at the pace of the least willing, and progress usually comes from a few acting first
    kind: fact implication claim-specific
  - text: When one respected country acts first, others follow
    theme: sovereignty
    used_for: [We should lead by example, It would send a signal to the world]
    ask: Which country is waiting for our example?
    reply: States follow their interests and may happily profit from another's restraint
    kind: fact implication claim-specific
  - text: A country that breaks international rules weakens the rules that protect it
    theme: sovereignty
    used_for: [It would violate international law, We would lose the moral high ground]
    ask: Do our adversaries keep the rules because we do?
    reply: Rules that only the scrupulous obey leave the field to the unscrupulous
    kind: fact implication claim-specific
  - text: Decisions should be made at the most local level that can handle them
    theme: sovereignty
    used_for: [Local communities should decide, It should be left to the states]
    ask: What about the effects on people outside that locality?
    reply: Local control makes rights and services depend on where one happens to live
    kind: policy atomic claim-specific
  - text: A government's first duty is to keep its people safe
    theme: security
    used_for: [National security must come first, It would protect us from attack]
    ask: How much safety would this buy, and at what price?
    reply: Safety is one duty among several, and almost any abuse can be defended in its name
    kind: value atomic claim-specific
  - text: Concessions to those who use threats invite further threats
    theme: security
    used_for: [Appeasement never works, It would reward aggression]
    ask: Are their aims really unlimited?
    reply: Most conflicts end in negotiation, and refusing every concession prolongs them
    kind: fact atomic claim-specific
  - text: Arming or acting against a rival provokes it to respond in kind
    theme: security
    used_for: [It would start an arms race, Violence breeds more violence]
    ask: Would the rival hold back if we did?
    reply: Weakness tempts aggressors at least as often as strength provokes them
    kind: fact atomic claim-specific
  - text: Contact and trade change a hostile regime more than isolation does
    theme: security
    used_for: [We should keep talking to them, Boycotts only harden attitudes]
    ask: Which regime has grown gentler by growing richer?
    reply: Engagement gives a regime money and respectability while asking nothing in return
    kind: fact atomic claim-specific
  - text: A country should not depend on others for what it cannot do without
    theme: security
    used_for: [We need to be self-sufficient, It leaves us at the mercy of foreign suppliers]
    ask: What would it cost to make all of it ourselves?
    reply: Many suppliers are safer than one domestic source, and every industry claims to be strategic
    kind: policy atomic claim-specific
  - text: The interests of people not yet born count as much as our own
    theme: future generations
    used_for: [We owe it to our grandchildren, Future generations will pay the price]
    ask: How much should today's poor give up for richer descendants?
    reply: We know little of what they will need, and the best legacy may be wealth and knowledge
    kind: value atomic claim-specific
  - text: It is unfair to enjoy benefits now and leave the bill to those who come later
    theme: future generations
    used_for: [It would add to the national debt, We are mortgaging our children's future]
    ask: Will they not inherit what the money builds?
    reply: Borrowing for lasting assets shares the cost with those who gain, and neglect is also a debt
    kind: value atomic claim-specific
  - text: The natural world has a value beyond its usefulness to people
    theme: future generations
    used_for: [Species would be lost for ever, We have no right to destroy wild places]
    ask: Which human needs would you leave unmet for its sake?
    reply: Those who prize untouched nature are seldom the ones asked to stay poor for it
    kind: value atomic claim-specific
  - text: Human ingenuity will find answers to problems that we cannot yet solve
    theme: future generations
    used_for: [Technology will fix it, Predictions of doom have always been wrong]
    ask: What is the plan if the invention does not arrive?
    reply: Solutions usually come because rules and prices demand them, and some come too late
    kind: fact atomic claim-specific
  - text: The state should guarantee everyone the essentials of a decent life
    theme: role of the state
    used_for: [It is a basic necessity, Nobody should go without because they are poor]
    ask: What counts as essential, and who must pay?
    reply: The list of essentials grows without end, and a guarantee does not create the supply
    kind: policy atomic claim-specific
  - text: People spend their own money more wisely than governments spend it for them
    theme: role of the state
    used_for: [Taxes are too high already, Let families keep what they earn]
    ask: Can a family buy its own flood defences?
    reply: Some goods can only be bought together, and pooling risk is cheaper than facing it alone
    kind: fact atomic claim-specific
  - text: Public programmes grow beyond their purpose and are almost never ended
    theme: role of the state
    used_for: [It would create another bloated bureaucracy, Temporary measures always become permanent]
    ask: Might they last because people value them?
    reply: Programmes are cut all the time, and an expiry date can be written into the law
    kind: fact complex claim-specific
  - text: Economic growth does more for the poor than redistribution does
    theme: role of the state
    used_for: [A rising tide lifts all boats, We must create wealth before we share it]
    ask: Who received the gains from the last period of growth?
    reply: Growth can pass the poor by for decades unless policy steers it to them
    kind: fact atomic claim-specific
  - text: Large gaps in wealth turn into gaps in political power
    theme: role of the state
    used_for: [The rich can buy influence, Inequality undermines democracy]
    ask: Why not restrict the influence instead of the wealth?
    reply: Rich people disagree with each other and often lose to organised voters
    kind: fact atomic claim-specific
  - text: A society needs shared experiences and symbols to hold together
    theme: social cohesion
    used_for: [It brings the nation together, It is part of our national identity]
    ask: Who is left out of the identity being celebrated?
    reply: Free societies are held together by fair rules, and official unity tends to exclude dissenters
    kind: fact atomic claim-specific
  - text: Mixing with people from other backgrounds reduces prejudice
    theme: social cohesion
    used_for: [It breaks down barriers, Separation breeds mistrust]
    ask: Does that hold when the contact is unwilling or unequal?
    reply: Contact helps only among equals with common goals, and can otherwise sharpen hostility
    kind: fact atomic claim-specific
  - text: People who are shut out of lawful politics turn to more extreme methods
    theme: social cohesion
    used_for: [Excluding them would radicalise them, It is better to have them inside the system]
    ask: Does inclusion moderate them or just make them stronger?
    reply: A platform lends extremists respectability, and some use democracy only in order to end it
    kind: fact implication claim-specific
  - text: Those who are made to lose by a change for the common good should be compensated
    theme: social cohesion
    used_for: [Whole communities would be left behind, People made their plans under the old rules]
    ask: Even those who profited from doing harm?
    reply: Every change has losers, and paying them all would give the past a veto over the future
    kind: policy implication claim-specific
  - text: Institutions inherit responsibility for the wrongs that they committed in the past
    theme: social cohesion
    used_for: [We must make amends for history, They still profit from what was taken]
    ask: How far back does the responsibility reach?
    reply: The cost falls on living people who did no wrong, and the benefit may miss those who were wronged
    kind: value atomic claim-specific
