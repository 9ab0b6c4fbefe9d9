"""Gathers the cards and stretches near a claim, and describes them without the stance model."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

import numpy as np
from scipy.special import expit, softmax

from cded_desktop.domain.arrays import Floats, Indices, Mask, best_first, unit
from cded_desktop.domain.findings import Stance
from cded_desktop.nlp.answers.holdings import Holding, Holdings, stem_ids_of
from cded_desktop.nlp.answers.shelf import Run
from cded_desktop.nlp.models.encoder import Head, embed
from cded_desktop.nlp.models.scorers import Features
from cded_desktop.nlp.text.cues import cue_names

_Item = TypeVar("_Item")

SHARPNESS = 10
"""Scales cosines, so that the best-fitting members count for most."""
_BY_EACH_MEASURE = 16
_WITH_COPIES = 400
"""A season's files hold the same cards many times over, and copies must not fill the pool."""
_CARDS_OF_A_STRETCH = 3
_UNRELATED_BELOW, _FAR_BELOW = 0.2, 0.33
"""Cosines."""
_A_CROWD = 12


@dataclass(frozen=True)
class Point:
    """A claim or premise of theirs."""

    text: str
    context: str = ""
    motion: str = ""
    """As a statement."""
    side: Stance = Stance.UNCLEAR

    @cached_property
    def embedding(self) -> Floats:
        wordings = [self.text, f"{self.context} {self.text}"] if self.context else [self.text]
        return unit(embed(wordings).sum(axis=0))

    @cached_property
    def focus(self) -> Floats:
        """The embedding less the motion's, which every passage of a case resembles."""
        if not self.motion:
            return self.embedding
        motion = embed([self.motion])[0]
        return unit(self.embedding - (self.embedding @ motion) * motion)


@dataclass(frozen=True, eq=False)
class Pool:
    point: Point
    members: list[Holding]
    features: Features
    likeness: dict[str, Floats]
    """Between each two members, by meaning and by words, less what is usual for the second."""

    def echoes(self, own_point: Floats) -> Features:
        """How each member relates to the others that, by these logits, make the opponent's point.

        A reply takes up the reasons and examples of a point, which the claim alone does not name.
        """
        is_own = expit(own_point)
        others = is_own * (1 - np.eye(len(is_own)))
        shares = others / np.maximum(others.sum(axis=1, keepdims=True), 1)
        nearness = max(self.features["cosine"].max() - _UNRELATED_BELOW, 0)
        fit = nearness * softmax(SHARPNESS * self.features["focus"])
        echoes = {"own_point": is_own, "own_point_elsewhere": others.max(axis=1)}
        for name, table in self.likeness.items():
            echoes[f"echo_{name}"] = (shares * table).sum(axis=1)
            echoes[f"best_echo_{name}"] = (shares * (table >= table.max(axis=0))).sum(axis=1)
            echoes[f"like_best_fit_{name}"] = table @ fit
        # It is no fault in a reply to fit the claim less well than their own point does.
        for name in ("focus", "bm25"):
            ahead = np.maximum(self.features[name] - self.features[name][:, None], 0)
            echoes[f"{name}_behind_own_point"] = (ahead * is_own).max(axis=1)
            echoes[f"{name}_behind_others"] = (ahead * (1 - is_own)).max(axis=1)
        return echoes

    @property
    def is_unrelated(self) -> Mask:
        """Which members are on another subject, in their text, their tag and their heading alike."""
        cosines = [self.features[name] for name in ("cosine", "tag_cosine", "heading_cosine")]
        unrelated: Mask = np.max(cosines, axis=0) < _UNRELATED_BELOW
        return unrelated

    def only(self, rows: Indices) -> "Pool":
        features = {name: column[rows] for name, column in self.features.items()}
        likeness = {name: table[np.ix_(rows, rows)] for name, table in self.likeness.items()}
        return Pool(self.point, [self.members[row] for row in rows], features, likeness)


