"""Reads Rich Text with its headings, notes and marks, which text-only libraries lose."""

import re
from dataclasses import dataclass, field, replace
from mmap import mmap

from cded_desktop.domain import doubts
from cded_desktop.domain.document import Role, Style
from cded_desktop.readers import limits
from cded_desktop.readers.blocks import Block, Draft, table_row
from cded_desktop.readers.office.fields import draw_field, is_link
from cded_desktop.readers.office.formatting import (
    HIDDEN,
    RAISED,
    is_highlight,
    is_link_colour,
    is_link_style,
    role_named,
)
from cded_desktop.readers.office.list_numbers import Label
from cded_desktop.readers.office.rich_text_tokens import CLOSE, OPEN, TABLES, Tables, tokens
from cded_desktop.readers.office.runs import (
    FONT,
    LOWERED,
    SHIFT,
    STRUCK,
    Format,
    Runs,
    with_hidden_evidence,
)
from cded_desktop.readers.text.line_breaks import unwrap

_CHARACTERS = {
    "~": " ", "_": "-", "\\": "\\", "{": "{", "}": "}", "tab": " ", "emdash": "—", "endash": "–",
    "lquote": "‘", "rquote": "’", "ldblquote": "“", "rdblquote": "”", "emspace": " ", "enspace": " ",
    "qmspace": " ", "bullet": "•",
}  # fmt: skip
_DELETED = "deleted"
_SWITCHES = {
    "b": Style.BOLD, "i": Style.ITALIC, "v": HIDDEN, "strike": STRUCK, "striked": STRUCK, "deleted": _DELETED,
} | dict.fromkeys(("ul", "uld", "uldash", "uldb", "ulth", "ulw", "ulwave"), Style.UNDERLINE)  # fmt: skip
_SETTINGS: dict[str, Format] = {
    "ulnone": {Style.UNDERLINE: False},
    "super": {RAISED: True, LOWERED: False},
    "sub": {RAISED: False, LOWERED: True},
    "nosupersub": {RAISED: False, LOWERED: False},
}
_OF_CHARACTERS = ("f", "cs", "cf")
_NUMBERS = (
    *_OF_CHARACTERS,
    "s",
    "uc",
    "deff",
    "ls",
    "intbl",
    "outlinelevel",
    "dropcapli",
    "red",
    "green",
    "blue",
)
_NOT_SHOWN = re.compile(
    r"info|pict|object|(?:header|footer)[lrf]?|annotation|xe|tc|nonshppict|NeXTGraphic|mmathPict"
)
_TEXT, _NOTE, _LABEL, _INSTRUCTION, _NOWHERE = "text", "footnote", "listtext", "fldinst", "nowhere"
_DESTINATIONS = {word: word for word in (*TABLES, _NOTE, _LABEL, _INSTRUCTION)} | {"pntext": _LABEL}
_UNREADABLE = {"object": doubts.EMBEDDED, "moMath": doubts.FORMULA}


@dataclass
class _Field:
    start: int
    """How many runs there were before it."""
    instruction: str = ""
    look: Format = field(default_factory=dict)


@dataclass(frozen=True)
class _State:
    """What a group inherits, and what is restored when it closes."""

    destination: str = _TEXT
    look: Format = field(default_factory=dict)
    numbers: dict[str, int] = field(default_factory=dict)
    """The latest value of each control word that stays in force."""
    within: _Field | None = None


def read_rich_text(data: bytes | mmap) -> Draft:
    def read(keeps_hidden: bool) -> Draft:
        reader = _Reader(keeps_hidden)
        for word, number, text in tokens(data):
            reader.take(word, number, text)
        reader.end_paragraph()
        warnings = ("The file ends abruptly, so the end of its text may be missing.",) if reader.outer else ()
        return Draft(unwrap(reader.blocks) + reader.notes, warnings=warnings)

    return with_hidden_evidence(read)


