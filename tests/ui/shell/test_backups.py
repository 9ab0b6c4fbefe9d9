import errno

import pytest

from cded_desktop.cases import edits
from cded_desktop.domain.case import Case
from cded_desktop.storage import database
from cded_desktop.storage.case_file import read_case, write_case
from tests.ui.driving import answering, choosing, messages, press, settle, type_text


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "stick").mkdir()
    return tmp_path / "stick"


def use(window, command, folder):
    window.notices.dismiss_all()
    with answering(window, choosing(folder)):
        command.trigger()
    settle(window)
    return messages(window)


def test_every_case_is_backed_up_with_what_is_still_being_typed(window, folder):
    window.library.start(Case(name="Trams"))
    press(window, "Ctrl+N", "Ctrl+L")
    type_text(window, "Zoos should close")
    assert use(window, window.files.back_up, folder) == [f"Backed up 2 cases in {folder}."]
    assert {read_case(path).title for path in folder.iterdir()} == {"Trams", "Zoos should close"}


def test_work_that_the_store_would_not_take_is_backed_up(window, folder, monkeypatch):
    def refuse(*args, **kwargs):
        raise OSError(errno.ENOSPC, "No space left on device")

    window.workspace.apply(edits.set_notes("Saved"))
    monkeypatch.setattr(database, "write_parts", refuse)
    window.workspace.apply(edits.set_notes("Not saved"))
    use(window, window.files.back_up, folder)
    assert [read_case(path).notes for path in folder.iterdir()] == ["Not saved"]


def test_with_no_cases_no_folder_is_asked_for(window):
    window.files.back_up.trigger()
    assert "no cases" in window.status.text.text()


def test_a_new_laptop_opens_what_it_restored_and_names_a_damaged_file(window, folder):
    write_case(Case(name="Trams"), folder / "a.cded")
    (folder / "b.cded").write_bytes(b"broken")
    said = "\n".join(use(window, window.files.restore, folder))
    assert "b.cded" in said
    assert "Restored 1 case." in said
    assert window.workspace.case.name == "Trams"


def test_restoring_leaves_the_open_case_and_says_that_there_are_now_two(window, folder):
    window.library.start(Case(name="Trams", notes="Monday"))
    use(window, window.files.back_up, folder)
    window.workspace.apply(edits.set_notes("Tuesday"))
    assert "you now have both" in use(window, window.files.restore, folder)[0]
    assert use(window, window.files.restore, folder) == ["Restored 0 cases. You had 1 already."]
    assert window.workspace.case.notes == "Tuesday"
    window.workspace.apply(edits.set_notes("Wednesday"))
    store = window.library.store
    assert [store.peek(each.id).notes for each in store.cases()] == ["Wednesday", "Monday"]


def test_both_commands_are_in_the_file_menu(window):
    entries = window.menuBar().actions()[0].menu().actions()
    assert {window.files.back_up, window.files.restore} <= set(entries)
