"""Premise banks, and how a file is read and checked. docs/manual/banks.md gives the format."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from cded_desktop.domain.findings import Stance
from cded_desktop.domain.premise import BankError, Kind, Origin, Premise
from cded_desktop.domain.typology import classify, default_question, parse_kind
from cded_desktop.paths import resources_dir

FORMAT = 1
SIDES = {"pro": Stance.PRO, "con": Stance.CON, "unsided": Stance.UNCLEAR}
_MAX_BYTES = 5_000_000
_MAX_DEPTH = 20
_MAX_CHARACTERS = 2000
# The base loaders keep every value a string, so that a premise "No" or a motion "1984" stays text.
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


@dataclass(frozen=True, slots=True)
class MainClaim:
    text: str
    stance: Stance = Stance.UNCLEAR
    premises: tuple[Premise, ...] = ()
    heard: tuple[str, ...] = ()
    """Everyday remarks that make this argument. They are matched against, and never shown."""

    @property
    def texts(self) -> tuple[str, ...]:
        """Everything that a reason for this claim may resemble, with the claim first."""
        return (self.text, *(premise.text for premise in self.premises), *self.heard)


@dataclass(frozen=True, slots=True)
class Motion:
    wordings: tuple[str, ...]
    """The first is the motion itself. All have the same polarity."""
    claims: tuple[MainClaim, ...]


@dataclass(frozen=True, slots=True)
class Principle:
    premise: Premise
    used_for: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Bank:
    motions: tuple[Motion, ...] = ()
    principles: tuple[Principle, ...] = ()

    def __add__(self, other: "Bank") -> "Bank":
        return Bank(self.motions + other.motions, self.principles + other.principles)


class _FormError(Exception):
    """What is wrong with a bank's contents; `read_bank` adds the file's name."""


@cache
def shipped_bank() -> Bank:
    return sum(map(read_bank, sorted((resources_dir() / "bank").glob("*/*.yaml"))), Bank())


def read_bank(path: Path, origin: Origin = Origin.BANK) -> Bank:
    try:
        if path.stat().st_size > _MAX_BYTES:
            raise _FormError(f"it is larger than {_MAX_BYTES // 1_000_000} MB; split it into several banks")
        return _bank(load_yaml(path), origin)
    except OSError as error:
        cause = error.strerror or str(error)
    except UnicodeDecodeError:
        cause = "it is not UTF-8 text"
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        cause = "it is not valid YAML" + (f" (line {mark.line + 1})" if mark else "")
    except _FormError as error:
        cause = str(error)
    raise BankError(f"{path.name} cannot be read as a premise bank: {cause}.")


def load_yaml(path: Path) -> Any:
    """Lists, mappings and strings only."""
    text = path.read_text(encoding="utf-8-sig")
    depth = 0
    # Aliases let a small file stand for a huge one, and deep nesting overflows the C loader's stack.
    for event in yaml.parse(text, _LOADER):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if isinstance(event, yaml.AliasEvent) or depth > _MAX_DEPTH:
            raise _FormError("it uses YAML aliases or nests too deeply")
    return yaml.load(text, _LOADER)


def _bank(data: Any, origin: Origin) -> Bank:
    if not isinstance(data, dict) or not data.keys() & {"motions", "principles"}:
        raise _FormError("it has neither 'motions' nor 'principles'")
    if data.get("format", str(FORMAT)) != str(FORMAT):
        raise _FormError("it was written for a newer version of CDED Desktop")
    return Bank(
        tuple(_motion(entry, origin) for entry in _list(data, "motions", dict)),
        tuple(_principle(entry, origin) for entry in _list(data, "principles", dict)),
    )


def _motion(entry: dict[str, Any], origin: Origin) -> Motion:
    motion = _text(entry, "motion", required=False)
    claims = tuple(
        MainClaim(
            _text(claim, "claim"),
            stance,
            tuple(_premise(premise, origin, motion) for premise in _list(claim, "premises", dict)),
            tuple(remark[:_MAX_CHARACTERS] for remark in _list(claim, "heard", str)),
        )
        for side, stance in SIDES.items()
        for claim in _list(entry, side, dict)
    )
    if not claims:
        raise _FormError(f"the motion '{motion}' has no claims under 'pro' or 'con'")
    return Motion((motion, *_list(entry, "also", str)), claims)


def _principle(entry: dict[str, Any], origin: Origin) -> Principle:
    theme = _text(entry, "theme", required=False)
    premise = _premise(entry, origin, f"Principle: {theme}" if theme else "Principle")
    return Principle(premise, tuple(_list(entry, "used_for", str)))


def _premise(entry: dict[str, Any], origin: Origin, basis: str) -> Premise:
    text = _text(entry, "text")
    kind = _kind(_text(entry, "kind", required=False), text)
    question = _text(entry, "ask", required=False) or default_question(kind)
    return Premise(text, origin, kind, 0.0, question, _text(entry, "reply", required=False), basis)


def _kind(words: str, text: str) -> Kind:
    try:
        return parse_kind(words) if words else classify(text)
    except ValueError:
        raise _FormError(
            f"'kind' must be three labels, as in 'fact atomic universal', not '{words}'"
        ) from None


def _text(entry: dict[str, Any], key: str, *, required: bool = True) -> str:
    value = entry.get(key, "")
    if not isinstance(value, str) or (required and not value.strip()):
        raise _FormError(f"an entry needs a line of text under '{key}'")
    if len(value) > _MAX_CHARACTERS:
        raise _FormError(f"a '{key}' is longer than {_MAX_CHARACTERS:,} characters")
    return " ".join(value.split())


def _list(entry: dict[str, Any], key: str, of: type) -> list[Any]:
    value = entry.get(key) or []
    if not isinstance(value, list) or not all(isinstance(item, of) for item in value):
        raise _FormError(f"'{key}' must be a list of {'lines' if of is str else 'entries with named fields'}")
    return value
