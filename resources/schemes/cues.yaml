# Schemes recognised by cue words. docs/technical/premises.md explains the slots and conditions.
provenance: model-written
schemes:
  - name: expert opinion
    cue: >-
      (?P<experts>experts|scientists|doctors|economists|researchers|professors|\w+ologists|\w+icians|vets|nurses|teachers|historians|officials|scholars)
      (\w+ ){0,2}(say|said|agree|warn|believe|recommend|argue|think|found|claim|support|oppose)\w*
    premises:
      - text: The {experts} cited speak for most of their field and have no stake in the answer
        ask: Which {experts}, and do others disagree?
        as: ground 0.8
      - text: "{experts} are the right people to judge all the effects of {topic}"
        ask: Is this a question for their field alone, or one of values too?
        as: link 0.6

  - name: expert opinion
    cue: >-
      according to (?P<source>(the |a )?(?-i:[A-Z][\w.]*( (of |for )?[A-Z][\w.]*)*))|
      (?P<source2>(the |a )?(?-i:(?!It|He|She|They|We|People|Some|Many|Studies|Experts|Research)[A-Z][\w.]+( (of |for )?[A-Z][\w.]+)*))
      (has |have )?(says|said|warns|warned|recommends|argues|concluded)
    premises:
      - text: "{source} is in a position to know, and has no stake in the answer"
        ask: What is that view based on, and do other authorities agree?
        as: ground 0.8

  - name: research
    cue: >-
      (stud(y|ies)|research|surveys?|data|statistics|evidence|reports?|trials?)
      (\w+ ){0,3}(show|prove|found|find|suggest|indicate|link|confirm|say)\w*|according to (a |the )?(stud|research)\w*
    premises:
      - text: The studies cited are sound, and are typical of the research on {topic}
        ask: Which studies, how large were they, and have others found the same?
        as: ground 0.74
      - text: The studies cited are sound, and other research does not contradict them
        ask: Which studies, how large were they, and have others found the same?
        when: -topic
        as: ground 0.74

  - name: example
    premises:
      - text: "{place} is enough like here for the same results to follow"
        ask: What is different about {place}, and where has it gone the other way?
        when: policy
        as: link 0.8
      - text: "{place} is a typical case, and not one chosen because it fits"
        ask: Where has it gone the other way?
        when: -policy
        as: link 0.62
      - text: What happened in {place} was due to {topic} and not to other changes there
        ask: What else changed in {place} at the time?
        when: past practice -curb
        as: ground 0.72
      - text: What happened in {place} was due to the policy and not to other changes there
        ask: What else changed in {place} at the time?
        when: past policy
        as: ground 0.71

  - name: example
    cue: >-
      my (own )?(?!opinion|view|taxes|money|body|choice|right|point|opponent|\w+ (argument|point))\w+|
      I (\w+ )?(was|had|went|saw|use|used|know|knew|met|tried|work|worked|got|love|enjoy|have (seen|been|had|never))
    premises:
      - text: The speaker's own experience of {topic} is typical of most people's
        ask: How many people have had the opposite experience?
        as: ground 0.68
      - text: The speaker's own experience is typical of most people's
        ask: How many people have had the opposite experience?
        when: -topic
        as: ground 0.7

  - name: example
    cue: (other|many|some|several|most) (\w+ )?(countries|nations|states|cities)
    premises:
      - text: What suits those other places would suit this one, despite their differences
        ask: Which places, and how do they differ from ours?
        as: link 0.68

  - name: analogy
    cue: >-
      (just like|(?<=is )like|(?<=are )like|(?<='s )like|no different (from|than|to)|(the )?same as|similar to|akin to|tantamount to|
      (no worse|safer|no more \w+|less (harmful|dangerous|addictive)) than|as (bad|harmful|dangerous|safe) as)
      (?P<other>(?!(it|that|this|they|we|you|saying|any|other)\b)[\w-]+( (?!(and|but|so|which|because|is|are|yet)\b)[\w'-]+){0,4}(?=[,.;]|$| (and|but|so|which|because|yet)\b))|
      we (already )?(allow|ban|tax|regulate|permit|require) (?P<other2>[\w-]+( [\w-]+){0,2}?)(?=[,.;]|$| (so|but)\b)|
      (did not work|failed) (for|with) (?P<other4>[\w-]+( [\w-]+)?)(?=[,.;]|$)|
      ^(?P<other3>[\w-]+( and [\w-]+)?) (is|are) (already |perfectly )?(legal|allowed|banned|illegal)
    premises:
      - text: "{topic} and {other} are alike in the ways that matter here"
        ask: What is the biggest difference between them?
        as: link 0.84
      - text: The way we now treat {other} is right, and worth copying
        ask: Might we be wrong about {other} as well?
        when: -past
        as: rule 0.74

  - name: popularity
    cue: >-
      (most|majority of|millions of|\d+ ?(%|percent|per cent) of)( the)? (\w+ ){1,2}(want|support|favou?r|oppose|agree|believe|prefer|think|like|love|enjoy)\w*|
      (un)?popular|public opinion|polls?|every(one|body) (knows|wants|agrees|does)
    premises:
      - text: Most people know enough about {topic} for their opinion to be a good guide
        ask: Would they say the same if they were told the costs?
        as: link 0.76
      - text: What the majority wants should settle the question of {topic}, even if a minority loses by it
        ask: Has the majority never been wrong about such things?
        as: rule 0.74

  - name: rights
    cue: >-
      (right|freedom|free|entitled|should be allowed|should be able) to (?P<act>(?!(the|a|an|life|privacy|education|free|health\w*|their|do so|it)\b)\w+( (?!(and|but|so|because|as|if|without|it)\b)[\w'-]+){0,7}(?=[,.;]|$| (and|but|so|because|as|if|without)\b))
    premises:
      - text: The right to {act} holds even when others bear some of the cost
        ask: Where does that right end?
        as: weight 0.78
      - text: The right to {act} extends to {topic}
        ask: Could that right not be exercised in other ways?
        when: for -proposes
        as: link 0.7
      - text: "{topic} {topic:leaves|leave} people no real way to {act}"
        ask: What exactly could they no longer do?
        when: against
        as: link 0.66

  - name: rights
    cue: (human|basic|fundamental|civil|natural|their|our|people's|individual) rights?|(a|the) right (to|of)|rights of
    premises:
      - text: No public benefit from {topic} could justify overriding the right at stake
        ask: Do we not limit most rights when the benefit is large enough?
        when: against
        as: weight 0.62
      - text: The right at stake outweighs the harm that {topic} may do to others
        ask: What about the rights of those who are harmed?
        when: for -fund
        as: weight 0.62
      - text: Having a right to something means that taxpayers must provide it
        ask: Is it a right to be left alone, or a right to be paid for?
        when: for fund
        as: rule 0.74

  - name: fairness
    cue: unfair\w*|not (be )?fair|n't (be )?fair|unjust|unequal\w*|inequality|discriminat\w+|racis\w+|sexis\w+|bias(ed)?|disproportionate\w*|(an|unfair) advantage
    premises:
      - text: There is no relevant difference between those who gain from {topic} and those who lose
        ask: Who exactly is treated differently, and might there be a good reason?
        when: against
        as: link 0.64
      - text: The unfairness is built into {topic} and would survive any reform
        ask: Why not make {topic:it|them} fair instead?
        when: against
        as: alternative 0.7
      - text: "{topic} would remove the unfairness without creating a new one"
        ask: Who would be treated worse than they are now?
        when: for -curb
        as: remedy 0.7

  - name: fairness
    cue: equal(ly|ity)?|fair(er|ness)?|level playing field|same (rights|chances?|opportunit\w+)
    premises:
      - text: The people affected by {topic} are alike in every way that should matter to how they are treated
        ask: Is there a difference that justifies treating them differently?
        as: link 0.56
      - text: Equal treatment matters more than what {policy} would cost
        ask: Would you accept making everyone worse off for the sake of equality?
        when: proposes
        as: weight 0.6

  - name: slippery slope
    cue: >-
      slippery slope|floodgates?|opens? the door|where (does|will|would) it (end|stop)|what'?s next|next (thing|they|we|it)|
      (first|one) step (to|toward)\w*|precedent|gateway|thin end|(eventually|soon|ultimately) (lead|end|be)\w*|before (long|you know)
    premises:
      - text: Once {policy} is accepted, no clear line could be held against the next step
        ask: Why could we not stop there, as we do with other laws?
        when: resists
        as: link 0.86
      - text: "{topic} {topic:makes|make} each further step much more likely, with no natural place to stop"
        ask: What forces the next step, and how often has it followed?
        when: -resists against
        as: link 0.84
      - text: The feared end is likely and bad enough to outweigh the benefits of the first step
        ask: How likely is it, step by step?
        as: weight 0.68

  - name: alternatives
    cue: >-
      (other|better|cheaper|safer|alternative) (\w+ )?(ways?|means|options?|methods?|sources?|forms?|solutions?)|alternatives?|
      (no longer|not) (needed|necessary)|unnecessary|no need|obsolete
    when: -describes
    premises:
      - text: The alternatives to {topic} work as well, and are within reach of everyone who needs them
        ask: Which alternative, and why is it not already enough?
        when: against
        as: alternative 0.79
      - text: We have to choose between {topic} and the alternatives, and cannot have both
        ask: Why not do both?
        when: against
        as: link 0.52

  - name: cost
    cue: (better|be) (spent|used) (\w+ )?(on|for|elsewhere)|spend (it|the money|that money) on|waste of (\w+ )?(money|resources|funds)|taxpayers?'?s?|tax (payers?|dollars|money)
    premises:
      - text: Money saved on {topic} would really go to something more useful
        ask: What guarantees where the money goes?
        when: against
        as: remedy 0.74
      - text: "{topic} {topic:does|do} not pay for {topic:itself|themselves} in the long run"
        ask: Have you counted what comes back?
        when: against
        as: link 0.68

  - name: cost
    cue: expensive|costly|costs?|(cannot|can't|can not|not) afford|unaffordable
    premises:
      - text: Doing without {topic} would not cost even more in the long run
        ask: What is the cost of the alternative?
        when: against
        as: link 0.61
      - text: The cost of {topic} could not be brought down or shared more fairly
        ask: Why not make {topic:it|them} cheaper instead?
        when: against
        as: alternative 0.62
      - text: "{fund} would help those who cannot pay, and not mainly those who would have paid anyway"
        ask: Who would get most of the money?
        when: for
        as: remedy 0.74

  - name: savings
    cue: sav(e|es|ing) (\w+ ){0,3}money|cheaper|(cut|reduc|lower)\w* (\w+ )?costs?
    premises:
      - text: The savings from {topic} are not cancelled by hidden costs that fall on others
        ask: What does the sum leave out?
        when: for
        as: link 0.72

  - name: jobs
    cue: (creat|provid|cost|los|destroy|kill|support|bring|mean)\w* (\w+ ){0,3}(jobs|employment)|jobs (would|will|depend)|job losses|livelihoods?|unemployment|out of work|employs|source of income
    premises:
      - text: People whose work depends on {topic} could not find other jobs as good
        ask: Would the money not be spent, and create jobs, somewhere else?
        when: for -proposes
        as: link 0.74
      - text: The jobs that come with {topic} would be new ones, not jobs moved from elsewhere
        ask: How many jobs, after counting those that are lost?
        when: for proposes
        as: link 0.72
      - text: The jobs lost through {topic} would not be replaced by new ones
        ask: What happened to employment after similar changes?
        when: against unwelcome
        as: link 0.7

  - name: revenue
    cue: revenues?|tourism|tourists|(boost|help|good for|benefit|stimulat|grow)\w* (the |our |local )*econom\w+|brings? in (\w+ ){0,3}money|raises? (\w+ )?money
    premises:
      - text: The money that comes from {topic} is more than the costs that come with {topic:it|them}
        ask: Is that figure net of the costs to the public?
        when: for
        as: link 0.74
      - text: The money from {topic} reaches the wider community and not just a few
        ask: Who ends up with it?
        when: for
        as: remedy 0.62

  - name: evasion
    cue: black markets?|underground|(do|use|get|buy|happen)\w* (\w+ ){0,2}(anyway|regardless|illegally)|find (a|other) ways?|unenforceable|(hard|impossible|difficult) to (enforce|police)|back.?(street|alley)
    when: for
    premises:
      - text: Demand for {topic} would stay about as high under a ban
        ask: Would a ban not put off at least the casual majority?
        when: ban
        as: link 0.82
      - text: A law that many people evade does more harm than having no such law
        ask: Should we repeal every law that is often broken?
        as: rule 0.72

  - name: regulation
    cue: (be|and|if|properly|better) regulated|regulat(e|ion|ing)
    when: for ban
    premises:
      - text: Rules on {topic} would be enforced well enough to prevent the worst harms
        ask: Who would enforce them, and what of those who stay outside the rules?
        as: remedy 0.72

  - name: free choice
    cue: choices?|choose|(?<!religious )freedom(?! of (speech|expression|religion))|liberty|autonomy|own (bod(y|ies)|decisions?|li(fe|ves)|money)|up to (the|them|each)|decide for|the decision of|(personal|individual|parents?'?s?) decision|(what|how)ever they (want|like|wish)|consenting|forced? (\w+ )?to|forcing
    premises:
      - text: Those who choose {topic} do so freely and understand the risks
        ask: What about people who are pressed into it, or misled?
        when: for ban
        as: ground 0.72
      - text: "{topic} {topic:does|do} no serious harm to anyone who has not chosen {topic:it|them}"
        ask: Who else bears the consequences?
        when: for ban
        as: link 0.76
      - text: People left to choose for themselves would not do serious harm to others
        ask: Who bears the cost when they choose badly?
        when: against resists -ban -fund
        as: link 0.68
      - text: The benefits of {topic} are too small to justify overriding a person's own choice
        ask: Do we not accept seat belt laws for just that reason?
        when: against -ban -fund
        as: weight 0.64

  - name: free speech
    cue: free(dom of)? (speech|expression)|first amendment|censor\w*|express (them|your|our)sel\w+|self.expression|form of (speech|expression|protest)
    premises:
      - text: "{topic} {topic:is|are} the kind of expression that free speech exists to protect"
        ask: How does it differ from threats or libel, which we do not protect?
        when: for ban
        as: link 0.76
      - text: The offence or harm caused by {topic} is less dangerous than letting the state decide what may be said
        ask: Do democracies that restrict it slide into censorship?
        when: for ban
        as: weight 0.74
      - text: "{topic} {topic:leaves|leave} people no adequate way to express themselves"
        ask: What can they no longer say, and where else could they say it?
        when: against
        as: link 0.72

  - name: privacy
    cue: privacy|surveillance|spy(ing)?|personal (data|information)|private li(fe|ves)
    when: against
    premises:
      - text: Privacy matters more than the safety or convenience gained from {topic}
        ask: What harm comes to someone whose information is never misused?
        as: weight 0.74
      - text: Safeguards could not keep what is learnt through {topic} from being misused
        ask: Why would strict limits on access not be enough?
        as: alternative 0.7

  - name: danger
    cue: dangerous|dangers?|unsafe|not safe|risky|risks?|injur\w+|accidents?|deaths?|deadly|side effects
    when: against practice -neutral
    premises:
      - text: The risks of {topic} are greater than other risks that we readily accept
        ask: How does the risk compare with driving or sport?
        as: link 0.66
      - text: Safety rules could not bring the risks of {topic} down to an acceptable level
        ask: Why not make {topic:it|them} safer instead?
        as: alternative 0.68

  - name: safety
    cue: safer|(keep|mak)\w+ (\w+ ){1,2}safe|(public|national) (safety|security)
    when: for -unwelcome
    premises:
      - text: "{topic} {topic:makes|make} people safer in fact, and {topic:does|do} not just make them feel safer"
        ask: What do the figures show before and after?
        as: ground 0.6

  - name: health
    cue: unhealthy|obesity|diabetes|cancer|heart disease|bad for (\w+ )?health|health (problems|issues|risks)|addict\w+
    when: against practice
    premises:
      - text: The state should protect people's health even against their own choices
        ask: Would you do the same for every unhealthy pleasure?
        when: ban
        as: rule 0.68
      - text: "{topic} {topic:does|do} damage even in moderation, and not only when overdone"
        ask: What share of people come to any harm?
        as: link 0.66

  - name: deterrence
    cue: deter(s|red|rent|rence|ring)?|think twice
    when: -denies
    premises:
      - text: Would-be offenders know the consequences and weigh them before they act
        ask: How many act on impulse, or expect never to be caught?
        as: link 0.82

  - name: abuse
    cue: exploit\w*|abus\w+|take\w* advantage of|taken advantage of|coerc\w+|pressured|prey\w*|vulnerable
    when: against
    premises:
      - text: Abuse is typical of {topic}, and oversight could not prevent it
        ask: How common is it, and why not punish the abusers alone?
        as: alternative 0.7
      - text: The people at risk would be better off without the option of {topic}
        ask: What will they do instead?
        when: ban
        as: remedy 0.72

  - name: tradition
    cue: tradition\w*|heritage|cultur(e|es|al)|customs?|for (centuries|generations|thousands of years)|always been
    premises:
      - text: Being part of a tradition is a good reason to keep {topic}, even at some cost to others
        ask: Which traditions have we been right to give up?
        when: for -proposes
        as: rule 0.72
      - text: The culture concerned could not adapt and thrive without {topic}
        ask: Have cultures not outlived many of their customs?
        when: for -proposes
        as: link 0.64
      - text: The reasons behind the old way still hold today
        ask: What were those reasons, and what has changed since?
        when: against resists
        as: link 0.62

  - name: progress
    cue: outdated|old.fashioned|archaic|out of date|antiquated|modern (world|society|times)|thing of the past|relic|with the times
    when: against
    premises:
      - text: The needs that {topic} once met have gone, or are now met in other ways
        ask: Who still relies on {topic:it|them}?
        as: link 0.78

  - name: nature
    cue: unnatural|against (human )?nature|not natural|playing god|play god|tamper\w*
    when: against
    premises:
      - text: What is unnatural is for that reason wrong
        ask: Is medicine not unnatural too?
        as: rule 0.76
      - text: "{topic} {topic:interferes|interfere} with nature in a way that accepted medicine and technology do not"
        ask: Where exactly is the line?
        as: link 0.72

  - name: religious authority
    cue: god'?s?|bible|biblical|scriptures?|sin(ful)?|quran|against (\w+ ){0,2}religio\w+
    premises:
      - text: One faith's teaching on {topic} should bind people who do not share that faith
        ask: Would you accept a law based on someone else's religion?
        when: against
        as: rule 0.76

  - name: religious freedom
    cue: freedom of religion|religious (freedom|liberty|beliefs?)|(practi[sc]e|worship) (\w+ ){0,2}(religion|faith)
    premises:
      - text: Religious conviction deserves protection even where it conflicts with other people's interests
        ask: Would you protect every practice that someone calls religious?
        as: weight 0.68

  - name: law
    cue: (un)?constitution\w*|against the law|amendment|international law
    premises:
      - text: The law is right as it stands, and should not be changed to suit a different view of {topic}
        ask: Are we debating what the law is, or what it ought to be?
        as: rule 0.62

  - name: animal welfare
    cue: animals?|whales|creatures|livestock
    when: against practice -past
    premises:
      - text: The suffering of animals counts for more than what people gain from {topic}
        ask: Would you say the same of eating meat or keeping pets?
        as: weight 0.74

  - name: the environment
    cue: the environment|environmental\w*|pollut\w+|emissions?|climate|carbon|global warming|planet|landfills?
    premises:
      - text: What people would use instead of {topic} is better for the environment, all told
        ask: What is the footprint of the substitute?
        when: against
        as: remedy 0.74
      - text: The environmental gain from {topic} is large enough to matter, once every side effect is counted
        ask: How large is it beside the whole problem?
        when: for
        as: link 0.68

  - name: competence
    cue: (im)?matur\w+|too young|old enough|not (yet )?(fully )?developed|(cannot|can't|unable to) (consent|understand)|informed (decisions?|choices?|consent)
    premises:
      - text: Age is a fair guide to who can make this kind of decision well
        ask: Do all adults pass the test that you are setting?
        when: -welcome
        as: link 0.66

  - name: responsibility
    cue: not the (government|state)'?s? (job|role|business|responsibility|place)|government should(n't| not)|nanny state|private (sector|companies|donations|funding)|free market|donations
    premises:
      - text: Private money would keep {topic} going at the level that society needs
        ask: What would go unfunded because it makes no profit?
        when: against fund
        as: remedy 0.78
      - text: People and markets left alone would handle this better than the state
        ask: Why have they not done so already?
        when: resists -fund
        as: alternative 0.66
