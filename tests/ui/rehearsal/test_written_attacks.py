"""Rehearsal while the language model writes. Only the writing itself is faked."""

import threading

import pytest

from cded_desktop.domain.findings import Stance
from cded_desktop.domain.premise import Origin, Premise
from cded_desktop.domain.typology import classify
from cded_desktop.engine import calls, jobs
from cded_desktop.nlp.premises import explanation
from cded_desktop.nlp.premises.generation import Filling
from cded_desktop.ui.controllers.worker import Pause
from cded_desktop.ui.rehearsal.rehearsal_page import Stage
from tests.cases.making import REPORT, STORY, STUDY, card_of, case_of
from tests.ui.driving import press, said_in, settle, wait_until
from tests.ui.study.opening import open_page

WRITTEN = {
    "Spaniels bolt at loud bangs": ("Owners cannot calm them", "Why not keep them indoors?"),
    "Stray rockets ignite thatch": ("Permits would not do", "Why not license displays?"),
}


@pytest.fixture
def go_on(window, monkeypatch):
    """The banks have nothing, and the premises are written once this is set."""
    go_on, steps = threading.Event(), calls.steps

    def fill(gap):
        text, asked = WRITTEN[gap.claim]
        premise = Premise(text, Origin.SCHEME, classify(text), 0.8, asked, generated=True)
        yield Filling(gap.side, 1.0, "", (premise,))

    def held_back(question):
        while not (question.bank_only or go_on.is_set()):
            yield Pause(())
        yield from jobs.answers(question)

    monkeypatch.setattr(explanation, "fill", fill)
    monkeypatch.setattr(
        calls, "steps", lambda job, *rest: held_back(*rest) if job is jobs.answers else steps(job, *rest)
    )
    return go_on


@pytest.fixture
def page(window, go_on):
    brief = tuple(card_of(REPORT, words, tag) for words, tag in zip((STUDY, STORY), WRITTEN, strict=True))
    window.library.start(
        case_of(REPORT, motion="Ban fireworks", side=Stance.PRO, brief=brief, detect_claims=False)
    )
    settle(window)
    page = open_page(window, "rehearsal")
    press(page.window(), "Return")
    wait_until(lambda: not window.workspace.worker.busy_in("rehearsal"))
    return page


def test_with_nothing_else_to_put_it_waits_for_the_written_premises(page, window, go_on):
    assert page.stage is Stage.WAITING
    go_on.set()
    settle(window)
    for tag, (premise, question) in WRITTEN.items():
        assert page.words.text() == question
        assert page.note.text() == f"Your tag: {tag}\nIt assumes: {premise}\nSuggested by a language model"
        press(page.window(), "Return")
        assert "A source that shows this" in said_in(page.list)
        press(page.window(), "Return")
    assert page.words.text() == "2 of 2 attacks went unanswered."
    page.keep.click()
    assert window.workspace.case.notes.count("[suggested by a language model]") == 2


def test_the_writing_stops_while_the_page_is_away_and_goes_on_after(page, window, go_on):
    press(page.window(), "Esc")
    settle(window)
    go_on.set()
    open_page(window, "rehearsal")
    settle(window)
    assert (page.stage, page.rehearsal.total) == (Stage.ASKED, 2)


def test_the_wait_can_be_ended(page, window):
    page.end.click()
    settle(window)
    assert page.words.text() == "The run ended before its first attack."
