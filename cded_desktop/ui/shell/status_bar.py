"""The foot of the window: what the worker is doing, Cancel, and whether the case is saved."""

from collections import Counter

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar, QStatusBar

from cded_desktop.domain.findings import Stance
from cded_desktop.ui.controllers.analyser import Analyser
from cded_desktop.ui.controllers.case_library import Library
from cded_desktop.ui.controllers.importer import Importer
from cded_desktop.ui.controllers.workspace import Workspace
from cded_desktop.ui.widgets.controls import ElidedLabel, action, button, counted, framed, label, row, tooltip

_ANNOUNCEMENT_MS = 6000


class StatusBar(QStatusBar):
    def __init__(
        self, workspace: Workspace, importer: Importer, analyser: Analyser, library: Library
    ) -> None:
        super().__init__()
        self._workspace, self._importer, self._analyser, self._library = (
            workspace,
            importer,
            analyser,
            library,
        )
        self.cancel = action(self, "Cancel Reading and &Analysis", self._cancel, "Ctrl+.")
        self.text, self.saved, self.unsaved = ElidedLabel(), label("", "muted"), label("Not saved", "warning")
        self.bar = QProgressBar(textVisible=False)
        self.bar.setFixedWidth(160)
        self.bar.setAccessibleName("Progress")
        self.cancel_button = button("Cancel", self.cancel.trigger, "link")
        self.resume_button = button("Resume", analyser.resume, "link")
        line = row(self.bar, self.cancel_button, self.resume_button, self.text, self.saved, self.unsaved)
        line.setContentsMargins(12, 0, 10, 0)
        line.setStretchFactor(self.text, 1)
        whole = framed(line)
        whole.setFixedHeight(self.cancel_button.sizeHint().height())
        self.addPermanentWidget(whole, 1)
        self.setSizeGripEnabled(False)
        self._announcement = ""
        self._fading = QTimer(self, singleShot=True, interval=_ANNOUNCEMENT_MS)
        self._fading.timeout.connect(self._show)
        workspace.announced.connect(self._announce)
        for signal in (
            importer.moved,
            analyser.moved,
            library.moved,
            workspace.changed,
            workspace.round_mode_changed,
        ):
            signal.connect(self._show)
        self._show()

    def _cancel(self) -> None:
        self._importer.cancel()
        self._analyser.cancel()

    def _announce(self, message: str) -> None:
        self._announcement = message
        self._fading.start()
        self._show()

    def _show(self) -> None:
        progress = self._importer.progress or self._analyser.progress
        self.cancel.setEnabled(progress is not None)
        self.cancel_button.setVisible(progress is not None)
        self.bar.setVisible(progress is not None)
        self.resume_button.setVisible(progress is None and self._analyser.stopped)
        if progress:
            self.bar.setValue(round(100 * progress.fraction))
        usual = progress.step if progress else self.summary()
        self.text.setText(self._announcement if self._fading.isActive() else usual)
        failure = self._library.failure
        self.saved.setText("Saved on this computer" if self._workspace.has_work and not failure else "")
        self.unsaved.setVisible(bool(failure))
        self.unsaved.setToolTip(tooltip(failure))

    def summary(self) -> str:
        workspace = self._workspace
        if self._library.opening:
            return "Opening the case…"
        if workspace.round_mode:
            return "Round mode: suggestions are off. You can read, search and use your cards."
        if self._analyser.stopped:
            return "The analysis was stopped before its end."
        if not workspace.case.documents:
            return ""
        shown = [claim for claim in workspace.claims if claim.shown]
        sides = Counter(claim.stance for claim in shown if not claim.theirs)
        found = f"{counted(len(shown), 'claim')} in {counted(len(workspace.case.documents), 'document')}"
        kinds = {"for": Stance.PRO, "against": Stance.CON, "unclear": Stance.UNCLEAR}
        counts = {name: sides[side] for name, side in kinds.items() if workspace.case.motion}
        counts["the opponent’s"] = len(shown) - sides.total()
        shares = ", ".join(f"{count:,} {name}" for name, count in counts.items() if count)
        return f"{found}: {shares}" if shares else found
