"""Random cards, in each habit of citing and each format, come back with each body under its own cite."""

import random
import textwrap
from html import escape

import pytest

from tests.readers.makers import docx, odt, para, run

SURNAMES = ["Ostrander", "Quillfeather", "Marrowby", "Táshé", "O’Pellworth", "Ilver-Stone", "Monkhollow"]
GIVEN = ["Ivo", "Nessa", "Dorn", "Odile"]
SUBJECTS = ["The ferry", "Each crossing", "The council", "A survey in 2019", "Professor Tarn", "Route 66"]
DEEDS = ["has cut the traffic on the bridge", "was blamed for higher fares", "did not help the shops"]
ENDINGS = [
    "in its first year.",
    "by 12 percent.",
    "as the report “Boats and Shops” had warned.",
    "(see p. 4).",
]
URL = "https://review.example/boats"
# The short cite is what stands before the bar, and a cutter may set it in bold.
HABITS = [
    "{s} {yy}|",
    "{s} {year}|",
    "{s} ’{yy}| [{g}; professor of law; “Boats and Shops,” {year}]",
    "{s} {yy}| ({g} {s}, transport economist, “Boats and Shops,” Harbour Review, {year})",
    "{s} {year}| - {g}, “Counting Cars,” Estuary Post, 4 May",
    "{g} {s} {yy}|, Auditor, Borough of Saltreach, “The Ferry Accounts,” p. 12",
    "{s} & Tash {yy}| – senior writers at the Estuary Post, " + URL,
    "{s} et al. {yy}|\n({g} {s}, fellow at the Tessel Institute)\n“The Lease,” Dunmere Review, {year}, "
    + URL,
    "{s}, PhD, {yy}|\n{g} {s} is a professor of hydrology at Tessel University, " + URL,
    "{s} ({year})|",
    "{s} in {year}|",
    "{s} {yy}| writes:",
    "|According to {s} {yy}:",
    "|Source: {g} {s}, Harbour Review, {year}, " + URL,
    "|{s}, {g}. “Boats and Shops.” Harbour Review, 4 May {year}, " + URL,
    "|{s}, I. ({year}). Boats and shops. Harbour Review, 12(3), pp. 4–9.",
    "|{g} {caps} Poli Sci @ Tessel ’{yy} Boats and Shops p. 14-18",
]


def random_cards(seed, habits, tagged):
    pick = random.Random(seed)
    cards = []
    for surname in pick.sample(SURNAMES, 4):
        year = pick.randint(2001, 2023)
        cite = pick.choice(habits).format(
            s=surname, caps=surname.upper(), g=pick.choice(GIVEN), year=year, yy=str(year)[2:]
        )
        body = [
            " ".join(
                " ".join(map(pick.choice, (SUBJECTS, DEEDS, ENDINGS))) for _ in range(pick.randint(2, 5))
            )
            for _ in range(pick.randint(1, 3))
        ]
        tag = pick.choice(["Ferries fail", "It cleans the air.", "Buses pay the price---that outweighs"])
        cards.append((surname, tag if tagged else None, cite, body))
    return cards


def lines_of(cards):
    """Each line is its kind, its bold words and its plain words."""
    for _, tag, cite, body in cards:
        if tag:
            yield "tag", tag, ""
        first, *more = cite.split("\n")
        yield "cite", *first.split("|")
        yield from (("text", "", line) for line in (*more, *body))


def as_text(lines, gap="\n"):
    return gap.join(bold + plain for _, bold, plain in lines)


def as_wrapped(lines):
    return "\n\n".join(textwrap.fill(bold + plain, 72, break_on_hyphens=False) for _, bold, plain in lines)


def as_verbatim(lines):
    return docx(
        *(
            para(escape(b), "Heading4") if kind == "tag" else para(run(escape(b), "<w:b/>") + run(escape(p)))
            for kind, b, p in lines
        )
    )


def as_by_hand(lines):
    return docx(*(para(run(escape(bold), "<w:b/>") + run(escape(plain))) for _, bold, plain in lines))


def as_rich_text(lines):
    text = "".join(
        rf"{{\b {bold}}}{plain}\par " if kind == "tag" else rf"{bold}{plain}\par "
        for kind, bold, plain in lines
    )
    return r"{\rtf1 " + "".join(each if each.isascii() else rf"\u{ord(each)}?" for each in text) + "}"


def as_opendocument(lines):
    return odt("".join(f"<text:p>{escape(bold + plain)}</text:p>" for _, bold, plain in lines))


FORMATS = [as_text, as_wrapped, as_verbatim, as_by_hand, as_rich_text, as_opendocument]


def check(read, write, cards):
    document = read("a", write(lines_of(cards)))
    found = [
        (card.cite and card.cite.of(document.text), card.body.of(document.text)) for card in document.cards
    ]
    wanted = [(cite.replace("|", ""), "\n".join(body)) for _, _, cite, body in cards]
    assert [[(part or "").split() for part in card] for card in found] == [
        [part.split() for part in card] for card in wanted
    ]
    assert all(
        surname.casefold() in card.short_cite.casefold()
        for (surname, *_), card in zip(cards, document.cards, strict=True)
    )


@pytest.mark.parametrize("tagged", [True, False], ids=["tags", "no tags"])
@pytest.mark.parametrize("write", FORMATS)
def test_each_habit(read, write, tagged):
    for seed, habit in enumerate(HABITS):
        check(read, write, random_cards(seed, [habit], tagged))


@pytest.mark.parametrize("write", FORMATS)
def test_habits_mixed_in_one_file(read, write):
    for seed in range(20):
        check(read, write, random_cards(seed, HABITS, tagged=seed % 4))
