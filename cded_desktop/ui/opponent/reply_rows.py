"""The user's answers as rows of a list."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from enum import Enum, auto

from cded_desktop.domain.case import Entry
from cded_desktop.domain.findings import confidence_in_words
from cded_desktop.domain.replies import ReplyKind, Target
from cded_desktop.ui.opponent.reply_search import Found, Offer
from cded_desktop.ui.opponent.ticks import TICK_ICONS, Point
from cded_desktop.ui.widgets.rows import Chip, Row, Shape, Voice, Words

Parts = tuple[Words | tuple[Chip, ...], ...]
_KINDS = {ReplyKind.BRIEF_CARD: "in your brief", ReplyKind.FILE_CARD: "card", ReplyKind.PASSAGE: "uncut"}


@dataclass(frozen=True, slots=True)
class ListedOffer:
    point: Point
    offer: Offer


class Command(Enum):
    """What a link among the answers does."""

    MORE = auto()
    SCOPE = auto()
    RETRY = auto()


def tick_chips(is_ticked: bool) -> tuple[Chip, ...]:
    """Says to a screen reader what the box shows."""
    return (Chip("", filled=False, spoken="ticked"),) * is_ticked


def offer_parts(offer: Offer, case_id: str, *, is_ticked: bool = False, lines: int = 4) -> Parts:
    """With no `lines`, a card shows its tag alone."""
    reply, is_elsewhere = offer.reply, offer.reply.case_id != case_id
    kind = "card" if is_elsewhere and reply.card else _KINDS[reply.kind]
    chips = (
        Chip(offer.source, "text"),
        Chip(f"{kind} · {confidence_in_words(reply.score)}", filled=False),
        *tick_chips(is_ticked),
    )
    return (
        Words(reply.card.text, Voice.STRONG, most_lines=3) if reply.card else (),
        Words(reply.text, Voice.QUOTATION, most_lines=lines or 3) if lines or not reply.card else (),
        chips,
        Words(offer.home.title, Voice.SMALL, "accent", 1, "From your case:") if is_elsewhere else (),
    )


def what_it_answers(offer: Offer, target: Target) -> Words:
    against = offer.reply.against
    if against.split() == target.text.split():
        return Words("their claim itself", Voice.SMALL, "muted", lead="Answers")
    return Words(against, Voice.SMALL, "muted", 2, "Answers their premise:")


def offer_row(under: Hashable, listed: ListedOffer, parts: Parts, *, is_ticked: bool, indent: int = 0) -> Row:
    reply = listed.offer.reply
    icon = TICK_ICONS[is_ticked]
    return Row((under, reply.place), parts, Shape.CARD, icon, indent, reply.text, listed)


def written_row(under: Hashable, point: Point, entry: Entry, indent: int = 0) -> Row:
    parts = (Words(entry.text), (Chip("your analytic", filled=False),))
    tip = "It is in the brief, on the Case tab, and goes wherever this block goes"
    return Row((under, entry.id), parts, Shape.CARD, "edit", indent, tip, point)


def gap_parts(found: Found, *, everywhere: bool) -> Iterator[Words]:
    where = "any of your cases" if everywhere else "this case"
    if not all(offer.is_weak for offer in found.offers):
        lead = "No answer is ticked."
    else:
        lead = "No answer but weak matches." if found.offers else f"No answer in {where}."
    yield Words("", ink="warning", lead=lead)
    yield from (Words(line, Voice.SMALL, "muted") for line in found.look_for)


def command_row(under: Hashable, command: Command, text: str) -> Row:
    return Row((under, command), (Words(text, ink="accent"),), value=command)
