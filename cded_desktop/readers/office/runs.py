"""A word processor's runs of text, written as it would show them."""

import re
from collections.abc import Callable, Container, Mapping
from dataclasses import replace
from itertools import groupby
from typing import Any

from cded_desktop.domain import doubts
from cded_desktop.domain.document import Role, Style
from cded_desktop.readers.blocks import Block, BlockWriter, Draft
from cded_desktop.readers.debate.card_finder import find_cards
from cded_desktop.readers.office.formatting import HIDDEN, RAISED, styles_in
from cded_desktop.readers.text.characters import LOST
from cded_desktop.readers.text.symbols import in_font, is_symbol_font

Format = Mapping[str, Any]
"""A look, with these too. A shift is in points above the line, and a doubt is a reason."""
FONT, SHIFT, LOWERED, STRUCK, DOUBT = "font", "shift", "lowered", "struck", "doubt"

# Programs that turn PDFs into documents nudge ordinary runs by a point or less.
_LEAST_SHIFT = 1.5
_FONTS_OWN_CODE = re.compile("([\uf020-\uf0ff]+)")
_KEPT = "It has hidden text, as Verbatim's Invisibility Mode leaves it, which is read with the rest."


class Runs:
    """Gathers a paragraph's runs, since a run counts as raised only against the rest of them."""

    def __init__(self, keeps_hidden: bool, symbol_fonts: Container[str | None]) -> None:
        """Starts an empty paragraph. `symbol_fonts` are those that the file declares to hold symbols."""
        self._keeps_hidden, self._symbol_fonts = keeps_hidden, symbol_fonts
        self._runs: list[tuple[str | None, Format]] = []
        self._writer = BlockWriter()

    def __len__(self) -> int:
        return len(self._runs)

    def hides(self, look: Format) -> bool:
        return bool(look.get(HIDDEN)) and not self._keeps_hidden

    def add(self, text: str | None, look: Format) -> None:
        if text:
            self._runs.append((text, look))

    def add_unreadable(self, look: Format, reason: str) -> None:
        self.add(LOST, {**look, DOUBT: reason})

    def add_picture(self) -> None:
        """Doubts a picture that stands among words, since it may be a sign or a formula."""
        if any(text and text.strip() for text, _ in self._runs[-3:]):
            self._runs.append(("", {DOUBT: doubts.EMBEDDED}))

    def take_back(self, count: int) -> None:
        """Drops all but the first `count` runs."""
        del self._runs[count:]

    def set_on_line(self) -> None:
        """Clears the runs' vertical shifts, so that a drop capital is not taken for a subscript."""
        self._runs = [(text, {**look, SHIFT: 0}) for text, look in self._runs]

    def break_line(self) -> None:
        self._runs.append((None, {}))

    def finish(
        self, role: Role = Role.BODY, level: int = 0, label: tuple[str, Format] | None = None
    ) -> list[Block]:
        """Ends the paragraph. `label` is its number in a list."""
        shown = [look for text, look in self._runs if text and text.strip() and not self.hides(look)]
        line = min((look.get(SHIFT, 0) for look in shown), key=abs, default=0)
        if label and shown:
            self._write(label[0] + " ", label[1], 0)
        for (is_break, look), runs in groupby(self._runs, lambda run: (run[0] is None, run[1])):
            if is_break:
                self._writer.break_line()
            else:
                text = "".join(text or "" for text, _ in runs)
                for piece in filter(None, _FONTS_OWN_CODE.split(text)) if text else [""]:
                    self._write(piece, look, look.get(SHIFT, 0) - line)
        self._runs = []
        return self._writer.finish(role, level)

    def _write(self, text: str, look: Format, shift: float) -> None:
        if not text:
            self._writer.doubt(look[DOUBT])
        elif not self.hides(look):
            text, unknown = self._drawn(text, look.get(FONT))
            unseen = doubts.HIDDEN_TEXT if look.get(HIDDEN) else doubts.STRUCK if look.get(STRUCK) else None
            self._writer.write(
                text,
                styles_in(look),
                raised=look.get(RAISED) or shift >= _LEAST_SHIFT,
                lowered=look.get(LOWERED) or shift <= -_LEAST_SHIFT,
                doubt=unseen or unknown or look.get(DOUBT),
            )
        elif text.strip():
            self._writer.doubt(doubts.HIDDEN_TEXT)

    def _drawn(self, text: str, font: str | None) -> tuple[str, str | None]:
        if is_symbol_font(font):
            return in_font(text, font)
        # Programs declare ordinary fonts to be symbol fonts too, so the letters stay, in doubt.
        is_unknown = _FONTS_OWN_CODE.match(text) or (font in self._symbol_fonts and text.isascii())
        return text, doubts.SYMBOL if is_unknown else None


def without_marks(look: Format) -> Format:
    """The look without bold, italic, underline or highlight, which in a heading come with its role."""
    return {name: value for name, value in look.items() if not isinstance(name, Style)}


def with_hidden_evidence(read: Callable[[bool], Draft]) -> Draft:
    """Calls `read(keeps_hidden)`, keeping hidden text only in cards, where debaters hide what they skip."""
    draft = read(True)
    blocks = [block for block in draft.blocks if block.text.strip()]
    hiding = [block for block in blocks if any(each.reason == doubts.HIDDEN_TEXT for each in block.doubts)]
    if not hiding:
        return draft
    if any(block.styled(Style.HIGHLIGHT) for block in hiding) or find_cards(blocks):
        return replace(draft, warnings=(*draft.warnings, _KEPT))
    return read(False)
