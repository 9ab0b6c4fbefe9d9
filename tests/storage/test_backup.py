import gzip
import os
import shutil
import time
from dataclasses import replace
from pathlib import PureWindowsPath

import pytest

from cded_desktop.domain.case import Case, new_id
from cded_desktop.domain.case_errors import CaseError
from cded_desktop.storage import backup, database, user_banks
from cded_desktop.storage.backup import AlreadyStored, BackedUp, Failure, Restored
from cded_desktop.storage.case_file import read_case, write_case
from cded_desktop.storage.file_names import file_stem
from cded_desktop.storage.store import Store
from tests.cases.making import worked

TITLES = [
    *("Con", "NUL", "com1", "aux.txt", "..", ".", "???", "../../up", "C:\\x", "-rf", "end. ", "a\0b\nc\t"),
    *('Resolved: "A/B" <or> C|D*?', "禁" * 400, "😀", "Zoos", "ZOOS", "Zoos", "Zoe\u0308", "Zoë", "[a]*"),
]


@pytest.fixture
def store():
    with Store() as opened:
        yield opened


@pytest.fixture
def case(store):
    store.save(made := worked())
    return made


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "stick" / "debate"


def backed_up(store, folder, unsaved=None):
    return [outcome.path for outcome in backup.back_up(store, folder, unsaved)]


def stored(store):
    return [store.peek(summary.id) for summary in store.cases()]


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def date(path, seconds_from_now):
    os.utime(path, (time.time() + seconds_from_now,) * 2)


@pytest.mark.parametrize("title", TITLES)
def test_a_stem_is_a_name_on_every_system(title):
    stem = file_stem(title)
    assert not set(stem) & set('<>:"/\\|?*.')
    assert stem.isprintable()
    assert stem.upper() not in ("CON", "NUL", "COM1", "AUX")
    assert 0 < len(stem.encode()) <= 80
    assert stem == stem.strip(" -")
    assert PureWindowsPath("D:/backup", stem).parent == PureWindowsPath("D:/backup")


def test_a_stem_keeps_the_words_of_any_script():
    assert [file_stem(title) for title in ("Resolved: Zoë’s e-bike", "बहस: हिंदी")] == [
        "Resolved Zoë’s e-bike",
        "बहस हिंदी",
    ]


def test_each_case_gets_its_own_file_whatever_its_title(store, folder):
    for number, title in enumerate(TITLES):
        store.save(Case(name=title, notes=str(number)))
    paths = backed_up(store, folder)
    assert sorted(paths) == sorted(folder.iterdir())
    assert len({path.name.casefold() for path in paths}) == len(TITLES)
    assert sorted((int(case.notes), case.name) for case in map(read_case, paths)) == list(enumerate(TITLES))


def test_backing_up_again_keeps_one_file_for_a_case_and_follows_its_name(store, case, folder):
    (first,) = backed_up(store, folder)
    date(first, 5)
    assert backed_up(store, folder) == [first]
    date(first, -60)
    store.save(replace(case, name="Trams", notes="later"))
    (second,) = backed_up(store, folder)
    assert list(folder.iterdir()) == [second]
    assert (second.name[:6], read_case(second).notes) == ("Trams ", "later")


@pytest.mark.parametrize(
    "occupy",
    [
        lambda path: write_case(Case(notes="someone else's"), path),
        lambda path: write_case(replace(read_case(path), notes="added by cded analyze --save"), path),
        lambda path: path.write_bytes(b"not a case"),
        lambda path: path.write_bytes(gzip.compress(b'{"kind":"cded-case","format":99}')),
    ],
)
def test_another_file_under_a_cases_name_is_never_overwritten(store, case, folder, occupy):
    (path,) = backed_up(store, folder)
    occupy(path)
    date(path, -60)
    before = path.read_bytes()
    (beside,) = backed_up(store, folder)
    assert (path.read_bytes(), read_case(beside).notes) == (before, case.notes)
    assert backed_up(store, folder) == [beside]


def test_a_backup_that_went_further_than_the_store_is_kept(store, case, folder):
    (path,) = backed_up(store, folder, unsaved=replace(case, notes="never reached the store"))
    date(path, 5)
    (beside,) = backed_up(store, folder)
    assert [read_case(each).notes for each in (path, beside)] == ["never reached the store", case.notes]


def test_a_backup_that_was_cut_short_is_not_taken_for_done(store, case, folder):
    (path,) = backed_up(store, folder)
    path.write_bytes(path.read_bytes()[:-200])
    date(path, 5)
    assert read_case(backed_up(store, folder)[0]).brief == case.brief


