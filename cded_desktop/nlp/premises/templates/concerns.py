"""What a reason cares about, read from its noun phrases. This holds up where the clause's parse does not."""

import re

from spacy.tokens import Span

from cded_desktop.nlp.models.parser import parse, with_entities
from cded_desktop.nlp.premises.templates.goals import Goal, move_named_by
from cded_desktop.nlp.premises.templates.grammar import roots, uncapitalised
from cded_desktop.nlp.premises.templates.reasons import names_people
from cded_desktop.nlp.premises.templates.valence import is_negated, is_valued, stem_set, valence
from cded_desktop.nlp.text.content_words import stem
from cded_desktop.readers.text.dictionary import dictionary

_TOO_VAGUE = stem_set(
    "way thing harm problem issue cost risk danger effect result impact consequence concern loss lack "
    "threat failure damage opportunity access trouble"
)
_FIGHTING = stem_set(
    "reduce prevent stop cut lower deter deterrent curb end eliminate decrease avoid fight combat "
    "tackle solve cure relieve ease discourage against protect escape treat"
)
_PADDING = {
    "more",
    "many",
    "much",
    "other",
    "such",
    "less",
    "own",
    "few",
    "most",
    "very",
    "great",
    "good",
    "big",
}
_LONGEST = 6
_AT_HOME = re.compile(r"(the )?(u\.?s\.?a?\.?|united states|america)", re.I)


def concerns(reason: str, goal: Goal) -> dict[str, str]:
    """The first `good`, `ill` and `foe` that the reason names, and any `place` held up as an example."""
    found: dict[str, str] = {}
    own = roots(f"{goal.text} {goal.topic}")
    words = parse(uncapitalised(reason))
    for chunk in words.noun_chunks:
        phrase = _bare(chunk)
        if not phrase or roots(chunk.root.text) & own or names_people(phrase):
            continue
        sign = valence(phrase)
        if (
            valence(chunk.root.lower_) < 0
            or (sign < 0 and stem(chunk.root.text) in _TOO_VAGUE)
            or (sign > 0 and is_valued(chunk.root.text))
        ):
            found.setdefault("good" if is_valued(chunk.root.text) else _kind_of_ill(chunk), phrase)
    for entity in with_entities(words).ents:
        opens = entity.start == 0 or words[entity.start - 1].lower_ in ("in", "at", "take")
        is_cited = opens and (0 < entity.start < 3 or any(word.tag_ in ("VBD", "VBN") for word in words))
        is_abroad = not own & roots(entity.text) and not _AT_HOME.fullmatch(entity.text)
        if entity.label_ == "GPE" and is_cited and is_abroad:
            found.setdefault("place", entity.text)
    return found


def _kind_of_ill(chunk: Span) -> str:
    """An ill that something brings about, or a `foe` that it fights."""
    above = [stem(word.text) for word in chunk.root.ancestors][:3]
    return "foe" if any(each in _FIGHTING for each in above) else "ill"


def _bare(chunk: Span) -> str:
    """The phrase as the name of a general thing, or nothing where it would not read as one."""
    head = chunk.root
    if (
        head.pos_ != "NOUN"
        or is_negated(chunk.text)
        or (move_named_by(head.text) and not valence(head.lower_))
    ):
        return ""
    start = chunk.start
    while start < head.i and (chunk.doc[start].is_stop or chunk.doc[start].lower_ in _PADDING):
        start += 1
    end = chunk.end
    for link in head.rights:
        if link.i == end and link.lower_ in ("of", "to") and link.dep_ == "prep":
            end = link.right_edge.i + 1
    phrase = chunk.doc[start:end]
    is_sound = (
        all(word.text in dictionary() or word.text == "-" for word in phrase) and len(phrase) <= _LONGEST
    )
    if not is_sound or any(word.pos_ in ("PRON", "AUX") or word.tag_ == "POS" for word in phrase):
        return ""
    if (stem(head.text) in _TOO_VAGUE and len(phrase) == 1) or any(
        word.dep_ == "acl" for word in head.rights
    ):
        return ""
    article = chunk[0].lower_ if chunk[0].lower_ in ("a", "an", "the") and start == chunk.start + 1 else ""
    return f"{article} {phrase.text}".strip()
