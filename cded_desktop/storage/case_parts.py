"""The store keeps a case in parts, so that a change rewrites only the part that it touched."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any

import msgspec

from cded_desktop.domain.case import Case, CaseDocument, Findings
from cded_desktop.domain.document import Document
from cded_desktop.domain.findings import Outline
from cded_desktop.storage import codec

SUMMARY = "summary"
_DOCUMENT = "document:"
_OUTLINE = "outline:"
_HEAD = "case"
_LISTINGS = ("documents", "closed_documents")
_WORK = ("kept_claims", "brief", "opponent_claims", "speeches")
_SINCE_FORMAT = {"speeches": 3}
_FINDINGS = "findings"
_SETTINGS = tuple(
    item.name for item in fields(Case) if item.name not in (*_LISTINGS, *_WORK, _FINDINGS, "outlines")
)


@dataclass(frozen=True, slots=True)
class CaseSummary:
    id: str
    title: str
    motion: str
    saved_at: str
    """ISO 8601, in UTC."""
    documents: int
    cards: int


def split(case: Case) -> dict[str, object]:
    """Each part is the case's own immutable object, so an unchanged one is recognised at a glance."""
    return {
        _HEAD: {name: getattr(case, name) for name in _SETTINGS},
        **{name: [_listing(item) for item in getattr(case, name)] for name in _LISTINGS},
        **{name: getattr(case, name) for name in (*_WORK, _FINDINGS)},
        **{_DOCUMENT + key: item.document for key, item in case.held.items()},
        **{_OUTLINE + outline.document: outline for outline in case.outlines},
    }


def joined(parts: Mapping[str, bytes], version: int) -> Case:
    """Raises `KeyError` when some of the user's work is missing. Lost findings can be made again."""
    is_current = version == codec.FORMAT

    def part(name: str, kind: type) -> object:
        # Decoding holds the GIL, so a case decoded in one piece would freeze the window even from the worker.
        return msgspec.json.decode(parts[name], type=kind if is_current else Any)

    tree = msgspec.json.decode(parts[_HEAD], type=codec.Tree)
    stored = (name for name in _WORK if version >= _SINCE_FORMAT.get(name, 1))
    tree.update({name: msgspec.json.decode(parts[name]) for name in stored})
    for name in _LISTINGS:
        listings = msgspec.json.decode(parts[name])
        tree[name] = [{**item, "document": part(_DOCUMENT + item["key"], Document)} for item in listings]
    outlines = (_OUTLINE + listing["key"] for listing in tree["documents"])
    tree["outlines"] = [part(name, Outline) for name in outlines if name in parts]
    if _FINDINGS in parts:
        tree[_FINDINGS] = part(_FINDINGS, Findings)
    return codec.case_from(tree, version)


def _listing(item: CaseDocument) -> dict[str, object]:
    details = {field.name: getattr(item, field.name) for field in fields(item) if field.name != "document"}
    return {"key": item.key, **details}
