import contextlib
import csv
import re
import zipfile
from dataclasses import replace

import docx
import lxml.html
import pypdfium2
import pytest

from cded_desktop.briefs import brief_edits
from cded_desktop.briefs.cards import card_view, read_aloud
from cded_desktop.briefs.exports.clipboard import as_html, as_text
from cded_desktop.briefs.exports.exporter import FORMATS, export_brief
from cded_desktop.briefs.file_cards import whole_file
from cded_desktop.cases import edits
from cded_desktop.domain.case_errors import CaseError
from cded_desktop.domain.findings import Stance
from cded_desktop.readers.reader import read_document, read_pasted
from tests.cases.making import CLAIM, COST, SOURCE, STUDY, card_of, case_of, document_of, worked

MARKUP = '<img src="x"> &amp; *stars* [link](x) #tag'


def with_card(body, tag="Tag", read=()):
    document = document_of("odd.txt", body, source=SOURCE)
    return case_of(document, brief=(card_of(document, body, tag, read=read),))


def text_of(path):
    if path.suffix == ".docx":
        return "\n".join(paragraph.text for paragraph in docx.Document(path).paragraphs)
    if path.suffix == ".pdf":
        with contextlib.closing(pypdfium2.PdfDocument(path)) as pdf:
            return " ".join(" ".join(page.get_textpage().get_text_range() for page in pdf).split())
    return re.sub(r"</?(u|mark)>|\\", "", path.read_text(encoding="utf-8-sig"))


def cards_in(case, entries):
    return [
        (
            entry.text,
            entry.cut
            and (
                case.text_at(entry.cut.body),
                read_aloud(case, entry.cut),
                card_view(case, entry).passage,
                card_view(case, entry).cite_line,
            ),
        )
        for entry in entries
        if entry.kind != "heading"
    ]


@pytest.mark.parametrize("ending", FORMATS)
def test_both_sides_go_under_separate_headings_and_one_side_goes_alone(tmp_path, ending):
    path = tmp_path / f"brief{ending}"
    assert len(export_brief(worked(), path)) == (ending == ".pdf"), "only a PDF cannot show the emoji"
    text = text_of(path)
    in_order = ["Pro: for", "Jobs", CLAIM, STUDY, "Nobody can take", "Con: against", "Cost", COST]
    assert sorted(in_order, key=text.index) == in_order
    assert "Lee 20" in text
    export_brief(worked(), path, Stance.PRO)
    assert STUDY in text_of(path)
    assert not re.search("Cost|audit", text_of(path))


def test_an_exported_docx_opens_again_as_the_same_cards(tmp_path):
    case = worked()
    export_brief(case, tmp_path / "brief.docx")
    document = read_document(tmp_path / "brief.docx")
    assert cards_in(case_of(document), whole_file(document, {})) == cards_in(case, case.brief)


def test_a_real_debate_file_survives_export(samples, tmp_path):
    original = read_document(samples / "verbatim-small.docx")
    case = case_of(original, brief=tuple(whole_file(original, {})))
    export_brief(case, tmp_path / "again.docx")
    again = read_document(tmp_path / "again.docx")
    assert sum(entry.cut is not None for entry in case.brief) >= 20
    assert cards_in(case_of(again), whole_file(again, {})) == cards_in(case, case.brief)


def test_a_card_copied_out_and_pasted_back_is_the_same_card():
    case = worked()
    card = case.brief[1:2]
    pasted = read_pasted(as_text(case, card), as_html(case, card))
    assert cards_in(case_of(pasted), whole_file(pasted, {})) == cards_in(case, card)


def test_the_docx_has_verbatims_styles_and_a_named_highlight(tmp_path):
    export_brief(worked(), tmp_path / "brief.docx")
    with zipfile.ZipFile(tmp_path / "brief.docx") as package:
        styles, body = (package.read(f"word/{name}.xml").decode() for name in ("styles", "document"))
    for style_id, alias in [
        ("Heading1", "Pocket"),
        ("Heading3", "Block"),
        ("Heading4", "Tag"),
        ("Style13ptBold", "Cite"),
        ("StyleUnderline", "Underline"),
    ]:
        assert re.search(rf'w:styleId="{style_id}"[^>]*><w:name [^>]*/><w:aliases w:val="{alias}"', styles)
        assert f'w:val="{style_id}"' in body
    assert '<w:highlight w:val="cyan"/>' in body


