"""Measures evidence types and ranking beyond the training corpus, on editorials and QAM."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from sklearn.metrics import f1_score

from cded_desktop.domain.document import Span
from cded_desktop.domain.findings import EvidenceType, Outline, Request
from cded_desktop.evaluation import baselines
from cded_desktop.evaluation.evidence_rows import TYPES
from cded_desktop.evaluation.tables import Table, table
from cded_desktop.evaluation.wikipedia import claims_of
from cded_desktop.nlp.analysis import analyse
from cded_desktop.nlp.text.content_words import words
from cded_desktop.training.corpora.other_genres import TypedDocument, load_editorials, load_qam
from cded_desktop.training.word_vectors import wikipedia_paragraphs

_RUN = 12


def genre_tables(corpora: Path) -> Iterator[Table]:
    qam = _unseen(list(load_qam(corpora)), corpora)
    rows: list[list[str | float]] = [
        ["editorials, every sentence", *_type_f1(list(load_editorials(corpora)), labelled_only=False)],
        ["QAM, sentences labelled as evidence", *_type_f1(qam, labelled_only=True)],
    ]
    yield table("F1 of the types shown with no claim selected", ["", *TYPES, "macro"], rows)
    yield table(f"QAM: overlap MRR, {len(qam)} documents", ["system", *TYPES], _qam_ranks(qam))


def _unseen(documents: list[TypedDocument], corpora: Path) -> list[TypedDocument]:
    """The documents that share no run of words with the training text. QAM is from Wikipedia too."""
    seen = {run for paragraph in wikipedia_paragraphs(corpora) for run in _runs(paragraph)}
    return [item for item in documents if seen.isdisjoint(_runs(item.document.text))]


def _runs(text: str) -> Iterator[int]:
    all_words = words(text)
    return (hash(tuple(all_words[start : start + _RUN])) for start in range(len(all_words) - _RUN + 1))


def _type_f1(documents: Sequence[TypedDocument], *, labelled_only: bool) -> list[float]:
    labelled, shown = [], []
    for item in documents:
        events = analyse(Request((item.document,), detect_claims=False))
        outline = next(event for event in events if isinstance(event, Outline))
        for sentence in outline.sentences:
            types = {typed.type for typed in item.evidence if typed.span.overlaps(sentence)}
            if types or not labelled_only or any(span.overlaps(sentence) for span in item.other_evidence):
                found = {
                    passage.type for passage in outline.passages if passage.place.span.overlaps(sentence)
                }
                labelled.append([kind in types for kind in EvidenceType])
                shown.append([kind in found for kind in EvidenceType])
    scores = f1_score(labelled, shown, average=None)
    return [*scores, scores.mean()]


def _qam_ranks(documents: Sequence[TypedDocument]) -> list[list[str | float]]:
    ranks: dict[str, dict[EvidenceType, list[float]]] = {"ours": defaultdict(list), "BM25": defaultdict(list)}
    for item in documents:
        texts = tuple(dict.fromkeys(typed.claim for typed in item.evidence if typed.claim))
        for claim in claims_of(Request((item.document,), "", texts, False, with_hidden=True)):
            # QAM's claims are whole sentences, and never their own evidence.
            searched = [
                s
                for s in baselines.bm25_passages(item.document, claim.text)
                if s.of(item.document.text) != claim.text
            ]
            for kind in EvidenceType:
                if answers := [t.span for t in item.evidence if t.claim == claim.text and t.type is kind]:
                    ours = [passage.place.span for passage in claim.evidence if passage.type is kind]
                    ranks["ours"][kind].append(_reciprocal_rank(ours, answers))
                    ranks["BM25"][kind].append(_reciprocal_rank(searched, answers))
    return [
        [name, *(float(np.mean(by_type[kind])) for kind in EvidenceType)] for name, by_type in ranks.items()
    ]


def _reciprocal_rank(offered: Sequence[Span], answers: Sequence[Span]) -> float:
    hits = (rank for rank, span in enumerate(offered, start=1) if any(map(span.overlaps, answers)))
    return 1 / next(hits, np.inf)
