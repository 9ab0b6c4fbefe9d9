"""What the user can do to a passage, and to words selected in the reading pane."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from cded_desktop.cases import corrections
from cded_desktop.cases.history import Edit
from cded_desktop.cases.review import ListedPassage, overlap
from cded_desktop.domain.case import Verdict
from cded_desktop.domain.findings import TYPES_AND_NONE, EvidenceType, Passage, Polarity, type_name
from cded_desktop.ui.controllers.workspace import PassageKey, Workspace, passage_key
from cded_desktop.ui.widgets.controls import action, fill_menu
from cded_desktop.ui.widgets.row_list import RowList

_RESIZES: tuple[tuple[str, corrections.Edge, bool, str], ...] = (
    ("Add the Sentence &Before", "start", True, "["),
    ("Add the Se&ntence After", "end", True, "]"),
    ("Drop the &First Sentence", "start", False, "{"),
    ("Drop the &Last Sentence", "end", False, "}"),
)


class PassageActions:
    """The commands for passages. Their one-key shortcuts work in the evidence list and the reading pane."""

    def __init__(self, workspace: Workspace, passages: RowList, reader: QWidget) -> None:
        self._workspace = workspace
        self._list = passages
        local = partial(action, passages, local=True)
        self.accept = local("A&ccept", lambda: self._edit(corrections.accept_passage), "A")
        self.reject = local("Re&ject", self._reject, "Del", "Backspace")
        self.swap = local("Contests the Claim", self._swap_polarity, "F")
        self.swap.setCheckable(True)
        self.resizes = [
            local(name, partial(self._resize, edge, grow), key) for name, edge, grow, key in _RESIZES
        ]
        keyed = [
            (kind, f"&{type_name(kind).title()}", str(number))
            for number, kind in enumerate(TYPES_AND_NONE, 1)
        ]
        self.retypes = {kind: local(name, partial(self._retype, kind), key) for kind, name, key in keyed}
        self.marks = {
            kind: action(reader, f"Mark Selection as {name}", partial(self._mark, kind), key, local=True)
            for kind, name, key in keyed
        }
        self.mark_claim = action(reader, "&Mark Selection as a Claim", self._mark_claim, "M", local=True)
        reader.addActions([self.accept, self.reject, self.swap, *self.resizes])
        types = fill_menu(QMenu("T&ype", passages), self.retypes.values()).menuAction()
        self.entries: list[QAction | None] = [self.accept, self.reject, types, self.swap, None, *self.resizes]
        self.selection_entries = [self.mark_claim, *self.marks.values()]
        for signal in (workspace.selected, workspace.changed, workspace.words_selected):
            signal.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        workspace, passage = self._workspace, self._workspace.passage
        listed = passage if isinstance(passage, ListedPassage) else None
        for entry in (*filter(None, self.entries), *self.retypes.values()):
            entry.setEnabled(listed is not None)
        if listed:
            self.accept.setEnabled(listed.verdict is not Verdict.ACCEPTED)
            self.reject.setEnabled(listed.verdict is not Verdict.REJECTED)
            self.swap.setChecked(listed.polarity is Polarity.CONTESTS)
        words = None if workspace.round_mode else workspace.selection
        self.mark_claim.setEnabled(bool(words and words.document in workspace.case.open_keys))
        for mark in self.marks.values():
            mark.setEnabled(self.mark_claim.isEnabled())

    def _edit(self, change: Callable[[str, Passage], Edit], becomes: PassageKey | None = None) -> bool:
        claim_id, passage = self._workspace.claim_id, self._workspace.passage
        changed = bool(claim_id and passage and self._workspace.apply(change(claim_id, passage)))
        if changed and becomes:
            self._workspace.select_passage(becomes)
        return changed

    def _reject(self) -> None:
        following = self._list.neighbour()
        if self._edit(corrections.reject_passage):
            self._workspace.select_passage(passage_key(following.value) if following else None)

    def _retype(self, kind: EvidenceType | None) -> None:
        if passage := self._workspace.passage:
            self._edit(partial(corrections.retype_passage, type=kind), (passage.place, kind))

    def _swap_polarity(self) -> None:
        if passage := self._workspace.passage:
            polarity = Polarity.SUPPORTS if passage.polarity is Polarity.CONTESTS else Polarity.CONTESTS
            self._edit(partial(corrections.set_polarity, polarity=polarity), passage_key(passage))

    def _resize(self, edge: corrections.Edge, grow: bool) -> None:
        if passage := self._workspace.passage:
            place = corrections.resized(self._workspace.case, passage.place, edge, grow=grow)
            if not self._edit(
                partial(corrections.resize_passage, edge=edge, grow=grow), (place, passage.type)
            ):
                self._workspace.announce(
                    "There is no sentence to add." if grow else "Only one sentence is left."
                )

    def _mark(self, kind: EvidenceType | None) -> None:
        workspace, words = self._workspace, self._workspace.selection
        if not (words and workspace.claim):
            workspace.announce("Select the claim that this is evidence for, then mark it.")
        elif words.document in workspace.case.theirs:
            workspace.announce("This is an opponent’s document, so it is never used as your evidence.")
        else:
            workspace.apply(corrections.mark_passage(workspace.claim.id, words, kind))
            marked = (item for item in workspace.passages if item.type is kind and overlap(item.place, words))
            workspace.select_passage(next(map(passage_key, marked), None))

    def _mark_claim(self) -> None:
        if self._workspace.selection and self._workspace.apply(
            corrections.mark_claim(self._workspace.selection)
        ):
            self._workspace.select_claim(self._workspace.case.kept_claims[-1].id)
