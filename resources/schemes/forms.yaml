# Schemes recognised by the shape of the reason. docs/premises.md explains the slots and conditions.
provenance: model-written
schemes:
  - name: bad consequences
    when: blames asserts
    premises:
      - text: No rule short of {curb} could stop {actor} from {doing}
        ask: Why would tighter rules on {actor} not be enough?
        when: of-topic act against
        as: alternative 0.78
      - text: Whatever took the place of {actor} would not {do} just as much
        ask: What will people turn to instead, and why is that any better?
        when: of-topic act curb
        as: remedy 0.66
      - text: "{actor} cannot be managed in a way that avoids {doing}"
        ask: Is that a fault of {actor} as such, or only of doing it badly?
        when: act
        as: alternative 0.7
      - text: "{actor} would {do} on a large scale, not just in a few cases"
        ask: How often would that happen, and to how many?
        when: act of-policy
        as: ground 0.56
      - text: "{actor} {actor:does|do} not do enough good to make up for {doing}"
        ask: What good {actor:does|do} {actor} do, and how did you weigh it?
        when: act of-topic
        as: weight 0.62
      - text: Nothing gained by {actor} would make up for {doing}
        ask: What would be gained, and how did you weigh it?
        when: act of-policy
        as: weight 0.62
      - text: Anything that {does} {verdict}
        ask: What else {does}, and would you say the same of that?
        when: of-topic -past
        as: rule 0.64

  - name: cause
    premises:
      - text: It is {actor}, and not something that merely goes with {actor:it|them}, that {actor:leads|lead} to {effect}
        ask: How do you know that the cause is not something else, or the other way round?
        when: asserts observes unwelcome
        as: ground 0.7
      - text: Without {actor}, we would not get {effect} anyway
        ask: What happens in places that do without {actor}?
        when: asserts -unwelcome -blames
        as: ground 0.62
      - text: "{curb} would put a stop to {effect}, not just move the problem elsewhere"
        ask: Where has that worked before?
        when: blames asserts of-topic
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
        as: link 0.6
      - text: It is thanks to {topic}, and not to something else, that {clause}
        ask: Would that not be so even without {topic}?
        when: for observes welcome -actor -need -needed_act -proposes -state
        as: link 0.56
      - text: There is no way to have {topic} without {thing}
        ask: Why not deal with {thing} and leave the rest alone?
        when: against unwelcome asserts act observes
        as: link 0.5

  - name: means to an end
    when: praises asserts
    premises:
      - text: There is no other way to {do} that works as well as {actor}
        ask: What other ways to {do} have you ruled out, and why?
        when: act
        as: alternative 0.76
      - text: "{doing} matters more than the harm that {actor} can do"
        ask: Who bears that harm, and why should they accept it?
        when: act of-topic -fund -mandate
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
      - text: "{doing} is worth the cost and side effects of {actor}"
        ask: What is the cost, and who bears it?
        when: act
        as: weight 0.6
      - text: Without public money, {actor} could not {do} well enough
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
      - text: Being {quality} counts for more than any harm that {actor} can do
        ask: How much harm would it take to change your mind?
        when: praises asserts
        as: weight 0.6
      - text: Nothing that could replace {actor} would be {quality} in the same way
        ask: What have you compared {actor:it|them} with?
        when: praises asserts of-topic
        as: alternative 0.56
      - text: Anything that {does} {verdict}
        ask: What else {does}, and would you say the same of that?
        when: actor asserts -of-policy -past
        as: rule 0.58
      - text: Anyone who {does} {verdict}
        ask: Who else {does}, and would you say the same of them?
        when: member asserts -past
        as: rule 0.7

  - name: failure
    when: denies
    premises:
      - text: "{actor} could not be improved so as to {do}"
        ask: Why not mend what is wrong instead?
        when: blames act
        as: alternative 0.68
      - text: The main point of {actor} is to {do}, so no other benefit can justify {actor:it|them}
        ask: What else might {actor} be for?
        when: blames act
        as: weight 0.7
      - text: Something has to be {quality} to be worth having
        ask: Do we not keep many things that are not {quality}?
        when: blames
        as: rule 0.56
      - text: The fear that {actor} might {do} is the only serious objection to {actor:it|them}
        ask: Even if that is so, what about the other objections?
        when: praises
        as: weight 0.66

  - name: need
    when: asserts
    premises:
      - text: "{people} cannot get {need} without {topic}"
        ask: Where else could they get {need}?
        when: for
        as: link 0.78
      - text: "{topic} would leave {people} without {need}"
        ask: Why could they not have both?
        when: against
        as: link 0.78
      - text: "{people} cannot {needed_act} without {topic}"
        ask: How do those who go without manage?
        when: for
        as: link 0.78
      - text: "{topic} would leave {people} unable to {needed_act}"
        ask: Why could they not have both?
        when: against
        as: link 0.78
      - text: The need for {need} comes before the benefits of {topic}
        ask: What is lost by going without {topic}?
        when: against
        as: weight 0.62
      - text: The need for {need} is great enough to justify the cost of {topic}
        ask: What does it cost, and who pays?
        when: for
        as: weight 0.62

  - name: a problem to be solved
    when: -actor -need -needed_act
    premises:
      - text: "{policy} would do much to change the fact that {clause}"
        ask: How exactly would it change that, and by how much?
        when: proposes observes unwelcome
        as: remedy 0.64
      - text: Nothing milder than {policy} could deal with the fact that {clause}
        ask: What else has been tried?
        when: proposes observes unwelcome
        as: alternative 0.56
      - text: "{policy} could not be designed to allow for the fact that {clause}"
        ask: Why would an exception or a safeguard not meet that worry?
        when: resists observes
        as: alternative 0.54
      - text: No safeguard could remove the risk that {clause}
        ask: Why could that not be planned for?
        when: predicts unwelcome
        as: alternative 0.6
      - text: The risk that {clause} outweighs what {policy} would achieve
        ask: How likely is it, and how bad?
        when: resists predicts -welcome
        as: weight 0.58
      - text: It is only by {policy} that {clause}
        ask: Could the same not be had another way?
        when: proposes predicts -unwelcome
        as: alternative 0.58
      - text: Most {people} {do}, not just a few
        ask: How many do, and how do you know?
        when: observes asserts act -past
        as: ground 0.46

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
        as: weight 0.56

  - name: sign
    when: asserts -policy
    premises:
      - text: "{doing} is the right test of whether {conclusion}"
        ask: What other measures are there, and what do they show?
        when: actor
        as: link 0.6
      - text: The best explanation of the fact that {clause} is that {conclusion}
        ask: What else could explain it?
        when: describes observes -actor
        as: link 0.48
      - text: "{actor} will go on {doing} in the long run"
        ask: Why is this not a passing phase?
        when: act observes describes
        as: ground 0.46

  - name: alternatives
    premises:
      - text: "{thing} can {do} as well as {topic} can, for everyone who needs it"
        ask: Who would be left out?
        when: against asserts act welcome observes
        as: alternative 0.66
