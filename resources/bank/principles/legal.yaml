provenance: model-written
principles:
  - text: The prospect of a heavier penalty stops people from offending
    theme: deterrence
    used_for: [Tougher sentences will make people think twice, The current penalty is a slap on the wrist]
    ask: Do offenders know the penalty or expect to be caught?
    reply: People respond to the chance of being caught far more than to the size of the penalty
    kind: fact atomic claim-specific
  - text: People keep to the rules when they know that they are being watched
    theme: deterrence
    used_for: [Cameras and checks prevent crime, More patrols make the streets safer]
    ask: Does the wrongdoing stop or just move out of sight?
    reply: Watching displaces planned offences and does little about impulsive ones
    kind: fact implication claim-specific
  - text: An offender may be punished severely as a warning to others
    theme: deterrence
    used_for: [We need to make an example of them, It shows that this will not be tolerated]
    ask: Why should one person pay for crimes that others might commit?
    reply: A sentence beyond what is deserved uses a person as a billboard
    kind: value atomic claim-specific
  - text: Tolerating small offences invites larger ones
    theme: deterrence
    used_for: [We need zero tolerance, Minor disorder leads to serious crime]
    ask: Might both simply have the same cause?
    reply: Pursuing trivial offences wastes effort and alienates the people whose help the police need
    kind: fact atomic claim-specific
  - text: Wrongdoers deserve to suffer for what they did, whether or not it does further good
    theme: punishment
    used_for: [They must pay for their crimes, Justice demands punishment]
    ask: Who is better off for the suffering?
    reply: Pain that prevents nothing and repairs nothing is revenge
    kind: value atomic claim-specific
  - text: A penalty should be no heavier than the wrong deserves
    theme: punishment
    used_for: [The punishment does not fit the crime, Lives are ruined over a minor offence]
    ask: Who says how much a given wrong deserves?
    reply: Where offences are hard to detect, only a heavy penalty makes the rule count
    kind: value atomic universal
  - text: The main purpose of punishment is to return offenders to society as better citizens
    theme: punishment
    used_for: [People can change, Education and treatment reduce reoffending]
    ask: Would you hold a petty thief until cured and free a reformed killer at once?
    reply: Reform alone ignores what is deserved and what victims are owed
    kind: value atomic claim-specific
  - text: Someone who has served their sentence should be restored to full membership of society
    theme: punishment
    used_for: [They have paid their debt, A record should not follow someone for life]
    ask: Would you let a convicted fraudster manage your pension?
    reply: Past conduct is evidence of future risk, which others are entitled to weigh
    kind: value implication claim-specific
  - text: People who break society's rules give up some of its rights
    theme: punishment
    used_for: [Criminals have forfeited their rights, They should have thought of that before offending]
    ask: Which rights, for which offences, and for how long?
    reply: Rights that depend on good behaviour are only privileges, and prisoners need them most
    kind: value implication claim-specific
  - text: People may be restrained for the danger they pose as well as for what they have done
    theme: punishment
    used_for: [It keeps dangerous people off the streets, We cannot wait until they strike]
    ask: How many harmless people would you confine for each dangerous one?
    reply: Predictions are often wrong, and a person in custody can never prove them so
    kind: policy atomic claim-specific
  - text: Some punishments are too cruel to inflict on anyone
    theme: punishment
    used_for: [It is inhumane and barbaric, The state should not sink to the criminal's level]
    ask: What makes this one crueller than years in a cell?
    reply: Ideas of cruelty shift, and a short harsh penalty may do less damage than a long mild one
    kind: value atomic universal
  - text: Justice should be shaped around the needs of the victim
    theme: punishment
    used_for: [Victims deserve closure, Offenders should make amends to those they hurt]
    ask: Should the same crime cost less when the victim is forgiving?
    reply: Courts exist to take judgement out of the hands of those who were hurt
    kind: value atomic claim-specific
  - text: People should be blamed only for what they could understand and control
    theme: responsibility
    used_for: [They were too young or too ill to know better, They never meant to cause harm]
    ask: Who then answers for the damage?
    reply: Nearly every wrongdoer has some excuse, and holding people responsible teaches control
    kind: value implication claim-specific
  - text: Nobody should be penalised for what other members of their group have done
    theme: responsibility
    used_for: [It punishes the responsible majority for a few, It is collective punishment]
    ask: What if the dangerous few cannot be identified beforehand?
    reply: A general precaution is not a punishment and accuses nobody
    kind: value atomic claim-specific
  - text: Whoever supplies a product or a platform is answerable for its foreseeable misuse
    theme: responsibility
    used_for: [Companies know the damage they enable, They profit while others are hurt]
    ask: Is a knife maker answerable for stabbings?
    reply: Blaming suppliers excuses the real wrongdoer and makes them police lawful users
    kind: value implication claim-specific
  - text: It is worse to punish an innocent person than to let a guilty one go free
    theme: due process
    used_for: [Innocent people will be wrongly accused, Mistakes cannot be undone]
    ask: How many guilty people, and what of their next victims?
    reply: Wrongful acquittals also hurt the innocent, so some risk of error must be accepted
    kind: value atomic claim-specific
  - text: Nobody should lose their liberty or livelihood without a fair hearing
    theme: due process
    used_for: [People are condemned on an accusation alone, There is no right of appeal]
    ask: What protects others while the hearing is awaited?
    reply: Full procedure is slow, and urgent danger can justify acting first and reviewing afterwards
    kind: value atomic universal
  - text: A law must be clear enough for people to know in advance what it forbids
    theme: rule of law
    used_for: [The term is impossible to define, Nobody knows where the line would be drawn]
    ask: Is it any vaguer than reasonable care?
    reply: Courts apply broad standards every day and sharpen them case by case
    kind: policy atomic universal
  - text: The same law should bind the powerful and the weak
    theme: rule of law
    used_for: [Nobody is above the law, The rich can buy their way out]
    ask: Could officials do their jobs if every decision exposed them to a lawsuit?
    reply: Some roles need limited immunity to be performed without fear
    kind: value atomic universal
  - text: Fixed rules produce fairer results than case-by-case judgement
    theme: rule of law
    used_for: [Discretion leads to bias, We need one clear standard for everyone]
    ask: What happens in the case that the rule's authors never imagined?
    reply: Rigid rules treat unlike cases alike and push discretion out of sight
    kind: fact atomic claim-specific
  - text: People should obey the law even when they think it is wrong
    theme: rule of law
    used_for: [They broke the law and must face the consequences, Change should come through legal channels]
    ask: Were those who hid escaped slaves wrong to do so?
    reply: Legal channels are often closed to those whom the law treats worst
    kind: value atomic claim-specific
  - text: Breaking an unjust law openly and peacefully is legitimate when lawful protest has failed
    theme: rule of law
    used_for: [Civil disobedience won our rights, Nobody listened until they caused disruption]
    ask: May your opponents break the laws that they think unjust?
    reply: Losing a democratic argument does not entitle anyone to impose their view by disruption
    kind: value implication claim-specific
  - text: The law teaches people what is right by what it permits and forbids
    theme: law and morals
    used_for: [Allowing it sends the wrong message, A ban would change social attitudes]
    ask: Does everything legal carry the state's approval?
    reply: People take their morals from those around them, and real penalties are a costly way to send a message
    kind: fact atomic claim-specific
  - text: That something is immoral is not enough reason to make it illegal
    theme: law and morals
    used_for: [The state should not legislate morality, Disapproval is no ground for a ban]
    ask: Are laws against cruelty and fraud not moral judgements?
    reply: All law rests on morality, and a society may protect the standards that it lives by
    kind: value atomic claim-specific
  - text: The criminal law should be used only when gentler measures have failed
    theme: law and morals
    used_for: [Education works better than prosecution, It would make criminals of ordinary people]
    ask: How many people may be hurt while the gentler measures are tried?
    reply: Some wrongs call for public condemnation whether or not advice would also help
    kind: policy implication claim-specific
  - text: People are free to do anything until the state shows good reason to stop them
    theme: liberty
    used_for: [There is no proof that it does harm, The case for a ban has not been made]
    ask: Must the damage be done before the state may act?
    reply: Where harm would be grave and permanent, those who create the risk should show that it is safe
    kind: policy implication claim-specific
  - text: A right may be limited only by the least intrusive measure that will work
    theme: liberty
    used_for: [A blanket ban goes too far, Targeted rules would do the job]
    ask: Would the milder measure really work as well?
    reply: Narrow rules are easier to evade and costlier to enforce than simple ones
    kind: policy implication claim-specific
  - text: Basic rights may not be overridden just because a majority would benefit
    theme: rights
    used_for: [It violates human rights, Minorities must be protected from the majority]
    ask: Who decides which interests count as basic rights?
    reply: Rights conflict with each other, and calling something a right does not settle its limits
    kind: value atomic claim-specific
  - text: Everyone is entitled to the essentials of a decent life at public expense if need be
    theme: rights
    used_for: [It is a basic human right, Nobody should go without it because they are poor]
    ask: Who has the duty to supply it, and how much?
    reply: A right to goods is a claim on other people's work and depends on what can be afforded
    kind: value atomic claim-specific
  - text: Owners may do as they like with what is lawfully theirs
    theme: property
    used_for: [It is their money to spend, A private business can set its own rules]
    ask: May a shop then refuse customers of one race?
    reply: Property is created by law and has always carried duties to others
    kind: value atomic claim-specific
  - text: Keeping people safe is the state's first duty and can justify limits on liberty
    theme: security
    used_for: [It protects the public from attack, National security is at stake]
    ask: Is there any power that this would not justify?
    reply: Threats are easily exaggerated, and an unchecked state is itself a danger to safety
    kind: value atomic claim-specific
  - text: Emergencies justify powers that would be unacceptable in normal times
    theme: security
    used_for: [Desperate times call for desperate measures, The restrictions are only temporary]
    ask: Who declares that the emergency is over?
    reply: Emergency powers tend to outlive the crisis and spread to other uses
    kind: policy implication claim-specific
  - text: People may use force to protect themselves when the state cannot
    theme: security
    used_for: [The police cannot always get there in time, Everyone has a right to self-defence]
    ask: Who judges in the moment whether the threat is real?
    reply: Frightened people misjudge danger, and readiness for force turns quarrels into killings
    kind: value implication universal
  - text: Everyone needs a part of life that is free from observation
    theme: privacy
    used_for: [It is an invasion of privacy, People behave differently when they are watched]
    ask: What exactly is lost if the information is never misused?
    reply: Privacy also shelters abuse and crime, and people readily trade it for convenience
    kind: value atomic claim-specific
  - text: People who have done nothing wrong have nothing to fear from scrutiny
    theme: privacy
    used_for: [Only criminals need to worry, Honest people have nothing to hide]
    ask: Would you publish your messages and medical records?
    reply: Innocent people have lawful secrets, and records are leaked, misread and misused
    kind: fact implication claim-specific
  - text: People should control how information about them is collected and used
    theme: privacy
    used_for: [Personal data is sold without permission, People should be able to erase their past]
    ask: May a fraudster delete the reports of his fraud?
    reply: Facts about a person often concern others too, who have a right to know and tell them
    kind: value atomic claim-specific
  - text: Those who seek power or fame give up part of their privacy
    theme: privacy
    used_for: [They chose to be in the public eye, Voters need to know their leaders' character]
    ask: Did their families choose it too?
    reply: Public curiosity is not public interest, and exposure drives good people from public life
    kind: value implication claim-specific
  - text: The authorities should investigate a person only when they have grounds to suspect that person
    theme: privacy
    used_for: [It treats everyone as a suspect, Random searches and profiling target the innocent]
    ask: Do you object to screening at airports?
    reply: Light checks on everyone can be fairer and more effective than officers' suspicions
    kind: policy implication claim-specific
  - text: Open argument is the surest way to expose false and dangerous ideas
    theme: speech
    used_for: [Bad ideas should be debated rather than banned, Censorship drives views underground]
    ask: Do corrections travel as far as the lies they answer?
    reply: Attention goes to what is exciting, and repetition spreads a falsehood even while refuting it
    kind: fact atomic claim-specific
  - text: No authority can be trusted to decide which opinions may be heard
    theme: speech
    used_for: [Officials would decide what counts as false or offensive, It will be used to silence critics]
    ask: Do courts not already rule on libel and fraud?
    reply: Narrow laws under independent judges have long coexisted with vigorous dissent
    kind: value atomic claim-specific
  - text: Expression loses its protection when it is likely to lead to serious harm
    theme: speech
    used_for: [It incites violence, Dangerous lies cost lives]
    ask: How likely and how direct must the harm be?
    reply: Listeners are responsible for their own acts, and every censor claims to be preventing harm
    kind: value implication claim-specific
  - text: The right to speak does not include a right to be given a platform
    theme: speech
    used_for: [They can say it somewhere else, Hosting them lends them legitimacy]
    ask: What is the right worth if every large venue refuses?
    reply: A few private gatekeepers can silence a view as thoroughly as a government
    kind: value atomic claim-specific
  - text: Speech aimed at selling deserves less protection than speech aimed at persuading citizens
    theme: speech
    used_for: [Advertising manipulates rather than informs, Marketing of harmful products should be limited]
    ask: Why may a product be legal to sell but illegal to describe?
    reply: Buyers need information, and advertising bans protect established brands from new rivals
    kind: value atomic claim-specific
  - text: Nobody should be forced to act against their deepest convictions
    theme: conscience
    used_for: [It violates religious freedom, People should be able to opt out on moral grounds]
    ask: May a person refuse any law that they sincerely oppose?
    reply: Exemptions shift the burden to others and let each person become their own lawmaker
    kind: value atomic claim-specific
  - text: The state should not favour any religion or way of life over another
    theme: conscience
    used_for: [Church and state should be separate, It imposes one group's beliefs on everyone]
    ask: Can any school syllabus or public calendar be truly neutral?
    reply: Every law reflects some view of the good, and excluding religion is also taking a side
    kind: policy atomic claim-specific
  - text: Whoever takes on a public role must serve everyone regardless of personal belief
    theme: conscience
    used_for: [They should do the job or leave it, Patients and customers must not be turned away]
    ask: Why force one person if a colleague can readily step in?
    reply: Reasonable accommodation keeps conscientious people in public service at little cost
    kind: value implication claim-specific
  - text: Private groups may choose their own members and run their own affairs
    theme: association
    used_for: [People can form their own clubs, The state should stay out of private organisations]
    ask: Even when membership is the route to jobs and power?
    reply: Groups that control real opportunities are private only in name
    kind: value atomic claim-specific
  - text: Those who use force on the public's behalf must answer to someone independent
    theme: accountability
    used_for: [They cannot be left to investigate themselves, Abuses go unpunished]
    ask: Will outsiders understand decisions made in seconds?
    reply: Heavy oversight can make officers avoid necessary action and retreat into paperwork
    kind: policy atomic universal
  - text: People obey the law more readily when they believe that it treats them fairly
    theme: legitimacy
    used_for: [It destroys trust between police and communities, Heavy-handed enforcement backfires]
    ask: Is it distrust that causes crime, or crime that causes distrust?
    reply: People also lose faith in a law that fails to protect them
    kind: fact implication claim-specific
  - text: A right means little unless ordinary people can afford to enforce it
    theme: access to justice
    used_for: [Only the rich can go to court, Victims have no way to seek redress]
    ask: Who pays for the weak claims that free access invites?
    reply: Cheap litigation burdens innocent defendants, and regulators may protect rights better than lawsuits
    kind: value implication claim-specific
