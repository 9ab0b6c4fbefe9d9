import io

import pypdfium2
import pytest
from PIL import Image

from cded_desktop.domain import doubts
from cded_desktop.domain.document import Span
from cded_desktop.readers import limits
from cded_desktop.readers.errors import UnreadableError
from cded_desktop.readers.formats import ScanProgress
from cded_desktop.readers.pdf.original_page import parts_by_page, show
from cded_desktop.readers.reader import find_documents, reading_steps
from cded_desktop.readers.scans import networks
from cded_desktop.readers.scans.recognition import recognise
from tests.readers.makers import MORE_PROSE, PICTURE, PROSE, drawn, lines_at, pdf, prose, saved, wrapped

ORIENTATION = 0x0112


@pytest.fixture(scope="module")
def picture():
    return drawn(lines_at(72, 100, wrapped(PROSE, 60)))


def test_a_photograph_is_read_the_way_up_that_the_camera_says_and_can_be_shown(read, picture):
    exif = Image.Exif()
    exif[ORIENTATION] = 5  # Mirrored as well as turned, which OCR could not undo by itself.
    document = read("a.jpg", saved(picture.transpose(Image.Transpose.TRANSPOSE), "JPEG", exif=exif))
    assert prose(document) == [PROSE]
    assert [(doubt.span.of(document.text), doubt.reason) for doubt in document.doubts] == [
        (PROSE, doubts.OCR)
    ]
    assert "OCR" in document.warnings[0]
    (box,) = show(*parts_by_page(document, Span(0, 30))).boxes
    assert box == pytest.approx((32 / 152, 51 / 152, 212 / 152, 63 / 152), abs=0.08)


@pytest.mark.parametrize("degrees", [3, 180, 270])
def test_a_page_is_read_however_it_lay_on_the_glass(picture, degrees):
    turned = picture.rotate(degrees, Image.Resampling.BICUBIC, expand=True, fillcolor="white")
    fragments = recognise(turned).sheet.fragments
    assert " ".join(fragment.text for fragment in fragments) == PROSE
    assert len({fragment.left for fragment in fragments}) == 1


def test_a_scanned_page_among_others_is_read_in_its_place_and_only_it_is_doubted(tmp_path, picture):
    mixed = pypdfium2.PdfDocument(pdf(lines_at(72, 200, wrapped(MORE_PROSE)), ""))
    mixed.import_pages(pypdfium2.PdfDocument(saved(picture, "PDF")))
    mixed.save(stored := io.BytesIO())
    (tmp_path / "a.pdf").write_bytes(stored.getvalue())
    *steps, document = reading_steps(tmp_path / "a.pdf")
    assert steps == [ScanProgress(0, 1)]
    assert prose(document) == [MORE_PROSE, PROSE]
    assert [doubt.span.of(document.text) for doubt in document.doubts] == [PROSE]
    assert "page 3 of the file came from OCR" in document.warnings[0]


def test_too_many_scanned_pages_are_refused_or_named_without_being_read(read, monkeypatch):
    monkeypatch.setattr(limits, "MAX_SCANNED_PAGES", 1)
    with pytest.raises(UnreadableError, match="a scan of 2 pages, and the limit is 1"):
        read("a.pdf", pdf(PICTURE, PICTURE))
    warning = read("a.pdf", pdf(lines_at(72, 200, wrapped(PROSE)), PICTURE, PICTURE)).warnings[0]
    assert "pages 2–3" in warning and "limit" in warning


def test_pictures_that_cannot_be_read_say_why(read, picture):
    for content, cause in [
        (saved(Image.new("RGBA", (64, 64)), "PNG"), "OCR found no text"),
        (saved(Image.new("1", (11_000, 11_000)), "PNG"), "limit of 120 megapixels"),
        (saved(picture, "PNG")[:900], "picture is damaged"),
        (saved(picture, "GIF"), "Save it as PNG or JPEG"),
    ]:
        with pytest.raises(UnreadableError, match=cause):
            read("a.png", content)


def test_a_missing_model_is_reported_and_not_fetched(monkeypatch):
    monkeypatch.setitem(networks._MODELS, "Det", "gone.onnx")
    with pytest.raises(UnreadableError, match="Install CDED Desktop again"):
        networks._network.__wrapped__("Det", 1)


def test_a_folders_pictures_are_read_only_if_it_holds_nothing_else(tmp_path):
    (tmp_path / "page.JPG").touch()
    assert find_documents(tmp_path) == [tmp_path / "page.JPG"]
    (tmp_path / "a.md").touch()
    assert find_documents(tmp_path) == [tmp_path / "a.md"]
