import psutil
import pypdfium2
import pytest

from cded_desktop.readers.pdf.extraction import process_main
from tests.readers.makers import PROSE, drawn, lines_at, saved, wrapped
from tests.ui.driving import messages, settle, wait_until


@pytest.fixture
def long_scan(tmp_path):
    page = pypdfium2.PdfDocument(saved(drawn(lines_at(72, 100, wrapped(PROSE))), "PDF"))
    scan = pypdfium2.PdfDocument.new()
    scan.import_pages(page, [0] * 300)
    scan.save(tmp_path / "scan.pdf")
    return tmp_path / "scan.pdf"


def scan_reader():
    return next(each for each in psutil.Process().children(recursive=True) if is_reading(each))


def is_reading(process):
    try:
        return process_main.__name__ in process.cmdline()
    except psutil.Error:
        return False


def test_a_slow_file_holds_up_nothing_and_cancel_ends_its_reader(window, long_scan, tmp_path):
    for name in ("a.txt", "b.txt"):
        (tmp_path / name).write_text(f"{PROSE} It is in {name}.")
    window.importer.add_files([long_scan, tmp_path / "a.txt"])
    wait_until(lambda: window.workspace.case.documents)
    window.importer.add_files([tmp_path / "b.txt"])
    wait_until(lambda: len(window.workspace.case.documents) == 2)
    window.workspace.call(lambda: "done", (answers := []).append)
    wait_until(lambda: answers)
    wait_until(lambda: "of 300" in window.status.text.text())
    reader = scan_reader()
    window.status.cancel.trigger()
    wait_until(lambda: not is_reading(reader), 10)
    settle(window)
    assert [item.document.name for item in window.workspace.case.documents] == ["a.txt", "b.txt"]
    assert messages(window) == []


def test_a_reader_that_dies_costs_only_its_file(window, long_scan, tmp_path):
    window.importer.add_files([long_scan])
    wait_until(lambda: "of 300" in window.importer.progress.step)
    scan_reader().parent().kill()
    settle(window)
    assert messages(window)[0].startswith("scan.pdf: its reader stopped")
    (tmp_path / "a.txt").write_text(PROSE)
    window.importer.add_files([tmp_path / "a.txt"])
    settle(window)
    assert len(window.workspace.case.documents) == 1
