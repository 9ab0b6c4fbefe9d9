"""Fifty cards cut from the samples for a blind reading, and the count of their model-labelled verdicts.

`python -m cded_desktop.evaluation.cutting.reading SAMPLES FOLDER` writes the cards, and a table to label.
"""

import csv
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import islice, zip_longest
from pathlib import Path

from cded_desktop.briefs.cutter import as_tag, cut_around
from cded_desktop.domain.case import Cut
from cded_desktop.domain.document import Document, Span
from cded_desktop.domain.findings import Polarity, Request
from cded_desktop.engine.jobs.cutting import card_lengths, suggest_tags
from cded_desktop.evaluation.tables import Table, table
from cded_desktop.evaluation.wikipedia import claims_of
from cded_desktop.nlp.cutting.sentences import as_spoken
from cded_desktop.readers.reader import read_document

LABELS_FILE = Path(__file__).with_name("reading.tsv")
_LABELS = {
    "fit": "fit to read unedited",
    "unfit": "fair, but in need of an edit",
    "misrepresents": "misrepresents its author",
}
_CARDS = 50
_SAMPLES = (
    "aclu.html",
    "bbc-1.html",
    "brennan-stock-trading.md",
    "economist-interview.html",
    "herald-sun-1.html",
    "printed-news-time.pdf",
    "salon-emissions.html",
)


def reading_table(labels: Path = LABELS_FILE) -> Table:
    with labels.open(encoding="utf-8", newline="") as file:
        counts = Counter(row["label"] for row in csv.DictReader(file, delimiter="\t"))
    if unknown := sorted(counts.keys() - _LABELS.keys()):
        raise ValueError(f"{labels} has labels other than {', '.join(_LABELS)}: {unknown}")
    rows = [[meaning, str(counts[label])] for label, meaning in _LABELS.items()]
    return table(f"{counts.total()} cards cut from the samples, model-labelled", ["", "cards"], rows)


def write_reading(samples: Path, folder: Path) -> None:
    """Cuts each sample's best claim in turn, then each one's second, and takes the first written tag."""
    turns = zip_longest(*(_first_cuts(read_document(samples / name)) for name in _SAMPLES))
    cards, rows = [], ["number\tsample\tbody\thighlighted\ttag\tlabel"]
    for number, (document, claim, first) in enumerate(islice((c for t in turns for c in t if c), _CARDS), 1):
        text, lengths = document.text, card_lengths(document, first, claim)
        cut = lengths.applied(text, first, lengths.usual)
        tag = next((each for each in suggest_tags(document, cut) if each and each.is_written), None)
        cards.append(
            f"{number}\nTag: {tag.text if tag else claim}\nRead aloud: {as_spoken(text, cut.highlighted)}\n"
            f"Passage: {cut.body.span.of(text)}\n"
        )
        origin = "written" if tag else "claim"
        rows.append(
            f"{number}\t{document.name}\t{_named(cut.body.span)}\t{_named(*cut.highlighted)}\t{origin}\t"
        )
    (folder / "reading.txt").write_text("\n".join(cards), encoding="utf-8")
    (folder / LABELS_FILE.name).write_text("\n".join(rows) + "\n", encoding="utf-8")


def _first_cuts(document: Document) -> Iterator[tuple[Document, str, Cut]]:
    """Each claim's best support, as Cut Card takes it, unless that overlaps an earlier card's."""
    used: list[Span] = []
    for claim in claims_of(Request((document,), document.source.title or "")):
        supporting = (
            each for each in claim.evidence if each.shown and each.polarity is not Polarity.CONTESTS
        )
        passage = next(supporting, None)
        if passage and claim.shown and not any(map(passage.place.span.overlaps, used)):
            used.append(passage.place.span)
            yield document, as_tag(claim.text), cut_around(document, passage.place.span, claim.text)


def _named(*spans: Span) -> str:
    return " ".join(f"{span.start}-{span.end}" for span in spans)


if __name__ == "__main__":
    write_reading(*map(Path, sys.argv[1:3]))
