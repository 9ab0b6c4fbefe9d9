"""Surface signs of a sentence's kind and its ties to its neighbours, as listed in resources/cues.yaml."""

import re
from functools import cache

import yaml

from cded_desktop.nlp.text.model_text import plain
from cded_desktop.paths import resources_dir

_SHAPES = ("words", "capitals", "digits", "quotes", "opens_with_quote", "is_question", "is_unfinished")


@cache
def cue_patterns() -> dict[str, re.Pattern[str]]:
    entries = yaml.safe_load((resources_dir() / "cues.yaml").read_bytes())
    # YAML folds each line break into a space, which here would stand before a bar.
    return {name: re.compile(rf"\b(?:{pattern.replace(' |', '|')})") for name, pattern in entries.items()}


@cache
def cue_names() -> tuple[str, ...]:
    return (*cue_patterns(), *_SHAPES)


def count_cues(sentence: str) -> list[int]:
    """One count for each of `cue_names`."""
    text = plain(sentence)
    lowered, words = text.lower(), text.split()
    return [
        *(_count(name, pattern, lowered) for name, pattern in cue_patterns().items()),
        len(words),
        sum(word[0].isupper() for word in words[1:]),
        sum(word[0].isdigit() for word in words),
        text.count('"'),
        text.startswith('"'),
        text.rstrip("\"')").endswith("?"),
        not text.rstrip("\"') ").endswith((".", "!", "?")),
    ]


def cue_words(text: str, names: tuple[str, ...]) -> tuple[str, ...]:
    """The words of `text` that match the named cues, each once."""
    lowered = plain(text).lower()
    return tuple(
        dict.fromkeys(match[0] for name in names for match in cue_patterns()[name].finditer(lowered))
    )


def _count(name: str, pattern: re.Pattern[str], text: str) -> int:
    return bool(pattern.match(text)) if name.startswith("opens_") else len(pattern.findall(text))
