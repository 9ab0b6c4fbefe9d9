"""Has the writer draft premises for the claims in data/judge-claims.txt, to be labelled for the judge.

python -m cded_desktop.training.premises.drafting > judged-drafts.jsonl

Each draft then needs a "label": useful, weak or bad. A new adapter needs new labels.
"""

import json
from dataclasses import asdict
from typing import Any

from cded_desktop.nlp.models.llm.loading import writer
from cded_desktop.nlp.models.llm.writing import Argument
from cded_desktop.training.writer.examples import DATA, WrittenArgument, read_arguments

_DRAFTED_EVERY = 2
"""Of the claims on a motion. The rest teach only the side, which needs more examples and costs less."""


def record_of(example: WrittenArgument, *, with_drafts: bool) -> dict[str, Any]:
    """Drafts are made on the right side, so that their labels say nothing of how the side was guessed."""
    argument = Argument(writer(), example.motion, example.claim)
    conclusion = example.conclusion or argument.conclusion(example.side)
    drafts = argument.drafts(example.side, conclusion) if with_drafts and conclusion else []
    return {
        "motion": example.motion,
        "side": example.side,
        "claim": example.claim,
        "conclusion": conclusion,
        "leaning": round(argument.leaning(), 3) if example.motion else 0.0,
        "drafts": [_rounded(asdict(each)) for each in drafts],
    }


def _rounded(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: round(value, 3) if isinstance(value, float) else value for name, value in fields.items()}


if __name__ == "__main__":
    for number, each in enumerate(read_arguments(DATA / "judge-claims.txt")):
        record = record_of(each, with_drafts=not each.motion or number % _DRAFTED_EVERY == 0)
        print(json.dumps(record, ensure_ascii=False), flush=True)
