provenance: model-written
motions:
  - motion: Abortion should be legal
    also: [This house would legalise abortion, Women should have the right to an abortion, This house is pro-choice]
    pro:
      - claim: A woman has the right to decide what happens to her own body
        heard:
          - It's her body, so it's her choice and nobody else's
          - Why should a bunch of politicians decide what goes on in my womb?
          - Nobody can make you give a kidney, so nobody should make you carry a baby
          - Women are being treated like incubators with no say over themselves
          - Nine months of sickness and then labour is too much to force on anyone
          - Keep the government out of a private decision between a woman and her doctor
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
        heard:
          - It's a clump of cells at that stage, not a baby
          - How can you murder something that has never had a thought or a feeling?
          - A few weeks in there's no working brain and no sense of pain
          - An acorn isn't an oak tree and an embryo isn't a child
          - We're giving something the size of a bean the same standing as a grown woman
          - Life in any real sense starts much later than conception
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
        heard:
          - They'll just get it done in some backstreet flat instead
          - Do we really want to go back to coat hangers?
          - Desperate girls are bleeding to death because they're too scared to go to hospital
          - You can't stop abortions, you can only stop the safe ones
          - Rich women hop on a plane while poor women swallow sketchy pills bought online
          - Close the clinics and people with no medical training take over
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
        heard:
          - Would you really make a rape victim have her attacker's baby?
          - Sometimes the pregnancy will kill the mother unless doctors end it
          - It's barbaric to put a child abused by her uncle through childbirth
          - Women miscarrying are left to get sepsis while the hospital phones its lawyers
          - If Mom's life is on the line, saving her has to come first
          - After a sexual assault she shouldn't have to relive the trauma for nine months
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
        heard:
          - Some people can barely pay the rent, let alone feed another mouth
          - What kind of life does a kid have when nobody wanted them?
          - The foster system is already overflowing with neglected children
          - It's kinder to end a pregnancy than bring a baby into poverty and abuse
          - A fifteen-year-old with no money and no home isn't ready to be a mum
          - Every baby should arrive in a family that is able to look after it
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
        heard:
          - Girls drop out of school pregnant while the boy carries on as normal
          - Would this even be a debate if men could get pregnant?
          - It lets women finish college and build a career just like men do
          - One failed condom shouldn't cost a woman her job and her whole future
          - Abortion bans keep women at home and dependent on their husbands
          - You can't compete at work if you can't plan when to start a family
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
      - claim: Abortion is the merciful choice when a foetus has a fatal or devastating condition
        heard:
          - Why make a mother carry a baby that will die within hours?
          - Some babies are born without a skull or kidneys and only ever know pain
          - It spares a terribly sick child a few weeks of agony on machines
          - When the scan shows no hope, parents should be allowed to end the pregnancy
          - Making a mum go to term just to plan a funeral is heartless
          - If the fetus can't survive outside the womb, letting go early is the loving thing
        premises:
          - text: Prenatal tests can tell reliably which babies will die or suffer severely
            ask: How often does a child do better than the scan predicted?
            kind: fact atomic claim-specific
          - text: A short life of pain is worse for a baby than never being born
            ask: Could hospice care for newborns not control the pain?
            kind: value atomic claim-specific
          - text: A list of permitted diagnoses would leave out families who need the choice
            ask: Why do rare conditions justify ending healthy pregnancies too?
            kind: fact atomic claim-specific
    con:
      - claim: Abortion kills an innocent human being
        heard:
          - It's a baby with a heartbeat, and killing it is murder
          - Who speaks up for the unborn child who has done nothing wrong?
          - Life begins at conception, when a brand new person has their own DNA
          - Tiny humans with fingers and toes are dying before they get to take a breath
          - Your choice stops where somebody else's body starts
          - Killing a newborn gets you jail, and a few months earlier is no different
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
        heard:
          - If you don't want the baby, give it up for adoption
          - Loads of couples who can't conceive wait years for a newborn
          - Why end a life when another family would love to raise that child?
          - They can have the baby and hand it to parents who are ready
          - Nobody is forcing you to be a mom, since someone else will take the kid
          - Adopted children grow up happy and glad they were given a chance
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
        heard:
          - Lots of women regret it for the rest of their lives
          - It leaves women with guilt and depression that nobody warned them about
          - Who is there for her when the grief hits years later?
          - The procedure can cause bleeding, infection and trouble having kids afterwards
          - Frightened girls get rushed into a decision that haunts them
          - A termination is a trauma for the mother, however the clinic sells it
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
        heard:
          - If you didn't want a baby, you should have used protection
          - They knew the risk when they slept together, so they should face the consequences
          - Why should the child pay for two adults being careless?
          - Abortion is getting used as backup birth control
          - People want the fun of a one-night stand with none of the responsibility
          - You made that kid, so step up and be a mum and dad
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
        heard:
          - Babies with Down's syndrome are being screened out of existence
          - What does that tell disabled people about whether their lives are worth living?
          - They find out it's a girl and get rid of her
          - Ending pregnancies over a cleft lip is eugenics by another name
          - One bad scan and parents are nudged to try again for a perfect child
          - Abortion on demand lets us weed out anyone who doesn't measure up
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
        heard:
          - Only God gets to give life and take it away
          - It's a sin, and my faith is completely clear about that
          - Who are we to destroy a soul that the Lord created?
          - Every child is a gift from heaven, planned or not
          - The Bible says thou shalt not kill, and that covers the womb
          - We've forgotten that life is holy and isn't ours to dispose of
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
      - claim: Supporting mothers is a better answer to crisis pregnancies than abortion
        heard:
          - Give her childcare and a decent home and she won't need an abortion
          - Why not fix the poverty instead of ending the pregnancy?
          - It lets deadbeat dads and stingy bosses off the hook
          - Pregnant women are left broke and alone, feeling they have no way out
          - Spend the money on diapers, maternity pay and counselling rather than clinics
          - Most would keep the baby if somebody just offered real help
        premises:
          - text: Women mostly seek abortions because they lack money or help
            ask: What would you offer a woman who simply does not want a child?
            kind: fact atomic claim-specific
          - text: Easy abortion lets fathers and governments avoid providing for mothers
            ask: Are places that ban it more generous to families?
            kind: fact atomic claim-specific
          - text: The state would supply enough help to make raising the child manageable
            ask: Why not provide the help first and see who still wants an abortion?
            kind: fact atomic claim-specific
  - motion: Same-sex marriage should be legal
    also: [This house would legalise gay marriage, Gay couples should be allowed to marry, Marriage equality]
    pro:
      - claim: Denying marriage to gay couples is discrimination
        heard:
          - Gay people pay the same taxes and should get the same rights
          - How is this any different from banning interracial couples?
          - It's plain unfair to shut people out for something they were born with
          - Two couples walk into the town hall and only the straight one gets served
          - Equal under the law means everybody, whoever they're attracted to
          - Refusing lesbians a marriage license makes them second-class citizens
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
        heard:
          - A man can be kept from his dying partner's hospital bed
          - Who gets the house when one of them dies without a will?
          - They need the same pension, tax breaks and health insurance as any spouse
          - After decades together she still doesn't count as next of kin
          - Without a marriage certificate your foreign boyfriend can't get a visa
          - Getting wed gives gay partners legal security if they split up or fall ill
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
        heard:
          - Love is love, so let two consenting adults get married
          - How does the wedding of two men next door hurt you?
          - It's nobody else's business who you spend your life with
          - People who adore each other are being told they can't say their vows
          - If you don't like gay marriage, just don't have one
          - Everyone deserves the chance to walk down the aisle with their soulmate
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
        heard:
          - Kids with two mums deserve the security of married parents
          - Why punish a child because he happens to have two dads?
          - They're already raising children, so let those families be official
          - A little girl could lose her home because one mom is legally a stranger
          - Gay couples adopt, and a wedding gives those youngsters a steadier household
          - Children feel safer knowing their family counts the same as their classmates' families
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
        heard:
          - Your holy book doesn't get to write the law for everyone else
          - Whatever happened to the separation of church and state?
          - It's a form at the registry office and no priest has to be involved
          - People who don't even believe are being made to live by scripture
          - Atheists marry all the time, so religion clearly doesn't own weddings
          - Think it's a sin if you like, but city hall isn't a church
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
        heard:
          - Gay teenagers get bullied and grow up thinking something is wrong with them
          - It tells the whole country that being gay is normal and accepted
          - How can we fight homophobia while the law itself looks down on people?
          - Seeing same-sex weddings makes coming out a lot less frightening
          - Once the neighbours have been to the reception, the prejudice starts melting away
          - Feeling like outcasts drives LGBT people to depression and self-harm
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
      - claim: Marriage encourages lasting commitment among gay couples, which benefits everyone
        heard:
          - If you believe in family values, you should want more people getting married
          - Isn't it good for society when couples settle down and stay faithful?
          - They'll look after each other in old age instead of relying on the state
          - Relationships fall apart more easily when there's nothing binding people together
          - Gay couples lining up to make vows only makes the institution stronger
          - Committed spouses are healthier, happier and better neighbors, gay or straight
        premises:
          - text: Taking public vows makes partners likelier to stay together and care for each other
            ask: Why do so many marriages end in divorce?
            kind: fact atomic claim-specific
          - text: Many gay couples will take up marriage and its expectations
            ask: How many would have settled down just the same without it?
            kind: fact atomic claim-specific
          - text: The state should steer adults towards settled lifelong relationships
            ask: Why should it favour couples over people who live alone?
            kind: policy atomic claim-specific
    con:
      - claim: Marriage is by its nature the union of a man and a woman
        heard:
          - Marriage has always meant one man and one woman
          - Who are we to redefine something that's been around for thousands of years?
          - It just isn't a marriage without a husband and a wife
          - Our oldest traditions are being torn up to follow a fashion
          - Call a gay relationship what you like, but that word is already taken
          - Nearly every culture in history has paired a bride with a groom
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
        heard:
          - Two men can't make a baby, and that's what marriage is for
          - Why would the government recognise couples at all if not for having kids?
          - They can't reproduce together, so the relationship serves a different purpose
          - Fewer and fewer people see settling down as having anything to do with children
          - The tax breaks for spouses are there to encourage the next generation
          - Wedlock is about producing a family, and romance alone doesn't do that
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
        heard:
          - Every kid needs a mum and a dad
          - Who is a girl with two fathers supposed to go to about puberty?
          - Boys who grow up with no man in the house really struggle
          - It deliberately leaves a child without a mother or without a father
          - Two moms can be loving, but neither of them can be a dad
          - Children do best with a male and a female role model at home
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
        heard:
          - Churches will end up being forced to hold gay weddings
          - Should a Christian baker be sued for refusing to make the cake?
          - People are losing their jobs just for sticking to their faith
          - It makes priests, imams and registrars act against their conscience
          - Religious schools will have to teach something they believe is a sin
          - Florists and adoption charities will face fines unless they give up their beliefs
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
        heard:
          - They already have civil partnerships with all the same rights
          - Why fight over a word when a civil union does the job?
          - Gay couples can sort out inheritance and hospital visits without marrying
          - Pensions, property and next of kin are all covered as things stand
          - A domestic partnership gives you the benefits without changing marriage
          - Keep a separate legal status for same-sex pairs and everyone gets what they need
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
        heard:
          - What's next, one man marrying three wives?
          - It's a slippery slope to polygamy and who knows what else
          - If love is all that counts, you can't say no to siblings either
          - Once you move the line, there's nowhere sensible left to stop
          - Throuples will be in court tomorrow using exactly the same argument
          - Change the definition for one group and every other group will queue up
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
      - claim: Same-sex marriage should not be imposed on a public that has not accepted it
        heard:
          - Most people in this country just aren't ready for gay marriage
          - Why should a handful of judges overrule millions of voters?
          - It's being pushed on communities that never asked for it
          - Huge social changes keep getting rammed through without anyone asking ordinary folk
          - Leave each state to decide by a public vote in its own time
          - Force this through too early and you'll get an ugly backlash
        premises:
          - text: Most citizens of the country in question oppose same-sex marriage
            ask: Would you drop your objection once a majority was in favour?
            kind: fact atomic claim-specific
          - text: The majority is entitled to decide which couples the law recognises
            ask: Could it also have ruled out marriages between races?
            kind: value atomic claim-specific
          - text: Changing the law ahead of opinion provokes lasting hostility
            ask: Does opposition not usually fade once the weddings begin?
            kind: fact implication claim-specific
  - motion: Assisted dying should be legal
    also: [This house would legalise euthanasia, Assisted suicide should be allowed, The terminally ill should have a right to die]
    pro:
      - claim: People have the right to choose how their own life ends
        heard:
          - It's my life, so I should get to decide when it's over
          - Who is the government to tell a dying woman she has to keep going?
          - People want to go on their own terms, at home with family around them
          - Patients lose all control over their last few months
          - A grown adult of sound mind can choose euthanasia for himself
          - We make every other big decision ourselves, and death should be the same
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
        heard:
          - We put dogs down to spare them pain but make Grandma suffer
          - What's the point of keeping someone alive in agony with no hope?
          - Cancer patients spend their last weeks screaming even on morphine
          - It's a mercy to let someone slip away before they lose all dignity
          - Nobody should have to lie there choking and helpless, waiting for the end
          - Watching my dad waste away in pain was pure torture for him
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
        heard:
          - Doctors already quietly turn up the morphine with nobody checking
          - They just fly to Switzerland or try it alone in the garage
          - Wouldn't proper rules be safer than botched overdoses behind closed doors?
          - Husbands risk prison for secretly helping their wives to die
          - Mercy killings happen anyway, so bring them into the open with safeguards
          - Two doctors and a waiting period beat a stash of pills in a drawer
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
        heard:
          - You can already switch off the ventilator, so what's the difference?
          - It's legal to starve slowly by refusing a feeding tube but not to take a pill
          - Pulling the plug and giving an injection end the very same way
          - We respect do not resuscitate orders, and this is the same decision
          - Someone on dialysis can choose to stop and die, while others have no such exit
          - Turning down chemo is allowed, so a quicker route should be too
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
      - claim: Assisted dying spares families and health services a drawn-out death that the patient does not want
        heard:
          - Families are wrecked by months of sitting at a bedside waiting
          - Why spend a fortune keeping someone alive who is begging to go?
          - It would free up beds and nurses for patients who can recover
          - I don't want my kids draining their savings on my last miserable weeks
          - A planned goodbye leaves loved ones with far better memories
          - Medical bills pile up and relatives burn out caring for someone who wanted to stop
        premises:
          - text: A planned death is easier for relatives to bear than a long decline
            ask: What about those left wondering whether they should have objected?
            kind: fact atomic claim-specific
          - text: Unwanted final months use care that would otherwise reach other patients
            ask: Is the saving large enough for anyone to notice?
            kind: fact atomic claim-specific
          - text: The burden on others is a legitimate thing to weigh in deciding to die
            ask: How would you stop that reason from becoming an expectation?
            kind: value atomic claim-specific
    con:
      - claim: Vulnerable people will feel pressure to end their lives
        heard:
          - Old people will feel they have to go so they aren't a burden
          - How do you know greedy relatives aren't pushing Gran for the inheritance?
          - It tells disabled people they'd be better off dead
          - Frail pensioners already feel guilty about what the nursing home costs their kids
          - A right to die soon turns into a duty to die
          - Lonely, depressed patients are easily talked into signing the form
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
        heard:
          - It starts with the terminally ill and ends with depressed teenagers
          - Where do you draw the line once killing counts as treatment?
          - Strict safeguards always get watered down a few years later
          - Next they'll be offering euthanasia for dementia, anorexia or just being tired of life
          - This is a slippery slope and there's no climbing back up
          - Campaigners will be back in court to widen the criteria straight away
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
        heard:
          - Doctors swear an oath to do no harm
          - How could I trust my GP if she also hands out lethal injections?
          - They went to medical school to save lives, not end them
          - Patients would be afraid of what the nurse has in the syringe
          - Asking a physician to kill turns a healer into an executioner
          - Hospitals should be places where the staff always fight to keep you alive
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
        heard:
          - Fund the hospices properly and people won't want to die
          - Why not kill the pain instead of the patient?
          - Modern painkillers can keep almost anyone comfortable to the end
          - Too many people die badly because there aren't enough nurses to look after them
          - It's a cheap substitute for decent end-of-life care
          - What the dying need is comfort, company and good symptom control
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
      - claim: Doctors can be wrong about a prognosis, and an assisted death cannot be undone
        heard:
          - People given six months to live are often still here years later
          - What if the diagnosis is wrong or a cure turns up next year?
          - It's final, and you can't change your mind once you're dead
          - Test results get mixed up and even top specialists make mistakes
          - Someone who wants to die on a bad day may feel differently by spring
          - Euthanasia takes away any chance of an unexpected recovery
        premises:
          - text: Predictions of how long a patient will live are often badly mistaken
            ask: Are they mistaken for people in their final weeks?
            kind: fact atomic claim-specific
          - text: Many who ask to die would later be glad to have lived
            ask: Would a waiting period not reveal who they are?
            kind: fact atomic claim-specific
          - text: An irreversible choice should be forbidden whenever it might rest on error
            ask: Why then may patients refuse life-saving surgery?
            kind: policy implication claim-specific
  - motion: Parents should be banned from smacking their children
    also: [This house would ban corporal punishment in the home, Spanking should be illegal]
    pro:
      - claim: Children deserve the same protection from assault as adults
        heard:
          - If I hit an adult I'd be arrested, so why not a child?
          - It's assault, whatever cosy name you give it
          - The smallest people in the house are the only ones you can legally hit
          - We stopped letting men beat their wives, and kids deserve the same
          - Children have human rights and aren't their parents' property
          - You can't slap a coworker for misbehaving, so you shouldn't spank a toddler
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
        heard:
          - Kids who get hit go on to hit other kids
          - What does a slap teach except that violence solves problems?
          - It leaves children anxious and damaged well into adult life
          - Little ones grow up flinching from the people they should trust most
          - Spanking breeds angry teenagers and playground bullies
          - The red mark fades but the emotional scars stay for years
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
        heard:
          - Abusers hide behind the excuse that they were only disciplining
          - Where exactly does a smack end and a beating begin?
          - It starts with a tap and ends with a belt and bruises
          - Teachers and neighbours see marks and don't know whether to speak up
          - A flat no-hitting rule lets cops and social workers step in early
          - Close the reasonable punishment loophole so violent parents can be convicted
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
        heard:
          - Time-outs and taking away the tablet work far better than spanking
          - Why hit a child when you could explain what they did wrong?
          - It only teaches them not to get caught
          - Scared kids behave for five minutes and learn nothing about right and wrong
          - Teachers control thirty children without laying a finger on them
          - Praise, routines and the naughty step get better behaviour than any slap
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
      - claim: A ban would change what society accepts without needing to punish parents
        heard:
          - It sends a clear message that hitting kids is not okay
          - Didn't seat belt laws change habits without filling the jails?
          - Countries that outlawed spanking found that parents simply stopped doing it
          - People smack because their own mum did and everyone treats that as normal
          - The point is to shift attitudes, and hardly anyone would be prosecuted
          - In a generation slapping a child will seem as outdated as the cane
        premises:
          - text: Parents take their idea of normal discipline from what the law permits
            ask: Do they not take it from their own upbringing?
            kind: fact atomic claim-specific
          - text: Falls in smacking after a ban are caused by the law rather than by earlier shifts in opinion
            ask: Do countries not ban it only once most parents have stopped?
            kind: fact atomic claim-specific
          - text: The criminal law may be used mainly to send a message
            ask: Is it honest to create an offence that you do not mean to prosecute?
            kind: policy atomic claim-specific
    con:
      - claim: Parents have the right to decide how to discipline their children
        heard:
          - How I raise my kids is none of the government's business
          - Who knows a child better, his mum or some politician?
          - It's the nanny state barging into the family home
          - Officials keep telling moms and dads how to run their own households
          - Every family and culture has its own way of disciplining, and that's their call
          - Whether to spank should be left up to the parents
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
        heard:
          - Good mums will get a criminal record for a tap on the wrist
          - Do you really want dads in jail over a smacked bottom?
          - They'll drag kids into foster care over one swat in the supermarket
          - Decent families get torn apart when social services come knocking
          - Cops will be questioning ordinary parents while the real abusers go free
          - One call from a nosy neighbor and a caring father is in court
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
        heard:
          - I was smacked as a kid and I turned out fine
          - How else do you stop a toddler from running into the road?
          - It's a quick tap that shows them where the line is
          - Kids today run wild because they never face any real consequences
          - You can't reason with a two-year-old reaching for a hot stove
          - A light spanking teaches respect and does no damage at all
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
        heard:
          - Are you going to put a camera in every living room?
          - It happens behind closed doors, so nobody would ever know
          - Parents will carry on spanking whatever the law says
          - The police can't even keep up with burglaries, never mind family bedtimes
          - A three-year-old isn't going to phone the cops on Mom
          - With no witnesses and no marks you could never prove a thing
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
      - claim: Educating and supporting parents would protect children better than a smacking ban
        heard:
          - Offer parenting classes instead of passing another law
          - Wouldn't helping a stressed single mum do more than threatening her?
          - They need advice and a break, and a ban gives them neither
          - Exhausted parents snap because nobody ever showed them another way
          - Health visitors and awareness campaigns can cut spanking without the courts
          - Make it illegal and struggling moms will be too scared to ask for help
        premises:
          - text: Parents mostly smack out of stress or because they know no other method
            ask: What about those who believe that it is right?
            kind: fact atomic claim-specific
          - text: Voluntary classes would reach the families who hit most
            ask: Are they not the least likely to attend?
            kind: fact atomic claim-specific
          - text: The threat of prosecution would keep struggling parents from seeking advice
            ask: Why can a ban and an offer of help not go together?
            kind: fact atomic claim-specific
  - motion: Commercial surrogacy should be legal
    also: [This house would allow paid surrogacy, Women should be allowed to be paid for carrying a child]
    pro:
      - claim: Paid surrogacy lets infertile and gay couples have children
        heard:
          - For some couples it's the only way to have a baby of their own
          - How else are two dads supposed to start a family?
          - Women who lost their womb to cancer wait years for a volunteer who never comes
          - Pay surrogates and far more childless people get to be parents
          - After round upon round of failed IVF, hiring a surrogate is their last hope
          - Infertility is heartbreaking, and there just aren't enough people offering to carry for free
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
        heard:
          - It's her womb, and she can charge for using it if she wants
          - We let people do risky jobs for cash, so why not this one?
          - Carrying a baby could pay off her mortgage or put her through college
          - Grown women keep being told they can't be trusted to make their own deals
          - Being a surrogate is honest work that some mums really enjoy
          - A consenting adult doesn't need the state's permission to earn a living with her body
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
        heard:
          - They'll just go abroad to some clinic with no rules at all
          - Isn't a proper contract safer than a handshake deal made on Facebook?
          - Women get stuck with the hospital bills when the couple walks away
          - Money already changes hands under the table, so regulate it
          - Legal surrogacy means health checks, insurance and a lawyer on her side
          - Babies born through dodgy foreign agencies end up stranded without a passport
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
        heard:
          - The doctors and lawyers all get paid, so why not the woman giving birth?
          - She goes through nine months of pregnancy and gets a thank-you card
          - It's unfair to expect the hardest part to be done for free
          - Agencies pocket huge fees while the one in labour gets only expenses
          - Morning sickness, stretch marks and a C-section deserve proper compensation
          - Once again women's work is supposed to be done purely out of love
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
      - claim: Children born through paid surrogacy are deeply wanted and grow up well
        heard:
          - These babies are about the most wanted kids on earth
          - Who cares how a child arrived if it's loved and happy?
          - They grow up just as well adjusted as anybody else
          - Nobody saves up for years to become a mom and then neglects the kid
          - Children carried by a surrogate go home to stable, devoted families
          - Good parenting is about who does the bedtime stories, not who gave birth
        premises:
          - text: Parents who go to great trouble and expense for a child will raise it well
            ask: Does being able to pay show that someone is fit to be a parent?
            kind: fact implication claim-specific
          - text: Learning that their birth was paid for does not trouble children later
            ask: How many of them are yet old enough to say?
            kind: fact atomic claim-specific
          - text: A way of having children is acceptable if the children thrive
            ask: Does their happiness settle what is owed to the surrogate?
            kind: value implication claim-specific
    con:
      - claim: Commercial surrogacy exploits poor women
        heard:
          - Rich couples will be renting the wombs of poor women
          - Do you ever see a millionaire carrying a baby for her cleaner?
          - They only sign up because they're drowning in debt
          - Desperate women risk their health just to cover the rent
          - We'd end up with baby farms in the poorest countries
          - When your kids are hungry, a big surrogacy check isn't a real choice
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
        heard:
          - It's buying and selling babies, plain and simple
          - What happens when the child is born disabled and the customers want a refund?
          - Kids aren't something you order from a catalogue
          - Imagine growing up and finding out you came with a receipt
          - Human beings are getting price tags like anything else in the store
          - Paying a surrogate for a newborn is one step from child trafficking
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
        heard:
          - A newborn knows her voice and heartbeat and then gets taken away
          - What if she falls in love with the baby and can't hand it over?
          - It's traumatic to give up a child you've felt kicking for months
          - Birth mothers go home with empty arms and grieve for years
          - We don't even take puppies from their mum on the first day
          - No surrogacy fee can switch off the attachment that grows in pregnancy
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
        heard:
          - They get to tell her what to eat and where she can travel
          - Can the paying couple make her have an abortion?
          - The contract basically owns her body for nine months
          - Pregnant women end up having C-sections scheduled to suit somebody else
          - A surrogate can't clock off or quit like any other worker
          - Say no to the clients' medical demands and she loses her paycheck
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
      - claim: Adoption and unpaid surrogacy already offer a route to parenthood without a market
        heard:
          - Why pay for a new baby when so many kids need adopting?
          - Thousands of children sit in foster care waiting for a family
          - A sister or a friend can already carry for you out of kindness
          - They could adopt if they really want to be parents
          - Keep surrogacy voluntary, cover her expenses and leave profit out of it
          - You don't need to share DNA with a child to be a mum
        premises:
          - text: Enough adoptable children and volunteer surrogates exist to meet the need
            ask: Why then do couples wait for years or go abroad?
            kind: fact atomic claim-specific
          - text: People denied a paid surrogate would adopt instead
            ask: Would they not simply stay childless?
            kind: fact atomic claim-specific
          - text: The wish for a genetic child does not justify creating a trade
            ask: Why ask only the infertile to give up that wish?
            kind: value atomic claim-specific
  - motion: Genetic editing of human embryos should be allowed
    also: [This house would allow designer babies, Parents should be allowed to genetically modify their children]
    pro:
      - claim: Gene editing can spare children serious inherited diseases
        heard:
          - We could fix cystic fibrosis before the baby is even born
          - If you could stop your child getting a deadly disease, wouldn't you?
          - Kids are dying young because of one faulty gene
          - It would save families a lifetime of hospital visits and pain
          - CRISPR on an embryo is just medicine given early
          - Leaving a baby with sickle cell when we can correct it is cruel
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
        heard:
          - Parents pay for tutors and braces, so why not better genes?
          - It should be up to the mum and dad, not the government
          - Everyone wants their kid to be as smart and strong as possible
          - Some children start life behind purely because of the genetic lottery
          - Giving your baby a head start is what good parents do
          - Couples should be free to pick the traits that will help their child succeed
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
        heard:
          - Fix the gene once and your grandchildren never have to worry
          - We wiped out smallpox, so why not wipe out hereditary diseases too?
          - The same illness keeps getting passed down through families forever
          - It would make the whole human race healthier over time
          - One edit now saves generations of medical bills and treatment
          - We could take Huntington's out of the family tree for good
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
        heard:
          - They'll just fly to a country where the clinics ask no questions
          - Wouldn't you rather have it done here under strict rules?
          - The technology is out there and you can't put the genie back
          - Rogue scientists are already tinkering in labs that nobody inspects
          - If we ban embryo editing, other nations will race ahead and set the standards
          - License the clinics and keep watch, or you'll get a black market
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
      - claim: Editing embryos is no more unnatural than the medicine we already accept
        heard:
          - People called IVF playing God too, and now it's routine
          - Aren't vaccines and heart transplants just as unnatural?
          - It's simply the next step in medical progress
          - Every new breakthrough gets held back by people who find it creepy
          - Nature gives babies tumours, so there's nothing sacred about leaving things alone
          - We already operate in the womb, and tweaking DNA is no different
        premises:
          - text: Changing inherited genes differs only in degree from vaccines and fertility treatment
            ask: Which of those alters people who will be born centuries later?
            kind: value atomic claim-specific
          - text: What nature produces has no special claim to be left alone
            ask: Might an evolved system contain wisdom that we cannot yet see?
            kind: value atomic claim-specific
          - text: Unease about gene editing will fade as it did with earlier treatments
            ask: Does getting used to something show that it is right?
            kind: fact atomic claim-specific
    con:
      - claim: Editing embryos risks irreversible harm to future generations
        heard:
          - One slip in the DNA gets passed down forever
          - What if fixing one gene gives the child cancer later on?
          - It's too new, and nobody knows the long-term side effects
          - We barely understand how our genes work together
          - CRISPR can cut in the wrong place, and there's no undo button
          - Our great-grandchildren could be stuck with mutations we created by accident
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
        heard:
          - Only the rich will be able to afford upgraded babies
          - How is a normal kid supposed to compete with an engineered one?
          - It would split humanity into superhumans and everybody else
          - Wealthy families already buy every advantage going for their children
          - Inequality would be written into our DNA for good
          - Billionaires get smarter, healthier heirs while poor folks keep the diseases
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
        heard:
          - It starts with curing illness and ends with blond, blue-eyed designer babies
          - Who gets to decide which kinds of people shouldn't exist?
          - Trying to breed a perfect race is exactly what the Nazis did
          - Deaf and autistic people are being talked about as errors to delete
          - Soon parents will be picking height and skin colour off a menu
          - Editing out everyone who is different is just eugenics in a lab coat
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
        heard:
          - The baby never agreed to have its DNA rewritten
          - What if your kid hates the traits you picked out for them?
          - They have to live their whole life with somebody else's choices
          - Children are turning into their parents' projects instead of their own people
          - You can quit piano lessons, but you can't quit the genes Mom ordered
          - An embryo can't sign a consent form for a permanent change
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
      - claim: Rewriting human genes is playing God with nature
        heard:
          - We have no business playing God with human life
          - Who are we to rewrite what nature spent millions of years making?
          - It's unnatural to build babies in a lab
          - Scientists have got so arrogant they think nothing is off limits
          - Children should be born the way their Creator intended
          - Some things are sacred, and the human genetic code is one of them
        premises:
          - text: Human nature has a worth that puts it beyond our right to redesign
            ask: Is a gene for a fatal disease part of that worth?
            kind: value atomic claim-specific
          - text: Altering an embryo's genes differs in kind from treating a patient
            ask: Why is the same cure acceptable a day after birth?
            kind: value atomic claim-specific
          - text: A sense of the sacred is a proper basis for restricting medicine
            ask: Should it bind parents who do not share it?
            kind: policy atomic claim-specific
  - motion: Human cloning should be banned
    also: [This house would ban human cloning, Cloning people is wrong]
    pro:
      - claim: Cloning is too dangerous for the children it would produce
        heard:
          - Cloned animals are often born deformed and die young
          - How many miscarriages and sick babies would it take to get one right?
          - It's nowhere near safe enough to try on a human
          - Even the famous sheep took heaps of failed attempts and then got ill
          - A cloned kid could age early or have organs that give out
          - You'd be running an experiment on a baby who has to live with the defects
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
        heard:
          - Imagine growing up knowing you're just a copy of someone else
          - How can you be yourself when everyone expects you to be the original?
          - They'd spend their whole life in another person's shadow
          - Everybody deserves to be one of a kind
          - A boy made to replace his dead brother never gets a life of his own
          - A clone wouldn't know if that woman is her mum or her twin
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
        heard:
          - Rich people would grow copies of themselves for spare organs
          - Do we really want babies coming off a production line?
          - It turns people into products made to order
          - Human life is starting to be treated like lab equipment
          - Someone will breed clones as soldiers or slaves
          - Manufacturing a person to suit your own needs is playing God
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
        heard:
          - Where do you think all those eggs are going to come from?
          - Broke students get pumped full of hormones so labs can harvest their ovaries
          - It takes a huge number of donor eggs to make a single clone
          - Poor women would be paid to go through painful, risky extractions
          - Cloning labs would treat women as egg factories
          - The donors take all the medical risk and get nothing out of the research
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
      - claim: Allowing any human cloning would lead to designer people and eugenics
        heard:
          - It's a slippery slope from copying cells to breeding a master race
          - Who decides which people are good enough to be copied?
          - Everyone will want a duplicate of some genius or supermodel
          - The gene pool shrinks when we all chase the same idea of perfect
          - Let labs clone embryos today and designer babies come tomorrow
          - Once the technique exists, somebody will use it to weed out ordinary folk
        premises:
          - text: Techniques developed for research cloning would be used to make babies
            ask: Why has that not happened where research cloning is legal?
            kind: fact atomic claim-specific
          - text: Enough people would copy favoured types to narrow human variety
            ask: How many would give up having children the usual way?
            kind: fact atomic claim-specific
          - text: Only a total ban can hold the line against misuse
            ask: Why not outlaw implanting a cloned embryo and allow the rest?
            kind: fact atomic claim-specific
    con:
      - claim: Therapeutic cloning could cure disease with perfectly matched tissue
        heard:
          - We could grow you a new kidney that your body won't reject
          - Why block something that might cure Parkinson's or mend a broken spine?
          - Patients die every day waiting for a donor who matches
          - It's about copying cells to heal people, with no baby involved
          - Cloned tissue could repair a damaged heart using your own DNA
          - Transplant patients would never need anti-rejection drugs again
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
        heard:
          - For some couples it's the only way to have a biological child
          - Why should someone left sterile by chemo be denied a kid of their own?
          - People with no eggs or sperm have to use a stranger's genes
          - Cloning would be one more fertility treatment, like IVF
          - They just want a baby who is their own flesh and blood
          - Two mums could have a daughter without needing a donor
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
        heard:
          - Identical twins share DNA and nobody says they aren't individuals
          - Isn't a clone just a twin who shows up later?
          - They'd have their own memories, friends and personality
          - Having the same genes doesn't make you the same person
          - Nature makes genetic copies all the time and they turn out fine
          - Raise a cloned kid in a different decade and you get somebody totally new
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
        heard:
          - Finding something creepy is no reason to outlaw it
          - Didn't people panic about test-tube babies in exactly the same way?
          - It would shut down research before we know what we could learn
          - Science keeps getting held back by fears straight out of horror movies
          - Ban cloning and you slam the door on all sorts of discoveries
          - Our best researchers shouldn't face jail because of the yuck factor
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
      - claim: A ban would only push cloning into secret and unregulated laboratories
        heard:
          - Somebody somewhere is going to clone a person whatever we do
          - Isn't it safer to regulate the labs than drive them underground?
          - They'll simply move the work to a country with no rules
          - Shady clinics get up to anything when no inspector is watching
          - You can't uninvent the technology, so license it and keep an eye on it
          - Outlaw cloning and only the cowboys and crooks will be doing it
        premises:
          - text: Someone with the money and skill will attempt cloning whatever the law says
            ask: Why has nobody produced a cloned baby under the present bans?
            kind: fact atomic claim-specific
          - text: Licensed laboratories would draw demand away from rogue ones
            ask: Would they not develop the very methods that rogues need?
            kind: fact atomic claim-specific
          - text: It is better to supervise a doubtful practice than to forbid it imperfectly
            ask: Would you say that of any other experiment on children?
            kind: policy atomic claim-specific
  - motion: Embryonic stem cell research should be publicly funded
    also: [This house supports embryonic stem cell research, Research on human embryos should be allowed]
    pro:
      - claim: Embryonic stem cells could cure devastating diseases
        heard:
          - This could cure Parkinson's, diabetes and blindness
          - How do you tell a paralysed kid we won't pay to help him walk?
          - They can turn into any tissue in the body and repair it
          - Millions are wasting away from illnesses we still can't treat
          - Stem cells might let us regrow a heart after a heart attack
          - Every dollar for this research brings us closer to saving Grandpa from Alzheimer's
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
        heard:
          - They're IVF leftovers that are going in the bin anyway
          - Isn't it better to use them for good than throw them in the trash?
          - Clinic freezers are full of embryos nobody will ever implant
          - Couples who have finished their families are happy to donate the extras
          - Refusing to study spare embryos doesn't save a single one
          - Think of organ donation, where something already lost helps someone else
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
        heard:
          - It's a ball of cells smaller than a full stop
          - Would you rescue a petri dish from a fire ahead of a toddler?
          - A five-day embryo has no brain, no nerves and no feelings
          - We're treating a microscopic speck as if it were somebody's child
          - Nothing in that dish can suffer or know that it exists
          - Lots of embryos fail naturally and nobody holds a funeral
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
        heard:
          - If the government pays, the government gets to set the ethical rules
          - Do you want drug companies doing this in secret and patenting everything?
          - It keeps the results published and free for every scientist to use
          - Private labs answer only to their shareholders
          - Investors won't touch early science that takes decades to pay off
          - Taxpayer grants come with inspections and cures that ordinary patients can afford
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
      - claim: A country that does not fund stem cell research will lose its scientists and industry to rivals
        heard:
          - Our best scientists will pack up and move abroad
          - Do we want to be buying these treatments from China in twenty years?
          - It creates biotech jobs and keeps our universities on top
          - Other countries are racing ahead while our labs beg for grants
          - Backing stem cell science now will pay off in new companies and exports
          - Cut the funding and you get a brain drain that takes decades to reverse
        premises:
          - text: Leading researchers move to wherever their field receives public grants
            ask: Do they not also stay for their universities and families?
            kind: fact atomic claim-specific
          - text: The jobs and patents from a discovery stay in the country that paid for it
            ask: What stops foreign firms from buying them?
            kind: fact atomic claim-specific
          - text: Keeping up with other nations is a good reason to fund ethically disputed work
            ask: Should we match whatever the least scrupulous country allows?
            kind: value atomic claim-specific
    con:
      - claim: Embryo research destroys human life
        heard:
          - You have to kill an embryo to get those cells
          - Weren't we all embryos once upon a time?
          - It's taking one human life to help another
          - Tiny human beings are being pulled apart in laboratories
          - Life starts at conception, even in a petri dish
          - No cure is worth experimenting on unborn babies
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
        heard:
          - We can get stem cells from skin and bone marrow now
          - Why destroy embryos when cord blood does the job?
          - They can reprogram a patient's own cells, so the whole row is out of date
          - The treatments that actually work all come from grown-up donors
          - Put the money into adult stem cells, which nobody objects to
          - There's an ethical alternative sitting right there in our own bodies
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
        heard:
          - I don't want my taxes paying for something I think is murder
          - Why should Catholics be forced to bankroll work that goes against their faith?
          - If you believe in embryo research, donate your own money
          - Millions of people are being billed for something that horrifies them
          - It makes every taxpayer an accomplice whether they like it or not
          - Leave something this divisive to charities and private companies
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
        heard:
          - Today it's spare embryos and tomorrow it's embryo farms
          - Once you allow fourteen days, why would scientists stop there?
          - It opens the door to cloning and growing fetuses for parts
          - Every ethical limit gets pushed back as soon as it becomes inconvenient
          - Treat human life as lab supplies and we'll get numb to far worse
          - This is the first step on a slippery slope to human-animal hybrids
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
      - claim: Embryonic stem cell research is overhyped and a poor use of scarce health money
        heard:
          - Decades of promises, so where are all the miracle cures?
          - It's a money pit that has hardly helped a single patient
          - Spend the cash on nurses and cancer drugs that we know work
          - Sick people keep being sold false hope while hospitals go short
          - Embryonic cells tend to form tumors, so the investment may never pay off
          - Taxpayers shouldn't be gambling billions on a scientific long shot
        premises:
          - text: A slow record so far shows that the field will not deliver cures
            ask: How long did other great medical advances take?
            kind: fact atomic claim-specific
          - text: Money withheld from embryo research would go to care that works
            ask: What stops it from leaving the health budget altogether?
            kind: fact atomic claim-specific
          - text: Public funds should favour proven treatments over uncertain discovery
            ask: How would any treatment become proven?
            kind: policy atomic claim-specific
