provenance: model-written
motions:
  - motion: The state should provide universal healthcare
    also: [This house supports a single-payer health system, Healthcare should be free for everyone, Medicare for all]
    pro:
      - claim: Healthcare is a right that should not depend on ability to pay
        premises:
          - text: Illness is mostly a matter of bad luck rather than choice
            ask: What about illness from smoking or diet?
            kind: fact atomic claim-specific
          - text: Society must provide whatever people need in order to live a normal life
            ask: Why not nationalise food and housing too?
            kind: value implication claim-specific
          - text: Subsidies for the poor alone cannot guarantee care for everyone
            ask: Why pay for those who can pay for themselves?
            kind: fact atomic claim-specific
      - claim: A single public system costs less than private insurance
        premises:
          - text: Much private health spending goes on billing and profit
            ask: Does some of that administration not prevent fraud and waste?
            kind: fact atomic claim-specific
          - text: A sole buyer can force down prices without reducing supply
            ask: What happens when doctors and drug makers walk away?
            kind: fact atomic claim-specific
          - text: Demand for free care will not rise enough to wipe out the savings
            ask: What limits demand when the price is zero?
            kind: fact atomic claim-specific
          - text: Governments can run a vast health service competently
            ask: Which large public service would you hold up as the model?
            kind: fact atomic claim-specific
      - claim: Free access to doctors catches illness early and saves lives
        premises:
          - text: Cost is the main reason people delay seeing a doctor
            ask: Why do people delay where care is free?
            kind: fact atomic claim-specific
          - text: A public system will have enough staff to see people promptly
            ask: Is a place on a waiting list the same as care?
            kind: fact atomic claim-specific
          - text: Longer lives in countries with universal care are due to that care
            ask: How much is due to diet, violence and accidents?
            kind: fact atomic claim-specific
      - claim: Universal healthcare frees people from medical debt and dependence on employers
        premises:
          - text: Private insurance leaves even insured people exposed to ruinous bills
            ask: Could a cap on personal costs not fix that?
            kind: fact atomic claim-specific
          - text: People stay in unsuitable jobs in order to keep their cover
            ask: Why not make private cover portable?
            kind: fact atomic claim-specific
          - text: Most households would pay less in new taxes than they now pay for care
            ask: Which households would pay more?
            kind: fact atomic claim-specific
    con:
      - claim: Universal healthcare would require unaffordable tax rises
        premises:
          - text: New health taxes would exceed the premiums that they replace
            ask: Why do countries with universal care spend less in total?
            kind: fact atomic claim-specific
          - text: Governments cannot control the growth of health spending
            ask: Have private insurers controlled it better?
            kind: fact atomic claim-specific
          - text: Paying through tax harms the economy more than paying through premiums
            ask: Do premiums not come out of wages too?
            kind: fact atomic claim-specific
      - claim: State healthcare leads to waiting lists and rationing
        premises:
          - text: When care is free, people use more than they need
            ask: Who has surgery for fun?
            kind: fact implication claim-specific
          - text: Long waits come from public provision itself rather than from underfunding
            ask: Why do some universal systems have short ones?
            kind: fact atomic claim-specific
          - text: Rationing by queue is worse than rationing by price
            ask: How long is the wait for someone who can never pay?
            kind: value atomic claim-specific
      - claim: Competition in healthcare drives quality and innovation
        premises:
          - text: Patients can compare providers and shop around
            ask: From the back of an ambulance?
            kind: fact atomic claim-specific
          - text: High prices are what pay for medical advances
            ask: How much basic research is publicly funded?
            kind: fact atomic claim-specific
          - text: A state-funded system cannot have competing providers
            ask: Why can public money not follow the patient?
            kind: fact atomic claim-specific
      - claim: People should be free to choose and pay for their own healthcare
        premises:
          - text: Nobody is entitled to have others pay for their needs
            ask: Would you turn the uninsured away from emergency rooms?
            kind: value atomic claim-specific
          - text: Individuals judge their own health risks better than officials do
            ask: Who plans on getting cancer at thirty?
            kind: fact atomic claim-specific
          - text: Charity and a basic safety net will look after those who cannot pay
            ask: Did they before public systems existed?
            kind: fact atomic claim-specific
  - motion: Vaccination should be compulsory
    also: [This house would make childhood vaccines mandatory, Governments should impose vaccine mandates]
    pro:
      - claim: Compulsory vaccination protects those who cannot be vaccinated
        premises:
          - text: Vaccines stop people passing on a disease as well as falling ill
            ask: Is that true of every vaccine you would require?
            kind: fact atomic claim-specific
          - text: Voluntary uptake will stay too low for herd immunity
            ask: How do some countries reach it without compulsion?
            kind: fact atomic claim-specific
          - text: People may be made to accept a small risk to spare others a large one
            ask: Could the state make you give blood?
            kind: value atomic claim-specific
      - claim: Children should not suffer for their parents' refusal of vaccines
        premises:
          - text: Preventable diseases are much more dangerous to a child than the vaccines against them
            ask: Even where the disease has all but vanished?
            kind: fact atomic claim-specific
          - text: Refusing a child proven protection is a form of neglect
            ask: Is a poor diet also a matter for the law?
            kind: value atomic claim-specific
          - text: Penalties on parents will not leave their children worse off
            ask: How does exclusion from school help the child?
            kind: fact atomic claim-specific
      - claim: Vaccine mandates prevent outbreaks that overwhelm hospitals
        premises:
          - text: Most unvaccinated people will comply rather than accept a penalty
            ask: Will committed refusers not just seek exemptions?
            kind: fact atomic claim-specific
          - text: Outbreaks arise from refusal rather than from poor access
            ask: How many simply could not get an appointment?
            kind: fact atomic claim-specific
          - text: Saving shared medical resources justifies directing personal health choices
            ask: Would you make exercise compulsory?
            kind: value atomic claim-specific
      - claim: Vaccine refusers take the benefit of herd immunity without contributing
        premises:
          - text: Whoever enjoys a public good should bear a share of its cost
            ask: Even a good they never asked for?
            kind: value implication claim-specific
          - text: Being vaccinated is a minor burden
            ask: Is it minor to someone who believes it is a sin or a poison?
            kind: value atomic claim-specific
          - text: Duties of fairness may be enforced by law
            ask: Should every kind of free riding be illegal?
            kind: policy atomic claim-specific
    con:
      - claim: Forced vaccination violates bodily autonomy
        premises:
          - text: Medical treatment requires consent even when refusal endangers others
            ask: Do you oppose quarantine too?
            kind: value atomic claim-specific
          - text: Making school or work conditional on a vaccine amounts to force
            ask: Is an eye test for drivers force?
            kind: value atomic claim-specific
          - text: A parent's refusal counts as the child's own
            ask: Whose body is at risk?
            kind: value atomic claim-specific
      - claim: Mandates deepen distrust of vaccines and doctors
        premises:
          - text: Hesitant people take compulsion as a sign that something is being hidden
            ask: Might they take it as a sign that it matters?
            kind: fact atomic claim-specific
          - text: The backlash against a mandate outweighs the uptake it brings
            ask: Has coverage fallen where mandates came in?
            kind: fact atomic claim-specific
          - text: Persuasion can reach people whom misinformation has convinced
            ask: Why has it not done so yet?
            kind: fact atomic claim-specific
      - claim: The state should not impose a risk of side effects on healthy people
        premises:
          - text: Serious vaccine injuries cannot be predicted and screened out
            ask: Is that not what medical exemptions are for?
            kind: fact atomic claim-specific
          - text: Causing a harm is worse than allowing a larger one
            ask: Would you repeal seat belt laws because belts sometimes injure?
            kind: value atomic claim-specific
          - text: Compensation cannot make up for an injury imposed by law
            ask: Who compensates the baby infected by a refuser?
            kind: value atomic claim-specific
      - claim: People should be free to refuse vaccines on grounds of conscience
        premises:
          - text: Sincere belief deserves exemption from laws that protect health
            ask: May a parent refuse a child a transfusion?
            kind: value atomic claim-specific
          - text: Objectors are too few and scattered to endanger others
            ask: Do they not cluster in the same schools?
            kind: fact atomic claim-specific
          - text: Genuine conscience can be told apart from convenience or misinformation
            ask: What test would you use?
            kind: fact atomic claim-specific
  - motion: Sugary drinks and junk food should be taxed
    also: [This house would introduce a sugar tax, Governments should impose a fat tax on unhealthy food]
    pro:
      - claim: Taxing junk food reduces obesity and diabetes
        premises:
          - text: A modest price rise changes what people eat and drink
            ask: Are the heaviest consumers not the least responsive?
            kind: fact atomic claim-specific
          - text: Shoppers will not switch to other unhealthy but untaxed foods
            ask: What stops them swapping cola for cake?
            kind: fact atomic claim-specific
          - text: Sugary drinks and snacks are a major cause of obesity
            ask: Why has obesity risen where sugar intake has fallen?
            kind: fact atomic claim-specific
      - claim: People who eat unhealthily should pay towards the costs they create
        premises:
          - text: Poor diets raise lifetime costs to the public
            ask: Even after allowing for shorter lives?
            kind: fact atomic claim-specific
          - text: Those who choose a risk should pay for its consequences
            ask: Would you tax rugby and skiing?
            kind: value implication claim-specific
          - text: A tax on products falls mainly on those who overconsume them
            ask: Why should a slim runner pay it?
            kind: fact atomic claim-specific
      - claim: A sugar tax pushes manufacturers to make healthier products
        premises:
          - text: Firms would rather change a recipe than raise a price
            ask: Why do leading brands keep their original recipes?
            kind: fact atomic claim-specific
          - text: Sweeteners and other substitutes are better for health than sugar
            ask: How sure are we about their long-term effects?
            kind: fact atomic claim-specific
          - text: Food companies will not reformulate voluntarily
            ask: Were diet versions not selling before any tax?
            kind: fact atomic claim-specific
      - claim: Junk food taxes can fund health programmes for children
        premises:
          - text: Governments will reserve the proceeds of a food tax for health
            ask: What stops them vanishing into the general budget?
            kind: fact atomic claim-specific
          - text: A tax can both cut consumption and raise steady revenue
            ask: If it works, where does the money come from?
            kind: fact complex claim-specific
          - text: Unhealthy food is a fairer source of funds than income
            ask: Why should the poorest shoppers pay most?
            kind: value atomic claim-specific
    con:
      - claim: Food taxes hit the poor hardest
        premises:
          - text: Poor households will keep buying taxed foods rather than switch
            ask: Are they not the most sensitive to price?
            kind: fact atomic claim-specific
          - text: The money that poor families lose outweighs the health they gain
            ask: Who suffers most from diabetes?
            kind: value atomic claim-specific
          - text: The burden of a food tax cannot be offset by subsidies
            ask: Why not use it to make vegetables cheaper?
            kind: fact atomic claim-specific
      - claim: What people eat is none of the government's business
        premises:
          - text: Food choices are free and informed despite advertising and habit
            ask: Is that true of a child's?
            kind: fact atomic claim-specific
          - text: An unhealthy diet harms only the person eating it
            ask: Who pays for the treatment?
            kind: fact atomic claim-specific
          - text: Raising a price is a real restriction of freedom
            ask: Do you oppose tobacco duty too?
            kind: value atomic claim-specific
      - claim: Sugar taxes do not make people thinner
        premises:
          - text: People replace taxed calories with untaxed ones
            ask: Does anyone eat more because they drank water?
            kind: fact atomic claim-specific
          - text: Any real effect on weight would be visible within a few years
            ask: How long did tobacco taxes take to show in cancer rates?
            kind: fact atomic claim-specific
          - text: A measure that cannot solve obesity alone is not worth taking
            ask: Is less tooth decay worth nothing?
            kind: policy implication claim-specific
      - claim: Education and labelling are better ways to improve diets
        premises:
          - text: People eat badly because they lack information
            ask: Who does not know that cola is sugary?
            kind: fact atomic claim-specific
          - text: Health campaigns can compete with food advertising
            ask: With what share of the budget?
            kind: fact atomic claim-specific
          - text: Informing people and taxing products are rival policies
            ask: Why not do both, as with tobacco?
            kind: policy atomic claim-specific
  - motion: The sale of tobacco should be banned
    also: [This house would ban smoking, Cigarettes should be illegal]
    pro:
      - claim: Banning tobacco would prevent vast numbers of early deaths
        premises:
          - text: Most smokers would quit rather than buy illegally
            ask: Did drinkers quit under prohibition?
            kind: fact atomic claim-specific
          - text: Taxes and warnings cannot bring smoking down fast enough
            ask: Is it not already falling steadily?
            kind: fact atomic claim-specific
          - text: A longer life matters more than the pleasure someone takes in smoking
            ask: Who should decide that for an adult?
            kind: value atomic claim-specific
      - claim: Smoking is an addiction rather than a free choice
        premises:
          - text: Most smokers are hooked before they are old enough to judge
            ask: Is selling to children not already illegal?
            kind: fact atomic claim-specific
          - text: Addiction removes a person's ability to choose
            ask: How have so many managed to quit?
            kind: fact atomic claim-specific
          - text: The state respects people by enforcing what they wish they could do
            ask: What of smokers who do not want to stop?
            kind: value atomic claim-specific
      - claim: Second-hand smoke harms people who never chose it
        premises:
          - text: Bans in public places leave many people exposed at home
            ask: Would a sales ban not drive more smoking indoors?
            kind: fact atomic claim-specific
          - text: Passive exposure is heavy enough to cause serious illness
            ask: Is that true of smoke in the open air?
            kind: fact atomic claim-specific
          - text: A product may be banned for all because some use it around others
            ask: Would you ban wood stoves and cars?
            kind: policy atomic claim-specific
      - claim: Smoking places a heavy burden on health services
        premises:
          - text: Smokers cost the state more than they pay in tobacco duty
            ask: Have you counted the pensions they never draw?
            kind: fact atomic claim-specific
          - text: Enforcing a tobacco ban would cost less than treating smokers
            ask: With no duty coming in to pay for it?
            kind: fact atomic claim-specific
          - text: Public healthcare entitles the state to forbid unhealthy habits
            ask: Which habit is next?
            kind: value atomic claim-specific
    con:
      - claim: Adults have the right to smoke if they accept the risks
        premises:
          - text: Smokers understand the risks when they begin
            ask: How old are they when they begin?
            kind: fact atomic claim-specific
          - text: A choice stays free even when the product is addictive
            ask: Why do most smokers say they want to stop?
            kind: value atomic claim-specific
          - text: People may trade years of life for enjoyment
            ask: May firms sell any lethal product so long as it is labelled?
            kind: value atomic claim-specific
      - claim: A tobacco ban would create a black market
        premises:
          - text: Demand for cigarettes would stay high after legal sales ended
            ask: Would teenagers seek out a dealer for a drug with no high?
            kind: fact atomic claim-specific
          - text: Smokers would not settle for legal substitutes such as vapes
            ask: Why risk a crime when nicotine is on sale?
            kind: fact atomic claim-specific
          - text: Illegal trade would do more harm than legal smoking does now
            ask: Could it kill anything like as many?
            kind: fact atomic claim-specific
      - claim: Banning tobacco would destroy tax revenue and jobs
        premises:
          - text: Money not spent on cigarettes would not be spent and taxed elsewhere
            ask: Where would it go?
            kind: fact atomic claim-specific
          - text: Tobacco growers and sellers could not find other livelihoods
            ask: Even with years of notice?
            kind: fact atomic claim-specific
          - text: Revenue and jobs can justify allowing a deadly trade
            ask: Should we have kept asbestos for the jobs?
            kind: value atomic claim-specific
      - claim: Taxes, education and vaping are already ending smoking
        premises:
          - text: The decline in smoking will continue among the remaining smokers
            ask: Are those left not the hardest to reach?
            kind: fact atomic claim-specific
          - text: Deaths during a slow decline are an acceptable price for avoiding a ban
            ask: How many more new smokers will you accept?
            kind: value atomic claim-specific
          - text: Tobacco firms will not find ways to recruit a new generation
            ask: When have they stopped trying?
            kind: fact atomic claim-specific
  - motion: The sale of human organs should be legal
    also: [This house would allow people to sell their kidneys, Organ donors should be paid]
    pro:
      - claim: Paying donors would end the shortage of organs
        premises:
          - text: Many healthy people would part with a kidney for a fair price
            ask: Which people, and how desperate would they be?
            kind: fact atomic claim-specific
          - text: Payment would not drive away those who now give freely
            ask: Why would a brother donate when a stranger can be paid?
            kind: fact atomic claim-specific
          - text: Unpaid donation can never meet the need for organs
            ask: Have we tried everything short of a market?
            kind: fact atomic claim-specific
      - claim: People own their bodies and may sell parts of them
        premises:
          - text: Whatever a person may give away, they may also sell
            ask: Does that apply to a vote or a child?
            kind: value implication claim-specific
          - text: Sellers can understand the lifelong risks of losing an organ
            ask: Does someone facing a debt collector weigh them calmly?
            kind: fact atomic claim-specific
          - text: Selling a kidney is comparable to taking a dangerous job
            ask: Can you resign and get the kidney back?
            kind: value atomic claim-specific
      - claim: A regulated organ market would replace the dangerous black market
        premises:
          - text: Desperate patients will buy organs whether or not it is legal
            ask: How many actually do?
            kind: fact atomic claim-specific
          - text: Regulators can make sure that sellers are paid and cared for
            ask: Can they in the poor countries where sellers live?
            kind: fact atomic claim-specific
          - text: Legal sales will not provide cover for trafficked organs
            ask: How would a hospital know who is behind a seller?
            kind: fact atomic claim-specific
      - claim: Donors deserve payment for their pain and risk
        premises:
          - text: It is unjust for surgeons and hospitals to earn from a transplant while the donor gets nothing
            ask: Are they not paid for work rather than for flesh?
            kind: value atomic claim-specific
          - text: Covering expenses and lost wages is not enough recompense
            ask: Why must a donor profit rather than just not lose?
            kind: value atomic claim-specific
          - text: The price of an organ would stay high enough to be fair
            ask: What happens to it when the poor compete to sell?
            kind: fact atomic claim-specific
    con:
      - claim: An organ market would exploit the poor
        premises:
          - text: Only people in financial distress would sell an organ
            ask: Does the same not hold for many dangerous jobs?
            kind: fact atomic claim-specific
          - text: Selling an organ leaves people no better off in the long run
            ask: Is your evidence from illegal markets where sellers are cheated?
            kind: fact atomic claim-specific
          - text: Removing a desperate person's option protects them
            ask: How, if the desperation remains?
            kind: value atomic claim-specific
      - claim: Organs would go to the richest rather than the sickest
        premises:
          - text: Legal sale means that patients bid against each other
            ask: Why could the state not be the only buyer?
            kind: fact atomic claim-specific
          - text: Life-saving treatment should be allocated by need alone
            ask: Is an equal queue better if more die in it?
            kind: value atomic claim-specific
          - text: Purchases by the rich would not shorten the queue for everyone else
            ask: Does each buyer not leave the waiting list?
            kind: fact atomic claim-specific
      - claim: Putting a price on body parts degrades human dignity
        premises:
          - text: The body is part of the person rather than a possession
            ask: Why may people sell hair, eggs or plasma?
            kind: value atomic claim-specific
          - text: A practice can be degrading even when everyone involved agrees to it
            ask: Degrading in whose eyes?
            kind: value atomic claim-specific
          - text: Protecting dignity is worth some deaths on the waiting list
            ask: Would you tell that to a patient on dialysis?
            kind: value atomic claim-specific
      - claim: Payment would undermine voluntary organ donation
        premises:
          - text: People stop giving what others are paid to supply
            ask: Do paid nurses put an end to hospital volunteers?
            kind: fact implication claim-specific
          - text: Lost gifts would outnumber purchased organs
            ask: Could the price not be raised until they did not?
            kind: fact atomic claim-specific
          - text: Paid donors are more likely to conceal illness
            ask: Can organs not be screened?
            kind: fact atomic claim-specific
  - motion: Organ donation should be opt-out
    also: [This house would presume consent for organ donation, Everyone should be an organ donor unless they refuse]
    pro:
      - claim: Presumed consent would save lives by increasing the supply of organs
        premises:
          - text: Lack of consent is the main limit on transplants
            ask: How many people die in a way that makes donation possible?
            kind: fact atomic claim-specific
          - text: High donation rates in opt-out countries are due to the law
            ask: Or to their hospitals and coordinators?
            kind: fact atomic claim-specific
          - text: Doctors will proceed when relatives are unsure or opposed
            ask: Would any surgeon overrule a weeping family?
            kind: fact atomic claim-specific
      - claim: Most people want to donate but never get round to registering
        premises:
          - text: What people tell surveys about donation reflects their real wishes
            ask: Why then will they not spend two minutes signing up?
            kind: fact atomic claim-specific
          - text: A default should match what the majority would choose
            ask: Even when the minority's objection is profound?
            kind: policy atomic claim-specific
          - text: Wrongly taking an organ is no worse than wrongly leaving one
            ask: Is taking without permission the same as missing a gift?
            kind: value atomic claim-specific
      - claim: An opt-out system spares grieving families a painful decision
        premises:
          - text: Relatives refuse mainly because they do not know what the dead person wanted
            ask: Does silence on a register tell them?
            kind: fact atomic claim-specific
          - text: Families find a legal presumption comforting rather than coercive
            ask: How will they feel being told instead of asked?
            kind: fact atomic claim-specific
          - text: Requiring everyone to state a choice would not work as well
            ask: Why guess when you could ask?
            kind: fact atomic claim-specific
      - claim: The needs of the living outweigh claims over a dead body
        premises:
          - text: A person cannot be harmed after death
            ask: Why then do we honour wills?
            kind: value atomic claim-specific
          - text: People who would accept an organ should be prepared to give one
            ask: Does that justify priority for donors rather than presumption?
            kind: value implication claim-specific
          - text: An easy way to refuse is enough to protect objectors
            ask: Easy for someone who cannot read the form?
            kind: value atomic claim-specific
    con:
      - claim: Silence is not consent to having organs removed
        premises:
          - text: Many people who object will fail to register their refusal
            ask: Do not far more willing donors fail to register now?
            kind: fact atomic claim-specific
          - text: Using a person's body requires their explicit permission even after death
            ask: Do you oppose compulsory post-mortems?
            kind: value atomic claim-specific
          - text: Publicity cannot make the rule known to nearly everyone
            ask: Why not tell people at every licence renewal?
            kind: fact atomic claim-specific
      - claim: Presumed consent treats bodies as the property of the state
        premises:
          - text: Setting a default amounts to claiming ownership
            ask: Does the state own your estate because it has rules for dying without a will?
            kind: value atomic claim-specific
          - text: Donation has moral worth only as a deliberate gift
            ask: Does the kidney work less well otherwise?
            kind: value implication claim-specific
          - text: People should not have to act in order to keep what is theirs
            ask: Is one form too much to ask when lives are at stake?
            kind: value atomic claim-specific
      - claim: An opt-out law would damage trust in doctors
        premises:
          - text: Patients will fear being treated as a source of organs
            ask: Has that fear spread in countries with such laws?
            kind: fact atomic claim-specific
          - text: Resentment will lead many who might have given to opt out
            ask: More than the number gained?
            kind: fact atomic claim-specific
          - text: Separating transplant teams from treating doctors will not reassure the public
            ask: Why does it reassure registered donors now?
            kind: fact atomic claim-specific
      - claim: Investing in transplant services works better than changing the consent law
        premises:
          - text: Many usable organs are lost for lack of staff and beds
            ask: And how many for lack of consent?
            kind: fact atomic claim-specific
          - text: Skilled conversations with families matter more than the legal default
            ask: Does the default not shape that conversation?
            kind: fact atomic claim-specific
          - text: Passing a law would distract governments from funding services
            ask: Do the two not usually come together?
            kind: fact atomic claim-specific
  - motion: The legal drinking age should be 18 rather than 21
    also: [This house would lower the drinking age, Eighteen-year-olds should be allowed to buy alcohol]
    pro:
      - claim: People old enough to vote and fight are old enough to drink
        premises:
          - text: All adult rights should begin at the same age
            ask: Should driving and standing for office begin together too?
            kind: value atomic claim-specific
          - text: The judgement needed to enlist is the same as that needed to drink safely
            ask: Do soldiers not act under close supervision?
            kind: fact atomic claim-specific
          - text: Legal adults may not be restricted for the risks typical of their age group
            ask: Is it wrong to put extra limits on young drivers?
            kind: value atomic claim-specific
      - claim: A high drinking age drives young people to binge in secret
        premises:
          - text: Most people under twenty-one drink whatever the law says
            ask: Do they drink as much as they would if it were legal?
            kind: fact atomic claim-specific
          - text: Bars supervise drinkers better than private parties do
            ask: Have you seen a town centre at closing time?
            kind: fact atomic claim-specific
          - text: Alcohol loses its allure when it is no longer forbidden
            ask: Why do some countries with low limits binge so heavily?
            kind: fact implication claim-specific
      - claim: Young drinkers would seek help more readily if drinking were legal
        premises:
          - text: Fear of punishment stops underage drinkers from calling an ambulance
            ask: Would an amnesty for callers not solve that?
            kind: fact atomic claim-specific
          - text: Colleges cannot teach moderation in something that is illegal
            ask: Do they not give safety advice on other drugs?
            kind: fact atomic claim-specific
          - text: Lives saved by earlier help will exceed those lost to extra drinking
            ask: Have you counted deaths on the road?
            kind: fact atomic claim-specific
      - claim: A widely flouted drinking age breeds contempt for the law
        premises:
          - text: Breaking one law makes young people readier to break others
            ask: Do underage drinkers go on to become burglars?
            kind: fact atomic claim-specific
          - text: A limit of eighteen would be much better obeyed
            ask: Would sixteen-year-olds not become the ones with fake cards?
            kind: fact atomic claim-specific
          - text: Laws should be brought into line with common behaviour
            ask: Should speed limits rise because drivers ignore them?
            kind: policy atomic claim-specific
    con:
      - claim: A lower drinking age would cause more deaths on the road
        premises:
          - text: Past falls in young drivers' deaths were due to the higher drinking age
            ask: Did they not also fall in countries that kept eighteen?
            kind: fact atomic claim-specific
          - text: Strict drink-driving laws cannot control the risk by themselves
            ask: Why not a zero limit for young drivers?
            kind: fact atomic claim-specific
          - text: Young people who never drive drunk may be restricted because others do
            ask: Why not raise the age to twenty-five?
            kind: value atomic claim-specific
      - claim: Alcohol damages brains that are still developing
        premises:
          - text: Moderate drinking at nineteen does lasting harm
            ask: Are adults duller in countries that allow it?
            kind: fact atomic claim-specific
          - text: The legal age substantially delays when people begin drinking
            ask: How many wait until twenty-one?
            kind: fact atomic claim-specific
          - text: The state should protect adults from themselves until their brains mature
            ask: Why let them box or enlist?
            kind: policy atomic claim-specific
      - claim: Legal drinking at eighteen would put alcohol in the hands of younger teenagers
        premises:
          - text: Eighteen-year-olds buy alcohol for their younger schoolmates
            ask: Do children not mostly get it from home?
            kind: fact atomic claim-specific
          - text: Penalties for supplying minors do not work
            ask: Then why does the age limit work?
            kind: fact atomic claim-specific
          - text: One group's rights may be withheld to keep a product from another
            ask: Should parents be barred from buying it too?
            kind: value atomic claim-specific
      - claim: Starting to drink earlier leads to addiction later
        premises:
          - text: Early drinking causes dependence rather than signalling a tendency to it
            ask: Might the same troubles lead to both?
            kind: fact atomic claim-specific
          - text: Findings about children who drink apply to those who start at eighteen
            ask: Is starting at eighteen like starting at thirteen?
            kind: fact atomic claim-specific
          - text: Countries with lower drinking ages have more alcoholism as a result
            ask: Is that true around the Mediterranean?
            kind: fact atomic claim-specific
  - motion: Cosmetic surgery should be banned
    also: [This house would ban plastic surgery for purely aesthetic reasons, Non-essential cosmetic procedures should be illegal]
    pro:
      - claim: Cosmetic surgery exposes healthy people to needless danger
        premises:
          - text: A better appearance is not a benefit that can justify surgical risk
            ask: Why is it one after a burn or a mastectomy?
            kind: value atomic claim-specific
          - text: Doctors should operate only to treat illness or injury
            ask: Does that rule out vasectomies?
            kind: policy atomic claim-specific
          - text: Stricter licensing cannot make cosmetic operations acceptably safe
            ask: Do the worst cases not come from unqualified operators?
            kind: fact atomic claim-specific
      - claim: Cosmetic surgery entrenches unrealistic standards of beauty
        premises:
          - text: Each altered face raises the pressure on everyone else
            ask: Is that not equally true of make-up and gyms?
            kind: fact atomic claim-specific
          - text: Beauty standards would relax if surgery were unavailable
            ask: Were they relaxed in the age of corsets?
            kind: fact implication claim-specific
          - text: Individuals may be denied a benefit in order to change a social norm
            ask: Why should the person who is mocked pay for society's fault?
            kind: value atomic claim-specific
      - claim: The cosmetic industry preys on insecurity
        premises:
          - text: People seek cosmetic surgery because of pressure rather than their own wishes
            ask: Which of our wishes is free of social influence?
            kind: fact atomic claim-specific
          - text: Surgeons who are paid per operation will not turn away vulnerable clients
            ask: Why not require independent screening?
            kind: fact atomic claim-specific
          - text: Restricting advertising would not be enough to protect patients
            ask: Has it been tried?
            kind: fact atomic claim-specific
      - claim: Cosmetic surgery diverts doctors from real medical need
        premises:
          - text: Cosmetic surgeons would otherwise treat the sick
            ask: Why would they not emigrate or retire?
            kind: fact atomic claim-specific
          - text: Society may direct how doctors use their training
            ask: May it tell lawyers which clients to take?
            kind: value atomic claim-specific
          - text: Cosmetic practice contributes little to reconstructive skill
            ask: Do the two not share their techniques?
            kind: fact atomic claim-specific
    con:
      - claim: Adults have the right to change their own bodies
        premises:
          - text: Cosmetic patients are told the risks and weigh them sensibly
            ask: By the person who profits if they say yes?
            kind: fact atomic claim-specific
          - text: Altering one's appearance affects nobody else
            ask: Who pays to repair botched operations?
            kind: fact atomic claim-specific
          - text: Major surgery differs only in degree from tattoos and piercings
            ask: Does a tattoo need a general anaesthetic?
            kind: value atomic claim-specific
      - claim: Cosmetic surgery improves confidence and wellbeing
        premises:
          - text: Satisfaction after a cosmetic operation lasts
            ask: Why do so many come back for more?
            kind: fact atomic claim-specific
          - text: Distress about looks is caused by the feature rather than by the mind
            ask: What about patients with body dysmorphia?
            kind: fact atomic claim-specific
          - text: It is reasonable to change the body rather than challenge the prejudice
            ask: Would you say so about skin lightening?
            kind: value atomic claim-specific
      - claim: A ban would send patients to backstreet or foreign clinics
        premises:
          - text: People who want cosmetic surgery will break the law or travel to get it
            ask: Would most not give up without the advertising?
            kind: fact atomic claim-specific
          - text: Domestic clinics are now well regulated by comparison
            ask: Who is allowed to call themselves a cosmetic surgeon?
            kind: fact atomic claim-specific
          - text: Greater harm to a determined few outweighs the harm spared to those deterred
            ask: How many are in each group?
            kind: value atomic claim-specific
      - claim: No clear line separates cosmetic from reconstructive surgery
        premises:
          - text: Doctors could not judge consistently which operations are needed
            ask: Do insurers not make that judgement daily?
            kind: fact atomic claim-specific
          - text: Fear of prosecution would deny surgery to people with real disfigurement
            ask: Why not give them approval in advance?
            kind: fact atomic claim-specific
          - text: A law with hard borderline cases should not be passed
            ask: Which law has none?
            kind: policy implication claim-specific
  - motion: Patents on life-saving drugs should be abolished
    also: [This house would allow generic production of essential medicines, Pharmaceutical patents should be waived]
    pro:
      - claim: Patents price poor patients out of life-saving medicine
        premises:
          - text: Monopoly pricing is the main barrier between patients and drugs
            ask: Why do many lack even medicines that are off patent?
            kind: fact atomic claim-specific
          - text: Generic makers could quickly produce complex drugs safely
            ask: Does a patent tell them how?
            kind: fact atomic claim-specific
          - text: Patients dying now have a stronger claim than those who may need future drugs
            ask: Why do the future patients count for less?
            kind: value atomic claim-specific
      - claim: The public already pays for much of the research behind new drugs
        premises:
          - text: The decisive discoveries are made in publicly funded laboratories
            ask: Who pays for the trials in which most candidates fail?
            kind: fact atomic claim-specific
          - text: Whoever funds a discovery should share in its fruits
            ask: Does the public not share through taxes and new cures?
            kind: value implication claim-specific
          - text: Attaching price conditions to grants would not be enough
            ask: Why abolish patents on privately funded drugs too?
            kind: fact atomic claim-specific
      - claim: Prizes and public funding would direct research better than patents
        premises:
          - text: Patents reward drugs for rich markets rather than for the greatest need
            ask: Could prizes not be added alongside them?
            kind: fact atomic claim-specific
          - text: Officials can judge in advance what a new medicine is worth
            ask: How would they price one that nobody foresaw?
            kind: fact atomic claim-specific
          - text: Governments will reliably pay for research on the scale that industry does
            ask: What stops each country leaving it to the others?
            kind: fact atomic claim-specific
      - claim: Drug companies abuse patents to block competition
        premises:
          - text: Firms extend their monopolies through trivial changes
            ask: Is the original version not free to copy?
            kind: fact atomic claim-specific
          - text: The drug industry is too powerful for patent rules to be reformed
            ask: Then how will you get them abolished?
            kind: fact atomic claim-specific
          - text: Drug profits far exceed what is needed to attract investment
            ask: Have you counted the firms that went bust?
            kind: fact atomic claim-specific
    con:
      - claim: Without patents companies would stop developing new drugs
        premises:
          - text: Drugs are very costly to develop and cheap to copy
            ask: How much of the claimed cost is really marketing?
            kind: fact complex claim-specific
          - text: Profits from patented drugs are reinvested in research
            ask: How much goes to shareholders?
            kind: fact atomic claim-specific
          - text: No other reward could replace a temporary monopoly
            ask: Why not prizes or advance purchase deals?
            kind: fact atomic claim-specific
      - claim: Inventors have a right to profit from their discoveries
        premises:
          - text: Ideas can be owned in the same way as physical things
            ask: What does the inventor lose when another makes the same pill?
            kind: value atomic claim-specific
          - text: A firm that creates a cure harms nobody by charging for it
            ask: Not even by stopping others from making it?
            kind: value atomic claim-specific
          - text: Patent income goes to those who made the discovery
            ask: Do firms not often just buy the rights?
            kind: fact atomic claim-specific
      - claim: Weak health systems rather than patents keep medicines from the poor
        premises:
          - text: Most essential medicines are already free of patents
            ask: Are costly new drugs left off the list because they are costly?
            kind: fact atomic claim-specific
          - text: Cheaper drugs would not reach patients who lack clinics
            ask: Did treatment for HIV not spread once prices fell?
            kind: fact atomic claim-specific
          - text: Money saved on drugs would not be used to build health systems
            ask: Why would it not?
            kind: fact atomic claim-specific
      - claim: Discounts and licensing can widen access without ending patents
        premises:
          - text: Drug firms will offer low prices to poor countries voluntarily
            ask: How many years after launch?
            kind: fact atomic claim-specific
          - text: Poor countries can use compulsory licences without retaliation
            ask: What happened to those that tried?
            kind: fact atomic claim-specific
          - text: Unaffordable medicine is a problem only in the poorest countries
            ask: What about poor patients in richer ones?
            kind: fact atomic claim-specific
