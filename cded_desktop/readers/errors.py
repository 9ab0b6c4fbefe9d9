"""Why a file could not be read, in words for the user."""


class UnreadableError(Exception):
    """Its text is one line that names the file, the cause and what to do.

    A reader raises it with the cause and the remedy, and `reading` puts the file's name in front.
    """


class PasswordNeededError(UnreadableError):
    """The file is locked, and the password was missing or wrong."""


def damaged(kind: str) -> UnreadableError:
    return UnreadableError(f"this {kind} is damaged or incomplete. Download or save it again.")
