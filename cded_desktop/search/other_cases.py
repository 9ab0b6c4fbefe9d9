"""The user's other cases, for finding answers in them."""

from collections.abc import Generator
from dataclasses import replace

from cded_desktop.domain.case import Case, Findings
from cded_desktop.domain.case_errors import CaseError
from cded_desktop.domain.findings import Progress
from cded_desktop.storage.store import Store
from cded_desktop.storage.store_reader import StoreReader


class OtherCases:
    """Holds each case until it is saved again, so that the engine is sent its documents only once."""

    def __init__(self) -> None:
        self._held: dict[tuple[str, str], Case] = {}

    def load(
        self, store: Store | StoreReader | None, open_case_id: str
    ) -> Generator[Progress, None, tuple[Case, ...]]:
        """Returns every stored case but the open one, without its analysis. Run it on the worker."""
        if store is None:
            return ()
        stamps = [(each.id, each.saved_at) for each in store.cases() if each.id != open_case_id]
        self._held = {stamp: self._held[stamp] for stamp in stamps if stamp in self._held}
        for number, stamp in enumerate(stamps):
            if stamp not in self._held:
                yield Progress("Opening your other cases", number / len(stamps))
                try:
                    self._held[stamp] = without_analysis(store.peek(stamp[0]))
                except CaseError:
                    # One case that cannot be opened must not hide the answers in the others.
                    continue
        return tuple(self._held[stamp] for stamp in stamps if stamp in self._held)


def without_analysis(case: Case) -> Case:
    """The case less what finding answers does not use, and what would be slow to send to the engine."""
    return replace(case, findings=Findings(), outlines=(), opponent_claims=())
