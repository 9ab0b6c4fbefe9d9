"""`cded train` and `cded evaluate`."""

import argparse
import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from cded_desktop.cli import console
from cded_desktop.domain.premise import WriterError
from cded_desktop.paths import cache_dir, models_dir

_STEPS = (
    "vectors",
    "stance",
    "encoder",
    "writer",
    "claims",
    "evidence",
    "answers",
    "matcher",
    "underlining",
    "judge",
    "audit",
    "paper",
)
_GROUPS = (
    "cards",
    "audit",
    "cutting",
    "cases",
    "answers",
    "sides",
    "evidence",
    "claims",
    "genres",
    "paper",
    "premises",
    "readings",
)
_MAIN_CORPUS = "ibm-claims-evidence-2015"


def add_train_arguments(parser: argparse.ArgumentParser) -> None:
    _add_shared_arguments(parser, _STEPS)
    parser.add_argument("--out", type=Path, help="where the weights go (default: the models folder in use)")
    parser.add_argument(
        "--wordnet", type=Path, default=Path("/usr/share/wordnet"), help="WordNet's data files"
    )


def add_evaluate_arguments(parser: argparse.ArgumentParser) -> None:
    _add_shared_arguments(parser, _GROUPS)
    add_measuring_arguments(parser)


def add_measuring_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--samples", type=Path, help="Verbatim files (default: samples, beside the corpora)")
    parser.add_argument("--figures", type=Path, metavar="FILE", help="also keep the tables in this JSON file")


def run_train(args: argparse.Namespace) -> int:
    corpora, out = corpora_of(args), args.out or models_dir()
    if "paper" in args.only and not (args.wordnet / "data.noun").is_file():
        raise console.FailedError(
            f"{args.wordnet} has no WordNet data. Install wordnet-base, or name it with --wordnet."
        )
    out.mkdir(parents=True, exist_ok=True)
    os.environ["CDED_MODELS"] = str(out)
    logging.getLogger("cded_desktop").setLevel(logging.INFO)
    logging.getLogger("cded_desktop").addHandler(logging.StreamHandler())
    with clear_failures("train"):
        from cded_desktop.training.steps import STEPS, Folders, write_manifest

        for name in (name for name in _STEPS if name in args.only):
            console.tell(f"training: {name}")
            STEPS[name](Folders(corpora, out, args.work, args.wordnet))
            write_manifest(out)
    return 0


def run_evaluate(args: argparse.Namespace) -> int:
    corpora = corpora_of(args)
    with clear_failures("train"):
        from cded_desktop.evaluation.figures import report
        from cded_desktop.evaluation.groups import GROUPS, Sources

        for name in args.only:
            console.tell(f"measuring: {name}")
            sources = Sources(corpora, args.samples or corpora.parent / "samples", args.work)
            report(f"evaluate --only {name}", GROUPS[name](sources), args.figures)
    return 0


def add_corpora_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "corpora",
        nargs="?",
        type=Path,
        default=Path("../shared/corpora"),
        help=f"the folder that holds {_MAIN_CORPUS}",
    )


def _add_shared_arguments(parser: argparse.ArgumentParser, parts: tuple[str, ...]) -> None:
    add_corpora_argument(parser)
    parser.add_argument("--only", nargs="+", choices=parts, default=parts, help="run just these parts")
    parser.add_argument("--work", type=Path, default=cache_dir() / "training", help="checkpoints and parses")


def corpora_of(args: argparse.Namespace) -> Path:
    folder: Path = args.corpora.resolve()
    folder = folder.parent if folder.name == _MAIN_CORPUS else folder
    if not (folder / _MAIN_CORPUS / "claims.txt").is_file():
        raise console.FailedError(f"{args.corpora} does not hold {_MAIN_CORPUS}. Name the folder of corpora.")
    return folder


@contextmanager
def clear_failures(extra: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise console.FailedError(
            f'{error.name} is missing. In a checkout, run: pip install ".[{extra}]"'
        ) from error
    except WriterError as error:
        raise console.FailedError(error) from error
    except FileNotFoundError as error:
        raise console.FailedError(f"{error.filename} is missing.") from error
