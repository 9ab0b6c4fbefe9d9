"""Colours, type and icons, in a light and a dark set."""

from dataclasses import asdict, dataclass
from functools import cache
from string import Template

from PySide6.QtCore import QByteArray, QRect, QSize, Qt
from PySide6.QtGui import QColor, QFont, QGuiApplication, QIcon, QIconEngine, QPainter, QPalette, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication

from cded_desktop.paths import resources_dir


@dataclass(frozen=True)
class Colours:
    """A theme's colours. Those of evidence and sides follow Okabe and Ito's colour-blind-safe hues."""

    window: str
    page: str
    raised: str
    border: str
    hover: str
    selected: str
    text: str
    muted: str
    accent: str
    on_accent: str
    study: str
    expert: str
    anecdotal: str
    reasoning: str
    pro: str
    con: str
    warning: str
    error: str
    marker: str


LIGHT = Colours(
    window="#f4f3f0",
    page="#fffefc",
    raised="#ffffff",
    border="#dcdad4",
    hover="#eae8e3",
    selected="#e2e6f6",
    text="#1f2126",
    muted="#62656d",
    accent="#3d4db7",
    on_accent="#ffffff",
    study="#00659f",
    expert="#955800",
    anecdotal="#9c3d77",
    reasoning="#4d6468",
    pro="#00704f",
    con="#ad4400",
    warning="#855a00",
    error="#b3261e",
    marker="#9df0f5",
)
DARK = Colours(
    window="#1c1d21",
    page="#232529",
    raised="#2a2c31",
    border="#3b3e45",
    hover="#303238",
    selected="#30364f",
    text="#e6e5e1",
    muted="#a3a6ae",
    accent="#9aa8ff",
    on_accent="#14172b",
    study="#6cc0f2",
    expert="#f0b445",
    anecdotal="#e79dc8",
    reasoning="#a9c4c7",
    pro="#4fd0a5",
    con="#ff9d66",
    warning="#ecc35c",
    error="#ff8f87",
    marker="#14606b",
)


def colours() -> Colours:
    """The colours in use. Read them when painting, so that a change of theme needs only a repaint."""
    return DARK if QGuiApplication.palette().window().color().lightness() < 128 else LIGHT


def colour(name: str, alpha: float = 1.0, among: Colours | None = None) -> QColor:
    """The theme's colour of that name. An evidence type's name is one too."""
    chosen = QColor(getattr(among or colours(), name))
    chosen.setAlphaF(alpha)
    return chosen


def apply_theme(choice: str) -> None:
    """Applies the "light", "dark" or "system" theme to the application."""
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    system_dark = app.styleHints().colorScheme() == Qt.ColorScheme.Dark
    chosen = DARK if choice == "dark" or (choice != "light" and system_dark) else LIGHT
    folder = resources_dir() / "icons"
    sheet = Template((folder / "style.qss").read_text(encoding="utf-8"))
    rules = sheet.substitute(asdict(chosen), icons=folder.as_posix())
    if rules != app.styleSheet():
        app.setStyle("Fusion")
        app.setPalette(_palette(chosen))
        app.setStyleSheet(rules)


def _palette(chosen: Colours) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(chosen.raised), QColor(chosen.window))
    inks = (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)
    for value, roles in (
        (chosen.text, inks),
        (chosen.raised, (role.Base, role.ToolTipBase)),
        (chosen.window, (role.AlternateBase,)),
        (chosen.muted, (role.PlaceholderText,)),
        (chosen.accent, (role.Highlight, role.Link, role.Accent)),
        (chosen.on_accent, (role.HighlightedText,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(value))
    for each in inks:
        palette.setColor(QPalette.ColorGroup.Disabled, each, colour("muted", 0.6, chosen))
    return palette


def interface_font(scale: float = 1.0, *, bold: bool = False, italic: bool = False) -> QFont:
    font = QGuiApplication.font()
    font.setPointSizeF(font.pointSizeF() * scale)
    font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    font.setItalic(italic)
    return font


def quotation_font(points: float) -> QFont:
    """The serif font, kept for a source's own words so that a suggestion never looks like a quotation."""
    font = QFont(["Charter", "Iowan Old Style", "Georgia", "Noto Serif", "DejaVu Serif"])
    font.setStyleHint(QFont.StyleHint.Serif)
    font.setPointSizeF(points)
    return font


def icon(name: str, ink: str = "muted") -> QIcon:
    """A drawing from resources/icons that takes its colour from the theme each time it is painted."""
    return QIcon(_ThemedIcon(name, ink))


def paint_icon(painter: QPainter, name: str, ink: str, rect: QRect) -> None:
    _drawing(name, colour(ink).name()).render(painter, rect)


@cache
def _drawing(name: str, ink: str) -> QSvgRenderer:
    source = (resources_dir() / "icons" / f"{name}.svg").read_text(encoding="utf-8")
    return QSvgRenderer(QByteArray(source.replace("currentColor", ink).encode()))


class _ThemedIcon(QIconEngine):
    def __init__(self, name: str, ink: str) -> None:
        super().__init__()
        self._name, self._ink = name, ink

    def paint(self, painter: QPainter, rect: QRect, mode: QIcon.Mode, state: QIcon.State) -> None:
        paint_icon(painter, self._name, "border" if mode == QIcon.Mode.Disabled else self._ink, rect)

    def pixmap(self, size: QSize, mode: QIcon.Mode, state: QIcon.State) -> QPixmap:
        pixmap = QPixmap(size)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            self.paint(painter, pixmap.rect(), mode, state)
        return pixmap

    def clone(self) -> QIconEngine:
        return _ThemedIcon(self._name, self._ink)
