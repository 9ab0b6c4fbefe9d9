provenance: model-written
motions:
  - motion: Animal testing should be banned
    also: [This house would ban experiments on animals, Animals should not be used in scientific research, Vivisection should be abolished]
    pro:
      - claim: Experiments inflict cruel suffering on animals that cannot consent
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
    con:
      - claim: Animal research has produced life-saving medicines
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
  - motion: Zoos should be banned
    also: [This house would close all zoos, Wild animals should not be kept in captivity, Zoos do more harm than good]
    pro:
      - claim: Captivity makes wild animals stressed and ill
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
    con:
      - claim: Zoos save endangered species from extinction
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
  - motion: People should stop eating meat
    also: [This house would go vegetarian, Everyone should adopt a vegan diet, Eating meat is morally wrong, Meat should be banned]
    pro:
      - claim: Killing animals for food is wrong when we do not need to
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
    con:
      - claim: Eating meat is natural and part of human culture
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
  - motion: Factory farming should be banned
    also: [This house would ban intensive livestock farming, Battery cages and industrial animal farms should be outlawed]
    pro:
      - claim: Factory farms keep animals in lifelong misery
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
    con:
      - claim: A ban would make meat, milk and eggs unaffordable for poor families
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
  - motion: Hunting for sport should be banned
    also: [This house would ban trophy hunting, Recreational hunting should be illegal]
    pro:
      - claim: Killing animals for pleasure is cruel and wrong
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
    con:
      - claim: Hunting fees pay for conservation and protect habitats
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
