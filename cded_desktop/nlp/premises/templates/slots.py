"""Turns a reason and a goal into the phrases and conditions from which schemes are filled."""

import re
from dataclasses import dataclass, replace

from cded_desktop.nlp.models.parser import parse
from cded_desktop.nlp.premises.templates.actors import (
    EMPTY_SUBJECTS,
    POINTERS,
    actor_of,
    names_curb,
    names_topic,
)
from cded_desktop.nlp.premises.templates.concerns import concerns
from cded_desktop.nlp.premises.templates.goals import Goal, Move, move_named_by, opposite
from cded_desktop.nlp.premises.templates.grammar import (
    gerund,
    head_of,
    is_plural,
    roots,
    third_person,
    uncapitalised,
    verb_of_participle,
)
from cded_desktop.nlp.premises.templates.reasons import Clause, names_people, read_clauses, read_purpose
from cded_desktop.nlp.premises.templates.valence import CAUSING, LESSENING, is_negated, stem_set, valence
from cded_desktop.nlp.text.content_words import stem, stems

_STATES = stem_set(
    "be have depend rely need want deserve like know seem become remain exist require feel believe"
)
_QUANTIFIER = re.compile(r"^(some|many|most|all|several|lots|a lot)( of)? (?=\w)")
_VAGUE_SUBJECT = re.compile(r"(every\w*|no|nobody|nothing|few|any\w*|some\w+|each|my|th[ie]se?|\d+)\b")
_LEANS = re.compile(r"\b(it|this|these|my|I)\b|^(they|that)\b", re.I)
_NOT_A_FACT = re.compile(r"^(it|they|this|that|these|if)\b|\b(should|must|I|my)\b|[,;?]|\. ", re.I)
_SIGNS = {1: "welcome", 0: "neutral", -1: "unwelcome"}
_LONGEST_WHOLE = 18
_USING = {"use", "need", "rely", "depend"}
_SUPPLYING = stem_set("provide offer handle teach deliver serve cover fund supply meet manage solve do")
_EMPTY_PRAISE = stem_set(
    "important good bad wrong great thing idea necessary essential positive needed impact easier"
)
_LONGEST_TOPIC = 7
_LONGEST_EFFECT = 6
_MOST_CLAUSES = 3


@dataclass(frozen=True, slots=True)
class Filling:
    slots: dict[str, str]
    conditions: frozenset[str]


def fillings(reason: str, goal: Goal) -> list[Filling]:
    """One for each sound clause of the reason, and one for all of it where no clause can be reused."""
    slots, conditions = _from_goal(goal)
    slots |= concerns(reason, goal) | {"purpose": read_purpose(reason)}
    parts = [_from_clause(clause, goal) for clause in read_clauses(reason, goal)[:_MOST_CLAUSES]]
    if not any("actor" in more or more.get("clause") or more.get("norm") for more, _ in parts):
        parts.append(_from_whole(reason, goal))
    return [
        Filling({name: text for name, text in (slots | more).items() if text}, frozenset(conditions | holds))
        for more, holds in parts
    ]


def _from_goal(goal: Goal) -> tuple[dict[str, str], set[str]]:
    policy = _short(goal.policy, goal)
    slots = {"topic": _short(goal.topic, goal), "policy": policy}
    slots["entitlement" if names_people(goal.subject) else "verdict"] = goal.verdict
    slots["conclusion"] = uncapitalised(goal.text.rstrip("."))
    # The same claim, as it reads after "whether".
    slots["issue"] = uncapitalised(opposite(goal.text)) if is_negated(goal.text) else slots["conclusion"]
    conditions = set()
    if goal.favours is not None:
        conditions.add("for" if goal.favours else "against")
    if goal.topic != goal.policy:
        conditions.add("practice")
    if not goal.proposes if goal.policy else goal.favours is False:
        conditions.add("objects")
    if goal.policy:
        conditions.add("proposes" if goal.proposes else "resists")
    else:
        conditions.add("judges" if goal.favours is not None else "describes")
    if goal.move in (Move.BAN, Move.CURB):
        slots["curb"] = policy
    if goal.move in (Move.BAN, Move.ALLOW, Move.FUND, Move.MANDATE):
        slots[goal.move] = policy
    if goal.move is Move.ALLOW and goal.topic != goal.policy:
        slots["ban"] = slots["curb"] = f"a ban on {slots['topic']}"
    return slots, conditions


def _short(phrase: str, goal: Goal) -> str:
    """A long topic or policy would bury the premise that names it."""
    if len(phrase.split()) <= _LONGEST_TOPIC or phrase not in (goal.topic, goal.policy):
        return phrase
    if phrase == goal.policy:
        return "the proposal"
    return phrase if phrase[len(head_of(phrase)) :].startswith(" of ") else head_of(phrase)


