provenance: model-written
motions:
  - motion: Abortion should be legal
    also: [This house would legalise abortion, Women should have the right to an abortion, This house is pro-choice]
    pro:
      - claim: A woman has the right to decide what happens to her own body
        premises:
          - text: Pregnancy makes deep and lasting demands on a woman's body
            ask: Do those demands justify abortion equally at every stage?
            kind: fact atomic universal
          - text: Nobody may be forced to sustain another life with their body
            ask: May a mother let her newborn starve if only she can feed it?
            kind: value atomic claim-specific
          - text: Consenting to sex is not consenting to carry a pregnancy
            ask: Why is a father held responsible for the result of the same act?
            kind: value atomic claim-specific
          - text: Abortion withdraws bodily support rather than attacking someone else's body
            ask: Is it mere withdrawal when the procedure itself kills the foetus?
            kind: value atomic claim-specific
      - claim: A foetus is not yet a person with rights
        premises:
          - text: Most abortions take place before the foetus can think or feel
            ask: Would you ban those that take place afterwards?
            kind: fact atomic claim-specific
          - text: Only a being that has been conscious can have a right to life
            ask: Would it be acceptable to kill a baby born in a temporary coma?
            kind: value implication claim-specific
          - text: Being a potential person does not confer the rights of an actual one
            ask: Why is it wrong to damage a foetus that will later be born?
            kind: value atomic claim-specific
      - claim: Banning abortion drives women to unsafe procedures
        premises:
          - text: Women who are desperate to end a pregnancy will do so whatever the law says
            ask: If a ban stops nobody, how does it force anyone to give birth?
            kind: fact atomic claim-specific
          - text: Illegal abortions are much more dangerous than legal ones
            ask: Is the gap still wide now that pills have replaced surgery?
            kind: fact atomic claim-specific
          - text: The law should not endanger people in order to express disapproval
            ask: Must we make every wrongful act safe for the person doing it?
            kind: policy atomic claim-specific
          - text: Rich women will travel for an abortion while poor women are left to take the risks
            ask: Is unequal evasion of a law a reason to repeal it?
            kind: fact complex claim-specific
      - claim: Women must be able to end pregnancies that result from rape or endanger their health
        premises:
          - text: Forcing a woman through a traumatic or dangerous pregnancy is cruel
            ask: Does that tell us anything about a healthy pregnancy from consensual sex?
            kind: value atomic claim-specific
          - text: Narrow exceptions fail because rape is hard to prove and doctors fear prosecution
            ask: Why not draft clearer exceptions?
            kind: fact complex claim-specific
          - text: When the two conflict, the woman's welfare comes before the life of the foetus
            ask: How small a risk to her is enough?
            kind: value implication claim-specific
      - claim: No child should be born to parents who cannot care for it
        premises:
          - text: Children of unwanted pregnancies tend to grow up in hardship
            ask: How many unplanned children end up loved and thriving?
            kind: fact atomic claim-specific
          - text: It is better not to begin a life than to begin it in neglect
            ask: Do people who grew up poor wish they had never been born?
            kind: value atomic claim-specific
          - text: Adoption and foster care cannot give every unwanted baby a good home
            ask: Is there any shortage of families waiting to adopt newborns?
            kind: fact atomic claim-specific
      - claim: Women cannot be equal without control over when they have children
        premises:
          - text: An unplanned birth sets back a woman's education and career far more than a man's
            ask: Is that caused by birth or by how employers treat mothers?
            kind: fact atomic claim-specific
          - text: Contraception alone does not give women reliable control over pregnancy
            ask: How many abortions follow the proper use of contraception?
            kind: fact atomic claim-specific
          - text: A law is unjust if its burden falls on one sex alone
            ask: Is it unjust when biology, and not the lawmaker, picks who is affected?
            kind: value implication claim-specific
    con:
      - claim: Abortion kills an innocent human being
        premises:
          - text: A distinct human life begins at conception
            ask: How many individuals are there in an embryo that can still become twins?
            kind: fact atomic claim-specific
          - text: Every human organism has the same right to life at every stage of development
            ask: Would you save a tray of embryos from a fire before one child?
            kind: value atomic claim-specific
          - text: A right to life includes a right to be sustained by another person's body
            ask: Could the state make you donate marrow to save your child?
            kind: value atomic claim-specific
          - text: The law must protect those who cannot protect themselves
            ask: Does protecting them allow the state to commandeer someone else's body?
            kind: policy atomic universal
      - claim: Adoption offers an alternative to abortion
        premises:
          - text: There are enough willing families to adopt unwanted babies
            ask: Would there be if every aborted pregnancy ended in birth?
            kind: fact atomic claim-specific
          - text: What women seeking abortion want to avoid is parenthood rather than pregnancy
            ask: How does adoption help a woman who cannot face giving birth?
            kind: fact atomic claim-specific
          - text: Carrying a child and giving it up is a reasonable sacrifice to demand
            ask: What comparable sacrifice does the law demand of anyone else?
            kind: value atomic claim-specific
      - claim: Abortion harms the women who have it
        premises:
          - text: Distress after an abortion is caused by the abortion rather than the circumstances
            ask: How do women who were refused one fare?
            kind: fact atomic claim-specific
          - text: Continuing an unwanted pregnancy is easier on a woman than ending it
            ask: Is childbirth safer than an early abortion?
            kind: fact atomic claim-specific
          - text: The state should protect adults from decisions they may regret
            ask: Should it also stop people having children they may regret?
            kind: policy atomic claim-specific
      - claim: People who choose to have sex are responsible for the life they create
        premises:
          - text: Unwanted pregnancies mostly result from free and informed choices
            ask: What about coercion or contraception that fails?
            kind: fact atomic claim-specific
          - text: Whoever knowingly risks creating a dependent life owes it care
            ask: Does the duty hold for someone who took every precaution?
            kind: value implication claim-specific
          - text: Ending a pregnancy is a way of evading responsibility
            ask: Can it be the responsible choice for a woman with other children to feed?
            kind: value atomic claim-specific
      - claim: Legal abortion lets society discard the disabled and the unwanted
        premises:
          - text: Parents use prenatal tests to select against disability or sex
            ask: Why would that justify banning abortions sought for other reasons?
            kind: fact atomic claim-specific
          - text: Aborting a foetus for a trait demeans living people who share that trait
            ask: Does preventing a condition always insult those who have it?
            kind: value atomic claim-specific
          - text: Selective abortion cannot be stopped while abortion is available on request
            ask: Could you regulate the tests instead?
            kind: fact atomic claim-specific
      - claim: Life is sacred and only God may end it
        premises:
          - text: God exists and forbids the ending of unborn life
            ask: Why do believers disagree about when a soul is present?
            kind: fact complex claim-specific
          - text: Life is held in trust rather than owned by the person who bears it
            ask: What reason does a non-believer have to accept that?
            kind: value atomic claim-specific
          - text: The law may enforce a religious teaching on people who do not share it
            ask: Would you accept another faith's rules for your own medical care?
            kind: policy atomic claim-specific
  - motion: Same-sex marriage should be legal
    also: [This house would legalise gay marriage, Gay couples should be allowed to marry, Marriage equality]
    pro:
      - claim: Denying marriage to gay couples is discrimination
        premises:
          - text: Same-sex and opposite-sex couples are alike in every way that matters to marriage
            ask: Is the capacity to conceive together wholly irrelevant?
            kind: value atomic claim-specific
          - text: Sexual orientation is not something people choose
            ask: Would your case fail if it were chosen?
            kind: fact atomic claim-specific
          - text: The state must open its institutions to all unless it has a strong reason not to
            ask: Does that require it to recognise marriages of three people?
            kind: policy implication claim-specific
      - claim: Gay couples need the legal protections that marriage gives
        premises:
          - text: Inheritance, pensions and next-of-kin rights depend on being married
            ask: Why not detach those rights from marriage?
            kind: fact atomic claim-specific
          - text: Civil partnerships and private contracts cannot give the same security
            ask: Which right could not be written into a civil partnership?
            kind: fact atomic claim-specific
          - text: Couples who take on the same duties deserve the same protections
            ask: Do two sisters who share a home for life deserve them too?
            kind: value implication claim-specific
      - claim: People should be free to marry the person they love
        premises:
          - text: Marriage is at heart about love and commitment rather than procreation
            ask: Why would the state keep a register of who loves whom?
            kind: value atomic claim-specific
          - text: Choosing a spouse is among the most personal decisions a person makes
            ask: Does a personal choice entitle you to public endorsement?
            kind: value atomic universal
          - text: One couple's wedding takes nothing away from anyone else
            ask: Can changing a shared institution affect only its new members?
            kind: fact atomic claim-specific
      - claim: Children of same-sex couples are better off when their parents can marry
        premises:
          - text: Same-sex couples will raise children whether or not they can marry
            ask: Would marriage not increase the number who do?
            kind: fact atomic claim-specific
          - text: Marriage itself makes a household more stable
            ask: Or do couples who are already stable choose to marry?
            kind: fact atomic claim-specific
          - text: Children should not be disadvantaged because of who their parents are
            ask: Could parental rights protect them without marriage?
            kind: value atomic universal
      - claim: Religious objections should not decide who can have a civil marriage
        premises:
          - text: Civil marriage is a legal contract separate from any religious rite
            ask: Why then do clergy conduct legally binding weddings?
            kind: fact atomic claim-specific
          - text: Opposition to same-sex marriage rests mainly on religious belief
            ask: How do you explain secular societies that also reject it?
            kind: fact atomic claim-specific
          - text: Laws must rest on reasons that citizens of any faith or none can accept
            ask: Would that have silenced religious campaigners against slavery?
            kind: value atomic claim-specific
      - claim: Equal marriage reduces the stigma that gay people face
        premises:
          - text: Public attitudes follow the example that the law sets
            ask: Did attitudes change after the law or before it?
            kind: fact atomic claim-specific
          - text: A separate status for gay couples marks them as inferior
            ask: Does a different name always imply a lower rank?
            kind: value atomic claim-specific
          - text: The state should use the law to affirm minorities who have been despised
            ask: Who decides which ways of life the state affirms?
            kind: policy atomic claim-specific
    con:
      - claim: Marriage is by its nature the union of a man and a woman
        premises:
          - text: Marriage has a fixed meaning that the law recognises rather than creates
            ask: Did that meaning survive the end of polygamy and the arrival of divorce?
            kind: value atomic claim-specific
          - text: An arrangement shared by many ages and cultures is likely to be wise
            ask: Was the subordination of wives wise for the same reason?
            kind: value atomic claim-specific
          - text: Widening the definition of marriage weakens it for those already married
            ask: What has any married couple lost?
            kind: fact atomic claim-specific
      - claim: Marriage exists to support procreation
        premises:
          - text: The state's only reason to recognise couples is that they may produce children
            ask: Has it no interest in partners caring for each other in old age?
            kind: value atomic claim-specific
          - text: Infertile opposite-sex couples fit the purpose of marriage in a way gay couples cannot
            ask: What can a couple in their eighties do that two women cannot?
            kind: value atomic claim-specific
          - text: If marriage is separated from childbearing, fewer parents will marry
            ask: Why would a gay wedding put a straight couple off their own?
            kind: fact implication claim-specific
      - claim: Children need both a mother and a father
        premises:
          - text: Mothers and fathers each give something that the other sex cannot
            ask: Which part of parenting can only one sex do?
            kind: fact atomic claim-specific
          - text: Children of same-sex couples fare worse than those of comparable straight couples
            ask: Are you comparing equally stable families?
            kind: fact atomic claim-specific
          - text: Withholding marriage means that more children grow up with a mother and father
            ask: Which child gains a father because two women cannot marry?
            kind: fact atomic claim-specific
          - text: A right to marry brings with it a right to adopt or conceive children
            ask: Are marriage and adoption not governed by separate laws?
            kind: fact atomic claim-specific
      - claim: Same-sex marriage threatens religious freedom
        premises:
          - text: Once same-sex marriage is legal, believers will be pressed to take part in weddings they reject
            ask: Are churches forced to marry divorced people?
            kind: fact implication claim-specific
          - text: Legal exemptions for conscience will not last
            ask: Why have exemptions for an all-male clergy lasted?
            kind: fact atomic claim-specific
          - text: A believer's wish not to take part outweighs a couple's wish to marry
            ask: Would you say so of someone who objects to interracial marriage?
            kind: value atomic claim-specific
      - claim: Civil partnerships already give gay couples what they need
        premises:
          - text: Civil partnerships carry the same practical rights as marriage
            ask: Are they recognised when the couple moves abroad?
            kind: fact atomic claim-specific
          - text: The name and social standing of marriage are not something the state owes anyone
            ask: If the name matters so little, why withhold it?
            kind: value atomic claim-specific
          - text: Two separate institutions can be truly equal
            ask: Would you trade your marriage for a civil partnership?
            kind: value atomic claim-specific
      - claim: Redefining marriage opens the door to polygamy and other unions
        premises:
          - text: The case for same-sex marriage rests on consent and love alone
            ask: Can it not rest on equal access to a two-person institution?
            kind: fact atomic claim-specific
          - text: Courts and lawmakers will be unable to hold marriage to two people
            ask: Where has same-sex marriage led to legal polygamy?
            kind: fact atomic claim-specific
          - text: A group may be denied a right because of what others might later demand
            ask: Should women have been denied the vote in case children asked next?
            kind: value atomic claim-specific
  - motion: Assisted dying should be legal
    also: [This house would legalise euthanasia, Assisted suicide should be allowed, The terminally ill should have a right to die]
    pro:
      - claim: People have the right to choose how their own life ends
        premises:
          - text: A person's life belongs to them rather than to the state or to God
            ask: Would you then help a healthy adult who wants to die?
            kind: value atomic claim-specific
          - text: Seriously ill people can make a free and settled choice to die
            ask: How do you tell a settled wish from treatable depression?
            kind: fact atomic claim-specific
          - text: A right to die includes a right to be helped by others
            ask: Why does your freedom create a role for a doctor?
            kind: value atomic claim-specific
      - claim: Nobody should be forced to endure unbearable suffering
        premises:
          - text: Some suffering cannot be relieved even by the best palliative care
            ask: What suffering is beyond the reach of sedation?
            kind: fact atomic claim-specific
          - text: A life can become worse for a person than death
            ask: Who judges that, and can they be wrong?
            kind: value atomic claim-specific
          - text: Doctors can reliably tell whose condition is hopeless
            ask: How often do patients outlive their prognosis?
            kind: fact atomic claim-specific
      - claim: Regulation is safer than the hidden assisted deaths that happen now
        premises:
          - text: Relatives and doctors already hasten deaths in secret
            ask: How do you know the scale of something secret?
            kind: fact atomic claim-specific
          - text: Checks made before a death catch abuse better than inquiries after it
            ask: Can a short interview uncover years of family pressure?
            kind: fact atomic claim-specific
          - text: If there is a legal route to an assisted death, people will stop using illegal ones
            ask: What will those who fail your criteria do?
            kind: fact implication claim-specific
      - claim: Patients may already refuse treatment, and assisted dying is no different
        premises:
          - text: Letting someone die and helping them to die are morally the same
            ask: Is failing to save a stranger the same as killing one?
            kind: value atomic claim-specific
          - text: A doctor who withdraws life support intends the patient's death
            ask: Would that doctor be disappointed if the patient survived?
            kind: fact atomic claim-specific
          - text: A quick death is kinder than a slow decline after treatment stops
            ask: Does that justify speeding the death of those who cannot ask?
            kind: value atomic claim-specific
    con:
      - claim: Vulnerable people will feel pressure to end their lives
        premises:
          - text: Old and disabled people often feel that they are a burden
            ask: Should that feeling also bar them from refusing treatment?
            kind: fact atomic claim-specific
          - text: No safeguard can detect subtle pressure from family or cost
            ask: Why do we trust consent for other life-and-death decisions?
            kind: fact atomic claim-specific
          - text: A few wrongful deaths are worse than many prolonged and painful ones
            ask: How much suffering would you impose to prevent one mistake?
            kind: value atomic claim-specific
      - claim: Assisted dying will spread far beyond the terminally ill
        premises:
          - text: The arguments from choice and suffering apply equally to people who are not dying
            ask: Is choosing how to die the same as choosing whether to?
            kind: value atomic claim-specific
          - text: Once assisted dying is normal, its legal limits will be loosened
            ask: Has every place with such a law widened it?
            kind: fact implication claim-specific
          - text: Future lawmakers cannot be trusted to judge each extension of assisted dying on its merits
            ask: Why is your judgement better than theirs will be?
            kind: fact atomic claim-specific
      - claim: Doctors should heal and never kill
        premises:
          - text: The purpose of medicine is to preserve life rather than to serve a patient's wishes
            ask: Why may doctors give pain relief that risks shortening life?
            kind: value atomic claim-specific
          - text: Patients will trust doctors less if doctors can end lives
            ask: Might they trust more a doctor who will not abandon them?
            kind: fact implication claim-specific
          - text: Deliberately ending an innocent life is wrong even on request
            ask: Who is wronged when the person is begging for it?
            kind: value atomic claim-specific
      - claim: Better palliative care is the answer to suffering at the end of life
        premises:
          - text: Most requests to die arise from pain or fear that can be treated
            ask: What treats the loss of independence?
            kind: fact atomic claim-specific
          - text: A cheap option of death would weaken investment in care for the dying
            ask: Has hospice funding fallen where assisted dying is legal?
            kind: fact atomic claim-specific
          - text: Good end-of-life care can be made available to everyone
            ask: What do you say to those dying before that happens?
            kind: fact atomic claim-specific
  - motion: Parents should be banned from smacking their children
    also: [This house would ban corporal punishment in the home, Spanking should be illegal]
    pro:
      - claim: Children deserve the same protection from assault as adults
        premises:
          - text: A smack is the same kind of act as hitting an adult
            ask: Is sending a child to their room the same as false imprisonment?
            kind: value atomic claim-specific
          - text: Being small and dependent is a reason for more legal protection
            ask: Does dependence not also give parents powers nobody has over adults?
            kind: value atomic universal
          - text: Parental authority does not extend to causing pain
            ask: Why is brief pain worse than the distress of other punishments?
            kind: value atomic claim-specific
      - claim: Smacking causes lasting emotional harm and aggression
        premises:
          - text: Children learn from being hit that force settles disputes
            ask: Do they learn theft from having a toy confiscated?
            kind: fact atomic claim-specific
          - text: Smacking causes bad behaviour rather than merely following it
            ask: Might difficult children simply be smacked more?
            kind: fact atomic claim-specific
          - text: Even mild and occasional smacking does damage
            ask: Does your evidence separate a tap from a beating?
            kind: fact atomic claim-specific
      - claim: A clear ban makes child abuse easier to stop
        premises:
          - text: Serious abuse often grows out of ordinary physical punishment
            ask: What share of parents who smack go on to abuse?
            kind: fact atomic claim-specific
          - text: Abusers escape conviction by pleading reasonable discipline
            ask: Does that defence ever cover real injury?
            kind: fact atomic claim-specific
          - text: Witnesses report more readily when all hitting is illegal
            ask: Will real cases be buried under trivial reports?
            kind: fact implication claim-specific
      - claim: Gentler forms of discipline work better than smacking
        premises:
          - text: Children who obey from fear do not learn why a thing is wrong
            ask: Can a parent not both smack and explain?
            kind: fact implication claim-specific
          - text: Every parent has the time and skill to use other methods
            ask: What should an exhausted parent do when those methods fail?
            kind: fact atomic claim-specific
          - text: The law should forbid a painful method when a painless one exists
            ask: Should it forbid shouting as well?
            kind: policy implication claim-specific
    con:
      - claim: Parents have the right to decide how to discipline their children
        premises:
          - text: Parents know what their own child needs better than officials do
            ask: Does that hold at the moment they lose their temper?
            kind: fact atomic claim-specific
          - text: The state should enter family life only to prevent serious harm
            ask: Would you tolerate mild hitting between spouses?
            kind: policy atomic claim-specific
          - text: Physical punishment is one of the choices that belong to raising a child
            ask: Why may no teacher or babysitter make that choice?
            kind: value atomic claim-specific
      - claim: A smacking ban would criminalise loving parents
        premises:
          - text: Police and social workers would pursue parents over a minor smack
            ask: Has that happened in countries with a ban?
            kind: fact atomic claim-specific
          - text: An investigation harms a child more than a smack does
            ask: Why assume the response is prosecution rather than advice?
            kind: fact atomic claim-specific
          - text: An act done with good intentions should not be a crime
            ask: Do abusers not also say that they meant well?
            kind: value implication claim-specific
      - claim: A light smack is a harmless way to teach young children limits
        premises:
          - text: Small children cannot be reasoned with about danger
            ask: If they cannot grasp the reason, what do they learn from the blow?
            kind: fact atomic claim-specific
          - text: Parents smack calmly and stop at a safe level
            ask: How often is a smack given in anger?
            kind: fact atomic claim-specific
          - text: Adults who were smacked and turned out well show that it does no damage
            ask: How do they know how they would have turned out otherwise?
            kind: fact atomic claim-specific
      - claim: A ban on smacking could not be enforced
        premises:
          - text: What happens at home rarely comes to the attention of the authorities
            ask: Is that a reason to legalise domestic violence?
            kind: fact atomic claim-specific
          - text: Parents will not change their habits unless they expect to be caught
            ask: Do people wear seat belts only when police are watching?
            kind: fact implication claim-specific
          - text: A law that is widely ignored is worse than no law
            ask: Should we repeal speed limits?
            kind: value atomic claim-specific
  - motion: Commercial surrogacy should be legal
    also: [This house would allow paid surrogacy, Women should be allowed to be paid for carrying a child]
    pro:
      - claim: Paid surrogacy lets infertile and gay couples have children
        premises:
          - text: Too few women will carry a stranger's child without payment
            ask: What does it tell you if only money persuades them?
            kind: fact atomic claim-specific
          - text: The wish for a genetically related child deserves society's support
            ask: Does a deep wish give a claim on another person's body?
            kind: value atomic claim-specific
          - text: Adoption is not an adequate substitute for having one's own child
            ask: What does that say to adoptive families?
            kind: value atomic claim-specific
      - claim: Women should be free to earn money as surrogates
        premises:
          - text: Pregnancy can be a form of work like other physically risky jobs
            ask: What other job can you not leave for nine months?
            kind: value atomic claim-specific
          - text: A woman can know in advance how she will feel about giving up the baby
            ask: What happens if she finds she was wrong?
            kind: fact atomic claim-specific
          - text: A choice made for money is still a free choice
            ask: Is it free when the alternative is eviction?
            kind: value atomic claim-specific
      - claim: Legal contracts protect surrogates better than informal or overseas deals
        premises:
          - text: Would-be parents who are blocked at home hire surrogates abroad
            ask: Why not prohibit that too?
            kind: fact atomic claim-specific
          - text: People will choose a regulated service over a cheaper foreign one
            ask: Why would they pay more for stricter rules?
            kind: fact atomic claim-specific
          - text: Surrogates have enough bargaining power to secure fair terms
            ask: Who pays for the lawyer who drafts the contract?
            kind: fact atomic claim-specific
      - claim: It is unfair that everyone in surrogacy is paid except the surrogate
        premises:
          - text: Whoever bears the greatest burden in an undertaking deserves a reward
            ask: Should living kidney donors be paid as well?
            kind: value implication claim-specific
          - text: Expecting women to give their labour for love is a form of exploitation
            ask: Is every volunteer exploited?
            kind: value atomic claim-specific
          - text: A surrogate's fee pays for her effort rather than for the child
            ask: Would she be paid in full if she kept the baby?
            kind: fact atomic claim-specific
    con:
      - claim: Commercial surrogacy exploits poor women
        premises:
          - text: Women would become paid surrogates mainly out of financial need
            ask: Is that not why most people take any job?
            kind: fact atomic claim-specific
          - text: An offer too good for a poor person to refuse undermines consent
            ask: Would paying her less make it fairer?
            kind: value implication claim-specific
          - text: Poor women are better off without the option of surrogacy
            ask: What will they do for the money instead?
            kind: value atomic claim-specific
      - claim: Paying for surrogacy turns children into products
        premises:
          - text: Paying a woman to bear and hand over a baby amounts to buying it
            ask: Can parents buy a child that is already genetically theirs?
            kind: value atomic claim-specific
          - text: Parents who pay will feel entitled to reject an imperfect child
            ask: Do parents who pay for fertility treatment behave that way?
            kind: fact implication claim-specific
          - text: Some things are degraded by being priced even when nobody complains
            ask: Who exactly is worse off?
            kind: value atomic claim-specific
      - claim: Surrogacy breaks the bond between mother and baby
        premises:
          - text: Pregnancy creates an attachment whatever the genetic link
            ask: Why do many surrogates say they never saw the baby as theirs?
            kind: fact atomic claim-specific
          - text: Separation at birth does a child lasting harm
            ask: Do children born through surrogacy actually fare worse?
            kind: fact atomic claim-specific
          - text: It is wrong to create a child with the plan of separating it from its birth mother
            ask: Would that child be better off never existing?
            kind: value atomic claim-specific
      - claim: Surrogacy contracts give clients control over a woman's body
        premises:
          - text: Paying clients will dictate a surrogate's diet, movements and medical care
            ask: Could the law not make such terms void?
            kind: fact atomic claim-specific
          - text: A right to refuse is empty when refusing means losing the fee
            ask: What if she is paid monthly whatever she decides?
            kind: value implication claim-specific
          - text: Control over one's own medical decisions cannot be signed away
            ask: Do soldiers and athletes not accept limits on theirs?
            kind: value atomic claim-specific
  - motion: Genetic editing of human embryos should be allowed
    also: [This house would allow designer babies, Parents should be allowed to genetically modify their children]
    pro:
      - claim: Gene editing can spare children serious inherited diseases
        premises:
          - text: Many grave diseases come from single genes that can be corrected precisely
            ask: How would you know that nothing else was changed?
            kind: fact atomic claim-specific
          - text: Screening embryos cannot achieve the same result
            ask: How many couples can produce no healthy embryo at all?
            kind: fact atomic claim-specific
          - text: Whoever can prevent a child's suffering ought to do so
            ask: Would parents who decline to edit then be negligent?
            kind: value implication claim-specific
      - claim: Parents should be free to give their children the best start in life
        premises:
          - text: Improving a child's genes is morally like improving its schooling
            ask: Can a child walk away from its genes as it can from its lessons?
            kind: value atomic claim-specific
          - text: Parents will choose traits that serve the child rather than their own vanity
            ask: What stops them following fashion or prejudice?
            kind: fact atomic claim-specific
          - text: Reproductive freedom covers what kind of child to have
            ask: Does it cover choosing a deaf child?
            kind: value atomic claim-specific
      - claim: Removing harmful genes benefits every later generation
        premises:
          - text: A gene that is harmful today will have no value in future
            ask: What of genes that cause one disease and guard against another?
            kind: fact atomic claim-specific
          - text: Enough families would use editing to make a disease rare
            ask: How many people conceive in a clinic?
            kind: fact atomic claim-specific
          - text: Correcting a gene once is better than treating each generation in turn
            ask: Is it better if the one correction turns out to be a mistake?
            kind: value atomic claim-specific
      - claim: Gene editing will happen anyway and is safer under regulation
        premises:
          - text: Determined parents will find clinics in countries with weak rules
            ask: Has the present ban not kept such cases very rare?
            kind: fact atomic claim-specific
          - text: Regulators can keep pace with genetic science
            ask: Have they kept pace with fertility clinics' other unproven offers?
            kind: fact atomic claim-specific
          - text: Countries that permit a technology have more say over its standards
            ask: Might they just lend respectability to worse practice elsewhere?
            kind: fact implication claim-specific
    con:
      - claim: Editing embryos risks irreversible harm to future generations
        premises:
          - text: Genes interact in ways too complex to predict
            ask: Is that true of restoring a gene to its common healthy form?
            kind: fact atomic claim-specific
          - text: An inherited error could not be corrected later
            ask: Why could the same technique not reverse it?
            kind: fact atomic claim-specific
          - text: Unknown risks from acting outweigh known harms from disease
            ask: What risk is worse than a certain death in childhood?
            kind: value atomic claim-specific
      - claim: Gene editing would create a genetic upper class
        premises:
          - text: Embryo editing will remain too costly for ordinary families
            ask: Why would health services not fund it to save on treatment?
            kind: fact atomic claim-specific
          - text: Traits such as intelligence can be substantially engineered
            ask: Which genes would you edit?
            kind: fact atomic claim-specific
          - text: A benefit should be withheld if it cannot be shared equally
            ask: Would you have banned every medicine that began expensive?
            kind: policy implication claim-specific
      - claim: Choosing children's genes is a return to eugenics
        premises:
          - text: No stable line can be drawn between curing and enhancing
            ask: Does medicine not draw that line every day?
            kind: fact atomic claim-specific
          - text: Many private choices can narrow human variety as surely as a state programme
            ask: Was the evil of eugenics not its coercion?
            kind: fact atomic claim-specific
          - text: Eliminating a disability expresses contempt for those who live with it
            ask: Does polio vaccination insult polio survivors?
            kind: value atomic claim-specific
      - claim: A child cannot consent to being designed
        premises:
          - text: Having traits chosen by others limits freedom more than having them set by chance
            ask: How is a child freer for inheriting a disease?
            kind: value atomic claim-specific
          - text: Parents should accept children as gifts rather than shape them as projects
            ask: Does that rule out surgery in the womb?
            kind: value atomic claim-specific
          - text: Permanent changes require the consent of the person changed
            ask: Did any of us consent to the genes we have?
            kind: value atomic claim-specific
  - motion: Human cloning should be banned
    also: [This house would ban human cloning, Cloning people is wrong]
    pro:
      - claim: Cloning is too dangerous for the children it would produce
        premises:
          - text: The deformities and early deaths seen in cloned animals would occur in humans
            ask: Are today's methods as unreliable as the first ones?
            kind: fact atomic claim-specific
          - text: Cloning cannot be made safe without experimenting on children
            ask: Was that not equally true of the first test-tube babies?
            kind: fact atomic claim-specific
          - text: It wrongs a child to create it with a high risk of illness
            ask: Would you stop carriers of genetic disease having children?
            kind: value atomic claim-specific
      - claim: Cloning robs a person of their own identity
        premises:
          - text: A person's individuality depends on having unique genes
            ask: Do identical twins lack individuality?
            kind: value atomic claim-specific
          - text: A clone would be raised under pressure to repeat someone else's life
            ask: Do ordinary parents not also push children to resemble them?
            kind: fact atomic claim-specific
          - text: Children have a right to a future that nobody has already lived
            ask: How could a child born decades later live the same life?
            kind: value atomic claim-specific
      - claim: Cloning treats human life as something to manufacture and use
        premises:
          - text: People would make clones as replacements or as sources of tissue
            ask: Why would a clone not have the same legal rights as anyone?
            kind: fact atomic claim-specific
          - text: Creating a person for someone else's purpose violates their dignity
            ask: Is it wrong to have a second child as company for the first?
            kind: value atomic claim-specific
          - text: There is a moral limit to how far humans should control the making of life
            ask: Why does fertility treatment fall inside that limit?
            kind: value atomic claim-specific
      - claim: Cloning would exploit women for their eggs
        premises:
          - text: Each successful clone requires many human eggs
            ask: Will that hold if eggs can be grown from other cells?
            kind: fact atomic claim-specific
          - text: Demand for eggs would be met by women in financial need
            ask: Could donation not be kept unpaid?
            kind: fact atomic claim-specific
          - text: Informed consent is not enough to justify a risky procedure with no benefit to the donor
            ask: Would you ban egg donation for infertile couples?
            kind: value atomic claim-specific
    con:
      - claim: Therapeutic cloning could cure disease with perfectly matched tissue
        premises:
          - text: Cloned cells can be grown into safe and working tissue
            ask: Which treatment has cloning delivered so far?
            kind: fact atomic claim-specific
          - text: Reprogrammed adult cells cannot do the same job
            ask: What can a cloned cell do that they cannot?
            kind: fact atomic claim-specific
          - text: An early cloned embryo matters less than a sick patient
            ask: Is there any limit to creating life in order to destroy it?
            kind: value atomic claim-specific
      - claim: Cloning would let infertile people have genetically related children
        premises:
          - text: People have a right to reproduce by whatever means are available
            ask: Does that right hold whatever the risk to the child?
            kind: value atomic claim-specific
          - text: Cloning can become about as safe as ordinary conception
            ask: How many failed pregnancies would it take to get there?
            kind: fact atomic claim-specific
          - text: Donor conception and adoption leave an important need unmet
            ask: Why does a genetic link matter so much?
            kind: value atomic claim-specific
      - claim: A clone is simply a later-born twin with a life of its own
        premises:
          - text: Upbringing and choice shape a person more than genes do
            ask: Why then would anyone want a clone?
            kind: fact atomic claim-specific
          - text: Families would treat a cloned child as a new individual
            ask: Even parents who cloned a child they had lost?
            kind: fact atomic claim-specific
          - text: A copy made on purpose is morally the same as one that arises by chance
            ask: Does a twin grow up watching its own future?
            kind: value atomic claim-specific
      - claim: A cloning ban would stifle science out of mere disgust
        premises:
          - text: Revulsion at a new technology fades once its benefits are seen
            ask: Might revulsion sometimes detect a real wrong?
            kind: fact implication claim-specific
          - text: A ban would deter legitimate research in neighbouring fields
            ask: Has stem cell science stalled where cloning is banned?
            kind: fact atomic claim-specific
          - text: Research should be free until it is shown to cause harm
            ask: Must a damaged child be born before we act?
            kind: policy atomic claim-specific
  - motion: Embryonic stem cell research should be publicly funded
    also: [This house supports embryonic stem cell research, Research on human embryos should be allowed]
    pro:
      - claim: Embryonic stem cells could cure devastating diseases
        premises:
          - text: Results in the laboratory will turn into safe treatments
            ask: How many have done so after decades of promises?
            kind: fact atomic claim-specific
          - text: Embryonic cells can do things that adult cells cannot
            ask: Why are reprogrammed adult cells not enough?
            kind: fact atomic claim-specific
          - text: The hope of curing many people justifies destroying embryos
            ask: Would any number of cures justify using a newborn?
            kind: value atomic claim-specific
      - claim: Spare embryos from fertility treatment would be destroyed anyway
        premises:
          - text: Using something already doomed adds no further wrong
            ask: May we experiment on condemned prisoners?
            kind: value atomic claim-specific
          - text: Research demand will not lead clinics to create more embryos
            ask: Who would check how many were really needed?
            kind: fact atomic claim-specific
          - text: Parents have the authority to donate their embryos to science
            ask: Can parents consent to anything else that kills their offspring?
            kind: value atomic claim-specific
      - claim: An early embryo is a cluster of cells rather than a person
        premises:
          - text: Moral status requires some capacity to feel or think
            ask: What of a patient in a deep coma?
            kind: value atomic claim-specific
          - text: An embryo in a dish has no future unless someone implants it
            ask: Does depending on help make a life worth less?
            kind: fact implication universal
          - text: Our calm acceptance of natural embryo loss shows we do not regard embryos as people
            ask: Did high infant mortality make infants less human?
            kind: value atomic claim-specific
      - claim: Public funding keeps stem cell research open and accountable
        premises:
          - text: Private firms would do embryo research with less oversight
            ask: Can the state not regulate work without paying for it?
            kind: fact atomic claim-specific
          - text: Investors will not finance basic science with distant returns
            ask: If the cures are so likely, why will they not?
            kind: fact atomic claim-specific
          - text: Discoveries made with public money reach patients more cheaply
            ask: Are they not routinely licensed to drug companies?
            kind: fact atomic claim-specific
    con:
      - claim: Embryo research destroys human life
        premises:
          - text: An embryo is the same individual as the adult it would become
            ask: Which adult, if it later splits into twins?
            kind: fact atomic claim-specific
          - text: No human being may be sacrificed for the benefit of others
            ask: Does that apply to something that has never had a mind?
            kind: value atomic claim-specific
          - text: Using a spare embryo is worse than letting it perish
            ask: What does the embryo gain from being thrown away?
            kind: value atomic claim-specific
      - claim: Adult stem cells make the use of embryos unnecessary
        premises:
          - text: Reprogrammed adult cells behave just like embryonic ones
            ask: How would you know without embryonic cells to compare?
            kind: fact atomic claim-specific
          - text: We can already tell which line of research will succeed
            ask: How often have such predictions been right?
            kind: fact atomic claim-specific
          - text: When two routes lead to a cure, the less contested one should be taken
            ask: Even if patients wait years longer?
            kind: policy implication claim-specific
      - claim: Taxpayers should not have to fund research they believe is killing
        premises:
          - text: Paying tax for an activity makes a citizen complicit in it
            ask: Are pacifists guilty of every war?
            kind: value atomic claim-specific
          - text: Deep moral objection by a minority is a reason to withhold public money
            ask: Would you end funding for animal research too?
            kind: policy atomic claim-specific
          - text: Private donors can support whatever embryo research is worthwhile
            ask: Would you prefer it done without public oversight?
            kind: fact atomic claim-specific
      - claim: Using embryos as raw material leads to worse abuses
        premises:
          - text: Scientists will press to extend any limit that obstructs their work
            ask: Does asking mean that they will be allowed?
            kind: fact atomic claim-specific
          - text: Time limits on embryo research are arbitrary and so cannot hold
            ask: Do age limits collapse for being arbitrary?
            kind: fact complex claim-specific
          - text: Routine use of embryos dulls respect for other human life
            ask: Are patients treated worse in countries that allow it?
            kind: fact atomic claim-specific
