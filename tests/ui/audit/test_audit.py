import datetime
from dataclasses import replace

import pytest
from PySide6.QtGui import QGuiApplication

from cded_desktop.briefs import brief_edits
from cded_desktop.briefs.audited_cards import file_cards
from cded_desktop.briefs.cards import card_view, read_aloud
from cded_desktop.briefs.file_cards import is_rehighlighted, whole_file
from cded_desktop.briefs.rehighlighting import rehighlighting
from cded_desktop.cases import edits
from cded_desktop.domain.case import Case
from cded_desktop.domain.document import Span
from cded_desktop.domain.findings import Stance
from cded_desktop.engine.jobs.cutting import card_lengths
from cded_desktop.nlp.audit.auditor import audit
from cded_desktop.ui.audit import their_file
from cded_desktop.ui.audit.flag_rows import marked_words
from cded_desktop.ui.brief.export_actions import review_before_export
from tests.cases.making import REPORT, STUDY, card_of, debate_file
from tests.engine import work
from tests.nlp.audit.test_auditor import card_of as marked_card
from tests.ui.driving import answering, choosing, click_row, press, row_saying, said_in, settle, wait_until

YEAR = datetime.date.today().year
FAIR = "Making buses free reduced car traffic in the town."
HEDGED = "The bases are almost entirely dependent on the grid."
UNREAD = "Their <b>generators</b> last a week."
THEIRS = debate_file(
    ("Free buses reduce traffic", f"Lee {YEAR} (Ann Lee, economist)", FAIR, [FAIR]),
    ("Fares are unfair",),
    ("Extinction.", "Ng 96 (Cy Ng, 1996)", f"{HEDGED} {UNREAD}", ["The bases are", "entirely dependent"]),
)
JOB = "cded_desktop.engine.jobs.audit.check_cards"


def start(window, case):
    window.library.start(case)
    window.analyser.cancel()
    settle(window)


def open_theirs(window):
    start(window, edits.add_documents([THEIRS], theirs=True).apply(Case()))
    press(window, "Ctrl+Shift+U")
    settle(window)
    return window.opponent.audit


@pytest.fixture
def panel(window):
    return open_theirs(window)


@pytest.fixture
def mine(window):
    case = edits.add_documents([THEIRS]).apply(Case())
    start(window, replace(case, brief=tuple(whole_file(THEIRS, {}))))
    return window


def test_their_file_shows_only_what_they_read_and_the_rest_is_a_key_away(window, panel):
    assert panel.list.rows[0].spoken == "Jobs"
    card = row_saying(panel.list, "Extinction.")
    assert card.spoken.endswith("The bases are entirely dependent")
    assert "Ask: Where does Ng 96 say “Extinction”?" in said_in(panel.list)
    assert panel.status.text() == "2 cards, 1 to look into"
    click_row(panel.list, card)
    for is_whole in (True, False):
        press(window, "Space")
        assert (f"{HEDGED} {UNREAD}" in said_in(panel.list)) is is_whole
        assert ("What qualifies Ng" in said_in(panel.list)) is is_whole


def test_the_weakest_card_can_come_first_and_enter_opens_its_tag(window, panel):
    press(window, "O", "Down")
    assert "Extinction." in panel.list.current.spoken
    entered = []
    panel.tag_entered.disconnect()
    panel.tag_entered.connect(entered.append)
    press(window, "Return")
    assert list(map(window.workspace.case.text_at, entered)) == ["Extinction."]


def test_a_flag_leads_to_its_words(window, panel):
    places = []
    window.workspace.went_to.connect(places.append)
    click_row(panel.list, row_saying(panel.list, "skips “almost”"))
    assert window.workspace.case.text_at(places[-1]) == "almost"


def test_one_key_rehighlights_under_their_authors_cite_once_and_undoes(window, panel):
    click_row(panel.list, row_saying(panel.list, "Extinction."))
    press(window, "R", "R")
    case = window.workspace.case
    heading, card = case.brief
    assert (heading.text, card.text) == ("Rehighlightings", "Rehighlighted: their Ng 96 card skips “almost”")
    assert card_view(case, card).full_cite.startswith("Ng 96 (Cy Ng, 1996)")
    assert case.text_at(card.cut.body) == f"{HEDGED} {UNREAD}"
    assert read_aloud(case, card.cut) == [HEDGED]
    assert is_rehighlighted(case, card.cut)
    assert not is_rehighlighted(case, whole_file(THEIRS, {})[-1].cut)
    press(window, "Ctrl+Z")
    click_row(panel.list, row_saying(panel.list, "Free buses"))
    press(window, "R")
    assert window.workspace.case.brief == ()


def test_the_questions_are_copied_under_their_cards(window, panel):
    press(window, "Q")
    assert QGuiApplication.clipboard().text().startswith("Ng 96: Extinction.\n- Where does Ng 96 say")
    QGuiApplication.clipboard().clear()


