"""The first stage: BM25 and the encoder gather a few hundred passages, and a small network ranks them."""

import numpy as np

from cded_desktop.domain.arrays import best_first
from cded_desktop.domain.findings import EvidenceType
from cded_desktop.nlp.evidence.candidates import Candidates, Ranking, candidates_around
from cded_desktop.nlp.evidence.context import context_features
from cded_desktop.nlp.evidence.query import Query
from cded_desktop.nlp.models.scorers import Scorer

BEARS = len(EvidenceType)
"""The column of a ranking that follows those of the types."""

# These bound the work for a claim, whatever the size of the collection.
_BY_SENTENCE, _BY_SURROUNDINGS, _OF_A_TYPE, _STATEMENTS, _NEAR = 30, 12, 12, 4, 6


def retrieve(query: Query, retriever: Scorer) -> Ranking:
    candidates = gather(query)
    return Ranking(candidates, retriever(context_features(query, candidates)))


def gather(query: Query) -> Candidates:
    """The passages around the sentences that are best by any one measure."""
    collection, cosine = query.collection, query.cosine
    lists = [best_first(scores, _BY_SENTENCE) for scores in (cosine, query.sentence_bm25)]
    # The sentences of one paragraph or stretch tie, and their own meaning settles which are taken.
    lists += [best_first(fit + 1e-3 * cosine, _BY_SURROUNDINGS) for fit in query.surroundings.values()]
    lists += [best_first(cosine * np.sqrt(chances), _OF_A_TYPE) for chances in collection.kinds.T]
    anchors = query.anchors[query.anchors >= 0]
    for anchor in anchors[best_first(cosine[anchors] + (anchors == query.stated_at), _STATEMENTS)]:
        lists.append(np.arange(max(0, anchor - _NEAR), min(anchor + _NEAR + 1, len(collection))))
    lists.append(query.card.start + best_first(cosine[query.card.start : query.card.stop], _BY_SENTENCE))
    return candidates_around(collection, np.unique(np.concatenate(lists)))
