import pytest

from cded_desktop.readers.errors import UnreadableError
from cded_desktop.readers.text.encodings import exact_text
from tests.readers.makers import web_page


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_text_that_has_one_reading(encoding):
    text = "Müller’s café — “cheap” at £5 or €6… 20°"
    assert exact_text(text.encode(encoding)) == text


@pytest.mark.parametrize(
    ("word", "encoding"),
    [
        ("Wałęsa", "cp1250"),
        ("Dvořák", "cp1250"),
        ("Łukasz", "cp1250"),
        ("Erdoğan", "cp1254"),
        ("Yıldız", "cp1254"),
        ("Kazlauskienė", "cp1257"),
        ("Москва", "cp1251"),
        ("don’t", "mac-roman"),
        ("東京", "shift_jis"),
    ],
)
def test_a_letter_with_two_readings_is_refused(word, encoding):
    with pytest.raises(UnreadableError, match=r"line 2 .* Save it as UTF-8"):
        exact_text(f"A title\nSo said {word}".encode(encoding))


@pytest.mark.parametrize(("word", "label"), [("Wałęsa", "windows-1250"), ("東京", "shift_jis")])
def test_a_page_is_read_as_it_declares_or_else_refused(read, word, label):
    body = f"<p>So said {word} at last.</p>"
    assert word in read("a.html", web_page(body, f'<meta charset="{label}">').encode(label)).text
    with pytest.raises(UnreadableError, match="UTF-8"):
        read("a.html", web_page(body).encode(label))
