"""Pairs for the stance model's second stage: does a passage support a claim, contest it or neither?"""

import random
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path

from cded_desktop.nlp.models.parser import split_sentences
from cded_desktop.nlp.models.stance import StanceLabel
from cded_desktop.nlp.text.motions import as_statement
from cded_desktop.training.corpora.arguments import load_claim_stance
from cded_desktop.training.corpora.ibm2015 import LabelledClaim, Topic, claim_key, topics_apart_from
from cded_desktop.training.corpora.own_data import load_assertions, load_sides
from cded_desktop.training.corpora.practice import (
    CONTESTS,
    STATES,
    SUPPORTS,
    TAG,
    PracticeCase,
    Sentence,
    load_judged_passages,
    load_labelled_cards,
    load_written_cases,
)
from cded_desktop.training.corpora.splits import (
    DEVELOPMENT_TOPICS,
    RESOLUTION_FOR_HEADS,
    TEST_TOPICS,
    is_for_heads,
    is_kept_out,
)
from cded_desktop.training.examples.stance_pairs import (
    GradedPair,
    Pair,
    nearest_in_words,
    reversed_pair,
    sometimes_reversed,
)

_REHEARSED = 7000
_PARTLY = 0.5
_LONGEST_WORDS = 80
_OF_ASSERTION = {
    "H": StanceLabel.SUPPORTS,
    "R": StanceLabel.SUPPORTS,
    "D": StanceLabel.CONTESTS,
    "N": StanceLabel.NEITHER,
}


def passage_pairs(corpora: Path, first_lesson: Sequence[Pair]) -> list[GradedPair]:
    """The passage pairs to train on, with some of `first_lesson` mixed in so that it is not forgotten."""
    rng = random.Random(0)
    pairs = rng.sample(first_lesson, _REHEARSED)
    for case in (*load_written_cases(), *load_labelled_cards(corpora).values()):
        if not case.is_for_heads:
            pairs += (pair for point in case.points for pair in _point_pairs(case, point, rng))
            pairs += _side_pairs(case, rng)
    sides = {claim_key(claim.text): claim.is_pro for claim in load_claim_stance(corpora, "train")}
    for topic in topics_apart_from(corpora, TEST_TOPICS | DEVELOPMENT_TOPICS):
        pairs += (pair for claim in topic.claims for pair in _wikipedia_pairs(topic, claim, sides, rng))
    pairs += (
        sometimes_reversed((each.text, as_statement(each.motion), StanceLabel(each.is_pro)), rng)
        for each in load_sides() * 2
        if not is_for_heads(each.motion)
    )
    pairs += (
        (each.text, each.claim.of(each.text), _OF_ASSERTION[each.labels])
        for each in load_assertions() * 2
        if each.claim and not is_for_heads(each.text) and not is_kept_out(each.text)
    )
    return [*((*pair, 1.0) for pair in pairs), *_judged_pairs(corpora, rng)]


def _judged_pairs(corpora: Path, rng: random.Random) -> Iterator[GradedPair]:
    for each in load_judged_passages(corpora):
        if each.card.resolution == RESOLUTION_FOR_HEADS:
            continue
        verdict = StanceLabel(each.grade > 0) if each.grade else StanceLabel.NEITHER
        pair = (each.span.of(each.card.text), each.claim, verdict)
        yield (*pair, _PARTLY if abs(each.grade) == 1 else 1.0)
        # Real contrary passages are rare, and a reversed claim makes another.
        if each.grade == 2 and rng.random() < 0.4 and reversed_pair(pair) != pair:
            yield (*reversed_pair(pair), 1.0)


def _point_pairs(case: PracticeCase, point: int, rng: random.Random) -> Iterator[Pair]:
    """A point's passages against one of its wordings each, and as many near misses."""
    wordings = [case.typed[point]] if point in case.typed else []
    wordings += [sentence.claim_text for sentence in case.linked(STATES, point)]
    if not wordings:
        return
    linked = [
        (_joined(run), verdict)
        for link, verdict in ((SUPPORTS, StanceLabel.SUPPORTS), (CONTESTS, StanceLabel.CONTESTS))
        for run in case.passages(link, point)
    ]
    # In a real card, which argues one thing, most unlinked sentences bear on its claims a little.
    is_written = bool(case.motion)
    chosen = linked if is_written else rng.sample(linked, min(len(linked), 1))
    yield from ((text, rng.choice(wordings), verdict) for text, verdict in chosen)
    if point == TAG or not (is_written or rng.random() < 0.3):
        return
    unlinked = [s for s in case.sentences if all(linked_to != point for _, linked_to in s.links)]
    for _ in range(3 if is_written else min(len(unlinked), 1)):
        claim = rng.choice(wordings)
        some = {sentence.text: sentence for sentence in rng.sample(unlinked, min(len(unlinked), 10))}
        nearest = some[nearest_in_words(claim, list(some), rng)]
        yield _joined(_with_next(case, nearest, unlinked, rng)), claim, StanceLabel.NEITHER
    held = [s for s in case.linked(STATES, point) if "X" not in s.letters]
    if is_written and held and point in case.typed:
        yield rng.choice(held).text, case.typed[point], StanceLabel.SUPPORTS


def _with_next(
    case: PracticeCase, sentence: Sentence, allowed: Sequence[Sentence], rng: random.Random
) -> list[Sentence]:
    """The sentence, sometimes with the next, so that length does not give the answer away."""
    index = case.sentences.index(sentence)
    following = [s for s in case.sentences[index + 1 : index + 2] if s.paragraph == sentence.paragraph]
    return [sentence, *(s for s in following if s in allowed and rng.random() < 0.5)]


def _side_pairs(case: PracticeCase, rng: random.Random) -> Iterator[Pair]:
    for point, is_pro in case.is_pro.items():
        stating = [sentence.claim_text for sentence in case.linked(STATES, point)]
        for text in (case.typed[point], *stating[:2]):
            yield sometimes_reversed((text, as_statement(case.motion), StanceLabel(is_pro)), rng)


def _joined(run: Sequence[Sentence]) -> str:
    return " ".join(sentence.text for sentence in run)


_sentences = lru_cache(maxsize=64)(split_sentences)


def _wikipedia_pairs(
    topic: Topic, claim: LabelledClaim, sides: dict[str, bool], rng: random.Random
) -> Iterator[Pair]:
    article = topic.articles[claim.article].text
    passages = [e.span.of(article) for e in claim.evidence if not e.span.overlaps(claim.span)]
    passages = [passage for passage in passages if len(passage.split()) <= _LONGEST_WORDS]
    side = sides.get(claim_key(claim.text))
    rivals = [c.text for c in topic.claims if side is not None and sides.get(claim_key(c.text)) == (not side)]
    for passage in rng.sample(passages, min(len(passages), 2)):
        yield sometimes_reversed((passage, claim.text, StanceLabel.SUPPORTS), rng)
        if rivals and rng.random() < 0.4:
            yield passage, nearest_in_words(passage, rivals, rng), StanceLabel.CONTESTS
    if passages:
        taken = [claim.span, *(evidence.span for evidence in claim.evidence)]
        others = [s.of(article) for s in _sentences(article) if not any(map(s.overlaps, taken))]
        if others:
            some = rng.sample(others, min(len(others), 12))
            yield nearest_in_words(claim.text, some, rng), claim.text, StanceLabel.NEITHER
