"""Picks the command, and turns every expected failure into one line and an exit code."""

import argparse
import difflib
import errno
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from cded_desktop.cli import console
from cded_desktop.interpreter import lacks_cpp_runtime, tune_for_models

_Command = tuple[Callable[[argparse.ArgumentParser], None], Callable[[argparse.Namespace], int]]

_SUMMARIES = {
    "analyze": "find the claims in documents, and the evidence for each",
    "premises": "find the main claim and the unstated premises behind an opponent's claim",
    "export": "write a brief of cut cards",
    "cut": "underline, highlight and tag passages",
    "audit": "find what is wrong with each card of a debate file",
    "answer": "find what answers an opponent's claim in your documents",
    "cases": "list the stored cases, back them up or restore them",
    "add-writer": "add the language model that writes premises and tags, from a folder",
    "self-test": "open the window on the example, and check that everything works",
    "train": "train the models (needs the training extra)",
    "evaluate": "measure the models (needs the training extra)",
    "bench": "measure speed and memory (needs the bench extra)",
}
_INTERRUPTED = 130


def run(arguments: Sequence[str] | None = None) -> int:
    console.prepare()
    try:
        code = _dispatch(list(sys.argv[1:] if arguments is None else arguments))
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader, such as `head`, has all that it wants.
        console.abandon_output()
        return 0
    except console.FailedError as error:
        console.tell(error)
        return 1
    except OSError as error:
        if error.errno != errno.ENOSPC:
            raise
        console.abandon_output()
        console.tell("the output could not be written, because the disk is full.")
        return 1
    except KeyboardInterrupt:
        console.tell("interrupted.")
        return _INTERRUPTED
    return code


def _dispatch(arguments: list[str]) -> int:
    if arguments[:1] not in (["cases"], ["--help"], ["--version"]) and lacks_cpp_runtime():
        raise console.FailedError(
            "the Microsoft Visual C++ Redistributable is missing. "
            "Install it with: winget install Microsoft.VCRedist.2015+.x64"
        )
    if not arguments or arguments[0] not in _SUMMARIES:
        return _open_window(arguments)
    name, *rest = arguments
    if name in ("analyze", "premises", "export", "cut", "audit", "answer"):
        tune_for_models()
    add_arguments, run_command = _command(name)
    parser = argparse.ArgumentParser(prog=f"cded {name}", description=f"{_SUMMARIES[name].capitalize()}.")
    add_arguments(parser)
    try:
        return run_command(parser.parse_intermixed_args(rest))
    except console.WrongCallError as error:
        parser.error(str(error))


def _command(name: str) -> _Command:
    """A command's two entry points. Only its module is imported, in a way that PyInstaller can follow."""
    if name == "analyze":
        from cded_desktop.cli import analyze

        return analyze.add_arguments, analyze.run
    if name == "export":
        from cded_desktop.cli import export

        return export.add_arguments, export.run
    if name == "premises":
        from cded_desktop.cli import premises

        return premises.add_arguments, premises.run
    if name == "cut":
        from cded_desktop.cli.cards import cut

        return cut.add_arguments, cut.run
    if name == "audit":
        from cded_desktop.cli.cards import audit

        return audit.add_arguments, audit.run
    if name == "answer":
        from cded_desktop.cli.cards import answer

        return answer.add_arguments, answer.run
    if name == "cases":
        from cded_desktop.cli import cases

        return cases.add_arguments, cases.run
    if name == "add-writer":
        from cded_desktop.cli import add_writer

        return add_writer.add_arguments, add_writer.run
    if name == "self-test":
        return lambda _: None, _self_test
    if name == "bench":
        from cded_desktop.cli import bench

        return bench.add_arguments, bench.run
    from cded_desktop.cli import train

    if name == "train":
        return train.add_train_arguments, train.run_train
    return train.add_evaluate_arguments, train.run_evaluate


def _self_test(_: argparse.Namespace) -> int:
    from cded_desktop.ui import self_test

    return self_test.run()


def _open_window(arguments: list[str]) -> int:
    commands = "\n".join(f"  {name:<12}{summary}" for name, summary in _SUMMARIES.items())
    parser = argparse.ArgumentParser(
        prog="cded",
        usage="cded [FILE ...]\n       cded COMMAND ...",
        description="Find claims, typed evidence and unstated premises in your own documents, offline.",
        epilog=f"commands:\n{commands}\n\n`cded COMMAND --help` describes a command.",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("files", nargs="*", type=Path, metavar="FILE", help="what to open in the window")
    parser.add_argument("--version", action="store_true", help="print the version and exit")
    if arguments and _is_mistyped_command(arguments[0]):
        near = "".join(
            f" Did you mean {name}?" for name in difflib.get_close_matches(arguments[0], _SUMMARIES, 1)
        )
        parser.error(f"there is no command or file called {arguments[0]}.{near}")
    args = parser.parse_args(arguments)
    if args.version:
        from importlib.metadata import version

        print(f"cded {version('cded-desktop')}")
        return 0
    from cded_desktop.engine.head_start import give_head_start

    give_head_start()
    from cded_desktop.ui import app

    return app.run(args.files)


def _is_mistyped_command(word: str) -> bool:
    return word[:1].isalpha() and word.replace("-", "").isalnum() and not os.path.lexists(word)
