"""Measures the analysis of several real articles on one motion, against model-labelled answers."""

import gzip
import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from cded_desktop.domain.document import Document
from cded_desktop.domain.findings import Claim, EvidenceType, Passage, Place, Polarity, Request, Stance
from cded_desktop.evaluation.tables import Table, table, with_interval
from cded_desktop.evaluation.wikipedia import claims_of
from cded_desktop.nlp.models.parser import split_sentences
from cded_desktop.readers.reader import read_pasted
from cded_desktop.training.corpora.debatesum import load_cards
from cded_desktop.training.corpora.own_data import read_table

_PAGES = {
    "This House would legalise marijuana": (1015, 1017, 1021, 1056, 1067, 1089),
    "The United States should adopt single-payer health care": (1132, 1179, 1182, 1190, 1235, 1249),
    "The United States should restrict immigration": (1322, 1337, 1373, 1380, 1388, 1397),
}
"""Lines of the Suggestbot corpus, from 0, chosen by their titles alone."""
_SCHOOLS = "Resolved: The federal government should increase its funding of schools"
_CARDS, _TOP = 8, 15


@dataclass(frozen=True)
class Listed:
    motion: str
    rank: int
    claim: Claim
    beyond: Sequence[Passage]
    """The shown passages that hold more than the claim's own sentence, best first."""


def whole_cases(corpora: Path) -> dict[str, tuple[Document, ...]]:
    with gzip.open(corpora / "suggestbot/pairs.jsonl.gz") as file:
        pages = [json.loads(line)["page"] for line in file]
    cases = {motion: tuple(read_pasted(pages[n]) for n in lines) for motion, lines in _PAGES.items()}
    cards = {
        card.text[:200]: read_pasted(card.text)
        for card in load_cards(corpora, "dev")
        if "funding" in card.tag.lower() and 400 <= len(card.text.split()) <= 1200
    }
    return cases | {_SCHOOLS: tuple(cards.values())[:_CARDS]}


def listed_claims(corpora: Path) -> Iterator[Listed]:
    for motion, documents in whole_cases(corpora).items():
        for rank, claim in enumerate(claims_of(Request(documents, motion))):
            yield Listed(
                motion, rank, claim, [p for p in claim.evidence if p.shown and _goes_beyond(p, claim)]
            )


def name_of(place: Place | None) -> str:
    """The id of a claim or passage in the labels file."""
    return f"{place.document[:8]}:{place.span.start}-{place.span.end}" if place else ""


def whole_case_table(corpora: Path) -> Table:
    labels = {(row["claim"], row["passage"]): row for row in read_table("whole-case-reading.tsv")}
    outcomes: dict[str, list[bool]] = {}
    for listed in listed_claims(corpora):
        first = name_of(listed.beyond[0].place) if listed.beyond else ""
        for name, outcome in _outcomes(listed, labels.get((name_of(listed.claim.place), first))):
            outcomes.setdefault(name, []).append(outcome)
    rows = [[name, str(len(each)), with_interval(each)] for name, each in outcomes.items()]
    return table("Whole cases", ["", "claims", "share"], rows)


def _goes_beyond(passage: Passage, claim: Claim) -> bool:
    if claim.place is None or passage.place.document != claim.place.document:
        return True
    return not passage.place.span.contains(claim.place.span) or len(split_sentences(passage.text)) > 1


def _outcomes(listed: Listed, label: dict[str, str] | None) -> Iterator[tuple[str, bool]]:
    beyond = listed.beyond
    yield "shown evidence beyond its own sentence", bool(beyond)
    yield "shown an anecdote", any(passage.type is EvidenceType.ANECDOTAL for passage in beyond)
    yield "shown a contesting passage", any(passage.polarity is Polarity.CONTESTS for passage in beyond)
    yield "given a side", listed.claim.stance is not Stance.UNCLEAR
    yield "the reading has labels for it", label is not None
    if label is None:
        return
    if listed.rank < _TOP:
        yield f"arguable, of the top {_TOP}", label["arguable"] == "1"
    if beyond:
        yield "its first passage supports it", label["supports"] == "1"
    if listed.claim.stance is not Stance.UNCLEAR:
        yield "the side given is right", label["side"] == listed.claim.stance
    is_unmarked = label["rejected"] == "1" and not listed.claim.disputed_by_author
    yield "the author rejects it, and it is not marked as disputed", is_unmarked
    yield "nor is it put under another speaker", is_unmarked and not listed.claim.speaker
