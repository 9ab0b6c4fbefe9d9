from cded_desktop.cases import corrections
from cded_desktop.cases.review import listed_claims
from cded_desktop.domain.document import Span
from cded_desktop.ui.study.comparison import Label, LabelledSpan, Outcome, app_marks, compare_marks, with_mark
from cded_desktop.ui.widgets.terms import PREMISE_MEANINGS, TYPE_MEANINGS
from tests.cases.making import CLAIM, EXPERT, REPORT, STORY, STUDY, worked
from tests.ui.driving import press, row_saying, said_in, settle, wait_until
from tests.ui.study.opening import open_page


def mark(start, end, label):
    return LabelledSpan(Span(start, end), Label(label))


def open_marking(window):
    page = open_page(window, "marking")
    wait_until(lambda: page.yours.typeset.complete)
    return page


def test_evidence_has_one_type_but_may_hold_a_claim():
    marks = with_mark([mark(0, 9, "study")], mark(2, 5, "claim"))
    marks = with_mark(marks, mark(0, 9, "expert"))
    assert marks == [mark(0, 9, "expert"), mark(2, 5, "claim")]
    assert with_mark(marks, mark(2, 5, "claim")) == [mark(0, 9, "expert")]


def test_one_long_mark_agrees_with_two_short_ones():
    compared = compare_marks(
        [mark(0, 20, "study")], [mark(0, 9, "study"), mark(10, 20, "study"), mark(30, 40, "expert")]
    )
    assert [each.outcome for each in compared] == [Outcome.AGREED, Outcome.ONLY_APPS]


def test_the_apps_marks_follow_the_users_corrections():
    def marked(case):
        return [
            (each.span.of(REPORT.text), each.label)
            for each in app_marks(case, listed_claims(case), REPORT.key)
        ]

    case = worked()
    assert marked(case) == [(CLAIM, Label.CLAIM), (STUDY, Label.STUDY), (EXPERT, Label.ANECDOTAL)]
    claim = listed_claims(case)[0]
    study = next(passage for passage in claim.evidence if passage.text == STUDY)
    assert (STUDY, Label.STUDY) not in marked(corrections.reject_passage(claim.id, study).apply(case))


def test_a_student_marks_by_keyboard_and_only_then_sees_the_apps_marks(briefed):
    case, page, study = briefed.workspace.case, open_marking(briefed), briefed.study.window
    assert all(meaning in said_in(page.list) for meaning in TYPE_MEANINGS.values())
    press(study, "Down", "M", "Down", "3", "Del", "Down", "2", "Down", "Down", "3")
    assert [each.span.of(REPORT.text) for each in page.marks] == [f"{CLAIM}.", STUDY, STORY]
    assert page.apps is None
    press(study, "Ctrl+Return")
    assert page.apps.isVisible()
    assert len(page.apps.markings) == 3
    assert all(f"{outcome} · 1".upper() in said_in(page.list) for outcome in Outcome)
    differing = row_saying(page.list, "You: EXPERT, App: STUDY").spoken
    assert TYPE_MEANINGS["study"] in differing
    assert TYPE_MEANINGS["expert"] in differing
    assert briefed.workspace.case is case


def test_a_student_writes_premises_and_only_then_sees_the_apps(briefed):
    page = open_page(briefed, "premises")
    assert page.said.text() == "It is money down the drain"
    page.written.setPlainText("Cheese is made of milk\n\nTravelling for free creates no new jobs")
    assert "Free travel creates no jobs" not in said_in(page.list)
    press(briefed.study.window, "Ctrl+Return")
    settle(briefed)
    paired = row_saying(page.list, "Free travel creates no jobs").spoken
    assert "Travelling for free" in paired
    assert PREMISE_MEANINGS["fact"] in paired
    assert page.list.rows[-1].spoken == "Cheese is made of milk"


def test_any_claim_of_the_case_can_be_an_exercise(briefed):
    page = open_page(briefed, "premises")
    page.claim.setCurrentText(CLAIM)
    assert not page.compare.isEnabled()
    settle(briefed)
    page.compare.trigger()
    settle(briefed)
    assert page.explanation.claim == CLAIM
    assert "The app’s premises".lower() in said_in(page.list).lower()


def test_practice_is_there_after_a_restart(briefed, launch):
    marks = open_marking(briefed)
    press(briefed.study.window, "Down", "M")
    kept = list(marks.marks)
    open_page(briefed, "premises").written.setPlainText("@Invalid(), one\ntwo")
    briefed.close()
    again = launch()
    assert open_marking(again).marks == kept != []
    assert open_page(again, "premises").written.toPlainText() == "@Invalid(), one\ntwo"


def test_every_page_opens_on_an_empty_case(window):
    assert "no claims" in open_page(window, "map").hint.text()
    assert "no claims" in open_page(window, "coverage").summary.text()
    assert "no claims" in said_in(open_page(window, "premises").list)
    assert "Open a document" in said_in(open_page(window, "marking").list)
