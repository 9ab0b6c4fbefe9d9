import pytest

from cded_desktop.readers.sources.dates import publication_date
from cded_desktop.readers.sources.names import Byline, is_byline, read_byline, surname


@pytest.mark.parametrize(
    ("text", "date"),
    [
        ("Jun 18th 2018", "2018-06-18"),
        ("Friday, 13 March 2015 9:00PM", "2015-03-13"),
        ("Fri Mar 13 21:30:09 EST 2015", "2015-03-13"),
        ("2020-01-10T09:00:04Z", "2020-01-10"),
        ("Sept. 2019", "2019-09"),
        ("25/12/2020", "2020-12-25"),
        ("01/02/2024", "2024"),
        ("Updated on May 9, 2022; first published March 4, 2021", "2021-03-04"),
        ("Accessed 4 March 2021", None),
        ("31 February 2021", None),
    ],
)
def test_dates(text, date):
    assert publication_date(text) == date


@pytest.mark.parametrize(
    ("text", "byline"),
    [
        ("By ANN LEE and Bo Diaz", Byline(("Ann Lee", "Bo Diaz"))),
        (
            "By Dr. Ann Lee, Bo Diaz, and Cy de Vries on June 6, 2011",
            Byline(("Ann Lee", "Bo Diaz", "Cy de Vries")),
        ),
        ("By Ann Lee, Transport Correspondent", Byline(("Ann Lee",), "Transport Correspondent")),
        ("By Bo Diaz, Jr. | 5 min read", Byline(("Bo Diaz, Jr.",))),
        ("By the Editorial Board", Byline(("the Editorial Board",))),
        ("By Ann Lee, The Exley Courier, 4 March 2021", Byline(("Ann Lee",), None, "The Exley Courier")),
        ("By 9737", Byline()),
    ],
)
def test_bylines(text, byline):
    assert read_byline(text) == byline


@pytest.mark.parametrize("text", ["By Monday, the vote was lost.", "By New Year, the council had given in."])
def test_a_sentence_that_begins_with_by_is_no_byline(text):
    assert not is_byline(text)


@pytest.mark.parametrize(
    ("name", "short"),
    [
        ("Ann B. Lee", "Lee"),
        ("Cy de Vries", "de Vries"),
        ("Bo Diaz Jr.", "Diaz"),
        ("Exley News", "Exley News"),
    ],
)
def test_an_institution_is_never_cut_to_its_last_word(name, short):
    assert surname(name) == short


@pytest.mark.parametrize("writers", ["Ann Lee", "Ann Lee and Bo Diaz", "Ann Lee, Cy Roe and Bo Diaz"])
@pytest.mark.parametrize(
    "post", ["Exley Centre for Education Policy", "professor of law at Exley University"]
)
def test_a_post_is_read_whole_however_many_writers_share_it(writers, post):
    assert read_byline(f"By {writers}, {post}, 6 February 2025").qualifications == post
