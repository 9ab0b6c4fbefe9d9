import zipfile
from dataclasses import replace

import docx
import pytest
from docx.enum.text import WD_COLOR_INDEX

from cded_desktop.briefs.brief_edits import analytic, heading
from cded_desktop.briefs.cards import card_view
from cded_desktop.briefs.exports.exporter import export_speech
from cded_desktop.briefs.file_cards import whole_file
from cded_desktop.briefs.speeches.speech_edits import set_disclosed
from cded_desktop.domain.case import Speech, Stop
from cded_desktop.readers.reader import read_document
from tests.briefs.speeches.making import AIR, JOBS, SECRET, SHOPS, TOWN, spoken, with_speech
from tests.cases.making import REPORT, STUDY, card_of, case_of, place_of


def written(case, path, *, analytics):
    assert export_speech(case, case.speeches[0], path, analytics=analytics) == []
    with zipfile.ZipFile(path) as archive:
        return "".join(archive.read(name).decode(errors="replace") for name in archive.namelist())


def test_nothing_of_an_analytic_is_in_any_part_of_the_copy_to_send(tmp_path):
    case = spoken()
    trap = (heading("Double bind", 2), heading("First horn"), analytic("Either way they lose"))
    case = with_speech(case, entries=(*case.speeches[0].entries, *trap), stops=(Stop(trap[2].id),))
    own, sent = (written(case, tmp_path / f"{keep}.docx", analytics=keep) for keep in (True, False))
    for words in (SECRET, *(entry.text for entry in trap)):
        assert words in own
        assert words not in sent
    assert all(words in sent for words in ("AT: Cost", "Drivers will pay", JOBS, "[Stopped here]"))


@pytest.mark.parametrize("analytics", [True, False])
def test_a_mark_shows_and_leaves_the_quotation_as_it_is(tmp_path, analytics):
    case, path = spoken(), tmp_path / "speech.docx"
    card = case.speeches[0].entries[1]
    case = with_speech(case, stops=(Stop(card.id, place_of(TOWN, "took more").span.start),))
    written(case, path, analytics=analytics)
    body, note = docx.Document(path).paragraphs[4:6]
    assert note.text.startswith("[Stopped here, after “district. Shops in the centre”.")
    assert "".join(run.text for run in body.runs if run.font.color.rgb) == f"took more money. {AIR}"
    assert "".join(run.text for run in body.runs if run.font.highlight_color) == JOBS + SHOPS[:20]
    again = read_document(path)
    assert again.cards[0].body.of(again.text) == case.text_at(card.cut.body)


def test_a_plan_text_goes_in_the_copy_to_send_with_its_heading(tmp_path):
    case, plan = spoken(), analytic("The town should abolish fares")
    case = with_speech(case, entries=(heading("Counterplan"), plan, *case.speeches[0].entries))
    case = set_disclosed(case.speeches[0].id, {plan.id}).apply(case)
    sent = written(case, tmp_path / "sent.docx", analytics=False)
    assert [words in sent for words in ("Counterplan", plan.text, SECRET)] == [True, True, False]


def test_a_card_that_was_marked_at_its_tag_is_not_shown_as_read(tmp_path):
    case, path = spoken(), tmp_path / "speech.docx"
    card = case.speeches[0].entries[1]
    written(with_speech(case, stops=(Stop(card.id),)), path, analytics=False)
    body = next(each for each in docx.Document(path).paragraphs if each.text == case.text_at(card.cut.body))
    assert all(run.font.color.rgb and not run.font.highlight_color for run in body.runs)


def test_a_debater_s_own_highlighted_paragraph_is_sent_only_when_ticked(tmp_path):
    blocks = docx.Document()
    blocks.add_heading("No link", 4)
    words = blocks.add_paragraph().add_run(f"{SECRET}, so hold this for the last speech.")
    words.font.highlight_color = WD_COLOR_INDEX.YELLOW
    blocks.add_heading("Buses raise employment", 4)
    blocks.add_paragraph().add_run("Ng 22 (Cy Ng, auditor, Town Review, 2022)").bold = True
    blocks.add_paragraph().add_run(JOBS).underline = True
    blocks.save(tmp_path / "blocks.docx")
    file = read_document(tmp_path / "blocks.docx")
    entries = tuple(whole_file(file, {}))
    own = entries[-2]
    stop = Stop(own.id, place_of(file, "so hold").span.start)
    case = case_of(file, speeches=(Speech("2AC", 480, entries=entries, stops=(stop,)),))
    sent = written(case, tmp_path / "sent.docx", analytics=False)
    assert [words in sent for words in ("No link", "night route", JOBS)] == [False, False, True]
    case = set_disclosed(case.speeches[0].id, {own.id}).apply(case)
    assert SECRET in written(case, tmp_path / "sent.docx", analytics=False)


def test_a_card_that_is_read_by_its_underlining_is_checked_for_a_skipped_negation():
    card = card_of(REPORT, STUDY, "Jobs were lost", read=("employment did", "fall"))
    card = replace(card, cut=replace(card.cut, underlined=card.cut.highlighted, highlighted=()))
    assert card_view(case_of(REPORT), card).warnings == (
        "The underlining skips “not”, which may reverse the sense.",
    )
