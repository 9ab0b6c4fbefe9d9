import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from cded_desktop.briefs import brief_edits
from cded_desktop.briefs.cards import card_view, read_aloud
from cded_desktop.briefs.cutter import (
    cut_card,
    cut_selection,
    has_borrowed_tag,
    neighbouring_paragraph,
    reach_of,
)
from cded_desktop.briefs.drafts import draft_brief
from cded_desktop.cases import edits, review
from cded_desktop.cases.history import History
from cded_desktop.cases.validation import first_flaw
from cded_desktop.domain.case_errors import CaseError
from cded_desktop.domain.document import Paragraph, Role, Span
from cded_desktop.domain.findings import Place, Polarity, Stance
from cded_desktop.nlp.cards.highlighter import suggest_highlight
from tests.cases.making import (
    AUDIT,
    CLAIM,
    COST,
    EXPERT,
    FILE,
    OTHER_CLAIM,
    REPORT,
    STORY,
    STUDY,
    analyse,
    analysed,
    card_of,
    case_of,
    detected,
    document_of,
    passage_of,
    place_of,
)


def test_a_card_is_the_whole_paragraph_with_the_passage_underlined():
    case = analysed().case
    claim = review.listed_claims(case)[0]
    card = cut_card(case, claim, claim.evidence[0], suggest_highlight)
    view = card_view(case, card)
    assert (view.tag, view.short_cite, view.passage, card.side) == (CLAIM, "Lee 20", STUDY, Stance.PRO)
    assert case.text_at(card.cut.body) == f"Towns differ. {STUDY} {EXPERT}"
    assert "employment did not fall but rose by 12 percent" in " ".join(read_aloud(case, card.cut))


def test_without_suggestions_a_card_is_cut_with_no_model():
    script = (
        "import sys; from cded_desktop.briefs.cutter import cut_selection; import tests.cases.making as m;"
        "cut = cut_selection(m.case_of(m.REPORT), m.place_of(m.REPORT, m.STUDY), 'Tag').cut;"
        "assert cut.underlined and not cut.highlighted and 'numpy' not in sys.modules"
    )
    assert subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[2]).returncode == 0


def test_a_contesting_passage_is_never_tagged_as_support():
    case = analysed().case
    claim = review.listed_claims(case)[0]
    card = cut_card(case, claim, replace(claim.evidence[0], polarity=Polarity.CONTESTS))
    assert (card.text, card.side) == (f"AT: {CLAIM}", Stance.CON)


def test_a_selection_stops_at_the_end_of_the_card_that_it_starts_in():
    case = case_of(FILE)
    start = FILE.text.index("employment")
    card = cut_selection(case, Place(FILE.key, Span(start, len(FILE.text))), "jobs")
    assert (case.text_at(card.cut.body), card_view(case, card).short_cite, card.text) == (
        STUDY,
        "Diaz 19",
        "Jobs",
    )


def test_white_space_is_not_a_card():
    with pytest.raises(CaseError, match="Select some words"):
        cut_selection(case_of(REPORT), place_of(REPORT, "\n"), "Tag")


def test_an_endless_paragraph_gives_whole_sentences_around_the_passage():
    document = document_of("a.txt", " ".join(f"Route {number} runs at night." for number in range(900)))
    case = case_of(document)
    body = case.text_at(cut_selection(case, place_of(document, "Route 450 runs"), "Tag").cut.body)
    assert (body[:6], body[-6:], "Route 450" in body, 1000 < len(body) < 4000) == (
        "Route ",
        "night.",
        True,
        True,
    )


def test_a_draft_has_support_only_and_cuts_nothing_twice():
    history = History(case_of(REPORT, AUDIT))
    study = passage_of(REPORT, STUDY)
    against = replace(passage_of(AUDIT, COST, score=0.9), polarity=Polarity.CONTESTS)
    straw = passage_of(REPORT, STORY, score=0.8, disputed_by_author=True)
    raised_to_reject = replace(detected(REPORT, "Towns differ"), disputed_by_author=True)
    analyse(
        history,
        detected(REPORT, CLAIM, against, straw, study),
        detected(AUDIT, OTHER_CLAIM, study),
        raised_to_reject,
    )
    draft = draft_brief(history.case, suggest_highlight)
    assert [(card.text, card_view(history.case, card).passage) for card in draft] == [
        (CLAIM, STUDY),
        (OTHER_CLAIM, OTHER_CLAIM),
    ]
    history.do(brief_edits.add_entries(draft))
    assert first_flaw(history.case) is None
    assert draft_brief(history.case, suggest_highlight) == []


def test_a_draft_takes_our_debate_files_cards_and_not_theirs():
    case = case_of(FILE)
    assert [entry.kind for entry in draft_brief(case, suggest_highlight)] == [
        "heading",
        "card",
        "analytic",
        "card",
    ]
    assert draft_brief(edits.set_theirs(FILE.key, True).apply(case), suggest_highlight) == []


def test_a_card_grows_only_into_prose_by_the_same_author():
    first, second, last = (paragraph.span for paragraph in REPORT.paragraphs)
    assert [neighbouring_paragraph(REPORT, second, by) for by in (-1, 1)] == [first, last]
    assert neighbouring_paragraph(REPORT, last, 1) is None
    headed = replace(REPORT, paragraphs=(Paragraph(first, Role.HEADING), *REPORT.paragraphs[1:]))
    assert reach_of(headed, last) == Span(second.start, last.end)
    assert all(reach_of(FILE, card.body) == card.body for card in FILE.cards if card.cite)


@pytest.mark.parametrize(
    ("tag", "is_borrowed"), [("[No tag]", True), (STUDY[:-1], True), (CLAIM, False), ("Towns differ", False)]
)
def test_a_tag_is_borrowed_if_it_is_missing_or_would_be_read_twice(tag, is_borrowed):
    assert has_borrowed_tag(case_of(REPORT), card_of(REPORT, STUDY, tag)) is is_borrowed
