"""What an empty case shows."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame

from cded_desktop.ui.widgets.controls import button, column, framed, label, row
from cded_desktop.ui.widgets.theme import icon, interface_font


class Welcome(QFrame):
    def __init__(self, open_files: QAction, paste: QAction, example: QAction, opponent: QAction) -> None:
        super().__init__()
        logo, title = label(), label("Drop articles, reports or debate files here")
        logo.setPixmap(icon("app").pixmap(64, 64))
        title.setFont(interface_font(1.7, bold=True))
        purpose = label(
            "CDED finds the claims in them and the evidence for each.\n"
            "You cut cards, answer your opponent, and speak to time.",
            "muted",
        )
        purpose.setFont(interface_font(1.1))
        kinds = label(
            "PDF, Word, web pages, scans, OpenDocument, RTF, EPUB, Markdown, text, or a whole folder.\n"
            "Nothing leaves this computer.",
            "muted",
        )
        for text in (logo, title, purpose, kinds):
            text.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.open = button("Open…", open_files.trigger, "primary")
        self.open.setIcon(icon("open", "on_accent"))
        pasting = button("Paste text", paste.trigger)
        pasting.setIcon(icon("paste"))
        self.example = button("Try the example", example.trigger)
        ways = row(None, self.open, pasting, self.example, None, margins=(0, 10, 0, 0), gap=10)
        answer = row(None, button("Or start from an opponent’s claim", opponent.trigger, "link"), None)
        target = framed(column(None, logo, title, purpose, ways, answer, kinds, None, gap=14), "drop")
        self.setProperty("look", "page")
        self.setLayout(column(target, margins=(48, 40, 48, 40)))
        self.setFocusProxy(self.open)
