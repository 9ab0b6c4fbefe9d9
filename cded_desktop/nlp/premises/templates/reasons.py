"""Reads a stated reason from its parse: who does what, and whether that is good or bad."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from spacy.tokens import Doc, Token

from cded_desktop.nlp.models.parser import parse
from cded_desktop.nlp.premises.templates.goals import Goal, move_named_by
from cded_desktop.nlp.premises.templates.grammar import (
    PREPOSITIONS,
    capitalised,
    gerund,
    head_of,
    is_plural,
    uncapitalised,
)
from cded_desktop.nlp.premises.templates.phrases import LONGEST_PHRASE, complement_of, object_phrase, text_of
from cded_desktop.nlp.premises.templates.valence import stem_set, valence
from cded_desktop.nlp.text.content_words import stem, stems
from cded_desktop.readers.text.dictionary import dictionary

_LONGEST_SUBJECT = 8
_REPORTING = stem_set(
    "show say find suggest prove think believe argue claim report agree warn mean know feel indicate "
    "state conclude confirm demonstrate reveal estimate"
)
_LEADS_IN = stem_set("help tend serve continue seem use design intend mean go try")
_MEANS = {"way", "necessary", "essential", "vital", "important", "means", "tool", "place"}
_BY_POLICY = re.compile(r"\b(?:by|if we|if you) (\w+)", re.I)
_BEFORE_AUXILIARY = re.compile(r"(?:[\w'-]+ ){0,7}?[\w'-]+(?= (?:would|will|can|could|is|are)\b)")
_CONCEDING = r"(while|although|though|even|if|unless)\b"
_PERSON = re.compile(
    r"\b(people|persons?|child(ren)?|kids?|(wo)?men|teen(ager)?s?|adults?|citizens?|youth|famil(y|ies)|olds"
    r"|(teach|work|vot|own|play|driv)er|\w+ists?|\w+[ci]ans|\w+ees|(stud|par|pati|resid)ents?|(migr|ten)ants"
    r"|(?!pap|comput|numb|pow|bord|ord|contain|burg|riv|fact|err|col|react|behavi|fertili|cent)\w{3,}[eo]rs"
    r"|athletes?|individuals?|victims?|criminals?|pupils?|immigrants|couples|girls|boys|judges|critics|idiots"
    r"|landlords|scholars|m[ou]ms|dads|(every|some|any)one|we|you|i|he|she)$",
    re.I,
)


@dataclass(frozen=True, slots=True)
class Clause:
    subject: str
    verb: str
    """The base form; "be" for a passive."""
    rest: str
    """What follows the verb, trimmed to a phrase that can stand in another sentence."""
    direct_object: str
    modal: str
    negated: bool
    agent: str
    """Who does it, in a passive clause."""
    is_ability: bool
    by_policy: bool
    """It follows "by banning it" or "if we ban it"."""
    is_past: bool
    is_passive: bool
    text: str
    """The whole clause, or empty where it is too long to reuse."""

    @property
    def action(self) -> str:
        return f"{self.verb} {self.rest}".strip()

    @property
    def valence(self) -> int:
        # A late "no", as in "breaks the law for no reason", does not reverse the verb.
        action = re.sub(rf" (?:{PREPOSITIONS}|and|but) (?:no|not|nothing)\b.*", "", self.action)
        return valence(action) * (-1 if self.negated else 1)


def names_people(phrase: str) -> bool:
    return bool(_PERSON.search(head_of(phrase)))


def read_clauses(reason: str, goal: Goal) -> list[Clause]:
    """The clauses whose parse looks sound, in the speaker's order."""
    text = uncapitalised(reason)
    words = parse(capitalised(text))
    opening = text[: len(words[0])]
    found = _clauses(_main_verbs(words), opening)
    for subject in _likely_subjects(text, goal):
        # The parser often takes "whaling harms whales" for one long noun; a pronoun cures that.
        found = found or _clauses(_main_verbs(parse(_pronoun(subject) + text[len(subject) :])), subject)
    if not found and not re.match(_CONCEDING, text):
        found = _clauses((word for word in words if word.dep_ in ("advcl", "ccomp")), opening)
    return found


def read_purpose(reason: str) -> str:
    """What something is wanted for: "hold prisoners" in "we need a place to hold prisoners"."""
    for verb in parse(reason):
        marks = {word.lower_ for word in verb.lefts}
        is_aim = "to" in marks and _subject(verb) is None
        is_aim = is_aim and (
            verb.dep_ == "advcl" or verb.head.lemma_ in ("use", "rely") or verb.head.lemma_ in _MEANS
        )
        if verb.tag_ == "VB" and verb.lemma_ != "be" and is_aim and not _is_negated_above(verb):
            rest = complement_of(verb)
            if rest:
                return f"{verb.lower_} {text_of(rest, '')}"
    return ""


def _is_negated_above(verb: Token) -> bool:
    return any(child.dep_ == "neg" for word in (verb, *verb.ancestors) for child in word.children)


def _clauses(verbs: Iterable[Token], opening: str) -> list[Clause]:
    return [clause for verb in verbs if (clause := _clause(verb, opening))]


def _pronoun(phrase: str) -> str:
    return "They" if is_plural(phrase) else "It"


