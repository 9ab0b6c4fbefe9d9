"""What the user can do to the selected entry. The one-key shortcuts work in its list."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtGui import QAction

from cded_desktop.briefs import brief_edits
from cded_desktop.cases.history import Edit
from cded_desktop.domain.case import Entry, EntryKind, opposite
from cded_desktop.domain.findings import Stance
from cded_desktop.ui.brief.editor import EntryEditor
from cded_desktop.ui.brief.entry_list import EntryList
from cded_desktop.ui.brief.export_actions import copy_entries
from cded_desktop.ui.brief.sections import moved, position_of, section, section_stepped
from cded_desktop.ui.controllers.workspace import Workspace
from cded_desktop.ui.widgets.controls import action


class EntryActions:
    def __init__(self, workspace: Workspace, entries: EntryList, editor: EntryEditor) -> None:
        self._workspace = workspace
        self._list = entries
        self._editor = editor
        local = partial(action, entries, local=True)
        self.copy = local("&Copy with Styles", self._copy, "Ctrl+Shift+C")
        self.open = local("&Open", editor.wanted.emit, tip="Open the selected entry (Enter)")
        self.reword = local("Re&word", editor.edit_words, "F2")
        self.source = local("Source &Details…", editor.edit_source, "D")
        self.flip = local("&Flip Side", self._flip, "F")
        self.remove = local("Re&move", self._remove, "Del", "Backspace")
        self.up = local("Move &Up", partial(self._step, -1), "Alt+Up")
        self.down = local("Mo&ve Down", partial(self._step, 1), "Alt+Down")
        self.sections = [
            local("Move Up with Its Cards", partial(self._step_section, -1), "Alt+Shift+Up"),
            local("Move Down with Its Cards", partial(self._step_section, 1), "Alt+Shift+Down"),
            local("Raise the Heading", partial(self._change_level, -1), "Alt+Left"),
            local("Lower the Heading", partial(self._change_level, 1), "Alt+Right"),
        ]
        self.entries: list[QAction | None] = [
            *(self.open, self.copy, self.reword, self.source, self.flip, self.remove, None),
            *(self.up, self.down, *self.sections),
        ]
        entries.dropped.connect(self._drop)

    @property
    def entry(self) -> Entry | None:
        current = self._list.current
        return current.value if current and isinstance(current.value, Entry) else None

    @property
    def section(self) -> Sequence[Entry]:
        """The selected entry, with all that is under it."""
        return section(self._listed, self._position()) if self.entry else ()

    def follow(self) -> None:
        entry = self.entry
        is_heading = entry is not None and entry.kind is EntryKind.HEADING
        for command in filter(None, self.entries):
            command.setEnabled(is_heading if command in self.sections else entry is not None)
        self.open.setEnabled(self._list.current is not None)
        self.flip.setEnabled(entry is not None and not is_heading)
        self.source.setEnabled(entry is not None and self._editor.has_source)

    @property
    def _listed(self) -> tuple[Entry, ...]:
        return self._workspace.case.entries_beside(self.entry.id) if self.entry else ()

    def _removal(self, entry_id: str) -> Edit:
        return brief_edits.remove_entry(entry_id)

    def _reordering(self, entry_ids: Sequence[str]) -> Edit:
        return brief_edits.reorder(entry_ids)

    def _position(self) -> int:
        at = position_of(self._listed, self.entry.id if self.entry else None)
        assert at is not None, "these actions are enabled only while an entry is selected"
        return at

    def _copy(self) -> None:
        copy_entries(self._workspace, self.section)

    def _flip(self) -> None:
        if entry := self.entry:
            side = Stance.PRO if entry.side is Stance.UNCLEAR else opposite(entry.side)
            self._workspace.apply(brief_edits.set_entry_side(entry.id, side))

    def _remove(self) -> None:
        if entry := self.entry:
            if following := self._list.neighbour():
                self._list.select(following.key)
            self._workspace.apply(self._removal(entry.id))
            self._workspace.announce(f"Removed the {entry.kind}. Undo brings it back.")

    def _step(self, by: int) -> None:
        at = self._position()
        self._reorder(moved(self._listed, at, 1, at + 2 if by > 0 else at - 1))

    def _step_section(self, by: int) -> None:
        self._reorder(section_stepped(self._listed, self._position(), by))

    def _drop(self, before: int) -> None:
        if self.entry:
            brief, at = self._listed, self._position()
            self._reorder(moved(brief, at, len(section(brief, at)), before))

    def _reorder(self, ids: list[str]) -> None:
        self._workspace.apply(self._reordering(ids))
        self._list.scrollTo(self._list.currentIndex())

    def _change_level(self, by: int) -> None:
        if entry := self.entry:
            self._workspace.apply(brief_edits.set_level(entry.id, entry.level + by))
