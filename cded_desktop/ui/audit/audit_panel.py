"""Their file under its own headings, with what is wrong with each card."""

from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QAction, QGuiApplication, QHideEvent, QShowEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QWidget

from cded_desktop.briefs.audited_cards import FileCard, file_cards
from cded_desktop.briefs.rehighlighting import add_rehighlighting, rehighlighting
from cded_desktop.cases.history import Touched
from cded_desktop.domain.document import Document
from cded_desktop.ui.audit.their_file import Spot, TheirFile
from cded_desktop.ui.controllers.card_checker import CardChecker
from cded_desktop.ui.controllers.worker import Urgency
from cded_desktop.ui.controllers.workspace import Workspace
from cded_desktop.ui.widgets.controls import (
    action,
    button,
    button_for,
    column,
    counted,
    fill_menu,
    framed,
    label,
    row,
)
from cded_desktop.ui.widgets.row_list import RowList
from cded_desktop.ui.widgets.rows import Row, remark

_REDRAW_MS = 300
_NO_FILE = (
    "Open the opponent’s debate file, with File › Open the Opponent’s Documents. You will see what they read "
    "from each card, what is wrong with it, and what to ask."
)
_NO_CARDS = "Their documents have no cards. A card is a tag, a cite and the words quoted under it."


class AuditPanel(QWidget):
    tag_entered = Signal(object)
    """The place of a tag whose premises and answers the user wants."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._documents: list[Document] = []
        self._files: dict[str, TheirFile] = {}
        self.file: TheirFile | None = None
        self._redraw = QTimer(self, singleShot=True, interval=_REDRAW_MS)
        self.picker = QComboBox()
        self.status = label("", "muted", wrap=True)
        self.list = RowList("The opponent’s cards")
        add = partial(action, self.list, local=True)
        self.rehighlight = add(
            "Rehighli&ght Their Card",
            self._rehighlight,
            "R",
            tip="Add it to your brief, marked to read what they skip",
        )
        self.whole = add("Show the W&hole Card", self._toggle_whole, "Space")
        self.rank = add("Most &Open to Attack First", self._reorder, "O")
        self.copy = add("Copy Cross-Examination &Questions", self._copy_questions, "Q")
        self.entries: list[QAction | None] = [self.rehighlight, self.whole, self.rank, self.copy]
        self.rank.setCheckable(True)
        fill_menu(self.list.menu, self.entries)
        self._lay_out()
        self._redraw.timeout.connect(self._show_progress)
        self.picker.activated.connect(self._open_file)
        self.list.chosen.connect(self._chosen)
        self.list.entered_row.connect(self._entered)
        workspace.changed.connect(self._case_changed)
        workspace.round_mode_changed.connect(self._resume)
        self._show()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._resume()

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        if not event.spontaneous():
            self._resume()

    def _lay_out(self) -> None:
        self.picker.setAccessibleName("Their file")
        self.picker.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.retry = button("Try again", self._resume, "link")
        self._ranked = QCheckBox("Weakest first")
        self._ranked.setToolTip(self.rank.toolTip())
        self._ranked.clicked.connect(self.rank.trigger)
        self.rank.toggled.connect(self._ranked.setChecked)
        for command, name in (
            (self.rehighlight, "Rehighlight"),
            (self.whole, "Whole card"),
            (self.copy, "Copy questions"),
        ):
            command.setIconText(name)
        summary = row(self.status, self.retry, self._ranked)
        summary.setStretch(0, 1)
        self._head = framed(column(self.picker, summary, margins=(12, 6, 10, 4), gap=4))
        buttons = row(
            button_for(self.rehighlight),
            button_for(self.whole),
            None,
            button_for(self.copy),
            margins=(10, 7, 8, 7),
            gap=4,
        )
        self._foot = framed(buttons, "footer")
        self.setLayout(column(self._head, self.list, self._foot, gap=0))
        self.setFocusProxy(self.list)

    def _case_changed(self, touched: Touched) -> None:
        if "documents" not in touched:
            return
        case, before = self._workspace.case, self._documents
        theirs = (item.document for item in case.documents if item.theirs)
        self._documents = [
            each for each in theirs if any(card.body.start < card.body.end for card in each.cards)
        ]
        keys, known = [each.key for each in self._documents], [each.key for each in before]
        if keys == known and "id" not in touched:
            self._show()
            return
        for key in [key for key in self._files if key not in keys or "id" in touched]:
            self._files.pop(key).checker.deleteLater()
        # A file that has just come is the one to prepare against.
        wanted = [key for key in keys if key not in known] or [self.picker.currentData()]
        self.picker.clear()
        for document in self._documents:
            self.picker.addItem(document.name, document.key)
        self.picker.setCurrentIndex(max(self.picker.findData(wanted[-1]), 0))
        self._open_file()

    def _open_file(self) -> None:
        key = self.picker.currentData()
        if self.file is not None and self.file is self._files.get(key):
            self._show()
            return
        if self.file:
            self.file.checker.stop()
        self.file = self._files.get(key)
        self.list.set_rows([])
        self._workspace.worker.cancel_lane("their cards")
        if key and self.file is None:
            document = self._workspace.case.held[key].document
            self._workspace.call(
                lambda: list(file_cards(document)), partial(self._listed, document), lane="their cards"
            )
        self._resume()

    def _listed(self, document: Document, cards: list[FileCard]) -> None:
        checker = CardChecker(self._workspace, [card.text for card in cards], self)
        self.file = self._files[document.key] = TheirFile(document, cards, checker)
        checker.changed.connect(self._progressed)
        self._resume()

    def _resume(self) -> None:
        """While it is on show, the audit goes ahead of the analysis."""
        if self.file:
            self.file.checker.start(Urgency.READING if self.isVisible() else Urgency.WHEN_IDLE)
        self._show()

    def _progressed(self) -> None:
        if self.file and (self.file.checker.is_done or self.file.checker.failure):
            self._show_progress()
        elif not self._redraw.isActive():
            self._redraw.start()

    def _show_progress(self) -> None:
        """New ranks would move the list under the pointer, so they wait until it leaves or all are known."""
        checker = self.file.checker if self.file else None
        is_running = checker is not None and not (checker.is_done or checker.failure)
        if is_running and self.rank.isChecked() and self.list.underMouse():
            self._follow()
            self._redraw.start()
        else:
            self._show()

    def _rows(self) -> list[Row]:
        if self.file:
            return list(self.file.rows(ranked=self.rank.isChecked()))
        return [] if self._documents else [remark(_NO_CARDS if self._workspace.case.theirs else _NO_FILE)]

    def _show(self) -> None:
        if self.isVisible():
            self.list.set_rows(self._rows())
        self._follow()

    @property
    def _spot(self) -> Spot | None:
        current = self.list.current
        return current.value if current and self.file and self.isVisible() else None

    def _follow(self) -> None:
        file, spot, suggesting = self.file, self._spot, not self._workspace.round_mode
        audits = file.checker.audits if file else {}
        self._head.setVisible(bool(self._documents))
        self._foot.setVisible(bool(self._documents))
        self.picker.setVisible(len(self._documents) > 1)
        self.retry.setVisible(bool(file and file.checker.failure))
        self.status.setText(self._summary(file) if file else "")
        self.rehighlight.setEnabled(suggesting and spot is not None and spot.number in audits)
        self.whole.setEnabled(bool(file and spot and not file.cards[spot.number].is_analytic))
        self.rank.setEnabled(suggesting and file is not None)
        self.copy.setEnabled(suggesting and any(audit.flags for audit in audits.values()))

    @staticmethod
    def _summary(file: TheirFile) -> str:
        checker = file.checker
        if checker.failure:
            return f"Only {len(checker.audits)} of {checker.total} cards were checked. {checker.failure}"
        if not checker.is_done:
            return f"Checking card {len(checker.audits) + 1} of {checker.total}…"
        doubted = sum(each.doubts_the_words for each in checker.audits.values())
        return f"{counted(checker.total, 'card')}, {doubted or 'none'} to look into"

    def _chosen(self, chosen: Row) -> None:
        self._follow()
        self._workspace.go_to(chosen.value.place)

    def _entered(self, entered: Row) -> None:
        spot = entered.value
        if spot.is_tag and self._workspace.case.text_at(spot.place).strip():
            self.tag_entered.emit(spot.place)
        else:
            self._chosen(entered)

    def _reorder(self) -> None:
        self.list.set_rows([])
        self._show()

    def _toggle_whole(self) -> None:
        if self.file and (spot := self._spot):
            self.file.opened ^= {spot.number}
            self.list.select(spot.number, reveal=False)
            self._show()
            self.list.select(spot.number)

    def _rehighlight(self) -> None:
        workspace, file, spot = self._workspace, self.file, self._spot
        if not (file and spot):
            return
        audit = file.checker.audits[spot.number]
        entry = rehighlighting(file.cards[spot.number], audit, workspace.case.side, spot.flag)
        if entry is None:
            workspace.announce("They read the whole of this card, so there is nothing to rehighlight.")
        elif workspace.apply(add_rehighlighting(entry)):
            workspace.announce(f"Added to your brief. {entry.text}")
        else:
            workspace.announce("That rehighlighting is in your brief already.")

    def _copy_questions(self) -> None:
        if self.file and (cards := list(self.file.questions(ranked=self.rank.isChecked()))):
            QGuiApplication.clipboard().setText("\n\n".join(cards))
            self._workspace.announce(f"Copied the questions on {counted(len(cards), 'card')}.")
