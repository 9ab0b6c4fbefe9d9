"""Makes the encoder's guess at a claim's boundaries safe to show: whole, faithful and able to stand alone."""

import re

from spacy.tokens import Doc

from cded_desktop.documents.model import Span
from cded_desktop.language.parsing import parse
from cded_desktop.language.plain import blanked, plain

_LEAD = re.compile(
    r"""(?:[\s"'(,;:—–-]|(?:that|and|but|yet|so|however|moreover|furthermore|thus|therefore|indeed|in fact"""
    r"""|also|because|in addition|for example|for instance|nevertheless|first|second|third|finally)\b(?=[,\s]))*""",
    re.I,
)
_KEPT_LEADS = re.compile(r"(?:first|second|third|so|also)\s", re.I)
_TAIL = " \"',;:.!—–-("
# Cutting any of these from the front would turn the sentence's meaning round, or make a supposition a fact.
_GOVERNS = re.compile(
    r"\b(?:no|not|never|nobody|neither|nor|none|little|hardly|cannot|without|if|whether|unless|unlikely|untrue"
    r"|false(?:ly)?|myth|wrong(?:ly)?|den(?:y|ies|ied)|doubts?|reject(?:s|ed)?|dispute[ds]?|fail(?:s|ed)? to"
    r"|refute[ds]?|disproved?|misconception)\b|n't\b",
    re.I,
)
_QUALIFIES = re.compile(r"""[\s,"']*(?:only|unless|if|except|provided|as long as)\b[^,;:.]*""", re.I)
_CLAUSE_BREAK = re.compile(r"[;:]|, (?:but|and|yet) ")
_DANGLING = re.compile(
    r"(?:it(?! (?:is|was|would be|will be|seems|makes|takes)\b.*\b(?:to|that)\b)|this|these|those(?! (?:who|with|in)\b)"
    r"|they|he|she|his|her|their|its|such|both|which|the (?:latter|former)|doing so|to do so|that)\b",
    re.I,
)
_POINTS_BACK = re.compile(
    r"\b(?:this|these|such(?! as| that)|the (?:latter|former|above))\b(?! (?:country|year|century))", re.I
)
_FEWEST_WORDS, _MOST_WORDS = 3, 45


def trim(sentence: str, guess: Span) -> Span | None:
    """The claim within `sentence`, or None if no part of it reads as a claim on its own."""
    view = blanked(sentence)
    if view.rstrip("\"') ").endswith("?"):
        return None
    for span in (_mended(view, guess), _mended(view, Span(0, len(view)))):
        if _stands_alone(plain(span.of(view))):
            return span
    return None


def _mended(view: str, span: Span) -> Span:
    start, end = span.start, span.end
    while start > 0 and re.match(r"\w[\w'-]|[\w'-]\w", view[start - 1 : start + 1]):
        start -= 1
    while end < len(view) and re.match(r"\w[\w%]|\w['-]\w|['-]\w", view[end - 1 : end + 2]):
        end += 1
    clause = max((found.end() for found in _CLAUSE_BREAK.finditer(view, 0, start)), default=0)
    if _GOVERNS.search(view, clause, start):
        start = clause
    if qualifier := _QUALIFIES.match(view, end):
        end = qualifier.end()
    lead = _LEAD.match(view, start, end)
    if lead and not _KEPT_LEADS.match(view, start):
        start = lead.end()
    text = view[start:end]
    if text.count("(") > text.count(")"):
        text = text[: text.rindex("(")]
    return _with_quotes_closed(view, Span(start, start + len(text.rstrip(_TAIL))))


def _with_quotes_closed(view: str, span: Span) -> Span:
    if span.of(view).count('"') % 2 == 0:
        return span
    if closing := re.compile(r'[,.]?"').match(view, span.end):
        return Span(span.start, closing.end())
    return Span(span.start - 1, span.end) if view[: span.start].endswith('"') else span


def _stands_alone(claim: str) -> bool:
    if not _FEWEST_WORDS <= len(claim.split()) <= _MOST_WORDS:
        return False
    if _DANGLING.match(claim.lstrip('"')) or _POINTS_BACK.search(claim):
        return False
    words = parse(claim[0].upper() + claim[1:] + ".")
    return _is_statement(words) and not _has_loose_pronoun(words)


def _is_statement(words: Doc) -> bool:
    """Rules out headings, fragments and commands. The parser often takes a verb for a noun, so any clause will do."""
    return any(
        word.dep_ in ("nsubj", "nsubjpass", "csubj", "expl") and word.head.dep_ != "relcl" for word in words
    )


def _has_loose_pronoun(words: Doc) -> bool:
    """A pronoun with no noun before it points outside the claim."""
    for word in words[1:]:
        if word.pos_ in ("NOUN", "PROPN") or words[0].pos_ in ("NOUN", "PROPN"):
            return False
        if word.lower_ in ("he", "she", "they", "them", "his", "her", "their", "its"):
            return True
    return False
