"""Turns a reason and a goal into the phrases and conditions from which schemes are filled."""

import re
from dataclasses import dataclass

from cded_desktop.language.parsing import parse
from cded_desktop.language.words import stem, stems
from cded_desktop.premises.goals import Goal, Move, move_named_by
from cded_desktop.premises.grammar import gerund, is_plural, third_person, uncapitalised
from cded_desktop.premises.reasons import Clause, names_people, read_clauses
from cded_desktop.premises.valence import CAUSING, LESSENING, stem_set, valence

_POINTERS = {"it", "they", "this", "that", "these", "doing so", "doing this"}
_STATES = stem_set("be have need want deserve like know seem become remain exist require feel believe")
_EMPTY_SUBJECTS = {
    "there",
    "i",
    "we",
    "you",
    "people",
    "he",
    "she",
    "one",
    "what",
    "which",
    "some",
    "many",
    "all",
}
_QUANTIFIED = re.compile(
    r"^(some|many|most|all|every\w*|no\w*|few|any\w*|each|several|lots|a lot|our|my|\d+)\b"
)
_MOST_CLAUSES = 3


@dataclass(frozen=True, slots=True)
class Filling:
    slots: dict[str, str]
    conditions: frozenset[str]


def fillings(reason: str, goal: Goal) -> list[Filling]:
    """One for each sound clause of the reason; where there is none, one from the goal alone."""
    slots, conditions = _from_goal(goal)
    slots |= _names(reason, goal)
    parts = [_from_clause(clause, goal) for clause in read_clauses(reason, goal)[:_MOST_CLAUSES]]
    return [
        Filling({name: text for name, text in (slots | more).items() if text}, frozenset(conditions | holds))
        for more, holds in parts or [({}, set())]
    ]


def implied_goal(reason: str) -> Goal:
    """With no motion, "zoos harm animals" is still plainly against zoos."""
    for clause in read_clauses(reason, Goal("")):
        sign = _valence(clause)
        if sign and clause.subject not in _POINTERS | _EMPTY_SUBJECTS and not names_people(clause.subject):
            return Goal("", topic=clause.subject, favours=sign > 0)
    return Goal("")


def implied_attitude(reason: str, goal: Goal) -> int:
    """1 where the reason praises the topic or blames a curb on it, -1 for the reverse, and otherwise 0."""
    for clause in read_clauses(reason, goal):
        if _names_topic(clause.subject, goal) and not names_people(clause.subject):
            return _valence(clause) * (-1 if _names_curb(clause.subject, goal) else 1)
    return 0


def _from_goal(goal: Goal) -> tuple[dict[str, str], set[str]]:
    slots = {"topic": goal.topic, "policy": goal.policy, "verdict": goal.verdict}
    slots["conclusion"] = uncapitalised(goal.text.rstrip("."))
    conditions = set()
    if goal.favours is not None:
        conditions.add("for" if goal.favours else "against")
    if goal.policy:
        conditions.add("proposes" if goal.proposes else "resists")
    else:
        conditions.add("judges" if goal.favours is not None else "describes")
    if goal.move in (Move.BAN, Move.CURB):
        slots["curb"] = goal.policy
    if goal.move in (Move.BAN, Move.ALLOW, Move.FUND, Move.MANDATE):
        slots[goal.move] = goal.policy
    if goal.move is Move.ALLOW and goal.topic != goal.policy:
        slots["ban"] = slots["curb"] = f"a ban on {goal.topic}"
    return slots, conditions


def _names(reason: str, goal: Goal) -> dict[str, str]:
    """A place that the reason holds up as an example, with its preposition."""
    for entity in parse(reason).ents:
        if entity.label_ == "GPE" and not set(stems(entity.text)) & set(stems(goal.text)):
            if not re.fullmatch(r"(the )?(u\.?s\.?a?\.?|united states|america)", entity.text, re.I):
                return {"place": entity.text}
    return {}


def _valence(clause: Clause) -> int:
    return valence(clause.action) * (-1 if clause.negated else 1)


def _names_topic(phrase: str, goal: Goal) -> bool:
    """Shares a word with the topic, allowing for "vaccines" beside "vaccination"."""
    own = {each[:6] for each in stems(f"{goal.topic} {goal.policy}")}
    head = re.split(r" (?:in|at|on|who|that|from|with) ", phrase)[0].split()
    is_action = head[0].endswith("ing") or " of " in phrase
    return bool(own & {each[:6] for each in stems(phrase if is_action else head[-1])}) or _names_curb(
        phrase, goal
    )


