"""Rich Text, with its headings, notes and marks, which libraries that strip it down to text lose."""

import codecs
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from mmap import mmap

from cded_desktop.documents import limits
from cded_desktop.documents.blocks import Block, BlockWriter, Draft, table_row
from cded_desktop.documents.model import Role, Style
from cded_desktop.documents.office.looks import HIDDEN, RAISED, Look, is_highlight, role_named, styles_in
from cded_desktop.documents.wrapping import unwrap

_TOKEN = re.compile(
    rb"\\([a-zA-Z]{1,32})(-?\d{1,10})? ?|((?:\\'[0-9a-fA-F]{2}|[^\\{}]){1,4096})|\\(.)|([{}])", re.DOTALL
)
_ESCAPED_BYTE = re.compile(rb"\\'(..)")
_CHARACTERS = {
    "~": " ", "_": "-", "\\": "\\", "{": "{", "}": "}", "tab": " ", "emdash": "—", "endash": "–",
    "lquote": "‘", "rquote": "’", "ldblquote": "“", "rdblquote": "”", "emspace": " ", "enspace": " ",
    "bullet": "•",
}  # fmt: skip
_SWITCHES = {
    "b": Style.BOLD, "i": Style.ITALIC, "ul": Style.UNDERLINE, "uldb": Style.UNDERLINE,
    "ulth": Style.UNDERLINE, "ulw": Style.UNDERLINE, "super": RAISED, "v": HIDDEN, "deleted": HIDDEN,
}  # fmt: skip
_SWITCHES_OFF = {"ulnone": Style.UNDERLINE, "nosupersub": RAISED, "sub": RAISED}
_NOT_SHOWN = re.compile(
    r"info|pict|object|(?:header|footer)[lrf]?|fldinst|listtext|pntext|annotation|xe|tc"
    r"|nonshppict|NeXTGraphic"
)
_TABLES = ("fonttbl", "colortbl", "stylesheet")
_CODE_PAGES = {
    77: "mac-roman", 128: "cp932", 129: "cp949", 134: "gbk", 136: "big5", 161: "cp1253", 162: "cp1254",
    177: "cp1255", 178: "cp1256", 186: "cp1257", 204: "cp1251", 238: "cp1250",
}  # fmt: skip
_TEXT, _NOTE, _NOWHERE = "text", "footnote", "nowhere"


@dataclass(frozen=True)
class _State:
    """What a group inherits, and what is restored when it closes."""

    destination: str = _TEXT
    look: Look = field(default_factory=dict)
    numbers: dict[str, int] = field(default_factory=dict)
    """The latest value of each control word that stays in force."""


def read_rich_text(data: bytes | mmap) -> Draft:
    reader = _Reader()
    for word, number, text in _tokens(data):
        reader.take(word, number, text)
    reader.end_paragraph()
    warnings = ("The file ends abruptly, so the end of its text may be missing.",) if reader.outer else ()
    return Draft(unwrap(reader.blocks) + reader.notes, warnings=warnings)


def _tokens(data: bytes | mmap) -> Iterator[tuple[str, int | None, bytes]]:
    """A control word and its number, or else text. Braces come as the words "open" and "close"."""
    position = 0
    while match := _TOKEN.search(data, position):
        word, digits, text, symbol, brace = match.groups()
        position = match.end()
        if word == b"bin":
            position += max(0, int(digits or 0))
        elif text:
            text = text.replace(b"\r", b"").replace(b"\n", b"")
            yield "", None, _ESCAPED_BYTE.sub(lambda code: bytes.fromhex(code[1].decode()), text)
        elif brace:
            yield " open" if brace == b"{" else " close", None, b""
        else:
            yield (word or symbol).decode("latin-1"), int(digits) if digits else None, b""


