"""Whether a suggested tag claims no more than its card says."""

import re

from cded_desktop.domain.qualifiers import NEGATION
from cded_desktop.nlp.cutting.ties import PARTISANS, is_partisan
from cded_desktop.nlp.models.parser import parse, split_sentences
from cded_desktop.nlp.models.stance import judge
from cded_desktop.nlp.models.vectors import vectors_of
from cded_desktop.nlp.premises.judge import is_grounded
from cded_desktop.nlp.text.content_words import stem, stems

FEWEST_WORDS, MOST_WORDS = 5, 16
_SUPPORTED, _RELATED = 0.8, 0.45
_MOST_NEW_WORDS = 1
_UNSURE = re.compile(
    r"\b(?:may(?! \d)|might|could|perhaps|possibly|potentially|probably|likely|seems?|appears?|allegedly|if"
    r"|unless)\b",
    re.IGNORECASE,
)
_GUARDED = re.compile(r"\b(?:can|would|risks?|threatens?|suggests?|without|when)\b", re.IGNORECASE)
_SWEEPING = re.compile(
    r"\b(?:all|always|every\w*|never|only|most|best|worst|inevitabl\w+|guarantee\w*|proves?|must|should|half"
    r"|twice|doubl\w+|tripl\w+|two|three|four|five|six|seven|eight|nine|ten|\w+illions?|thousands?|hundreds?)\b",
    re.IGNORECASE,
)
_ROUGHLY = re.compile(r"\b(?:up to|almost|nearly|as (?:many|much) as) (\W?\w+)", re.IGNORECASE)
_DENIAL = re.compile(
    r"\b(?:without|lack\w*|fail\w*|little|few|refus\w+|reject\w*|den[yi]\w*|un\w{4,})\b", re.I
)


def is_faithful(tag: str, passage: str, card: str) -> bool:
    """`passage` is the few sentences of `card` that the tag was written for."""
    if not FEWEST_WORDS <= len(tag.split()) <= MOST_WORDS or not _is_statement(tag):
        return False
    own = set(stems(tag))
    sentences = [span.of(passage) for span in split_sentences(passage)]
    source = max(sentences, key=lambda sentence: len(own.intersection(stems(sentence))), default="")
    return (
        # With a word ahead of it, the start of a name such as "Judge Brown" is checked too.
        is_grounded(f"a {tag}" if re.match(r"(?!The |An? )\w+ [A-Z]", tag) else tag, card)
        and _adds_nothing(tag, passage, card)
        and _keeps_limits(tag, source)
        and _keeps_denials(tag, source)
        and _keeps_lists(tag, source)
        and judge(passage, tag).supports >= _SUPPORTED
    )


def _is_statement(tag: str) -> bool:
    """The language model sometimes repeats itself, or stops short."""
    words, own = parse(tag), stems(tag)
    has_subject = any(word.dep_.startswith(("nsubj", "csubj", "expl")) for word in words)
    dangles = words[0].lower_ in ("he", "she", "it", "they", "this", "these", "that", "his", "her", "their")
    return has_subject and not dangles and len(own) == len(set(own)) and not tag.endswith("?")


def _adds_nothing(tag: str, passage: str, card: str) -> bool:
    """A tag may have a verb of its own, and one other word that is unlike any that is read."""
    vectors = vectors_of(stems(passage))
    verbs = [stem(word.text) for word in parse(tag) if word.pos_ == "VERB"]
    said = {*stems(card), *[verb for verb in verbs if verb not in stems(card)][:1]}
    new = [
        each
        for each in set(stems(tag)).difference(said)
        if (vectors_of([each]) @ vectors.T).max(initial=0) < _RELATED
    ]
    lowered = passage.lower()
    sweeps = any(not re.search(rf"\b{word.lower()[:5]}", lowered) for word in _SWEEPING.findall(tag))
    return len(new) <= _MOST_NEW_WORDS and not sweeps


def _keeps_limits(tag: str, source: str) -> bool:
    """Whether the tag keeps the doubt and the speaker of the sentence that it draws on most."""
    if _UNSURE.search(source) and not (_UNSURE.search(tag) or _GUARDED.search(tag)):
        return False
    if any(found[1] in tag.split() and not _ROUGHLY.search(tag) for found in _ROUGHLY.finditer(source)):
        return False
    return not is_partisan(parse(source)) or bool(PARTISANS.search(tag))


def _keeps_denials(tag: str, source: str) -> bool:
    """Whether what either denies, the other does."""
    if NEGATION.search(tag):
        return _negates(source, tag) if NEGATION.search(source) else bool(_DENIAL.search(source))
    return not _negates(source, tag) or bool(_DENIAL.search(tag))


def _keeps_lists(tag: str, source: str) -> bool:
    """A figure for "pouches, lockers and staff" is not one for pouches and lockers."""
    own = set(stems(tag))
    subjects = (word for word in parse(source) if word.dep_.startswith("nsubj") and word.conjuncts)
    named = ({stem(each.text) in own for each in (word, *word.conjuncts)} for word in subjects)
    return not re.search(r"\d", tag) or all(len(each) == 1 for each in named)


def _negates(text: str, other: str) -> bool:
    """Whether the text denies something that the other speaks of."""
    shared = set(stems(other))
    following = (stems(text[found.end() :])[:3] for found in NEGATION.finditer(text))
    return any(map(shared.intersection, following))
