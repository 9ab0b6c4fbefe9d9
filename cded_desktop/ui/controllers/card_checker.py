"""Has the engine audit a list of cards, a few at a time."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal

from cded_desktop.domain.card_flags import Audit, CardText
from cded_desktop.engine import calls
from cded_desktop.engine.jobs import audit
from cded_desktop.ui.controllers.worker import Ticket, Urgency
from cded_desktop.ui.controllers.workspace import Workspace, describe_failure

_CARDS_A_JOB = 8
"""Jobs of one urgency go in turn, so a file that is opened meanwhile waits for no more than these."""


class CardChecker(QObject):
    changed = Signal()

    def __init__(self, workspace: Workspace, cards: Sequence[CardText], parent: QObject) -> None:
        super().__init__(parent)
        self.cards = cards
        self.audits: dict[int, Audit] = {}
        """By the card's position. A card with no body gets none."""
        self.failure = ""
        """Why the audit stopped short, for the user."""
        self._workspace = workspace
        self._waiting = [number for number, card in enumerate(cards) if card.text]
        self.total = len(self._waiting)
        self._ticket: Ticket | None = None

    @property
    def is_done(self) -> bool:
        return len(self.audits) == self.total

    def start(self, urgency: Urgency) -> None:
        """Goes on from where it stopped. In round mode it only stops."""
        if self._ticket and self._ticket.urgency is urgency and not self._workspace.round_mode:
            return
        self.stop()
        self.failure = ""
        self._waiting = [number for number in self._waiting if number not in self.audits]
        if (numbers := self._waiting[:_CARDS_A_JOB]) and not self._workspace.round_mode:
            self._ticket = self._workspace.run(
                calls.steps(audit.check_cards, [self.cards[number] for number in numbers]),
                partial(self._take, numbers),
                on_done=partial(self._go_on, urgency),
                on_error=self._failed,
                urgency=urgency,
            )

    def stop(self) -> None:
        if self._ticket:
            self._workspace.worker.cancel(self._ticket)
            self._ticket = None

    def _take(self, numbers: Sequence[int], result: tuple[int, Audit]) -> None:
        self.audits[numbers[result[0]]] = result[1]
        self.changed.emit()

    def _go_on(self, urgency: Urgency) -> None:
        self._ticket = None
        self.start(urgency)

    def _failed(self, error: Exception) -> None:
        self._ticket, self.failure = None, describe_failure(error)
        self.changed.emit()
