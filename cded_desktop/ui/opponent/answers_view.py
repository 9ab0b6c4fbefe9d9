"""What the views that list answers share: ticking them, and making blocks of them."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from cded_desktop.briefs.blocks import Block, add_blocks, as_spoken, premise_analytics, title_for
from cded_desktop.briefs.brief_edits import analytic
from cded_desktop.domain.case import Case, Entry, opposite
from cded_desktop.domain.findings import Stance
from cded_desktop.engine import calls
from cded_desktop.engine.jobs.blocks import cut_answers
from cded_desktop.ui.controllers.sending import SEND_KEY, send
from cded_desktop.ui.controllers.worker import Urgency
from cded_desktop.ui.opponent.reply_rows import Command, ListedOffer
from cded_desktop.ui.opponent.reply_search import Offer, ReplySearch, Sources
from cded_desktop.ui.opponent.ticks import Point, TickList, Ticks
from cded_desktop.ui.widgets.controls import button, counted, tooltip
from cded_desktop.ui.widgets.dialogs import ask_text
from cded_desktop.ui.widgets.rows import Row

BLOCK_KEY = "Ctrl+B"
_Choice = tuple[Point, Sequence[Offer], Sequence[Entry]]
"""A point, the answers chosen for it, and the analytics to follow them."""


class AnswersView(QWidget):
    """It searches only while it is in view, so a hidden one costs nothing."""

    def __init__(self, sources: Sources, ticks: Ticks, name: str, urgency: Urgency) -> None:
        super().__init__()
        self.workspace, self.sources, self.ticks = sources.workspace, sources, ticks
        self.search = ReplySearch(sources, self, urgency)
        self.list = TickList(name)
        self.block_button = button("Make block", self.make_block, "primary")
        self.block_button.setToolTip(tooltip(f"Add what is ticked to the brief as a block ({BLOCK_KEY})"))
        self.send_button = button("Send to speech", self.send_to_speech)
        self.send_button.setToolTip(
            tooltip(f"Send what is ticked, or else the selected answer, to your speech ({SEND_KEY})")
        )
        self.write_button = button("Write…", self.write_answer)
        self.write_button.setToolTip(tooltip("Answer it in your own words (W)"))
        self.list.box_clicked.connect(self.toggle)
        self.list.pressed_row.connect(self._run_command)
        sources.changed.connect(self.search_again)
        for signal in (ticks.changed, self.workspace.round_mode_changed):
            signal.connect(self.refresh)

    def refresh(self) -> None:
        raise NotImplementedError

    def search_again(self) -> None:
        self.refresh()

    def points_in_hand(self) -> Sequence[Point]:
        """What Make a Block and Send to Speech act on."""
        raise NotImplementedError

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        if not event.spontaneous():
            self.search.want(())

    def offers_for(self, point: Point) -> Sequence[Offer]:
        found = self.search.found(point.target)
        return found.offers if found else ()

    def written_for(self, point: Point) -> list[Entry]:
        return self.sources.written.to(point.target.text, point.hat)

    def write_answer(self) -> None:
        """It goes straight into the brief, so that it is saved."""
        if len(points := self.points_in_hand()) != 1:
            self.workspace.announce("Choose the claim of theirs that you want to answer.")
        elif text := ask_text(self, "Your own answer", title_for(points[0].target.text), confirm="Add"):
            entry = analytic(text, _our_side(self.workspace.case, points[0]))
            self._add([Block(title_for(points[0].target.text), (entry,), hat=points[0].hat)])

    def toggle(self, row: Row | None) -> None:
        if row and isinstance(listed := row.value, ListedOffer):
            self.ticks.toggle_offer(listed.point, self.offers_for(listed.point), listed.offer)

    def show_offer(self, offer: Offer) -> None:
        """Goes to its words, if this case holds them."""
        self.workspace.go_to(offer.reply.place)

    def make_block(self) -> None:
        self.make_blocks(self.points_in_hand())

    def make_blocks(self, points: Sequence[Point]) -> None:
        self._with_blocks(self._ticked(points), self._add)

    def send_to_speech(self) -> None:
        """An answer that is selected but not ticked goes by itself."""
        listed = self.list.current.value if self.list.current else None
        if isinstance(listed, ListedOffer) and listed.offer not in self._ticked_offers(listed.point):
            self._with_blocks([(listed.point, [listed.offer], ())], self._send)
        else:
            self.send_blocks(self.points_in_hand())

    def send_blocks(self, points: Sequence[Point]) -> None:
        self._with_blocks(self._ticked(points), self._send)

    def _run_command(self, pressed: Row) -> None:
        if pressed.value is Command.SCOPE:
            self.sources.toggle()
        elif pressed.value is Command.RETRY:
            self.search.retry()

    def _ticked_offers(self, point: Point) -> list[Offer]:
        return self.ticks.offers(point, self.offers_for(point))

    def _ticked(self, points: Sequence[Point]) -> list[_Choice]:
        case = self.workspace.case
        choices: list[_Choice] = []
        for point in points:
            analytics = self.written_for(point)
            for premise in (each for each in point.premises if self.ticks.has_premise(point, each)):
                analytics += premise_analytics(case, premise, _our_side(case, point))
            if offers := self._ticked_offers(point):
                self.ticks.hold(point, offers)
            if offers or analytics:
                choices.append((point, offers, analytics))
        return choices

    def _with_blocks(self, choices: Sequence[_Choice], take: Callable[[list[Block]], None]) -> None:
        """Uncut answers are cut in the engine first. With none, `take` is called at once."""
        workspace = self.workspace
        chosen = (offer for _, offers, _ in choices for offer in offers)
        uncut = list(dict.fromkeys(offer for offer in chosen if offer.reply.card is None))
        cards: list[Entry] = []

        def arrived(card: Entry) -> None:
            cards.append(card)
            workspace.announce(f"Cut {len(cards)} of {counted(len(uncut), 'card')}…")

        def finish() -> None:
            cut = dict(zip(uncut, cards, strict=True))
            blocks = [_block(self.sources, choice, cut) for choice in choices]
            if blocks := [block for block in blocks if block.entries]:
                take(blocks)
            else:
                workspace.announce("Nothing was added, because the answer is no longer among your documents.")

        if not choices:
            workspace.announce("Nothing is ticked. Choose a claim of theirs, and tick an answer with Space.")
        elif uncut:
            workspace.announce(f"Cutting {counted(len(uncut), 'card')}…")
            passages = [(each.home.held[each.reply.place.document].document, each.reply) for each in uncut]
            workspace.run(calls.steps(cut_answers, passages), arrived, on_done=finish)
        else:
            finish()

    def _add(self, blocks: list[Block]) -> None:
        what = f"“{blocks[0].title}”" if len(blocks) == 1 else counted(len(blocks), "block")
        if self.workspace.apply(add_blocks(blocks)):
            self.workspace.announce(f"Added to the Case tab: {what}")
        else:
            self.workspace.announce(f"The brief already has {what}")

    def _send(self, blocks: list[Block]) -> None:
        workspace, speech = self.workspace, self.workspace.speech
        if entries := as_spoken(workspace.case, blocks, speech.entries if speech else ()):
            send(workspace, entries, [item for block in blocks for item in block.documents])
        else:
            workspace.announce("The speech already ends with that.")


def _our_side(case: Case, point: Point) -> Stance:
    return opposite(point.target.side) if case.side is Stance.UNCLEAR else case.side


def _block(sources: Sources, choice: _Choice, cut: dict[Offer, Entry]) -> Block:
    """Cutting takes a moment, in which a document may have been removed or marked as theirs."""
    case, (point, offers, analytics) = sources.workspace.case, choice
    entries, documents = [], []
    for offer in filter(sources.holds, offers):
        card = sources.as_now(offer.reply.card or cut[offer])
        assert card.cut
        key = card.cut.body.document
        entries.append(replace(card, side=_our_side(case, point), claim_id=None))
        documents.append((case if offer.home.id == case.id else offer.home).held[key])
    return Block(title_for(point.target.text), (*entries, *analytics), tuple(documents), point.hat)