def _likely_subjects(text: str, goal: Goal) -> Iterator[str]:
    """The opening words: those that name the topic, or end before an auxiliary, or at a plural."""
    if parse(text)[0].pos_ in ("ADP", "SCONJ", "PRON"):
        return
    known = set(stems(f"{goal.topic} {goal.policy}"))
    words = text.split()
    for length in range(min(len(words) - 1, _LONGEST_SUBJECT), 0, -1):
        phrase = " ".join(words[:length])
        if stem(words[length - 1]) in known and len(set(stems(phrase)) - known) < 2 and "," not in phrase:
            yield phrase
            break
    found = _BEFORE_AUXILIARY.match(text) or re.match(r"(?:[\w-]+ ){0,2}?[\w-]{3,}(?:s|ing)(?= )", text)
    if found:
        yield found[0]


def _main_verbs(words: Doc) -> Iterator[Token]:
    pending = [word for word in words if word.dep_ == "ROOT"]
    while pending:
        verb = pending.pop(0)
        reported = [child for child in verb.rights if child.dep_ == "ccomp"]
        if reported and stem(verb.lemma_) in _REPORTING:
            pending = reported + pending
            continue
        yield from (child for child in verb.lefts if child.dep_ == "ccomp")
        yield verb
        pending += [child for child in verb.rights if child.dep_ == "conj" or _gives_reason(child)]


def _gives_reason(verb: Token) -> bool:
    return verb.dep_ == "advcl" and any(word.lower_ in ("because", "since", "as") for word in verb.lefts)


def _subject(verb: Token) -> Token | None:
    own = next((child for child in verb.lefts if child.dep_.startswith(("nsubj", "csubj", "expl"))), None)
    return own if own is not None or verb.dep_ != "conj" else _subject(verb.head)


def _clause(verb: Token, opening: str) -> Clause | None:
    subject = _subject(verb)
    if subject is None or verb.pos_ not in ("VERB", "AUX") or not verb.lemma_.isalpha():
        return None
    shares_subject = subject.head != verb
    helpers = [child for child in verb.lefts if child.dep_.startswith("aux") or child.dep_ == "neg"]
    if shares_subject and not helpers and verb.tag_ in ("VB", "VBN", "VBG"):
        helpers = [
            child for child in subject.head.children if child.dep_.startswith("aux") or child.dep_ == "neg"
        ]
    is_finite = verb.tag_ not in ("VBN", "VBG") or any(word.pos_ == "AUX" for word in helpers)
    if (
        not is_finite
        or any(word.tag_ == "TO" for word in helpers)
        or verb.lemma_ == "ought"
        or not _is_verb(verb.lemma_)
    ):
        return None
    head = _meaningful_verb(verb)
    is_passive = head.tag_ == "VBN" and any(word.dep_ == "auxpass" for word in (*helpers, *head.lefts))
    rest = complement_of(head)
    named = list(subject.subtree)
    if rest is None or len(named) > _LONGEST_SUBJECT or named[0].pos_ in ("ADP", "SCONJ", "PART"):
        return None
    if not rest and not is_passive and (head.is_stop or head.n_rights > 1 or not helpers):
        return None
    target = next((word for word in rest if word.dep_ in ("dobj", "pobj")), None)
    whole = list(verb.doc[named[0].i : (rest[-1] if rest else head).i + 1])
    return Clause(
        subject=text_of(named, opening),
        verb="be" if is_passive else head.lemma_.lower(),
        rest=text_of([head, *rest] if is_passive else rest, opening),
        direct_object=text_of(object_phrase(head, target, rest), opening),
        modal=next((word.lemma_.lower() for word in helpers if word.tag_ == "MD"), ""),
        is_ability=any(word.lower_ in ("can", "could", "able") for word in verb.children),
        negated=any(word.dep_ == "neg" for word in (*helpers, *verb.children)) or named[0].lower_ == "no",
        agent=text_of([word for word in rest if any(up.dep_ == "agent" for up in word.ancestors)], opening),
        by_policy=any(map(move_named_by, _BY_POLICY.findall(verb.doc[: verb.i].text))),
        is_past=verb.tag_ == "VBD" or any(word.tag_ == "VBD" or word.lemma_ == "have" for word in helpers),
        is_passive=is_passive,
        text="" if shares_subject or len(whole) > LONGEST_PHRASE + 2 else text_of(whole, opening),
    )


def _is_verb(lemma: str) -> bool:
    return gerund(lemma) in dictionary()


def _meaningful_verb(verb: Token) -> Token:
    """From "helps to catch thieves" or "is a good way to catch thieves", the verb "catch"."""
    below = [child for child in verb.rights if child.tag_ == "VB" and child.dep_ in ("xcomp", "ccomp")]
    leads_in = stem(verb.lemma_) in _LEADS_IN or (verb.lemma_ in ("need", "require") and verb.tag_ == "VBN")
    if leads_in and below and _subject(below[0]) is None:
        return below[0] if not any(child.dep_ == "dobj" for child in verb.rights) else verb
    for child in verb.rights:
        if verb.lemma_ == "be" and child.lemma_ in {*_MEANS, "able"}:
            purposes = [
                word for word in (*child.rights, *verb.rights) if word.tag_ == "VB" and word.dep_ != "conj"
            ]
            if purposes and _subject(purposes[0]) is None:
                return purposes[0]
    return verb
