"""Splits pasted text into its claims, and parts a stated reason from its stated conclusion."""

import re
from dataclasses import dataclass, replace

from cded_desktop.domain.arrays import best_first
from cded_desktop.domain.document import Span
from cded_desktop.domain.premise import MAX_WORDS, UnusableTextError
from cded_desktop.nlp.models.encoder import embed
from cded_desktop.nlp.models.parser import parse, split_sentences
from cded_desktop.nlp.premises.templates.goals import Move, read_goal
from cded_desktop.nlp.premises.templates.grammar import capitalised, roots
from cded_desktop.nlp.premises.templates.normaliser import asserted, is_meaningful, tidy
from cded_desktop.nlp.text.content_words import stems

MOST_CLAIMS = 12
_LONGEST_CLAIM = 70
_LONGEST_SINGLE_CLAIM = 50
_MOST_CHARACTERS = MAX_WORDS * 20
_SAME_AS_MOTION = 0.8
_SO = r"(?:and )?(?:so|therefore|thus|hence|(?:that|this|which) is why|consequently)"
_THEREFORE = re.compile(rf"^{_SO},? (.+)", re.I)
_REASON_FIRST = (
    re.compile(rf"^(?P<reason>.+?)[,;]? {_SO},? (?!that |much |many |long )(?P<conclusion>.+)", re.I),
    re.compile(r"^(?:since|as|given that|if) (?P<reason>[^,]+), (?:then )?(?P<conclusion>.+)", re.I),
    re.compile(r"^(?P<reason>.+?),? and (?P<conclusion>(?:it |they |we )?(?:should|must) .+)", re.I),
)
_CONCLUSION_FIRST = re.compile(
    r"^(?P<conclusion>.+?)(?:,? (?:because|since|(?<!such )as)|[,:;]| -) (?!of |well )(?P<reason>.+)",
    re.I,
)
_CARRIES_ON = re.compile(r"^(this|that|it|they|these|those|he|she|for (example|instance))\b", re.I)
_COURTESY = re.compile(
    r"^(thank(s| you)|good (morning|afternoon|evening)|hello|hi|my name is"
    r"|(madam|mister|mr\.?) (speaker|chair)[.!]?$"
    r"|(i|we) (beg|urge|am proud|are proud|will (now|show|make|argue))|please vote|vote (pro|con|aff|neg))\b",
    re.I,
)


@dataclass(frozen=True, slots=True)
class Said:
    words: str
    """Exactly as pasted."""
    reason: str
    conclusion: str = ""


def claims_in(text: str, motion: str, *, has_conclusion: bool = False) -> tuple[list[Said], int]:
    """The claims in the speaker's order, and how many more were left out."""
    _check(text, motion)
    spans = [span for span in split_sentences(text) if _is_argument(span.of(text), motion)]
    if not spans:
        raise UnusableTextError("That does not read as a claim. Paste a sentence that the other side said.")
    if has_conclusion and len(text.split()) <= _LONGEST_SINGLE_CLAIM:
        return [Said(text.strip(), ". ".join(_said(span.of(text), motion).reason for span in spans))], 0
    claims = _joined(text, spans, motion)
    if len(claims) <= MOST_CLAIMS:
        return claims, 0
    vectors = embed([claim.reason for claim in claims])
    centrality = vectors @ (embed([motion])[0] if motion else vectors.mean(axis=0))
    return [claims[index] for index in sorted(best_first(centrality)[:MOST_CLAIMS])], len(
        claims
    ) - MOST_CLAIMS


def _check(text: str, motion: str) -> None:
    if not text.strip():
        raise UnusableTextError("There is nothing to explain. Paste a claim that the other side made.")
    if len(text.split()) > MAX_WORDS or len(text) > _MOST_CHARACTERS:
        raise UnusableTextError(
            f"That is longer than {MAX_WORDS:,} words. Paste one speech or less at a time."
        )


def _is_argument(sentence: str, motion: str) -> bool:
    is_courtesy = _COURTESY.match(sentence) and "because" not in sentence
    return not is_courtesy and is_meaningful(sentence, motion)


def _joined(text: str, spans: list[Span], motion: str) -> list[Said]:
    """Gives each conclusion that stands as a sentence of its own to the reasons beside it."""
    claims: list[Said] = []
    start, standing = 0, ""
    for number, span in enumerate(spans):
        said = _said(span.of(text), motion)
        follows = bool(claims) and "\n" not in text[spans[number - 1].end : span.start]
        whole = Span(start, span.end).of(text)
        drawn = _THEREFORE.match(said.reason)
        stands_alone = len(spans) > 1 and not said.conclusion and _is_thesis(said.reason, motion)
        if claims and not claims[-1].conclusion and (drawn or (stands_alone and follows)):
            claims[-1] = Said(whole, claims[-1].reason, capitalised(drawn[1]) if drawn else said.reason)
        elif stands_alone or (drawn and claims):
            standing = "" if motion and len(spans) > 3 else said.reason
        elif follows and _carries_on(said, claims[-1]):
            claims[-1] = replace(claims[-1], words=whole, reason=f"{claims[-1].reason}. {said.reason}")
        else:
            claims.append(replace(said, conclusion=said.conclusion or standing))
            start = span.start
    unique = {claim.reason.lower(): claim for claim in claims}
    return list(unique.values()) or [_said(spans[0].of(text), motion)]


def _carries_on(said: Said, previous: Said) -> bool:
    is_short = len(f"{previous.reason} {said.reason}".split()) <= _LONGEST_SINGLE_CLAIM
    # Two sentences that both start with a pronoun are two points about the motion.
    return is_short and bool(_CARRIES_ON.match(said.reason)) and not _CARRIES_ON.match(previous.reason)


def _said(sentence: str, motion: str) -> Said:
    text = tidy(" ".join(sentence.split()[:_LONGEST_CLAIM]), motion)
    for pattern in (*_REASON_FIRST, _CONCLUSION_FIRST):
        found = pattern.match(text)
        if found and _is_clause(found["reason"]):
            conclusion = capitalised(asserted(found["conclusion"]))
            if found["conclusion"].startswith(("should", "must")):
                conclusion = f"It {found['conclusion']}"
            is_marked = re.search(
                r"\b(because|therefore|thus|hence|so|is why)\b", text[len(found[1]) : found.start(2)]
            )
            if _is_thesis(conclusion, motion) or (is_marked and _is_stated_conclusion(conclusion, motion)):
                return Said(sentence, capitalised(found["reason"]), conclusion)
    return Said(sentence, asserted(text))


def _is_clause(text: str) -> bool:
    return bool(stems(text)) and any(word.dep_.startswith(("nsubj", "expl", "csubj")) for word in parse(text))


def _is_stated_conclusion(text: str, motion: str) -> bool:
    """After "so" or before "because": a view of the topic, or with no motion any clause at all."""
    goal = read_goal(text)
    is_on_motion = goal.favours is not None and bool(roots(goal.topic) & roots(motion))
    return _is_clause(text) and (not motion or is_on_motion)


def _is_thesis(text: str, motion: str) -> bool:
    """A call for a policy, as opposed to a principle such as "people should be free"."""
    goal = read_goal(text)
    if not goal.policy:
        return False
    if not motion:
        return goal.move is not Move.CHANGE or text.lower().startswith("we ")
    if goal.move is not Move.CHANGE and not stems(goal.topic):
        return True
    said, moved = embed([text, motion])
    return bool(said @ moved >= _SAME_AS_MOTION) and len(set(stems(text)) - set(stems(motion))) <= 2
