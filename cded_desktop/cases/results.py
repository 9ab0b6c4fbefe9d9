"""What the models have made for the open case. It is held beside the undo stack."""

from dataclasses import fields, replace
from typing import Any

from cded_desktop.cases.validation import without_stale_results
from cded_desktop.domain.case import Case, Findings, OpponentClaim, Work
from cded_desktop.domain.findings import Outline
from cded_desktop.domain.premise import Answer


class Results:
    """The latest findings, each document's outline, and the answer to each version of an opponent's claim."""

    def __init__(self) -> None:
        self._findings = Findings()
        self._outlines: dict[str, Outline] = {}
        self._answers: dict[OpponentClaim, Answer] = {}

    def take_from(self, case: Case) -> Work:
        """Keeps the case's results, and returns the rest."""
        asked = {replace(claim, answer=None): claim.answer for claim in case.opponent_claims}
        self._findings = case.findings
        self._outlines |= {outline.document: outline for outline in case.outlines}
        self._answers |= {claim: answer for claim, answer in asked.items() if answer}
        return Work(**_fields_of(case, opponent_claims=tuple(asked)))

    def case_for(self, work: Work) -> Case:
        """Returns the work with the results that belong to it."""
        claims = tuple(replace(claim, answer=self._answers.get(claim)) for claim in work.opponent_claims)
        case = Case(**_fields_of(work, opponent_claims=claims), outlines=tuple(self._outlines.values()))
        # Findings are left whole, so that a redo needs no new analysis. A listing skips what is not open.
        return replace(without_stale_results(case), findings=self._findings)


def _fields_of(work: Work, **changes: object) -> dict[str, Any]:
    return {item.name: getattr(work, item.name) for item in fields(Work)} | changes
