"""Fits the judge on the writer's own conclusions and drafts, as labelled in data/judged-drafts.jsonl."""

import random
from dataclasses import dataclass
from pathlib import Path

import msgspec
import numpy as np

from cded_desktop.domain.findings import Stance
from cded_desktop.nlp.models.llm.loading import writer
from cded_desktop.nlp.models.llm.writing import Argument, Writing
from cded_desktop.nlp.premises.judge import draft_features, leaning_features
from cded_desktop.nlp.premises.weights import Decider
from cded_desktop.training.corpora.arguments import load_perspectrum
from cded_desktop.training.corpora.own_data import DATA
from cded_desktop.training.corpora.splits import is_for_heads
from cded_desktop.training.regressions import fit_logistic, stacked

_STRENGTH = 0.1
_PEOPLES_CLAIMS = 100
_LEAST_TRUST = 0.3
"""The chance that a draft is useful, given that it is useful or bad. In cross-validation a higher bar
dropped useful drafts nearly as fast as bad ones."""


@dataclass(frozen=True)
class Record:
    motion: str
    side: Stance
    claim: str
    written: Writing
    labels: list[str]


def load_records() -> list[Record]:
    return msgspec.json.Decoder(Record).decode_lines((DATA / "judged-drafts.jsonl").read_bytes())


def train_judge(corpora: Path) -> dict[str, Decider]:
    records = load_records()
    sided = [
        (each.claim, each.motion, each.written, each.side is Stance.PRO) for each in records if each.motion
    ]
    # Ours are all oblique, and alone would make the stance model seem useless.
    peoples = [cluster for cluster in load_perspectrum(corpora) if is_for_heads(cluster.motion)]
    for cluster in random.Random(0).sample(peoples, _PEOPLES_CLAIMS):
        written = Argument(writer(), cluster.motion, cluster.texts[0]).write(most_drafts=0)
        sided.append((cluster.texts[0], cluster.motion, written, cluster.is_pro))
    rows = stacked([leaning_features(claim, motion, written) for claim, motion, written, _ in sided])
    side = fit_logistic(rows, np.array([[is_pro] for *_, is_pro in sided]))
    rows = stacked(
        [
            draft_features(each.written.drafts, each.claim, each.written.conclusion or each.claim)
            for each in records
        ]
    )
    labels = [(label == "useful", label == "bad") for each in records for label in each.labels]
    draft = fit_logistic(rows, np.array(labels), strength=_STRENGTH)
    return {"side": Decider(side, 0.5), "draft": Decider(draft, _LEAST_TRUST)}
