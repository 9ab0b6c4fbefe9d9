provenance: model-written
motions:
  - motion: Marijuana should be legalised
    also: [This house would legalise cannabis, Recreational marijuana should be legal, Legalize weed]
    pro:
      - claim: Adults should be free to use marijuana if they choose
        heard:
          - Who am I hurting by smoking a joint on my own sofa?
          - It's my body and what I put in it is my business.
          - Grown adults don't need a nanny telling them how to relax.
          - We let people skydive and eat junk, so let them choose weed.
          - The government has no place in your living room on a Friday night.
          - Getting high at home is a personal choice with no victim.
        premises:
          - text: The harms of marijuana fall almost wholly on the user
            ask: What about other drivers and the user's children?
            kind: fact atomic claim-specific
          - text: Marijuana users understand the risks and remain in control of their use
            ask: Is a dependent user still choosing?
            kind: fact complex claim-specific
          - text: The state should not punish people for risks they take with their own bodies
            ask: Would you legalise heroin on the same ground?
            kind: policy atomic claim-specific
      - claim: Marijuana is less harmful than alcohol and tobacco
        heard:
          - Why is whiskey legal when weed isn't?
          - It's way safer than booze or cigarettes.
          - Drunks start fights and fill the emergency room every weekend, perfectly legally.
          - Nobody drops dead from smoking too much pot.
          - Selling tobacco in every corner shop while banning cannabis is hypocrisy.
          - Beer wrecks your liver, and a joint mostly makes you hungry.
        premises:
          - text: Marijuana looks safer because it is safer, and not because fewer people use it heavily
            ask: Would the comparison hold if it were used as widely as alcohol?
            kind: fact atomic claim-specific
          - text: The law should treat substances according to the harm they do
            ask: Is that not equally an argument for restricting alcohol?
            kind: policy atomic claim-specific
          - text: The harm done by alcohol is an acceptable benchmark for a legal drug
            ask: Would we approve alcohol if it were invented today?
            kind: value atomic claim-specific
      - claim: Legal marijuana would bring in tax revenue and create jobs
        heard:
          - Why not tax weed and spend the money on schools?
          - It would create thousands of jobs for growers and shop staff.
          - Billions change hands every year and the treasury never sees a cent.
          - Cannabis duty could pay for a lot of nurses.
          - Dispensaries bring business and tourists to struggling towns.
          - A legal pot industry is a cash crop for farmers and the budget.
        premises:
          - text: Users will pay for taxed marijuana rather than buy it more cheaply from dealers
            ask: How high can the tax go before they return to dealers?
            kind: fact atomic claim-specific
          - text: Marijuana taxes will exceed the added cost of healthcare and regulation
            ask: Which costs have you counted?
            kind: fact atomic claim-specific
          - text: It is acceptable for the state to profit from a harmful habit
            ask: Will a state that needs the money try to reduce use?
            kind: value atomic claim-specific
          - text: Governments will put marijuana revenue to good public use
            ask: What stops it simply replacing money that schools already get?
            kind: fact atomic claim-specific
      - claim: Legalising marijuana takes the trade away from criminal gangs
        heard:
          - Would you rather the money went to a shop or a cartel?
          - It would put street dealers out of business.
          - Gangs are stabbing each other over who sells on which corner.
          - Banning alcohol made the mob rich, and banning pot does the same.
          - People buy weed anyway, so take it off the black market.
          - Legal cannabis means nobody has to meet a criminal in a car park.
        premises:
          - text: Demand for marijuana persists whatever the law says
            ask: Does the law really put nobody off?
            kind: fact atomic claim-specific
          - text: Licensed shops can beat dealers on price and convenience
            ask: How, when dealers pay no tax and check no ages?
            kind: fact atomic claim-specific
          - text: Gangs that lose marijuana income will shrink rather than turn to other crime
            ask: Why would they not push harder drugs instead?
            kind: fact implication claim-specific
      - claim: Marijuana prohibition wastes police time and ruins lives with criminal records
        heard:
          - Don't the cops have real crimes to solve?
          - They're locking people up over a tiny bag of weed.
          - One stop and search at eighteen and you can't get a job for life.
          - Black kids get arrested for pot while white kids get a warning.
          - Courts and jails are clogged with harmless stoners at our expense.
          - A cannabis conviction does more damage than the cannabis ever did.
        premises:
          - text: Police devote substantial effort to minor marijuana offences
            ask: How many people are jailed for possession alone?
            kind: fact atomic claim-specific
          - text: A criminal record harms a person more than marijuana does
            ask: Is that true for someone who develops psychosis?
            kind: fact atomic claim-specific
          - text: Marijuana laws are enforced most harshly against the poor and minorities
            ask: Would biased policing not simply move to other offences?
            kind: fact atomic claim-specific
          - text: Merely dropping penalties for possession would not solve the problem
            ask: Why do you need shops in order to stop arrests?
            kind: fact atomic claim-specific
      - claim: Legal marijuana gives patients and other users a safe, tested product
        heard:
          - Why should a cancer patient break the law to ease her pain?
          - It helps with seizures, chronic pain and nausea from chemo.
          - Stuff bought on the street could be laced with anything.
          - Licensed weed comes with a label telling you how strong it is.
          - Regulate cannabis and labs can check for mould and pesticides.
          - My grandpa would rather use pot for arthritis than get hooked on pills.
        premises:
          - text: Marijuana relieves some conditions better than available medicines
            ask: Why not put it through the trials other medicines face?
            kind: fact atomic claim-specific
          - text: Much of marijuana's danger comes from unknown strength and contamination
            ask: Do legal shops not sell the strongest products of all?
            kind: fact atomic claim-specific
          - text: Prescription-only access leaves out many who would benefit
            ask: Why let people treat themselves with this drug and not with others?
            kind: fact atomic claim-specific
      - claim: The ban on marijuana does not stop people from using it
        heard:
          - Has the ban ever stopped anyone who wanted a joint?
          - They're going to smoke it whether it's legal or not.
          - You can smell the stuff in every park in town.
          - Weed is easier to get delivered than a pizza.
          - Decades of prohibition and cannabis is more popular than ever.
          - A pot law that everybody ignores just makes the law look silly.
        premises:
          - text: Few people are put off marijuana by its being illegal
            ask: Why then would legal shops expect new customers?
            kind: fact atomic claim-specific
          - text: Stricter enforcement could not reduce marijuana use
            ask: What of the strict countries where few people use it?
            kind: fact atomic claim-specific
          - text: Keeping a marijuana ban that many flout does more damage than repealing it
            ask: Should speed limits go too?
            kind: value atomic claim-specific
    con:
      - claim: Marijuana damages mental and physical health
        heard:
          - Have you seen what skunk does to someone's mind?
          - It can trigger psychosis, paranoia and depression.
          - My cousin smoked every day and now he can't remember anything.
          - Breathing in pot smoke wrecks your lungs just like tobacco.
          - Today's weed is far stronger than what the hippies had.
          - Mental health wards are stretched enough without more cannabis cases.
        premises:
          - text: Marijuana causes mental illness rather than merely attracting those prone to it
            ask: Could people be using it to ease symptoms they already have?
            kind: fact atomic claim-specific
          - text: The harm seen in heavy marijuana users is a fair guide to the risk for ordinary users
            ask: Would you judge wine by its effect on alcoholics?
            kind: fact atomic claim-specific
          - text: A substance that damages health should be prohibited
            ask: Would you prohibit alcohol and tobacco?
            kind: policy implication claim-specific
          - text: If marijuana is legal, more people will use it heavily
            ask: Are heavy users not the ones who already ignore the law?
            kind: fact implication claim-specific
      - claim: Marijuana is a gateway to harder drugs
        heard:
          - How many heroin addicts do you think started with a joint?
          - It leads on to harder stuff.
          - After a while the buzz isn't enough and people chase something stronger.
          - First weed, then pills, then cocaine is how the story goes.
          - Pot is the first step on the road to serious addiction.
          - Once you've tried cannabis, saying yes to meth gets easier.
        premises:
          - text: Using marijuana itself creates an appetite for stronger drugs
            ask: Why do most users never move on?
            kind: fact atomic claim-specific
          - text: The path to hard drugs does not run through contact with illegal dealers
            ask: Who offers a marijuana buyer cocaine, a shop or a dealer?
            kind: fact atomic claim-specific
          - text: People may be denied one thing because some go on to something worse
            ask: Did most heroin users not begin with alcohol?
            kind: value atomic claim-specific
          - text: Prohibition keeps many people from ever trying marijuana
            ask: How hard is it for a teenager to get it now?
            kind: fact atomic claim-specific
      - claim: Legalising marijuana would lead more young people to use it
        heard:
          - How will you keep it from kids when there's a store on every corner?
          - They'll just get an older brother to buy it for them.
          - Teenagers already get hold of vapes and vodka despite the age limit.
          - Pot gummies look exactly like candy to a child.
          - Make cannabis legal and pupils will assume it's harmless.
          - More weed in the house means more students turning up to class high.
        premises:
          - text: Teenagers take legality as a sign that a drug is safe
            ask: Why has teenage smoking fallen while tobacco stayed legal?
            kind: fact atomic claim-specific
          - text: Age limits will not stop legal marijuana from reaching children
            ask: Do dealers ask for proof of age?
            kind: fact atomic claim-specific
          - text: Protecting the young justifies limiting what adults may do
            ask: Should adults be allowed only what is safe for children?
            kind: value atomic claim-specific
      - claim: Legal marijuana would cause more accidents and crime
        heard:
          - Do you want a stoned driver behind your kid's school bus?
          - It slows your reactions, so there'll be more crashes.
          - Cops have no breathalyser that shows who's too high to drive.
          - Someone spaced out on a forklift can kill a coworker.
          - Pot shops attract robberies and trouble to the neighborhood.
          - Legal cannabis means more wrecks on the motorway and more people in casualty.
        premises:
          - text: If marijuana is legal, more people will drive and work while intoxicated
            ask: Why would people who obeyed one law now break another?
            kind: fact implication claim-specific
          - text: Police cannot reliably test drivers for marijuana impairment
            ask: Is that not just as true under prohibition?
            kind: fact atomic claim-specific
          - text: Marijuana will be used on top of alcohol rather than in place of it
            ask: What if some drinkers switch?
            kind: fact atomic claim-specific
      - claim: A legal marijuana industry would profit from addiction
        heard:
          - Do we really want another Big Tobacco?
          - They'll make their money by getting people hooked.
          - Corporations always squeeze the most out of customers who can't stop.
          - Weed companies will put up billboards and push ever stronger products.
          - Dispensaries will cluster in poor areas, just like betting shops.
          - Once cannabis is big business, its lobbyists will fight every safety rule.
        premises:
          - text: Marijuana sellers earn most from their heaviest users
            ask: Is that less true of illegal sellers?
            kind: fact atomic claim-specific
          - text: Commercial lobbying will wear down limits on advertising and strength
            ask: Why have tobacco rules grown tighter?
            kind: fact atomic claim-specific
          - text: Legalisation is bound to mean sale for profit
            ask: What about state shops or growing at home?
            kind: fact atomic claim-specific
      - claim: Legalising marijuana tells society that taking drugs is acceptable
        heard:
          - What message does that send about drugs?
          - It makes getting high look normal and respectable.
          - We're turning into a society that shrugs at every bad habit.
          - The government shouldn't put its stamp of approval on being stoned.
          - Parents can't say drugs are wrong if the law says weed is fine.
          - Legalizing pot because people break the law is just giving up on standards.
        premises:
          - text: Whatever the law permits, it is seen to approve
            ask: Does the law approve of adultery?
            kind: fact implication claim-specific
          - text: Seeking intoxication makes people worse citizens and family members
            ask: Does that include a glass of wine with dinner?
            kind: value atomic claim-specific
          - text: The criminal law should uphold standards of personal conduct
            ask: Whose standards, when so many citizens have tried the drug?
            kind: policy atomic claim-specific
      - claim: Decriminalisation and medical access would bring the benefits without full legalisation
        heard:
          - Why not just stop arresting users without opening pot shops?
          - They can get it on prescription if they're really ill.
          - A small fine would do instead of a criminal record.
          - There's a middle ground between jail and selling weed on the high street.
          - Allow medical cannabis through pharmacies and leave recreational sales banned.
          - You can wipe old convictions without creating a whole marijuana industry.
        premises:
          - text: Most of the harm of prohibition comes from punishing users
            ask: What about the violence of those who supply them?
            kind: fact atomic claim-specific
          - text: Doctors will prescribe marijuana to the patients who need it
            ask: How easy is a prescription to get where that is the rule?
            kind: fact atomic claim-specific
          - text: It is coherent to tolerate possession while forbidding sale
            ask: Where are users supposed to get it?
            kind: value atomic claim-specific
  - motion: The death penalty should be abolished
    also: [This house would ban capital punishment, The state should never execute criminals]
    pro:
      - claim: The death penalty kills innocent people
        heard:
          - What if you execute the wrong person?
          - It can't be undone when new evidence turns up.
          - Witnesses lie, labs make mistakes and juries get things wrong.
          - People have walked off death row after DNA cleared them.
          - You can free a prisoner, but you can't dig one up and apologise.
          - One innocent man in the electric chair is one too many.
        premises:
          - text: No system of trials and appeals can eliminate wrongful convictions
            ask: Are there no cases where guilt is beyond all doubt?
            kind: fact atomic claim-specific
          - text: Wrongly imprisoned people have a real chance of being cleared and released
            ask: Who reviews their cases once no execution is pending?
            kind: fact atomic claim-specific
          - text: No benefit of punishment can justify executing even one innocent person
            ask: Why do we accept innocent deaths from arming the police?
            kind: value atomic claim-specific
          - text: Modern forensic evidence has not removed the risk of condemning the wrong person
            ask: Why not confine execution to cases proved by several independent kinds of evidence?
            kind: fact atomic claim-specific
      - claim: Execution is a cruel violation of the right to life
        heard:
          - How does killing someone show that killing is wrong?
          - It makes us no better than the murderer.
          - Prisoners have gasped and writhed on the gurney for ages before dying.
          - No government should get to play God with a human life.
          - Hanging people is barbaric revenge and belongs in the Middle Ages.
          - Even the worst criminal is still a human being with rights.
        premises:
          - text: People keep their basic rights whatever they have done
            ask: Why can they forfeit liberty but not life?
            kind: value atomic claim-specific
          - text: Killing a captive is wrong even when the state does it after a trial
            ask: Is imprisonment then the same as kidnapping?
            kind: value implication claim-specific
          - text: Life in prison is more humane than execution
            ask: Why do some prisoners ask to be executed?
            kind: value atomic claim-specific
      - claim: The death penalty does not deter murder
        heard:
          - Do you think someone in a drunken rage stops to consider the sentence?
          - It doesn't make anybody safer than life in prison does.
          - Killers never expect to get caught in the first place.
          - States that execute people still have plenty of murders.
          - The threat of a lethal injection means nothing to a suicide bomber.
          - Countries that scrapped hanging didn't see killings shoot up.
        premises:
          - text: Most killers act in passion or expect never to be caught
            ask: What of contract killers and those who plan?
            kind: fact atomic claim-specific
          - text: Places with and without executions can be fairly compared
            ask: Might high murder rates be why some places keep it?
            kind: fact atomic claim-specific
          - text: Execution could be justified only by preventing future crime
            ask: Can a punishment not simply be deserved?
            kind: value atomic claim-specific
      - claim: Death sentences fall unfairly on the poor and minorities
        heard:
          - When did you last see a millionaire on death row?
          - It comes down to your skin colour and your bank balance.
          - Poor defendants get an overworked lawyer who barely reads the file.
          - A Black man is likelier to be executed for the very same crime.
          - Who lives and who dies is a lottery of race and zip code.
          - Rich killers buy their way out of the needle.
        premises:
          - text: Race and the quality of a lawyer affect who is sentenced to die
            ask: Does the gap remain between crimes of equal brutality?
            kind: fact atomic claim-specific
          - text: Bias in capital cases cannot be removed by reform
            ask: Why not fund a proper defence for everyone?
            kind: fact atomic claim-specific
          - text: A punishment that is unevenly applied should not be applied at all
            ask: Would you abolish prison for the same reason?
            kind: policy implication claim-specific
      - claim: Life imprisonment punishes and protects as well as execution and costs less
        heard:
          - Why kill someone when you can lock him up for good?
          - It actually costs more than prison once you count the appeals.
          - Lawyers drag these cases out for decades and taxpayers get the bill.
          - Death is the easy way out, so let them rot in a cell.
          - Life without parole keeps the public just as safe.
          - The millions spent on death row could be solving other murders.
        premises:
          - text: The long appeals that make executions expensive cannot safely be shortened
            ask: Why not, where guilt is beyond any doubt?
            kind: fact atomic claim-specific
          - text: Killers sentenced to life will really stay in prison
            ask: What stops a later government from releasing them?
            kind: fact atomic claim-specific
          - text: A lifetime in a cell is at least as severe a punishment as death
            ask: Why then do the condemned fight so hard for it?
            kind: value atomic claim-specific
    con:
      - claim: The worst murderers deserve to die
        heard:
          - Why should someone who murdered children get to keep living?
          - They gave up their right to life when they took one.
          - Some crimes are so evil that no jail term comes close.
          - An eye for an eye, a life for a life.
          - Serial killers and terrorists have earned the rope.
          - A monster watching TV in his cell for decades isn't justice.
        premises:
          - text: A just punishment matches the gravity of the crime
            ask: Should we torture torturers?
            kind: value atomic claim-specific
          - text: No prison term is severe enough for the worst killings
            ask: Is dying in a cell after decades a light sentence?
            kind: value atomic claim-specific
          - text: Courts can reliably pick out who deserves death
            ask: Why do similar murders get such different sentences?
            kind: fact atomic claim-specific
      - claim: The threat of execution deters murder
        heard:
          - Wouldn't you think twice if you knew you'd hang for it?
          - It scares would-be killers and so saves innocent lives.
          - Criminals aren't afraid of prison any more.
          - A robber leaves the gun at home if shooting means the chair.
          - Execute a few murderers and the rest get the message.
          - Without capital punishment, nothing puts a gangster off shooting a cop.
        premises:
          - text: Would-be killers weigh the penalty before they act
            ask: How many are sober and expecting to be caught?
            kind: fact atomic claim-specific
          - text: Criminals fear a distant execution much more than life in prison
            ask: Who would accept life in a cell but be stopped by a small chance of death?
            kind: fact atomic claim-specific
          - text: It is right to kill an offender in order to influence other people
            ask: Would that justify executing drunk drivers?
            kind: value atomic claim-specific
          - text: Executions would be frequent and prompt enough to be a credible threat
            ask: How do you speed them up without killing more innocent people?
            kind: fact atomic claim-specific
      - claim: Execution gives victims' families justice and closure
        heard:
          - How would you feel if it was your daughter he killed?
          - It lets the family finally move on.
          - Grieving parents relive everything at each parole hearing.
          - A mum visits a grave while her son's killer celebrates birthdays.
          - Relatives can't rest until the murderer is gone for good.
          - We owe the victim's loved ones the peace an execution brings.
        premises:
          - text: Bereaved families find peace when the killer dies
            ask: Do decades of appeals not keep the wound open?
            kind: fact implication claim-specific
          - text: The feelings of victims' relatives should shape a sentence
            ask: Should a killer be spared if the victim had no family?
            kind: policy atomic claim-specific
          - text: Letting a murderer live undervalues the life that was taken
            ask: Do countries without executions care less about victims?
            kind: value atomic claim-specific
      - claim: Execution protects society without the cost of keeping killers for life
        heard:
          - Why should my taxes feed a murderer for fifty years?
          - They can never escape or hurt anyone again once they're dead.
          - Lifers stab guards and killers get paroled and strike again.
          - Executing the worst offenders frees up cells and money.
          - Bed, meals and healthcare for a serial killer cost a fortune.
          - Only death guarantees a terrorist won't run his gang from behind bars.
        premises:
          - text: Prisons cannot stop dangerous murderers from killing again
            ask: How often does anyone kill from a top-security cell?
            kind: fact atomic claim-specific
          - text: An execution with all its appeals costs less than a life sentence
            ask: Which appeals would you cut to make that true?
            kind: fact atomic claim-specific
          - text: Saving money is a legitimate consideration in deciding whether someone lives
            ask: Would you apply that to any other costly prisoner?
            kind: value atomic claim-specific
      - claim: The death penalty can be kept for the worst cases in which guilt is certain
        heard:
          - What doubt is there when the shooter was caught on camera?
          - It should be kept for the very worst, open-and-shut cases.
          - With DNA testing we hardly ever get the wrong man now.
          - Fix the trials and appeals rather than scrapping capital punishment.
          - Some killers film themselves and boast about it in court.
          - Raise the standard of proof and only the definitely guilty will hang.
        premises:
          - text: Courts can tell certain guilt from guilt that merely seems certain
            ask: Did the juries that convicted innocent people not feel sure?
            kind: fact atomic claim-specific
          - text: A narrow death penalty would stay narrow
            ask: What happens after the next crime that outrages the public?
            kind: fact atomic claim-specific
          - text: Forensic evidence is free from error and tampering
            ask: Who collects and tests the samples?
            kind: fact atomic claim-specific
  - motion: Private ownership of guns should be banned
    also: [This house would ban handguns, We need stricter gun control, The right to bear arms should be abolished]
    pro:
      - claim: Fewer guns would mean fewer murders and mass shootings
        heard:
          - How many more school shootings will it take?
          - Children practise hiding under their desks from the next attacker.
          - They make it far too easy to kill a lot of people fast.
          - Australia took the guns away and the massacres all but stopped.
          - You can't mow down a crowd with a kitchen knife.
          - With no pistols around, a bar fight ends in bruises instead of a funeral.
        premises:
          - text: Attackers without guns would kill far fewer people
            ask: What stops them using vehicles or explosives?
            kind: fact atomic claim-specific
          - text: Most guns used in crime begin as legally owned ones
            ask: How long would those already in circulation last?
            kind: fact atomic claim-specific
          - text: Gun laws that worked in one country will work in another
            ask: Did those countries start with as many guns?
            kind: fact atomic claim-specific
          - text: If guns are banned, most owners will hand them in
            ask: What will you do about the millions who refuse?
            kind: fact implication claim-specific
      - claim: Guns in the home lead to suicides and fatal accidents
        heard:
          - What happens when a toddler finds the pistol in the nightstand?
          - It turns one bad night into a suicide.
          - A depressed teenager knows exactly where Dad keeps the key.
          - A gun at home is likelier to kill family than a burglar.
          - People shoot their own kids by mistake, thinking they're intruders.
          - Take firearms out of houses and people in crisis live to get help.
        premises:
          - text: Suicidal crises often pass if no lethal means is at hand
            ask: Why do some nearly gun-free countries have high suicide rates?
            kind: fact implication claim-specific
          - text: Owners cannot be relied on to lock their guns away
            ask: Why not enforce safe storage before banning?
            kind: fact atomic claim-specific
          - text: Careful owners may be restricted because others are careless
            ask: Would you ban private swimming pools?
            kind: value atomic claim-specific
      - claim: Civilians do not need guns to be safe
        heard:
          - Why does any ordinary person need an assault rifle?
          - They're built for killing and have no place in everyday life.
          - If someone breaks in, call the cops and lock the door.
          - People in Britain and Japan sleep fine without a weapon by the bed.
          - Pulling a gun on a mugger just gets you shot.
          - An alarm and a good lock protect you better than a revolver.
        premises:
          - text: Police can reach people in danger quickly enough
            ask: How long is the wait at a remote farm?
            kind: fact atomic claim-specific
          - text: Drawing a gun tends to make a confrontation more deadly for the victim
            ask: How do you count the attacks that end when a gun is shown?
            kind: fact atomic claim-specific
          - text: People must show a need before they may own something dangerous
            ask: Who needs a fast car?
            kind: policy atomic claim-specific
      - claim: An armed public makes policing more violent
        heard:
          - How can cops stay calm when anyone might be carrying?
          - They shoot first because every driver could be armed.
          - A man reaches for his wallet at a traffic stop and ends up dead.
          - Disarm the public and officers won't need to dress like soldiers.
          - Bobbies can patrol without pistols because hardly anybody else has one.
          - All these guns have put police in an arms race with citizens.
        premises:
          - text: Officers shoot more readily when any suspect may be armed
            ask: Is poor training not the larger cause?
            kind: fact implication claim-specific
          - text: Police would give up aggressive tactics if civilians were disarmed
            ask: Why would they, while criminals still have guns?
            kind: fact implication claim-specific
          - text: Confiscating guns would not itself provoke violent confrontations
            ask: Who will go door to door to collect them?
            kind: fact atomic claim-specific
      - claim: Gun controls short of a ban cannot keep weapons from dangerous people
        heard:
          - What use is a background check when the shooter has a clean record?
          - They're all responsible owners right up until the day they snap.
          - Every new rule has a loophole you could drive a truck through.
          - Legal pistols get stolen or resold and end up with gangs.
          - We've tried licences and waiting periods, and half measures don't work.
          - Abusive husbands pass the paperwork, so the only safe rule is no guns.
        premises:
          - text: Checks cannot predict which lawful buyers will become violent
            ask: Do most killers not show warning signs first?
            kind: fact atomic claim-specific
          - text: Licensing has failed where it was seriously enforced
            ask: What of countries with strict licences and few shootings?
            kind: fact atomic claim-specific
          - text: A total ban would be easier to enforce than partial rules
            ask: How would you find the guns that are already hidden?
            kind: fact atomic claim-specific
    con:
      - claim: People have a right to defend themselves with a gun
        heard:
          - What am I supposed to do when someone kicks in my door?
          - Out in the country the police are half an hour away.
          - It gives a small woman a chance against a big attacker.
          - I have the right to protect my family with a firearm.
          - A good guy with a gun can stop a bad guy with one.
          - Take away my shotgun and I'm helpless against burglars.
        premises:
          - text: A right to self-defence includes a right to the most effective means
            ask: Does that extend to machine guns?
            kind: value atomic claim-specific
          - text: A gun is more likely to protect its owner's household than to harm it
            ask: Have you counted suicides and domestic killings?
            kind: fact atomic claim-specific
          - text: Ordinary people can use a gun well in a moment of terror
            ask: How often do trained police miss?
            kind: fact atomic claim-specific
      - claim: A gun ban would disarm only the law-abiding
        heard:
          - Do you think gang members will line up to hand theirs in?
          - They'll just buy them on the black market.
          - Criminals don't obey laws, which is what makes them criminals.
          - Outlaw guns and only outlaws will have guns.
          - Weapons will be smuggled in or 3D printed, same as drugs get through.
          - Robbers would love knowing that every honest household is unarmed.
        premises:
          - text: Criminals can get guns easily without a legal market
            ask: Why are guns scarce among criminals where they are banned?
            kind: fact atomic claim-specific
          - text: Lawful owners account for very little gun violence
            ask: How many mass killers bought their weapons legally?
            kind: fact atomic claim-specific
          - text: Criminals grow bolder when they know victims are unarmed
            ask: Or do they arm themselves because victims might be armed?
            kind: fact implication claim-specific
      - claim: An armed population is a check on tyranny
        heard:
          - Who stops the government when only the government has guns?
          - They always disarm the people before they take away their freedom.
          - Dictators love a population that can't fight back.
          - The Second Amendment exists so citizens can resist a tyrant.
          - Rifles in private hands keep politicians a little bit afraid of us.
          - Our other rights are just paper if we can't defend them against the state.
        premises:
          - text: Civilians with small arms could resist a modern army
            ask: What use is a rifle against a drone?
            kind: fact atomic claim-specific
          - text: Gun owners would side with liberty rather than with the tyrant
            ask: Have armed militias not often helped dictators to power?
            kind: fact atomic claim-specific
          - text: A remote risk of tyranny outweighs the yearly toll of shootings
            ask: How many certain deaths is that insurance worth?
            kind: value atomic claim-specific
      - claim: Violence comes from people and their circumstances rather than from guns
        heard:
          - Should we ban knives and trucks too?
          - Guns don't kill people, people kill people.
          - They'll find another weapon if they really want to hurt someone.
          - The real problem is untreated mental illness, gangs and broken homes.
          - Switzerland is full of rifles and perfectly peaceful.
          - Blaming the tool ignores why angry young men want to kill.
        premises:
          - text: Someone set on killing will find another way
            ask: Are most killings that determined?
            kind: fact implication claim-specific
          - text: Treating mental illness and poverty would save more lives than a gun ban
            ask: Do countries with the same problems have the same death rates?
            kind: fact atomic claim-specific
          - text: Peaceful hunters and sport shooters should not pay for other people's crimes
            ask: Is losing a hobby comparable to losing a life?
            kind: value atomic claim-specific
      - claim: Licensing can keep guns from dangerous people without punishing hunters, farmers and sport shooters
        heard:
          - Why punish millions of responsible owners for what a few people do?
          - It makes more sense to tighten background checks than ban everything.
          - Farmers have foxes and coyotes going after their livestock.
          - My family has hunted deer for generations and never hurt anybody.
          - Require training, a licence and a locked safe, like we regulate cars.
          - Target shooting is an Olympic sport, and those clubs threaten no one.
        premises:
          - text: Vetting can identify the people who would misuse a gun
            ask: How many killers had no record beforehand?
            kind: fact atomic claim-specific
          - text: Licensed guns seldom pass into criminal hands
            ask: Where do illegal guns start out?
            kind: fact atomic claim-specific
          - text: The uses of guns for work and sport are worth the risk that remains
            ask: How many deaths is a hobby worth?
            kind: value atomic claim-specific
  - motion: Prisons should put rehabilitation before punishment
    also: [This house would prioritise rehabilitation over retribution, The justice system should focus on reforming offenders]
    pro:
      - claim: Rehabilitation cuts reoffending
        heard:
          - They're getting out one day, so who do you want living next door?
          - It stops people going straight back to crime.
          - The same faces leave jail and are back inside within a year.
          - Teach an inmate a trade and he won't need to steal.
          - Norway treats prisoners like people and far fewer of them return.
          - Classes and counseling behind bars mean fewer victims later.
        premises:
          - text: Training and therapy can change the behaviour of adult offenders
            ask: Or do those ready to change sign up for them?
            kind: fact atomic claim-specific
          - text: Programmes that work in small trials will work across a whole prison system
            ask: Where will the skilled staff come from?
            kind: fact atomic claim-specific
          - text: Preventing future victims matters more than avenging past ones
            ask: Would you free at once a murderer certain never to reoffend?
            kind: value atomic claim-specific
      - claim: Harsh prisons turn petty offenders into hardened criminals
        heard:
          - What do you expect after caging someone with gangsters for years?
          - They go in for shoplifting and come out knowing how to deal.
          - Jail is basically a university of crime.
          - Months in solitary leave a man angrier and more dangerous.
          - Treat people like animals and they'll behave like animals.
          - Inmates have to join a gang just to survive on the wing.
        premises:
          - text: Prisoners adopt the habits and contacts of those around them
            ask: Would gentler prisons not mix the same people?
            kind: fact atomic claim-specific
          - text: People who leave prison without work or family ties return to crime
            ask: Did they have those ties before they went in?
            kind: fact implication claim-specific
          - text: Bad memories of prison do little to keep people from going back
            ask: Why do many first-time prisoners never return?
            kind: fact atomic claim-specific
      - claim: Offenders are often products of hardship and deserve a second chance
        heard:
          - Would you have turned out any better with that childhood?
          - They were failed long before they ever broke the law.
          - So many inmates grew up in care and can barely read.
          - Everybody makes mistakes and deserves a shot at starting over.
          - Addicts and abused kids need help more than a cell.
          - People steal because they're broke and desperate, so punishing them misses the point.
        premises:
          - text: Poverty, abuse and addiction drive much offending
            ask: Why do most people with those histories never offend?
            kind: fact atomic claim-specific
          - text: People are less to blame when their circumstances were not of their choosing
            ask: Is anyone then fully to blame for anything?
            kind: value implication claim-specific
          - text: Society owes help to those it failed earlier
            ask: Why should offenders get help ahead of their law-abiding neighbours?
            kind: value atomic claim-specific
      - claim: Reforming offenders costs less than locking them up again and again
        heard:
          - Why keep paying to lock up the same man again and again?
          - It pays for itself when ex-cons get jobs and pay tax.
          - A year in a cell costs more than a year at college.
          - A training course is cheap next to another sentence.
          - Taxpayers are pouring money into a revolving door.
          - Reform offenders and we can stop building expensive new jails.
        premises:
          - text: Reduced reoffending saves more than rehabilitation programmes cost
            ask: How many must be treated for one to go straight?
            kind: fact atomic claim-specific
          - text: Employers will hire former prisoners who have gained skills
            ask: Will a certificate outweigh a criminal record?
            kind: fact atomic claim-specific
          - text: Governments will close prison places as demand falls
            ask: Do empty cells not tend to get filled?
            kind: fact atomic claim-specific
      - claim: Prisoners keep their human dignity, and losing their liberty is punishment enough
        heard:
          - Isn't being locked away from your family punishment enough?
          - They're still human beings, whatever they've done.
          - Men sit in filthy cells all day and some end up killing themselves.
          - A civilised country helps its prisoners instead of taking revenge on them.
          - The judge took away their freedom and never ordered beatings or neglect.
          - Making inmates suffer for the sake of it is just cruelty.
        premises:
          - text: Confinement alone is a sufficient penalty even for grave crimes
            ask: Would the victim of a brutal attack agree?
            kind: value atomic claim-specific
          - text: The state owes care and education to those whom it confines
            ask: More than it owes to people who obeyed the law?
            kind: value atomic claim-specific
          - text: A prison that puts punishment first is bound to degrade its inmates
            ask: Can a regime not be strict and decent at once?
            kind: fact atomic claim-specific
    con:
      - claim: Criminals deserve to be punished for what they have done
        heard:
          - Why should a rapist get therapy instead of paying for what he did?
          - They chose to break the law and should suffer for it.
          - If you do the crime, you do the time.
          - Prison is meant to be a punishment, and it should feel like one.
          - A man who beat up a pensioner has a debt to pay.
          - Justice means wrongdoers get what's coming to them.
        premises:
          - text: Offenders freely choose to do wrong
            ask: How free is a choice made in addiction?
            kind: fact atomic claim-specific
          - text: It is good in itself that wrongdoers suffer in proportion to their crimes
            ask: Who gains from suffering that prevents nothing?
            kind: value atomic claim-specific
          - text: Loss of liberty alone is not punishment enough
            ask: Would you give up years of freedom for free classes?
            kind: value atomic claim-specific
      - claim: Softer prisons weaken the deterrent against crime
        heard:
          - Who's going to be scared of a jail that's like a hotel?
          - They get TVs, gyms and three meals a day, so why stay out?
          - Young thugs laugh at the courts because nothing bad happens to them.
          - Make prison miserable and nobody will want to go back.
          - Going soft tells every burglar that crime is worth the risk.
          - Cells like a holiday camp won't put anyone off.
        premises:
          - text: Potential offenders know and care what prison conditions are like
            ask: How many think they will be caught at all?
            kind: fact complex claim-specific
          - text: Severity deters more than the likelihood of arrest does
            ask: Why do harsh systems still have full prisons?
            kind: fact atomic claim-specific
          - text: Crimes deterred by harshness outnumber those prevented by reform
            ask: How would you count either?
            kind: fact atomic claim-specific
      - claim: Putting offenders' needs first betrays victims
        heard:
          - What about the victim in all this?
          - It's a slap in the face to the people they hurt.
          - She waits months for counselling while her attacker gets it free.
          - Families want justice, and art classes for the killer aren't that.
          - The system cares more about criminals' feelings than about those they robbed.
          - If offenders get pampered, grieving relatives will take the law into their own hands.
        premises:
          - text: Victims mainly want to see the offender suffer
            ask: Do many not want above all that it never happens again?
            kind: fact atomic claim-specific
          - text: Help given to offenders comes at the expense of victims
            ask: Why can a state not support both?
            kind: fact atomic claim-specific
          - text: If courts seem lenient, people will take revenge themselves
            ask: Is vigilantism common in countries with mild prisons?
            kind: fact implication claim-specific
      - claim: Many offenders cannot be reformed
        heard:
          - Do you really think a workshop will cure a psychopath?
          - They just tell the parole board what it wants to hear.
          - Some people are simply bad and will never change.
          - He finished every course, got released and attacked someone within a week.
          - You can't rehabilitate a career criminal who doesn't want help.
          - Serial killers and child molesters need locking away, since no program fixes them.
        premises:
          - text: Persistent criminality reflects a settled character
            ask: Why do most offenders stop as they grow older?
            kind: fact atomic claim-specific
          - text: Prisoners can fake reform well enough to fool assessors
            ask: Is that worse than releasing them with no assessment?
            kind: fact atomic claim-specific
          - text: Prison policy should be designed around the most dangerous inmates
            ask: What about the many who will soon be our neighbours?
            kind: policy atomic claim-specific
      - claim: It is unfair to spend on offenders what law-abiding people cannot get
        heard:
          - Why should a burglar get a free degree while I pay for mine?
          - They get better training and healthcare than honest people do.
          - Kids who never broke a law can't get an apprenticeship or a therapist.
          - Rehab programs cost a fortune and hardworking taxpayers foot the bill.
          - Spend that money on schools and pensioners before you spend it on convicts.
          - You shouldn't have to rob a store to get help finding a job.
        premises:
          - text: Rehabilitation costs more than it saves in future crime
            ask: What does each return to prison cost?
            kind: fact atomic claim-specific
          - text: Money withheld from prisoners would reach deserving people outside
            ask: Has a prison cut ever paid for anyone's tuition?
            kind: fact atomic claim-specific
          - text: Public help should go by desert rather than by where it does most good
            ask: Even if the result is more victims?
            kind: value atomic claim-specific
  - motion: Juveniles who commit violent crimes should be tried as adults
    also: [This house would try young offenders as adults, Adult time for adult crime]
    pro:
      - claim: A serious crime deserves the same punishment at any age
        heard:
          - Is the victim any less dead because the killer was fifteen?
          - They know perfectly well that stabbing someone is wrong.
          - If you do an adult crime, you should do adult time.
          - A boy rapes a classmate and gets a slap on the wrist.
          - A few months short of a birthday shouldn't buy a discount on murder.
          - The grieving family deserves full justice however young the attacker is.
        premises:
          - text: Teenagers understand that killing and rape are wrong
            ask: Is knowing a rule the same as being able to control an impulse?
            kind: fact atomic universal
          - text: Punishment should follow the harm done rather than the maturity of the offender
            ask: Would you jail a six-year-old who fired a gun?
            kind: value atomic claim-specific
          - text: Victims are denied justice when a sentence is cut because of age
            ask: Are they denied it when a defendant is found insane?
            kind: value implication claim-specific
      - claim: Adult penalties deter young people from violence
        heard:
          - Why would a teen drop the knife if nothing will happen to him?
          - They know they're untouchable until they turn eighteen.
          - Gangs hand the gun to the youngest because he'll get off lightly.
          - The threat of real prison would make kids think twice.
          - Young thugs treat juvie as a joke.
          - Give one teenager a grown-up sentence and his mates will get the message.
        premises:
          - text: Teenagers know how the courts will treat them
            ask: Could a typical teenager tell you the rules?
            kind: fact atomic claim-specific
          - text: Young people weigh distant consequences before acting
            ask: Does offending drop sharply on the eighteenth birthday?
            kind: fact atomic claim-specific
          - text: Gangs use minors for violence because minors get light sentences
            ask: Why punish the recruited child rather than the recruiter?
            kind: fact atomic claim-specific
      - claim: The youth system releases dangerous offenders too soon
        heard:
          - Do you want a teenage killer back on your street in three years?
          - They age out of the system and walk free, still dangerous.
          - He was out by twenty-one with a sealed record and did it again.
          - Youth detention can't hold violent offenders long enough to protect anyone.
          - Public safety comes first, even when the threat is sixteen.
          - Other kids have to share a classroom with the boy who attacked them.
        premises:
          - text: Violence in adolescence predicts violence in adulthood
            ask: How many violent teenagers grow out of it?
            kind: fact atomic claim-specific
          - text: A few years of youth custody cannot change a seriously violent person
            ask: What makes decades in adult prison more likely to?
            kind: fact atomic claim-specific
          - text: Public safety outweighs a young offender's prospects
            ask: Is the public safer when he leaves prison with none?
            kind: value atomic claim-specific
      - claim: Adult courts give young defendants a fuller and more open trial
        heard:
          - Shouldn't a teenager accused of murder get a jury like anybody else?
          - It means a proper trial, out in the open.
          - Serious cases get settled behind closed doors by a single official.
          - Juvenile hearings cut corners on evidence and defense rights.
          - The public and the victim's family should be able to watch justice being done.
          - Youth courts were built for shoplifting and can't handle a homicide properly.
        premises:
          - text: Youth courts decide grave cases with weaker procedural protections
            ask: Why not strengthen those protections?
            kind: fact atomic claim-specific
          - text: A teenager can follow an adult trial and instruct a lawyer
            ask: Can a child weigh up a plea bargain?
            kind: fact atomic claim-specific
          - text: The public has a right to see serious crimes tried openly
            ask: Is that worth naming a child for life?
            kind: value atomic claim-specific
      - claim: Judges should be free to send the most mature and brutal young offenders to adult courts
        heard:
          - What magically changes on the night you turn eighteen?
          - They aren't all naive kids, and some plan it for months.
          - A seventeen-year-old who buys gloves and hides the body knew what he was doing.
          - Let the judge decide case by case who belongs in adult court.
          - Two friends commit the same attack, born weeks apart, and face different systems.
          - Nobody means playground fights, only the worst and most calculating offenders.
        premises:
          - text: Courts can reliably assess how mature a teenager is
            ask: What test would they use?
            kind: fact atomic claim-specific
          - text: Transfer to adult courts would stay rare and even-handed
            ask: Which children tend to be seen as older than they are?
            kind: fact atomic claim-specific
          - text: Careful planning of a crime shows adult judgement
            ask: Can a child not plan something without grasping what it means?
            kind: fact atomic claim-specific
    con:
      - claim: Young people are less blameworthy because their brains are still developing
        heard:
          - Didn't you do stupid things at fourteen without thinking?
          - Their brains aren't finished until their twenties.
          - They act on impulse and follow whatever their friends do.
          - A child can't grasp consequences the way a grown man can.
          - Teenagers are wired to take risks, so you can't blame them like adults.
          - An immature kid showing off to his mates isn't a cold-blooded criminal.
        premises:
          - text: Immaturity weakens self-control even in grave and planned crimes
            ask: Why do nearly all teenagers manage not to kill?
            kind: fact atomic claim-specific
          - text: Less capacity for judgement means less guilt
            ask: Should impulsive adults get lighter sentences too?
            kind: value atomic claim-specific
          - text: Age is a better guide to maturity than assessing each defendant
            ask: What changes on the night someone turns eighteen?
            kind: fact atomic claim-specific
      - claim: Adult prisons brutalise young offenders and make them worse
        heard:
          - What do you think happens to a fifteen-year-old in a men's prison?
          - They get beaten, abused and come out far more dangerous.
          - A scared boy ends up sharing a cell with hardened gangsters.
          - Adult jail is where kids learn to be career criminals.
          - Teens get put in solitary for their own safety and some kill themselves.
          - Sending minors to the penitentiary just guarantees more crime later.
        premises:
          - text: Juveniles tried as adults will be held alongside adults
            ask: Could they not be housed separately until they are older?
            kind: fact atomic claim-specific
          - text: Higher reoffending after adult prison is caused by the prison
            ask: Are the worst cases not the ones sent there?
            kind: fact atomic claim-specific
          - text: The state is responsible for the safety of children it locks up
            ask: What about the children held with a violent peer in youth custody?
            kind: value atomic universal
      - claim: Young offenders can change and deserve the chance to
        heard:
          - Are you the same person you were at thirteen?
          - They've got their whole lives ahead to turn things around.
          - One terrible mistake as a kid shouldn't define you forever.
          - Most young troublemakers simply grow out of it.
          - Give a violent teen schooling and a mentor instead of throwing away the key.
          - An adult record slams every door before a youngster has had a chance.
        premises:
          - text: Character is not yet fixed in adolescence
            ask: Does that mean every adolescent will improve?
            kind: fact atomic universal
          - text: Youth institutions really do rehabilitate
            ask: How many of their inmates reoffend?
            kind: fact atomic claim-specific
          - text: One act in childhood should not determine a whole life
            ask: Did it not determine the victim's?
            kind: value atomic claim-specific
      - claim: Children who lack adult rights should not bear adult penalties
        heard:
          - Too young to vote, but old enough for a life sentence?
          - They can't drink, drive or even sit on a jury.
          - The law calls you a child right up until it wants to punish you.
          - You can't pick and choose when someone counts as a grown-up.
          - A kid who needs Mum's signature for a school trip is no adult.
          - We drew the line at eighteen for everything else, so stick to it in court.
        premises:
          - text: Voting and refraining from violence call for the same kind of maturity
            ask: Is it as hard to see that murder is wrong as to judge a manifesto?
            kind: fact atomic claim-specific
          - text: Legal responsibilities should arrive together with legal rights
            ask: Why do we set different ages for driving, sex and drinking?
            kind: value atomic claim-specific
          - text: Committing a grave crime is no evidence of being grown up
            ask: Not even when it was planned and concealed?
            kind: fact atomic claim-specific
      - claim: Youth violence comes from abuse and neglect, which adult penalties do nothing to prevent
        heard:
          - Where were the adults before that boy picked up a knife?
          - They're usually victims themselves, beaten at home or groomed by gangs.
          - The youth clubs closed and the schools kicked those kids out.
          - Trying children as adults does nothing about why they turn violent.
          - Pay for social workers and mentors instead of longer sentences for teens.
          - No child picks his parents or the neighborhood he has to survive in.
        premises:
          - text: Violent teenagers are mostly driven by their surroundings
            ask: Why do most children from the same streets never hurt anyone?
            kind: fact atomic claim-specific
          - text: Early support can reach children before they turn violent
            ask: What do we do with those whom it has already missed?
            kind: fact atomic claim-specific
          - text: Tougher trials would take the place of prevention
            ask: Why can a state not do both?
            kind: fact atomic claim-specific
  - motion: Mandatory minimum sentences should be abolished
    also: [This house would end mandatory sentencing, Judges should have full discretion over sentences]
    pro:
      - claim: Fixed sentences ignore the circumstances of each case
        heard:
          - Why have judges at all if they can't use their judgment?
          - They treat a scared girlfriend the same as a drug kingpin.
          - A man got decades for stealing a slice of pizza.
          - One-size-fits-all sentences can't tell a first mistake from a life of crime.
          - Judges apologise from the bench because their hands are tied.
          - Every case is different, and the punishment should fit the person.
        premises:
          - text: People convicted of the same offence can differ greatly in blame
            ask: Is there no level below which none of them should fall?
            kind: fact atomic universal
          - text: Judges weigh individual circumstances fairly
            ask: Why do sentences vary so much from judge to judge?
            kind: fact atomic claim-specific
          - text: A fitting sentence matters more than a predictable one
            ask: How is it fair if the outcome depends on the courtroom?
            kind: value atomic claim-specific
      - claim: Mandatory minimums fill prisons at great cost without cutting crime
        heard:
          - Are we any safer for all those decades behind bars?
          - They've packed the jails without making a dent in crime.
          - Cells are overflowing with small-time offenders and we pay for every bed.
          - Lock up one street dealer for ten years and another replaces him tomorrow.
          - Nobody looks up the minimum sentence before breaking the law.
          - Taxpayers are funding old men who stopped being dangerous long ago.
        premises:
          - text: Offenders rarely know the sentence that their crime carries
            ask: Do career criminals not know it very well?
            kind: fact atomic claim-specific
          - text: Judges would give much shorter sentences if they were free to
            ask: Does that not confirm the fear that they are lenient?
            kind: fact implication claim-specific
          - text: Jailed low-level offenders are quickly replaced by others
            ask: Who replaces a jailed rapist or burglar?
            kind: fact atomic claim-specific
      - claim: Mandatory minimums let prosecutors coerce guilty pleas
        heard:
          - Would you risk a trial if losing meant twenty years guaranteed?
          - They let prosecutors scare people into pleading guilty.
          - Innocent people take the deal because they're too terrified to fight.
          - The district attorney picks the charge and so picks the sentence.
          - Fixed terms are a gun to your head in plea bargaining.
          - Hardly anybody gets their day in court with that threat hanging over them.
        premises:
          - text: Innocent people plead guilty when the sentence after trial is terrifying
            ask: Would high maximum sentences not frighten them as much?
            kind: fact implication claim-specific
          - text: Fixed penalties move discretion to whoever chooses the charge
            ask: Why not regulate charging instead?
            kind: fact implication claim-specific
          - text: Power used in open court is safer than power used in private bargaining
            ask: Are prosecutors not more answerable to the public than judges?
            kind: value atomic claim-specific
      - claim: Mandatory sentences fall hardest on minorities and the poor
        heard:
          - Why did crack get a longer sentence than powder cocaine?
          - They land hardest on Black and poor communities.
          - Whole neighborhoods of kids are growing up with their dads in prison.
          - There's an automatic term for street crime but never for bankers.
          - Mandatory sentencing has racism built right into it.
          - Rich defendants get the charge changed while broke ones serve the full minimum.
        premises:
          - text: Lawmakers attach minimums to the crimes of the poor rather than those of the rich
            ask: Are the victims of those crimes not also poor?
            kind: fact atomic claim-specific
          - text: Judicial discretion is less biased than fixed rules
            ask: Were fixed rules not brought in partly to curb judges' bias?
            kind: fact atomic claim-specific
          - text: A law with unequal effects is unjust even if its wording is neutral
            ask: Is the law on murder unjust because it mostly jails men?
            kind: value implication claim-specific
      - claim: Long automatic sentences destroy offenders' chances of reform and break up their families
        heard:
          - Why behave or study inside if your release date can't change?
          - They send addicts to prison for years when rehab would work.
          - A mom goes away for a decade and her kids go into foster care.
          - After a long fixed stretch you've got no job, home or family left.
          - Mandatory terms rule out probation for people who could turn their lives around.
          - One bad choice at nineteen and the law writes you off automatically.
        premises:
          - text: People now given fixed terms would do better under treatment or supervision
            ask: How many had already been offered both?
            kind: fact atomic claim-specific
          - text: Prisoners work at reform only if it can shorten their sentence
            ask: Is a better life after release not a reason too?
            kind: fact atomic claim-specific
          - text: The effect on an offender's family should count in sentencing
            ask: Should the childless serve longer for the same crime?
            kind: value atomic claim-specific
    con:
      - claim: Mandatory minimums ensure that like crimes get like sentences
        heard:
          - Why should your sentence depend on which judge you get?
          - They make sure everyone gets the same for the same crime.
          - One burglar gets probation and the one in the next courtroom gets five years.
          - A fixed term stops posh defendants charming their way out.
          - Leave it to discretion and bias and bad moods creep in.
          - Set penalties are predictable, and that's what equal justice looks like.
        premises:
          - text: Differences between judges' sentences reflect whim rather than relevant facts
            ask: Could the judges have heard different facts?
            kind: fact atomic claim-specific
          - text: Prosecutors bring the same charges for the same conduct
            ask: What then is plea bargaining?
            kind: fact atomic claim-specific
          - text: Guidelines and appeals cannot deliver enough consistency
            ask: What goes wrong where they are used?
            kind: fact atomic claim-specific
      - claim: A guaranteed prison term deters crime
        heard:
          - Would you carry a gun knowing it meant five years, no excuses?
          - They send a clear message that you will go to jail.
          - Criminals gamble on getting let off with a warning.
          - Certain prison time makes people think twice about dealing.
          - Word gets around fast when carrying a knife means automatic time.
          - Scrap the minimums and crooks have nothing definite to fear.
        premises:
          - text: Criminals respond to the length of a sentence even when arrest is unlikely
            ask: Who plans on being caught?
            kind: fact atomic claim-specific
          - text: A simple fixed penalty becomes known on the street
            ask: Can you name the minimum for any offence?
            kind: fact atomic claim-specific
          - text: Some excessive sentences are a fair price for a clear warning
            ask: Would you say so to the person serving one?
            kind: value atomic claim-specific
      - claim: Mandatory terms keep repeat offenders off the streets
        heard:
          - How many chances should a serial burglar get?
          - They can't rob anybody while they're locked up.
          - The same few guys get arrested, released and arrested again.
          - Three strikes laws keep career criminals away from our families.
          - A guaranteed long stretch gives the whole estate a break from its worst offender.
          - Without a fixed term, violent repeaters are back home in months.
        premises:
          - text: A small group of offenders commits much of the crime
            ask: Do minimums catch that group or just the easiest to arrest?
            kind: fact atomic claim-specific
          - text: Offenders would remain active throughout a long sentence
            ask: How many are still dangerous at sixty?
            kind: fact atomic claim-specific
          - text: Judges fail to recognise dangerous offenders by themselves
            ask: How can a lawmaker who never met the defendant do better?
            kind: fact atomic claim-specific
      - claim: Elected lawmakers should set the least that a crime deserves
        heard:
          - Who elected the judges who keep letting people off?
          - They stop soft judges handing out a slap on the wrist.
          - Victims watch their attacker walk out of court with community service.
          - Voters want a floor for serious crimes, and Parliament should set one.
          - Some offenses, like child rape, should always mean years in prison.
          - The public loses faith when out-of-touch courts ignore what people think is fair.
        premises:
          - text: Judges are more lenient than the public wants
            ask: Is the public still harsher after hearing the full case?
            kind: fact atomic claim-specific
          - text: Punishment should reflect the community's sense of justice
            ask: Even in a panic after one shocking crime?
            kind: value atomic claim-specific
          - text: Legislators can foresee the range of cases that a law will cover
            ask: Why do such laws keep producing sentences their authors regret?
            kind: fact atomic claim-specific
      - claim: Unjust mandatory minimums can be corrected with exceptions rather than abolished
        heard:
          - Why scrap them all because a few are too harsh?
          - They just need a safety valve for the exceptional cases.
          - Drop the minimums for drugs and keep them for murder and rape.
          - A handful of horror stories doesn't mean the whole system is broken.
          - Exempt first-time offenders and leave the rest of the law alone.
          - Shorten the fixed terms if you like, but don't throw out the floor.
        premises:
          - text: The harsh results come from a few badly drawn laws
            ask: Does any fixed rule not meet cases that nobody foresaw?
            kind: fact atomic claim-specific
          - text: Judges would use an escape clause often enough to prevent injustice but not so often as to empty the rule
            ask: Who decides what counts as exceptional?
            kind: fact atomic claim-specific
          - text: Lawmakers are willing to lower penalties that prove excessive
            ask: Who wins an election by doing so?
            kind: fact atomic claim-specific
  - motion: Trial by jury should be abolished
    also: [This house would replace juries with judges, Criminal cases should be decided by professional judges]
    pro:
      - claim: Jurors cannot understand complex evidence
        heard:
          - How is a random plumber supposed to follow a six-month fraud case?
          - They don't understand DNA evidence or the legal directions.
          - People nod off while the experts argue about spreadsheets.
          - You wouldn't let twelve strangers off the street do your surgery.
          - Leave verdicts to trained judges who actually know the law.
          - Jurors get lost in the jargon and end up guessing.
        premises:
          - text: Modern trials often turn on technical or financial detail
            ask: Is the question not usually just who is lying?
            kind: fact atomic claim-specific
          - text: Legal training makes judges better at weighing science and statistics
            ask: What scientific training does a judge have?
            kind: fact atomic claim-specific
          - text: Accuracy matters more than public participation in a verdict
            ask: How would you measure which verdicts were accurate?
            kind: value atomic claim-specific
      - claim: Juries are swayed by prejudice and publicity
        heard:
          - How can you get a fair hearing when everyone's seen you on the news?
          - They go by how the defendant looks and talks.
          - A slick lawyer with a sob story beats the facts.
          - An all-white jury can convict a Black man on pure prejudice.
          - Jurors google the case and make up their minds from social media.
          - Rape victims get judged on their clothes by people who believe myths.
        premises:
          - text: Jurors cannot set aside what they have read or already believe
            ask: Does arguing with eleven others not expose that?
            kind: fact atomic claim-specific
          - text: Judges are less prone to bias than ordinary people
            ask: Who checks the bias of a judge sitting alone?
            kind: fact atomic claim-specific
          - text: Screening and directing jurors does not remove prejudice
            ask: What evidence shows that directions are ignored?
            kind: fact atomic claim-specific
      - claim: Jury trials are slow and expensive
        heard:
          - Why should victims wait years for a case to be heard?
          - They take forever and cost a fortune.
          - The court backlog is enormous and suspects sit in jail waiting.
          - A judge alone could finish in a day what takes a jury a week.
          - One hung jury and taxpayers fund the whole trial again.
          - Picking jurors and explaining everything to them wastes days of court time.
        premises:
          - text: Juries are a major cause of court delays
            ask: How much is due to too few courtrooms and lawyers?
            kind: fact atomic claim-specific
          - text: Judges would reach and write up verdicts faster
            ask: How long does a reasoned judgment take to write?
            kind: fact atomic claim-specific
          - text: Speed and cost are good reasons to change a safeguard for the accused
            ask: Which other safeguards would you trade for savings?
            kind: value atomic claim-specific
      - claim: Juries give no reasons for their verdicts
        heard:
          - How do you appeal when nobody tells you why you lost?
          - They say one word and never have to explain it.
          - You can be jailed for life without hearing the reasoning.
          - For all we know, the jury flipped a coin back there.
          - A judge has to write down her logic so anyone can check it.
          - What happens in the jury room stays secret, so mistakes stay hidden.
        premises:
          - text: Anyone who loses their liberty is owed an explanation
            ask: Do the evidence and the judge's directions not supply one?
            kind: value implication claim-specific
          - text: Written reasons make mistakes easier to correct on appeal
            ask: How often do appeal courts disturb a judge's findings of fact?
            kind: fact atomic claim-specific
          - text: The reasons that judges write are the ones that really moved them
            ask: Can a skilled lawyer not justify any hunch?
            kind: fact atomic claim-specific
      - claim: Jury service is an unfair burden that exposes ordinary people to loss, trauma and threats
        heard:
          - Why should I lose weeks of wages to do a judge's job?
          - They don't want to be there and just want to go home.
          - Ordinary people see photos of murdered children and get no counselling.
          - Jury duty can sink a self-employed person's business.
          - Gangs follow jurors home and threaten their families.
          - Parents get summoned and have to scramble for childcare they can't afford.
        premises:
          - text: Pay, counselling and protection cannot make serving tolerable
            ask: Have they ever been properly funded?
            kind: fact atomic claim-specific
          - text: Judges withstand distress and intimidation better than jurors
            ask: Is one known judge not an easier target than twelve strangers?
            kind: fact atomic claim-specific
          - text: The state should not compel citizens to do work that professionals could do
            ask: Does citizenship carry no duties beyond paying tax?
            kind: value atomic claim-specific
    con:
      - claim: Juries protect citizens from an oppressive state
        heard:
          - Do you want the government's own employee deciding if you're guilty?
          - They can refuse to convict when the law is unjust.
          - Dictators love courts where they pick everyone who decides.
          - Twelve ordinary people are the last thing between you and the state.
          - You can lean on one judge, but hardly on a whole jury.
          - Protesters and whistleblowers have walked free because jurors stood up to prosecutors.
        premises:
          - text: Judges are more open to government pressure than jurors are
            ask: What can a government do to a judge with tenure?
            kind: fact atomic claim-specific
          - text: It is good that juries can refuse to apply an unjust law
            ask: Was it good when they refused to convict lynch mobs?
            kind: value atomic claim-specific
          - text: A state bent on oppression would still respect jury verdicts
            ask: Why would it not simply bypass them?
            kind: fact atomic claim-specific
      - claim: People should be judged by a cross-section of their peers
        heard:
          - What does a wealthy old judge know about my life?
          - They bring common sense from every walk of life.
          - The bench is mostly posh white men from the same few schools.
          - I want to be tried by ordinary people like me.
          - A jury has nurses, truckers and students who know how the real world works.
          - Being judged by your peers has been our right for centuries.
        premises:
          - text: Juries really do reflect the community
            ask: Who gets excused or struck off?
            kind: fact atomic claim-specific
          - text: Varied life experience helps in telling who is truthful
            ask: Are ordinary people any good at spotting lies?
            kind: fact atomic claim-specific
          - text: Judges come from too narrow a background to understand defendants
            ask: Why not appoint a more varied bench?
            kind: fact atomic claim-specific
      - claim: Twelve people are less likely to err than one judge
        heard:
          - Would you bet your freedom on one person's opinion?
          - They talk it through and catch each other's mistakes.
          - Twelve heads are better than one.
          - Someone who's heard every excuse starts assuming everyone is guilty.
          - One biased juror gets outvoted, but one biased judge decides everything.
          - Having to convince a whole room keeps innocent people out of jail.
        premises:
          - text: Jurors think independently rather than follow the loudest voice
            ask: How would you know, when they deliberate in secret?
            kind: fact atomic claim-specific
          - text: Judges grow cynical from hearing the same defences
            ask: Why is experience a fault in this job alone?
            kind: fact atomic claim-specific
          - text: The alternative to a jury is a single judge
            ask: What about a panel of three?
            kind: fact atomic claim-specific
      - claim: Jury service sustains public trust in justice
        heard:
          - Who would trust a verdict that the public had no part in?
          - It's how ordinary citizens take part in justice.
          - People already think the courts are a closed club for lawyers.
          - Folks come away from jury duty believing in the system.
          - A town accepts a hard acquittal when its own neighbours made the call.
          - Serving on a jury is democracy in action, just like voting.
        premises:
          - text: People accept verdicts more readily from fellow citizens
            ask: Have jury acquittals never caused riots?
            kind: fact atomic claim-specific
          - text: Serving on a jury leaves people with more respect for the law
            ask: How many try hard to get out of it?
            kind: fact atomic claim-specific
          - text: Civic involvement is worth some loss of efficiency
            ask: Should a defendant bear the risk of other people's civic education?
            kind: value atomic claim-specific
      - claim: The faults of juries can be fixed without abolishing them
        heard:
          - Why scrap the whole system over a few bad verdicts?
          - They just need clearer instructions and a bit of training.
          - Use specialist panels for complicated fraud and keep juries for everything else.
          - The backlog comes from closed courtrooms and too few lawyers.
          - Screen jurors better for bias instead of getting rid of them.
          - Pay people properly to serve and most of the problems go away.
        premises:
          - text: Clearer directions and expert help would improve jurors' decisions
            ask: How would we know, when they give no reasons?
            kind: fact atomic claim-specific
          - text: Court delays come mainly from underfunding
            ask: Would a trial without a jury not be quicker on any budget?
            kind: fact atomic claim-specific
          - text: Unsuitable cases can be given to judges without eroding the right in the rest
            ask: If judges are good enough for those, why not for all?
            kind: fact atomic claim-specific
  - motion: Sex work should be legalised
    also: [This house would legalise prostitution, Buying and selling sex should be decriminalised]
    pro:
      - claim: Legalisation makes sex workers safer
        heard:
          - How can she report a rape if she'll be arrested herself?
          - They could work together indoors with security and panic buttons.
          - Women get into strangers' cars in dark alleys and some never come back.
          - Violent clients know a prostitute won't call the cops.
          - Licensed brothels can screen customers and throw out the dangerous ones.
          - Keeping the trade illegal just pushes it where nobody hears you scream.
        premises:
          - text: Fear of arrest stops sex workers from reporting violence
            ask: Would punishing only buyers not remove that fear?
            kind: fact atomic claim-specific
          - text: Most sex workers would move into the regulated sector
            ask: What of migrants and those who dare not register?
            kind: fact atomic claim-specific
          - text: The danger in sex work comes from its illegality rather than its nature
            ask: Why do legal brothels need panic buttons?
            kind: fact atomic claim-specific
      - claim: Consenting adults should be free to buy and sell sex
        heard:
          - Why is it legal to give away but a crime to charge for?
          - It's her body and her choice how she earns a living.
          - What two adults agree to in a bedroom is nobody else's business.
          - Plenty of escorts pick the job freely and don't want rescuing.
          - Finding something distasteful is no reason to send people to jail.
          - We allow porn and stripping, so paid sex should be a free choice too.
        premises:
          - text: Most people who sell sex have chosen to do so
            ask: How many would leave if they could?
            kind: fact atomic claim-specific
          - text: An act that is acceptable for free does not become wrong when paid for
            ask: Does that hold for votes or kidneys?
            kind: value atomic claim-specific
          - text: Moral disapproval is not a sufficient reason for a criminal law
            ask: Is the objection disapproval, or harm to women?
            kind: value atomic claim-specific
      - claim: Regulating sex work improves public health
        heard:
          - Wouldn't you rather everyone was tested regularly?
          - It would cut the spread of HIV and other infections.
          - Women avoid carrying condoms because police use them as evidence.
          - Legal brothels can require protection and monthly checkups.
          - Sex workers could be honest with their doctor and get treated early.
          - Clients pick up diseases in an unregulated trade and take them home.
        premises:
          - text: Licensed workers can insist on condoms more easily
            ask: What happens when a client offers more to go without?
            kind: fact atomic claim-specific
          - text: Regular health checks catch infections before they spread
            ask: Who tests the clients?
            kind: fact atomic claim-specific
          - text: Growth in the sex trade will not cancel out safer practice
            ask: How much will demand grow once it is legal?
            kind: fact atomic claim-specific
      - claim: A legal sex trade leaves less room for pimps and traffickers
        heard:
          - Who needs a pimp when you can get a licence?
          - It takes the business away from gangs and traffickers.
          - Thugs take the girls' earnings and passports and nobody ever checks.
          - Inspectors can walk into a legal brothel and see who's being forced.
          - Let cops chase real trafficking instead of willing escorts.
          - Customers would pick a registered place over one run by the mob.
        premises:
          - text: Clients prefer lawful providers when they have the choice
            ask: Even when illegal ones are cheaper?
            kind: fact implication claim-specific
          - text: Enough willing workers exist to meet legal demand
            ask: Why do legal brothels rely so heavily on poor migrants?
            kind: fact atomic claim-specific
          - text: Inspectors can tell coerced workers from willing ones
            ask: Will a frightened woman tell an inspector the truth?
            kind: fact atomic claim-specific
      - claim: Sex work will happen anyway and should be taxed and given the rights of any other job
        heard:
          - Has any ban ever stopped the oldest profession?
          - It's going to happen anyway, so we may as well tax it.
          - These workers have no contract, no sick pay and no pension.
          - Sex work is work and deserves unions and labor rights.
          - An escort can't open a bank account or rent a flat with that income.
          - Billions go untaxed while police waste money on pointless vice raids.
        premises:
          - text: The law has little effect on how much sex is bought and sold
            ask: Would nobody be tempted once the risk was gone?
            kind: fact atomic claim-specific
          - text: Sex workers would register and declare their earnings
            ask: How many want that job on an official record?
            kind: fact atomic claim-specific
          - text: Ordinary employment law can be applied to selling sex
            ask: Could a worker be dismissed for refusing a client?
            kind: fact atomic claim-specific
    con:
      - claim: Prostitution exploits people who have no real choice
        heard:
          - What little girl dreams of growing up to do that?
          - They do it because they're broke, addicted or abused.
          - When the rent's due and the kids are hungry, that's hardly a choice.
          - Legalizing prostitution just turns pimps into respectable businessmen.
          - Help women get out instead of licensing men to use them.
          - Paying a desperate person for sex is abuse with a receipt.
        premises:
          - text: People mostly enter prostitution through poverty, addiction or abuse
            ask: Are you generalising from street work to the whole trade?
            kind: fact atomic claim-specific
          - text: Consent given out of economic need is not real consent
            ask: Is every low-paid job then forced labour?
            kind: value atomic claim-specific
          - text: Prohibition helps people to leave the sex trade
            ask: How does a criminal record help anyone find other work?
            kind: fact atomic claim-specific
      - claim: Legalising prostitution increases human trafficking
        heard:
          - Where do you think all the extra women will come from?
          - It drives up demand, and traffickers fill the gap.
          - Girls get lured from poor countries with promises of waitressing jobs.
          - Legal brothels are the perfect front for modern slavery.
          - Look at Amsterdam, where smuggled women ended up in the windows.
          - More buyers means more victims shipped across borders to serve them.
        premises:
          - text: Many men are kept from buying sex only by the law
            ask: How many buyers are ever prosecuted?
            kind: fact atomic claim-specific
          - text: Legal businesses give cover to coerced labour
            ask: Would you ban farming, where forced labour also occurs?
            kind: fact atomic claim-specific
          - text: More recorded trafficking means more trafficking rather than better detection
            ask: Would an open trade not reveal more victims?
            kind: fact atomic claim-specific
      - claim: Selling sex reduces women to objects
        heard:
          - What does it teach boys if women can be rented by the hour?
          - It turns a human body into a product.
          - Men already see women as things that exist for their pleasure.
          - Intimacy isn't something that should ever be for sale.
          - You can't have equality while one sex gets to buy the other.
          - Calling prostitution a normal job degrades every woman.
        premises:
          - text: Sex is bound up with the self in a way that other services are not
            ask: Who are you to say so for someone who disagrees?
            kind: value atomic claim-specific
          - text: Buying sex shapes how men regard all women
            ask: Are women treated better where prostitution is banned?
            kind: fact atomic claim-specific
          - text: Some individuals' freedom may be limited to protect the standing of a group
            ask: Why should the poorest women pay for that message?
            kind: value atomic claim-specific
      - claim: A legal sex industry damages families and neighbourhoods
        heard:
          - Would you want a brothel next to your kid's school?
          - It would wreck marriages by making cheating easy.
          - Residents find used condoms on the sidewalk and get followed by kerb crawlers.
          - Red-light districts bring drunks, drugs and falling house prices.
          - Our town would become a magnet for sex tourists and stag parties.
          - Husbands will blow the family's money on escorts once there's no risk.
        premises:
          - text: Brothels attract disorder to the streets around them
            ask: More than unregulated street soliciting does?
            kind: fact atomic claim-specific
          - text: Easier access to paid sex leads to more broken relationships
            ask: Is it the law that keeps spouses faithful?
            kind: fact atomic claim-specific
          - text: Zoning and licensing cannot contain the nuisance of the sex trade
            ask: Why do they work for bars and casinos?
            kind: fact atomic claim-specific
      - claim: Punishing buyers while helping sellers protects people better than legalisation
        heard:
          - Why not arrest the men who pay and leave the women alone?
          - They can be protected without making the whole industry legal.
          - Sweden goes after the buyers, and that's the model to copy.
          - The seller gets a record while the customer drives home to dinner.
          - Fine the johns and spend the money on housing and job training.
          - There's a middle way between jailing prostitutes and licensing brothels.
        premises:
          - text: Penalising clients shrinks the sex trade rather than hiding it
            ask: How would you count what has moved out of sight?
            kind: fact atomic claim-specific
          - text: Sellers are no less safe when their clients fear arrest
            ask: Will a nervous client give his real name?
            kind: fact atomic claim-specific
          - text: The state will fund real alternatives for those who want to leave
            ask: What will pay their rent in the meantime?
            kind: fact atomic claim-specific
  - motion: The possession of all drugs should be decriminalised
    also: [This house would end the war on drugs, Drug use should be treated as a health issue rather than a crime]
    pro:
      - claim: Addiction is an illness that needs treatment rather than punishment
        heard:
          - Would you lock someone up for having cancer?
          - They're sick and need a doctor more than a cell.
          - Nobody ever got clean by being handcuffed and shamed.
          - Send heroin users to rehab instead of jail.
          - Addiction is a health problem, so take it away from the police.
          - People hooked on painkillers can't just stop because a judge says so.
        premises:
          - text: Addicted people have little control over their drug use
            ask: Why do many stop when the incentives change?
            kind: fact atomic claim-specific
          - text: It is wrong to punish people for the symptoms of an illness
            ask: Would you excuse theft that feeds an addiction?
            kind: value atomic claim-specific
          - text: Users will enter treatment without pressure from a court
            ask: What brings in someone who does not want to stop?
            kind: fact atomic claim-specific
      - claim: Decriminalising drugs would reduce overdoses and disease
        heard:
          - Who calls an ambulance when it means getting arrested?
          - People are dying alone in bathrooms because they have to hide.
          - It would save lives by bringing users out of the shadows.
          - Addicts share dirty needles and catch HIV because they're scared of the cops.
          - Portugal stopped arresting users and fewer people died.
          - Kids at festivals could get their pills tested without fear.
        premises:
          - text: Fear of arrest makes people use alone and delay calling for help
            ask: Would immunity for emergency calls not deal with that?
            kind: fact atomic claim-specific
          - text: Drug use becomes safer even while the supply stays illegal
            ask: How does a user know what is in the packet?
            kind: fact atomic claim-specific
          - text: Any rise in drug use will be too small to offset the lives saved
            ask: What if the drugs on sale keep getting stronger?
            kind: fact atomic claim-specific
      - claim: The war on drugs has failed at enormous cost
        heard:
          - After decades of crackdowns, are drugs any harder to get?
          - It's cost billions and changed absolutely nothing.
          - Cops bust the same users every week while burglaries go unsolved.
          - People will take drugs whatever the law says.
          - Our prisons are stuffed with people caught with a few grams.
          - We can't arrest our way out of this, so stop wasting the money.
        premises:
          - text: Drug use would be no higher without criminal penalties
            ask: Why are legal drugs used so much more than illegal ones?
            kind: fact atomic claim-specific
          - text: Money saved on enforcement would be spent on treatment
            ask: What guarantees that it will be?
            kind: fact atomic claim-specific
          - text: A law that cannot suppress a behaviour should be dropped
            ask: Has the war on theft failed too?
            kind: policy implication claim-specific
      - claim: Drug convictions trap people in poverty and crime
        heard:
          - Who's going to hire you with a possession charge on your record?
          - It follows you around long after you've got clean.
          - One pill at a party and there goes college and the apartment.
          - Shut ex-users out of honest work and they'll turn to dealing.
          - Poor Black kids get convicted for what rich students do freely.
          - A drug record ruins more futures than the drug does.
        premises:
          - text: A possession record shuts people out of jobs and housing
            ask: Why not just seal the records?
            kind: fact atomic claim-specific
          - text: Former users would hold steady jobs but for their convictions
            ask: Is it the record or the habit that employers fear?
            kind: fact atomic claim-specific
          - text: Drug laws are enforced mainly against people who are already disadvantaged
            ask: Is the remedy not even-handed enforcement?
            kind: fact atomic claim-specific
      - claim: Adults have the right to decide what they put into their own bodies
        heard:
          - Whose business is it what I put in my own body?
          - It's a personal choice with no victim.
          - Grown-ups get handcuffed for doing something that only affects themselves.
          - You can legally drink yourself to death but get arrested for mushrooms.
          - Taking ecstasy at the weekend is a risk adults should be free to run.
          - The government doesn't own my brain and shouldn't police what's in my pocket.
        premises:
          - text: People who take addictive drugs are choosing freely
            ask: Is the hundredth dose as free as the first?
            kind: fact atomic claim-specific
          - text: Possessing a drug harms nobody except its owner
            ask: Who pays for the ambulance and raises the children?
            kind: fact atomic claim-specific
          - text: The state may not punish people for their own good
            ask: Would you repeal seat belt laws as well?
            kind: value atomic claim-specific
    con:
      - claim: Removing penalties would increase drug use
        heard:
          - What's to stop people trying heroin if nothing happens to them?
          - It tells teenagers that hard drugs are no big deal.
          - Fear of getting caught is the only thing holding lots of kids back.
          - Take away the penalty and you'll get more addicts.
          - Meth and fentanyl can hook you after a single curious try.
          - Once cocaine is just a parking ticket, everybody at the party will have some.
        premises:
          - text: The risk of arrest keeps many people from trying hard drugs
            ask: Would you take heroin if it were not a crime?
            kind: fact atomic claim-specific
          - text: A good share of new drug users would become dependent
            ask: What share of those who try a drug do?
            kind: fact atomic claim-specific
          - text: Punishing present users is a fair way to protect future ones
            ask: Why should the sick be made an example for the healthy?
            kind: value atomic claim-specific
      - claim: The threat of prosecution gets addicts into treatment
        heard:
          - Why would an addict go to rehab if nobody makes him?
          - They often only get clean when a judge forces them to.
          - My brother says getting arrested saved his life.
          - Drug courts work because jail is the alternative.
          - Hand users a ticket and a helpline number and they'll bin both.
          - People deep in addiction refuse help until something stops them.
        premises:
          - text: Treatment under compulsion works about as well as treatment by choice
            ask: What happens when the court order ends?
            kind: fact atomic claim-specific
          - text: Arrested users are in fact offered treatment
            ask: How many get only a cell or a fine?
            kind: fact atomic claim-specific
          - text: Civil penalties are too weak to change an addict's behaviour
            ask: If losing home and family is not enough, why would arrest be?
            kind: fact atomic claim-specific
      - claim: Drug use harms families and communities as well as users
        heard:
          - Do you want your kids stepping over needles on the way to school?
          - It's never just the user who gets hurt.
          - Children go hungry while their parents are passed out on the couch.
          - Addicts shoplift and break into cars to feed the habit.
          - Downtown turns into an open-air drug den when cops can't step in.
          - Ask any mum of a heroin user whether that's a victimless crime.
        premises:
          - text: Neglect and disorder come from drugs themselves rather than from their prohibition
            ask: How much is due to black-market prices?
            kind: fact atomic claim-specific
          - text: Police need possession laws to deal with public drug use
            ask: Why can they manage public drinking without banning alcohol?
            kind: fact atomic claim-specific
          - text: All users may be penalised because some harm others
            ask: Should all drinkers answer for violent drunks?
            kind: value atomic claim-specific
      - claim: Decriminalising possession enriches the gangs that supply drugs
        heard:
          - Where do you think they'll be buying it from?
          - It gives the cartels more customers and less risk.
          - Every line of cocaine pays for somebody's murder.
          - Dealers will just carry small amounts and claim personal use.
          - Letting people buy while selling stays illegal is a gift to gangs.
          - Police lose the way to the supplier if they can't squeeze the buyer.
        premises:
          - text: Drug users will buy more when they no longer fear arrest
            ask: Might more treatment not remove the gangs' best customers?
            kind: fact implication claim-specific
          - text: Dealers can pass as users by carrying small amounts
            ask: Do they not already?
            kind: fact atomic claim-specific
          - text: Arresting buyers is an effective route to catching suppliers
            ask: How often does a street arrest lead to a ringleader?
            kind: fact atomic claim-specific
      - claim: Treatment can be expanded and mild drugs treated leniently without decriminalising every drug
        heard:
          - Why treat fentanyl the same as a bit of weed?
          - It goes too far to include heroin and crack.
          - Fund more rehab beds and keep the law as it is.
          - Cops can already give first-timers a caution instead of a record.
          - People wait months for a treatment place, and that's the thing to fix.
          - Ease up on soft drugs if you like, but never all of them.
        premises:
          - text: Users will come forward for help while possession remains a crime
            ask: Would you admit to a crime in order to see a doctor?
            kind: fact atomic claim-specific
          - text: Police will use warnings and diversion fairly
            ask: Who tends to get the warning, and who the charge?
            kind: fact atomic claim-specific
          - text: The most dangerous drugs are the ones for which punishment works best
            ask: Are their users not the hardest of all to deter?
            kind: fact atomic claim-specific
  - motion: Police funding should be redirected to social services
    also: [This house would defund the police, Police budgets should be cut in favour of community programmes]
    pro:
      - claim: Social spending prevents crime at its roots
        heard:
          - Why not stop crime before it starts?
          - They only show up after the damage is done.
          - Kids join gangs when the youth club's shut and there are no jobs.
          - The safest neighborhoods have good schools and housing rather than more cops.
          - Move the money into rehab and shelters and fewer people will steal.
          - You can't arrest your way out of poverty.
        premises:
          - text: Most crime grows out of poverty, addiction and poor housing
            ask: Why does crime not always rise in a recession?
            kind: fact atomic claim-specific
          - text: Prevention will take effect soon enough to make up for fewer officers
            ask: Who protects people in the years between?
            kind: fact atomic claim-specific
          - text: Money for social programmes has to come from the police budget
            ask: Why not fund both?
            kind: policy atomic claim-specific
      - claim: Armed officers are the wrong people to answer mental health and welfare calls
        heard:
          - Why send a man with a gun to someone who's suicidal?
          - They aren't trained to be therapists or social workers.
          - A mum calls for help with her autistic son and he gets shot.
          - Mental health calls need a nurse instead of handcuffs.
          - Cops spend their shifts moving homeless people from one bench to another.
          - Sirens and uniforms only make a person in crisis panic.
        premises:
          - text: Much police time goes on problems that are not crimes
            ask: Can those calls be removed without losing emergency cover?
            kind: fact atomic claim-specific
          - text: Dispatchers can tell in advance which calls are safe for civilians
            ask: What happens when they get it wrong?
            kind: fact atomic claim-specific
          - text: The presence of police tends to inflame a crisis
            ask: Why do paramedics so often ask for police support?
            kind: fact atomic claim-specific
      - claim: Less policing means less brutality against minorities
        heard:
          - How many more unarmed Black men have to die at traffic stops?
          - They harass our neighbourhoods more than they protect them.
          - Boys get stopped and searched just for walking home.
          - Fewer cops on the corner means fewer beatings and shootings.
          - Cut the budget that buys armored trucks to use against our own people.
          - Families of color are scared to dial the emergency number.
        premises:
          - text: Police abuse rises with the number of encounters rather than with a few bad officers
            ask: Why do complaints cluster around a few officers?
            kind: fact atomic claim-specific
          - text: Forces with smaller budgets will cut their most harmful activities
            ask: Will training and oversight not go first?
            kind: fact implication claim-specific
          - text: Heavily policed neighbourhoods lose more from police than they gain
            ask: Do their residents ask for fewer officers?
            kind: fact atomic claim-specific
      - claim: Police reform has been tried and has failed
        heard:
          - We tried body cameras and training, and what changed?
          - They promise reform after every scandal and nothing happens.
          - Bad officers get fired and simply rehired in the next town.
          - The whole barrel is rotten, so another inquiry won't help.
          - Police unions block every fix, and only losing money gets their attention.
          - Stop throwing cash at a force that refuses to change.
        premises:
          - text: Police culture defeats training and oversight
            ask: Has no force ever improved?
            kind: fact atomic claim-specific
          - text: Past reforms were carried out seriously enough to count as a test
            ask: Were they ever properly funded and enforced?
            kind: fact atomic claim-specific
          - text: Institutions change only when their money is threatened
            ask: Do starved institutions usually get better?
            kind: fact implication claim-specific
      - claim: Police budgets are bloated and buy less public good than the same money spent on services
        heard:
          - Why does a small-town sheriff need a tank?
          - They get a bigger budget every year and still don't solve most crimes.
          - Libraries and clinics are closing while teachers buy their own supplies.
          - A shelter bed is far cheaper than arresting the same man every week.
          - Police overtime and lawsuits swallow money the council needs for everything else.
          - Taxpayers would get more for each dollar from housing than from riot gear.
        premises:
          - text: Forces could absorb cuts without losing essential work
            ask: Is most of the budget not officers' pay?
            kind: fact atomic claim-specific
          - text: Extra police spending has brought little extra safety
            ask: What would crime have been without it?
            kind: fact atomic claim-specific
          - text: The sums moved would be large enough to improve other services
            ask: How does the police budget compare with those for health and schools?
            kind: fact atomic claim-specific
    con:
      - claim: Fewer police would mean more crime
        heard:
          - Who are you going to call when someone breaks into your house?
          - It would be open season for criminals.
          - People already wait an hour for anyone to answer a burglary call.
          - Take bobbies off the beat and muggings go up.
          - Cities that cut their police budgets soon regretted it.
          - With fewer detectives, murders and rapes go unsolved.
        premises:
          - text: Visible officers prevent crime rather than move it elsewhere
            ask: Where do offenders go when a patrol arrives?
            kind: fact atomic claim-specific
          - text: Budget cuts would fall on the work that prevents serious crime
            ask: How much police time goes on that work now?
            kind: fact atomic claim-specific
          - text: Money spent on policing buys more safety than money spent on services
            ask: Have you compared the two pound for pound?
            kind: fact atomic claim-specific
      - claim: Poor neighbourhoods would suffer most from police cuts
        heard:
          - Who gets hurt when the patrols vanish, the suburbs or the projects?
          - They can hire private guards, but poor families can't.
          - Mothers on rough estates are afraid to let their kids play outside.
          - People in high-crime areas actually want more cops around.
          - Defunding is a slogan for rich activists who live somewhere safe.
          - Pull officers out and gangs take over the poorest blocks first.
        premises:
          - text: Wealthy residents would replace lost policing with private security
            ask: Do they not already get a better service?
            kind: fact atomic claim-specific
          - text: People in high-crime areas trust the police enough to benefit from them
            ask: How many crimes there go unreported?
            kind: fact atomic claim-specific
          - text: Protection from violence is the first thing the state owes the poor
            ask: Does that include violence by the police?
            kind: value atomic claim-specific
      - claim: Better policing needs more money rather than less
        heard:
          - How do you get better cops by paying less?
          - They need more training, and training costs money.
          - Exhausted officers on double shifts make terrible decisions.
          - Body cameras and community policing are the first things to get cut.
          - Slash salaries and the good recruits go elsewhere.
          - If you want reform, fund proper vetting and de-escalation courses.
        premises:
          - text: Misconduct stems from poor training and recruitment
            ask: Why do well-funded forces have scandals too?
            kind: fact atomic claim-specific
          - text: Extra funds would go to reform rather than to weapons and overtime
            ask: Where did the last increase go?
            kind: fact atomic claim-specific
          - text: Police forces are willing to be changed from within
            ask: How have their unions met past reforms?
            kind: fact atomic claim-specific
      - claim: Social workers cannot replace police in dangerous situations
        heard:
          - What's a social worker going to do against a man with a knife?
          - They'll just end up calling the cops for backup.
          - A domestic argument can turn deadly in seconds.
          - You can't send a counselor with a clipboard to an armed robbery.
          - Unarmed crisis teams are going to get hurt or killed.
          - The dispatcher never knows what's really waiting behind that door.
        premises:
          - text: Routine calls often turn violent without warning
            ask: How often do civilian crisis teams need backup?
            kind: fact atomic claim-specific
          - text: A smaller force could not still cover violent emergencies
            ask: What share of calls are violent emergencies?
            kind: fact atomic claim-specific
          - text: People in crisis comply only when force is available
            ask: How do nurses manage them every day?
            kind: fact implication claim-specific
      - claim: Social services can be funded without taking money from the police
        heard:
          - Why does it have to be one or the other?
          - They work best side by side, so pay for both.
          - Send a mental health nurse out in the patrol car with the officer.
          - Fund youth clubs by all means, but don't raid the police budget.
          - Robbing one stretched service to patch another leaves two that don't work.
          - Find the cash for counselors by taxing the rich or cutting waste elsewhere.
        premises:
          - text: The money can be found from taxes or other budgets
            ask: Which tax would you raise, or what would you cut?
            kind: fact atomic claim-specific
          - text: Police and social workers achieve more together than either does alone
            ask: Will people open up with an officer in the room?
            kind: fact atomic claim-specific
          - text: The present level of police spending is needed
            ask: Would it still be once others took the welfare calls?
            kind: fact atomic claim-specific
  - motion: Private prisons should be banned
    also: [This house would abolish for-profit prisons, All prisons should be run by the state]
    pro:
      - claim: Private prisons cut corners on safety and care to make a profit
        heard:
          - Where do you think the profit comes from, if not food and guards?
          - They cut staff to the bone to please shareholders.
          - One barely trained officer is left watching a whole wing.
          - Inmates die waiting for a doctor because treatment costs the company money.
          - For-profit jails mean mouldy meals, more stabbings and more riots.
          - Classes and counseling are the first things a contractor drops.
        premises:
          - text: The main way to run a prison more cheaply is to have fewer and less skilled staff
            ask: Can better design and management save nothing?
            kind: fact atomic claim-specific
          - text: Inspectors and contracts cannot hold prison operators to standards
            ask: Why would the same state supervise itself any better?
            kind: fact atomic claim-specific
          - text: State prisons are under less pressure to skimp
            ask: Do they not face budget cuts too?
            kind: fact atomic claim-specific
      - claim: Prison companies have an interest in keeping more people locked up
        heard:
          - Why would a business that's paid per prisoner want less crime?
          - They lobby for longer sentences to keep the beds full.
          - Someone makes money every time a kid gets sent down.
          - A reformed inmate is a lost customer to a prison company.
          - Contracts promise full cells, so the state has to find bodies.
          - Corporations donate to tough-on-crime politicians and cash in on mass incarceration.
        premises:
          - text: Prison operators are paid for full cells rather than for reformed prisoners
            ask: Why not change what the contract pays for?
            kind: fact atomic claim-specific
          - text: Industry lobbying has a real effect on sentencing laws
            ask: Did harsh sentencing not come before private prisons?
            kind: fact atomic claim-specific
          - text: Public prisons create no comparable lobby
            ask: What about prison officers' unions?
            kind: fact atomic claim-specific
      - claim: Only the state should wield the power to punish
        heard:
          - Would you privatise the judges too?
          - It's just wrong to make money from caging people.
          - Taking away someone's freedom is the government's job and nobody else's.
          - A company employee shouldn't get to throw a citizen in solitary.
          - Human beings in cells are being traded like stock on Wall Street.
          - We sentence people in the public's name, so the public should hold the keys.
        premises:
          - text: Running a prison involves decisions about punishment and not just services
            ask: Do courts not still set every sentence?
            kind: fact atomic claim-specific
          - text: Coercion is legitimate only when carried out by public servants
            ask: Does that rule out private secure hospitals?
            kind: value implication claim-specific
          - text: It is wrong to profit from a person's captivity
            ask: Is it wrong for builders and caterers to profit from state prisons?
            kind: value atomic claim-specific
      - claim: Private prisons escape public scrutiny
        heard:
          - How do we know what's going on behind those walls?
          - They hide everything behind commercial confidentiality.
          - Beatings get covered up and reporters can't get the records.
          - You can vote out a minister but never a chief executive.
          - Private jails answer to shareholders and dodge freedom of information requests.
          - When an inmate dies, the contractor and the state just blame each other.
        premises:
          - text: Commercial secrecy hides what happens inside private prisons
            ask: Could disclosure laws not be extended to them?
            kind: fact atomic claim-specific
          - text: Governments depend too much on contractors to dismiss them
            ask: Have no contracts ever been cancelled?
            kind: fact atomic claim-specific
          - text: Abuse in state prisons is more likely to be exposed and punished
            ask: How often is a failing state prison closed?
            kind: fact atomic claim-specific
      - claim: Private prisons do not really save the public any money
        heard:
          - If they're so cheap, why do we keep bailing them out?
          - They cherry-pick healthy inmates and leave the expensive ones to the state.
          - Taxpayers get charged for empty beds under decades-long contracts.
          - The savings vanish once you add the lawsuits and the monitoring.
          - Money meant for running jails leaks away in dividends and bonuses.
          - Firms bid low, then jack up the price once we depend on them.
        premises:
          - text: Private prisons look cheaper because they are given easier inmates
            ask: What do comparisons of similar prisons show?
            kind: fact atomic claim-specific
          - text: Monitoring, lawsuits and rescues cost more than contractors save
            ask: Do state prisons not run up such bills too?
            kind: fact atomic claim-specific
          - text: Governments cannot write contracts that leave the risk with the operator
            ask: Why can they do so for roads or buildings?
            kind: fact atomic claim-specific
    con:
      - claim: Private prisons save taxpayers money
        heard:
          - Why pay more for the same cell?
          - They do the same job for less money.
          - Government jails are bloated with bureaucracy and overtime.
          - Every dollar a contractor saves on inmates can go to schools.
          - Bringing every prison back in-house would land taxpayers with a huge bill.
          - Businesses know how to run things efficiently, including jails.
        premises:
          - text: Private and public prisons hold comparable inmates
            ask: Who takes the sick and the most dangerous?
            kind: fact atomic claim-specific
          - text: Lower prison costs come from efficiency rather than worse conditions
            ask: What exactly is being cut?
            kind: fact atomic claim-specific
          - text: Prison firms pass their savings on to the state
            ask: Why would they, with so few rival bidders?
            kind: fact atomic claim-specific
      - claim: Competition drives prisons to improve
        heard:
          - Why would a state monopoly ever bother to improve?
          - They have to perform or they lose the contract.
          - Government jails have been run the same tired way for a century.
          - Pay companies for cutting reoffending and watch them innovate.
          - Private operators bring in new ideas on training and technology.
          - Having a rival keeps public prison governors on their toes.
        premises:
          - text: Enough firms bid for prison contracts to make competition real
            ask: How many serious bidders are there?
            kind: fact atomic claim-specific
          - text: Contracts can measure and reward real rehabilitation
            ask: What stops firms from gaming the measure?
            kind: fact atomic claim-specific
          - text: Governments choose prison operators on quality as well as price
            ask: Which voters reward them for that?
            kind: fact atomic claim-specific
      - claim: Private prisons relieve overcrowding
        heard:
          - Where would all those inmates go if you shut them?
          - They can build new cells much faster than the government.
          - Men are sleeping three to a cell meant for one.
          - Without contractors we'd be letting dangerous criminals out early for lack of space.
          - Private jails take the overflow when state ones are bursting.
          - Companies give us extra beds when numbers suddenly spike.
        premises:
          - text: Companies can open prison places faster than the state
            ask: Could they not build them for the state to run?
            kind: fact atomic claim-specific
          - text: The number of prisoners cannot safely be reduced
            ask: Does everyone now inside need to be there?
            kind: fact atomic claim-specific
          - text: Extra capacity will not simply encourage more imprisonment
            ask: What about contracts that guarantee occupancy?
            kind: fact atomic claim-specific
      - claim: Bad prisons come from weak oversight rather than private ownership
        heard:
          - Have you seen the state of the government's own jails?
          - They just need tougher inspections and tighter contracts.
          - Violence, drugs and rats turn up whoever owns the building.
          - Fine or fire the bad operators rather than banning them all.
          - An inmate doesn't care whose logo is on the guard's uniform.
          - Private firms are a scapegoat for a system nobody supervises properly.
        premises:
          - text: State prisons suffer the same abuses as private ones
            ask: At the same rate, for the same kind of prisoner?
            kind: fact atomic claim-specific
          - text: A failing contractor is easier to replace than a failing public service
            ask: Where do the prisoners go in the meantime?
            kind: fact atomic claim-specific
          - text: How prisoners are treated matters more than who employs the guards
            ask: Would you accept private courts if they performed well?
            kind: value atomic claim-specific
      - claim: Banning private prisons would cost jobs and disrupt the places that depend on them
        heard:
          - What happens to all the guards and cooks who work there?
          - They're the biggest employer in a lot of small towns.
          - When the main workplace shuts, the diner and the gas station follow.
          - A ban would throw thousands of prison staff on the dole.
          - Rural counties rely on the taxes those prison companies pay.
          - Tearing up the contracts means chaos for workers and their communities.
        premises:
          - text: The state would close the prisons rather than take them over with their staff
            ask: Would the same prisoners not still need guarding?
            kind: fact atomic claim-specific
          - text: Prison towns have no other likely source of work
            ask: Could the same public money not support other jobs there?
            kind: fact atomic claim-specific
          - text: Local employment is a good reason to keep a prison in business
            ask: Should anyone be locked up to provide someone else with work?
            kind: value atomic claim-specific
