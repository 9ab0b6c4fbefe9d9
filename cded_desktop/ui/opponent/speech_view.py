"""“Their speech”: each of their tags, in order and under its headings, with the best answers."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QMimeData, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QHideEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QFileDialog, QMenu

from cded_desktop.cases.edits import one_line
from cded_desktop.cases.history import Touched
from cded_desktop.cases.their_speech import TheirTag, tags_of
from cded_desktop.domain.case import opposite
from cded_desktop.domain.document import Paragraph
from cded_desktop.domain.findings import Place
from cded_desktop.domain.replies import Target
from cded_desktop.ui.controllers.importer import Importer
from cded_desktop.ui.controllers.worker import Urgency
from cded_desktop.ui.opponent.answers_view import AnswersView
from cded_desktop.ui.opponent.reply_rows import (
    Command,
    ListedOffer,
    command_row,
    gap_parts,
    offer_parts,
    offer_row,
    written_row,
)
from cded_desktop.ui.opponent.reply_search import Found, Sources
from cded_desktop.ui.opponent.ticks import Point, Ticks
from cded_desktop.ui.widgets.controls import (
    action,
    button,
    column,
    fill_menu,
    framed,
    icon_button,
    label,
    row,
)
from cded_desktop.ui.widgets.dialogs import documents_folder
from cded_desktop.ui.widgets.rows import Row, Voice, Words, remark
from cded_desktop.ui.widgets.terms import as_sentence

_BEST = 2
_GATHER_MS = 200
_EMPTY = (
    "Drop their speech document here, or open or paste it. Each of their tags gets your best answers, "
    "and you will see which ones you cannot answer."
)


@dataclass(frozen=True, slots=True)
class Section:
    """One of their headings."""

    heading: Paragraph


class SpeechView(AnswersView):
    tag_entered = Signal(object)
    """Carries the `Place` of a tag whose premises the user wants."""
    arrived = Signal()
    """A document of theirs has joined the case."""

    def __init__(self, sources: Sources, ticks: Ticks, importer: Importer) -> None:
        super().__init__(sources, ticks, "Their tags and your answers", Urgency.READING)
        self._importer = importer
        self._tags: list[tuple[TheirTag, Point]] = []
        self._tags_of: object = None
        self.file = QComboBox()
        self.file.setAccessibleName("Which of their documents")
        self.file.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.state = label("", "muted")
        self.only_gaps, self.everywhere = QCheckBox("Only gaps"), QCheckBox("All my cases")
        self.open = action(self, "Open Their &Document…", self._choose_files)
        self.paste = action(self, "Past&e Their Speech", self._paste)
        self.all_to_blocks = action(
            self, "Make Blocks &for Every Tag", lambda: self.make_blocks(self._points)
        )
        self.all_to_speech = action(
            self, "Se&nd Every Answer to the Speech", lambda: self.send_blocks(self._points)
        )
        self._gather = QTimer(self, singleShot=True, interval=_GATHER_MS)
        self._lay_out()
        self._gather.timeout.connect(self._show)
        self.file.activated.connect(self.refresh)
        self.only_gaps.toggled.connect(self._show)
        self.everywhere.clicked.connect(sources.toggle)
        self.search.changed.connect(self._found)
        self.list.chosen.connect(self._chosen)
        self.list.entered_row.connect(self._entered)
        self.workspace.changed.connect(self._case_changed)

    def refresh(self) -> None:
        if self.isVisible():
            self._list_tags()
            self.search.want([point.target for point in self._points])
        self._show()

    def search_again(self) -> None:
        """The rows follow as answers come, so that an edit does not also pay for hundreds of them."""
        if self.isVisible() and not self._list_tags():
            self.search.want([point.target for point in self._points])
            self._found()
        else:
            self.refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        """Commands that take every answer must not act on a list that is out of view and not kept up."""
        super().hideEvent(event)
        self._show()

    def points_in_hand(self) -> Sequence[Point]:
        """The selected tag, or every tag under the selected heading."""
        value = self.list.current.value if self.list.current else None
        if isinstance(value, ListedOffer | Point):
            return [value if isinstance(value, Point) else value.point]
        if isinstance(value, Section):
            return [point for tag, point in self._tags if value.heading in tag.headings]
        return [point for tag, point in self._tags if tag == value]

    @property
    def _points(self) -> list[Point]:
        return [point for _, point in self._tags]

    def _lay_out(self) -> None:
        adding = fill_menu(QMenu(self), (self.open, self.paste))
        files = row(self.file, icon_button("add", "Add another speech of theirs", adding))
        files.setStretchFactor(self.file, 1)
        choices = row(self.state, None, self.only_gaps, gap=8)
        self._head = framed(column(files, choices, margins=(12, 8, 10, 4), gap=6))
        opening = button("Open their document…", self.open.trigger, "primary")
        self._start = framed(
            row(opening, button("Paste it", self.paste.trigger), None, margins=(12, 10, 10, 4))
        )
        self._all_blocks = button("All to blocks", self.all_to_blocks.trigger, "link")
        self._all_sent = button("All to speech", self.all_to_speech.trigger, "link")
        more = icon_button("more", "More things to do with their speech", self.list.menu)
        foot = column(
            row(self._all_blocks, self._all_sent, None, self.everywhere, gap=2),
            row(self.block_button, self.send_button, self.write_button, None, more, gap=4),
            margins=(10, 4, 8, 7),
            gap=4,
        )
        self._foot = framed(foot, "footer")
        self.setLayout(column(self._head, self._start, self.list, self._foot, gap=0))
        self.setFocusProxy(self.list)

    def _choose_files(self) -> None:
        names, _ = QFileDialog.getOpenFileNames(self, "Open their speech", documents_folder())
        if names:
            self._importer.add_files([Path(name) for name in names], theirs=True)

    def _paste(self) -> None:
        copied = QGuiApplication.clipboard().mimeData() or QMimeData()
        if copied.text().strip():
            name = f"Their speech {len(self.workspace.case.theirs) + 1}"
            self._importer.add_pasted(copied.text(), copied.html() or None, name, theirs=True)
        else:
            self.workspace.announce("There is no text to paste. Copy their speech first.")

    def _case_changed(self, touched: Touched) -> None:
        if "documents" in touched:
            self._list_files(is_new_case="id" in touched)
        if touched & {"documents", "findings", "outlines"} and self.isVisible() and self._list_tags():
            self.refresh()

    def _list_files(self, *, is_new_case: bool) -> None:
        """The newest is chosen when it comes."""
        before, chosen = {self.file.itemData(at) for at in range(self.file.count())}, self.file.currentData()
        theirs = [item for item in self.workspace.case.documents if item.theirs]
        new = [item.key for item in theirs if item.key not in before]
        self.file.clear()
        for item in theirs:
            self.file.addItem(item.document.name, item.key)
        self.file.setCurrentIndex(max(self.file.findData(new[-1] if new else chosen), 0))
        if new and not is_new_case:
            self.arrived.emit()

    def _list_tags(self) -> bool:
        """True if they have changed. A debate file's do not depend on the analysis."""
        case, key, before = self.workspace.case, self.file.currentData(), self._tags
        if key not in case.theirs:
            self._tags, self._tags_of = [], None
            return bool(before)
        document = case.held[key].document
        if self._tags_of == (key, case.side) and document.tags:
            return False
        self._tags, self._tags_of = [], (key, case.side)
        for tag in tags_of(case, key):
            hat = " – ".join(one_line(each.span.of(document.text)) for each in tag.headings[-2:])
            target = Target(tag.text, tag.context, opposite(case.side), place=tag.place)
            self._tags.append((tag, Point(target, hat=hat)))
        return self._tags != before

    def _found(self) -> None:
        if not self.search.is_running:
            self._show()
        elif not self._gather.isActive():
            self._gather.start()

    def _show(self) -> None:
        self._gather.stop()
        has_file = self.file.currentData() in self.workspace.case.theirs
        tags = self._tags if has_file and self.isVisible() else []
        found = [self.search.found(point.target) for _, point in tags]
        searched = sum(map(bool, found))
        answered = searched - sum(
            self._is_gap(point, each) for (_, point), each in zip(tags, found, strict=True)
        )
        for command in (self.all_to_blocks, self.all_to_speech):
            command.setEnabled(bool(answered) and searched == len(tags))
        if not self.isVisible():
            return
        progress = f"Searched {searched} of {len(tags)}" if searched < len(tags) else f"{answered} answered"
        self.state.setText(f"{progress} · {searched - answered} with no answer")
        self.everywhere.setChecked(self.sources.everywhere)
        for part in (self._all_blocks, self._all_sent):
            part.setEnabled(self.all_to_blocks.isEnabled())
        for frame in (self._head, self._foot):
            frame.setVisible(has_file)
        self._start.setVisible(not has_file)
        rows = list(self._rows(found)) if has_file else [remark(_EMPTY)]
        nothing = (
            "Every tag searched so far has an answer." if tags else "No tag or claim is found in it yet."
        )
        self.list.set_rows(rows or [remark(nothing)])

    def _is_gap(self, point: Point, found: Found | None) -> bool:
        return found is not None and not (self.ticks.offers(point, found.offers) or self.written_for(point))

    def _rows(self, results: Sequence[Found | None]) -> Iterator[Row]:
        if self.search.has_failed:
            yield command_row(None, Command.RETRY, "The search failed. Try again")
        case, key = self.workspace.case, self.file.currentData()
        above: tuple[Paragraph, ...] = ()
        for number, ((tag, point), found) in enumerate(zip(self._tags, results, strict=True), 1):
            is_gap = self._is_gap(point, found)
            if self.only_gaps.isChecked() and not is_gap:
                continue
            for heading in (each for each in tag.headings if each not in above):
                text = case.text_at(Place(key, heading.span))
                yield Row(heading, (Words(text, Voice.STRONG, "accent", 2),), value=Section(heading))
            above = tag.headings
            parts = [Words(as_sentence(tag.text), most_lines=4, lead=f"{number}.")]
            if found and is_gap:
                gap = list(gap_parts(found, everywhere=self.sources.everywhere))
                parts += gap if self.only_gaps.isChecked() else gap[:1]
            yield Row(tag.place, tuple(parts), tip="Press Enter for its premises and more answers", value=tag)
            for offer, is_ticked in self.ticks.listed(point, found.offers if found else (), _BEST):
                shown = offer_parts(offer, case.id, is_ticked=is_ticked, lines=0)
                yield offer_row(tag.place, ListedOffer(point, offer), shown, is_ticked=is_ticked, indent=10)
            yield from (written_row(tag.place, point, entry, 10) for entry in self.written_for(point))

    def _chosen(self, chosen: Row) -> None:
        if isinstance(chosen.value, ListedOffer):
            self.show_offer(chosen.value.offer)
        elif isinstance(chosen.value, TheirTag):
            self.workspace.go_to(chosen.value.place)

    def _entered(self, entered: Row) -> None:
        if isinstance(entered.value, TheirTag):
            self.tag_entered.emit(entered.value.place)
