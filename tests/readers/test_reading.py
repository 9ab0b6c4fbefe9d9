import os
import subprocess
import sys
import tracemalloc

import pytest

from cded_desktop.readers import limits
from cded_desktop.readers.errors import UnreadableError
from cded_desktop.readers.reader import find_documents, read_document, read_lines
from tests.readers import makers
from tests.readers.makers import PROSE, docx, para, prose, zipped

OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600)


def each_kind(text):
    return {
        "txt": text,
        "docx": docx(para(text)),
        "odt": makers.odt(f"<text:p>{text}</text:p>"),
        "rtf": rf"{{\rtf1 {text}\par}}",
        "html": makers.web_page(f"<p>{text}</p>"),
        "epub": makers.epub({"one": f"<p>{text}</p>"}, ["one"]),
        "pdf": makers.pdf(makers.lines_at(72, 200, makers.wrapped(text))),
    }


@pytest.mark.parametrize("kind", each_kind(""))
def test_content_counts_for_more_than_the_ending(read, kind):
    assert prose(read("wrong.pdf" if kind != "pdf" else "wrong.txt", each_kind(PROSE)[kind])) == [PROSE]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.txt", b"", "empty"),
        ("a.txt", " \r\n\t", "empty"),
        ("a.docx", docx(para("")), "empty"),
        ("a.doc", OLD_OFFICE, "convert it to .docx"),
        ("a.docx", OLD_OFFICE, "password"),
        ("a.pages", zipped({"Index/Document.iwa": "x"}), "Export To"),
        ("a.gdoc", '{"doc_id": "1"}', "Download"),
        ("a.docx", docx(para(PROSE))[:-40], "damaged"),
        ("a.docx", zipped({"word/document.xml": "<a><b></a>"}), "damaged"),
        ("a.xlsx", zipped({"xl/workbook.xml": "<a/>"}), "spreadsheet"),
        ("a.pdf", b"%PDF-1.7\nnothing more", "damaged"),
        ("a.pdf", b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "picture"),
        ("a.txt", bytes(range(256)) * 4, "not text"),
        ("a.html", "<html><script>load()</script></html>", "scripts"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_is_one_line_with_the_name_and_the_cause(read, name, content, cause):
    with pytest.raises(UnreadableError, match=rf"\A{name}: [^\n]*{cause}[^\n]*\Z"):
        read(name, content)


def test_a_missing_file_and_a_folder_are_named(tmp_path):
    with pytest.raises(UnreadableError, match=r"gone\.txt: there is no such file"):
        read_document(tmp_path / "gone.txt")
    with pytest.raises(UnreadableError, match="it is a folder"):
        read_document(tmp_path)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_refused_and_not_waited_for(tmp_path):
    os.mkfifo(tmp_path / "pipe.txt")
    with pytest.raises(UnreadableError, match="pipe or a device"):
        read_document(tmp_path / "pipe.txt")


def test_a_file_past_the_size_limit_is_refused(tmp_path):
    with (tmp_path / "big.pdf").open("wb") as file:
        file.truncate(limits.MAX_BYTES + 1)
    with pytest.raises(UnreadableError, match="200 MB"):
        read_document(tmp_path / "big.pdf")


def test_markup_that_unpacks_past_the_limit_is_refused(read, monkeypatch):
    monkeypatch.setattr(limits, "MAX_BYTES", 5000)
    with pytest.raises(UnreadableError, match="unpacks to more"):
        read("a.docx", docx("<w:p/>" * 2000))


@pytest.mark.parametrize("kind", each_kind(""))
def test_every_kind_is_held_to_the_word_limit(read, monkeypatch, kind):
    monkeypatch.setattr(limits, "MAX_WORDS", 20)
    with pytest.raises(UnreadableError, match="limit of 20 words"):
        read(f"a.{kind}", each_kind(PROSE)[kind])


def test_an_overlong_text_is_refused_without_being_held_in_memory(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MAX_WORDS", 1000)
    path = tmp_path / "long.txt"
    path.write_bytes(b"extraordinarily " * 2_000_000)
    tracemalloc.start()
    with pytest.raises(UnreadableError, match="too long"):
        read_document(path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < path.stat().st_size / 2


def test_xml_entities_are_not_expanded(read):
    with pytest.raises(UnreadableError, match="entities"):
        read("a.docx", docx(para("It is &x;."), prolog='<!DOCTYPE d [<!ENTITY x "expanded">]>'))


def test_a_folder_gives_its_documents_and_no_litter(tmp_path):
    wanted = ["case.docx", "old.doc", "page.html", "Round 2/Éco.PDF"]
    for name in [*wanted, "~$case.docx", "._case.docx", "photo.jpg", "page_files/ad.html", ".git/a.txt"]:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    assert find_documents(tmp_path) == [tmp_path / name for name in wanted]
    assert find_documents(tmp_path / "gone.txt") == [tmp_path / "gone.txt"]


def test_a_folder_with_no_documents_says_so(tmp_path):
    with pytest.raises(UnreadableError, match="no documents"):
        find_documents(tmp_path)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_lines_of_claims_are_never_joined(tmp_path, encoding):
    claims = ["parking fees cut the traffic in a town", "cafés don’t lose their trade by them"]
    (tmp_path / "claims").write_bytes(f"{claims[0]}\xa0\r\n\r\n{claims[1]}\r".encode(encoding))
    assert read_lines(tmp_path / "claims") == claims


def test_lines_may_come_from_a_word_processor(tmp_path):
    (tmp_path / "claims.docx").write_bytes(docx(para("Fees work."), para("Shops gain.")))
    assert read_lines(tmp_path / "claims.docx") == ["Fees work.", "Shops gain."]


def test_importing_the_readers_loads_no_heavy_library():
    code = "import sys, cded_desktop.readers.reader; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert not {"pypdfium2", "trafilatura", "lxml", "spellchecker", "markdown_it"} & set(loaded.split())


@pytest.mark.parametrize(
    ("name", "content"), [("a.txt", "a" + "\n" * 99), ("a.docx", docx("<w:p/>" * 99))], ids=["txt", "docx"]
)
def test_endless_blank_lines_count_towards_the_limit(read, monkeypatch, name, content):
    monkeypatch.setattr(limits, "MAX_WORDS", 20)
    with pytest.raises(UnreadableError, match="too long"):
        read(name, content)


def test_lines_can_come_from_a_spreadsheet_of_one_column(tmp_path):
    def lines(text):
        (tmp_path / "claims.csv").write_bytes(text.encode())
        return read_lines(tmp_path / "claims.csv")

    claims = ["Fees work, mostly", 'Shops "gain"']
    assert lines('"Fees work,\nmostly",\r\n,\r\n"Shops ""gain""",\r\n') == claims
    assert lines("\n".join(claims)) == claims
    assert lines('"Free" buses cost\n"Shops gain\nFees work') == [
        '"Free" buses cost',
        '"Shops gain',
        "Fees work",
    ]
    with pytest.raises(UnreadableError, match="several columns"):
        lines("Fees work,checked\nShops gain,open")
