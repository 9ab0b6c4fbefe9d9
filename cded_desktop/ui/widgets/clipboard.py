"""The markup of what is pasted or dropped."""

from PySide6.QtCore import QMimeData

_WINDOWS_HTML = 'application/x-qt-windows-mime;value="HTML Format"'


def html_of(source: QMimeData) -> str | None:
    """On Windows it keeps the header that Qt's own `html` cuts off, because the page's address is in it."""
    # Qt gives this format when asked for it by name, though it does not list it.
    whole = bytes(source.data(_WINDOWS_HTML).data()).partition(b"\0")[0].decode(errors="replace")
    html = source.html()
    header = whole.partition("<")[0]
    if html and header.startswith("Version:") and "SourceURL:" in header:
        # The reader takes all that comes before the first tag for the header.
        return f"{header}<!---->{html}"
    return html or None
