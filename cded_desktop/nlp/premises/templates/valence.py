"""Whether a phrase names something good or bad. "Reduces crime" is good although "crime" is bad."""

import re
from functools import cache

from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

from cded_desktop.nlp.text.content_words import stem, words


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


def stem_set(text: str) -> frozenset[str]:
    return frozenset(map(stem, text.split()))


LESSENING = stem_set(
    "without reduce prevent stop cut lower deter curb end eliminate decrease limit avoid fight combat "
    "tackle solve cure relieve ease alleviate discourage remove catch lessen minimize minimise restrict "
    "undermine erode destroy damage harm hurt threaten violate infringe weaken stifle hinder ruin deny lose "
    "lack less fewer impair worsen shrink drain suppress invade endanger jeopardize compromise waste "
    "against deprive kill treat punish expose"
)
CAUSING = stem_set(
    "cause create increase lead produce raise encourage promote spread fuel drive generate result bring"
)
_SHIELDING = stem_set("protect save help benefit support empower")
_ALWAYS_BAD = stem_set(
    "undermine erode damage harm hurt threaten violate infringe stifle ruin endanger waste"
)
_VALUES = word_set(
    "employment revenue income growth education learning skill health privacy democracy equality diversity "
    "access innovation turnout knowledge tourism investment productivity accountability fairness "
    "independence creativity nutrition discipline exercise representation sleep fitness wellbeing stability "
    "transparency dignity freedom liberty safety security peace justice trust welfare opportunity "
    "efficiency comfort unity happiness confidence respect convenience flexibility prosperity heritage "
    "identity biodiversity integrity"
)
_GOOD = stem_set(
    "learn educate job economy right choice quality life lives necessary essential effective affordable "
    "cheap cheaper teach cure culture tradition experience safer vital sustainable competition democratic "
    "wages grades research nutrient concentration focus environment wildlife community family important"
)
_BAD = stem_set("undermine erode damage harm hurt threaten violate infringe stifle ruin endanger waste")
_GOOD = stem_set(
    "job employment revenue income growth economy education learning skill health privacy right democracy "
    "equality diversity access innovation turnout competition choice quality life lives knowledge necessary "
    "essential effective affordable cheap cheaper tourism investment productivity accountability teach cure "
    "fairness culture tradition independence experience creativity nutrition discipline exercise safer "
    "representation sleep fitness wellbeing stability transparency vital sustainable dignity"
)
_BAD = stem_set(
    "cost costly expensive pollution emissions obesity addiction addictive inequality unemployment disease "
    "cancer congestion corruption bias discrimination inflation extinction unhealthy outdated obsolete "
    "ineffective unnecessary unnatural inhumane immoral unsafe overcrowding barbaric unconstitutional "
    "pollute misinformation unreliable traffic homelessness burden dependence gamble inefficient "
    "discriminate noise counterproductive expendable redundant untruthful rebellion exploit trouble disrupt "
    "devalue degrade hack stereotype debt anarchy unaffordable undemocratic divisive elitist sexist "
    "unproven distract distraction cheat illegal"
)
_NEUTRAL = stem_set(
    "no like well play party free want matter number share please sure allow true treat create hand "
    "advantage ability interest natural active special top big great increase lower low leave pay"
)
_NEGATION = re.compile(r"\b(not|never|no|cannot|nothing|hardly)\b|n't\b", re.I)
_BAD_IDIOM = re.compile(
    r"more (harm|damage) th[ae]n good|out of (control|hand)|\btoo (?!$)|black market|tak\w+ advantage of"
    r"|tak\w+ away|side effects|at risk|in danger|\bend up\b|out of (work|business)"
)
_GOOD_IDIOM = re.compile(r"more good than harm|(is|are|been) (not )?working|^works?$|^matters?$|\bworth\b")
_CLEAR_SENTIMENT = 1.3


def is_negated(text: str) -> bool:
    return bool(_NEGATION.search(re.sub(r"not (only|just)", "", text)))


def valence(phrase: str) -> int:
    """1 for good, -1 for bad, and 0 where the words do not say."""
    plain = _BAD_IDIOM.sub(" bad ", _GOOD_IDIOM.sub("good", phrase))
    return _composed(words(plain)) * (-1 if is_negated(phrase) else 1)


def is_valued(noun: str) -> bool:
    """Names something that nearly everyone wants, as "privacy" does and a merely pleasant word does not."""
    return noun in _VALUES or noun.removesuffix("s") in _VALUES


def _composed(tokens: list[str]) -> int:
    for index, token in enumerate(tokens):
        if stem(token) in _ALWAYS_BAD:
            return -1
        if stem(token) in _SHIELDING:
            return 1
        if stem(token) in LESSENING:
            return -_composed(tokens[index + 1 :]) or _word_valence(token)
        if stem(token) not in CAUSING and _word_valence(token):
            total = sum(map(_word_valence, tokens[index:]))
            return (total > 0) - (total < 0)
    return 0


def _word_valence(word: str) -> int:
    if stem(word) in _NEUTRAL:
        return 0
    if stem(word) in _GOOD | _BAD or is_valued(word):
        return -1 if stem(word) in _BAD else 1
    forms = (word, re.sub(r"ies$", "y", word), re.sub(r"(s|ing)$", "", word), f"{word}s", f"{word}ed")
    strength = next((_sentiments()[form] for form in forms if form in _sentiments()), 0.0)
    return (strength >= _CLEAR_SENTIMENT) - (strength <= -1)


@cache
def _sentiments() -> dict[str, float]:
    return dict(SentimentIntensityAnalyzer().lexicon)
