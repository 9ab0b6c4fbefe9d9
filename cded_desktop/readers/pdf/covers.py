"""Tells the sheet that a repository or a publisher puts before a paper from the paper's own first page."""

import re
from collections.abc import Sequence

from cded_desktop.readers.pdf.extraction.page_data import PrintedSheet
from cded_desktop.readers.pdf.typography import Typography

_SIGNS = re.compile(
    r"(repositor|eprints|research (?:archive|online|portal|explorer)|scholarship|digital ?commons"
    r"|open archive|researchgate|ssrn)"
    r"|((?:accepted|submitted|author['’]?s?|published|publisher['’]s|peer.reviewed|final) "
    r"(?:version|manuscript|pdf)|version of record|p(?:ost|re)-?print)"
    r"|(deposit|download(?:ed)? (?:from|date|on)|uploaded by|made available|brought to you)"
    r"|(take.?down|general rights|terms (?:of use|and conditions|& conditions)|private study|re-?use)"
    r"|((?:recommended|suggested) citation|(?:to|please) cite|citation for|cite (?:this|as))"
    r"|(additional works|link to (?:this|publication)|per(?:manent|sistent) (?:link|ur[li])|open access)",
    re.IGNORECASE,
)
_MOST_LETTERS = 3500


def has_cover_sheet(sheets: Sequence[PrintedSheet], typography: Typography) -> bool:
    """Whether page one is a cover sheet: it gives the copy's terms, and page two opens with a title."""
    if len(sheets) < 2:
        return False
    text = " ".join(fragment.text for fragment in sheets[0].fragments)
    kinds = {match.lastindex for match in _SIGNS.finditer(text)}
    # An archive's labelled details are surer than anything read from the layout.
    if len(kinds) < 2 or len(text) > _MOST_LETTERS or re.search(r"Author\(s\):", text):
        return False
    top = sorted(sheets[1].fragments, key=lambda fragment: fragment.baseline)[:6]
    return any(
        (typography.is_large(f.size) or f.bold)
        and len(f.text.split()) > 1
        and not re.match(r"(?i)[\dIVX]+\.? |introduction|(?:table of )?contents|executive summary", f.text)
        for f in top
    )