def _names_curb(phrase: str, goal: Goal) -> bool:
    curbs = [word for word in phrase.split()[:3] if move_named_by(word) in (Move.BAN, Move.CURB)]
    curbs = [word for word in curbs if stem(word) not in stems(goal.topic) and not word.startswith("crim")]
    return bool(curbs) and goal.move in (Move.BAN, Move.CURB, Move.ALLOW)


def _from_clause(clause: Clause, goal: Goal) -> tuple[dict[str, str], set[str]]:
    if clause.modal in ("should", "must", "shall", "ought"):
        return _from_norm(clause, goal)
    slots = {"clause": clause.text}
    conditions = {"predicts" if clause.modal in ("would", "will", "could") else "observes"}
    if sign := _valence(clause):
        conditions.add("welcome" if sign > 0 else "unwelcome")
    if clause.is_past:
        conditions.add("past")
    is_pointer = clause.subject in _POINTERS
    if is_pointer or clause.subject in _EMPTY_SUBJECTS or re.search(r"\b(it|this|my|I)\b", clause.text):
        slots["clause"] = "" if clause.subject not in ("people", "there") else clause.text
    if not clause.negated or not re.search(r"\b(any\w*|ever|always|necessarily)\b", clause.rest):
        slots |= _verb_slots(clause)
    conditions.add("denies" if clause.negated else "asserts")
    conditions.add("state" if stem(clause.verb) in _STATES else "act")
    actor, backed = _actor(clause, goal, sign)
    if actor:
        slots["actor"] = actor
        # A speaker who seems to blame what they back is conceding a point, or has been misread.
        if backed is not None and sign != (-1 if backed else 1):
            conditions.add("praises" if backed else "blames")
            conditions.add("of-policy" if _names_curb(actor, goal) or actor == goal.policy else "of-topic")
    elif not is_pointer:
        slots |= _other_subject(clause, goal)
    elif clause.subject == "they" and names_people(goal.subject):
        slots["member"] = goal.subject
    return slots, conditions


def _from_norm(clause: Clause, goal: Goal) -> tuple[dict[str, str], set[str]]:
    """A "should" clause is a principle, unless it merely says the conclusion again."""
    is_own = _names_topic(clause.subject, goal) and not names_people(clause.subject)
    if is_own or clause.subject in _POINTERS or set(stems(clause.action)) <= set(stems(goal.text)):
        return {}, set()
    if any(move_named_by(word) in (Move.BAN, Move.CURB) for word in clause.action.split()[:2]):
        return {}, set()
    return {"norm": "" if re.search(r"\b(it|this)\b", clause.text) else clause.text}, set()


def _verb_slots(clause: Clause) -> dict[str, str]:
    verb, rest = clause.verb, clause.rest
    slots = {"do": clause.action, "doing": f"{gerund(verb)} {rest}", "does": f"{third_person(verb)} {rest}"}
    if verb == "be" and not clause.is_passive:
        slots["quality"] = rest
    if verb in ("need", "require") and not rest.startswith("to "):
        slots["need"] = clause.direct_object
    elif verb == "need":
        slots["needed_act"] = rest.removeprefix("to ")
    if stem(verb) in CAUSING:
        slots["effect"] = clause.direct_object
    elif stem(verb) in LESSENING:
        slots["lessened"] = clause.direct_object
    return slots


def _actor(clause: Clause, goal: Goal, sign: int) -> tuple[str, bool | None]:
    """The subject, where it is the topic or the policy, and whether the speaker backs it."""
    subject = clause.subject
    if subject in _POINTERS:
        if re.match(r"(\w+ ){1,3}(to|that|for \w+ to) ", clause.rest) and clause.verb == "be":
            return "", None
        if subject == "they" and not is_plural(goal.topic):
            return "", None
        fits_topic = not sign or goal.favours is None or (sign > 0) == goal.favours
        is_policy = not fits_topic if sign else clause.modal in ("would", "will")
        return (goal.policy, goal.proposes) if goal.policy and is_policy else (goal.topic, goal.favours)
    if not _names_topic(subject, goal) or (names_people(subject) and not names_people(goal.topic)):
        return "", None
    if names_people(subject) and goal.topic == goal.policy and not subject.split()[0].endswith("ing"):
        return "", None
    if goal.favours is None:
        return subject, None
    return subject, goal.favours != _names_curb(subject, goal)


def _other_subject(clause: Clause, goal: Goal) -> dict[str, str]:
    subject = clause.subject
    if subject in _EMPTY_SUBJECTS - {"people"} or _QUANTIFIED.match(subject):
        return {}
    if not names_people(subject):
        return {"thing": subject}
    slots = {"people": subject} if is_plural(subject) else {}
    if names_people(goal.subject) and subject != "people":
        slots["member"] = subject
    return slots
