"""Finds a claim's own words in a sentence."""

import re

from cded_desktop.domain.document import Document, Span
from cded_desktop.domain.findings import Place
from cded_desktop.nlp.text.model_text import blanked


def find_wording(claim: str, sentence: Place, document: Document) -> Place | None:
    """Where in `sentence` the claim stands word for word, whatever its case, spacing and final stop."""
    pattern = r"\s*".join(map(re.escape, re.findall(r"\w+|\S", blanked(claim).strip().rstrip("."))))
    found = re.search(rf"(?<!\w){pattern}(?!\w)", blanked(sentence.span.of(document.text)), re.I)
    if found is None or not found[0]:
        return None
    return Place(
        sentence.document, Span(sentence.span.start + found.start(), sentence.span.start + found.end())
    )
