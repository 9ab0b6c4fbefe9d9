"""Times `cded audit` on a debate file, from a cold start."""

import json
from collections.abc import Iterator
from pathlib import Path

import docx
from docx.enum.text import WD_COLOR_INDEX

from cded_desktop.benchmarks.command_line import gigabytes
from cded_desktop.benchmarks.processes import ProcessFailedError
from cded_desktop.benchmarks.results import Result
from cded_desktop.benchmarks.rig import Rig
from cded_desktop.briefs.audited_cards import file_cards
from cded_desktop.readers.reader import read_document

_CARDS = 50
_CDED = "import sys; from cded_desktop.cli import main; sys.exit(main())"


def audit(rig: Rig) -> Iterator[Result]:
    path = rig.work / "texts" / f"{_CARDS}-cards.docx"
    words = write_cards(rig.samples.resolve(strict=True), path)
    runs = [rig.ours(["-c", _CDED, "audit", str(path), "--json"]) for _ in range(rig.turns)]
    if (audited := len(json.loads(runs[0].output)["cards"])) != _CARDS:
        raise ProcessFailedError(f"{audited} cards were audited in {path}, which should hold {_CARDS}.")
    name = f"`cded audit`, {_CARDS} cards of {round(words, -3):,} words in all"
    yield Result(name, [run.seconds for run in runs], "s", at_most=20)
    yield Result("peak memory", [gigabytes(run) for run in runs], "GB")


def write_cards(samples: Path, path: Path) -> int:
    """Writes a Word file of cards taken evenly from the samples. Returns the words in their bodies."""
    documents = map(read_document, sorted(samples.glob("verbatim-*.docx")))
    cards = [
        card.text for each in documents for card in file_cards(each) if card.text.text and card.text.cite
    ]
    cards = [cards[number * len(cards) // _CARDS] for number in range(_CARDS)]
    file = docx.Document()
    for card in cards:
        file.add_heading(card.tag, 4)
        file.add_paragraph(" ".join(card.cite.split()))
        paragraph, end = file.add_paragraph(), 0
        for span in card.read:
            paragraph.add_run(card.text[end : span.start])
            paragraph.add_run(span.of(card.text)).font.highlight_color = WD_COLOR_INDEX.TURQUOISE
            end = span.end
        paragraph.add_run(card.text[end:])
    path.parent.mkdir(parents=True, exist_ok=True)
    file.save(str(path))
    return sum(len(card.text.split()) for card in cards)
