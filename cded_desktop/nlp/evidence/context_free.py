"""Features of a candidate whatever the claim: whether it reads on its own, and which type it resembles.

The encoder's evidence and boundary heads are not features here: they know the training material far better
than new text, so a scorer fitted on it would trust them too much. The reranker weighs them on unseen text.
"""

import numpy as np

from cded_desktop.domain.arrays import Floats, Indices
from cded_desktop.nlp.evidence.candidates import Candidates
from cded_desktop.nlp.models.encoder import Head
from cded_desktop.nlp.models.scorers import Features
from cded_desktop.nlp.text.collection import Collection

_OPENINGS = ("pronoun", "pointer", "contrast", "addition", "inference", "quote")
_TYPE_CUES = ("research", "result", "quantity", "authority", "institution", "saying", "vague_speaker", "date")
_OTHER_CUES = ("episode", "ought", "effect", "capitals", "digits", "quotes", "that_clause")
_KINDS = (Head.STUDY, Head.EXPERT, Head.ANECDOTAL)


def surface_coherence(collection: Collection, candidates: Candidates) -> Features:
    """Features of broken quotations, openings that lean on what came before, and length."""
    first, last = candidates.first, candidates.last
    quotes = collection.cue("quotes")
    quotes_before = np.cumsum(quotes) - quotes
    quotes_before -= quotes_before[collection.opens_paragraph][collection.paragraph]
    features: Features = {
        "two_sentences": candidates.size == 2,
        "three_sentences": candidates.size == 3,
        "length": np.log1p(candidates.sum(collection.cue("words"))),
        "shortest_sentence": np.log1p(candidates.min(collection.cue("words"))),
        "starts_in_quotation": quotes_before[first] % 2,
        "ends_in_quotation": (quotes_before[last] + quotes[last]) % 2,
        "opens_paragraph": collection.opens_paragraph[first],
        "closes_paragraph": collection.closes_paragraph[last],
        "unfinished": collection.cue("is_unfinished")[last],
        "question": collection.cue("is_question")[last],
    }
    for opening in _OPENINGS:
        cue = collection.cue(f"opens_with_{opening}")
        features[f"opens_with_{opening}"] = cue[first]
        features[f"holds_{opening}"] = candidates.sum(cue) - cue[first]
        features[f"followed_by_{opening}"] = following(collection, cue, last)
    return features


def surface_characteristics(collection: Collection, candidates: Candidates) -> Features:
    counts = {name: np.log1p(candidates.sum(collection.cue(name))) for name in _TYPE_CUES + _OTHER_CUES}
    return counts | {"length": np.log1p(candidates.sum(collection.cue("words")))}


def coherence_features(collection: Collection, candidates: Candidates) -> Features:
    first, last = candidates.first, candidates.last
    to_next = collection.cosine_to_next
    speaks = np.minimum(collection.cue("saying") + collection.cue("research"), 1)
    features = surface_coherence(collection, candidates) | {
        "cohesion": candidates.sum(to_next) - to_next[last],
        "tie_to_next": to_next[last] * ~collection.closes_paragraph[last],
        "tie_to_previous": preceding(collection, to_next, first),
        "first_names_source": speaks[first],
        "later_names_source": candidates.sum(speaks) - speaks[first],
        "previous_names_source": preceding(collection, speaks, first),
    }
    for head, kind in zip(_KINDS, collection.kinds.T, strict=True):
        name = head.name.lower()
        features |= {
            f"first_{name}": kind[first],
            f"least_{name}": candidates.min(kind),
            f"previous_{name}": preceding(collection, kind, first),
            f"next_{name}": following(collection, kind, last),
        }
    return features


def characteristic_features(collection: Collection, candidates: Candidates) -> Features:
    features = surface_characteristics(collection, candidates)
    for head in (*_KINDS, Head.SUBJECTIVE, Head.ARGUABLE, Head.REJECTED):
        scores = collection.scores[:, head]
        features[f"max_{head.name.lower()}"] = candidates.max(scores)
        features[f"mean_{head.name.lower()}"] = candidates.sum(scores) / candidates.size
    return features


def following(collection: Collection, values: Floats, sentences: Indices) -> Floats:
    """The value of the next sentence in the paragraph, or zero."""
    return values[np.minimum(sentences + 1, len(values) - 1)] * ~collection.closes_paragraph[sentences]


def preceding(collection: Collection, values: Floats, sentences: Indices) -> Floats:
    return values[sentences - 1] * ~collection.opens_paragraph[sentences]
