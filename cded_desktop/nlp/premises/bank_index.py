"""Finds things in a bank by meaning. Embedding a bank takes seconds, so the vectors are kept on disk."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

import numpy as np

from cded_desktop.domain.arrays import Floats, best_first
from cded_desktop.domain.findings import Stance
from cded_desktop.nlp.models.encoder import WIDTH, embed
from cded_desktop.nlp.models.stance import judge
from cded_desktop.nlp.premises.templates.goals import Goal, Move, read_goal
from cded_desktop.nlp.premises.templates.grammar import head_of, roots
from cded_desktop.nlp.text.content_words import stem, stems
from cded_desktop.nlp.text.motions import as_statement
from cded_desktop.paths import cache_dir
from cded_desktop.storage.bank_file import Bank, MainClaim, Motion, Principle

_Rewording = Callable[[str], str]
_PIECE = 128
_SAME_WORDING = 0.95
_NEAR_WORDING = 0.5
_SAME_TOPIC, _NEAR_TOPIC = 0.8, 0.69
_NEAR_IN_BOTH = 1.36
_SURE = 0.85
_WORDINGS_TRIED = 12
_OTHER_SIDE = {Stance.PRO: Stance.CON, Stance.CON: Stance.PRO, Stance.UNCLEAR: Stance.UNCLEAR}
_PROHIBITION = {Move.BAN, Move.ALLOW}


def prepare(bank: Bank) -> Iterator[object]:
    """Embeds the bank, yielding after each piece."""
    yield from _pieces(_wordings(bank), as_statement)
    yield from _pieces(_uses(bank), str)
    yield from _pieces(_claims(bank), str)


def claims_on(bank: Bank, statement: str) -> list[MainClaim]:
    """The bank's main claims on this motion, with their sides as this wording of it has them."""
    wordings = _wordings(bank)
    similarity = _similarities(wordings, statement, as_statement)
    claims: list[MainClaim] = []
    used: list[Motion] = []
    ours = read_goal(statement)
    for index in best_first(similarity, _WORDINGS_TRIED):
        wording, motion = wordings[index]
        # A second motion is taken only where it is the same one again, as in an imported bank.
        if motion in used or similarity[index] < (_SAME_WORDING if used else _NEAR_WORDING):
            continue
        theirs = read_goal(as_statement(wording))
        agrees = _agreement(ours, theirs, similarity[index])
        if agrees is not None:
            used.append(motion)
            claims += [
                claim if agrees else replace(claim, stance=_OTHER_SIDE[claim.stance])
                for claim in _fitted(motion.claims, ours, theirs)
            ]
    return claims


def nearest_claims(bank: Bank, text: str, count: int) -> list[tuple[MainClaim, Motion, float]]:
    claims = _claims(bank)
    similarity = _similarities(claims, text)
    return [(*claims[int(index)][1], float(similarity[index])) for index in best_first(similarity, count)]


def nearest_uses(bank: Bank, text: str, count: int) -> list[tuple[str, Principle, float]]:
    """The typical reasons nearest to this one, each with the principle that it leans on."""
    uses = _uses(bank)
    similarity = _similarities(uses, text)
    return [(*uses[int(index)], float(similarity[index])) for index in best_first(similarity, count)]


def _agreement(ours: Goal, theirs: Goal, similarity: float) -> bool | None:
    """Whether two wordings take the same side. None where they are different motions, or it is unsure."""
    if stems(ours.text) == stems(theirs.text) and ours.favours is not None and theirs.favours is not None:
        return ours.favours == theirs.favours
    topics = embed([ours.topic or ours.text, theirs.topic or theirs.text])
    nearness = float(topics[0] @ topics[1])
    is_near = nearness >= _SAME_TOPIC or (nearness >= _NEAR_TOPIC and nearness + similarity >= _NEAR_IN_BOTH)
    if nearness < _SAME_TOPIC and _only_modifies(theirs.topic, ours.topic):
        return None
    if similarity < _SAME_WORDING and not is_near and not _one_includes(ours, theirs):
        return None
    if all(goal.favours is not None and goal.topic != goal.policy for goal in (ours, theirs)):
        return ours.favours == theirs.favours
    # A neighbouring motion can seem to agree when asked one way round, and would lend its sides wrongly.
    both = (judge(ours.text, theirs.text), judge(theirs.text, ours.text))
    if min(each.supports for each in both) >= _SURE:
        return True
    return False if min(each.contests for each in both) >= _SURE else None


