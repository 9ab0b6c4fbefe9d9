"""Finds motions, main claims and principles in a bank by meaning. The vectors are cached on disk."""

import hashlib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

import numpy as np

from cded_desktop.domain.arrays import Floats, best_first
from cded_desktop.domain.case import opposite
from cded_desktop.nlp.models.encoder import WIDTH, embed
from cded_desktop.nlp.models.scorers import Features
from cded_desktop.nlp.models.stance import judge, judge_all
from cded_desktop.nlp.premises.weights import MATCHER_FILE, as_columns, decider, log_odds
from cded_desktop.nlp.text.content_words import stems, words
from cded_desktop.paths import cache_dir
from cded_desktop.storage.bank_file import Bank, MainClaim, Motion, Principle

_PIECE = 128
_WORDINGS_TRIED = 8
_MOTIONS_TRIED = 2


def prepare(bank: Bank) -> Iterator[object]:
    """Embeds the bank, yielding after each piece."""
    for entries in (_wordings(bank), _uses(bank), _claims(bank)):
        yield from _pieces(entries)


def claims_on(bank: Bank, motion: str) -> list[MainClaim]:
    """The bank's main claims on this motion, with their sides as this wording of it has them."""
    same, agrees = decider(MATCHER_FILE, "same_motion"), decider(MATCHER_FILE, "same_side")
    claims: list[MainClaim] = []
    for banked in nearest_motions(bank, motion):
        if words(motion) in map(words, banked.wordings):
            claims += banked.claims
        elif same.chances(features := motion_features(motion, banked))[0] >= same.threshold:
            agreement = agrees.chances(features)[0]
            if agreement >= agrees.threshold:
                claims += banked.claims
            elif 1 - agreement >= agrees.threshold:
                claims += [replace(claim, stance=opposite(claim.stance)) for claim in banked.claims]
    return claims


def nearest_motions(bank: Bank, motion: str) -> list[Motion]:
    """More than one, since an imported bank may hold a motion again."""
    wordings = _wordings(bank)
    nearest = (wordings[index][1] for index in best_first(_similarities(wordings, motion), _WORDINGS_TRIED))
    return list(dict.fromkeys(nearest))[:_MOTIONS_TRIED]


def motion_features(motion: str, banked: Motion) -> Features:
    """One row, for whether a typed motion is the bank's, and whether its proposer is on the same side."""
    wordings, typed = [each for each in banked.wordings if each], embed([motion])[0]
    similarity = embed(wordings) @ typed
    nearest = wordings[int(similarity.argmax())]
    there, back = judge_all([(motion, nearest), (nearest, motion)])
    ours, theirs = set(stems(motion)), set(stems(nearest))
    known = set(stems(" ".join((*wordings, *(claim.text for claim in banked.claims)))))
    # A motion's own arguments bear on it. On a motion that only looks alike, they take no side.
    sided = [judge(claim.text, motion) for claim in banked.claims[::3]]
    signs = [claim.stance.sign for claim in banked.claims[::3]]
    row = {
        "similarity": float(similarity.max()),
        "near_claims": float(np.mean(embed([claim.text for claim in banked.claims]) @ typed)),
        "new_words": len(ours - known) / max(len(ours), 1),
        "lost_words": len(theirs - ours) / max(len(theirs), 1),
        "neither": log_odds(there.neither) + log_odds(back.neither),
        "claims_neither": float(np.mean([log_odds(each.neither) for each in sided])),
        "leaning": log_odds(there.leaning),
        "leaning_back": log_odds(back.leaning),
        "claims_leaning": float(np.mean(np.multiply(signs, [log_odds(each.leaning) for each in sided]))),
    }
    row |= {f"strong_{name}": abs(value) for name, value in row.items() if "leaning" in name}
    return as_columns([row])


def nearest_claims(bank: Bank, text: str, count: int) -> list[tuple[MainClaim, Motion, float]]:
    claims = _claims(bank)
    similarity = _similarities(claims, text)
    return [(*claims[int(index)][1], float(similarity[index])) for index in best_first(similarity, count)]


def nearest_uses(bank: Bank, text: str, count: int) -> list[tuple[str, Principle, float]]:
    """The typical reasons nearest to this one, each with the principle that it leans on."""
    uses = _uses(bank)
    similarity = _similarities(uses, text)
    return [(*uses[int(index)], float(similarity[index])) for index in best_first(similarity, count)]


def _wordings(bank: Bank) -> list[tuple[str, Motion]]:
    return [(wording, motion) for motion in bank.motions for wording in motion.wordings if wording]


def _claims(bank: Bank) -> list[tuple[str, tuple[MainClaim, Motion]]]:
    return [(claim.text, (claim, motion)) for motion in bank.motions for claim in motion.claims]


def _uses(bank: Bank) -> list[tuple[str, Principle]]:
    return [(use, each) for each in bank.principles for use in each.used_for or (each.premise.text,)]


def _similarities(entries: Sequence[tuple[str, object]], text: str) -> Floats:
    vectors = np.concatenate([np.zeros((0, WIDTH), np.float32), *_pieces(entries)])
    similarity: Floats = vectors @ embed([text])[0]
    return similarity


def _pieces(entries: Sequence[tuple[str, object]]) -> Iterator[Floats]:
    """In pieces, so that the work can be interrupted, and an imported bank leaves the rest cached."""
    for start in range(0, len(entries), _PIECE):
        yield _vectors(tuple(text for text, _ in entries[start : start + _PIECE]))


@lru_cache(maxsize=512)
def _vectors(texts: tuple[str, ...]) -> Floats:
    # One sentence's embedding stands for the encoder's version.
    key = hashlib.sha256(repr(texts).encode() + embed(["Which encoder is this?"]).tobytes()).hexdigest()
    path = cache_dir() / "banks" / f"{key[:32]}.npy"
    with suppress(OSError, ValueError, EOFError):
        stored: Floats = np.load(path).reshape(len(texts), WIDTH)
        return stored
    vectors = embed(texts)
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        np.save(path, vectors)
    return vectors
