"""The user's own banks: kept premises, and banks imported from a coach. Light enough for the GUI thread."""

import shutil
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import count
from pathlib import Path
from typing import Any

import yaml

from cded_desktop.domain.premise import BankError, KeptPremise, Origin
from cded_desktop.paths import data_dir
from cded_desktop.storage.atomic_files import force_to_disk
from cded_desktop.storage.bank_file import FORMAT, SIDES, Bank, read_bank

_SIDE_NAMES = {stance: name for name, stance in SIDES.items()}


@dataclass(frozen=True, slots=True)
class ImportedBank:
    name: str
    motions: int
    principles: int


def kept_premises() -> tuple[KeptPremise, ...]:
    if not _kept_file().exists():
        return ()
    return tuple(
        KeptPremise(premise.text, claim.text, premise.question, motion.wordings[0], claim.stance)
        for motion in _read(_kept_file(), Origin.USER).motions
        for claim in motion.claims
        for premise in claim.premises
    )


def keep(premise: KeptPremise) -> KeptPremise | None:
    """Returns the entry that it replaces, if the premise was kept already."""
    others = _kept_apart_from(premise)
    earlier = next(iter(set(kept_premises()).difference(others)), None)
    export_bank(_kept_file(), [*others, premise])
    return earlier


def add_missing(premises: Iterable[KeptPremise]) -> None:
    """Keeps those that are not kept yet, and leaves the others as the user last worded them."""
    if offered := {_identity(each): each for each in premises}:
        kept = kept_premises()
        known = set(map(_identity, kept))
        if new := [each for identity, each in offered.items() if identity not in known]:
            export_bank(_kept_file(), [*kept, *new])


def forget(premise: KeptPremise) -> None:
    export_bank(_kept_file(), _kept_apart_from(premise))


def export_bank(path: Path, kept: Iterable[KeptPremise]) -> None:
    """Writes premises as a bank that `import_bank` accepts."""
    motions: dict[str, dict[str, Any]] = {}
    for premise in kept:
        motion = motions.setdefault(premise.motion, {"motion": premise.motion})
        claims = motion.setdefault(_SIDE_NAMES[premise.stance], [])
        claim = next((each for each in claims if each["claim"] == premise.main_claim), None)
        if claim is None:
            claims.append(claim := {"claim": premise.main_claim, "premises": []})
        claim["premises"].append({"text": premise.text, "ask": premise.question})
    data = {"format": FORMAT, "motions": list(motions.values())}
    text = yaml.safe_dump(data, allow_unicode=True, sort_keys=False, width=10_000)
    _save(path, lambda draft: draft.write_text(text, encoding="utf-8"))


def import_bank(path: Path) -> ImportedBank:
    """Checks a bank and copies it into the data folder. A different bank of the same name is left alone."""
    bank = read_bank(path)
    names = (path.stem if number == 1 else f"{path.stem} {number}" for number in count(1))
    name = next(each for each in names if _is_free_for(_imported_file(each), path))
    _save(_imported_file(name), lambda draft: shutil.copyfile(path, draft))
    return ImportedBank(name, len(bank.motions), len(bank.principles))


def imported_banks() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in (data_dir() / "banks").glob("*.yaml")))


def remove_bank(name: str) -> None:
    if name not in imported_banks():
        raise BankError(f"No bank named {name} has been imported.")
    try:
        _imported_file(name).unlink()
    except OSError as error:
        raise BankError(f"{name} cannot be removed: {error.strerror}.") from error


def read_library() -> tuple[Bank, tuple[KeptPremise, ...], tuple[str, ...]]:
    """The imported banks, the kept premises, and a note on each file that could not be read."""
    bank, notes = Bank(), []
    for name in imported_banks():
        try:
            bank += _read(_imported_file(name), Origin.BANK)
        except BankError as error:
            notes.append(str(error))
    try:
        return bank, kept_premises(), tuple(notes)
    except BankError as error:
        return bank, (), (*notes, str(error))


def _kept_file() -> Path:
    return data_dir() / "kept-premises.yaml"


def _imported_file(name: str) -> Path:
    return data_dir() / "banks" / f"{name}.yaml"


def _is_free_for(target: Path, source: Path) -> bool:
    return not target.exists() or target.read_bytes() == source.read_bytes()


def _kept_apart_from(premise: KeptPremise) -> list[KeptPremise]:
    return [each for each in kept_premises() if _identity(each) != _identity(premise)]


def _identity(premise: KeptPremise) -> tuple[str, str]:
    return " ".join(premise.text.split()), " ".join(premise.main_claim.split())


def _read(path: Path, origin: Origin) -> Bank:
    try:
        status = path.stat()
    except OSError:
        return read_bank(path, origin)
    return _read_version(path, origin, (status.st_ino, status.st_mtime_ns, status.st_size))


@lru_cache(maxsize=64)
def _read_version(path: Path, origin: Origin, _version: tuple[int, ...]) -> Bank:
    return read_bank(path, origin)


def _save(path: Path, write: Callable[[Path], object]) -> None:
    """Writes beside the file, and swaps only once the draft reads back as a bank."""
    draft = path.with_name(f"{path.name}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            write(draft)
            with draft.open("rb+") as written:
                force_to_disk(written)
            read_bank(draft)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise BankError(f"{path.name} cannot be written: {error.strerror}.") from error
    except BankError as error:
        raise BankError(f"{path.name} was not changed, because {error}") from error
