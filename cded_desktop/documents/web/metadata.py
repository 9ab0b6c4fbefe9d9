"""What a page says about itself in its tags. None of it is believed yet."""

import html
import json
import re
from collections.abc import Iterator
from typing import Any

from cded_desktop.documents.archive import Element
from cded_desktop.documents.characters import tidy

_ARTICLE_TYPE = re.compile(r"Article|Posting|Report")
_LONGEST_VALUE = 2000
_SEPARATOR = re.compile(r" [|–—•·»:-]+ ")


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
        for key in ("headline", "datePublished", "dateModified", "url", "author", "publisher"):
            for value in _as_list(article.get(key)):
                if isinstance(value, dict):
                    value = by_id.get(str(value.get("@id")), {}) | value
                    self._add(f"ld.{key}.job", value.get("jobTitle"))
                    value = value.get("name")
                self._add(f"ld.{key}", value)


def split_site(title: str) -> tuple[str, str | None]:
    """Parts "Headline | Site", as browsers show it in a tab."""
    parts = _SEPARATOR.split(title)
    if len(parts) > 1 and len(parts[-1]) < len(parts[0]) and (len(parts[-1].split()) <= 4 or "|" in title):
        return max(parts[:-1], key=len), parts[-1]
    return title, None


def _nodes(script: Element) -> Iterator[dict[str, Any]]:
    text = re.sub(r"(?://\s*)?(?:<!\[CDATA\[|\]\]>)", "", script.text or "")
    try:
        data = json.loads(text, strict=False)
    except (ValueError, RecursionError):
        return
    for node in _as_list(data):
        if isinstance(node, dict):
            yield node
            yield from (inner for inner in _as_list(node.get("@graph")) if isinstance(inner, dict))


def _as_list(value: object) -> list[Any]:
    return value if isinstance(value, list) else [value]
