"""Fits the judge on the writer's own conclusions and drafts, as labelled in data/judged-drafts.jsonl."""

from dataclasses import dataclass

import msgspec
import numpy as np

from cded_desktop.domain.findings import Stance
from cded_desktop.nlp.models.llm.writing import Conclusion, Draft
from cded_desktop.nlp.premises.judge import draft_features, side_features
from cded_desktop.nlp.premises.weights import Decider
from cded_desktop.training.regressions import fit_logistic, stacked
from cded_desktop.training.writer.examples import DATA

_STRENGTH = 0.1
_LEAST_MERIT = 0.3
"""By this much a draft must be likelier useful than bad. Chosen by cross-validation."""


@dataclass(frozen=True)
class LabelledDraft(Draft):
    label: str


@dataclass(frozen=True)
class Record:
    motion: str
    side: Stance
    claim: str
    conclusion: str
    conclusions: list[Conclusion]
    drafts: list[LabelledDraft]


def load_records() -> list[Record]:
    return msgspec.json.Decoder(Record).decode_lines((DATA / "judged-drafts.jsonl").read_bytes())


def train_judge() -> dict[str, Decider]:
    records = load_records()
    sided = [each for each in records if each.motion]
    rows = stacked([side_features(each.claim, each.motion, *each.conclusions) for each in sided])
    side = fit_logistic(rows, np.array([[each.side is Stance.PRO] for each in sided]))
    rows = stacked(
        [draft_features(each.drafts, each.claim, each.conclusion) for each in records if each.drafts]
    )
    labels = [(draft.label == "useful", draft.label == "bad") for each in records for draft in each.drafts]
    draft = fit_logistic(rows, np.array(labels), strength=_STRENGTH)
    return {"side": Decider(side, 0.5), "draft": Decider(draft, _LEAST_MERIT)}
