import pytest

from cded_desktop.domain import doubts
from cded_desktop.readers.assembly import assemble
from cded_desktop.readers.blocks import Block, BlockWriter, Draft, cut
from cded_desktop.readers.text.symbols import in_font


def doubted(blocks):
    document = assemble(Draft(blocks), "test")
    return [(doubt.span.of(document.text), doubt.reason) for doubt in document.doubts]


def test_a_doubted_run_keeps_its_place_in_the_document():
    writer = BlockWriter()
    writer.write("The rate was ")
    writer.write("a/b ", doubt=doubts.FORMULA)
    writer.write("at most.")
    writer.doubt(doubts.EMBEDDED)
    assert doubted([Block("First."), *writer.finish()]) == [("a/b", doubts.FORMULA), (".", doubts.EMBEDDED)]


def test_neighbours_with_one_reason_are_one_doubt():
    blocks = [
        cut(Block("xOne.").doubted(doubts.OCR), 1, 5),
        Block("Two.").doubted(doubts.OCR),
        Block("Three."),
    ]
    assert doubted(blocks) == [("One.\nTwo.", doubts.OCR)]


@pytest.mark.parametrize(
    ("text", "font", "drawn"),
    [
        ("m ³ 20 -", "Symbol", ("µ ≥ 20 −", None)),
        ("\uf06d\uf0b0≥", "ABCDEF+SymbolMT", ("µ°≥", None)),
        ("à", '"Wingdings", serif', ("→", None)),
        ("4", "ZapfDingbats", ("✔", None)),
        ("m", "Segoe UI Symbol", ("m", None)),
        ("m", "Wingdings 3", ("\ufffd", doubts.SYMBOL)),
    ],
)
def test_symbol_fonts_give_the_sign_that_they_draw(text, font, drawn):
    assert in_font(text, font) == drawn


@pytest.mark.parametrize(
    ("base", "run", "place", "text"),
    [
        ("10", "-6", "raised", "10⁻⁶"),
        ("2", "n", "raised", "2^n"),
        ("21", "st", "raised", "21st"),
        ("log", "2", "lowered", "log₂"),
    ],
)
def test_raised_and_lowered_text_stays_apart_from_its_neighbours(base, run, place, text):
    writer = BlockWriter()
    writer.write(base)
    writer.write(run, **{place: True})
    assert writer.finish()[0].text == text
