"""Debaters' material with our labels: model-written cases, and model-labelled cards of DebateSum.

A sentence's label is letters, then links to the numbered points of its case.

- Voice: `C` is an arguable claim that the author holds, and `c` a minor one, or one that needs its context.
  `R` is reported as someone else's view, and `X` is raised to be rejected.
- Type: `S` study, `E` expert, `A` anecdote.
- Links: `=1` states point 1, `>1` supports it and `!1` contests it. A card's point 0 is its tag.
"""

import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from pathlib import Path

from cded_desktop.domain.document import Document, Paragraph, Span
from cded_desktop.domain.findings import Place
from cded_desktop.nlp.evidence.candidates import LONGEST
from cded_desktop.training.corpora.debatesum import CorpusCard, load_cards
from cded_desktop.training.corpora.own_data import DATA, read_table, without_braces
from cded_desktop.training.corpora.splits import RESOLUTION_FOR_HEADS, is_kept_out

STATES, SUPPORTS, CONTESTS = "=", ">", "!"
TAG = 0
_LINK = re.compile(r"([=>!])(\d+)")


@dataclass(frozen=True)
class Sentence:
    place: Place
    paragraph: int
    text: str
    letters: str
    links: frozenset[tuple[str, int]]
    claim: Span | None = None
    """Within `text`. Only written cases have it."""

    @property
    def claim_text(self) -> str:
        return self.claim.of(self.text) if self.claim else self.text


@dataclass(frozen=True, eq=False)
class PracticeCase:
    motion: str
    documents: tuple[Document, ...]
    sentences: tuple[Sentence, ...]
    typed: dict[int, str]
    """The points as a debater would type them."""
    is_pro: dict[int, bool]
    is_for_heads: bool
    """Unseen by the neural models, so that what is fitted over their scores does not trust them too much."""

    def linked(self, link: str, point: int) -> list[Sentence]:
        return [sentence for sentence in self.sentences if (link, point) in sentence.links]

    def passages(self, link: str, point: int) -> Iterator[list[Sentence]]:
        """The runs of sentences with that link, none longer than a passage may be."""
        runs = groupby(self.sentences, lambda s: (s.place.document, s.paragraph, (link, point) in s.links))
        for (*_, is_linked), grouped in runs:
            run = list(grouped) if is_linked else []
            yield from (run[start : start + LONGEST] for start in range(0, len(run), LONGEST))

    @property
    def points(self) -> list[int]:
        return sorted({*self.typed, *(point for sentence in self.sentences for _, point in sentence.links)})


@dataclass(frozen=True)
class JudgedPassage:
    claim: str
    card: CorpusCard
    span: Span
    grade: int
    """From 2, which supports the claim, to -2, which contests it."""
    source: CorpusCard | None = None
    """The card whose tag or sentence the claim is. A model-written claim has none."""
    stated_at: Span | None = None


@cache
def load_written_cases() -> tuple[PracticeCase, ...]:
    cases = (
        _written_case(block, is_set_aside=path.stem == "for-heads")
        for path in sorted((DATA / "cases").glob("*.txt"))
        for block in re.split(r"^=== ", path.read_text(encoding="utf-8"), flags=re.M)[1:]
    )
    return tuple(case for case in cases if not is_kept_out(case.motion))


@cache
def load_labelled_cards(corpora: Path) -> dict[CorpusCard, PracticeCase]:
    """Each labelled card as a case of one document. A long card is labelled only at its start."""
    cards, cases = load_cards(corpora, "train"), {}
    for number, rows in groupby(read_table("card-sentences.tsv"), lambda row: int(row["card"])):
        card = cards[number]
        document = Document(str(number), card.text, (Paragraph(Span(0, len(card.text))),))
        sentences = tuple(
            _sentence(document, 0, Span(int(row["start"]), int(row["end"])), row["labels"]) for row in rows
        )
        is_for_heads = card.resolution == RESOLUTION_FOR_HEADS
        cases[card] = PracticeCase("", (document,), sentences, {TAG: card.tag}, {}, is_for_heads)
    return cases


@cache
def load_judged_passages(corpora: Path, name: str = "card-pairs.tsv") -> tuple[JudgedPassage, ...]:
    cards, judged = load_cards(corpora, "train"), []
    for row in read_table(name):
        claim, source, stated_at = row["claim"], None, None
        if named := re.fullmatch(r"@(\d+)(?::(\d+)-(\d+))?", claim):
            source = cards[int(named[1])]
            stated_at = Span(int(named[2]), int(named[3])) if named[2] else None
            claim = stated_at.of(source.text) if stated_at else source.tag
        span = Span(int(row["start"]), int(row["end"]))
        judged.append(
            JudgedPassage(claim, cards[int(row["card"])], span, int(row["grade"]), source, stated_at)
        )
    return tuple(judged)


def _written_case(block: str, *, is_set_aside: bool) -> PracticeCase:
    header, *bodies = re.split(r"^== .*\n", block, flags=re.M)
    motion = header.partition("\n")[0].strip()
    points = re.findall(r"^@(\d+)([+-]) (.+)", header, re.M)
    documents, sentences = zip(*map(_written_document, bodies), strict=True)
    return PracticeCase(
        motion,
        documents,
        tuple(sentence for of_document in sentences for sentence in of_document),
        {int(number): text for number, _, text in points},
        {int(number): side == "+" for number, side, _ in points},
        is_set_aside or zlib.crc32(motion.encode()) % 8 == 0,
    )


def _written_document(body: str) -> tuple[Document, list[Sentence]]:
    text, paragraphs, rows = "", [], []
    for number, part in enumerate(re.split(r"\n\n+", body.strip())):
        start = len(text)
        for labels, _, marked in (line.partition("|") for line in part.splitlines()):
            words, claim = without_braces(marked)
            rows.append((number, Span(len(text), len(text) + len(words)), labels, claim))
            text += words + " "
        text = text[:-1] + "\n"
        paragraphs.append(Paragraph(Span(start, len(text) - 1)))
    document = Document("written", text[:-1], tuple(paragraphs))
    return document, [_sentence(document, *row) for row in rows]


def _sentence(
    document: Document, paragraph: int, span: Span, labels: str, claim: Span | None = None
) -> Sentence:
    links = frozenset((link, int(point)) for link, point in _LINK.findall(labels))
    letters = _LINK.sub("", labels).strip("-")
    return Sentence(Place(document.key, span), paragraph, span.of(document.text), letters, links, claim)
