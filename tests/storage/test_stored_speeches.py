import contextlib
import sqlite3
from dataclasses import replace
from pathlib import Path

import pytest

from cded_desktop.briefs.speeches import speech_edits
from cded_desktop.domain.case import Speech, Stop
from cded_desktop.domain.case_errors import CaseError
from cded_desktop.storage.case_file import read_case, write_case
from cded_desktop.storage.database import FILES
from cded_desktop.storage.store import Store
from tests.briefs.speeches.making import spoken, with_speech
from tests.storage.samples import stored_sample

STORED = Path(__file__).parent / "stored"


def stored_case(home):
    with Store(home) as store:
        return store.load(store.cases()[0].id)


def test_the_samples_of_format_3_hold_a_speech_with_its_marks(home):
    for case in (read_case(STORED / "format-3.cded"), stored_case(stored_sample(home, 3))):
        (speech,) = case.speeches
        assert (speech.name, speech.seconds, speech.prep_seconds) == ("Rebuttal", 240, 180)
        assert [entry.text for entry in speech.entries] == [entry.text for entry in case.brief[:3]]
        assert [stop.offset for stop in speech.stops] == [case.brief[1].cut.highlighted[1].start, None]


def test_format_2_opens_as_format_3_does_but_for_speeches():
    old, new = (read_case(STORED / f"format-{version}.cded") for version in (2, 3))
    assert old == replace(new, id=old.id, speeches=())


@pytest.mark.parametrize("version", [1, 2])
def test_an_older_store_takes_a_speech_and_is_then_closed_to_older_apps(home, version):
    before = stored_case(stored_sample(home, version))
    assert (before.speeches, len(before.brief), len(before.opponent_claims[0].kept)) == ((), 5, 1)
    case = speech_edits.add_speech(Speech("1AC", 480, entries=speech_edits.copies(before.brief))).apply(
        before
    )
    with Store() as store:
        store.save(case)
    assert stored_case(home) == case
    with contextlib.closing(sqlite3.connect(home / FILES["main"])) as connection:
        assert connection.execute("PRAGMA user_version").fetchone()[0] > 2


def test_speeches_travel_in_a_case_file(tmp_path):
    case = spoken()
    case = with_speech(case, stops=(Stop(case.speeches[0].entries[1].id, 5),))
    write_case(case, tmp_path / "a.cded")
    assert read_case(tmp_path / "a.cded").speeches == case.speeches


@pytest.mark.parametrize(
    ("spoil", "flaw"),
    [
        (lambda case, _: with_speech(case, seconds=0), "speeches is malformed"),
        (lambda case, _: with_speech(case, prep_seconds=-1), "speeches is malformed"),
        (lambda case, _: with_speech(case, stops=(Stop("nobody"),)), "speeches is malformed"),
        (lambda case, card: with_speech(case, stops=(Stop(card.id, 10**6),)), "speeches is malformed"),
        (lambda case, card: with_speech(case, entries=(replace(card, cut=None),)), "speeches is malformed"),
        (lambda case, card: replace(case, brief=(card,)), "one id"),
        (lambda case, _: replace(case, documents=()), "outside its documents"),
    ],
)
def test_a_file_with_a_damaged_speech_is_refused(tmp_path, spoil, flaw):
    case = spoken()
    write_case(spoil(case, case.speeches[0].entries[1]), tmp_path / "a.cded")
    with pytest.raises(CaseError, match=flaw):
        read_case(tmp_path / "a.cded")


def test_a_case_counts_the_cards_that_only_its_speeches_hold():
    case = spoken()
    with Store() as store:
        store.save(replace(case, brief=speech_edits.copies(case.speeches[0].entries[:2])))
        assert store.cases()[0].cards == 3
