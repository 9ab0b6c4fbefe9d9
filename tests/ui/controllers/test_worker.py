import threading

import pytest

from cded_desktop.ui.controllers.worker import Ticket, Urgency, Worker
from tests.ui.driving import wait_until


@pytest.fixture
def worker(qapp):
    made = Worker()
    yield made
    assert made.stop(10)


def submit(worker, steps, heard, **options):
    ticket = Ticket(steps, heard.append, lambda: heard.append("done"), heard.append, **options)
    worker.submit(ticket)
    return ticket


def test_steps_run_off_the_window_s_thread_and_report_on_it(worker):
    def steps():
        yield threading.current_thread()

    heard = []
    worker.submit(
        Ticket(steps(), lambda ran_on: heard.extend((ran_on, threading.current_thread())), list, list)
    )
    wait_until(lambda: worker.idle)
    assert heard[0] is not threading.main_thread()
    assert heard[1] is threading.main_thread()


def test_a_job_waits_while_the_window_takes_its_last_item(worker, monkeypatch):
    monkeypatch.setattr("cded_desktop.ui.controllers.worker._GIVE_WAY_SECONDS", 60)
    went_on, heard = threading.Event(), []

    def steps():
        yield
        went_on.set()

    worker.submit(Ticket(steps(), lambda _: heard.append(went_on.wait(0.1)), list, list))
    wait_until(lambda: worker.idle)
    assert heard == [False]
    assert went_on.is_set()


def test_an_urgent_job_goes_ahead_at_the_next_yield(worker):
    started, go_on, heard = threading.Event(), threading.Event(), []

    def long():
        started.set()
        go_on.wait()
        yield from ("long 1", "long 2")

    submit(worker, long(), heard, urgency=Urgency.BACKGROUND)
    started.wait()
    submit(worker, iter(["urgent"]), heard)
    go_on.set()
    wait_until(lambda: worker.idle)
    assert heard == ["long 1", "urgent", "done", "long 2", "done"]


def test_an_answer_already_on_its_way_is_dropped_once_stale(worker):
    sent, heard = threading.Event(), []

    def old():
        yield "stale"
        sent.set()

    submit(worker, old(), heard, lane="claims")
    sent.wait()
    submit(worker, iter(["fresh"]), heard, lane="claims")
    wait_until(lambda: worker.idle)
    assert heard == ["fresh", "done"]


def test_cancelling_ends_an_endless_job_and_runs_its_clean_up(worker):
    started, cleaned = threading.Event(), threading.Event()

    def endless():
        try:
            while True:
                started.set()
                yield
        finally:
            cleaned.set()

    ticket = submit(worker, endless(), [])
    started.wait()
    worker.cancel(ticket)
    assert cleaned.wait(10)
    assert worker.idle


def test_a_failure_is_reported_and_the_next_job_runs(worker):
    heard = []
    submit(worker, (1 // number for number in [0]), heard)
    submit(worker, iter(["next"]), heard)
    wait_until(lambda: worker.idle)
    assert isinstance(heard[0], ZeroDivisionError)
    assert heard[1:] == ["next", "done"]
