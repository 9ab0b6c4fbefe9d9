# Model-written. Words and patterns that mark a kind of sentence, as regular expressions.
# Each is matched at the start of a word in the lower-cased sentence; "^" ties it to the sentence's start.
# The order of the entries is the order of the models' features: retrain after any change.
research: >-
  (?:stud(?:y|ies)|research(?:ers?)?|surveys?|surveyed|polls?|polled|meta-analys[ie]s|analys[ie]s|experiments?
  |trials?|data|statistics|samples?|respondents|participants|findings|census|review|report|figures)\b
result: >-
  (?:f(?:ou|i)nds?|show(?:s|ed|n)?|conclude[ds]?|estimate[ds]?|indicate[ds]?|suggest(?:s|ed)?|reveal(?:s|ed)?
  |demonstrate[ds]?|correlat\w+|associated with|linked to|significant(?:ly)?|compared (?:to|with)
  |(?:more|less) likely)\b
quantity: >-
  \d[\d.,]*\s?(?:%|per\s?cent\b|percentage points?\b|[mb]illion\b|times\b)|\d{1,3}(?:,\d{3})+
  |(?:one|two|three|a)[ -](?:thirds?|quarters?|fifths?)\b|(?:one|two|three|nine) in (?:\w+ )?(?:three|four|five|ten)\b
authority: >-
  (?:professors?|prof|dr|economists?|philosophers?|scientists?|scholars?|historians?|psychologists?|experts?
  |sociologists?|physicians?|doctors?|analysts?|authors?|directors?|presidents?|ministers?|secretary|senators?
  |judges?|justice|chair(?:man|woman)?|spokes\w+|officials?|rapporteur|lawyers?|attorney|chief|journalists?)\b
institution: >-
  (?:universit(?:y|ies)|institutes?|associations?|academy|committees?|commissions?|councils?|courts?|agency
  |organi[sz]ations?|foundation|department|ministry|united nations|cent(?:er|re) for|bureau)\b
saying: >-
  (?:according to|sa(?:id|ys)|argue[ds]?|state[ds]|wr(?:ote|ites)|warn(?:s|ed)|told|believe[ds]?|note[ds]
  |claim(?:s|ed)|assert(?:s|ed)|contend(?:s|ed)?|declared|ruled|testified|explain(?:s|ed)|add(?:s|ed)
  |recommend(?:s|ed)|maintains|describe[ds]|critici[sz]ed|point(?:s|ed) out)\b
vague_speaker: >-
  (?:critics|opponents|proponents|supporters|advocates|sceptics|skeptics|(?:some|others|many) (?:say|argue|believe|claim)
  |it (?:is|has been) (?:often )?(?:argued|said|claimed|suggested))\b
date: >-
  (?:in|on|since|by|from|during) (?:\d{1,2} )?(?:(?:jan|febr)uary |march |april |may |june |july |august\s
  |(?:septem|octo|novem|decem)ber )?(?:\d{1,2}, )?(?:1[6-9]|20)\d\d\b|last (?:year|month|week|spring|summer|autumn|winter)\b
  |(?:years?|months?|weeks?) ago\b
episode: >-
  (?:for (?:example|instance)|the case of|incidents?|died|killed|arrested|convicted|sentenced|suffered|attacked
  |\d+-year-old|when (?:i|she|he|we)|my (?:own|son|daughter|mother|father|friend|wife|husband)|i (?:was|saw|met|remember))\b
ought: >-
  (?:should|must|ought|needs? to|right to|unfair|unjust|wrong|immoral)\b
effect: >-
  (?:causes?|leads? to|results? in|increases?|reduces?|harms?|improves?|undermines?|promotes?|prevents?
  |encourages?|violates?|benefits?|threatens?|helps?)\b
negation: >-
  (?:not|no|never|little|cannot|\w+n't|fail(?:s|ed)? to)\b
that_clause: that\b
opens_with_pronoun: ^(?:he|she|they|it|his|her|their|its)\b
opens_with_pointer: ^(?:this|that|these|those|such|the (?:study|report|authors?|researchers|results?|same|latter|former|survey|court))\b
opens_with_contrast: ^(?:however|but|yet|nevertheless|nonetheless|on the other hand|(?:in|by) contrast|conversely|instead|still|despite)\b
opens_with_addition: ^(?:and|also|furthermore|moreover|in addition|additionally|similarly|likewise|another|further)\b
opens_with_inference: ^(?:thus|therefore|hence|so|as a result|consequently|for example|for instance|indeed|in fact|in other words)\b
