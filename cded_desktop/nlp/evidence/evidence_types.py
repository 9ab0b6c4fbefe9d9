"""The types of a passage, whatever the claim: Study, Expert, Anecdotal or none."""

from collections.abc import Iterator
from itertools import groupby

import numpy as np

from cded_desktop.domain.findings import EvidenceType, Passage
from cded_desktop.nlp.evidence.candidates import LONGEST
from cded_desktop.nlp.evidence.weights import shipped_weights
from cded_desktop.nlp.text.collection import Collection
from cded_desktop.nlp.text.cues import cue_words

TYPES = list(EvidenceType)
_CUES = {
    EvidenceType.STUDY: ("research", "quantity", "result"),
    EvidenceType.EXPERT: ("authority", "institution", "saying"),
    EvidenceType.ANECDOTAL: ("date", "episode"),
}
_MOST_CUES = 5


def types_of(collection: Collection, first: int, last: int) -> list[EvidenceType]:
    """The evidence types of a run of sentences, likeliest first."""
    margins = collection.kinds[first : last + 1].max(axis=0) - shipped_weights().typed_from
    return [TYPES[column] for column in np.argsort(-margins) if margins[column] >= 0]


def passage_at(
    collection: Collection, first: int, last: int, kind: EvidenceType | None, score: float
) -> Passage:
    text = collection.text(first, last)
    cues = cue_words(text, _CUES[kind])[:_MOST_CUES] if kind else ()
    return Passage(collection.place(first, last), text, kind, round(float(score), 6), cues=cues)


def evidence_like(collection: Collection) -> Iterator[Passage]:
    """Yields a passage for each run of sentences that look like one type of evidence."""
    margins = collection.kinds - shipped_weights().typed_from
    columns = np.where(margins.max(axis=1) >= 0, margins.argmax(axis=1), -1).tolist()
    for (_, column), grouped in groupby(
        range(len(collection)), lambda n: (collection.paragraph[n], columns[n])
    ):
        run = list(grouped) if column >= 0 else []
        for part in (run[start : start + LONGEST] for start in range(0, len(run), LONGEST)):
            yield passage_at(
                collection, part[0], part[-1], TYPES[column], collection.kinds[part, column].mean()
            )
