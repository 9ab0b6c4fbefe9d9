"""The claims and evidence of Rinott et al. (2015), located in articles that have no `[REF]` marks left."""

import re
from collections import defaultdict
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from cded_desktop.domain.document import Document, Paragraph, Span
from cded_desktop.domain.findings import EvidenceType
from cded_desktop.nlp.text.model_text import plain

FOLDER = "ibm-claims-evidence-2015"
_OPENING = 300
_REF = re.compile(r"\s*\[REF\]?|\[R?E?$")


@dataclass(frozen=True)
class Evidence:
    span: Span
    types: frozenset[EvidenceType]


@dataclass(frozen=True)
class LabelledClaim:
    """A claim of the corpus, with the evidence in its own article. `article` indexes the topic's."""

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


@cache
def topics_apart_from(corpora: Path, unseen: frozenset[int]) -> tuple[Topic, ...]:
    """The other topics, less every article that also stands under an unseen one, whatever its id there."""
    topics = load_topics(corpora)
    openings = {_opening(article) for topic in topics if topic.id in unseen for article in topic.articles}
    others = (_without(topic, openings) for topic in topics if topic.id not in unseen)
    return tuple(topic for topic in others if topic.claims)


def _opening(article: Document) -> str:
    return article.text[:_OPENING]


def _without(topic: Topic, openings: set[str]) -> Topic:
    kept = [index for index, article in enumerate(topic.articles) if _opening(article) not in openings]
    return replace(
        topic,
        article_ids=tuple(topic.article_ids[index] for index in kept),
        articles=tuple(topic.articles[index] for index in kept),
        claims=tuple(replace(c, article=kept.index(c.article)) for c in topic.claims if c.article in kept),
    )


def raw_article(corpora: Path, article_id: int) -> str:
    return (corpora / FOLDER / f"articles/clean_{article_id}.txt").read_text(encoding="utf-8")


def without_marks(text: str) -> str:
    return _REF.sub("", text)


def claim_key(claim: str) -> str:
    """The claim in lower case with no final full stop, the only form on which the corpus's files agree."""
    return claim.lower().strip().rstrip(".")


def as_document(name: str, text: str) -> Document:
    """The text as a document with one paragraph a line, and no `[REF]` marks."""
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
    """The claim placed in an article: of those that hold it, the one with most of its evidence."""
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
