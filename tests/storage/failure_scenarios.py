"""What test_store_failures.py runs in a process of its own: `python -m … SCENARIO FOLDER`."""

import contextlib
import os
import sys
from dataclasses import replace
from pathlib import Path

from cded_desktop.cases import edits
from cded_desktop.domain.case_errors import AlreadyOpenError, CaseError
from cded_desktop.storage.case_file import read_case, write_case
from cded_desktop.storage.database import FILES
from cded_desktop.storage.store import Store
from tests.cases.making import document_of, worked

CASE = worked()
NOBODY = 65534


def version(number, words=3000):
    """Several parts change together, so that half a save would show."""
    document = document_of(f"{number}.txt", f"word{number} " * words)
    return replace(edits.add_documents([document]).apply(CASE), notes=str(number))


def refused(action):
    try:
        action()
    except CaseError as error:
        print(error)
    else:
        raise AssertionError("it should have been refused")


def fill(filler):
    with contextlib.suppress(OSError), filler.open("wb", buffering=0) as stream:
        while stream.write(bytes(4096)):
            pass


def full_disk(folder):
    filler = folder / "filler"
    with Store(folder) as store:
        store.save(version(1))
        write_case(version(1), folder / "copy.cded")
        fill(filler)
        refused(lambda: store.save(version(2)))
        refused(lambda: write_case(version(2), folder / "copy.cded"))
    assert read_case(folder / "copy.cded").notes == "1"
    assert not list(folder.glob(".*"))
    with Store(folder) as store:
        assert store.load(CASE.id) == version(1)
        refused(lambda: store.save(version(2)))
        filler.unlink()
        store.save(replace(version(2), name="later"))
    with Store(folder) as store:
        assert store.load(CASE.id) == replace(version(2), name="later")


def damage_on_a_full_disk(folder):
    with Store(folder) as store:
        store.save(version(1))
    with (folder / FILES["main"]).open("r+b") as stream:
        stream.write(b"not a database")
    fill(folder / "filler")
    with Store(folder) as store:
        assert store.load(CASE.id) == version(1)
        refused(lambda: store.save(version(2)))
        (folder / "filler").unlink()
        store.save(version(2))
        assert (store.read_only, store.peek(CASE.id)) == (False, version(2))


def size_limit(folder):
    import resource

    with Store(folder) as store:
        store.save(version(1))
        resource.setrlimit(resource.RLIMIT_FSIZE, (200_000, resource.RLIM_INFINITY))
        refused(lambda: store.save(version(2, words=100_000)))
    with Store(folder) as store:
        assert (store.load(CASE.id), store.notices) == (version(1), ())


def read_only(folder):
    if os.geteuid() == 0:
        os.chown(folder, NOBODY, NOBODY)
        os.setgid(NOBODY)
        os.setuid(NOBODY)
    with Store(folder) as store:
        store.save(version(1))
        folder.chmod(0o555)
        refused(lambda: store.save(version(2)))
    with Store(folder) as store:
        assert store.read_only
        print(*store.notices)
        assert store.load(CASE.id) == version(1)
        refused(lambda: store.save(version(2)))
        folder.chmod(0o755)
        store.save(version(2))
        assert store.notices == ()
    with Store(folder) as store:
        assert store.load(CASE.id) == version(2)


def second_copy(folder):
    try:
        with Store(folder) as store:
            print(store.load(store.cases()[0].id).notes)
    except AlreadyOpenError as error:
        print(error)


if __name__ == "__main__":
    globals()[sys.argv[1]](Path(sys.argv[2]))
