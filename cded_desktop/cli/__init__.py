"""The `cded` command."""

import multiprocessing


def main() -> int:
    # In a frozen app a child process starts here too, and must not go on to open a second window.
    multiprocessing.freeze_support()
    from cded_desktop.cli.commands import run

    return run()
