"""The engine's jobs for answering the opponent."""

from collections.abc import Iterator, Sequence

from cded_desktop.domain.case import Case
from cded_desktop.domain.findings import Progress
from cded_desktop.domain.replies import Replies, Target


def find_replies(
    case: Case, targets: Sequence[Target], others: Sequence[Case] = ()
) -> Iterator[Progress | Replies]:
    """Yields each target's answers in turn, from the case and from the user's `others`."""
    from cded_desktop.nlp.answers import finder

    return finder.find_replies(case, targets, others)
