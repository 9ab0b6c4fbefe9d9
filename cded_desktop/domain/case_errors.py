"""Failures that are not bugs. The `str()` of each is one line for the user: what, why, and what to do."""

import errno
import sqlite3


class CaseError(Exception):
    """A case cannot be read, saved or exported."""


class AlreadyOpenError(CaseError):
    """Another copy of the app is using the store."""


class NewerFormatError(CaseError):
    def __init__(self, name: object) -> None:
        super().__init__(
            f"{name} was saved by a newer version of CDED Desktop, and has been left as it is. "
            "Update the app to open it."
        )


def cause_of(error: OSError | sqlite3.Error) -> str:
    """Why a file or database failed, in words that follow "because"."""
    code = error.errno if isinstance(error, OSError) else None
    name = getattr(error, "sqlite_errorname", "")
    if code in (errno.ENOSPC, errno.EDQUOT) or name == "SQLITE_FULL":
        return "the disk is full"
    if code in (errno.EACCES, errno.EPERM, errno.EROFS) or name.startswith("SQLITE_READONLY"):
        return "the folder or file is read-only, or another program is using it"
    if code == errno.ENOENT:
        return "the folder does not exist"
    if code == errno.EISDIR:
        return "a folder has that name"
    if code == errno.EFBIG or name.startswith(("SQLITE_IOERR", "SQLITE_CANTOPEN")):
        return "the disk refused the write; it may be full or read-only"
    return f"the system reported “{getattr(error, 'strerror', None) or error}”"
