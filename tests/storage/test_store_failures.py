"""Real kills, a real full disk, real permissions and really damaged files."""

import os
import random
import re
import shutil
import subprocess
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

import pytest

from cded_desktop.cases import edits
from cded_desktop.domain.case_errors import AlreadyOpenError, CaseError
from cded_desktop.storage.database import FILES
from cded_desktop.storage.store import Store
from tests.cases.making import analysed, document_of, worked
from tests.storage.samples import stored_sample

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs fork, signals and file modes")
LONG = document_of("long.txt", *(f"Paragraph {number} is about buses." for number in range(1500)))


def in_child(scenario, folder, *prefix):
    return output_of(*prefix, sys.executable, "-m", "tests.storage.failure_scenarios", scenario, str(folder))


def output_of(*command):
    done = subprocess.run(command, capture_output=True, text=True, cwd=Path(__file__).parents[2], timeout=240)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture
def saved():
    case = edits.add_documents([LONG]).apply(worked())
    with Store() as store:
        store.save(case)
    return case


@posix_only
def test_a_hundred_kills_in_saves_and_migrations_lose_nothing(tmp_path):
    printed = output_of(sys.executable, "-m", "tests.storage.kills", "100", "--folder", str(tmp_path))
    assert sum(map(int, re.findall(r"(\d+) kills", printed))) == 100
    assert sum(map(int, re.findall(r"(\d+) inside a transaction", printed))) >= 5


@pytest.mark.parametrize(("scenario", "refusals"), [("full_disk", 3), ("damage_on_a_full_disk", 1)])
def test_a_full_disk_loses_nothing_and_saving_catches_up(tmp_path, scenario, refusals):
    mount = ["unshare", "-rm", "sh", "-c", 'mount -t tmpfs -o size=1m none "$0" && exec "$@"', str(tmp_path)]
    if not shutil.which("unshare") or subprocess.run([*mount, "true"], capture_output=True).returncode:
        pytest.skip("needs to mount a small disk of its own")
    assert in_child(scenario, tmp_path, *mount).count("the disk is full") == refusals


@posix_only
def test_a_file_size_limit_loses_nothing(home):
    assert "was not saved" in in_child("size_limit", home)


@posix_only
def test_a_read_only_folder_can_be_read_and_saving_catches_up():
    # Not under tmp_path, which only its owner may enter: root gives up its rights for this.
    with tempfile.TemporaryDirectory() as folder:
        assert in_child("read_only", folder).count("read-only") == 3


def test_a_second_copy_is_turned_away_until_the_first_has_gone(home, saved):
    with Store() as store:
        assert "already open" in in_child("second_copy", home)
        with pytest.raises(AlreadyOpenError):
            Store()
        store.save(replace(saved, notes="still mine"))
    assert in_child("second_copy", home).strip() == "still mine"


def scribble(path, seed):
    chance, content = random.Random(seed), bytearray(path.read_bytes())
    for _ in range(12):
        start = chance.randrange(100, len(content) - 300)
        content[start : start + 300] = chance.randbytes(300)
    path.write_bytes(content)


