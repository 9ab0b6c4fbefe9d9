"""Has the writer draft premises for the claims in data/judge-claims.txt, to be labelled for the judge.

python -m cded_desktop.training.premises.drafting > judged-drafts.jsonl

Each record then needs "labels", one a draft: useful, weak or bad. A new adapter needs new labels.
"""

import json
from dataclasses import asdict
from typing import Any

from cded_desktop.nlp.models.llm.loading import writer
from cded_desktop.nlp.models.llm.writing import Argument
from cded_desktop.training.corpora.own_data import DATA
from cded_desktop.training.writer.examples import WrittenArgument, read_arguments


def record_of(example: WrittenArgument) -> dict[str, Any]:
    written = Argument(writer(), example.motion, example.claim, conclusion=example.conclusion).write()
    said = {"motion": example.motion, "side": example.side, "claim": example.claim}
    return said | {"written": json.loads(json.dumps(asdict(written)), parse_float=_rounded)}


def _rounded(number: str) -> float:
    return round(float(number), 3)


if __name__ == "__main__":
    for each in read_arguments(DATA / "judge-claims.txt"):
        print(json.dumps(record_of(each), ensure_ascii=False), flush=True)
