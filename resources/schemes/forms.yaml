# Schemes recognised by the shape of the reason. docs/technical/premises.md explains the slots and conditions.
provenance: model-written
schemes:
  - name: bad consequences
    when: blames asserts
    premises:
      - text: No rule short of a ban could stop {actor} from {doing}
        ask: Why would tighter rules on {actor} not be enough?
        when: of-topic act against ban
        as: alternative 0.78
      - text: Whatever took the place of {actor} would not also {do}
        ask: What will people turn to instead, and why is that any better?
        when: of-topic act curb
        as: remedy 0.6
      - text: "{actor} cannot be managed in a way that avoids {doing}"
        ask: Is that a fault of {actor} as such, or only of doing it badly?
        when: act of-topic
        as: alternative 0.71
      - text: "{actor} could not be done in a way that avoids {doing}"
        ask: Why would a safeguard or an exception not prevent that?
        when: act of-policy
        as: alternative 0.74
      - text: "{actor} would {do} on a large scale, not just in a few cases"
        ask: How often would that happen, and to how many?
        when: act of-policy
        as: ground 0.56
      - text: "{actor} {actor:does|do} not do enough good to make up for {doing}"
        ask: What good {actor:does|do} {actor} do, and how did you weigh it?
        when: act of-topic
        as: weight 0.66
      - text: Nothing gained by {actor} would make up for {doing}
        ask: What would be gained, and how did you weigh it?
        when: act of-policy
        as: weight 0.62
      - text: Anything that {does} {verdict}
        ask: What else {does}, and would you say the same of that?
        when: of-topic -past -passive
        as: rule 0.49

  - name: cause
    premises:
      - text: It is {actor}, and not something that merely goes with {actor:it|them}, that {actor:leads|lead} to {effect}
        ask: How do you know that the cause is not something else, or the other way round?
        when: asserts observes unwelcome
        as: ground 0.7
      - text: Without {actor}, we would not get {effect} anyway
        ask: What happens in places that do without {actor}?
        when: asserts praises
        as: ground 0.62
      - text: "{curb} would really reduce {effect}, and not just move the problem elsewhere"
        ask: Where has that worked before?
        when: blames asserts of-topic unwelcome
        as: remedy 0.72
      - text: Any drop in {lessened} is due to {actor} and not to other changes at the same time
        ask: What else changed, and how was it ruled out?
        when: asserts observes praises
        as: ground 0.66
      - text: "{policy} reaches the real causes of {lessened}"
        ask: What are the main causes of {lessened}, and which of them does this touch?
        when: asserts predicts praises proposes
        as: link 0.74
      - text: It is because of {topic}, and not for some other reason, that {clause}
        ask: Would that not be so even without {topic}?
        when: against observes unwelcome -actor -need -needed_act -resists
        as: link 0.47
      - text: It is thanks to {topic}, and not to something else, that {clause}
        ask: Would that not be so even without {topic}?
        when: for observes asserts -unwelcome -actor -need -needed_act -proposes
        as: link 0.49
      - text: There is no way to have {topic} without {thing}
        ask: Why not deal with {thing} and leave the rest alone?
        when: against practice unwelcome asserts act observes
        as: link 0.5

  - name: means to an end
    when: praises asserts
    premises:
      - text: There is no other way to {do} that works as well as {actor}
        ask: What other ways to {do} have you ruled out, and why?
        when: act
        as: alternative 0.65
      - text: "{doing} matters more than the harm that {actor} can do"
        ask: Who bears that harm, and why should they accept it?
        when: act of-topic curb
        as: weight 0.66
      - text: "{doing} is worth the public money that {fund} would take from other needs"
        ask: What would you cut to pay for it?
        when: act
        as: weight 0.7
      - text: "{doing} is important enough to justify taking away people's choice"
        ask: Why would persuasion not be enough?
        when: act mandate
        as: weight 0.7
      - text: "{doing} matters more than what people would lose along with {topic}"
        ask: Who loses, and what do you offer them?
        when: act of-policy curb against
        as: weight 0.68
      - text: "{doing} is worth the costs and drawbacks of {topic}"
        ask: What is the cost, and who bears it?
        when: act of-topic
        as: weight 0.6
      - text: "{doing} is worth the costs and drawbacks of {actor}"
        ask: What is the cost, and who bears it?
        when: act of-policy
        as: weight 0.6
      - text: Without public money, {actor} could not {do}
        ask: Why can those who benefit not pay for it?
        when: act fund of-topic
        as: remedy 0.77
      - text: "{actor} would {do} in practice, and not only when everything goes to plan"
        ask: Where has that happened, and how large was the effect?
        when: act predicts
        as: ground 0.5

  - name: classification
    premises:
      - text: "{actor} cannot be reformed so as to stop being {quality}"
        ask: Is that true of {actor} as such, or only of the worst cases?
        when: blames asserts of-topic
        as: alternative 0.62
      - text: "{actor} {actor:does|do} no good that could excuse being {quality}"
        ask: What about the people who gain from {actor}?
        when: blames asserts
        as: weight 0.56
      - text: Being {quality} counts for more than the costs and drawbacks of {topic}
        ask: How high a cost would it take to change your mind?
        when: praises asserts
        as: weight 0.58
      - text: No substitute for {actor} could be {quality}
        ask: What have you compared {actor:it|them} with?
        when: praises asserts of-topic
        as: alternative 0.6
      - text: Anything that {does} {verdict}
        ask: What else {does}, and would you say the same of that?
        when: actor asserts -of-policy -past -passive
        as: rule 0.48
      - text: Anyone who {does} {entitlement}
        ask: Who else {does}, and would you say the same of them?
        when: member asserts -past
        as: rule 0.7

  - name: failure
    when: denies -past
    premises:
      - text: "{actor} could not be improved so as to {do}"
        ask: Why not mend what is wrong instead?
        when: blames act
        as: alternative 0.68
      - text: "{actor} cannot be justified by other benefits if {actor:it fails|they fail} to {do}"
        ask: What else might {actor} be good for?
        when: blames act
        as: weight 0.62
      - text: Something has to be {quality} to be worth having
        ask: Do we not keep many things that are not {quality}?
        when: blames
        as: rule 0.56
      - text: "{others} could find no other way to {do}"
        ask: How would they adapt?
        when: ability predicts act
        as: alternative 0.7
      - text: The fear that {actor} might {do} is the only serious objection to {actor:it|them}
        ask: Even if that is so, what about the other objections?
        when: praises
        as: weight 0.66

  - name: need
    when: asserts
    premises:
      - text: "{others} cannot get {need} without {topic}"
        ask: Where else could they get {need}?
        when: for
        as: link 0.78
      - text: "{topic} would leave {others} without {need}"
        ask: Why could they not have both?
        when: against
        as: link 0.78
      - text: "{people} cannot {needed_act} without {topic}"
        ask: How do those who go without manage?
        when: for
        as: link 0.74
      - text: "{topic} would leave {people} unable to {needed_act}"
        ask: Why could they not have both?
        when: against
        as: link 0.78
      - text: "{others} could not {purpose} nearly as easily without {topic}"
        ask: What would they use instead?
        when: uses practice
        as: link 0.8
      - text: "{others} cannot get {need} as things stand"
        ask: What stops them now?
        when: -resists -judges
        as: ground 0.52
      - text: There is no good way to {needed_act} without {topic}
        ask: What other ways have you ruled out, and why?
        when: for -people
        as: alternative 0.7
      - text: The need for {need} comes before the benefits of {topic}
        ask: What is lost by going without {topic}?
        when: against
        as: weight 0.62
      - text: The need for {need} is great enough to justify the cost of {topic}
        ask: What does it cost, and who pays?
        when: for
        as: weight 0.62

  - name: a problem to be solved
    when: -actor -need -needed_act -place
    premises:
      - text: "{policy} would do much to change the fact that {clause}"
        ask: How exactly would it change that, and by how much?
        when: proposes observes unwelcome
        as: remedy 0.61
      - text: Nothing milder than {policy} could deal with the fact that {clause}
        ask: What else has been tried?
        when: proposes observes unwelcome
        as: alternative 0.62
      - text: "{topic} can do much to change the fact that {clause}"
        ask: How exactly, and by how much?
        when: for judges observes unwelcome
        as: remedy 0.6
      - text: "{topic} cannot be adapted to allow for the fact that {clause}"
        ask: Why would an exception or a safeguard not meet that worry?
        when: against observes -supplier -welcome
        as: alternative 0.52
      - text: "{curb} could not be done in a way that allows for the fact that {clause}"
        ask: Why would an exception or a safeguard not meet that worry?
        when: for resists observes -unwelcome
        as: alternative 0.5
      - text: No safeguard could remove the risk that {clause}
        ask: Why could that not be planned for?
        when: predicts objects -welcome asserts
        as: alternative 0.71
      - text: "{others} would {do} in the long run, and not just while everyone adjusts"
        ask: What happened a few years after similar changes?
        when: predicts objects -welcome asserts act
        as: ground 0.75
      - text: "{doing} is worth the costs and drawbacks of {policy}"
        ask: What is the cost, and who bears it?
        when: proposes -unwelcome -ability asserts act thing predicts
        as: weight 0.58
      - text: "{people} cannot {do} as well without {topic}"
        ask: How do they manage where things are done differently?
        when: for observes asserts act present -unwelcome -proposes
        as: alternative 0.6
      - text: "{people} could not {do} in some other way"
        ask: How do they manage where things are done differently?
        when: against observes asserts act present -unwelcome -proposes -supplier
        as: alternative 0.43
      - text: The risk that {clause} outweighs what {policy} would achieve
        ask: How likely is it, and how bad?
        when: resists predicts -welcome
        as: weight 0.73
      - text: There is no easier way to {do} than {policy}
        ask: Could the same not be had another way?
        when: proposes predicts asserts act -unwelcome -ability thing
        as: alternative 0.6
      - text: Most {people} {do}, not just a few
        ask: How many do, and how do you know?
        when: observes asserts act -past
        as: ground 0.53
      - text: Enough {people} would {do} to outweigh the good done by {topic}
        ask: How many would, and how do you know?
        when: predicts against objects asserts act -welcome
        as: weight 0.62

  - name: principle
    when: norm
    premises:
      - text: "{topic} cannot be squared with the principle that {norm}"
        ask: Why can we not have both?
        when: against
        as: link 0.62
      - text: "{topic} {topic:is|are} needed to honour the principle that {norm}"
        ask: Could that principle be honoured another way?
        when: for
        as: link 0.6
      - text: The principle that {norm} holds even when others pay a price for it
        ask: Would you allow no exceptions at all?
        as: weight 0.66

  - name: sign
    when: -policy
    premises:
      - text: "{doing} is the main test of whether {issue}"
        ask: What other measures are there, and what do they show?
        when: actor asserts verdict
        as: link 0.54
      - text: Whether {issue} depends mainly on {good}
        ask: What else bears on it, and which way does that point?
        when: -actor describes
        as: link 0.45
      - text: "{actor} will go on {doing} in the long run"
        ask: Why is this not a passing phase?
        when: act asserts observes describes
        as: ground 0.46

  - name: alternatives
    premises:
      - text: "{supplier} can {do} well enough without {topic}"
        ask: Who would be left out?
        when: against asserts -unwelcome
        as: alternative 0.72
      - text: There is no good way to {purpose} without {topic}
        ask: What other ways have you ruled out, and why?
        when: for -uses
        as: alternative 0.65

  - name: values
    premises:
      - text: No safeguard could separate {topic} from {ill}
        ask: Why not tackle {ill} directly?
        when: against practice
        as: alternative 0.6
      - text: "{topic} would add to {ill} whatever safeguards came with it"
        ask: Why not tackle {ill} directly?
        when: against -practice
        as: alternative 0.59
      - text: Avoiding {ill} matters more than the benefits of {topic}
        ask: What are those benefits, and how did you weigh them?
        when: against
        as: weight 0.51
      - text: We cannot have both {topic} and {good}
        ask: Has nowhere managed to have both?
        when: against -ill -supplier
        as: link 0.53
      - text: "{good} {good:matters|matter} more than the benefits of {topic}"
        ask: What are those benefits, and how did you weigh them?
        when: against -ill
        as: weight 0.52
      - text: "{good} could not be had as well without {topic}"
        ask: What other ways have you ruled out, and why?
        when: for
        as: alternative 0.57
      - text: "{good} {good:matters|matter} more than the costs and drawbacks of {topic}"
        ask: Who bears those costs?
        when: for
        as: weight 0.56
      - text: There is no better answer to {foe} than {topic}
        ask: What else has been tried?
        when: for -denies
        as: alternative 0.58
      - text: Tackling {foe} is the only purpose that could justify {topic}
        ask: What else might {topic} be good for?
        when: against denies
        as: weight 0.6
      - text: No safeguard could keep {curb} from leading to {ill}
        ask: Where has that happened, and why could it not be prevented?
        when: for predicts
        as: alternative 0.59
      - text: Avoiding {ill} matters more than what {curb} would achieve
        ask: How likely is it, and how bad?
        when: for predicts
        as: weight 0.57

  # What the reason needs on either side of the motion. These serve where the side is unclear.
  - name: generalisation
    when: topic -actor -conclusion
    premises:
      - text: It is the rule, and not the exception, that {clause}
        ask: How often is that so, and how do you know?
        when: observes asserts present -place
        as: ground 0.52
      - text: It is likely, and not merely possible, that {clause}
        ask: Where has that happened before?
        when: predicts
        as: ground 0.45

  # What anyone on this side must hold, whatever their reason. These fill a list that would be short.
  - name: the burden of the case
    premises:
      - text: A ban on {topic} would be obeyed, and would not just drive the problem out of sight
        ask: How would it be enforced?
        when: against ban
        as: remedy 0.66
      - text: Any harm done by {topic} can be kept in check by lighter measures
        ask: Which measures, and why have they not worked so far?
        when: for curb
        as: remedy 0.66
      - text: The faults of {topic} are too deep for reform to put right
        ask: Which reforms have been tried?
        when: against proposes curb
        as: alternative 0.58
      - text: Without public money there would be too little of {topic}
        ask: Why can those who benefit not pay for it?
        when: for fund practice
        as: remedy 0.5
      - text: Society can get all that it needs from {topic} without {policy}
        ask: Who would go without?
        when: against fund practice
        as: remedy 0.5
      - text: Persuasion alone would not achieve what {mandate} would
        ask: What has been tried short of compulsion?
        when: for
        as: alternative 0.7
      - text: Whatever {policy} is meant to achieve is either unimportant or can be had another way
        ask: What is your answer to the problem, then?
        when: against resists -fund -allow
        as: alternative 0.55
      - text: The faults of {topic} are the rule, and the benefits the exception
        ask: Are you judging by the typical case, or the worst?
        when: against judges unwelcome
        as: ground 0.42
      - text: Nothing important would be lost by doing without {topic}
        ask: Who relies on {topic:it|them} now, and what would they do?
        when: against judges -verdict -entitlement
        as: alternative 0.44
      - text: The benefits of {topic} reach most of those affected, and not just a lucky few
        ask: Are you judging by the typical case, or the best?
        when: for judges welcome
        as: ground 0.42