class _Reader:
    def __init__(self, keeps_hidden: bool) -> None:
        self.blocks: list[Block] = []
        self.notes: list[Block] = []
        self.outer: list[_State] = []
        self._state = _State()
        self._tables = Tables()
        self._runs = {name: Runs(keeps_hidden, self._tables.symbol_fonts) for name in (_TEXT, _NOTE, _LABEL)}
        self._cells: list[list[Block]] = [[]]
        self._substitutes = 0
        self._high_surrogate = ""
        self._starred = False
        self._words = 0

    def take(self, word: str, number: int | None, text: bytes) -> None:
        if word == OPEN:
            self.outer.append(self._state)
        elif word == CLOSE:
            self._close()
        elif self._state.destination == _NOWHERE:
            return
        elif not word:
            self._take_text(text)
        elif not self._changes_destination(word):
            self._take_content(word, number)
            self._take_format(word, number)

    def end_paragraph(self) -> None:
        numbers = self._state.numbers
        if self._state.destination == _NOTE:
            self.notes += self._runs[_NOTE].finish(Role.FOOTNOTE, 0, self._label())
            return
        role = role_named(self._tables.styles.get(("s", numbers.get("s", 0)), "").partition(",")[0])
        if role is None and 0 <= numbers.get("outlinelevel", -1) < 9:
            role = Role.HEADING, numbers["outlinelevel"] + 1
        kind, level = role or (Role.LIST_ITEM if "ls" in numbers else Role.BODY, 0)
        blocks = self._runs[_TEXT].finish(kind, level, self._label())
        if "intbl" in numbers:
            self._cells[-1] += blocks
        else:
            self._end_row()
            self.blocks += blocks

    def _label(self) -> Label | None:
        """The paragraph's list number as the file spells it out, or None. An "o" is a bullet."""
        text = " ".join(block.text for block in self._runs[_LABEL].finish())
        return (text, {}) if text != "o" and any(map(str.isalnum, text)) else None

    def _end_row(self) -> None:
        self.blocks += table_row(self._cells)
        self._cells = [[]]

    def _close(self) -> None:
        if self.outer:
            closed, outer = self._state.within, self.outer[-1]
            runs = self._runs.get(outer.destination)
            if closed and closed is not outer.within and runs is not None and len(runs) == closed.start:
                draw_field(closed.instruction, closed.look, runs)
            if self._state.destination == _NOTE and outer.destination != _NOTE:
                self.end_paragraph()
            if len(self.outer) == 1:
                self.end_paragraph()
            self._state = self.outer.pop()
        self._substitutes = 0

    def _changes_destination(self, word: str) -> bool:
        starred, self._starred = self._starred, word == "*"
        state, runs = self._state, self._runs.get(self._state.destination)
        if word in _DESTINATIONS:
            self._state = replace(
                state, destination=_DESTINATIONS[word], look=state.look if word == _INSTRUCTION else {}
            )
        elif word == "field":
            self._state = replace(state, within=_Field(0 if runs is None else len(runs)))
        elif word == "cs":
            return False
        elif starred or word in _UNREADABLE or _NOT_SHOWN.fullmatch(word):
            if runs is not None and word in _UNREADABLE:
                runs.add_unreadable(state.look, _UNREADABLE[word])
            elif runs is not None and word in ("pict", "shppict", "NeXTGraphic"):
                runs.add_picture()
            self._state = _State(_NOWHERE, within=state.within)
        else:
            return self._starred
        return True

    def _take_content(self, word: str, number: int | None) -> None:
        state, runs = self._state, self._runs.get(self._state.destination)
        if word == "u" and number is not None:
            self._take_code_unit(chr(number % 0x10000))
        elif word in _CHARACTERS:
            self._write(_CHARACTERS[word], is_sign=True)
        elif runs is None or state.destination == _LABEL:
            return
        elif word in ("par", "sect", "\n", "\r"):
            if state.numbers.get("dropcapli"):
                runs.set_on_line()
            elif not (state.look.get(_DELETED) or runs.hides(state.look)):
                self.end_paragraph()
        elif word in ("cell", "nestcell"):
            self._set("intbl", 1)
            self.end_paragraph()
            self._cells.append([])
        elif word == "row":
            self._end_row()
        elif word in ("line", "page", "column"):
            runs.break_line()

    def _take_format(self, word: str, number: int | None) -> None:
        state = self._state
        if word in _SWITCHES or word in _SETTINGS:
            self._change(_SETTINGS.get(word) or {_SWITCHES[word]: number != 0})
        elif word in ("up", "dn"):
            self._change({SHIFT: (6 if number is None else number) / (2 if word == "up" else -2)})
        elif word in ("highlight", "cb", "chcbpat"):
            self._change({Style.HIGHLIGHT: is_highlight(self._tables.colour(number))})
        elif word == "plain":
            numbers = {k: v for k, v in state.numbers.items() if k not in _OF_CHARACTERS}
            self._state = replace(state, look={}, numbers=numbers)
        elif word == "pard":
            numbers = {k: v for k, v in state.numbers.items() if k in (*_OF_CHARACTERS, "uc", "deff")}
            self._state = replace(state, numbers=numbers)
        elif word in _NUMBERS:
            self._set(word, number or 0)
        elif word == "fcharset":
            self._tables.set_charset(state.numbers.get("f"), number)
        elif word in ("ansicpg", "mac"):
            self._tables.set_code_page(number)

    def _take_code_unit(self, unit: str) -> None:
        self._substitutes = self._state.numbers.get("uc", 1)
        if "\ud800" <= unit <= "\udbff":
            self._high_surrogate = unit
        else:
            pair, self._high_surrogate = self._high_surrogate + unit, ""
            self._write(pair.encode("utf-16", "surrogatepass").decode("utf-16", "replace"))

    def _take_text(self, data: bytes) -> None:
        skipped = max(0, min(self._substitutes, len(data)))
        self._substitutes -= skipped
        if self._state.destination in TABLES:
            self._tables.take(self._state.destination, data[skipped:], self._state.numbers)
        else:
            self._write(self._tables.decode(data[skipped:], self._font()))

    def _font(self) -> int | None:
        return self._state.numbers.get("f", self._state.numbers.get("deff"))

    def _write(self, text: str, *, is_sign: bool = False) -> None:
        """Adds text to the current destination. A sign from a control word is the same in any font."""
        state = self._state
        if not text or state.look.get(_DELETED):
            return
        self._words += text.count(" ") - text.count("  ")
        limits.check_words(self._words)
        look = {**state.look, FONT: None if is_sign else self._tables.fonts.get(self._font())}
        if state.destination == _INSTRUCTION and state.within:
            state.within.instruction = (state.within.instruction + text)[:1000]
            state.within.look = {**look, FONT: self._tables.fonts.get(self._font())}
        elif state.destination in self._runs:
            if look.get(Style.UNDERLINE) and self._looks_like_link():
                look[Style.UNDERLINE] = False
            self._runs[state.destination].add(text, look)

    def _looks_like_link(self) -> bool:
        numbers, within = self._state.numbers, self._state.within
        may_be_link = "cs" in numbers or (within is not None and is_link(within.instruction))
        return is_link_style(self._tables.styles.get(("cs", numbers.get("cs")), "")) or (
            may_be_link and is_link_colour(self._tables.colour(numbers.get("cf")))
        )

    def _change(self, look: Format) -> None:
        self._state = replace(self._state, look={**self._state.look, **look})

    def _set(self, word: str, number: int) -> None:
        self._state = replace(self._state, numbers={**self._state.numbers, word: number})
