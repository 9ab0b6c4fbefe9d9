provenance: model-written
motions:
  - motion: Social media does more harm than good
    also: [This house regrets the rise of social media, Social media is bad for society, We would be better off without social networks]
    pro:
      - claim: Social media damages mental health, especially among the young
        heard:
          - How can you feel good when everyone else's life looks perfect?
          - It's making a whole generation anxious and depressed.
          - Girls starve themselves to look like filtered photos.
          - Teens lie awake scrolling and feel lonelier than ever.
          - Instagram ties your self-worth to how many likes you get.
          - I always feel worse about myself after an hour on TikTok.
        premises:
          - text: Heavy use causes anxiety and depression rather than resulting from them
            ask: Might unhappy people simply go online more?
            kind: fact atomic claim-specific
          - text: The harm to unhappy users is both larger and more lasting than the benefit to the rest
            ask: How have you weighed the many who simply enjoy it?
            kind: value complex claim-specific
          - text: People measure their own lives against what others choose to post
            ask: Did magazines and television not invite the same comparison?
            kind: fact atomic claim-specific
          - text: Time online replaces sleep and friendship in person
            ask: What if it mostly replaces television?
            kind: fact atomic claim-specific
      - claim: Social media spreads misinformation and divides society
        heard:
          - How do you know what's true on your feed any more?
          - It traps people in echo chambers where they only hear their own side.
          - My uncle fell for conspiracy theories and now won't get vaccinated.
          - Fake news races around Facebook long before the correction arrives.
          - The algorithm pushes outrage until neighbours hate each other.
          - Trolls and viral lies are poisoning our elections.
        premises:
          - text: Feeds promote outrage and falsehood over accuracy
            ask: Is that the algorithm's taste or ours?
            kind: fact atomic claim-specific
          - text: People change their beliefs because of what they see in their feeds
            ask: Or do they share what they already believed?
            kind: fact atomic claim-specific
          - text: The public was better informed when editors controlled the news
            ask: Did newspapers never mislead a country into war?
            kind: fact atomic claim-specific
      - claim: Platforms are designed to be addictive and to harvest personal data
        heard:
          - Ever opened an app for five minutes and lost the whole evening?
          - They're built like slot machines to keep you hooked.
          - If the service is free, you are the product.
          - Those companies track everything you do and sell it to advertisers.
          - Nobody can finish their homework with notifications buzzing all night.
          - Endless scrolling is designed to steal your time and attention.
        premises:
          - text: Users cannot control their use even when they want to
            ask: How is that different from a gripping novel?
            kind: fact atomic claim-specific
          - text: Accepting the terms of service is not real consent
            ask: Would users rather pay than be shown adverts?
            kind: value atomic claim-specific
          - text: The data collected is used against the interests of users
            ask: What harm has a targeted advert done you?
            kind: fact atomic claim-specific
      - claim: Social media enables bullying and harassment on a new scale
        heard:
          - Where do you hide when the bullies are in your pocket?
          - It lets cowards say things they'd never say to your face.
          - Kids used to be safe once they got home from school.
          - One embarrassing photo gets shared with everybody in minutes.
          - Women get rape threats from strangers just for posting an opinion.
          - Online pile-ons and cyberbullying have driven people to suicide.
        premises:
          - text: People are crueller from behind a screen
            ask: Or is their cruelty just more visible?
            kind: fact atomic claim-specific
          - text: Victims cannot escape by blocking or logging off
            ask: Is it not easier than escaping a playground?
            kind: fact atomic claim-specific
          - text: Better moderation cannot bring the abuse under control
            ask: Why are some online communities so civil?
            kind: fact atomic claim-specific
      - claim: Social media exposes users to predators, scams and dangerous content
        heard:
          - Do you know who's really behind that friendly profile?
          - It gives groomers a direct line to children.
          - Pensioners lose their life savings to fake sweethearts.
          - Kids end up in hospital copying dangerous TikTok challenges.
          - Scammers, stalkers and drug dealers all work through the DMs.
          - Gore and self-harm clips pop up in your feed without warning.
        premises:
          - text: Criminals reach victims through social media whom they could not reach otherwise
            ask: Did fraud and grooming not thrive by phone and email?
            kind: fact atomic claim-specific
          - text: Meeting such dangers is a common experience among users
            ask: How many of the people you know have been harmed?
            kind: fact atomic claim-specific
          - text: Privacy settings and moderation cannot make the platforms reasonably safe
            ask: Is that a fault of the medium or of how it is run today?
            kind: fact atomic claim-specific
    con:
      - claim: Social media keeps people connected and helps the isolated find community
        heard:
          - How else would I keep up with my cousins overseas?
          - It keeps friends and families in touch wherever they live.
          - A gay teen in a small town can feel completely alone.
          - Grandma sees the baby's pictures every day on Facebook.
          - People with rare illnesses find support groups online.
          - Group chats and feeds kept us sane during lockdown.
        premises:
          - text: Online relationships give real support
            ask: Why has loneliness not fallen?
            kind: fact atomic claim-specific
          - text: Distant friendships could not be kept up by calls and messages alone
            ask: What does a public feed add to a group chat?
            kind: fact atomic claim-specific
          - text: The communities that vulnerable people find are mostly good for them
            ask: What about those that encourage self-harm?
            kind: fact atomic claim-specific
      - claim: Social media gives ordinary people a voice and helps them challenge the powerful
        heard:
          - Would MeToo ever have happened without a hashtag?
          - It gives a voice to people nobody used to listen to.
          - Police brutality used to stay hidden unless a newspaper cared.
          - Protesters organize on Twitter when the regime controls the TV.
          - One viral video can force a giant company to apologise.
          - Anyone with a phone can start a campaign and call out politicians.
        premises:
          - text: Online campaigns lead to lasting change
            ask: What is left once the hashtag fades?
            kind: fact atomic claim-specific
          - text: The platforms help dissidents more than they help regimes
            ask: Who has more resources for surveillance and propaganda?
            kind: fact atomic claim-specific
          - text: An unknown person has a real chance of being heard
            ask: Who decides what the feed shows?
            kind: fact atomic claim-specific
      - claim: Social media spreads news and knowledge faster and more widely than ever
        heard:
          - Where else do you hear about an earthquake within seconds?
          - It puts the world's knowledge in your hand for free.
          - I learned more math from YouTube than from my teacher.
          - Young people who'd never buy a newspaper follow current events on their feeds.
          - Flood warnings and missing child alerts reach everyone instantly.
          - You can hear straight from scientists and eyewitnesses anywhere on earth.
        premises:
          - text: Users can tell reliable posts from unreliable ones
            ask: Why do hoaxes travel so far?
            kind: fact atomic claim-specific
          - text: Feeds show people a wider range of views than they would otherwise meet
            ask: Are they the best of the other side, or the worst?
            kind: fact atomic claim-specific
          - text: Quick access is worth some loss of accuracy
            ask: Even for the person wrongly named as a suspect?
            kind: value atomic claim-specific
      - claim: Social media creates jobs and lets small businesses reach customers
        heard:
          - How else could a tiny bakery advertise for nothing?
          - It lets people earn a living from their bedroom.
          - Small shops could never afford TV commercials or billboards.
          - My mum sells her jewellery entirely through Instagram.
          - Creators, editors and marketers have careers that didn't exist before.
          - Musicians get discovered and graduates get hired through their profiles.
        premises:
          - text: The business done through platforms is new rather than taken from elsewhere
            ask: What happened to local newspapers and shops?
            kind: fact atomic claim-specific
          - text: Ordinary sellers and creators earn a decent return
            ask: How many creators make a living?
            kind: fact atomic claim-specific
          - text: Economic gains can make up for harm to users' wellbeing
            ask: How many sales offset a child's depression?
            kind: value atomic claim-specific
      - claim: Social media is a tool whose harms come from misuse and can be managed
        heard:
          - Why blame the app for what people choose to do with it?
          - It's just a tool, and it depends how you use it.
          - Bullying and gossip were around long before smartphones.
          - You can block the trolls, set a timer or simply log off.
          - Adults panicked about television and comic books in exactly the same way.
          - Most of us use Instagram in moderation and are perfectly fine.
        premises:
          - text: Users are able to control how and how much they use the platforms
            ask: Why do so many try to cut down and fail?
            kind: fact atomic claim-specific
          - text: The platforms are neutral rather than built to encourage harmful use
            ask: What is an endless feed for?
            kind: fact atomic claim-specific
          - text: Harms that could be avoided should not count against a technology
            ask: Even if in practice they are not avoided?
            kind: value atomic claim-specific
  - motion: Children under 16 should be banned from social media
    also: [This house would ban social media for children, There should be a minimum age of 16 for social media accounts]
    pro:
      - claim: A ban would protect children's mental health
        heard:
          - Why are so many thirteen-year-olds anxious and miserable?
          - It wrecks their self-esteem just when they're most fragile.
          - Young girls compare themselves to edited photos and stop eating.
          - Take Instagram away from kids and they'll sleep and feel better.
          - Self-harm and depression took off when children got these apps.
          - Let them have a childhood without chasing likes.
        premises:
          - text: Social media is a major cause of unhappiness among teenagers
            ask: How do you separate it from exams, money worries and more diagnosis?
            kind: fact atomic claim-specific
          - text: Children would spend the freed time on healthier things
            ask: Why not on games and videos?
            kind: fact atomic claim-specific
          - text: Sixteen-year-olds cope with social media much better than younger children do
            ask: With no earlier practice?
            kind: fact atomic claim-specific
      - claim: Social media exposes children to predators, bullying and harmful content
        heard:
          - Would you let strangers walk into your child's bedroom?
          - They get groomed by adults pretending to be teenagers.
          - Twelve-year-olds are being shown porn, gore and suicide videos.
          - Keep kids off Snapchat and the bullying stops at the school gate.
          - Boys are tricked into sending nudes and then blackmailed.
          - These apps are full of creeps, and no place for a minor.
        premises:
          - text: Platforms cannot or will not make their services safe for children
            ask: Why would they try once children are officially absent?
            kind: fact atomic claim-specific
          - text: Predators and bullies would not follow children to games and messaging apps
            ask: Where does most bullying between classmates happen?
            kind: fact atomic claim-specific
          - text: Age checks can keep most children out
            ask: How long does it take a teenager to borrow an identity?
            kind: fact atomic claim-specific
          - text: Platforms based abroad will obey the ban and can be punished if they do not
            ask: What will you do to a company with no office here?
            kind: fact complex claim-specific
      - claim: Children cannot resist products that are engineered to be addictive
        heard:
          - What chance has a child got against a billion-dollar algorithm?
          - They just can't put their phones down.
          - We don't let kids gamble or smoke, and TikTok is as addictive.
          - Young brains haven't developed the self-control for endless scrolling.
          - Streaks and notifications are designed to hook children early.
          - My little brother screams when anyone takes his screen away.
        premises:
          - text: Children are less able than adults to put down an endless feed
            ask: Do their parents scroll any less?
            kind: fact atomic claim-specific
          - text: Social media is relevantly like alcohol or gambling
            ask: Does anyone keep in touch with a grandparent through vodka?
            kind: fact atomic claim-specific
          - text: Removing the addictive features would not be enough
            ask: Why not ban endless feeds instead of banning children?
            kind: fact atomic claim-specific
      - claim: Parents cannot hold the line alone and need the law behind them
        heard:
          - How do you say no when everyone else in the class has it?
          - It gives moms and dads some backup.
          - No parent wants their kid to be the only one left out.
          - Families are worn out from fighting over phones every night.
          - If nobody under sixteen is on there, nobody's missing out.
          - Working parents can't watch every app, so make one rule for all.
        premises:
          - text: Many children join only because their friends have
            ask: Might they actually enjoy it?
            kind: fact atomic claim-specific
          - text: A legal age changes what is normal even when some evade it
            ask: Has the present minimum age done so?
            kind: fact atomic claim-specific
          - text: Most parents would help to enforce a minimum age
            ask: How many now help their children to lie about their age?
            kind: fact atomic claim-specific
      - claim: Social media distracts children from schoolwork, play and learning to socialise in person
        heard:
          - How can anyone do homework with TikTok buzzing beside them?
          - It's destroying their attention spans and their grades.
          - Kids sit side by side at lunch and never say a word.
          - Get children off the apps and back outside playing football.
          - Teachers say pupils can't get through one page of a book.
          - Young teens need to learn to talk face to face before they get accounts.
        premises:
          - text: Falling attention and results are caused by social media
            ask: What else has changed in children's lives over the same years?
            kind: fact atomic claim-specific
          - text: Children would turn to books and friends rather than to other screens
            ask: Why not to games and television?
            kind: fact atomic claim-specific
          - text: The state may decide how children spend their free time
            ask: Would you set a legal bedtime too?
            kind: value atomic claim-specific
    con:
      - claim: Children would evade a ban and end up in less safe corners of the internet
        heard:
          - Do you really think teenagers can't use a VPN?
          - They'll just lie about their age.
          - Kids always find a way round the rules.
          - A ban will push children onto darker sites with no moderation.
          - Someone on a secret account won't tell Mum when things go wrong.
          - You can't enforce an age limit when any older sibling can lend a login.
        premises:
          - text: Teenagers can easily defeat age checks
            ask: Will they bother once most of their friends are gone?
            kind: fact atomic claim-specific
          - text: Children who break a rule are less likely to report harm
            ask: Even if the penalty falls only on the company?
            kind: fact implication claim-specific
          - text: Mainstream platforms are much safer than the alternatives
            ask: Where are children being harmed now?
            kind: fact atomic claim-specific
      - claim: A ban would cut young people off from friends, support and information
        heard:
          - Where does a gay kid in a small town find people like him?
          - It's how they talk to their friends these days.
          - Disabled and rural teens can be terribly lonely offline.
          - Students use YouTube and group pages for homework and news.
          - A ban would silence young activists and artists.
          - For some children an online community is the only lifeline they've got.
        premises:
          - text: Isolated children cannot find offline the support that they get online
            ask: What about helplines and moderated forums?
            kind: fact atomic claim-specific
          - text: Messaging and websites are no substitute for social media
            ask: What did teenagers lack before it existed?
            kind: fact atomic claim-specific
          - text: Children have a right to take part in public discussion
            ask: Must it be on a commercial feed?
            kind: value atomic claim-specific
      - claim: Parents, not the state, should decide when a child is ready
        heard:
          - Since when does the government raise my children?
          - It should be up to mums and dads.
          - Some fourteen-year-olds are more sensible than some adults.
          - I know my own kid better than any politician does.
          - Families can already set screen limits and parental controls.
          - A blanket age ban is the nanny state taking over parenting.
        premises:
          - text: Parents know what their children do online
            ask: Could you list the accounts that your child follows?
            kind: fact atomic claim-specific
          - text: Children differ too much for one age limit to fit
            ask: Is that not also true of driving?
            kind: fact atomic claim-specific
          - text: A family can refuse without leaving its child excluded
            ask: When the whole class is on the app?
            kind: fact atomic claim-specific
      - claim: Age verification would destroy everyone's privacy
        heard:
          - Do you want to upload your passport just to use Instagram?
          - It means every adult has to prove who they are too.
          - Databases of people's IDs get hacked all the time.
          - Checking ages means handing kids' face scans to tech companies.
          - An under-sixteen ban is a back door to tracking everybody online.
          - Nobody should need a driver's license to post a comment.
        premises:
          - text: Age cannot be checked without revealing identity
            ask: What about a token that says only that you are old enough?
            kind: fact atomic claim-specific
          - text: The data collected would be leaked or misused
            ask: Do the platforms not know far more about us already?
            kind: fact atomic claim-specific
          - text: Adults' anonymity matters more than the protection that children would gain
            ask: Do you object to showing proof of age in a shop?
            kind: value atomic claim-specific
      - claim: Teaching children and making platforms safer would work better than a ban
        heard:
          - What happens at sixteen when they're thrown in with no experience?
          - They need to be taught to use it safely.
          - We give kids swimming lessons instead of banning the pool.
          - Make the companies fix their algorithms rather than punishing children.
          - Teen accounts with time limits would do the job without a ban.
          - Kicking youngsters off lets the tech firms off the hook for safety.
        premises:
          - text: Lessons in online safety change how children behave
            ask: Do adults who know the risks put their phones down?
            kind: fact atomic claim-specific
          - text: Platforms can be made to give up their most profitable features
            ask: What have years of pressure achieved so far?
            kind: fact atomic claim-specific
          - text: Supervised early use prepares children better than waiting until they are older
            ask: Do we reason that way about alcohol?
            kind: fact atomic claim-specific
  - motion: Artificial intelligence should be strictly regulated
    also: [This house would pause the development of advanced AI, Governments should license AI systems, AI development should be slowed down]
    pro:
      - claim: Advanced AI could escape human control with catastrophic results
        heard:
          - What happens when it's smarter than us and won't switch off?
          - It could wipe out humanity if we get this wrong.
          - Even the people building these systems don't understand how they work.
          - We need rules before the machines get out of control.
          - Superintelligent AI is as dangerous as nuclear weapons.
          - With killer robots and runaway programs there are no second chances.
        premises:
          - text: Systems more capable than people may be built soon
            ask: Why would present progress not level off?
            kind: fact atomic claim-specific
          - text: Developers cannot reliably make powerful AI pursue the goals that they intend
            ask: Why would anyone deploy a product that ignores instructions?
            kind: fact atomic claim-specific
          - text: A small chance of irreversible disaster justifies large costs now
            ask: How small a chance is too small to act on?
            kind: value atomic claim-specific
      - claim: AI makes biased, unexplained decisions about people's lives
        heard:
          - Who do you appeal to when the computer says no?
          - It picks up racism and sexism from its training data.
          - People get turned down for loans and jobs and never learn why.
          - Facial recognition has had innocent Black men arrested.
          - A black box shouldn't decide who gets bail or benefits.
          - Hiring algorithms need auditing so they don't bin women's CVs.
        premises:
          - text: Automated decisions are less fair than the human ones that they replace
            ask: Is a program not easier to test than a hiring manager?
            kind: fact atomic claim-specific
          - text: Existing discrimination law cannot reach algorithms
            ask: Which unfair outcome is legal because a computer produced it?
            kind: fact atomic claim-specific
          - text: People are owed reasons for decisions that affect them
            ask: Even if the unexplained decision is more accurate?
            kind: value atomic claim-specific
      - claim: Unchecked AI will destroy jobs faster than society can adapt
        heard:
          - What will everyone do for a living when the bots take over?
          - It's going to put millions of people out of work.
          - Call centres and offices are laying off staff as fast as they can.
          - Graduates can't find entry-level jobs because a chatbot does them now.
          - Slow AI down so workers have time to retrain.
          - Illustrators, translators and coders are being replaced overnight.
        premises:
          - text: AI will replace workers rather than make them more productive
            ask: Why did spreadsheets not end accountancy?
            kind: fact atomic claim-specific
          - text: Slowing adoption would give people time to find new work
            ask: Or would the work go to foreign firms that adopt it?
            kind: fact atomic claim-specific
          - text: Governments would use the extra time to prepare
            ask: What did they do for former industrial towns?
            kind: fact atomic claim-specific
      - claim: Companies racing for profit cannot be trusted to police their own AI
        heard:
          - Would you let drug companies approve their own pills?
          - They care about profit and being first, never about safety.
          - We trusted tech bosses with social media, and look how that went.
          - AI labs are marking their own homework.
          - Products get rushed out untested and the public suffers the consequences.
          - Voluntary promises from Silicon Valley get dropped when a rival pulls ahead.
        premises:
          - text: A firm that pauses for safety loses to one that does not
            ask: Do customers not prefer safe products?
            kind: fact implication claim-specific
          - text: Fraud, deepfakes and other harms fall on people who are not the firm's customers
            ask: Why can those people not sue?
            kind: fact atomic claim-specific
          - text: Regulators can understand the technology well enough to judge it
            ask: On civil service salaries?
            kind: fact atomic claim-specific
      - claim: Without strict rules AI will be used to fake, defraud and take people's work and likeness
        heard:
          - How will we trust any video when anything can be faked?
          - It's being used to make fake nudes of schoolgirls.
          - Scammers clone your grandson's voice and phone up begging for money.
          - Deepfakes could swing an election unless watermarks are required by law.
          - Artists have their work scraped without permission or pay.
          - Anybody can get a chatbot to churn out lies and phishing emails.
        premises:
          - text: Safeguards imposed on developers would stop determined misusers
            ask: What about models that anyone can download and alter?
            kind: fact atomic claim-specific
          - text: Present laws on fraud, privacy and copyright cannot deal with these abuses
            ask: Which of the acts is legal today?
            kind: fact atomic claim-specific
          - text: The maker of a tool should answer for what others do with it
            ask: Do we ask that of those who make cameras or printers?
            kind: value atomic claim-specific
    con:
      - claim: Heavy regulation would delay AI's benefits in medicine, science and productivity
        heard:
          - Why slow down something that could cure cancer?
          - It could make us all richer if we let it develop.
          - Patients die while new tools sit waiting for approval.
          - Red tape will strangle AI innovation.
          - Algorithms already spot tumours that doctors miss, so don't hold them back.
          - If we'd regulated the early internet this hard, we'd never have got it.
        premises:
          - text: The promised breakthroughs are real and close
            ask: How much of that is sales talk?
            kind: fact atomic claim-specific
          - text: Rules cannot target dangerous uses while sparing useful ones
            ask: Do we not regulate aircraft and still fly?
            kind: fact atomic claim-specific
          - text: Harms from AI can be corrected after they appear
            ask: How do you recall a model that has been copied worldwide?
            kind: fact atomic claim-specific
      - claim: Strict rules would hand the lead in AI to authoritarian rivals
        heard:
          - Do you think China is going to pause?
          - They'll race ahead while we tie our own hands.
          - Whoever gets the most powerful technology first will run the world.
          - Strict rules just send the AI labs and talent overseas.
          - I'd rather democracies built this than dictatorships.
          - Our enemies' militaries won't be waiting for an ethics committee.
        premises:
          - text: Rival states will not restrain their own developers
            ask: Does an autocrat want a technology that he cannot control?
            kind: fact atomic claim-specific
          - text: An international agreement could not be verified
            ask: Are advanced chips and data centres so easy to hide?
            kind: fact atomic claim-specific
          - text: Whoever builds powerful AI first will be able to control it
            ask: What is the prize for being first to lose control?
            kind: fact implication claim-specific
      - claim: Licensing would entrench big technology firms and shut out newcomers
        heard:
          - Why do you think the biggest AI firms are begging for regulation?
          - They can afford armies of lawyers, and start-ups can't.
          - Two students in a garage could never pay for a licence.
          - Heavy compliance rules would kill open-source models.
          - The giants will write the rulebook and pull up the ladder.
          - We'd be handing a monopoly to a handful of Silicon Valley corporations.
        premises:
          - text: Compliance costs would fall on small developers too
            ask: Why not apply the rules only to the largest systems?
            kind: fact atomic claim-specific
          - text: The leading firms would shape the rules in their own favour
            ask: Are they less powerful with no rules at all?
            kind: fact atomic claim-specific
          - text: AI is safer when many people have access to it
            ask: Including those who want to design a weapon?
            kind: fact atomic claim-specific
      - claim: Existing laws already cover the real harms, and the rest is speculation
        heard:
          - Isn't fraud already illegal, whatever tool you use?
          - It's just software, and the doomsday stuff is science fiction.
          - We've got laws on discrimination, privacy and copyright already.
          - Don't write AI rules based on Terminator movies.
          - People panic about every new invention and the sky never falls.
          - Punish whoever misuses a chatbot under the statutes we have.
        premises:
          - text: AI creates no fundamentally new kind of danger
            ask: Who is liable when a system acts in a way that nobody intended?
            kind: fact atomic claim-specific
          - text: Courts can trace harm to a responsible party quickly enough
            ask: How do you sue an anonymous forger abroad?
            kind: fact atomic claim-specific
          - text: Lawmakers should wait for evidence of harm before restricting a technology
            ask: Do we wait for a reactor to fail before licensing it?
            kind: policy atomic claim-specific
      - claim: AI changes too fast for lawmakers to regulate it well
        heard:
          - How can politicians regulate something they don't even understand?
          - It moves so fast that any law is outdated before it passes.
          - Half of Congress can barely work their own email.
          - Nobody can even agree on what counts as AI.
          - Flexible industry standards will keep up better than rigid legislation.
          - Rush the rules and we'll get something as useless as cookie pop-ups.
        premises:
          - text: Rules must describe particular technologies rather than outcomes
            ask: Why can a duty to test for safety not outlast any one model?
            kind: fact atomic claim-specific
          - text: Governments cannot hire or consult enough expertise
            ask: How do they manage with medicines and aircraft?
            kind: fact atomic claim-specific
          - text: Outdated rules do more harm than having none
            ask: Can they not be revised as the technology moves?
            kind: fact atomic claim-specific
  - motion: Big technology companies should be broken up
    also: [This house would break up the tech giants, "Google, Amazon and Meta should be split into smaller firms"]
    pro:
      - claim: The technology giants crush competition and innovation
        heard:
          - How is a start-up supposed to compete with Google?
          - They buy up or copy anyone who threatens them.
          - Facebook swallowed Instagram and WhatsApp instead of beating them.
          - Good ideas die because investors won't back a challenger.
          - Splitting up the phone monopoly unleashed innovation, and this would too.
          - A few giants own the whole market and have stopped improving.
        premises:
          - text: The largest firms stay on top by buying or blocking rivals more than by being better
            ask: What stops you from using another search engine today?
            kind: fact atomic claim-specific
          - text: More new firms would be founded if the giants were smaller
            ask: Do investors not fund start-ups in the hope of selling to them?
            kind: fact implication claim-specific
          - text: The market would not just tip back to a single winner
            ask: Will people not all join the network that their friends use?
            kind: fact atomic claim-specific
      - claim: A few companies have too much power over speech and politics
        heard:
          - Who elected a few billionaires to decide what we all see?
          - They're more powerful than most governments.
          - One boss can tweak an algorithm and tilt an election.
          - Tech lobbyists have politicians in their pockets.
          - Get banned by two companies and you've vanished from public life.
          - No corporation should be big enough to control the national conversation.
        premises:
          - text: Controlling what people see lets a firm shape what they believe
            ask: Why then are these firms so unpopular?
            kind: fact atomic claim-specific
          - text: Smaller firms would have less sway over governments
            ask: Are industries of many small firms, such as farming, weak lobbyists?
            kind: fact atomic claim-specific
          - text: Great private power is dangerous even when it is not abused
            ask: Should a firm be punished for what it might do?
            kind: value atomic claim-specific
      - claim: A company should not run a marketplace and compete in it
        heard:
          - How can you be the referee and a player at once?
          - They rig the search results to put their own stuff first.
          - Amazon watches what sells, copies it and buries the original.
          - App developers hand a huge cut to the very firm they compete with.
          - Small sellers have to rent their stall from their biggest rival.
          - Separate the store from the brands sold in it.
        premises:
          - text: Platforms favour their own products over better ones
            ask: How is that different from a supermarket's own brand?
            kind: fact atomic claim-specific
          - text: Sellers have nowhere else to reach customers
            ask: Why can they not sell from their own sites?
            kind: fact atomic claim-specific
          - text: Rules against favouritism cannot be policed from outside
            ask: Would the line between the separated firms not need policing too?
            kind: fact atomic claim-specific
      - claim: Without real rivals, the giants can abuse users' privacy
        heard:
          - Where else can you go if you hate being tracked?
          - They spy on us because they know we can't leave.
          - One company has your emails, location, photos and searches.
          - You click agree because there's no real alternative.
          - With proper competition, apps would fight to protect your data.
          - Privacy fines are pocket change to a monopoly.
        premises:
          - text: Users would choose more private services if they could
            ask: Why do so few use the ones that exist?
            kind: fact implication claim-specific
          - text: Smaller firms would collect less data
            ask: Would fiercer competition for advertisers not make them collect more?
            kind: fact atomic claim-specific
          - text: Fines are too small to change how the technology giants behave
            ask: Why not raise the fines?
            kind: fact atomic claim-specific
      - claim: The technology giants use their size to squeeze workers, suppliers and taxpayers
        heard:
          - Why does a trillion-dollar company pay less tax than my local bookshop?
          - They're so huge they can dictate terms to everybody.
          - Warehouse staff can't take a bathroom break while the owner flies to space.
          - Local papers and high street shops are being bled dry.
          - The giants bully whole cities into handing over subsidies.
          - Cut them down to size and workers and suppliers could bargain again.
        premises:
          - text: Low pay and tax avoidance result from the firms' size
            ask: Do small firms pay better or declare more?
            kind: fact atomic claim-specific
          - text: Workers and suppliers would bargain better with several smaller firms
            ask: Would firms under fiercer competition not cut costs harder?
            kind: fact atomic claim-specific
          - text: Labour and tax laws cannot be enforced against companies this large
            ask: Why not close the loopholes directly?
            kind: fact atomic claim-specific
    con:
      - claim: Size lets these companies offer excellent services cheaply or free
        heard:
          - Do you want to start paying for maps and email?
          - They're big because people love what they make.
          - I get next-day delivery and free search, so where's the harm?
          - Split them up and your phone, apps and cloud stop working together.
          - Economies of scale keep prices low for ordinary shoppers.
          - Nobody wants five subscriptions to replace one free account.
        premises:
          - text: The services depend on being joined in one company
            ask: Did they not work before they were bought?
            kind: fact atomic claim-specific
          - text: Users pay no significant hidden price in data or dearer goods
            ask: Who finally pays for all that advertising?
            kind: fact atomic claim-specific
          - text: Low prices for consumers are the right test of monopoly
            ask: What about suppliers, workers and democracy?
            kind: value atomic claim-specific
      - claim: Only very large firms can fund ambitious research and compete with foreign giants
        heard:
          - Who else can spend billions on quantum computers?
          - They're our best hope of keeping up with China.
          - Cutting-edge chips and data centres cost more than small firms could ever raise.
          - Chop up our champions and foreign giants will take the market.
          - Big tech's profits pay for moonshots like driverless cars.
          - Beijing isn't going to dismantle its own top companies.
        premises:
          - text: Major advances come from big firms rather than start-ups
            ask: How many of their best products did they buy?
            kind: fact atomic claim-specific
          - text: Secure profits are spent on research
            ask: How much goes on buying back shares?
            kind: fact atomic claim-specific
          - text: What is good for a technology giant is good for its home country
            ask: Where do they book their profits?
            kind: fact atomic claim-specific
      - claim: Technology markets topple their own leaders without government help
        heard:
          - Does anybody still use MySpace or a BlackBerry?
          - They'll get knocked off by the next big thing anyway.
          - TikTok came from nowhere and terrified Facebook.
          - Yesterday's unbeatable giant is today's forgotten brand.
          - If customers don't like it, a rival is one click away.
          - The market will move on before the antitrust case even finishes.
        premises:
          - text: Today's giants are as vulnerable as those that they displaced
            ask: Could earlier leaders spot and buy every threat?
            kind: fact atomic claim-specific
          - text: Users can switch services easily
            ask: Can they take their friends and purchases with them?
            kind: fact atomic claim-specific
          - text: The harm done while waiting for a challenger is small
            ask: How many decades should we wait?
            kind: fact atomic claim-specific
      - claim: Targeted regulation would fix the harms better than a break-up
        heard:
          - How would five little Facebooks be any better than one?
          - They need proper rules, and splitting them fixes nothing.
          - Pass a strong privacy law instead of swinging an axe.
          - Fake news and data leaks happen on small sites too.
          - Regulate the giants like utilities and fine them when they misbehave.
          - Tiny spin-offs couldn't afford moderators or decent security.
        premises:
          - text: Misinformation and privacy abuses have little to do with size
            ask: Does one firm's mistake not matter more when it reaches billions?
            kind: fact atomic claim-specific
          - text: Regulators can keep up with firms far richer than themselves
            ask: How long did their last case take?
            kind: fact atomic claim-specific
          - text: Large platforms are better able to police harmful content
            ask: Why then is there so much of it?
            kind: fact atomic claim-specific
      - claim: Breaking up successful companies punishes success and harms the economy
        heard:
          - Why build a great company if the government will smash it?
          - They earned their place fair and square.
          - Being big and successful isn't a crime.
          - Carving up tech firms would cost thousands of well-paid jobs.
          - Everybody's pension and retirement fund is invested in those shares.
          - Investors flee countries where politicians meddle with the winners.
        premises:
          - text: The giants reached their size by merit rather than by shutting out rivals
            ask: Why then pay so much to buy competitors and default positions?
            kind: fact atomic claim-specific
          - text: Founders would build less for fear of one day being split up
            ask: Who abandons a start-up in case it grows into a giant?
            kind: fact atomic claim-specific
          - text: The separated firms would employ fewer people and be worth less
            ask: Have the parts of divided monopolies not often thrived?
            kind: fact atomic claim-specific
  - motion: Social media companies should be liable for what their users post
    also: [This house would make platforms legally responsible for fake news, Platforms should be required to remove misinformation]
    pro:
      - claim: Platforms choose what to amplify, so they are publishers
        heard:
          - If a newspaper can be sued for what it prints, why not Facebook?
          - They choose what you see, so they're editors.
          - The algorithm pushed suicide videos at a girl who never searched for them.
          - Platforms make money boosting vile posts and then claim they're just the mailman.
          - Once you recommend something to millions, you own it.
          - Selling ads next to content you promoted makes you a publisher.
        premises:
          - text: Ranking posts by algorithm is an editorial act
            ask: Is a bookshop the publisher of what it puts in the window?
            kind: value atomic claim-specific
          - text: Harmful posts would reach few people without recommendation
            ask: How do rumours spread on messaging apps with no feed?
            kind: fact atomic claim-specific
          - text: Whoever profits from spreading a message should answer for it
            ask: Does that include the telephone company?
            kind: value implication claim-specific
      - claim: Only the threat of legal costs will make platforms remove harmful content
        heard:
          - Why would they clean it up when it costs them nothing?
          - They only ever act when their profits are on the line.
          - You report a death threat and get told it breaks no rules.
          - Pirated songs vanish in minutes because there the sites can be sued.
          - Hit platforms with damages and watch how fast they hire moderators.
          - Abuse videos stay up for weeks after families beg for their removal.
        premises:
          - text: Harmful content earns platforms more than it costs them
            ask: Do advertisers not flee from it?
            kind: fact atomic claim-specific
          - text: Platforms have the means to find harmful content
            ask: Can software tell a lie from a joke or a mistake?
            kind: fact atomic claim-specific
          - text: Platforms would remove harmful posts without deleting lawful ones wholesale
            ask: What do they lose by deleting when in doubt?
            kind: fact atomic claim-specific
      - claim: Online falsehoods endanger public health and elections
        heard:
          - How many people died believing fake cures they saw online?
          - They let lies about elections spread to millions.
          - Measles is back because of rumours shared between parents.
          - A made-up story goes viral and there's a riot by nightfall.
          - Make the sites answer for hoaxes and conspiracy theories.
          - Democracy can't survive voters being fed fake news with nobody held responsible.
        premises:
          - text: People act on false posts that they would not otherwise have believed
            ask: Are the readers not mostly convinced already?
            kind: fact atomic claim-specific
          - text: Courts can identify falsehood without taking political sides
            ask: What about claims that experts dismissed and later accepted?
            kind: fact atomic claim-specific
          - text: Removing a false story reduces belief in it
            ask: Might it look like a cover-up?
            kind: fact atomic claim-specific
      - claim: Victims have no remedy against anonymous posters
        heard:
          - Who do you sue when the troll has no name?
          - They hide behind fake accounts, and the site just shrugs.
          - Her private photos were posted by a stranger nobody can trace.
          - The scammer is overseas, so the platform is the only one who can pay.
          - Victims of online smears lose everything and get no compensation.
          - Even if you find the poster, he's a broke teenager.
        premises:
          - text: The authors of harmful posts usually cannot be traced or made to pay
            ask: Why not make platforms identify them?
            kind: fact atomic claim-specific
          - text: A loss should fall on the party best able to prevent it
            ask: Even one that did not know of it?
            kind: value atomic claim-specific
          - text: Ordinary people could afford to sue a technology giant
            ask: Would the law not mainly serve rich people with secrets?
            kind: fact atomic claim-specific
      - claim: Platforms owe their users the same duty of care as any other business
        heard:
          - Carmakers pay when their product hurts people, so why not tech firms?
          - They make billions from our kids and owe them basic safety.
          - A nightclub that let dealers and predators roam would be shut down.
          - No other industry gets a special shield from lawsuits.
          - Children are getting hurt while the owners pocket the profits.
          - If you build the playground, you're responsible for keeping it safe.
        premises:
          - text: Hosting speech is relevantly like selling a product or running premises
            ask: Does a faulty toaster have a right to be heard?
            kind: value atomic claim-specific
          - text: Harm from users' posts is foreseeable and preventable at reasonable cost
            ask: How would a firm know which post will do the damage?
            kind: fact atomic claim-specific
          - text: Courts can tell when a post caused an injury
            ask: How do you separate one feed from the rest of a person's life?
            kind: fact atomic claim-specific
    con:
      - claim: Liability would make platforms censor lawful speech
        heard:
          - Why would a site risk a lawsuit to keep your post up?
          - They'll delete anything remotely controversial just to be safe.
          - Rich men's lawyers will get every accusation taken down.
          - Making platforms liable turns tech bosses into speech police.
          - Jokes, bad reviews and protest videos would be the first to vanish.
          - Free expression online dies if every comment is a legal risk.
        premises:
          - text: A platform loses little by deleting a doubtful post
            ask: Does it not lose users and their attention?
            kind: fact atomic claim-specific
          - text: Powerful people would use legal threats to silence critics
            ask: Why do newspapers still manage to criticise them?
            kind: fact atomic claim-specific
          - text: Suppressing some truth is worse than allowing some falsehood
            ask: Even falsehood that gets people killed?
            kind: value atomic claim-specific
      - claim: No company can check billions of posts
        heard:
          - How could anybody read billions of posts a day?
          - It's impossible to check everything before it goes up.
          - More video gets uploaded every hour than you could watch in a year.
          - Filters can't tell sarcasm from a real threat.
          - Even an army of moderators would let some things slip through.
          - You'd wait days for a lawyer to approve your holiday photos.
        premises:
          - text: Liability would require checking everything in advance
            ask: Why not only what is reported or widely promoted?
            kind: fact atomic claim-specific
          - text: Automatic filters cannot judge context
            ask: How do they manage with copyright when money is at stake?
            kind: fact atomic claim-specific
          - text: A business should be excused duties that its scale makes difficult
            ask: Would we excuse a factory too big to make safe?
            kind: value atomic claim-specific
      - claim: Responsibility for a post lies with the person who wrote it
        heard:
          - Would you sue the phone company over a prank call?
          - They didn't write it, the user did.
          - Go after the person who actually posted the thing.
          - Nobody blames the wall for the graffiti.
          - A platform is just a noticeboard, and adults answer for their own words.
          - Suing Twitter lets the real troll off the hook.
        premises:
          - text: A platform is a neutral carrier like the postal service
            ask: Does the postman choose which letters you see first?
            kind: fact atomic claim-specific
          - text: Authors can in practice be held to account
            ask: Even anonymous ones in another country?
            kind: fact atomic claim-specific
          - text: Blame for a harm cannot be shared between author and distributor
            ask: Why are both a journalist and a newspaper liable?
            kind: value atomic claim-specific
      - claim: Only the biggest platforms could afford the legal risk
        heard:
          - How would a little hobby forum survive even one lawsuit?
          - They can afford the lawyers, but their small rivals can't.
          - A volunteer running a message board has no legal department.
          - Liability would lock in Facebook and Google forever.
          - No investor will back a new app that can be sued over any comment.
          - Wikipedia and local community sites would have to shut their doors.
        premises:
          - text: Small sites would face the same duties as giants
            ask: Why not scale the duty to the audience?
            kind: fact atomic claim-specific
          - text: Forums and start-ups would close rather than risk being sued
            ask: Have they closed in countries with stricter laws?
            kind: fact atomic claim-specific
          - text: Competition does more than law to improve platforms
            ask: Has it made them safer so far?
            kind: fact atomic claim-specific
      - claim: Takedown duties and regulators can deal with harmful posts without general liability
        heard:
          - Why not just make them take it down once it's reported?
          - They should only be in trouble if they ignore a complaint.
          - A watchdog with the power to fine beats endless lawsuits.
          - Give users better block buttons and filters instead.
          - Require safety audits rather than blaming sites for every single post.
          - Years of court cases would enrich lawyers and fix nothing.
        premises:
          - text: Removing a post after it is reported prevents most of its harm
            ask: How far has it spread by then?
            kind: fact atomic claim-specific
          - text: Regulators' fines are enough to change the conduct of very rich firms
            ask: Have past fines done so?
            kind: fact atomic claim-specific
          - text: Victims can do without compensation from the platform
            ask: Who then pays for what they have lost?
            kind: value atomic claim-specific
  - motion: Advertising aimed at children should be banned
    also: [This house would ban marketing to children, Companies should not be allowed to target children with adverts]
    pro:
      - claim: Children cannot recognise persuasion, so advertising exploits them
        heard:
          - How is a five-year-old supposed to know she's being sold something?
          - They believe whatever the TV tells them.
          - Little kids can't tell the cartoon from the commercial.
          - Companies hire psychologists to get inside toddlers' heads.
          - Children think the YouTuber unboxing toys is their friend.
          - Marketing to someone too young to see the trick is manipulation.
        premises:
          - text: Children take advertising claims at face value
            ask: Is that still true of a twelve-year-old?
            kind: fact atomic claim-specific
          - text: It is wrong to influence someone who cannot judge the attempt
            ask: Do parents and teachers not do so constantly?
            kind: value atomic claim-specific
          - text: Lessons in media literacy cannot protect them
            ask: Why do they work for other kinds of risk?
            kind: fact atomic claim-specific
      - claim: Advertising pushes children towards junk food and obesity
        heard:
          - When did you last see a cartoon tiger selling broccoli?
          - They make sugary rubbish look fun, and kids get fat.
          - Children are getting diabetes and having rotten teeth pulled.
          - Every commercial break is burgers, candy and soda.
          - A free toy with the meal hooks them on fast food for life.
          - Stop the crisp and cereal adverts and youngsters will eat better.
        premises:
          - text: Adverts increase how much children eat rather than just which brand
            ask: Would children not want sweets without being told?
            kind: fact atomic claim-specific
          - text: Advertising affects diet even though parents buy the food
            ask: Who fills the trolley?
            kind: fact atomic claim-specific
          - text: Food firms would not shift their advertising budgets into price cuts and packaging
            ask: What else would they do with the budget?
            kind: fact atomic claim-specific
      - claim: Advertising makes children materialistic and unhappy with themselves
        heard:
          - Do we want kids thinking happiness comes in a box?
          - They teach children that you are what you own.
          - Boys get teased for wearing the wrong brand of trainers.
          - Ads full of perfect dolls and models make little girls hate their looks.
          - Childhood shouldn't be one long shopping list.
          - Commercials keep kids feeling that what they have is never enough.
        premises:
          - text: Children's wants come more from adverts than from their friends
            ask: Did playground crazes not exist before television?
            kind: fact atomic claim-specific
          - text: Wanting things that they cannot have does children lasting harm
            ask: Is coping with that not part of growing up?
            kind: fact atomic claim-specific
          - text: Childhood should be kept apart from commerce
            ask: Would you close toy shops?
            kind: value atomic claim-specific
      - claim: Marketing turns children against their parents through pester power
        heard:
          - Have you ever tried getting a toddler past the toy aisle?
          - They nag and scream until Mom gives in.
          - Advertisers use children to get at their parents' wallets.
          - Hard-up families go into debt every Christmas for the must-have gift.
          - Dad becomes the bad guy for refusing what the commercial promised.
          - Fewer adverts would mean fewer tantrums at the checkout.
        premises:
          - text: Advertisers set out to make children nag
            ask: Do their codes not already forbid that?
            kind: fact atomic claim-specific
          - text: Repeated refusal puts real strain on families, especially poor ones
            ask: Is saying no not an ordinary part of parenting?
            kind: fact atomic claim-specific
          - text: Parents cannot keep adverts away from their children
            ask: Who controls the screen?
            kind: fact atomic claim-specific
      - claim: Online advertising to children depends on tracking them and luring them into spending
        heard:
          - Why should a company know everything my eight-year-old clicks on?
          - They follow children from app to app building profiles.
          - Kids run up huge bills on games that keep flashing buy buttons.
          - Targeted ads hit a youngster exactly when she's feeling low.
          - Ban marketing to minors and there's no reason to harvest their data.
          - A child can't consent to being tracked and sold to advertisers.
        premises:
          - text: Advertisers will keep profiling children unless the adverts themselves are banned
            ask: Why not ban the tracking and keep the adverts?
            kind: fact atomic claim-specific
          - text: Children are harmed by being profiled even when they never notice
            ask: What is the injury in seeing a more relevant toy?
            kind: value atomic claim-specific
          - text: Parents' consent and controls give no real protection
            ask: Can purchases not be locked with a password?
            kind: fact atomic claim-specific
    con:
      - claim: It is the job of parents to decide what children see and buy
        heard:
          - Who's holding the credit card, the child or the parent?
          - They can just say no and switch the TV off.
          - Six-year-olds don't drive themselves to the burger place.
          - Raising kids is a job for mums and dads rather than the nanny state.
          - Stop blaming commercials for weak parenting.
          - Families can choose ad-free channels if they care that much.
        premises:
          - text: Parents can supervise what appears on their children's screens
            ask: Even inside games and influencers' videos?
            kind: fact atomic claim-specific
          - text: A parent's refusal is a match for professional marketing
            ask: Why then do firms spend so much on it?
            kind: fact atomic claim-specific
          - text: Restricting advertisers takes responsibility away from parents
            ask: Which choice would a parent lose?
            kind: value atomic claim-specific
      - claim: Advertising pays for children's programmes and free content
        heard:
          - Who's going to pay for the cartoons if the ads go?
          - They keep kids' shows, games and apps free.
          - Poor families can't afford yet another subscription.
          - Without sponsors, channels will just stop making children's programmes.
          - Educational YouTubers live on their advertising money.
          - Ban the commercials and you get cheap reruns and paywalls.
        premises:
          - text: No other funding would replace the advertising income
            ask: What about public broadcasters and subscriptions?
            kind: fact atomic claim-specific
          - text: Content paid for by adverts is good for children
            ask: How much of it is itself a toy commercial?
            kind: fact atomic claim-specific
          - text: Free entertainment is a fair exchange for a child's attention
            ask: Who agreed to that bargain for the child?
            kind: value atomic claim-specific
      - claim: Children need to meet advertising in order to learn to resist it
        heard:
          - How will they learn to see through ads if they never see any?
          - They have to learn sometime that you can't have everything.
          - A disappointing toy is a cheap lesson in not believing hype.
          - Wrap kids in cotton wool and they'll be suckers at eighteen.
          - Teach media literacy with real commercials instead of hiding them.
          - Spending pocket money on advertised stuff trains children to be smart shoppers.
        premises:
          - text: Exposure to adverts builds scepticism
            ask: Why do they still work on adults?
            kind: fact atomic claim-specific
          - text: Schools could not teach children to see through advertising
            ask: Do we teach road safety by putting them in traffic?
            kind: fact atomic claim-specific
          - text: The habits formed before they learn are easily undone
            ask: Why do brands want customers so young?
            kind: fact atomic claim-specific
      - claim: A ban could not be enforced and would not change what children see
        heard:
          - How do you even tell which ads are aimed at kids?
          - They'll still see them on YouTube and foreign websites.
          - Children watch the same football and talent shows as their parents.
          - Brands will just switch to influencers and product placement.
          - Half of all cartoons are basically toy commercials anyway.
          - No regulator can police the entire internet for adverts.
        premises:
          - text: Adverts for children cannot be distinguished from adverts for families
            ask: Do advertisers not know exactly whom they target?
            kind: fact atomic claim-specific
          - text: Foreign websites and influencers are beyond the law's reach
            ask: Are the brands that pay them beyond it too?
            kind: fact atomic claim-specific
          - text: A partial reduction in exposure would do little good
            ask: Was that true of tobacco advertising?
            kind: fact atomic claim-specific
      - claim: Rules against harmful adverts are enough, and a total ban would stop harmless ones too
        heard:
          - What's so terrible about an advert for books or bikes?
          - They can promote good things too, like sport and eating fruit.
          - Restrict the junk food commercials and leave the rest alone.
          - We already have strict codes against misleading children.
          - A blanket ban would hurt honest toymakers, zoos and museums.
          - Limit the hours and label sponsored videos instead of outlawing everything.
        premises:
          - text: The harm lies in particular products rather than in selling to children as such
            ask: Does a child understand a toy advert any better than a sweet advert?
            kind: fact atomic claim-specific
          - text: Advertising codes are enforced before the damage is done
            ask: Is the campaign not usually over by the time of the ruling?
            kind: fact atomic claim-specific
          - text: Businesses have a legitimate interest in addressing children directly
            ask: Why can they not address the parents?
            kind: value atomic claim-specific
  - motion: Online anonymity should be abolished
    also: [This house would require real names on the internet, Social media users should have to verify their identity]
    pro:
      - claim: Anonymity lets people abuse others without consequences
        heard:
          - Would they say that if their boss could see their name?
          - They hide behind fake names and send death threats.
          - Footballers get racist abuse from faceless accounts after every match.
          - Trolls would behave if their mom could read their comments.
          - A bullied kid doesn't even know which classmate is tormenting her.
          - Keyboard warriors are only brave because nobody can find them.
        premises:
          - text: People behave better when their name is attached
            ask: Why is so much abuse posted under real names?
            kind: fact implication claim-specific
          - text: Police and employers would act against identified abusers
            ask: Do they act against the ones whom they can already name?
            kind: fact atomic claim-specific
          - text: Victims would be no more exposed by having to use their own names
            ask: What does a stalker gain from the same rule?
            kind: fact atomic claim-specific
      - claim: Verified identities would stop bots and foreign propaganda
        heard:
          - How do you know you're even arguing with a real person?
          - They run thousands of fake accounts from a troll farm.
          - Half the replies under any political post look like bots.
          - One person, one verified profile would stop foreign meddling in elections.
          - Sock puppets make fringe lies seem popular.
          - ID checks would wipe out spam armies and Kremlin propaganda.
        premises:
          - text: Fake accounts have a real effect on public opinion
            ask: Whose mind has a bot changed?
            kind: fact atomic claim-specific
          - text: Hostile states could not buy or steal verified identities
            ask: Do they not already forge passports?
            kind: fact atomic claim-specific
          - text: Most disinformation comes from hidden sources
            ask: How much comes from well-known politicians?
            kind: fact atomic claim-specific
      - claim: Identifying users would help to catch fraudsters and child abusers
        heard:
          - How can cops catch a predator who's only a username?
          - They pose as teenagers to groom children and then vanish.
          - My gran lost her savings to someone who never existed.
          - Tie every account to an ID and scammers can be traced.
          - Catfishers, hackers and drug dealers depend on nobody knowing who they are.
          - Cars have number plates so offenders get caught, and users should too.
        premises:
          - text: Serious criminals would stay on services that check identity
            ask: Why not move to ones that do not?
            kind: fact atomic claim-specific
          - text: Investigations now fail for want of a name
            ask: Can police not already trace most accounts with a warrant?
            kind: fact atomic claim-specific
          - text: Catching offenders justifies identifying everyone
            ask: Should we all wear name badges in the street?
            kind: value atomic claim-specific
      - claim: People who speak in public should stand behind their words
        heard:
          - If you believe it, why won't you put your name to it?
          - It's cowardly to throw opinions around from behind a mask.
          - Letters to the editor always had to be signed.
          - Readers deserve to know whether that review came from the owner.
          - Free speech comes with owning what you say.
          - If you've got nothing to hide, post as yourself.
        premises:
          - text: Readers need to know who is speaking to judge what is said
            ask: Is a sound argument less sound unsigned?
            kind: value atomic claim-specific
          - text: People with unpopular but lawful views have little to fear
            ask: Could they not lose their jobs?
            kind: fact atomic claim-specific
          - text: Whistleblowers have other safe ways to be heard
            ask: What if the official channel is the problem?
            kind: fact atomic claim-specific
      - claim: Identities can be verified privately so that only wrongdoers are ever exposed
        heard:
          - Your bank knows who you are, so why not your social network?
          - It wouldn't mean showing your real name to everybody.
          - Keep your nickname, as long as the site has checked your ID.
          - Only a judge could unmask you, and only for breaking the law.
          - Honest users would never notice the difference after verifying once.
          - We already prove our identity for phone contracts and flights without any drama.
        premises:
          - text: Those who hold the records will release them only on a proper court order
            ask: What about courts that answer to a dictator?
            kind: fact atomic claim-specific
          - text: Identity records can be kept safe from leaks
            ask: Which large database has never been breached?
            kind: fact atomic claim-specific
          - text: People will speak as freely knowing that they can be traced
            ask: Would you report your employer on those terms?
            kind: fact atomic claim-specific
    con:
      - claim: Anonymity protects dissidents and whistleblowers
        heard:
          - How do you criticise a dictator under your real name?
          - It keeps activists and reporters' sources out of prison.
          - People get a knock on the door at night for one post.
          - A nurse exposing her hospital would be fired on the spot.
          - Nobody leaks corruption if the boss can look them up.
          - Real-name laws are every secret police force's dream.
        premises:
          - text: People would stay silent if they could be identified
            ask: Could they not go to a journalist in confidence?
            kind: fact implication claim-specific
          - text: Governments would misuse access to users' identities
            ask: Even where a court order is needed?
            kind: fact atomic claim-specific
          - text: The good done by anonymous truth-tellers outweighs the harm done by anonymous abusers
            ask: Which group is larger?
            kind: value atomic claim-specific
      - claim: Vulnerable people need anonymity to seek help and be themselves
        heard:
          - How can a gay teen ask for advice if his parents might see?
          - It lets people talk about things they're too ashamed to say aloud.
          - A woman who fled a violent ex can't risk being found.
          - Addicts and depressed people open up on forums because nobody knows them.
          - Forcing real names would out trans kids and help stalkers.
          - Everyone needs somewhere to ask an embarrassing health question.
        premises:
          - text: People will not discuss abuse, illness or sexuality under a traceable name
            ask: Do they not tell their doctors?
            kind: fact atomic claim-specific
          - text: A public nickname backed by a private check would not reassure them
            ask: Why not, if other users never see the name?
            kind: fact atomic claim-specific
          - text: Anonymous spaces are safe for vulnerable people
            ask: Who else is hiding in them?
            kind: fact atomic claim-specific
      - claim: Real-name rules do not stop abuse
        heard:
          - Have you seen what people post on Facebook under their own names?
          - They'll just use a VPN or a stolen ID.
          - Plenty of bullies are proud of it and sign every word.
          - South Korea tried real-name rules and the trolling carried on.
          - Kids usually know exactly who's picking on them.
          - Better moderation stops harassment, and name tags don't.
        premises:
          - text: Abusers are not ashamed of what they say
            ask: Why then do so many use throwaway accounts?
            kind: fact atomic claim-specific
          - text: Determined offenders would get round identity checks
            ask: Is most abuse not casual rather than determined?
            kind: fact atomic claim-specific
          - text: Moderation can control abuse without knowing who users are
            ask: What stops a banned user from returning in a minute?
            kind: fact atomic claim-specific
      - claim: Identity checks would create dangerous databases and exclude people without papers
        heard:
          - Do you trust every website with a copy of your passport?
          - It would be a gold mine for hackers and identity thieves.
          - Companies leak our personal details all the time.
          - Homeless people and refugees without ID would be locked off the internet.
          - One breach and your whole browsing history is tied to your address.
          - Not everybody has a driver's license to upload.
        premises:
          - text: Companies cannot keep identity records secure
            ask: Do we not trust banks with the same records?
            kind: fact atomic claim-specific
          - text: Verification requires the documents to be stored
            ask: Why not check them and delete them?
            kind: fact atomic claim-specific
          - text: Many people have no acceptable proof of identity
            ask: Could the state not issue it free?
            kind: fact atomic claim-specific
      - claim: Ending anonymity would put everyone under surveillance and chill ordinary speech
        heard:
          - Why should the government know every site I visit?
          - It's Big Brother watching everything you read and say.
          - People already lose their jobs over a dumb post from years ago.
          - Nobody will share an honest opinion with their employer looking on.
          - I don't wear a name badge in the street, and privacy online is no different.
          - Don't treat billions of innocent users as suspects because of a few trolls.
        premises:
          - text: Governments and companies would use identities to monitor lawful activity
            ask: Could the law not confine access to criminal cases?
            kind: fact atomic claim-specific
          - text: Ordinary users enjoy real anonymity today
            ask: Do advertisers and providers not already know who you are?
            kind: fact atomic claim-specific
          - text: People are entitled to speak in public without social consequences
            ask: Why online, when they are not in the town square?
            kind: value atomic claim-specific
  - motion: Governments should spend more on space exploration
    also: [This house would fund a mission to Mars, Space exploration is worth the cost]
    pro:
      - claim: Space programmes produce technology that improves life on Earth
        heard:
          - Where do you think GPS and weather forecasts came from?
          - It pays us back in inventions we use every day.
          - Phone cameras and water filters owe a lot to NASA research.
          - Satellites help farmers, track hurricanes and monitor the climate.
          - Solving problems for astronauts gives hospitals better scanners and materials.
          - Nobody predicted the spin-offs from the Moon landings, and there'll be more.
        premises:
          - text: The inventions credited to space programmes would not have been made without them
            ask: Why not fund the useful research directly?
            kind: fact atomic claim-specific
          - text: Future missions will yield as much as the early ones did
            ask: What has the space station given us lately?
            kind: fact atomic claim-specific
          - text: The by-products of space missions are worth more than the missions cost
            ask: Who did that sum, other than space agencies?
            kind: fact atomic claim-specific
      - claim: Humanity's long-term survival depends on reaching beyond Earth
        heard:
          - What's the plan when the next big asteroid comes?
          - It's our insurance policy if Earth becomes unlivable.
          - The dinosaurs died out because they had no space program.
          - All our eggs are in one basket on this planet.
          - A colony on Mars means one disaster can't finish off humanity.
          - One day our resources will run out and we'll need a second home.
        premises:
          - text: A settlement in space could survive without supplies from home
            ask: Can we do that even in Antarctica?
            kind: fact atomic claim-specific
          - text: Settling other worlds is better insurance than protecting this one
            ask: What disaster would leave Earth less habitable than Mars?
            kind: fact atomic claim-specific
          - text: Settling space must start now rather than when technology is better
            ask: What would a century's delay cost?
            kind: fact atomic claim-specific
      - claim: Exploring the universe answers fundamental questions
        heard:
          - Don't you want to know whether we're alone in the universe?
          - It tells us where we came from.
          - We still have no idea what most of the cosmos is made of.
          - Humans are explorers, and curiosity is reason enough.
          - Big telescopes let us see back to the first stars.
          - A rover finding life on Mars would change everything we know.
        premises:
          - text: Knowledge is worth paying for even when it has no use
            ask: How much, while people lack clean water?
            kind: value atomic claim-specific
          - text: The answers cannot be found from the ground
            ask: What could the same money do in telescopes?
            kind: fact atomic claim-specific
          - text: Private companies will not fund pure discovery
            ask: Are billionaires not already doing so?
            kind: fact atomic claim-specific
      - claim: Space missions inspire young scientists and bring nations together
        heard:
          - How many engineers started out watching a rocket launch?
          - It gets kids excited about science and maths.
          - Americans and Russians live together on the space station despite everything.
          - The whole world stopped to watch the Moon landing as one.
          - Young people badly need something big and hopeful to dream about.
          - Seeing Earth from orbit reminds us we're all on the same team.
        premises:
          - text: Children choose science because of space missions
            ask: More than because of a good teacher?
            kind: fact atomic claim-specific
          - text: Cooperation in orbit improves relations on the ground
            ask: Which war has it prevented?
            kind: fact atomic claim-specific
          - text: No project on Earth could inspire as much for the money
            ask: Would curing a disease not?
            kind: fact atomic claim-specific
      - claim: Investing in space secures jobs, resources and a lead over rival nations
        heard:
          - Do you want China to own the Moon?
          - It creates thousands of skilled jobs right here on the ground.
          - Asteroids are packed with metals worth a fortune.
          - Our best engineers move abroad because the big projects are elsewhere.
          - Whoever leads in orbit will lead the next century's economy.
          - Rocket money gets spent in our own factories and towns.
        premises:
          - text: Space spending creates more jobs than the same money would elsewhere
            ask: Why more than building homes or power lines?
            kind: fact atomic claim-specific
          - text: Resources in space can be used at a profit in the foreseeable future
            ask: What would it cost to bring a tonne of ore home?
            kind: fact atomic claim-specific
          - text: Countries that arrive first will set the rules and keep the advantage
            ask: What lasting edge came from being first on the Moon?
            kind: fact atomic claim-specific
    con:
      - claim: The money would be better spent on poverty, health and the climate
        heard:
          - Why go to Mars when children here are starving?
          - It's billions blasted into the sky while hospitals crumble.
          - Fix this planet before looking for another one.
          - Families can't pay rent or heat their homes right now.
          - The price of one rocket could house a city's homeless.
          - Climate change needs that cash more than the Moon does.
        premises:
          - text: Money cut from space would go to urgent needs on Earth
            ask: Why not to tax cuts or weapons?
            kind: fact atomic claim-specific
          - text: Space budgets are large enough to make a difference elsewhere
            ask: What share of public spending are they?
            kind: fact atomic claim-specific
          - text: Urgent needs must be met before curiosity is funded
            ask: Would any science or art ever have been funded?
            kind: value atomic claim-specific
      - claim: Private companies can explore space without taxpayers' money
        heard:
          - Why use my taxes when billionaires will do it themselves?
          - They launch rockets far cheaper than NASA ever did.
          - Government projects always run years late and way over budget.
          - SpaceX has shown that business can handle getting to orbit.
          - If there's money in asteroids, investors will pay to go there.
          - Leave space to the private sector and spare the public purse.
        premises:
          - text: There is profit to be made beyond Earth's orbit
            ask: Who is the customer for a probe to Saturn?
            kind: fact atomic claim-specific
          - text: Space firms could survive without government contracts
            ask: Who pays for most of their development?
            kind: fact atomic claim-specific
          - text: Companies can be trusted to set the terms on which space is used
            ask: Who then owns the Moon's water?
            kind: value atomic claim-specific
      - claim: Grand space missions are risky prestige projects with little return
        heard:
          - What did we get from the Moon apart from some rocks?
          - It's just an expensive way of planting a flag.
          - Astronauts have died so that politicians could show off.
          - Mars is a frozen desert where nobody will ever want to live.
          - Probes costing a fortune crash or blow up on the launch pad.
          - Crewed missions are vanity stunts when a cheap robot would do.
        premises:
          - text: Governments choose missions for glory rather than science
            ask: What glory is there in a weather satellite?
            kind: fact atomic claim-specific
          - text: Cheap robots can do whatever astronauts can
            ask: How far does a rover travel in a year?
            kind: fact atomic claim-specific
          - text: The value of research can be judged in advance
            ask: Who foresaw satellite navigation?
            kind: fact atomic claim-specific
      - claim: A new space race would spread pollution and military rivalry
        heard:
          - Haven't we trashed enough without littering orbit too?
          - It'll end with weapons circling over our heads.
          - Every launch dumps soot and fumes into the atmosphere.
          - There's already so much junk up there that satellites have to dodge it.
          - Superpowers will be fighting over who owns the Moon.
          - Rocket programmes are just missile programmes with better publicity.
        premises:
          - text: More launches would do significant environmental damage
            ask: How do they compare with aviation?
            kind: fact atomic claim-specific
          - text: Civil space technology will be turned into weapons
            ask: Would armies not develop it anyway?
            kind: fact atomic claim-specific
          - text: Rival powers would hold back if we did
            ask: Why would they not take the lead instead?
            kind: fact implication claim-specific
      - claim: Research on Earth yields more knowledge and useful technology for the money
        heard:
          - If you want better medicine, why not fund medical research directly?
          - It's a ridiculously roundabout way to invent memory foam.
          - We've barely explored our own oceans.
          - Cancer labs are begging for grants while one telescope swallows billions.
          - Our smartest engineers should be working on batteries instead of Mars landers.
          - We already have the satellites we need, so put extra science money elsewhere.
        premises:
          - text: Aiming at a problem directly produces more than the by-products of a grand goal
            ask: How many great inventions were found while looking for something else?
            kind: fact atomic claim-specific
          - text: Space programmes draw money and talent from other sciences
            ask: Do they not attract people into science in the first place?
            kind: fact atomic claim-specific
          - text: Present space budgets already cover the missions that are really useful
            ask: Which valuable missions have been cancelled for lack of funds?
            kind: fact atomic claim-specific
  - motion: The state should fund public service broadcasting
    also: [This house would keep the licence fee, Public broadcasters such as the BBC should be paid for by the public]
    pro:
      - claim: Public broadcasters provide impartial news that people can trust
        heard:
          - Do you want all your news from a billionaire's channel?
          - It doesn't have to please advertisers or an owner.
          - The internet is drowning in clickbait and fake stories.
          - In a crisis everybody turns to the BBC for the facts.
          - Public stations are required to give both sides.
          - Commercial networks chase ratings with outrage, so we need one neutral source.
        premises:
          - text: Owners and advertisers distort commercial news
            ask: Do competing outlets not expose each other's bias?
            kind: fact atomic claim-specific
          - text: A broadcaster can stay independent of the government that sets its budget
            ask: What happens in the year that its funding is renewed?
            kind: fact atomic claim-specific
          - text: The people most exposed to misinformation watch public news
            ask: Are they not the ones who have switched off?
            kind: fact atomic claim-specific
      - claim: Public funding supports programmes that the market would never make
        heard:
          - Who else would make programmes in Welsh or for deaf children?
          - They make the shows that don't turn a profit.
          - Left to the market, we'd get wall-to-wall reality TV.
          - Kids learned to read from Sesame Street on public television.
          - Small towns lose their local radio when there's no money in it.
          - Serious documentaries, orchestras and new writers need public backing.
        premises:
          - text: Educational, local and minority programmes cannot pay their way
            ask: Is the internet not full of niche content?
            kind: fact atomic claim-specific
          - text: Public broadcasters spend mainly on what commercial channels neglect
            ask: How much goes on quiz shows and stars?
            kind: fact atomic claim-specific
          - text: Some programmes are worth more than their audience would pay
            ask: Who decides that, if not the audience?
            kind: value atomic claim-specific
      - claim: A national broadcaster gives a country a shared culture
        heard:
          - What else gets the whole country watching the same thing?
          - It tells our own stories in our own accents.
          - Our kids are growing up on nothing but American shows.
          - Cup finals and royal weddings on a national channel bring us together.
          - Netflix makes for a global audience and doesn't care about our heritage.
          - A public broadcaster is part of who we are as a nation.
        premises:
          - text: Global streaming services neglect local stories
            ask: Why do they commission so many local dramas?
            kind: fact atomic claim-specific
          - text: People still gather around the same channels
            ask: Do people under thirty?
            kind: fact atomic claim-specific
          - text: Fostering a common identity is a proper use of public money
            ask: Whose version of that identity?
            kind: value atomic claim-specific
      - claim: Everyone should have access to good information whatever their income
        heard:
          - Should only the well-off get to know what's going on?
          - It's there for everybody, rich or poor.
          - All the decent journalism is disappearing behind paywalls.
          - Lots of pensioners can't afford cable or a pile of subscriptions.
          - Free public TV and radio are like a library for the airwaves.
          - A broke family deserves the same quality news as a banker.
        premises:
          - text: Reliable journalism would otherwise sit behind paywalls
            ask: What about free commercial news?
            kind: fact atomic claim-specific
          - text: Democracy suffers when only the well-off are well informed
            ask: Does making news available make people watch it?
            kind: value atomic claim-specific
          - text: The charge for public broadcasting is fair to poor households
            ask: Is a flat fee not hardest on them?
            kind: fact atomic claim-specific
      - claim: A public broadcaster builds the creative industries and the country's standing abroad
        heard:
          - Where do you think our best actors and writers got their start?
          - It sells our shows, and our image, all over the world.
          - People living under dictators tune in to the World Service and trust us.
          - Public TV money keeps studios and camera crews in work.
          - Young talent can't get a first break when nobody will take a risk.
          - Every dollar put into public media comes back through exports and jobs.
        premises:
          - text: Commercial firms would not train and launch the same talent
            ask: Do streaming services not invest heavily in local production?
            kind: fact atomic claim-specific
          - text: Foreign audiences think better of a country because of its broadcasts
            ask: Does liking a drama change anyone's politics?
            kind: fact atomic claim-specific
          - text: The returns exceed what the same subsidy would earn in another industry
            ask: Why television rather than games or engineering?
            kind: fact atomic claim-specific
    con:
      - claim: People should not be forced to pay for channels that they do not watch
        heard:
          - Why should I pay for channels I never watch?
          - It should be a subscription, so fans can fund it themselves.
          - Single mums get dragged to court over the licence fee.
          - Nobody makes me buy a newspaper I don't read.
          - My taxes are going on celebrity presenters' giant salaries.
          - Households struggling with bills shouldn't be charged for someone else's entertainment.
        premises:
          - text: People who do not watch gain nothing from the service
            ask: Do they not gain from better-informed neighbours?
            kind: fact atomic claim-specific
          - text: Broadcasting is more like a consumer product than like a library or school
            ask: Is news in an emergency a consumer product?
            kind: value atomic claim-specific
          - text: Subscriptions could sustain whatever is worth keeping
            ask: Who subscribes for children's lessons or minority languages?
            kind: fact atomic claim-specific
      - claim: State-funded media are biased towards the government or the elite
        heard:
          - Would you bite the hand that pays your salary?
          - It ends up as a mouthpiece for whoever's in power.
          - Ministers threaten the budget whenever the coverage gets tough.
          - Public radio is run by big-city liberals who sneer at everyone else.
          - State TV is how dictators spread propaganda.
          - Those newsrooms all went to the same universities and push the same line.
        premises:
          - text: Journalists go easy on whoever controls their budget
            ask: Why do governments complain about them so much?
            kind: fact atomic claim-specific
          - text: Staff from similar backgrounds cannot report impartially
            ask: Why do both left and right claim to be the victim?
            kind: fact atomic claim-specific
          - text: Bias is worse when it carries an official stamp
            ask: Worse than a proprietor's, which answers to no regulator?
            kind: value atomic claim-specific
      - claim: Streaming and the internet have made public broadcasters unnecessary
        heard:
          - Who under thirty even watches regular TV?
          - It's a relic from when there were only three channels.
          - We've got Netflix, YouTube and podcasts for everything now.
          - Any documentary or lesson you want is a click away.
          - There's no shortage of free news online without the government paying.
          - Audiences have moved to streaming, and state broadcasters are dinosaurs.
        premises:
          - text: The only reason for public broadcasting was a shortage of channels
            ask: Has abundance made trustworthy news easier to find?
            kind: fact atomic claim-specific
          - text: Commercial services will cover unprofitable subjects and places
            ask: Which streamer reports on your local council?
            kind: fact atomic claim-specific
          - text: Nearly everyone can afford and use online services
            ask: Including the old and the rural poor?
            kind: fact atomic claim-specific
      - claim: A subsidised broadcaster crowds out independent media
        heard:
          - How can a local paper compete with a free taxpayer-funded website?
          - It has guaranteed income while its rivals must earn every penny.
          - Independent newsrooms are closing because nobody will subscribe.
          - The BBC copies commercial hits and poaches their audiences.
          - A state-backed giant distorts the whole media market.
          - Private radio stations and podcasters would flourish without subsidized competition.
        premises:
          - text: People would pay for private news if the free public kind vanished
            ask: Are newspapers thriving where public media are weak?
            kind: fact implication claim-specific
          - text: Public commissions do little to support independent producers
            ask: Who trained and first hired most of them?
            kind: fact atomic claim-specific
          - text: Many competing outlets serve the truth better than one dominant one
            ask: Even when a few billionaires own them all?
            kind: value atomic claim-specific
      - claim: Guaranteed funding makes broadcasters wasteful, and the money is needed more elsewhere
        heard:
          - Why fund game shows when hospitals are short of nurses?
          - They waste money because it keeps coming whatever they make.
          - Layers of managers sit in fancy headquarters at our expense.
          - Television is a luxury, and the government is deep in debt.
          - Let them run commercials and spend the savings on schools.
          - A broadcaster that can't go bust has no reason to watch its costs.
        premises:
          - text: Public broadcasters spend more than commercial ones on comparable programmes
            ask: Do they not often pay their staff and stars less?
            kind: fact atomic claim-specific
          - text: Money cut from broadcasting would go to essential services
            ask: Would it be enough to be noticed in a health budget?
            kind: fact atomic claim-specific
          - text: Information and culture are luxuries beside health and schooling
            ask: Would you close the libraries on the same ground?
            kind: value atomic claim-specific
  - motion: Self-driving cars should be allowed on public roads
    also: [This house welcomes driverless cars, Autonomous vehicles do more good than harm]
    pro:
      - claim: Self-driving cars would prevent the crashes that human error causes
        heard:
          - When did a computer last drive home drunk?
          - They don't text, speed or fall asleep at the wheel.
          - People die on the roads every day because someone wasn't paying attention.
          - Sensors see all around and brake faster than any human.
          - Robot cars only need to be safer than us to save lives.
          - Most crashes are the driver's fault, so take the driver out.
        premises:
          - text: Software makes fewer serious mistakes than people do in the same conditions
            ask: Has it been tested in snow and on country lanes, or only in sunny suburbs?
            kind: fact atomic claim-specific
          - text: Manufacturers report their failures fully and honestly
            ask: Who else has access to the data?
            kind: fact complex claim-specific
          - text: A lower total of deaths justifies some new deaths caused by machines
            ask: Would you say that to someone hit in a way that no human driver would have allowed?
            kind: value atomic claim-specific
      - claim: Driverless cars would give independence to old and disabled people
        heard:
          - How is a blind person in the countryside supposed to get around?
          - They'd give disabled people their freedom back.
          - Grandpa has been stuck at home since he gave up his licence.
          - A driverless ride could take seniors to the doctor or the store.
          - People with epilepsy could get to work without begging for lifts.
          - A car that drives itself means wheelchair users needn't depend on anybody.
        premises:
          - text: People who cannot drive would be able to afford driverless rides
            ask: Why would they cost less than the taxis that they cannot afford now?
            kind: fact atomic claim-specific
          - text: Frail passengers can manage a journey without a driver's help
            ask: Who folds the wheelchair?
            kind: fact atomic claim-specific
          - text: Better public transport could not meet the needs of non-drivers
            ask: What would the same investment buy in buses?
            kind: fact atomic claim-specific
      - claim: Automated driving would cut congestion and free people's time
        heard:
          - Wouldn't you rather read or nap on your commute?
          - They talk to each other, so traffic keeps flowing.
          - We waste hours of our lives gripping a wheel in jams.
          - Shared robotaxis would mean fewer cars and fewer parking lots.
          - Smooth automated driving saves fuel and ends motorway tailbacks.
          - Parents could stop being chauffeurs and get their evenings back.
        premises:
          - text: People would share driverless cars instead of owning one each
            ask: Why would they give up a private space that they already prefer?
            kind: fact atomic claim-specific
          - text: Easier travel would not lead to many more journeys
            ask: Why not live two hours from work if you can sleep on the way?
            kind: fact atomic claim-specific
          - text: Traffic will flow better even while human drivers share the road
            ask: How does a cautious robot merge at rush hour?
            kind: fact atomic claim-specific
      - claim: The technology can only improve by being used on real roads
        heard:
          - How will they ever get better if they're never allowed out?
          - They learn from every mile of real traffic.
          - A test track has no jaywalkers, potholes or cyclists.
          - We let learner drivers practise on the street, and this is the same.
          - Block the trials here and the industry will move to China.
          - Planes only became safe because we let them fly.
        premises:
          - text: Test tracks and simulations cannot reproduce the surprises of real traffic
            ask: Why not keep a trained driver at the wheel while it learns?
            kind: fact atomic claim-specific
          - text: Safer roads in future justify some risk to the public now
            ask: When did pedestrians agree to be test subjects?
            kind: value atomic claim-specific
          - text: If we refuse to allow driverless cars, the industry will grow elsewhere
            ask: Why not let others take the risk and buy the finished product?
            kind: fact implication claim-specific
      - claim: Self-driving vehicles would make transport and deliveries cheaper and boost the economy
        heard:
          - Why own a car when a robotaxi costs less than the bus?
          - They can haul freight all night without a break.
          - Haulage firms can't find enough truckers, and prices go up for everyone.
          - Without a driver to pay, fares and deliveries get much cheaper.
          - Autonomous vehicles will bring investment and a wave of new tech jobs.
          - Rural towns could finally afford a shuttle that runs all day.
        premises:
          - text: Sensors, upkeep and remote supervision will cost less than a driver
            ask: Has any driverless service yet shown that?
            kind: fact atomic claim-specific
          - text: Operators will pass their savings on to customers
            ask: Why would they, if only a few firms own the technology?
            kind: fact atomic claim-specific
          - text: The new industry will create as much work as it removes
            ask: For the same people, in the same places?
            kind: fact atomic claim-specific
    con:
      - claim: Software cannot be trusted with life-and-death decisions on the road
        heard:
          - Would you trust a computer to choose between you and a child?
          - They get confused by snow, roadworks and plastic bags.
          - My laptop crashes every week, and that's not doing seventy.
          - Driverless cars have already run over pedestrians and blocked fire trucks.
          - A machine has no instinct for when a kid might dash out.
          - The tech isn't ready, and we shouldn't be its crash test dummies.
        premises:
          - text: Driving requires judgement that cannot be learned from data
            ask: How much judgement do tired and drunk humans show?
            kind: fact atomic claim-specific
          - text: A machine should meet a much higher standard than a human driver
            ask: How many people may die while we wait for it?
            kind: value atomic claim-specific
          - text: Rare situations that confuse software cause a large share of crashes
            ask: Are most not caused by speed and inattention?
            kind: fact atomic claim-specific
      - claim: Driverless vehicles would put millions of drivers out of work
        heard:
          - What happens to all the truckers and cabbies?
          - They'll wipe out millions of jobs.
          - A fifty-year-old lorry driver can't just become a programmer.
          - Whole families depend on a paycheck from delivering or driving a bus.
          - Robotaxis take wages from working people and hand them to tech firms.
          - Roadside diners and driving schools will go under along with the drivers.
        premises:
          - text: Automation would spread faster than drivers retire or retrain
            ask: How long does it take to replace a national fleet?
            kind: fact atomic claim-specific
          - text: Drivers do little that matters besides driving
            ask: Who loads, guards and delivers the goods?
            kind: fact atomic claim-specific
          - text: Preserving jobs is a good reason to hold back a useful technology
            ask: Should we have kept lift operators?
            kind: value atomic claim-specific
      - claim: Nobody would be accountable when a self-driving car kills someone
        heard:
          - Who goes to jail when an empty car kills someone?
          - They'll all blame each other, the maker, the coder and the owner.
          - You can't put an algorithm in the dock.
          - A grieving family would have to fight a corporation's lawyers for years.
          - Insurers have no idea who's at fault with nobody at the wheel.
          - Cops can't even write a ticket when there's no driver.
        premises:
          - text: The law cannot assign blame among makers, programmers and owners
            ask: Why not make the manufacturer liable for every crash?
            kind: fact atomic claim-specific
          - text: Victims could not prove a fault in secret software
            ask: Does the car not record more evidence than any witness?
            kind: fact atomic claim-specific
          - text: Justice for a death requires a person who can be punished
            ask: Is that worth having more deaths?
            kind: value atomic claim-specific
      - claim: Connected cars can be hacked and used to track their passengers
        heard:
          - What if a hacker takes over your brakes on the highway?
          - They record everywhere you go and send it to the company.
          - Anything connected to the internet gets broken into eventually.
          - Terrorists could turn a whole fleet of robot cars into weapons.
          - Driverless taxis are rolling surveillance cameras.
          - One cyberattack could lock passengers in and gridlock a city.
        premises:
          - text: One flaw could let an attacker control many vehicles at once
            ask: Why has that not happened to aircraft?
            kind: fact atomic claim-specific
          - text: Manufacturers will neglect security and exploit the records of our journeys
            ask: Why could the law not forbid both?
            kind: fact complex claim-specific
          - text: Driverless cars are more exposed than the connected cars and phones that we already use
            ask: What would they reveal that your phone does not?
            kind: fact atomic claim-specific
      - claim: Driverless cars would add traffic and draw money away from public transport
        heard:
          - Why not spend the money on decent buses and trains?
          - They'll circle the block empty and make the jams worse.
          - Our streets are already choked with too many cars.
          - Robot cars are toys for the rich, and taxpayers will fund the road upgrades.
          - If riding is effortless, people will commute further and pollute more.
          - Robotaxis will steal subway passengers until the service gets cut.
        premises:
          - text: Cheap and easy rides would lead to many more miles being driven
            ask: Could road pricing not prevent that?
            kind: fact atomic claim-specific
          - text: Driverless cars would replace buses rather than carry people to them
            ask: Why would the buses not become driverless and cheaper too?
            kind: fact atomic claim-specific
          - text: Roads would need costly changes at public expense
            ask: Are the cars not designed for the roads that we have?
            kind: fact atomic claim-specific
