import pytest
from PySide6.QtCore import QMimeData

from cded_desktop.readers.reader import read_pasted
from cded_desktop.ui.widgets.clipboard import html_of

TEXT = "Zoë’s ferry carried more people than the bridge."
ADDRESS = "https://example.org/ferry?day=1"


def copied_on_windows(fragment, source_line):
    """Qt gives the fragment as HTML, and the whole only under the Windows format's own name."""
    data = QMimeData()
    data.setText(TEXT)
    data.setHtml(fragment)
    whole = f"Version:0.9\r\nStartHTML:0000000105\r\n{source_line}<html><body>{fragment}</body></html>\0junk"
    data.setData('application/x-qt-windows-mime;value="HTML Format"', whole.encode())
    return data


@pytest.mark.parametrize("fragment", [TEXT, f"<!--StartFragment--><p>{TEXT}</p><!--EndFragment-->"])
@pytest.mark.parametrize(
    ("line", "address"),
    [(f"SourceURL:{ADDRESS}\r\n", ADDRESS), ("SourceURL:file:///C:/Users/bo/a.docx\r\n", None), ("", None)],
)
def test_a_page_pasted_on_windows_keeps_its_address_and_its_words(fragment, line, address):
    document = read_pasted(TEXT, html_of(copied_on_windows(fragment, line)))
    assert (document.text, document.source.url) == (TEXT, address)


def test_other_clipboards_are_passed_on_as_they_are():
    data = QMimeData()
    assert html_of(data) is None
    data.setHtml("<b>Ferries</b>")
    assert html_of(data) == "<b>Ferries</b>"
