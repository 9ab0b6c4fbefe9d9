"""One run of attacks: which comes next, what answers it, and which were left unanswered."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from PySide6.QtCore import QObject, Signal

from cded_desktop.cases.review import overlap
from cded_desktop.domain.case import Entry
from cded_desktop.ui.controllers.worker import Urgency
from cded_desktop.ui.opponent.reply_search import Found, ReplySearch, Sources
from cded_desktop.ui.rehearsal.attacks import Attack, OwnTag, claims_against, own_tags, premise_attacks

_Item = TypeVar("_Item")
_CLAIMS, _TAGS, _TAGS_TRIED = 6, 4, 16
_BANK_LANE, _MODEL_LANE = "rehearsal", "rehearsal's writing"


class Rehearsal(QObject):
    """The language model's premises replace the bank's that have not yet been put. They are awaited last."""

    changed = Signal()

    def __init__(self, sources: Sources, parent: QObject) -> None:
        super().__init__(parent)
        self._sources, self._workspace = sources, sources.workspace
        self.search = ReplySearch(sources, self, Urgency.READING)
        self.search.changed.connect(self.changed)
        self.put: list[Attack] = []
        self.missed: set[int] = set()
        """The positions in `put` of those that the user says they could not answer."""
        self._claims: list[Attack] = []
        self._premises: dict[str, Attack] = {}
        self._unwritten: list[OwnTag] = []
        self._runs: Counter[str] = Counter()

    @property
    def total(self) -> int:
        return len(self._claims) + len(self._premises)

    @property
    def is_preparing(self) -> bool:
        return self._workspace.worker.busy_in(_BANK_LANE) or self.is_writing

    @property
    def is_spent(self) -> bool:
        """Every tag has been tried."""
        return not self._unwritten

    @property
    def is_writing(self) -> bool:
        return self._workspace.worker.busy_in(_MODEL_LANE)

    def start(self) -> None:
        """Each run takes up the claims and tags where the last one left off."""
        workspace, case = self._workspace, self._workspace.case
        self.clear()
        runs = self._runs[case.id]
        self._claims = _share(claims_against(case, workspace.claims), _CLAIMS * runs, _CLAIMS)
        tags = _share(own_tags(case, workspace.claims), _TAGS * runs, _TAGS_TRIED)
        self._runs[case.id] += 1
        self.search.want([attack.target for attack in self._claims])
        workspace.run(
            premise_attacks(case, tags, _TAGS, bank_only=True),
            self._take,
            on_done=self.changed.emit,
            on_error=self._failed,
            urgency=Urgency.READING,
            lane=_BANK_LANE,
        )
        self._unwritten = tags[:_TAGS]
        self.write()

    def write(self) -> None:
        """Has the language model go on with the tags that it has not finished, one to a job."""
        if self.is_writing:
            return
        self._unwritten = [tag for tag in self._unwritten if self._premises.get(tag.text) not in self.put]
        if self._unwritten:
            self._workspace.run(
                premise_attacks(self._workspace.case, self._unwritten[:1], 1, bank_only=False),
                self._take,
                on_done=self._written,
                on_error=self._failed,
                urgency=Urgency.READING,
                lane=_MODEL_LANE,
            )

    def stop_writing(self) -> None:
        self._workspace.worker.cancel_lane(_MODEL_LANE)

    def clear(self) -> None:
        self.stop_writing()
        self._workspace.worker.cancel_lane(_BANK_LANE)
        self.search.want(())
        self.put, self.missed, self._claims, self._premises = [], set(), [], {}
        self._unwritten = []

    def advance(self) -> bool:
        """Puts the next attack: two claims, then a premise. False if none is ready."""
        claims = [each for each in self._claims if each not in self.put]
        premises = [each for each in self._premises.values() if each not in self.put]
        waiting = (*premises, *claims) if len(self.put) % 3 == 2 else (*claims, *premises)
        self.put += waiting[:1]
        return bool(waiting)

    def found(self, attack: Attack) -> Found | None:
        """None while it is being sought."""
        found, place = attack.found or self.search.found(attack.target), attack.place
        if found is None or attack.premise or place is None:
            return found
        return replace(found, offers=tuple(o for o in found.offers if not overlap(o.reply.place, place)))

    def written(self, attack: Attack) -> list[Entry]:
        return self._sources.written.to(attack.target.text)

    def unanswered(self) -> list[Attack]:
        def has_nothing(attack: Attack) -> bool:
            found = self.found(attack)
            return (
                found is not None and all(each.is_weak for each in found.offers) and not self.written(attack)
            )

        return [attack for at, attack in enumerate(self.put) if at in self.missed or has_nothing(attack)]

    def _take(self, item: object) -> None:
        if not isinstance(item, Attack):
            return
        earlier = self._premises.get(item.tag)
        is_settled = earlier and (earlier in self.put or (earlier.premise and earlier.premise.generated))
        others = (each.target for tag, each in self._premises.items() if tag != item.tag)
        if not is_settled and item.target not in others:
            self._premises[item.tag] = item
            self.changed.emit()

    def _written(self) -> None:
        del self._unwritten[:1]
        self.write()
        self.changed.emit()

    def _failed(self, error: Exception) -> None:
        self._workspace.report_failure(error)
        self.changed.emit()


def _share(items: Sequence[_Item], start: int, size: int) -> list[_Item]:
    """At most `size` of them, going round from `start`."""
    return [items[at % len(items)] for at in range(start, start + min(size, len(items)))]
