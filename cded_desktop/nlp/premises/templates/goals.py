"""What a conclusion asks for: its topic, the policy, and the speaker's attitude to each.

Conclusions are short and formulaic, so patterns read them more surely than the parser does.
"""

import re
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import lru_cache

from cded_desktop.nlp.models.parser import parse
from cded_desktop.nlp.premises.templates.grammar import (
    PREPOSITIONS,
    capitalised,
    gerund,
    is_plural,
    third_person,
    uncapitalised,
    verb_of_participle,
)
from cded_desktop.nlp.premises.templates.negation import expanded, standardised
from cded_desktop.nlp.premises.templates.valence import stem_set, valence
from cded_desktop.nlp.text.content_words import stem


class Move(StrEnum):
    BAN = "ban"
    CURB = "curb"
    """Ends or lessens something without outlawing it."""
    ALLOW = "allow"
    FUND = "fund"
    MANDATE = "mandate"
    CHANGE = "change"
    """Any other policy."""
    JUDGE = "judge"
    """No policy: the conclusion calls the topic good or bad, or states a fact."""


@dataclass(frozen=True, slots=True)
class Goal:
    text: str
    move: Move = Move.JUDGE
    topic: str = ""
    """A noun phrase: "whaling", or "raising the speed limit" where the policy is itself the topic."""
    favours: bool | None = None
    """Whether the speaker is for the topic."""
    policy: str = ""
    """What is proposed or resisted: "banning whaling"."""
    proposes: bool = False
    subject: str = ""
    verdict: str = ""
    """What the conclusion says of its subject, in the singular: "should be banned"."""


_MOVES = {
    Move.BAN: stem_set(
        "ban prohibit outlaw criminalize criminalise forbid illegal criminal crime censor bar"
    ),
    Move.CURB: stem_set(
        "abolish end abandon stop scrap eliminate close cancel limit restrict oppose fight drop repeal "
        "remove regulate tax cap defund dismantle reject boycott curb phase discourage shut disband lift"
    ),
    Move.ALLOW: stem_set("allow permit legalize legalise decriminalize decriminalise legal"),
    Move.FUND: stem_set("subsidize subsidise fund finance free invest"),
    Move.MANDATE: stem_set("mandatory compulsory require mandate force oblige obligatory"),
}
_BACKING = stem_set(
    "support adopt introduce keep embrace promote encourage retain implement have use provide"
)
_MODAL = re.compile(
    r"^(?P<subject>.+?) (?P<modal>should|must|ought|shall|(?:do(?:es)? not )?(?:needs?|ha(?:ve|s))(?= to ))"
    r"(?P<negation> not| never| no longer)?(?: to)? (?:(?!\w+ply)\w{3,}ly |also |all |still )?"
    r"(?P<verb>[\w-]+) ?(?P<rest>.*)$",
    re.I,
)
_NEED = re.compile(
    r"^(?P<subject>.+?)(?P<negation> do(?:es)? not| no longer)?(?: still| really)? "
    r"(?P<verb>need|deserve)s? (?P<rest>.+)$"
)
_AUXILIARY = re.compile(
    r"\b(should|must|ought|shall|will|would|can|could|is|are|was|were|does|do|did)\b( not\b| never\b)?", re.I
)
_INSTITUTION = re.compile(
    r"\b(we|governments?|states?|society|countr(y|ies)|nations?|house|congress|law|legislation|schools?|cities|"
    r"city|colleges?|universit(y|ies)|union|councils?|democracies|u\.?s\.?a?|uk|eu|un|nato|america|britain)\W?$",
    re.I,
)
_PRICED = re.compile(r"free to (hire|rent|use|ride|enter|visit|attend|borrow|all|everyone)$")
_SINGULAR = {"is": "is", "are": "is", "were": "was", "have": "has", "do": "does"}


def move_named_by(word: str) -> Move | None:
    return next((move for move, stems in _MOVES.items() if stem(word) in stems), None)


