"""`cded add-writer`."""

import argparse
from pathlib import Path

from cded_desktop.cli import console
from cded_desktop.domain.premise import WriterError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder", type=Path, help="holds SmolLM2-1.7B-Instruct's model.safetensors and tokenizer.json"
    )


def run(args: argparse.Namespace) -> int:
    from cded_desktop.nlp.models.llm.loading import add_from

    try:
        for share in add_from(args.folder):
            console.show_progress(f"Converting the language model: {share:.0%}")
    except WriterError as error:
        raise console.FailedError(error) from error
    console.show_progress("")
    print("The language model is ready.")
    return 0
