provenance: model-written
motions:
  - motion: School uniforms should be compulsory
    also: [This house would require school uniforms, Students should have to wear uniforms]
    pro:
      - claim: Uniforms hide differences in wealth and reduce bullying
        premises:
          - text: Clothing is a main way in which children judge each other's wealth
            ask: What about phones, shoes and holidays?
            kind: fact atomic claim-specific
          - text: Bullies deprived of one target will not simply find another
            ask: Is bullying rare in schools with uniforms?
            kind: fact atomic claim-specific
          - text: It is better to conceal differences than to teach children to accept them
            ask: When will they learn to live with them?
            kind: value atomic claim-specific
      - claim: Uniforms improve discipline and focus on learning
        premises:
          - text: What pupils wear changes how they behave
            ask: Do pupils in countries without uniforms behave worse?
            kind: fact atomic claim-specific
          - text: Orderly schools owe their results to uniform rather than to intake or leadership
            ask: What else changed when the uniform came in?
            kind: fact atomic claim-specific
          - text: Enforcing a uniform takes less class time than fashion distracts
            ask: How many lessons begin with a row about ties?
            kind: fact atomic claim-specific
      - claim: Uniforms give pupils a sense of belonging and pride
        premises:
          - text: People who dress alike come to feel part of one community
            ask: Does that work when they resent the clothes?
            kind: fact implication claim-specific
          - text: A shared school identity matters more than individual expression
            ask: What of the pupil who does not fit that identity?
            kind: value atomic claim-specific
          - text: Shared activities cannot build the same spirit without a dress rule
            ask: Do universities lack loyalty for want of uniforms?
            kind: fact atomic claim-specific
      - claim: Uniforms save parents money and trouble
        premises:
          - text: A uniform replaces other clothes rather than adding to them
            ask: What do children wear at evenings and weekends?
            kind: fact atomic claim-specific
          - text: Schools will choose cheap and widely sold garments
            ask: Why do so many insist on one supplier?
            kind: fact atomic claim-specific
          - text: Parents cannot resist their children's demands for fashionable clothes
            ask: Is it the school's job to say no for them?
            kind: fact atomic claim-specific
    con:
      - claim: Uniforms suppress pupils' individuality
        premises:
          - text: Clothing is an important way for young people to develop an identity
            ask: Can they not do so through what they say and make?
            kind: fact atomic claim-specific
          - text: Children keep their right to self-expression during school hours
            ask: Does that cover every slogan and every outfit?
            kind: value atomic claim-specific
          - text: Pupils who choose their clothes express themselves rather than follow peer pressure
            ask: Why do teenagers end up dressing alike anyway?
            kind: fact implication claim-specific
      - claim: Uniforms are an unfair expense for poor families
        premises:
          - text: Required school clothing costs more than what children would otherwise wear
            ask: More than keeping up with branded fashion?
            kind: fact atomic claim-specific
          - text: Grants and second-hand sales do not reach the families who need them
            ask: Why not fix that rather than drop the uniform?
            kind: fact atomic claim-specific
          - text: A free education should carry no compulsory costs
            ask: Does that include shoes and pens?
            kind: value atomic claim-specific
      - claim: Uniforms do nothing to improve learning
        premises:
          - text: A real effect of uniform would show up in exam results
            ask: Might the benefit lie in attendance or safety?
            kind: fact atomic claim-specific
          - text: A school rule is justified only if it raises attainment
            ask: Do rules about courtesy have to raise grades?
            kind: policy implication claim-specific
          - text: Time spent policing dress would otherwise go to teaching
            ask: Would teachers not police a dress code instead?
            kind: fact atomic claim-specific
          - text: Schools with uniforms would be just as orderly without them
            ask: Why do so many heads begin a turnaround with uniform?
            kind: fact atomic claim-specific
      - claim: Uniform rules discriminate against girls and minorities
        premises:
          - text: Uniform codes are built around the majority's customs and ideas of gender
            ask: Is that true of a plain jumper and trousers?
            kind: fact atomic claim-specific
          - text: Exemptions mark pupils out rather than include them
            ask: Would those pupils stand out less with no uniform?
            kind: fact atomic claim-specific
          - text: A rule that burdens some groups more should be dropped rather than adjusted
            ask: Which school rule would survive that test?
            kind: policy implication claim-specific
  - motion: Homework should be abolished
    also: [This house would ban homework, Schools should stop setting homework]
    pro:
      - claim: Homework causes stress and crowds out sleep, play and family life
        premises:
          - text: Pupils typically get enough homework to eat into their rest
            ask: Would a time limit not solve that?
            kind: fact atomic claim-specific
          - text: Evenings without homework would go to rest, hobbies and family
            ask: Why not on their phones?
            kind: fact atomic claim-specific
          - text: Schools have no claim on a child's time after the school day
            ask: May they not even ask a child to read a book?
            kind: value atomic claim-specific
      - claim: Homework does little to improve learning
        premises:
          - text: Tired children working without a teacher learn little
            ask: How then does anyone learn an instrument?
            kind: fact atomic claim-specific
          - text: What holds for young children's homework also holds for older pupils
            ask: Could a sixteen-year-old pass exams with no study at home?
            kind: fact atomic claim-specific
          - text: The school day has room for all the practice that pupils need
            ask: What would you cut to make that room?
            kind: fact atomic claim-specific
      - claim: Homework widens the gap between rich and poor pupils
        premises:
          - text: Success at homework depends on a quiet room and parental help
            ask: Could a homework club not supply both?
            kind: fact atomic claim-specific
          - text: Wealthy parents would not replace homework with private tutoring
            ask: What would stop them?
            kind: fact atomic claim-specific
          - text: Narrowing gaps is worth giving up some pupils' gains
            ask: Who is helped when one child learns less?
            kind: value atomic claim-specific
      - claim: Homework wastes teachers' time on work that is often copied
        premises:
          - text: Teachers cannot tell who really did work completed at home
            ask: Would a short quiz next day not tell them?
            kind: fact atomic claim-specific
          - text: Hours spent marking would be better spent preparing lessons
            ask: How do teachers plan without seeing pupils' work?
            kind: value atomic claim-specific
          - text: Cheating by some removes the value of homework for the rest
            ask: What does the honest pupil lose?
            kind: fact atomic claim-specific
    con:
      - claim: Homework reinforces what is learned in class
        premises:
          - text: Lasting memory needs practice spread over time
            ask: Why must that practice happen at home?
            kind: fact atomic universal
          - text: Most homework is well designed rather than busywork
            ask: How much is set just because policy requires it?
            kind: fact atomic claim-specific
          - text: Pupils practising alone will not entrench their mistakes
            ask: Who corrects a child who misunderstood the lesson?
            kind: fact atomic claim-specific
      - claim: Homework teaches self-discipline and independent study
        premises:
          - text: Being made to do tasks builds the habit of doing them unprompted
            ask: Is obeying under threat of detention self-discipline?
            kind: fact atomic claim-specific
          - text: Children rather than their parents manage the homework
            ask: Who does the reminding in most homes?
            kind: fact atomic claim-specific
          - text: Chores, sport and hobbies cannot teach responsibility as well
            ask: What does a worksheet teach that caring for a pet does not?
            kind: fact atomic claim-specific
      - claim: Homework keeps parents involved in their children's education
        premises:
          - text: Parents have the time and knowledge to engage with schoolwork
            ask: What about those on night shifts?
            kind: fact atomic claim-specific
          - text: Homework brings families together more than it causes quarrels
            ask: Is that how most parents describe it?
            kind: fact atomic claim-specific
          - text: Reports and meetings cannot show parents how a child is doing
            ask: Why not just send the classwork home to look at?
            kind: fact atomic claim-specific
      - claim: Schools cannot cover the curriculum without homework
        premises:
          - text: Everything in the present curriculum is worth keeping
            ask: How much of it do adults remember or use?
            kind: value atomic claim-specific
          - text: Lesson time is already used about as well as it can be
            ask: How do systems with little homework manage?
            kind: fact atomic claim-specific
          - text: Pupils can learn new material without a teacher present
            ask: What happens to those who cannot?
            kind: fact atomic claim-specific
  - motion: Mobile phones should be banned in schools
    also: [This house would ban smartphones in the classroom, Students should not be allowed cell phones at school]
    pro:
      - claim: Phones distract pupils from learning
        premises:
          - text: Children cannot resist apps designed to hold their attention
            ask: How will they ever learn to if they never practise?
            kind: fact atomic claim-specific
          - text: Pupils without phones will attend to the lesson rather than drift elsewhere
            ask: Did nobody daydream before smartphones?
            kind: fact atomic claim-specific
          - text: Rules set by individual teachers are not enough to control phone use
            ask: Why not trust teachers to run their own rooms?
            kind: fact atomic claim-specific
      - claim: A phone ban protects pupils from cyberbullying and harmful content
        premises:
          - text: Much online cruelty between pupils happens during the school day
            ask: Does most of it not happen at night?
            kind: fact atomic claim-specific
          - text: Bullying stopped online will not reappear in person
            ask: Is the cause the device or the bully?
            kind: fact atomic claim-specific
          - text: Schools are responsible for whatever children see on their premises
            ask: Are they not also responsible for teaching them to cope online?
            kind: value atomic claim-specific
      - claim: Phone-free schools improve children's friendships and mental health
        premises:
          - text: Phone use causes unhappiness rather than reflecting it
            ask: Might unhappy children simply use phones more?
            kind: fact atomic claim-specific
          - text: A few hours without a phone will not be made up for at home
            ask: Does total screen time actually fall?
            kind: fact atomic claim-specific
          - text: Face-to-face contact is better for children than contact online
            ask: Even for a child whose only friends are online?
            kind: value atomic claim-specific
      - claim: Phones make cheating easy
        premises:
          - text: Teachers cannot spot a pupil using a phone during a test
            ask: Then how will they spot one during a ban?
            kind: fact atomic claim-specific
          - text: Collecting phones only for tests would not be enough
            ask: Why ban them at lunch to protect an exam?
            kind: fact atomic claim-specific
          - text: Schoolwork should test what pupils can do without looking things up
            ask: What job is done that way today?
            kind: value atomic claim-specific
    con:
      - claim: Phones are useful tools for learning
        premises:
          - text: Pupils given phones for a task will stay on that task
            ask: Can a teacher watch thirty screens?
            kind: fact atomic claim-specific
          - text: Schools cannot supply enough devices of their own
            ask: Why would filtered school laptops not be better?
            kind: fact atomic claim-specific
          - text: Nearly every pupil owns a phone good enough for classwork
            ask: What happens to the one who does not?
            kind: fact atomic claim-specific
      - claim: Children need phones to reach their parents in an emergency
        premises:
          - text: The school office cannot pass on urgent messages quickly enough
            ask: How did families manage before?
            kind: fact atomic claim-specific
          - text: Pupils using phones in a crisis make it safer rather than more chaotic
            ask: Should they be texting or following instructions?
            kind: fact atomic claim-specific
          - text: A school ban would leave children without phones on the journey home
            ask: Why not hand them back at the gate?
            kind: fact atomic claim-specific
      - claim: Schools should teach responsible phone use rather than ban it
        premises:
          - text: Self-control is learned by having the temptation within reach
            ask: Do we teach sensible drinking that way?
            kind: fact atomic claim-specific
          - text: Teachers have the time and skill to train digital habits
            ask: Which lessons should give way?
            kind: fact atomic claim-specific
          - text: Hours outside school give too little practice in managing a phone
            ask: Is every evening and weekend not enough?
            kind: fact atomic claim-specific
      - claim: A school phone ban cannot be enforced
        premises:
          - text: Pupils will hide phones rather than give them up
            ask: Is a hidden phone not less distracting than one on the desk?
            kind: fact atomic claim-specific
          - text: Searches and confiscations sour relations between teachers and pupils
            ask: More than arguing about phones in every lesson?
            kind: fact atomic claim-specific
          - text: A rule that some pupils evade is not worth having
            ask: Would you drop the rule against smoking?
            kind: policy implication claim-specific
  - motion: University education should be free
    also: [This house would abolish tuition fees, College should be tuition-free, The state should pay for higher education]
    pro:
      - claim: Tuition fees keep poorer students out of university
        premises:
          - text: Fear of debt deters poor applicants even when loans are available
            ask: Why has their enrolment risen in some places that charge fees?
            kind: fact atomic claim-specific
          - text: Fees are a greater barrier than school results or living costs
            ask: How does free tuition help someone without the grades?
            kind: fact atomic claim-specific
          - text: Means-tested grants cannot remove the barrier of cost
            ask: Why pay for the rich in order to reach the poor?
            kind: fact atomic claim-specific
      - claim: Student debt burdens graduates for decades
        premises:
          - text: Loan repayments are large enough to delay homes and families
            ask: Even when they are tied to income?
            kind: fact atomic claim-specific
          - text: Higher graduate earnings do not make up for the cost of a degree
            ask: Then why should taxpayers buy it?
            kind: fact atomic claim-specific
          - text: It is fairer to pay for education through tax than through personal debt
            ask: Fairer to those who never went?
            kind: value atomic claim-specific
      - claim: Society as a whole gains from having more graduates
        premises:
          - text: Degrees build useful skills rather than merely signal ability
            ask: How much of a degree is used at work?
            kind: fact atomic claim-specific
          - text: The economy has suitable jobs for more graduates
            ask: Why are so many in jobs that need no degree?
            kind: fact atomic claim-specific
          - text: Whatever benefits the public should be paid for by the public
            ask: Even if people would buy it for themselves anyway?
            kind: policy implication claim-specific
      - claim: Education is a right and should not be sold
        premises:
          - text: The reasons for free schooling apply equally after eighteen
            ask: Why, when school is for all and university is selective?
            kind: value atomic claim-specific
          - text: A right is denied if people must pay to exercise it
            ask: Is the right to food denied by shops?
            kind: value implication claim-specific
          - text: Charging fees turns learning into a purchase and lowers its quality
            ask: Do paying students not demand better teaching?
            kind: fact complex claim-specific
    con:
      - claim: Free university makes poorer taxpayers subsidise future high earners
        premises:
          - text: Students come mainly from better-off families
            ask: Might fees be one reason why?
            kind: fact atomic claim-specific
          - text: Graduates do not already repay the cost through higher taxes
            ask: How much more tax does a graduate pay over a lifetime?
            kind: fact atomic claim-specific
          - text: Those who gain most from a service should pay for it
            ask: Should the sick pay for hospitals?
            kind: policy implication claim-specific
      - claim: Free tuition costs too much and the money is better spent elsewhere
        premises:
          - text: The education budget is fixed, so universities gain only at others' expense
            ask: Why can taxes not rise?
            kind: fact implication claim-specific
          - text: Money does more good in early childhood than at university
            ask: Who trains the teachers of those children?
            kind: fact atomic claim-specific
          - text: Free tuition would mostly pay for people who would have studied anyway
            ask: Is freeing them from debt worth nothing?
            kind: fact atomic claim-specific
      - claim: Without fees universities would be underfunded and places rationed
        premises:
          - text: Governments will not replace lost fee income in full
            ask: How do countries with free tuition sustain good universities?
            kind: fact atomic claim-specific
          - text: When places are capped, disadvantaged applicants lose out first
            ask: Could admissions not be weighted in their favour?
            kind: fact implication claim-specific
          - text: Fee income is spent on teaching and research
            ask: How much goes on marketing and buildings?
            kind: fact atomic claim-specific
      - claim: Students take their studies more seriously when they pay
        premises:
          - text: People value what they pay for more than what they are given
            ask: Do scholarship students work less hard?
            kind: fact implication claim-specific
          - text: Years of lost earnings are not enough to make students choose carefully
            ask: Is three years of one's life no stake at all?
            kind: fact atomic claim-specific
          - text: A course is worthwhile mainly if it pays off financially
            ask: What does that mean for nursing or philosophy?
            kind: value implication claim-specific
  - motion: Standardised testing should be abolished
    also: [This house would abolish exams, Schools should replace standardized tests with continuous assessment]
    pro:
      - claim: Standardised tests make teachers teach to the test
        premises:
          - text: Preparing for a test is different from learning the subject
            ask: If the test is good, what is the difference?
            kind: fact atomic claim-specific
          - text: Schools neglect whatever is not measured
            ask: Is that the fault of the test or of league tables?
            kind: fact implication claim-specific
          - text: Teachers freed from tests would teach more richly rather than less rigorously
            ask: How would anyone know?
            kind: fact atomic claim-specific
      - claim: Test scores reflect family wealth more than ability
        premises:
          - text: Paid coaching raises test scores substantially
            ask: By how much, compared with free practice?
            kind: fact atomic claim-specific
          - text: Score gaps show bias in the test rather than real gaps in schooling
            ask: Does discarding the thermometer cure the fever?
            kind: fact atomic claim-specific
          - text: Coursework and references are harder for the rich to influence
            ask: Who gets more help with an essay written at home?
            kind: fact atomic claim-specific
      - claim: High-stakes exams damage pupils' mental health
        premises:
          - text: Exams are a main cause of anxiety among young people
            ask: Why has anxiety risen when exams are nothing new?
            kind: fact atomic claim-specific
          - text: Continuous assessment is less stressful than a final exam
            ask: Is it restful when every piece of work counts?
            kind: fact atomic claim-specific
          - text: Learning to perform under pressure is not worth the distress
            ask: Where else will they learn it?
            kind: value atomic claim-specific
      - claim: One exam cannot capture what a student can do
        premises:
          - text: Performance on a single day is a poor guide to ability
            ask: Why do scores predict later results?
            kind: fact atomic claim-specific
          - text: Creativity and teamwork can be assessed fairly by other means
            ask: How would you compare them between schools?
            kind: fact atomic claim-specific
          - text: A measure that is incomplete should be dropped rather than supplemented
            ask: Why not use tests alongside other evidence?
            kind: policy implication claim-specific
    con:
      - claim: Standardised tests judge every student by the same objective measure
        premises:
          - text: Sitting the same paper amounts to having the same chance
            ask: Even when one candidate had years of tutoring?
            kind: value atomic claim-specific
          - text: Teachers' own assessments are more biased than anonymous marking
            ask: Could outside moderation not correct them?
            kind: fact atomic claim-specific
          - text: Test questions are neutral between cultures and classes
            ask: Who writes them, and for whom?
            kind: fact atomic claim-specific
      - claim: Tests reveal failing schools and hold them to account
        premises:
          - text: Test results reflect a school's teaching rather than its intake
            ask: Why do the rankings follow house prices?
            kind: fact atomic claim-specific
          - text: Schools respond to poor scores by improving rather than by gaming
            ask: Why do weak pupils vanish from the rolls before exams?
            kind: fact atomic claim-specific
          - text: Inspections and sample testing cannot give enough information
            ask: Why test every child to judge a system?
            kind: fact atomic claim-specific
      - claim: Universities and employers need test scores to find talent
        premises:
          - text: Test scores predict success better than school grades alone
            ask: How much do they add?
            kind: fact atomic claim-specific
          - text: Gifted students from unknown schools have no other way to stand out
            ask: How many are found that way, and how many are screened out?
            kind: fact atomic claim-specific
          - text: Without common exams selectors would fall back on connections and reputation
            ask: Why not on portfolios or their own trials?
            kind: fact implication claim-specific
      - claim: Exams motivate students to master their subjects
        premises:
          - text: Most pupils work less hard when no test is coming
            ask: Has testing itself taught them that?
            kind: fact implication claim-specific
          - text: What is revised for an exam is remembered afterwards
            ask: Could you pass your old exams today?
            kind: fact atomic claim-specific
          - text: Outside pressure does not destroy the wish to learn
            ask: How many keep reading a subject once the exam is over?
            kind: fact atomic claim-specific
  - motion: Private schools should be abolished
    also: [This house would ban private education, All children should attend state schools]
    pro:
      - claim: Private schools let the rich buy their children an unfair advantage
        premises:
          - text: Private pupils succeed because of their schools rather than their families
            ask: Would the same children not do well anywhere?
            kind: fact atomic claim-specific
          - text: One child's educational gain is another's loss in the race for places
            ask: Is a better educated person not good for everyone?
            kind: fact atomic claim-specific
          - text: A child's prospects should not depend on its parents' money
            ask: Would you ban tutors and books at home too?
            kind: value atomic claim-specific
      - claim: State schools would improve if influential parents had to use them
        premises:
          - text: Wealthy parents would join ordinary schools rather than cluster in rich districts
            ask: What would happen to house prices near the best ones?
            kind: fact atomic claim-specific
          - text: Pushy parents win improvements for all pupils and not only their own
            ask: Why would they fight for a school across town?
            kind: fact atomic claim-specific
          - text: It is legitimate to use some children's schooling as a lever for reform
            ask: Would you sacrifice your own child's education to that end?
            kind: value atomic claim-specific
      - claim: Private schools divide society and produce an out-of-touch elite
        premises:
          - text: Children who learn together keep understanding each other as adults
            ask: Do they not sort themselves by class within one school?
            kind: fact implication claim-specific
          - text: School networks open doors to powerful jobs
            ask: Would family networks not do the same?
            kind: fact atomic claim-specific
          - text: Social cohesion matters more than parental choice
            ask: Would you bus children across cities to achieve it?
            kind: value atomic claim-specific
      - claim: Private schools drain the best teachers and pupils from the state system
        premises:
          - text: Private school teachers would move to state schools rather than leave the profession
            ask: Why would they take the jobs they chose to avoid?
            kind: fact atomic claim-specific
          - text: Able classmates raise the results of those around them
            ask: Is it a child's job to raise other children's results?
            kind: fact atomic claim-specific
          - text: The private sector is large enough to affect state schools
            ask: How much difference would its pupils make, spread across every class?
            kind: fact atomic claim-specific
    con:
      - claim: Parents have the right to choose and pay for their children's education
        premises:
          - text: People may spend their own money on anything that does not harm others
            ask: Is pushing another child down the queue harmless?
            kind: value implication claim-specific
          - text: Favouring one's own children is a virtue rather than an injustice
            ask: Does that excuse getting them a job through friends?
            kind: value atomic claim-specific
          - text: A freedom is worth protecting even if few can afford to use it
            ask: What choice does a cleaner's child have?
            kind: value atomic claim-specific
      - claim: Closing private schools would overload the state system
        premises:
          - text: The state could not absorb private pupils at a bearable cost
            ask: Could it not take over the buildings and staff too?
            kind: fact atomic claim-specific
          - text: Fee-paying families save the state more than their schools get in tax breaks
            ask: Have you counted the teachers trained at public expense?
            kind: fact atomic claim-specific
          - text: Rich families would not back higher school spending once they relied on it
            ask: Why would they starve their own children's schools?
            kind: fact atomic claim-specific
      - claim: Abolishing excellent schools levels down instead of raising standards
        premises:
          - text: Private schools excel through better methods rather than selection and money
            ask: Could they do it with a state school's intake and budget?
            kind: fact atomic claim-specific
          - text: The qualities of a good private school would not survive state ownership
            ask: Are there no outstanding state schools?
            kind: fact atomic claim-specific
          - text: Equality is not worth having if it makes nobody better off
            ask: Is nobody better off when top jobs are opened up?
            kind: value implication claim-specific
      - claim: Independent schools offer variety that the state does not
        premises:
          - text: State schools cannot cater for unusual needs, talents or beliefs
            ask: What about specialist state schools?
            kind: fact atomic claim-specific
          - text: Educational innovation depends on freedom from government
            ask: Are most private schools not deeply traditional?
            kind: fact atomic claim-specific
          - text: A state monopoly on schooling is a danger to free thought
            ask: Are countries with almost no private schools less free?
            kind: value atomic claim-specific
  - motion: Single-sex schools are better than mixed schools
    also: [This house prefers single-sex education, Boys and girls should be taught separately]
    pro:
      - claim: Girls are more confident and ambitious in single-sex schools
        premises:
          - text: Boys dominate attention and discussion in mixed classrooms
            ask: Could teachers not be trained to prevent that?
            kind: fact atomic claim-specific
          - text: Girls avoid subjects seen as male when boys are present
            ask: Do those stereotypes not come from home and the media?
            kind: fact implication claim-specific
          - text: Confidence gained apart from boys lasts in mixed workplaces
            ask: How, if it has never been tested against them?
            kind: fact atomic claim-specific
      - claim: Pupils achieve more without the distraction of the opposite sex
        premises:
          - text: Romance and showing off take much of teenagers' attention in class
            ask: Does that vanish for gay pupils or those with phones?
            kind: fact atomic claim-specific
          - text: Single-sex schools get good results through separation rather than selection
            ask: Does the gap remain once you allow for intake?
            kind: fact atomic claim-specific
          - text: Academic results matter more than social experience at school
            ask: Do employers not prize the ability to work with everyone?
            kind: value atomic claim-specific
      - claim: Teaching can be tailored to the different needs of boys and girls
        premises:
          - text: Boys and girls learn in substantially different ways
            ask: Are the differences within each sex not far larger?
            kind: fact atomic claim-specific
          - text: Teachers know which methods suit each sex
            ask: How do those methods differ from stereotypes?
            kind: fact atomic claim-specific
          - text: Sex is a better basis for grouping pupils than ability or interest
            ask: What of the boy who learns like a typical girl?
            kind: value atomic claim-specific
      - claim: Single-sex schools protect pupils from sexual harassment
        premises:
          - text: Most harassment of schoolchildren comes from opposite-sex classmates
            ask: What about bullying within all-male schools?
            kind: fact atomic claim-specific
          - text: Boys educated apart from girls do not grow up to treat women worse
            ask: Where do they learn to see girls as equals?
            kind: fact atomic claim-specific
          - text: Separating potential victims is an acceptable answer to misconduct
            ask: Why not change the behaviour instead?
            kind: value atomic claim-specific
    con:
      - claim: Mixed schools prepare children for a mixed world
        premises:
          - text: Ease with the opposite sex is learned mainly at school
            ask: What about siblings, clubs and friends?
            kind: fact atomic claim-specific
          - text: Awkwardness from separate schooling lasts into adult life
            ask: Do former pupils have worse careers or marriages?
            kind: fact atomic claim-specific
          - text: School should resemble adult life
            ask: Why then do we group children by age?
            kind: value atomic claim-specific
      - claim: Separating the sexes reinforces stereotypes
        premises:
          - text: Daily contact breaks down prejudice between boys and girls
            ask: Why is sexism so common in mixed schools?
            kind: fact atomic claim-specific
          - text: Dividing children by sex teaches them that the sexes are fundamentally different
            ask: Do separate sports teams teach the same?
            kind: fact atomic claim-specific
          - text: Pupils feel no freer to defy gender roles among their own sex
            ask: Where is a boy more likely to join the choir?
            kind: fact atomic claim-specific
      - claim: Single-sex schools owe their results to selective intake
        premises:
          - text: Single-sex schools draw richer and abler pupils than mixed ones
            ask: Is that so where places are allocated by lottery?
            kind: fact atomic claim-specific
          - text: No average benefit means that no group of children benefits
            ask: Might some girls gain a great deal?
            kind: fact atomic claim-specific
          - text: The worth of separate schooling shows in exam results or not at all
            ask: What about confidence and subject choice?
            kind: value atomic claim-specific
      - claim: Admitting pupils by sex is unfair discrimination
        premises:
          - text: Separate schools for boys and girls will not be equally good
            ask: What if they have the same funding and curriculum?
            kind: fact atomic claim-specific
          - text: Separating by sex is morally like separating by race
            ask: Is it, when families choose it and neither sex is marked inferior?
            kind: value atomic claim-specific
          - text: Children who do not fit either category are harmed by having to be sorted
            ask: Can they not choose a mixed school?
            kind: fact atomic claim-specific
  - motion: Homeschooling should be banned
    also: [This house would ban home education, All children should be required to attend school]
    pro:
      - claim: Most parents are not qualified to teach a full curriculum
        premises:
          - text: Good teaching requires professional training and subject knowledge
            ask: Does teaching one child need the same skills as teaching thirty?
            kind: fact atomic claim-specific
          - text: Tutors and online courses cannot fill the gaps in a parent's knowledge
            ask: Why not, when schools use them too?
            kind: fact atomic claim-specific
          - text: Regular testing of home-educated children would not be a sufficient safeguard
            ask: Why ban the families whose children pass?
            kind: fact atomic claim-specific
      - claim: Homeschooled children miss out on social development
        premises:
          - text: Children need daily contact with peers whom their parents did not choose
            ask: Why must that contact be in a classroom?
            kind: fact atomic claim-specific
          - text: Clubs and home education groups are too narrow to replace school
            ask: Is a room of children of one age and postcode broad?
            kind: fact atomic claim-specific
          - text: The social life of school does children more good than harm
            ask: Is that true for the child who is bullied daily?
            kind: fact atomic claim-specific
      - claim: Homeschooling lets abuse and neglect go unseen
        premises:
          - text: Teachers are the adults most likely to notice abuse
            ask: How much do they miss among children they see daily?
            kind: fact atomic claim-specific
          - text: Home visits cannot detect what daily attendance would
            ask: Have properly funded visits been tried?
            kind: fact atomic claim-specific
          - text: All families may be restricted to catch a few abusive ones
            ask: Would you make nursery compulsory for babies?
            kind: value atomic claim-specific
      - claim: Children have a right to meet ideas that their parents reject
        premises:
          - text: Many parents homeschool in order to control what their children believe
            ask: How many do so because school failed their child?
            kind: fact atomic claim-specific
          - text: Schools present competing views fairly
            ask: Does a state curriculum carry no ideology?
            kind: fact atomic claim-specific
          - text: A child's future independence outweighs the parents' wish to pass on their beliefs
            ask: Would you close faith schools as well?
            kind: value atomic claim-specific
    con:
      - claim: Families should be free to educate their children at home
        premises:
          - text: Parents are more reliable guardians of a child's interests than the state
            ask: Who speaks for the child when they are not?
            kind: fact atomic claim-specific
          - text: The state may require an education but not dictate where it happens
            ask: How can it know that one is happening?
            kind: policy atomic claim-specific
          - text: Raising children in one's own values is a basic liberty
            ask: Does it include keeping them ignorant of all others?
            kind: value atomic claim-specific
      - claim: Homeschooling can be tailored to the individual child
        premises:
          - text: Individual attention outweighs a teacher's expertise
            ask: Even in advanced chemistry?
            kind: fact atomic claim-specific
          - text: Successful homeschoolers are typical of homeschoolers in general
            ask: Who tests the ones that never come forward?
            kind: fact atomic claim-specific
          - text: Parents judge their own child's progress accurately
            ask: With no classmates to compare, how would they spot a child falling behind?
            kind: fact atomic claim-specific
      - claim: Home education is a refuge for children whom schools have failed
        premises:
          - text: Some bullying and special needs cannot be dealt with in any available school
            ask: Is that not an argument for better schools?
            kind: fact atomic claim-specific
          - text: Withdrawal helps an anxious child more than supported attendance does
            ask: Might avoidance deepen the anxiety?
            kind: fact atomic claim-specific
          - text: Exemptions from a ban would not reach the children who need them
            ask: Why not allow it on a doctor's advice?
            kind: fact atomic claim-specific
      - claim: Inspection can deal with bad homeschooling without a ban
        premises:
          - text: Authorities can find and monitor every home-educated child
            ask: How, if a child was never enrolled?
            kind: fact atomic claim-specific
          - text: Occasional visits reveal how a child really lives and learns
            ask: Can a family not perform for one afternoon?
            kind: fact atomic claim-specific
          - text: Homeschooling families will accept meaningful oversight
            ask: Why do their associations resist even a register?
            kind: fact atomic claim-specific
  - motion: Sex education should be compulsory in schools
    also: [This house would make comprehensive sex education mandatory, Parents should not be able to withdraw children from sex education]
    pro:
      - claim: Sex education reduces teenage pregnancy and infection
        premises:
          - text: Teenagers take sexual risks largely out of ignorance
            ask: Do they not know about condoms and skip them anyway?
            kind: fact atomic claim-specific
          - text: Many young people will have sex whatever adults advise
            ask: Do adults' expectations have no effect?
            kind: fact atomic claim-specific
          - text: Pupils who are now withdrawn from lessons would benefit from attending
            ask: Are they the ones at risk of pregnancy?
            kind: fact atomic claim-specific
      - claim: Teaching consent protects children from abuse
        premises:
          - text: Children who can name abuse are more likely to report it
            ask: Does that need sex education or just a safety lesson?
            kind: fact implication claim-specific
          - text: Some parents who keep children out of lessons have something to hide
            ask: Is it fair to treat every objector as a suspect?
            kind: fact atomic claim-specific
          - text: Classroom lessons on consent change later behaviour
            ask: Do offenders really not know that it is wrong?
            kind: fact atomic claim-specific
      - claim: Without school lessons children learn about sex from pornography and rumour
        premises:
          - text: Many parents cannot or will not talk about sex accurately
            ask: Why not help the parents instead?
            kind: fact atomic claim-specific
          - text: A few lessons can outweigh what children see online
            ask: How, against hundreds of hours of it?
            kind: fact atomic claim-specific
          - text: Young people have a right to facts about their bodies whatever their parents think
            ask: At what age does that right begin?
            kind: value atomic claim-specific
      - claim: Inclusive sex education reduces prejudice against gay and transgender pupils
        premises:
          - text: Hostility to sexual minorities comes mainly from ignorance
            ask: What of those who understand and still disagree?
            kind: fact atomic claim-specific
          - text: Schools should promote acceptance even against some families' beliefs
            ask: Would you grant that power to a government you opposed?
            kind: policy atomic claim-specific
          - text: Lessons on sexuality will not expose minority pupils to more teasing
            ask: Who does the class turn to look at?
            kind: fact atomic claim-specific
    con:
      - claim: Parents should decide what their children learn about sex
        premises:
          - text: Sex cannot be taught without taking sides on moral questions
            ask: What is partisan about how infections spread?
            kind: fact atomic claim-specific
          - text: Parents who withdraw their children will teach them at home
            ask: What happens to the children of those who do not?
            kind: fact implication claim-specific
          - text: Moral upbringing belongs to the family rather than the state
            ask: Should schools stop teaching honesty?
            kind: value atomic claim-specific
      - claim: Sex education encourages children to have sex earlier
        premises:
          - text: Teaching safe sex signals that adults expect teenagers to have it
            ask: Do fire drills encourage arson?
            kind: fact atomic claim-specific
          - text: Children would not meet the same ideas elsewhere
            ask: Do they not have phones?
            kind: fact atomic claim-specific
          - text: Urging abstinence is more effective than teaching contraception
            ask: What protects those who do not abstain?
            kind: fact atomic claim-specific
      - claim: Compulsory sex education violates religious freedom
        premises:
          - text: Hearing a view taught interferes with practising one's faith
            ask: May pupils skip evolution too?
            kind: value atomic claim-specific
          - text: A child's religious interests are the same as its parents'
            ask: What if the child wants to attend?
            kind: value atomic claim-specific
          - text: Lessons cannot be adapted to respect religious teaching
            ask: Do faith schools not adapt them already?
            kind: fact atomic claim-specific
      - claim: A single sex education syllabus cannot suit children who mature at different rates
        premises:
          - text: Learning about sex too early does a child real harm
            ask: Is too early worse than too late?
            kind: fact atomic claim-specific
          - text: Parents know when their child is ready
            ask: Do they not usually underestimate what their child has seen?
            kind: fact atomic claim-specific
          - text: Schools cannot be trusted to choose material that suits the age group
            ask: Are the shocking examples typical?
            kind: fact atomic claim-specific
  - motion: Universities should use affirmative action in admissions
    also: [This house supports race-conscious admissions, Colleges should give preference to disadvantaged minorities]
    pro:
      - claim: Affirmative action makes up for past and present discrimination
        premises:
          - text: Today's gaps in attainment stem from racial injustice
            ask: How do you explain persecuted minorities who now excel?
            kind: fact atomic claim-specific
          - text: The applicants who gain from preferences are those whom discrimination held back
            ask: Are they not often the best-off members of their group?
            kind: fact atomic claim-specific
          - text: It is fair for today's applicants to bear the cost of repairing old wrongs
            ask: What did the rejected eighteen-year-old do?
            kind: value atomic claim-specific
      - claim: A diverse campus improves everyone's education
        premises:
          - text: Racial variety brings variety of experience and opinion
            ask: Do people of one race think alike?
            kind: fact atomic claim-specific
          - text: Students of different backgrounds really mix once admitted
            ask: Why do campuses divide socially?
            kind: fact atomic claim-specific
          - text: Race-neutral admissions cannot produce enough diversity
            ask: What about preferences based on income?
            kind: fact atomic claim-specific
      - claim: Grades understate the talent of applicants who faced greater obstacles
        premises:
          - text: The same mark shows more ability when earned against the odds
            ask: Does ability make up for missing preparation?
            kind: fact implication claim-specific
          - text: Race imposes obstacles that income does not capture
            ask: Is a surgeon's child more hindered than a poor white one?
            kind: fact atomic claim-specific
          - text: University places should go to potential rather than to achievement so far
            ask: How do you measure potential without guessing?
            kind: value atomic claim-specific
      - claim: Society needs minority doctors, lawyers and leaders
        premises:
          - text: Children aim higher when they see people like themselves succeed
            ask: Does a distant role model outweigh a bad school?
            kind: fact implication claim-specific
          - text: Minority graduates go on to serve their own communities
            ask: Why expect that of them and nobody else?
            kind: fact atomic claim-specific
          - text: Without preferences many minority students would not reach the professions
            ask: Would they not qualify at another university?
            kind: fact implication claim-specific
    con:
      - claim: Racial preferences are themselves discrimination
        premises:
          - text: Treating people differently by race is wrong whatever the purpose
            ask: Is including a group really the same as excluding it?
            kind: value atomic claim-specific
          - text: Fairness is owed to individuals rather than to groups
            ask: What if individuals were harmed because of their group?
            kind: value atomic claim-specific
          - text: Admissions without preferences would be racially neutral
            ask: What of the advantages of alumni children and elite schools?
            kind: fact atomic claim-specific
      - claim: University places should be awarded on merit alone
        premises:
          - text: Grades and test scores measure merit accurately
            ask: Do they not also measure money?
            kind: fact atomic claim-specific
          - text: A university place is a reward for past achievement
            ask: Why not an investment in what society needs?
            kind: value atomic claim-specific
          - text: Students admitted with lower marks struggle and would do better elsewhere
            ask: Do they not graduate more often at selective universities?
            kind: fact complex claim-specific
      - claim: Affirmative action stigmatises the people it is meant to help
        premises:
          - text: People doubt minority graduates because of preferences rather than prejudice
            ask: Did the doubts not come first?
            kind: fact atomic claim-specific
          - text: For a minority graduate, the cost of being doubted outweighs the value of a better degree
            ask: Would those graduates rather have been rejected?
            kind: value atomic claim-specific
          - text: Ending preferences would end the suspicion
            ask: Has it where they were banned?
            kind: fact atomic claim-specific
      - claim: Help should be based on poverty rather than race
        premises:
          - text: Class now shapes opportunity more than race does
            ask: Why do racial gaps persist at the same income?
            kind: fact atomic claim-specific
          - text: Preferences for the poor would also reach most disadvantaged minorities
            ask: What happened to minority numbers where that was tried?
            kind: fact atomic claim-specific
          - text: Universities must choose between considering class and considering race
            ask: Why not weigh both?
            kind: policy atomic claim-specific
  - motion: Teachers should be paid according to performance
    also: [This house would introduce merit pay for teachers, Teachers' pay should depend on their students' results]
    pro:
      - claim: Performance pay motivates teachers to teach better
        premises:
          - text: Teachers could achieve more if they tried harder
            ask: What effort are they holding back?
            kind: fact implication claim-specific
          - text: Money is a strong motive for people who chose teaching
            ask: Why then did they choose it?
            kind: fact atomic claim-specific
          - text: Teachers know what to change in order to raise results
            ask: If they knew, would they not already do it?
            kind: fact atomic claim-specific
      - claim: Merit pay attracts and keeps talented teachers
        premises:
          - text: Able people avoid teaching because excellence earns nothing extra
            ask: Is it not workload and low basic pay?
            kind: fact atomic claim-specific
          - text: Bonuses will be large and lasting enough to shape careers
            ask: Will they survive the next budget cut?
            kind: fact atomic claim-specific
          - text: Good candidates prefer uncertain high pay to a secure salary
            ask: Is security not one of the job's attractions?
            kind: fact atomic claim-specific
      - claim: It is unfair to pay excellent and poor teachers the same
        premises:
          - text: Pay should reflect contribution rather than years served
            ask: Do we pay judges or nurses by results?
            kind: value atomic claim-specific
          - text: One teacher's contribution can be separated from everything else in a pupil's life
            ask: Who gets the credit for last year's teacher or a private tutor?
            kind: fact atomic claim-specific
          - text: Promotion does not already reward the best teachers
            ask: Who becomes head of department?
            kind: fact atomic claim-specific
      - claim: Linking pay to progress makes schools attend to struggling pupils
        premises:
          - text: Pupils who start behind offer the most room for measured gains
            ask: Are they not also the most often absent?
            kind: fact atomic claim-specific
          - text: Schools now face little cost for letting weak pupils drift
            ask: What about inspections and league tables?
            kind: fact atomic claim-specific
          - text: Pay formulas can be designed so that no pupil is worth ignoring
            ask: Which existing formula has managed it?
            kind: fact atomic claim-specific
    con:
      - claim: Pupils' results depend on things that teachers cannot control
        premises:
          - text: Home life affects results more than teaching does
            ask: Why do similar pupils progress so differently with different teachers?
            kind: fact atomic claim-specific
          - text: Statistical adjustment cannot correct for differences between classes
            ask: Not even over several years?
            kind: fact atomic claim-specific
          - text: People should not be paid according to luck
            ask: Is pay by seniority any better deserved?
            kind: value atomic claim-specific
      - claim: Performance pay encourages teaching to the test and cheating
        premises:
          - text: Teacher performance would be judged mainly by test scores
            ask: Why not by observation as well?
            kind: fact atomic claim-specific
          - text: Teachers will put a bonus ahead of their pupils' real interests
            ask: Then do you accept that they respond to money?
            kind: fact atomic claim-specific
          - text: The most valuable parts of education cannot be measured
            ask: Is learning to read not valuable and measurable?
            kind: value atomic claim-specific
      - claim: Competing for bonuses destroys cooperation between teachers
        premises:
          - text: One teacher's bonus would come at another's expense
            ask: What if the whole team is rewarded?
            kind: fact atomic claim-specific
          - text: Good schools depend on staff freely sharing ideas
            ask: Do professionals on merit pay elsewhere never collaborate?
            kind: fact atomic universal
          - text: Unequal pay causes more resentment than carrying a weak colleague does
            ask: Have you asked the teachers doing the carrying?
            kind: fact atomic claim-specific
      - claim: Merit pay drives good teachers away from difficult schools
        premises:
          - text: Targets are harder to meet in deprived schools
            ask: Even targets based on progress?
            kind: fact atomic claim-specific
          - text: Teachers choose their schools by expected earnings
            ask: Then why not offer bigger bonuses in hard schools?
            kind: fact atomic claim-specific
          - text: The present pay system does better at staffing difficult schools
            ask: Do experienced teachers not already leave them?
            kind: fact atomic claim-specific
  - motion: Schools should run all year round
    also: [This house would abolish the long summer holiday, Year-round schooling should replace the traditional calendar]
    pro:
      - claim: Pupils forget what they have learned over a long summer
        premises:
          - text: Learning lost over the summer is not quickly regained
            ask: Does it not come back within weeks?
            kind: fact atomic claim-specific
          - text: Several short breaks cause less forgetting than one long one
            ask: Might they just mean more rounds of revision?
            kind: fact atomic claim-specific
          - text: The school calendar should be designed chiefly for academic progress
            ask: Is childhood only for attainment?
            kind: value atomic claim-specific
      - claim: Long summer holidays hurt poor children most
        premises:
          - text: Poor children lose meals and stimulation when school is closed
            ask: Will they not lose them in the other breaks too?
            kind: fact implication claim-specific
          - text: Attainment gaps grow mainly outside term time
            ask: Are they not already there when children start school?
            kind: fact atomic claim-specific
          - text: Targeted summer programmes cannot reach those who need them
            ask: Why change everyone's year to help some?
            kind: fact atomic claim-specific
      - claim: Shorter and more frequent breaks prevent burnout
        premises:
          - text: Exhaustion comes from long terms rather than from total workload
            ask: Does rearranging the days remove any work?
            kind: fact atomic claim-specific
          - text: A fortnight is long enough for pupils and teachers to recover
            ask: Will teachers not spend it planning?
            kind: fact atomic claim-specific
          - text: Schools will leave short breaks free of assignments and catch-up classes
            ask: Are catch-up classes not part of the proposal?
            kind: fact atomic claim-specific
      - claim: The long summer break no longer fits working families
        premises:
          - text: Childcare is easier to arrange in short blocks
            ask: Do camps and student helpers exist in October?
            kind: fact atomic claim-specific
          - text: Most households have no adult at home in summer
            ask: Do they have one at any other season?
            kind: fact atomic claim-specific
          - text: Schools should organise themselves around parents' jobs
            ask: Are they childcare or education?
            kind: policy atomic claim-specific
    con:
      - claim: Children need a long summer for play, family and independence
        premises:
          - text: Some valuable experiences need many unbroken weeks
            ask: Which could not fit into four?
            kind: fact atomic claim-specific
          - text: Most children spend the summer in enriching ways
            ask: How many spend it alone with a screen?
            kind: fact atomic claim-specific
          - text: Unstructured time is as important to development as lessons
            ask: Why must it all come at once?
            kind: value atomic claim-specific
      - claim: Year-round schools cost more to run
        premises:
          - text: Teaching through the summer requires costly cooling and staffing
            ask: Is that so in mild climates with the same number of days?
            kind: fact atomic claim-specific
          - text: Major repairs can be done only in a long closure
            ask: How do hospitals manage?
            kind: fact atomic claim-specific
          - text: Fuller use of school buildings would not offset the expense
            ask: What does it cost to leave them empty?
            kind: fact atomic claim-specific
      - claim: Rearranging the calendar does not improve results
        premises:
          - text: The amount and quality of teaching matter rather than its timing
            ask: Does spacing not affect memory?
            kind: fact atomic claim-specific
          - text: Schools that have tried year-round calendars are a fair test
            ask: Were they not often overcrowded and struggling already?
            kind: fact atomic claim-specific
          - text: A disruptive change needs proof of academic gain
            ask: Do benefits to health and family count for nothing?
            kind: policy atomic claim-specific
      - claim: Year-round school takes away summer jobs and harms seasonal businesses
        premises:
          - text: Teenagers gain skills and income from summer work that they cannot get otherwise
            ask: What about weekend jobs?
            kind: fact atomic claim-specific
          - text: Holiday spending would vanish rather than spread through the year
            ask: Would resorts not welcome a longer season?
            kind: fact atomic claim-specific
          - text: The needs of employers should count in setting the school year
            ask: Ahead of the needs of pupils?
            kind: policy atomic claim-specific
