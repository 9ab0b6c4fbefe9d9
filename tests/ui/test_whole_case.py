"""A debater's evening, by keyboard alone: five real files in, a brief out, and all of it there next time."""

from cded_desktop.briefs.cards import card_view, read_aloud
from cded_desktop.cases.review import needs_analysis
from cded_desktop.domain.case import EntryKind
from cded_desktop.readers.reader import read_document
from tests.ui.driving import answering, messages, press, said_in, settle, type_text, wait_until

FILES = ("brennan-stock-trading.md", "aclu.html", "bbc-1.html", "herald-sun-1.html", "printed-news-time.pdf")
MOTION = "Members of Congress should be banned from trading stocks"
CLAIM = "Lawmakers trade stocks in the industries that they oversee"


def typing(*texts):
    """Fills a dialog from the field that has the focus, and presses Enter."""

    def reply(dialog):
        wait_until(dialog.isActiveWindow, 10)
        for number, text in enumerate(texts):
            press(dialog, *["Tab"] * bool(number), "Ctrl+A")
            type_text(dialog, text)
        press(dialog, "Return")

    return reply


def through_dialogs(window, key, *replies):
    with answering(window, *replies):
        press(window, key)
    settle(window)


def enter(window, key, text):
    press(window, key)
    type_text(window, text)
    press(window, "Return")
    settle(window)


def gather(window, samples):
    enter(window, "Ctrl+L", MOTION)
    through_dialogs(window, "Ctrl+O", typing(" ".join(f'"{samples / name}"' for name in FILES)))
    assert [item.document.name for item in window.workspace.case.documents] == list(FILES)
    assert any(claim.shown for claim in window.workspace.claims)


def cut_and_mend_a_card(window):
    workspace = window.workspace
    through_dialogs(window, "Ctrl+Shift+H", typing("Conflicts of interest"))
    through_dialogs(window, "Ctrl+Shift+L", typing(CLAIM))
    press(window, "F8", "Ctrl+K")
    settle(window)
    cut = workspace.case.brief[1].cut
    assert cut.underlined == (workspace.passage.place.span,)
    assert cut.highlighted

    press(window, "Ctrl+6")
    through_dialogs(window, "D", typing("Ann Lee", "", "2025-09"))
    enter(window, "F2", "They trade what they regulate")
    press(window, "Right", "Shift+Right", "H", "Esc")
    assert read_aloud(workspace.case, workspace.case.brief[1].cut) != read_aloud(workspace.case, cut)


def cut_a_card_from_found_words(window):
    press(window, "Ctrl+Shift+F")
    study = window.study.window
    wait_until(study.isActiveWindow)
    type_text(study, "Facebook servers browser")
    press(study, "Return")
    settle(window)
    press(study, "Down", "Return")
    wait_until(window.isActiveWindow)
    settle(window)
    press(window, "Ctrl+1", "Esc", "Ctrl+3", *["Ctrl+Shift+Right"] * 6)
    enter(window, "Ctrl+K", "Private data has a price")
    press(window, "Esc")


def answer_the_other_side(window):
    enter(window, "Ctrl+5", "Lawmakers have the same right to invest as anyone else")
    press(window, "Tab")
    through_dialogs(window, "W", typing("Nobody else writes the laws"))
    press(window, "Ctrl+B")
    settle(window)
    assert "AT: Lawmakers have the same right" in said_in(window.brief.list)


def test_a_whole_case_from_five_files_to_a_brief_and_back(launch, samples, tmp_path):
    window = launch()
    gather(window, samples)
    cut_and_mend_a_card(window)
    through_dialogs(window, "Ctrl+Shift+Y", typing("No referee may bet on the game"))
    cut_a_card_from_found_words(window)
    answer_the_other_side(window)
    press(window, "Ctrl+6", "Home")
    enter(window, "Return", "Ask about blind trusts")
    path = tmp_path / "brief.docx"
    through_dialogs(window, "Ctrl+E", typing(), typing(str(path)))
    case, listed = window.workspace.case, said_in(window.brief.list)
    assert messages(window) == []
    press(window, "Ctrl+Q")
    assert not window.isVisible()

    cards = [entry for entry in case.brief if entry.kind is EntryKind.CARD]
    assert [card.text for card in cards[:2]] == ["They trade what they regulate", "Private data has a price"]
    assert [card_view(case, card).short_cite for card in cards[:2]] == ["Lee 25", "Gillmor 18"]
    exported = read_document(path)
    read_back = {
        (card.tag.of(exported.text), card.body.of(exported.text)) for card in exported.cards if card.cite
    }
    assert read_back == {(card.text, case.text_at(card.cut.body)) for card in cards}

    again = launch()
    assert again.workspace.case == case
    assert not needs_analysis(again.workspace.case)
    assert said_in(again.brief.list) == listed
    assert "Ask about blind trusts" in listed
