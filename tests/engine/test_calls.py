import os
import subprocess
import sys
import threading
from dataclasses import replace

import psutil
import pytest

from cded_desktop.domain.premise import UnusableTextError
from cded_desktop.engine import calls
from cded_desktop.engine.errors import EngineStoppedError, trace_of
from cded_desktop.paths import cache_dir
from cded_desktop.readers.reader import read_pasted
from tests.engine import work


def call(function, *arguments):
    return calls.begin(function, *arguments).result(60)


def answers(steps):
    return (item for item in steps if item is not calls.Waiting.STILL)


def test_a_function_runs_in_another_process_with_the_same_home():
    assert call(os.getpid) != os.getpid()
    assert call(cache_dir) == cache_dir()


def test_generators_take_turns_and_a_dropped_one_is_closed():
    first, second = (answers(calls.steps(work.counting, name)) for name in ("first", "second"))
    assert [next(first), next(second), next(first)] == [0, 0, 1]
    del first
    assert call(work.closed_so_far) == ["first"]
    assert list(second) == list(range(1, 1000))


def test_a_document_arrives_whole_once_and_is_dropped_with_the_windows_copy():
    document = replace(read_pasted("🙂 A café’s\u00a0claim.\n\nAnother."), name="half a pair \udce9")
    text, (identity, copy) = document.text, call(work.identity_and_copy, document)
    assert copy == document
    assert call(work.identity_and_copy, document)[0] == identity
    assert call(work.texts_held).count(text) == 1
    del document
    assert text not in call(work.texts_held)


def test_a_call_that_cannot_be_sent_leaves_its_documents_usable():
    document = read_pasted("Zoos should close.")
    with pytest.raises(TypeError):
        call(max, document, threading.Lock())
    assert call(work.identity_and_copy, document)[1] == document


def test_a_failure_keeps_its_type_and_words_and_its_trace_quotes_no_text():
    with pytest.raises(UnusableTextError, match="private words") as raised:
        call(work.refuse, "private words")
    trace = "\n".join(trace_of(raised.value))
    assert "in refuse" in trace
    assert "private" not in trace


def test_a_librarys_failure_is_named():
    with pytest.raises(RuntimeError, match="ParserError"):
        call(work.fail_in_a_library)


def test_what_a_library_prints_is_not_taken_for_an_answer():
    assert call(work.chatter) == "the answer"


def test_a_killed_engine_fails_its_jobs_and_the_next_job_gets_a_new_one():
    document, engine = read_pasted("Zoos should close."), call(os.getpid)
    call(work.identity_and_copy, document)
    begun, hanging = answers(calls.steps(work.counting, "lost")), calls.result(work.hang)
    assert next(begun) == 0
    assert next(hanging) is calls.Waiting.STILL
    psutil.Process(engine).kill()
    for job in (hanging, begun):
        with pytest.raises(EngineStoppedError, match="Your case is unchanged"):
            list(job)
    assert call(work.identity_and_copy, document)[1] == document


ABANDONING = """
import os
from cded_desktop.engine import calls
from tests.engine import work
calls.begin(os.getpid).result()
calls.begin(work.hang)
os._exit(0)
"""


def test_a_busy_engine_ends_with_the_window():
    # The engine shares the error pipe, so this returns only when it too has ended.
    ended = subprocess.run([sys.executable, "-c", ABANDONING], capture_output=True, timeout=60, check=True)
    assert ended.stderr == b""


def test_a_job_dropped_while_the_engine_is_busy_is_never_run(tmp_path):
    busy = calls.begin(work.wait_for, tmp_path / "go")
    for dropped in (calls.result(os.mkdir, tmp_path / "one"), calls.steps(os.mkdir, tmp_path / "two")):
        assert next(dropped) is calls.Waiting.STILL
        dropped.close()
    (tmp_path / "go").touch()
    busy.result(60)
    assert call(os.listdir, tmp_path) == ["go"]


def test_a_library_that_reads_standard_input_takes_no_order():
    assert call(os.read, 0, 1) == b""
