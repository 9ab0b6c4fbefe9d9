"""Named edits, and the undo stack that applies them."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, fields
from functools import wraps
from typing import Concatenate, ParamSpec

from cded_desktop.cases.results import Results
from cded_desktop.domain.case import Case, Work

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
    """The current case and the way back. Steps share what they have in common, so each costs little."""

    def __init__(self, case: Case) -> None:
        self.case = case
        self._results = Results()
        self._done: deque[tuple[str, Work]] = deque(maxlen=_DEPTH)
        self._undone: deque[tuple[str, Work]] = deque()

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
                self._done.append((step.name, self._results.take_from(before)))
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

    def _travel(self, source: deque[tuple[str, Work]], target: deque[tuple[str, Work]]) -> Touched:
        if not source:
            return frozenset()
        name, work = source.pop()
        target.append((name, self._results.take_from(self.case)))
        return self.record(self._results.case_for(work))
