"""Opens a PDF or a picture, to extract and draw its pages. Runs only in the child process."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

import pypdfium2

from cded_desktop.readers import limits
from cded_desktop.readers.errors import PasswordNeededError, UnreadableError, damaged
from cded_desktop.readers.pdf.extraction.page_data import PrintedSheet
from cded_desktop.readers.pdf.extraction.page_words import LiftedPage, lift
from cded_desktop.readers.text.characters import LOST

if TYPE_CHECKING:
    from PIL.Image import Image

_PROPERTIES = ("Title", "Author", "Creator", "Producer")
_WRONG_PASSWORD, _UNKNOWN_PROTECTION = 4, 5  # PDFium's error codes
_SAMPLED_PAGES = 50
_LONGER_SIDE = 2200
"""In pixels: 200 to the inch on a letter sheet."""


class Pdf:
    def __init__(self, path: str, password: str | None) -> None:
        try:
            self._pdf = _open(path, password)
        except pypdfium2.PdfiumError as error:
            raise _refusal(error.err_code, password) from error
        self.page_count = len(self._pdf)
        self.properties = {key: self._property(key) for key in _PROPERTIES}

    def estimate_words(self) -> int:
        """A word count from sampled pages, so that a huge file is refused quickly. 0 for a short one."""
        step = self.page_count // _SAMPLED_PAGES
        if step < 10:
            return 0
        texts = (self._pdf[i * step].get_textpage().get_text_range() for i in range(_SAMPLED_PAGES))
        return step * sum(len(text.split()) for text in texts)

    def lift(self, index: int) -> LiftedPage | None:
        """The words and layout of a page, or None if it will not load."""
        try:
            return lift(self._pdf, index)
        except pypdfium2.PdfiumError:
            return None

    def needs_ocr(self, index: int, sheet: PrintedSheet) -> bool:
        """Whether the page is a scan, draws its letters as shapes, or has fonts that name no letters."""
        if not sheet.fragments:
            return pypdfium2.raw.FPDFPage_CountObjects(self._pdf[index]) > 50 or sheet.is_picture
        text = "".join(fragment.text for fragment in sheet.fragments).replace(" ", "")
        unsure = sum(len(words) for f in sheet.fragments for words, _ in f.doubts if not _is_wordlike(words))
        is_gibberish = 3 * max(len(re.findall(f"[\ue000-\uf8ff{LOST}]", text)), unsure / 2) > len(text) > 20
        return sheet.is_bare_picture or is_gibberish

    def picture(self, index: int, turns: int | None = None) -> "Image":
        """The page as an image: as a viewer shows it, or `turns` quarter turns from how it is stored."""
        page = self._pdf[index]
        rotation = 0 if turns is None else (90 * turns - page.get_rotation()) % 360
        drawn: Image = page.render(scale=_LONGER_SIDE / max(page.get_size()), rotation=rotation).to_pil()
        return drawn.convert("RGB")

    def _property(self, key: str) -> str:
        try:
            return str(self._pdf.get_metadata_value(key))
        except UnicodeDecodeError:
            return ""


class Picture:
    """A PNG or JPEG, as one scanned page."""

    page_count = 1

    def __init__(self, path: str) -> None:
        from PIL import Image, ImageOps

        self.properties = dict.fromkeys(_PROPERTIES, "")
        Image.MAX_IMAGE_PIXELS = None  # Ours is checked before anything is decoded.
        with _as_damage(), Image.open(path, formats=("PNG", "JPEG")) as stored:
            limits.check_pixels(stored.width * stored.height)
            stored.draft(None, (_LONGER_SIDE, _LONGER_SIDE))
            shown = ImageOps.exif_transpose(stored)
            if shown.mode.startswith("I"):
                shown = shown.point(lambda level: level / 256)  # Sixteen bits of grey.
            shown = shown.convert("RGBA")
        shown.thumbnail((_LONGER_SIDE, _LONGER_SIDE))
        self._picture = Image.alpha_composite(Image.new("RGBA", shown.size, "white"), shown).convert("RGB")

    def estimate_words(self) -> int:
        return 0

    def lift(self, index: int) -> LiftedPage:
        return LiftedPage(PrintedSheet(0, "", [], [], is_picture=True, is_ocr=False), [], 0)

    def needs_ocr(self, index: int, sheet: PrintedSheet) -> bool:
        # Nothing smaller holds a legible word, and the networks fail on a sliver.
        return min(self._picture.size) >= 32

    def picture(self, index: int, turns: int | None = None) -> "Image":
        return self._picture


def _is_wordlike(text: str) -> bool:
    """Whether the text looks like a word, as it may in an old font that names none of its letters."""
    return " " in text or bool(re.fullmatch(r"\W?(?:[A-Z]?[a-z’'-]*|[\d,.]+)\W{0,2}", text) and text != LOST)


@contextmanager
def _as_damage() -> Iterator[None]:
    try:
        yield
    except (OSError, SyntaxError, ValueError) as error:
        raise damaged("picture") from error


def _open(path: str, password: str | None) -> Any:
    """Opens the PDF, first with no password, since one may be given for many files that need none."""
    try:
        return pypdfium2.PdfDocument(path)
    except pypdfium2.PdfiumError:
        return pypdfium2.PdfDocument(path, password=password)


def _refusal(code: int | None, password: str | None) -> UnreadableError:
    if code == _WRONG_PASSWORD and password:
        return PasswordNeededError("that password is wrong. Check it, and try again.")
    if code == _WRONG_PASSWORD:
        return PasswordNeededError("this PDF is locked with a password. Give the password to open it.")
    if code == _UNKNOWN_PROTECTION:
        return UnreadableError(
            "this PDF has copy protection that only its publisher's reader opens. Find another copy."
        )
    return damaged("PDF")
