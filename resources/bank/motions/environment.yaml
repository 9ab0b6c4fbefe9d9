provenance: model-written
motions:
  - motion: We should build more nuclear power stations
    also: [This house supports nuclear energy, Nuclear power should be expanded, Nuclear power is the answer to climate change]
    pro:
      - claim: Nuclear power cuts carbon emissions on the scale that the climate needs
        premises:
          - text: New reactors can be built in time to matter
            ask: How long did the last one take from decision to power?
            kind: fact atomic claim-specific
          - text: Reactors would displace fossil fuels rather than renewables
            ask: Do they not compete for the same investment?
            kind: fact atomic claim-specific
          - text: The country has the engineers and the supply chain to build many reactors at once
            ask: Who here has finished one in the last generation?
            kind: fact complex claim-specific
          - text: Climate change is a greater danger than accidents or waste
            ask: Why accept either danger if wind and sun avoid both?
            kind: value atomic claim-specific
      - claim: Reactors supply reliable power when the wind and sun do not
        premises:
          - text: Storage cannot affordably cover long spells of calm, dark weather
            ask: What will batteries cost by the time your reactor opens?
            kind: fact atomic claim-specific
          - text: A grid needs large sources that run all the time
            ask: Does it not rather need ones that can switch on and off?
            kind: fact atomic claim-specific
          - text: Nuclear stations seldom fail when they are most needed
            ask: What happens when one fault closes a whole fleet?
            kind: fact atomic claim-specific
      - claim: Modern nuclear power is among the safest sources of energy
        premises:
          - text: Past disasters came from designs and practices that are no longer used
            ask: Was each of those plants not called safe beforehand?
            kind: fact atomic claim-specific
          - text: Deaths for each unit of energy are the right measure of safety
            ask: Where does that count the towns that were abandoned?
            kind: value atomic claim-specific
          - text: Regulators will stay strict and independent for a reactor's whole life
            ask: Even under pressure to build quickly and cheaply?
            kind: fact atomic claim-specific
      - claim: Nuclear power gives a country energy independence
        premises:
          - text: Uranium and its enrichment are available from dependable sources
            ask: Who does most of the world's enriching?
            kind: fact atomic claim-specific
          - text: Electricity can replace the gas and oil that we import
            ask: How soon will homes and lorries be converted?
            kind: fact atomic claim-specific
          - text: Security of supply is worth paying extra for
            ask: Is home-grown wind not just as secure for less?
            kind: value atomic claim-specific
    con:
      - claim: Nuclear accidents are catastrophic and cannot be ruled out
        premises:
          - text: No design can remove human error, natural disaster and attack
            ask: What about reactors that cool themselves without power?
            kind: fact atomic claim-specific
          - text: A rare catastrophe is worse than steady harm of the same total size
            ask: Why do deaths from air pollution count for less?
            kind: value atomic claim-specific
          - text: The power that replaced nuclear would be safer
            ask: What was burned when countries closed their reactors?
            kind: fact atomic claim-specific
      - claim: Radioactive waste burdens future generations for thousands of years
        premises:
          - text: Deep burial cannot be trusted to contain waste
            ask: How would it escape from rock that has been stable for ages?
            kind: fact atomic claim-specific
          - text: It is wrong to leave hazards to people who had no say
            ask: Is carbon in the air not a greater one?
            kind: value atomic claim-specific
          - text: New reactors would add seriously to the waste problem that we already have
            ask: If we need a repository anyway, what does more waste change?
            kind: fact atomic claim-specific
      - claim: Nuclear power is too slow and expensive compared with renewables
        premises:
          - text: Future projects will overrun as recent ones have
            ask: Why were countries that built in series so much quicker?
            kind: fact atomic claim-specific
          - text: Renewables stay cheaper once storage and grid costs are counted
            ask: Which large economy runs on wind and sun alone?
            kind: fact atomic claim-specific
          - text: Money spent on reactors is taken from other clean energy
            ask: Why must we choose?
            kind: fact atomic claim-specific
      - claim: Civil nuclear programmes spread the means to make nuclear weapons
        premises:
          - text: The skills and fuel for reactors transfer readily to bombs
            ask: Why do most countries with reactors have no weapons?
            kind: fact atomic claim-specific
          - text: Inspectors cannot detect diversion in time
            ask: Who uncovered the secret programmes that we know of?
            kind: fact atomic claim-specific
          - text: Our building reactors makes it harder to deny them to others
            ask: Would a state that wants a bomb care what we do?
            kind: fact atomic claim-specific
  - motion: Governments should impose a carbon tax
    also: [This house would put a price on carbon, Greenhouse gas emissions should be taxed]
    pro:
      - claim: Polluters should pay for the damage that their emissions cause
        premises:
          - text: The harm done by a tonne of carbon can be priced
            ask: Why do the estimates differ so widely?
            kind: fact atomic claim-specific
          - text: A carbon tax would fall on those responsible for the pollution
            ask: Will companies not pass all of it to households?
            kind: fact atomic claim-specific
          - text: Paying for harm is an acceptable substitute for not causing it
            ask: Does any of the money reach the flooded farmer abroad?
            kind: value atomic claim-specific
      - claim: A carbon price is the cheapest way to cut emissions
        premises:
          - text: People and firms use much less fuel when it costs more
            ask: How does a rural commuter cut back?
            kind: fact implication claim-specific
          - text: Businesses know better than regulators where to make savings
            ask: Why do they leave profitable savings untouched today?
            kind: fact atomic claim-specific
          - text: Politicians will set a carbon tax high enough to change behaviour
            ask: Which government has survived doing so?
            kind: fact atomic claim-specific
      - claim: Taxing carbon spurs investment in clean technology
        premises:
          - text: Investors will believe that a carbon tax is here to stay
            ask: Even when the opposition promises to repeal it?
            kind: fact atomic claim-specific
          - text: Cheap fossil fuel is the main obstacle to clean energy
            ask: What about planning permission and grid connections?
            kind: fact atomic claim-specific
          - text: A price brings more invention than direct subsidy does
            ask: Was it taxes or subsidies that made solar panels cheap?
            kind: fact atomic claim-specific
      - claim: The revenue can be returned to households, leaving the poor better off
        premises:
          - text: Richer households cause more emissions than poorer ones
            ask: What about a poor family in a draughty rural house?
            kind: fact atomic claim-specific
          - text: Governments would hand carbon revenue back instead of keeping it
            ask: What happens in the first budget crisis?
            kind: fact atomic claim-specific
          - text: People would notice the rebate as much as the higher prices
            ask: Which do they see every time they fill the tank?
            kind: fact atomic claim-specific
    con:
      - claim: A carbon tax hits poor and rural households hardest
        premises:
          - text: Energy takes a larger share of a poor family's budget
            ask: Do the rich not pay far more in total?
            kind: fact atomic universal
          - text: Rebates would fail to make up for higher energy bills
            ask: Why would an equal payment to everyone not cover it?
            kind: fact atomic claim-specific
          - text: Poor and rural households cannot switch to cleaner heating or transport
            ask: Could the revenue not pay for the switch?
            kind: fact atomic claim-specific
      - claim: Industry would move to countries that do not tax carbon
        premises:
          - text: Energy costs decide where firms locate
            ask: More than skills, markets and stability?
            kind: fact atomic claim-specific
          - text: A charge on imports cannot cancel the advantage of untaxed foreign rivals
            ask: Why could steel not be taxed at the border?
            kind: fact atomic claim-specific
          - text: Our main competitors will not price carbon themselves
            ask: Would they not rather collect the tax than pay ours?
            kind: fact atomic claim-specific
      - claim: One country's tax costs jobs and makes no difference to the climate
        premises:
          - text: Other countries will not follow our example
            ask: Why would they act if we refuse to?
            kind: fact atomic claim-specific
          - text: A small share of a global harm is not worth preventing
            ask: Could every emitter not say the same?
            kind: value atomic claim-specific
          - text: Jobs lost in fossil industries would not be replaced by clean ones
            ask: Who will build and fit the replacements?
            kind: fact atomic claim-specific
      - claim: Investment and regulation cut emissions better than an unpopular tax
        premises:
          - text: Voters will force the repeal of any tax high enough to work
            ask: Why have some high carbon taxes lasted for decades?
            kind: fact atomic claim-specific
          - text: Governments can pick the right technologies to support
            ask: How did their bet on diesel turn out?
            kind: fact atomic claim-specific
          - text: The public will tolerate the hidden costs of rules and subsidies
            ask: Is a policy better because its cost is concealed?
            kind: fact atomic claim-specific
  - motion: Single-use plastics should be banned
    also: [This house would ban disposable plastic, Plastic bags and bottles should be banned]
    pro:
      - claim: Throwaway plastic chokes the oceans and kills wildlife
        premises:
          - text: A significant share of the plastic at sea comes from the items that we would ban
            ask: How much is fishing gear or waste from other countries?
            kind: fact atomic claim-specific
          - text: Better collection cannot keep plastic out of rivers
            ask: How does a bag in a sealed landfill reach the sea?
            kind: fact atomic claim-specific
          - text: Protecting wildlife matters more than convenience
            ask: Is safe, cheap food packaging mere convenience?
            kind: value atomic claim-specific
      - claim: Plastic breaks into particles that threaten human health
        premises:
          - text: Microplastics do harm at the levels found in people
            ask: Which illness has been traced to them?
            kind: fact atomic claim-specific
          - text: Disposable items are a major source of microplastics
            ask: More than tyres and clothing?
            kind: fact atomic claim-specific
          - text: A pollutant that cannot be removed should be restricted before harm is proved
            ask: Have the substitutes passed the same test?
            kind: policy implication claim-specific
      - claim: Reusable and biodegradable alternatives are readily available
        premises:
          - text: Substitutes do less damage over their whole life
            ask: How many times must a cotton bag be used to break even?
            kind: fact atomic claim-specific
          - text: People will actually reuse the reusable versions
            ask: How many bags for life are in your cupboard?
            kind: fact atomic claim-specific
          - text: Businesses and customers can bear the extra cost
            ask: Can a street vendor?
            kind: fact atomic claim-specific
      - claim: Recycling and voluntary action have failed, so only a ban will work
        premises:
          - text: Most disposable plastic cannot be recycled at a profit
            ask: Why do deposit schemes recover so many bottles?
            kind: fact atomic claim-specific
          - text: Firms will use the cheapest packaging until they are forbidden to
            ask: Would a tax not change which is cheapest?
            kind: fact atomic claim-specific
          - text: A ban would push manufacturers to invent something better
            ask: What if they just make the plastic thicker and call it reusable?
            kind: fact atomic claim-specific
    con:
      - claim: The substitutes for plastic do more environmental damage
        premises:
          - text: Shoppers would switch to other disposables instead of reusing things
            ask: Did people not learn to bring their own bags?
            kind: fact atomic claim-specific
          - text: Carbon and water use matter more than lasting litter
            ask: How do you weigh a pollutant that never goes away?
            kind: value atomic claim-specific
          - text: Making paper and glass will not become cleaner
            ask: Even as the electricity supply does?
            kind: fact atomic claim-specific
      - claim: Disposable plastic is vital for hygiene, medicine and disabled people
        premises:
          - text: A ban would not make workable exceptions for real need
            ask: Which existing ban covers syringes?
            kind: fact atomic claim-specific
          - text: Reusable items cannot be cleaned safely enough
            ask: Do you refuse a restaurant's forks?
            kind: fact atomic claim-specific
          - text: Having to ask for an exempt item is a serious burden
            ask: Serious enough to give a straw to everyone?
            kind: value atomic claim-specific
      - claim: A ban would raise prices and increase food waste
        premises:
          - text: Plastic wrapping prevents more waste than it creates
            ask: Do multipacks not make people buy more than they need?
            kind: fact atomic claim-specific
          - text: Packaging is a noticeable part of the price of goods
            ask: How much of a sandwich's price is its wrapper?
            kind: fact atomic claim-specific
          - text: Plastic is still cheap once the cost of clearing it up is counted
            ask: Who pays for cleaning the beaches and drains?
            kind: fact atomic claim-specific
      - claim: The real problem is waste management, which a ban does nothing to fix
        premises:
          - text: Little of our own plastic escapes into nature
            ask: What happens to the waste that we export?
            kind: fact atomic claim-specific
          - text: Collection and recycling can keep pace with rising production
            ask: Why have they not in all these decades?
            kind: fact atomic claim-specific
          - text: A symbolic ban uses up the will for more useful action
            ask: Might it not build that will?
            kind: fact atomic claim-specific
  - motion: Genetically modified crops should be widely grown
    also: [This house supports GM food, Genetically modified organisms do more good than harm, Restrictions on GM crops should be lifted]
    pro:
      - claim: GM crops raise yields and help to feed a growing population
        premises:
          - text: Hunger is caused in large part by too little food being grown
            ask: Why do people starve in countries that export food?
            kind: fact atomic claim-specific
          - text: Genetic modification raises yields faster than ordinary breeding
            ask: Are most modified crops not designed to tolerate weedkiller instead?
            kind: fact atomic claim-specific
          - text: Poor farmers will be able to obtain the seeds
            ask: At whose price?
            kind: fact atomic claim-specific
      - claim: GM crops need less pesticide and less land
        premises:
          - text: Pests and weeds will not quickly evolve resistance
            ask: What do farmers spray once they do?
            kind: fact atomic claim-specific
          - text: Higher yields lead to land being left for nature
            ask: Why would a more profitable crop not spread further?
            kind: fact atomic claim-specific
          - text: The traits that companies sell are the ones that reduce spraying
            ask: Even when the same company sells the spray?
            kind: fact atomic claim-specific
      - claim: GM food has been thoroughly tested and is safe to eat
        premises:
          - text: Any serious harm would have shown up by now
            ask: Who is tracking which people ate what?
            kind: fact atomic claim-specific
          - text: Safety studies are independent of the companies that profit
            ask: Who pays for them and supplies the seed?
            kind: fact atomic claim-specific
          - text: The record of existing crops is a good guide to new ones
            ask: Is each modification not a different product?
            kind: fact atomic claim-specific
      - claim: Engineered crops can resist drought and prevent malnutrition
        premises:
          - text: Traits that work in trials will work on ordinary farms
            ask: How many promised crops have reached the field?
            kind: fact atomic claim-specific
          - text: Enriched crops reach people whom supplements and better diets do not
            ask: Why is new seed easier to deliver than a vitamin?
            kind: fact atomic claim-specific
          - text: Regulation is the main thing holding back hardier and more nutritious crops
            ask: Or is there no profit in crops for the poor?
            kind: fact atomic claim-specific
    con:
      - claim: The long-term health effects of GM food are unknown
        premises:
          - text: Inserting a gene is riskier than conventional breeding
            ask: Why is one known change worse than thousands of random ones?
            kind: fact atomic claim-specific
          - text: Decades of eating GM food are too short to reveal harm
            ask: How long would satisfy you?
            kind: fact atomic claim-specific
          - text: A new food should be treated as unsafe until it is proved otherwise
            ask: Which ordinary food could pass that test?
            kind: policy atomic claim-specific
      - claim: Modified genes escape into the wild and damage biodiversity
        premises:
          - text: Engineered traits help plants to survive outside the farm
            ask: Why would a pampered crop outcompete a weed?
            kind: fact atomic claim-specific
          - text: Buffer zones cannot contain pollen and seed
            ask: What about crops with no wild relatives nearby?
            kind: fact atomic claim-specific
          - text: GM farming harms wildlife more than the farming that it replaces
            ask: Is spraying insecticide kinder to insects?
            kind: fact atomic claim-specific
      - claim: Patented seeds put farmers at the mercy of a few corporations
        premises:
          - text: Farmers cannot go back to conventional seed
            ask: Why do they keep choosing to buy the modified kind?
            kind: fact atomic claim-specific
          - text: The technology cannot be separated from corporate ownership
            ask: What about varieties bred by public universities?
            kind: fact atomic claim-specific
          - text: Nobody should own the rights to a living crop
            ask: Who would then pay to develop one?
            kind: value atomic claim-specific
      - claim: Hunger is a problem of poverty and distribution that GM crops do not solve
        premises:
          - text: The world will keep growing enough food without genetic modification
            ask: Even as the climate worsens?
            kind: fact atomic claim-specific
          - text: Better harvests do little to raise poor farmers' incomes
            ask: What else is a farmer's income made of?
            kind: fact atomic claim-specific
          - text: Spending on biotechnology displaces roads, storage and irrigation
            ask: Would seed companies otherwise be building roads?
            kind: fact atomic claim-specific
  - motion: The sale of new petrol and diesel cars should be banned
    also: [This house would require all new cars to be electric, Combustion engine cars should be phased out]
    pro:
      - claim: Ending petrol car sales is essential to meeting climate targets
        premises:
          - text: Electric cars emit much less once their manufacture is counted
            ask: Even a heavy one that is seldom driven?
            kind: fact atomic claim-specific
          - text: The electricity that charges them will be clean
            ask: What is burned to meet the extra demand?
            kind: fact atomic claim-specific
          - text: Drivers will not just keep their old cars running longer
            ask: What would you do if the new one cost too much?
            kind: fact atomic claim-specific
      - claim: Exhaust fumes make people ill, and electric cars would clean the air
        premises:
          - text: Car exhausts are a major source of the pollution that people breathe
            ask: How much comes from tyres, lorries and stoves?
            kind: fact atomic claim-specific
          - text: Tighter engine standards cannot make exhaust fumes safe
            ask: Are new engines not far cleaner than the old ones still on the road?
            kind: fact atomic claim-specific
          - text: Nobody is entitled to damage a stranger's lungs for convenience
            ask: Would you ban wood fires and barbecues?
            kind: value atomic claim-specific
      - claim: A firm deadline gives industry the certainty to invest
        premises:
          - text: Manufacturers would delay the switch if it were optional
            ask: Why, if electric cars are the better product?
            kind: fact implication claim-specific
          - text: Companies will believe that the date will not be moved
            ask: Have such dates not been moved before?
            kind: fact atomic claim-specific
          - text: Mass production will bring prices within ordinary reach
            ask: What if battery minerals become scarce?
            kind: fact atomic claim-specific
      - claim: Electric cars cost less to run and free us from imported oil
        premises:
          - text: Savings on fuel outweigh the higher purchase price
            ask: For someone who must use public chargers?
            kind: fact atomic claim-specific
          - text: Governments will not tax charging as they now tax petrol
            ask: What will replace fuel duty?
            kind: fact atomic claim-specific
          - text: Relying on imported batteries is safer than relying on imported oil
            ask: How many countries supply them?
            kind: fact atomic claim-specific
    con:
      - claim: Electric cars are too expensive for ordinary families
        premises:
          - text: Prices will still be high when the ban takes effect
            ask: Which way have battery prices been moving?
            kind: fact atomic claim-specific
          - text: A ban on new sales would hurt people who buy second-hand
            ask: Where will cheap used electric cars come from without it?
            kind: fact atomic claim-specific
          - text: The purchase price matters more to families than running costs
            ask: Do most not pay monthly for both?
            kind: fact atomic claim-specific
      - claim: The charging network and the grid are not ready
        premises:
          - text: Chargers cannot be built as fast as cars are replaced
            ask: Will it not take many years for the whole fleet to change?
            kind: fact atomic claim-specific
          - text: Drivers would charge at times of peak demand
            ask: Why, when it is cheaper overnight?
            kind: fact atomic claim-specific
          - text: The infrastructure should come before the requirement
            ask: Who will build it without assured customers?
            kind: policy atomic claim-specific
      - claim: Mining and making batteries just moves the damage elsewhere
        premises:
          - text: Extracting battery minerals does as much harm as extracting and burning oil
            ask: Is a battery not mined once, while fuel is burned every day?
            kind: fact atomic claim-specific
          - text: Batteries will not be recycled on a large scale
            ask: Why would anyone throw away such valuable metal?
            kind: fact atomic claim-specific
          - text: Abuses in the supply chain cannot be regulated away
            ask: Is the oil trade's record any better?
            kind: fact atomic claim-specific
      - claim: Consumers and engineers, not governments, should choose the technology
        premises:
          - text: Cleaner cars will win quickly enough without compulsion
            ask: Why, when drivers do not pay for their fumes?
            kind: fact atomic claim-specific
          - text: Synthetic fuels or hybrids could cut emissions as cheaply
            ask: Where can anyone buy such fuel at an ordinary price?
            kind: fact atomic claim-specific
          - text: The choice of a car is a private matter
            ask: Is the air behind it private?
            kind: value atomic claim-specific
  - motion: Public transport should be free
    also: [This house would abolish bus and train fares, The government should fully subsidise public transport]
    pro:
      - claim: Free public transport gets people out of cars, cutting traffic and emissions
        premises:
          - text: Fares are a main reason why people drive
            ask: Is driving not already dearer than the bus?
            kind: fact atomic claim-specific
          - text: The new passengers would be former drivers
            ask: What if they used to walk or cycle?
            kind: fact atomic claim-specific
          - text: Emptier roads would not attract new traffic
            ask: Why would a quicker drive not tempt people back?
            kind: fact atomic claim-specific
      - claim: Abolishing fares lets poor people reach jobs and services
        premises:
          - text: The cost of travel keeps people from work, study and care
            ask: Is the problem the fare, or that there is no bus?
            kind: fact atomic claim-specific
          - text: Discount schemes miss many of the people who need them
            ask: Why not fix the discounts?
            kind: fact atomic claim-specific
          - text: Poor people would gain more than well-off commuters
            ask: Who takes the most expensive train journeys?
            kind: fact atomic claim-specific
      - claim: Transport is a public service that should be funded like roads and schools
        premises:
          - text: People who never ride still benefit from those who do
            ask: Does someone in a village with no bus?
            kind: fact atomic claim-specific
          - text: Being able to get about is a basic entitlement
            ask: Is it more basic than food, which we pay for?
            kind: value atomic claim-specific
          - text: Drivers do not pay the full cost of their own travel
            ask: What about the taxes on fuel?
            kind: fact atomic claim-specific
      - claim: Scrapping tickets speeds up services and saves the cost of collecting fares
        premises:
          - text: Collecting and enforcing fares uses up much of what they raise
            ask: Is that true of a busy city network?
            kind: fact atomic claim-specific
          - text: Paying is a significant cause of delay
            ask: How long does it take to tap a card?
            kind: fact atomic claim-specific
          - text: Extra passengers would not cancel the time saved
            ask: How quickly does a packed bus load?
            kind: fact atomic claim-specific
    con:
      - claim: Free travel would cost taxpayers a fortune, including those who cannot use it
        premises:
          - text: Fares cover a large share of what the network costs
            ask: Are many local services not mostly subsidised already?
            kind: fact atomic claim-specific
          - text: The cost of a journey should fall on the person who makes it
            ask: Would you put a toll on every road?
            kind: value atomic claim-specific
          - text: Savings on congestion and pollution would not repay the lost fares
            ask: What do traffic jams cost the economy now?
            kind: fact atomic claim-specific
      - claim: Without fare income, services would become overcrowded and run down
        premises:
          - text: Governments would not reliably replace the lost revenue
            ask: Would more passengers not mean more voters defending it?
            kind: fact atomic claim-specific
          - text: The network has little spare capacity
            ask: How full are the buses outside rush hour?
            kind: fact atomic claim-specific
          - text: Operators neglect passengers who do not pay
            ask: Why not pay operators for each passenger carried?
            kind: fact implication claim-specific
      - claim: People want frequent, reliable services more than free ones
        premises:
          - text: Drivers choose by time and convenience rather than price
            ask: Why does ridership jump when fares are cut?
            kind: fact atomic claim-specific
          - text: The budget cannot stretch to both better and free services
            ask: Why not take it from road building?
            kind: fact atomic claim-specific
          - text: Most passengers can comfortably afford their fares
            ask: What about those who are not passengers because they cannot?
            kind: fact atomic claim-specific
      - claim: Free buses and trains would attract antisocial behaviour
        premises:
          - text: Fares keep troublemakers off public transport
            ask: Do troublemakers buy tickets now?
            kind: fact atomic claim-specific
          - text: People take less care of what costs them nothing
            ask: Are libraries and museums wrecked?
            kind: fact implication claim-specific
          - text: Fuller vehicles would not make passengers feel safer
            ask: Is an empty carriage not the frightening one?
            kind: fact atomic claim-specific
  - motion: Private cars should be banned from city centres
    also: [This house would make city centres car-free, Town centres should be pedestrianised]
    pro:
      - claim: Car-free centres have cleaner air and less noise
        premises:
          - text: Private cars cause much of the pollution in city centres
            ask: More than buses, taxis and delivery vans?
            kind: fact atomic claim-specific
          - text: The traffic would disappear instead of moving to nearby streets
            ask: Who lives beside the ring road?
            kind: fact atomic claim-specific
          - text: Electric cars will not clean up city air soon enough
            ask: Why not ban only the dirty ones?
            kind: fact atomic claim-specific
      - claim: Removing cars makes streets safe for walking and cycling
        premises:
          - text: Fear of traffic is what stops people from walking and cycling
            ask: What about rain, hills and distance?
            kind: fact atomic claim-specific
          - text: Low speed limits cannot make streets safe enough
            ask: How many people are killed by cars at walking pace?
            kind: fact atomic claim-specific
          - text: Safety for people on foot outweighs convenience for drivers
            ask: Why then allow cars in any street?
            kind: value atomic claim-specific
      - claim: Space taken by cars could be used for people, parks and trade
        premises:
          - text: Visitors on foot would spend more than the drivers who stay away
            ask: Who carries a week's shopping home on foot?
            kind: fact atomic claim-specific
          - text: Cities would pay to turn empty roads into attractive places
            ask: Out of what, once parking income has gone?
            kind: fact atomic claim-specific
          - text: Scarce public land should go to the uses that serve most people
            ask: Is getting to work not such a use?
            kind: value atomic claim-specific
      - claim: Without cars, buses and emergency vehicles move faster
        premises:
          - text: Private cars are the main cause of delay in city centres
            ask: What about roadworks and deliveries?
            kind: fact atomic claim-specific
          - text: Public transport can absorb the people who used to drive
            ask: Is it not already full at rush hour?
            kind: fact atomic claim-specific
          - text: Bus lanes and congestion charges would not do enough
            ask: Why ban the journeys that people would gladly pay for?
            kind: fact atomic claim-specific
    con:
      - claim: A car ban would drive customers away from city shops
        premises:
          - text: A large share of city centre customers come by car
            ask: Do shopkeepers not overestimate that share?
            kind: fact atomic claim-specific
          - text: Drivers would go to retail parks rather than take a bus
            ask: Can a centre ever beat a retail park on parking?
            kind: fact atomic claim-specific
          - text: Pleasanter streets would not attract enough new visitors
            ask: Why are rents so high on pedestrian streets?
            kind: fact atomic claim-specific
      - claim: Disabled, elderly and night-time travellers depend on cars
        premises:
          - text: Permits would not cover everyone with a real need
            ask: Whom would a permit scheme leave out?
            kind: fact atomic claim-specific
          - text: Public transport cannot be made accessible and safe enough
            ask: Would it not improve once everyone relied on it?
            kind: fact atomic claim-specific
          - text: Vulnerable people gain more from car access than they lose to traffic
            ask: How many of them have no car at all?
            kind: fact atomic claim-specific
      - claim: Banning cars just pushes traffic and pollution into surrounding neighbourhoods
        premises:
          - text: People will make the same car journeys by longer routes
            ask: Do some trips not vanish when roads close?
            kind: fact atomic claim-specific
          - text: Much of the traffic is passing through rather than heading for the centre
            ask: Why should it pass through the most crowded streets?
            kind: fact atomic claim-specific
          - text: The people living around the centre are poorer than those within it
            ask: Is that not a reason to protect their streets too?
            kind: fact atomic claim-specific
      - claim: People should be free to choose how they travel, and pricing works better than bans
        premises:
          - text: A charge can cut traffic enough to meet the city's aims
            ask: Can children play in a street with slightly fewer cars?
            kind: fact atomic claim-specific
          - text: Willingness to pay shows whose journey matters most
            ask: Does a banker's trip matter more than a carer's?
            kind: value atomic claim-specific
          - text: Driving takes little away from other people's freedom
            ask: How free is a child to cycle to school?
            kind: fact atomic claim-specific
  - motion: Protecting the environment should take priority over economic growth
    also: [This house would put the planet before the economy, Climate action matters more than growth, This house supports degrowth]
    pro:
      - claim: There can be no economy on a ruined planet
        premises:
          - text: Present growth is pushing natural systems towards collapse
            ask: Why have past predictions of collapse failed?
            kind: fact atomic claim-specific
          - text: Technology cannot replace what nature provides
            ask: Has it not replaced one scarce resource after another?
            kind: fact atomic claim-specific
          - text: Growth cannot be separated from environmental damage quickly enough
            ask: What about countries that are growing while their emissions fall?
            kind: fact atomic claim-specific
      - claim: We owe future generations a liveable world
        premises:
          - text: People not yet born count as much as people alive today
            ask: As much as a child who is hungry now?
            kind: value atomic claim-specific
          - text: Greater wealth will not compensate our descendants for a damaged planet
            ask: Would you swap places with your ancestors for their forests?
            kind: value atomic claim-specific
          - text: Lost species and a changed climate cannot be restored
            ask: Have rivers and forests not recovered as countries grew rich?
            kind: fact atomic claim-specific
      - claim: The poor suffer most from pollution and climate change
        premises:
          - text: The gains from growth go mostly to people who are already well off
            ask: What lifted so much of Asia out of poverty?
            kind: fact atomic claim-specific
          - text: The costs of protection can be placed on the rich
            ask: Who loses their job first in a stagnant economy?
            kind: fact atomic claim-specific
          - text: Cutting emissions protects poor people better than making them richer
            ask: Who survives a storm better, a rich country or a poor one?
            kind: fact atomic claim-specific
      - claim: More growth no longer makes rich societies happier
        premises:
          - text: Beyond a modest level, extra income adds little to wellbeing
            ask: Why do people in richer countries report better lives?
            kind: fact atomic claim-specific
          - text: Sharing existing wealth could meet everyone's needs
            ask: Would the world's average income satisfy you?
            kind: fact atomic claim-specific
          - text: Jobs and pensions can be sustained without growth
            ask: Which country has managed that?
            kind: fact atomic claim-specific
    con:
      - claim: Growth is the only way to lift billions out of poverty
        premises:
          - text: Redistribution alone cannot end poverty
            ask: How much of each year's growth reaches the poorest?
            kind: fact atomic claim-specific
          - text: Poor countries cannot develop without heavy pollution
            ask: Why not, when solar power is cheaper than coal?
            kind: fact atomic claim-specific
          - text: Urgent needs today outweigh harms that come later
            ask: Are droughts and floods not already here?
            kind: value atomic claim-specific
      - claim: Richer societies can afford to protect the environment
        premises:
          - text: Countries clean up once their people are prosperous
            ask: Or do they export their dirty industries?
            kind: fact implication claim-specific
          - text: The damage done on the way can be repaired later
            ask: How do you bring back an ice sheet?
            kind: fact atomic claim-specific
          - text: What is true of local smog is also true of global carbon
            ask: Why do the richest people emit the most?
            kind: fact atomic claim-specific
      - claim: Innovation driven by growth will solve environmental problems
        premises:
          - text: Clean technology will arrive before the damage becomes irreversible
            ask: What is your plan if it is late?
            kind: fact atomic claim-specific
          - text: Markets will develop it without strict environmental limits
            ask: Why invent a cure for pollution that costs you nothing?
            kind: fact atomic claim-specific
          - text: Gains in efficiency will not be swallowed by greater consumption
            ask: Did efficient engines lead to less flying?
            kind: fact atomic claim-specific
      - claim: Sacrificing growth destroys jobs and public support for green policy
        premises:
          - text: Strong environmental rules cost more jobs than they create
            ask: Does insulating every home employ nobody?
            kind: fact atomic claim-specific
          - text: Voters will not accept lower living standards for the planet's sake
            ask: Will they accept floods and failed harvests?
            kind: fact atomic claim-specific
          - text: Governments cannot adequately compensate those who lose out
            ask: Cannot, or have not chosen to?
            kind: fact atomic claim-specific
