"""Times a card's highlighting and its tags. Run as a module, it is the process that is timed."""

import json
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from cded_desktop.benchmarks.results import Result
from cded_desktop.benchmarks.rig import Rig

_CARDS = 6


def cutting(rig: Rig) -> Iterator[Result]:
    figures = rig.ours(["-m", __name__, str(rig.document(5000))]).figures

    def later(name: str) -> list[float]:
        return [figures[f"{name}_{number}"] for number in range(1, _CARDS)]

    yield Result("the first card with its tags, which loads the models", [figures["card_0"]], "s")
    yield Result("a later card: its highlighting, at every length", later("highlighting"), "s", at_most=0.5)
    yield Result("a change of its length", [each * 1000 for each in later("length")], "ms")
    yield Result("its first written tag, or the end if none passes", later("first_tag"), "s", at_most=3)
    yield Result("all its tags", later("tags"), "s")


def _time_cards(path: Path) -> None:
    from cded_desktop.briefs.cutter import cut_around
    from cded_desktop.engine.jobs.cutting import card_lengths, suggest_tags
    from cded_desktop.nlp.models.llm.loading import installed_folder
    from cded_desktop.readers.reader import read_document

    installed_folder()  # Without the language model, the card's own clauses would be timed in its place.
    document = read_document(path)
    paragraphs = [each.span for each in document.paragraphs if len(each.span.of(document.text).split()) >= 50]
    for number in range(_CARDS):
        passage = paragraphs[number * len(paragraphs) // _CARDS]
        claim = " ".join(passage.of(document.text).split()[:12])
        first, began = cut_around(document, passage, claim), time.perf_counter()
        lengths = card_lengths(document, first, claim)
        ranked = time.perf_counter()
        cut = lengths.applied(document.text, first, lengths.usual)
        marked = time.perf_counter()
        arrivals = [time.perf_counter() for tag in suggest_tags(document, cut) if tag and tag.is_written]
        ended = time.perf_counter()
        seconds = {
            "card": ended - began,
            "highlighting": marked - began,
            "length": marked - ranked,
            "first_tag": min(arrivals, default=ended) - marked,
            "tags": ended - marked,
        }
        print(json.dumps({f"{name}_{number}": value for name, value in seconds.items()}))


if __name__ == "__main__":
    _time_cards(Path(sys.argv[1]))
