"""Boltužić and Šnajder's matching models on the TakeLab subset, leaving out one pair at a time."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
from sklearn.metrics import f1_score
from sklearn.svm import SVC

from cded_desktop.domain.arrays import Floats, best_first, unit
from cded_desktop.evaluation.tables import Table, table
from cded_desktop.nlp.models.encoder import embed
from cded_desktop.nlp.models.vectors import summed_vector
from cded_desktop.nlp.premises.matcher import borrow_premises, rank
from cded_desktop.nlp.text.content_words import stems
from cded_desktop.storage.bank_file import MainClaim, shipped_bank
from cded_desktop.training.corpora.premise_sets import TOPICS, Pair
from cded_desktop.training.word_vectors import keyed_vectors

Predictor = Callable[[Pair], str]
_MOST_RETRIEVED = 5
_NEIGHBOURS = 3


@dataclass(frozen=True)
class Models:
    """Each method predicts a pair's main claim. `vector` represents several texts taken together."""

    pairs: Sequence[Pair]
    vector: Callable[[Sequence[str]], Floats]

    def plain(self, pair: Pair) -> str:
        return self._nearest(pair, [pair.claim])

    def supervised(self, pair: Pair) -> str:
        others = self._others(pair)
        model = SVC(C=10).fit(
            [self.vector([each.claim]) for each in others], [each.main_claim for each in others]
        )
        return str(model.predict([self.vector([pair.claim])])[0])

    def expanded_claim(self, pair: Pair) -> str:
        return self._nearest(pair, [pair.claim, _neighbours(pair.claim)])

    def expanded_main_claim(self, pair: Pair) -> str:
        return self._nearest(pair, [pair.claim], lambda main: [_neighbours(main)])

    def own_premises(self, pair: Pair) -> str:
        return self._nearest(pair, [pair.claim, *pair.premises])

    def oracle(self, pair: Pair) -> str:
        return self._by_premise_sets(pair, [pair, *self._others(pair)])

    def reused(self, pair: Pair) -> str:
        return self._by_premise_sets(pair, self._others(pair))

    def retrieved_within(self, pair: Pair) -> str:
        return self._retrieved(pair, self._others(pair))

    def retrieved_across(self, pair: Pair) -> str:
        return self._retrieved(pair, [each for each in self.pairs if each is not pair])

    def banked(self, pair: Pair) -> str:
        return self._nearest(pair, [pair.claim], lambda main: list(_borrowing(main).heard))

    def _others(self, pair: Pair) -> list[Pair]:
        return [each for each in self.pairs if each.topic == pair.topic and each is not pair]

    def _nearest(self, pair: Pair, texts: list[str], added: Callable[[str], list[str]] = lambda _: []) -> str:
        said = self.vector(texts)
        return max(
            _main_claims(self.pairs, pair), key=lambda main: float(said @ self.vector([main, *added(main)]))
        )

    def _by_premise_sets(self, pair: Pair, lenders: list[Pair]) -> str:
        """Each main claim is tried with each of its premise sets, or alone where it has none."""
        options = [(each.main_claim, *each.premises) for each in lenders]
        covered = {each.main_claim for each in lenders}
        options += [(main,) for main in _main_claims(self.pairs, pair) if main not in covered]
        said = self.vector([pair.claim])
        return max(options, key=lambda texts: float(said @ self.vector(texts)))[0]

    def _retrieved(self, pair: Pair, lenders: list[Pair]) -> str:
        """Adds the nearest premises while they bring the claim closer to the main claims on average."""
        pool = [premise for each in lenders for premise in each.premises]
        nearness = np.array([self.vector([premise]) for premise in pool]) @ self.vector([pair.claim])
        centre = np.mean([self.vector([main]) for main in _main_claims(self.pairs, pair)], axis=0)
        texts = [pair.claim]
        for index in best_first(nearness, _MOST_RETRIEVED):
            if self.vector([*texts, pool[index]]) @ centre <= self.vector(texts) @ centre:
                break
            texts.append(pool[index])
        return self._nearest(pair, texts)


# The table that reports each model in the paper, and its average there.
_ROWS: tuple[tuple[str, Callable[[Models, Pair], str], str], ...] = (
    ("8: U↔M", Models.plain, "13.8"),
    ("8: U↔M, SVM", Models.supervised, "29.3"),
    ("8: U+P↔M", Models.own_premises, "34.4"),
    ("8: U↔M+P, oracle", Models.oracle, "47.4"),
    ("query expansion of U", Models.expanded_claim, "no gain"),
    ("query expansion of M", Models.expanded_main_claim, "no gain"),
    ("9: U↔M+P, other pairs' premises", Models.reused, "27.6"),
    ("10: U+P↔M, retrieved within the topic", Models.retrieved_within, "16.3"),
    ("10: U+P↔M, retrieved across topics", Models.retrieved_across, "15.8"),
    ("ours: U↔M+P, premises from the bank", Models.banked, ""),
)


def paper_tables(pairs: Sequence[Pair]) -> Iterator[Table]:
    header = ("table and model", *TOPICS, "mean", "paper")
    summed = Models(pairs, lambda texts: summed_vector(" ".join(texts)))
    encoded = Models(pairs, _encoded)
    for name, models in (("summed word vectors", summed), ("our encoder", encoded)):
        rows = [(label, *_scores(pairs, partial(method, models)), paper) for label, method, paper in _ROWS]
        if models is encoded:
            rows.append(("ours: the head, no premises", *_scores(pairs, _shipped(pairs, MainClaim)), ""))
            rows.append(
                ("ours: the head, premises from the bank", *_scores(pairs, _shipped(pairs, _borrowing)), "")
            )
        yield table(f"TakeLab subset, {len(pairs)} pairs, {name}: macro-F1", header, rows)


def _encoded(texts: Sequence[str]) -> Floats:
    """A claim weighs as much as all that is added to it. Joined as one text, it would be cut short."""
    vectors = embed([text for text in texts if text])
    return unit(vectors[0] + unit(vectors[1:].sum(axis=0)))


def _shipped(pairs: Sequence[Pair], prepared: Callable[[str], MainClaim]) -> Predictor:
    def predict(pair: Pair) -> str:
        motion = TOPICS[pair.topic]
        claims = [prepared(main) for main in _main_claims(pairs, pair)]
        return rank(pair.claim, motion, claims)[0].claim.text

    return predict


def _borrowing(main_claim: str) -> MainClaim:
    return borrow_premises(MainClaim(main_claim), shipped_bank())


def _main_claims(pairs: Sequence[Pair], pair: Pair) -> list[str]:
    return sorted({each.main_claim for each in pairs if each.topic == pair.topic})


def _neighbours(text: str) -> str:
    vectors = keyed_vectors()
    known = [stem for stem in stems(text) if stem in vectors.key_to_index]
    return " ".join(near for stem in known for near, _ in vectors.most_similar(stem, topn=_NEIGHBOURS))


def _scores(pairs: Sequence[Pair], predict: Predictor) -> list[str]:
    scores = []
    for topic in TOPICS:
        own = [pair for pair in pairs if pair.topic == topic]
        right, predicted = [pair.main_claim for pair in own], [predict(pair) for pair in own]
        scores.append(100 * f1_score(right, predicted, average="macro", zero_division=0))
    return [f"{score:.1f}" for score in (*scores, np.mean(scores))]
