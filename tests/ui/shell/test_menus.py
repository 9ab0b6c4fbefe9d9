import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent

from tests.briefs.speeches.making import spoken
from tests.cases.making import worked
from tests.ui.driving import answering, press, settle


def menus_of(holder):
    yield holder
    for entry in holder.actions():
        if entry.menu():
            yield from menus_of(entry.menu())


def test_no_plain_key_is_bound_in_the_menu_bar(window):
    entries = {entry for menu in menus_of(window.menuBar()) for entry in menu.actions()}
    keys = [key.toString() for entry in entries for key in entry.shortcuts()]
    assert "Ctrl+T" in keys
    assert [key for key in keys if len(key) == 1 or key in ("Del", "Backspace", "Esc")] == []


def test_an_item_with_a_panels_key_shows_it_and_does_the_same(window):
    items = (entry for menu in menus_of(window.menuBar()) for entry in menu.actions())
    theirs = next(entry for entry in items if entry.text() == "&Opponent’s Document\tT")
    assert not theirs.isEnabled()
    window.library.start(worked())
    window.analyser.cancel()
    theirs.trigger()
    assert (len(window.workspace.case.theirs), theirs.isChecked()) == (1, True)


@pytest.mark.parametrize(("part", "theirs"), [("opponent", True), ("reader", False)])
def test_a_file_dropped_on_the_opponent_tab_is_theirs(window, tmp_path, part, theirs):
    window.library.start(worked())
    window.analyser.cancel()
    press(window, "Ctrl+5")
    (tmp_path / "dropped.txt").write_text("Fares keep the buses running.")
    dropped, target = QMimeData(), getattr(window, part)
    dropped.setUrls([QUrl.fromLocalFile(tmp_path / "dropped.txt")])
    point = QPointF(target.mapTo(window, target.rect().center()))
    window.dropEvent(
        QDropEvent(
            point, Qt.DropAction.CopyAction, dropped, Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
        )
    )
    settle(window)
    added = window.workspace.case.documents[-1]
    assert (added.document.name, added.theirs) == ("dropped.txt", theirs)


def test_the_menus_are_no_maze(window):
    for top in (entry.menu() for entry in window.menuBar().actions()):
        assert sum(not entry.isSeparator() for entry in top.actions()) <= 18, top.title()
        for inner in filter(None, (entry.menu() for entry in top.actions())):
            # A third level holds no commands, only a list of the user's that is filled when it opens.
            assert all(each is inner or each.isEmpty() for each in menus_of(inner)), inner.title()


def test_the_file_menu_offers_the_export_of_a_speech_once_there_is_one(window):
    items = (entry for menu in menus_of(window.menuBar()) for entry in menu.actions())
    export, titles = next(entry for entry in items if entry.text() == "The &Speech…"), []
    assert not export.isEnabled()
    window.library.start(spoken())
    window.analyser.cancel()
    with answering(window, lambda dialog: titles.append(dialog.windowTitle())):
        export.trigger()
    assert "Export" in titles[0]


def test_the_tabs_count_the_cards_that_go_to_them(window):
    def names():
        return [window.tabs.tabText(at) for at in (2, 3)]

    window.library.start(worked())
    window.analyser.cancel()
    card = next(entry for entry in window.workspace.case.brief if entry.cut)
    window.brief.list.select(card.id)
    press(window, "Ctrl+6", "Ctrl+T")
    assert names() == ["Case (2)", "Speech (1)"]
    press(window, "Ctrl+Z")
    assert names() == ["Case (2)", "Speech"]
