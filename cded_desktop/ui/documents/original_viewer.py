"""Shows a passage on the page that it was read from, so that a quotation can be checked."""

from collections.abc import Iterator
from concurrent.futures import Future
from threading import Thread

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QDialog, QScrollArea, QWidget

from cded_desktop.domain.document import Document, Span
from cded_desktop.domain.findings import Place
from cded_desktop.readers.errors import PasswordNeededError
from cded_desktop.readers.pdf.original_page import (
    PagePicture,
    SoughtPassage,
    has_original,
    parts_by_page,
    show,
)
from cded_desktop.ui.controllers.worker import Pause
from cded_desktop.ui.controllers.workspace import Workspace, describe_failure
from cded_desktop.ui.widgets.controls import action, button, button_for, column, label, row
from cded_desktop.ui.widgets.dialogs import ask_password

_LANE = "original"
# The page is white in either theme.
_OUTLINE, _WASH = QColor(200, 60, 0), QColor(255, 200, 0, 40)
_MOST_QUOTED = 400


def see_original(workspace: Workspace, parent: QWidget, place: Place | None) -> None:
    document = workspace.case.held[place.document].document if place else None
    if document and not has_original(document):
        workspace.announce("Only a PDF or a picture that was opened on this computer has a page to show.")
    elif place and document and parts_by_page(document, place.span):
        OriginalDialog(workspace, parent, document, place.span).open()
    else:
        workspace.announce("Choose a passage, a card or some words to see on the page.")


class PageView(QWidget):
    """A page at the width that it is given, with boxes drawn on it."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("The original page")
        self.image = QImage()
        self._boxes: list[QRectF] = []

    @property
    def outlines(self) -> list[QRectF]:
        scale = self.height()
        return [
            QRectF(box.topLeft() * scale, box.bottomRight() * scale).adjusted(-2, 0, 2, 0)
            for box in self._boxes
        ]

    def show_page(self, image: QImage, shown: PagePicture) -> None:
        self.image = image
        self._boxes = [
            QRectF(left, top, right - left, bottom - top) for left, top, right, bottom in shown.boxes
        ]
        self._fit()
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.image.isNull():
            return
        ratio = self.devicePixelRatioF()
        # Drawing straight to the smaller size would drop the thin strokes of letters.
        page = self.image.scaledToWidth(
            round(self.width() * ratio), Qt.TransformationMode.SmoothTransformation
        )
        with QPainter(self) as painter:
            painter.drawImage(self.rect(), page)
            painter.setPen(QPen(_OUTLINE, 1.5))
            painter.setBrush(_WASH)
            painter.drawRects(self.outlines)

    def _fit(self) -> None:
        if not self.image.isNull():
            self.setFixedHeight(self.width() * self.image.height() // self.image.width())


class OriginalDialog(QDialog):
    def __init__(self, workspace: Workspace, parent: QWidget, document: Document, span: Span) -> None:
        super().__init__(parent.window())
        self.setWindowTitle(f"The original: {document.name}")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._workspace = workspace
        self._parts, self._at = parts_by_page(document, span), 0
        self._password: str | None = None
        self.quotation, self.status = label(wrap=True), label(look="muted", wrap=True)
        self.page = PageView()
        self.scroller = QScrollArea()
        self.scroller.setWidgetResizable(True)
        self.scroller.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.scroller.setWidget(self.page)
        self.back = action(self, "Previous Page", lambda: self._turn(-1), "Left")
        self.onward = action(self, "Next Page", lambda: self._turn(1), "Right")
        turners = [button_for(self.back), button_for(self.onward)] if len(self._parts) > 1 else []
        self.unlock = button("Enter Password…", self._ask_password)
        close = button("Close", self.reject)
        close.setDefault(True)
        foot = row(self.status, self.unlock, *turners, close)
        foot.setStretch(0, 1)
        self.setLayout(column(self.quotation, self.scroller, foot, margins=(14, 12, 14, 12), gap=10))
        room = self.screen().availableGeometry()
        self.resize(min(900, room.width() - 40), room.height() - 80)
        self.scroller.setFocus()
        self._turn(0)

    def done(self, result: int) -> None:
        self._workspace.worker.cancel_lane(_LANE)
        super().done(result)

    def _turn(self, step: int) -> None:
        self._at += step
        self.back.setEnabled(self._at > 0)
        self.onward.setEnabled(self._at < len(self._parts) - 1)
        sought = self._parts[self._at]
        words = " ".join(sought.passage.split())
        self.quotation.setText(f"“{words[:_MOST_QUOTED]}{'…' * (len(words) > _MOST_QUOTED)}”")
        self.status.setText(f"Finding it on page {sought.label}…")
        self.unlock.hide()
        self.page.hide()
        self._workspace.run(_drawn(sought, self._password), self._show, on_error=self._fail, lane=_LANE)

    def _show(self, drawn: tuple[QImage, PagePicture]) -> None:
        image, shown = drawn
        self.page.show()
        self.page.resize(self.scroller.viewport().size())
        self.page.show_page(image, shown)
        status = f"Page {shown.page + 1} of the file."
        if len(self._parts) > 1:
            status += f" The passage runs over {len(self._parts)} pages."
        if not shown.is_whole:
            status += " Only the outlined words were found here. The file may have changed since it was read."
        self.status.setText(status)
        top = self.page.outlines[0].top()
        self.scroller.verticalScrollBar().setValue(round(top) - self.scroller.height() // 4)

    def _fail(self, error: Exception) -> None:
        self.status.setText(describe_failure(error))
        self.unlock.setVisible(isinstance(error, PasswordNeededError))
        if isinstance(error, PasswordNeededError):
            self.unlock.setFocus()

    def _ask_password(self) -> None:
        if password := ask_password(self, self.status.text()):
            self._password = password
            self._turn(0)


def _drawn(sought: SoughtPassage, password: str | None) -> Iterator[tuple[QImage, PagePicture] | Pause]:
    """Yields the page's picture, found on another thread, since searching a scan takes seconds."""
    answer: Future[PagePicture] = Future()

    def wait() -> None:
        try:
            answer.set_result(show(sought, password))
        except Exception as error:
            answer.set_exception(error)

    Thread(target=wait, name="cded-original", daemon=True).start()
    while not answer.done():
        yield Pause([answer])
    yield QImage.fromData(answer.result().png), answer.result()
