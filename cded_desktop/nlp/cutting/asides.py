"""The parts of a sentence that can go unread, leaving it grammatical and its sense unchanged."""

import re
from collections.abc import Iterator

from spacy.tokens import Doc, Token
from spacy.tokens import Span as Words

from cded_desktop.domain.arrays import Floats
from cded_desktop.domain.qualifiers import HEDGE, NEGATION, QUALIFIER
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
    r"\b(?:because|since|due to|thanks to|given|so that|thereby|according to|view|opinion"
    r"|when|where|once|provided|assuming|as long as|depending|while|whereas|instead|rather|yet|albeit|or"
    r"|at (?:least|most|best)|in part|in theory|up to|as (?:much|many) as|so far|for now"
    r"|often|mostly|mainly|largely|generally|usually|doubt\w*|unable|untrue|im(?:possible|probable)|scant)\b",
    re.IGNORECASE,
)
_BACKGROUND = re.compile(
    r"(?:(?:un)?like|besides|beyond|along with|apart from|aside from|following|amid|speaking|writing"
    r"|in (?:addition|the wake|response|light|contrast)|as (?:noted|discussed|mentioned|we|I|such|with))\b",
    re.IGNORECASE,
)
_POINTING = frozenset({"this", "that", "these", "those", "such", "so", "then", "too", "latter", "other"})
_SHORT_CREDENTIALS = 6


def opener_of(words: Doc) -> int:
    """The number of opening words that only tie the sentence to the one before, as "But, of course," does."""
    found = _OPENER.match(words.text)
    count = sum(word.idx < found.end() for word in words) if found else 0
    return count if count < len(words) - 2 else 0


def asides_of(words: Doc, chances: Floats) -> list[range]:
    """Each with the punctuation that sets it off, longest first. Two are either nested or apart.

    Of two clauses that can each stand alone, the aside is the one with the lower `chances`.
    """
    found = [each for each in _bracketed(words) if not _limits(words[each.start + 1 : each.stop - 1])]
    for word in words:
        found += [*_filler(word), *_set_off(word), *_scene(word)]
    found = [aside for aside in found if aside and _can_go(words[aside.start : aside.stop])]
    clauses = [each for each in _clauses(words) if each and _can_go(words[each.start : each.stop])]
    found += sorted(clauses, key=lambda clause: float(chances[clause].mean()))[:1]
    kept: list[range] = []
    for aside in sorted(dict.fromkeys(found), key=len, reverse=True):
        crosses = any(
            aside.start < other.start < aside.stop < other.stop
            or other.start < aside.start < other.stop < aside.stop
            for other in kept
        )
        if aside.start >= opener_of(words) and not crosses:
            kept.append(aside)
    return kept


def _can_go(aside: Words) -> bool:
    """Not if it has a negation, a hedge, a figure, a warrant, or whose view this is."""
    text = aside.text
    if any(pattern.search(text) for pattern in (QUALIFIER, HEDGE, _WARRANT_OR_LIMIT)):
        return False
    if text.count("(") != text.count(")") or text.count('"') % 2 or _ends_quotation(aside):
        return False
    return not any(_is_figure(word) or _attributes(word, aside) for word in aside)


def _ends_quotation(aside: Words) -> bool:
    """Without it, a speaker would seem to have stopped sooner than they did."""
    return re.match(r'[.,!?]?"(?!\w)', aside.doc.text[aside.end_char :]) is not None


def _limits(inner: Words) -> bool:
    """Whether bracketed words say when, where or how far a claim holds, as "on average" and "in mice" do."""
    if not inner or inner[0].pos_ not in ("ADP", "SCONJ"):
        return False
    return not (_BACKGROUND.match(inner.text) or _OPENER.fullmatch(f"{inner.text.partition(',')[0]},"))


def _is_figure(word: Token) -> bool:
    return bool(re.search(r"\d", word.text)) or (word.like_num and word.lower_ not in ("one", "first"))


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
    if len(dashes) == 2 and not dashes[0] < words[:].root.i < dashes[1]:
        yield range(dashes[0], dashes[1] + 1)


def _clauses(words: Doc) -> Iterator[range]:
    """Where a semicolon or "and" joins two statements: the second, and the first if the second can stand."""
    breaks = [word.i for word in words if word.text == ";"]
    joint = range(breaks[0], breaks[0] + 1) if len(breaks) == 1 else _main_and(words)
    if not joint or ":" in words[: joint.start].text:
        return
    before, after = words[: joint.start], words[joint.stop :]
    if not any(word.dep_.startswith("nsubj") for word in before) or NEGATION.search(before.text):
        return
    yield range(joint.start, _end_of(words))
    subjects = [word for word in after if word.dep_.startswith("nsubj") and word.left_edge.i == after.start]
    leans = any(word.tag_ in ("PRP", "PRP$") or word.lower_ in _POINTING for word in after)
    # An opening phrase or a verb of saying may govern both clauses.
    governs = any(word.lemma_ in REPORTING_VERBS or word.text == "," for word in before[opener_of(words) :])
    if subjects and not leans and not governs and after.start <= subjects[0].head.i:
        yield range(opener_of(words), joint.stop)


def _main_and(words: Doc) -> range | None:
    """The "and", with its comma, that joins the main verb to a second that runs to the end."""
    first = words[:].root
    links = [child for child in first.rights if child.dep_ == "cc"]
    if len(links) != 1 or links[0].lower_ != "and" or len(first.conjuncts) != 1:
        return None
    second, start = first.conjuncts[0], links[0].i - (links[0].nbor(-1).text == ",")
    is_complete = any(child.i < start and not child.is_punct for child in first.rights)
    is_last = second.i > start and second.right_edge.i + 1 >= _end_of(words)
    if second.pos_ not in ("VERB", "AUX") or not is_complete or not is_last or "both" in words[:start].text:
        return None
    # In "they studied the towns and found that …", the finding is the point.
    is_finding = second.lemma_ in REPORTING_VERBS and any(child.dep_ == "ccomp" for child in second.rights)
    return None if is_finding else range(start, links[0].i + 1)


def _scene(word: Token) -> Iterator[range]:
    """An opening phrase that gives background, as "Like its neighbours," does and "In mice," does not."""
    words, first = word.doc, opener_of(word.doc)
    if word.dep_ in ("prep", "advcl") and word.head.dep_ == "ROOT" and word.left_edge.i == first:
        end = word.right_edge.i + (word.right_edge.text != ",")
        if end < word.head.i and words[end].text == "," and _BACKGROUND.match(words[first:end].text):
            yield range(first, end + 1)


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
    phrase = word.doc[word.left_edge.i : word.right_edge.i + 1].text.strip(", ")
    return is_scene and not _OPENER.fullmatch(f"{phrase},")


def _is_credentials(word: Token) -> bool:
    """A few words on who a speaker is are worth their time."""
    is_speaker = word.dep_ == "appos" and word.head.head.lemma_ in REPORTING_VERBS
    return is_speaker and len(list(word.subtree)) <= _SHORT_CREDENTIALS


def _is_listed(word: Token) -> bool:
    """The parser often takes an item of a list for an apposition, and one of two adjectives for an aside."""
    if word.dep_ == "amod":
        return word.i < word.head.i
    return word.dep_ == "appos" and bool(word.conjuncts or word.head.conjuncts)
