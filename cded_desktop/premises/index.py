"""Finds things in a bank by meaning. Embedding a bank takes seconds, so the vectors are kept on disk."""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

import numpy as np

from cded_desktop.findings import Stance
from cded_desktop.language.arrays import Floats, best_first
from cded_desktop.language.encoder import WIDTH, embed
from cded_desktop.language.motions import as_statement
from cded_desktop.language.stance import judge
from cded_desktop.language.words import stem, stems
from cded_desktop.paths import cache_dir
from cded_desktop.premises.bank import Bank, MainClaim, Motion, Principle
from cded_desktop.premises.goals import Goal, Move, read_goal

_SAME_WORDING = 0.95
_NEAR_WORDING = 0.6
_SAME_TOPIC = 0.8
_SURE = 0.7
_WORDINGS_TRIED = 6
_OTHER_SIDE = {Stance.PRO: Stance.CON, Stance.CON: Stance.PRO, Stance.UNCLEAR: Stance.UNCLEAR}
_PROHIBITION = {Move.BAN, Move.ALLOW}


def prepare(bank: Bank) -> None:
    _wordings(bank)
    _claims(bank)
    _uses(bank)


def claims_on(bank: Bank, statement: str) -> list[MainClaim]:
    """The bank's main claims on this motion, with their sides as this wording of it has them."""
    wordings, vectors = _wordings(bank)
    similarity = vectors @ embed([statement])[0]
    claims: list[MainClaim] = []
    used: list[Motion] = []
    for index in best_first(similarity)[:_WORDINGS_TRIED]:
        wording, motion = wordings[index]
        # A second motion is taken only where it is the same one again, as in an imported bank.
        if motion in used or similarity[index] < (_SAME_WORDING if used else _NEAR_WORDING):
            continue
        ours, theirs = read_goal(statement), read_goal(as_statement(wording))
        agrees = _agreement(ours, theirs, similarity[index])
        if agrees is not None:
            used.append(motion)
            claims += [
                claim if agrees else replace(claim, stance=_OTHER_SIDE[claim.stance])
                for claim in _fitted(motion.claims, ours, theirs)
            ]
    return claims


def nearest_claims(bank: Bank, text: str, count: int) -> list[tuple[MainClaim, Motion, float]]:
    claims, vectors = _claims(bank)
    similarity = vectors @ embed([text])[0]
    return [(*claims[int(index)], float(similarity[index])) for index in best_first(similarity)[:count]]


def nearest_principles(bank: Bank, texts: list[str], count: int) -> list[tuple[Principle, float]]:
    """Each principle is as near as the nearest of the reasons that it is used for."""
    principles, vectors = _uses(bank)
    similarity = (vectors @ embed(texts).T).max(axis=1)
    found: dict[Principle, float] = {}
    for index in best_first(similarity)[: count * 4]:
        found.setdefault(principles[index], float(similarity[index]))
    return list(found.items())[:count]


def _agreement(ours: Goal, theirs: Goal, similarity: float) -> bool | None:
    """Whether two wordings take the same side. None where they are different motions, or it is unsure."""
    if stems(ours.text) == stems(theirs.text) and ours.favours is not None and theirs.favours is not None:
        return ours.favours == theirs.favours
    topics = embed([ours.topic or ours.text, theirs.topic or theirs.text])
    if similarity < _SAME_WORDING and topics[0] @ topics[1] < _SAME_TOPIC:
        return None
    if all(goal.favours is not None and goal.topic != goal.policy for goal in (ours, theirs)):
        return ours.favours == theirs.favours
    judgement = judge(ours.text, theirs.text)
    return judgement.supports > judgement.contests if max(judgement[:2]) >= _SURE else None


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


def _wordings(bank: Bank) -> tuple[list[tuple[str, Motion]], Floats]:
    wordings = [(wording, motion) for motion in bank.motions for wording in motion.wordings if wording]
    return wordings, _vectors(tuple(wording for wording, _ in wordings), as_statement)


def _claims(bank: Bank) -> tuple[list[tuple[MainClaim, Motion]], Floats]:
    claims = [(claim, motion) for motion in bank.motions for claim in motion.claims]
    return claims, _vectors(tuple(claim.text for claim, _ in claims), str)


def _uses(bank: Bank) -> tuple[list[Principle], Floats]:
    uses = [(use, each) for each in bank.principles for use in each.used_for or (each.premise.text,)]
    return [principle for _, principle in uses], _vectors(tuple(use for use, _ in uses), str)


@lru_cache(maxsize=12)
def _vectors(texts: tuple[str, ...], reworded: Callable[[str], str]) -> Floats:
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
