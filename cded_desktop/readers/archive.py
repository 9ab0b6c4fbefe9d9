"""Zip files of markup, opened within the limits and with no entity expanded."""

import zipfile
import zlib
from collections.abc import Iterator, Sequence
from typing import IO

from lxml import etree

from cded_desktop.readers import limits
from cded_desktop.readers.errors import UnreadableError
from cded_desktop.readers.text.encodings import unicode_form

Element = etree._Element

_PROLOG = 1 << 16


class Archive:
    FAULTS = (
        zipfile.BadZipFile,
        zlib.error,
        etree.XMLSyntaxError,
        EOFError,
        OSError,
        RuntimeError,
        UnicodeError,
    )
    """What a broken archive, or broken markup within it, raises."""

    def __init__(self, zipped: zipfile.ZipFile) -> None:
        self._zipped = zipped
        self._members = {member.filename.replace("\\", "/").lower(): member for member in zipped.infolist()}

    def __contains__(self, name: str) -> bool:
        return name.lower() in self._members

    def check(self, names: Sequence[str]) -> None:
        """Raises `UnreadableError` if the named members are over the limits, before any is parsed."""
        present = [name for name in names if name in self]
        limits.check_bytes(sum(self._members[name.lower()].file_size for name in present), unpacked=True)
        words = 0
        for name in present:
            with self._open(name) as stream:
                words = limits.check_stream(stream, markup=True, so_far=words)

    def read(self, name: str) -> bytes:
        with self._open(name) as stream:
            return stream.read()

    def tree(self, name: str) -> Element:
        """A member's parsed XML. One that is absent gives an empty element."""
        if name not in self:
            return etree.Element("absent")
        with self._open_xml(name) as stream:
            parser = etree.XMLParser(resolve_entities=False, no_network=True, huge_tree=True)
            return etree.parse(stream, parser).getroot()

    def outermost(self, name: str, tags: Sequence[str]) -> Iterator[Element]:
        """Yields each element with one of `tags` that is within no other, then frees it."""
        with self._open_xml(name) as stream:
            for _, element in etree.iterparse(stream, tag=tags, resolve_entities=False, huge_tree=True):
                if next(element.iterancestors(*tags), None) is None:
                    yield element
                    element.clear()

    def _open(self, name: str) -> IO[bytes]:
        member = self._members[name.lower()]
        # zipfile reads no more than the size that a member declares, so a false size gains nothing.
        limits.check_bytes(member.file_size, unpacked=True)
        return self._zipped.open(member)

    def _open_xml(self, name: str) -> IO[bytes]:
        with self._open(name) as stream:
            prolog = stream.read(_PROLOG)
        if "<!ENTITY" in prolog.decode(unicode_form(prolog) or "utf-8", "replace"):
            raise UnreadableError(
                "it defines XML entities, which are never expanded. Save a copy from a word processor."
            )
        return self._open(name)


def local_name(element: Element) -> str:
    """The element's tag without its namespace. Empty for a comment or the like."""
    return element.tag.rpartition("}")[2] if isinstance(element.tag, str) else ""


def attribute(element: Element | None, name: str) -> str | None:
    """An attribute's value by its local name, since namespaces differ between versions of a format."""
    if element is not None:
        for key, value in element.items():
            if key == name or str(key).endswith("}" + name):
                return str(value)
    return None


def texts(root: Element, name: str) -> list[str]:
    return [element.text.strip() for element in root.iterfind(f".//{{*}}{name}") if element.text]
