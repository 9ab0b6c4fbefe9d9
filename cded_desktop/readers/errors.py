"""Why a file could not be read, in words for the user."""


class UnreadableError(Exception):
    """A file cannot be read. Raise it with the cause and remedy; `reader.naming` adds the file's name."""


class PasswordNeededError(UnreadableError):
    """The file is locked, and the password was missing or wrong."""


def damaged(kind: str) -> UnreadableError:
    return UnreadableError(f"this {kind} is damaged or incomplete. Download or save it again.")