@lru_cache(maxsize=1024)
def read_goal(conclusion: str) -> Goal:
    text = standardised(conclusion)
    if not text:
        return Goal(conclusion)
    text = _as_order(text) or text
    parts = _MODAL.match(text)
    is_surmise = parts and parts["verb"] == "have" and verb_of_participle(parts["rest"].partition(" ")[0])
    if parts and not (is_surmise and parts["modal"] == "must"):
        proposes = not parts["negation"] and "not" not in parts["modal"]
        goal = _policy_goal(parts["subject"], parts["verb"].lower(), parts["rest"])
        verdict = goal.verdict if proposes else goal.verdict.replace("should", "should not", 1)
        return replace(
            goal, text=conclusion, proposes=proposes, favours=goal.favours == proposes, verdict=verdict
        )
    if parts := _NEED.match(text):
        return _need_goal(conclusion, parts)
    return _judgement(conclusion, text)


def opposite(statement: str) -> str:
    """What the other side of a motion concludes."""
    text = expanded(statement)
    for one, other in (("harm", "good"), ("good", "harm")):
        if f"more {one} than {other}" in text:
            return text.replace(f"more {one} than {other}", f"more {other} than {one}")
    verb = _main_verb(text)
    found = re.search(r"\b(should|must|ought)\b( not\b| never\b)?", text) or _AUXILIARY.match(text, verb or 0)
    if found:
        return f"{text[: found.end(1)]}{'' if found[2] else ' not'}{text[found.end() :]}"
    token = next((each for each in parse(text) if each.idx == verb), None)
    if token is None or token.dep_ == "aux":
        return f"It is not true that {uncapitalised(text)}"
    support = {"VBZ": "does", "VBD": "did"}.get(token.tag_, "do")
    return capitalised(f"{text[: token.idx]}{support} not {token.lemma_}{text[token.idx + len(token) :]}")


def _as_order(text: str) -> str | None:
    """An imperative, reworded with "should"."""
    if text.startswith(("do not ", "never ")):
        return f"we should {text.removeprefix('do ')}"
    first = text.partition(" ")[0]
    if first.endswith(("ing", "s", "ed")) or _AUXILIARY.search(text):
        return None
    words = parse(capitalised(text))
    is_order = words[0].tag_ == "VB" and words[0].dep_ == "ROOT"
    return f"we should {text}" if is_order or move_named_by(first) in (Move.BAN, Move.CURB) else None


def _policy_goal(subject: str, verb: str, rest: str) -> Goal:
    """The goal of someone who proposes the policy."""
    said = Goal("", subject=subject, verdict=f"should {verb} {rest}".strip())
    if verb in ("remain", "stay", "continue", "exist") and rest in ("", "open", "in place"):
        return replace(said, move=Move.CHANGE, topic=subject, favours=True, policy=f"keeping {subject}")
    if verb in ("be", "become", "remain", "stay"):
        first, _, tail = re.sub(r"^(made|more|\w{3,}ly)( \w{3,}ly)? ", "", rest).partition(" ")
        if active := verb_of_participle(first):
            return _acting_on(said, active, subject, tail)
        return _made(said, rest.removeprefix("made "))
    if verb in ("have", "get", "receive") and subject != "we":
        return _change(said, f"giving {subject} {rest}")
    if verb == "stop" and not _INSTITUTION.search(subject) and re.match(r"\w+ing\b", rest):
        return Goal("", Move.CURB, rest, False, f"giving up {rest}")
    is_rule_making = move_named_by(verb) in (Move.BAN, Move.ALLOW, Move.FUND) or verb in ("abolish", "scrap")
    if not _INSTITUTION.search(subject) and not is_rule_making:
        return _change(said, f"having {subject} {verb} {rest}")
    if verb in ("give", "grant") and (given := re.match(r"(.+?) ((?:the|an?) .+)", rest)):
        return _change(Goal("", subject=given[1], verdict=f"should be given {given[2]}"), f"giving {rest}")
    if verb == "make" and (made := re.match(r"(.+) (illegal|legal|free|mandatory|compulsory)\b(.*)", rest)):
        return _made(Goal("", subject=made[1], verdict=f"should be {made[2]}{made[3]}"), made[2] + made[3])
    return _acting_on(Goal(""), verb, rest, "")


