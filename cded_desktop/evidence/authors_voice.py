"""An author's own argument and experience. Debaters cut both, and Wikipedia has neither to learn from."""

import re

import numpy as np

from cded_desktop.evidence.candidates import Candidates
from cded_desktop.evidence.query import Query
from cded_desktop.findings import EvidenceType
from cded_desktop.language.arrays import Floats, unit

_EXPERT, _ANECDOTAL = (
    list(EvidenceType).index(kind) for kind in (EvidenceType.EXPERT, EvidenceType.ANECDOTAL)
)
_FIRST_PERSON = re.compile(r"\b(?:I|[Mm]y)\b")
_IS_ANECDOTE = 0.3
_CLOSENESS_WEIGHT = 6.0
_ARGUMENT_COSINE, _ANECDOTE_COSINE = 0.85, 0.6
"""Where each would be as likely as not to be evidence. An anecdote seldom shares the claim's words."""
_HIGHEST = -0.8
"""So that a good passage from a quoted source still comes first."""


def authors_voice(query: Query, candidates: Candidates) -> Floats:
    """The least logit that each candidate should have for each type; minus infinity for most."""
    collection = query.collection
    least = np.full((len(candidates), len(EvidenceType)), -np.inf)
    sources = [collection.document_of(first).source for first in candidates.first.tolist()]
    if not any(source.authors for source in sources):
        return least
    cosine = unit(candidates.sum(collection.embeddings)) @ query.embedding
    # A single sentence of the author's only asserts; a reason needs a second.
    argues = np.array([bool(source.qualifications) for source in sources]) & (candidates.size > 1)
    least[argues, _EXPERT] = _CLOSENESS_WEIGHT * (cosine[argues] - _ARGUMENT_COSINE)
    for row in np.flatnonzero(collection.kinds[candidates.first, _ANECDOTAL] >= _IS_ANECDOTE):
        if sources[row].authors and _FIRST_PERSON.search(collection.text(candidates.first[row])):
            # A story's first sentence seldom says how it ended.
            has_ending = candidates.size[row] > 1
            least[row, _ANECDOTAL] = _CLOSENESS_WEIGHT * (cosine[row] - _ANECDOTE_COSINE) + has_ending
    # Closing in on the limit, and not stopping at it, keeps the order.
    capped: Floats = -np.logaddexp(-least, -_HIGHEST)
    return capped
