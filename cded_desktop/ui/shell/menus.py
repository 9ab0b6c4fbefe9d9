"""The menu bar. Every command is in it, with its keys."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAction, QActionGroup, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QMenu

from cded_desktop.cases import edits
from cded_desktop.ui.help.help_actions import help_entries
from cded_desktop.ui.shell.main_window import MainWindow
from cded_desktop.ui.speeches.speech_menu import speech_entries
from cded_desktop.ui.widgets.controls import action, fill_menu
from cded_desktop.ui.widgets.theme import apply_theme

_Key = QKeySequence.StandardKey
_Entries = list[QAction | QMenu | None]
_THEMES = {"system": "Follow the &System", "light": "&Light", "dark": "&Dark"}


class _MnemonicsFirst(QObject):
    """An open menu counts as having the focus, so one-key shortcuts would fire in place of its mnemonics."""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        held = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
        if event.type() != QEvent.Type.ShortcutOverride or not isinstance(event, QKeyEvent):
            return False
        event.setAccepted(not event.modifiers() & held)
        return event.isAccepted()


def build_menus(window: MainWindow) -> None:
    commands = window.evidence.commands
    marking = fill_menu(QMenu("&Mark Selection", window), commands.selection_entries)
    menus: dict[str, _Entries] = {
        "&File": _file(window),
        "&Edit": _edit(window),
        "&View": _view(window),
        "&Document": [window.see_original, *window.documents.entries],
        "C&laim": _claim(window),
        "Evide&nce": [*_steps(window), None, *commands.entries, None, marking],
        "&Opponent": _opponent(window),
        "&Case": _case(window),
        "S&peech": [window.send, *speech_entries(window.speech, window.read_view, window.timers)],
        "&Study": [*window.study.menu_entries],
        "&Help": help_entries(window, window.example),
    }
    for title, entries in menus.items():
        menu = fill_menu(window.menuBar().addMenu(title), (_for_menu_bar(each, window) for each in entries))
        if title in ("C&laim", "Evide&nce", "&Opponent"):
            menu.setDisabled(window.workspace.round_mode)
            window.workspace.round_mode_changed.connect(menu.setDisabled)
    copy = action(window.reader, "C&opy", window.reader.copy)
    fill_menu(
        window.reader.menu,
        [
            copy,
            window.brief.cut_card,
            window.send,
            window.see_original,
            None,
            *commands.selection_entries,
            None,
            *commands.entries,
        ],
    )
    guard = _MnemonicsFirst(window)
    for holder in (window.menuBar(), *window.findChildren(QMenu)):
        holder.installEventFilter(guard)


def _for_menu_bar(entry: QAction | QMenu | None, window: MainWindow) -> QAction | QMenu | None:
    """A key that works only in one panel is shown in the menu bar, but not bound there.

    macOS gives a menu item's key to the whole window, and cannot tell two items with one key apart.
    """
    menu = entry.menu() if isinstance(entry, QAction) else entry
    if isinstance(menu, QMenu) and any(map(_has_local_key, menu.actions())):
        inner = (None if each.isSeparator() else _for_menu_bar(each, window) for each in menu.actions())
        copy, original = fill_menu(QMenu(menu.title(), window), inner), menu.menuAction()
        copy.setEnabled(original.isEnabled())
        original.enabledChanged.connect(copy.setEnabled)
        return copy
    if not (isinstance(entry, QAction) and _has_local_key(entry)):
        return entry
    shown = QAction(entry)
    key = entry.shortcut().toString(QKeySequence.SequenceFormat.NativeText)

    def follow() -> None:
        shown.setText(f"{entry.text()}\t{key}")
        shown.setIconText(entry.text().replace("&", "").rstrip("…"))
        shown.setEnabled(entry.isEnabled())
        shown.setVisible(entry.isVisible())
        shown.setCheckable(entry.isCheckable())
        shown.setChecked(entry.isChecked())

    shown.triggered.connect(lambda: entry.trigger())
    shown.triggered.connect(follow)
    entry.changed.connect(follow)
    follow()
    return shown


def _has_local_key(entry: QAction) -> bool:
    return not entry.shortcut().isEmpty() and entry.shortcutContext() != Qt.ShortcutContext.WindowShortcut


def _file(window: MainWindow) -> _Entries:
    files = window.files
    leave = action(window, "&Quit", window.close, "Ctrl+Q")
    leave.setMenuRole(QAction.MenuRole.QuitRole)
    return [
        *(files.open, files.open_folder, files.open_theirs, files.paste, files.recent, None),
        *(files.new_case, files.cases, files.rename, files.share, files.delete, None),
        *(files.back_up, files.restore, None),
        _exports(window),
        *(action(window, "&Print Document with Its Marks…", window.reader.print, _Key.Print), None),
        *(window.status.cancel, leave),
    ]


def _exports(window: MainWindow) -> QMenu:
    """Newcomers look for these under File. Their keys are shown in the Case and Speech menus."""
    menu, speech = QMenu("&Export", window), window.speech.whole
    for name, command in (
        ("The &Brief…", window.brief.export),
        ("The &Speech…", speech.export),
        ("A &Copy of the Speech to Send…", speech.export_to_send),
    ):
        entry = action(window, name, command.trigger)
        entry.setEnabled(command.isEnabled())
        command.enabledChanged.connect(entry.setEnabled)
        menu.addAction(entry)
    return menu


def _edit(window: MainWindow) -> _Entries:
    workspace, finder = window.workspace, window.reader.find_bar
    undo = action(window, "&Undo", workspace.undo, _Key.Undo)
    redo = action(window, "&Redo", workspace.redo, _Key.Redo, "Ctrl+Y")

    def find() -> None:
        window.focus_on(window.reader)
        finder.open()

    def name_steps() -> None:
        history = workspace.history
        for command, verb, name in ((undo, "&Undo", history.undo_name), (redo, "&Redo", history.redo_name)):
            command.setText(f"{verb} {name or ''}".strip())
            command.setEnabled(name is not None)

    workspace.changed.connect(name_steps)
    name_steps()
    return [
        *(undo, redo, None),
        action(window, "&Find in Document…", find, _Key.Find),
        action(window, "Find &Next", partial(finder.step, 1), "F3", "Ctrl+G"),
        action(window, "Find &Previous", partial(finder.step, -1), "Shift+F3", "Ctrl+Shift+G"),
        None,
        action(window, "&Dismiss Messages", window.notices.dismiss_all, "Shift+Esc"),
    ]


def _view(window: MainWindow) -> _Entries:
    places = (
        ("&Motion", window.motion_bar.motion, "Ctrl+L"),
        ("C&laims", window.claims.list, "Ctrl+1"),
        ("&Documents", window.documents.list, "Ctrl+2"),
        ("Outli&ne", window.documents.outline, "Ctrl+7"),
        ("Te&xt", window.reader, "Ctrl+3"),
        ("&Evidence", window.evidence, "Ctrl+4"),
        ("&Opponent", window.opponent, "Ctrl+5"),
        ("&Case", window.brief, "Ctrl+6"),
        ("S&peech", window.speech, "Ctrl+8"),
    )
    return [
        *(action(window, name, partial(window.focus_on, part), key) for name, part, key in places),
        None,
        action(window, "Zoom &In", partial(window.zoom, 1), _Key.ZoomIn, "Ctrl+="),
        action(window, "Zoom O&ut", partial(window.zoom, -1), _Key.ZoomOut),
        action(window, "U&sual Size", partial(window.zoom, None), "Ctrl+0"),
        *(None, _themes(window), window.round_mode),
    ]


def _themes(window: MainWindow) -> QMenu:
    settings, group = window.workspace.settings, QActionGroup(window)

    def pick(theme: str) -> None:
        settings.setValue("theme", theme)
        apply_theme(theme)

    for theme, name in _THEMES.items():
        entry = group.addAction(action(window, name, partial(pick, theme)))
        entry.setCheckable(True)
        entry.setChecked(theme == settings.value("theme", "system"))
    return fill_menu(QMenu("&Theme", window), group.actions())


def _claim(window: MainWindow) -> _Entries:
    workspace, claims = window.workspace, window.claims
    detect = action(
        window,
        "Fin&d Claims in the Documents",
        lambda: workspace.apply(edits.set_detect_claims(detect.isChecked())),
    )
    detect.setCheckable(True)
    detect.setChecked(True)
    workspace.changed.connect(lambda: detect.setChecked(workspace.case.detect_claims))
    return [
        action(window, "Ne&xt Claim", partial(claims.step, 1), "F7"),
        action(window, "&Previous Claim", partial(claims.step, -1), "Shift+F7"),
        *(None, *claims.entries, None, claims.commands.add, detect),
    ]


def _opponent(window: MainWindow) -> _Entries:
    of_audit = window.opponent.audit.entries
    answering = [entry for entry in window.opponent.entries if entry is None or entry not in of_audit]
    audit = fill_menu(QMenu("Aud&it", window), of_audit)
    banks = fill_menu(QMenu("Premise &Banks", window), window.banks.entries)
    return [*answering, audit, banks, window.opponent.model.add]


def _case(window: MainWindow) -> _Entries:
    """As in the Speech menu, what acts on one entry is in a menu of its own."""
    entries, of_entry = window.brief.menu_entries, window.brief.commands.entries
    start = entries.index(of_entry[0])
    selected = fill_menu(QMenu("Selected Entr&y", window), of_entry)
    return [*entries[:start], selected, *entries[start + len(of_entry) :]]


def _steps(window: MainWindow) -> _Entries:
    return [
        action(window, "Ne&xt Passage", partial(window.evidence.step, 1), "F8"),
        action(window, "&Previous Passage", partial(window.evidence.step, -1), "Shift+F8"),
    ]
