"""What the stance model says of a shortlist: of each passage, of the text around it, and of its side."""

from collections.abc import Sequence

import numpy as np

from cded_desktop.domain.arrays import Floats
from cded_desktop.domain.case import Entry
from cded_desktop.nlp.answers.holdings import Holding
from cded_desktop.nlp.answers.pool import SHARPNESS, Point, Pool, sentence_cosines
from cded_desktop.nlp.answers.shelf import Run
from cded_desktop.nlp.models.scorers import Features
from cded_desktop.nlp.models.stance import judge_all

_RESTATES_FROM = 0.7


def verdicts(pool: Pool, passages: Sequence[Run]) -> Features:
    point, members = pool.point, pool.members
    texts = {
        "passage": [passage.text for passage in passages],
        "nearest": [_nearest(point, member.run).text for member in members],
        "tag": [member.tag for member in members],
        "heading": [member.answers_to for member in members],
    }
    features: Features = {}
    for name, column in texts.items():
        supports, contests = _judged(column, point.text)
        odds = np.log((contests + 0.02) / (supports + 0.02))
        features |= {f"{name}_supports": supports, f"{name}_contests": contests, f"{name}_odds": odds}
    features["opposed"] = -_side(point) * _leanings(point, members)
    return features | _where_it_fits(pool.features | features) | _beside_rivals(pool.features | features)


def _where_it_fits(known: Features) -> Features:
    """Products, since a verdict counts for more on a text that is near the claim."""
    return {
        "near_contest": known["passage_contests"] * known["cosine"],
        "near_support": known["passage_supports"] * known["cosine"],
        "near_tag_contest": known["tag_contests"] * known["tag_cosine"],
        "near_tag_support": known["tag_supports"] * known["tag_cosine"],
        "card_passage_odds": known["has_tag"] * known["passage_odds"],
        "restates": known["nearest_supports"] * np.maximum(known["nearest_cosine"] - _RESTATES_FROM, 0),
    }


def _beside_rivals(known: Features) -> Features:
    """Verdicts less those on the other best-fitting members: some claims draw "supports" from anything."""
    rivals = np.exp(SHARPNESS * known["focus_behind"]) * (1 - np.eye(len(known["focus"])))
    rivals /= np.maximum(rivals.sum(axis=1, keepdims=True), 1)
    return {
        f"{name}_beside_rivals": rivals.sum(axis=1) * known[name] - rivals @ known[name]
        for name in ("passage_odds", "nearest_odds", "opposed")
    }


def _nearest(point: Point, run: Run) -> Run:
    return run.part(int(np.argmax(sentence_cosines(run, point.embedding))))


def _judged(texts: Sequence[str], statement: str) -> tuple[Floats, Floats]:
    """Each text's chances of support and of contest, which are zero where either text is empty."""
    distinct = [text for text in dict.fromkeys(texts) if text and statement]
    judged = dict(zip(distinct, judge_all([(text, statement) for text in distinct]), strict=True))
    chances = np.array([judged[text][:2] if text in judged else (0.0, 0.0) for text in texts])
    return chances[:, 0], chances[:, 1]


def _side(point: Point) -> float:
    if point.side.sign:
        return point.side.sign
    supports, contests = _judged([point.text], point.motion)
    return float(supports[0] - contests[0])


def _leanings(point: Point, members: Sequence[Holding]) -> Floats:
    """Each member's side of the motion, from -1 to 1. A card in a brief has the side it is filed under."""
    filed = np.array([each.card.side.sign if isinstance(each.card, Entry) else 0 for each in members])
    texts = [
        "" if sign else f"{each.tag}. {each.run.text}".removeprefix(". ")
        for each, sign in zip(members, filed, strict=True)
    ]
    supports, contests = _judged(texts, point.motion)
    leanings: Floats = filed + supports - contests
    return leanings
