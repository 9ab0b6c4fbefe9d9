from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from cded_desktop.briefs import brief_edits
from cded_desktop.briefs.cards import card_view
from cded_desktop.cases import edits, opponents, review
from cded_desktop.cases.history import History, together
from cded_desktop.cases.results import Results
from cded_desktop.cases.validation import first_flaw
from cded_desktop.domain.case import Case, OpponentClaim
from cded_desktop.domain.document import Span
from cded_desktop.domain.findings import Stance
from cded_desktop.domain.premise import Answer, KeptPremise
from tests.cases.making import (
    AUDIT,
    CLAIM,
    EXPERT,
    OTHER_CLAIM,
    REPORT,
    SOURCE,
    STUDY,
    analyse,
    analysed,
    answer,
    detected,
    worked,
)


def test_typing_in_the_notes_undoes_as_one_step():
    history = History(Case())
    history.do(edits.rename("Buses"))
    for notes in ("a", "as", "ask"):
        history.do(edits.set_notes(notes))
    assert history.undo() == {"notes"}
    assert (history.case.notes, history.undo_name, history.redo_name) == ("", "rename case", "edit notes")


def test_edits_made_together_undo_together_and_a_new_edit_ends_redo():
    history = History(Case())
    history.do(together("set up", edits.rename("Buses"), edits.set_motion(" Free\nbuses ")))
    assert history.case.motion == "Free buses"
    assert history.undo() == {"name", "motion"}
    history.do(edits.rename("Trams"))
    assert not history.redo()


def test_undo_keeps_findings_and_answers_that_came_after_the_edit():
    history = analysed()
    said = OpponentClaim("It costs too much")
    history.do(opponents.add_opponent_claim(said))
    history.do(edits.rename("Buses"))
    history.record(opponents.with_answer(history.case, said.id, answer()))
    analyse(history, detected(REPORT, "Towns differ"))
    assert history.undo() == {"name"}


def test_a_step_back_has_the_answer_and_the_outline_that_belong_to_it():
    case = worked()
    history, (said,) = History(case), case.opponent_claims
    history.do(opponents.set_conclusion(said.id, "Buses are slow"))
    history.record(opponents.with_answer(history.case, said.id, other := Answer(())))
    history.do(edits.remove_document(REPORT.key))
    history.undo()
    assert (history.case.outlines, history.case.opponent_claims[0].answer) == (case.outlines, other)
    history.undo()
    assert history.case.opponent_claims == (said,)


def test_redoing_the_adding_of_documents_needs_no_new_analysis():
    history = analysed()
    case = history.case
    history.undo()
    assert (review.listed_claims(history.case), history.case.outlines) == ((), ())
    history.redo()
    assert history.case == case


def test_the_undo_stack_holds_no_results():
    work = Results().take_from(worked())
    assert not isinstance(work, Case)
    assert [said.answer for said in work.opponent_claims] == [None]


def test_the_same_text_is_held_once():
    assert not analysed().do(edits.add_documents([replace(REPORT, name="copy.txt")]))


def test_a_removed_document_keeps_its_cards_and_brings_its_corrections_back():
    history = History(worked())
    history.do(edits.set_source(REPORT.key, replace(SOURCE, date="2021")))
    history.do(edits.remove_document(REPORT.key))
    case = history.case
    assert case.open_keys == {AUDIT.key}
    assert first_flaw(case) is None
    assert card_view(case, case.brief[1]).passage == STUDY
    assert [(claim.place, claim.evidence) for claim in review.listed_claims(case) if claim.text == CLAIM] == [
        (None, ())
    ]
    assert case.opponent_claims[0].answer.explanations[0].premises[0].disputed_by == ()
    history.do(edits.add_documents([REPORT]))
    assert review.listed_claims(history.case)[0].evidence[0].text == EXPERT
    assert history.case.held[REPORT.key].source.date == "2021"


def test_a_document_that_nothing_quotes_goes_and_undo_has_it_analysed_again():
    history = analysed()
    history.do(edits.remove_document(AUDIT.key))
    assert AUDIT.key not in history.case.held
    history.undo()
    assert AUDIT.key in history.case.open_keys
    assert review.needs_analysis(history.case)


def test_reordering_loses_no_entry():
    case = worked()
    ids = [entry.id for entry in case.brief]
    assert [entry.id for entry in brief_edits.reorder([ids[4], "unknown"]).apply(case).brief] == [
        ids[4],
        *ids[:4],
    ]


@given(
    st.lists(st.tuples(st.booleans(), st.integers(0, 260), st.integers(0, 260), st.booleans()), max_size=8)
)
def test_no_marking_changes_a_cards_words(steps):
    case = worked()
    card = case.brief[1]
    for highlight, start, end, on in steps:
        mark = brief_edits.set_highlight if highlight else brief_edits.set_underline
        case = mark(card.id, Span(min(start, end), max(start, end)), on).apply(case)
    (runs,) = card_view(case, case.brief[1]).paragraphs
    assert "".join(run.text for run in runs) == f"Towns differ. {STUDY} {EXPERT}"
    assert all(run.underlined for run in runs if run.highlighted)
    assert first_flaw(case) is None


def test_the_question_carries_the_users_rulings_on_premises():
    history = History(worked())
    said = history.case.opponent_claims[0]
    reworded = KeptPremise("Fares cover most of the cost", OTHER_CLAIM)
    history.do(opponents.keep_premise(said.id, reworded, instead_of="Fares cover the cost"))
    history.do(edits.set_main_claims(["It is too dear", " "]))
    history.do(edits.set_side(Stance.PRO))
    question = opponents.question_for(history.case, history.case.opponent_claims[0])
    assert (question.kept, question.rejected) == ((reworded,), {"Fares cover the cost"})
    assert (question.main_claims, question.side) == (("It is too dear",), Stance.CON)
    assert [claim.text for claim in question.case_claims] == [CLAIM, OTHER_CLAIM]
    history.do(
        together(
            "reset", opponents.unkeep_premise(said.id, reworded.text), opponents.restore_premises(said.id)
        )
    )
    assert history.case.opponent_claims[0] == replace(said, kept=())


def test_undoing_the_adding_of_a_document_takes_its_words_out_of_answers():
    said = OpponentClaim("It costs too much")
    history = History(Case(opponent_claims=(said,)))
    history.do(edits.add_documents([REPORT]))
    history.record(opponents.with_answer(history.case, said.id, answer()))
    history.undo()
    (premise,) = history.case.opponent_claims[0].answer.explanations[0].premises
    assert (premise.text, premise.disputed_by) == ("Free travel creates no jobs", ())
