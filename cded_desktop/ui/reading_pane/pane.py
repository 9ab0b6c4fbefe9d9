"""The middle of the window: a document's source details, its warnings and its text."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QEvent, QPoint, QTimer, Signal
from PySide6.QtGui import QAction
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QFrame, QMenu, QStackedLayout

from cded_desktop.briefs.cites import missing_details
from cded_desktop.cases.history import Touched
from cded_desktop.domain import doubts
from cded_desktop.domain.case import CaseDocument
from cded_desktop.domain.document import Document, Span
from cded_desktop.domain.findings import Place, Polarity, twins, type_name
from cded_desktop.ui.controllers.workspace import Workspace, passage_key
from cded_desktop.ui.reading_pane.find_bar import FindBar
from cded_desktop.ui.reading_pane.marks import CLAIM_INK, Marking
from cded_desktop.ui.reading_pane.printout import print_document
from cded_desktop.ui.reading_pane.view import TextView
from cded_desktop.ui.widgets.controls import (
    ElidedLabel,
    button,
    column,
    counted,
    framed,
    icon_button,
    label,
    row,
    tooltip,
)
from cded_desktop.ui.widgets.terms import title_of
from cded_desktop.ui.widgets.theme import colours, interface_font

USUAL_POINTS = 12
_POINTS = range(8, 29)
_VIEWS_KEPT = 6
_SHOWN = frozenset({"documents", "closed_documents", "findings", "kept_claims", "outlines"})


class ReadingPane(QFrame):
    passage_pointed_at = Signal()

    def __init__(self, workspace: Workspace, edit_source: QAction, whole_page: QAction) -> None:
        super().__init__()
        self.view: TextView | None = None
        self.menu = QMenu(self)
        self.find_bar = FindBar()
        self._workspace = workspace
        self._views: dict[str, TextView] = {}
        self._visited: Place | None = None
        self._points = _in_range(workspace.settings.value("points", USUAL_POINTS, int))
        self.title, self.byline = ElidedLabel(), ElidedLabel("muted")
        self.title.setFont(interface_font(1.1, bold=True))
        self.warnings = label(wrap=True)
        self._warning_bar = framed(row(self.warnings, margins=(12, 6, 12, 6)), "notice")
        self.cite_gaps = label(wrap=True)
        self.complete_cite = button("Complete the cite", edit_source.trigger, "link")
        gaps = row(self.cite_gaps, self.complete_cite, margins=(18, 3, 8, 3))
        gaps.setStretch(0, 1)
        self._cite_bar = framed(gaps, "page-bar")
        self._stack = QStackedLayout()
        page = self._page_switch = button("", whole_page.trigger, "link")
        page.setToolTip(tooltip("Switch between the article alone and all the text on the web page"))
        page.setVisible(False)
        whole_page.enabledChanged.connect(page.setVisible)
        details = icon_button("edit", "Edit the source details", edit_source.trigger)
        head = row(column(self.title, self.byline, gap=0), page, details, margins=(18, 7, 8, 7))
        head.setStretch(0, 1)
        self.setProperty("look", "page")
        self.setMinimumWidth(380)
        bars = (framed(head, "page-bar"), self._cite_bar, self._warning_bar, self.find_bar)
        self.setLayout(column(*bars, self._stack, gap=0))
        workspace.changed.connect(self._case_changed)
        workspace.selected.connect(self._selected)
        workspace.went_to.connect(self._visit)

    def zoom(self, by: int | None) -> None:
        """Changes the text's size by so many points. None goes back to the usual size."""
        self._points = USUAL_POINTS if by is None else _in_range(self._points + by)
        self._workspace.settings.setValue("points", self._points)
        self._forget_views(keep=self.view)
        if self.view:
            self.view.set_points(self._points)

    def place_at_caret(self) -> Place | None:
        """The place last gone to if the caret is still in it, or else the caret's paragraph."""
        if not self.view:
            return None
        document, caret = self.view.typeset.document, self.view.caret()
        visited = self._visited
        if visited and visited.document == document.key and visited.span.contains(Span(caret, caret)):
            return visited
        spans = [paragraph.span for paragraph in document.paragraphs]
        return Place(document.key, next((span for span in spans if caret <= span.end), spans[-1]))

    def copy(self) -> None:
        if self.view:
            self.view.copy()

    def print(self) -> None:
        if self.view:
            item = self._workspace.case.held[self.view.typeset.document.key]
            printer = QPrinter(QPrinter.PrinterMode.HighResolution)
            printer.setDocName(title_of(item))
            if not QPrintDialog(printer, self).exec():
                return
            if not print_document(
                printer, item.document, self.view.markings, f"{title_of(item)}  ·  {_byline(item)}"
            ):
                self._workspace.report(
                    f"{item.document.name} was not printed. Check the printer or the folder you chose."
                )

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            QTimer.singleShot(0, self, self._follow_theme)
        super().changeEvent(event)

    def _follow_theme(self) -> None:
        if self.view and self.view.typeset.inks is not colours():
            seen = self.view.visible_span()
            self._forget_views()
            self._show()
            self.view.reveal(seen)

    def _forget_views(self, keep: TextView | None = None) -> None:
        for key in [key for key, view in self._views.items() if view is not keep]:
            self._forget(key)
        self.view = self.find_bar.view = keep

    def _forget(self, key: str) -> None:
        view = self._views.pop(key)
        self._stack.removeWidget(view)
        view.deleteLater()

    def _case_changed(self, touched: Touched) -> None:
        if "id" in touched:
            self._forget_views()
        if touched & _SHOWN:
            self._show()

    def _selected(self) -> None:
        self._visited = None
        self._show()

    def _visit(self, place: Place) -> None:
        if self.view:
            self._visited = place
            self.view.set_markings(self._markings(place.document))
            self.view.reveal(place.span)

    def _show(self) -> None:
        key = self._workspace.document_key
        if key is None:
            self._forget_views()
            return
        item = self._workspace.case.held[key]
        view = self._views.pop(key) if key in self._views else self._new_view(item)
        self._views[key] = view
        if view is not self.view:
            self.view = self.find_bar.view = view
            self.setFocusProxy(view)
            self._stack.setCurrentWidget(view)
            self.find_bar.count.clear()
            self._selection_moved()
        while len(self._views) > _VIEWS_KEPT:
            self._forget(next(iter(self._views)))
        self._page_switch.setText("Whole page" if item.document.has_more else "Article only")
        self.title.setText(title_of(item))
        self.byline.setText(_byline(item))
        removed = ["This document was removed from the case, and is kept for what you took from it."]
        warnings = [
            *item.document.warnings,
            *_doubts_note(item.document),
            *removed * (key not in self._workspace.case.open_keys),
        ]
        self.warnings.setText("\n".join(warnings))
        self._warning_bar.setVisible(bool(warnings))
        # A debate file's cards have cites of their own, and an opponent's document is not quoted.
        missing = () if item.document.cards or item.theirs else missing_details(item.source)
        self.cite_gaps.setText(f"The cite lacks: {', '.join(missing)}.")
        self._cite_bar.setVisible(bool(missing))
        view.set_markings(self._markings(key))

    def _new_view(self, item: CaseDocument) -> TextView:
        view = TextView(item.document, self._points)
        view.zoomed.connect(self.zoom)
        view.pointed_at.connect(self._pointed_at)
        view.selectionChanged.connect(self._selection_moved)
        view.customContextMenuRequested.connect(partial(self._offer_menu, view))
        self._stack.addWidget(view)
        self.setTabOrder(self.find_bar.last_control, view)
        return view

    def _selection_moved(self) -> None:
        span = self.view.selection() if self.view else None
        self._workspace.select_words(
            Place(self.view.typeset.document.key, span) if self.view and span else None
        )

    def _offer_menu(self, view: TextView, point: QPoint) -> None:
        if not view.selection():
            self._pointed_at(view.offset_at(point))
        self.menu.popup(view.viewport().mapToGlobal(point))

    def _pointed_at(self, offset: int) -> None:
        """Selects the claim or passage at `offset`. Another click moves to the next that overlaps it."""
        workspace, letter = self._workspace, Span(offset, offset + 1)

        def here(place: Place | None) -> bool:
            return bool(place and place.document == workspace.document_key and place.span.overlaps(letter))

        passages = [first for first, *_ in twins(p for p in workspace.passages if p.shown and here(p.place))]
        claims = [c for c in workspace.claims if c.shown and any(map(here, (c.place, *c.also_at)))]
        if claims and not workspace.claim and not workspace.round_mode:
            workspace.select_claim(claims[0].id, go=False)
        elif passages:
            at = passages.index(workspace.passage) + 1 if workspace.passage in passages else 0
            workspace.select_passage(passage_key(passages[at % len(passages)]), go=False)
        else:
            return
        self.passage_pointed_at.emit()

    def _markings(self, key: str) -> Iterator[Marking]:
        workspace = self._workspace
        chosen, claim, marked = workspace.passage, workspace.claim, set()
        for entries in twins(
            p for p in workspace.passages if p.place.document == key and (p.shown or p is chosen)
        ):
            passage = entries[0]
            names = [type_name(entry.type) for entry in entries]
            labels = (*map(str.upper, names), *["contests"] * (passage.polarity is Polarity.CONTESTS))
            marked.add(passage.place)
            yield Marking(passage.place.span, names[0], labels, strong=chosen in entries)
        for each in () if workspace.round_mode else [claim] if claim else workspace.claims:
            for place in filter(None, (each.place, *each.also_at)):
                if place.document == key and (each.shown or each is claim):
                    marked.add(place)
                    yield Marking(place.span, CLAIM_INK, ("CLAIM",) * (each is claim), strong=each is claim)
        if self._visited and self._visited.document == key and self._visited not in marked:
            yield Marking(self._visited.span, "muted", strong=True)


def _doubts_note(document: Document) -> list[str]:
    """A warning that counts the doubted places, if any. OCR has a warning of its own."""
    places = sum(doubt.reason != doubts.OCR for doubt in document.doubts)
    note = f"{counted(places, 'place')} marked CHECK may differ from the original. Point at one to see why."
    return [note] if places else []


def _in_range(points: object) -> int:
    return min(max(points, _POINTS[0]), _POINTS[-1]) if isinstance(points, int) else USUAL_POINTS


def _byline(item: CaseDocument) -> str:
    source = item.source
    if cards := sum(card.cite is not None for card in item.document.cards):
        details = [f"Debate file: each of its {cards} cards has its own cite"]
    else:
        details = [
            ", ".join(source.authors) or "[author unknown]",
            source.date or "[date unknown]",
            source.publication or "[publication unknown]",
        ]
    return "  ·  ".join([*["Opponent’s document"] * item.theirs, *details])
