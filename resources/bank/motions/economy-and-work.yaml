provenance: model-written
motions:
  - motion: The government should provide a universal basic income
    also: [This house would introduce a universal basic income, Every citizen should receive an unconditional cash payment, UBI should be adopted]
    pro:
      - claim: A basic income would end poverty and give everyone security
        heard:
          - Nobody would have to choose between rent and food again
          - Why is anyone sleeping on the street in a country this rich?
          - It puts a floor under everyone, whatever goes wrong
          - Millions of families are one missed paycheck from disaster
          - A monthly payment would empty the food banks and let people sleep at night
          - Poor people are short of cash, so give them cash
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
        heard:
          - Robots and AI are coming for everybody's job
          - What will truckers live on when the trucks drive themselves?
          - They're replacing cashiers with self-checkouts and call centres with chatbots
          - There soon won't be enough work to go round, so people need another income
          - If machines make all the money, everyone should get a share of it
          - You can't retrain every laid-off clerk as a software engineer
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
        heard:
          - Claiming benefits means endless forms and being treated like a cheat
          - Why pay an army of officials to decide who's poor enough?
          - It goes to everyone, so there's no shame and nobody slips through
          - Take an extra shift and they snatch your welfare away
          - One automatic check could replace a whole maze of programs
          - Sick people wait months for help while the paperwork gets shuffled around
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
        heard:
          - With the bills covered you could finally start that business
          - How many people put up with a horrible boss just to make rent?
          - It lets you go back to college or look after your dad
          - Stay-at-home mums work all day and don't get a penny
          - Money of her own means a woman can walk out on a bad job or partner
          - Artists and inventors could take a chance without fear of starving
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
      - claim: Cash in everyone's pocket would boost spending and revive local economies
        heard:
          - Give ordinary people money and they spend it in local shops
          - How can businesses grow when their customers are all broke?
          - It goes straight back into the economy and creates jobs
          - Main Street is boarded up because nobody has a spare dollar
          - A monthly payment keeps the tills ringing even in a recession
          - Cash trickles up, from the barber to the cafe to the builder
        premises:
          - text: The people who receive the payment would spend more than those taxed to fund it
            ask: What happens to the investment that their savings paid for?
            kind: fact atomic claim-specific
          - text: Businesses have spare capacity to meet extra demand
            ask: Why would they not just raise prices?
            kind: fact atomic claim-specific
          - text: The money would be spent close to home
            ask: Or with online giants and on imports?
            kind: fact atomic claim-specific
    con:
      - claim: A basic income is unaffordable without huge tax rises
        heard:
          - Paying every adult every month would bankrupt the country
          - Where on earth is all that money going to come from?
          - It would send income tax through the roof for working people
          - We're drowning in debt and can barely fund the hospitals
          - There's no magic money tree, somebody has to foot the bill
          - A check big enough to live on would swallow the whole federal budget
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
        heard:
          - Pay people to do nothing and plenty will do exactly that
          - Who's going to clean toilets or collect the bins if they're paid anyway?
          - They'll quit their jobs and play video games on the couch
          - Employers already can't find anyone willing to take a shift
          - I shouldn't get up at six to fund my neighbour's lie-in
          - Handouts kill ambition, people need a reason to get out of bed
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
        heard:
          - Millionaires don't need a monthly check from the government
          - Why give a banker the same as a disabled single mum?
          - It spreads the money so thin that the neediest end up with less
          - Some people need round-the-clock care while others need nothing at all
          - Scrapping housing and disability benefits to pay everybody robs the poor
          - Aim the help at struggling families instead of spraying it everywhere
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
        heard:
          - Landlords will just raise the rent by the same amount
          - If everyone has an extra thousand, what do you think prices will do?
          - It'll cause inflation and we'll be back where we started
          - Groceries already cost more every time I go to the store
          - More cash chasing the same goods just makes money worth less
          - Shops will mark everything up the day the payments land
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
      - claim: People need the purpose and structure of a job, which a cash payment cannot give
        heard:
          - A job gives you pride, mates and a shape to your day
          - Is being paid to go away really anyone's idea of a good life?
          - It writes people off instead of finding them something useful to do
          - When the factory closed, men sat home lonely and turned to drink
          - Guarantee people work and training, because a check can't make you feel needed
          - Living on an allowance from the state eats away at your self-respect
        premises:
          - text: A basic income would take the place of efforts to get people into work
            ask: Why could a government not do both?
            kind: fact atomic claim-specific
          - text: Most people cannot find routine and company outside paid employment
            ask: Are retired people and carers all adrift?
            kind: fact atomic claim-specific
          - text: Earning a living gives more dignity than receiving one
            ask: Even in a degrading job?
            kind: value atomic claim-specific
  - motion: The minimum wage should be raised
    also: [This house would introduce a living wage, Employers should have to pay a higher minimum wage]
    pro:
      - claim: Nobody who works full time should live in poverty
        heard:
          - People work forty hours a week and still queue at the food bank
          - Could you raise kids on what a cashier makes?
          - It doesn't even cover rent, let alone heating and groceries
          - Everything has gone up except the pay packet
          - A full day's work should earn enough to live on
          - Moms are juggling three jobs and still falling behind on the bills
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
        heard:
          - Give a waitress a raise and she spends it in town that week
          - Who's going to buy anything if workers have no money?
          - It goes straight back into local shops instead of an offshore account
          - Stores are empty because customers have nothing left after the basics
          - Fatter pay packets mean more sales, and more sales mean more hiring
          - The economy grows from the bottom up when low earners have cash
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
        heard:
          - A cleaner can't haggle with a giant corporation
          - How do you ask for a raise when they can replace you tomorrow?
          - They'd pay you even less if the law allowed it
          - Profits keep breaking records while the warehouse staff get nothing
          - With one big employer in town, you take what you're offered
          - Burger flippers have no union, so the law has to stand up for them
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
        heard:
          - Supermarket staff are on food stamps while the owners make billions
          - Why are my taxes topping up some rich company's payroll?
          - They pay peanuts and leave the government to cover the rest
          - Loads of people claiming benefits already have a job
          - Make bosses pay properly and the welfare bill comes down
          - Poverty wages are just a handout to corporations at our expense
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
      - claim: Better pay makes staff stay longer and work harder, so employers gain too
        heard:
          - Pay people decently and they stop quitting every few months
          - Why would anyone try hard for a boss who pays the bare minimum?
          - It saves firms a fortune on recruiting and training
          - Care homes and diners can't hold on to staff
          - Workers who aren't stressed about money turn up and do a better job
          - A proper raise buys loyalty, fewer sick days and happier customers
        premises:
          - text: Savings on hiring and training would cover much of a pay rise
            ask: Why have employers not raised pay for their own sake?
            kind: fact atomic claim-specific
          - text: Higher pay motivates people even when every rival must pay the same
            ask: Does the effect not come from earning more than you could elsewhere?
            kind: fact atomic claim-specific
          - text: Low pay is the main reason why people leave these jobs
            ask: What about the hours and the managers?
            kind: fact atomic claim-specific
    con:
      - claim: A higher minimum wage destroys jobs for the young and unskilled
        heard:
          - Make workers dearer and bosses will hire fewer of them
          - Who'll give a teenager with no experience a chance at that price?
          - They'll just put in touchscreens and self-checkouts
          - School leavers already struggle to land a first job
          - A raise is no use if your shifts get cut or you're laid off
          - Low pay beats no pay, and this kicks away the bottom rung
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
        heard:
          - The corner cafe is barely breaking even as it is
          - Where is a family-run shop supposed to find the extra money?
          - It's fine for the big chains, but the little guys will go under
          - My aunt pays her salon staff more than she takes home herself
          - Mom-and-pop stores run on razor-thin margins and can't absorb a bigger payroll
          - Pubs are closing every week under rent, rates and energy bills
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
        heard:
          - Businesses will just pass the cost on to customers
          - What good is a raise if your groceries go up just as much?
          - It feeds inflation, and soon everybody else wants more too
          - Your burger, your haircut and your childcare will all cost more
          - Pensioners get the higher prices without the bigger pay packet
          - The cost of living is out of control already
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
        heard:
          - Pay should be between me and my boss, no politicians needed
          - If I'm happy to take the job at that rate, who are you to stop me?
          - It's better to top up poor families through the tax system
          - Firms that need staff already raise pay to compete for them
          - Lots of low earners are students with comfortable parents, so target the help
          - Supply and demand knows what a job is worth better than Congress does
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
      - claim: One higher national rate ignores how much living costs differ from place to place
        heard:
          - What makes sense in Manhattan would crush a town in Mississippi
          - Why set one wage for London and a tiny Welsh village?
          - It's one size fits all for places that are nothing alike
          - Rent where I live is a fraction of what city people pay
          - Let each state or city pick a rate that suits its own economy
          - Poorer regions lose their one advantage if pay has to match the capital
        premises:
          - text: A rate that suits rich cities would be too high for employers in poor regions
            ask: Why should the same work be worth less there?
            kind: fact atomic claim-specific
          - text: The present minimum is enough to live on in cheaper areas
            ask: Do food, fuel and cars cost any less?
            kind: fact atomic claim-specific
          - text: Local authorities would raise their own rates where that was needed
            ask: What about those that never have?
            kind: fact atomic claim-specific
  - motion: The rich should pay a wealth tax
    also: [This house would tax the rich more heavily, Taxes on the wealthy should be raised, Billionaires should be taxed on their fortunes]
    pro:
      - claim: Taxing great fortunes would reduce extreme inequality
        heard:
          - A handful of billionaires own more than whole countries
          - How can one man have five yachts while kids sleep in cars?
          - They get richer in their sleep while everyone else falls behind
          - The gap between the top and the rest gets wider every year
          - Trim the giant fortunes a little each year and level things out
          - Nobody needs that much money, so spread some of it around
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
        heard:
          - A tiny slice of those fortunes would fix our schools and hospitals
          - Why squeeze nurses and plumbers when billionaires wouldn't even notice?
          - It would raise billions and normal families wouldn't pay a penny
          - Classroom roofs are leaking and patients are waiting on trolleys
          - Tax the mega-rich and we could afford childcare and decent roads
          - That cash would do more good building homes than sitting in a portfolio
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
        heard:
          - Billionaires buy elections and get the laws they want
          - What's my vote worth next to a donor who can write any check?
          - They own the newspapers, the platforms and half the politicians
          - Ministers return a tycoon's calls and ignore the rest of us
          - Shrink the fortunes and you shrink the lobbying power
          - When a few people hold that much money, you're living in an oligarchy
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
        heard:
          - Nobody makes a billion without public roads and publicly schooled workers
          - Why does a secretary pay a higher rate than her boss?
          - They did well out of this country and should put something back
          - Wages get taxed every month while share fortunes grow untouched
          - There's no such thing as self-made, it's mostly luck and other people's graft
          - Those with the broadest shoulders should carry the heaviest load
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
      - claim: A wealth tax would push hoarded fortunes into productive use
        heard:
          - Luxury flats sit empty as investments while people can't find a home
          - What good is a fortune that just sits in a vault?
          - They hoard land and paintings instead of building anything
          - A yearly charge makes the rich use their money or lose it
          - Trickle-down never happened, the cash just piled up at the top
          - Tax idle assets and that money gets moving through the real economy
        premises:
          - text: Much great wealth sits in assets that produce little
            ask: Is most of it not shares in working companies?
            kind: fact atomic claim-specific
          - text: Owners would answer a yearly charge by investing better rather than by hiding or spending
            ask: Why not buy whatever is hardest to value?
            kind: fact atomic claim-specific
          - text: Assets sold to pay the tax would pass to people who use them better
            ask: Or to foreign buyers who do not pay it?
            kind: fact atomic claim-specific
    con:
      - claim: The wealthy would move themselves and their money abroad
        heard:
          - The billionaires will be on the first jet to Monaco
          - Who pays the bills once the biggest taxpayers have left?
          - They'll move to Switzerland and take their companies with them
          - Money can cross a border at the click of a mouse
          - Countries that tried it watched their millionaires leave and scrapped it
          - Chase out the rich and you collect less than you did before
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
        heard:
          - Why build a company if the government takes a slice every year?
          - It punishes success and the people who create jobs
          - Founders would have to sell off their own firms to pay the bill
          - That money is in factories and start-ups, hardly under a mattress
          - New businesses already struggle to find anyone willing to back them
          - Less reward for taking risks means less growth and lower wages for everyone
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
        heard:
          - They already paid tax on that money when they earned it
          - How many times does the taxman get to dip into the same pot?
          - Taking someone's savings just because they have a lot is theft
          - She worked for it fair and square, so it's hers to keep
          - This is envy dressed up as fairness, charging people for simply owning things
          - You get taxed when you earn, when you spend and when you die as it is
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
        heard:
          - How do you put a price on a painting or a private company every year?
          - They'll bury it in trusts, shell companies and crypto
          - The rich have far better accountants than the IRS does
          - A paper fortune can halve overnight when the shares drop
          - You'd spend more on valuers and court cases than you'd ever collect
          - Diamonds and offshore accounts are easy to keep off a form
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
      - claim: A wealth tax would spread to ordinary savers and people with assets but little cash
        heard:
          - It starts with billionaires and ends up hitting your pension
          - How does a widow pay when all she has is the house?
          - Farmers look rich on paper but have hardly any cash
          - Income tax was only meant for the wealthy too, and look at it now
          - When it raises less than promised, they'll come for the middle class
          - House prices have turned lots of ordinary retirees into paper millionaires
        premises:
          - text: Governments would lower the threshold or let inflation erode it
            ask: Why would they anger so many voters?
            kind: fact atomic claim-specific
          - text: Many people above the threshold lack the income to pay a yearly charge
            ask: How poor can the owner of a great fortune be?
            kind: fact atomic claim-specific
          - text: Exemptions and deferral could not protect homes, farms and pensions
            ask: Why not collect when the asset is sold?
            kind: fact atomic claim-specific
  - motion: We should adopt a four-day working week
    also: [This house would introduce a four-day week, The working week should be shortened]
    pro:
      - claim: Rested workers get as much done in four days as in five
        heard:
          - Nobody gets anything done on a Friday afternoon anyway
          - How much of your week goes on pointless meetings?
          - They tried it at lots of firms and output didn't drop
          - Tired people sit at their desks scrolling and watching the clock
          - You work sharper and faster after a three-day weekend
          - Cut the padding and the same job fits into Monday to Thursday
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
        heard:
          - Everyone I know is exhausted and dreading Monday
          - What's the point of a job that makes you ill?
          - It gives you time to sleep, exercise and actually recover
          - Two days off isn't enough when one goes on laundry and errands
          - A longer weekend means fewer breakdowns and fewer sick notes
          - People are being ground down until they're on pills for anxiety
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
        heard:
          - Parents barely see their kids except at bedtime
          - Who ever died wishing they'd spent more time at the office?
          - It would let dads do the school run and their share of the chores
          - One more day at home is one less day of daycare
          - I could finally visit my elderly mum and coach the little league team
          - Women wouldn't have to go part-time if everybody had Fridays off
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
        heard:
          - Some people are overworked while others can't get a job at all
          - Computers made us so much faster, so why are we still doing five days?
          - It spreads the work around so more people get hired
          - If AI does part of my job, I should get the time back
          - We won the weekend when machines improved, and the next step is overdue
          - Firms would take on extra staff to cover the fifth day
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
      - claim: One less working day would cut commuting, energy use and emissions
        heard:
          - One less commute a week takes loads of cars off the road
          - Why heat and light an office five days when four will do?
          - It's an easy win for the climate and your fuel bill
          - We waste hours in traffic jams burning gas just to reach a desk
          - Shut the building on Fridays and the carbon footprint drops
          - Fewer rush hours would mean cleaner air and less spent on train fares
        premises:
          - text: People would travel less on a free day than on a working one
            ask: What about long weekends away?
            kind: fact atomic claim-specific
          - text: Workplaces would close on the fifth day rather than run rotas
            ask: How many can shut their doors?
            kind: fact atomic claim-specific
          - text: Energy saved at work would not be used at home instead
            ask: Is one office not cheaper to heat than many houses?
            kind: fact atomic claim-specific
    con:
      - claim: Businesses cannot afford five days' pay for four days' work
        heard:
          - You're asking bosses to pay the same for a day less work
          - How does a small bakery survive losing a fifth of its hours?
          - It's a massive pay rise in disguise, and prices will follow
          - A bricklayer can't lay five days of bricks in four
          - Our competitors overseas will still be answering the phone on Friday
          - Lots of firms are barely covering payroll as things stand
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
        heard:
          - Patients don't stop getting sick on Fridays
          - Who teaches the kids and drives the buses on the extra day off?
          - It's a perk for office workers that nurses and cops will never get
          - We're already desperately short of doctors and carers
          - Fire stations need cover round the clock, so you'd have to hire loads more
          - Waiting lists would get even longer if clinics lost a day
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
        heard:
          - The workload stays the same, you just get less time to do it
          - Who wants ten-hour shifts with no lunch break?
          - It means getting home wrecked after the kids are in bed
          - You'll spend your so-called day off catching up on email
          - Deadlines are brutal enough and people hardly stop for coffee
          - Cramming everything into four days leaves no time to chat or train anyone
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
        heard:
          - Let each company work out its own schedule with its staff
          - If it's so good for business, why does it need a law?
          - It should be my choice if I want to work more and earn more
          - Every workplace is different and one rule won't fit them all
          - Some people want Fridays off, others want short days or to work from home
          - Government has no business setting my rota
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
      - claim: A shorter week would end up cutting the incomes of those who can least afford it
        heard:
          - If you're paid by the hour, a day off is a day's money gone
          - How do I cover the rent on four shifts?
          - They'll freeze wages for years to claw it back
          - Lots of people are begging for more hours just to get by
          - Waiters and cleaners would spend the free day working a second job
          - A long weekend is no fun with a smaller paycheck
        premises:
          - text: Employers would not keep weekly pay the same for staff paid by the hour
            ask: Could the law not require it?
            kind: fact atomic claim-specific
          - text: Lost hours would be clawed back through smaller pay rises
            ask: Did that happen when the weekend was introduced?
            kind: fact atomic claim-specific
          - text: Low earners need money more than they need free time
            ask: Have you asked those who care for someone?
            kind: value atomic claim-specific
  - motion: The government should impose rent controls
    also: [This house would cap rents, Landlords should be limited in what they can charge]
    pro:
      - claim: Rent controls keep homes affordable for ordinary people
        heard:
          - Half my paycheck goes to the landlord before I buy any food
          - How is a nurse supposed to live anywhere near the hospital?
          - It stops rents racing ahead of wages
          - Young people are stuck in their childhood bedrooms because flats cost so much
          - A roof over your head is a necessity, so there should be a price limit
          - Cap the increases and ordinary families can afford the city again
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
        heard:
          - One letter from the landlord and your kids have to change schools
          - Why should a pensioner be forced out of the street she's lived on all her life?
          - It lets people put down roots without dreading the next lease
          - The whole neighbourhood got priced out once the coffee shops arrived
          - A huge rent hike is just an eviction by another name
          - Limits on increases keep families in their homes and out of shelters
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
        heard:
          - Same damp flat, nothing fixed, and the rent goes up again
          - What did the landlord do to earn that extra money?
          - They charge whatever they like because you've got nowhere else to go
          - Investment funds buy up whole blocks and gouge the tenants
          - We're paying off someone else's mortgage while he sits on a beach
          - Cashing in on a housing shortage is profiteering and needs a limit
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
        heard:
          - New apartments take years and my rent is due on Friday
          - What are families meant to do while they wait for all this building?
          - It's the only thing that helps renters right away
          - Politicians have promised more houses for decades and we're still waiting
          - Build by all means, but stop the bleeding with a freeze first
          - People are going under this winter, long before any cranes show up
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
      - claim: Lower rents would let tenants save and spend in the wider economy
        heard:
          - You can never save a deposit when rent eats everything
          - How will my generation ever buy a house or start a family?
          - It leaves people with cash to spend in local shops
          - Renters reach the end of each month with nothing put by
          - Hold rents down and young couples could finally build a down payment
          - Every dollar the landlord doesn't take gets spent around town instead
        premises:
          - text: Tenants would put the money to better use than landlords do
            ask: Do landlords not spend and invest too?
            kind: fact atomic claim-specific
          - text: High rent is the main thing that stops tenants from saving to buy
            ask: Would house prices not still be out of reach?
            kind: fact atomic claim-specific
          - text: Landlords would not recover the difference through fees and deposits
            ask: What stops them?
            kind: fact atomic claim-specific
    con:
      - claim: Rent controls shrink the supply of housing
        heard:
          - Developers won't build if they can't make a return
          - Why would anyone rent out a flat at a loss?
          - They'll sell up or switch to holiday lets
          - There are already dozens of people at every viewing
          - Cities that capped rents ended up with fewer apartments and endless waiting lists
          - A cheap rent is no use when there's nothing left to rent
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
        heard:
          - Freeze the rent and the boiler never gets fixed
          - Who pays for a new roof when the rent doesn't cover it?
          - They'll stop doing repairs and let the place rot
          - Tenants are already living with mould, leaks and broken elevators
          - Controlled buildings slowly turn into slums
          - No owner will renovate a kitchen if he can't charge a penny more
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
        heard:
          - Rich lawyers hang on to cheap apartments for decades
          - What about the young person who's only just moved to town?
          - It's a lottery win for insiders and everyone else pays more
          - Empty nesters stay in big flats while families squeeze into studios
          - Nobody ever moves out, so you need connections to get a lease
          - The discount goes to whoever got there first, needy or not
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
        heard:
          - There are too many people chasing too few homes
          - How does a price cap create a single extra bedroom?
          - It's a sticking plaster when what we need is cranes
          - Loosen the zoning rules and let builders build
          - Put up enough flats and landlords will have to compete for tenants
          - Every new development gets blocked by neighbours and planning red tape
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
      - claim: Rent controls are unfair to owners, whose own costs keep rising
        heard:
          - It's my house, so I should decide what to charge
          - Is anyone going to cap the landlord's mortgage and insurance too?
          - Plenty of landlords are retirees whose one flat is their pension
          - Property taxes and interest rates keep climbing for small owners
          - We don't make grocers sell food cheap, so don't single out people who let homes
          - If society wants to help tenants, everyone should pay instead of just the owners
        premises:
          - text: Owners are entitled to charge what someone is willing to pay for their property
            ask: Even when the scarcity is none of their doing?
            kind: value atomic claim-specific
          - text: Permitted increases would not keep up with mortgages, taxes and insurance
            ask: Why not link the cap to costs?
            kind: fact atomic claim-specific
          - text: Many landlords are people of modest means who depend on the rent
            ask: Are they poorer than their tenants?
            kind: fact atomic claim-specific
  - motion: Inheritance should be heavily taxed
    also: [This house would abolish inherited wealth, Inheritance tax should be raised]
    pro:
      - claim: Inherited wealth destroys equality of opportunity
        heard:
          - Some kids get handed a house while others start with nothing
          - How is it a fair race when some are born at the finish line?
          - It would give every child a more equal start
          - These days you can only buy a flat if your parents were rich
          - Tax the big estates and put the money into schools for everyone else
          - Your future shouldn't depend on the size of grandpa's will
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
        heard:
          - Being born to rich parents isn't an achievement
          - Why is my salary taxed when a trust fund kid's jackpot isn't?
          - They never lifted a finger for that money
          - An inheritance is a lottery win, so tax it like one
          - Some people get more from one funeral than a nurse earns in a lifetime
          - Your dad may have worked for it, but you didn't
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
        heard:
          - The same few families have owned the land for centuries
          - Do we really want a new aristocracy running the country?
          - They pass down the newspapers and the senators along with the money
          - Big fortunes snowball with each generation unless something breaks them up
          - A heavy estate tax stops billionaires founding royal families
          - Old money keeps buying influence long after whoever made it is gone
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
        heard:
          - You can't take it with you, so you won't miss it
          - Wouldn't you rather pay tax when you're dead than on every payslip?
          - It doesn't put anybody off getting a job or starting a firm
          - Workers are taxed to the hilt while they're trying to raise families
          - Take more from estates and we could cut income tax
          - Heirs who get less will go out and work instead of loafing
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
      - claim: Large estates should help to pay for the public services that made them possible
        heard:
          - That money could be paying for care homes and hospitals
          - Why cut services while mansions get passed on untouched?
          - It's a last chance to give back to the country that made you rich
          - Schools are crumbling and the government says the cupboard is bare
          - Their house shot up in value thanks to public roads and stations, so share the gain
          - A slice of the biggest estates would fund a lot of teachers and cops
        premises:
          - text: A heavier tax on estates would raise enough to improve services noticeably
            ask: How much would be left after gifts and avoidance?
            kind: fact atomic claim-specific
          - text: Much inherited wealth comes from rising asset prices that were never taxed
            ask: Why not tax those gains directly?
            kind: fact atomic claim-specific
          - text: Public needs have a stronger claim on an estate than the family does
            ask: Who decides when the state has had enough?
            kind: value atomic claim-specific
    con:
      - claim: People have a right to pass what they earned to their children
        heard:
          - I worked all my life so my kids would be looked after
          - Who is the government to decide where my money goes when I die?
          - It's the most natural thing in the world to provide for your children
          - Mum's savings belong to her family and the taxman can keep his hands off
          - If I can blow it in a casino, I can leave it to my daughter
          - A will is someone's last wish and it ought to be respected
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
        heard:
          - Farmers would have to sell the land just to pay the bill
          - Why should grieving kids lose the house they grew up in?
          - It forces family firms to sell out to big corporations
          - Everything we own is tied up in fields, barns and tractors
          - A shop built over three generations can be gone after one funeral
          - The ranch is worth a lot on paper but there's no cash for the IRS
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
        heard:
          - Billionaires put it all in trusts and never pay a cent
          - Do you really think dukes and tycoons won't find a loophole?
          - They'll just give it away early or move it offshore
          - It only catches ordinary families who can't afford clever lawyers
          - A retired teacher's semi gets clobbered while the mansion slips through
          - Raise the rate and the only winners are accountants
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
        heard:
          - Why bother saving if the state grabs it at the end?
          - It tells old people to blow the lot on cruises
          - The careful couple gets punished and the big spender pays nothing
          - People stop growing a business once they can't hand it on
          - Hardly anyone puts enough aside for the future as it is
          - Leaving a nest egg is what keeps folks working and investing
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
      - claim: Inheritance tax takes a second cut from money that has already been taxed
        heard:
          - Dad already paid tax on every penny of that
          - How many times can they tax the same dollar?
          - It's double dipping, plain and simple
          - You're taxed when you earn, taxed when you spend, then taxed for dying
          - That house was bought out of wages the government had already taken its share of
          - After a lifetime of paying in, the taxman still turns up at the funeral
        premises:
          - text: Most of an estate's value was taxed during the owner's life
            ask: What about the rise in the price of a house or shares?
            kind: fact atomic claim-specific
          - text: Money should not be taxed again merely because it changes hands
            ask: Do you not pay sales tax out of taxed wages?
            kind: value atomic claim-specific
          - text: The burden of the tax falls on the person who died rather than on the heir
            ask: Has the heir ever paid anything on it?
            kind: value atomic claim-specific
  - motion: Essential utilities should be publicly owned
    also: ["This house would nationalise water, energy and the railways", Public services should be taken out of private hands]
    pro:
      - claim: Utilities are natural monopolies, so private owners face no competition
        heard:
          - There's only one set of pipes coming into your house
          - Where's the competition when you can't switch water company?
          - They can charge what they like because we're stuck with them
          - The service is awful and there's nobody else to go to
          - Nobody's going to build a second power grid, so the market is a sham
          - If it has to be a monopoly, better that it's ours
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
        heard:
          - Our bills go up so shareholders can get their dividends
          - Why should foreign investors skim a profit off my tap water?
          - They hand out huge bonuses while customers struggle to pay
          - Cut out the profit and electricity gets cheaper
          - Under public ownership every spare pound goes back into the network
          - Energy giants are raking it in while families dread the next utility bill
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
        heard:
          - Water is a human right and shouldn't be sold for profit
          - How can it be right to cut off a grandmother's heating in winter?
          - They answer to investors, and we can't vote them out
          - Remote villages get ignored because serving them doesn't pay
          - Things nobody can live without should belong to all of us
          - If the city runs the power, you can take it up with the mayor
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
        heard:
          - The pipes are ancient and sewage keeps spilling into rivers
          - What company will build a reservoir that pays off in fifty years?
          - They sweat the assets and leave the repairs to the next owner
          - Power lines go unmaintained until they spark a wildfire
          - Government can borrow cheaply and plan a green grid for our grandchildren
          - Private firms only ever look as far as the next quarter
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
      - claim: The public bails out utilities when they fail, so it should own them when they prosper
        heard:
          - They keep the profits and we pick up the losses
          - If taxpayers have to rescue it anyway, why don't we own it?
          - Owners loaded the water company with debt and then came begging for a bailout
          - When an energy supplier goes bust, the rest of us get the bill
          - The grid is too important to fail, so investors are gambling with our money
          - We already prop up the railroads with subsidies and get no shares in return
        premises:
          - text: Governments cannot let a utility's owners go bust without rescuing them
            ask: Can the service not continue while the investors lose their money?
            kind: fact atomic claim-specific
          - text: The promise of rescue makes private owners borrow recklessly
            ask: Could limits on debt not prevent that?
            kind: fact atomic claim-specific
          - text: Whoever bears the risk of an enterprise should receive its rewards
            ask: Should the state then own every large bank?
            kind: value atomic claim-specific
    con:
      - claim: State-run industries are inefficient and wasteful
        heard:
          - Government can't run anything without queues and red tape
          - Do you want your electricity run like the DMV?
          - They never go bust, so nobody cares about costs or customers
          - Under the old nationalised phone company you waited months for a line
          - Public bodies end up overstaffed, slow and losing money
          - Take away the profit motive and there's no reason to improve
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
        heard:
          - Buying out the shareholders would cost hundreds of billions
          - Why spend all that on pipes we already use instead of on hospitals?
          - It would pile a mountain of debt on our kids
          - The treasury is broke and borrowing is expensive
          - Taxpayers would pay top dollar and inherit all the companies' loans too
          - All that compensation money and not one leak fixed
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
        heard:
          - No minister will put up bills just before an election
          - When it's sewers against schools in the budget, which do you think wins?
          - They'll freeze prices to win votes and let the network crumble
          - Just look at the potholes and bridges the government already looks after
          - The power company would be stuffed with the governor's cronies
          - State-owned railways got starved of cash whenever the treasury was short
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
        heard:
          - Give the watchdog real teeth and fine the polluters properly
          - Why buy the whole company when you can just cap its prices?
          - It's weak rules that are the problem, whoever owns the pipes
          - Block the bonuses and dividends until the leaks are fixed
          - The regulator has been asleep at the wheel for years
          - Threaten to pull their licence or jail the bosses and they'll shape up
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
      - claim: Competing private suppliers give customers choice, lower prices and new technology
        heard:
          - If my energy supplier rips me off, I can switch tomorrow
          - Where do you take your business when the state is the only provider?
          - They have to fight for customers, which keeps deals cheap
          - Phones and broadband got far better once rival companies were let in
          - Private firms came up with smart tariffs and cheap wind power
          - I like shopping around for my electric plan and I don't want that taken away
        premises:
          - text: Supply can be opened to competition even where the network cannot
            ask: How would that work for water?
            kind: fact atomic claim-specific
          - text: Enough customers switch supplier to keep firms honest
            ask: What happens to the old and busy people who never do?
            kind: fact atomic claim-specific
          - text: Public ownership would shut out rival suppliers
            ask: Could a public firm not compete alongside them?
            kind: fact atomic claim-specific
  - motion: Workers in essential services should be banned from striking
    also: [This house would remove the right to strike from essential workers, "Doctors, teachers and transport workers should not be allowed to strike"]
    pro:
      - claim: Strikes in essential services put lives at risk
        heard:
          - People die when the ambulance doesn't come
          - Who puts out your house fire while the crew is on the picket line?
          - They can't just walk out on patients in intensive care
          - Cancer operations get cancelled and some people can't afford the wait
          - If the cops stop work, criminals have a field day
          - No pay dispute is worth somebody's life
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
        heard:
          - Commuters and parents get punished for a row they have no part in
          - Why should kids miss school because teachers are angry with the government?
          - They hold the whole country hostage until they get their raise
          - Garbage piles up in the street and nobody can get to work
          - Rail unions always pick Christmas because that's when it hurts us most
          - A cleaner loses a day's wages every time the trains stop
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
        heard:
          - Let a neutral panel settle the pay and keep everyone working
          - Why walk out when a referee can hear both sides?
          - They can still negotiate and go to binding arbitration
          - Disputes drag on for months and end in the deal anyone could have predicted
          - Guarantee nurses a fair yearly review and there's no need for pickets
          - There are grown-up ways to settle a contract, like mediation or a tribunal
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
        heard:
          - Doctors take an oath to put their patients first
          - Soldiers can't strike, so why should paramedics?
          - They knew what they were signing up for
          - A secure job and a good pension come with an obligation to show up
          - Being a firefighter is a calling, and you don't abandon your post
          - If you want to down tools, pick a career where nobody depends on you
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
      - claim: Stoppages in key services do economic damage that the whole country pays for
        heard:
          - One rail walkout costs shops and restaurants millions
          - How can businesses run when the ports and power stations keep shutting?
          - It brings the entire economy grinding to a halt
          - Goods are stuck on the docks and factories are sending people home
          - Investors steer clear of a country that's always on strike
          - Every day air traffic control is out, hotels and exporters bleed money
        premises:
          - text: Output lost during a strike is not made up afterwards
            ask: Do people not just work from home or shop another day?
            kind: fact atomic claim-specific
          - text: A ban would cost the economy less than the strikes that it prevented
            ask: Even counting vacancies and low morale?
            kind: fact atomic claim-specific
          - text: Protecting national income justifies limiting a right
            ask: Which effective strike would that leave legal?
            kind: value atomic claim-specific
    con:
      - claim: Withdrawing one's labour is a basic right
        heard:
          - Forcing people to work against their will is a step towards slavery
          - Why should a nurse have fewer rights than a factory hand?
          - It's a basic freedom in any democracy
          - Dictators are the ones who throw strikers in jail
          - Our grandparents fought hard for the right to down tools
          - My labor belongs to me and I get to say no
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
        heard:
          - Take away the strike and negotiating is just begging
          - Why would ministers listen if staff can never walk out?
          - They got applause in the pandemic and then a pay cut
          - Nurses' wages have fallen behind for years and polite letters changed nothing
          - A firefighter can't go work for a rival, so the picket line is all he has
          - The threat of a walkout is the only bargaining chip teachers hold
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
        heard:
          - Nurses walk out because the wards are dangerously short-staffed
          - Who'll sound the alarm about crumbling hospitals if staff can't?
          - They're striking for smaller classes, which helps your kids
          - Patients are dying in corridors on perfectly normal working days
          - One day of disruption beats years of a service falling apart
          - Train drivers stopped work over safety cuts, and passengers should thank them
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
        heard:
          - Gag the doctors and they'll just move to Australia
          - What are you going to do, jail every teacher who stays home?
          - They'll all call in sick or refuse overtime instead
          - We already can't recruit enough paramedics and morale is on the floor
          - Outlaw official action and you get wildcat walkouts with no warning
          - Angry staff who can't protest will simply quit for good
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
      - claim: Notice and minimum staffing can keep people safe without a ban on strikes
        heard:
          - Unions already keep emergency cover going on strike days
          - Why ban it outright when you could just require a skeleton crew?
          - They leave the picket line the moment a serious call comes in
          - Give a couple of weeks' notice and hospitals can plan around it
          - Intensive care stays staffed, only routine appointments get moved
          - Minimum service rules protect the public, so a total ban is overkill
        premises:
          - text: Unions will honour agreements to cover emergencies
            ask: What happens when a dispute turns bitter?
            kind: fact atomic claim-specific
          - text: Urgent work can be cleanly separated from work that can wait
            ask: How long can a delayed scan wait?
            kind: fact atomic claim-specific
          - text: A strike with safe cover still puts enough pressure on the employer
            ask: If it hurts nobody, why would it work?
            kind: fact atomic claim-specific
  - motion: Unpaid internships should be banned
    also: [This house would require all interns to be paid, Interns should receive at least the minimum wage]
    pro:
      - claim: Unpaid internships shut poorer people out of the best careers
        heard:
          - Only rich kids can afford to work all summer for nothing
          - Who can pay London rent on no wages?
          - They keep journalism and fashion a club for the well-off
          - Talented students stack shelves while wealthier classmates build their résumés
          - If your parents can't support you, that career door is closed
          - The top jobs go to whoever had the bank of mum and dad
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
        heard:
          - If you do the work, you should get paid for it
          - Since when does exposure pay the bills?
          - They get months of free labor and call it an opportunity
          - Young people do full days of real work and don't even get bus fare
          - Profitable firms are taking advantage of desperate graduates
          - We have a minimum wage, and calling someone an intern shouldn't dodge it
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
        heard:
          - Why hire a junior when a graduate will do it for nothing?
          - They just swap in a new intern every three months
          - Starter jobs have vanished and everything wants two years' experience
          - The office assistant got let go and students now do her work free
          - An endless supply of unpaid help drags down everyone's starting salary
          - Stop the freebies and companies will have to create real positions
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
        heard:
          - When you cost nothing, they leave you making coffee and photocopies
          - Why would a boss bother training someone he isn't paying for?
          - They're far more likely to end in a job offer when there's a wage
          - My cousin spent a summer running errands and learned nothing
          - A firm that pays you gives you real projects and a mentor
          - Put interns on the payroll and managers start taking them seriously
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
      - claim: Working unpaid drives young people into debt and exhaustion, with no legal protection
        heard:
          - Interns work all day for free and then tend bar all night
          - Who do you complain to about harassment when you're not even an employee?
          - It piles credit card debt on top of student loans
          - Graduates are sofa-surfing and skipping meals to get a start
          - No contract means no sick pay, no set hours and no rights
          - I burned out and emptied my savings before my career had even begun
        premises:
          - text: Many interns fund their placements by borrowing or by working nights
            ask: Did you not say that they are mostly the children of the rich?
            kind: fact atomic claim-specific
          - text: Interns cannot be protected from mistreatment unless they are paid employees
            ask: Why not simply extend those laws to them?
            kind: fact atomic claim-specific
          - text: Those who now struggle through unpaid places would get paid ones after a ban
            ask: Or would they get none?
            kind: fact atomic claim-specific
    con:
      - claim: A ban would mean fewer chances to gain experience
        heard:
          - Companies won't start paying, they'll just stop taking interns
          - How do you get experience if nobody will let you in the door?
          - It pulls away the first rung of the ladder
          - Every job ad wants experience and new graduates have none
          - An unpaid placement on your CV beats an empty summer
          - Fewer spots means only the star students get one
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
        heard:
          - If I want to work for free to learn, that's my choice
          - Why is paying for college fine but learning free at a firm illegal?
          - They're paid in skills, contacts and a reference
          - Nobody is forced to take one and you can leave any day
          - A month in a newsroom taught me more than my degree, and I'd do it again
          - Grown-ups can judge for themselves whether the deal is worth it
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
        heard:
          - A tiny theatre or animal shelter has no money for extra wages
          - Where is a two-person start-up meant to find another salary?
          - They run on goodwill and would have to cut what they do
          - Local museums and nonprofits can barely keep the lights on
          - Big banks can pay interns, so only the little outfits get hurt
          - Every pound a charity spends on interns comes out of the cause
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
        heard:
          - They'll just call it shadowing or volunteering and carry on
          - Who gets in once the ads disappear, apart from the boss's nephew?
          - It would all go underground, arranged over dinner between parents
          - At least an advertised placement is open to someone with no contacts
          - So much hiring already comes down to who your dad golfs with
          - No intern will report the firm when she needs the reference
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
      - claim: Time limits and grants would fix unpaid internships without banning them
        heard:
          - Cap them at four weeks and cover travel and lunch
          - Why not give poorer students a grant instead of scrapping the whole thing?
          - It's the year-long ones that are abusive, a fortnight is harmless
          - Colleges can offer stipends and course credit for placements
          - Go after the firms that abuse interns and leave the good schemes alone
          - A few simple rules on hours and training would solve this
        premises:
          - text: Short placements are affordable for students from any background
            ask: Even a month in an expensive city?
            kind: fact atomic claim-specific
          - text: Bursaries would be funded well enough to reach everyone who needs one
            ask: Why should the public pay an employer's wage bill?
            kind: fact atomic claim-specific
          - text: Employers would not string short placements together to evade a limit
            ask: Who would check?
            kind: fact atomic claim-specific
  - motion: Executive pay should be capped
    also: [This house would limit bosses' pay to a multiple of their workers' wages, There should be a maximum wage]
    pro:
      - claim: No executive deserves hundreds of times a worker's pay
        heard:
          - The boss makes more by lunchtime than a cleaner does all year
          - Does anyone really work hundreds of times harder than a nurse?
          - They take the credit and the millions for what the staff achieved
          - CEO pay has rocketed while everyone else's has stood still
          - Those fat cat salaries are obscene and there ought to be a ceiling
          - No one person in a suit is worth that kind of money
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
        heard:
          - Bosses sit on each other's boards and wave through the raises
          - What kind of market lets your golf buddies decide your salary?
          - They get a golden parachute even when the company tanks
          - Shareholders vote against the package and it goes through anyway
          - Every pay committee wants its chief above average, so it only ever climbs
          - The whole thing is a rigged old boys' club that won't police itself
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
        heard:
          - Bankers gambled for their bonuses and crashed the economy
          - Why plan ten years ahead when you cash out next spring?
          - They slash jobs and buy back stock to hit their targets
          - Firms cut corners on safety just to pump the share price
          - Dangle millions in front of someone and he'll cook the books
          - Limit the jackpot and bosses will stop betting the company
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
        heard:
          - If the boss wants a raise, the janitor should get one too
          - How is there money for bonuses but never for the shop floor?
          - It would give chiefs a reason to lift the lowest wages
          - Warehouse staff are told the pot is empty year after year
          - Trim the millions at the top and share them among the workers
          - Fix a ratio between top and bottom so everyone rises together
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
      - claim: Vast pay gaps wreck morale and public trust
        heard:
          - Nobody gives their best when the boss buys a yacht during layoffs
          - How can we be one team when he earns my salary in a day?
          - It makes ordinary people feel the whole system is rigged
          - Staff are bitter and have stopped going the extra mile
          - Companies with smaller pay gaps are happier places with fewer strikes
          - Sky-high bonuses are tearing society into them and us
        premises:
          - text: Employees judge their pay against the chief executive's rather than their peers'
            ask: How many know what the chief earns?
            kind: fact atomic claim-specific
          - text: Resentment of top pay makes people work less well
            ask: Might it not spur them to seek promotion?
            kind: fact atomic claim-specific
          - text: A capped salary would be low enough to seem fair
            ask: Would a smaller fortune anger people any less?
            kind: fact atomic claim-specific
    con:
      - claim: A pay cap would drive talented leaders abroad
        heard:
          - The best bosses will just take a job in New York or Dubai
          - Why would a star chief stay here for a fraction of the money?
          - They'll leave and take the head office with them
          - Very few people can run a giant company, and the whole world wants them
          - Pay peanuts and you get second-rate managers
          - It's like a football club trying to sign top players on a wage limit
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
        heard:
          - It's the shareholders' money, so it's the shareholders' call
          - Since when do politicians decide what a private firm pays its people?
          - If investors think the boss is overpaid they can vote him out or sell
          - Nobody caps what footballers or movie stars can earn
          - A contract between a business and its CEO is none of our concern
          - Her salary doesn't come out of your taxes, so leave it alone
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
        heard:
          - Big bonuses are what push bosses to grow the company
          - Why go the extra mile once you've hit the ceiling?
          - They carry huge responsibility and only cash in if they deliver
          - One good decision at the top can add billions and save thousands of jobs
          - Stock awards make the CEO care as much as the owners do
          - Nobody takes on that stress and those hours without a serious prize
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
        heard:
          - They'll just get paid in stock options, jets and houses
          - Why cap the salary when you could tax it and fund schools?
          - The chief will become a consultant and invoice the same amount
          - Clever lawyers find a way round every pay rule within a week
          - Companies will outsource the cleaners to make the ratio look good
          - Let them earn it, then take a bigger slice in income tax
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
      - claim: Cutting the boss's pay would do nothing for ordinary workers
        heard:
          - Split the CEO's salary among the staff and everyone gets pennies
          - How does my boss earning less pay my rent?
          - It's the politics of envy and leaves nobody better off
          - Any savings would go straight to investors, never to the checkout staff
          - Raise the floor for low earners instead of obsessing about the ceiling
          - The top salary is a rounding error in a giant firm's budget
        premises:
          - text: Executive pay is tiny beside a large firm's total wage bill
            ask: Even when the whole senior team is counted?
            kind: fact atomic claim-specific
          - text: Money saved at the top would go to shareholders
            ask: Not if the cap were tied to the lowest wage?
            kind: fact atomic claim-specific
          - text: A pay gap is no problem in itself so long as those at the bottom have enough
            ask: Does great wealth not bring power over others?
            kind: value atomic claim-specific
  - motion: Capitalism does more good than harm
    also: [This house believes that capitalism is better than socialism, Free markets are the best way to run an economy]
    pro:
      - claim: Capitalism has lifted more people out of poverty than any other system
        heard:
          - Ordinary people today live better than kings used to
          - What happened to poverty in China once it opened its markets?
          - It has pulled billions out of hunger and misery
          - Our great-grandparents had no fridge, no plumbing and barely enough to eat
          - Wherever trade and business take off, kids live longer and go to school
          - Free enterprise makes the pie bigger, so even the poorest get more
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
        heard:
          - Your smartphone exists because companies were racing to get rich
          - Who'd risk years inventing a new drug with no reward?
          - It forces firms to get better and cheaper or go bust
          - TVs and laptops improve every year while the price drops
          - Some kid in a garage can have an idea and topple a giant
          - Rival businesses fighting for your money is why we have so much good stuff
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
        heard:
          - I get to choose my job, my shop and what I do with my money
          - How do you criticise the government when it's the only employer?
          - It lets anyone start a business without asking permission
          - Owning your own home and savings means nobody can push you around
          - In a market both sides agree to the deal or walk away
          - Free markets and free speech tend to go hand in hand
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
        heard:
          - Communism gave people bread lines and secret police
          - Would you rather live in North Korea or South Korea?
          - They had to build a wall to stop people escaping to the West
          - Socialism sounds lovely and ends in empty shelves every single time
          - No committee can work out how many shoes a country needs
          - Our system has flaws, but everything else we've tried was worse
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
      - claim: Capitalism rewards hard work and lets anyone rise
        heard:
          - Work hard and you can go from nothing to owning the company
          - Why should a slacker get the same as someone who grafts?
          - It doesn't care who your parents were, only what you can offer
          - My folks arrived with one suitcase and built a business
          - You keep what you earn, so people have a reason to try
          - The American dream is real for anybody willing to hustle
        premises:
          - text: Success in a market depends more on effort and talent than on birth
            ask: Why do the children of the rich so often stay rich?
            kind: fact atomic claim-specific
          - text: People who start with nothing can get the education and credit that they need
            ask: Who lends to someone with no security?
            kind: fact atomic claim-specific
          - text: What the market pays is a fair measure of what someone contributes
            ask: Does a trader contribute more than a nurse?
            kind: value atomic claim-specific
    con:
      - claim: Capitalism concentrates wealth and power in a few hands
        heard:
          - The rich get richer and everyone else treads water
          - How can a few billionaires own more than half of humanity?
          - It's a game of Monopoly where somebody already owns the board
          - A few giant corporations swallow their rivals and buy the politicians
          - Money makes money, so those born without it never catch up
          - Nothing ever trickles down, the free market just funnels it upward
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
        heard:
          - Kids sew our trainers in sweatshops for pennies
          - Who does the work, and who walks off with the profit?
          - They squeeze every drop out of you and pay as little as possible
          - Warehouse staff get timed on bathroom breaks while the owner flies to space
          - Take the job or starve is hardly a free choice
          - Bosses never gave us weekends or safety rules until unions forced them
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
        heard:
          - Companies will burn the planet as long as it's profitable
          - How can you have infinite growth on a finite earth?
          - It needs us to keep buying junk and throwing it away
          - Rainforests are being flattened and the oceans are filling with rubbish
          - Oil giants knew about the climate and kept drilling for their shareholders
          - To the market a tree is worthless until it's chopped down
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
        heard:
          - People die because they can't afford insulin
          - Why are homes standing empty while families sleep rough?
          - It crashes every few years and ordinary people lose everything
          - The banks got bailed out and we got foreclosures and cuts
          - Stores dump good food because feeding the hungry doesn't pay
          - Boom and bust is baked in, so nobody's job is ever safe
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
      - claim: Capitalism makes people greedy, lonely and unhappy
        heard:
          - We're stuck in a rat race buying things we don't need
          - If we're so rich, why is everyone anxious and burned out?
          - It teaches us that greed is good and neighbours are rivals
          - Adverts make you hate yourself so you'll keep shopping
          - People get measured by their salary instead of their character
          - Everything has a price tag now, even friendship and Christmas
        premises:
          - text: Markets create selfishness rather than merely reveal it
            ask: Were people kinder under other systems?
            kind: fact atomic claim-specific
          - text: Advertising gives people wants that leave them less content
            ask: Can people not judge what is good for them?
            kind: fact atomic claim-specific
          - text: The loss of community outweighs the gain in comfort
            ask: Why do so many choose to move to market economies?
            kind: value atomic claim-specific
  - motion: Welfare recipients should have to work for their benefits
    also: [This house would introduce workfare, Unemployment benefits should be conditional on work]
    pro:
      - claim: People who take from society should give something back
        heard:
          - You shouldn't get something for nothing
          - I work for my money, so why shouldn't they?
          - They could at least pick up litter in return for the check
          - Taxpayers get up at dawn while the guy next door stays in bed
          - If the community supports you, you owe it a few hours
          - Anyone fit and healthy should earn their dole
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
        heard:
          - In some families nobody has had a job for generations
          - Why look for work when the money arrives either way?
          - It gives people the push they need to get off welfare
          - Kids who never see a parent go to work end up the same
          - Benefits were meant as a safety net and they've become a hammock
          - Make people show up for their payment and they soon find a real job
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
        heard:
          - Having somewhere to be each morning gives you your pride back
          - Who'll hire someone with a five-year gap on their CV?
          - It gets you a reference and some real experience
          - Months of sitting at home leave people depressed and rusty
          - Community work teaches timekeeping, teamwork and maybe a trade
          - A placement gets you out meeting people and ready for an employer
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
        heard:
          - Some people sign on while working cash in hand
          - How can you cheat the system if you have to turn up every day?
          - It weeds out the fakers pretty quickly
          - The welfare bill is out of control and scammers are milking it
          - Ask for a few hours' work and those who don't need the money drop off
          - Fewer bogus claims means lower taxes and more for the truly needy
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
      - claim: Claimants could do useful work that communities need and cannot otherwise afford
        heard:
          - Parks are overgrown and the streets are covered in graffiti
          - Why pay people to sit home when there's so much that needs doing?
          - They could be helping in libraries, food banks and old folks' homes
          - The council can't afford to keep the town tidy, and here are spare hands
          - Put claimants on local projects and the whole neighborhood benefits
          - We're spending the money anyway, so let's get some fences painted
        premises:
          - text: There is useful work that nobody would otherwise be paid to do
            ask: If it is worth doing, why not hire someone?
            kind: fact atomic claim-specific
          - text: People who are made to attend will do the work well
            ask: Would you want a reluctant helper for your grandmother?
            kind: fact atomic claim-specific
          - text: The work would be worth more than the cost of supervising it
            ask: Who pays for the tools, transport and insurance?
            kind: fact atomic claim-specific
    con:
      - claim: Workfare is forced labour for less than a fair wage
        heard:
          - Work or starve is just slavery with paperwork
          - If there's a job to do, why not pay a proper wage for it?
          - It works out at way below minimum wage
          - People are stacking shelves all week for a pittance
          - We make criminals do community service, and being unemployed isn't a crime
          - Nobody should be marched into a hi-vis vest just to eat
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
        heard:
          - Miss one shift because the bus was late and your kids go hungry
          - What's a single mom with no childcare supposed to do?
          - They'll declare sick people fit and then cut them off
          - Families are already relying on food banks and facing eviction
          - People with depression or disabilities get tripped up by the rules first
          - Stopping someone's money just puts them on the street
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
        heard:
          - Why would a supermarket hire anyone when it gets claimants for free?
          - It puts paid street sweepers and cleaners out of work
          - You could be laid off and sent back to the same job for your benefits
          - Regular staff lose their overtime when the unpaid placements arrive
          - Big companies get free workers and wages fall for everyone else
          - Low-paid employees are already scared of being swapped for someone cheaper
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
        heard:
          - There are dozens of applicants for every vacancy round here
          - How does picking up trash qualify you for anything?
          - They aren't lazy, the factory closed and nothing replaced it
          - Every hour on a make-work scheme is an hour not spent job hunting
          - Pay for proper courses and apprenticeships if you want people employed
          - You can't bully people into jobs that don't exist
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
      - claim: Benefits are insurance that people have already paid for and should not have to earn again
        heard:
          - I paid national insurance for twenty years for exactly this moment
          - Does your car insurer make you wash cars before it pays out?
          - They already earned that support through their taxes
          - Anyone can get laid off through no fault of their own
          - Making people work for their own contributions is charging them twice
          - The safety net is something we all chip in for, so claiming it is a right
        premises:
          - text: Most claimants have paid in before or will do so later
            ask: What about those who never have?
            kind: fact atomic claim-specific
          - text: Paying taxes earns a right to support with no further duties
            ask: Does insurance not always come with conditions?
            kind: value atomic claim-specific
          - text: Most claims are short spells between jobs
            ask: Then why object to a rule for long-term claimants?
            kind: fact atomic claim-specific
