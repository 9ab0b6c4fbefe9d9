from dataclasses import replace

import pytest

from cded_desktop.domain.case import Case
from cded_desktop.search.other_cases import OtherCases
from cded_desktop.storage.store import Store


def loaded(others, store, open_case):
    steps = others.load(store, open_case.id)
    with pytest.raises(StopIteration) as finished:
        while True:
            next(steps)
    return {case.name: case for case in finished.value.value}


def test_a_case_is_held_until_it_is_saved_again_or_deleted():
    others, (opened, kept, edited, deleted) = OtherCases(), (Case(name=name) for name in "abcd")
    with Store() as store:
        for case in (opened, kept, edited, deleted):
            store.save(case)
        before = loaded(others, store, opened)
        store.save(replace(edited, notes="new"))
        store.delete(deleted.id)
        after = loaded(others, store, opened)
    assert (before.keys(), after.keys()) == (set("bcd"), set("bc"))
    assert after["b"] is before["b"]
    assert after["c"].notes == "new"
