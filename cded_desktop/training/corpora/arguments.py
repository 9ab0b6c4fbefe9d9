"""Short arguments with a side: IBM claim stance, ArgQ, ArgKP, Perspectrum and ValueEval."""

import csv
import json
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Argument:
    motion: str
    text: str
    is_pro: bool


@dataclass(frozen=True)
class Cluster:
    """Wordings of one main claim. In ArgKP the first is the key point and the rest are matched arguments."""

    motion: str
    texts: tuple[str, ...]
    is_pro: bool


def read_rows(path: Path, delimiter: str = ",") -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter=delimiter))


def load_claim_stance(corpora: Path, split: str) -> list[Argument]:
    rows = read_rows(corpora / "ibm-claim-stance/claim_stance_dataset_v1.csv")
    return [
        Argument(row["topicText"], row["claims.claimCorrectedText"], row["claims.stance"] == "PRO")
        for row in rows
        if row["split"] == split
    ]


def load_argq(corpora: Path) -> list[Argument]:
    """ArgQ's arguments that are of fair quality, and on whose side the labellers agreed."""
    rows = read_rows(corpora / "ibm-argq-30k/arg_quality_rank_30k.csv")
    return [
        Argument(row["topic"], " ".join(row["argument"].split()), row["stance_WA"] == "1")
        for row in rows
        if float(row["stance_WA_conf"]) > 0.9 and float(row["WA"]) > 0.6
    ]


def load_valueeval(corpora: Path) -> list[Argument]:
    """ValueEval's arguments, without part A, which repeats ArgQ."""
    return [
        Argument(row["Conclusion"], row["Premise"], row["Stance"] != "against")
        for split in ("training", "validation")
        for row in read_rows(corpora / f"valueeval-2023/arguments-{split}.tsv", "\t")
        if not row["Argument ID"].startswith("A")
    ]


def load_argkp(corpora: Path, split: str) -> tuple[list[Cluster], list[Argument]]:
    """The key points with their arguments, and the arguments that match no key point."""
    folder = corpora / "ibm-argkp-2021"
    arguments = {
        row["arg_id"]: Argument(row["topic"], " ".join(row["argument"].split()), row["stance"] == "1")
        for row in read_rows(folder / f"arguments_{split}.csv")
    }
    matches: dict[str, list[str]] = {}
    for row in read_rows(folder / f"labels_{split}.csv"):
        if row["label"] == "1":
            matches.setdefault(row["key_point_id"], []).append(row["arg_id"])
    clusters = [
        Cluster(
            row["topic"],
            (row["key_point"], *(arguments[key].text for key in matches.get(row["key_point_id"], []))),
            row["stance"] == "1",
        )
        for row in read_rows(folder / f"key_points_{split}.csv")
    ]
    matched = {key for keys in matches.values() for key in keys}
    return clusters, [argument for key, argument in arguments.items() if key not in matched]


def load_perspectrum(corpora: Path) -> list[Cluster]:
    folder = corpora / "perspectrum"
    pool = json.loads((folder / "perspective_pool_v1.0.json").read_bytes())
    texts = {entry["pId"]: entry["text"].strip() for entry in pool}
    return [
        Cluster(motion["text"], wordings, cluster["stance_label_3"] == "SUPPORT")
        for motion in json.loads((folder / "perspectrum_with_answers_v1.0.json").read_bytes())
        for cluster in motion["perspectives"]
        if cluster["stance_label_3"] in ("SUPPORT", "UNDERMINE")
        and (wordings := tuple(texts[key] for key in cluster["pids"] if key in texts))
    ]
