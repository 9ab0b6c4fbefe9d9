provenance: model-written
motions:
  - motion: We should build more nuclear power stations
    also: [This house supports nuclear energy, Nuclear power should be expanded, Nuclear power is the answer to climate change]
    pro:
      - claim: Nuclear power cuts carbon emissions on the scale that the climate needs
        heard:
          - Reactors make huge amounts of electricity without burning anything
          - How else do we shut the coal plants before the planet cooks?
          - It's as low in carbon as wind, and there's far more of it
          - We're still burning gas for power while the floods and wildfires get worse
          - You can't hit net zero on solar panels alone, we need atomic energy too
          - What comes out of those cooling towers is just steam, no greenhouse gas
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
        heard:
          - Solar panels are useless on a freezing, dark January evening
          - What keeps the lights on when the wind stops blowing?
          - It runs day and night whatever the weather is doing
          - Hospitals and factories can't wait around for a sunny day
          - Batteries last a few hours, so we need steady baseload to avoid blackouts
          - With electric cars and heat pumps coming, the grid needs something that's always on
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
        heard:
          - Coal smoke kills far more people than reactors ever have
          - Why judge today's plants by one badly run Soviet one?
          - They shut themselves down automatically if anything goes wrong
          - Miners and oil rig workers die all the time and nobody panics
          - Fear of meltdowns is like fear of flying, the record is actually excellent
          - You get more radiation on a holiday flight than living next door to one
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
        heard:
          - We shouldn't need a dictator's gas to heat our homes
          - Why let foreign oil states decide what our electric bills are?
          - It means nobody abroad can turn off our power
          - Every time there's a war somewhere our energy prices go through the roof
          - You can stockpile years of uranium in a single warehouse
          - Homegrown reactors would end our reliance on pipelines and tankers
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
      - claim: Building reactors creates skilled, lasting jobs in places that need them
        heard:
          - One new plant means thousands of welders and engineers on good wages
          - What else will bring proper careers back to old coal towns?
          - It keeps a whole community in work for generations
          - Young people leave our coast because there's no decent job to stay for
          - A reactor brings apprenticeships and orders for local steel firms
          - These are solid union paychecks that can't be shipped overseas
        premises:
          - text: Reactors create more work than the same money spent on other energy
            ask: Does insulating homes not employ more people?
            kind: fact atomic claim-specific
          - text: The skilled posts would go to local people
            ask: Or to specialists brought in for the build?
            kind: fact atomic claim-specific
          - text: Employment should count in choosing how to generate power
            ask: Is needing more workers not simply a higher cost?
            kind: policy atomic claim-specific
    con:
      - claim: Nuclear accidents are catastrophic and cannot be ruled out
        heard:
          - One meltdown and a whole region is unlivable for generations
          - Would you want the next Chernobyl down the road from your kids' school?
          - They said Fukushima was safe too, until the wave hit
          - Families had to flee their homes and still can't go back
          - All it takes is an earthquake, a missile or one tired operator
          - A broken wind turbine never gave anybody radiation sickness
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
        heard:
          - Spent fuel stays deadly for longer than the pyramids have stood
          - Where are you going to put all the toxic waste?
          - It leaves our great-grandchildren guarding our poisonous rubbish
          - Rusting barrels are sitting in temporary storage because no town will take them
          - Bury that stuff and sooner or later it leaks into the groundwater
          - We get a few decades of electricity and leave glowing trash forever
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
        heard:
          - Every reactor ends up years late and billions over budget
          - Why wait twenty years when a wind farm can go up in two?
          - They cost a fortune to build and another fortune to tear down
          - Solar keeps getting cheaper, so the same cash buys far more power
          - Bill payers are stuck funding giant building sites that never get finished
          - The climate can't hang around until these white elephants switch on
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
        heard:
          - The kit that enriches reactor fuel can enrich it for a bomb
          - How do we tell rogue states to stop when we're building more ourselves?
          - It's the perfect cover story for a secret weapons program
          - More plutonium lying around means more chances for terrorists to steal some
          - Too many unstable governments are already itching to get warheads
          - Countries start with peaceful power plants and end up testing missiles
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
      - claim: Mining uranium and cooling reactors damage land, water and nearby communities
        heard:
          - Digging up uranium leaves poisoned land and sick miners behind
          - How is it clean when the fuel comes out of a giant toxic pit?
          - They suck in fish and pump hot water back into the river
          - Native communities are still living with wells ruined by old mines
          - In a drought those plants guzzle water that farmers need
          - Building one means pouring concrete over marshes and unspoilt coastline
        premises:
          - text: The fuel for new reactors would come from badly run mines
            ask: Why not buy only from well-regulated ones?
            kind: fact atomic claim-specific
          - text: Nuclear power disturbs more of nature than other sources do for the same energy
            ask: How much mining and land do panels and batteries need?
            kind: fact atomic claim-specific
          - text: Cooling systems cannot be designed to spare rivers and sea life
            ask: What about closed-loop towers?
            kind: fact atomic claim-specific
  - motion: Governments should impose a carbon tax
    also: [This house would put a price on carbon, Greenhouse gas emissions should be taxed]
    pro:
      - claim: Polluters should pay for the damage that their emissions cause
        heard:
          - If you make the mess, you pay to clean it up
          - Why should oil companies get to use the sky as a free sewer?
          - They pocket the profits and we get the bill for the floods
          - Ordinary people are losing homes to wildfires somebody else's smokestacks caused
          - I pay to have my bins emptied, so factories should pay for their fumes
          - The price of a flight should include the harm it does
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
        heard:
          - Make fuel dearer and people will burn less of it
          - Why write a thousand regulations when one price does the job?
          - It lets each business find its own cheapest way to pollute less
          - Nobody bothers saving energy while wasting it costs next to nothing
          - Taxes got people off cigarettes and they'll get us off coal
          - Hit companies in the wallet and watch how fast their emissions drop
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
        heard:
          - Once coal costs more, the smart money goes into wind and solar
          - Why would anyone invent green steel while dirty steel is so cheap?
          - It gives engineers a reason to build better batteries
          - Clean start-ups keep going bust because fossil fuels undercut them
          - A rising charge on emissions tells investors to back heat pumps and electric lorries
          - Firms will race to upgrade their plants, and that means new green industries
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
        heard:
          - Send the money back as a check and most families come out ahead
          - Who pays more, the guy with a private jet or the nurse on the bus?
          - It all gets returned to people as a dividend
          - The wealthy burn far more fuel with their mansions and long-haul holidays
          - A pensioner in a small flat would get more in rebate than she pays
          - Use the takings to cut taxes on low earners and nobody struggling loses out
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
      - claim: Taxing fossil fuels would clean the air and save lives straight away
        heard:
          - Kids who grow up beside coal plants can't get through a day without inhalers
          - Wouldn't you pay a bit more for fuel to breathe clean air?
          - It cuts soot and smog along with the carbon
          - Charge for burning dirty fuel and hospitals will see fewer heart and lung patients
          - Even if you doubt climate change, fewer smokestacks means fewer funerals
          - Pricing out coal and diesel helps our own neighbourhoods breathe right now
        premises:
          - text: The fuels that a carbon tax cuts first are those that foul the air where people live
            ask: Might firms not cut elsewhere and keep paying in poor districts?
            kind: fact atomic claim-specific
          - text: Direct limits on smoke and fumes cannot bring the same gains
            ask: Have filters and engine standards not done most of the work so far?
            kind: fact atomic claim-specific
          - text: People would not switch to dirtier untaxed fuels
            ask: What about wood stoves?
            kind: fact atomic claim-specific
    con:
      - claim: A carbon tax hits poor and rural households hardest
        heard:
          - Pensioners are already choosing between heating and eating
          - How do I get to work when there's no bus and gas costs even more?
          - It's pocket change for the rich and a disaster for everyone else
          - Companies will just pass the cost on in our bills and groceries
          - Farmers can't run a tractor on good intentions, they have to buy diesel
          - Renters can't swap the boiler, so they just pay up and shiver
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
        heard:
          - The steelworks will shut here and reopen somewhere with no rules
          - Why would a factory stay when it can pollute for free across the border?
          - They'll make the same stuff overseas with dirtier coal and ship it back
          - Our manufacturers already pay more for energy than their foreign rivals
          - We'd be offshoring our emissions along with our plants
          - Cement and chemical firms can't compete against untaxed imports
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
        heard:
          - Our emissions are a drop in the ocean next to China's
          - Why should our workers suffer when the big polluters carry on regardless?
          - It won't change the temperature one bit, it'll just put miners on the dole
          - Other nations are opening new coal plants as fast as they can
          - We could go to zero tomorrow and the planet wouldn't notice
          - Going it alone means layoffs in oil towns for a pointless gesture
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
        heard:
          - Build the trains and wind farms first instead of punishing people
          - What good is a green tax that gets scrapped at the next election?
          - It just sparks protests and turns voters against climate action
          - Grants for insulation and solar panels work better than a stick
          - Set hard legal limits, or big firms will simply pay and keep polluting
          - People take to the streets every time petrol goes up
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
      - claim: A carbon tax would become a cash grab that politicians waste and lobbyists escape
        heard:
          - This is just another way for the government to pick our pockets
          - Do you honestly believe that money will be spent on the environment?
          - They'll promise a rebate and then quietly keep the cash
          - The big firms with lobbyists will get loopholes and the rest of us will pay
          - Every new levy starts small, creeps up and vanishes into the budget
          - Ministers will get hooked on the revenue and just paint it green
        premises:
          - text: Governments would divert the proceeds from rebates and climate projects
            ask: Could the law not require every penny to be paid back?
            kind: fact atomic claim-specific
          - text: The largest emitters would win exemptions
            ask: Would they not lobby against any other climate policy too?
            kind: fact atomic claim-specific
          - text: A treasury that relies on carbon revenue will not want emissions to fall
            ask: Has tobacco duty stopped governments from fighting smoking?
            kind: fact atomic claim-specific
  - motion: Single-use plastics should be banned
    also: [This house would ban disposable plastic, Plastic bags and bottles should be banned]
    pro:
      - claim: Throwaway plastic chokes the oceans and kills wildlife
        heard:
          - Turtles swallow carrier bags because they look like jellyfish
          - Is a straw you use for five minutes worth a dead seabird?
          - It floats around the sea for centuries, strangling seals
          - Whales wash up with their stomachs full of our trash
          - Every beach I walk on is covered in bottles and wrappers
          - There's a giant garbage patch in the Pacific made of things we used once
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
        heard:
          - Tiny bits of plastic are turning up in our blood and lungs
          - Do you want your baby drinking microplastics with her milk?
          - It never goes away, it just crumbles into our food and water
          - The fish eat the fragments and then we eat the fish
          - Chemicals leach out of takeaway tubs and mess with your hormones
          - We're all swallowing specks of old packaging and nobody knows what that does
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
        heard:
          - Bringing your own bag and water bottle really isn't hard
          - Why use plastic forks when wooden ones do the same job?
          - They already make compostable cups and seaweed wrappers
          - Our grandparents managed fine with glass milk bottles and paper bags
          - Stores that switched to cardboard and refills are doing just fine
          - We'd get used to metal straws and travel mugs within a week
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
        heard:
          - Most of what you put in the recycling bin gets burned or buried anyway
          - How many more broken company pledges do we have to sit through?
          - They'll keep wrapping everything in plastic until the law stops them
          - Our sorted rubbish just gets shipped abroad and dumped
          - We've had decades of awareness campaigns and the pile only grows
          - Asking shoppers nicely doesn't work when the throwaway option is always cheapest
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
      - claim: Making throwaway plastic wastes oil and adds to climate change
        heard:
          - We drill for oil just to make a fork that's used once
          - Why burn fossil fuels to produce something headed straight for the trash?
          - It pumps out carbon when it's made and again when it's incinerated
          - Packaging is the oil industry's backup plan now that cars are going electric
          - New petrochemical plants keep going up while the planet overheats
          - Every disposable bottle is a bit of crude we could have left underground
        premises:
          - text: The replacements would cause fewer emissions than the plastic does
            ask: Even heavy glass carried by lorry?
            kind: fact atomic claim-specific
          - text: Oil and gas not turned into packaging would stay in the ground
            ask: Would they not be sold as fuel instead?
            kind: fact atomic claim-specific
          - text: Disposable items account for enough fossil fuel use to matter
            ask: How do they compare with heating and transport?
            kind: fact atomic claim-specific
    con:
      - claim: The substitutes for plastic do more environmental damage
        heard:
          - A cotton tote has to be used for years to beat a plastic bag
          - How is chopping down forests for paper cups any greener?
          - They're heavier, so trucks burn more fuel hauling all that glass
          - People just buy thicker bags for life and chuck those instead
          - Making paper guzzles water and energy, and the soggy straw still gets binned
          - So-called compostable packaging just sits in landfill giving off methane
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
        heard:
          - Hospitals run on sterile syringes, gloves and drip bags
          - Would you want a needle or a catheter that somebody else had used?
          - They're the only straws some disabled people can safely drink through
          - Germs spread fast on cups and containers that haven't been washed properly
          - After a flood or hurricane, bottled water keeps people alive
          - My sister can't lift a glass and shouldn't have to beg for a bendy straw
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
        heard:
          - A cucumber lasts far longer in its shrink wrap
          - Who do you think pays when the packaging costs three times as much?
          - It'll put up everyone's grocery bill and hit the poorest hardest
          - Unwrapped meat and salad go off before they reach the shelf
          - Little cafes and takeaways can't afford fancy bamboo boxes without charging more
          - Families already struggle to pay for food and throw too much of it out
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
        heard:
          - Most ocean plastic comes from places with no rubbish collection
          - How does my straw get to the sea if I put it in the bin?
          - It's a feel-good gesture that ignores dumped fishing nets
          - Fine the litterbugs and build decent recycling plants instead
          - Overflowing trash cans and open dumps are what fill the rivers
          - There's nothing wrong with the material if we collect it properly afterwards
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
      - claim: Charges and deposits would cut plastic waste without taking away choice
        heard:
          - A few pence on carrier bags worked without outlawing anything
          - Why forbid it when a bottle deposit gets the empties back?
          - It's nanny state overkill when a small fee would do
          - Tax the packaging and let shoppers make up their own minds
          - Sometimes you forget your bag, and you should be able to buy one
          - Give people a dime for each container and you won't see any lying around
        premises:
          - text: A small charge changes habits for good
            ask: What happens once people get used to paying it?
            kind: fact atomic claim-specific
          - text: People who are willing to pay should be allowed to go on using disposables
            ask: Does their payment help the animal that swallows one?
            kind: value atomic claim-specific
          - text: Deposits can be made to work for wrappers and films as well as bottles
            ask: Who would return a crisp packet?
            kind: fact atomic claim-specific
  - motion: Genetically modified crops should be widely grown
    also: [This house supports GM food, Genetically modified organisms do more good than harm, Restrictions on GM crops should be lifted]
    pro:
      - claim: GM crops raise yields and help to feed a growing population
        heard:
          - We've got billions more mouths coming and no more farmland
          - How do you feed the world without getting more from every acre?
          - They give farmers much bigger harvests from the same field
          - Children are going to bed hungry because the crops fall short
          - More corn per plant means cheaper food for everybody
          - Turning down high-yield seeds is a luxury for people with full fridges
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
        heard:
          - Plants that fight off bugs themselves don't need spraying
          - Isn't one added gene better than drenching fields in insecticide?
          - They let us grow the same amount and leave the forest standing
          - Farm workers are getting sick from all the chemicals they handle
          - Blight-proof potatoes mean fewer tractor runs and cleaner streams
          - Less poison on the cotton is good news for bees and ladybirds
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
        heard:
          - People have eaten GMOs for decades and nobody's grown a second head
          - Where are all the sick people if this stuff is so dangerous?
          - It goes through more safety checks than anything else in the supermarket
          - We've been changing plant genes through breeding since farming began
          - The Frankenfood scare is just fear, scientists agree it's fine
          - Your stomach digests modified DNA the same as any other DNA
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
        heard:
          - Golden rice could stop kids going blind from lack of vitamin A
          - What will farmers plant when the rains stop coming?
          - They can be designed to survive heat, floods and salty soil
          - One dry summer wipes out a village's whole maize harvest
          - We can put iron and vitamins right into the food poor families already eat
          - The climate is shifting faster than old-fashioned breeding can keep up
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
      - claim: Farmers should be free to grow the crops that make their farms more profitable
        heard:
          - Our growers are falling behind countries that already plant biotech seed
          - Why can we import modified soya but not grow it ourselves?
          - It saves farmers money on fuel, labour and lost crops
          - Small farms are barely breaking even and need every edge they can get
          - Nobody forces them to buy the seed, they choose it because it pays
          - A better cotton income lets a smallholder send her kids to school
        premises:
          - text: The savings from modified crops exceed the higher price of the seed
            ask: Do they still once pests adapt?
            kind: fact atomic claim-specific
          - text: Farmers would keep the gain rather than lose it to lower crop prices
            ask: What happens when every farm grows the same thing?
            kind: fact atomic claim-specific
          - text: What a farmer plants is that farmer's own business
            ask: Even when the pollen crosses the fence?
            kind: value atomic claim-specific
    con:
      - claim: The long-term health effects of GM food are unknown
        heard:
          - Nobody knows what eating this stuff does to you after fifty years
          - Why should my kids be guinea pigs for lab-made food?
          - They told us asbestos and cigarettes were safe too
          - Splicing in foreign genes could trigger allergies we've never seen
          - A few months of feeding rats can't rule out cancer later on
          - We're putting things in our bodies that have never existed before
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
        heard:
          - Pollen doesn't stop at the fence, it blows into the organic farm next door
          - How do you recall a gene once it's loose in nature?
          - They cross with wild plants and create superweeds
          - Butterflies and bees are vanishing from the countryside
          - Endless fields of one engineered corn crowd out the old native varieties
          - A plant built to kill pests will kill harmless insects too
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
        heard:
          - Farmers can't even save their own seed without getting sued
          - Do we want a handful of companies owning the world's food supply?
          - They sell you the seed and then the only weedkiller that goes with it
          - Poor growers sink into debt buying new supplies every single season
          - Nobody should hold a patent on wheat or rice
          - Once you're locked in, the biotech giants can charge whatever they like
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
        heard:
          - The world already grows enough, we just throw loads of it away
          - What good is a miracle seed if you can't afford to buy dinner?
          - It mostly ends up as cattle feed and biofuel, never reaching the starving
          - Harvests rot because there are no roads or fridges to get them to market
          - Famines come from war and corruption, and no lab can fix that
          - People go hungry right next to full supermarkets because they're broke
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
      - claim: Rewriting the genes of our food is unnatural and people should not have it forced on them
        heard:
          - Putting fish genes in a tomato is playing God
          - Who asked us whether we wanted our dinner designed in a lab?
          - It's just not natural, and shoppers don't want it
          - Once it's in all the flour and cooking oil you can't avoid it
          - Half the time you can't tell from the label what you're really eating
          - I want real food the way nature made it, no tampering
        premises:
          - text: Moving genes between species crosses a moral line that breeding does not
            ask: What is natural about a seedless banana?
            kind: value atomic claim-specific
          - text: Labels and separate supply chains cannot preserve a real choice
            ask: How does organic food manage?
            kind: fact atomic claim-specific
          - text: Public unease is reason enough to hold back a technology
            ask: Would that have stopped pasteurised milk?
            kind: policy atomic claim-specific
  - motion: The sale of new petrol and diesel cars should be banned
    also: [This house would require all new cars to be electric, Combustion engine cars should be phased out]
    pro:
      - claim: Ending petrol car sales is essential to meeting climate targets
        heard:
          - We'll never reach net zero while we keep selling gas guzzlers
          - How can we stop global warming with millions more engines burning fuel?
          - They stay on the road for years, pumping out carbon the whole time
          - Traffic is one of the biggest things heating up the planet
          - An electric car gets greener as the grid does, a diesel never will
          - Every new petrol SUV locks in more floods and heatwaves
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
        heard:
          - Kids are getting asthma just from walking to school along the main road
          - Why should my baby breathe your tailpipe at pushchair height?
          - They spew out soot that gets deep into people's lungs
          - You can taste the diesel at any busy junction
          - Go electric and the smog over our cities finally lifts
          - Engine fumes are giving people strokes and heart attacks and filling up hospitals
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
        heard:
          - Carmakers will drag their feet forever unless you set a date
          - Who builds a battery factory without knowing there'll be buyers?
          - It tells everyone exactly when to have the chargers and new models ready
          - Businesses are sitting on their cash because the rules keep changing
          - Give the automakers a cutoff and mass production will bring prices down
          - A clear end date brings the new plants here before other countries grab them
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
        heard:
          - Charging overnight costs a fraction of filling the tank
          - Why keep sending our money to oil dictators?
          - They need no oil changes and hardly ever see a mechanic
          - Pump prices shoot up every time there's trouble in the Middle East
          - We can run our cars on homegrown wind instead of foreign crude
          - My neighbour went electric and saves a packet on her commute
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
      - claim: Electric cars are already good enough, so drivers would lose little from a ban
        heard:
          - Most people only drive a few miles a day, so range is a non-issue
          - When did you last drive all day without stopping for a coffee?
          - They're quicker, quieter and nicer to drive than any gas car
          - Nobody's taking your old motor away, this only covers new ones
          - Hardly anyone who switches to electric ever wants to go back
          - Batteries now outlast the car and top up while you shop
        premises:
          - text: The range of affordable electric cars covers nearly every driver's needs
            ask: What about towing, or long trips in winter?
            kind: fact atomic claim-specific
          - text: Drivers without a driveway will be able to charge conveniently
            ask: Where does someone in a tower block plug in?
            kind: fact atomic claim-specific
          - text: Buyers who still choose petrol do so from habit rather than need
            ask: If the new cars are so good, why must anyone be forced?
            kind: fact atomic claim-specific
    con:
      - claim: Electric cars are too expensive for ordinary families
        heard:
          - A nurse on a normal wage can't afford a brand new electric car
          - Where is a struggling family supposed to find that kind of money?
          - It prices working people off the road
          - Used gas cars will shoot up in price once the new ones disappear
          - Lots of us can barely keep an old banger running as it is
          - A replacement battery costs more than my whole truck is worth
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
        heard:
          - I live in a flat with no driveway and nowhere to plug in
          - What happens to the grid when everyone charges at dinnertime?
          - They'll leave you stranded in the countryside with a dead battery
          - Half the public chargers are broken and the rest have a queue
          - We already get blackouts when people turn on the air conditioning
          - A road trip shouldn't mean hours hunting for a socket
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
        heard:
          - Children are digging cobalt by hand for those batteries
          - What's green about draining a desert to get lithium?
          - They just move the pollution from the tailpipe to the mine
          - Building an electric car creates loads of carbon before it's driven a mile
          - We'll be left with mountains of toxic dead battery packs
          - Rainforest is being ripped up and rivers poisoned for nickel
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
        heard:
          - What I drive is my decision, and the government can keep out of it
          - If electric cars are so great, why do you have to force people?
          - It bets everything on batteries when hydrogen or hybrids might win
          - Nobody had to outlaw horses to get people into cars
          - Politicians have a terrible record of picking winners, remember when they pushed diesel
          - Set an emissions goal and let the market figure out how to get there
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
      - claim: Forcing the switch would destroy car industry jobs and hand the market to foreign makers
        heard:
          - Engine plants will close and take whole towns down with them
          - What happens to all the mechanics and parts makers?
          - It hands our auto industry to China on a plate
          - Electric motors need far fewer workers to put together
          - Car factories are already laying people off and can't match cheap imports
          - My dad has built gearboxes all his life and nobody will retrain him
        premises:
          - text: Electric cars and their supply chain will employ fewer people here
            ask: Does that count battery plants and charger installers?
            kind: fact atomic claim-specific
          - text: Domestic makers cannot catch up with foreign rivals before the deadline
            ask: Would a later date not leave them further behind?
            kind: fact atomic claim-specific
          - text: There would still be buyers for our engines if we did not ban them
            ask: Even as export markets go electric?
            kind: fact atomic claim-specific
  - motion: Public transport should be free
    also: [This house would abolish bus and train fares, The government should fully subsidise public transport]
    pro:
      - claim: Free public transport gets people out of cars, cutting traffic and emissions
        heard:
          - If the bus cost nothing, loads of people would leave the car at home
          - Why would you pay for gas and parking when the train is free?
          - It means fewer jams and cleaner air for everyone
          - The roads are gridlocked every morning with one person in each car
          - One full tram takes a whole street's worth of exhaust pipes away
          - Right now driving is cheaper than a rail ticket, which is terrible for the climate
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
        heard:
          - People miss job interviews because they haven't got the bus fare
          - How do you get to the doctor when a ticket costs your lunch money?
          - It puts cash straight back in the pockets of cleaners and carers
          - Low-paid workers spend their first hour's wages just getting to work
          - Teenagers on poor estates could finally get to college without paying
          - Broke and lonely people are stuck at home because going anywhere costs too much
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
        heard:
          - We don't charge at the library door, so why charge on the bus?
          - Getting around is a basic need, just like schools and hospitals
          - It should come out of taxes because everybody benefits
          - Drivers get their highways paid for while subway riders pay at the gate
          - Nobody puts a coin in a slot to use the pavement or the streetlights
          - Trains are there to serve the public, they were never meant to turn a profit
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
        heard:
          - The bus sits at every stop while people fumble for change
          - Why spend a fortune on barriers and inspectors just to collect small fares?
          - It lets everyone hop on through any door and go
          - Ticket machines are always broken and the queue makes you miss your train
          - No more paying cops and courts to chase kids who jump turnstiles
          - Drivers could keep to the timetable instead of arguing over payment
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
      - claim: Free travel would bring people into town and boost local businesses
        heard:
          - Money saved on fares gets spent in local shops and cafes
          - Wouldn't you pop into town more often if the ride cost nothing?
          - It would bring tourists and shoppers flooding back downtown
          - The high street is dying because nobody comes in any more
          - Restaurants and theatres fill up when a family can travel in for nothing
          - Free buses pay for themselves through busier stores and more trade
        premises:
          - text: The extra trips would bring new spending rather than move it from elsewhere
            ask: What happens to the shops that people used to walk to?
            kind: fact atomic claim-specific
          - text: The cost of the fare is what keeps customers away from town centres
            ask: Is it not online shopping?
            kind: fact atomic claim-specific
          - text: The added trade would be worth more than the taxes needed to replace fares
            ask: Do those taxes not come from the same customers?
            kind: fact atomic claim-specific
    con:
      - claim: Free travel would cost taxpayers a fortune, including those who cannot use it
        heard:
          - Nothing is free, the drivers' wages just end up on your tax bill
          - Why should a village with no bus pay for city commuters?
          - It would blow a giant hole in the budget for schools and hospitals
          - I never take the subway and I don't want to pay for yours
          - The council is nearly bankrupt and taxes are high enough already
          - A plumber who needs his van would be buying bankers their train tickets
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
        heard:
          - With no ticket money there's nothing left for repairs or new trains
          - How will you squeeze more people onto buses that are already packed?
          - It'll be first on the chopping block when budgets get tight
          - Rush hour is like a tin of sardines and the carriages are falling apart
          - People will ride two blocks instead of walking, and workers won't get a seat
          - You get what you pay for, so expect dirty, broken-down streetcars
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
        heard:
          - A free bus is no use if it only comes once an hour
          - Who cares about the fare when the train never shows up?
          - It's the waiting that makes people drive, never mind the price
          - My commute takes twice as long by transit, with two changes
          - Spend the money on more routes and late-night services instead
          - I'd happily pay for a ticket if the thing ran on time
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
        heard:
          - Buses would turn into rolling shelters for drunks and addicts
          - Would you let your daughter ride home when anyone can wander on?
          - They'll become a hangout for bored gangs of teenagers
          - Drivers already get spat at and passengers feel unsafe after dark
          - People trash what they don't pay for, so expect graffiti and slashed seats
          - The ticket barrier is the one thing keeping troublemakers off the platform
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
      - claim: Cheap passes for those in need are fairer than free travel for everyone
        heard:
          - Give passes to students, pensioners and the unemployed and let the rest pay
          - Why should a lawyer on a big salary ride for nothing?
          - It wastes money on people who can easily afford a ticket
          - Most rail commuters are pretty well off already
          - A low-income discount card would fix this for a fraction of the cost
          - Just cap fares for struggling families, tourists don't need a freebie
        premises:
          - text: Concession schemes reach nearly everyone who struggles with fares
            ask: What about those just above the cut-off?
            kind: fact atomic claim-specific
          - text: Much of the benefit of abolishing fares would go to comfortable commuters
            ask: Is that true of buses?
            kind: fact atomic claim-specific
          - text: Checking who qualifies costs little and puts few people off
            ask: How many never fill in the form?
            kind: fact atomic claim-specific
  - motion: Private cars should be banned from city centres
    also: [This house would make city centres car-free, Town centres should be pedestrianised]
    pro:
      - claim: Car-free centres have cleaner air and less noise
        heard:
          - Downtown air is so filthy it gives children asthma
          - Wouldn't you like to hear birds instead of engines and horns?
          - They sit idling in jams, pumping fumes into people's flats
          - Close the centre to traffic and the smog clears within days
          - Nobody living on the main road can open a window or get any sleep
          - Fewer exhaust pipes in town means healthier lungs and less carbon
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
        heard:
          - Kids get knocked down just crossing the road to school
          - How many more cyclists have to die at that junction?
          - They're two tons of metal moving through crowds of people
          - I'd bike to work tomorrow if I wasn't terrified of the traffic
          - With no cars around, parents can let go of a toddler's hand
          - Pedestrians are squeezed onto narrow sidewalks, dodging SUVs at every corner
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
        heard:
          - Turn the parking lots into playgrounds, trees and outdoor cafes
          - Why give our best land to empty metal boxes?
          - They sit parked all day hogging room everyone else could use
          - Pedestrian streets are buzzing, and people on foot stop and spend
          - The middle of town is all tarmac, with nowhere to sit
          - That old square could hold a market instead of a car park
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
        heard:
          - Ambulances get stuck in gridlock while somebody is dying
          - Why should a full bus wait behind one guy in an SUV?
          - They clog up the roads so the trams can never run on time
          - At rush hour it's quicker to walk than sit on the bus
          - Clear out private traffic and fire engines get there in minutes
          - Empty streets would make public transit fast enough to rely on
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
      - claim: Keeping cars out would get people walking and cycling and make them healthier
        heard:
          - We sit in cars all day and wonder why we're overweight
          - Would a ten minute walk to the shops really kill anyone?
          - It builds exercise into your day without paying for a gym
          - People drive half a mile for a coffee and never move their legs
          - Car-free towns get everybody on bikes, and that means less diabetes
          - Strolling to work from the edge of downtown does wonders for your heart and mood
        premises:
          - text: Former drivers would walk or cycle rather than take a taxi or stay away
            ask: Even in rain and in winter?
            kind: fact atomic claim-specific
          - text: The short stretch through the centre is enough exercise to improve health
            ask: How much difference does a few minutes make?
            kind: fact atomic claim-specific
          - text: A city may restrict people's choices in order to make them fitter
            ask: Would you switch off the lifts as well?
            kind: policy atomic claim-specific
    con:
      - claim: A car ban would drive customers away from city shops
        heard:
          - Shoppers will just drive to the mall where they can park
          - Who's going to carry a new TV home on the bus?
          - It would be the last nail in the coffin for the high street
          - Small stores are barely surviving against online shopping as it is
          - Restaurants lose all their out-of-town diners if nobody can drive in
          - No parking means no passing trade, and then the shutters come down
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
        heard:
          - My gran can't walk to the bus stop, let alone cycle
          - How does a nurse get home at three in the morning?
          - It shuts wheelchair users out of their own city
          - Lots of subway stations have no elevator and the trains stop at midnight
          - Women feel safer in their own car than waiting alone in the dark
          - For people with bad hips or chronic pain, driving is their independence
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
        heard:
          - All that traffic will just pile onto the ring road
          - Where do you think the cars are going to go?
          - They'll take longer detours and burn even more fuel
          - The rich centre gets clean air and poorer suburbs get the fumes
          - Quiet side streets are already rat runs full of commuters hunting for parking
          - Closing downtown only moves the jam outside somebody else's school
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
        heard:
          - I pay for these roads and I should be allowed to drive on them
          - Why ban cars outright when a congestion charge would do?
          - It's a war on motorists by planners who think they know best
          - Put up parking fees and let people decide if the trip is worth it
          - How I get to work is my own business
          - A rush hour toll thins out traffic and raises money without bossing anyone around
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
      - claim: Public transport is not good enough to replace the car for commuters and tradespeople
        heard:
          - The bus from my village comes twice a day if you're lucky
          - How is a plumber supposed to take his tools on the subway?
          - It only works if you already live next to a station
          - The trains are packed, late and cancelled half the time
          - Fix public transit first, then talk about taking away people's cars
          - Try doing daycare, the office and the groceries on three different buses
        premises:
          - text: Many people who drive into the centre have no workable route by bus or train
            ask: Could they not park at the edge and ride in?
            kind: fact atomic claim-specific
          - text: Services would not improve enough once the cars were gone
            ask: Would empty roads and more passengers not improve them?
            kind: fact atomic claim-specific
          - text: Alternatives must be in place before driving is restricted
            ask: Will they ever be built while cars fill the streets?
            kind: policy atomic claim-specific
  - motion: Protecting the environment should take priority over economic growth
    also: [This house would put the planet before the economy, Climate action matters more than growth, This house supports degrowth]
    pro:
      - claim: There can be no economy on a ruined planet
        heard:
          - You can't eat money when the harvests fail
          - What good is a booming stock market if your city is underwater?
          - It all depends on soil, water and bees in the end
          - Floods and wildfires are already wiping out businesses and homes
          - You can't keep growing forever on a planet that doesn't get bigger
          - Empty the seas of fish and there are no fishing jobs either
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
        heard:
          - Our grandchildren will have to live in the mess we leave
          - What will you tell your kids when the coral reefs are gone?
          - They get no vote, but they'll pay for our shopping spree
          - A recession ends, but an extinct species never comes back
          - We're burning through everything and leaving nothing for whoever comes next
          - We're only borrowing the earth, and we should hand it on in decent shape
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
        heard:
          - The dirty factory always gets built next to the poorest neighbourhood
          - Who loses everything in a flood, the billionaire or the farmer?
          - They did the least to cause it and they're the first to drown
          - Island nations are sinking so rich countries can keep getting richer
          - Shareholders get the profits and kids in the slums get poisoned water
          - The wealthy can buy air conditioning and move uphill, everyone else can't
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
        heard:
          - We own more stuff than ever and we're no happier
          - Does anybody really need a bigger car and another new phone?
          - It measures what we spend and ignores whether life is any good
          - People work themselves sick to buy junk that ends up in the garage
          - There's plenty of wealth already if we just shared it out
          - I'd take clean parks and free time over a bump in GDP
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
      - claim: People's health and the living world are worth more than extra profit
        heard:
          - No amount of profit is worth children choking on smog
          - What price would you put on water that's safe to drink?
          - They bulldoze ancient woodland for one more warehouse
          - Our rivers are so full of sewage and chemicals that swimmers get sick
          - Orangutans have a right to their forest whatever the palm oil is worth
          - A bigger paycheck means nothing if the plant next door gives you cancer
        premises:
          - text: Clean air, water and wildlife cannot be traded against money
            ask: Would you pay any price at all for the last trace of pollution?
            kind: value atomic claim-specific
          - text: The growth given up would cost fewer lives than the pollution prevented
            ask: Does wealth not pay for medicine and safe housing?
            kind: fact atomic claim-specific
          - text: Firms cannot expand without damaging health and nature
            ask: Why has city air improved in countries that kept growing?
            kind: fact atomic claim-specific
    con:
      - claim: Growth is the only way to lift billions out of poverty
        heard:
          - A mother who can't feed her kids isn't worrying about polar bears
          - Who are we to tell poor countries they can't build factories?
          - It's what gets families clean water, clinics and electricity
          - Millions still cook over dung fires and live on next to nothing
          - Rich nations got wealthy on coal and now want to pull up the ladder
          - Industry and cheap power are how people escape the slums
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
        heard:
          - Wealthy countries have the cleanest rivers and air
          - Who pays for sewage works and national parks if the economy stalls?
          - It takes money to go green, so earn the money first
          - Desperate people chop down forests just to cook dinner
          - London cleared its smog once it was rich enough to bother
          - Folks start caring about nature when the rent is covered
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
        heard:
          - Booming markets are what made solar panels and batteries cheap
          - Who's going to invent fusion in the middle of a recession?
          - They always predict doom, and technology always finds a way
          - We'll engineer our way out of this with things like carbon capture
          - Thriving companies have cash for the research that cleans things up
          - Modern cars and light bulbs do more with less thanks to competition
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
        heard:
          - Close the mine and the whole town is on the dole
          - How long will voters stay green once they can't pay the bills?
          - It means layoffs, and laid-off people vote for climate deniers
          - Factories are shutting and families are scared about the mortgage
          - Eco red tape kills businesses and sparks a huge backlash
          - Tell workers to get poorer for the planet and they'll throw you out of office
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
      - claim: Without growth we cannot pay for hospitals, schools and pensions
        heard:
          - A shrinking economy means less tax for nurses and teachers
          - Who funds your pension if business stops expanding?
          - It's growth that pays for cancer wards and new classrooms
          - The population is ageing and the care bill climbs every year
          - Block every runway and factory and you'll soon be cutting Social Security
          - We can't service the national debt on a flat economy, however green
        premises:
          - text: The cost of public services will keep rising faster than taxes could in a flat economy
            ask: Could existing wealth not be taxed more?
            kind: fact atomic claim-specific
          - text: Putting the environment first would slow growth enough to force cuts
            ask: Might green investment not add to it?
            kind: fact atomic claim-specific
          - text: Growth brings in more revenue than environmental damage costs the state
            ask: Who pays for the floods and the lung disease?
            kind: fact atomic claim-specific