def _acting_on(said: Goal, verb: str, target: str, tail: str) -> Goal:
    particle = re.match(r"(out|down|off|up)\b ?", tail)
    if particle:
        target, tail = f"{particle[1]} {target}", tail[particle.end() :]
    policy = " ".join(f"{gerund(verb)} {target} {tail}".split())
    move = move_named_by(verb)
    topic = re.sub(r"^(out|down|in|against) ", "", target)
    if (
        not topic
        or topic.startswith(("for ", "to ", "more "))
        or (move is None and stem(verb) not in _BACKING)
    ):
        return _change(said, policy)
    whole = f"{topic} {tail}".strip()
    if barred := re.match(r"(.+?) from (\w+ing\b.*)", whole):
        topic = f"{barred[1]} {barred[2]}"
    elif move not in (Move.BAN, Move.CURB) and " to " in whole and (move or tail.startswith("to ")):
        return replace(_change(said, policy), move=move or Move.CHANGE)
    elif re.match(rf"(?!by|to)({PREPOSITIONS})\b", tail):
        topic = whole
    if verb == "stop" and re.match(r"\w+ing ", topic):
        policy = f"putting an end to {topic}"
    if not said.subject:
        said = replace(said, subject=topic, verdict=_passive_verdict(verb, move))
    favours = move not in (Move.BAN, Move.CURB)
    return replace(said, move=move or Move.CHANGE, topic=topic, favours=favours, policy=policy)


def _passive_verdict(verb: str, move: Move | None) -> str:
    if move is None or verb in ("fight", "forbid", "shut", "phase", "invest"):
        return ""
    return f"should be {gerund(verb).removesuffix('ing')}ed"


def _made(said: Goal, quality: str) -> Goal:
    if quality.startswith("able to ") or (quality.startswith("free to ") and not _PRICED.match(quality)):
        return replace(_change(said, f"allowing {said.subject} {quality[5:]}"), move=Move.ALLOW)
    verb = "having" if re.match(rf"({PREPOSITIONS})\b", quality) else "making"
    policy = f"{verb} {said.subject} {quality}"
    move = next(filter(None, map(move_named_by, quality.split()[:2])), None)
    if move is None or move in (Move.MANDATE, Move.FUND):
        return replace(_change(said, policy), move=move or Move.CHANGE)
    return replace(said, move=move, topic=said.subject, favours=move is Move.ALLOW, policy=policy)


def _change(said: Goal, policy: str) -> Goal:
    return replace(said, move=Move.CHANGE, topic=policy.strip(), favours=True, policy=policy.strip())


def _need_goal(conclusion: str, parts: re.Match[str]) -> Goal:
    wanted = not parts["negation"]
    if parts["verb"] == "need":
        return Goal(conclusion, topic=parts["rest"], favours=wanted)
    verdict = f"{'deserves' if wanted else 'does not deserve'} {parts['rest']}"
    policy = f"giving {parts['subject']} {parts['rest']}"
    return Goal(conclusion, Move.CHANGE, policy, wanted, policy, wanted, parts["subject"], verdict)


def _judgement(conclusion: str, text: str) -> Goal:
    verb = _main_verb(text)
    if not verb:
        return Goal(conclusion)
    subject, predicate = text[:verb].strip(), text[verb:]
    subject = re.sub(r" (\w+ly|often|always|still|also)$", "", subject)
    if (
        subject in ("it", "there", "we", "they", "this", "you")
        or subject.endswith("people")
        or len(subject.split()) > 9
    ):
        return Goal(conclusion)
    first, _, rest = predicate.partition(" ")
    if (is_plural(subject) or first == "are") and not re.fullmatch(r"will|can|[cw]ould|may|did|\w+ed", first):
        first = _SINGULAR.get(first) or third_person(first)
    sign = valence(re.sub(r"(?<!harm)(?<!good) than .*", "", predicate))
    verdict = f"{first} {rest}".strip()
    return Goal(
        conclusion, topic=subject, favours=sign > 0 if sign else None, subject=subject, verdict=verdict
    )


def _main_verb(text: str) -> int | None:
    """Where the predicate starts."""
    words = parse(text)
    root = next((word for word in words if word.dep_ == "ROOT" and word.pos_ in ("VERB", "AUX")), None)
    if root is not None and root.i and (root.tag_ not in ("VBG", "VBN") or root.n_lefts > 1):
        return min(word.idx for word in (root, *root.lefts) if word is root or word.dep_.startswith("aux"))
    found = _AUXILIARY.search(text) or re.search(
        r"(?<= )(bring|cause|harm|help|benefit|hurt|exploit|work)s?\b", text
    )
    return found.start() if found else None
