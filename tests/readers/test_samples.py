"""Real files, whose right answers are known."""

import pytest

from cded_desktop.domain.document import Role, Style
from cded_desktop.readers.errors import PasswordNeededError
from cded_desktop.readers.reader import read_document
from tests.readers.fuzz import check_offsets
from tests.readers.makers import marked, paragraphs, prose


@pytest.fixture(scope="module")
def sample(samples):
    documents = {}

    def read_once(name):
        if name not in documents:
            documents[name] = read_document(samples / name)
            check_offsets(documents[name])
        return documents[name]

    return read_once


@pytest.mark.parametrize(
    ("name", "tags", "cards"), [("small", 30, 20), ("bold-cites", 84, 68), ("large", 34, 28)]
)
def test_verbatim_files(sample, name, tags, cards):
    document = sample(f"verbatim-{name}.docx")
    assert (len(document.cards), sum(bool(card.short_cite) for card in document.cards)) == (tags, cards)
    assert marked(document, Style.HIGHLIGHT)


def test_the_first_cite(sample):
    assert sample("verbatim-small.docx").cards[0].short_cite == "Matanich 96"


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("two-column-paper.pdf", "adjust its patterns, either manually"),
        ("gov-report-dmca.pdf", "measures that prevent unauthorized copying of"),
        ("federal-register-3col.pdf", "from Soekarno-Hatta International"),
        ("printed-news-time.pdf", "16% increase in the rate of failing"),
        ("copy-restricted.pdf", "reuse of important"),
        ("udhr.odt", "dotados como están de razón"),
        ("udhr.rtf", "dotados como están de razón"),
        ("udhr.rtf", "human beings are born free"),
        ("brennan-stock-trading.md", "and almost all of them"),
    ],
)
def test_sentences_are_whole(sample, name, words):
    assert any(words in paragraph for paragraph in prose(sample(name)))


@pytest.mark.parametrize(
    ("name", "furniture"),
    [
        ("federal-register-3col.pdf", "VerDate"),
        ("federal-register-3col.pdf", "47699"),
        ("printed-news-time.pdf", "Subscribe"),
        ("herald-sun-1.html", "HILDEBRAND"),
        ("brennan-stock-trading.md", "]("),
    ],
)
def test_furniture_is_left_out(sample, name, furniture):
    assert furniture not in sample(name).text


@pytest.mark.parametrize(
    ("name", "authors", "date"),
    [
        ("printed-news-time.pdf", ("Stephen Gandel",), "2011-06-06"),
        ("aclu.html", ("Daniel Kahn Gillmor",), "2018-04-05"),
        ("herald-sun-1.html", ("Laurie Oakes",), "2015-03-13"),
        ("bbc-1.html", ("BBC News",), "2015-07-24"),
        ("salon-emissions.html", ("Nathanael Johnson",), "2020-01-10"),
        ("economist-interview.html", ("The Economist",), "2018-06-18"),
        ("winter-sports.epub", ("E. F. Benson",), None),
        ("brennan-stock-trading.md", (), None),
    ],
)
def test_source_details(sample, name, authors, date):
    assert (sample(name).source.authors, sample(name).source.date) == (authors, date)


def test_qualifications_and_printed_pages(sample):
    assert sample("aclu.html").source.qualifications.startswith("Senior Staff Technologist")
    assert sample("federal-register-3col.pdf").pages[0].label == "47698"


def test_chapters_are_in_order(sample):
    headings = [text for role, text in paragraphs(sample("winter-sports.epub")) if role == Role.HEADING]
    numbers = [heading.split()[1] for heading in headings if heading.startswith("CHAPTER")]
    assert numbers == ["I", "II", "III", "IV", "V", "VI", "VII", "VIII"]


def test_a_scan(sample):
    document = sample("image-only-scotus.pdf")
    assert any("allocates water rights within the Red River basin" in text for text in prose(document))
    assert "OCR" in document.warnings[0]


def test_passwords(samples):
    locked = samples / "password-protected.pdf"
    with pytest.raises(PasswordNeededError, match="locked"):
        read_document(locked)
    for guess in ("guess", "caf\udce9"):
        with pytest.raises(PasswordNeededError, match="wrong"):
            read_document(locked, password=guess)
    assert read_document(locked, password="openpassword").text.startswith("Lorem")
    assert read_document(samples / "copy-restricted.pdf", password="for another file").paragraphs


def test_corpus_articles_keep_their_lines(corpora):
    paths = sorted((corpora / "ibm-claims-evidence-2015" / "articles").iterdir())[::10]
    assert paths
    for path in paths:
        assert read_document(path).text.count("\n") == path.read_bytes().count(b"\n")
