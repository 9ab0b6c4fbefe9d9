provenance: model-written
motions:
  - motion: The government should provide a universal basic income
    also: [This house would introduce a universal basic income, Every citizen should receive an unconditional cash payment, UBI should be adopted]
    pro:
      - claim: A basic income would end poverty and give everyone security
        premises:
          - text: The state can afford a payment large enough to live on
            ask: Which taxes would rise, and by how much?
            kind: fact atomic claim-specific
          - text: One flat sum can cover the needs of both a healthy villager and a disabled city tenant
            ask: How large would that sum have to be?
            kind: fact complex claim-specific
          - text: Rents and prices would not rise to swallow a basic income
            ask: What will landlords do when every tenant has more money?
            kind: fact atomic claim-specific
          - text: People deserve the means to live whether or not they work
            ask: Who is obliged to work to provide them?
            kind: value atomic claim-specific
      - claim: Automation will destroy jobs, so income must be separated from work
        premises:
          - text: New technology will remove jobs faster than it creates them
            ask: Why is this wave different from every earlier one?
            kind: fact atomic claim-specific
          - text: Most displaced workers cannot be retrained
            ask: Have we seriously tried?
            kind: fact atomic claim-specific
          - text: The profits of automation can be taxed where the jobs are lost
            ask: What if the owners are on another continent?
            kind: fact atomic claim-specific
      - claim: One universal payment is simpler and more dignified than means-tested welfare
        premises:
          - text: Forms and stigma keep many poor people from claiming their benefits
            ask: Why not enrol them automatically?
            kind: fact atomic claim-specific
          - text: A flat payment could replace most existing benefits
            ask: What happens to people with high rents or disabilities?
            kind: fact atomic claim-specific
          - text: Withdrawing benefits as earnings rise traps people out of work
            ask: Would the taxes that fund the payment not do the same?
            kind: fact atomic claim-specific
      - claim: A guaranteed income frees people to study, care, start businesses and refuse bad jobs
        premises:
          - text: Fear of destitution is what stops people from taking worthwhile risks
            ask: Can anyone start a business on subsistence money?
            kind: fact atomic claim-specific
          - text: Most people would put their freedom to good use
            ask: Can a short trial show what people do with money for life?
            kind: fact atomic claim-specific
          - text: Unpaid care deserves an income as much as paid work does
            ask: Why not pay carers directly?
            kind: value atomic claim-specific
    con:
      - claim: A basic income is unaffordable without huge tax rises
        premises:
          - text: Little of a basic income's cost would be taxed back from people who do not need it
            ask: What is the net cost once the better-off pay it back in tax?
            kind: fact atomic claim-specific
          - text: Much higher taxes would shrink the economy
            ask: Why are some highly taxed countries so prosperous?
            kind: fact atomic claim-specific
          - text: Savings on health, crime and administration would be small
            ask: What does poverty cost us now?
            kind: fact atomic claim-specific
      - claim: Free money would discourage people from working
        premises:
          - text: Many people would settle for a bare living if it came without effort
            ask: Why do people who already have enough keep working?
            kind: fact implication claim-specific
          - text: Essential but unpleasant jobs would go unfilled
            ask: Would employers not simply have to pay more?
            kind: fact atomic claim-specific
          - text: Those who can work have a duty to support themselves
            ask: Does that apply to people living on an inheritance?
            kind: value atomic claim-specific
      - claim: Paying everyone wastes money that should go to those in need
        premises:
          - text: The state can accurately identify who needs help
            ask: Why do so many eligible people get nothing?
            kind: fact atomic claim-specific
          - text: A universal payment would be funded by cutting targeted support
            ask: Why could disability and housing support not stay?
            kind: fact atomic claim-specific
          - text: Voters will keep funding generous benefits that only the poor receive
            ask: Which benefits are cut first in a downturn?
            kind: fact atomic claim-specific
      - claim: Handing out cash would drive up prices and cancel the benefit
        premises:
          - text: A basic income would add to total spending instead of moving it around
            ask: How so, if it is paid for by taxes?
            kind: fact atomic claim-specific
          - text: The supply of homes and essentials cannot grow to meet demand
            ask: Why would competing firms not produce more?
            kind: fact atomic claim-specific
          - text: Prices would rise by enough to wipe out the gain to the poorest
            ask: How can higher prices cancel the gain of someone who had nothing?
            kind: fact atomic claim-specific
  - motion: The minimum wage should be raised
    also: [This house would introduce a living wage, Employers should have to pay a higher minimum wage]
    pro:
      - claim: Nobody who works full time should live in poverty
        premises:
          - text: Most minimum-wage earners live in poor households
            ask: How many are students or second earners?
            kind: fact atomic claim-specific
          - text: Employers would not cut hours to offset the higher rate
            ask: What else will a firm with no spare profit do?
            kind: fact atomic claim-specific
          - text: Meeting a worker's needs is the employer's responsibility
            ask: Why the employer's rather than society's?
            kind: value atomic claim-specific
      - claim: Higher wages boost spending and help the economy
        premises:
          - text: Low earners spend extra money that owners would have saved
            ask: What if the owner would have invested it?
            kind: fact atomic claim-specific
          - text: A pay rise would come out of profits rather than prices
            ask: How large are a corner shop's profits?
            kind: fact atomic claim-specific
          - text: The economy is being held back by weak demand
            ask: Is that so when inflation is high?
            kind: fact atomic claim-specific
      - claim: Low-paid workers lack the bargaining power to get a fair wage
        premises:
          - text: Employers pay less than the work is worth because staff cannot easily leave
            ask: Why is turnover in these jobs so high?
            kind: fact atomic claim-specific
          - text: Government can find a rate that raises pay without destroying jobs
            ask: Is that rate the same in the capital and in a poor town?
            kind: fact atomic claim-specific
          - text: Unions cannot organise low-paid workers well enough to win them a rise
            ask: How do countries with no legal minimum achieve high pay?
            kind: fact atomic claim-specific
      - claim: Taxpayers should not have to subsidise employers who pay too little
        premises:
          - text: In-work benefits allow firms to hold wages down
            ask: Would wages rise if those benefits were abolished?
            kind: fact atomic claim-specific
          - text: Higher pay would reduce the welfare bill
            ask: Even counting those who lose their jobs?
            kind: fact atomic claim-specific
          - text: A business that cannot pay a living wage is not worth keeping
            ask: Would its staff prefer it to close?
            kind: value implication claim-specific
    con:
      - claim: A higher minimum wage destroys jobs for the young and unskilled
        premises:
          - text: Low-paid workers already earn about what they produce
            ask: Why have past rises not brought the predicted lay-offs?
            kind: fact atomic claim-specific
          - text: Employers can readily replace staff with machines or do without them
            ask: Which machine will look after a care home resident?
            kind: fact atomic claim-specific
          - text: The harm to those who lose work outweighs the gain to those who keep it
            ask: How many pay rises is one lost job worth?
            kind: value atomic claim-specific
      - claim: Small businesses cannot afford higher wages
        premises:
          - text: Small firms have too little profit to absorb a larger wage bill
            ask: Have you counted what they save when staff stop leaving?
            kind: fact atomic claim-specific
          - text: Customers would go elsewhere if small firms raised prices
            ask: Where, when every competitor faces the same rise?
            kind: fact implication claim-specific
          - text: Keeping marginal firms open matters more than their workers' pay
            ask: Why should the poorest subsidise the owner's dream?
            kind: value atomic claim-specific
      - claim: Raising wages pushes up prices for everyone
        premises:
          - text: Minimum-wage labour is a large part of what things cost
            ask: How much of the price of a meal is the server's pay?
            kind: fact atomic claim-specific
          - text: Better-paid workers would demand rises to keep their lead
            ask: How far up the scale does that ripple reach?
            kind: fact atomic claim-specific
          - text: The higher prices would fall mainly on poor customers
            ask: Who buys most restaurant meals and hotel nights?
            kind: fact atomic claim-specific
      - claim: Wages should be set by the market, with poverty tackled through tax credits
        premises:
          - text: Competition between employers protects workers from underpayment
            ask: In a town with one big employer?
            kind: fact atomic claim-specific
          - text: Adults should be free to accept any wage that they choose
            ask: How free is a choice between that wage and eviction?
            kind: value atomic claim-specific
          - text: Tax credits reach poor families without being captured by employers
            ask: Why would firms not cut pay when the state tops it up?
            kind: fact atomic claim-specific
  - motion: The rich should pay a wealth tax
    also: [This house would tax the rich more heavily, Taxes on the wealthy should be raised, Billionaires should be taxed on their fortunes]
    pro:
      - claim: Taxing great fortunes would reduce extreme inequality
        premises:
          - text: The gap between rich and poor is harmful in itself
            ask: If the poor are getting richer, whom does the gap hurt?
            kind: value atomic claim-specific
          - text: Taxes on income miss most of the gains of the very rich
            ask: Why not close those gaps instead?
            kind: fact atomic claim-specific
          - text: A wealth tax would be heavy enough to slow the growth of fortunes
            ask: Would a rate that high not drive them away?
            kind: fact atomic claim-specific
      - claim: A wealth tax would pay for public services without burdening ordinary people
        premises:
          - text: The rich would stay and pay
            ask: Why have so many countries repealed their wealth taxes?
            kind: fact atomic claim-specific
          - text: Fortunes can be found and valued every year at reasonable cost
            ask: What is a private company worth before anyone buys it?
            kind: fact complex claim-specific
          - text: Money does more good in public services than in private fortunes
            ask: Is that fortune not already invested in firms and jobs?
            kind: value atomic claim-specific
          - text: There are enough great fortunes to yield a large and steady revenue
            ask: What happens to the budget when share prices crash?
            kind: fact atomic claim-specific
      - claim: Concentrated wealth corrupts democracy
        premises:
          - text: The very rich turn their money into political power
            ask: Why do the best-funded candidates often lose?
            kind: fact atomic claim-specific
          - text: A somewhat smaller fortune would buy less influence
            ask: Can half a billion not buy a newspaper?
            kind: fact atomic claim-specific
          - text: Rules on donations and lobbying cannot contain great wealth
            ask: If the rich can beat those rules, why not this tax?
            kind: fact atomic claim-specific
      - claim: The rich owe their fortunes to society and should pay their fair share
        premises:
          - text: Great wealth comes more from luck and public investment than from effort
            ask: Why did others with the same roads and schools not build the firm?
            kind: fact atomic claim-specific
          - text: The rich now pay less than their share
            ask: What share would be fair?
            kind: value atomic claim-specific
          - text: Whoever gains most from a system should pay most for its upkeep
            ask: Have they not already paid through jobs and products?
            kind: value implication claim-specific
    con:
      - claim: The wealthy would move themselves and their money abroad
        premises:
          - text: Rich people choose where to live mainly by tax rates
            ask: Why do so many live in heavily taxed cities?
            kind: fact atomic claim-specific
          - text: Exit taxes and international cooperation cannot stop the flight
            ask: How do you move land to a tax haven?
            kind: fact atomic claim-specific
          - text: The revenue lost from those who leave would exceed what is raised from the rest
            ask: How many would have to go for that to be true?
            kind: fact atomic claim-specific
      - claim: Taxing wealth discourages investment and enterprise
        premises:
          - text: Founders would try less hard if they could keep less of a vast fortune
            ask: Who abandons an idea for fear of being a smaller billionaire?
            kind: fact implication claim-specific
          - text: Most great wealth is put to productive use
            ask: How productive is an empty mansion?
            kind: fact atomic claim-specific
          - text: Growth financed by the rich benefits ordinary workers
            ask: Why have fortunes grown so much faster than wages?
            kind: fact atomic claim-specific
      - claim: It is unjust to tax again what people have already earned and paid tax on
        premises:
          - text: Large fortunes were taxed as they were built up
            ask: When was the rise in a founder's unsold shares taxed?
            kind: fact atomic claim-specific
          - text: People are entitled to whatever they lawfully acquire
            ask: Is tax not part of the same law?
            kind: value atomic claim-specific
          - text: The same money should be taxed only once
            ask: Would you abolish sales tax?
            kind: policy atomic claim-specific
      - claim: Wealth is too hard to value and too easy to hide
        premises:
          - text: Much wealth lies in assets that have no clear price
            ask: How do banks value them when the rich want a loan?
            kind: fact atomic claim-specific
          - text: Private advisers will always outwit the tax authority
            ask: Is that not a case against every tax?
            kind: fact atomic claim-specific
          - text: Collecting a wealth tax would eat up much of what it raised
            ask: Even if it covers only the largest fortunes?
            kind: fact atomic claim-specific
  - motion: We should adopt a four-day working week
    also: [This house would introduce a four-day week, The working week should be shortened]
    pro:
      - claim: Rested workers get as much done in four days as in five
        premises:
          - text: Much of the present working week is wasted
            ask: Which fifth of a bus driver's week is wasted?
            kind: fact atomic claim-specific
          - text: Firms that volunteered for trials are typical of the economy
            ask: Would a firm that expected to fail have signed up?
            kind: fact atomic claim-specific
          - text: The extra effort would last after the novelty wore off
            ask: What motivates people once the day off is guaranteed?
            kind: fact atomic claim-specific
      - claim: A shorter week reduces stress and burnout
        premises:
          - text: Long hours are the main cause of stress at work
            ask: What about bad managers and insecurity?
            kind: fact atomic claim-specific
          - text: The four remaining days would not become more intense
            ask: How else is the same work to get done?
            kind: fact atomic claim-specific
          - text: People would use the free day to rest
            ask: How many would take a second job?
            kind: fact atomic claim-specific
      - claim: An extra free day gives people time for family and shares care more equally
        premises:
          - text: Men would spend the extra day on care and housework
            ask: Is that how they spend their weekends?
            kind: fact atomic claim-specific
          - text: Time is now worth more to most people than extra income
            ask: Why do so many ask for overtime?
            kind: value atomic claim-specific
          - text: Individuals cannot cut their hours alone without harming their careers
            ask: Why not protect the right to go part-time?
            kind: fact atomic claim-specific
      - claim: Shorter hours would share out work and the gains from technology
        premises:
          - text: Employers would hire more people to cover the lost hours
            ask: Why hire if four days are as productive as five?
            kind: fact atomic claim-specific
          - text: Unemployed people have the skills to fill the gaps
            ask: Where are the spare surgeons?
            kind: fact atomic claim-specific
          - text: Rising productivity should be taken partly as leisure
            ask: Why should the state make that choice for workers?
            kind: value atomic claim-specific
    con:
      - claim: Businesses cannot afford five days' pay for four days' work
        premises:
          - text: Output falls roughly in step with hours
            ask: Is Friday afternoon as productive as Tuesday morning?
            kind: fact atomic claim-specific
          - text: Savings on sickness and recruitment would not make up for a lost day's work
            ask: Why do firms that try it so often keep it?
            kind: fact atomic claim-specific
          - text: Customers would switch to foreign rivals who work longer
            ask: Why do some countries with short hours export so much?
            kind: fact atomic claim-specific
      - claim: Hospitals, schools and other essential services cannot run on four days
        premises:
          - text: Extra staff cannot be found to fill the rotas
            ask: Would better hours not bring back those who quit?
            kind: fact atomic claim-specific
          - text: The public would not pay more tax to keep the same service
            ask: What do they already pay for agency cover?
            kind: fact atomic claim-specific
          - text: A benefit that only office workers can enjoy is unfair
            ask: Should nobody work from home because nurses cannot?
            kind: value implication claim-specific
      - claim: Squeezing the same work into four days increases pressure
        premises:
          - text: Employers would keep workloads unchanged
            ask: Would they not cut needless meetings first?
            kind: fact atomic claim-specific
          - text: Longer, denser days are more tiring than an extra day of work
            ask: Why do so many workers choose compressed shifts?
            kind: fact atomic claim-specific
          - text: The slack in a working day has value for learning and friendship
            ask: More value than a day with one's family?
            kind: value atomic claim-specific
      - claim: Working hours should be left to employers and employees
        premises:
          - text: Workers have real power to negotiate their hours
            ask: Can a warehouse worker ask for Fridays off?
            kind: fact atomic claim-specific
          - text: If a shorter week paid for itself, firms would adopt it unprompted
            ask: Did the weekend arrive without a fight?
            kind: fact implication claim-specific
          - text: Many people would rather earn more than work less
            ask: What stops them from doing paid overtime?
            kind: fact atomic claim-specific
  - motion: The government should impose rent controls
    also: [This house would cap rents, Landlords should be limited in what they can charge]
    pro:
      - claim: Rent controls keep homes affordable for ordinary people
        premises:
          - text: Landlords would keep letting their homes at the capped rent
            ask: Why not sell up or let to tourists?
            kind: fact atomic claim-specific
          - text: Controlled homes would go to people on modest incomes
            ask: Whom will a landlord pick from fifty applicants?
            kind: fact atomic claim-specific
          - text: Shelter is too basic a need to be priced by the market alone
            ask: Would you cap the price of food?
            kind: value atomic claim-specific
      - claim: Capping rents protects tenants and communities from displacement
        premises:
          - text: Rent rises are a main reason why people have to leave their neighbourhoods
            ask: How many move for work or space?
            kind: fact atomic claim-specific
          - text: Existing residents have a stronger claim to an area than newcomers
            ask: What about the nurse who needs to move there?
            kind: value atomic claim-specific
          - text: Landlords would not find other ways to force tenants out
            ask: What stops an eviction for supposed renovation?
            kind: fact atomic claim-specific
      - claim: Landlords exploit a shortage to collect unearned profits
        premises:
          - text: Tenants cannot easily walk away from a rent rise
            ask: Do landlords not also fear an empty flat?
            kind: fact atomic claim-specific
          - text: Rents are well above the cost of providing a home
            ask: Have you included the mortgage and repairs?
            kind: fact atomic claim-specific
          - text: Gains that come from scarcity rather than effort may fairly be limited
            ask: Would you cap what homeowners can sell for?
            kind: value implication claim-specific
      - claim: Tenants need relief now and cannot wait for new homes to be built
        premises:
          - text: New building takes many years to bring rents down
            ask: Will it not take longer still under a cap?
            kind: fact atomic claim-specific
          - text: Exempting new homes would keep developers building
            ask: Why would they trust the exemption to last?
            kind: fact atomic claim-specific
          - text: Housing benefit merely passes public money to landlords
            ask: Does it not at least go to those in need?
            kind: fact atomic claim-specific
    con:
      - claim: Rent controls shrink the supply of housing
        premises:
          - text: Building is limited by expected rents more than by land and planning
            ask: Why was so little built while rents soared?
            kind: fact atomic claim-specific
          - text: A home that a landlord sells is lost to those who need housing
            ask: Does a former tenant not often buy it?
            kind: fact atomic claim-specific
          - text: Controls cannot be designed to spare new construction
            ask: What about caps that exempt new buildings?
            kind: fact atomic claim-specific
      - claim: Landlords with capped rents let their properties decay
        premises:
          - text: Landlords pay for repairs out of the profit that a cap would remove
            ask: Are expensive rentals well maintained now?
            kind: fact atomic claim-specific
          - text: Housing standards cannot be enforced by inspection
            ask: Why not allow rises only for homes in good repair?
            kind: fact atomic claim-specific
          - text: Tenants lose more from shabbiness than they gain from lower rent
            ask: Why then do they queue for controlled flats?
            kind: value atomic claim-specific
      - claim: Rent control rewards lucky sitting tenants at the expense of newcomers
        premises:
          - text: Tenants cling to cheap homes that no longer suit them
            ask: Is staying put not the security we wanted?
            kind: fact atomic claim-specific
          - text: Controls push up rents in the rest of the market
            ask: What if they cover the whole market?
            kind: fact atomic claim-specific
          - text: Help with housing should depend on need rather than on who came first
            ask: Does the market allocate by need?
            kind: value atomic claim-specific
      - claim: The real cure for high rents is to build more homes
        premises:
          - text: Rents are high mainly because there are too few homes
            ask: What about homes held empty as investments?
            kind: fact atomic claim-specific
          - text: Developers would build enough to lower their own prices
            ask: Why would they not release homes slowly?
            kind: fact atomic claim-specific
          - text: Rent controls would weaken the political pressure to build
            ask: Why can a city not do both?
            kind: fact atomic claim-specific
  - motion: Inheritance should be heavily taxed
    also: [This house would abolish inherited wealth, Inheritance tax should be raised]
    pro:
      - claim: Inherited wealth destroys equality of opportunity
        premises:
          - text: Bequests are a main way in which advantage passes between generations
            ask: Do most heirs not inherit in middle age, long after the race is run?
            kind: fact atomic claim-specific
          - text: A person's prospects should not depend on who their parents were
            ask: Would you stop parents from paying for tutors?
            kind: value atomic claim-specific
          - text: The revenue from taxing estates would be used to widen opportunity
            ask: What keeps it from vanishing into the general budget?
            kind: fact atomic claim-specific
      - claim: Heirs have done nothing to earn their windfall
        premises:
          - text: People have a weaker claim to luck than to the fruits of their work
            ask: Would you tax good looks or talent?
            kind: value atomic claim-specific
          - text: A tax on bequests should be judged by its effect on the heir rather than the giver
            ask: Did the giver not earn the right to choose?
            kind: value atomic claim-specific
          - text: Heirs contribute little to the family's wealth
            ask: What about the daughter who ran the farm for thirty years?
            kind: fact atomic claim-specific
      - claim: Taxing estates stops dynasties from accumulating power
        premises:
          - text: Family fortunes grow over the generations if they are left alone
            ask: Do heirs not divide and squander them?
            kind: fact implication claim-specific
          - text: Inherited money buys lasting political influence
            ask: Is self-made money any less influential?
            kind: fact atomic claim-specific
          - text: The largest estates can be prevented from sheltering in trusts
            ask: Why has no government managed it so far?
            kind: fact atomic claim-specific
      - claim: Taxing the dead does less economic harm than taxing work
        premises:
          - text: People work and save mainly for their own lifetimes
            ask: Why do the old keep saving?
            kind: fact atomic claim-specific
          - text: Heirs work less when they expect a fortune
            ask: How many inherit enough to stop?
            kind: fact implication claim-specific
          - text: The proceeds would be large enough to cut other taxes
            ask: How much do estate taxes raise anywhere?
            kind: fact atomic claim-specific
    con:
      - claim: People have a right to pass what they earned to their children
        premises:
          - text: Owning something includes the right to give it away untaxed
            ask: Why is money paid to a plumber taxed, but not money left to a son?
            kind: value atomic claim-specific
          - text: A person's wishes about property still bind us after death
            ask: For how many generations?
            kind: value atomic claim-specific
          - text: Parents can provide for their children only if large bequests are allowed
            ask: How much does an adult child need?
            kind: fact implication claim-specific
      - claim: Inheritance tax breaks up family homes, farms and businesses
        premises:
          - text: Inheritance tax would catch ordinary families as well as the rich
            ask: Even with a generous threshold?
            kind: fact atomic claim-specific
          - text: Heirs could not pay by instalments or by borrowing
            ask: Why can a profitable business not raise a loan?
            kind: fact atomic claim-specific
          - text: A business is better run by the founder's children than by a buyer
            ask: Would you pick a national team from the children of past players?
            kind: fact atomic claim-specific
      - claim: The very rich avoid inheritance tax while the middle class pays
        premises:
          - text: Loopholes for trusts and gifts cannot be closed
            ask: Were they not created by law in the first place?
            kind: fact atomic claim-specific
          - text: Higher rates would mainly produce more avoidance
            ask: Why then do the rich lobby so hard against them?
            kind: fact atomic claim-specific
          - text: A tax that some escape is worse than no tax
            ask: Would you abolish income tax on the same ground?
            kind: value implication claim-specific
      - claim: Taxing bequests punishes saving and rewards squandering
        premises:
          - text: Leaving a legacy is a main motive for building wealth
            ask: Why do childless people build fortunes?
            kind: fact atomic claim-specific
          - text: Old people would spend their capital rather than see it taxed
            ask: Without knowing how long they will live?
            kind: fact atomic claim-specific
          - text: Money saved does more for the economy than money spent
            ask: Even when it sits in rising house prices?
            kind: fact atomic claim-specific
  - motion: Essential utilities should be publicly owned
    also: ["This house would nationalise water, energy and the railways", Public services should be taken out of private hands]
    pro:
      - claim: Utilities are natural monopolies, so private owners face no competition
        premises:
          - text: Customers cannot switch to another set of pipes or tracks
            ask: Can firms not compete for the contract to run them?
            kind: fact atomic claim-specific
          - text: Regulators are too weak to restrain a private monopoly
            ask: Why would a state that cannot regulate be able to manage?
            kind: fact atomic claim-specific
          - text: A public monopoly would not exploit its captive customers
            ask: What stops the treasury from using bills as a tax?
            kind: fact atomic claim-specific
      - claim: Money paid to shareholders could cut bills and fund investment instead
        premises:
          - text: A public operator would be at least as efficient as a private one
            ask: What happens to its managers if it is not?
            kind: fact atomic claim-specific
          - text: Dividends exceed the interest on the debt needed to buy the firms
            ask: At what purchase price?
            kind: fact atomic claim-specific
          - text: Governments would leave the surplus in the service
            ask: Even when hospitals are short of money?
            kind: fact atomic claim-specific
      - claim: Basic necessities should be run for people, under democratic control
        premises:
          - text: Seeking profit conflicts with serving poor and remote customers
            ask: Why not require that service in the licence?
            kind: fact atomic claim-specific
          - text: Voters can hold ministers to account for a failing utility
            ask: Who decides their vote on the water supply?
            kind: fact atomic claim-specific
          - text: Whatever people cannot live without should be collectively controlled
            ask: Would you nationalise farms and supermarkets?
            kind: value implication claim-specific
      - claim: Only the state will invest for the long term
        premises:
          - text: Private owners prefer quick returns to maintaining infrastructure
            ask: Do pension funds not want assets that last for decades?
            kind: fact atomic claim-specific
          - text: Governments can borrow more cheaply than companies
            ask: Is that only because taxpayers carry the risk?
            kind: fact atomic claim-specific
          - text: Ministers will fund projects that pay off after they leave office
            ask: Is investment not the first thing that they cut?
            kind: fact atomic claim-specific
    con:
      - claim: State-run industries are inefficient and wasteful
        premises:
          - text: Managers control costs only when they face loss or takeover
            ask: Why are some of the best railways publicly owned?
            kind: fact implication claim-specific
          - text: Private utilities face real pressure to perform
            ask: From which competitor?
            kind: fact atomic claim-specific
          - text: Private profits come from efficiency rather than neglect
            ask: How do you tell a saving from a postponed repair?
            kind: fact atomic claim-specific
      - claim: Buying back the utilities would cost taxpayers a fortune
        premises:
          - text: Owners would have to be paid the full market price
            ask: Even for firms that are close to insolvency?
            kind: fact atomic claim-specific
          - text: The income from the assets would not cover the cost of buying them
            ask: Why then do private investors want them?
            kind: fact atomic claim-specific
          - text: The borrowing would crowd out other public spending
            ask: Is debt that buys an earning asset like any other debt?
            kind: fact atomic claim-specific
      - claim: Politicians would run utilities for votes and starve them of investment
        premises:
          - text: Ministers would hold prices down and postpone repairs
            ask: Have private owners not postponed them too?
            kind: fact atomic claim-specific
          - text: Public firms cannot be kept at arm's length from politics
            ask: How do central banks manage it?
            kind: fact atomic claim-specific
          - text: Private capital brings in money that the state would not supply
            ask: Do customers not repay all of it, with a profit on top?
            kind: fact atomic claim-specific
      - claim: Tougher regulation can fix the problems without a change of ownership
        premises:
          - text: Regulators can learn enough about a firm to police it
            ask: Who supplies their information?
            kind: fact atomic claim-specific
          - text: The state is a stricter judge of private firms than of its own
            ask: Why do regulators so often go on to work for those firms?
            kind: fact atomic claim-specific
          - text: A failing private utility can be allowed to go bankrupt
            ask: Who keeps the taps running when it does?
            kind: fact atomic claim-specific
  - motion: Workers in essential services should be banned from striking
    also: [This house would remove the right to strike from essential workers, "Doctors, teachers and transport workers should not be allowed to strike"]
    pro:
      - claim: Strikes in essential services put lives at risk
        premises:
          - text: Emergency cover during strikes is not enough to prevent serious harm
            ask: Is cover on a strike day worse than on a public holiday?
            kind: fact atomic claim-specific
          - text: A legal ban would actually keep staff at work
            ask: What will you do if thousands call in sick?
            kind: fact atomic claim-specific
          - text: Public safety outweighs a worker's freedom to stop work
            ask: Would you also forbid them to resign?
            kind: value atomic claim-specific
      - claim: Public sector strikes hold innocent people to ransom
        premises:
          - text: The cost of a stoppage falls on users who have no alternative
            ask: Do those users not vote for the employer?
            kind: fact atomic claim-specific
          - text: It is wrong to harm bystanders to put pressure on someone else
            ask: Does any effective protest leave bystanders untouched?
            kind: value atomic claim-specific
          - text: The power to cause disruption wins unions more than they deserve
            ask: Why then does public pay so often lag?
            kind: fact atomic claim-specific
      - claim: Independent arbitration can protect workers without strikes
        premises:
          - text: Arbitrators would be independent of the government that pays the bill
            ask: Who appoints them and sets their remit?
            kind: fact atomic claim-specific
          - text: Governments would honour awards that they found expensive
            ask: What could workers do if they did not?
            kind: fact atomic claim-specific
          - text: A fair wage can be found without a test of strength
            ask: By comparison with which other employer?
            kind: fact atomic claim-specific
      - claim: People who choose vital jobs accept a special duty to the public
        premises:
          - text: Essential workers knew when they joined that they could not walk out
            ask: What about those who joined with the right to strike?
            kind: fact atomic claim-specific
          - text: Job security and pensions compensate for giving up strikes
            ask: Do outsourced carers and cleaners get either?
            kind: fact atomic claim-specific
          - text: Nurses and train drivers are relevantly like soldiers and police
            ask: Where does your list of essential jobs end?
            kind: value atomic claim-specific
    con:
      - claim: Withdrawing one's labour is a basic right
        premises:
          - text: Being free to resign is no substitute for being free to strike
            ask: How is someone who can leave being forced to work?
            kind: value atomic claim-specific
          - text: Taking a socially useful job should not cost a person their rights
            ask: Should soldiers be able to strike?
            kind: value atomic claim-specific
          - text: The right holds even when using it hurts third parties
            ask: Is there any level of harm at which you would stop it?
            kind: value atomic claim-specific
      - claim: Without strikes, essential workers have no power over pay and conditions
        premises:
          - text: Nurses, teachers and firefighters have few employers to turn to but the state
            ask: Can they not go private or abroad?
            kind: fact atomic claim-specific
          - text: Governments ignore grievances that cause no disruption
            ask: Are the police, who cannot strike, worse paid?
            kind: fact implication claim-specific
          - text: Binding arbitration would favour the employer
            ask: Why would a neutral panel do that?
            kind: fact atomic claim-specific
      - claim: Strikes protect the public by exposing unsafe, underfunded services
        premises:
          - text: Essential workers strike for their service as well as for themselves
            ask: Why do disputes end as soon as pay rises?
            kind: fact atomic claim-specific
          - text: The improvements that strikes win outweigh the harm of a few lost days
            ask: For the patient whose operation was cancelled?
            kind: value atomic claim-specific
          - text: Money won in a dispute is added to the service's budget
            ask: What if it comes out of equipment and staffing?
            kind: fact atomic claim-specific
      - claim: A strike ban would drive staff away and provoke worse disruption
        premises:
          - text: Workers who cannot strike will quit or work to rule
            ask: Has that happened in services that already have a ban?
            kind: fact implication claim-specific
          - text: Losing staff harms a service more than occasional stoppages do
            ask: How many would really give up a career over it?
            kind: fact atomic claim-specific
          - text: No government could afford to punish mass defiance
            ask: Could it not fine the union instead?
            kind: fact atomic claim-specific
  - motion: Unpaid internships should be banned
    also: [This house would require all interns to be paid, Interns should receive at least the minimum wage]
    pro:
      - claim: Unpaid internships shut poorer people out of the best careers
        premises:
          - text: Internships are a main route into the top professions
            ask: Do most recruits not come through open applications?
            kind: fact atomic claim-specific
          - text: Only people with family money can work for nothing
            ask: What about short placements and bursaries?
            kind: fact atomic claim-specific
          - text: Paid places would be awarded on merit instead of connections
            ask: Why would fewer places not go to the best connected?
            kind: fact atomic claim-specific
      - claim: Making people work for nothing is exploitation
        premises:
          - text: Interns do work of real value to the employer
            ask: Does supervising them not cost more than they produce?
            kind: fact atomic claim-specific
          - text: Experience and contacts are not fair payment
            ask: Why do students pay universities for less?
            kind: value atomic claim-specific
          - text: Agreement is not free when refusing would end a career
            ask: Is every demanding entry requirement then coercion?
            kind: value implication claim-specific
      - claim: Free interns displace paid entry-level jobs
        premises:
          - text: Employers would hire someone if they had no interns
            ask: Would the tasks not just be left undone?
            kind: fact implication claim-specific
          - text: Firms that use interns can afford to pay wages
            ask: Can a small theatre or charity?
            kind: fact atomic claim-specific
          - text: A supply of free labour drags down junior pay
            ask: Can a novice on a short stay replace a trained employee?
            kind: fact atomic claim-specific
      - claim: Paid internships give better training and lead to real jobs
        premises:
          - text: Employers invest more in people whom they pay
            ask: Might they demand routine work instead of teaching?
            kind: fact atomic claim-specific
          - text: Paid interns do better because of the placement rather than their own ability
            ask: Do the strongest applicants not get the paid places?
            kind: fact atomic claim-specific
          - text: A few good placements are worth more than many poor ones
            ask: Even to the person who now gets none?
            kind: value atomic claim-specific
    con:
      - claim: A ban would mean fewer chances to gain experience
        premises:
          - text: Most employers would drop placements rather than pay for them
            ask: How would they then find their future staff?
            kind: fact atomic claim-specific
          - text: Unpaid placements improve a person's job prospects
            ask: Or do they lead to further unpaid placements?
            kind: fact atomic claim-specific
          - text: An opportunity open to some is better than none at all
            ask: Even if it only lets the rich jump the queue?
            kind: value atomic claim-specific
      - claim: Adults should be free to trade their time for training
        premises:
          - text: Interns can tell in advance whether a placement is worthwhile
            ask: How, before they have been handed the photocopying?
            kind: fact atomic claim-specific
          - text: One person's choice to work unpaid does not harm others
            ask: What happens to the rival who needs a wage?
            kind: fact atomic claim-specific
          - text: An internship is closer to education than to employment
            ask: Where are the syllabus and the teacher?
            kind: value atomic claim-specific
      - claim: Charities, the arts and small firms cannot afford to pay interns
        premises:
          - text: Charities and small organisations would do much less without unpaid interns
            ask: Are they then admitting that it is real work?
            kind: fact atomic claim-specific
          - text: A law could not separate interns from true volunteers
            ask: Do set hours and duties not mark the difference?
            kind: fact atomic claim-specific
          - text: A good cause justifies relying on unpaid labour
            ask: Does the landlord give the intern a discount for it?
            kind: value atomic claim-specific
      - claim: A ban would push internships into informal favours for the well connected
        premises:
          - text: Unpaid work would continue under names such as shadowing
            ask: Could former interns not claim back pay?
            kind: fact atomic claim-specific
          - text: Advertised unpaid places now give outsiders a way in
            ask: Which outsiders can afford to take them?
            kind: fact atomic claim-specific
          - text: Interns would not report an employer whose reference they need
            ask: Why would they stay silent after moving on?
            kind: fact atomic claim-specific
  - motion: Executive pay should be capped
    also: [This house would limit bosses' pay to a multiple of their workers' wages, There should be a maximum wage]
    pro:
      - claim: No executive deserves hundreds of times a worker's pay
        premises:
          - text: A company's results owe more to its staff and to luck than to its chief
            ask: Why do share prices jump when a chief is replaced?
            kind: fact atomic claim-specific
          - text: Pay should reflect effort and contribution rather than bargaining power
            ask: Would you cap footballers and novelists too?
            kind: value atomic claim-specific
          - text: The state can identify a fair upper limit
            ask: Why is twenty times fair and thirty times not?
            kind: fact atomic claim-specific
      - claim: Executives set each other's pay, so the market does not restrain it
        premises:
          - text: Boards are too close to executives to bargain hard
            ask: Why do firms with one powerful owner pay as much?
            kind: fact atomic claim-specific
          - text: Scattered shareholders cannot control pay
            ask: Why not give them a binding vote?
            kind: fact atomic claim-specific
          - text: Equally able people would run large companies for much less
            ask: Why has no rival profited by hiring them?
            kind: fact atomic claim-specific
      - claim: Huge bonuses encourage reckless, short-term decisions
        premises:
          - text: Executives keep their winnings while others bear the losses
            ask: Would clawing back bonuses not solve that?
            kind: fact atomic claim-specific
          - text: The size of a reward matters more than the way it is structured
            ask: Would a small bonus for the wrong target be safe?
            kind: fact atomic claim-specific
          - text: Executives on limited pay would still work hard for the firm
            ask: What would they gain from taking a difficult decision?
            kind: fact atomic claim-specific
      - claim: Tying top pay to the lowest wage would lift workers' pay
        premises:
          - text: Bosses would raise the lowest wages in order to raise their own
            ask: Why not outsource the cleaners instead?
            kind: fact atomic claim-specific
          - text: Money saved at the top would reach employees
            ask: Why would it not go to shareholders?
            kind: fact atomic claim-specific
          - text: Executive pay is large enough to matter when shared among the staff
            ask: How much is one salary divided across a whole workforce?
            kind: fact atomic claim-specific
    con:
      - claim: A pay cap would drive talented leaders abroad
        premises:
          - text: Executives can easily find equal jobs in other countries
            ask: How many large firms hire their chiefs from overseas?
            kind: fact atomic claim-specific
          - text: Those who left would be much better than their replacements
            ask: Is the deputy really so much worse?
            kind: fact atomic claim-specific
          - text: Top managers are moved mainly by money
            ask: Why do able people run armies and hospitals for less?
            kind: fact atomic claim-specific
      - claim: What a company pays is a matter for its owners
        premises:
          - text: Shareholders have real control over executive pay
            ask: How often do they defeat a pay award?
            kind: fact atomic claim-specific
          - text: High pay at the top harms nobody outside the firm
            ask: Who paid when the bonus-driven banks collapsed?
            kind: fact atomic claim-specific
          - text: A freely agreed contract is fair whatever its size
            ask: Even when friends sit on both sides of the table?
            kind: value implication claim-specific
      - claim: High rewards give executives a reason to perform
        premises:
          - text: Executive pay rises and falls with real performance
            ask: Why do failed chiefs leave with fortunes?
            kind: fact atomic claim-specific
          - text: An extra million motivates someone who is already rich
            ask: What would they stop doing without it?
            kind: fact atomic claim-specific
          - text: What raises the share price also benefits workers and customers
            ask: Do lay-offs and buybacks?
            kind: fact implication claim-specific
      - claim: Firms would dodge a cap, and taxing high incomes works better
        premises:
          - text: Pay can be disguised as perks, shares and consultancy
            ask: Why could the cap not cover every kind of reward?
            kind: fact atomic claim-specific
          - text: Taxes on top incomes are harder to avoid than a cap
            ask: Do the same disguises not defeat the tax?
            kind: fact atomic claim-specific
          - text: Pay gaps matter only for the money involved
            ask: Do they not also affect respect and morale at work?
            kind: value atomic claim-specific
  - motion: Capitalism does more good than harm
    also: [This house believes that capitalism is better than socialism, Free markets are the best way to run an economy]
    pro:
      - claim: Capitalism has lifted more people out of poverty than any other system
        premises:
          - text: Rising living standards came from markets more than from science and the state
            ask: Who built the sewers and the schools?
            kind: fact atomic claim-specific
          - text: Growth reaches the poor even when the rich gain most
            ask: Did it before unions and welfare forced it to?
            kind: fact atomic claim-specific
          - text: How well the poor live matters more than how far behind they are
            ask: Does the gap not decide who gets housing and power?
            kind: value atomic claim-specific
      - claim: Competition and profit drive innovation
        premises:
          - text: Inventors and investors are moved mainly by the hope of gain
            ask: Who funded the research behind the internet?
            kind: fact atomic claim-specific
          - text: What is profitable to invent is broadly what people need
            ask: Where are the new antibiotics?
            kind: fact atomic claim-specific
          - text: Markets stay competitive instead of settling into monopoly
            ask: Why do the winners buy their rivals?
            kind: fact atomic claim-specific
      - claim: Private property and free exchange protect individual freedom
        premises:
          - text: A state that controls every livelihood can silence dissent
            ask: Can a private employer not do the same?
            kind: fact implication claim-specific
          - text: Market bargains are voluntary even for the poor
            ask: What is their alternative to accepting?
            kind: value atomic claim-specific
          - text: Economic freedom tends to bring political freedom
            ask: Why are there so many capitalist dictatorships?
            kind: fact atomic claim-specific
      - claim: Every attempt to replace markets with planning has failed
        premises:
          - text: Planners cannot gather the information that prices carry
            ask: How do giant corporations plan internally?
            kind: fact atomic claim-specific
          - text: Socialist states failed because of their economics rather than war or dictatorship
            ask: How do you separate those causes?
            kind: fact atomic claim-specific
          - text: Central planning is the only real alternative to capitalism
            ask: What about cooperatives trading in a market?
            kind: fact atomic claim-specific
    con:
      - claim: Capitalism concentrates wealth and power in a few hands
        premises:
          - text: Returns to owners outrun wages unless something intervenes
            ask: Why do the names on the rich lists keep changing?
            kind: fact implication claim-specific
          - text: Democratic governments cannot tax away the imbalance
            ask: How have the Nordic market economies done it?
            kind: fact atomic claim-specific
          - text: Other systems would spread power more evenly
            ask: Was power evenly spread under state ownership?
            kind: fact atomic claim-specific
      - claim: Capitalism exploits workers
        premises:
          - text: Profit is value taken from the people who do the work
            ask: What is owed to whoever risked the capital?
            kind: value atomic claim-specific
          - text: People who must work to survive cannot bargain freely
            ask: In which system need nobody work?
            kind: value implication claim-specific
          - text: Better pay and conditions were won in spite of capitalism
            ask: Why are they best in the richest market economies?
            kind: fact atomic claim-specific
      - claim: The pursuit of endless growth is destroying the planet
        premises:
          - text: Capitalism cannot survive without ever greater use of resources
            ask: How have some economies grown while cutting emissions?
            kind: fact atomic claim-specific
          - text: Business will always defeat attempts to make polluters pay
            ask: How were leaded petrol and acid rain dealt with?
            kind: fact atomic claim-specific
          - text: A collectively run economy would choose to consume less
            ask: What was the environmental record of planned economies?
            kind: fact atomic claim-specific
      - claim: Markets put profit before human need and lurch from crisis to crisis
        premises:
          - text: Markets serve purchasing power rather than need
            ask: Is that not solved by giving the poor money?
            kind: fact atomic claim-specific
          - text: Crashes are built into the system rather than caused by bad policy
            ask: Why do some countries go decades without one?
            kind: fact atomic claim-specific
          - text: Security matters more to a good life than rising consumption
            ask: Why do migrants head for market economies?
            kind: value atomic claim-specific
  - motion: Welfare recipients should have to work for their benefits
    also: [This house would introduce workfare, Unemployment benefits should be conditional on work]
    pro:
      - claim: People who take from society should give something back
        premises:
          - text: Most claimants are able to work
            ask: How many are ill or caring for someone?
            kind: fact atomic claim-specific
          - text: Benefits are one side of a bargain rather than a right
            ask: Did claimants not pay their side in past taxes?
            kind: value atomic claim-specific
          - text: Claimants contribute nothing of value at present
            ask: Does raising children not count?
            kind: fact atomic claim-specific
      - claim: Work requirements break the cycle of dependency
        premises:
          - text: Unconditional benefits weaken the will to find a job
            ask: Who would choose to live on so little?
            kind: fact atomic claim-specific
          - text: There are jobs for claimants who look for them
            ask: In the towns where they live?
            kind: fact atomic claim-specific
          - text: People who leave the benefit rolls are better off
            ask: How many leave with no job at all?
            kind: fact atomic claim-specific
      - claim: Placements give unemployed people skills, routine and confidence
        premises:
          - text: Compulsory placements teach things that employers want
            ask: What career does picking up litter prepare you for?
            kind: fact atomic claim-specific
          - text: Work brings self-respect even when it is imposed
            ask: Even in a jacket that marks you as a claimant?
            kind: fact atomic claim-specific
          - text: A placement helps more than the same time spent training or applying
            ask: When are they to attend interviews?
            kind: fact atomic claim-specific
      - claim: Requiring work deters false claims and saves public money
        premises:
          - text: Many claimants have undeclared jobs or no real need
            ask: What evidence is there beyond anecdotes?
            kind: fact atomic claim-specific
          - text: The people put off from claiming are those who can manage without
            ask: Might they be the ones too unwell to comply?
            kind: fact atomic claim-specific
          - text: Running the placements costs less than it saves
            ask: Who pays for supervisors, transport and childcare?
            kind: fact atomic claim-specific
    con:
      - claim: Workfare is forced labour for less than a fair wage
        premises:
          - text: A choice between work and destitution is coercion
            ask: Is that not the choice that every employee faces?
            kind: value atomic claim-specific
          - text: The hours demanded are worth more than the benefit paid
            ask: What if they were set to match the minimum wage?
            kind: fact atomic claim-specific
          - text: Subsistence is owed to everyone without conditions
            ask: Even to someone who could work and refuses?
            kind: value atomic claim-specific
      - claim: Benefit sanctions push vulnerable people and their children into hardship
        premises:
          - text: Officials often mistake inability for unwillingness
            ask: Could exemptions and appeals not correct that?
            kind: fact atomic claim-specific
          - text: People who lose benefits have nothing else to fall back on
            ask: How many find work soon afterwards?
            kind: fact atomic claim-specific
          - text: Children should not suffer for what their parents fail to do
            ask: Do they not also suffer in a home where nobody works?
            kind: value atomic universal
      - claim: Free labour from claimants replaces real jobs
        premises:
          - text: Placements involve work that someone would otherwise be paid for
            ask: What if they are confined to extra community projects?
            kind: fact atomic claim-specific
          - text: Employers would take a new claimant rather than hire the last one
            ask: Why lose someone whom they have just trained?
            kind: fact atomic claim-specific
          - text: Rules against replacing staff could not be enforced
            ask: Would unions not report it at once?
            kind: fact atomic claim-specific
      - claim: Unemployment comes from a lack of jobs and skills, which workfare does not fix
        premises:
          - text: Most claimants are already trying hard to find work
            ask: Why do so many find it just as their benefit runs out?
            kind: fact atomic claim-specific
          - text: Pushing one person into a job merely keeps another out
            ask: Is the number of jobs really fixed?
            kind: fact atomic claim-specific
          - text: Voluntary training would reach those who need it
            ask: What about people who have given up?
            kind: fact atomic claim-specific
