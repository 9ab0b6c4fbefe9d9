"""Rewrites messy words as a plain statement for the models. The user is still shown the original."""

import re
from collections import Counter
from functools import cache

from cded_desktop.nlp.models.parser import parse
from cded_desktop.nlp.premises.templates.goals import opposite
from cded_desktop.nlp.premises.templates.grammar import capitalised, uncapitalised
from cded_desktop.nlp.text.content_words import stems, words
from cded_desktop.nlp.text.model_text import plain
from cded_desktop.nlp.text.motions import as_statement
from cded_desktop.readers.text.dictionary import dictionary
from cded_desktop.storage.bank_file import shipped_bank

_SHORTHAND = {
    "u": "you",
    "ur": "your",
    "r": "are",
    "ppl": "people",
    "govt": "government",
    "gov": "government",
    "bc": "because",
    "cuz": "because",
    "coz": "because",
    "alot": "a lot",
    "gonna": "going to",
    "i": "I",
    "cant": "cannot",
    "wont": "will not",
    "theyre": "they are",
    "thats": "that is",
    "theres": "there is",
}
_CONTRACTIONS = (
    (r"\bcan't\b", "cannot"),
    (r"\bwon't\b", "will not"),
    (r"\b(do|does|did|is|are|was|were|has|have|should|would|could)n'?t\b", r"\1 not"),
    (r"\b(it|that|there|what)'s\b(?! been)", r"\1 is"),
    (r"'re\b", " are"),
    (r"'ll\b", " will"),
    (
        r"(^|\b(?:because|and|but) )its(?= (?:an?|the|not|just|too|my|\w+$|\w+ (?:to|for|and))\b)",
        r"\1it is",
    ),
)
_PREAMBLE = re.compile(
    r"^(?:(?:(?:well|look|(?:first|second|third)(?:ly)?|finally|next|now|again|in fact|of course|yes|no),"
    r"|(?:and|but|also|plus|because|honestly|(?:quite )?frankly|obviously|clearly|basically|moreover"
    r"|furthermore|besides|however|tbh|imo|lol|come on|i mean|in my (?:opinion|view)|ladies and gentlemen),?"
    r"|(?:madam|mister|mr\.?) (?:speaker|chair),?"
    r"|(?:i|we) (?:really |firmly )?(?:think|believe|feel|contend)(?: that)?"
    r"|(?:my|our) \w+ (?:point|argument|contention) is(?: that)?) )+",
    re.I,
)
_AUXILIARY = r"(?:should|can|could|will|would|is|are|was|were|do|does|did|has|have)"
_NEGATIVE_QUESTION = re.compile(
    rf"^({_AUXILIARY}) ?not (?:it true that |you (?:think|agree) (?:that )?)?(.+)", re.I
)
_WHY_QUESTION = re.compile(rf"^(?:why|how)(?: on earth)? ({_AUXILIARY})( ?not)? (.+)", re.I)
_DENIAL = re.compile(
    r"^(?:(?:i|we) do not (?:think|believe|accept|agree)|it is not true) (?:that )?(.+)", re.I
)
_SET_QUESTIONS = (
    (r"^who (?:is going to|will|would) pay\b.*", "It would be too expensive"),
    (r"^who (?:are|is) (.+?) to (.+)", r"\1 should not \2"),
    (r"^who (wants|would|needs|can|will) (.+)", r"Nobody \1 \2"),
    (r"^why not (?:just )?(.+)", r"We could \1"),
    (r"^why ((?:pay|spend|give|let|ban|punish|waste|make|force|risk|keep|build) .+)", r"We should not \1"),
    (r"^what about (.+)", r"We must consider \1"),
    (r"^what if (.+)", r"\1"),
)
_SHORTEST_TYPO = 4


def is_meaningful(text: str, context: str) -> bool:
    """Mostly English words, with something to say."""
    found = [word for word in words(tidy(text, context)) if word.isalpha()]
    known = [word for word in found if _is_known(word) or word in words(context)]
    if len(set(known)) < 2 or len(known) <= len(found) / 2:
        return False
    # "Everyone does it anyway" has no content word, but it has a subject and a verb.
    has_content = any(len(each) > 2 for each in stems(" ".join(known)))
    return has_content or (len(set(known)) > 3 and any(word.dep_ == "nsubj" for word in parse(text)))


def tidy(text: str, context: str) -> str:
    """`context` holds words, such as the motion's, that are never taken for typos."""
    text = plain(text).strip("\"' -•*")
    if text.isupper():
        text = text.lower()
    own = frozenset(words(context))
    for pattern, replacement in _CONTRACTIONS:
        text = re.sub(pattern, replacement, text, flags=re.I)
    text = re.sub(r"(?<![\w'.-])[a-z]+(?![\w'-]|\.\w)", lambda word: _corrected(word[0], own), text)
    return capitalised(_PREAMBLE.sub("", text).rstrip(" .!,;:"))


def asserted(text: str) -> str:
    """What a rhetorical question or a denial means to assert. Any other text is left alone."""
    body = text.rstrip("?!. ")
    if found := _DENIAL.match(body):
        return opposite(capitalised(found[1]))
    if found := _NEGATIVE_QUESTION.match(body):
        is_whole = re.search(r"true that|you (think|agree)", body)
        return capitalised(found[2]) if is_whole else _declarative(found[1], found[2])
    if found := _WHY_QUESTION.match(body):
        statement = _declarative(found[1], found[3])
        return statement if found[2] else opposite(statement)
    for pattern, replacement in _SET_QUESTIONS:
        if re.match(pattern, body, re.I):
            return capitalised(re.sub(pattern, replacement, body, flags=re.I))
    found = re.match(rf"({_AUXILIARY}) (.+)", uncapitalised(body))
    return opposite(_declarative(found[1], found[2].replace("really ", ""))) if found else body


def _declarative(auxiliary: str, rest: str) -> str:
    return as_statement(f"{auxiliary} {rest}?")


def _corrected(word: str, own: frozenset[str]) -> str:
    if word in _SHORTHAND:
        return _SHORTHAND[word]
    if word == "teh":
        return "the"
    if len(word) < _SHORTEST_TYPO or len(word) > 20 or word in own or _is_known(word):
        return word
    # Only words of debate are offered, so that a rare word is not turned into a common stranger.
    near = [each for each in dictionary().edit_distance_1(word) if each in own or each in _debate_words()]
    near = [each for each in near if each[0] == word[0] and _is_slip(word, each)]
    return max(near, key=lambda each: (each in own, _debate_words()[each], each), default=word)


def _is_slip(typed: str, meant: str) -> bool:
    """A dropped, doubled or swapped letter, or a wrong one in a long word or for a vowel."""
    if sorted(typed) == sorted(meant):
        return True
    if len(typed) < len(meant):
        return len(typed) > _SHORTEST_TYPO
    if len(typed) > len(meant):
        return set(typed) == set(meant) or len(meant) > 5
    return len(meant) > 5 or re.sub("[aeiouy]", "", typed) == re.sub("[aeiouy]", "", meant)


def _is_known(word: str) -> bool:
    return word in dictionary() or word in _debate_words()


@cache
def _debate_words() -> Counter[str]:
    claims = [claim for motion in shipped_bank().motions for claim in motion.claims]
    texts = [claim.text for claim in claims] + [each.text for claim in claims for each in claim.premises]
    return Counter(words(" ".join(texts)))
