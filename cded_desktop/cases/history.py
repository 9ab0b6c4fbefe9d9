"""Named edits, and the undo stack that applies them."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, fields, replace
from functools import wraps
from typing import Concatenate, ParamSpec

from cded_desktop.cases.validation import without_stale_results
from cded_desktop.domain.case import Case

_DEPTH = 500
_Arguments = ParamSpec("_Arguments")

Touched = frozenset[str]
"""The names of the case's fields that a step changed. Empty when it changed nothing."""


@dataclass(frozen=True, slots=True)
class Edit:
    name: str
    """Completes "Undo …" in a menu."""
    apply: Callable[[Case], Case]
    merges: bool = False
    """A run of these, such as keystrokes in the notes, undoes as one."""


def edit(
    name: str, *, merges: bool = False
) -> Callable[[Callable[Concatenate[Case, _Arguments], Case]], Callable[_Arguments, Edit]]:
    """Turns `change(case, *arguments) -> Case` into `change(*arguments) -> Edit`."""

    def decorate(change: Callable[Concatenate[Case, _Arguments], Case]) -> Callable[_Arguments, Edit]:
        @wraps(change)
        def prepare(*args: _Arguments.args, **kwargs: _Arguments.kwargs) -> Edit:
            return Edit(name, lambda case: change(case, *args, **kwargs), merges)

        return prepare

    return decorate


def together(name: str, *edits: Edit) -> Edit:
    """Several edits that undo as one."""

    def apply(case: Case) -> Case:
        for step in edits:
            case = step.apply(case)
        return case

    return Edit(name, apply)


class History:
    """The current case and the way back. Cases share what they have in common, so a step costs little."""

    def __init__(self, case: Case) -> None:
        self.case = case
        self._done: deque[tuple[str, Case]] = deque(maxlen=_DEPTH)
        self._undone: deque[tuple[str, Case]] = deque()

    @property
    def undo_name(self) -> str | None:
        return self._done[-1][0] if self._done else None

    @property
    def redo_name(self) -> str | None:
        return self._undone[-1][0] if self._undone else None

    def do(self, step: Edit) -> Touched:
        before = self.case
        touched = self.record(step.apply(before))
        if touched:
            if not (step.merges and self.undo_name == step.name and not self._undone):
                self._done.append((step.name, before))
            self._undone.clear()
        return touched

    def record(self, case: Case) -> Touched:
        """Moves to `case` with no undo step. For findings and answers, which the user did not make."""
        before, self.case = self.case, case
        pairs = ((item.name, getattr(before, item.name), getattr(case, item.name)) for item in fields(Case))
        return frozenset(name for name, old, new in pairs if old is not new and old != new)

    def undo(self) -> Touched:
        return self._travel(self._done, self._undone)

    def redo(self) -> Touched:
        return self._travel(self._undone, self._done)

    def _travel(self, source: deque[tuple[str, Case]], target: deque[tuple[str, Case]]) -> Touched:
        if not source:
            return frozenset()
        name, case = source.pop()
        target.append((name, self.case))
        return self.record(_with_results_of(self.case, case))


def _with_results_of(current: Case, case: Case) -> Case:
    """Findings and answers arrive between edits, and are not undone with them."""
    outlines = {outline.document: outline for outline in (*case.outlines, *current.outlines)}
    answered = {replace(claim, answer=None): claim for claim in current.opponent_claims if claim.answer}
    restored = replace(
        case,
        findings=current.findings,
        outlines=tuple(outline for key, outline in outlines.items() if key in case.open_keys),
        opponent_claims=tuple(
            answered.get(replace(claim, answer=None), claim) for claim in case.opponent_claims
        ),
    )
    # An answer may quote the very document whose adding is being undone.
    return replace(restored, opponent_claims=without_stale_results(restored).opponent_claims)
