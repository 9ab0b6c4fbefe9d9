import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication

from cded_desktop.cases import edits
from cded_desktop.cases.their_speech import TheirTag
from tests.cases.making import debate_file
from tests.ui.driving import answering, click_row, press, row_saying, said_in, settle, values, writing
from tests.ui.opponent.conftest import FOOD, LOOK_FOR

GRID, RIOTS = "The grid is close to collapse", "Dear food starts riots"


def card(tag):
    return f"<h4>{tag}</h4><p><b>Ray 20</b> (Ann Ray, biologist, 2020)</p><p>It is well known: {tag}.</p>"


@pytest.fixture
def view(prepared):
    html = f"<h3>Farms DA</h3>{card(FOOD)}{card(GRID)}<h3>Case</h3>{card(RIOTS)}"
    prepared.importer.add_pasted("1NC", html, "Their 1NC", theirs=True)
    settle(prepared)
    press(prepared, "Ctrl+5")
    settle(prepared)
    return prepared.opponent.speech


def test_their_tags_stand_in_order_under_their_headings_with_answers_and_gaps(view):
    starts = [
        "Farms DA",
        f"1. {FOOD}",
        "No food wars",
        "Trade checks",
        f"2. {GRID}. No answer",
        "Case",
        "3. Dear",
    ]
    assert [row.spoken[: len(start)] for row, start in zip(view.list.rows, starts, strict=False)] == starts
    assert view.state.text() == "2 answered · 1 with no answer"
    view.only_gaps.click()
    assert [tag.text for tag in values(view.list, TheirTag)] == [GRID]
    assert LOOK_FOR in said_in(view.list)


def test_all_of_it_goes_to_blocks_in_one_step(view):
    view.all_to_blocks.trigger()
    assert [(entry.text, entry.level) for entry in view.workspace.case.brief if not entry.cut] == [
        ("Blocks", 1),
        ("Farms DA", 2),
        (f"AT: {FOOD}", 3),
        ("Case", 2),
        (f"AT: {RIOTS}", 3),
    ]
    view.workspace.undo()
    assert view.workspace.case.brief == ()


def test_all_of_it_goes_to_a_speech_that_reads_no_card_twice(view):
    view.all_to_speech.trigger()
    assert [entry.text for entry in view.workspace.speech.entries] == [
        *("Farms DA", f"AT: {FOOD}", "No food wars"),
        *("Case", f"AT: {RIOTS}", "Cross-apply Vestby 18."),
    ]


def test_a_heading_stands_for_the_tags_under_it_and_space_changes_what_goes(view, prepared):
    click_row(view.list, row_saying(view.list, "No food wars"))
    press(prepared, "Space", "Down", "Space", "Home", "Ctrl+T")
    sent = [entry.text for entry in view.workspace.speech.entries]
    assert sent == ["Farms DA", f"AT: {FOOD}", "Trade checks famine"]


def test_an_answer_in_the_user_s_own_words_fills_a_gap_and_is_saved_and_sent(view, prepared, asked):
    click_row(view.list, row_saying(view.list, GRID))
    asked.clear()
    with answering(prepared, writing("It has never failed")):
        press(prepared, "W")
    settle(prepared)
    assert [entry.text for entry in view.workspace.case.brief[-2:]] == [f"AT: {GRID}", "It has never failed"]
    assert (view.state.text(), asked) == ("3 answered · 0 with no answer", [])
    view.all_to_speech.trigger()
    assert [entry.text for entry in view.workspace.speech.entries[3:5]] == [
        f"AT: {GRID}",
        "It has never failed",
    ]


def test_a_weak_match_leaves_a_gap_until_it_is_ticked(prepared):
    theirs = debate_file(("Famine will perhaps follow",))
    prepared.workspace.apply(edits.add_documents([theirs], theirs=True))
    press(prepared, "Ctrl+9")
    settle(prepared)
    view = prepared.opponent.speech
    assert (view.state.text(), view.all_to_speech.isEnabled()) == ("0 answered · 1 with no answer", False)
    press(prepared, "End", "Space")
    assert (view.state.text(), view.all_to_speech.isEnabled()) == ("1 answered · 0 with no answer", True)


def test_a_pasted_flow_is_answered_line_by_line(prepared):
    QGuiApplication.clipboard().setText(f"{FOOD}\n\n{GRID}")
    prepared.opponent.speech.paste.trigger()
    settle(prepared)
    QGuiApplication.clipboard().clear()
    rows = prepared.opponent.speech.list
    assert [tag.text for tag in values(rows, TheirTag)] == [FOOD, GRID]
    assert "No food wars" in said_in(rows)


def test_a_file_dropped_on_the_box_is_opened_as_their_speech(prepared, tmp_path):
    path, dropped = tmp_path / "1nc.txt", QMimeData()
    path.write_text(f"{FOOD}.", encoding="utf-8")
    dropped.setUrls([QUrl.fromLocalFile(str(path))])
    press(prepared, "Ctrl+5")
    at = prepared.opponent.box.mapTo(prepared, QPointF(20, 20))
    for kind in (QDragEnterEvent, QDropEvent):
        held = (Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
        QGuiApplication.sendEvent(prepared.windowHandle(), kind(at, Qt.DropAction.CopyAction, dropped, *held))
    settle(prepared)
    assert prepared.opponent.box.toPlainText() == ""
    assert "No food wars" in said_in(prepared.opponent.speech.list)


def test_hundreds_of_tags_are_each_sought_once_and_only_while_in_view(prepared, asked):
    theirs = debate_file(*((f"Point {number} shows that food runs short",) for number in range(300)))
    prepared.workspace.apply(edits.add_documents([theirs], theirs=True))
    settle(prepared)
    assert asked == []
    press(prepared, "Ctrl+9")
    settle(prepared)
    press(prepared, "Ctrl+4", "Ctrl+5")
    settle(prepared)
    assert [target.text for target in asked] == [card.tag.of(theirs.text) for card in theirs.cards]


def test_removing_their_document_empties_the_view(view):
    (key,) = view.workspace.case.theirs
    view.workspace.apply(edits.remove_document(key))
    assert "Drop their speech" in said_in(view.list)
    assert not view.all_to_speech.isEnabled()


def test_round_mode_turns_off_every_command_for_their_speech(view, prepared):
    commands = (view.all_to_blocks, view.all_to_speech, view.open, view.paste)
    press(prepared, "Ctrl+R")
    assert not any(command.isEnabled() for command in commands)
    press(prepared, "Ctrl+R", "Ctrl+9")
    settle(prepared)
    assert all(command.isEnabled() for command in commands)
