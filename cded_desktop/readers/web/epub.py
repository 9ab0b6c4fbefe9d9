"""Reads EPUB e-books: every chapter, in the order of the book's spine."""

import posixpath
from functools import partial
from urllib.parse import unquote

from cded_desktop.domain.document import Role, Source
from cded_desktop.readers.archive import Archive, Element, attribute, texts
from cded_desktop.readers.blocks import Block, Draft
from cded_desktop.readers.errors import UnreadableError, damaged
from cded_desktop.readers.sources.dates import stated_date
from cded_desktop.readers.sources.names import is_same, read_author_field, read_one_author
from cded_desktop.readers.text.characters import tidy
from cded_desktop.readers.text.encodings import decode
from cded_desktop.readers.web.html_tree import parse_html
from cded_desktop.readers.web.markup import PlacedBlock, place_blocks
from cded_desktop.readers.web.source.page_source import is_address

CONTAINER = "META-INF/container.xml"


def read_epub(archive: Archive) -> Draft:
    package_name = attribute(archive.tree(CONTAINER).find(".//{*}rootfile"), "full-path") or ""
    package = archive.tree(package_name)
    files = {item.get("id"): unquote(item.get("href", "")) for item in package.iterfind(".//{*}item")}
    spine = dict.fromkeys(files.get(item.get("idref"), "") for item in package.iterfind(".//{*}itemref"))
    wanted = [posixpath.normpath(posixpath.join(posixpath.dirname(package_name), name)) for name in spine]
    chapters = [name for name in wanted if name in archive]
    if not chapters:
        raise damaged("e-book")
    locked = archive.tree("META-INF/encryption.xml").iterfind(".//{*}CipherReference")
    if any(unquote(reference.get("URI", "")) in chapters for reference in locked):
        raise UnreadableError(
            "this e-book is copy-protected. Open a copy without protection, or paste its text."
        )
    archive.check(chapters)
    pages = (
        place_blocks(parse_html(archive.read(name)), partial(_sheet, archive, name)) for name in chapters
    )
    blocks = [_with_role(placed) for page in pages for placed in page if not placed.hidden]
    missing = len(wanted) - len(chapters)
    warnings = (f"{missing} of its {len(wanted)} parts could not be found in the file.",) if missing else ()
    return Draft(blocks, source=_source(package), warnings=warnings)


def _sheet(archive: Archive, chapter: str, address: str) -> str:
    name = posixpath.normpath(posixpath.join(posixpath.dirname(chapter), unquote(address)))
    return decode(archive.read(name)) if name in archive else ""


def _authors(creator: Element, package: Element) -> tuple[str, ...]:
    """The authors in a creator element. The "file-as" form is used where it shows the surname better."""
    shown = read_author_field(creator.text or "")
    refinements = (
        meta.text
        for meta in package.iterfind(".//{*}meta[@property='file-as']")
        if meta.get("refines") == f"#{creator.get('id')}"
    )
    filed = read_one_author(attribute(creator, "file-as") or next(refinements, None) or "")
    is_longer = len(shown) == len(filed) == 1 and "," in filed[0] and is_same(shown[0], filed[0])
    return filed if is_longer else shown


def _with_role(placed: PlacedBlock) -> Block:
    """The block, marked as furniture if it is in a table of contents or a publisher's boilerplate."""
    around = (placed.element, *placed.element.iterancestors())
    is_boilerplate = any(
        element.tag == "nav" or "boilerplate" in element.get("class", "") for element in around
    )
    is_link = placed.linked > 0.7 and placed.block.role in (Role.BODY, Role.LIST_ITEM)
    return placed.block.as_role(Role.FURNITURE) if is_boilerplate or is_link else placed.block


def _source(package: Element) -> Source:
    def first(name: str) -> str | None:
        return next(map(tidy, texts(package, name)), None)

    creators = (
        each for each in package.iterfind(".//{*}creator") if attribute(each, "role") in (None, "aut")
    )
    dates = (
        each for each in package.iterfind(".//{*}date") if attribute(each, "event") in (None, "publication")
    )
    address = next(filter(is_address, texts(package, "identifier")), None)
    # Project Gutenberg gives the day of its own release, which would make an old book look new.
    is_reissue = "gutenberg.org" in (address or "")
    return Source(
        authors=tuple(name for creator in creators for name in _authors(creator, package)),
        title=None if (first("title") or "").startswith("Unknown") else first("title"),
        date=None if is_reissue else next((stated_date(date.text or "") for date in dates), None),
        publication=first("publisher"),
        url=address,
    )
