"""Claim selection's features: how likely a claim is to have evidence of each type at all."""

import numpy as np
from scipy.special import expit

from cded_desktop.evidence.pipeline import Ranking
from cded_desktop.evidence.query import Query
from cded_desktop.findings import EvidenceType
from cded_desktop.language.scorers import Features

_LOWEST = -10.0


def selection_features(query: Query, ranking: Ranking) -> Features:
    features: Features = {}
    for column, kind in enumerate(EvidenceType):
        best = np.append(ranking.scores[ranking.best(column, 3), column], [_LOWEST] * 3).clip(_LOWEST)
        features |= {
            f"best_{kind}": best[0],
            f"second_{kind}": best[1],
            f"expected_{kind}": np.log(expit(ranking.scores[:, column]).sum() + 1e-4),
        }
    features["claim_length"] = np.log1p(len(query.stems))
    return {name: [value] for name, value in features.items()}
