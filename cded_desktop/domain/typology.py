"""Labels a premise that came without labels, by the cue words of each of the three dimensions."""

import re

from cded_desktop.domain.premise import Acceptance, Complexity, Kind, PremiseType

_POLICY = re.compile(r"\b(should(n't)?|must|ought|may not|may only)\b", re.I)
_VALUE = re.compile(
    r"\b(deserves?|matters?|outweighs?|worth|wrongs?|rights?|dut(y|ies)|owes?|owed|(un)?fair(ly|ness)?|unjust"
    r"|(im)?moral(ly)?|justif\w+|entitled|(il)?legitimate|(un)?acceptable|better|worse|dignity|important"
    r"|valuable|good reason|reason enough|too high|comes? (first|before))\b",
    re.I,
)
_IMPLICATION = re.compile(
    r"^(whoever|whatever|what|anyone|anything|those who|people who|without|once|where)\b"
    r"|\b(if|when|whenever|unless)\b",
    re.I,
)
_COMPLEX = re.compile(r"[;:]|, (and|but|so|yet|not)\b|\b(because|although|whereas|even though)\b", re.I)
_TRUISM = re.compile(
    r"^(every(one|body)|no ?(one|body)|people|all \w+|children) "
    r"(deserves?|needs?|wants?|values?|ha(s|ve) (a|the) right|should be (treated|protected|safe))\b",
    re.I,
)


def classify(text: str) -> Kind:
    """A premise's three labels, from its cue words. All but plain truisms count as claim-specific."""
    if _POLICY.search(text):
        premise_type = PremiseType.POLICY
    else:
        premise_type = PremiseType.VALUE if _VALUE.search(text) else PremiseType.FACT
    if _IMPLICATION.search(text):
        complexity = Complexity.IMPLICATION
    else:
        complexity = Complexity.COMPLEX if _COMPLEX.search(text) else Complexity.ATOMIC
    acceptance = Acceptance.UNIVERSAL if _TRUISM.search(text) else Acceptance.CLAIM_SPECIFIC
    return Kind(premise_type, complexity, acceptance)


def parse_kind(words: str) -> Kind:
    """Reads the three labels as data files write them. Raises ValueError for anything else."""
    premise_type, complexity, acceptance = words.split()
    return Kind(PremiseType(premise_type), Complexity(complexity), Acceptance(acceptance))


def default_question(kind: Kind) -> str:
    """The critical question for a premise that came without one."""
    if kind.type is PremiseType.POLICY:
        return "Would you apply that rule in every case like this one?"
    if kind.type is PremiseType.VALUE:
        return "Why should that count for more than what it costs?"
    return "What is the evidence for that, and does it hold in this case?"
