"""Cuts from a parse the phrases that can stand in another sentence, and refuses those that cannot."""

from spacy.tokens import Token

from cded_desktop.nlp.premises.templates.valence import word_set

LONGEST_PHRASE = 13
_COMPLEMENTS = {"dobj", "dative", "attr", "acomp", "oprd", "prt", "xcomp", "ccomp"}
_MODIFIERS = {"prep", "agent", "advmod", "npadvmod"}
_FILLERS = word_set("also too just really only simply actually even still so anyway already")
_PERSONAL = {"i", "me", "my", "mine", "myself"}
_IMPERSONAL = {"you": "people", "your": "their", "yourself": "themselves"}
_BREAKS = {"(", ";", ":", "—", "–", "etc", "/", "so", "because"}


def complement_of(verb: Token) -> list[Token] | None:
    """The words that complete a verb, shortened where needed. None where no sound phrase can be cut."""
    for dropped in ((), ("relcl", "advcl", "acl", "appos"), ("relcl", "advcl", "acl", "appos", "conj", "cc")):
        kept: list[Token] = []
        for child in verb.rights:
            if child.dep_ == "neg" or (child.lower_ in _FILLERS and not child.n_lefts):
                continue
            if child.dep_ not in _COMPLEMENTS | _MODIFIERS:
                break
            part = _pruned(child, dropped)
            if kept and child.dep_ in _MODIFIERS and len(kept) + len(part) > LONGEST_PHRASE:
                break
            kept += part
        if len(kept) <= LONGEST_PHRASE and _is_sound(kept):
            return kept
    return None


def _pruned(head: Token, dropped: tuple[str, ...]) -> list[Token]:
    """A phrase up to its first dropped part or its first new clause."""
    words = list(head.subtree)
    starts = [
        word.left_edge.i
        for word in words
        if word.i > head.i and (word.dep_ in dropped or _starts_clause(word) or word.text in _BREAKS)
    ]
    words = [word for word in words if word.i < min(starts, default=len(head.doc))]
    while words and (words[-1].is_punct or words[-1].pos_ == "CCONJ"):
        words.pop()
    return words


def _starts_clause(word: Token) -> bool:
    if word.dep_ == "relcl":
        return word.left_edge.lower_ == "which"
    if word.text == "-":
        return bool(word.whitespace_)
    return word.dep_ in ("conj", "advcl") and word.pos_ in ("VERB", "AUX") and word.tag_ not in ("VB", "VBG")


def _is_sound(words: list[Token]) -> bool:
    if not words:
        return True
    dangles = words[-1].pos_ in ("DET", "SCONJ", "AUX") or words[-1].dep_ in ("prep", "aux")
    is_vague = all(word.is_stop or word.is_punct for word in words)
    unbalanced = sum(word.is_quote for word in words) % 2
    # A modal, or a clause with no "that", usually means that a run-on sentence has been misparsed.
    runs_on = any(word.tag_ == "MD" or _is_bare_clause(word) for word in words)
    dangles = dangles or _lost_its_point(words[-1])
    return not (
        dangles or is_vague or unbalanced or runs_on or any(word.lower_ in _PERSONAL for word in words)
    )


def _lost_its_point(last: Token) -> bool:
    """As "an attempt" has, once "to mislead" is cut away."""
    cut = [
        child for child in last.rights if child.dep_ in ("acl", "relcl") and child.left_edge.lower_ != "which"
    ]
    return bool(cut) and (last.is_stop or (all(word.is_stop for word in last.lefts) and last.n_lefts > 0))


def _is_bare_clause(word: Token) -> bool:
    is_finite = word.tag_ in ("VBZ", "VBD") or (word.tag_ == "VBP" and word.lemma_ == "be")
    return word.dep_ == "ccomp" and is_finite and word.left_edge.tag_ not in ("IN", "WP", "WRB", "WDT")


def object_phrase(verb: Token, target: Token | None, rest: list[Token]) -> list[Token]:
    """The object, where it is all that the verb says: "crime" in "leads to crime"."""
    if target is None or target.pos_ == "PRON" or target.left_edge.i > verb.i + 2:
        return []
    if any(child.dep_ in ("ccomp", "xcomp", "oprd", "dative", "prt") for child in verb.rights):
        return []
    return [word for word in rest if target.left_edge.i <= word.i <= target.right_edge.i]


def text_of(words: list[Token], opening: str) -> str:
    """`opening` is what the first word stood for before it was capitalised or replaced by a pronoun."""
    parts = [
        (opening if word.i == 0 else _IMPERSONAL.get(word.lower_, word.text)) + word.whitespace_
        for word in words
    ]
    return "".join(parts).strip()