def test_a_damaged_case_is_named_and_its_backup_brings_it_back(store, case, folder, home):
    store.save(Case(name="Trams"))
    backed_up(store, folder)
    before = contents(folder)
    for path in database.paths(home):
        path.write_bytes(path.read_bytes().replace(b"night routes", b"NIGHT ROUTES"))
    failure, written = backup.back_up(store, folder)
    assert failure.message.startswith("“Buses should be free” was not backed up.")
    assert isinstance(written, BackedUp)
    assert contents(folder) == before
    (restored,) = (each for each in backup.restore(store, folder) if isinstance(each, Restored))
    assert restored.is_copy
    assert store.peek(store.cases()[0].id).notes == case.notes


def test_cases_and_kept_premises_move_to_a_new_laptop_and_only_once(store, case, folder, tmp_path):
    store.save(Case(name="Trams"))
    backed_up(store, folder)
    (folder / "._Trams.cded").write_bytes(b"\0\5\26\7")
    (folder / "notes.txt").write_text("not a case")
    with Store(tmp_path / "new laptop") as new:
        assert set(backup.restore(new, folder)) == {Restored(case.title, False), Restored("Trams", False)}
        assert set(backup.restore(new, folder)) == {AlreadyStored(case.title), AlreadyStored("Trams")}
        (moved,) = (each for each in stored(new) if each.brief)
    assert replace(moved, id=case.id, documents=case.documents) == case
    assert [item.document.text for item in moved.documents] == [item.document.text for item in case.documents]
    assert [premise.text for premise in user_banks.kept_premises()] == ["Fares cover the cost"]


def test_two_laptops_never_write_over_each_others_backup(store, case, folder, tmp_path):
    (ours,) = backed_up(store, folder)
    date(ours, -60)
    with Store(tmp_path / "other laptop") as other:
        list(backup.restore(other, folder))
        other.save(replace(stored(other)[0], notes="theirs"))
        (theirs,) = backed_up(other, folder)
    assert [read_case(path).notes for path in (ours, theirs)] == [case.notes, "theirs"]


@pytest.mark.parametrize(
    "change", [{"notes": "later"}, {"brief": ()}, {"kept_claims": ()}, {"strictness": 1.0}]
)
def test_restoring_leaves_newer_work_and_adds_the_older_beside_it_once(store, case, folder, change):
    backed_up(store, folder)
    store.save(newer := replace(case, **change))
    reworded = replace(case.opponent_claims[0].kept[0], question="Since when?")
    user_banks.keep(reworded)
    (restored,) = backup.restore(store, folder)
    assert restored.is_copy
    assert restored.title.startswith("Buses should be free (backup of 2")
    assert list(backup.restore(store, folder)) == [AlreadyStored(restored.title)]
    copy, ours = stored(store)
    assert (ours, copy.notes, copy.brief, copy.kept_claims) == (
        newer,
        case.notes,
        case.brief,
        case.kept_claims,
    )
    assert user_banks.kept_premises() == (reworded,)


def test_restoring_goes_on_past_a_damaged_file(store, folder):
    folder.mkdir(parents=True)
    (folder / "a.cded").write_bytes(b"broken")
    write_case(Case(id=new_id(), name="Trams"), folder / "b.CDED")
    failure, restored = backup.restore(store, folder)
    assert isinstance(failure, Failure)
    assert "a.cded" in failure.message
    assert restored == Restored("Trams", False)


def test_a_folder_that_will_not_do_is_named(store, case, folder):
    with pytest.raises(CaseError, match="does not exist"):
        list(backup.restore(store, folder))
    folder.mkdir(parents=True)
    with pytest.raises(CaseError, match=r"holds no \.cded files"):
        list(backup.restore(store, folder))
    shutil.rmtree(folder)
    folder.write_text("a file")
    with pytest.raises(CaseError, match="a file has that name"):
        backed_up(store, folder)


def test_two_cases_with_one_title_reach_a_new_laptop_under_that_title(store, case, folder, tmp_path):
    store.save(Case(motion=case.motion, notes="the other side"))
    backed_up(store, folder)
    with Store(tmp_path / "new laptop") as new:
        assert list(backup.restore(new, folder)) == [Restored(case.title, False)] * 2


def test_one_case_file_can_be_restored_and_an_archive_is_explained(store, tmp_path):
    write_case(Case(name="Trams"), tmp_path / "a.cded")
    assert list(backup.restore(store, tmp_path / "a.cded")) == [Restored("Trams", False)]
    (tmp_path / "backup.zip").write_bytes(b"PK")
    with pytest.raises(CaseError, match="unpack it first"):
        list(backup.restore(store, tmp_path / "backup.zip"))
