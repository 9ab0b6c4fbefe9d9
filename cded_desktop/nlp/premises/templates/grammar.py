"""The little English that filling a scheme needs: verb forms, number and capitals."""

import re

from cded_desktop.nlp.models.parser import entity_of, parse
from cded_desktop.nlp.text.content_words import stems
from cded_desktop.readers.text.dictionary import dictionary

PREPOSITIONS = "of|in|on|for|to|from|with|at|by|as|against|into|over|under|about|between|during|without|among"
_AFTER_HEAD = re.compile(rf"\s(?:{PREPOSITIONS}|that|which|who|while|when)\s")
_IRREGULAR_PLURALS = {"people", "children", "men", "women", "police", "media", "they", "we", "those", "these"}
_SINGULAR_ENDING = re.compile(r"(ss|us|is|ics|news|series|social media|states)$")
_NAMED = {"PERSON", "GPE", "NORP", "ORG", "LOC", "EVENT", "LANGUAGE", "FAC"}


def gerund(verb: str) -> str:
    if verb.endswith("ie"):
        return f"{verb[:-2]}ying"
    if verb.endswith("e") and verb != "be" and not verb.endswith(("ee", "oe", "ye")):
        return f"{verb[:-1]}ing"
    plain, doubled = f"{verb}ing", f"{verb}{verb[-1]}ing"
    if not re.search(r"(?:[^aeiou]|qu)[aeiou][^aeiouwxy]$", verb):
        return plain
    # Doubling depends on stress, which only the word list can tell.
    is_short = len(re.findall(r"[aeiouy]+", verb)) == 1
    return doubled if is_short or dictionary()[doubled] > dictionary()[plain] else plain


def third_person(verb: str) -> str:
    if verb in ("be", "have"):
        return "is" if verb == "be" else "has"
    if re.search(r"[^aeiou]y$", verb):
        return f"{verb[:-1]}ies"
    return f"{verb}es" if re.search(r"(s|x|z|ch|sh|o)$", verb) else f"{verb}s"


def verb_of_participle(word: str) -> str | None:
    if "-" in word:
        return None
    token = parse(f"They have often been {word} by us")[4]
    is_regular = word.endswith("ed") and not word.endswith("eed")
    is_participle = (token.tag_ == "VBN" or is_regular) and token.lemma_ != word
    return token.lemma_ if is_participle or word in ("cut", "put", "set", "shut", "run", "split") else None


def roots(text: str) -> set[str]:
    """Stems cut short, so that "vaccines" meets "vaccination"."""
    return {each[:6] for each in stems(text.replace(".", ""))}


def head_of(phrase: str) -> str:
    """The part of a noun phrase before any preposition or relative clause."""
    return _AFTER_HEAD.split(phrase)[0]


def is_plural(phrase: str) -> bool:
    head = head_of(phrase).lower()
    first, *others = head.split() or [""]
    if first.endswith("ing") and others and parse(f"They thought about {head}")[3].pos_ == "VERB":
        return False
    if " and " in head:
        return True
    return not _SINGULAR_ENDING.search(head) and (
        head.endswith("s") or [first, *others][-1] in _IRREGULAR_PLURALS
    )


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def uncapitalised(text: str) -> str:
    """The sentence as it would stand inside another: names and acronyms keep their capitals."""
    if not text[:1].isupper():
        return text
    lowered = text[0].lower() + text[1:]
    first = parse(text)[0]
    if first.text == "I" or first.text[1:] != first.lower_[1:] or entity_of(first) in ("NORP", "GPE"):
        return text
    if first.pos_ != "PROPN":
        return lowered
    # The tagger takes many opening words for names, but a true name still looks like one in lower case.
    looks_named = entity_of(first) in _NAMED and parse(lowered)[0].pos_ == "PROPN"
    return (
        text
        if (looks_named and not first.lower_.endswith("s")) or first.lower_ not in dictionary()
        else lowered
    )