class _Reader:
    def __init__(self) -> None:
        self.blocks: list[Block] = []
        self.notes: list[Block] = []
        self.outer: list[_State] = []
        self._state = _State()
        self._writers = {_TEXT: BlockWriter(), _NOTE: BlockWriter()}
        self._cells: list[list[Block]] = [[]]
        self._encodings: dict[int | None, str] = {None: "cp1252"}
        self._style_names: dict[int, str] = {}
        self._highlights: list[bool] = []
        self._substitutes = 0
        self._high_surrogate = ""
        self._starred = False
        self._words = 0

    def take(self, word: str, number: int | None, text: bytes) -> None:
        if word == " open":
            self.outer.append(self._state)
        elif word == " close":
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
            self.notes += self._writers[_NOTE].finish(Role.FOOTNOTE)
            return
        role = role_named(self._style_names.get(numbers.get("s", 0), "").partition(",")[0])
        if role is None and 0 <= numbers.get("outlinelevel", -1) < 9:
            role = Role.HEADING, numbers["outlinelevel"] + 1
        blocks = self._writers[_TEXT].finish(*role or (Role.LIST_ITEM if "ls" in numbers else Role.BODY, 0))
        if "intbl" in numbers:
            self._cells[-1] += blocks
        else:
            self._end_row()
            self.blocks += blocks

    def _end_row(self) -> None:
        self.blocks += table_row(self._cells)
        self._cells = [[]]

    def _close(self) -> None:
        if self.outer:
            if self._state.destination == _NOTE and self.outer[-1].destination != _NOTE:
                self.end_paragraph()
            if len(self.outer) == 1:
                self.end_paragraph()
            self._state = self.outer.pop()
        self._substitutes = 0

    def _changes_destination(self, word: str) -> bool:
        starred, self._starred = self._starred, word == "*"
        if word in (*_TABLES, _NOTE):
            self._state = _State(word, {}, self._state.numbers)
        elif starred or _NOT_SHOWN.fullmatch(word):
            self._state = _State(_NOWHERE)
        else:
            return self._starred
        return True

    def _take_content(self, word: str, number: int | None) -> None:
        if self._state.destination not in self._writers:
            return
        if word in ("par", "sect", "\n", "\r") and not self._state.look.get(HIDDEN):
            self.end_paragraph()
        elif word in ("cell", "nestcell"):
            self._set("intbl", 1)
            self.end_paragraph()
            self._cells.append([])
        elif word == "row":
            self._end_row()
        elif word == "line":
            self._writers[self._state.destination].break_line()
        elif word == "u" and number is not None:
            self._take_code_unit(chr(number % 0x10000))
        elif word in _CHARACTERS:
            self._write(_CHARACTERS[word])

    def _take_format(self, word: str, number: int | None) -> None:
        state = self._state
        if word in _SWITCHES or word in _SWITCHES_OFF:
            self._switch(_SWITCHES.get(word) or _SWITCHES_OFF[word], word in _SWITCHES and number != 0)
        elif word in ("highlight", "cb", "chcbpat"):
            self._switch(Style.HIGHLIGHT, any(self._highlights[number or 0 :][:1]))
        elif word == "plain":
            self._state = replace(state, look={})
        elif word == "pard":
            self._state = replace(state, numbers={k: v for k, v in state.numbers.items() if k in ("uc", "f")})
        elif word in ("s", "f", "uc", "ls", "intbl", "outlinelevel", "red", "green", "blue"):
            self._set(word, number or 0)
        elif word == "fcharset" and number in _CODE_PAGES:
            self._encodings[state.numbers.get("f")] = _CODE_PAGES[number]
        elif word in ("ansicpg", "mac"):
            self._encodings[None] = _code_page(number)

    def _take_code_unit(self, unit: str) -> None:
        self._substitutes = self._state.numbers.get("uc", 1)
        if "\ud800" <= unit <= "\udbff":
            self._high_surrogate = unit
        else:
            pair, self._high_surrogate = self._high_surrogate + unit, ""
            self._write(pair.encode("utf-16", "surrogatepass").decode("utf-16", "replace"))

    def _take_text(self, data: bytes) -> None:
        numbers = self._state.numbers
        skipped = max(0, min(self._substitutes, len(data)))
        self._substitutes -= skipped
        text = data[skipped:].decode(self._encodings.get(numbers.get("f"), self._encodings[None]), "replace")
        if self._state.destination == "stylesheet" and "s" in numbers:
            self._style_names[numbers["s"]] = self._style_names.get(numbers["s"], "") + text.rstrip(";")
        elif self._state.destination == "colortbl":
            colour = ",".join(str(numbers.get(channel, 0)) for channel in ("red", "green", "blue"))
            self._highlights += [is_highlight(f"rgb({colour})")] * text.count(";")
        elif self._state.destination in self._writers:
            self._write(text)

    def _write(self, text: str) -> None:
        look = self._state.look
        if not look.get(HIDDEN):
            self._words += text.count(" ") - text.count("  ")
            limits.check_words(self._words)
            self._writers[self._state.destination].write(
                text, styles_in(look), raised=look.get(RAISED, False)
            )

    def _switch(self, name: str, on: bool) -> None:
        self._state = replace(self._state, look={**self._state.look, name: on})

    def _set(self, word: str, number: int) -> None:
        self._state = replace(self._state, numbers={**self._state.numbers, word: number})


def _code_page(number: int | None) -> str:
    try:
        return codecs.lookup("mac-roman" if number in (None, 10000) else f"cp{number}").name
    except LookupError:
        return "cp1252"
