"""Typed evidence outside the 2015 corpus: Webis editorials and QAM. Both are for measuring only."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from cded_desktop.domain.document import Document, Span
from cded_desktop.domain.findings import EvidenceType
from cded_desktop.training.corpora.ibm2015 import as_document

_WEBIS_TYPES = {
    "statistics": EvidenceType.STUDY,
    "testimony": EvidenceType.EXPERT,
    "anecdote": EvidenceType.ANECDOTAL,
}
_QAM_TYPES = {"Research": EvidenceType.STUDY, "Expert": EvidenceType.EXPERT, "Case": EvidenceType.ANECDOTAL}


@dataclass(frozen=True)
class TypedSpan:
    span: Span
    type: EvidenceType
    claim: str | None = None


@dataclass(frozen=True)
class TypedDocument:
    document: Document
    evidence: tuple[TypedSpan, ...]
    other_evidence: tuple[Span, ...] = ()
    """Labelled as evidence, but of none of our types."""


def load_editorials(corpora: Path) -> Iterator[TypedDocument]:
    for path in sorted((corpora / "webis-editorials-16").glob("*/*.txt")):
        text, evidence, unit_start = "", [], None
        for line in path.read_text(encoding="utf-8").splitlines():
            _, label, words = line.split("\t", 2)
            if label in ("title", "par-sep"):
                text += "\n"
                continue
            is_glued = not text or text[-1] in "\n(" or words[:1] in ".,;:?!)" or words in ('"', "”")
            text += "" if is_glued else " "
            unit_start = len(text) if unit_start is None else unit_start
            text += words
            if label in _WEBIS_TYPES:
                evidence.append(TypedSpan(Span(unit_start, len(text)), _WEBIS_TYPES[label]))
            if label != "continued":
                unit_start = None
        yield TypedDocument(as_document(path.stem, text), tuple(evidence))


def load_qam(corpora: Path) -> Iterator[TypedDocument]:
    for number, entry in enumerate(json.loads((corpora / "qam/dev.json").read_bytes())):
        sentences = [" ".join(s.replace(" [ref]", "").replace("[ref]", "").split()) for s in entry["sents"]]
        spans, start = [], 0
        for sentence in sentences:
            spans.append(Span(start, start + len(sentence)))
            start += len(sentence) + 1
        links = [(sentences[claim], spans[evidence], kind) for claim, evidence, _, kind in entry["labels"]]
        yield TypedDocument(
            as_document(str(number), " ".join(sentences)),
            tuple(
                TypedSpan(span, _QAM_TYPES[kind], claim) for claim, span, kind in links if kind in _QAM_TYPES
            ),
            tuple(span for _, span, kind in links if kind not in _QAM_TYPES),
        )
