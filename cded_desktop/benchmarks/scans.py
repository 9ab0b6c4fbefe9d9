"""The speed and accuracy of OCR, on full pages drawn from known text."""

import json
import sys
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from pathlib import Path
from xml.sax.saxutils import escape

import pypdfium2
from reportlab.lib.pagesizes import letter
from reportlab.lib.styles import ParagraphStyle
from reportlab.platypus import Paragraph, SimpleDocTemplate

from cded_desktop.benchmarks.results import Result
from cded_desktop.benchmarks.rig import Rig
from cded_desktop.readers.reader import read_document

_PAGES = 3
_DOTS_AN_INCH = 200
_STYLE = ParagraphStyle("page", fontName="Times-Roman", fontSize=11, leading=14, spaceAfter=8)


def scans(rig: Rig) -> Iterator[Result]:
    """Measures OCR's speed, memory and accuracy. The time includes starting up and loading the models."""
    path = rig.work / "texts" / "scan.pdf"
    known = _write_scan(rig.texts.paragraphs, path)
    runs = [rig.ours(["-m", __name__, str(path)]) for _ in range(rig.turns)]
    read = json.loads(runs[0].output)
    right = sum(
        block.size for block in SequenceMatcher(None, known, read, autojunk=False).get_matching_blocks()
    )
    page = f"a scanned page of {len(known) // _PAGES} words"
    yield Result(page, [run.seconds / _PAGES for run in runs], "s", at_most=6)
    yield Result("the same, in CPU time", [run.cpu_seconds / _PAGES for run in runs], "s")
    yield Result("peak memory", [run.peak_bytes / 1e9 for run in runs], "GB")
    share = right / max(len(known), len(read))
    yield Result("words right, with their punctuation", [100 * share], "%", at_least=98)
    yield Result("words wrong", [len(known) - right], f"of {len(known):,}")


def _write_scan(paragraphs: Sequence[str], path: Path) -> list[str]:
    """Writes a PDF that holds only pictures of its pages, and returns their words."""
    path.parent.mkdir(parents=True, exist_ok=True)
    plain = [text for text in paragraphs if text.isascii()][: 20 * _PAGES]
    SimpleDocTemplate(str(path), pagesize=letter).build([Paragraph(escape(text), _STYLE) for text in plain])
    with pypdfium2.PdfDocument(path.read_bytes()) as typeset:
        pages = [typeset[index] for index in range(_PAGES)]
        words = [word for page in pages for word in page.get_textpage().get_text_range().split()]
        first, *rest = (page.render(scale=_DOTS_AN_INCH / 72, grayscale=True).to_pil() for page in pages)
        first.save(path, save_all=True, append_images=rest, resolution=_DOTS_AN_INCH)
    return words


if __name__ == "__main__":
    print(json.dumps(read_document(Path(sys.argv[1])).text.split()))
