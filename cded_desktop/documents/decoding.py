"""Bytes to text, for files that do not say how they were saved, or say it wrongly."""

import codecs
import re

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_SAMPLE = 4096
_STRAY_BYTES = re.compile("[\udc80-\udcff]+")
_BINARY = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")
# Read as Windows-1252, a Mac's quotes and dashes become capitals that no word has in these places.
_MAC_PUNCTUATION = re.compile(rb"[a-z]\xd5[a-z]|[a-z.,?!][\xd3\xd1]\s|[a-z][\xd0\xd1][a-z]")
_NON_LATIN_WORD = re.compile(rb"[\x80-\xff]{4,}")
_READ_AS_WINDOWS = ("ascii", "iso8859-1", "cp1252", "utf-8", "utf-16", "utf-16-le", "utf-16-be")


def unicode_form(data: bytes) -> str | None:
    """The encoding that a byte-order mark names, or that the pattern of zero bytes gives away."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    sample = data[:_SAMPLE]
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if max(even, odd) > len(sample) / 4 and min(even, odd) < len(sample) / 40:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def decode(data: bytes, declared: str | None = None) -> str:
    """Valid UTF-8 is believed before a declared encoding, since pages are often saved again as UTF-8."""
    if form := unicode_form(data):
        if form != "utf-8-sig":
            return data.decode(form, "replace")
        data, declared = data.removeprefix(codecs.BOM_UTF8), None
    try:
        return data.decode()
    except UnicodeDecodeError:
        return _decode_legacy(data, declared)


def is_binary(head: bytes) -> bool:
    text = head[:_SAMPLE].decode(unicode_form(head) or "latin-1", "replace")
    return len(_BINARY.findall(text)) > max(3, len(text) / 25)


def _decode_legacy(data: bytes, declared: str | None) -> str:
    text = data.decode("utf-8", "surrogateescape")
    strays = sum(map(len, _STRAY_BYTES.findall(text)))
    well_formed = len(text) - len(text.encode("ascii", "ignore")) - strays
    if well_formed >= strays:
        # UTF-8 with a few bytes from elsewhere, as when two files were joined.
        return _STRAY_BYTES.sub(lambda stray: _windows(stray[0].encode("utf-8", "surrogateescape")), text)
    if encoding := _other_than_windows(declared) or _guess(data):
        return data.decode(encoding, "replace")
    return _windows(data)


def _windows(data: bytes) -> str:
    return data.decode("cp1252", "replace")


def _other_than_windows(label: str | None) -> str | None:
    try:
        name = codecs.lookup(label or "ascii").name
        b"\x80".decode(name, "replace")
    except (LookupError, ValueError):
        return None
    return None if name in _READ_AS_WINDOWS else name


def _guess(data: bytes) -> str | None:
    """Detectors often take English with a few accents for another language, so they get only the rest."""
    sample = data[:100_000]
    if sum(map(len, _NON_LATIN_WORD.findall(sample))) > len(sample) / 10:
        from charset_normalizer import from_bytes

        best = from_bytes(sample).best()
        return best.encoding if best else None
    if len(_MAC_PUNCTUATION.findall(sample)) > len(re.findall(rb"[\x91-\x94]", sample)):
        return "mac-roman"
    return None
