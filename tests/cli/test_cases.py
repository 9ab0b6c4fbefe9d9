import json
import subprocess
import sys
import time
from dataclasses import replace

import pytest

from cded_desktop.cli.commands import run
from cded_desktop.domain.case import Case
from cded_desktop.storage import codec, database
from cded_desktop.storage.case_file import read_case
from cded_desktop.storage.store import Store
from tests.cases.making import worked
from tests.storage.failure_scenarios import version
from tests.storage.samples import stored_sample

READ_OVER_AND_OVER = """
from cded_desktop.storage.store_reader import StoreReader
reader, seen = StoreReader(), set()
while len(seen) < 20:
    case = reader.peek(reader.cases()[0].id)
    assert case.documents[-1].document.name == f"{case.notes}.txt" and not reader.is_damaged
    seen.add(case.notes)
"""


@pytest.fixture
def cases():
    made = [Case(name="Trams\x1b[2J"), worked()]
    with Store() as store:
        for case in made:
            store.save(case)
    return made


def listed(capsys, *arguments, status=0):
    assert run(["cases", "--json", *map(str, arguments)]) == status
    printed = capsys.readouterr()
    return json.loads(printed.out)["cases"], printed.err


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_with_no_store_it_says_so_and_makes_none(home, capsys):
    assert listed(capsys) == ([], "")
    assert run(["cases"]) == 0
    assert "No cases" in capsys.readouterr().out
    assert not home.exists()


def test_it_lists_the_latest_case_first(cases, capsys):
    assert run(["cases"]) == 0
    _, first, second = capsys.readouterr().out.splitlines()
    assert first.split(maxsplit=4)[2:] == ["2", "2", "Buses should be free"]
    assert second.endswith("Trams\ufffd[2J")
    assert [(each["id"], each["cards"], each["file"]) for each in listed(capsys)[0]] == [
        (cases[1].id, 2, None),
        (cases[0].id, 0, None),
    ]


def test_it_exports_while_the_window_holds_the_store(cases, tmp_path, capsys):
    with Store() as store:
        found, errors = listed(capsys, "--export", tmp_path / "out")
        store.save(replace(cases[0], notes="the window still saves"))
        assert run(["cases", "--restore", str(tmp_path / "out")]) == 1
    assert "is open" in capsys.readouterr().err
    exported = [read_case(tmp_path / each["file"], keep_paths=True) for each in reversed(found)]
    assert [replace(copy, id=case.id) for copy, case in zip(exported, cases, strict=True)] == cases
    assert errors == ""


def test_it_never_sees_half_a_save_and_never_fails_one():
    with Store() as store:
        store.save(version(number := 0))
        with subprocess.Popen([sys.executable, "-c", READ_OVER_AND_OVER]) as reader:
            try:
                while reader.poll() is None:
                    store.save(version(number := number + 1))
                    time.sleep(0.005)
            finally:
                reader.kill()
    assert reader.returncode == 0


@pytest.mark.parametrize("number", range(1, codec.FORMAT + 1))
def test_a_store_of_any_format_is_exported_and_left_as_it_is(home, tmp_path, capsys, number):
    before = contents(stored_sample(home, number))
    ((found,), _) = listed(capsys, "--export", tmp_path / "out")
    assert len(read_case(tmp_path / found["file"]).brief) == 5
    assert contents(home) == before


@pytest.mark.parametrize("name", database.FILES.values())
@pytest.mark.parametrize("content", [None, b"", b"not a database" * 500], ids=["gone", "empty", "ruined"])
def test_one_sound_file_is_enough(cases, home, tmp_path, capsys, name, content):
    (home / name).unlink()
    if content is not None:
        (home / name).write_bytes(content)
    before = contents(home)
    found, errors = listed(capsys, "--export", tmp_path / "out")
    assert read_case(tmp_path / found[0]["file"]).brief == cases[1].brief
    assert "damaged" in errors
    assert contents(home) == before


def test_it_goes_on_past_a_case_that_is_damaged_in_both_files(cases, home, tmp_path, capsys):
    with Store() as store:
        store.save(replace(cases[0], notes="saved last"))
    for path in database.paths(home):
        path.write_bytes(path.read_bytes().replace(b"night routes", b"NIGHT ROUTES"))
    (sound, damaged), errors = listed(capsys, "--export", tmp_path / "out", status=1)
    assert (read_case(tmp_path / sound["file"]).notes, damaged["file"]) == ("saved last", None)
    assert "“Buses should be free” was not backed up" in errors


def test_a_ruined_store_is_not_called_empty_with_success(cases, home, capsys):
    for path in database.paths(home):
        path.write_bytes(b"not a database" * 500)
    assert "damaged" in listed(capsys, status=1)[1]


def test_a_newer_store_is_refused(cases, monkeypatch, capsys):
    monkeypatch.setattr(codec, "FORMAT", codec.FORMAT - 1)
    assert run(["cases"]) == 1
    assert "newer version" in capsys.readouterr().err


def test_a_backup_is_restored_in_another_home(cases, tmp_path, monkeypatch, capsys):
    listed(capsys, "--export", tmp_path / "out")
    monkeypatch.setenv("CDED_HOME", str(tmp_path / "new laptop"))
    for _ in range(2):
        found, _ = listed(capsys, "--restore", tmp_path / "out")
        assert {each["title"] for each in found} == {case.title for case in cases}
        assert len(found) == 2
