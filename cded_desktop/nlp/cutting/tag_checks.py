"""Whether a suggested tag claims no more than its card says."""

import re
from itertools import pairwise

from spacy.tokens import Token

from cded_desktop.domain.qualifiers import NEGATION
from cded_desktop.nlp.cutting.ties import PARTISANS, is_partisan
from cded_desktop.nlp.models.parser import parse, split_sentences
from cded_desktop.nlp.models.stance import judge
from cded_desktop.nlp.models.vectors import vectors_of
from cded_desktop.nlp.premises.judge import is_grounded
from cded_desktop.nlp.text.content_words import stem, stems, words
from cded_desktop.readers.text.dictionary import dictionary

FEWEST_WORDS, MOST_WORDS = 5, 16
_SUPPORTED, _RELATED = 0.8, 0.45
_MOST_NEW_WORDS = 1
_THE_AUTHORS_VOICE = ("i", "me", "my", "you", "your")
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
    if not FEWEST_WORDS <= len(tag.split()) <= MOST_WORDS or not _stands_alone(tag):
        return False
    own = set(stems(tag))
    sentences = [span.of(passage) for span in split_sentences(passage)]
    source = max(sentences, key=lambda sentence: len(own.intersection(stems(sentence))), default="")
    return (
        # With a word ahead of it, the start of a name such as "Judge Brown" is checked too.
        is_grounded(f"a {tag}" if re.match(r"(?!The |An? )\w+ [A-Z]", tag) else tag, card)
        and _adds_nothing(tag, passage, card)
        and _keeps_subjects(tag, passage)
        and _keeps_limits(tag, source)
        and _keeps_denials(tag, source)
        and _keeps_lists(tag, source)
        and judge(passage, tag).supports >= _SUPPORTED
    )


def _stands_alone(tag: str) -> bool:
    """The language model sometimes repeats itself, stops short, or keeps a word that points into the card."""
    parsed, own = parse(tag), stems(tag)
    has_subject = any(word.dep_.startswith(("nsubj", "csubj", "expl")) for word in parsed)
    dangles = parsed[0].lower_ in ("he", "she", "it", "they", "his", "her", "their") or any(
        word.lower_ in _THE_AUTHORS_VOICE or (word.tag_ == "DT" and word.morph.get("PronType", []) == ["Dem"])
        for word in parsed
    )
    return has_subject and not dangles and len(own) == len(set(own)) and not tag.endswith("?")


def _keeps_subjects(tag: str, passage: str) -> bool:
    """Whether each verb that the tag borrows is said of the same thing as in the passage."""
    said_of: dict[str, set[str]] = {}
    for subject in filter(_is_named_subject, parse(passage)):
        said_of.setdefault(stem(subject.head.text), set()).update(_stems_under(subject))
    borrowed = (each for each in filter(_is_named_subject, parse(tag)) if stem(each.head.text) in said_of)
    return all(_stems_under(subject) & said_of[stem(subject.head.text)] for subject in borrowed)


def _is_named_subject(word: Token) -> bool:
    return word.dep_.startswith("nsubj") and word.pos_ != "PRON" and word.head.pos_ == "VERB"


def _stems_under(word: Token) -> set[str]:
    return set(stems(" ".join(each.text for each in word.subtree)))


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
    in_card = set(words(card))
    coined = dictionary().unknown(word for word in words(tag) if word.isalpha() and word not in in_card)
    return len(new) <= _MOST_NEW_WORDS and not sweeps and not coined


def _keeps_limits(tag: str, source: str) -> bool:
    """Whether the tag keeps the doubt and the speaker of the sentence that it draws on most."""
    if _UNSURE.search(source) and not (_UNSURE.search(tag) or _GUARDED.search(tag)):
        return False
    if any(found[1] in tag.split() and not _ROUGHLY.search(tag) for found in _ROUGHLY.finditer(source)):
        return False
    # "Not necessarily" and "not always" deny less than "not".
    softeners = (
        after for word, after in pairwise(parse(source)) if word.dep_ == "neg" and after.pos_ == "ADV"
    )
    if NEGATION.search(tag) and any(each.lower_ not in words(tag) for each in softeners):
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
