"""Every value in a case or a store of each format is still there once this version has opened it."""

import contextlib
import gzip
import json
import shutil
import sqlite3
from pathlib import Path

import pytest

from cded_desktop.domain.findings import Stance
from cded_desktop.domain.premise import KeptPremise
from cded_desktop.storage import codec, database, user_banks
from cded_desktop.storage.case_file import read_case
from cded_desktop.storage.store import Store
from tests.storage.samples import stored_sample

STORED = Path(__file__).parent / "stored"
each_format = pytest.mark.parametrize("version", range(1, codec.FORMAT + 1))


def values(node, steps=()):
    if not isinstance(node, dict | list):
        return {(steps, node)}
    children = node.items() if isinstance(node, dict) else enumerate(node)
    return {value for step, child in children for value in values(child, (*steps, step))}


def rows(path):
    with contextlib.closing(sqlite3.connect(path)) as connection:
        return {name: json.loads(part) for name, part in connection.execute("SELECT name, json FROM parts")}


def assert_holds_every_kind_of_work(case):
    assert sum(bool(entry.cut and entry.cut.highlighted) for entry in case.brief) == 2
    assert [(len(kept.accepted), len(kept.replaced)) for kept in case.kept_claims] == [(1, 1)]
    assert [premise.text for premise in case.opponent_claims[0].kept] == ["Fares cover the cost"]


@each_format
def test_a_case_file_opens_whole(version):
    path = STORED / f"format-{version}.cded"
    written, case = json.loads(gzip.decompress(path.read_bytes())), read_case(path, keep_paths=True)
    assert written["format"] == version
    assert values({**written["case"], "id": case.id}) <= values(json.loads(codec.encode(case)))
    assert_holds_every_kind_of_work(case)


@each_format
def test_a_store_opens_whole(home, version):
    before = rows(stored_sample(home, version) / database.FILES["main"])
    with Store() as store:
        assert_holds_every_kind_of_work(store.load(store.cases()[0].id))
    for path in database.paths(home):
        assert values(before) <= values(rows(path))


def test_the_kept_premises_of_the_first_release_open_whole(home):
    home.mkdir()
    shutil.copyfile(STORED / "format-1-kept-premises.yaml", home / "kept-premises.yaml")
    assert user_banks.kept_premises() == (
        KeptPremise(
            "Fares cover the cost", "It drains the budget", "Do they?", "Buses should be free", Stance.CON
        ),
        KeptPremise("Zoë’s town is typical", "It worked there", "Is it?"),
    )