def _from_clause(clause: Clause, goal: Goal) -> tuple[dict[str, str], set[str]]:
    if clause.modal in ("should", "must", "shall"):
        return _from_norm(clause, goal)
    sign = clause.valence
    conditions = {
        "predicts" if clause.modal in ("would", "will", "could") else "observes",
        "denies" if clause.negated else "asserts",
        "state" if stem(clause.verb) in _STATES else "act",
        _SIGNS[sign],
        "past" if clause.is_past else "present",
        "passive" if clause.is_passive else "active",
    }
    stands_alone = clause.subject not in EMPTY_SUBJECTS - {"people", "there"} and not _LEANS.search(
        clause.text
    )
    if clause.is_ability:
        conditions.add("ability")
    if clause.verb in _USING and roots(clause.direct_object) & roots(goal.topic):
        conditions.add("uses")
    slots = {"clause": clause.text if stands_alone else ""}
    actor, backed = actor_of(clause, goal)
    if not clause.negated or not re.search(r"\b(any\w*|ever|always|necessarily)\b", clause.rest):
        slots |= _verb_slots(_resolved(clause, goal, actor), goal)
    if not actor:
        return slots | _other_subject(clause, goal), conditions
    slots["actor"] = _QUANTIFIER.sub("", _short(actor, goal))
    # A speaker who seems to blame what they back is conceding a point, or has been misread.
    if backed is not None and sign != (-1 if backed else 1):
        conditions.add("praises" if backed else "blames")
        conditions.add("of-policy" if names_curb(actor, goal) or actor == goal.policy else "of-topic")
    return slots, conditions


def _from_whole(reason: str, goal: Goal) -> tuple[dict[str, str], set[str]]:
    """A short statement can follow "the fact that" as it stands, however it parses."""
    text = uncapitalised(reason)
    is_statement = any(word.dep_.startswith(("nsubj", "expl")) for word in parse(reason))
    if not is_statement or len(text.split()) > _LONGEST_WHOLE or _NOT_A_FACT.search(text):
        return {}, set()
    if names_topic(" ".join(text.split()[:2]), goal):
        return {}, set()
    predicts = re.search(r"\b(would|will|could)\b", text)
    return {"clause": text}, {
        "predicts" if predicts else "observes",
        "denies" if is_negated(text) else "asserts",
        _SIGNS[valence(text)],
    }


def _resolved(clause: Clause, goal: Goal, actor: str) -> Clause:
    """Spells out "them" in "tracking kids keeps them safe", and "it" where that can only be the topic."""
    plurals = [word for word in clause.subject.split()[1:] if names_people(word) and is_plural(word)]
    rest = re.sub(r"\bthem\b", plurals[0], clause.rest, count=1) if plurals else clause.rest
    if not actor and goal.topic != goal.policy and not is_plural(goal.topic):
        rest = re.sub(r"\bit$", lambda _: goal.topic, rest)
    return replace(clause, rest=rest)


def _from_norm(clause: Clause, goal: Goal) -> tuple[dict[str, str], set[str]]:
    """A "should" clause is a principle, unless it merely says the conclusion again."""
    if any(map(move_named_by, clause.action.split()[:2])) and " to " not in clause.action:
        return {}, set()
    if set(stems(clause.action)) <= set(stems(goal.text)):
        return {}, set()
    if names_topic(clause.subject, goal) and not names_people(clause.subject) and goal.favours:
        return _from_clause(replace(clause, modal="would"), goal)
    return {"norm": "" if _LEANS.search(clause.text) else clause.text}, set()


def _verb_slots(clause: Clause, goal: Goal) -> dict[str, str]:
    verb, rest = clause.verb, clause.rest
    if set(stems(clause.action)) <= _EMPTY_PRAISE | set(stems(goal.text)) or (
        verb == "be" and rest.startswith(("that ", "to "))
    ):
        return {}
    slots = {"do": clause.action, "doing": f"{gerund(verb)} {rest}", "does": f"{third_person(verb)} {rest}"}
    if verb == "be" and not clause.is_passive:
        slots["quality"] = rest
    if clause.modal in ("can", "could", "may", "might"):
        slots["does"] = f"can {clause.action}"
    if verb in ("need", "require") and not set(stems(rest)) & set(stems(goal.policy or goal.topic)):
        is_act = rest.startswith("to ")
        slots["needed_act" if is_act else "need"] = (
            re.sub(r"^to (be able to )?", "", rest) if is_act else clause.direct_object
        )
    if verb == "be" and (
        served := re.match(
            r"(?:essential|necessary|vital|needed|crucial) (?:for|to(?= an? | the )) (.+)", rest
        )
    ):
        slots = {"good": served[1]}
    if verb in ("depend", "rely", "like", "want", "enjoy") and not set(stems(rest)) & set(stems(goal.topic)):
        slots["need"] = clause.direct_object
    if (
        stem(verb) in CAUSING
        and rest.endswith(clause.direct_object)
        and len(clause.direct_object.split()) <= _LONGEST_EFFECT
    ):
        slots["effect"] = clause.direct_object
    elif stem(verb) in LESSENING:
        slots["lessened"] = clause.direct_object
    return {name: text.strip() for name, text in slots.items()}


def _other_subject(clause: Clause, goal: Goal) -> dict[str, str]:
    subject = _QUANTIFIER.sub("", clause.subject)
    if subject == "they" and names_people(goal.subject):
        subject = goal.subject
    if clause.agent and (verb := verb_of_participle(clause.rest.split()[0])) and stem(verb) in _SUPPLYING:
        return {"supplier": clause.agent, "do": f"{verb} {subject}"}
    if subject in (EMPTY_SUBJECTS | POINTERS) - {"people"} or _VAGUE_SUBJECT.match(subject):
        return {}
    slots = {"supplier": subject} if stem(clause.verb) in _SUPPLYING else {}
    if not names_people(subject):
        return slots | {"thing": subject, "others": subject}
    if names_people(goal.subject) and roots(subject) & roots(goal.subject) and not clause.is_past:
        slots["member"] = subject
    return slots | ({"people": subject, "others": subject} if is_plural(subject) else {})
