"""Kills a process at random moments in saves and migrations: `python -m tests.storage.kills [COUNT]`.

Each victim is forked from this process, so a kill costs no imports. It reports every step that returned, and
the store must then open with all of those, and with the step under way either whole or absent.
"""

import argparse
import contextlib
import itertools
import os
import random
import shutil
import signal
import sqlite3
import statistics
import tempfile
import time
import traceback
from collections import Counter
from dataclasses import replace
from pathlib import Path

from cded_desktop.storage import codec, database
from cded_desktop.storage.store import Store
from tests.storage.failure_scenarios import CASE, version
from tests.storage.samples import stored_sample

OLD_CASES = 12
SAVES_IN_VIEW = 8


def killed_in(steps, seconds):
    """Runs a generator in a child, kills it `seconds` after its first item, and gives its last."""
    reading, writing = os.pipe()
    if (child := os.fork()) == 0:
        try:
            for number in steps:
                os.write(writing, f"{number}\n".encode())
        except BaseException:
            traceback.print_exc()
        finally:
            os._exit(1)
    os.close(writing)
    with os.fdopen(reading) as reports:
        first = reports.readline()
        time.sleep(seconds)
        os.kill(child, signal.SIGKILL)
        assert os.WIFSIGNALED(os.waitpid(child, 0)[1]), "the child failed by itself"
        return int([first, *reports][-1])


def saving(folder, stored):
    """Opening is among the things that a kill can interrupt."""
    yield stored
    with Store(folder) as store:
        store.load(CASE.id)
        for number in itertools.count(stored + 1):
            store.save(version(number))
            yield number


def migrating(folder):
    yield 0
    with Store(folder):
        yield 1
        signal.pause()


def cases_in(folder):
    with Store(folder) as store:
        cases = {summary.id: store.peek(summary.id) for summary in store.cases()}
        assert store.notices == (), "the store needed a repair"
    for path in database.paths(folder):
        assert query(path, "PRAGMA integrity_check") == "ok"
        assert query(path, "PRAGMA user_version") == codec.FORMAT
    return cases


def query(path, statement):
    with contextlib.closing(sqlite3.connect(path)) as connection:
        return connection.execute(statement).fetchone()[0]


def journals(folder):
    """With their dates, since one that an earlier kill left can stay until the next write."""
    return {(path.name, path.stat().st_mtime_ns) for path in folder.glob("*-journal")}


def open_and_close(folder):
    Store(folder).close()


def seconds_for(deed, argument):
    began = time.monotonic()
    deed(argument)
    return time.monotonic() - began


def kill_saves(folder, count, chance):
    bystander, seen = replace(CASE, id="bystander"), Counter()
    with Store(folder) as store:
        store.save(bystander)
        a_save = statistics.median(seconds_for(store.save, version(number)) for number in range(5))
    stored = 4
    for _ in range(count):
        before = journals(folder)
        last = killed_in(saving(folder, stored), chance.uniform(0, SAVES_IN_VIEW * a_save))
        seen["inside a transaction" if journals(folder) - before else "outside one"] += 1
        cases = cases_in(folder)
        stored = int(cases[CASE.id].notes)
        assert stored in (last, last + 1), f"save {last} had returned, and {stored} is stored"
        assert cases == {CASE.id: version(stored), bystander.id: bystander}
    return seen


def old_store(folder, number):
    """The sample of that format, with its case many times over so that migrating it takes a while."""
    with database.open_pair(stored_sample(folder, number), may_be_new=False) as connection:
        (case_id,) = connection.execute("SELECT DISTINCT case_id FROM main.parts").fetchone()
        parts = database.read_parts(connection, case_id)
        with database.transaction(connection):
            for other in (f"case-{copy}" for copy in range(1, OLD_CASES)):
                renamed = {
                    name: json.replace(case_id.encode(), other.encode()) for name, json in parts.items()
                }
                database.write_parts(connection, other, renamed, keep=renamed)
    return folder


def kill_migrations(folder, count, chance, number):
    old, work, seen = old_store(folder / "old", number), folder / "work", Counter()

    def fresh():
        shutil.rmtree(work, ignore_errors=True)
        return shutil.copytree(old, work)

    a_migration = statistics.median(seconds_for(open_and_close, fresh()) for _ in range(5))
    expected = cases_in(work)
    assert [len(case.brief) for case in expected.values()] == [5] * OLD_CASES
    for _ in range(count):
        has_ended = killed_in(migrating(fresh()), chance.uniform(0, 1.5 * a_migration))
        moment = "inside a transaction" if journals(work) else "outside one"
        seen["after its end" if has_ended else moment] += 1
        assert cases_in(work) == expected
        backups = list((work / "backups").iterdir())
        assert backups
        for backup, path in itertools.product(backups, database.paths(old)):
            assert (backup / path.name).read_bytes() == path.read_bytes()
    return seen


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("count", nargs="?", type=int, default=1000)
    parser.add_argument("--folder", type=Path, help="a folder on the disk to try")
    args = parser.parse_args()
    chance, older = random.Random(1), range(1, codec.FORMAT)
    each = args.count // 2 // len(older)
    with tempfile.TemporaryDirectory(dir=args.folder) as scratch:
        results = {"saves": kill_saves(Path(scratch, "saves"), args.count - each * len(older), chance)}
        for number in older:
            (folder := Path(scratch, str(number))).mkdir()
            results[f"migrations from format {number}"] = kill_migrations(folder, each, chance, number)
    for name, seen in results.items():
        moments = ", ".join(f"{count} {moment}" for moment, count in sorted(seen.items()))
        print(f"{name}: {seen.total()} kills ({moments}), nothing lost")


if __name__ == "__main__":
    main()
