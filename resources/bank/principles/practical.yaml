provenance: model-written
principles:
  - text: When the possible harm is grave and irreversible, we should act before the evidence is complete
    theme: precaution
    used_for: [We do not know the long-term effects, By the time we are sure it will be too late]
    ask: How much evidence would be too little to act on?
    reply: Precautions have risks of their own, and almost anything can be stopped by imagining a disaster
    kind: policy implication claim-specific
  - text: Those who introduce something new should have to show that it is safe
    theme: precaution
    used_for: [It has never been properly tested, People are being used as guinea pigs]
    ask: What proof of safety would satisfy you?
    reply: Nothing can be proved harmless, and the old ways that we keep were never put to the same test
    kind: policy atomic claim-specific
  - text: A small chance of catastrophe outweighs a likely but modest benefit
    theme: precaution
    used_for: [One accident could be devastating, It only has to go wrong once]
    ask: Is there any probability so low that you would ignore it?
    reply: Rare and vivid dangers distract us from steady harms that kill more people
    kind: value atomic claim-specific
  - text: An activity should be allowed until there is good evidence that it does harm
    theme: precaution
    used_for: [There is no proof that it is dangerous, The fears are just a moral panic]
    ask: Who bears the harm while the evidence is being gathered?
    reply: Some damage shows only after decades, when it can no longer be undone
    kind: policy atomic claim-specific
  - text: A risk is acceptable if it is no greater than others that we already live with
    theme: precaution
    used_for: [It is safer than driving, More dangerous things are perfectly legal]
    ask: Does the new risk replace the old one or add to it?
    reply: Tolerating one danger that we cannot remove is no reason to add another
    kind: value implication claim-specific
  - text: Banning something that people strongly want hands its supply to criminals
    theme: black markets
    used_for: [Prohibition does not work, A ban would drive it underground, Gangs would profit]
    ask: Would as many people do it if it were illegal?
    reply: A ban need not end a practice to shrink it, and a small illegal market may do less harm than a large legal one
    kind: fact atomic claim-specific
  - text: An activity is safer when it is done openly under regulation than in secret
    theme: black markets
    used_for: [Legalising it would allow safety standards, People will do it anyway]
    ask: Does the lower risk to each person make up for more people taking part?
    reply: Legality brings advertising and new customers, while the worst operators stay outside the rules
    kind: fact atomic claim-specific
  - text: Given a legal supply, most customers will abandon the illegal one
    theme: black markets
    used_for: [Legalisation would put dealers out of business, We could tax it instead of funding crime]
    ask: Why pay the taxed price when the old supplier is cheaper?
    reply: Taxes and age limits leave a market for criminals, and legal trade gives them cover
    kind: fact implication claim-specific
  - text: Making something legal and easy to obtain leads more people to use it
    theme: black markets
    used_for: [Legalising it would make it normal, It would end up in the hands of children]
    ask: Who wants it now and cannot get it?
    reply: Use follows culture more than law, and those most at risk are the least put off by a ban
    kind: fact atomic claim-specific
  - text: When something costs more, people do less of it
    theme: incentives
    used_for: [A tax would cut consumption, Higher prices would make people think twice]
    ask: What can people switch to instead?
    reply: Where a thing is necessary or addictive, people pay the higher price and go without something else
    kind: fact implication claim-specific
  - text: People work harder and better when their reward depends on their results
    theme: incentives
    used_for: [It rewards effort, Without a prize nobody would try]
    ask: Can the results that matter really be measured?
    reply: Rewards draw effort towards whatever is counted and can crowd out pride in the work
    kind: fact implication claim-specific
  - text: Shielding people from the consequences of their choices makes them more reckless
    theme: incentives
    used_for: [It rewards irresponsible behaviour, They will expect to be bailed out again]
    ask: Who would court this misfortune just because help exists?
    reply: The remaining pain is usually deterrent enough, and much misfortune is not chosen
    kind: fact atomic claim-specific
  - text: Long-term help weakens people's ability and will to provide for themselves
    theme: incentives
    used_for: [Handouts create dependency, People need to stand on their own feet]
    ask: Does the help cause the need, or the need the help?
    reply: Security is often what lets people train, move and take the risks that make them independent
    kind: fact atomic claim-specific
  - text: Paying people for something erodes their willingness to do it for its own sake
    theme: incentives
    used_for: [It should be done out of goodwill, Money would corrupt the spirit of it]
    ask: Is goodwill supplying enough at present?
    reply: Nurses and teachers are paid and still care, and unpaid virtue is a luxury of the well-off
    kind: fact atomic claim-specific
  - text: People take up what is free or easy far more than what requires a fee or a form
    theme: incentives
    used_for: [Making it free would widen access, Charges put off those who need it most]
    ask: Is cost really what keeps people away?
    reply: Most of the subsidy goes to people who would have paid, and free things get wasted
    kind: fact atomic claim-specific
  - text: Money spent on one aim is lost to others that may do more good
    theme: cost
    used_for: [The money would be better spent on hospitals, There are more urgent priorities]
    ask: Would the money saved really go to the cause that you prefer?
    reply: Budgets are not a choice between two items, and the same objection could be made to any spending
    kind: fact atomic claim-specific
  - text: Preventing a problem costs less than dealing with it afterwards
    theme: cost
    used_for: [It will save money in the long run, Early help avoids a later crisis]
    ask: How many people must be helped to prevent one case?
    reply: Prevention is paid for everyone while the cure is needed by few, so it often costs more in total
    kind: fact atomic claim-specific
  - text: Spending that makes people more productive repays its cost through growth and taxes
    theme: cost
    used_for: [It will pay for itself, It is an investment in our future]
    ask: When will the return arrive, and who has checked the forecast?
    reply: Nearly every programme is sold as an investment, and few bring back what they cost
    kind: fact atomic claim-specific
  - text: A policy is justified only if its benefits exceed its costs
    theme: cost
    used_for: [It is too expensive for what it achieves, The costs outweigh the benefits]
    ask: What price have you put on the things that cannot be bought?
    reply: Such sums favour what is easy to count and ignore who gains and who loses
    kind: policy implication claim-specific
  - text: Those who benefit from a service should be the ones who pay for it
    theme: cost
    used_for: [Taxpayers should not foot the bill, Why should I pay for something that I never use]
    ask: Does nobody but the user benefit?
    reply: Many services help the whole public, and charging shuts out those who need them most
    kind: value atomic claim-specific
  - text: Whoever imposes a cost on others should be made to bear it
    theme: cost
    used_for: [The polluter should pay, The public is left to clean up the mess]
    ask: Who will end up paying once the charge is passed on?
    reply: The damage is hard to price, and a charge becomes a licence for the rich to carry on
    kind: value implication claim-specific
  - text: A charge that is the same for everyone falls hardest on the poor
    theme: cost
    used_for: [It is a tax on the poor, Low-income families would be hit hardest]
    ask: Who suffers most from the problem that the charge would reduce?
    reply: The revenue can be returned to poorer households, who often gain most from the change
    kind: fact atomic claim-specific
  - text: Costs placed on businesses are passed on to their customers and workers
    theme: cost
    used_for: [Prices would go up, Firms would have to cut jobs]
    ask: If firms can pass it all on, why do they lobby against it?
    reply: Where profits are high or competition is keen, owners absorb much of the cost
    kind: fact atomic claim-specific
  - text: An activity that supports many jobs and much tax revenue deserves to continue
    theme: cost
    used_for: [The industry employs thousands, It brings money into the economy, It would raise tax revenue]
    ask: Would the money not be spent on something else that employs people?
    reply: Harmful trades employ people too, and spending moves elsewhere when they end
    kind: value atomic claim-specific
  - text: Help does more good when it is concentrated on those who need it most
    theme: cost
    used_for: [It would mostly benefit the well-off, Support should be means-tested]
    ask: How many of the needy will fail to claim?
    reply: Tests of need bring stigma, error and poverty traps, and services for the poor alone become poor services
    kind: fact implication claim-specific
  - text: Providers improve when their customers can go elsewhere
    theme: competition
    used_for: [Competition drives up standards, Choice keeps prices down]
    ask: Can these customers really judge quality and switch?
    reply: Where quality is hidden or switching is hard, providers compete by cutting corners and choosing easy customers
    kind: fact implication claim-specific
  - text: Organisations that risk their own money are run better than those that spend the public's
    theme: competition
    used_for: [The private sector is more efficient, Government bureaucracy wastes money]
    ask: Will this provider really be allowed to fail?
    reply: Private savings often come from lower pay and poorer service, and the state still carries the risk
    kind: fact atomic claim-specific
  - text: When profit conflicts with the public's welfare, companies will choose profit
    theme: competition
    used_for: [The industry cannot be trusted to regulate itself, They put profit before people]
    ask: Can a firm keep its customers while harming them?
    reply: Reputation and lawsuits punish bad firms, and officials have interests of their own
    kind: fact implication claim-specific
  - text: Goods that benefit everyone, whether or not they pay, will be undersupplied unless the state funds them
    theme: competition
    used_for: [The market will never provide it, It benefits society as a whole]
    ask: How will the state know how much to supply?
    reply: Charities and firms supply many such goods, and almost anything can be described as one
    kind: fact implication claim-specific
  - text: Heavy regulation protects large established firms from smaller rivals
    theme: competition
    used_for: [Small businesses would drown in red tape, Only big companies could afford to comply]
    ask: Why not exempt the smallest firms?
    reply: Clear rules help unknown firms to win trust, and giants dominate unregulated markets too
    kind: fact atomic claim-specific
  - text: People will invest in new ideas only if they can expect to keep the rewards
    theme: competition
    used_for: [It would stifle innovation, Profits pay for research]
    ask: How much reward is enough?
    reply: Much discovery is publicly funded or driven by curiosity, and large rewards can be used to block successors
    kind: fact implication claim-specific
  - text: When everyone gains by doing what harms the group, only a common rule can stop it
    theme: competition
    used_for: [Nobody can afford to stop unless everyone does, Voluntary action has failed]
    ask: Have those involved no way to agree among themselves?
    reply: Communities often solve such problems by custom, and one imposed rule can be wrong for everybody at once
    kind: fact implication claim-specific
  - text: A rule that cannot be enforced should not be made
    theme: enforcement
    used_for: [It would be impossible to police, People would easily get round it]
    ask: Must a law stop everyone in order to be worth having?
    reply: Most people obey a law simply because it is the law, and partial compliance still does good
    kind: policy implication claim-specific
  - text: Laws change what people regard as normal, even when few offenders are caught
    theme: enforcement
    used_for: [It sends a clear message, Attitudes will follow the law]
    ask: Did earlier laws lead opinion or follow it?
    reply: A law far ahead of opinion is openly ignored and brings other laws into contempt
    kind: fact atomic claim-specific
  - text: Broad powers of enforcement end up being used most against the poor and the unpopular
    theme: enforcement
    used_for: [Minorities would be targeted, It gives the police an excuse to harass people]
    ask: Is that a fault of this rule or of those who apply every rule?
    reply: Bias calls for oversight of enforcement, and the same groups often suffer most when there is no rule
    kind: fact atomic claim-specific
  - text: A clear rule for everyone works better than judging each case on its merits
    theme: enforcement
    used_for: [We have to draw the line somewhere, Exceptions would become loopholes]
    ask: What do you say to the person whom the rule plainly does not fit?
    reply: Blanket rules buy convenience for officials at the price of injustice in the cases that matter most
    kind: policy atomic claim-specific
  - text: Licensing and safeguards can prevent abuse without forbidding proper use
    theme: enforcement
    used_for: [It should be regulated instead of banned, Strict checks would protect the vulnerable]
    ask: Who will notice when a safeguard fails?
    reply: Safeguards that look strict on paper become routine, underfunded and easy to satisfy
    kind: fact atomic claim-specific
  - text: Safeguards weaken with time, so a practice that is open to abuse will be abused
    theme: enforcement
    used_for: [The system would be exploited, No checks can be perfect]
    ask: How much abuse occurs where it is already allowed?
    reply: Every institution can be abused, and secret practice has no safeguards at all
    kind: fact complex claim-specific
  - text: Restricting an activity in one place merely moves it somewhere with weaker rules
    theme: unintended effects
    used_for: [Businesses would move abroad, People would just travel to get it]
    ask: How much would really move, given the cost of moving?
    reply: Much activity is tied to its place, and someone must go first if standards are to spread
    kind: fact atomic claim-specific
  - text: People who are denied one option will turn to a substitute that may be worse
    theme: unintended effects
    used_for: [They would switch to something more dangerous, A ban would just shift the problem]
    ask: How many would switch, and how many would simply stop?
    reply: Convenience drives much behaviour, so removing the easiest option reduces the total
    kind: fact implication claim-specific
  - text: Once a measure becomes a target, people improve the number instead of the thing that it measures
    theme: unintended effects
    used_for: [It encourages gaming the system, They would just teach to the test]
    ask: Without a measure, how would anyone detect failure?
    reply: An imperfect measure still exposes the worst performers and can be redesigned
    kind: fact implication claim-specific
  - text: Forbidding something makes it more attractive to those whom the ban is meant to protect
    theme: unintended effects
    used_for: [It becomes forbidden fruit, A ban would only give it publicity]
    ask: Does the thrill attract more people than the barrier stops?
    reply: A few rebels are drawn in, but most people do less of what is hard to do
    kind: fact atomic claim-specific
  - text: People who feel protected take more risks, which cancels much of the protection
    theme: unintended effects
    used_for: [It gives a false sense of security, It would encourage risky behaviour]
    ask: Does the extra risk cancel all of the gain or only a little?
    reply: People seldom adjust enough to undo a real improvement in safety
    kind: fact implication claim-specific
  - text: Making it dearer to hire, house or serve a group leads to fewer of them being hired, housed or served
    theme: unintended effects
    used_for: [It would hurt the very people it is meant to help, Employers would avoid taking them on]
    ask: Has that happened where the protection already exists?
    reply: Those with power in a market can often bear the cost, and the many who keep their place are better off
    kind: fact atomic claim-specific
  - text: A token measure relieves the pressure for reform that would really work
    theme: unintended effects
    used_for: [It is only a sticking plaster, It distracts from the real problem]
    ask: Would the larger reform happen if this one were refused?
    reply: Small victories build the support and the habits that larger ones need
    kind: fact atomic claim-specific
  - text: Change that is forced on people before they accept it provokes a backlash that sets the cause back
    theme: unintended effects
    used_for: [It would breed resentment, Society is not ready]
    ask: How long should those who suffer be asked to wait?
    reply: Opposition often fades once people have lived with a reform, and every advance has met a backlash
    kind: fact implication claim-specific
  - text: Technical questions are best decided by those with specialist knowledge
    theme: expertise
    used_for: [Scientists agree on this, Leave it to the professionals]
    ask: Is this a question of fact, or of what we should value?
    reply: Experts know their field, but have no special authority over which costs are worth bearing
    kind: value atomic claim-specific
  - text: The people closest to a problem understand it better than distant officials do
    theme: expertise
    used_for: [One size does not fit all, Those on the ground know best]
    ask: Who protects people when those on the spot get it wrong?
    reply: Closeness brings bias as well as knowledge, and only a wider view shows what works
    kind: fact atomic claim-specific
  - text: Evidence from a party with something to gain should be discounted
    theme: expertise
    used_for: [The research was funded by the industry, They would say that because they profit from it]
    ask: What is actually wrong with the evidence?
    reply: Almost everyone who knows a subject has a stake in it, and a motive does not make a finding false
    kind: policy atomic claim-specific
  - text: People will make better choices if they are given the facts
    theme: expertise
    used_for: [Education is better than a ban, Clear labels let consumers decide]
    ask: Do the people who make this choice not know the risks already?
    reply: Habit, price and marketing outweigh information, which mostly helps those who need it least
    kind: fact implication claim-specific
  - text: When an outcome improves after a policy is introduced, the policy deserves the credit
    theme: causation
    used_for: [Things got better after the law was passed, The numbers have fallen since it began]
    ask: What happened over the same years in places without the policy?
    reply: Policies are adopted when problems peak, and the problem would often have eased anyway
    kind: fact implication claim-specific
  - text: If people who do something fare differently from those who do not, the activity is the cause
    theme: causation
    used_for: [Studies link it to worse outcomes, Those who take part do better in life]
    ask: How did the two groups differ beforehand?
    reply: The cause may run the other way, or something else such as income may produce both
    kind: fact implication claim-specific
  - text: A policy that has worked in one place will work in another
    theme: causation
    used_for: [Other countries have done it successfully, Look at Scandinavia]
    ask: What else is different about that place?
    reply: Results depend on institutions and culture that do not travel with the law, and the failures go unmentioned
    kind: fact implication claim-specific
  - text: The results of a small trial will hold when the scheme covers everyone
    theme: causation
    used_for: [The pilot was a success, Trials have shown that it works]
    ask: Were the trial's staff and volunteers typical?
    reply: Pilots have keen participants and extra money, and are too small to move prices or norms
    kind: fact implication claim-specific
  - text: A striking case reveals a general problem that calls for a general rule
    theme: causation
    used_for: [Look what happened to this victim, We must make sure that it never happens again]
    ask: How common is that case?
    reply: Cases become famous because they are rare, and laws made for them fit ordinary life badly
    kind: fact atomic claim-specific
  - text: Tackling the cause of a problem does more good than treating its symptoms
    theme: causation
    used_for: [It does not address the root cause, The real problem is poverty]
    ask: What happens to those who suffer while the cause is being cured?
    reply: Root causes can take generations to change, and relief now does not prevent reform later
    kind: policy atomic claim-specific
  - text: An action is not worth its cost if it would remove only a small part of the problem
    theme: causation
    used_for: [It is a drop in the ocean, It makes no difference while others carry on]
    ask: Could every contributor not say the same?
    reply: Large problems are made of small parts, and a step should be judged against its own cost
    kind: value implication claim-specific
  - text: Accepting a modest measure makes a more extreme one harder to resist
    theme: precedent
    used_for: [It is a slippery slope, Where will it end, It sets a dangerous precedent]
    ask: What would force us to take the next step?
    reply: Societies draw lines and hold them all the time, and each later step can be refused on its merits
    kind: fact atomic claim-specific
  - text: A practice that has lasted for generations probably serves purposes that reformers overlook
    theme: precedent
    used_for: [It has stood the test of time, It has always been done this way]
    ask: Did it last because it worked, or because those whom it harmed had no say?
    reply: Customs also survive through inertia and power, long after their reasons have gone
    kind: fact implication claim-specific
  - text: If the present approach has failed, a different one is worth trying
    theme: precedent
    used_for: [The current system is not working, We have tried everything else]
    ask: Why would your alternative not be worse still?
    reply: A problem that persists may still be smaller than it would have been, and change is not always improvement
    kind: policy implication claim-specific
  - text: Warnings that proved false about earlier changes will prove false about this one
    theme: precedent
    used_for: [People said the same about television, Every new technology causes a panic]
    ask: What if this change differs in the way that matters?
    reply: We remember the false alarms and forget the warnings about tobacco and asbestos that were right
    kind: fact atomic claim-specific
  - text: A drastic measure is justified only if no milder one would achieve the aim
    theme: alternatives
    used_for: [There are less extreme ways to solve it, A total ban goes too far]
    ask: If the milder measure works, why is the problem still here?
    reply: Half measures have usually been tried, and proposing them again is a way of delaying
    kind: policy implication claim-specific
  - text: An imperfect remedy is better than leaving a serious problem untouched
    theme: alternatives
    used_for: [We cannot just do nothing, It is a step in the right direction]
    ask: Is doing nothing really the only other choice?
    reply: A bad remedy can make things worse and block a better one
    kind: value atomic claim-specific
  - text: Under uncertainty, the choice that can later be reversed is the better one
    theme: alternatives
    used_for: [Once it is gone it is gone for ever, We can always repeal it if it fails]
    ask: Can the harm done while we wait be reversed?
    reply: Delay has permanent costs too, and temporary measures gather defenders who make them last
    kind: policy atomic claim-specific
  - text: If something will happen whatever we do, it is better to shape it than to resist it
    theme: alternatives
    used_for: [You cannot stop progress, If we do not do it someone else will]
    ask: What makes it inevitable, apart from everyone saying so?
    reply: Societies have halted practices that seemed unstoppable, and joining in speeds up what we fear
    kind: policy implication claim-specific
  - text: Skills and habits learned under compulsion stay with people after the compulsion ends
    theme: alternatives
    used_for: [Making it mandatory would build good habits, They will be grateful later]
    ask: How many keep it up once they are free to stop?
    reply: Being forced often teaches people to dislike the very thing that they were meant to value
    kind: fact atomic claim-specific