def _only_modifies(topic: str, other: str) -> bool:
    """As "holiday" does in "holiday lets", which are no kind of holiday."""
    head, other_words = stems(head_of(topic))[-1:], stems(head_of(other))
    return bool(head) and head == other_words[-2:-1] and other_words[-1] not in stems(topic)


def _one_includes(ours: Goal, theirs: Goal) -> bool:
    """As "homework" includes "homework in primary schools", and not "homework clubs"."""
    shorter, longer = sorted(
        (
            goal.topic.partition(" ")[2] if goal.topic == goal.policy else goal.topic
            for goal in (ours, theirs)
        ),
        key=lambda topic: len(stems(topic)),
    )
    if not ours.policy and not theirs.topic.startswith(ours.topic):
        return False
    if not stems(shorter) or not roots(shorter) <= roots(longer):
        return False
    return shorter.endswith("ing") or stems(head_of(longer))[-1:] == stems(head_of(shorter))[-1:]


def _fitted(claims: tuple[MainClaim, ...], ours: Goal, theirs: Goal) -> list[MainClaim]:
    """A motion to tax a thing can use what the bank says of the thing, but not what it says of a ban."""
    verb = stem(theirs.policy.partition(" ")[0])
    if ours.move is theirs.move or {ours.move, theirs.move} == _PROHIBITION or not ours.policy:
        return list(claims)
    if theirs.topic == theirs.policy or ours.topic == ours.policy:
        return list(claims)
    return [
        replace(claim, premises=tuple(each for each in claim.premises if verb not in stems(each.text)))
        for claim in claims
        if verb not in stems(claim.text)
    ]


def _wordings(bank: Bank) -> list[tuple[str, Motion]]:
    return [(wording, motion) for motion in bank.motions for wording in motion.wordings if wording]


def _claims(bank: Bank) -> list[tuple[str, tuple[MainClaim, Motion]]]:
    return [(claim.text, (claim, motion)) for motion in bank.motions for claim in motion.claims]


def _uses(bank: Bank) -> list[tuple[str, Principle]]:
    return [(use, each) for each in bank.principles for use in each.used_for or (each.premise.text,)]


def _similarities(entries: Sequence[tuple[str, object]], text: str, reworded: _Rewording = str) -> Floats:
    vectors = np.concatenate([np.zeros((0, WIDTH), np.float32), *_pieces(entries, reworded)])
    similarity: Floats = vectors @ embed([text])[0]
    return similarity


def _pieces(entries: Sequence[tuple[str, object]], reworded: _Rewording) -> Iterator[Floats]:
    """In pieces, so that the work can be interrupted, and an imported bank leaves the rest cached."""
    for start in range(0, len(entries), _PIECE):
        yield _vectors(tuple(text for text, _ in entries[start : start + _PIECE]), reworded)


@lru_cache(maxsize=512)
def _vectors(texts: tuple[str, ...], reworded: _Rewording) -> Floats:
    # One sentence's embedding stands for the encoder's version.
    key = hashlib.sha256(repr(texts).encode() + embed(["Which encoder is this?"]).tobytes()).hexdigest()
    path = cache_dir() / "banks" / f"{key[:32]}.npy"
    with suppress(OSError, ValueError, EOFError):
        stored: Floats = np.load(path).reshape(len(texts), WIDTH)
        return stored
    vectors = embed([reworded(text) for text in texts])
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        np.save(path, vectors)
    return vectors
