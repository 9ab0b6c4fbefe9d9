"""The entry point for answers, for the window, the command line and evaluation alike."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from cded_desktop.briefs.file_cards import whole_card
from cded_desktop.domain.case import Case, Entry, opposite
from cded_desktop.domain.document import Card, Document
from cded_desktop.domain.findings import Progress, Stance
from cded_desktop.domain.replies import Replies, Reply, ReplyKind, Target
from cded_desktop.nlp.answers.gaps import what_to_look_for
from cded_desktop.nlp.answers.holdings import Holdings
from cded_desktop.nlp.answers.pool import Point, gather
from cded_desktop.nlp.answers.ranker import READ_FOR_A_CLAIM, SURE_SUPPORT, Ranked, rank
from cded_desktop.nlp.answers.shelf import Shelf
from cded_desktop.nlp.answers.weights import answer_weights
from cded_desktop.nlp.models.stance import judge
from cded_desktop.nlp.text.content_words import words
from cded_desktop.nlp.text.motions import as_statement
from cded_desktop.nlp.text.sentence_table import read_in_steps, reading_of

MOST_REPLIES = 8
_MOST_PREMISES, _READ_FOR_A_PREMISE = 3, 4


def find_replies(
    case: Case, targets: Sequence[Target], others: Sequence[Case] = ()
) -> Iterator[Progress | Replies]:
    """Yields each target's answers in turn. Each yield is a place to cancel."""
    cases, motion = (case, *others), as_statement(case.motion)
    theirs = frozenset(key for key, item in case.held.items() if item.theirs)
    documents = _documents(cases, theirs)
    for number, document in enumerate(documents):
        for share in read_in_steps(document):
            yield Progress(f"Reading {document.name}", (number + share) / len(documents))
    for number, target in enumerate(targets):
        yield Progress("Finding answers", number / len(targets))
        documents = _documents(cases, theirs | {target.place.document} if target.place else theirs)
        side = opposite(case.side) if target.side is Stance.UNCLEAR else target.side
        found: tuple[Reply, ...] = ()
        if words(target.text) and (holdings := _holdings_of(cases, documents)):
            answers = _answers(holdings, Point(target.text, target.context, motion, side), target.premises)
            found = tuple(_reply(each, against, documents) for against, each in _in_order(answers))
        is_gap = all(reply.is_weak for reply in found)
        yield Replies(number, target, found, what_to_look_for(target) if is_gap else ())


def _documents(cases: Sequence[Case], barred: frozenset[str]) -> dict[Document, list[Case]]:
    """Each of the user's own documents that is open or quoted in a brief, and the cases that hold it."""
    holders: dict[str, list[Case]] = {}
    for case in cases:
        quoted = {entry.cut.body.document for entry in case.brief if entry.cut}
        for key, item in case.held.items():
            if key not in barred and not item.theirs and (key in case.open_keys or key in quoted):
                holders.setdefault(key, []).append(case)
    return {held_by[0].held[key].document: held_by for key, held_by in holders.items()}


def _holdings_of(cases: Sequence[Case], documents: dict[Document, list[Case]]) -> Holdings | None:
    closed = frozenset(
        document.key
        for document, held_by in documents.items()
        if not any(document.key in case.open_keys for case in held_by)
    )
    shelf = _shelf(frozenset(documents))
    return _holdings(shelf, tuple(case.brief for case in cases), closed) if shelf else None


@lru_cache(maxsize=2)
def _shelf(documents: frozenset[Document]) -> Shelf | None:
    return Shelf(list(documents)) if any(len(reading_of(each).bounds) for each in documents) else None


@lru_cache(maxsize=2)
def _holdings(shelf: Shelf, briefs: tuple[tuple[Entry, ...], ...], closed: frozenset[str]) -> Holdings:
    return Holdings(shelf, briefs, closed)


def _answers(holdings: Holdings, claim: Point, premises: Sequence[str]) -> Iterator[tuple[str, Ranked]]:
    """Each answer, after the claim or premise that it answers."""
    direct = _offered(holdings, claim, READ_FOR_A_CLAIM)
    yield from ((claim.text, each) for each in direct)
    # They can disown a premise, so no answer to one ranks above the best answer to the claim.
    ceiling = direct[0].chance if direct else 1.0
    for premise in premises[:_MOST_PREMISES]:
        for each in _offered(holdings, replace(claim, text=premise, context=""), _READ_FOR_A_PREMISE):
            if judge(each.holding.tag or each.passage.text, claim.text).supports <= SURE_SUPPORT:
                yield premise, replace(each, chance=min(each.chance, ceiling))


def _offered(holdings: Holdings, point: Point, most_read: int) -> list[Ranked]:
    weights, pool = answer_weights(), gather(holdings, point)
    return (
        [each for each in rank(weights, pool, most_read) if each.chance >= weights.threshold] if pool else []
    )


def _in_order(answers: Iterator[tuple[str, Ranked]]) -> list[tuple[str, Ranked]]:
    """Cards, then uncut passages, each best first. No card or stretch is offered twice."""
    kept: list[tuple[str, Ranked]] = []
    for against, each in sorted(answers, key=lambda pair: (pair[1].holding.card is None, -pair[1].chance)):
        if not any(_repeats(each, earlier) for _, earlier in kept):
            kept.append((against, each))
    return kept[:MOST_REPLIES]


def _repeats(one: Ranked, other: Ranked) -> bool:
    first, second = one.passage.place, other.holding.run.place
    return (
        (one.holding.card is not None and one.holding.card is other.holding.card)
        or (first.document == second.document and first.span.overlaps(second.span))
        or one.passage.text == other.passage.text
    )


def _reply(ranked: Ranked, against: str, documents: dict[Document, list[Case]]) -> Reply:
    passage, card = ranked.passage, ranked.holding.card
    document = passage.reading.document
    holder, kind = documents[document][0], ReplyKind.PASSAGE
    if isinstance(card, Card):
        kind, card = ReplyKind.FILE_CARD, whole_card(document, card)
    elif card:
        kind = ReplyKind.BRIEF_CARD
        holder = next((case for case in documents[document] if card in case.brief), holder)
    return Reply(kind, passage.place, passage.text, ranked.chance, against, holder.id, card)
