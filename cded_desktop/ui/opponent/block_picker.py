"""Brings a block from another case into this one, with the documents that its cards quote."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QLineEdit, QWidget

from cded_desktop.briefs.blocks import Block, add_blocks, blocks_in, for_side
from cded_desktop.domain.case import Case
from cded_desktop.ui.opponent.reply_search import Sources
from cded_desktop.ui.widgets.controls import action, button, column, counted, framed, row
from cded_desktop.ui.widgets.row_list import RowList
from cded_desktop.ui.widgets.rows import Row, Shape, Voice, Words, remark

_ENTRIES_SHOWN = 3


class BlockPicker(QDialog):
    def __init__(self, sources: Sources, parent: QWidget) -> None:
        super().__init__(parent.window())
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle("Reuse a block")
        self.resize(620, 540)
        self._workspace = workspace = sources.workspace
        self._rows: list[tuple[str, Row]] = []
        self.words = QLineEdit(
            placeholderText="Filter by their claim, a tag or a case", clearButtonEnabled=True
        )
        self.words.setAccessibleName("Filter the blocks")
        self.list = RowList("Blocks in your other cases")
        self.list.set_rows([remark("Opening your other cases…")])
        self._add = button("Add to the brief", self._take, "primary")
        self._add.setEnabled(False)
        foot = framed(row(None, button("Cancel", self.reject), self._add, margins=(14, 8, 12, 8)), "footer")
        self.setLayout(column(row(self.words, margins=(10, 10, 10, 0)), self.list, foot))
        self._add.setDefault(True)
        action(self.words, "Go to the Blocks", self.list.setFocus, "Down", local=True)
        self.words.textChanged.connect(self._show)
        self.list.entered_row.connect(self._take)
        loading = workspace.run(sources.other_cases(), self._arrived)
        self.finished.connect(lambda: workspace.worker.cancel(loading))

    def _arrived(self, item: object) -> None:
        if isinstance(item, tuple):
            self._rows = [
                _listed(case, at, block) for case in item for at, block in enumerate(blocks_in(case))
            ]
            self._show()

    def _show(self) -> None:
        wanted = self.words.text().casefold().split()
        rows: Sequence[Row] = [each for text, each in self._rows if all(word in text for word in wanted)]
        nothing = "No block has those words." if self._rows else "Your other cases have no “AT:” block yet."
        self.list.set_rows(rows or [remark(nothing)])
        self._add.setEnabled(bool(rows))
        if rows and not self.list.current:
            self.list.select(rows[0].key)

    def _take(self) -> None:
        if current := self.list.current:
            block = for_side(current.value, self._workspace.case.side)
            is_new = self._workspace.apply(add_blocks([block]))
            state = "Added to the Case tab:" if is_new else "The brief already has"
            self._workspace.announce(f"{state} “{block.title}”")
            self.accept()


def _listed(case: Case, number: int, block: Block) -> tuple[str, Row]:
    """The words that the filter searches, and the row."""
    cards = sum(entry.cut is not None for entry in block.entries)
    sizes = f"{counted(cards, 'card')} · {counted(len(block.entries) - cards, 'analytic')}"
    parts = (
        Words(block.title, Voice.STRONG, most_lines=2),
        *(Words(entry.text, most_lines=1) for entry in block.entries[:_ENTRIES_SHOWN]),
        Words(f"{sizes} · {case.title}", Voice.SMALL, "muted", 1),
    )
    text = " ".join((block.title, case.title, *(entry.text for entry in block.entries)))
    return text.casefold(), Row((case.id, number), parts, Shape.CARD, value=block)