def gather(holdings: Holdings, point: Point) -> Pool | None:
    """The nearest by meaning, by words and by the words of tags and headings. None if nothing is held."""
    shelf, stem_ids = holdings.shelf, stem_ids_of(point.text)
    cosine, bm25 = shelf.embeddings @ point.embedding, shelf.words.bm25(stem_ids)
    label_bm25 = holdings.label_words.bm25(stem_ids)

    def content(stretch: int) -> bytes:
        return bytes(shelf.embeddings[stretch].data)

    near = list(dict.fromkeys([*_best(cosine + 1, content), *_best(bm25, content)]))
    cards = [card for each in near for card in holdings.cards_at.get(each, [])[:_CARDS_OF_A_STRETCH]]
    cards += _best(
        label_bm25, lambda card: (holdings.cards[card].tag, content(holdings.stretches[card].start))
    )
    found = []
    for card in sorted(set(cards)):
        within = holdings.stretches[card]
        stretch = within.start + int(np.argmax(cosine[within]))
        found.append((holdings.card_within(card, stretch), stretch, float(label_bm25[card])))
    found += [(holdings.uncut(stretch), stretch, 0.0) for stretch in near if holdings.is_uncut[stretch]]
    found = _distinct(found, lambda each: (each[0].tag, each[0].answers_to, each[0].run.text))
    if not found:
        return None
    members, rows = [each[0] for each in found], np.array([each[1] for each in found])
    fits = _fits(point, members) | {"bm25": bm25[rows]}
    features = fits | {f"{name}_behind": column - column.max() for name, column in fits.items()}
    features |= _labels(point, members) | {"label_bm25": np.array([each[2] for each in found])}
    features |= _bends(features)
    likeness = {
        "meaning": shelf.embeddings[rows] @ shelf.embeddings[rows].T,
        "words": shelf.words.cosines(rows),
    }
    return Pool(
        point,
        members,
        features | _manner([member.run for member in members]),
        {name: _above_usual(table, rows) for name, table in likeness.items()},
    )


def sentence_cosines(run: Run, embedding: Floats) -> Floats:
    return run.reading.embeddings[run.rows].astype(np.float32) @ embedding


def cue_of(run: Run, name: str) -> Floats:
    """1 for each sentence that has the cue."""
    return (run.reading.cues[run.rows, cue_names().index(name)] > 0).astype(np.float32)


def _best(scores: Floats, content: Callable[[int], Hashable]) -> list[int]:
    """The best rows, each with its copies, which may differ in how they are cut."""
    rows = [row for row in best_first(scores, _WITH_COPIES).tolist() if scores[row] > 0]
    wanted = {content(row) for row in _distinct(rows, content)[:_BY_EACH_MEASURE]}
    return [row for row in rows if content(row) in wanted]


def _distinct(items: Sequence[_Item], key: Callable[[_Item], Hashable]) -> list[_Item]:
    firsts: dict[Hashable, _Item] = {}
    for item in items:
        firsts.setdefault(key(item), item)
    return list(firsts.values())


def _fits(point: Point, members: Sequence[Holding]) -> Features:
    sentences = [each.run.reading.embeddings[each.run.rows].astype(np.float32) for each in members]
    wholes = unit(np.array([each.sum(axis=0) for each in sentences]))
    return {
        "cosine": wholes @ point.embedding,
        "focus": wholes @ point.focus,
        "nearest_cosine": np.array([(each @ point.embedding).max() for each in sentences]),
        "opening_cosine": np.array([each[0] @ point.embedding for each in sentences]),
    }


def _labels(point: Point, members: Sequence[Holding]) -> Features:
    features: Features = {}
    for name, texts in (("tag", [m.tag for m in members]), ("heading", [m.answers_to for m in members])):
        has = np.array([bool(text) for text in texts])
        cosines = np.zeros(len(texts), np.float32)
        cosines[has] = embed([text for text in texts if text]) @ point.embedding
        features |= {f"has_{name}": has.astype(np.float32), f"{name}_cosine": cosines}
    return features


def _bends(known: Features) -> Features:
    """What a regression cannot work out from the plain measures."""
    far = np.maximum(_FAR_BELOW - known["cosine"], 0)
    return {
        "far": far,
        "all_far": np.full(len(far), far.min()),
        "crowd": np.full(len(far), np.log(min(len(far), _A_CROWD))),
        "card_focus": known["has_tag"] * known["focus"],
        "card_focus_behind": known["has_tag"] * known["focus_behind"],
    }


def _manner(runs: Sequence[Run]) -> Features:
    def head(run: Run, which: Head) -> Floats:
        chances: Floats = expit(run.reading.scores[run.rows, which])
        return chances

    return {
        "negation": np.array([cue_of(run, "negation").mean() for run in runs]),
        "opens_with_negation": np.array([cue_of(run, "negation")[0] for run in runs]),
        "reason": np.array([head(run, Head.REASON).mean() for run in runs]),
        "rejects": np.array([head(run, Head.REJECTED).max() for run in runs]),
    }


def _above_usual(table: Floats, stretches: Indices) -> Floats:
    is_other = stretches[:, None] != stretches
    usual = (table * is_other).sum(axis=0) / np.maximum(is_other.sum(axis=0), 1)
    above: Floats = (table - usual) * is_other
    return above
