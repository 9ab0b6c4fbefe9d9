"""`cded bench`: measures speed and memory."""

import argparse
from pathlib import Path

from cded_desktop.cli import console
from cded_desktop.cli.train import add_corpora_argument, add_measuring_arguments, clear_failures, corpora_of
from cded_desktop.paths import cache_dir

_WINDOW_PARTS = (
    "launch",
    "debate-file",
    "article",
    "long",
    "interruptions",
    "fifty",
    "season",
    "tags",
    "premises",
)
_PARTS = ("stock", "reading", "words", "documents", "scans", "audit", "cutting", "answers", *_WINDOW_PARTS)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_corpora_argument(parser)
    what = parser.add_mutually_exclusive_group()
    what.add_argument("--only", nargs="+", choices=_PARTS, default=_PARTS, help="run just these parts")
    what.add_argument("--soak", type=float, metavar="MINUTES", help="use the window at random for this long")
    parser.add_argument("--seed", type=int, default=0, help="for the soak run (default: 0)")
    parser.add_argument("--turns", type=int, default=3, help="runs of each short part (default: 3)")
    add_measuring_arguments(parser)
    parser.add_argument("--work", type=Path, default=cache_dir() / "bench", help="texts and their readings")


def run(args: argparse.Namespace) -> int:
    if args.turns < 1 or not (args.soak is None or args.soak >= 0.1):
        raise console.WrongCallError("--turns must be at least 1, and --soak at least 0.1")
    from cded_desktop.ui.app import has_screen

    if set(args.only) & set(_WINDOW_PARTS) and not has_screen():
        raise console.FailedError("there is no screen to time the window on. Run it under xvfb-run.")
    with clear_failures("bench"):
        from cded_desktop.benchmarks.processes import ProcessFailedError

        try:
            return _measure(args, corpora_of(args))
        except ProcessFailedError as error:
            raise console.FailedError(error) from error


def _measure(args: argparse.Namespace, corpora: Path) -> int:
    from cded_desktop.benchmarks import answers, command_line, premises, scans, window_targets
    from cded_desktop.benchmarks.audit import audit
    from cded_desktop.benchmarks.cutting import cutting
    from cded_desktop.benchmarks.results import results_table
    from cded_desktop.benchmarks.rig import Rig
    from cded_desktop.benchmarks.texts import corpus_texts
    from cded_desktop.evaluation.figures import report

    rig = Rig(
        corpus_texts(corpora), args.samples or corpora.parent / "samples", args.work.resolve(), args.turns
    )
    if args.soak:
        results = list(window_targets.soak(rig, args.soak, args.seed))
        table = results_table(f"Soak: {args.soak:g} minutes, seed {args.seed}", results)
        report("bench --soak", [table], args.figures)
        return int(any(result.is_missed for result in results))
    parts = {
        "stock": command_line.against_stock,
        "reading": command_line.reading,
        "words": command_line.more_words,
        "documents": command_line.more_documents,
        "scans": scans.scans,
        "audit": audit,
        "cutting": cutting,
        "answers": answers.answers,
        "launch": window_targets.launch,
        "debate-file": window_targets.debate_file,
        "article": window_targets.article,
        "long": window_targets.long_document,
        "interruptions": window_targets.interruptions,
        "fifty": window_targets.fifty_documents,
        "season": window_targets.season,
        "premises": premises.premises,
        "tags": window_targets.many_tags,
    }
    for name in args.only:
        console.tell(f"measuring: {name}")
        report(f"bench --only {name}", [results_table(f"Benchmark: {name}", parts[name](rig))], args.figures)
    return 0
