"""Whether a clause is about the topic or the policy, and so whether it praises or blames them."""

import re

from cded_desktop.nlp.models.encoder import embed
from cded_desktop.nlp.premises.templates.goals import Goal, Move, move_named_by
from cded_desktop.nlp.premises.templates.grammar import head_of, is_plural, roots
from cded_desktop.nlp.premises.templates.reasons import Clause, names_people, read_clauses
from cded_desktop.nlp.text.content_words import stem, stems

POINTERS = {"it", "they", "this", "that", "these", "doing so", "doing this"}
EMPTY_SUBJECTS = {"there", "i", "we", "you", "people", "he", "she", "one", "what", "which", "some", "many"}
_RIVAL = re.compile(
    r"\b(other|traditional|alternative|conventional|ordinary|regular|normal|real|not|no|non)\b"
)
_SAME_THING = 0.65
_SAME_POLICY = 0.5


def actor_of(clause: Clause, goal: Goal) -> tuple[str, bool | None]:
    """The subject, where it is the topic or the policy, and whether the speaker backs it."""
    if clause.subject in POINTERS:
        return _pointed_at(clause, goal)
    if clause.subject in ("we", "you") and clause.by_policy:
        return goal.policy, goal.proposes
    if not names_topic(clause.subject, goal) or (_is_group(clause.subject) and clause.negated):
        return "", None
    return clause.subject, None if goal.favours is None else goal.favours != names_curb(clause.subject, goal)


def implied_goal(reason: str) -> Goal:
    """With no motion, "zoos harm animals" is still plainly against zoos."""
    for clause in read_clauses(reason, Goal("")):
        if (
            clause.valence
            and clause.subject not in POINTERS | EMPTY_SUBJECTS
            and not _is_group(clause.subject)
        ):
            return Goal("", topic=clause.subject, favours=clause.valence > 0)
    return Goal("")


def implied_attitude(reason: str, goal: Goal) -> int:
    """1 where the reason praises the topic or blames a curb on it, -1 for the reverse, and otherwise 0."""
    for clause in read_clauses(reason, goal):
        if names_topic(clause.subject, goal):
            return clause.valence * (-1 if names_curb(clause.subject, goal) else 1)
    return 0


def names_topic(phrase: str, goal: Goal) -> bool:
    if (
        not goal.topic
        or phrase in POINTERS | EMPTY_SUBJECTS
        or set(_RIVAL.findall(phrase)) - set(_RIVAL.findall(goal.topic))
    ):
        return False
    if names_curb(phrase, goal):
        return True
    is_policy = goal.topic == goal.policy
    if _is_group(phrase) and (is_policy or not names_people(goal.topic)):
        return False
    vectors = embed([phrase, goal.topic])
    similarity = float(vectors[0] @ vectors[1])
    is_action = phrase.split()[0].endswith("ing") or " of " in phrase
    named = roots(phrase if is_action else head_of(phrase).split()[-1])
    if is_policy:
        # "Ukraine" shares a word with "admitting Ukraine", but is not the policy.
        is_name = phrase.split()[-1].istitle() and not is_action
        return bool(named & roots(goal.policy)) and similarity >= _SAME_POLICY and not is_name
    own = roots(f"{head_of(goal.topic)} {goal.policy.partition(' ')[0]}")
    return bool(named & own) or similarity >= _SAME_THING


def names_curb(phrase: str, goal: Goal) -> bool:
    curbs = [word for word in phrase.split()[:3] if move_named_by(word) in (Move.BAN, Move.CURB)]
    curbs = [word for word in curbs if stem(word) not in stems(goal.topic) and not word.startswith("crim")]
    return bool(curbs) and goal.move in (Move.BAN, Move.CURB, Move.ALLOW)


def _pointed_at(clause: Clause, goal: Goal) -> tuple[str, bool | None]:
    """An "it" is the topic, unless what is said of it only makes sense of the policy."""
    sign = clause.valence
    is_dummy = clause.verb == "be" and re.match(r"(\w+ ){1,3}(to|that|for \w+ to) ", clause.rest)
    if is_dummy or (clause.subject == "they" and not is_plural(goal.topic)) or (clause.is_past and not sign):
        return "", None
    is_policy = (sign > 0) != goal.favours if sign else clause.modal in ("would", "will")
    is_policy = is_policy and clause.subject != "they"
    return (goal.policy, goal.proposes) if goal.policy and is_policy else (goal.topic, goal.favours)


def _is_group(phrase: str) -> bool:
    return names_people(phrase) and not phrase.split()[0].endswith("ing")