@pytest.mark.parametrize("ending", FORMATS)
def test_a_character_that_cannot_be_written_is_shown_and_reported(tmp_path, ending):
    path = tmp_path / f"brief{ending}"
    (remark,) = export_brief(with_card("a\x02b\x0cc\ufffed"), path)
    assert "U+0002, U+000C, U+FFFE" in remark
    assert "a[U+0002]b[U+000C]c[U+FFFE]d" in text_of(path)


def test_a_pdf_has_european_letters_and_owns_up_to_others(tmp_path):
    european = f"Żółć čeština Ærø ığş Ελλάδα Україна € “½” ≥ – {MARKUP}"
    (remark,) = export_brief(with_card(f"{european} 🚌 中 ש", tag=european), tmp_path / "brief.pdf")
    assert f"{european} [U+1F68C] [U+4E2D] [U+05E9]" in text_of(tmp_path / "brief.pdf")
    assert text_of(tmp_path / "brief.pdf").count(european) == 2
    assert "Export to Word" in remark


def test_a_card_longer_than_a_page_is_all_in_the_pdf(tmp_path):
    words = [f"w{number}x" for number in range(2500)]
    export_brief(with_card(" ".join(words), read=words[::7]), tmp_path / "brief.pdf")
    assert re.findall(r"w\d+x", text_of(tmp_path / "brief.pdf")) == words


def test_no_cell_of_a_csv_is_a_formula(tmp_path):
    case = with_card('-3 jobs, "net"', tag="=1+1", read=["-3", "net"])
    export_brief(
        brief_edits.add_entries([brief_edits.analytic("@SUM(A1)", Stance.PRO)]).apply(case),
        tmp_path / "a.csv",
    )
    with (tmp_path / "a.csv").open(encoding="utf-8-sig", newline="") as stream:
        card, analytic = csv.DictReader(stream)
    assert (card["tag"], card["body"], card["read_aloud"]) == ("'=1+1", '\'-3 jobs, "net"', "'-3 | net")
    assert (analytic["tag"], analytic["short_cite"]) == ("'@SUM(A1)", "")


def test_markup_stays_text_on_the_clipboard():
    case = with_card(MARKUP, tag=MARKUP)
    page = lxml.html.fromstring(as_html(case, case.brief))
    assert [page.find(".//h4").text, page.findall(".//p")[-1].text_content()] == [MARKUP, MARKUP]
    assert page.find(".//img") is None


def test_markup_stays_text_in_markdown_and_argdown(tmp_path):
    case = with_card("1. Not a list", tag=MARKUP)
    case = replace(case, brief=(replace(case.brief[0], cut=replace(case.brief[0].cut, underlined=())),))
    export_brief(case, tmp_path / "a.md")
    export_brief(case, tmp_path / "a.argdown")
    markdown, argdown = ((tmp_path / name).read_text(encoding="utf-8") for name in ("a.md", "a.argdown"))
    assert '&lt;img src="x"&gt; &amp;amp; \\*stars\\* \\[link\\](x) #tag' in markdown
    assert "\n> 1\\. Not a list" in markdown
    assert (
        '[Claim 1]: \\<img src="x"\\> &amp; \\*stars\\* \\[link\\](x) \\#tag\n  +> [Motion]\n  <+ <Card 1>'
        in argdown
    )


def test_argdown_takes_no_words_for_a_comment_or_front_matter(tmp_path):
    export_brief(with_card("a // b === c .v. d"), tmp_path / "a.argdown")
    assert "a \\// b \\=\\== c \\.v. d" in (tmp_path / "a.argdown").read_text(encoding="utf-8")


def test_an_original_is_never_written_to(tmp_path):
    original = tmp_path / "report.md"
    original.write_text("Mine")
    case = edits.add_documents([document_of("report.md", "Mine", path=str(original))]).apply(worked())
    with pytest.raises(CaseError, match="never written to"):
        export_brief(case, original)
    assert original.read_text() == "Mine"


@pytest.mark.parametrize(
    ("name", "cause"), [("a.odt", "must end in"), ("missing/a.md", "folder does not exist")]
)
def test_a_name_that_cannot_be_used_is_explained(tmp_path, name, cause):
    with pytest.raises(CaseError, match=cause):
        export_brief(worked(), tmp_path / name)
