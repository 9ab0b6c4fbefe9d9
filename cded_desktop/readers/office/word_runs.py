"""Reads the contents of a Word paragraph: runs, fields, symbols and equations."""

import re
from dataclasses import dataclass, field

from cded_desktop.domain import doubts
from cded_desktop.readers.archive import Element, attribute, local_name
from cded_desktop.readers.office.fields import draw_field, is_link
from cded_desktop.readers.office.formatting import RAISED
from cded_desktop.readers.office.runs import DOUBT, FONT, LOWERED, Format, Runs
from cded_desktop.readers.office.word_styles import HIGH_FONT, WordStyles, format_of, value_of
from cded_desktop.readers.text.characters import LOST

# A fallback repeats the content of the choice beside it.
NOT_SHOWN = ("del", "moveFrom", "Fallback", "pPr", "rPr", "rt", "sdtPr")

_CHARACTERS = {"tab": " ", "ptab": " ", "noBreakHyphen": "-"}
# Written out on one line, the parts of an equation must not run together: 1 over 2 is not 12.
_AROUND = {"f": (" ", ""), "rad": ("√(", ")")}
_IN_LINK = "in link"
_CHANGES: dict[str, Format] = {
    "sup": {RAISED: True},
    "sub": {LOWERED: True},
    "oMath": {DOUBT: doubts.FORMULA},
    "hyperlink": {_IN_LINK: True},
}
_UNREADABLE = ("object", "subDoc")


@dataclass
class _Field:
    instruction: str = ""
    look: Format = field(default_factory=dict)
    result_at: int | None = None
    """How many runs there were when its result began."""


class RunReader:
    def __init__(self, styles: WordStyles) -> None:
        self._styles = styles
        self._fields: list[_Field] = []
        self.notes_called: set[tuple[str, str | None]] = set()
        self.has_changes = False

    def read(self, paragraph: Element, look: Format, runs: Runs) -> list[Element]:
        """Adds the paragraph's text to `runs`, and gives its text boxes."""
        boxes: list[Element] = []
        self._children(paragraph, look, runs, boxes)
        # A field that was never closed must not swallow the rest of the file.
        self._fields = []
        return boxes

    def _children(self, parent: Element, look: Format, runs: Runs, boxes: list[Element]) -> None:
        for child in parent:
            name = local_name(child)
            self.has_changes |= name in ("ins", "del", "moveFrom")
            if name == "r":
                self._children(child, self._format(child, look), runs, boxes)
            elif name in ("fldChar", "instrText"):
                self._field_part(child, look, runs)
            elif name == "txbxContent":
                boxes += [] if runs.hides(look) else [child]
            elif name not in NOT_SHOWN and not self._leaf(child, name, look, runs):
                self._branch(child, name, look, runs, boxes)

    def _format(self, run: Element, look: Format) -> Format:
        properties = next(run.iterchildren("{*}rPr"), None)
        in_link = look.get(_IN_LINK) or any(is_link(each.instruction) for each in self._fields[-2:])
        styled = self._styles.look(value_of(properties, "rStyle"))
        return {**look, **styled, **format_of(properties, may_be_link=bool(in_link))}

    def _leaf(self, element: Element, name: str, look: Format, runs: Runs) -> bool:
        if name == "t" and self._fields and self._fields[-1].result_at is None:
            self._fields[-1].instruction += element.text or ""
        elif name == "t":
            _add_text(element.text or "", look, runs)
        elif name in _CHARACTERS:
            runs.add(_CHARACTERS[name], look)
        elif name in ("br", "cr"):
            runs.break_line()
        elif name in ("sym", "symEx"):
            code = attribute(element, "char") or ""
            sign = chr(int(code, 16)) if re.fullmatch(r"(?i)[\da-f]{1,5}", code) else LOST
            runs.add(sign, {**look, FONT: attribute(element, "font") or look.get(FONT)})
        elif name in ("footnoteReference", "endnoteReference"):
            self.notes_called.add((name.removesuffix("Reference"), attribute(element, "id")))
        elif name in _UNREADABLE:
            runs.add_unreadable(look, doubts.EMBEDDED)
        else:
            return False
        return True

    def _branch(self, element: Element, name: str, look: Format, runs: Runs, boxes: list[Element]) -> None:
        before, after = _signs_around(element, name)
        runs.add(before, look)
        count = len(runs)
        instruction = attribute(element, "instr") or "" if name == "fldSimple" else ""
        changes = _CHANGES.get("hyperlink" if is_link(instruction) else name, {})
        self._children(element, {**look, **changes}, runs, boxes)
        if instruction and len(runs) == count:
            draw_field(instruction, look, runs)
        elif name in ("inline", "imagedata"):
            runs.add_picture()
        runs.add(after, look)

    def _field_part(self, element: Element, look: Format, runs: Runs) -> None:
        kind = attribute(element, "fldCharType")
        if kind == "begin":
            self._fields.append(_Field())
        elif not self._fields:
            return
        elif kind is None:
            self._fields[-1].instruction += element.text or ""
            self._fields[-1].look = look
        elif kind == "separate":
            self._fields[-1].result_at = len(runs)
        else:
            closed = self._fields.pop()
            if closed.result_at in (None, len(runs)):
                draw_field(closed.instruction, closed.look, runs)
            elif self._fields and self._fields[-1].result_at is None:
                runs.take_back(closed.result_at or 0)  # It is part of the outer field's instruction.


def _add_text(text: str, look: Format, runs: Runs) -> None:
    """Adds text to `runs`, in pieces if the run has one font for ASCII and another for the rest."""
    if text.isascii() or look.get(HIGH_FONT, look.get(FONT)) == look.get(FONT):
        runs.add(text, look)
        return
    for piece in re.findall(r"[\0-\x7f]+|[^\0-\x7f]+", text):
        runs.add(piece, look if piece.isascii() else {**look, FONT: look[HIGH_FONT]})


def _signs_around(element: Element, name: str) -> tuple[str, str]:
    """The signs that Word draws for a part of an equation, and does not store as text."""
    if name == "d":
        opening, closing = (value_of(element.find("{*}dPr"), end) for end in ("begChr", "endChr"))
        return "(" if opening is None else opening, ")" if closing is None else closing
    if name in ("num", "den"):
        is_simple = "".join(map(str, element.itertext())).strip().replace(".", "").isalnum()
        return "/" * (name == "den") + "(" * (not is_simple), ")" * (not is_simple)
    if name == "nary":
        return value_of(element.find("{*}naryPr"), "chr") or "∫", ""
    return _AROUND.get(name, ("", ""))
