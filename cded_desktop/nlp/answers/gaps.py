"""What to go and look for, when the user has no answer."""

import textwrap

from cded_desktop.domain.premise import PremiseType
from cded_desktop.domain.replies import Target
from cded_desktop.domain.typology import classify

_SOURCES = {
    PremiseType.FACT: "A study that finds the opposite, another cause, or a case where this did not hold",
    PremiseType.VALUE: "An author who rejects this, or who names something that matters more",
    PremiseType.POLICY: "A place where this was tried and failed, its costs, or a better way to the same end",
}
_MOST_PREMISES, _LONGEST_QUOTED = 3, 160


def what_to_look_for(target: Target) -> tuple[str, ...]:
    """The kind of source that would answer the claim, then one for each of its weakest premises."""
    return tuple(
        f"{_SOURCES[classify(text).type]}: “{textwrap.shorten(text, _LONGEST_QUOTED, placeholder='…')}”"
        for text in (target.text, *target.premises[:_MOST_PREMISES])
    )
