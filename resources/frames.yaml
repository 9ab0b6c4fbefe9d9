# The kinds of premise that the writer words: the scheme of each, its job, and its critical question.
provenance: model-written
frames:
  only:         # The good cannot be had another way.
    scheme: means to an end
    as: alternative
    ask: What other ways have you ruled out, and why?
  unfixable:    # The harm cannot be avoided by anything milder.
    scheme: bad consequences
    as: alternative
    ask: Why would a safeguard, an exception or a better version not be enough?
  works:        # The proposal would cure the problem.
    scheme: good consequences
    as: remedy
    ask: How exactly would that happen, and where has it worked before?
  cause:        # The blame or credit belongs to the topic.
    scheme: cause
    as: ground
    ask: What other causes have you ruled out, and how?
  outweighs:    # One good or harm counts for more than another.
    scheme: values
    as: weight
    ask: How did you weigh the two, and who bears the loss?
  rule:         # A norm, a right or an idea of fairness.
    scheme: principle
    as: rule
    ask: Would you apply that rule in every case that it covers?
  sign:         # The reason is the test for the verdict.
    scheme: sign
    as: link
    ask: Why is that the right test, and what do other measures show?
  enough:       # A substitute can do the job.
    scheme: alternatives
    as: alternative
    ask: Who would be left out, and what would be lost?
  typical:      # The case is a common one.
    scheme: example
    as: ground
    ask: How common is that, and how do you know?
  alike:        # Two cases are alike in what matters.
    scheme: analogy
    as: link
    ask: How do the two differ, and why does that not matter?
  source:       # Those cited are good judges.
    scheme: expert or popular opinion
    as: ground
    ask: How would they know, and who disagrees with them?
  follows:      # The next step in a chain of events.
    scheme: cause to effect
    as: remedy
    ask: What makes that likely, and what could stop it?
  fact:         # A fact that ties the reason to the conclusion.
    scheme: a missing fact
    as: link
    ask: What is the evidence for that, and does it hold in this case?
