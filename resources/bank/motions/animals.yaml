provenance: model-written
motions:
  - motion: Animal testing should be banned
    also: [This house would ban experiments on animals, Animals should not be used in scientific research, Vivisection should be abolished]
    pro:
      - claim: Experiments inflict cruel suffering on animals that cannot consent
        heard:
          - Rabbits get chemicals dripped in their eyes while they're clamped in place
          - Would you let someone poison your dog in the name of science?
          - They burn them, cut them open and bin them when the study ends
          - A monkey never signed a form agreeing to have its skull drilled
          - Mice hurt and get scared just like us, so using them is torture
          - Beagles spend their whole lives whimpering in steel cages, waiting for the next needle
        premises:
          - text: Laboratory animals feel pain and fear much as we do
            ask: Is that as true of a zebrafish as of a monkey?
            kind: fact atomic claim-specific
          - text: Belonging to another species does not make a creature's pain matter less
            ask: Would you save a mouse or a child from a fire?
            kind: value atomic claim-specific
          - text: It is wrong to harm one being for another's benefit without consent
            ask: Must we also give up pest control?
            kind: value atomic claim-specific
      - claim: Results from animals do not reliably apply to humans
        heard:
          - People are not giant rats, our bodies work completely differently
          - Loads of pills look fine in mice and then flop in patients
          - Chocolate poisons dogs, so what can a dog tell you about my medication?
          - It gives doctors false confidence about side effects in people
          - We keep curing cancer in rodents and it never carries over to the hospital
          - We've probably thrown good cures in the trash because they made a guinea pig sick
        premises:
          - text: The biological differences between species outweigh the similarities
            ask: How then were insulin and vaccines developed in animals?
            kind: fact atomic claim-specific
          - text: Other methods are both available and better at predicting human responses
            ask: Which of them has been shown to do better on a whole body?
            kind: fact complex claim-specific
          - text: Animal tests screen out few drugs that would have harmed people
            ask: How would you know, when those drugs never reach people?
            kind: fact atomic claim-specific
          - text: Researchers keep using animals from habit and legal duty
            ask: Why would firms pay so much for useless data?
            kind: fact atomic claim-specific
      - claim: Modern alternatives such as cell cultures and computer models can replace animals
        heard:
          - Scientists can grow human skin in a dish and test on that
          - Why use a live rabbit when software can predict the reaction?
          - They already have organs on chips that do the same job
          - Labs are stuck with Victorian methods while better technology sits on the shelf
          - Stem cells, scans and donated tissue mean we don't need the mice anymore
          - Plenty of cruelty-free brands prove their products safe with test tubes alone
        premises:
          - text: Cells and simulations can predict effects on a whole living body
            ask: How does a dish show what a drug does to a pregnancy?
            kind: fact atomic claim-specific
          - text: A ban would speed up work on the methods that are still missing
            ask: What do patients do in the meantime?
            kind: fact atomic claim-specific
          - text: Regulators could approve medicines safely without any animal data
            ask: Would you take the first dose?
            kind: fact atomic claim-specific
      - claim: Much animal testing serves trivial ends and escapes real oversight
        heard:
          - No bunny should die for a new shade of lipstick
          - Who actually checks what goes on behind those locked lab doors?
          - They kill rats just so somebody can publish another pointless paper
          - The ethics panel rubber-stamps whatever the professors put in front of it
          - A lot of this is for shampoo and oven cleaner, hardly curing cancer
          - Undercover videos keep showing technicians breaking the rules and getting away with it
        premises:
          - text: Many experiments contribute nothing to treating serious illness
            ask: Can anyone tell in advance which basic research will matter?
            kind: fact atomic claim-specific
          - text: Ethics committees approve almost whatever researchers ask for
            ask: Might weak proposals be dropped before they get there?
            kind: fact atomic claim-specific
          - text: Tighter rules could not separate vital research from the rest
            ask: Have cosmetics tests not been banned on their own?
            kind: fact atomic claim-specific
      - claim: Animal experiments swallow money that would do more good in other research
        heard:
          - Feeding and housing all those lab monkeys costs an absolute fortune
          - Why pour tax dollars into mouse studies when patient research goes begging?
          - It takes years and burns through cash for a single result
          - Promising young scientists can't get grants because the same old projects eat the budget
          - My charity donation should help sick people instead of paying for rows of rat cages
          - Drop the expensive rodent trials and medicines get cheaper to develop
        premises:
          - text: Breeding and housing laboratory animals costs more than other ways of getting the same answer
            ask: Does that include the cost of proving that a new method works?
            kind: fact atomic claim-specific
          - text: Funds released by a ban would stay in medical research
            ask: Why would sponsors not take them abroad?
            kind: fact atomic claim-specific
          - text: The cheaper studies that go unfunded would help patients more
            ask: Why do funders who want cures keep turning them down?
            kind: fact atomic claim-specific
    con:
      - claim: Animal research has produced life-saving medicines
        heard:
          - My mum is alive because of insulin that was first tried on dogs
          - Would you really let a child die of leukaemia to spare some mice?
          - It gave us vaccines, antibiotics and organ transplants
          - Patients with dementia and cancer are still desperately waiting for a cure
          - Nearly everything in your medicine cabinet exists thanks to lab rats
          - If it's a guinea pig or my grandpa, I pick my grandpa every time
        premises:
          - text: Past medical advances could not have been made without animals
            ask: Were animals essential, or merely required by law?
            kind: fact atomic claim-specific
          - text: Future discoveries will depend on animals as past ones did
            ask: Has the technology not changed since then?
            kind: fact atomic claim-specific
          - text: A human life is worth more than the lives of many animals
            ask: Is there any number of animals that would be too many?
            kind: value atomic claim-specific
      - claim: No alternative can show how a drug affects a whole living body
        heard:
          - A petri dish has no heart, liver or immune system
          - Do you want to be the first living thing to swallow an untested pill?
          - They can't simulate a brain when we barely understand one
          - A drug can look harmless in cells and still wreck an unborn baby
          - Computers only know what we program in, so they miss the surprise side effects
          - Take away the mice and human volunteers become the guinea pigs
        premises:
          - text: Animals are similar enough to people to predict what a drug will do
            ask: Why do so many drugs that pass in animals fail in people?
            kind: fact atomic claim-specific
          - text: Without animal tests, human volunteers would face serious danger
            ask: Could tiny first doses not manage that risk?
            kind: fact implication claim-specific
          - text: Alternatives will develop just as fast without a ban
            ask: What pressure is there while animals remain the default?
            kind: fact atomic claim-specific
      - claim: Strict regulation already keeps animal suffering to a minimum
        heard:
          - Researchers need a licence and an ethics review before touching a single mouse
          - They get painkillers, clean bedding and a vet on call
          - Why would scientists mistreat animals when stress ruins their results?
          - Inspectors can walk in unannounced and shut a facility down
          - The law already says use as few as possible and only as a last resort
          - Those horror photos are decades old, labs today are nothing like that
        premises:
          - text: Inspectors find out what really happens in laboratories
            ask: Why does it take undercover filming to expose abuse?
            kind: fact atomic claim-specific
          - text: Animals are used only when no other method would do
            ask: Who checks that, other than fellow researchers?
            kind: fact atomic claim-specific
          - text: Suffering is acceptable once it has been reduced as far as the experiment allows
            ask: Even when pain is the thing being studied?
            kind: value implication claim-specific
      - claim: A ban would move research to countries with weaker protections
        heard:
          - Drug companies will just pack up and run the same tests overseas
          - How is a monkey better off in a foreign lab with no inspectors?
          - It only exports the cruelty to somewhere we can't see it
          - Some countries let researchers do whatever they like with no questions asked
          - We'd lose our best scientists and still import pills tried on animals
          - Better to keep the experiments here, where at least somebody is watching
        premises:
          - text: Companies would relocate their experiments rather than change methods
            ask: Did cosmetics firms not change theirs?
            kind: fact atomic claim-specific
          - text: We would go on using medicines tested on animals abroad
            ask: Could import rules not change that over time?
            kind: fact atomic claim-specific
          - text: Total suffering matters more than whether we inflict it ourselves
            ask: Would that excuse any cruelty that others are willing to commit?
            kind: value atomic claim-specific
      - claim: Research on animals is needed to keep animals themselves healthy
        heard:
          - Your puppy's rabies shot had to be tried on other dogs first
          - How do you develop a medicine for cats without ever giving it to a cat?
          - It helps pets and livestock as much as it helps us
          - Whole herds and flocks get wiped out by diseases that vets can't yet treat
          - Every flea treatment and worming tablet at the vet's came out of those labs
          - Endangered wildlife needs vaccines too, and somebody has to trial them
        premises:
          - text: Veterinary medicines cannot be developed by treating only animals that are already ill
            ask: Why not run trials on sick pets, as we do on patients?
            kind: fact atomic claim-specific
          - text: Harming some animals is acceptable when it spares many more
            ask: Would you accept that trade among people?
            kind: value atomic claim-specific
          - text: A ban could not make an exception for veterinary work
            ask: Why should a small share of experiments protect all the rest?
            kind: fact atomic claim-specific
  - motion: Zoos should be banned
    also: [This house would close all zoos, Wild animals should not be kept in captivity, Zoos do more harm than good]
    pro:
      - claim: Captivity makes wild animals stressed and ill
        heard:
          - Polar bears pace the same few yards all day until they go mad
          - How can an orca be happy in a swimming pool?
          - They rock back and forth and pull their own fur out from boredom
          - Elephants built to walk for miles end up lame on concrete
          - Keepers have to give gorillas antidepressants just to get them through the day
          - A tiger needs a whole forest and we give it a back garden
        premises:
          - text: No enclosure can meet a wild animal's need to roam, hunt and socialise
            ask: Is that true of a frog or a tortoise?
            kind: fact atomic claim-specific
          - text: Life in the wild is better for an animal despite hunger and predators
            ask: Why do many species live longer in zoos?
            kind: value atomic claim-specific
          - text: Higher welfare standards could not remove the suffering
            ask: Why not just stop keeping the species that do badly?
            kind: fact atomic claim-specific
      - claim: It is wrong to imprison animals for human entertainment
        heard:
          - Those lions are serving life in jail and they committed no crime
          - How would you like being locked up and stared at all day?
          - They aren't toys put on earth to amuse us
          - A fun day out with the kids isn't worth another creature's freedom
          - Wild creatures get snatched from their families so somebody can sell tickets
          - However nice the cage, it's still a prison with a gift shop
        premises:
          - text: Animals have an interest in freedom beyond being comfortable
            ask: Does an animal born in a zoo know what it lacks?
            kind: value atomic claim-specific
          - text: Zoos exist mainly to amuse their visitors
            ask: Why are so many run as conservation charities?
            kind: fact atomic claim-specific
          - text: Human enjoyment cannot justify confining another creature
            ask: Would you ban keeping pets?
            kind: value atomic claim-specific
      - claim: Zoos do little for conservation, which is better done in the wild
        heard:
          - Hardly any of those cubs will ever be set free
          - What use is breeding tigers while their jungle gets bulldozed?
          - They stock meerkats and other crowd-pleasers that aren't even endangered
          - The price of one elephant house would pay rangers to guard a whole reserve
          - A lion raised by humans can't hunt and wouldn't last a week outside
          - Saving species is just marketing, the real work happens in national parks
        premises:
          - text: Few animals bred in zoos are ever released
            ask: What about the species that survive only because some were?
            kind: fact atomic claim-specific
          - text: Money now spent at zoos would go to protecting habitats
            ask: Would a family donate the price of its day out?
            kind: fact atomic claim-specific
          - text: Wild habitats can be made safe in time
            ask: Even in war zones, or against a spreading disease?
            kind: fact atomic claim-specific
      - claim: Zoos teach the wrong lessons, and films teach children more
        heard:
          - Kids bang on the glass, take a selfie and move on
          - What does a child learn from a bored lion asleep on concrete?
          - It tells children that locking things up for fun is normal
          - A nature documentary shows far more real behaviour than any enclosure
          - Nobody reads the signs, everyone's just looking for the ice cream
          - With virtual reality you can stand among wild elephants from the classroom
        premises:
          - text: Visitors learn little from watching caged animals
            ask: Where did today's naturalists first meet wildlife?
            kind: fact atomic claim-specific
          - text: Seeing animals behind bars teaches that they exist for our use
            ask: Do zoo visitors care less about animals than other people?
            kind: fact atomic claim-specific
          - text: A screen can inspire as much concern as a living creature
            ask: Why then does anyone go on safari?
            kind: fact atomic claim-specific
      - claim: Zoos treat animals as stock, killing or selling those that stop paying their way
        heard:
          - Healthy giraffes get put down just because there's no room for them
          - Where do you think the cute cubs go once they stop drawing crowds?
          - They split up mothers and babies and trade them like baseball cards
          - Old animals get sold off to circuses and shabby roadside attractions
          - Zoos are businesses, and when money gets tight the animals pay first
          - A real sanctuary keeps them for life instead of breeding spares for the summer season
        premises:
          - text: Disposing of surplus animals is routine rather than a rare scandal
            ask: How many zoos can you show that of?
            kind: fact atomic claim-specific
          - text: Zoos cannot stay solvent without breeding more animals than they can keep
            ask: Why could they not use contraception?
            kind: fact atomic claim-specific
          - text: Sanctuaries could give lifelong homes to the animals from closed zoos
            ask: With what money, once nobody buys a ticket?
            kind: fact atomic claim-specific
    con:
      - claim: Zoos save endangered species from extinction
        heard:
          - Without captive breeding the condor would be gone for good
          - Where are rhinos supposed to go when poachers are shooting the last ones?
          - They're a Noah's ark for creatures with no habitat left
          - The rainforest is vanishing and some species are down to a handful
          - Keepers raise rare chicks and release them to rebuild wild flocks
          - Shut the zoos and our grandchildren will only know pandas from photos
        premises:
          - text: Animals bred in captivity can be returned to the wild
            ask: To what habitat, and with what survival skills?
            kind: fact atomic claim-specific
          - text: The species that zoos keep are endangered and are being bred for release
            ask: How many of the crowd-pleasers meet both conditions?
            kind: fact complex claim-specific
          - text: Breeding programmes need public exhibition to survive
            ask: Why not breed them in closed reserves?
            kind: fact atomic claim-specific
          - text: Preserving a species justifies confining its individual members
            ask: What does the caged animal gain from that?
            kind: value atomic claim-specific
      - claim: Zoos educate people and inspire them to care about wildlife
        heard:
          - Seeing a real elephant up close makes a kid care for life
          - How else will a city child ever meet a giraffe?
          - It's where lots of vets and biologists first fell in love with nature
          - Most families could never afford to go on safari
          - A school trip to the reptile house beats any textbook or telly programme
          - People only fight to protect what they've seen, heard and smelled for themselves
        premises:
          - text: Seeing an animal in person changes how people later behave
            ask: What do visitors do differently a month on?
            kind: fact atomic claim-specific
          - text: Captive animals give a true picture of their species
            ask: What does a pacing bear teach?
            kind: fact atomic claim-specific
          - text: Documentaries cannot move people as a living animal does
            ask: Why do children love dinosaurs that they have never seen?
            kind: fact atomic claim-specific
      - claim: Animals in good zoos are safe, well fed and well cared for
        heard:
          - They get regular meals, a vet and nothing trying to eat them
          - What's so great about starving in a drought or being torn apart by hyenas?
          - Modern enclosures are huge, with trees, pools and toys instead of bars
          - The keepers adore those animals and sit up all night when one is sick
          - Life in the wild is short, hungry and full of parasites
          - Lots of species live far longer in zoos than they ever would outside
        premises:
          - text: Health and long life show that an animal is content
            ask: Would they show it of a prisoner?
            kind: fact atomic claim-specific
          - text: Well-run zoos are typical of zoos in general
            ask: How many belong to any accrediting body?
            kind: fact atomic claim-specific
          - text: Zoos put welfare first when it conflicts with income
            ask: What happens to surplus animals?
            kind: fact atomic claim-specific
      - claim: Zoos fund and carry out research that helps animals in the wild
        heard:
          - Your ticket pays for anti-poaching patrols on the other side of the world
          - Where else could scientists study a snow leopard's pregnancy up close?
          - They work out treatments for diseases that are killing wild herds
          - Field projects are always broke and donations never cover the bills
          - Much of what vets know about exotic species was learned in zoos
          - Gate money and the gift store bankroll biologists out in the rainforest
        premises:
          - text: A substantial share of zoo income goes to science and fieldwork
            ask: How does it compare with spending on new attractions?
            kind: fact atomic claim-specific
          - text: Findings from captive animals hold for wild ones
            ask: Does captivity not change the very behaviour being studied?
            kind: fact atomic claim-specific
          - text: No other body would pay for the research that zoos support
            ask: How do conservation charities without cages manage?
            kind: fact atomic claim-specific
      - claim: Closing zoos would leave their animals with nowhere to go
        heard:
          - You can't dump a hand-reared tiger in the jungle and wish it luck
          - Who feeds all those elephants once the gates close?
          - They'd end up being put down because nobody can take them
          - Rescue centres are already full and begging for money
          - Those chimps were born there and it's the only home they know
          - Shut the place and the lions get sold to some rich guy's backyard
        premises:
          - text: Sanctuaries could not take in the animals that zoos now hold
            ask: Could the zoos not become sanctuaries themselves?
            kind: fact atomic claim-specific
          - text: A ban would shut zoos before their present animals had died naturally
            ask: Why not simply stop breeding and wind down?
            kind: fact atomic claim-specific
          - text: Governments would not pay for the animals' care once ticket sales ended
            ask: Would the public let them starve?
            kind: fact atomic claim-specific
  - motion: People should stop eating meat
    also: [This house would go vegetarian, Everyone should adopt a vegan diet, Eating meat is morally wrong, Meat should be banned]
    pro:
      - claim: Killing animals for food is wrong when we do not need to
        heard:
          - A pig is as smart as your dog and just as scared of dying
          - Is a few minutes of bacon really worth somebody's whole life?
          - They scream and struggle on the way into the slaughterhouse
          - Lambs get their throats cut when they're only a few months old
          - With supermarkets full of veggie options, nobody has to kill for dinner
          - Most people couldn't slaughter a cow themselves, so they pay someone else to
        premises:
          - text: Farm animals have an interest in staying alive
            ask: Can a chicken have plans for its future?
            kind: value atomic claim-specific
          - text: Most people can live healthily without meat
            ask: Including those with little money or choice of food?
            kind: fact atomic claim-specific
          - text: Farm animals are conscious, and their pain matters morally
            ask: Does it matter as much as a person's?
            kind: value complex claim-specific
          - text: The pleasure of taste cannot justify taking a life
            ask: What about the field animals killed to grow your luxuries?
            kind: value atomic claim-specific
      - claim: Livestock farming drives climate change and deforestation
        heard:
          - Cows burp out methane that's cooking the planet
          - The Amazon is being burned down to make room for cattle
          - How can you call yourself green with a steak on your plate?
          - It's the easiest way for one person to shrink their carbon footprint
          - Swap burgers for beans and we could let the forests grow back
          - Beef and lamb have a far bigger climate cost than any veg
        premises:
          - text: Plant foods do much less damage than the meat that they replace
            ask: Even air-freighted vegetables compared with local chicken?
            kind: fact atomic claim-specific
          - text: Land freed from livestock would be returned to nature
            ask: Why would its owners not find another use?
            kind: fact atomic claim-specific
          - text: Better farming cannot cut the damage enough
            ask: Why not give up only beef?
            kind: fact atomic claim-specific
      - claim: A plant-based diet is healthier
        heard:
          - Bacon and sausages raise your risk of bowel cancer
          - Why keep clogging your arteries with burgers and hot dogs?
          - It brings down your cholesterol and helps you lose weight
          - Hospitals are full of people with heart disease and diabetes from what they eat
          - Vegetarians tend to stay slimmer and live longer
          - I went vegan and I've never had so much energy
        premises:
          - text: Vegetarians are healthier because of their diet rather than their other habits
            ask: Do they not also smoke and drink less?
            kind: fact atomic claim-specific
          - text: People would replace meat with wholesome food
            ask: Or with chips and processed substitutes?
            kind: fact atomic claim-specific
          - text: Eating no meat is better for health than eating a little
            ask: What is wrong with a diet that includes some fish and poultry?
            kind: fact atomic claim-specific
      - claim: Feeding crops to animals wastes food and water that people need
        heard:
          - We grow mountains of corn for cattle while children go hungry
          - Why put grain through a cow when we could just eat the grain?
          - It takes bathtubs and bathtubs of water to make one hamburger
          - Rivers are running dry to irrigate fields of animal feed
          - The same farmland would feed far more mouths if it grew lentils and wheat
          - Most of the calories a pig eats never reach anyone's plate
        premises:
          - text: Land used for livestock could grow food for humans
            ask: What crop grows on a rocky hillside?
            kind: fact atomic claim-specific
          - text: The grain saved would reach hungry people
            ask: Who would pay to grow and send it?
            kind: fact atomic claim-specific
          - text: One person's choice of food changes how much is produced
            ask: Does a farm notice a single missing customer?
            kind: fact atomic claim-specific
      - claim: Buying meat pays for the cruel conditions in which most farm animals live
        heard:
          - Your chicken nuggets come from birds that never saw daylight
          - Could you still eat that ham after seeing the crate the sow lived in?
          - They spend their short lives crammed in sheds, standing in their own muck
          - Every pack of mince you buy is a vote for more cages
          - The happy cow on the label is a lie, nearly all of it is factory farmed
          - Piglets get their tails cut off without so much as a painkiller
        premises:
          - text: Most of the meat that people buy comes from animals that lived badly
            ask: Is that true of sheep and grazing cattle?
            kind: fact atomic claim-specific
          - text: Customers share the blame for how a product was made
            ask: Does that make you guilty of how your phone was made?
            kind: value atomic claim-specific
          - text: Giving up meat does more for animals than buying it from kinder farms
            ask: Who rewards the good farmer once caring customers leave?
            kind: fact atomic claim-specific
    con:
      - claim: Eating meat is natural and part of human culture
        heard:
          - Humans have canine teeth and we've hunted since the Stone Age
          - Lions eat zebras, so why is it wrong when we do the same?
          - It's just the food chain, we evolved as omnivores
          - Thanksgiving without turkey or Sunday without a roast wouldn't be the same
          - My grandmother's recipes are who we are, and they all start with lamb
          - Every culture on earth gathers round a barbecue of some kind
        premises:
          - text: Whatever humans evolved to do is morally permissible
            ask: Does that cover violence too?
            kind: value implication claim-specific
          - text: Traditions would lose their meaning without meat
            ask: Have cuisines not always changed?
            kind: fact atomic claim-specific
          - text: Modern meat production is comparable to natural predation
            ask: What is natural about a broiler shed?
            kind: fact atomic claim-specific
      - claim: Meat provides nutrients that are hard to get from plants
        heard:
          - Growing kids need the protein and iron they get from beef
          - If vegan food is so complete, why all the vitamin pills?
          - It's the simplest way to get your B12 and zinc
          - Lots of teenage girls are already anaemic and tired all the time
          - My friend went veggie and got so weak her doctor told her to stop
          - You'd have to eat a bucket of spinach to match one steak
        premises:
          - text: Many people would fail to plan a balanced meat-free diet
            ask: Do meat eaters plan theirs well?
            kind: fact atomic claim-specific
          - text: Supplements and fortified foods are a poor substitute
            ask: Are farm animals not given supplements themselves?
            kind: fact atomic claim-specific
          - text: The nutritional benefits of meat outweigh its health risks
            ask: In the amounts that people really eat?
            kind: fact atomic claim-specific
      - claim: Millions of farmers and rural communities depend on livestock
        heard:
          - Ranchers and butchers would be out of work overnight
          - What's a hill farmer supposed to do when his land only grows grass?
          - It would wipe out villages that have raised sheep for generations
          - The packing plant is the only big employer in our town
          - Herding families own nothing in the world but their goats and cattle
          - No cattle means no auction mart, no feed store and no country vet
        premises:
          - text: Livestock farmers could not move into other work
            ask: Who will grow the extra plants?
            kind: fact atomic claim-specific
          - text: Demand for meat would fall too fast for farming communities to adjust
            ask: Do diets not shift over generations?
            kind: fact atomic claim-specific
          - text: Protecting livelihoods justifies continuing a disputed practice
            ask: Did it justify whaling?
            kind: value atomic claim-specific
      - claim: Animals can be farmed humanely, so what to eat is a personal choice
        heard:
          - What I put on my plate is nobody's business but mine
          - What's wrong with eating a cow that had a happy life in a field?
          - They're stunned first and never feel a thing
          - I buy free-range from a local farmer who looks after his pigs
          - Be vegan if you like, just don't force it on the rest of us
          - The answer to bad farms is kinder farms, and I can still enjoy my chops
        premises:
          - text: A painless death after a decent life does not wrong an animal
            ask: Would you say that of a healthy young dog?
            kind: value atomic claim-specific
          - text: Humane farms could supply meat at the scale that people want
            ask: On how much land, and at what price?
            kind: fact atomic claim-specific
          - text: Shoppers can tell how an animal was really treated
            ask: What does the picture on the label prove?
            kind: fact atomic claim-specific
      - claim: A meat-free diet is too costly and impractical for many people
        heard:
          - Veggie burgers cost way more than a pack of chicken thighs
          - How is a mom working two jobs meant to soak lentils every night?
          - It's a lifestyle for rich people who live near fancy grocery stores
          - Some neighbourhoods have a chicken shop on every corner and no fresh veg
          - Up in the Arctic nothing grows, so you eat what you can catch
          - Try going vegan on a tight budget with fussy kids and a nut allergy
        premises:
          - text: Filling meat-free meals cost more money or time than meals with meat
            ask: Are rice and beans not the cheapest food there is?
            kind: fact atomic claim-specific
          - text: Meat-free choices would stay scarce even if demand for them grew
            ask: Do shops not stock whatever sells?
            kind: fact atomic claim-specific
          - text: Nobody should be asked to make a change that some people cannot make
            ask: Why should that excuse those who easily can?
            kind: value atomic claim-specific
  - motion: Factory farming should be banned
    also: [This house would ban intensive livestock farming, Battery cages and industrial animal farms should be outlawed]
    pro:
      - claim: Factory farms keep animals in lifelong misery
        heard:
          - Hens are packed so tight they can't even spread their wings
          - Would you keep your dog in a crate too small to turn around in?
          - They never see grass or sunshine until the lorry comes
          - Broilers are bred so heavy their own legs snap under them
          - Cheap bacon isn't worth pigs going insane on a concrete floor
          - Beaks get sliced off so the stressed birds don't peck each other to death
        premises:
          - text: Pigs and chickens suffer when they cannot move or behave naturally
            ask: How do you measure a chicken's misery?
            kind: fact atomic claim-specific
          - text: Animals on free-range farms have substantially better lives
            ask: What about cold, predators and parasites?
            kind: fact atomic claim-specific
          - text: Cheaper food does not justify severe suffering
            ask: Would you say that to a parent who is skipping meals?
            kind: value atomic claim-specific
      - claim: Crowded farms breed pandemics and antibiotic resistance
        heard:
          - Cram thousands of birds in one shed and you're brewing the next flu
          - What happens when penicillin stops working because we fed it to pigs?
          - They pump healthy livestock full of drugs just to keep them alive
          - Superbugs are turning routine operations into a gamble
          - One sick hog in those barns and the virus rips through, then jumps to workers
          - Filthy, overcrowded units are how salmonella ends up in your kitchen
        premises:
          - text: Disease evolves faster in dense sheds than in outdoor flocks
            ask: Which of them mixes with wild birds?
            kind: fact atomic claim-specific
          - text: Resistant bacteria pass from farms to people on a significant scale
            ask: Is overuse in hospitals not the larger cause?
            kind: fact atomic claim-specific
          - text: Intensive farms cannot operate without routine antibiotics
            ask: Why not ban that use and see?
            kind: fact atomic claim-specific
      - claim: Industrial farms pollute rivers, air and neighbouring communities
        heard:
          - Our river has turned green with chicken muck and the fish are dead
          - Would you want to live downwind of a lagoon of hog manure?
          - They leak slurry into the water people drink
          - The stench is so bad that neighbours can't open their windows
          - Kids near the big feedlots grow up wheezing from the ammonia
          - No field can soak up the waste from that many animals in one spot
        premises:
          - text: Concentrated waste does more harm than the same waste spread out
            ask: Is it not easier to collect and treat?
            kind: fact atomic claim-specific
          - text: Pollution rules cannot be enforced on large producers
            ask: How then would you enforce a ban?
            kind: fact atomic claim-specific
          - text: People would eat less meat instead of farming more land
            ask: What if demand stays the same?
            kind: fact atomic claim-specific
      - claim: Factory farming drives small, humane farmers out of business
        heard:
          - Family farms are going under because they can't match the mega-dairies on price
          - How can a guy with fifty cows compete with a giant corporation?
          - They undercut everyone who raises animals properly
          - A few huge firms own everything and the countryside is emptying out
          - Get rid of the industrial sheds and local farmers can earn a living again
          - My uncle sold his herd because the supermarkets only want rock-bottom prices
        premises:
          - text: Intensive meat is cheap only because others bear its costs
            ask: Is none of the saving real efficiency?
            kind: fact atomic claim-specific
          - text: Small farms treat their animals better
            ask: Which is likelier to have a vet on site?
            kind: fact atomic claim-specific
          - text: After a ban, the market would go to small domestic farms
            ask: Why not to large firms or importers?
            kind: fact atomic claim-specific
      - claim: Factory farming produces poor food and encourages people to eat too much meat
        heard:
          - Supermarket chicken is pale, watery and full of fat these days
          - Do you really want your kids eating meat from sick, stressed animals?
          - It makes junk burgers so cheap that we eat them every day
          - We're stuffing ourselves with nuggets and hot dogs and getting obese
          - Grass-fed beef is better for you than anything off a feedlot
          - We'd be healthier with one decent roast a week than rubbish meat at every meal
        premises:
          - text: Meat from intensive farms is less wholesome than meat raised outdoors
            ask: Is the difference large enough to affect anyone's health?
            kind: fact atomic claim-specific
          - text: People who ate less meat would replace it with healthier food
            ask: Why not with cheap starch and sugar?
            kind: fact atomic claim-specific
          - text: Government may make a food dearer in order to improve people's diets
            ask: Is it fair that only the poor would have to change?
            kind: policy atomic claim-specific
    con:
      - claim: A ban would make meat, milk and eggs unaffordable for poor families
        heard:
          - Not everyone can pay for organic free-range chicken
          - How is a single mum meant to feed three kids if eggs double in price?
          - It would turn meat into a luxury for the rich
          - Grocery bills are already through the roof and food banks are packed
          - Cheap mince and milk are the only protein some households get
          - Caring about happy hens is easy when you never check the price tag
        premises:
          - text: Higher welfare would raise shop prices steeply
            ask: How much dearer is a free-range egg?
            kind: fact atomic claim-specific
          - text: Poor families could not eat well on cheaper plant foods
            ask: Do beans not cost less than any meat?
            kind: fact atomic claim-specific
          - text: Farm subsidies could not be redirected to keep humane food affordable
            ask: Why should they keep supporting the worst methods?
            kind: fact atomic claim-specific
      - claim: Intensive farming feeds more people from less land
        heard:
          - There aren't enough fields on earth to raise every chicken outdoors
          - How do you feed billions of people from cute little family farms?
          - It turns out far more food per acre than the old ways
          - The world's population keeps growing and farmland doesn't
          - Going all free-range would mean chopping down forests for pasture
          - Without big efficient barns the supermarket shelves would be half empty
        premises:
          - text: Demand for meat would stay high whatever it cost
            ask: Did you not say that people would be priced out?
            kind: fact atomic claim-specific
          - text: Intensive farms save land even when their feed crops are counted
            ask: Where is the soya grown?
            kind: fact atomic claim-specific
          - text: Sparing wild land matters more than the welfare of farmed animals
            ask: Why not do both by eating less meat?
            kind: value atomic claim-specific
      - claim: Production would move to countries with lower welfare standards
        heard:
          - We'd just import cheap pork from places with even smaller cages
          - What's the point if the supermarkets ship in battery eggs from abroad?
          - It shuts our farms and hands the trade to crueller ones overseas
          - Foreign producers already undercut us with methods that are illegal here
          - Shoppers will grab the cheapest chicken whichever country it comes from
          - The suffering just moves across the border where our inspectors can't go
        premises:
          - text: Imports could not be held to our own standards
            ask: Do we not already refuse food on safety grounds?
            kind: fact atomic claim-specific
          - text: Shoppers would buy the cheapest meat however it was raised
            ask: Why then have cage-free eggs sold so well?
            kind: fact atomic claim-specific
          - text: Foreign factory farms are crueller than ours
            ask: How much worse can a cage be?
            kind: fact atomic claim-specific
      - claim: Better welfare rules can fix abuses without a ban
        heard:
          - Give the birds more room and put cameras in the barns
          - Why close a whole industry over a few bad farmers?
          - It needs tougher inspections and bigger fines, that's all
          - Those shocking videos show people breaking laws that nobody bothers to enforce
          - You can phase out the worst crates and still keep pigs indoors
          - Clear labels and higher standards would sort this out step by step
        premises:
          - text: Cruelty on farms comes from bad operators rather than from intensive methods
            ask: Are cages and rapid growth not standard practice?
            kind: fact atomic claim-specific
          - text: An animal that grows and produces well is faring well
            ask: What about birds too heavy to stand?
            kind: fact implication claim-specific
          - text: Governments will enforce rules against a powerful industry
            ask: How often is a farm inspected without warning?
            kind: fact atomic claim-specific
      - claim: A ban would ruin farmers and destroy rural jobs
        heard:
          - Farmers took out huge loans for those sheds and would go bankrupt
          - Where do all the poultry workers go when the plant shuts?
          - It would rip the heart out of small farming towns
          - Round here the hog barns are the only steady paycheck going
          - Lorry drivers, feed mills and packers all depend on those big units
          - Most growers barely break even now and can't buy the land to go free-range
        premises:
          - text: Intensive producers could not convert to other ways of farming
            ask: Not even with a long transition and grants?
            kind: fact atomic claim-specific
          - text: Higher-welfare farms would employ fewer people than the ones that closed
            ask: Does outdoor farming not need more hands?
            kind: fact atomic claim-specific
          - text: People who invested under the old rules are entitled to carry on under them
            ask: Could any harmful trade ever be ended on that principle?
            kind: value atomic claim-specific
  - motion: Hunting for sport should be banned
    also: [This house would ban trophy hunting, Recreational hunting should be illegal]
    pro:
      - claim: Killing animals for pleasure is cruel and wrong
        heard:
          - Shooting a living thing for fun is just sick
          - What kind of person grins for a photo beside a dead giraffe?
          - They chase a terrified fox for miles and let the hounds rip it apart
          - Wounded deer crawl off and take days to bleed to death
          - It's hardly a sport when one side has a rifle and the other has no clue
          - Nobody needs to take a life just to fill a Saturday morning
        premises:
          - text: Hunted animals often die slowly and in fear
            ask: Is starvation or a predator any gentler?
            kind: fact atomic claim-specific
          - text: The motive for a killing changes whether it is right
            ask: Does the deer care why it was shot?
            kind: value atomic claim-specific
          - text: Hunting for enjoyment is worse than eating meat for enjoyment
            ask: Which animal had the better life?
            kind: value atomic claim-specific
      - claim: Trophy hunting endangers species and damages their populations
        heard:
          - There are barely any lions left and rich tourists are still shooting them
          - How does killing rare rhinos help there be more rhinos?
          - They pick off the biggest, strongest males and weaken the whole herd
          - Elephants with great tusks have almost disappeared
          - Legal permits let poachers pass off their ivory and skins as trophies
          - Shoot the head of the pride and the cubs get killed too
        premises:
          - text: Hunters take the strongest breeding animals
            ask: Are permits not often for old males past breeding?
            kind: fact atomic claim-specific
          - text: Quotas are set too high or ignored
            ask: Why would an operator wipe out his own stock?
            kind: fact atomic claim-specific
          - text: A legal trade gives cover to poachers
            ask: Who patrols the land once the hunters leave?
            kind: fact atomic claim-specific
      - claim: Wildlife tourism earns more for communities than hunting does
        heard:
          - An elephant can be photographed for decades but only shot once
          - Why sell one dead lion when safari visitors will pay to see it every day?
          - It's the outfitters who pocket the fees while the village gets crumbs
          - Camera safaris employ guides, cooks and drivers all year round
          - Holidaymakers stay away when the animals are scarce and scared of people
          - Birdwatchers and hikers spend more in town than hunters ever do
        premises:
          - text: Tourists would visit the areas now used for hunting
            ask: Even remote scrub with no roads or views?
            kind: fact atomic claim-specific
          - text: Little of a hunter's fee reaches local people
            ask: Does more of a safari lodge's?
            kind: fact atomic claim-specific
          - text: Hunting and tourism cannot thrive side by side
            ask: Why do some countries have both?
            kind: fact atomic claim-specific
      - claim: Animal numbers can be managed without recreational hunters
        heard:
          - Bring back wolves and lynx and the deer will sort themselves out
          - If a cull is needed, why leave it to weekend amateurs?
          - They breed pheasants just to shoot them and then call it population control
          - Trained rangers can thin a herd cleanly without making a party of it
          - Birth control darts and fencing keep numbers down with no bloodshed
          - Nature kept its own balance long before guys with rifles showed up
        premises:
          - text: Predators, contraception or professional culls can keep wild populations in check
            ask: Who pays, and who will live next to the wolves?
            kind: fact atomic claim-specific
          - text: Hunting interests keep game numbers artificially high
            ask: Would deer stop multiplying without them?
            kind: fact atomic claim-specific
          - text: Professionals kill more humanely than amateurs
            ask: Why not require hunters to pass the same test?
            kind: fact atomic claim-specific
      - claim: Sport hunting endangers other people who live in and use the countryside
        heard:
          - Every season some hiker gets mistaken for a deer and shot
          - Why should I need an orange vest to walk my dog?
          - They mix beer and loaded rifles a field away from people's homes
          - Stray bullets come through kitchen windows out where we live
          - Packs of hounds run across roads and kill pets in people's gardens
          - Families are scared to use the woods all autumn because of the gunfire
        premises:
          - text: Hunters injure bystanders often enough to justify a ban
            ask: How does the toll compare with that of other outdoor pastimes?
            kind: fact atomic claim-specific
          - text: Training, seasons and marked zones cannot keep the public safe
            ask: Why not tighten those first?
            kind: fact atomic claim-specific
          - text: The professionals who replaced hunters would pose less risk
            ask: Would they not fire the same rifles in the same woods?
            kind: fact atomic claim-specific
    con:
      - claim: Hunting fees pay for conservation and protect habitats
        heard:
          - Licences and tags are what pay the game wardens
          - Who funds the anti-poaching patrols once the hunters stop coming?
          - They've saved more wetlands than any protester ever has
          - One permit for an old bull keeps a whole reserve running
          - When wildlife earns nothing, landowners plough up the bush for cattle
          - Duck hunters want ducks next year, so they pay to look after the marsh
        premises:
          - text: The fees that hunters pay are really spent on wildlife
            ask: Who audits it?
            kind: fact atomic claim-specific
          - text: Without hunting income the land would be turned over to farming
            ask: What happened in the countries that banned it?
            kind: fact implication claim-specific
          - text: Killing some animals is acceptable if it benefits the population
            ask: Would you accept that reasoning for any other sentient being?
            kind: value implication claim-specific
      - claim: Hunting controls populations that would otherwise starve or do damage
        heard:
          - Deer are everywhere, wrecking crops and causing car crashes
          - With the wolves gone, what else keeps the herds in check?
          - They'll overbreed and starve in winter if nobody thins them out
          - Wild hogs tear up fields faster than farmers can plant them
          - Foxes kill lambs and chickens, so somebody has to keep them down
          - A yearly season stops the woods being stripped bare, and costs taxpayers nothing
        premises:
          - text: The hunted species are the ones that are too numerous
            ask: Why are game birds bred and released by the million?
            kind: fact atomic claim-specific
          - text: Hunters remove the animals that need to be removed
            ask: Do they not want antlers rather than breeding females?
            kind: fact atomic claim-specific
          - text: Other methods of control are impractical
            ask: Why not employ trained marksmen?
            kind: fact atomic claim-specific
      - claim: Hunting is a tradition that sustains rural jobs and communities
        heard:
          - My dad taught me to hunt, just like his dad taught him
          - Why should city people tell the countryside how to live?
          - It keeps gamekeepers, guides and village pubs in business
          - Small-town motels and diners survive on deer season
          - Out here there's little work and not much else that brings neighbours together
          - The shoot has been part of our way of life for centuries
        premises:
          - text: Rural economies have no good substitute for hunting income
            ask: How many of those jobs last beyond the season?
            kind: fact atomic claim-specific
          - text: The tradition cannot continue without the kill
            ask: Why not follow an artificial trail?
            kind: fact atomic claim-specific
          - text: Outsiders should defer to the values of those who live with wildlife
            ask: Would that have saved bear-baiting?
            kind: value atomic claim-specific
      - claim: Hunting is more humane than the farming that society accepts
        heard:
          - A wild deer has a far better life than any battery chicken
          - How can you eat a burger and call hunters cruel?
          - They live free and it's over in one clean shot
          - Supermarket meat comes from animals that never saw the sky
          - Filling my freezer with venison is kinder than buying from a slaughterhouse
          - At least a hunter looks his dinner in the eye instead of paying someone else
        premises:
          - text: Most hunted animals are killed cleanly
            ask: How many are wounded and never found?
            kind: fact atomic claim-specific
          - text: Game is eaten in place of farmed meat
            ask: Who eats a fox or a lion?
            kind: fact atomic claim-specific
          - text: A practice should not be banned while a worse one is allowed
            ask: Must every reform wait for the biggest one?
            kind: policy implication claim-specific
      - claim: A hunting ban could not be enforced and would turn legal hunting into poaching
        heard:
          - People will keep shooting anyway, only with no limits and no seasons
          - Who's going to police every forest and field at dawn?
          - It just drives the whole thing underground and poachers take over
          - Country cops are already stretched over miles of empty land
          - They'll call it pest control or trail hunting and carry on as before
          - Licensed hunters follow quotas, but a black market kills mothers and young too
        premises:
          - text: Many hunters would break the law rather than give up
            ask: Do you not also describe them as responsible and law-abiding?
            kind: fact atomic claim-specific
          - text: Police cannot detect hunting across large areas of countryside
            ask: How then are seasons and quotas enforced today?
            kind: fact atomic claim-specific
          - text: Illegal hunting would do more harm than the larger amount of legal hunting does now
            ask: Even if far fewer animals were killed?
            kind: fact atomic claim-specific
