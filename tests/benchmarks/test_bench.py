import sys

import pytest

from cded_desktop.benchmarks.results import Result, results_table
from cded_desktop.benchmarks.texts import Texts, write_documents
from cded_desktop.cli.commands import run

if sys.platform == "win32":
    pytest.skip("The benchmark takes its figures from wait4.", allow_module_level=True)

from cded_desktop.benchmarks.processes import ProcessFailedError, run_python
from cded_desktop.benchmarks.rig import Rig

PARAGRAPHS = [
    "Free buses reduce traffic in small towns.",
    "A 2019 study of 40 towns found that car trips fell by 12 percent.",
    "Professor Ida Lantern said that free buses help poor families to find work.",
]


@pytest.fixture
def rig(tmp_path):
    return Rig(Texts(PARAGRAPHS, ["Buses should be free", "Cars should be taxed"], []), tmp_path, tmp_path, 1)


def test_documents_reach_their_size_and_differ_though_the_text_runs_out(tmp_path):
    texts = [path.read_text() for path in write_documents(PARAGRAPHS, tmp_path, 5, 100)]
    assert len(set(texts)) == 5
    assert all(100 <= len(text.split()) < 125 for text in texts)


def test_a_target_is_judged_by_the_median_in_its_own_direction():
    results = [
        Result("slow", [0.9, 1.2, 1.3], "s", at_most=1),
        Result("quick", [0.5, 0.6, 9], "s", at_most=1),
        Result("behind", [2], "times", at_least=3),
        Result("untargeted", [99], "s"),
    ]
    verdicts = [row[-1] for row in results_table("", results).rows]
    assert verdicts == ["at most 1 s (not met)", "at most 1 s", "at least 3 times (not met)", ""]


def test_memory_counts_a_process_and_its_child_together():
    child = "import time; held = b'x' * 300_000_000; time.sleep(1.5)"
    parent = "import subprocess, sys; held = b'x' * 300_000_000\n"
    parent += f"subprocess.run([sys.executable, '-c', {child!r}])"
    assert run_python(["-c", parent], {}).peak_bytes > 600_000_000


def test_a_failed_process_gives_no_timing():
    with pytest.raises(ProcessFailedError, match="out of luck"):
        run_python(["-c", "raise SystemExit('out of luck')"], {})


def test_our_processes_run_without_pytorch(rig):
    with pytest.raises(ProcessFailedError, match=r"ModuleNotFoundError: torch$"):
        rig.ours(["-c", "import torch"])


def test_a_kept_home_holds_nothing_but_readings(rig):
    home = rig.work / "kept"
    for name in ("cases.sqlite3", "cache/search.sqlite3", "cache/bank/a.npy", "cache/readings/a.npz"):
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).touch()
    assert [path.name for path in rig.home_with_only_readings("kept").rglob("*.*")] == ["a.npz"]


def test_a_script_drives_the_real_window_to_the_end_of_an_analysis(rig):
    assert set(rig.window("article", rig.document(30), rig.motion).figures) == {
        "claims",
        "evidence",
        "analysed",
    }


def test_an_error_in_the_window_fails_the_script(rig):
    with pytest.raises(ProcessFailedError, match="absent"):
        rig.window("debate_file", rig.work / "absent.txt", rig.motion)


def test_the_command_names_a_folder_that_holds_no_corpus(tmp_path, capsys):
    assert run(["bench", str(tmp_path)]) == 1
    assert "does not hold" in capsys.readouterr().err
