import re
import textwrap
from html import escape

from hypothesis import assume, given
from hypothesis import strategies as st
from lxml import etree

from cded_desktop.domain.document import Style
from cded_desktop.readers.blocks import BlockWriter
from cded_desktop.readers.errors import UnreadableError
from cded_desktop.readers.reader import read_pasted
from cded_desktop.readers.text.characters import mend
from tests.readers.fuzz import check_offsets
from tests.readers.makers import MORE_PROSE, PROSE, marked, prose

AWKWARD = [
    *"\n\r\t\x00\x02\x0c\x85\xa0\xad\u2028\ufeff\ufffe\ufb01\u0301\ud800😀-. ",
    "\r\n",
    "word",
    "Lee ’20\n",
    "By Ann Lee\n",
    "References\n",
    "the people of the town were told of the ",
]
messy_text = st.lists(st.sampled_from(AWKWARD) | st.text(max_size=4), max_size=60).map("".join)
words = st.sampled_from(sorted(set(re.findall(r"\b[a-z]+\b", PROSE + MORE_PROSE))))
sentences = st.lists(words, min_size=30, max_size=60).map(lambda chosen: " ".join(chosen).capitalize() + ".")
runs = st.lists(st.tuples(st.text("ab 😀é\xa0\n", max_size=6), st.booleans()), max_size=12)


def solid(text):
    return "".join(text.split())


@given(messy_text)
def test_mending_twice_changes_nothing_more(text):
    assert mend(mend(text)) == mend(text)


@given(messy_text)
def test_mended_text_can_be_written_to_xml(text):
    element = etree.Element("text")
    element.text = mend(text)
    assert etree.fromstring(etree.tostring(element)).text == (mend(text) or None)


@given(messy_text)
def test_any_text_gives_sound_offsets_or_is_called_empty(text):
    try:
        check_offsets(read_pasted(text))
    except UnreadableError as error:
        assert "empty" in str(error)


@given(
    st.lists(sentences, min_size=1, max_size=5), st.integers(35, 90), st.sampled_from(["\n", "\r\n", "\r"])
)
def test_wrapping_is_undone_word_for_word(texts, width, ending):
    wrapped = "\n\n".join(textwrap.fill(text, width) for text in texts)
    assume(wrapped.count("\n") > 2 * len(texts))
    assert prose(read_pasted(wrapped.replace("\n", ending))) == texts


@given(runs)
def test_marks_cover_exactly_the_letters_that_were_styled(pieces):
    writer = BlockWriter()
    for text, underlined in pieces:
        writer.write(text, [Style.UNDERLINE] * underlined)
    covered = "".join(
        span.of(block.text) for block in writer.finish() for span in block.styled(Style.UNDERLINE)
    )
    assert solid(covered) == solid("".join(text for text, underlined in pieces if underlined))


@given(st.lists(runs, max_size=4))
def test_marks_keep_their_letters_across_paragraphs(paragraphs):
    html = "<p>Start.</p>" + "".join(
        "<p>" + "".join(f"<u>{escape(text)}</u>" if on else escape(text) for text, on in pieces) + "</p>"
        for pieces in paragraphs
    )
    document = read_pasted("", html)
    check_offsets(document)
    expected = "".join(text for pieces in paragraphs for text, on in pieces if on)
    assert solid("".join(marked(document, Style.UNDERLINE))) == solid(expected)
