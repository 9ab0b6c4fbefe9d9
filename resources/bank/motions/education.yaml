provenance: model-written
motions:
  - motion: School uniforms should be compulsory
    also: [This house would require school uniforms, Students should have to wear uniforms]
    pro:
      - claim: Uniforms hide differences in wealth and reduce bullying
        heard:
          - Kids get picked on for wearing cheap trainers
          - Who can tell rich from poor when everyone's in the same blazer?
          - It puts every child on the same level
          - Nobody gets laughed at for hand-me-downs if the whole class matches
          - The hallway turns into a contest over designer labels
          - Poorer children dread own-clothes day so much that they stay home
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
        heard:
          - Putting on a shirt and tie gets you in the mood to work
          - How can students concentrate when class is a fashion show?
          - They behave better when they're dressed smartly
          - Half the room is checking out outfits instead of looking at the board
          - A strict dress rule sets the tone and cuts down on messing about
          - Get the small things like blazers right and good behaviour follows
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
        heard:
          - Wearing the same colours makes you feel part of a team
          - Why do you think football clubs all wear one kit?
          - It makes kids proud to represent their school
          - Students split into cliques and feel no connection to the place
          - A new child fits in from day one with the badge on her jumper
          - Matching outfits build school spirit and bring everyone together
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
        heard:
          - There's no fight every morning about what to wear
          - Isn't a couple of polo shirts cheaper than a closet full of brands?
          - They last all year and get handed down to the next kid
          - Moms get pestered nonstop for the latest jeans and sneakers
          - You just grab the same thing each day and get out the door
          - One set of school clothes keeps the shopping bill down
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
      - claim: Uniforms keep pupils safe by making them and any intruders easy to spot
        heard:
          - A stranger on campus sticks out straight away
          - How do teachers count heads on a trip if everyone's dressed differently?
          - They make it easy to spot a kid skipping school in town
          - Anybody in a hoodie can wander through the gates unnoticed
          - A set outfit keeps gang colors out of the corridors
          - If a child gets lost or hurt, the blazer tells people who to call
        premises:
          - text: People who threaten pupils are usually outsiders
            ask: Are they not more often classmates?
            kind: fact atomic claim-specific
          - text: Badges and controlled entrances cannot identify people as well
            ask: Could an intruder not buy the jumper?
            kind: fact atomic claim-specific
          - text: Being recognisable outside school protects children more than it exposes them
            ask: Does it not tell any stranger where to find them?
            kind: fact atomic claim-specific
    con:
      - claim: Uniforms suppress pupils' individuality
        heard:
          - What I wear is how I show who I am
          - Why turn children into identical little clones?
          - It teaches kids to conform instead of thinking for themselves
          - Teenagers get no room to work out their own style
          - Schools say be yourself and then make everyone dress the same
          - Picking your own outfit is free expression, and students have that right too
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
        heard:
          - The blazer with the logo costs a fortune and only one shop sells it
          - How is a family with three kids meant to buy all that every September?
          - They grow out of it in months and you pay again
          - Parents are going into debt before term even starts
          - You still need regular clothes, so it's two wardrobes instead of one
          - Public school is supposed to be free, yet you're billed for the gym kit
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
        heard:
          - A tie never helped anyone pass a maths test
          - How does the color of my socks affect my grades?
          - They waste lesson time checking shirts are tucked in
          - Kids get sent home and miss class over the wrong shoes
          - Plenty of top countries let students wear jeans and do brilliantly
          - Good teaching gets results, and matching sweaters have nothing to do with it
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
        heard:
          - Girls get their skirts measured while boys are left alone
          - Why should a student have to fight to wear her hijab?
          - It forces trans kids into clothes for the wrong gender
          - Black pupils get sent home over their natural hair
          - Making girls wear skirts is plain sexist and stops them playing football
          - The dress code was written for one culture and everyone else has to ask permission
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
      - claim: Uniforms are uncomfortable and impractical for children to learn and play in
        heard:
          - Those blazers are boiling in summer and useless in winter
          - Who can think straight in an itchy sweater and a tight collar?
          - They're torture for autistic kids who can't stand the fabric
          - Children can't run or climb at recess in stiff shoes
          - One cut of trousers doesn't fit every body shape
          - I learn better when I'm comfy in my own sweatpants
        premises:
          - text: Schools will choose formal garments over comfortable ones
            ask: Why not a sweatshirt and loose trousers?
            kind: fact atomic claim-specific
          - text: Discomfort from clothing is serious enough to affect a child's day
            ask: Do most not forget what they are wearing?
            kind: fact atomic claim-specific
          - text: Children would choose practical clothes for themselves
            ask: Is teenage fashion known for comfort?
            kind: fact atomic claim-specific
  - motion: Homework should be abolished
    also: [This house would ban homework, Schools should stop setting homework]
    pro:
      - claim: Homework causes stress and crowds out sleep, play and family life
        heard:
          - Kids are up until midnight crying over worksheets
          - Adults get to clock off, so why can't children?
          - It eats the whole evening and leaves no time for sport or friends
          - Students are exhausted and anxious from never getting a break
          - Every dinner in our house ends in a row about assignments
          - After seven hours of class a child should be outside playing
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
        heard:
          - Most of it is busywork you forget by morning
          - What do you learn from getting twenty sums wrong with no teacher there?
          - It doesn't raise grades, especially for little kids
          - Tired brains just rush through to get it finished
          - Some countries set hardly any and their students do great
          - Colouring maps and doing word searches at home teaches nobody anything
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
        heard:
          - Some kids have a tutor and others don't even have a desk
          - How do you do an online assignment with no wifi at home?
          - It really grades your parents and how much they can help
          - Plenty of teenagers spend their evenings working or minding little brothers
          - Children in cramped, noisy flats fall further behind with every take-home task
          - A pupil whose mum can't read English gets detention for having no help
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
        heard:
          - Everyone just copies the answers on the bus
          - What's the point of grading an essay a chatbot wrote?
          - It's mostly done by parents or the internet anyway
          - Teachers lose their weekends to piles of marking
          - Half the lesson goes on chasing who didn't hand it in
          - Staff could plan better classes if they weren't checking worksheets lifted from the group chat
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
      - claim: Homework turns learning into a chore and kills children's curiosity
        heard:
          - My son loved books until he had to fill in a reading log
          - Who stays curious when every subject becomes a nightly chore?
          - It makes kids hate school before they're ten
          - Children start out full of questions and end up bored stiff
          - Without assignments they'd pick up coding or guitar because they want to
          - Endless worksheets make math feel like a punishment
        premises:
          - text: Compulsory tasks at home are what puts children off a subject
            ask: Why would compulsory lessons not do the same?
            kind: fact atomic claim-specific
          - text: Children would read and explore for themselves if their evenings were free
            ask: Or would they watch videos?
            kind: fact atomic claim-specific
          - text: Enjoying learning matters more than the practice that would be lost
            ask: Does enjoyment not often come after mastery?
            kind: value atomic claim-specific
    con:
      - claim: Homework reinforces what is learned in class
        heard:
          - You only get good at maths by practising on your own
          - Would you expect to learn piano without playing between lessons?
          - It makes the day's lesson stick in your head
          - Kids forget most of what they heard by the next morning
          - Going over vocab at night is how you pass the exam
          - Trying the problems at home shows you what you haven't understood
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
        heard:
          - Meeting deadlines is a skill you need for any job
          - How will they cope at college if they've never studied alone?
          - It teaches kids to manage their time and take responsibility
          - Too many freshmen fall apart once nobody is standing over them
          - Sitting down to work when you'd rather be gaming builds character
          - Doing a project by yourself gets you organised and self-reliant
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
        heard:
          - It's how I find out what my daughter is learning
          - How else would parents notice their kid is struggling with fractions?
          - Reading together every night brings home and school closer
          - Ask a child what happened in class and all you get is a shrug
          - Helping with spellings at the kitchen table lets mum and dad take part
          - Without assignments coming home, families are in the dark until the report card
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
        heard:
          - There aren't enough hours in the day to get through the syllabus
          - When are students supposed to read the whole novel, during class?
          - It frees up lessons for actual teaching and discussion
          - Teachers are already racing to finish every topic before exams
          - Scrap it and you'll need a longer school day
          - Essays and coursework simply won't fit into a single period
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
      - claim: Homework should be limited and improved rather than abolished
        heard:
          - Too much is bad, but twenty minutes a night hurts nobody
          - Why scrap all of it when you could just set less?
          - It needs to be shorter and smarter, that's all
          - Cut the busywork and keep the useful assignments
          - Go easy on little ones, but high schoolers still need some
          - An after-school club and free weekends would fix most of the complaints
        premises:
          - text: Teachers would keep to limits on how much they set
            ask: Who adds up what every subject demands?
            kind: fact atomic claim-specific
          - text: A small amount brings the benefits without the stress
            ask: Is that so for a child who finds it hard?
            kind: fact atomic claim-specific
          - text: Homework clubs can make up for a lack of help at home
            ask: Is that not just a longer school day for the poor?
            kind: fact atomic claim-specific
  - motion: Mobile phones should be banned in schools
    also: [This house would ban smartphones in the classroom, Students should not be allowed cell phones at school]
    pro:
      - claim: Phones distract pupils from learning
        heard:
          - Kids are scrolling under the desk instead of listening
          - How can a teacher compete with TikTok?
          - They buzz every minute and the whole class loses focus
          - Students can't concentrate for five minutes any more
          - Lock the mobiles away and grades go up
          - Half the lesson is lost to texting, games and telling people to put them away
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
        heard:
          - Kids get filmed in the changing rooms and it's online by lunch
          - Why give bullies a camera and an audience all day long?
          - They're used to pass round porn and fight videos on the playground
          - Cruel group chats follow a child from class to class
          - School should be one place where nasty messages can't reach you
          - No cell phones means no humiliating photos spreading through the halls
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
        heard:
          - At lunch everyone stares at a screen and nobody talks
          - When did you last see kids actually playing at break?
          - It gives teenagers a few hours off from likes and comparison
          - Children are anxious, lonely and hooked on social media
          - Take the phones away and the cafeteria fills with chatter again
          - Students make real friends when they have to look each other in the face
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
        heard:
          - Students just google the answers under the table
          - How is a test fair when some have a chatbot in their pocket?
          - They snap the exam paper and send it to the next class
          - Kids slip off to the bathroom mid-quiz to look things up
          - Answers get texted round the room before the teacher notices
          - Honest pupils lose marks to classmates with notes hidden on their mobiles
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
      - claim: Keeping phones out of school removes a source of theft and status pressure
        heard:
          - Kids get mocked for not having the newest iPhone
          - Why send a child to school carrying something worth a month's rent?
          - They get stolen from lockers and smashed on the playground
          - Parents feel forced to buy gadgets they can't afford so their kid fits in
          - Staff waste hours investigating who nicked whose mobile
          - With no phones on show, nobody knows who has the cheap one
        premises:
          - text: Children judge one another by the phones that they bring to school
            ask: Will they not see them at the gate anyway?
            kind: fact atomic claim-specific
          - text: A school ban would ease the pressure on parents to buy a phone
            ask: Is that pressure not about evenings and weekends?
            kind: fact atomic claim-specific
          - text: Phones are safer when schools collect them or pupils leave them at home
            ask: Who pays when a box of them goes missing?
            kind: fact atomic claim-specific
    con:
      - claim: Phones are useful tools for learning
        heard:
          - A phone is a calculator, dictionary and camera all in one
          - Why ban the best research tool students own?
          - They're great for class quizzes and checking your timetable
          - Our school doesn't have nearly enough laptops to go round
          - Kids who are new to English rely on translation apps in lessons
          - I photograph the board and look up what I don't understand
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
        heard:
          - In a lockdown I want my kid able to call me
          - What if the bus doesn't come and she's stranded in the dark?
          - They're a lifeline when something goes wrong
          - Lots of children walk home alone and their parents worry sick
          - The front office takes forever to pass on an urgent message
          - A boy caring for his sick mum has to be reachable on his mobile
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
        heard:
          - Kids have to learn to manage their screens sometime
          - How will they build self-control if the thing is always locked away?
          - They'll have phones at work and college, so teach good habits now
          - Young people leave school with no clue how to handle life online
          - Show students when to put it down instead of confiscating it
          - Hiding technology is no way to prepare anyone for the real world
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
        heard:
          - Kids will hand in an old phone and keep the real one
          - Are teachers supposed to search every bag and pocket?
          - They'll just sneak off and text in the toilets
          - Staff have enough to do without playing cops all day
          - Those locking pouches get cracked open within a week
          - Confiscating mobiles starts more arguments than it stops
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
      - claim: A blanket ban punishes responsible pupils when classroom rules would do
        heard:
          - Most of us keep it in our bag and never cause trouble
          - Why punish the whole school for a few kids?
          - It's enough to say silent in class and fine at lunch
          - Let each teacher decide what's allowed in their own room
          - Seniors who can drive and hold a job can be trusted with a cell phone
          - Just take it off the ones who misuse it
        premises:
          - text: Only a minority of pupils misuse their phones
            ask: Is that what teachers find?
            kind: fact atomic claim-specific
          - text: Individual teachers can control phones without a school-wide rule
            ask: Why then do so many ask for one?
            kind: fact atomic claim-specific
          - text: Using a phone at break does no harm to lessons or other pupils
            ask: Do the quarrels started there stay outside the classroom?
            kind: fact atomic claim-specific
  - motion: University education should be free
    also: [This house would abolish tuition fees, College should be tuition-free, The state should pay for higher education]
    pro:
      - claim: Tuition fees keep poorer students out of university
        heard:
          - Bright kids from poor homes don't even apply because of the cost
          - Why should your parents' bank balance decide if you get a degree?
          - It would open the door for anyone with the grades
          - My friend got a place and turned it down because she couldn't pay
          - Free college is how a janitor's daughter becomes a doctor
          - The price tag scares off working-class families who've never borrowed that much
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
        heard:
          - Graduates start adult life owing a fortune
          - How do you buy a house with a giant loan round your neck?
          - It follows you into your fifties and the interest keeps growing
          - People put off having kids because of their monthly repayments
          - I've paid for ten years and owe more than when I left uni
          - Scrap tuition and young people can start out with a clean slate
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
        heard:
          - We all need doctors, engineers and teachers
          - Who benefits when a nurse gets trained, just the nurse?
          - It pays for itself because graduates earn more and pay more tax
          - Employers are crying out for skilled people and can't find them
          - A better educated country is richer, healthier and more inventive
          - Funding college is an investment in the whole economy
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
        heard:
          - Learning is a human right and shouldn't have a price tag
          - High school is free, so why stop at eighteen?
          - It's a public good like libraries, and nobody should be selling it
          - Universities act like businesses and treat students as customers
          - Knowledge belongs to everyone, whatever is in their wallet
          - You shouldn't have to buy the chance to develop your mind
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
      - claim: Without fees, students could choose subjects and careers for their value rather than their pay
        heard:
          - People pick finance over teaching just to cover their tuition
          - Who can afford to become a social worker after paying those fees?
          - It lets you study what you love instead of what pays
          - Young lawyers who wanted to help the poor end up at corporate firms
          - Music and history departments are emptying because everyone needs a return on their money
          - With free uni, new doctors could go and work in poor rural towns
        premises:
          - text: Fees push students away from useful but low-paid callings
            ask: Even when repayments depend on income?
            kind: fact atomic claim-specific
          - text: Graduates without debt would accept lower salaries
            ask: Would the better-paid job not tempt them just as much?
            kind: fact atomic claim-specific
          - text: Students' own interests are a better guide than wages to what is worth studying
            ask: Why should others pay for that choice?
            kind: value atomic claim-specific
    con:
      - claim: Free university makes poorer taxpayers subsidise future high earners
        heard:
          - A bus driver's taxes shouldn't pay for a future banker's degree
          - Why should people who never went to college foot the bill?
          - It's a giveaway to middle-class kids who'd go anyway
          - Graduates earn far more over a lifetime than everybody else
          - You get the big salary, so you should pay for the course
          - My brother bought his own van and tools and nobody covered that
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
        heard:
          - The country simply can't afford to pay everyone's tuition
          - Wouldn't those billions do more in nurseries and primary schools?
          - It would mean higher taxes or cuts to hospitals
          - Lots of children leave elementary school unable to read properly
          - Apprenticeships and trade schools need the cash much more
          - The budget is stretched already and free college has a gigantic price tag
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
        heard:
          - When the state pays, the state caps the number of places
          - Who pays for labs and good professors once the fee money goes?
          - It means packed lecture halls and crumbling buildings
          - Universities are already cutting courses and staff to stay afloat
          - The best researchers will leave for colleges abroad that have money
          - Free places get rationed, and the kids with top tutors grab them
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
        heard:
          - People don't value what they get for nothing
          - Why work hard or finish on time if it costs you nothing?
          - They'll sign up for three years of partying and then drop out
          - Too many already drift into uni with no idea why they're there
          - Paying tuition makes you pick a useful major and show up to class
          - With no skin in the game you get eternal students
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
      - claim: Free tuition would flood the job market with degrees and devalue them
        heard:
          - If everyone has a degree, it stops meaning anything
          - Do we need more graduates serving coffee?
          - It pushes kids into college who'd be better off as electricians
          - We're short of plumbers and overrun with people holding diplomas
          - Soon you'll need a master's just to be a receptionist
          - Make uni free and employers will simply raise the bar again
        premises:
          - text: Abolishing fees would greatly increase the number of graduates
            ask: Would entry standards not still limit it?
            kind: fact atomic claim-specific
          - text: The number of jobs that need a degree is roughly fixed
            ask: Do skilled people not create new kinds of work?
            kind: fact atomic claim-specific
          - text: Many of the extra students would have done better learning a trade
            ask: Would you advise your own child so?
            kind: fact atomic claim-specific
  - motion: Standardised testing should be abolished
    also: [This house would abolish exams, Schools should replace standardized tests with continuous assessment]
    pro:
      - claim: Standardised tests make teachers teach to the test
        heard:
          - We spend the whole year drilling past papers
          - When did school become about filling in bubbles?
          - They push art, music and sport off the timetable
          - If it won't be on the exam, nobody teaches it
          - Kids memorise tricks and mark schemes without understanding anything
          - Good teachers have to drop fun projects for test prep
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
        heard:
          - Rich kids buy tutors and prep courses to boost their scores
          - How is it fair when some can pay to retake it again and again?
          - They mostly measure your zip code and your parents' income
          - A hungry child from a run-down school starts miles behind
          - The questions assume a comfy middle-class upbringing
          - Exam results just track who could afford coaching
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
        heard:
          - Children are having panic attacks outside the exam hall
          - Why are we making ten-year-olds sick with worry?
          - They make kids feel their whole life hangs on one morning
          - Teenagers stop eating and sleeping every May
          - One bad score and a child decides she's a failure
          - The pressure of finals is driving students to depression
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
        heard:
          - You can have one bad day and it wipes out years of work
          - What does multiple choice say about creativity or teamwork?
          - They only measure memory and speed
          - Some really smart people just freeze when the clock is ticking
          - A portfolio of coursework shows far more than three hours in a gym
          - My dyslexic brother can build an engine but looks stupid on paper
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
      - claim: Mass testing wastes money and school time without helping anyone to learn
        heard:
          - Testing companies make millions while schools can't afford books
          - Why pay a fortune to find out what the teacher already knows?
          - They swallow weeks of the year that could be actual lessons
          - The results arrive months later, too late to help anybody
          - Weighing the pig over and over doesn't make it fatter
          - Spend the exam board fees on classroom assistants instead
        premises:
          - text: Standard tests tell teachers little that they do not already know
            ask: How would they know how their class compares with others?
            kind: fact atomic claim-specific
          - text: The assessment that replaced them would be cheaper and quicker
            ask: Is moderating coursework not more laborious?
            kind: fact atomic claim-specific
          - text: The money saved would be spent on teaching
            ask: Is it enough to notice in a school's budget?
            kind: fact atomic claim-specific
    con:
      - claim: Standardised tests judge every student by the same objective measure
        heard:
          - Everyone sits the same paper under the same rules
          - Would you rather be graded by a teacher who doesn't like you?
          - They're marked blind, so your name and background don't count
          - An A at one school is a C at another
          - Coursework can be written by parents, but in the exam hall it's just you
          - Without a common yardstick, grades come down to favouritism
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
        heard:
          - Without scores nobody would know which schools are failing
          - How else can parents tell if their kids are being taught properly?
          - They show where the extra help and money need to go
          - Children get passed along for years without learning to read
          - Taxpayers deserve proof that schools are doing their job
          - Published results stop a bad principal hiding behind nice words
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
        heard:
          - Colleges need some way to sort thousands of straight-A applicants
          - How does a brilliant kid from a no-name school get noticed?
          - They predict who will actually cope with a tough degree
          - Admissions would come down to polished essays and who you know
          - Bosses want a qualification that proves you can do the maths
          - A great SAT score is a poor student's ticket to a top university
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
        heard:
          - Nobody would revise if there wasn't an exam at the end
          - Be honest, would you study chemistry with no test coming?
          - They give students a goal to work towards
          - Teenagers coast as soon as they hear something doesn't count
          - Preparing for finals is when the whole subject finally clicks
          - A bit of pressure gets kids to open the book and really learn it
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
      - claim: Sitting exams prepares young people for the pressure of adult life
        heard:
          - Life is full of tests, from job interviews to driving licences
          - Would you want a surgeon who can't perform under pressure?
          - They teach you to keep your nerve and beat the clock
          - Young people who've been shielded from stress crumble at the first deadline
          - Future lawyers and pilots face big exams, so they'd better get practice
          - Getting through finals toughens kids up for the real world
        premises:
          - text: Coping in an exam hall carries over to other kinds of pressure
            ask: Which job involves hours of silent recall?
            kind: fact atomic claim-specific
          - text: Repeated testing builds resilience rather than anxiety
            ask: Is that so for those who keep failing?
            kind: fact atomic claim-specific
          - text: Performances, sport and deadlines cannot teach the same composure
            ask: Why not, when they are closer to real work?
            kind: fact atomic claim-specific
  - motion: Private schools should be abolished
    also: [This house would ban private education, All children should attend state schools]
    pro:
      - claim: Private schools let the rich buy their children an unfair advantage
        heard:
          - Rich parents are buying their kids a place at the front of the queue
          - Why should a child's chances depend on daddy's wallet?
          - They get tiny classes and coaching for the top universities
          - One school has a theatre and a pool while another has a leaking roof
          - An average kid with fees paid beats a brilliant one from the estate
          - You can't have a level playing field while prep schools sell a head start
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
        heard:
          - If senators' kids went to the local school it'd be fixed overnight
          - Why would ministers fund classrooms their own children never sit in?
          - They opt out, so they don't care how bad it gets for the rest
          - The people with clout have no stake in ordinary schools
          - Put pushy, wealthy parents in the comprehensive and watch standards rise
          - When everyone's in the same boat, the powerful make sure it floats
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
        heard:
          - Our judges and prime ministers all come from the same few schools
          - How can you run a country when you've never met anyone poor?
          - They raise children in a bubble of privilege
          - Rich and poor kids grow up in totally separate worlds
          - The old boys' network hands out the top jobs to its own
          - Fee-paying academies breed snobbery and keep the class system alive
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
        heard:
          - The best teachers get lured away by higher pay and easier classes
          - Why do we train teachers with public money just to lose them to posh schools?
          - They cream off the brightest kids with scholarships
          - Our local school can't find anyone to teach physics
          - When the motivated students leave, the ones left behind do worse
          - Close the fee-paying sector and all that talent comes back into ordinary classrooms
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
      - claim: Private schools take tax breaks and public support while serving the wealthy
        heard:
          - They call themselves charities while charging more than most people earn
          - Why are my taxes propping up a school my kids could never attend?
          - A few token scholarships don't justify all those tax breaks
          - Voucher money gets siphoned off to families who were already paying tuition
          - Ordinary classrooms go short while wealthy institutions get handouts
          - These are luxury businesses living off the taxpayer
        premises:
          - text: The public gets less from private schools than it gives up in tax
            ask: What about the state places that their pupils do not use?
            kind: fact atomic claim-specific
          - text: Bursaries and shared facilities reach few poor children
            ask: Could schools not be required to offer more?
            kind: fact atomic claim-specific
          - text: Removing the tax advantages alone would not end the unfairness
            ask: Why abolish a school when you could tax it?
            kind: fact atomic claim-specific
    con:
      - claim: Parents have the right to choose and pay for their children's education
        heard:
          - It's my money and my child, so it's my decision
          - If I can buy a sports car, why can't I buy my kid an education?
          - They scrimp and skip holidays to give their children the best
          - Wanting the best for your son is no crime
          - The government has no business telling families which school to use
          - In a free country you're allowed to pay for something different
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
        heard:
          - Local classrooms are bursting at the seams already
          - Where are all those extra pupils going to sit?
          - They pay their taxes and don't even use the place they've paid for
          - Taxpayers would suddenly have to fund every kid who now goes private
          - Shut them and class sizes go up for everybody
          - The same school budget would be split among far more children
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
        heard:
          - Closing good schools won't make the bad ones any better
          - Why destroy the part of the system that actually works?
          - It's pure envy, dragging everyone down to the same level
          - Fix the failing public schools instead of attacking successful ones
          - We should copy what the top independents do rather than shut them
          - No poor child learns more because a rich child learns less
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
        heard:
          - My autistic son only thrived once we found a small specialist school
          - Where do gifted dancers or choristers go if there's just one kind of school?
          - They can try things like Montessori that the state won't
          - The standard system is one size fits all and lots of kids don't fit
          - Religious families want a school that shares their faith
          - I don't want the government controlling what every single child is taught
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
      - claim: Rich families would buy the same advantage through houses, tutors and schools abroad
        heard:
          - The wealthy will just buy houses next to the best state schools
          - Are you going to ban private tutors as well?
          - They'll ship their kids off to boarding school in Switzerland
          - Good school districts already cost a fortune to live in
          - You'd swap selection by fees for selection by postcode
          - Money always finds a way, so the privilege would just be better hidden
        premises:
          - text: Tutoring and catchment areas can deliver most of what fees now buy
            ask: Why then do parents pay the fees?
            kind: fact atomic claim-specific
          - text: School admissions cannot be separated from house prices
            ask: What about lotteries for places?
            kind: fact atomic claim-specific
          - text: A reform is not worth making if it only reduces an unfair advantage
            ask: Does any reform remove one completely?
            kind: value atomic claim-specific
  - motion: Single-sex schools are better than mixed schools
    also: [This house prefers single-sex education, Boys and girls should be taught separately]
    pro:
      - claim: Girls are more confident and ambitious in single-sex schools
        heard:
          - Girls speak up more when there are no boys talking over them
          - Who takes physics when she'd be the only girl in the room?
          - They get to be the captain, the top scientist and the class president
          - Loud boys hog the teacher while the girls go quiet
          - At an all-girls school nobody tells you engineering is for guys
          - My daughter stopped hiding how clever she is once the lads weren't around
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
        heard:
          - Teenagers spend the lesson flirting instead of working
          - Who can focus on algebra with their crush at the next desk?
          - They get better grades without all the dating drama
          - Boys play the clown to impress the girls
          - Nobody spends an hour on hair and makeup when it's all girls, they just study
          - Take romance out of the classroom and exam results go up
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
        heard:
          - Boys and girls mature at different speeds
          - Why teach them the same way when they learn so differently?
          - They can pick books and methods that really suit boys
          - Fidgety lads are falling behind in classes built around sitting still
          - Teachers can use competition for guys and group discussion for girls
          - Lessons on puberty and feelings work better pitched at just one sex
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
        heard:
          - Girls get groped and catcalled in the corridors
          - Why should my daughter sit next to boys who rate her body?
          - It's a safe space away from leering and creepy comments
          - Pupils are pestered for nude photos by their own classmates
          - In an all-girls school nobody is lifting your skirt on the stairs
          - Young women deserve to learn without fending off guys all day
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
      - claim: Boys feel freer to be themselves and try the arts when they are taught apart from girls
        heard:
          - In a boys' school nobody laughs if you join the choir
          - Would a teenage lad read his poem aloud in front of girls?
          - They can drop the macho act and talk about their feelings
          - Guys avoid drama and French because those are seen as girly
          - With no girls around, boys play the flute and take the cooking class
          - My shy son came out of his shell once it was all boys
        premises:
          - text: Boys put on a tough act mainly for the benefit of girls
            ask: Is it not mostly for other boys?
            kind: fact atomic claim-specific
          - text: Boys avoid subjects seen as feminine when girls are present
            ask: Are they any keener where girls are absent?
            kind: fact atomic claim-specific
          - text: All-male schools do not breed a harsher culture of their own
            ask: What about their reputation for bullying?
            kind: fact atomic claim-specific
    con:
      - claim: Mixed schools prepare children for a mixed world
        heard:
          - The real world isn't split into men and women
          - How will they work with the opposite sex if they've never met any?
          - They turn up at university unable to talk to a girl
          - Some young men are painfully awkward around female colleagues
          - Co-ed classes teach you to be friends and teammates with everyone
          - Offices are mixed, so classrooms should be too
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
        heard:
          - Keep boys away from girls and they see them as objects
          - What does splitting them up tell kids about men and women?
          - It feeds the myth of pink brains and blue brains
          - All-male schools breed a toxic locker room culture
          - Sexist ideas fade when a girl beats you at maths every week
          - Lads who never mix get their ideas about women from the internet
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
        heard:
          - Those schools do well because they pick rich, clever kids
          - Would the grades look so good without the entrance exam?
          - They're mostly private or grammar schools, so of course they score higher
          - Compare children from similar homes and the advantage disappears
          - League tables just show who has pushy parents and money
          - The results come from small classes and selection, never from keeping boys out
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
        heard:
          - Turning a child away for being a boy is discrimination
          - We'd never split schools by race, so why by gender?
          - It leaves trans and nonbinary kids with nowhere they belong
          - Separate is never equal, one side always gets the better labs
          - My son can't attend the best school in town because he's male
          - Segregating students by sex has no place in a modern country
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
      - claim: Boys and girls learn more from each other's ideas and example in a shared classroom
        heard:
          - Class discussions are richer when you hear from both boys and girls
          - How do you study a love story with half the viewpoints missing?
          - They balance each other out and everyone behaves better
          - A room full of lads gets rowdy and a room full of girls gets cliquey
          - Co-ed project teams come up with better ideas
          - Guys work harder when they see the girls beside them taking it seriously
        premises:
          - text: The sexes bring different viewpoints to a lesson
            ask: Is that not itself a stereotype?
            kind: fact atomic claim-specific
          - text: Mixed classes are calmer and kinder than single-sex ones
            ask: For the girls as well as the boys?
            kind: fact atomic claim-specific
          - text: Pupils in mixed schools really work together rather than keep to their own sex
            ask: Who sits with whom when they can choose?
            kind: fact atomic claim-specific
  - motion: Homeschooling should be banned
    also: [This house would ban home education, All children should be required to attend school]
    pro:
      - claim: Most parents are not qualified to teach a full curriculum
        heard:
          - Loving your kid doesn't make you a chemistry teacher
          - How many moms can teach calculus, French and history all at once?
          - They end up with huge gaps in basic maths and science
          - Teachers train for years, yet any parent can just have a go
          - Some children reach their teens barely able to read or write
          - A kitchen table and some videos can't replace labs and specialist staff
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
        heard:
          - Kids need friends their own age, and mum doesn't count
          - How do you learn to share and argue without classmates?
          - They grow up isolated and awkward around other people
          - Some children go days without seeing anyone outside the family
          - You miss recess, team sports, prom and all of growing up together
          - A weekly club picked by your parents is nothing like a playground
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
        heard:
          - Teachers are often the only ones who spot the bruises
          - Who notices a starving child who never leaves the house?
          - It's the perfect cover for abusive parents
          - Some children vanish off the radar until it's too late
          - Families pull kids out of class as soon as social workers start asking questions
          - School gives every child a trusted adult to tell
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
        heard:
          - Some parents keep kids home so they never hear about evolution
          - How can you think for yourself if you only hear your dad's opinions?
          - It lets extremists brainwash their children in private
          - Kids are being raised in a bubble with one religion and one worldview
          - A classroom makes you meet people who believe different things
          - Children aren't property, and they deserve to make up their own minds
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
      - claim: Homeschooled children leave without the qualifications and habits that work and college demand
        heard:
          - A diploma printed by your mom won't impress any employer
          - How do you get into university with no exam results?
          - They've never had a timetable or a deadline, so work is a shock
          - Some teenagers hit eighteen without a single qualification to their name
          - Kids taught at home get no transcripts, references or careers advice
          - Staying out of school shuts doors before the child is old enough to choose
        premises:
          - text: Home-educated children seldom sit recognised exams
            ask: Why not simply require them to?
            kind: fact atomic claim-specific
          - text: Colleges and employers distrust an education certified by parents
            ask: Do many not admit such applicants gladly?
            kind: fact atomic claim-specific
          - text: Meeting deadlines and following a routine are learned only at school
            ask: Does studying alone not take more discipline?
            kind: fact atomic claim-specific
    con:
      - claim: Families should be free to educate their children at home
        heard:
          - They're my children and the government doesn't own them
          - Who knows a child better, her parents or some official?
          - It's a basic freedom to raise your kids in your own faith and values
          - Education is compulsory, but where it happens should be up to the family
          - Forcing every child into a state classroom is what dictatorships do
          - Mums and dads should have the final say on how their kids learn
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
        heard:
          - At home my son can go at his own pace
          - How can one teacher with thirty kids match one-to-one attention?
          - They can race ahead in maths and take their time with reading
          - Bright children sit bored in class while slower ones get left behind
          - We build lessons round what she loves and finish by lunchtime
          - Lots of homeschoolers ace college because the teaching was made to fit them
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
        heard:
          - My daughter was bullied so badly she stopped eating
          - Would you force a terrified child back through those gates?
          - It's a lifeline for autistic kids who can't cope with noisy classrooms
          - Some children have panic attacks every morning and the staff do nothing
          - We only started teaching at home because the school ignored his special needs
          - For a chronically ill kid, learning at home is the only thing that works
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
        heard:
          - Just make families register and send someone round each year
          - Why punish all the good parents for a few bad ones?
          - It needs oversight, and a ban is a sledgehammer
          - Test the kids regularly and send them back if they're falling behind
          - Right now the authorities don't even keep a list of who's taught at home
          - Home visits and an approved curriculum would catch the problem cases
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
      - claim: Homeschooled children have full social lives and do as well as other children
        heard:
          - Homeschooled kids have scouts, soccer, church and plenty of friends
          - Since when is sitting silently with people your exact age socialising?
          - They mix with all ages and turn out confident and polite
          - Our co-op meets every week for trips, drama and science
          - The lonely weirdo thing is just a stereotype
          - Everyone I know who was taught at home has mates, a job and a normal life
        premises:
          - text: Most homeschooling families take part in clubs and groups
            ask: How would anyone know about those who do not?
            kind: fact atomic claim-specific
          - text: Activities chosen by parents bring children into contact with a wide range of people
            ask: Or mostly with families like their own?
            kind: fact atomic claim-specific
          - text: The adults who speak well of their home education are typical
            ask: Who hears from the ones that it failed?
            kind: fact atomic claim-specific
  - motion: Sex education should be compulsory in schools
    also: [This house would make comprehensive sex education mandatory, Parents should not be able to withdraw children from sex education]
    pro:
      - claim: Sex education reduces teenage pregnancy and infection
        heard:
          - Teens who know about condoms are less likely to get pregnant
          - They're going to do it anyway, so they'd better know how to be safe
          - Isn't an awkward lesson better than a baby at fifteen?
          - Chlamydia is spreading among young people who've never heard of it
          - Just saying wait until marriage leaves kids clueless about birth control
          - Teach contraception properly and you get fewer abortions and fewer STDs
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
        heard:
          - Children need the words to tell someone they're being hurt
          - How can a child report abuse if nobody has told her it's wrong?
          - It teaches everyone that no means no
          - Many victims only realise years later that they were groomed
          - An abusive parent is exactly the one who'd sign the opt-out form
          - Lessons on boundaries and respect help prevent assault later in life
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
        heard:
          - If teachers don't explain it, the internet will
          - Would you rather they got the facts from a nurse or from porn?
          - They pick up ridiculous myths from friends on the playground
          - Loads of parents are too embarrassed to ever have the talk
          - Online videos give a totally warped idea of real relationships
          - Every student deserves accurate answers instead of locker room rumors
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
        heard:
          - Gay kids need to hear that there's nothing wrong with them
          - How will homophobic bullying stop if nobody ever talks about it?
          - It shows that some families have two mums and that's fine
          - Trans students get called names every day and feel invisible
          - Learning about different orientations makes classmates more accepting
          - Leaving LGBT people out of the lessons tells them to be ashamed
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
      - claim: Every child needs to understand puberty and their own body before it changes
        heard:
          - Some girls get their first period and think they're dying
          - Why leave kids scared of changes that happen to everyone?
          - It's basic health, like learning about diet or brushing your teeth
          - Children feel ashamed and wonder if they're normal when puberty hits
          - Knowing how your body works helps you tell when to see a doctor
          - If the whole class learns about growing up, periods stop being a joke
        premises:
          - text: Many children are not told about puberty at home in time
            ask: How many parents really say nothing?
            kind: fact atomic claim-specific
          - text: Lessons with classmates reduce shame rather than add to it
            ask: Is a giggling room the best place to ask?
            kind: fact atomic claim-specific
          - text: Science lessons alone cannot give children what they need to know
            ask: Why not make only the biology compulsory?
            kind: fact atomic claim-specific
    con:
      - claim: Parents should decide what their children learn about sex
        heard:
          - That conversation belongs at home with mum and dad
          - Who gave teachers the right to hand my child their morals?
          - It's my job to tell my kids about the birds and the bees
          - Families should always be able to opt out of those classes
          - Schools keep going over parents' heads on deeply private matters
          - Stick to reading and math and leave values to the family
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
        heard:
          - Handing out condoms tells teenagers to go ahead
          - Why put ideas in their heads before they've even thought about it?
          - It makes it sound as though everyone their age is doing it
          - Young people are already pushed to grow up far too fast
          - Teach them how and they'll get curious and experiment
          - The message should be to wait, and these lessons say the opposite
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
        heard:
          - Our faith teaches that sex belongs in marriage
          - Why must Muslim or Catholic children sit through lessons against their beliefs?
          - It forces religious families to choose between God and the law
          - Kids hear one thing at church and get told it's wrong in class
          - Faith schools shouldn't be made to promote contraception
          - Freedom of worship means the state can't override what we believe about relationships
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
        heard:
          - Some eleven-year-olds are ready for this and others still play with dolls
          - How can one lesson suit every child in the room?
          - It's too much too young and takes away their innocence
          - My daughter came home upset by things she wasn't ready to hear
          - Some of those materials are far too graphic for elementary school
          - Kids develop at their own speed, and the timetable takes no notice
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
      - claim: Schools teach sex education badly, and compulsory lessons take time from core subjects
        heard:
          - A red-faced gym coach with a banana teaches nobody anything
          - Who's going to ask a real question with the whole class giggling?
          - It takes hours away from maths and English
          - Teachers are overloaded and were never trained for this stuff
          - Everyone just laughs through the outdated video and forgets it
          - Leave it to doctors and clinics, because schools make a mess of it
        premises:
          - text: Ordinary teachers cannot be trained to handle the subject well
            ask: Why not bring in nurses?
            kind: fact atomic claim-specific
          - text: Pupils ignore what they are told about relationships in class
            ask: Do they ignore lessons on smoking too?
            kind: fact atomic claim-specific
          - text: The hours taken are enough to harm other subjects
            ask: How many lessons a year are we talking about?
            kind: fact atomic claim-specific
  - motion: Universities should use affirmative action in admissions
    also: [This house supports race-conscious admissions, Colleges should give preference to disadvantaged minorities]
    pro:
      - claim: Affirmative action makes up for past and present discrimination
        heard:
          - Generations were locked out of college, and that damage didn't just vanish
          - How can you hold people back for centuries and then call the race fair?
          - It helps repay a debt left by slavery and segregation
          - Black families are still stuck with worse schools because of racist housing rules
          - White applicants have had a leg up forever through legacy places
          - Racism is still around, so admissions has to push the other way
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
        heard:
          - You learn more from classmates whose lives are nothing like yours
          - What kind of seminar on policing has only white students in it?
          - It prepares everyone to work in a multicultural world
          - Top universities look nothing like the country around them
          - Sharing a dorm with people of other races breaks down prejudice
          - A mix of backgrounds on campus brings fresh ideas to every class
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
        heard:
          - A B earned in a rough school beats an A bought with tutors
          - Who's the better runner, the one who got there carrying weights?
          - They've had to fight much harder for the same marks
          - Minority kids get steered away from advanced classes and underestimated by teachers
          - Admissions should look at how far you've climbed and what you faced
          - Test scores miss a lot of brilliant Black and Latino students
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
        heard:
          - Patients trust a doctor who looks like them and understands them
          - How can a kid dream of being a judge if she's never seen one like her?
          - They go back and serve neighbourhoods everyone else ignores
          - Boardrooms and courtrooms are still almost entirely white
          - Elite colleges pick tomorrow's leaders, so every community needs a way in
          - More minority graduates means more role models for the next generation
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
      - claim: Race-blind admissions have been tried and leave minority students shut out
        heard:
          - Where colleges stopped considering race, Black enrollment dropped
          - If colour-blind admissions work, why do the numbers fall every time?
          - They tried outreach and income-based schemes and it wasn't enough
          - Some lecture halls have barely a single minority student
          - Pretending not to see race just keeps things as they are
          - Nothing else has actually got underrepresented kids through the door
        premises:
          - text: Minority enrolment falls and stays low where preferences are ended
            ask: Do those students not thrive at other universities?
            kind: fact atomic claim-specific
          - text: Outreach and preferences for the poor cannot make up the difference
            ask: Have they been tried with serious money?
            kind: fact atomic claim-specific
          - text: A fair process should produce an intake that resembles the population
            ask: Even if the applicants do not?
            kind: value atomic claim-specific
    con:
      - claim: Racial preferences are themselves discrimination
        heard:
          - Judging applicants by skin colour is racist whoever it helps
          - Why should an Asian kid need higher scores than everyone else?
          - It's reverse discrimination, and two wrongs don't make a right
          - Teenagers are losing places over things that happened before they were born
          - Treat people as individuals instead of boxes on a form
          - Equal treatment means the application shouldn't even ask about your race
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
        heard:
          - The place should go to whoever has the best grades
          - Don't you want your surgeon picked purely on ability?
          - It lowers the bar and sets students up to fail
          - Kids study for years and get passed over for someone with lower marks
          - Hard work and talent should be the only ticket into college
          - Let people in underprepared and they end up dropping out of tough majors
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
        heard:
          - Everyone assumes you only got in because of a quota
          - Who wants to be known as the diversity pick?
          - It's patronising to suggest minorities can't make it on their own
          - Brilliant Black graduates keep having to prove they earned their place
          - Preferences put an asterisk on your degree even if you never needed them
          - Students start doubting whether they really belong there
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
        heard:
          - A Black surgeon's son doesn't need more help than a white miner's daughter
          - What about poor white kids from trailer parks and council estates?
          - It mostly benefits minority families who are already well off
          - Top colleges are full of rich students of every colour
          - Give the boost by family income and postcode instead
          - Money is the real barrier these days, far more than skin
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
      - claim: Preferences at admission come too late and distract from fixing schools
        heard:
          - By eighteen the damage is done, so start in kindergarten
          - What does this do for the kids who never finish high school?
          - It's a sticking plaster that lets politicians ignore failing schools
          - Children in poor neighborhoods are years behind before they ever apply
          - Fund tutoring and good teachers and nobody will need a boost
          - Tweaking admissions helps a lucky few and leaves the root cause alone
        premises:
          - text: Gaps in attainment open long before students apply
            ask: Does that mean that nothing can be done for those applying now?
            kind: fact atomic claim-specific
          - text: Admissions preferences reduce the pressure to improve poor schools
            ask: Have places that ended them invested more?
            kind: fact atomic claim-specific
          - text: Better schools would close racial gaps within a reasonable time
            ask: How many generations have been promised that?
            kind: fact atomic claim-specific
  - motion: Teachers should be paid according to performance
    also: [This house would introduce merit pay for teachers, Teachers' pay should depend on their students' results]
    pro:
      - claim: Performance pay motivates teachers to teach better
        heard:
          - People try harder when there's a bonus on the line
          - Why go the extra mile if your salary is the same either way?
          - It gives teachers a real reason to up their game
          - Some staff have been coasting on the same worksheets for years
          - Reward results and you'll get better lessons and better grades
          - Incentives work in every other job and they'd work in the classroom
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
        heard:
          - Our best young teachers quit for jobs that reward talent
          - Why would a top graduate join a career where raises only come with age?
          - It keeps the stars in the classroom and nudges the duds out
          - Schools can't hire good maths and science people
          - Let great teachers earn big money and ambitious folks will sign up
          - Brilliant staff have to become managers just to get a pay rise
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
        heard:
          - The one who stays late earns the same as the one who shows videos
          - Why should years served count for more than being good?
          - They deserve extra when they change children's lives
          - Everyone knows who the great teachers are and they get nothing for it
          - A lazy veteran makes more than an amazing newcomer
          - Better work should mean a bigger paycheck, that's only fair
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
        heard:
          - Kids at the back get ignored and nobody pays a price
          - Who'd let a child drift if their raise depended on his progress?
          - It makes every pupil's improvement matter to the teacher
          - Weak readers get passed up a grade year after year
          - Pay for growth and staff will chase the students furthest behind
          - A bonus for progress makes the bottom set worth fighting for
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
      - claim: Taxpayers and parents are entitled to results for what they spend on teachers
        heard:
          - We keep spending more on schools and results don't budge
          - Everyone else gets judged on performance, so why not teachers?
          - It makes sure public money goes to teaching that works
          - Bad teachers get an automatic raise every year and answer to nobody
          - Parents deserve some accountability for what their taxes buy
          - If we're putting up salaries, I want to see better results in return
        premises:
          - text: Teachers now face little scrutiny of their work
            ask: What about inspections and published results?
            kind: fact atomic claim-specific
          - text: Managers can tell good teaching from bad reliably enough to set pay by it
            ask: Would two observers agree?
            kind: fact atomic claim-specific
          - text: Money tied to results buys more learning than the same money spread evenly
            ask: Even after the cost of measuring it?
            kind: fact atomic claim-specific
    con:
      - claim: Pupils' results depend on things that teachers cannot control
        heard:
          - A teacher can't help it if a kid comes in hungry and exhausted
          - Why should my salary depend on whether teenagers bother to revise?
          - It's the luck of the draw which class you get
          - Children bring divorce, poverty and chaos from home into the classroom
          - Scores say more about the parents and their tutors than about the staff
          - You wouldn't dock a dentist's pay because patients eat candy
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
        heard:
          - Tie pay to scores and every lesson becomes exam drill
          - Who'll bother with art or curiosity when only test marks earn money?
          - They'll be tempted to fiddle the grades to get the bonus
          - Kids already spend months on practice papers instead of real learning
          - Staff with a mortgage at stake will start erasing wrong answers
          - Teachers will coach the borderline students for the test and drop everything else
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
        heard:
          - Why share my lesson plans with someone who's after my bonus?
          - It turns colleagues into rivals and poisons the staffroom
          - Teaching is a team effort, and no one person owns a child's success
          - People will fight over who gets the top set
          - Nobody will mentor the new hire if it costs them money
          - Morale is low enough without jealousy over who got a raise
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
        heard:
          - Nobody will teach in a rough area if it means a smaller paycheck
          - Who'd take the special needs class when it costs them their bonus?
          - They'll all head for the leafy suburbs where good scores come easy
          - Inner-city schools already can't hold on to staff
          - The kids who most need great teachers will get whoever is left
          - Paying by results punishes anyone who takes on the toughest pupils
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
      - claim: Teachers need a decent salary and support rather than bonuses
        heard:
          - Nobody goes into teaching for the money
          - Do you really think they're holding back their best lessons for a bonus?
          - They're already working evenings and buying supplies out of their own pockets
          - Pay all teachers properly instead of dangling prizes for a few
          - Staff are burning out under huge classes and endless paperwork
          - It's insulting to treat a vocation like a sales job on commission
        premises:
          - text: Most teachers are already working as hard as they can
            ask: Is that true of every teacher that you had?
            kind: fact atomic claim-specific
          - text: Financial rewards weaken a sense of vocation
            ask: Do doctors care less for being well rewarded?
            kind: fact atomic claim-specific
          - text: A rise for everyone would improve teaching more than targeted rewards
            ask: Why would paying a weak teacher more help pupils?
            kind: fact atomic claim-specific
  - motion: Schools should run all year round
    also: [This house would abolish the long summer holiday, Year-round schooling should replace the traditional calendar]
    pro:
      - claim: Pupils forget what they have learned over a long summer
        heard:
          - Kids come back in September having forgotten half their maths
          - Why spend the first month reteaching last year's work?
          - It keeps the learning going so nothing slips away
          - After weeks without opening a book, reading levels slide
          - Short breaks don't give your brain time to go rusty
          - The summer slide undoes months of teachers' hard work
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
        heard:
          - Some children go hungry when the school cafeteria closes
          - What does a poor kid do all August while the rich ones are at camp?
          - They fall further behind their wealthy classmates every summer
          - Not every family can pay for trips, museums and tutors
          - For kids from tough homes, school is the one safe place with a hot lunch
          - Staying open through the year would narrow the gap between rich and poor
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
        heard:
          - By the end of a long term everyone is running on empty
          - Wouldn't you rather have a couple of weeks off every couple of months?
          - It lets kids and teachers recharge before they crash
          - Staff crawl through the semester exhausted and then get sick
          - Spread the vacation out and there's always a rest coming up
          - Regular breaks mean less stress and fewer days off ill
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
        heard:
          - Parents can't take the whole summer off work
          - Why are we still on a calendar made for bringing in the harvest?
          - It would end the yearly scramble for childcare
          - Camps and babysitters cost a fortune in July and August
          - Kids get left home alone because mum and dad both have jobs
          - A few short holidays are much easier to cover with annual leave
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
      - claim: Keeping schools open through the year keeps bored young people occupied and out of trouble
        heard:
          - By week three kids are bored stiff and glued to screens
          - What do you expect teenagers to do with months of nothing?
          - It keeps them off the streets and out of trouble
          - Vandalism and fights pick up when young people have nowhere to be
          - Children lose all routine over the vacation and sleep until noon
          - Better in a classroom in July than hanging round getting hassled by cops
        premises:
          - text: Idleness in the long holiday is a main cause of youthful trouble
            ask: Is it not just the warm evenings?
            kind: fact atomic claim-specific
          - text: Trouble would not move to the new shorter breaks
            ask: Are there not just as many free days in total?
            kind: fact atomic claim-specific
          - text: Schools should be used to supervise children as well as to teach them
            ask: Why not fund youth clubs instead?
            kind: policy atomic claim-specific
    con:
      - claim: Children need a long summer for play, family and independence
        heard:
          - Summer is for climbing trees, camp and just being a kid
          - When would we visit the grandparents overseas for a month?
          - They need a proper long break to switch off and grow up a bit
          - Childhood is overscheduled enough and it only comes once
          - My best memories are those endless holidays with my cousins
          - Road trips and lazy days teach things no classroom can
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
        heard:
          - Air conditioning every classroom through July would cost a fortune
          - Who pays for the extra buses, lunches and staff?
          - It would blow a hole in budgets that are already stretched
          - Our old buildings turn into ovens in the heat
          - Roofs and boilers get fixed in summer because the place is empty
          - Keeping the doors open twelve months means bigger bills for taxpayers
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
        heard:
          - It's the same number of days, just shuffled around
          - Why would moving the holidays make anyone smarter?
          - Districts that tried it saw no better grades and switched back
          - Kids will forget things over four short breaks instead of one long one
          - Some top-scoring countries have really long summers
          - Bad lessons are still bad lessons in July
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
        heard:
          - Teenagers need summer jobs to save for college
          - Who'll staff the pools and ice cream stands?
          - It would kill seaside towns that live off the holiday season
          - Camps and theme parks make their whole year's money in a few weeks
          - Farm families count on their kids' help at harvest
          - Nobody hires a student for a two-week break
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
      - claim: Losing the long summer would wear out teachers and drive them from the profession
        heard:
          - The summer off is the only thing keeping many teachers in the job
          - When are staff supposed to recover, train or plan next year?
          - They'll quit in droves if the term never really ends
          - We already can't recruit enough people to stand in front of a class
          - Lots of teachers need a second job over vacation to pay the bills
          - A fortnight off just gets eaten by marking, so nobody properly rests
        premises:
          - text: The long holiday is a main reason why people stay in teaching
            ask: Might they not prefer regular breaks?
            kind: fact atomic claim-specific
          - text: Short breaks would fill up with planning and marking
            ask: Does the summer not do so already?
            kind: fact atomic claim-specific
          - text: Teachers rely on the summer for second jobs and training
            ask: Could they not be paid for extra sessions instead?
            kind: fact atomic claim-specific
