"""One `.cded` file carries a whole case. It is gzipped JSON, and is read as untrusted data."""

import gzip
import zlib
from dataclasses import replace
from pathlib import Path

import msgspec

from cded_desktop.cases.validation import first_flaw, without_stale_results
from cded_desktop.domain.case import Case, CaseDocument, new_id
from cded_desktop.domain.case_errors import CaseError, NewerFormatError
from cded_desktop.storage import codec
from cded_desktop.storage.atomic_files import refuse_original, write_beside_and_swap

ENDING = ".cded"
MAX_UNPACKED_BYTES = 200_000_000
_KIND = "cded-case"
_TOO_LARGE = f"holds more than {MAX_UNPACKED_BYTES // 1_000_000} MB of text and findings"


class _Envelope(msgspec.Struct):
    kind: str
    format: int
    case: msgspec.Raw = msgspec.Raw(b"null")
    """Left undecoded until the format is known to be one that we can read."""


def is_case_file(path: Path) -> bool:
    return path.suffix.lower() == ENDING and not path.is_dir()


def write_case(case: Case, path: Path) -> None:
    refuse_original(case, path)
    _refuse_newer(path)
    content = codec.encode({"kind": _KIND, "format": codec.FORMAT, "case": without_stale_results(case)})
    if len(content) > MAX_UNPACKED_BYTES:
        raise CaseError(f"{path} was not written, because the case {_TOO_LARGE}. Remove some documents.")
    write_beside_and_swap(path, gzip.compress(content, compresslevel=3, mtime=0))


def read_case(path: Path, *, keep_paths: bool = False) -> Case:
    """The case gets a fresh id, so that it can never replace one of the user's own.

    Its documents' paths are the sender's, and are dropped unless the caller only means to print them.
    """
    envelope = _read_envelope(path)
    try:
        case = without_stale_results(codec.decode_case(envelope.case, envelope.format))
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise _damaged(path, "a field is missing or of the wrong kind") from error
    if flaw := first_flaw(case):
        raise _damaged(path, flaw)
    if not keep_paths:
        documents, closed = _without_paths(case.documents), _without_paths(case.closed_documents)
        case = replace(case, documents=documents, closed_documents=closed)
    return replace(case, id=new_id())


def _read_envelope(path: Path) -> _Envelope:
    if not path.is_file():
        raise CaseError(f"{path}: there is no such file.")
    try:
        with gzip.open(path) as stream:
            content = stream.read(MAX_UNPACKED_BYTES + 1)
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise _damaged(path, "it cannot be unpacked") from error
    except OSError as error:
        raise CaseError(f"{path}: the file cannot be opened ({error.strerror}).") from error
    if not content:
        raise _damaged(path, "it is empty")
    if len(content) > MAX_UNPACKED_BYTES:
        raise CaseError(f"{path}: the case {_TOO_LARGE}, which is over the limit.")
    try:
        envelope = msgspec.json.decode(content, type=_Envelope)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise _damaged(path, "it holds something else") from error
    if envelope.kind != _KIND or envelope.format < 1:
        raise _damaged(path, "it holds something else")
    if envelope.format > codec.FORMAT:
        raise NewerFormatError(path)
    return envelope


def _refuse_newer(path: Path) -> None:
    try:
        _read_envelope(path)
    except NewerFormatError:
        raise
    except CaseError:
        return


def _damaged(path: Path, flaw: str) -> CaseError:
    return CaseError(
        f"{path}: this is a damaged case file, or not one at all ({flaw}). Ask for a fresh copy."
    )


def _without_paths(items: tuple[CaseDocument, ...]) -> tuple[CaseDocument, ...]:
    return tuple(replace(item, document=replace(item.document, path=None)) for item in items)
