"""Rich Text's control words and bytes, and the tables of fonts, colours and styles at its head."""

import codecs
import re
from collections.abc import Iterator, Mapping
from mmap import mmap

from cded_desktop.readers.text.symbols import is_symbol_font

OPEN, CLOSE = " open", " close"
TABLES = ("fonttbl", "colortbl", "stylesheet")

_TOKEN = re.compile(
    rb"\\([a-zA-Z]{1,32})(-?\d{1,10})? ?|((?:\\'[0-9a-fA-F]{2}|[^\\{}]){1,4096})|\\(.)|([{}])", re.DOTALL
)
_ESCAPED_BYTE = re.compile(rb"\\'(..)")
_CODE_PAGES = {
    77: "mac-roman", 128: "cp932", 129: "cp949", 134: "gbk", 136: "big5", 161: "cp1253", 162: "cp1254",
    177: "cp1255", 178: "cp1256", 186: "cp1257", 204: "cp1251", 238: "cp1250",
}  # fmt: skip
_SYMBOLS = 2


def tokens(data: bytes | mmap) -> Iterator[tuple[str, int | None, bytes]]:
    """Yields each control word with its number, or else text. Braces come as `OPEN` and `CLOSE`."""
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
            yield OPEN if brace == b"{" else CLOSE, None, b""
        else:
            yield (word or symbol).decode("latin-1"), int(digits) if digits else None, b""


class Tables:
    def __init__(self) -> None:
        self.fonts: dict[int | None, str] = {}
        self.symbol_fonts: set[str | None] = set()
        self.styles: dict[tuple[str, int | None], str] = {}
        """Names, by the control word that calls for the style and its number."""
        self._colours: list[str] = []
        self._charsets: dict[int | None, int | None] = {}
        self._code_page = "cp1252"

    def colour(self, number: int | None) -> str:
        return self._colours[number] if number is not None and 0 <= number < len(self._colours) else ""

    def decode(self, data: bytes, font: int | None) -> str:
        if is_symbol_font(self.fonts.get(font)):
            return data.decode("latin-1").replace("\xa0", "\uf0a0")
        return data.decode(_CODE_PAGES.get(self._charsets.get(font) or 0, self._code_page), "replace")

    def set_code_page(self, number: int | None) -> None:
        try:
            self._code_page = codecs.lookup("mac-roman" if number in (None, 10000) else f"cp{number}").name
        except LookupError:
            self._code_page = "cp1252"

    def set_charset(self, font: int | None, charset: int | None) -> None:
        self._charsets[font] = charset

    def take(self, table: str, data: bytes, numbers: Mapping[str, int]) -> None:
        """Records an entry of the font, colour or style table, given the control words before it."""
        name = data.decode(self._code_page, "replace").partition(";")[0]
        if table == "colortbl":
            colour = ",".join(str(numbers.get(channel, 0)) for channel in ("red", "green", "blue"))
            self._colours += [f"rgb({colour})"] * data.count(b";")
        elif table == "fonttbl":
            font = numbers.get("f")
            self.fonts[font] = (self.fonts.get(font, "") + name).strip()[:100]
            if self._charsets.get(font) == _SYMBOLS:
                self.symbol_fonts.add(self.fonts[font])
        elif kind := next((word for word in ("cs", "s") if word in numbers), None):
            self.styles[kind, numbers[kind]] = (self.styles.get((kind, numbers[kind]), "") + name)[:100]
