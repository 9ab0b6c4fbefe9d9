"""The user's own material for matching: kept premises, a coach's banks, and a list of main claims."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFileDialog, QMenu, QPlainTextEdit, QWidget

from cded_desktop.cases import edits
from cded_desktop.cases.history import Touched
from cded_desktop.domain.premise import BankError, KeptPremise
from cded_desktop.storage import user_banks
from cded_desktop.ui.controllers.workspace import Workspace
from cded_desktop.ui.widgets.controls import action, counted, menu_text
from cded_desktop.ui.widgets.dialogs import FormDialog, choose_file_to_save, confirm


class Banks:
    def __init__(self, workspace: Workspace, window: QWidget) -> None:
        self._workspace = workspace
        self._window = window
        self._kept: dict[str, set[KeptPremise]] = {}
        self._earlier: dict[KeptPremise, KeptPremise | None] = {}
        """What the bank held, from another case, when a premise was kept in this one."""
        self.main_claims = action(window, "Your List of &Main Claims…", self._edit_main_claims)
        self.import_bank = action(window, "&Import a Premise Bank…", self._import)
        self.export_bank = action(window, "E&xport Kept Premises as a Bank…", self._export)
        self.removals = QMenu("Remove an Imported &Bank", window)
        self.removals.aboutToShow.connect(self._list_banks)
        self.entries: list[QAction | QMenu] = [
            self.main_claims,
            self.import_bank,
            self.export_bank,
            self.removals,
        ]
        workspace.changed.connect(self._case_changed)

    def _case_changed(self, touched: Touched) -> None:
        """The user's bank follows the case, so that Undo takes a premise out of it again."""
        if "opponent_claims" not in touched:
            return
        before, self._kept = (
            self._kept,
            {said.id: set(said.kept) for said in self._workspace.case.opponent_claims},
        )
        if "id" in touched:
            self._earlier.clear()
            return
        staying = before.keys() & self._kept.keys()
        old, new = ({each for key in staying for each in kept[key]} for kept in (before, self._kept))
        for premise in old - new:
            self._attempt(partial(self._take_back, premise))
        for premise in new - old:
            self._attempt(partial(self._keep, premise))

    def _keep(self, premise: KeptPremise) -> None:
        self._earlier[premise] = user_banks.keep(premise)

    def _take_back(self, premise: KeptPremise) -> None:
        if earlier := self._earlier.pop(premise, None):
            user_banks.keep(earlier)
        else:
            user_banks.forget(premise)

    def _attempt(self, deed: Callable[[], object]) -> None:
        try:
            deed()
        except BankError as error:
            self._workspace.report_failure(error)

    def _edit_main_claims(self) -> None:
        box = QPlainTextEdit("\n".join(self._workspace.case.main_claims))
        box.setTabChangesFocus(True)
        explanation = (
            "One on each line. While there is a list, what an opponent says is matched to these alone. "
            "Empty it to match against the bank and this case’s claims."
        )
        if FormDialog(self._window, "Your list of main claims", explanation, {"": box}, "Save").ask():
            self._workspace.apply(edits.set_main_claims(box.toPlainText().splitlines()))

    def _import(self) -> None:
        def imported(bank: user_banks.ImportedBank) -> None:
            sizes = f"{counted(bank.motions, 'motion')} and {counted(bank.principles, 'principle')}"
            self._workspace.announce(f"Imported {bank.name}: {sizes}.")

        name, _ = QFileDialog.getOpenFileName(
            self._window, "Import a bank", "", "Premise banks (*.yaml *.yml)"
        )
        if name:
            self._workspace.call(partial(user_banks.import_bank, Path(name)), imported, outlives_case=True)

    def _export(self) -> None:
        def export() -> None:
            if not (kept := user_banks.kept_premises()):
                raise BankError(
                    "There is nothing to export yet. Keep or add premises in the Opponent tab first."
                )
            if path := choose_file_to_save(
                self._window, "Export a bank", "Premises", {".yaml": "Premise bank"}
            ):
                user_banks.export_bank(path, kept)
                self._workspace.announce(f"Wrote {counted(len(kept), 'premise')} to {path.name}.")

        self._attempt(export)

    def _list_banks(self) -> None:
        self.removals.clear()
        for name in user_banks.imported_banks():
            self.removals.addAction(menu_text(name), partial(self._remove, name))
        if self.removals.isEmpty():
            self.removals.addAction("None imported").setEnabled(False)

    def _remove(self, name: str) -> None:
        if confirm(
            self._window, f"Remove the bank “{name}”? The file that it came from is untouched.", "Remove"
        ):
            self._attempt(partial(user_banks.remove_bank, name))
