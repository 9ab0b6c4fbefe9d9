"""What is added to the ranker's logits because the corpus cannot teach it."""

import numpy as np

from cded_desktop.evidence.authors_voice import authors_voice
from cded_desktop.evidence.candidates import Candidates
from cded_desktop.evidence.pipeline import Ranking
from cded_desktop.evidence.query import Query
from cded_desktop.language.arrays import Floats, Mask
from cded_desktop.language.encoder import EVIDENCE_HEADS, Head

MAY_BE_OF_TYPE = 0.15
_REPEAT_PENALTY = 6.0
_REPEAT_COSINE = 0.75
_WORDS_OF_A_LEAD_IN = 2
_OWN_CARD_BONUS = 2.0
_REACH = np.arange(-6, 7)
_STRETCH_WEIGHT, _STRETCH_BONUS, _STRETCH_PENALTY = 25.0, 2.0, 6.0
_POOREST_FIT = 0.4
"""Below this, even the best stretch is about something else."""
_HEAD_WEIGHT = 0.15
_USUAL_BOUNDARIES, _USUAL_EVIDENCE = 1.5, (-1.5, -0.8, -3.0)
"""What the heads give a typical best passage, taken off so that scores stay calibrated."""


def adjusted(query: Query, ranking: Ranking) -> Ranking:
    """Adds the encoder's own view, marks down a mere repeat of the claim, and marks up a tag's own card."""
    candidates, heads = ranking.candidates, query.collection.scores
    boundaries = heads[candidates.first, Head.OPENS] + heads[candidates.last, Head.CLOSES]
    change = _HEAD_WEIGHT * (boundaries - _USUAL_BOUNDARIES) + _OWN_CARD_BONUS * in_own_card(
        query, candidates
    )
    if not query.card and (query.anchors < 0).all():
        change += _near_the_subject(query, candidates)
    looks_like = candidates.sum(heads[:, EVIDENCE_HEADS]) / candidates.size[:, None] - _USUAL_EVIDENCE
    scores = np.maximum(
        ranking.scores + change[:, None] + _HEAD_WEIGHT * looks_like, authors_voice(query, candidates)
    )
    return Ranking(candidates, scores - _REPEAT_PENALTY * _only_repeats(query, candidates)[:, None])


def in_own_card(query: Query, candidates: Candidates) -> Mask:
    inside: Mask = (candidates.first >= query.card.start) & (candidates.last < query.card.stop)
    return inside


def _near_the_subject(query: Query, candidates: Candidates) -> Floats:
    """With no sentence that states the claim, the stretch of text most about it says where to look.

    In a file of cards everything is evidence of something, and the ranker alone would pick the wrong card.
    """
    document, middle = query.collection.document, (candidates.first + candidates.last) // 2
    around = np.clip(middle[:, None] + _REACH, 0, len(document) - 1)
    inside = (around == middle[:, None] + _REACH) & (document[around] == document[middle, None])
    counts = np.einsum("cs,csw->cw", inside * (abs(_REACH) <= 4), query.occurrences[around], dtype=float)
    weights = inside * np.exp(-(_REACH**2) / 18)
    meaning = (weights * query.cosine[around]).sum(axis=1) / weights.sum(axis=1)
    peak = (inside * (abs(_REACH) <= 2) * (query.sentence_bm25[around] + query.cosine[around])).max(axis=1)
    fit = 0.4 * query.bm25(counts, weights=query.stretch_weights) + 0.5 * meaning + 0.3 * peak
    shortfall = fit.max(initial=_POOREST_FIT) - fit
    change: Floats = np.maximum(_STRETCH_BONUS - _STRETCH_WEIGHT * shortfall, -_STRETCH_PENALTY)
    return change


def _only_repeats(query: Query, candidates: Candidates) -> Mask:
    """Adds no words to the claim, or says the same with no study, speaker or event behind it."""
    collection = query.collection
    other_words = candidates.sum(collection.stem_counts - query.occurrences.sum(axis=1))
    is_bare = candidates.max(collection.kinds).max(axis=1) < MAY_BE_OF_TYPE
    says_the_same = (candidates.min(query.cosine) >= _REPEAT_COSINE) & (other_words <= len(query.stems))
    # "Critics say" ahead of the claim adds nothing; a name or a study does.
    sources = collection.cue("capitals") + collection.cue("research") + collection.cue("authority")
    names_source = candidates.max(sources - collection.cue("vague_speaker")) > 0
    repeats: Mask = (other_words <= _WORDS_OF_A_LEAD_IN * ~names_source) | (is_bare & says_the_same)
    return repeats
