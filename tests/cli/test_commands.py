import os
import subprocess
import sys
from pathlib import Path

import pytest

from cded_desktop.cli.commands import run
from cded_desktop.storage.case_file import write_case
from tests.cases.making import worked

MAIN = "import sys; from cded_desktop.cli import main; code = main()"


@pytest.fixture
def command(tmp_path):
    write_case(worked(), tmp_path / "a.cded")
    return lambda then="": [
        sys.executable,
        "-c",
        f"{MAIN}; {then}\nsys.exit(code)",
        "analyze",
        str(tmp_path / "a.cded"),
    ]


@pytest.mark.parametrize(
    "arguments",
    [
        ["analyze"],
        ["analyse", "a.txt"],
        ["--nonsense"],
        ["analyze", "a.txt", "--save", "a.txt"],
        ["export", "a.txt"],
    ],
)
def test_a_wrong_call_exits_with_2(arguments, capsys):
    with pytest.raises(SystemExit, match="2"):
        run(arguments)
    assert "usage: cded" in capsys.readouterr().err


@pytest.mark.parametrize("name", ["analyze", "premises", "export", "self-test", "train", "evaluate"])
def test_every_command_is_listed_and_has_help(name, capsys):
    for arguments in (["--help"], [name, "--help"]):
        with pytest.raises(SystemExit, match="0"):
            run(arguments)
        assert name in capsys.readouterr().out


def test_files_alone_start_the_engine_and_then_open_the_window(monkeypatch):
    opened = []
    monkeypatch.setattr("cded_desktop.engine.calls.begin", lambda job: opened.append(job.__name__))
    monkeypatch.setattr("cded_desktop.ui.app.run", lambda paths: opened.append(paths) or 0)
    assert (run([]), run(["a.pdf", "b.cded"])) == (0, 0)
    assert opened == ["import_libraries", [], "import_libraries", [Path("a.pdf"), Path("b.cded")]]


def test_output_is_utf_8_on_an_ascii_console(command):
    done = subprocess.run(
        command(), capture_output=True, env={**os.environ, "PYTHONIOENCODING": "ascii"}, check=True
    )
    assert "Zoë Łukasz" in done.stdout.decode()


def test_a_saved_case_is_printed_without_qt_or_a_model(command):
    loaded = "print({'PySide6', 'spacy', 'onnxruntime'} & set(sys.modules), end='', file=sys.stderr)"
    assert subprocess.run(command(loaded), capture_output=True, text=True, check=True).stderr == "set()"


@pytest.mark.skipif(os.name != "posix", reason="Windows reports a closed pipe differently")
def test_a_closed_pipe_ends_quietly(command):
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run(command(), stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr) == (0, b"")
