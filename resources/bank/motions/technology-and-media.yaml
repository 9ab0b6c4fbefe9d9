provenance: model-written
motions:
  - motion: Social media does more harm than good
    also: [This house regrets the rise of social media, Social media is bad for society, We would be better off without social networks]
    pro:
      - claim: Social media damages mental health, especially among the young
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
    con:
      - claim: Social media keeps people connected and helps the isolated find community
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
  - motion: Children under 16 should be banned from social media
    also: [This house would ban social media for children, There should be a minimum age of 16 for social media accounts]
    pro:
      - claim: A ban would protect children's mental health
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
    con:
      - claim: Children would evade a ban and end up in less safe corners of the internet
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
  - motion: Artificial intelligence should be strictly regulated
    also: [This house would pause the development of advanced AI, Governments should license AI systems, AI development should be slowed down]
    pro:
      - claim: Advanced AI could escape human control with catastrophic results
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
    con:
      - claim: Heavy regulation would delay AI's benefits in medicine, science and productivity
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
  - motion: Big technology companies should be broken up
    also: [This house would break up the tech giants, "Google, Amazon and Meta should be split into smaller firms"]
    pro:
      - claim: The technology giants crush competition and innovation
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
    con:
      - claim: Size lets these companies offer excellent services cheaply or free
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
  - motion: Social media companies should be liable for what their users post
    also: [This house would make platforms legally responsible for fake news, Platforms should be required to remove misinformation]
    pro:
      - claim: Platforms choose what to amplify, so they are publishers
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
    con:
      - claim: Liability would make platforms censor lawful speech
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
  - motion: Advertising aimed at children should be banned
    also: [This house would ban marketing to children, Companies should not be allowed to target children with adverts]
    pro:
      - claim: Children cannot recognise persuasion, so advertising exploits them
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
    con:
      - claim: It is the job of parents to decide what children see and buy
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
  - motion: Online anonymity should be abolished
    also: [This house would require real names on the internet, Social media users should have to verify their identity]
    pro:
      - claim: Anonymity lets people abuse others without consequences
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
    con:
      - claim: Anonymity protects dissidents and whistleblowers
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
  - motion: Governments should spend more on space exploration
    also: [This house would fund a mission to Mars, Space exploration is worth the cost]
    pro:
      - claim: Space programmes produce technology that improves life on Earth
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
    con:
      - claim: The money would be better spent on poverty, health and the climate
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
  - motion: The state should fund public service broadcasting
    also: [This house would keep the licence fee, Public broadcasters such as the BBC should be paid for by the public]
    pro:
      - claim: Public broadcasters provide impartial news that people can trust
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
    con:
      - claim: People should not be forced to pay for channels that they do not watch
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
  - motion: Self-driving cars should be allowed on public roads
    also: [This house welcomes driverless cars, Autonomous vehicles do more good than harm]
    pro:
      - claim: Self-driving cars would prevent the crashes that human error causes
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
    con:
      - claim: Software cannot be trusted with life-and-death decisions on the road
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
