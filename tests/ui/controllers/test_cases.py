"""Work is saved as it is done, and comes back."""

import errno
import os
import shutil
import threading

import pytest

from cded_desktop.cases import edits
from cded_desktop.cases.review import ListedClaim
from cded_desktop.domain.case_errors import AlreadyOpenError
from cded_desktop.storage import database
from cded_desktop.storage.case_file import read_case
from cded_desktop.storage.store import Store
from cded_desktop.ui.controllers import analyser
from tests.ui.driving import (
    answering,
    choosing,
    messages,
    press,
    pressing,
    select_backed_claim,
    settle,
    type_text,
    values,
)


@pytest.fixture
def full_disk(example, monkeypatch):
    def refuse(*args, **kwargs):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(database, "write_parts", refuse)
    example.workspace.apply(edits.set_notes("Ask about the lockers"))
    return monkeypatch


def test_an_edit_is_on_disk_before_the_next_event(example):
    example.workspace.apply(edits.set_notes("Ask about the lockers"))
    assert example.library.store.peek(example.workspace.case.id).notes == "Ask about the lockers"


def test_the_next_start_restores_the_case_and_the_layout_with_no_analysis(example, launch, monkeypatch):
    select_backed_claim(example)
    press(example, "Ctrl+4", "A", "Ctrl+=")
    settle(example)
    case, claims = example.workspace.case, values(example.claims.list, ListedClaim)
    selected = example.workspace.claim_id
    assert example.close()
    monkeypatch.setattr(analyser.Analyser, "_start", lambda *_: pytest.fail("the case was analysed again"))
    again = launch()
    assert again.workspace.case == case
    again.claims.open_all.trigger()
    assert values(again.claims.list, ListedClaim) == claims
    assert again.claims.list.current.key == selected
    assert again.reader.view.font().pointSize() == 13
    assert again.focusWidget() is again.reader.view


def test_a_motion_still_being_typed_is_saved_on_quitting(window, launch):
    press(window, "Ctrl+L")
    type_text(window, "Zoos should close")
    window.close()
    assert launch().motion_bar.motion.text() == "Zoos should close"


def test_a_motion_still_being_typed_stays_with_its_own_case(window):
    press(window, "Ctrl+L")
    type_text(window, "Zoos should close")
    press(window, "Ctrl+N")
    assert window.motion_bar.motion.text() == ""
    assert [summary.motion for summary in window.library.cases()] == ["Zoos should close"]


def test_cases_are_made_switched_and_deleted(example):
    first = example.workspace.case
    press(example, "Ctrl+N")
    assert example.welcome.isVisible()
    example.workspace.apply(edits.set_motion("Zoos should close"))
    example.files.cases.aboutToShow.emit()
    next(entry for entry in example.files.cases.actions() if first.title in entry.text()).trigger()
    settle(example)
    assert example.workspace.case == first
    with answering(example, pressing("Delete the case")):
        example.files.delete.trigger()
    settle(example)
    assert first.id not in [summary.id for summary in example.library.cases()]
    assert example.workspace.case.motion == "Zoos should close"


def test_an_analysis_never_lands_in_the_next_case(example):
    example.workspace.apply(edits.set_motion("Phones help pupils to learn"))
    press(example, "Ctrl+N")
    settle(example)
    assert not example.workspace.has_work


def test_a_shared_file_opens_as_a_case_of_its_own(example, tmp_path):
    shared = example.workspace.case
    with answering(example, choosing(tmp_path / "for Bo")):
        press(example, "Ctrl+Shift+S")
    settle(example)
    example.files.open_paths([tmp_path / "for Bo.cded"])
    settle(example)
    opened = example.workspace.case
    assert opened.id != shared.id
    assert opened.findings == shared.findings
    assert {opened.id, shared.id} <= {summary.id for summary in example.library.cases()}


def test_a_damaged_case_file_leaves_the_open_case_alone(example, tmp_path):
    case = example.workspace.case
    (tmp_path / "broken.cded").write_text("not a case")
    example.files.open_paths([tmp_path / "broken.cded"])
    settle(example)
    assert "broken.cded" in messages(example)[0]
    assert example.workspace.case is case


def test_a_full_disk_is_shown_and_saving_catches_up(example, full_disk):
    assert "the disk is full" in messages(example)[0]
    assert example.status.unsaved.isVisible()
    full_disk.undo()
    press(example, "Ctrl+S")
    assert not example.status.unsaved.isVisible()
    assert messages(example) == []
    assert example.library.store.peek(example.workspace.case.id).notes == "Ask about the lockers"


@pytest.mark.parametrize("edited", [False, True])
def test_the_read_only_notice_goes_at_the_first_save_into_a_writable_folder(launch, monkeypatch, edited):
    with monkeypatch.context() as patch:
        # File modes do not bind root. test_store_failures.py sets real ones, as another user.
        patch.setattr(os, "access", lambda _, mode: mode != os.W_OK)
        window = launch()
        if edited:
            window.workspace.apply(edits.set_notes("Ask about the lockers"))
        assert "can be read but not saved" in messages(window)[0]
    press(window, "Ctrl+S")
    assert messages(window) == []
    assert len(window.library.cases()) == edited


def test_an_edit_is_saved_after_the_files_are_replaced_with_copies(window, home):
    window.workspace.apply(edits.set_motion("Zoos should close"))
    for name in database.FILES.values():
        shutil.copyfile(home / name, home / "copy").replace(home / name)
    window.workspace.apply(edits.set_notes("Ask about the lockers"))
    assert messages(window) == []
    assert window.close()
    with Store() as store:
        assert store.load(window.workspace.case.id).notes == "Ask about the lockers"


def test_unsaved_work_is_not_left_without_asking(example, full_disk, tmp_path):
    with answering(example, pressing("Keep working")):
        assert not example.close()
    with answering(example, pressing("Save a copy elsewhere…"), choosing(tmp_path / "rescued.cded")):
        press(example, "Ctrl+N")
    assert read_case(tmp_path / "rescued.cded").notes == "Ask about the lockers"


def test_quitting_waits_for_a_file_that_is_being_written(window):
    may_finish = threading.Event()
    window.workspace.call(may_finish.wait, lambda _: None, outlives_case=True)
    try:
        assert not window.close()
    finally:
        may_finish.set()
    settle(window)
    assert window.close()


def test_a_documents_owner_is_saved_while_the_worker_is_busy(example):
    workspace, may_finish = example.workspace, threading.Event()
    key = workspace.case.documents[0].key
    workspace.call(may_finish.wait, lambda _: None)
    try:
        workspace.apply(edits.set_theirs(key, True))
        assert example.library.store.peek(workspace.case.id).theirs == {key}
    finally:
        may_finish.set()


def test_a_second_copy_is_refused(window, launch):
    with pytest.raises(AlreadyOpenError):
        launch()


def test_a_new_case_starts_on_the_welcome_page_and_the_evidence_tab(example):
    press(example, "Ctrl+6", "Ctrl+N")
    assert example.welcome.isAncestorOf(example.focusWidget())
    assert example.tabs.currentWidget() is example.evidence
