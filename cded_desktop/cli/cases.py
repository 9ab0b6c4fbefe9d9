"""`cded cases`: lists the stored cases, backs them up, or restores them."""

import argparse
import contextlib
import datetime
import json
from dataclasses import asdict
from pathlib import Path

from cded_desktop.cli import console
from cded_desktop.domain.case_errors import AlreadyOpenError, CaseError
from cded_desktop.storage import backup
from cded_desktop.storage.case_parts import CaseSummary
from cded_desktop.storage.store import Store
from cded_desktop.storage.store_reader import StoreReader


def add_arguments(parser: argparse.ArgumentParser) -> None:
    deeds = parser.add_mutually_exclusive_group()
    deeds.add_argument("--export", type=Path, metavar="FOLDER", help="write each case there as a .cded file")
    deeds.add_argument("--restore", type=Path, metavar="FOLDER", help="add the cases of such a folder")
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(args: argparse.Namespace) -> int:
    try:
        is_whole = _restore(args.restore) if args.restore else True
        with contextlib.closing(StoreReader()) as reader:
            files, is_written = _export(reader, args.export) if args.export else ({}, True)
            summaries = reader.cases()
    except AlreadyOpenError as error:
        raise console.FailedError(
            "CDED Desktop is open. Close it first, or use File › Restore Cases from a Backup."
        ) from error
    except CaseError as error:
        raise console.FailedError(error) from error
    if reader.is_damaged:
        console.tell(
            f"warning: the file of saved cases in {reader.folder} is damaged, so these come from what is "
            "sound in it and in its second copy. Open the window to have it rebuilt."
        )
    if args.json:
        cases = [{**asdict(summary), "file": files.get(summary.id)} for summary in summaries]
        print(json.dumps({"format": 1, "cases": cases}))
    elif not summaries:
        print(f"No cases are stored in {console.printable(str(reader.folder))}.")
    elif args.export:
        for path in reversed(files.values()):
            print(console.printable(path))
    else:
        print(_table(summaries))
    return 0 if is_whole and is_written and (summaries or not reader.is_damaged) else 1


def _export(reader: StoreReader, folder: Path) -> tuple[dict[str, str], bool]:
    """Each case's file by its id, and whether every case has one."""
    files, is_whole = {}, True
    for outcome in backup.back_up(reader, folder):
        if isinstance(outcome, backup.Failure):
            console.tell(outcome.message)
            is_whole = False
        else:
            files[outcome.case_id] = str(outcome.path)
            console.show_progress(outcome.path.name)
    console.show_progress("")
    return files, is_whole


def _restore(folder: Path) -> bool:
    is_whole = True
    with Store() as store:
        for outcome in backup.restore(store, folder):
            if isinstance(outcome, backup.Failure):
                console.tell(outcome.message)
                is_whole = False
            elif isinstance(outcome, backup.Restored):
                console.tell(f"restored “{outcome.title}”.")
            else:
                console.tell(f"“{outcome.title}” is stored already.")
        for notice in store.notices:
            console.tell(f"warning: {notice}")
    return is_whole


def _table(summaries: list[CaseSummary]) -> str:
    lines = [f"{'Saved':<16}  Documents  Cards  Case"]
    for each in summaries:
        saved = datetime.datetime.fromisoformat(each.saved_at).astimezone()
        title = console.printable(each.title)
        lines.append(f"{saved:%Y-%m-%d %H:%M}  {each.documents:>9,}  {each.cards:>5,}  {title}")
    return "\n".join(lines)
