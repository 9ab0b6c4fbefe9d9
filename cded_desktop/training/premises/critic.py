"""Fits the critic on model-labelled premises, for arguments that the writer never saw."""

import csv
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from cded_desktop.nlp.models.scorers import Features, Scorer
from cded_desktop.nlp.premises.templates.critic import critic_features
from cded_desktop.nlp.premises.templates.drafts import offers
from cded_desktop.nlp.premises.templates.goals import read_goal
from cded_desktop.training.linear import fit_logistic, stacked

_LABELS = Path(__file__).parents[1] / "data" / "premise-labels.tsv"


def train_critic() -> Scorer:
    features, marks = zip(*_judged_offers(), strict=True)
    labels = np.concatenate(marks)[:, None] == np.array(["useful", "nonsense"])
    return fit_logistic(stacked(features), labels, strength=0.3)


def _judged_offers() -> Iterator[tuple[Features, list[str]]]:
    """For each argument, those of today's offers that have a label. A new writer needs new labels."""
    marks: dict[tuple[str, str], dict[str, str]] = defaultdict(dict)
    with _LABELS.open(encoding="utf-8", newline="") as file:
        rows = csv.reader((line for line in file if not line.startswith("#")), delimiter="\t")
        for conclusion, reason, premise, mark in rows:
            marks[conclusion, reason][premise] = mark
    for (conclusion, reason), marked in marks.items():
        judged = [
            each for each in offers(reason, read_goal(conclusion)) if each.candidate.premise.text in marked
        ]
        if judged:
            labels = [marked[each.candidate.premise.text] for each in judged]
            yield critic_features(judged, reason, conclusion), labels