def test_the_panel_follows_their_files(window, panel):
    later = debate_file(("Trams are quick", "Diaz 19 (Bo Diaz, planner)", "Trams are quicker than cars.", []))
    window.workspace.apply(edits.add_documents([later], theirs=True))
    settle(window)
    assert (panel.picker.count(), "Trams" in said_in(panel.list)) == (2, True)
    press(window, "Ctrl+Z")
    settle(window)
    assert "skips “almost”" in said_in(panel.list)
    window.workspace.apply(edits.set_theirs(THEIRS.key, False))
    assert "Open the opponent’s debate file" in said_in(panel.list)
    assert not panel.rehighlight.isEnabled()


def test_an_unchecked_file_does_not_look_clean_and_can_be_tried_again(window, monkeypatch):
    with monkeypatch.context() as patched:
        patched.setattr(JOB, work.die)
        panel = open_theirs(window)
    assert panel.status.text().startswith("Only 0 of 2 cards were checked.")
    panel.retry.click()
    settle(window)
    assert "skips “almost”" in said_in(panel.list)


def test_round_mode_audits_nothing(window):
    window.workspace.set_round_mode(True)
    panel = open_theirs(window)
    assert panel.file.checker.audits == {}
    window.workspace.set_round_mode(False)
    settle(window)
    assert panel.file.checker.is_done


def test_my_own_cards_are_audited_before_export_and_a_flag_opens_its_card(mine):
    def follow(dialog):
        wait_until(lambda: dialog.warnings.checker and dialog.warnings.checker.is_done)
        assert "Old or undated: Ng 96." in said_in(dialog.warnings)
        assert "Lee" not in said_in(dialog.warnings)
        click_row(dialog.warnings, row_saying(dialog.warnings, "skips “almost”"))

    with answering(mine, follow):
        mine.brief.export.trigger()
    assert mine.brief.editor.entry.text == "Extinction."


@pytest.mark.parametrize("said", ["you can still export", "not audited in round mode"])
def test_export_works_without_the_audit(mine, monkeypatch, tmp_path, said):
    monkeypatch.setattr(JOB, work.die)
    mine.workspace.set_round_mode("round" in said)

    def export(dialog):
        wait_until(lambda: said in said_in(dialog.warnings))
        dialog.format.setCurrentIndex(dialog.format.findData(".md"))
        dialog.accept()

    with answering(mine, export, choosing(tmp_path / "brief.md")):
        mine.brief.export.trigger()
    settle(mine)
    assert "Extinction" in (tmp_path / "brief.md").read_text(encoding="utf-8")


def test_a_speech_is_reviewed_without_waiting_and_only_if_it_has_cards(mine):
    workspace = mine.workspace
    assert review_before_export(workspace, mine, [brief_edits.analytic("Fares are unfair")]) is True
    for key, goes_on in (("Return", True), ("Esc", False)):
        with answering(mine, lambda dialog, key=key: press(dialog, key)):
            assert review_before_export(workspace, mine, workspace.case.brief) is goes_on


def test_bold_words_keep_their_place_when_white_space_is_closed_up():
    text = "One  two\n\n😀 three\xa0four"
    words = marked_words(text, Span(0, len(text)), [Span(text.index("three"), len(text))], "… ")
    assert words.text == "… One two 😀 three four"
    assert [span.of(words.text) for span in words.bold] == ["three", "four"]


@pytest.mark.parametrize(
    ("marked", "heard"),
    [
        ("[The grid is down] for weeks. Then [bases fail].", "The grid is down. bases fail"),
        ("[The grid is down]. [Bases fail]", "The grid is down. Bases fail"),
        ("[The grid is down.] It is old. [Bases fail]", "The grid is down. Bases fail"),
        ("It is old. [The] U.S. Army and Mr. Lee’s [op]eration[s fail]", "The ops fail"),
    ],
)
def test_what_they_read_keeps_the_ends_of_its_sentences(marked, heard):
    assert their_file.read_aloud(marked_card("A tag", marked)) == heard


def test_a_gap_in_my_cite_is_told_once_and_under_the_short_cite_that_i_typed(window):
    old = replace(REPORT, source=replace(REPORT.source, qualifications=None, date="1996"))
    entry = card_of(old, STUDY, "Employment rose among riders", short_cite="Ann Lee 96")
    start(window, replace(edits.add_documents([old]).apply(Case()), brief=(entry,)))

    def read(dialog):
        wait_until(lambda: dialog.warnings.checker and dialog.warnings.checker.is_done)
        said.append(said_in(dialog.warnings))

    said = []
    with answering(window, read):
        window.brief.export.trigger()
    assert said[0].count("qualifications") == 1
    assert "Old or undated: Ann Lee 96." in said[0]


def test_a_shortened_rehighlighting_still_reads_the_skipped_words():
    read = "A blackout would cripple the army and cause a nuclear war."
    hedged = "Clerks are almost entirely dependent on paper."
    file = debate_file(("War", "Ng 96", f"{read} {hedged}", [read, "Clerks are", "entirely dependent"]))
    (theirs,) = file_cards(file)
    card = rehighlighting(theirs, audit(theirs.text), Stance.PRO)
    shortest = card_lengths(file, card.cut, "Blackouts cause war").read(file.text, 1)
    assert [span.of(file.text) for span in shortest] == [hedged]
