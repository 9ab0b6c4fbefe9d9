provenance: model-written
motions:
  - motion: The state should provide universal healthcare
    also: [This house supports a single-payer health system, Healthcare should be free for everyone, Medicare for all]
    pro:
      - claim: Healthcare is a right that should not depend on ability to pay
        heard:
          - Nobody should die because they can't afford a doctor
          - Why should a rich man's kid get treated while a poor one doesn't?
          - It's a basic human right, like school or clean water
          - Diabetics are skipping insulin because their wallet is empty
          - You don't choose to get cancer, so you shouldn't be charged for it
          - The fire brigade doesn't ask for a credit card, and hospitals shouldn't either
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
        heard:
          - We already pay more than countries that cover everyone
          - Why hand billions to insurance middlemen who treat nobody?
          - It's cheaper overall once you cut out the profit and the paperwork
          - Hospitals employ whole floors of people just to argue about billing
          - One big buyer like the NHS can haggle drug prices right down
          - Single payer would save the country money compared with all those premiums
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
        heard:
          - People put off getting a lump checked until it's too late
          - Isn't a free checkup better than an ambulance ride later?
          - They'd see a GP at the first symptom if there were no fee
          - Free screening picks up cancer and heart trouble while they're still treatable
          - The uninsured wait until they collapse and then end up in the ER
          - Countries where everyone can see a doctor have longer, healthier lives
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
        heard:
          - One car crash and a family goes bankrupt from the hospital bills
          - Why should losing your job mean losing your insurance too?
          - It would let people quit a bad boss or start a business without fear
          - Folks are selling their houses and crowdfunding to pay for chemo
          - Even with coverage, the deductibles bury you in debt
          - With state healthcare you never get a terrifying invoice after an operation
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
      - claim: Treating everyone keeps the workforce productive and stops disease from spreading
        heard:
          - Healthy workers take fewer sick days and the whole economy gains
          - Do you want the guy cooking your food to skip the doctor?
          - It protects all of us, because germs don't check who is insured
          - People drop out of work for years over problems that were easy to fix
          - In a pandemic you need everybody to get tested and treated
          - Free healthcare is an investment that pays back in productivity
        premises:
          - text: Much lost work and contagion come from illness left untreated because of cost
            ask: Does most health spending not go on people who have retired?
            kind: fact atomic claim-specific
          - text: The gains from a healthier population exceed the drag of higher taxes
            ask: Why then does no health service pay for itself?
            kind: fact atomic claim-specific
          - text: Free vaccines and targeted clinics could not secure the same public benefits
            ask: How does your hip operation protect me?
            kind: fact atomic claim-specific
    con:
      - claim: Universal healthcare would require unaffordable tax rises
        heard:
          - Nothing is free, and our taxes would go through the roof
          - Where are the trillions to pay for all this coming from?
          - It would bankrupt the country as the population gets older
          - Working families already lose too much of every paycheck
          - A national health service is a bottomless pit that swallows the budget
          - We'd have to borrow or cut schools to cover everyone's medical bills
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
        heard:
          - You'll wait a year and a half for a new hip
          - What good is free care if you die in the queue?
          - They'll have bureaucrats deciding who is worth treating
          - Patients lie on trolleys in corridors for hours on end
          - When appointments cost nothing, people clog the clinic with every sniffle
          - Socialized medicine means overworked doctors and months to see a specialist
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
        heard:
          - Profit is what gets new drugs and treatments invented
          - Do you want hospitals run like the DMV?
          - They only improve when patients can take their business elsewhere
          - A monopoly with no rivals gets lazy and the service goes downhill
          - The best surgeons will leave if the government sets their pay
          - Private clinics compete, which is why they have the newest equipment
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
        heard:
          - I like my plan and my doctor, so leave me alone
          - Why should I pay for someone else's smoking and bad diet?
          - It's my health and my money, so I should decide what cover to buy
          - Responsible people keep getting stuck with other people's bills
          - A fit young person shouldn't be forced into a one-size-fits-all government scheme
          - Looking after yourself and your family is your job rather than the state's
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
      - claim: Help should be targeted at those who cannot pay instead of covering everyone
        heard:
          - Why should taxpayers cover a millionaire's doctor visits?
          - Just expand Medicaid for the people who really need it
          - It makes no sense to tear up the whole system to help a minority
          - Most people already have decent insurance through work
          - Subsidise premiums for low earners and let everyone else pay their own way
          - A safety net for the poorest does the job without a government takeover
        premises:
          - text: Most people are well served by the private cover that they already have
            ask: How many find out otherwise only when they fall seriously ill?
            kind: fact atomic claim-specific
          - text: A means test can find everyone in need without leaving gaps
            ask: What happens to a family just above the line?
            kind: fact atomic claim-specific
          - text: A programme only for the poor would stay well funded
            ask: Why would voters protect a service that they never use?
            kind: fact atomic claim-specific
  - motion: Vaccination should be compulsory
    also: [This house would make childhood vaccines mandatory, Governments should impose vaccine mandates]
    pro:
      - claim: Compulsory vaccination protects those who cannot be vaccinated
        heard:
          - Newborns and kids on chemo can't get the shot and rely on the rest of us
          - What about the classmate with no immune system who catches your measles?
          - It only works as herd immunity if nearly everybody has the jab
          - Frail people are dying of infections passed on by healthy neighbours
          - Your freedom ends when you start spreading disease to my grandma
          - Requiring vaccines builds a shield around those too sick to have them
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
        heard:
          - A baby doesn't get to choose whether her parents are anti-vaxxers
          - We require car seats, so why not shots that keep your kid alive?
          - It's neglect to leave your child open to polio
          - Toddlers end up in intensive care because Mum believed something on Facebook
          - Every child deserves protection from measles whatever Dad thinks
          - The state should step in when parents gamble with their children's health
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
        heard:
          - Measles is coming back and the wards are filling up
          - Do you want another lockdown because hospitals can't cope?
          - It stops epidemics before they start and saves the health service a fortune
          - Cancer operations get cancelled when beds are full of preventable cases
          - Mandatory shots keep whooping cough from ripping through whole towns
          - Nurses burn out every time a disease we could have stopped flares up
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
        heard:
          - They stay safe only because the rest of us got our shots
          - Why should I take the needle so that you don't have to?
          - Anti-vaxxers are freeloading on everyone else's immunity
          - Some people want all the protection without doing their bit
          - Skipping your jab is like dodging tax and still using the roads
          - Living in a community means everybody rolls up their sleeve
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
      - claim: Vaccines are proven safe and effective, and misinformation should not be allowed to undo their success
        heard:
          - Vaccines wiped out smallpox, and we could finish off polio too
          - Why let internet myths outweigh decades of medical science?
          - They're thoroughly tested, and serious side effects are incredibly rare
          - People are believing nonsense about autism from strangers on YouTube
          - The shots work, so there's no good reason to let anyone skip them
          - Education campaigns can't beat the scare stories, so the jab has to be required
        premises:
          - text: Every vaccine that would be required has a long and well-tested record
            ask: Would you exclude new ones from the mandate?
            kind: fact atomic claim-specific
          - text: Refusal comes from false beliefs that persuasion cannot correct
            ask: Have you tried letting people talk to a doctor they trust?
            kind: fact atomic claim-specific
          - text: A treatment's being beneficial is enough reason to require it
            ask: Should every proven medicine be compulsory?
            kind: value atomic claim-specific
    con:
      - claim: Forced vaccination violates bodily autonomy
        heard:
          - Nobody gets to stick a needle in me without my consent
          - If the state can inject you, what can't it do?
          - It's my body, and I decide what goes into it
          - People are being told to take a medicine or lose their job
          - Informed consent means being allowed to say no to a jab
          - Parents should make medical decisions for their kids, not the government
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
        heard:
          - Force people and they'll only dig their heels in
          - If it's so good, why do you have to make me take it?
          - It feeds every conspiracy theory about what's in the shots
          - Lots of people already don't trust doctors or the government
          - Answer nervous parents' questions instead of threatening them with fines
          - Mandates turn the mildly hesitant into hardcore anti-vaxxers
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
        heard:
          - Some people have serious reactions, and you can't know who in advance
          - Who takes responsibility if my healthy kid is harmed by the shot?
          - They can cause blood clots and heart inflammation, even if it's rare
          - Perfectly fit people have been left ill and had to fight for compensation
          - Where there's a risk there has to be a choice
          - We don't know the long-term effects of a new jab, so don't impose it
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
        heard:
          - It goes against some people's religion
          - Should a devout family have to choose between their faith and school?
          - Believers are being punished for living by their convictions
          - Some object to vaccines developed with fetal cells or animal products
          - We let pacifists refuse to fight, so let objectors refuse the jab
          - Freedom of belief has to include an exemption from shots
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
      - claim: Penalties for the unvaccinated would hurt poor families who need easier access instead
        heard:
          - Banning unvaccinated kids from school just wrecks their education
          - How does fining a broke single mom get her to the clinic?
          - Plenty of families miss appointments because they can't get time off work
          - It punishes the poor while the rich pay the penalty and carry on
          - Send free mobile clinics and reminders round before reaching for a mandate
          - Sacking workers over a jab pushes struggling households into poverty
        premises:
          - text: Many people miss vaccines because of cost, time or distance rather than refusal
            ask: Why is uptake also low in some wealthy districts?
            kind: fact atomic claim-specific
          - text: Fines and exclusion would fall on those families rather than prompt them to attend
            ask: Do most not simply get the vaccine once it is required?
            kind: fact atomic claim-specific
          - text: Free and convenient clinics would raise uptake enough by themselves
            ask: What would they do about those who refuse outright?
            kind: fact atomic claim-specific
  - motion: Sugary drinks and junk food should be taxed
    also: [This house would introduce a sugar tax, Governments should impose a fat tax on unhealthy food]
    pro:
      - claim: Taxing junk food reduces obesity and diabetes
        heard:
          - Make soda cost more and people will drink less of it
          - Higher prices cut smoking, so why wouldn't they work for sugar?
          - Kids are getting fat and having rotten teeth pulled out
          - It would mean less diabetes and fewer heart attacks
          - A pricier burger nudges shoppers towards something healthier
          - We have an obesity crisis because crisps and sweets are so cheap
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
        heard:
          - Why should my taxes cover someone else's doughnut habit?
          - Obesity is costing the health service billions
          - They should chip in for the hospital care they're going to need
          - Smokers and drinkers pay extra for their damage, and junk food fans should too
          - The price of a cola doesn't include the diabetes treatment that comes later
          - If you choose to live on fast food, pay your share of the bill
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
        heard:
          - They'll cut the sugar in their recipes to dodge the tax
          - Why would food giants change anything unless it hits their profits?
          - Companies cram sugar into everything because doing so costs them nothing
          - A levy gets drinks firms reformulating, so shoppers needn't change a thing
          - Tax the bad stuff and brands will push their zero-sugar versions
          - Asking manufacturers nicely to make healthier snacks has got us nowhere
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
        heard:
          - The money could pay for school sports and breakfast clubs
          - Why not use soda revenue to put fresh fruit in every classroom?
          - It raises millions that can go straight into children's health
          - Schools can't afford decent lunches or PE equipment
          - A few cents on a candy bar could build playgrounds and fund dentists
          - Even if people keep buying junk, the proceeds do some good for kids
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
      - claim: Junk food is engineered and marketed to hook people, so a tax is a fair counterweight
        heard:
          - Sugar is addictive, so we should treat it like tobacco and alcohol
          - What chance does a child have against a billion-dollar ad campaign?
          - They design these snacks so that you can't stop eating
          - Cartoon mascots and checkout candy are pushed at kids all day long
          - Willpower isn't enough when junk is everywhere, so a tax evens things up
          - Nobody chooses freely when food giants spend fortunes getting us hooked
        premises:
          - text: Advertising and cravings override people's considered wishes about food
            ask: Why do so many people resist them?
            kind: fact atomic claim-specific
          - text: A higher price can deter someone who is hooked
            ask: Will an addict not simply pay more?
            kind: fact atomic claim-specific
          - text: The state should offset commercial pressure by taxing the buyer
            ask: Why not restrict the advertising instead?
            kind: policy atomic claim-specific
    con:
      - claim: Food taxes hit the poor hardest
        heard:
          - Struggling families will just pay more for their groceries
          - How is a mum on benefits meant to afford salmon and salad?
          - It's a regressive tax that the rich won't even notice
          - Food prices are already sky high and cheap meals are all some people can manage
          - In some neighborhoods the only place to eat is a fast food joint
          - A sugar levy takes the biggest bite out of the smallest wages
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
        heard:
          - If I want a Coke and a burger, that's up to me
          - Who asked the government to be the food police?
          - It's the nanny state treating grown adults like toddlers
          - Officials keep poking their noses into our shopping baskets
          - My diet hurts nobody but me, so stop punishing me for a treat
          - Weight is a matter of personal responsibility, not something for the taxman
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
        heard:
          - They'll just switch to cheaper brands or get their sugar elsewhere
          - Is an extra few pence really going to stop anyone craving chocolate?
          - Places that taxed soda are as overweight as ever
          - People get fat for lots of reasons, like sitting around all day
          - Shoppers will grumble, pay up and eat exactly the same
          - Tax fizzy drinks and folks drive to the next town to stock up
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
        heard:
          - Teach kids to cook instead of taxing their snacks
          - Wouldn't clear warning labels do more than a price hike?
          - Most people have no idea how much sugar is in their food
          - It's better to inform shoppers than to punish them
          - Put calorie counts on menus and run proper nutrition lessons
          - Awareness campaigns change habits for life in a way no levy can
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
      - claim: A junk food tax would harm businesses and cost jobs
        heard:
          - Corner shops and takeaways are barely surviving as it is
          - What happens to the workers at the bottling plant when sales drop?
          - It will put small bakeries and diners out of business
          - A soda tax means layoffs for truck drivers and store clerks
          - Sugar farmers and food factories will take the hit
          - Little cafes will drown in paperwork working out which snacks get taxed
        premises:
          - text: Money no longer spent on taxed food would not support jobs elsewhere
            ask: Would shoppers not buy other drinks from the same shops?
            kind: fact atomic claim-specific
          - text: Small firms cannot absorb the cost or adapt their products
            ask: Why not exempt the smallest producers?
            kind: fact atomic claim-specific
          - text: Protecting those livelihoods matters more than the expected gain in health
            ask: Would you have said so about tobacco?
            kind: value atomic claim-specific
  - motion: The sale of tobacco should be banned
    also: [This house would ban smoking, Cigarettes should be illegal]
    pro:
      - claim: Banning tobacco would prevent vast numbers of early deaths
        heard:
          - Cigarettes kill the very people who use them as intended
          - Would we allow any new product that gave its customers lung cancer?
          - It would save more lives than almost any other law
          - People are losing their parents decades early to heart disease and emphysema
          - We banned asbestos for being deadly, and tobacco is worse
          - Take smokes off the shelves and millions will live longer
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
        heard:
          - Most smokers want to quit and simply can't
          - How is it a choice when you got hooked at fourteen?
          - They rely on trapping teenagers who then pay up for life
          - Nicotine rewires your brain until the craving is in charge
          - My dad has tried to give up ten times and hates every cigarette
          - Stop selling tobacco and the next generation never gets addicted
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
        heard:
          - Kids get asthma from breathing their parents' smoke
          - Why should my lungs suffer for your habit?
          - It drifts into other people's homes and cars and makes them sick
          - Passive smoking gives cancer to people who never lit up
          - Babies are harmed in the womb when the adults around them smoke
          - You can't stand at a bus stop without inhaling someone's fumes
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
        heard:
          - Treating smokers costs the NHS billions
          - Why should taxpayers pick up the tab for all that lung disease?
          - They take up hospital beds that other patients need
          - Wards are full of people with illnesses that were completely avoidable
          - No cigarettes would mean shorter waiting lists and lower insurance premiums
          - Doctors spend huge amounts of time patching up the damage from tobacco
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
      - claim: Growing and discarding tobacco does serious damage to the environment
        heard:
          - Cigarette butts are all over our streets and beaches
          - Why clear forests to grow a crop that only poisons people?
          - They're full of plastic and toxins that end up in the ocean
          - One dropped cigarette can start a wildfire
          - Tobacco farming wrecks the soil and guzzles water that could grow food
          - End the sale of smokes and you get rid of a mountain of litter
        premises:
          - text: Tobacco does more harm to land and water than the crops that would replace it
            ask: Is it worse than cotton or cattle?
            kind: fact atomic claim-specific
          - text: A ban on sales would shrink production rather than move it to illegal suppliers
            ask: Would smuggled cigarettes leave no litter?
            kind: fact atomic claim-specific
          - text: Banning filters or charging makers for the clean-up would not be enough
            ask: Why not try the narrower measure first?
            kind: fact atomic claim-specific
    con:
      - claim: Adults have the right to smoke if they accept the risks
        heard:
          - They're my lungs and I'll do what I like with them
          - Are you going to ban beer and bacon next?
          - It says right on the packet that it kills, so people know what they're choosing
          - Grown adults keep being treated like children who can't run their own lives
          - Some folks enjoy a cigarette, and that's their call
          - In a free country you're allowed unhealthy pleasures like a cigar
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
        heard:
          - Prohibition didn't work for booze and it won't work for cigarettes
          - Do you want gangs running the tobacco trade?
          - They'll just buy smuggled packs from some guy in a car park
          - Dealers don't check ID or care what's in the product
          - Addicts won't quit overnight, so they'll find an illegal supply
          - Cops will waste their time chasing bootleg smokes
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
        heard:
          - The government makes billions from cigarette duty
          - What happens to tobacco farmers and factory workers?
          - It would finish off lots of corner shops and gas stations
          - There'd be a giant hole in the budget for the rest of us to fill
          - Whole towns depend on growing and packing the leaf
          - Smokers' taxes pay for schools and hospitals, and that money would vanish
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
        heard:
          - Smoking is dying out by itself already
          - Why ban something hardly any young people take up anymore?
          - It's falling every year thanks to high prices and plain packs
          - Patches, vapes and quit lines help people stop without a ban
          - You barely see anyone light up compared with our grandparents' day
          - Keep raising the duty and teaching kids the risks, because that's working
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
      - claim: A tobacco ban would be cruel to people who are already addicted
        heard:
          - You can't make millions of people go cold turkey overnight
          - What is a pensioner who has smoked for fifty years supposed to do?
          - They need help quitting rather than being treated like criminals
          - Withdrawal is brutal, especially when you're already poor or mentally ill
          - For some folks a cigarette is the only thing that eases the stress
          - Cutting off the supply punishes addicts for a habit we let them start
        premises:
          - text: Many dependent smokers cannot stop or switch even with help
            ask: Would nicotine patches and vapes not remain on sale?
            kind: fact atomic claim-specific
          - text: The distress of forced withdrawal outweighs the health that smokers would gain
            ask: How many former smokers wish they had carried on?
            kind: value atomic claim-specific
          - text: A ban could not be phased in so as to spare existing smokers
            ask: Why not apply it only to those born after a set year?
            kind: fact atomic claim-specific
  - motion: The sale of human organs should be legal
    also: [This house would allow people to sell their kidneys, Organ donors should be paid]
    pro:
      - claim: Paying donors would end the shortage of organs
        heard:
          - People are dying on the waiting list for a kidney
          - Wouldn't far more people donate if there was money in it?
          - It would clear the transplant backlog and save thousands of lives
          - Patients spend years on dialysis because goodwill alone isn't enough
          - Paying for plasma keeps the shelves full, and organs would be the same
          - Offer cash and the supply will finally meet the demand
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
        heard:
          - It's my kidney, so I should be able to sell it
          - If I can give an organ away, why can't I charge for it?
          - We let people sell eggs, hair and plasma already
          - The state acts as if it owns our insides
          - Adults take dangerous jobs for money, and this is the same sort of choice
          - If someone wants to swap a spare organ for a house deposit, let them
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
        heard:
          - Traffickers are already cutting people open in filthy back rooms
          - Isn't a real hospital safer than a gang's secret clinic?
          - They fly abroad and buy a kidney illegally anyway
          - Sellers get cheated by brokers and dumped with no aftercare
          - Legalise the trade and you put the organ smugglers out of business
          - A licensed system means screening, proper surgeons and a guaranteed payment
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
        heard:
          - The surgeon gets paid and the hospital gets paid, so why not the donor?
          - They go through major surgery and get nothing but a scar
          - Giving up a kidney means weeks off work and a lifetime of extra risk
          - Saving a stranger's life deserves more than a thank-you letter
          - Fair compensation is the least we owe someone who gives an organ
          - We pay firefighters for risking their bodies and should pay donors too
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
      - claim: Paying for kidneys would cost health systems less than years of dialysis
        heard:
          - Dialysis costs a fortune every single year a patient is on it
          - Why not pay a donor once instead of funding machines for a decade?
          - It would save the health service money even with a generous fee
          - Kidney failure is eating up a huge chunk of the Medicare budget
          - Buy the organ and the patient gets back to work and paying taxes
          - The government could purchase kidneys for everyone and still come out ahead
        premises:
          - text: A transplant and the seller's fee together cost much less than continued treatment
            ask: Have you counted lifelong care for the seller?
            kind: fact atomic claim-specific
          - text: The price would stay low once organs were openly traded
            ask: Is a low price fair to the person selling?
            kind: fact atomic claim-specific
          - text: Saving public money is an acceptable reason to invite healthy people into surgery
            ask: What else might the state buy from the poor to balance its books?
            kind: value atomic claim-specific
    con:
      - claim: An organ market would exploit the poor
        heard:
          - Only desperate people would sell a kidney
          - Do you want folks cutting out body parts to pay the rent?
          - It turns the poor into spare parts for the wealthy
          - Loan sharks will start treating your organs as collateral
          - Someone drowning in debt isn't making a free choice
          - The cash runs out and the seller is left sick and still broke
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
        heard:
          - Kidneys would go to the highest bidder
          - What happens to the dying child whose parents can't pay?
          - It lets millionaires jump the transplant queue
          - Whether you live shouldn't depend on your bank balance
          - Ordinary patients would be priced out once organs cost a fortune
          - A liver should go to whoever needs it most, and a market won't do that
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
        heard:
          - Human beings aren't cars to be stripped for parts
          - Is there nothing left that shouldn't be for sale?
          - It's just wrong to put a price tag on a piece of a person
          - We're starting to see people as meat with a market value
          - The body is sacred and doesn't belong in a shop window
          - Trading in kidneys cheapens human life, even if everybody agrees to it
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
        heard:
          - Who would donate for free once others are getting paid?
          - It turns a generous gift into a business deal and puts people off
          - Kindness dries up as soon as money comes into the picture
          - Relatives will stop offering a kidney if you can just buy one
          - We could lose more volunteers than we gain sellers
          - People who need the cash will lie about their health, unlike true donors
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
      - claim: A legal organ trade would encourage trafficking and violent coercion
        heard:
          - People will get kidnapped and killed for their kidneys
          - How would you know the seller wasn't forced into it by a gang?
          - It gives traffickers a legal front to launder stolen organs
          - Criminals move in wherever there's big money and paperwork to fake
          - Abusive husbands could make their wives go under the knife for cash
          - Once body parts have a resale value, someone will start harvesting them
        premises:
          - text: Stolen or coerced organs could be passed off as lawfully sold
            ask: How, when every transplant needs a hospital and a matched donor?
            kind: fact atomic claim-specific
          - text: Legal sales would increase the profit in crime rather than undercut it
            ask: Why would a patient use a gang when a hospital has kidneys?
            kind: fact atomic claim-specific
          - text: Screening cannot detect a seller who is acting under threat
            ask: How does it detect pressure on unpaid family donors now?
            kind: fact atomic claim-specific
  - motion: Organ donation should be opt-out
    also: [This house would presume consent for organ donation, Everyone should be an organ donor unless they refuse]
    pro:
      - claim: Presumed consent would save lives by increasing the supply of organs
        heard:
          - People die waiting for a heart while good ones get buried
          - How many more patients have to die for lack of a donor?
          - It means more organs and shorter transplant lists
          - One donor can save several lives, so make everyone a donor by default
          - Countries with presumed consent do more transplants
          - Sick kids spend years in hospital hoping for a match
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
        heard:
          - Nearly everyone supports donating but hardly anyone fills in the form
          - Why lose a kidney just because someone forgot to tick a box?
          - They mean to sign up and keep putting it off
          - Nobody likes thinking about death, so the donor card never gets signed
          - The default should be what most of us want anyway
          - Opt-out makes laziness work in favor of people's real wishes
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
        heard:
          - Relatives get asked about organs in the worst hour of their lives
          - Who wants to guess what Dad would have wanted while he's on life support?
          - It takes the weight off the family's shoulders
          - Parents say no in shock and then regret it for years
          - If donation is the norm, a widow doesn't have to agonise over it
          - Presumed consent makes that awful bedside conversation much easier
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
        heard:
          - You don't need your organs once you're dead
          - Why let a healthy liver rot in the ground when it could save someone?
          - They're no use to a corpse and mean everything to a sick child
          - We care more about dead bodies than about people who are still breathing
          - If you'd accept a transplant, you should be ready to give one
          - Anyone who really minds can opt out, so the living should come first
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
      - claim: Opt-out donation keeps freedom of choice, since anyone can refuse
        heard:
          - If you don't want to donate, just take your name off the list
          - How is anyone being forced when they can say no at any time?
          - It's still your choice, and only the starting point changes
          - Saying no takes two minutes on a website
          - People with religious objections can opt out, no questions asked
          - We enroll workers in pensions automatically and nobody calls that tyranny
        premises:
          - text: Registering an objection will be quick and known to everyone
            ask: How will you reach people who never read official letters?
            kind: fact atomic claim-specific
          - text: Having to say no is no greater burden on freedom than having to say yes
            ask: Why then do we forbid firms to presume our consent?
            kind: value atomic claim-specific
          - text: Hospitals will always find and honour a recorded refusal
            ask: What happens when the register is wrong?
            kind: fact atomic claim-specific
    con:
      - claim: Silence is not consent to having organs removed
        heard:
          - Not saying no isn't the same as saying yes
          - What about people who never heard that the rule had changed?
          - They'll take organs from someone who objected but missed the form
          - Homeless people and those with little English won't know how to refuse
          - We don't assume permission for any other medical procedure
          - Somebody whose religion forbids donation could be cut open by default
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
        heard:
          - The government doesn't own my body, dead or alive
          - Why should I have to fill in a form to keep my own organs?
          - It stops being a gift when the state just helps itself
          - We're being treated like a national stock of spare parts
          - Taking by default is confiscation rather than donation
          - My remains belong to me and my family, not to the health service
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
        heard:
          - Will doctors try as hard to save me if they want my heart?
          - People will worry about being switched off too early
          - It could spark a backlash and have people opting out in droves
          - Lots of communities are already suspicious of hospitals
          - One scandal over presumed consent and faith in transplants collapses
          - Patients shouldn't have to wonder if the surgeon is eyeing up their kidneys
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
        heard:
          - The real bottleneck is intensive care beds and transplant surgeons
          - What use are more donors if there's no team free to operate?
          - It's trained coordinators who get the numbers up, whatever the law says
          - Usable organs go to waste because hospitals are short-staffed
          - Changing the default is a cheap headline that barely moves donation rates
          - Put the money into specialist nurses and awareness drives instead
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
      - claim: Presumed consent overrides grieving families and their religious beliefs
        heard:
          - Imagine losing your son and then being told they're taking his organs
          - Shouldn't the family have the last word on a loved one's body?
          - It tramples on faiths that need the body buried whole and quickly
          - Relatives get pushed aside just when they're trying to say goodbye
          - A mum in mourning shouldn't have to fight the hospital over a default rule
          - Opt-out would add fresh trauma to people's grief
        premises:
          - text: Doctors would remove organs against relatives' wishes
            ask: Do they not still consult the family under opt-out laws?
            kind: fact atomic claim-specific
          - text: A family has a rightful say over the body of someone who left no instructions
            ask: Should its say outweigh another patient's life?
            kind: value atomic claim-specific
          - text: Donation without the family's agreement makes bereavement worse
            ask: Do many relatives not later find comfort in it?
            kind: fact atomic claim-specific
  - motion: The legal drinking age should be 18 rather than 21
    also: [This house would lower the drinking age, Eighteen-year-olds should be allowed to buy alcohol]
    pro:
      - claim: People old enough to vote and fight are old enough to drink
        heard:
          - You can die for your country but you can't buy a beer
          - If I can vote and get married, why can't I have champagne at my wedding?
          - They're legal adults in every other way
          - We trust nineteen-year-olds with guns, mortgages and jury duty
          - Eighteen means grown up, so stop treating us like kids at the bar
          - Someone who can be tried as an adult can handle ordering a pint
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
        heard:
          - They just get wasted in frat basements where nobody's watching
          - Isn't a bar with a bouncer safer than a house party?
          - Students down shots before going out because they can't get served later
          - Making booze forbidden only makes it more exciting
          - Teens in Europe learn to have wine with dinner instead of chugging vodka
          - Lower the age and drinking moves into pubs where staff can cut you off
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
        heard:
          - Kids leave a passed-out friend on the floor rather than call an ambulance
          - Who dials for help when it means getting arrested?
          - They're too scared of being expelled to tell anyone something went wrong
          - Students die of alcohol poisoning while their roommates worry about the cops
          - If drinking were legal at eighteen, you could phone your parents for a ride
          - A girl assaulted at a party stays quiet because she was drinking underage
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
        heard:
          - Practically every college student has a fake ID
          - What's the point of a law that everybody breaks?
          - It teaches young people that rules are a joke
          - Ordinary kids get criminal records for something all their friends do
          - Cops waste their nights busting parties over a limit nobody respects
          - The twenty-one rule is as unenforceable as Prohibition was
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
      - claim: A drinking age of 18 works well in most other countries
        heard:
          - Nearly the whole world lets you drink at eighteen
          - If Germany and Canada can manage it, why can't America?
          - They do it in Britain and Australia and society hasn't collapsed
          - Our students are no less sensible than kids the same age overseas
          - The US is the odd one out and has nothing to show for it
          - You can order wine on a semester abroad and then come home and be banned
        premises:
          - text: Countries that allow drinking at eighteen suffer no more harm from it
            ask: Have you looked at their rates of teenage binge drinking?
            kind: fact atomic claim-specific
          - text: Their experience would carry over despite differences in driving and drinking culture
            ask: Do their teenagers have to drive home?
            kind: fact atomic claim-specific
          - text: A country that differs from most others bears the burden of justifying its rule
            ask: Could the outlier not be the one that is right?
            kind: value atomic claim-specific
    con:
      - claim: A lower drinking age would cause more deaths on the road
        heard:
          - New drivers and alcohol are a deadly mix
          - Do you want more drunk teenagers behind the wheel?
          - It was raised to twenty-one to stop the car crashes, and it worked
          - Too many parents already get that knock on the door after prom night
          - In a country where everyone drives home, a lower age means more DUIs
          - Innocent people on the highway will pay for letting kids into bars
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
        heard:
          - Your brain keeps developing well into your twenties
          - Why let teenagers pickle their brains before they've finished growing?
          - It harms memory and learning just when students need them most
          - Young minds are far more easily damaged than older ones
          - Three more years off the booze protects judgement for life
          - Heavy drinking at eighteen can do permanent neurological harm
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
        heard:
          - High school seniors would be buying beer for the freshmen
          - What stops an eighteen-year-old passing vodka to his little sister?
          - It trickles down, so the real starting age becomes fifteen
          - Younger kids get hold of whatever their older classmates can buy
          - At twenty-one the legal buyers are at least out of school
          - Sixteen-year-olds can pass for eighteen at the liquor store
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
        heard:
          - The younger you start, the likelier you are to become an alcoholic
          - Why give people a three-year head start on a drinking problem?
          - It sets up habits that follow you for the rest of your life
          - So many adults in rehab got hooked as teenagers
          - Holding off until twenty-one cuts the odds of dependence
          - Weekend benders at eighteen turn into a bottle a day by forty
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
      - claim: A lower drinking age would bring more binge drinking, violence and injury
        heard:
          - Eighteen-year-olds don't know their limits and will drink until they drop
          - Have you seen a British high street on a Saturday night?
          - It would mean more fights, more assaults and more stomachs pumped
          - Emergency rooms are already packed with wasted students every weekend
          - Make booze easier to get and teens will simply binge more
          - Campuses would see more blackouts, vandalism and kids flunking out
        premises:
          - text: Easier access would increase how much young people drink
            ask: Can they not already get as much as they want?
            kind: fact atomic claim-specific
          - text: People of eighteen are more reckless when drunk than people of twenty-one
            ask: Or is the first legal year the wildest at any age?
            kind: fact atomic claim-specific
          - text: Licensing rules and prices could not contain the extra disorder
            ask: Why not punish the bars that serve drunks?
            kind: fact atomic claim-specific
  - motion: Cosmetic surgery should be banned
    also: [This house would ban plastic surgery for purely aesthetic reasons, Non-essential cosmetic procedures should be illegal]
    pro:
      - claim: Cosmetic surgery exposes healthy people to needless danger
        heard:
          - People die on the operating table for a bigger bum
          - Why risk general anesthesia when there's nothing wrong with you?
          - It can go horribly wrong and leave you scarred for life
          - Healthy young women end up with infections, clots and leaking implants
          - Doctors shouldn't be slicing into bodies that aren't sick
          - A botched nose job can't always be put right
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
        heard:
          - Girls scroll past perfect fake faces and hate their own
          - How can a normal body compete with one built by a surgeon?
          - It tells everybody that wrinkles and big noses need fixing
          - Everyone's starting to have the same lips and cheekbones
          - The more people get work done, the more the rest feel they must
          - Celebrity facelifts set a standard that nobody can reach naturally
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
        heard:
          - They make you feel ugly and then sell you the fix
          - What kind of doctor offers two-for-one deals on boob jobs?
          - People with body dysmorphia need therapy and get a scalpel instead
          - Vulnerable teenagers are being talked into loans to change their faces
          - Clinics cash in on low self-esteem and keep you coming back
          - Plastic surgeons get rich off other people's self-hatred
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
        heard:
          - Surgeons are doing tummy tucks while cancer patients wait
          - Why train a doctor for ten years to inject Botox?
          - It ties up nurses and operating theatres that sick people need
          - Hospitals are desperately short of staff for real operations
          - The best medical talent chases the money in vanity clinics
          - Ban facelifts and those skills could go to burn victims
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
      - claim: Cosmetic surgery fails to cure unhappiness and draws patients into repeated operations
        heard:
          - You fix your nose and then start hating your chin
          - How is a scalpel going to cure a problem that's in your head?
          - It's addictive, and people keep going back until they're unrecognisable
          - So many spend their savings and feel just as miserable afterwards
          - Counselling and self-acceptance do what a facelift never can
          - Lots of women regret their implants and pay again to have them out
        premises:
          - text: Dissatisfaction with one's looks usually has psychological roots
            ask: What about someone troubled by a single obvious feature?
            kind: fact atomic claim-specific
          - text: Regret and repeat surgery are typical rather than exceptional
            ask: Do most patients not have one operation and stop?
            kind: fact atomic claim-specific
          - text: People denied surgery would turn to counselling or accept themselves
            ask: Why would they not just stay unhappy?
            kind: fact atomic claim-specific
    con:
      - claim: Adults have the right to change their own bodies
        heard:
          - It's my face and my money, so it's my decision
          - We allow tattoos and piercings, so why not a nose job?
          - Grown women don't need the government's permission to look how they want
          - Everyone has an opinion on what other people do with their own appearance
          - If an adult understands the risks and signs the form, that's enough
          - Getting implants doesn't hurt anybody else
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
        heard:
          - She was bullied over her nose for years and now she finally smiles
          - Why deny someone the chance to like what's in the mirror?
          - It can transform a person's self-esteem and mental health
          - Some people won't leave the house because of how they look
          - A tummy tuck can help a mom feel like herself again
          - Having my ears pinned back did more for my confidence than therapy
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
        heard:
          - They'll just fly to Turkey and get it done on the cheap
          - Would you rather a licensed surgeon or someone with a syringe in a garage?
          - People come home butchered from clinics that nobody inspects
          - Demand won't vanish, so plastic surgery will simply go underground
          - Illegal patients will be scared to see a doctor when things go wrong
          - Regulate the clinics, because a ban hands the business to cowboys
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
        heard:
          - What about burn victims or a child with a cleft lip?
          - Who decides if a breast reduction is for back pain or looks?
          - It's impossible to say where medical need ends and vanity begins
          - Women rebuilding after a mastectomy would have to prove they deserve it
          - The same nose operation can fix both breathing and appearance
          - Surgeons afraid of jail will turn away people scarred in accidents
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
      - claim: Stricter regulation would deal with the harms of cosmetic surgery without a ban
        heard:
          - Just license the surgeons properly and shut down the bad ones
          - Why not have an age limit and a cooling-off period instead?
          - It needs tighter rules, and an outright ban is overkill
          - The horror stories come from unqualified people who should never hold a needle
          - Require a psychological check before anybody goes under the knife
          - Stop the ads aimed at teens and leave the safe clinics open
        premises:
          - text: Most harm comes from unqualified operators and rushed decisions
            ask: Do patients not also die in the best clinics?
            kind: fact atomic claim-specific
          - text: Age limits and screening would reliably identify vulnerable clients
            ask: Who does the screening, if not the clinic that profits?
            kind: fact atomic claim-specific
          - text: Regulators would have the money and the will to enforce tougher rules
            ask: Why have they not done so already?
            kind: fact atomic claim-specific
  - motion: Patents on life-saving drugs should be abolished
    also: [This house would allow generic production of essential medicines, Pharmaceutical patents should be waived]
    pro:
      - claim: Patents price poor patients out of life-saving medicine
        heard:
          - People are dying because they can't afford a pill that costs pennies to make
          - How can anyone justify charging hundreds for a vial of insulin?
          - They can name any price because you'll die without it
          - Cheap generics would save millions of lives in poor countries
          - Families remortgage the house to pay for cancer drugs
          - No patent should stand between a sick child and her medicine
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
        heard:
          - Our taxes funded the research and now we're charged again at the pharmacy
          - Why should a company own something discovered in a public university?
          - They take government grants and keep all the profit
          - We pay twice for the same medicine
          - Taxpayers carry the early risk and big pharma walks off with the patent
          - Vaccines developed with public money should belong to the public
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
        heard:
          - Firms chase baldness cures while malaria gets ignored
          - Why not offer a big prize for a cure and let anyone make it?
          - They won't develop new antibiotics because there's no money in them
          - Diseases of the poor get hardly any research at all
          - Governments could pay for the trials directly and target what matters most
          - Reward inventors for lives saved instead of handing out monopolies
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
        heard:
          - They tweak the coating and get another twenty years of monopoly
          - Why are drugs invented decades ago still locked up by lawyers?
          - Big pharma pays rivals to keep generics off the shelves
          - Smaller makers get sued the moment they try to compete
          - Evergreening is a scam that has nothing to do with innovation
          - Companies pile up hundreds of patents on one medicine to keep everyone else out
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
      - claim: Patents slow the sharing of knowledge and the scaling up of supply in health emergencies
        heard:
          - In a pandemic every factory on earth should be making the vaccine
          - Wouldn't cures come faster if scientists could build on each other's work?
          - They sat on the recipe while the virus spread and mutated
          - Poor countries waited at the back of the queue while supplies ran short
          - One company can't make enough doses for the whole world
          - Drop the patents and labs could share results instead of guarding them
        premises:
          - text: Capable factories stand idle because they lack legal permission
            ask: Are they not short of ingredients and skilled staff instead?
            kind: fact atomic claim-specific
          - text: Without patents firms would share their methods rather than hide them
            ask: Why would they not rely on trade secrets?
            kind: fact atomic claim-specific
          - text: Emergency waivers come too late to do the job
            ask: Why abolish every patent rather than speed up the waivers?
            kind: fact atomic claim-specific
    con:
      - claim: Without patents companies would stop developing new drugs
        heard:
          - Who would spend billions on a drug that anyone can copy?
          - It takes years of failed trials to find one medicine that works
          - No profit means no research and no new cures
          - Investors will simply put their money into something else
          - Cheap pills today would cost us tomorrow's Alzheimer's treatment
          - Patents are how labs earn back what they spent on development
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
        heard:
          - If you invent something, you deserve to own it
          - Authors get copyright, so why shouldn't scientists get patents?
          - It's theft to take a company's formula and hand it out
          - People pour their lives into a discovery and then watch copycats cash in
          - Saving lives should be rewarded at least as well as making phones
          - The firm did the work and took the risk, so the earnings are rightly theirs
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
        heard:
          - What use is a cheap pill if there's no clinic for miles?
          - Villages have no nurses, no fridges and no roads to deliver anything
          - They can't even get basic off-patent drugs to people who need them
          - Corruption and broken supply chains are the real obstacle, not patents
          - Donated vaccines expire in warehouses because nobody can give the shots
          - Scrapping intellectual property won't build a single hospital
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
        heard:
          - Just charge rich countries more and poor countries less
          - Why not negotiate prices down instead of scrapping the whole system?
          - They already license cheap versions for the developing world
          - Governments can override a patent in an emergency as things stand
          - Subsidies and price caps would get medicine to patients and keep the incentive
          - Bulk buying through charities brings the cost right down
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
      - claim: Abolishing patents would flood the market with unsafe copies of medicines
        heard:
          - We'd be swamped with dodgy knock-off pills
          - Would you trust a cancer drug from some factory nobody has checked?
          - They're incredibly hard to make, and a bad batch can kill
          - Fake and watered-down medicine is already a huge problem
          - Let anyone copy a vaccine and quality control goes out the window
          - Cut-price manufacturers will cut corners, and patients will lose faith in the real thing
        premises:
          - text: Patent holders' control over production is what keeps quality high
            ask: Is that not the job of drug regulators?
            kind: fact atomic claim-specific
          - text: Many new manufacturers could not make complex drugs reliably
            ask: Do generic firms not already make most of our medicines?
            kind: fact atomic claim-specific
          - text: Regulators could not inspect so many producers
            ask: Do high prices not attract more fakes than low ones?
            kind: fact atomic claim-specific
