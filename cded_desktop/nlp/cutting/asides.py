"""The parts of a sentence that can go unread, leaving it grammatical and its sense unchanged."""

import re
from collections.abc import Iterator

from spacy.tokens import Doc, Token
from spacy.tokens import Span as Words

from cded_desktop.domain.qualifiers import NEGATION, QUALIFIER
from cded_desktop.nlp.claims.attribution import REPORTING_VERBS

_OPENER = re.compile(
    r"(?:(?:and|but|yet|so)\b(?! (?:far|long|much|many|for|too|another|again)\b),? ?)?"
    r"(?:(?:however|moreover|furthermore|further|indeed|also|thus|therefore|hence|still|nevertheless|nonetheless"
    r"|meanwhile|additionally|finally|lastly|similarly|likewise|consequently|accordingly|instead|rather|again"
    r"|(?:first|second|third|fourth|fifth)(?:ly)?|(?:more |most )?importantly|(?:un)?fortunately|ultimately"
    r"|clearly|for (?:example|instance)|in (?:fact|addition|short|sum|other words|contrast|turn|particular)"
    r"|by contrast|of course|after all|as a result|as such|at the same time|on the other hand), ?"
    r"|(?:thus|therefore|hence|indeed) )?"
    r"(?:(?:it is (?:clear|important to note|worth noting)|the (?:fact|truth|reality) is) that )?",
    re.IGNORECASE,
)
_FILLERS = frozenset({
    "actually", "also", "basically", "certainly", "clearly", "furthermore", "however", "indeed", "moreover",
    "obviously", "really", "therefore", "thus", "truly", "very",
})  # fmt: skip
_MODIFIERS = frozenset({"acl", "advcl", "advmod", "amod", "appos", "npadvmod", "prep", "relcl"})
_DASHES = frozenset({"—", "–", "--", "-"})
_WARRANT_OR_LIMIT = re.compile(
    r"\b(?:because|since|due to|thanks to|given|so that|thereby|according to|when|where|once|provided|assuming"
    r"|as long as|depending|while|whereas|at (?:least|most|best)|almost|nearly|partly|in part|in theory|likely"
    r"|often|mostly|mainly|largely|generally|usually|potentially|apparently|reportedly|arguably|so far"
    r"|for now|view|opinion|instead|rather|yet|albeit|or)\b",
    re.IGNORECASE,
)
_SHORT_CREDENTIALS = 6


def opener_of(words: Doc) -> int:
    """The number of opening words that only tie the sentence to the one before, as "But, of course," does."""
    found = _OPENER.match(words.text)
    count = sum(word.idx < found.end() for word in words) if found else 0
    return count if count < len(words) - 2 else 0


def asides_of(words: Doc) -> list[range]:
    """Each with the punctuation that sets it off, longest first. Two are either nested or apart."""
    first, found = opener_of(words), [*_bracketed(words), *_last_clause(words)]
    for word in words:
        found += [*_filler(word), *_set_off(word), *_added_clause(word)]
    kept: list[range] = []
    for aside in sorted(dict.fromkeys(found), key=len, reverse=True):
        crosses = any(
            aside.start < other.start < aside.stop < other.stop
            or other.start < aside.start < other.stop < aside.stop
            for other in kept
        )
        if aside and aside.start >= first and not crosses and _can_go(words[aside.start : aside.stop]):
            kept.append(aside)
    return kept


def _can_go(aside: Words) -> bool:
    """Not if it has a negation, a hedge, a figure, a warrant, or whose view this is."""
    text = aside.text
    if QUALIFIER.search(text) or _WARRANT_OR_LIMIT.search(text) or text.count('"') % 2:
        return False
    if text.count("(") != text.count(")"):
        return False
    return not any(
        word.like_num or re.search(r"\d", word.text) or word.dep_ == "ROOT" or _attributes(word, aside)
        for word in aside
    )


def _attributes(word: Token, aside: Words) -> bool:
    """Whether it is a verb of saying whose matter is outside the aside, as in ", critics claim,"."""
    has_matter = any(
        child.dep_ in ("ccomp", "dobj") and word.i < child.i < aside.end for child in word.children
    )
    return word.lemma_ in REPORTING_VERBS and not has_matter


def _end_of(words: Doc) -> int:
    """Where the closing punctuation starts."""
    return max((word.i + 1 for word in words if not word.is_punct or word.text in ")%"), default=0)


