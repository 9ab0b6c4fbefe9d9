import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from cded_desktop.briefs import brief_edits
from cded_desktop.briefs.cards import read_aloud
from cded_desktop.briefs.cutter import Tag
from cded_desktop.cases.validation import first_flaw
from cded_desktop.engine import calls
from cded_desktop.engine.jobs import cutting
from tests.cases.making import REPORT, STORY, STUDY, place_of
from tests.ui.driving import press, settle, type_text

WRITTEN = ["Employment rose among riders", "Riders found <b>more</b> work"]


@pytest.fixture
def writing(monkeypatch):
    """Stands in for the language model."""
    steps = calls.steps

    def with_tags(function, *arguments):
        tags = [None, *(Tag(text, is_written=True) for text in WRITTEN)]
        return iter(tags) if function is cutting.suggest_tags else steps(function, *arguments)

    monkeypatch.setattr(calls, "steps", with_tags)


def card(window):
    return window.brief.editor.entry


def open_card(window):
    window.brief.show_entry(window.workspace.case.brief[1].id)
    return card(window)


def cut_story(window):
    window.reader.view.reveal(place_of(REPORT, STORY).span, select=True)
    press(window, "Ctrl+K")


def test_the_highlighting_follows_the_slider_at_once_and_undoes_in_one_step(briefed):
    before = open_card(briefed)
    settle(briefed)
    slider, case = briefed.brief.editor.length.slider, briefed.workspace.case
    slider.setValue(slider.maximum())
    assert case.text_at(card(briefed).cut.body) == REPORT.text
    assert STORY in read_aloud(case, card(briefed).cut)
    assert first_flaw(briefed.workspace.case) is None
    slider.setValue(1)
    assert (card(briefed).cut.body, read_aloud(case, card(briefed).cut)) == (before.cut.body, [STUDY])
    assert briefed.brief.editor.length.seconds.text() == "6 s"
    press(briefed, "Ctrl+Z")
    assert card(briefed) == before


def test_a_length_chosen_before_the_ranking_arrives_is_applied_then(briefed):
    open_card(briefed)
    briefed.brief.editor.length.slider.setValue(99)
    settle(briefed)
    assert STORY in read_aloud(briefed.workspace.case, card(briefed).cut)


def test_keys_make_a_card_longer_and_shorter_and_add_paragraphs(briefed):
    open_card(briefed)
    settle(briefed)
    press(briefed, "-")
    shortest = card(briefed).cut
    press(briefed, "=")
    assert len(" ".join(read_aloud(briefed.workspace.case, card(briefed).cut))) > len(STUDY)
    press(briefed, "-")
    assert card(briefed).cut == shortest
    press(briefed, "]", "[", "]")
    assert briefed.brief.editor.body.toPlainText() == REPORT.text
    assert card(briefed).cut.highlighted == shortest.highlighted
    assert "cannot grow" in briefed.status.text.text()


def test_a_card_with_no_tag_takes_the_first_written_one_and_offers_the_rest(briefed, writing):
    cut_story(briefed)
    settle(briefed)
    editor = briefed.brief.editor
    assert (card(briefed).text, [tag.text for tag in editor.tags.offered]) == (WRITTEN[0], WRITTEN[1:])
    assert editor.words.textCursor().selectedText() == WRITTEN[0]
    press(briefed, "Alt+1")
    assert (card(briefed).text, editor.tags.isVisible()) == (WRITTEN[1], False)


def test_a_suggestion_never_replaces_a_typed_tag(briefed, writing):
    cut_story(briefed)
    type_text(briefed, "Mine")
    settle(briefed)
    assert card(briefed).text == "Mine"
    line = next(each for each in briefed.brief.editor.tags.findChildren(QLabel) if WRITTEN[1] in each.text())
    assert line.textFormat() is Qt.TextFormat.PlainText
    QTest.mouseClick(line, Qt.MouseButton.LeftButton)
    assert card(briefed).text == WRITTEN[1]


def test_a_tag_that_would_be_read_twice_is_kept_and_others_are_offered(briefed, writing):
    briefed.workspace.apply(brief_edits.reword_entry(briefed.workspace.case.brief[1].id, STUDY))
    open_card(briefed)
    settle(briefed)
    assert (card(briefed).text, [tag.text for tag in briefed.brief.editor.tags.offered]) == (STUDY, WRITTEN)


def test_without_the_language_model_a_clause_is_only_offered(briefed):
    before = open_card(briefed)
    press(briefed, "T")
    settle(briefed)
    assert card(briefed) == before
    (tag,) = briefed.brief.editor.tags.offered
    assert not tag.is_written
    assert set(tag.text.lower().split()) <= set(STUDY[:-1].lower().split())


def test_a_clause_that_is_no_shorter_than_the_tag_is_not_offered_unasked(briefed):
    briefed.workspace.apply(
        brief_edits.reword_entry(briefed.workspace.case.brief[1].id, "A 2019 survey of 4,000")
    )
    open_card(briefed)
    settle(briefed)
    assert briefed.brief.editor.tags.offered == []
    press(briefed, "T")
    settle(briefed)
    assert len(briefed.brief.editor.tags.offered) == 1


def test_round_mode_turns_the_length_and_the_tags_off(briefed, writing):
    before = open_card(briefed)
    press(briefed, "T")
    settle(briefed)
    press(briefed, "Ctrl+R")
    open_card(briefed)
    press(briefed, "=", "T", "Alt+1")
    settle(briefed)
    editor = briefed.brief.editor
    assert (card(briefed), editor.length.slider.isEnabled(), editor.tags.isVisible()) == (
        before,
        False,
        False,
    )
