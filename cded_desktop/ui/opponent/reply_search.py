"""Finds the user's answers to what the opponent said, and keeps them up to date."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from PySide6.QtCore import QObject, Signal

from cded_desktop.briefs.blocks import WrittenAnswers
from cded_desktop.cases.answer_headings import answered_in
from cded_desktop.cases.history import Touched
from cded_desktop.cases.review import overlap
from cded_desktop.domain.case import Case, Entry
from cded_desktop.domain.replies import Replies, Reply, Target
from cded_desktop.engine import calls
from cded_desktop.engine.jobs import answering
from cded_desktop.search.other_cases import OtherCases, without_analysis
from cded_desktop.ui.controllers.case_library import Library
from cded_desktop.ui.controllers.worker import Urgency
from cded_desktop.ui.controllers.workspace import Workspace
from cded_desktop.ui.widgets.terms import whereabouts

_SEARCHED = frozenset({"documents", "closed_documents", "motion", "side"})
_BATCH = 6
"""Claims to a job. Between two jobs, others that are as urgent get their turn."""


@dataclass(frozen=True, slots=True)
class Offer:
    """An answer, with the case that holds it as that was when it was found."""

    reply: Reply
    home: Case = field(compare=False, repr=False)
    source: str

    @property
    def is_weak(self) -> bool:
        return self.reply.is_weak

    def is_same(self, other: "Offer") -> bool:
        """A passage is the same answer once it has been cut, and so is a card that was copied."""
        if self is other:
            return True
        one, another = (offer.reply.card.cut if offer.reply.card else None for offer in (self, other))
        is_one_card = one and another and (one.body, one.underlined) == (another.body, another.underlined)
        return bool(is_one_card) or overlap(self.reply.place, other.reply.place)


@dataclass(frozen=True, slots=True)
class Found:
    target: Target
    offers: tuple[Offer, ...]
    look_for: tuple[str, ...] = ()


def offer_of(home: Case, reply: Reply) -> Offer:
    own_cite = reply.card.cut.short_cite if reply.card and reply.card.cut else None
    return Offer(reply, home, own_cite or whereabouts(home, reply.place))


def distinct(offers: Iterable[Offer]) -> tuple[Offer, ...]:
    """A card is one answer, however many of its sentences answer and however many cases hold it."""
    kept: list[Offer] = []
    for offer in offers:
        if not any(map(offer.is_same, kept)):
            kept.append(offer)
    return tuple(kept)


def key_of(target: Target) -> Hashable:
    """Stays the same as the premises arrive, and between the views."""
    return " ".join(target.text.split()), target.context


class Sources(QObject):
    """Where answers are sought: this case, or all of the user's."""

    changed = Signal()

    def __init__(self, workspace: Workspace, library: Library, parent: QObject) -> None:
        super().__init__(parent)
        self.workspace, self._library = workspace, library
        self.everywhere = False
        self.are_read = True
        """The analysis has read every document of the user's."""
        self.version = 0
        self.written = WrittenAnswers(workspace.case)
        self.cards = _cards_of(workspace.case)
        self._others = OtherCases()
        workspace.changed.connect(self._case_changed)

    def toggle(self) -> None:
        self.everywhere = not self.everywhere
        self.renew()

    def renew(self) -> None:
        self.version += 1
        self.changed.emit()

    def holds(self, offer: Offer) -> bool:
        """False once its document or its card is gone, or it is known to be the opponent's."""
        case, reply = self.workspace.case, offer.reply
        item = case.held.get(reply.place.document)
        if item and item.theirs:
            return False
        if reply.case_id != case.id:
            return self.everywhere
        is_in_brief = reply.card is not None and reply.card.id in self.cards
        return reply.place.document in case.open_keys or is_in_brief

    def as_now(self, card: Entry) -> Entry:
        """The user may have mended a card or its cite since it was found."""
        return self.cards[card.id][1] if card.id in self.cards else card

    def other_cases(self) -> Iterator[object]:
        """Steps for the worker. The last item is a tuple of the cases."""
        store, case_id = self._library.store, self.workspace.case.id

        def steps() -> Iterator[object]:
            yield (yield from self._others.load(store, case_id))

        return steps()

    def search(self, targets: Sequence[Target], *, only_read: bool) -> Iterator[object]:
        """Steps for the worker, among them a `Found` for each target."""
        case, store = self.workspace.case, self._library.store if self.everywhere else None
        case = without_analysis(_less_unread(case) if only_read else case)

        def steps() -> Iterator[object]:
            others = yield from self._others.load(store, case.id)
            homes = {each.id: each for each in (case, *others)}
            for item in calls.steps(answering.find_replies, case, targets, others):
                if isinstance(item, Replies):
                    offers = distinct(offer_of(homes[reply.case_id], reply) for reply in item.found)
                    yield Found(targets[item.number], offers, item.look_for)
                else:
                    yield item

        return steps()

    def _case_changed(self, touched: Touched) -> None:
        case, before = self.workspace.case, (self.are_read, self.cards)
        if touched & {"documents", "outlines"}:
            self.are_read = not _unread(case)
        if "brief" in touched:
            self.written, self.cards = WrittenAnswers(case), _cards_of(case)
        if touched & _SEARCHED or before != (self.are_read, self.cards):
            self.renew()
        elif "brief" in touched:
            self.changed.emit()


