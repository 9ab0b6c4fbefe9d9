"""A case as JSON, and the version of that format. The store and `.cded` files share both."""

import json
from collections.abc import Callable
from typing import Any

import msgspec

from cded_desktop.domain.case import Case

FORMAT = 3

Tree = dict[str, Any]
MIGRATIONS: dict[int, Callable[[Tree], Tree]] = {
    # Format 2 only adds fields, each with a default, and lets a passage have no type.
    1: lambda tree: tree,
    # Format 3 adds speeches, which an app of format 2 would drop without a word.
    2: lambda tree: {**tree, "speeches": []},
}
"""Each turns a case of the format that is its key into the next format."""


def encode(value: object) -> bytes:
    try:
        return msgspec.json.encode(value)
    except UnicodeEncodeError:
        # Half a surrogate pair, as in a file name of another encoding, must not stop a case from being saved.
        return json.dumps(msgspec.to_builtins(value), ensure_ascii=False).encode(errors="replace")


def decode_case(content: msgspec.Raw, version: int) -> Case:
    """Raises `msgspec.DecodeError` unless every field has the right type. Unknown fields are ignored."""
    if version == FORMAT:
        return msgspec.json.decode(content, type=Case)
    return case_from(msgspec.json.decode(content, type=Tree), version)


def case_from(tree: Tree, version: int) -> Case:
    """In a tree of the current format, parts that are decoded already are taken as they are."""
    for step in range(version, FORMAT):
        tree = MIGRATIONS[step](tree)
    return msgspec.convert(tree, Case)
