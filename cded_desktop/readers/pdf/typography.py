"""The size and spacing of a document's running text, which everything else is measured against."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise

from cded_desktop.readers.pdf.extraction.page_data import Fragment, PrintedSheet


def same_size(one: float, other: float) -> bool:
    return abs(one - other) <= 0.07 * max(one, other)


def rows_of(fragments: Sequence[Fragment]) -> list[list[Fragment]]:
    """The fragments in rows from top to bottom, each from left to right."""
    rows: list[list[Fragment]] = []
    for fragment in sorted(fragments, key=lambda each: each.baseline):
        if rows and fragment.baseline - rows[-1][0].baseline < 0.45 * min(fragment.size, rows[-1][0].size):
            rows[-1].append(fragment)
        else:
            rows.append([fragment])
    return [sorted(row, key=lambda each: each.left) for row in rows]


class Typography:
    def __init__(self, sheets: Sequence[PrintedSheet]) -> None:
        amounts: Counter[float] = Counter()
        self._steps: defaultdict[float, Counter[int]] = defaultdict(Counter)
        for sheet in sheets:
            for fragment in sheet.fragments:
                amounts[fragment.size] += len(fragment.text)
            for above, below in pairwise(sheet.fragments):
                step = below.baseline - above.baseline
                if above.size == below.size and 0.8 * above.size < step < 3 * above.size:
                    # A line that stops in mid-sentence is surely followed at the usual distance.
                    self._steps[above.size][round(step)] += 10 if below.text[:1].islower() else 1
        most = max(amounts.values(), default=0)
        # In a law review the footnotes outweigh the text.
        ample = [size for size, amount in amounts.items() if amount >= max(0.45 * most, min(most, 1000))]
        self.body_size = max(ample, default=10.0)

    def leading(self, size: float) -> float:
        """The usual distance from one line of a paragraph to the next."""
        usual = self._steps[size].most_common(1)
        return usual[0][0] if usual and usual[0][1] >= 5 else 1.3 * size

    def is_body(self, size: float) -> bool:
        return same_size(size, self.body_size)

    def is_small(self, size: float) -> bool:
        return size < self.body_size and not self.is_body(size)

    def is_large(self, size: float) -> bool:
        return size > self.body_size and not self.is_body(size)


def with_even_sizes(sheets: Sequence[PrintedSheet]) -> list[PrintedSheet]:
    """The sheets with OCR's type sizes evened out, since it guesses unequal sizes for equal lines."""
    sizes = sorted(f.size for sheet in sheets for f in sheet.fragments if len(f.text) > 20)
    return [_evened(sheet, sizes[len(sizes) // 2]) if sheet.is_ocr and sizes else sheet for sheet in sheets]


def _evened(sheet: PrintedSheet, body_size: float) -> PrintedSheet:
    sizes = sorted(fragment.size for fragment in sheet.fragments if len(fragment.text) > 20) or [body_size]
    usual = sizes[len(sizes) // 2]
    small = [size for size in sizes if size < 0.85 * usual]

    def even(fragment: Fragment) -> float:
        if fragment.size >= 1.3 * usual:
            return fragment.size
        # A line or two may seem small only because none of their letters is tall.
        if fragment.size < 0.85 * usual and len(small) > 2:
            return small[len(small) // 2]
        return body_size if 0.75 < usual / body_size < 1.33 else usual

    return sheet._replace(fragments=[f._replace(size=even(f), tallest=0) for f in sheet.fragments])
