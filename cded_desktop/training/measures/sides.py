"""How often a claim is put on the right side, and the other side's evidence is offered as support."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from cded_desktop.evidence.polarity import polarities
from cded_desktop.findings import Polarity, Stance
from cded_desktop.language.encoder import embed
from cded_desktop.language.motions import as_statement
from cded_desktop.language.stance import judge_all, side_of
from cded_desktop.training.corpora.arguments import load_claim_stance
from cded_desktop.training.corpora.ibm2015 import Topic, claim_key
from cded_desktop.training.measures.shipped import Found, find_evidence
from cded_desktop.training.tables import figure, table, with_interval

_SURER_SHARE = 0.6


def stance_table(corpora: Path) -> str:
    claims = load_claim_stance(corpora, "test")
    judgements = judge_all([(claim.text, as_statement(claim.motion)) for claim in claims])
    right = np.array([(j.leaning > 0.5) == claim.is_pro for j, claim in zip(judgements, claims, strict=True)])
    sureness = np.array([max(j.supports, j.contests) for j in judgements])
    motions = np.array([claim.motion for claim in claims])
    subsets = {
        "all claims": np.ones(len(claims), bool),
        "the surer 60%": sureness >= np.quantile(sureness, 1 - _SURER_SHARE),
        "those given a side in the app": np.array(
            [side_of(c.text, c.motion) is not Stance.UNCLEAR for c in claims]
        ),
    }
    rows = []
    for name, kept in subsets.items():
        by_motion = [right[kept & (motions == motion)].mean() for motion in sorted(set(motions[kept]))]
        rows.append([name, f"{kept.mean():.0%}", figure(right[kept].mean()), with_interval(by_motion)])
    return table(
        f"Stance: IBM test split, {len(claims)} claims", ["", "share", "accuracy", "mean over topics"], rows
    )


def polarity_table(corpora: Path, topics: Sequence[Topic]) -> str:
    sides = {
        claim_key(c.text): c.is_pro for split in ("train", "test") for c in load_claim_stance(corpora, split)
    }
    own, swapped = [], []
    for topic in topics:
        claims = [claim for claim in topic.claims if claim_key(claim.text) in sides]
        for claim in claims:
            rivals = [c.text for c in claims if sides[claim_key(c.text)] != sides[claim_key(claim.text)]]
            passages = [evidence.span.of(topic.articles[claim.article].text) for evidence in claim.evidence]
            if rivals and passages:
                nearest = rivals[int(np.argmax(embed(rivals) @ embed([claim.text])[0]))]
                own += polarities(passages, claim.text, as_statement(topic.motion))
                swapped += polarities(passages, nearest, as_statement(topic.motion))
    rows = [
        [
            name,
            str(len(verdicts)),
            *(f"{verdicts.count(polarity) / len(verdicts):.0%}" for polarity in Polarity),
        ]
        for name, verdicts in {"its own claim": own, "the nearest claim of the other side": swapped}.items()
    ]
    wrong, right = swapped.count(Polarity.SUPPORTS), own.count(Polarity.SUPPORTS)
    notes = (
        f"Of these pairs called support, {wrong / (wrong + right):.1%} oppose.\n"
        "Of labelled passages that the app itself shows as support, "
        f"{_shown_in_error(find_evidence(topics), sides):.1%} are evidence for the other side alone.\n"
    )
    return table("Polarity of labelled evidence", ["set against", "pairs", *Polarity], rows) + "\n" + notes


def _shown_in_error(found: list[Found], sides: dict[str, bool]) -> float:
    served = defaultdict(set)
    sided = [(item, sides[key]) for item in found if (key := claim_key(item.claim.text)) in sides]
    for item, side in sided:
        for sentence in {n for answers in item.task.answers for answer in answers for n in answer}:
            served[item.task.collection, sentence].add(side)
    errors = []
    for item, side in sided:
        for passage in item.claim.evidence:
            its_sides = {s for n in item.sentences(passage) for s in served[item.task.collection, n]}
            if passage.shown and passage.polarity is Polarity.SUPPORTS and its_sides:
                errors.append(side not in its_sides)
    return float(np.mean(errors))
