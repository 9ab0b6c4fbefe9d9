"""Checks that a sentence asserts a part of itself, before that part is listed as a claim.

The parse must show one of a few asserting frames, and the stance model must agree. Either may refuse.
"""

import re

from spacy.tokens import Span as Words
from spacy.tokens import Token

from cded_desktop.nlp.claims.attribution import REPORTING_VERBS, is_share_of_people, speaker_of
from cded_desktop.nlp.models.stance import judge

_ASSERTING_VERBS = REPORTING_VERBS - {"deny", "fear", "worry", "recommend"}
_FINDING_VERBS = frozenset({
    "conclude", "confirm", "demonstrate", "find", "indicate", "prove", "reveal", "show", "suggest",
})  # fmt: skip
_CERTAIN = frozenset({
    "clear", "evident", "fact", "obvious", "plain", "point", "problem", "reality", "true", "truth",
})  # fmt: skip
_SUBJECTS = ("nsubj", "nsubjpass", "csubj", "expl")
# Cutting any of these away would turn the sentence's meaning round, or make a supposition a fact.
_GOVERNS = re.compile(
    r"\b(?:no|not|never|nobody|neither|nor|none|few|little|hardly|only|cannot|without|if|when|whether|unless"
    r"|once|used to|wrongly|falsely|mistakenly|supposedly|imagine|suppose|assuming)\b|n't\b",
    re.I,
)
_CLAUSE_BREAK = re.compile(r";|, (?:but|and|yet) ")
_AGREES = 0.7


def is_asserted(part: Words) -> bool:
    sentence = part.doc
    before, after = sentence[: part.start], sentence[part.end :]
    if not any(word.is_alpha for word in (*before, *after)):
        return True
    # What stands ahead of a colon often says whose view follows.
    if ":" in before.text or _GOVERNS.search(_CLAUSE_BREAK.split(before.text_with_ws)[-1]):
        return False
    verbs = [word.head for word in part if word.dep_ in _SUBJECTS and part.start <= word.head.i < part.end]
    main = min(verbs, key=lambda verb: len(list(verb.ancestors)), default=None)
    if main is None or not (_is_one_clause(part, main) and _is_put_forward(main)):
        return False
    return judge(sentence.text, part.text).supports >= _AGREES


def _is_one_clause(part: Words, verb: Token) -> bool:
    """Whether the part has the verb's whole subject, and no word that belongs to another clause."""
    subjects = (child for child in verb.children if child.dep_ in _SUBJECTS)
    words = (word for subject in subjects for word in subject.subtree if word.is_alpha)
    return all(word.i >= part.start for word in words) and all(
        verb.is_ancestor(word) for word in part if word.is_alpha and word != verb
    )


def _is_put_forward(verb: Token) -> bool:
    """Whether the verb's clause is asserted: as the main clause, beside it, or as what it reports."""
    if any(child.dep_ == "mark" and child.lower_ != "that" for child in verb.children):
        return False
    if verb.dep_ == "ROOT":
        return all(_asserts(child) for child in verb.children if child.dep_ == "parataxis")
    if verb.dep_ == "conj":
        return _is_put_forward(verb.head)
    if verb.dep_ != "ccomp":
        return False
    # The parser hangs the clause ahead of a semicolon on the one after it.
    is_apart = any(word.text == ";" for word in verb.doc[verb.i : verb.head.i])
    return (is_apart or _asserts(verb.head)) and _is_put_forward(verb.head)


def _asserts(verb: Token) -> bool:
    """Whether this verb vouches for its clause, or gives it to a speaker whom we can name."""
    roles = {child.dep_: child for child in verb.children}
    subject, lemma = roles.get("nsubj"), verb.lemma_.lower()
    if subject is None or "neg" in roles or any(child.tag_ == "MD" for child in verb.children):
        return False
    if lemma == "be":
        return verb.tag_ == "VBZ" and roles.get("acomp", subject).lower_ in _CERTAIN
    if is_share_of_people(subject):
        return False
    is_authors = subject.lower_ in ("i", "we") and verb.tag_ == "VBP"
    return lemma in _FINDING_VERBS or (
        lemma in _ASSERTING_VERBS and (is_authors or speaker_of(verb.doc.text) is not None)
    )