DAMAGE = {
    "deleted": Path.unlink,
    "emptied": lambda path: path.write_bytes(b""),
    "overwritten": lambda path: path.write_bytes(b"not a database" * 500),
    "header changed": lambda path: path.write_bytes(path.read_bytes().replace(b"\1\1", b"\7\1", 1)),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[: path.stat().st_size // 3]),
    "one word changed": lambda path: path.write_bytes(path.read_bytes().replace(b"rose by", b"sank by")),
    **{f"scribbled {seed}": lambda path, seed=seed: scribble(path, seed) for seed in range(6)},
}


@pytest.mark.parametrize("name", FILES.values())
@pytest.mark.parametrize("damage", DAMAGE)
def test_damage_to_either_file_loses_nothing(home, saved, name, damage):
    DAMAGE[damage](home / name)
    with Store() as store:
        assert store.load(store.cases()[0].id) == saved
        assert "damaged" in store.notices[0]
        store.save(replace(saved, notes="after"))
    (kept,) = (home / "backups").iterdir()
    assert list(kept.iterdir())
    with Store() as store:
        assert (store.load(saved.id).notes, store.notices) == ("after", ())


def test_different_damage_to_both_files_is_mended_from_the_two_together(home, saved):
    for name, word in zip(FILES.values(), (b"night routes", b"Paragraph 700 "), strict=True):
        (home / name).write_bytes((home / name).read_bytes().replace(word, word.upper()))
    with Store() as store:
        assert store.load(saved.id) == saved


def test_a_case_damaged_in_both_files_is_refused_and_the_others_open(home, saved):
    other = analysed().case
    with Store() as store:
        store.save(other)
    for name in FILES.values():
        (home / name).write_bytes((home / name).read_bytes().replace(b"Paragraph 700 ", b"Paragraph 007 "))
    with Store() as store:
        for _ in range(2):
            with pytest.raises(CaseError, match="both stored copies are damaged"):
                store.load(saved.id)
        assert store.load(other.id) == other
    assert len(list((home / "backups").iterdir())) == 1


def test_two_ruined_files_are_kept_and_the_store_starts_again(home, saved):
    for name in (*FILES.values(), "cases.lock"):
        DAMAGE["overwritten"](home / name)
    with Store() as store:
        assert store.cases() == []
        assert "backups" in store.notices[0]
        store.save(saved)
        assert store.peek(saved.id) == saved


@pytest.mark.parametrize("name", FILES.values())
@pytest.mark.parametrize("damage", DAMAGE)
def test_a_store_of_format_1_opens_whole_with_either_file_damaged(home, tmp_path, name, damage):
    with Store(stored_sample(tmp_path / "sound", 1)) as store:
        whole = store.load(store.cases()[0].id)
    DAMAGE[damage](stored_sample(home, 1) / name)
    with Store() as store:
        assert [store.load(summary.id) for summary in store.cases()] == [whole]
        store.save(replace(whole, notes="after"))
    with Store() as store:
        assert (store.load(whole.id), store.notices) == (replace(whole, notes="after"), ())


def swap_in(copy, path):
    shutil.copyfile(copy, path.with_suffix(".new")).replace(path)


@pytest.mark.parametrize("put_back", [swap_in, shutil.copyfile])
@pytest.mark.parametrize("names", [list(FILES.values()), [FILES["main"]], [FILES["mirror"]]])
def test_saving_catches_up_when_the_files_are_replaced_with_older_copies(home, tmp_path, names, put_back):
    case, other = worked(), analysed().case
    with Store() as store:
        store.save(other)
        store.save(case)
        copies = shutil.copytree(home, tmp_path / "copies", ignore=shutil.ignore_patterns("*.lock"))
        case = edits.add_documents([LONG]).apply(case)
        store.save(case)
        for name in names:
            put_back(copies / name, home / name)
        store.save(replace(case, notes="after"))
    with Store() as store:
        assert [store.load(summary.id) for summary in store.cases()] == [replace(case, notes="after"), other]
        assert store.notices == ()


def test_a_backup_of_format_1_can_be_put_back_while_the_store_is_open(home, saved):
    with Store() as store:
        store.load(saved.id)
        stored_sample(home, 1)
        store.save(saved)
        assert [len(store.peek(summary.id).brief) for summary in store.cases()] == [len(saved.brief), 5]
    assert [path.name.endswith("format-1") for path in (home / "backups").iterdir()] == [True]


@posix_only
def test_a_folder_replaced_with_its_copy_is_locked_again(home, saved, tmp_path):
    with Store() as store:
        shutil.copytree(home.rename(tmp_path / "moved"), home)
        store.save(replace(saved, notes="after"))
        assert "already open" in in_child("second_copy", home)
    assert in_child("second_copy", home).strip() == "after"


def test_the_user_is_told_when_both_files_vanish_and_the_open_case_is_saved_whole(home, saved):
    with Store() as store:
        store.load(saved.id)
        for name in FILES.values():
            (home / name).unlink()
        store.save(saved)
        assert "missing" in store.notices[0]
        assert store.peek(saved.id) == saved
