"""Writing a file without ever leaving half of one."""

import contextlib
import os
import sys
from pathlib import Path
from typing import IO

from cded_desktop.domain.case import Case, new_id
from cded_desktop.domain.case_errors import CaseError, cause_of


def write_beside_and_swap(path: Path, content: bytes) -> None:
    """Whatever was at `path` stays whole until the new file is complete and on the disk."""
    draft = path.parent / f".{new_id()}.part"
    try:
        with draft.open("xb") as stream:
            stream.write(content)
            force_to_disk(stream)
        draft.replace(path)
    except OSError as error:
        raise CaseError(f"{path} was not written, because {cause_of(error)}.") from error
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


def force_to_disk(stream: IO[bytes]) -> None:
    stream.flush()
    os.fsync(stream.fileno())
    if sys.platform == "darwin":
        import fcntl

        # There, fsync leaves the data in the drive's cache. Network drives refuse the stronger call.
        with contextlib.suppress(OSError):
            fcntl.fcntl(stream.fileno(), fcntl.F_FULLFSYNC)


def refuse_original(case: Case, path: Path) -> None:
    for item in case.held.values():
        if item.document.path and is_same_file(path, Path(item.document.path)):
            raise CaseError(
                f"{path} is one of this case's documents, and is never written to. Choose another name."
            )


def is_same_file(one: Path, other: Path) -> bool:
    try:
        return one.samefile(other)
    except (OSError, ValueError):
        return False
