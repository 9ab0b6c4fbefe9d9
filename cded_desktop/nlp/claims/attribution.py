"""Finds the speaker: the person or body that a text attributes its words to."""

import re

from spacy.tokens import Token

from cded_desktop.nlp.models.parser import entity_of, parse
from cded_desktop.nlp.text.model_text import plain

REPORTING_VERBS = frozenset({
    "acknowledge", "add", "admit", "agree", "allege", "announce", "argue", "assert", "believe", "caution",
    "claim", "complain", "concede", "conclude", "contend", "declare", "deny", "describe", "estimate",
    "explain", "fear", "feel", "find", "hold", "insist", "maintain", "note", "observe", "point", "predict",
    "recall", "recommend", "report", "respond", "reply", "rule", "say", "show", "state", "stress",
    "suggest", "tell", "testify", "think", "warn", "worry", "write",
})  # fmt: skip
_MAY_REPORT = re.compile(
    r"\b(?:according to|said|found|held|told|wrote|felt|thought|"
    + "|".join(sorted(verb.rstrip("ey") if len(verb) > 3 else verb for verb in REPORTING_VERBS))
    + ")",
    re.I,
)
_UNNAMED = frozenset({"some", "many", "others"})
_SHARES = frozenset({
    "%", "percent", "cent", "half", "third", "thirds", "quarter", "quarters", "fifth", "fifths", "majority",
    "minority", "most", "few", "fewer", "handful", "respondents",
})  # fmt: skip
_NOT_A_SPEAKER = re.compile(
    r"\b(?:stud(?:y|ies)|research|evidence|data|results?|findings?|figures|surveys?|polls?|reports?|analysis"
    r"|experience|history|statistics|records?|polling|numbers|estimates?"
    r"|experiments?|trials?|papers?|reviews?|articles?)$",
    re.I,
)
_LONGEST_NAME = 10
_MODIFIERS = ("det", "amod", "compound", "nmod", "nummod", "poss")


def speaker_of(text: str, before: str = "") -> str | None:
    """The speaker as the text names them, or None. A pronoun is looked up in the sentence `before`."""
    text = plain(text)
    if not _MAY_REPORT.search(text):
        return None
    for word in parse(text):
        source = _source(word)
        # Within a quotation it is the person quoted who reports.
        if source is None or text.count('"', 0, source.idx) % 2:
            continue
        if source.lower_ in ("he", "she", "they"):
            return speaker_of(before) if before else None
        if name := _name(source):
            return name
    return None


def is_share_of_people(subject: Token) -> bool:
    """Whether the subject is like "22% of adults" or "most voters", which is a poll and no speaker."""
    if _NOT_A_SPEAKER.search(subject.text):
        return False
    words = (subject, *subject.lefts)
    return any(word.like_num or word.lower_ in _SHARES for word in words if word.dep_ != "compound")


def _source(word: Token) -> Token | None:
    """The head of the phrase that `word`, if it reports speech, attributes it to."""
    if word.lower_ == "to" and word.i and word.nbor(-1).lower_ == "according":
        return next((child for child in word.children if child.dep_ == "pobj"), None)
    if word.pos_ != "VERB" or word.lemma_.lower() not in REPORTING_VERBS:
        return None
    roles = {child.dep_: child for child in word.children}
    if not ("ccomp" in roles or word.dep_ == "parataxis" or '"' in word.sent.text):
        return None
    if word.dep_ == "conj" and "nsubj" not in roles:
        roles = {child.dep_: child for child in word.head.children}
    return roles.get("nsubj")


def _name(head: Token) -> str | None:
    if head.pos_ == "PRON" and head.lower_ not in _UNNAMED:
        return None
    if is_share_of_people(head):
        return None
    if _NOT_A_SPEAKER.search(head.text):
        # "A study by the Lantern Institute" is the institute's word; "a study" is nobody's.
        named = (w for w in head.subtree if w.pos_ == "PROPN" and w.dep_ in ("pobj", "poss", "compound"))
        author = next((w for w in named if w.head == head or w.head.lower_ in ("by", "from")), None)
        return _phrase(author) if author is not None and entity_of(author) != "DATE" else None
    named_apposition = next(
        (w for w in head.children if w.dep_ == "appos" and entity_of(w) == "PERSON"), None
    )
    return _phrase(named_apposition if named_apposition is not None and head.pos_ != "PROPN" else head)


def _phrase(head: Token) -> str | None:
    """The noun with its modifiers, and what follows it up to the first comma or clause."""
    start = head.i
    for modifier in reversed(list(head.lefts)):
        if modifier.dep_ not in _MODIFIERS:
            break
        start = modifier.left_edge.i
    end = head.i + 1
    for word in head.doc[end : head.right_edge.i + 1]:
        if (
            word.text in (",", "(", "—", '"', "'s")
            or word.tag_ in ("WP", "WDT", "WP$", "POS")
            or word.pos_ in ("VERB", "AUX")
        ):
            break
        end = word.i + 1
    phrase = head.doc[start : end if end - start <= _LONGEST_NAME else head.i + 1]
    return re.sub(r"^\W+", "", phrase.text).rstrip(" -'") or None
