"""Trims a sentence to its claim, mending the encoder's guess so that it is faithful and stands alone."""

import re

from spacy.tokens import Span as Words
from spacy.tokens import Token

from cded_desktop.domain.document import Span
from cded_desktop.nlp.claims.assertion import is_asserted
from cded_desktop.nlp.claims.attribution import REPORTING_VERBS
from cded_desktop.nlp.models.parser import entity_of, parse
from cded_desktop.nlp.text.model_text import blanked

_PAUSES = frozenset([",", ";", ":", "—", "–", "--", "(", ")", ".", "!", "…", "..."])
_LEAD = re.compile(
    r"""(?:[\s"'(,;:—–•-]|(?:that|and|but|yet|however|moreover|furthermore|thus|therefore|indeed|in fact"""
    r"""|in addition|(?:by|in) contrast|for example|for instance|nevertheless)\b(?=[,\s])"""
    r"|(?:finally|first|second|third|so|also),)*",
    re.I,
)
_TAIL = " \"',;:.!—–-("
_QUALIFIES = re.compile(r"""[\s,"']*(?:but only|only|unless|if|except|provided|as long as)\b[^,;:.]*""", re.I)
_DANGLING = re.compile(
    r"(?:it(?!(?:'s| is| was| would be| will be| seems| makes| takes)\b.*\b(?:to|that)\b)|this|these"
    r"|they|he|she|those(?! (?:who|with|in)\b)|his|her|their|its|such|both|which"
    r"|doing so|to do so|that|other|another)\b",
    re.I,
)
_POINTS_BACK = re.compile(
    r"\b(?:this|these|such(?! as| that)|the (?:latter|former|above|same study))\b"
    r"(?! (?:country|year|century))",
    re.I,
)
_NOUNS = ("NOUN", "PROPN")
_SUBJECTS = ("nsubj", "nsubjpass", "csubj", "expl")
_FEWEST_WORDS, _MOST_WORDS = 3, 45


def trim(sentence: str, guess: Span) -> Span | None:
    """The claim within `sentence`, or None if no part of it reads as a claim on its own."""
    view = blanked(sentence)
    if view.rstrip("\"') ").endswith("?"):
        return None
    words, offsets = _parsed(view)
    inside = [word.i for word in words if guess.start <= offsets[word.i] < guess.end] or [0]
    if words[inside[0]].lower_ == "that":
        inside = inside[1:] or inside
    first = next(i for i in range(inside[0], -1, -1) if _may_start(words[i]))
    last = next(i for i in range(inside[-1], len(words)) if _may_end(words[i]))
    whole = (0, len(words) - 1)
    for start, end in dict.fromkeys([(first, last), (first, whole[1]), whole]):
        span = _mended(view, offsets[start], offsets[end] + len(words[end]))
        kept = [word.i for word in words if span.start <= offsets[word.i] < span.end]
        claim = words[kept[0] : kept[-1] + 1] if kept else None
        if claim and _stands_alone(claim) and ((start, end) == whole or is_asserted(claim)):
            return span
    return None


def _parsed(view: str) -> tuple[Words, list[int]]:
    """The parse of the text without its gaps, and where each word starts in `view`."""
    words, offsets, position = parse(" ".join(view.split()))[:], [], 0
    for word in words:
        offsets.append(view.index(word.text, position))
        position = offsets[-1] + len(word)
    return words, offsets


def _may_start(word: Token) -> bool:
    if word.i == 0:
        return True
    before = word.nbor(-1)
    subject = next((w for w in (word, *word.ancestors) if w.dep_ in _SUBJECTS), None)
    if before.lower_ == "that":
        is_complement = before.pos_ == "SCONJ" and (before.i == 0 or before.nbor(-1).lower_ != "now")
        return is_complement and (word.pos_ not in ("VERB", "AUX") or word.tag_ == "VBG")
    if subject is None or subject.left_edge.i < word.i - (before.text == '"'):
        return before.text in (";", ":")
    is_reported = before.text == '"' or before.lemma_ in REPORTING_VERBS or before.lemma_ == "be"
    return is_reported or before.text in _PAUSES or before.pos_ == "CCONJ"


def _may_end(word: Token) -> bool:
    if word.i + 1 == len(word.doc):
        return True
    after = word.nbor()
    continues_list = after.text == "," and word.dep_ in ("amod", "compound", "nsubj", "nsubjpass")
    starts_clause = after.lower_ in (
        "and",
        "but",
        "because",
        "while",
        "although",
        "since",
        "whereas",
    ) and any(
        later.dep_ in _SUBJECTS or later.lower_ == "that" for later in word.doc[after.i + 1 : after.i + 4]
    )
    return word.text in _PAUSES or starts_clause or (after.text in _PAUSES and not continues_list)


def _mended(view: str, start: int, end: int) -> Span:
    if qualifier := _QUALIFIES.match(view, end):
        end = qualifier.end()
    if lead := _LEAD.match(view, start, end):
        start = lead.end()
    text = view[start:end]
    for opening, closing in ("()", "[]"):
        if text.count(opening) > text.count(closing):
            text = text[: text.rindex(opening)]
    return _with_quotes_closed(view, Span(start, start + len(text.rstrip(_TAIL))))


def _with_quotes_closed(view: str, span: Span) -> Span:
    if re.search(r"(?:^|\s)'\w[^']*$", span.of(view)) and view.startswith("'", span.end):
        return Span(span.start, span.end + 1)
    if span.of(view).count('"') % 2 == 0:
        return span
    if view[: span.start].endswith('"'):
        return Span(span.start - 1, span.end)
    closing = re.compile(r'[,.]?"').match(view, span.end)
    return Span(span.start, closing.end()) if closing else span


def _stands_alone(claim: Words) -> bool:
    text = claim.text
    if not _FEWEST_WORDS <= len(text.split()) <= _MOST_WORDS:
        return False
    if _DANGLING.match(text.lstrip('"')) or _POINTS_BACK.search(text):
        return False
    return _is_statement(claim) and not _has_loose_pronoun(claim)


def _is_statement(claim: Words) -> bool:
    """Whether the words make a statement, and not a heading, a fragment or a command."""
    verbs = [word.head for word in claim if word.dep_ in _SUBJECTS and claim.start <= word.head.i < claim.end]
    return any(verb.dep_ != "relcl" and not _is_subordinate(verb, claim) for verb in verbs)


def _is_subordinate(verb: Token, claim: Words) -> bool:
    opener = verb.left_edge
    return verb.dep_ == "advcl" and opener.i >= claim.start and opener.pos_ == "SCONJ"


def _has_loose_pronoun(claim: Words) -> bool:
    """Whether a pronoun points outside the claim, with no noun or person before it to refer to."""
    for word in claim:
        before = claim.doc[claim.start : word.i]
        if word.lower_ in ("they", "them", "their", "its") and all(w.pos_ not in _NOUNS for w in before):
            return True
        if word.lower_ in ("he", "she", "him", "his", "her") and not any(map(_is_person, before)):
            return True
    return False


def _is_person(word: Token) -> bool:
    """Whether the word is a person: a name, or someone in general, such as "a woman"."""
    is_general = any(child.lower_ in ("a", "an", "every", "each", "any", "no") for child in word.children)
    return is_general or word.lower_.endswith(("one", "body", "man")) or entity_of(word) == "PERSON"
