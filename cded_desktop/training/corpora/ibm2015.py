"""The claims and evidence of Rinott et al. (2015), located in articles that have no `[REF]` marks left."""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from cded_desktop.documents.model import Document, Paragraph, Span
from cded_desktop.findings import EvidenceType
from cded_desktop.language.plain import plain

FOLDER = "ibm-claims-evidence-2015"
_REF = re.compile(r"\s*\[REF\]?|\[R?E?$")


@dataclass(frozen=True)
class Evidence:
    span: Span
    types: frozenset[EvidenceType]


@dataclass(frozen=True)
class LabelledClaim:
    """`article` indexes the topic's articles, and the evidence is what was found in that article."""

    text: str
    line: int
    article: int
    span: Span
    evidence: tuple[Evidence, ...]


@dataclass(frozen=True)
class Topic:
    id: int
    motion: str
    is_held_out: bool
    article_ids: tuple[int, ...]
    articles: tuple[Document, ...]
    claims: tuple[LabelledClaim, ...]


@cache
def load_topics(corpora: Path) -> tuple[Topic, ...]:
    folder = corpora / FOLDER
    article_ids, claim_rows = defaultdict(list), defaultdict(list)
    passages: dict[tuple[str, str], dict[str, str]] = defaultdict(lambda: defaultdict(str))
    for motion, _, article_id in _rows(folder / "articles.txt")[1:]:
        article_ids[motion].append(int(article_id))
    for line, (motion, corrected, original) in enumerate(_rows(folder / "claims.txt")[1:], start=2):
        claim_rows[motion].append((line, corrected, original))
    for motion, claim, passage, types in _rows(folder / "evidence.txt"):
        passages[motion, claim_key(claim)][passage] += types

    topics = []
    for topic_id, motion, part in _rows(folder / "motions.txt")[1:]:
        ids = tuple(dict.fromkeys(article_ids[motion]))
        articles = tuple(as_document(str(number), raw_article(corpora, number)) for number in ids)
        finders = [_Finder(article.text) for article in articles]
        claims: dict[str, LabelledClaim] = {}
        for line, corrected, original in claim_rows[motion]:
            key = claim_key(corrected)
            if located := _locate(line, corrected, original, passages[motion, key], finders):
                claims.setdefault(key, located)
        topics.append(Topic(int(topic_id), motion, part == "held-out", ids, articles, tuple(claims.values())))
    return tuple(topics)


def raw_article(corpora: Path, article_id: int) -> str:
    return (corpora / FOLDER / f"articles/clean_{article_id}.txt").read_text(encoding="utf-8")


def without_marks(text: str) -> str:
    return _REF.sub("", text)


def claim_key(claim: str) -> str:
    """The files agree on a claim only when case and a final full stop are ignored."""
    return claim.lower().strip().rstrip(".")


def as_document(name: str, text: str) -> Document:
    """One paragraph a line."""
    text = without_marks(text)
    lines = re.finditer(r"\S(?:.*\S)?", text)
    return Document(name, text, tuple(Paragraph(Span(*line.span())) for line in lines))


def _rows(path: Path) -> list[list[str]]:
    return [line.split("\t") for line in path.read_text(encoding="utf-8").split("\n") if line.strip()]


class _Finder:
    """Finds a quotation whatever its white space."""

    def __init__(self, text: str) -> None:
        self._offsets = [offset for offset, character in enumerate(text) if not character.isspace()]
        self._squeezed = "".join(text.split())

    def find(self, quotation: str) -> list[Span]:
        needle = "".join(without_marks(quotation).split())
        found = re.finditer(re.escape(needle), self._squeezed) if needle else ()
        return [Span(self._offsets[match.start()], self._offsets[match.end() - 1] + 1) for match in found]


def _locate(
    line: int, corrected: str, original: str, passages: dict[str, str], finders: list[_Finder]
) -> LabelledClaim | None:
    """Of the articles that hold the claim, the claim's own is the one with most of its evidence."""
    options = []
    for article, finder in enumerate(finders):
        if places := finder.find(original):
            evidence = tuple(
                Evidence(span, frozenset(kind for kind in EvidenceType if kind.name in types))
                for passage, types in passages.items()
                for span in finder.find(passage)
            )
            options.append(LabelledClaim(plain(without_marks(corrected)), line, article, places[0], evidence))
    return max(options, key=lambda claim: len(claim.evidence), default=None)
