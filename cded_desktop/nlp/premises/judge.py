"""Judges what the language model wrote: which side the speaker is on, and which drafts are worth showing."""

import re
from collections.abc import Sequence

from scipy.special import expit

from cded_desktop.nlp.models.encoder import embed
from cded_desktop.nlp.models.llm.prompts import Frame
from cded_desktop.nlp.models.llm.writing import Draft, Writing
from cded_desktop.nlp.models.parser import entity_of, parse
from cded_desktop.nlp.models.scorers import Features
from cded_desktop.nlp.models.stance import judge_all
from cded_desktop.nlp.premises.matcher import chance_of_pro
from cded_desktop.nlp.premises.selection import is_new, restates
from cded_desktop.nlp.premises.weights import JUDGE_FILE, as_columns, decider, log_odds
from cded_desktop.nlp.text.content_words import stems

_MOST_KEPT = 3
_NAME_OR_NUMBER = re.compile(r"(?<=[ \-])[A-Z][^\W\d_]+|\d+(?:[.,]\d+)*")
_NAMED_THINGS = ("GPE", "NORP", "PERSON", "LOC")
_NAME_ROOT = 4
"""Letters, so that "Chinese" is not new beside "China"."""


def chance_of_pro_given(claim: str, motion: str, written: Writing) -> float:
    """By the language model and the stance model together."""
    return float(decider(JUDGE_FILE, "side").chances(leaning_features(claim, motion, written))[0])


def leaning_features(claim: str, motion: str, written: Writing) -> Features:
    return {
        "writer_on_claim": [written.leanings[0]],
        "writer_on_conclusion": [written.leanings[1]],
        "stance_on_claim": [log_odds(chance_of_pro(claim, motion))],
        "stance_on_conclusion": [log_odds(chance_of_pro(written.conclusion or claim, motion))],
    }


def best_drafts(written: Writing, claim: str, given: str) -> list[tuple[Draft, float]]:
    """The best few that differ, each with its chance of being useful. `given` is all that the user gave."""
    drafts = [
        each for each in written.drafts if is_grounded(each.text, given) and not restates(each.text, claim)
    ]
    if not drafts:
        return []
    head = decider(JUDGE_FILE, "draft")
    useful, bad = expit(head.scorer(draft_features(drafts, claim, written.conclusion or claim))).T.tolist()
    kept: list[tuple[Draft, float]] = []
    for index in sorted(range(len(drafts)), key=lambda each: bad[each] - useful[each]):
        is_trusted = useful[index] / (useful[index] + bad[index]) >= head.threshold
        if is_trusted and is_new(drafts[index].text, [each.text for each, _ in kept]):
            kept.append((drafts[index], useful[index]))
    return kept[:_MOST_KEPT]


def is_grounded(text: str, source: str) -> bool:
    """Whether each name and number in the text is the source's."""
    numbers, lowered = set(_NAME_OR_NUMBER.findall(source)), source.lower()
    opening_name = [word.text for word in parse(text)[:1] if entity_of(word) in _NAMED_THINGS]
    return all(
        found in numbers
        or (not found[0].isdigit() and re.search(rf"\b{re.escape(found[:_NAME_ROOT].lower())}", lowered))
        for found in (*opening_name, *_NAME_OR_NUMBER.findall(text))
    )


def draft_features(drafts: Sequence[Draft], claim: str, conclusion: str) -> Features:
    vectors = embed([claim, conclusion, *(draft.text for draft in drafts)])
    said = set(stems(f"{claim} {conclusion}"))
    on_conclusion = judge_all([(draft.text, conclusion) for draft in drafts])
    from_claim = judge_all([(claim, draft.text) for draft in drafts])
    rows = []
    for draft, vector, ahead, behind in zip(drafts, vectors[2:], on_conclusion, from_claim, strict=True):
        own = stems(draft.text)
        row = {
            "soundness": draft.soundness,
            "frame_log_chance": draft.frame_log_chance,
            "fluency": draft.fluency,
            "least_log_chance": draft.least_log_chance,
            "near_claim": float(vector @ vectors[0]),
            "near_conclusion": float(vector @ vectors[1]),
            "new_words": len(set(own) - said) / max(len(own), 1),
            "repeated_words": len(own) - len(set(own)),
            "supports_conclusion": log_odds(ahead.supports),
            "contests_conclusion": log_odds(ahead.contests),
            "claim_supports": log_odds(behind.supports),
            "claim_contests": log_odds(behind.contests),
        }
        rows.append(row | {f"is_{frame}": float(draft.frame is frame) for frame in Frame})
    return as_columns(rows)