class ReplySearch(QObject):
    """What was found for a claim stays on show while it is sought again."""

    changed = Signal()

    def __init__(self, sources: Sources, parent: QObject, urgency: Urgency) -> None:
        """A search that is waited for leaves out the documents that are still being read."""
        super().__init__(parent)
        self.has_failed = False
        self._sources, self._workspace, self._urgency = sources, sources.workspace, urgency
        self._lane = f"answers {id(self)}"
        self._known: dict[Hashable, tuple[int, Found]] = {}
        self._wanted: Sequence[Target] = ()
        self._batch: Sequence[Target] = ()
        self._with_premises = True
        self._case_id = self._workspace.case.id

    @property
    def is_running(self) -> bool:
        return self._workspace.worker.busy_in(self._lane)

    def found(self, target: Target) -> Found | None:
        known = self._known.get(key_of(target)) if self._case_id == self._workspace.case.id else None
        return known and replace(known[1], offers=tuple(filter(self._sources.holds, known[1].offers)))

    def want(self, targets: Sequence[Target], *, with_premises: bool = True) -> None:
        """Searches for these in order, and for no others. Each is sought first without its premises."""
        if self._case_id != self._workspace.case.id:
            self._case_id, self._known = self._workspace.case.id, {}
        keys = set(map(key_of, targets))
        self.has_failed &= keys == set(map(key_of, self._wanted))
        self._wanted, self._with_premises = targets, with_premises
        if keys.isdisjoint(map(key_of, self._batch)):
            self._workspace.worker.cancel_lane(self._lane)
        self._go_on()

    def retry(self) -> None:
        self.has_failed = False
        self._go_on()
        self.changed.emit()

    def _due(self) -> Iterator[Target]:
        yield from (replace(each, premises=()) for each in self._wanted if key_of(each) not in self._known)
        for target in {key_of(each): each for each in self._wanted}.values():
            if known := self._known.get(key_of(target)):
                version, found = known
                wanted = target if self._with_premises else replace(target, premises=found.target.premises)
                if version != self._sources.version or found.target != wanted:
                    yield wanted

    def _go_on(self) -> None:
        if self.is_running or self.has_failed or self._workspace.round_mode:
            return
        self._batch = [target for _, target in zip(range(_BATCH), self._due(), strict=False)]
        if self._batch:
            self._workspace.run(
                self._sources.search(self._batch, only_read=self._urgency is Urgency.WAITED_FOR),
                partial(self._take, self._sources.version),
                on_done=self._done,
                on_error=self._failed,
                urgency=self._urgency,
                lane=self._lane,
            )

    def _take(self, version: int, item: object) -> None:
        if isinstance(item, Found):
            self._known[key_of(item.target)] = version, item
            self.changed.emit()

    def _done(self) -> None:
        self._go_on()
        self.changed.emit()

    def _failed(self, error: Exception) -> None:
        self.has_failed = True
        self._workspace.report_failure(error)
        self.changed.emit()


def _cards_of(case: Case) -> dict[str, tuple[str, Entry]]:
    """All of the brief that a search reads: each card by its id, after the claim that its block answers."""
    pairs = zip(answered_in(case.brief), case.brief, strict=True)
    return {entry.id: (claim, entry) for claim, entry in pairs if entry.cut}


def _unread(case: Case) -> frozenset[str]:
    return case.open_keys - case.theirs - {outline.document for outline in case.outlines}


def _less_unread(case: Case) -> Case:
    unread = _unread(case)
    return replace(
        case,
        documents=tuple(item for item in case.documents if item.key not in unread),
        closed_documents=(*case.closed_documents, *(case.held[key] for key in unread)),
    )
