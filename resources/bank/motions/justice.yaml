provenance: model-written
motions:
  - motion: Marijuana should be legalised
    also: [This house would legalise cannabis, Recreational marijuana should be legal, Legalize weed]
    pro:
      - claim: Adults should be free to use marijuana if they choose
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
    con:
      - claim: Marijuana damages mental and physical health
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
  - motion: The death penalty should be abolished
    also: [This house would ban capital punishment, The state should never execute criminals]
    pro:
      - claim: The death penalty kills innocent people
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
    con:
      - claim: The worst murderers deserve to die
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
  - motion: Private ownership of guns should be banned
    also: [This house would ban handguns, We need stricter gun control, The right to bear arms should be abolished]
    pro:
      - claim: Fewer guns would mean fewer murders and mass shootings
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
    con:
      - claim: People have a right to defend themselves with a gun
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
  - motion: Prisons should put rehabilitation before punishment
    also: [This house would prioritise rehabilitation over retribution, The justice system should focus on reforming offenders]
    pro:
      - claim: Rehabilitation cuts reoffending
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
    con:
      - claim: Criminals deserve to be punished for what they have done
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
  - motion: Juveniles who commit violent crimes should be tried as adults
    also: [This house would try young offenders as adults, Adult time for adult crime]
    pro:
      - claim: A serious crime deserves the same punishment at any age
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
    con:
      - claim: Young people are less blameworthy because their brains are still developing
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
  - motion: Mandatory minimum sentences should be abolished
    also: [This house would end mandatory sentencing, Judges should have full discretion over sentences]
    pro:
      - claim: Fixed sentences ignore the circumstances of each case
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
    con:
      - claim: Mandatory minimums ensure that like crimes get like sentences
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
  - motion: Trial by jury should be abolished
    also: [This house would replace juries with judges, Criminal cases should be decided by professional judges]
    pro:
      - claim: Jurors cannot understand complex evidence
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
    con:
      - claim: Juries protect citizens from an oppressive state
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
  - motion: Sex work should be legalised
    also: [This house would legalise prostitution, Buying and selling sex should be decriminalised]
    pro:
      - claim: Legalisation makes sex workers safer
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
    con:
      - claim: Prostitution exploits people who have no real choice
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
  - motion: The possession of all drugs should be decriminalised
    also: [This house would end the war on drugs, Drug use should be treated as a health issue rather than a crime]
    pro:
      - claim: Addiction is an illness that needs treatment rather than punishment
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
    con:
      - claim: Removing penalties would increase drug use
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
  - motion: Police funding should be redirected to social services
    also: [This house would defund the police, Police budgets should be cut in favour of community programmes]
    pro:
      - claim: Social spending prevents crime at its roots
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
    con:
      - claim: Fewer police would mean more crime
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
  - motion: Private prisons should be banned
    also: [This house would abolish for-profit prisons, All prisons should be run by the state]
    pro:
      - claim: Private prisons cut corners on safety and care to make a profit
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
    con:
      - claim: Private prisons save taxpayers money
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
