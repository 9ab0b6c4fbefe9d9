"""Why a file could not be read, in words for the user."""


class UnreadableError(Exception):
    """Its text is one line that names the file, the cause and what to do."""


class PasswordNeededError(UnreadableError):
    """The file is locked, and the password was missing or wrong."""
