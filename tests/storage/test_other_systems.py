"""What storing needs on Windows and macOS, as far as another system can show it."""

import os
import shutil
import sqlite3
import sys
from pathlib import Path, PureWindowsPath
from types import SimpleNamespace

import pytest

from cded_desktop.domain.premise import KeptPremise
from cded_desktop.storage import database, user_banks
from cded_desktop.storage.case_file import write_case
from cded_desktop.storage.store import Store
from tests.cases.making import worked
from tests.storage.samples import stored_sample

SHARE = PureWindowsPath(r"\\school\pupils\Zoë #1 100%")


def damaged_store(folder):
    with Store(folder) as store:
        store.save(case := worked())
    (folder / database.FILES["main"]).write_bytes(b"not a database" * 500)
    return case


def test_commits_ask_the_drive_to_empty_its_cache(home):
    Store().close()
    with database.open_pair(home, may_be_new=False) as connection:
        assert connection.execute("PRAGMA fullfsync").fetchone() == (1,)
        for copy in database.FILES:
            assert connection.execute(f"PRAGMA {copy}.synchronous").fetchone()[0] >= 2


@pytest.mark.parametrize(
    "write",
    [
        lambda home: write_case(worked(), home.parent / "a.cded"),
        lambda _: user_banks.keep(KeptPremise("Fares cover the cost", "Free travel is dear")),
        lambda home: database.back_up(stored_sample(home, 1), "test"),
    ],
)
def test_so_do_files_on_macos_and_a_drive_may_refuse(home, monkeypatch, write):
    asked = []

    def refuse(_, command):
        asked.append(command)
        raise OSError

    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "darwin")
        patch.setitem(sys.modules, "fcntl", SimpleNamespace(fcntl=refuse, F_FULLFSYNC=51))
        patch.setattr(shutil, "copyfile", lambda source, to: (to.write_bytes(source.read_bytes()), to)[1])
        write(home)
    assert set(asked) == {51}


def test_a_windows_share_reaches_sqlite_as_a_path_and_not_as_a_uri(monkeypatch):
    asked, connect = [], sqlite3.connect
    monkeypatch.setattr(sqlite3, "connect", lambda to, **how: asked.append((to, how)) or connect(":memory:"))
    database._connect(SHARE / "cases.sqlite3").close()
    ((target, options),) = asked
    assert os.fspath(target) == r"\\school\pupils\Zoë #1 100%\cases.sqlite3"
    assert not options.get("uri")


@pytest.mark.skipif(os.name != "posix", reason="a path that starts with two slashes is a share on Windows")
def test_a_repair_keeps_the_cases_in_a_folder_that_is_spelt_like_a_share(tmp_path):
    folder = Path(f"/{tmp_path}", SHARE.name + "?mode=memory")
    case = damaged_store(folder)
    with Store(folder) as store:
        assert (store.load(case.id), len(store.notices)) == (case, 1)


def test_a_repair_waits_for_a_sound_file_that_cannot_be_opened(home, monkeypatch):
    """As when a virus scanner holds it, or the share drops out for a moment."""
    case, connect = damaged_store(home), sqlite3.connect

    def out_of_reach(target, **options):
        is_held = target == home / database.FILES["mirror"]
        return connect(home / "no such folder" / "file" if is_held else target, **options)

    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", out_of_reach)
        store = Store()
    with store:
        assert store.read_only
        assert store.load(case.id) == case
        assert not store.read_only
