"""The whole table of shortcuts, with the standard keys that Qt documents for each system."""

import re
from collections import defaultdict
from itertools import combinations

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QApplication

Key = QKeySequence.StandardKey
# Qt calls the Command key Ctrl, and the Mac's Control key Meta.
EVERYWHERE = {
    Key.Open: "Ctrl+O",
    Key.New: "Ctrl+N",
    Key.Save: "Ctrl+S",
    Key.Print: "Ctrl+P",
    Key.Find: "Ctrl+F",
    Key.ZoomIn: "Ctrl++",
    Key.ZoomOut: "Ctrl+-",
}
STANDARD = {
    "macOS": {**EVERYWHERE, Key.Paste: "Ctrl+V Meta+Y", Key.Undo: "Ctrl+Z", Key.Redo: "Ctrl+Shift+Z"},
    "Windows": {
        **EVERYWHERE,
        Key.Paste: "Ctrl+V Shift+Ins",
        Key.Undo: "Ctrl+Z Alt+Backspace",
        Key.Redo: "Ctrl+Y Ctrl+Shift+Z Alt+Shift+Backspace",
    },
}
TAKEN = {
    "macOS": r"Ctrl\+(H|Space|Tab|`|Shift\+[345Q]|Alt\+(D|H|Esc))|F11",
    # Ctrl+Alt is AltGr, with which many keyboards type letters.
    "Windows": r"Alt\+(F4|Tab|Space|Esc)|Ctrl\+(Shift\+)?Esc|Ctrl\+Alt\+(Shift\+)?.|Meta\+.*|F10",
}


@pytest.fixture(params=STANDARD)
def system(request):
    return request.param


@pytest.fixture
def window(launch, system, monkeypatch):
    keys = STANDARD[system]
    monkeypatch.setattr(QKeySequence, "keyBindings", lambda key: [*map(QKeySequence, keys[key].split())])
    return launch()


def in_menus(holder):
    for entry in holder.actions():
        yield from in_menus(entry.menu()) if entry.menu() else [entry]


def by_key(commands):
    table = defaultdict(list)
    for command in dict.fromkeys(commands):
        for key in command.shortcuts():
            table[key.toString()].append(command)
    return table


def commands_of(window):
    widgets = [widget for widget in QApplication.allWidgets() if widget.window() is window]
    return [*in_menus(window.menuBar()), *(entry for widget in widgets for entry in widget.actions())]


def test_no_key_belongs_to_two_items_of_the_menu_bar(window):
    """macOS gives a key to the first item that has it, wherever the focus is."""
    table = by_key(in_menus(window.menuBar()))
    assert "Ctrl+O" in table
    assert {key: [item.text() for item in items] for key, items in table.items() if len(items) > 1} == {}


def test_no_key_is_ambiguous_wherever_the_focus_is(window):
    def overlap(one, other):
        if Qt.ShortcutContext.WindowShortcut in (one.shortcutContext(), other.shortcutContext()):
            return True
        return one.parent().isAncestorOf(other.parent()) or other.parent().isAncestorOf(one.parent())

    table = by_key(commands_of(window))
    pairs = ((key, *pair) for key, commands in table.items() for pair in combinations(commands, 2))
    assert [(key, one.text(), other.text()) for key, one, other in pairs if overlap(one, other)] == []


def test_no_key_is_one_that_the_system_takes(window, system):
    assert [key for key in by_key(commands_of(window)) if re.fullmatch(TAKEN[system], key)] == []
