"""Points from Debatabase, in the corpus of Wachsmuth et al. (2018). For measuring only."""

import gzip
import json
from pathlib import Path

from cded_desktop.training.corpora.arguments import Argument


def load_idebate(corpora: Path) -> list[Argument]:
    with gzip.open(corpora / "idebate/validation.jsonl.gz") as file:
        return [Argument(row["motion"], row["claim"], row["side"] == "pro") for row in map(json.loads, file)]
