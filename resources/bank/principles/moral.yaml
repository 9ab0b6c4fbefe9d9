provenance: model-written
principles:
  - text: The state may restrict a person's liberty only to prevent harm to others
    theme: harm
    used_for: [It only affects the person who chooses it, It is a victimless activity, It does not hurt anyone else]
    ask: Who pays when the risk goes wrong?
    reply: Few choices touch only the chooser, since families and public services carry the cost
    kind: value atomic claim-specific
  - text: Nobody has a right to impose risks on people who have not agreed to them
    theme: harm
    used_for: [It endangers innocent bystanders, Other people suffer the consequences]
    ask: Does that rule out driving a car?
    reply: Nearly everything imposes some risk, so the question is how much and for what gain
    kind: value atomic claim-specific
  - text: Being offended or disgusted is not the same as being harmed
    theme: harm
    used_for: [People who dislike it can look away, The only objection is that it upsets people]
    ask: Is there no display you would keep out of a public street?
    reply: Sustained insult can frighten people and drive them out of public life
    kind: value atomic claim-specific
  - text: An act that is harmless alone may be restricted if it does damage when many do it
    theme: harm
    used_for: [It all adds up, Imagine if everyone did it]
    ask: Are enough people actually doing it to cause the damage?
    reply: Limiting the total by price or quota is fairer than forbidding each harmless act
    kind: policy implication claim-specific
  - text: Causing a harm is worse than failing to prevent one
    theme: harm
    used_for: [The policy would create new victims, We did not cause their problem]
    ask: Does the difference matter to the person who suffers?
    reply: A government chooses its omissions as deliberately as its acts
    kind: value atomic claim-specific
  - text: Psychological harm deserves the same protection as physical harm
    theme: harm
    used_for: [It damages mental health, It causes stress and anxiety, It destroys self-esteem]
    ask: How would you measure it, when the same thing hurts one person and not another?
    reply: Distress varies so much that a rule against causing it has no clear limit
    kind: value atomic claim-specific
  - text: What informed adults agree to among themselves does them no wrong
    theme: consent
    used_for: [They know the risks and accept them, Nobody is forced to take part]
    ask: Could someone agree to be enslaved?
    reply: Agreement can come from ignorance or need, and some treatment is wrong even when accepted
    kind: value implication claim-specific
  - text: Agreement given for want of any decent alternative is not free consent
    theme: consent
    used_for: [Only the desperate would do it, It exploits poor people, They have no real choice]
    ask: How does taking away their best option help them?
    reply: People with few options still choose among them, and a ban leaves them with fewer
    kind: value implication claim-specific
  - text: People who use a service or join an institution have accepted its rules
    theme: consent
    used_for: [They knew the terms when they signed up, They can always go somewhere else]
    ask: Could they realistically have refused?
    reply: Terms that nobody reads or can negotiate are imposed rather than agreed
    kind: value implication claim-specific
  - text: Nothing of consequence should be done to people without their explicit permission
    theme: consent
    used_for: [They were never asked, It is done without their knowledge or agreement]
    ask: Did anyone give explicit permission to be taxed?
    reply: Shared life would stop if every affected person held a veto
    kind: value atomic claim-specific
  - text: Each person has the final say over what happens to their own body
    theme: autonomy
    used_for: [It is my body and my choice, Nobody should be forced to undergo a medical procedure]
    ask: Does that hold when the choice puts someone else in danger?
    reply: Control of one's body ends where another person's life or health is at stake
    kind: value atomic claim-specific
  - text: Adults are the best judges of their own interests
    theme: autonomy
    used_for: [People should decide for themselves, The government should not act as a nanny]
    ask: Why do so many wish they had saved more or never smoked?
    reply: People misjudge distant risks in predictable ways, and sellers exploit it
    kind: fact atomic claim-specific
  - text: Freedom is worth having even when people use it badly
    theme: autonomy
    used_for: [People have the right to make their own mistakes, A free society has to accept some risk]
    ask: What of a mistake that ends all later choices?
    reply: Small limits now can preserve far more freedom over a lifetime
    kind: value atomic claim-specific
  - text: Having an extra option never makes a person worse off
    theme: autonomy
    used_for: [It just gives people more choice, Anyone who does not want it can say no]
    ask: Can an option become something people are expected to take?
    reply: Once a thing is allowed, people can be pressed into it or blamed for refusing
    kind: fact atomic claim-specific
  - text: A freedom is empty without the means to use it
    theme: autonomy
    used_for: [Only the rich can afford it, Cost shuts people out]
    ask: Does free speech oblige the state to buy you a printing press?
    reply: Being unable to afford something is different from being forbidden it, and someone else must pay
    kind: value implication claim-specific
  - text: The state should protect people from choices that they are likely to regret
    theme: paternalism
    used_for: [People underestimate the danger, It is for their own good, It ruins the health of those who do it]
    ask: Which of your own choices should officials be able to overrule?
    reply: Officials cannot know what a risk is worth to the person who takes it
    kind: policy atomic claim-specific
  - text: A choice driven by addiction or manipulation does not deserve the respect owed to a free one
    theme: paternalism
    used_for: [It is designed to be addictive, Advertising pushes people into it, Users cannot stop]
    ask: How do you tell a manipulated choice from one you just dislike?
    reply: All wishes have outside causes, and most users stay in control
    kind: value implication claim-specific
  - text: Steering people towards a better choice is acceptable so long as they can still refuse
    theme: paternalism
    used_for: [People can always opt out, It discourages without banning]
    ask: If it works because people do not notice, have they chosen?
    reply: Defaults and prices bind the poor and the inattentive almost as firmly as a ban
    kind: policy implication claim-specific
  - text: When everyone is pressed to do what nobody wants, a common rule makes people freer
    theme: paternalism
    used_for: [People only do it because their rivals do, Peer pressure leaves no way to refuse]
    ask: What about those who really do want it?
    reply: The rule frees some people only by overruling others who chose sincerely
    kind: value implication claim-specific
  - text: No person should be used merely as a means to other people's ends
    theme: dignity
    used_for: [It sacrifices a few for the benefit of the rest, It treats people as tools]
    ask: Is a conscript or a quarantined patient being merely used?
    reply: Every society imposes burdens on some for the good of all
    kind: value atomic claim-specific
  - text: Some things are corrupted by being bought and sold
    theme: dignity
    used_for: [It turns people into commodities, You cannot put a price on it, Nobody should profit from it]
    ask: Is a nurse's care corrupted by her salary?
    reply: Forbidding payment creates shortages and leaves the giver as the only one unrewarded
    kind: value atomic claim-specific
  - text: A degrading practice is wrong even if those who take part do not mind
    theme: dignity
    used_for: [It objectifies people, It is demeaning and humiliating]
    ask: Who decides that they are degraded, if they say they are not?
    reply: Overruling people's view of their own dignity is itself an insult to it
    kind: value implication claim-specific
  - text: Deliberately ending an innocent human life is always wrong
    theme: life
    used_for: [Life is sacred, It amounts to killing]
    ask: Even when the person begs for it, or many more would otherwise die?
    reply: What makes life precious is its value to the one who lives it
    kind: value atomic claim-specific
  - text: Saving lives takes priority over money and convenience
    theme: life
    used_for: [It is worth it if it saves one life, People are dying without it]
    ask: Would you set every speed limit at walking pace?
    reply: We trade safety against other goods daily, and the same money might save more lives elsewhere
    kind: value atomic claim-specific
  - text: The right policy is the one that does the most good for the most people
    theme: welfare
    used_for: [The benefits outweigh the harms, Far more people gain than lose]
    ask: Would you frame one innocent person to calm a riot?
    reply: Adding up benefits hides who loses and can excuse any injustice to a minority
    kind: value atomic claim-specific
  - text: Suffering that can be prevented at modest cost ought to be prevented
    theme: welfare
    used_for: [It would relieve terrible pain, We could easily help them]
    ask: Where does the duty stop, when there is always more suffering?
    reply: Many modest costs add up to a crushing one, and someone must say whose duty it is
    kind: value implication claim-specific
  - text: Harmless enjoyment is a good enough reason to allow something
    theme: welfare
    used_for: [Millions of people enjoy it, It is just a bit of fun]
    ask: Is it harmless for everyone involved in providing it?
    reply: Pleasure that can be had in other ways weighs little against any serious harm
    kind: value atomic claim-specific
  - text: Cases that are alike in the ways that matter should be treated alike
    theme: fairness
    used_for: [We already allow things that are just as bad, It is a double standard]
    ask: Are the two cases really alike, and which of them should change?
    reply: An inconsistency can be cured in either direction, and one mistake does not justify a second
    kind: value implication universal
  - text: Whoever shares in the benefits of a common scheme should share its burdens
    theme: fairness
    used_for: [They take without contributing, Everyone should do their bit]
    ask: Do people owe anything for benefits they never asked for?
    reply: Benefits that cannot be refused create no debt, and equal burdens weigh unequally
    kind: value implication claim-specific
  - text: Those who cause a problem should bear the cost of putting it right
    theme: fairness
    used_for: [They created the mess, Taxpayers should not pay for other people's choices]
    ask: What if they could not have known, or cannot pay?
    reply: Causes are usually shared, and those best able to fix a problem may not be those who made it
    kind: value implication claim-specific
  - text: People should not be worse off because of things that they did not choose
    theme: fairness
    used_for: [It is an accident of birth, It is not their fault, Where you are born decides your chances]
    ask: Must we also compensate for lack of talent or looks?
    reply: Luck and choice cannot be untangled, and correcting all luck needs limitless interference
    kind: value atomic claim-specific
  - text: A contest is fair only if everyone has a real chance to prepare for it
    theme: fairness
    used_for: [It levels the playing field, The wealthy get a head start]
    ask: Can starts be equal while families are free to help their children?
    reply: Fairness requires the same rules for all, since the same background for all is impossible
    kind: value implication claim-specific
  - text: It is unfair to change the rules on people who have built their lives around them
    theme: fairness
    used_for: [People made plans in good faith, Whole communities depend on it]
    ask: Could any unjust practice ever be ended on that view?
    reply: Reliance calls for notice and compensation rather than keeping a bad rule for ever
    kind: value atomic claim-specific
  - text: People deserve to keep the rewards of their own talent and effort
    theme: desert
    used_for: [They earned it, It punishes success and hard work]
    ask: How much of their success was luck or other people's work?
    reply: Nobody earns their talents or the society that makes those talents pay
    kind: value atomic claim-specific
  - text: Positions should go to whoever is best able to fill them
    theme: desert
    used_for: [Selection should be on merit, Quotas lower standards]
    ask: Does your test measure ability or earlier advantage?
    reply: Measures of merit are shaped by those who already succeed by them
    kind: policy atomic claim-specific
  - text: People should bear the consequences of risks that they freely took
    theme: desert
    used_for: [They brought it on themselves, People must take personal responsibility]
    ask: Would you leave a careless driver by the roadside?
    reply: Choices are shaped by circumstance, and the penalty can be out of all proportion to the error
    kind: value implication claim-specific
  - text: Help from society should be earned by contributing to it
    theme: desert
    used_for: [Nobody should get something for nothing, They have never paid in]
    ask: What of children, carers and those too ill to contribute?
    reply: Need creates a claim by itself, and much contribution is unpaid and uncounted
    kind: value atomic claim-specific
  - text: People should not be treated differently because of their race, sex or origin
    theme: equality
    used_for: [It is discrimination, Everyone should have the same rights]
    ask: Does that forbid help aimed at a group that was held back?
    reply: Ignoring a difference that already shapes lives can preserve the inequality
    kind: value atomic claim-specific
  - text: A rule that falls hardest on a disadvantaged group is unjust even if it applies to all
    theme: equality
    used_for: [It disproportionately affects minorities, It hits the poor hardest]
    ask: Does the same group not also gain most from the rule?
    reply: Almost every rule has uneven effects, which may call for support rather than repeal
    kind: value implication claim-specific
  - text: The needs of the worst off should come before gains for the comfortable
    theme: equality
    used_for: [It protects the most vulnerable, It helps those who need it most]
    ask: Does a tiny gain for the poorest outweigh any gain for everyone else?
    reply: Policies that serve the majority often do more for the poor in the long run
    kind: value atomic claim-specific
  - text: A wide gap between people is bad even when those at the bottom have enough
    theme: equality
    used_for: [It widens inequality, It creates a two-tier society]
    ask: Would you make some worse off if nobody gained by it?
    reply: What matters is how well people live rather than how they compare
    kind: value atomic claim-specific
  - text: Institutions serve people properly only when they include people like them
    theme: equality
    used_for: [The group is under-represented, Young people need role models who look like them]
    ask: Can nobody speak for a person of another sex or race?
    reply: Members of a group do not think alike, and a few appointments may change nothing for the rest
    kind: fact implication claim-specific
  - text: Those who gain from a past injustice owe something to those who still lose by it
    theme: repair
    used_for: [It makes up for historical wrongs, Their wealth was built on exploitation]
    ask: How many generations does the debt last?
    reply: Gains and losses cannot be traced that far, and present need is a better guide
    kind: value implication claim-specific
  - text: Children must be shielded from choices that they are too young to understand
    theme: children
    used_for: [Children cannot weigh the risks, Young minds are easily influenced, It targets children]
    ask: How will they learn judgement without making choices?
    reply: Maturity grows through practice, and overprotection leaves young people unprepared
    kind: value atomic universal
  - text: Parents are entitled to raise their children according to their own values
    theme: children
    used_for: [Parents know their children best, It should be up to families rather than the state]
    ask: Where does that end if the child is harmed?
    reply: Children are people with interests of their own, which parents sometimes get wrong
    kind: value atomic claim-specific
  - text: A child's interests come before the wishes of the adults around it
    theme: children
    used_for: [Children should not suffer for their parents' decisions, The welfare of the child comes first]
    ask: Who decides what those interests are when parents and officials disagree?
    reply: The state is a poor judge of one child's good, and other family members count too
    kind: value atomic claim-specific
  - text: Children should reach adulthood with their important choices still open
    theme: children
    used_for: [It cannot be undone when they grow up, They should decide when they are older]
    ask: Is waiting not also a choice with lasting effects?
    reply: Every upbringing closes some doors, and some chances exist only in childhood
    kind: value atomic claim-specific
  - text: Young people who bear adult responsibilities should have adult rights
    theme: children
    used_for: [They can already work and pay tax, They are old enough to join the army]
    ask: Do all these activities call for the same kind of maturity?
    reply: Different ages suit different risks, and perhaps the responsibilities come too early
    kind: value implication claim-specific
  - text: Schools should form character and citizenship as well as teach knowledge
    theme: children
    used_for: [It teaches discipline and life skills, It prepares pupils for the real world]
    ask: Whose idea of good character, and in place of which lessons?
    reply: Schools have little time and no mandate to settle values on which families differ
    kind: policy atomic claim-specific
  - text: We hold what our ancestors built in trust and have a duty to hand it on
    theme: tradition
    used_for: [Once it is lost it is gone for ever, Earlier generations made sacrifices for it]
    ask: Did our ancestors not discard much of what they inherited?
    reply: The living must bear the cost of an inheritance and may decide which parts are worth keeping
    kind: value complex claim-specific
  - text: Communities have a right to preserve the customs that define them
    theme: tradition
    used_for: [It is part of our culture and heritage, Outsiders should not impose their values]
    ask: Do the weakest members of the community get a say?
    reply: Cultures change all the time, and no custom excuses harm to those who cannot refuse it
    kind: value atomic claim-specific
  - text: Humans should not interfere with the natural order of life
    theme: tradition
    used_for: [It is unnatural, It is playing God]
    ask: Are vaccines and spectacles natural?
    reply: Nature is full of suffering, and nearly all medicine is interference with it
    kind: value atomic claim-specific
  - text: People lose their prejudices when they live and work alongside those who differ from them
    theme: community
    used_for: [It brings people of different backgrounds together, It divides society into separate groups]
    ask: Why are some of the bitterest conflicts between neighbours?
    reply: Contact helps only between equals with a common aim, and forced mixing can harden hostility
    kind: fact implication claim-specific
  - text: Citizens owe their community some service in return for what it gives them
    theme: duty
    used_for: [Rights come with responsibilities, It is a civic duty]
    ask: Do they not already repay it through taxes and obeying the law?
    reply: Service has moral worth when it is volunteered, and citizens are not the state's resource
    kind: value atomic claim-specific
  - text: We owe more to our own community than to strangers
    theme: duty
    used_for: [Charity begins at home, We should look after our own people first]
    ask: Does a neighbour's comfort outweigh a stranger's life?
    reply: Special ties permit some preference, but not indifference to far greater need
    kind: value atomic claim-specific
  - text: The present generation must not pass the costs of its choices to those not yet born
    theme: duty
    used_for: [Our grandchildren will pay for it, We must protect it for future generations]
    ask: Should today's poor sacrifice for descendants who may be richer?
    reply: Later generations also inherit our wealth and knowledge, and we cannot know their needs
    kind: value atomic claim-specific
  - text: Whoever pays for or profits from a wrong shares the blame for it
    theme: duty
    used_for: [Buying it supports cruelty, Taking part makes us complicit]
    ask: Is anyone innocent, given where taxes and purchases end up?
    reply: Remote involvement changes nothing, and withdrawing can abandon all influence
    kind: value implication claim-specific
  - text: People with unusual wealth or influence have unusual obligations
    theme: duty
    used_for: [They are role models, They can afford to give something back]
    ask: Did they ever agree to that role?
    reply: Success is not a public office, and the same rules should bind everyone
    kind: value implication claim-specific
  - text: People are entitled to the truth about matters that affect them, even when it hurts
    theme: honesty
    used_for: [The public has a right to know, People cannot choose properly without the facts]
    ask: Is there no fact that does more harm known than unknown?
    reply: Disclosure can mislead without context or expose others who are owed confidence
    kind: value atomic claim-specific
  - text: A commitment should be honoured even after it becomes inconvenient
    theme: honesty
    used_for: [We gave our word, Backing out would betray those who trusted us]
    ask: Even if the facts on which it was made have changed?
    reply: A promise cannot justify serious harm, nor bind for ever people who never made it
    kind: value atomic claim-specific
