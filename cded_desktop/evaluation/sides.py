"""Measures how often claims get the right side, and passages the right polarity."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from cded_desktop.domain.arrays import Floats
from cded_desktop.domain.findings import Polarity, Request, Stance
from cded_desktop.evaluation.tables import Table, figure, table, with_interval
from cded_desktop.evaluation.wikipedia import claims_of
from cded_desktop.nlp.claims.sides import side_of
from cded_desktop.nlp.models.encoder import embed
from cded_desktop.nlp.models.stance import judge_all
from cded_desktop.nlp.text.motions import as_statement
from cded_desktop.storage.bank_file import shipped_bank
from cded_desktop.training.corpora.arguments import (
    load_argq,
    load_claim_stance,
    load_perspectrum,
    load_valueeval,
)
from cded_desktop.training.corpora.everyday import everyday_arguments
from cded_desktop.training.corpora.ibm2015 import Topic, as_document, claim_key
from cded_desktop.training.corpora.idebate import load_idebate
from cded_desktop.training.corpora.own_data import load_sides
from cded_desktop.training.corpora.practice import load_written_cases
from cded_desktop.training.corpora.splits import is_kept_out

_SURER_SHARE = 0.6
LIKE_MOTION = 0.7
"""The cosine from which two motions count as the same."""


def stance_table(corpora: Path) -> Table:
    claims = load_claim_stance(corpora, "test")
    judgements = judge_all([(claim.text, as_statement(claim.motion)) for claim in claims])
    right = np.array([(j.leaning > 0.5) == claim.is_pro for j, claim in zip(judgements, claims, strict=True)])
    sureness = np.array([max(j.supports, j.contests) for j in judgements])
    motions = np.array([claim.motion for claim in claims])
    subsets = {
        "all claims": np.ones(len(claims), bool),
        "the surer 60%": sureness >= np.quantile(sureness, 1 - _SURER_SHARE),
        "those given a side in the app": np.array(
            [side_of(c.text, as_statement(c.motion)) is not Stance.UNCLEAR for c in claims]
        ),
    }
    rows = []
    for name, kept in subsets.items():
        by_motion = [right[kept & (motions == motion)].mean() for motion in sorted(set(motions[kept]))]
        rows.append([name, f"{kept.mean():.0%}", figure(right[kept].mean()), with_interval(by_motion)])
    return table(
        f"Stance: IBM test split, {len(claims)} claims", ["", "share", "accuracy", "mean over topics"], rows
    )


def idebate_table(corpora: Path) -> Table:
    claims = load_idebate(corpora)
    motions = sorted({claim.motion for claim in claims})
    nearest = (embedded(motions) @ embedded(training_motions(corpora)).T).max(axis=1)
    unseen = {motion for motion, cosine in zip(motions, nearest, strict=True) if cosine < LIKE_MOTION}
    sides = {claim: side_of(claim.text, as_statement(claim.motion)) for claim in claims}
    rows = []
    for name, kept in (("unlike any that a model trained on", unseen), ("all", set(motions))):
        listed = [claim for claim in claims if claim.motion in kept]
        right = defaultdict(list)
        for claim in (claim for claim in listed if sides[claim] is not Stance.UNCLEAR):
            right[claim.motion].append((sides[claim] is Stance.PRO) == claim.is_pro)
        given = [outcome for outcomes in right.values() for outcome in outcomes]
        by_motion = with_interval([float(np.mean(outcomes)) for outcomes in right.values()])
        counts = (str(len(kept)), str(len(listed)), f"{len(given) / len(listed):.0%}")
        rows.append([name, *counts, figure(float(np.mean(given))), by_motion])
    header = ["motions", "count", "claims", "given a side", "right", "mean over motions"]
    return table("Side of the motion: iDebate", header, rows)


def training_motions(corpora: Path) -> list[str]:
    sided = (
        *load_argq(corpora),
        *load_valueeval(corpora),
        *load_claim_stance(corpora, "train"),
        *load_sides(),
    )
    motions = {each.motion for each in sided} | {cluster.motion for cluster in load_perspectrum(corpora)}
    motions |= {case.motion for case in load_written_cases()} | {
        m.wordings[0] for m in shipped_bank().motions
    }
    motions |= {conclusion for conclusion, _, _ in everyday_arguments()}
    return sorted(motion for motion in motions if not is_kept_out(motion))


def embedded(motions: Sequence[str]) -> Floats:
    return embed([as_statement(motion) for motion in motions])


def polarity_table(corpora: Path, topics: Sequence[Topic]) -> Table:
    """A table of the polarity given to labelled evidence, against its own claim and an opposing one."""
    sides = {
        claim_key(c.text): c.is_pro for split in ("train", "test") for c in load_claim_stance(corpora, split)
    }
    own: list[Polarity] = []
    swapped: list[Polarity] = []
    for topic in topics:
        claims = [claim for claim in topic.claims if claim_key(claim.text) in sides]
        for claim in claims:
            rivals = [c.text for c in claims if sides[claim_key(c.text)] != sides[claim_key(claim.text)]]
            for evidence in claim.evidence if rivals else ():
                nearest = rivals[int(np.argmax(embed(rivals) @ embed([claim.text])[0]))]
                passage = as_document("passage", evidence.span.of(topic.articles[claim.article].text))
                found = claims_of(Request((passage,), topic.motion, (claim.text, nearest), False))
                for verdicts, each in zip((own, swapped), found, strict=True):
                    verdicts.append(each.evidence[0].polarity if each.evidence else Polarity.UNCLEAR)
    rows = [
        [
            name,
            str(len(verdicts)),
            *(f"{verdicts.count(polarity) / len(verdicts):.0%}" for polarity in Polarity),
        ]
        for name, verdicts in {"its own claim": own, "the nearest claim of the other side": swapped}.items()
    ]
    header = ["set against", "pairs", "supports", "contests", "not shown"]
    return table("Polarity of labelled evidence", header, rows)
