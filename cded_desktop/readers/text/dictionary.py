"""English words with their frequencies."""

import gzip
import json
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from spellchecker import SpellChecker


@cache
def dictionary() -> "SpellChecker":
    from spellchecker import SpellChecker

    content = gzip.decompress((files("spellchecker") / "resources" / "en.json.gz").read_bytes())
    checker = SpellChecker(language=None, distance=1)
    # The checker's own loading holds the GIL throughout. A Python call for each word lets the window run.
    checker.word_frequency.load_json(json.loads(content, parse_int=lambda digits: int(digits)))
    return checker
