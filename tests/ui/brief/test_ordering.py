import pytest
from hypothesis import given
from hypothesis import strategies as st

from cded_desktop.domain.case import Entry, EntryKind
from cded_desktop.ui.brief.sections import moved, place_after, section, section_stepped


def brief_of(outline):
    """ "A2" is a heading of level 2, and a small letter is an analytic."""
    return [
        Entry(EntryKind.HEADING, name, level=int(name[1]), id=name)
        if name[1:]
        else Entry(EntryKind.ANALYTIC, name, id=name)
        for name in outline.split()
    ]


BRIEF = brief_of("x A2 B3 a b C3 c D2 d E3 e")


@pytest.mark.parametrize(("selected", "at"), [(None, 11), ("a", 4), ("B3", 5), ("A2", 2), ("E3", 11)])
def test_a_new_entry_follows_the_selected_one(selected, at):
    assert place_after(BRIEF, selected) == at


def test_a_section_holds_the_headings_below_it():
    assert [entry.id for entry in section(BRIEF, 1)] == ["A2", "B3", "a", "b", "C3", "c"]
    assert [entry.id for entry in section(BRIEF, 3)] == ["a"]


@pytest.mark.parametrize(
    ("at", "by", "order"),
    [
        (2, 1, "x A2 C3 c B3 a b D2 d E3 e"),
        (5, -1, "x A2 C3 c B3 a b D2 d E3 e"),
        (1, 1, "x D2 d E3 e A2 B3 a b C3 c"),
        (5, 1, "x A2 B3 a b D2 d C3 c E3 e"),
        (1, -1, "x A2 B3 a b C3 c D2 d E3 e"),
        (9, 1, "x A2 B3 a b C3 c D2 d E3 e"),
    ],
)
def test_a_heading_moves_with_its_cards_and_adopts_no_others(at, by, order):
    assert section_stepped(BRIEF, at, by) == order.split()


@given(st.integers(0, 10), st.integers(1, 4), st.integers(-1, 12))
def test_moving_loses_nothing_and_keeps_the_rest_in_order(start, count, before):
    ids = [entry.id for entry in BRIEF]
    taken, order = ids[start : start + count], moved(BRIEF, start, count, before)
    assert sorted(order) == sorted(ids)
    assert " ".join(taken) in " ".join(order)
    assert [name for name in order if name not in taken] == [name for name in ids if name not in taken]
