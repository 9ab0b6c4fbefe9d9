"""Claims with documents to search, in which the answers and the claim's own support are known."""

import random
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from cded_desktop.domain.document import Card, Document, Paragraph, Role, Span
from cded_desktop.domain.findings import Place, Stance
from cded_desktop.nlp.answers.holdings import Holdings
from cded_desktop.nlp.answers.pool import Point
from cded_desktop.nlp.answers.shelf import Shelf
from cded_desktop.nlp.text.motions import as_statement
from cded_desktop.training.answers.debates import Debate, Exchange, load_debates
from cded_desktop.training.corpora.practice import (
    CONTESTS,
    STATES,
    SUPPORTS,
    JudgedPassage,
    PracticeCase,
    load_judged_passages,
    load_written_cases,
)

OTHER_SUBJECT, BOTH_SIDES, ARTICLES = "another subject", "both sides", "articles"
_REAL_CLAIMS = 160


@dataclass(frozen=True, eq=False)
class Exercise:
    kind: str
    subject: str
    """Exercises on one subject are held out together."""
    point: Point
    holdings: Holdings
    answers: tuple[Place, ...] = ()
    own_point: tuple[Place, ...] = ()


class Piece(NamedTuple):
    """A paragraph, which is a card if it has a tag. Each is a document, so no order can be learned."""

    text: str
    tag: str = ""
    heading: str = ""

    @property
    def document(self) -> Document:
        lines = [(Role.HEADING, self.heading), (Role.TAG, self.tag), (Role.BODY, self.text)]
        text, paragraphs = "", []
        for role, line in (each for each in lines if each[1]):
            paragraphs.append(
                Paragraph(Span(len(text), len(text) + len(line)), role, int(role is Role.HEADING))
            )
            text += line + "\n"
        cards = (Card(paragraphs[-2].span, None, paragraphs[-1].span),) if self.tag else ()
        return Document("piece", text[:-1], tuple(paragraphs), cards=cards)

    @property
    def place(self) -> Place:
        return Place(self.document.key, self.document.paragraphs[-1].span)


def all_exercises(corpora: Path) -> Iterator[Exercise]:
    rng, debates = random.Random(0), load_debates()
    for debate in debates:
        yield from _of_debate(debate, rng.choice([each for each in debates if each is not debate]), rng)
    for case in load_written_cases():
        if case.is_for_heads:
            yield from _of_case(case, rng)
    yield from _of_real_cards(corpora, rng)


def holdings_of(documents: Iterable[Document]) -> Holdings:
    return Holdings(Shelf(list(documents)), (), frozenset())


def _of_debate(debate: Debate, stranger: Debate, rng: random.Random) -> Iterator[Exercise]:
    exchanges = debate.exchanges
    prose = {each: _as_prose(each, rng) for each in exchanges}
    cards = {each: _as_cards(each, rng) for each in exchanges}
    for exchange in exchanges:
        yield _exercise(BOTH_SIDES, debate, exchange, prose, _all(prose), rng)
        for style, pieces in (("prose", prose), ("cards", cards)):
            own, reply = pieces[exchange]
            mine = [pair[each.side is exchange.side] for each, pair in pieces.items()]
            rest = [piece for piece in _all(pieces) if piece != reply]
            yield _exercise(f"my side, {style}", debate, exchange, pieces, mine, rng)
            few = [*rng.sample(rest, rng.randrange(3)), rng.choice([reply, reply, own, rng.choice(rest)])]
            yield _exercise(f"a few, {style}", debate, exchange, pieces, few, rng)
            if rng.random() < 0.3:
                yield _exercise(f"no reply, {style}", debate, exchange, pieces, rest, rng)
        yield _exercise("both sides, cards", debate, exchange, cards, _all(cards), rng)
    for pieces in (prose, cards):
        point = Point(rng.choice(stranger.exchanges).claim, motion=as_statement(stranger.motion))
        documents = [piece.document for piece in _all(pieces)]
        for held in (documents, documents[:1], documents[1:2], documents[2:4], documents[4:8]):
            yield Exercise(OTHER_SUBJECT, debate.motion, point, holdings_of(held))


def _as_prose(exchange: Exchange, rng: random.Random) -> tuple[Piece, Piece]:
    """Some paragraphs open with the claim itself, as when it was copied from a document."""
    opening = f"{exchange.claim}. " if rng.random() < 0.15 else ""
    return Piece(opening + exchange.point), Piece(exchange.reply)


def _as_cards(exchange: Exchange, rng: random.Random) -> tuple[Piece, Piece]:
    heading = f"AT: {exchange.heading}" if rng.random() < 0.4 else ""
    return Piece(exchange.point, exchange.point_tag), Piece(exchange.reply, exchange.reply_tag, heading)


def _all(pieces: dict[Exchange, tuple[Piece, Piece]]) -> list[Piece]:
    return [piece for pair in pieces.values() for piece in pair]


def _exercise(
    kind: str,
    debate: Debate,
    exchange: Exchange,
    pieces: dict[Exchange, tuple[Piece, Piece]],
    held: Sequence[Piece],
    rng: random.Random,
) -> Exercise:
    own, reply = ((piece.place,) if piece in held else () for piece in pieces[exchange])
    point = _point(exchange.claim, debate.motion, exchange.side, rng)
    return Exercise(
        kind, debate.motion, point, holdings_of(piece.document for piece in set(held)), reply, own
    )


def _point(claim: str, motion: str, side: Stance, rng: random.Random) -> Point:
    """The claim as a user may give it: alone, with the motion, or with their side too."""
    known = rng.random()
    return Point(
        claim, "", as_statement(motion) if known > 0.2 else "", side if known > 0.7 else Stance.UNCLEAR
    )


def _of_case(case: PracticeCase, rng: random.Random) -> Iterator[Exercise]:
    holdings = holdings_of(case.documents)
    for number, claim in case.typed.items():
        point = _point(claim, case.motion, Stance.PRO if case.is_pro[number] else Stance.CON, rng)
        answers = tuple(sentence.place for sentence in case.linked(CONTESTS, number))
        own = tuple(sentence.place for link in (STATES, SUPPORTS) for sentence in case.linked(link, number))
        yield Exercise(ARTICLES, case.motion, point, holdings, answers, own)


def _of_real_cards(corpora: Path, rng: random.Random) -> Iterator[Exercise]:
    """People's prose and tags: the graded passages of the DebateSum cards that no neural model saw."""
    graded: dict[str, list[JudgedPassage]] = defaultdict(list)
    for each in load_judged_passages(corpora, "card-pools.tsv"):
        graded[each.claim].append(each)
    claims = rng.sample(sorted(graded), len(graded))
    claims.sort(key=lambda claim: min(each.grade for each in graded[claim]) >= 0)
    for claim in claims[:_REAL_CLAIMS]:
        surest = sorted(graded[claim], key=lambda each: abs(each.grade))
        passages = {each.card: each for each in surest}.values()
        for kind, has_tag in (("real passages", False), ("real cards", True)):
            grades = {Piece(e.span.of(e.card.text), e.card.tag * has_tag): e.grade for e in passages}
            answers = tuple(piece.place for piece, grade in grades.items() if grade < 0)
            own = tuple(piece.place for piece, grade in grades.items() if grade > 0)
            holdings = holdings_of(piece.document for piece in grades)
            yield Exercise(kind, claim, Point(claim), holdings, answers, own)
