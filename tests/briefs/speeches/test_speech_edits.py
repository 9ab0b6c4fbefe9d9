from dataclasses import replace

import pytest

from cded_desktop.briefs import brief_edits
from cded_desktop.briefs.speeches import speech_edits
from cded_desktop.briefs.speeches.events import EVENTS
from cded_desktop.briefs.speeches.file_blocks import entries_at
from cded_desktop.briefs.speeches.script import spoken_text, words_before, words_of
from cded_desktop.cases import edits
from cded_desktop.cases.history import History, together
from cded_desktop.cases.validation import first_flaw
from cded_desktop.domain.case import Speech, Stop
from cded_desktop.domain.document import Span
from tests.briefs.speeches.making import SHOPS, TOWN, spoken
from tests.cases.making import FILE, REPORT, STUDY, card_of, case_of, document_of, place_of, worked


@pytest.mark.parametrize(
    ("event", "minutes", "prep"),
    [
        ("Public Forum", [4, 4, 3, 2], 3),
        ("Lincoln-Douglas", [6, 7, 4, 6, 3], 4),
        ("Policy", [8] * 4 + [5] * 4, 8),
        ("World Schools", [8, 8, 8, 4], 60),
        ("British Parliamentary", [7] * 8, 15),
    ],
)
def test_the_usual_times(event, minutes, prep):
    assert (list(EVENTS[event].minutes.values()), EVENTS[event].prep_minutes) == (minutes, prep)


def test_a_copy_in_a_speech_changes_apart_from_the_brief_and_undoes():
    history, speech = History(worked()), Speech("1AC", 480)
    brief, (copy,) = history.case.brief, speech_edits.copies(history.case.brief[1:2])
    history.do(speech_edits.add_speech(speech))
    history.do(speech_edits.add_entries(speech.id, [copy]))
    assert history.do(brief_edits.reword_entry(copy.id, "Jobs")) == {"speeches"}
    assert (history.case.entry(copy.id).text, history.case.brief) == ("Jobs", brief)
    history.undo()
    assert history.case.speeches[0].entries == (copy,)


def test_a_document_that_only_a_speech_quotes_is_kept_when_it_is_closed():
    case = edits.remove_document(TOWN.key).apply(spoken())
    assert ([item.key for item in case.closed_documents], first_flaw(case)) == ([TOWN.key], None)


def test_a_speech_keeps_its_own_words_when_their_document_is_replaced():
    before = spoken()
    longer = document_of("town.txt", "Home. News.", TOWN.text)
    case = together("swap", edits.remove_document(TOWN.key), edits.add_documents([longer])).apply(before)
    card = case.speeches[0].entries[1]
    assert (case.speeches, first_flaw(case)) == (before.speeches, None)
    assert case.text_at(card.cut.body) == before.text_at(card.cut.body)


def test_a_card_from_another_case_comes_only_with_its_document():
    case, card = spoken(), card_of(REPORT, STUDY, "Jobs")
    speech_id, offered = case.speeches[0].id, case_of(REPORT, FILE).documents
    assert speech_edits.add_entries(speech_id, [card]).apply(case) == case
    case = speech_edits.add_entries(speech_id, [card], documents=offered).apply(case)
    assert (case.speeches[0].entries[-1], case.closed_documents) == (card, offered[:1])


def test_a_mark_moves_within_its_entry_and_goes_with_it():
    case = spoken()
    speech, card = case.speeches[0], case.speeches[0].entries[1]
    stop = Stop(card.id, place_of(TOWN, SHOPS).span.start)
    for each in (Stop(card.id), stop):
        case = speech_edits.toggle_stop(speech.id, each).apply(case)
    assert case.speeches[0].stops == (stop,)
    assert words_before(case, speech.entries, stop) == 11
    for undoing in (
        speech_edits.toggle_stop(speech.id, stop),
        speech_edits.remove_entries(speech.id, [card.id]),
    ):
        assert undoing.apply(case).speeches[0].stops == ()


def test_a_card_with_no_highlight_is_timed_by_its_underlining():
    assert words_of(case_of(TOWN), [card_of(TOWN, SHOPS, "Trade grows")]) == 9


def test_parts_of_one_word_are_joined_and_parts_of_two_are_not():
    document = document_of("a.txt", "The government helps—sometimes towns")
    cut = card_of(document, document.text, "", read=("gov", "t h", "sometimes")).cut
    cut = replace(cut, highlighted=(*cut.highlighted[:1], Span(13, 20), cut.highlighted[2]))
    assert spoken_text(case_of(document), cut, cut.highlighted) == "govt helps sometimes"


@pytest.mark.parametrize(
    ("words", "tags"),
    [
        ("survey", ["Jobs were lost"]),
        ("Ng 22", ["Free buses cost the town money"]),
        ("Jobs", ["Jobs", "Jobs were lost", "Fares are unfair", "Free buses cost the town money"]),
    ],
)
def test_a_place_in_a_debate_file_gives_its_card_or_its_block(words, tags):
    entries = entries_at(FILE, place_of(FILE, words).span)
    assert [entry.text for entry in entries] == tags
    assert entries[-1].cut.highlighted


def test_an_article_has_no_cards_to_give():
    assert entries_at(REPORT, Span(0, 10)) == []
