"""Which side of the motion a claim is on."""

import math
from collections.abc import Sequence

import numpy as np
from scipy.special import expit

from cded_desktop.domain.arrays import best_first
from cded_desktop.domain.findings import Place, Stance
from cded_desktop.nlp.claims.weights import claim_weights
from cded_desktop.nlp.models.encoder import Head, embed
from cded_desktop.nlp.models.scorers import Features
from cded_desktop.nlp.models.stance import judge, judge_all
from cded_desktop.nlp.text.collection import Collection

_AUTHORS_CLAIMS = 8


def side_of(
    claim: str, motion: str, collection: Collection | None = None, place: Place | None = None
) -> Stance:
    """The claim's side of `motion`, a statement or empty. In a document, its author's side counts too."""
    if not motion:
        return Stance.UNCLEAR
    weights, features = claim_weights(), side_features(claim, motion, collection, place)
    is_pro = float(expit(weights.side(features)[0, 0]))
    if weights.related(features)[0, 0] < 0 or max(is_pro, 1 - is_pro) < weights.thresholds["sided"]:
        return Stance.UNCLEAR
    return Stance.PRO if is_pro > 0.5 else Stance.CON


def prepare_sides(claims: Sequence[str], motion: str) -> None:
    """Runs the models on every core, so that `side_of` finds their answers cached."""
    judge_all([(claim, motion) for claim in dict.fromkeys(claims)])
    embed(claims)


def side_features(claim: str, motion: str, collection: Collection | None, place: Place | None) -> Features:
    judgement, author = judge(claim, motion), 0.0
    if collection is not None and place is not None and (sentences := collection.sentences_at(place)):
        is_own_view = expit(-collection.scores[sentences[0], Head.REPORTED])
        author = float(is_own_view) * _authors_leaning(collection, sentences[0], motion)
    features = {
        "log_odds": math.log(judgement.supports / judgement.contests),
        "margin": judgement.supports - judgement.contests,
        "author": author,
        "neither": math.log(judgement.neither),
        # One at a time: both are cached, and handing them to other threads takes longer than all the rest.
        "cosine": embed([claim])[0] @ embed([motion])[0],
    }
    return {name: [value] for name, value in features.items()}


def _authors_leaning(collection: Collection, apart_from: int, motion: str) -> float:
    """The author's side, from -1 to 1, by the plainest other claims made in their own voice."""
    document = int(collection.document[apart_from])
    start, stop = collection.document_starts[document : document + 2].tolist()
    scores = collection.scores[start:stop]
    is_own_claim = expit(scores[:, Head.ARGUABLE]) * expit(-scores[:, Head.REPORTED])
    relevance = (collection.embeddings[start:stop] @ embed([motion])[0]).clip(0)
    rows = [row for row in best_first(is_own_claim * relevance, _AUTHORS_CLAIMS) if start + row != apart_from]
    judgements = judge_all([(collection.text(start + row), motion) for row in rows])
    margins = np.array([each.supports - each.contests for each in judgements])
    # The added one keeps a text with few claims of its own near zero.
    return float(margins @ is_own_claim[rows] / (is_own_claim[rows].sum() + 1))
