"""What a page says about itself in its tags. None of it is believed yet."""

import html
import json
import re
from collections.abc import Collection, Iterator
from typing import Any

from cded_desktop.readers.archive import Element
from cded_desktop.readers.sources.names import is_name
from cded_desktop.readers.text.characters import letters_of, tidy

_ARTICLE_TYPE = re.compile(r"Article|Posting|Report")
_LONGEST_VALUE = 2000
_SEPARATOR = re.compile(r" ([|–—•·»:-]+) ")
_CLAUSE = re.compile(r"[a-z]+ |(?:And|But|Or|Yet|Not|So|If|For|Why|How|What|Here|It|Until|Again|An?)\b")


class Metadata:
    def __init__(self, root: Element) -> None:
        self._values: dict[str, list[str]] = {}
        for meta in root.iter("meta"):
            for name in (meta.get("name") or meta.get("property") or meta.get("itemprop") or "").split():
                self._add(name.lower().replace("dcterms.", "dc."), meta.get("content"))
        self._add("title-tag", root.findtext("head/title"))
        for link in root.iterfind(".//link[@rel='canonical']"):
            self._add("canonical", link.get("href"))
        self._add_linked_data(root)

    def all(self, name: str) -> list[str]:
        return self._values.get(name, [])

    def firsts(self, *names: str) -> list[str]:
        """The first value under each name that has one."""
        return [values[0] for name in names if (values := self.all(name))]

    @property
    def titles(self) -> list[str]:
        return self.firsts(
            "citation_title", "ld.headline", "og:title", "twitter:title", "dc.title", "title-tag"
        )

    @property
    def sites(self) -> list[str]:
        """The names that the page gives to its journal, site or publisher."""
        declared = self.firsts(
            "citation_journal_title", "og:site_name", "ld.publisher", "dc.publisher", "citation_publisher",
            "citation_technical_report_institution", "ld.site", "application-name",
        )  # fmt: skip
        headlines = self.firsts("citation_title", "ld.headline")
        tabs = (title for title in self.firsts("title-tag") if title not in headlines)
        return [*declared, *(site for title in tabs if (site := split_site(title, declared)[1]))]

    def _add(self, name: str, value: object) -> None:
        if isinstance(value, str) and (text := tidy(html.unescape(value[:_LONGEST_VALUE]))):
            self._values.setdefault(name, []).append(text)

    def _add_linked_data(self, root: Element) -> None:
        nodes = [
            node
            for script in root.iterfind(".//script[@type='application/ld+json']")
            for node in _nodes(script)
        ]
        article = next((node for node in nodes if _ARTICLE_TYPE.search(str(node.get("@type")))), {})
        by_id = {str(node["@id"]): node for node in nodes if "@id" in node}
        for key in (
            "headline",
            "datePublished",
            "dateModified",
            "url",
            "author",
            "publisher",
            "articleSection",
        ):
            for value in _as_list(article.get(key)):
                if isinstance(value, dict):
                    value = by_id.get(str(value.get("@id")), {}) | value
                    self._add(f"ld.{key}.job", value.get("jobTitle"))
                    given = f"{_words(value, 'givenName')} {_words(value, 'additionalName')}".strip()
                    family = _words(value, "familyName")
                    self._add(f"ld.{key}.inverted", f"{family}, {given}" if family and given else None)
                    value = _words(value, "name") or f"{given} {family}"
                self._add(f"ld.{key}", value)
        for node in nodes:
            if node.get("@type") == "WebSite":
                self._add("ld.site", node.get("name"))


def split_site(title: str, sites: Collection[str] = ()) -> tuple[str, str | None]:
    """Splits a tab's "Headline | Site" into the two. A dash may as well be the headline's own."""
    pieces = _SEPARATOR.split(title)
    if len(pieces) == 1:
        return title, None
    *before, separator, last = pieces
    known = [letters_of(site) for site in sites]
    if letters_of(pieces[0]) in known:
        return " ".join(pieces[2:]), pieces[0]
    is_known = any(site and (site in letters_of(last) or letters_of(last) in site) for site in known)
    is_short = len(last) < len(title) / 2
    is_name_like = not known and len(last.split()) <= 4 and is_name(last) and not _CLAUSE.match(last)
    if not (is_known or (is_short and separator[0] in "|•·»") or (is_short and is_name_like)):
        return title, None
    return max(re.split(r" [|•·»]+ ", " ".join(before)), key=len), last


def _words(node: dict[str, Any], key: str) -> str:
    """A property's text, which may be a list or a value with its language."""
    values = (each.get("@value") if isinstance(each, dict) else each for each in _as_list(node.get(key)))
    return " ".join(value for value in values if isinstance(value, str))


def _nodes(script: Element) -> Iterator[dict[str, Any]]:
    text = re.sub(r"(?://\s*)?(?:<!\[CDATA\[|\]\]>)", "", script.text or "")
    try:
        data = json.loads(text, strict=False)
    except (ValueError, RecursionError):
        return
    for node in _as_list(data):
        if isinstance(node, dict):
            yield node
            inner = (*_as_list(node.get("@graph")), node.get("mainEntity"))
            yield from (each for each in inner if isinstance(each, dict))


def _as_list(value: object) -> list[Any]:
    return value if isinstance(value, list) else [value]