def _is_dash(word: Token) -> bool:
    is_spaced = word.i > 0 and bool(word.whitespace_ and word.nbor(-1).whitespace_)
    return word.text in _DASHES and (is_spaced or word.text in ("—", "--"))


def _bracketed(words: Doc) -> Iterator[range]:
    opened: list[int] = []
    for word in words:
        if word.text == "(":
            opened.append(word.i)
        elif word.text == ")" and opened:
            yield range(opened.pop(), word.i + 1)
    dashes = [word.i for word in words if _is_dash(word)]
    if len(dashes) == 2:
        yield range(dashes[0], dashes[1] + 1)


def _last_clause(words: Doc) -> Iterator[range]:
    """What follows the only semicolon, if what precedes it is a clause that denies nothing."""
    breaks = [word.i for word in words if word.text == ";"]
    if len(breaks) == 1 and not NEGATION.search(words[: breaks[0]].text):
        before = words[: breaks[0]]
        if any(word.dep_.startswith("nsubj") for word in before) and ":" not in before.text:
            yield range(breaks[0], _end_of(words))


def _filler(word: Token) -> Iterator[range]:
    """Not after a negation or an article: "not very" and "a very old" both need the word."""
    if word.lower_ in _FILLERS and word.dep_ == "advmod" and word.i and not any(word.children):
        before = word.doc[max(word.i - 3, 0) : word.i]
        stands_alone = before[-1].is_alpha and word.i + 1 < len(word.doc) and word.nbor().is_alpha
        if stands_alone and before[-1].lower_ not in ("a", "an", "but") and not NEGATION.search(before.text):
            yield range(word.i, word.i + 1)


def _set_off(word: Token) -> Iterator[range]:
    """A modifier between commas. Without them, or ahead of its clause, it limits the claim: "In mice, …"."""
    if word.dep_ not in _MODIFIERS:
        return
    words, last = word.doc, _end_of(word.doc)
    inner = [each.i for each in word.subtree if not each.is_punct or each.text in '()"%']
    if not inner or min(inner) <= opener_of(words):
        return
    start, end = min(inner) - 1, min(max(inner) + 1, last)
    if words[start].text != "," or _is_credentials(word) or _is_listed(word):
        return
    if end == last or words[end].text in (";", ":"):
        yield range(start, end)
    elif words[end].text == "," and not _opens_clause(word):
        # Between a subject and its verb both commas go. Elsewhere the second may be needed.
        is_inside = word.head.i > end or word.head.dep_.startswith("nsubj")
        yield range(start, end + is_inside)


def _opens_clause(word: Token) -> bool:
    is_scene = word.dep_ in ("prep", "advcl", "npadvmod") and word.i < word.head.i
    return is_scene and word.doc[word.left_edge.i : word.right_edge.i + 1].text.lower().strip(", ") not in (
        "for example",
        "for instance",
        "in fact",
        "in turn",
        "of course",
    )


def _is_credentials(word: Token) -> bool:
    """A few words on who a speaker is are worth their time."""
    is_speaker = word.dep_ == "appos" and word.head.head.lemma_ in REPORTING_VERBS
    return is_speaker and len(list(word.subtree)) <= _SHORT_CREDENTIALS


def _is_listed(word: Token) -> bool:
    """The parser often takes an item of a list for an apposition, and one of two adjectives for an aside."""
    if word.dep_ == "amod":
        return word.i < word.head.i
    return word.dep_ == "appos" and bool(word.conjuncts or word.head.conjuncts)


def _added_clause(word: Token) -> Iterator[range]:
    """The second of two statements that "and" joins, up to the end of the sentence."""
    first, words = word.head, word.doc
    if word.dep_ != "conj" or word.pos_ not in ("VERB", "AUX") or first.dep_ != "ROOT":
        return
    links = [child for child in first.rights if child.dep_ == "cc"]
    if len(links) != 1 or links[0].lower_ != "and" or links[0].i > word.i or len(first.conjuncts) > 1:
        return
    start = links[0].i - (links[0].nbor(-1).text == ",")
    is_complete = any(child.i < start and not child.is_punct for child in first.rights)
    if is_complete and word.right_edge.i + 1 >= _end_of(words) and "both" not in words[:start].text:
        yield range(start, _end_of(words))
