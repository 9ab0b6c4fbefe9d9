"""The stored cases. The open one is saved on every change."""

import threading
from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from cded_desktop.cases.history import Touched
from cded_desktop.cases.review import listed_claims
from cded_desktop.domain.case import Case
from cded_desktop.domain.case_errors import AlreadyOpenError, CaseError
from cded_desktop.storage.case_parts import CaseSummary
from cded_desktop.storage.store import Store
from cded_desktop.ui.controllers.workspace import Workspace
from cded_desktop.ui.widgets.notices import Notice

_BULKY = frozenset({"documents", "closed_documents", "findings", "outlines"})
_RESULTS = frozenset({"findings", "outlines"})


class Library(QObject):
    moved = Signal()
    """`failure` or `opening` changed."""

    def __init__(self, workspace: Workspace, may_abandon: Callable[[str], bool]) -> None:
        """`may_abandon` is asked, with the reason, before a case that could not be saved is left."""
        super().__init__(workspace)
        self.store: Store | None = None
        self.failure = ""
        """Why the open case is not saved, while that is so."""
        self.opening = False
        self._workspace = workspace
        self._may_abandon = may_abandon
        self._stored = workspace.case
        self._writing = threading.RLock()
        self._notices_told: tuple[str, ...] = ()
        workspace.changed.connect(self._case_changed)
        workspace.leaving.connect(self._bookmark)

    def connect_store(self) -> None:
        """Raises `AlreadyOpenError`. After any other failure the window works on, and says it cannot save."""
        try:
            self.store = Store()
        except AlreadyOpenError:
            raise
        except CaseError as error:
            self._saved(error)
        self._tell_notices()

    def cases(self) -> list[CaseSummary]:
        try:
            return list(self.store.cases()) if self.store else []
        except CaseError as error:
            self._workspace.report_failure(error)
            return []

    def restore(self) -> None:
        known = [summary.id for summary in self.cases()]
        last = str(self._workspace.settings.value("case", ""))
        if known:
            self.open_case(last if last in known else known[0], self._back_to_bookmark)

    def open_case(self, case_id: str, then: Callable[[], object] = lambda: None) -> None:
        def arrived(case: Case) -> None:
            self.save()  # A file that was being read may have joined the old case in the meantime.
            self._set_opening(False)
            self._switch(case)
            self._tell_notices()
            then()

        def failed(error: Exception) -> None:
            self._set_opening(False)
            self._workspace.report_failure(error)

        if case_id == self._workspace.case.id:
            then()
        elif (store := self.store) and self.may_leave():
            self._set_opening(True)
            self._workspace.call(
                lambda: _listed_ahead(store.load(case_id)), arrived, on_error=failed, lane="case"
            )

    def start(self, case: Case) -> bool:
        """Opens a case that is not yet stored. A blank one is stored at its first change."""
        if not self.may_leave():
            return False
        self._set_opening(False)
        self._switch(case)
        if self._workspace.has_work:
            self._stored = Case()
            self._save_behind()
        return True

    def delete_open_case(self) -> None:
        try:
            with self._writing:
                if self.store:
                    self.store.delete(self._workspace.case.id)
                self._stored = self._workspace.case
        except CaseError as error:
            self._workspace.report_failure(error)
            return
        self._switch(Case())
        self.restore()

    def save(self) -> None:
        self._saved(self._write())

    def may_leave(self) -> bool:
        self._workspace.leaving.emit()
        self.save()
        return self._stored is self._workspace.case or self._may_abandon(self.failure)

    def close(self) -> None:
        with self._writing:
            self._stored = self._workspace.case
            if self.store:
                self.store.close()
            self.store = None

    def _bookmark(self) -> None:
        if self._workspace.document_key is None:
            return
        self._workspace.settings.setValue("bookmark/document", self._workspace.document_key)
        self._workspace.settings.setValue("bookmark/claim", self._workspace.claim_id or "")

    def _back_to_bookmark(self) -> None:
        document, claim = (
            str(self._workspace.settings.value(f"bookmark/{name}")) for name in ("document", "claim")
        )
        self._workspace.show_document(document)
        if any(listed.id == claim for listed in self._workspace.claims):
            self._workspace.select_claim(claim)

    def _switch(self, case: Case) -> None:
        with self._writing:
            self._stored = case
            self._workspace.switch_to(case)

    def _case_changed(self, touched: Touched) -> None:
        if "id" in touched:
            self._workspace.settings.setValue("case", self._workspace.case.id)
        elif not touched <= _BULKY or ("documents" in touched and self._holds_every_text()):
            # The user's own words are on disk before the next key is read.
            self.save()
        elif self._workspace.case.findings.basis or not touched <= _RESULTS:
            self._save_behind()

    def _holds_every_text(self) -> bool:
        """If so, a change to the documents is only to their details, and is quick to write."""
        return self._workspace.case.held.keys() <= self._stored.held.keys()

    def _save_behind(self) -> None:
        self._workspace.call(self._write, self._saved, lane="saving")

    def _write(self) -> CaseError | None:
        """Runs on either thread. It takes the newest case under the lock, so an older never overwrites it."""
        with self._writing:
            case = self._workspace.case
            try:
                if case is not self._stored:
                    self.store = self.store or Store()
                    self.store.save(case)
                    self._stored = case
                elif self.store and self.store.read_only:
                    self.store.check_files()
            except CaseError as error:
                return error
        return None

    def _saved(self, error: CaseError | None) -> None:
        self._tell_notices()
        failure = "" if self._stored is self._workspace.case and self.store else str(error or "")
        if failure == self.failure:
            return
        self._workspace.withdrawn.emit(self._failure_notice())
        self.failure = failure
        if failure:
            self._workspace.reported.emit(self._failure_notice())
        self.moved.emit()

    def _failure_notice(self) -> Notice:
        return Notice(self.failure, remedy="Try again", run_remedy=self._retry)

    def _tell_notices(self) -> None:
        """The store can mend itself in the middle of any call."""
        notices = self.store.notices if self.store else ()
        for ended in set(self._notices_told).difference(notices):
            self._workspace.withdrawn.emit(Notice(ended, is_error=False))
        for notice in notices:
            if notice not in self._notices_told:
                self._workspace.report(notice, is_error=False)
        self._notices_told = notices

    def _retry(self) -> None:
        self._saved(None)
        self.save()

    def _set_opening(self, opening: bool) -> None:
        self.opening = opening
        self.moved.emit()


def _listed_ahead(case: Case) -> Case:
    """The first listing of a case's claims is the slow one, so the worker makes it."""
    listed_claims(case)
    return case
