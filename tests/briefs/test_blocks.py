from dataclasses import replace

import pytest

from cded_desktop.briefs.blocks import Block, add_blocks, as_spoken, blocks_in, premise_analytics
from cded_desktop.briefs.brief_edits import analytic, heading
from cded_desktop.briefs.cards import card_view
from cded_desktop.briefs.speeches import speech_edits
from cded_desktop.cases.edits import set_source
from cded_desktop.cases.validation import first_flaw
from cded_desktop.domain.case import Case, Speech
from cded_desktop.domain.findings import Stance
from cded_desktop.domain.premise import Origin
from tests.cases.making import COST, FILE, REPORT, SOURCE, STORY, STUDY, answer, card_of, case_of, place_of


def outline(case):
    return [entry.text for entry in case.brief]


def block(title, hat=""):
    return Block(title, (analytic(title.lower()),), hat=hat)


def test_a_block_never_falls_under_a_heading_of_another_subject():
    case = Case(brief=(heading("Pro", 1), analytic("Ours")))
    case = add_blocks([block("AT: A", "Farms"), block("AT: B", "Grid")]).apply(case)
    case = add_blocks([block("AT: C"), block("AT: D", "Farms")]).apply(case)
    assert outline(case) == [
        *("Pro", "Ours", "Blocks", "AT: C", "at: c"),
        *("Farms", "AT: A", "at: a", "AT: D", "at: d", "Grid", "AT: B", "at: b"),
    ]


def test_one_short_tag_under_two_headings_makes_two_blocks():
    blocks = [block("AT: Extinction", "Farms"), block("AT: Extinction", "Grid")]
    case = add_blocks(blocks).apply(Case())
    assert outline(case).count("AT: Extinction") == 2
    assert add_blocks(blocks).apply(case) == case


def test_a_block_travels_with_the_documents_that_it_quotes():
    brief = (
        heading("AT THE BORDER"),
        analytic("No"),
        heading("2AC – A2 Cost"),
        card_of(REPORT, STUDY, "It pays"),
    )
    (found,) = blocks_in(case_of(REPORT, brief=brief))
    case = add_blocks([found]).apply(Case())
    assert outline(case) == ["2AC – A2 Cost", "It pays"]
    assert (list(case.held), case.documents, first_flaw(case)) == ([REPORT.key], (), None)


def test_only_a_document_s_premise_is_quoted_and_cited():
    premise = replace(answer().explanations[0].premises[0], text=STORY)

    def first_line(**changes):
        return next(premise_analytics(case_of(REPORT), replace(premise, **changes), Stance.PRO)).text

    assert first_line() == f"They must assume: {STORY}"
    assert first_line(generated=True) == f"They must assume: {STORY} [suggested by a language model]"
    quoted = first_line(origin=Origin.DOCUMENT, place=place_of(REPORT, STORY))
    assert quoted == f"They must assume: “{STORY}” (Lee 20)"


def test_every_heading_that_the_search_takes_for_a_block_is_one_and_so_is_each_under_it():
    brief = (
        *(heading("AT Cost"), analytic("It pays")),
        *(heading("a2: Jobs", 2), heading("No link"), analytic("None are lost")),
        *(heading("Case", 2), heading("Solvency"), analytic("It works")),
    )
    assert [each.title for each in blocks_in(Case(brief=brief))] == ["AT Cost", "AT: Jobs – No link"]


def test_a_card_is_read_once_even_when_blocks_are_sent_one_by_one():
    case, speech = case_of(REPORT), []
    for title in ("AT: Cost", "AT: Jobs", "AT: Jobs"):
        speech += as_spoken(
            case, [Block(title, (card_of(REPORT, STUDY, "It pays"),), case.documents)], speech
        )
    assert [entry.text for entry in speech] == ["AT: Cost", "It pays", "AT: Jobs", "Cross-apply Lee 20."]


def by_block(card, home, case):
    return add_blocks([Block("AT: Cost", (card,), home.documents)]).apply(case)


def by_speech(card, home, case):
    speech = Speech("1AC", 60)
    return speech_edits.add_entries(speech.id, [card], None, home.documents).apply(
        replace(case, speeches=(speech,))
    )


@pytest.mark.parametrize("copied", [by_block, by_speech])
def test_a_card_keeps_its_author_in_a_case_that_holds_the_same_text(copied):
    def cite(card, home, case):
        case = copied(card, home, case)
        assert first_flaw(case) is None
        return card_view(case, case.entries[-1]).short_cite

    def corrected(author):
        return set_source(REPORT.key, replace(SOURCE, authors=(author,))).apply(case_of(REPORT))

    card = card_of(REPORT, STUDY, "It pays")
    assert cite(card, corrected("Bo Diaz"), case_of(REPORT)) == "Diaz 20"
    assert cite(card, case_of(REPORT), corrected("Bo Diaz")) == "Diaz 20"
    assert cite(card, corrected("Cy Ng"), corrected("Bo Diaz")) == "Diaz 20"
    first, *_, last = FILE.cards
    run_together = replace(FILE, cards=(replace(first, body=replace(first.body, end=last.body.end)),))
    assert cite(card_of(FILE, COST, "It costs"), case_of(FILE), case_of(run_together)) == "Ng 22"
