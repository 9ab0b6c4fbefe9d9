import contextlib
import shutil
import sqlite3
from dataclasses import replace
from pathlib import Path

import pytest

from cded_desktop.cases import edits, review
from cded_desktop.domain.case import Case
from cded_desktop.domain.case_errors import CaseError, NewerFormatError
from cded_desktop.storage import codec
from cded_desktop.storage.database import FILES
from cded_desktop.storage.store import Store
from tests.cases.making import AUDIT, REPORT, SOURCE, analysed, worked
from tests.storage.samples import stored_sample


def query(path, statement):
    with contextlib.closing(sqlite3.connect(path)) as connection:
        return connection.execute(statement).fetchall()


def test_a_case_is_restored_with_no_need_for_an_analysis():
    case = worked()
    with Store() as store:
        store.save(case)
    with Store() as store:
        (summary,) = store.cases()
        assert (summary.title, summary.documents, summary.cards) == ("Buses should be free", 2, 2)
        assert store.load(summary.id) == case
        assert not review.needs_analysis(store.load(summary.id))
        assert store.notices == ()


def test_cases_are_listed_by_their_last_save_and_deleted_alone():
    one, two = worked(), Case(name="Trams")
    with Store() as store:
        for case in (one, two, replace(one, name="Buses")):
            store.save(case)
        assert [summary.title for summary in store.cases()] == ["Buses", "Trams"]
        store.delete(one.id)
        assert [store.load(summary.id) for summary in store.cases()] == [two]
        with pytest.raises(CaseError, match="no longer stored"):
            store.load(one.id)


def test_a_change_rewrites_only_its_own_part(home):
    case = worked()
    with Store() as store:
        store.save(case)
    with Store() as store:
        store.save(edits.set_source(REPORT.key, replace(SOURCE, date="2021")).apply(store.load(case.id)))
    for name in FILES.values():
        assert sorted(query(home / name, "SELECT name FROM parts WHERE revision > 1")) == [
            ("documents",),
            ("summary",),
        ]


def test_a_removed_documents_text_leaves_the_store(home):
    history = analysed()
    with Store() as store:
        store.save(history.case)
        history.do(edits.remove_document(AUDIT.key))
        store.save(history.case)
        assert query(home / FILES["main"], f"SELECT name FROM parts WHERE name LIKE '%{AUDIT.key}'") == []
        history.undo()
        store.save(history.case)
        assert store.peek(history.case.id) == history.case


@pytest.mark.parametrize("version", range(1, codec.FORMAT + 1))
def test_the_stored_sample_of_each_format_opens(home, version):
    stored_sample(home, version)
    with Store() as store:
        case = store.load(store.cases()[0].id)
        assert store.notices == ()
    assert (case.notes, len(case.brief), case.documents[0].document) == (
        "Ask about the night routes",
        5,
        REPORT,
    )


def test_a_case_of_format_1_that_cannot_be_opened_does_not_stop_the_migration(home):
    stored_sample(home, 1)
    for name in FILES.values():
        with contextlib.closing(sqlite3.connect(home / name)) as connection, connection:
            connection.execute("DELETE FROM parts WHERE name = 'brief'")
    with Store() as store:
        store.save(worked())
        assert len(store.cases()) == 2
    assert query(home / FILES["main"], "PRAGMA user_version") == [(codec.FORMAT,)]


def test_a_newer_store_is_refused_and_untouched(home):
    Store().close()
    query(home / FILES["main"], f"PRAGMA user_version = {codec.FORMAT + 1}")
    before = {path.name: path.read_bytes() for path in home.iterdir()}
    with pytest.raises(NewerFormatError):
        Store()
    assert {path.name: path.read_bytes() for path in home.iterdir()} == before


def test_an_older_store_is_backed_up_and_then_migrated_once(home, monkeypatch):
    case = worked()
    with Store() as store:
        store.save(case)
    before = (home / FILES["main"]).read_bytes()
    monkeypatch.setitem(codec.MIGRATIONS, codec.FORMAT, lambda tree: {**tree, "notes": tree["notes"] + "!"})
    monkeypatch.setattr(codec, "FORMAT", codec.FORMAT + 1)
    for _ in range(2):
        with Store() as store:
            assert store.load(case.id) == replace(case, notes=f"{case.notes}!")
    (backup,) = (home / "backups").iterdir()
    assert (backup / FILES["main"]).read_bytes() == before


def test_a_folder_can_be_moved_and_have_any_name(home, tmp_path):
    case = worked()
    with Store() as store:
        store.save(case)
    moved = shutil.move(home, tmp_path / "Zoë's 100% #1 stick")
    with Store(Path(moved)) as store:
        assert (store.load(case.id), store.notices) == (case, ())


def test_a_closed_store_does_not_take_the_lock_again():
    store = Store()
    store.close()
    with pytest.raises(CaseError, match="closed"):
        store.cases()
    Store().close()
