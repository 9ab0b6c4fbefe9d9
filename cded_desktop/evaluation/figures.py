"""Keeps the measured tables in one JSON file, from which the docs take them."""

import json
import os
import platform
import re
from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path

from cded_desktop.evaluation.tables import Table


def report(command: str, tables: Iterable[Table], figures: Path | None) -> None:
    """Prints each table, and saves them in `figures` in place of that command's earlier ones."""
    measured = []
    for table in tables:
        print(table, flush=True)
        measured.append(asdict(table))
    if figures:
        stored = json.loads(figures.read_bytes()) if figures.exists() else {}
        stored[command] = {"processor": processor(), "cores": os.cpu_count(), "tables": measured}
        text = json.dumps(dict(sorted(stored.items())), indent=1, ensure_ascii=False)
        one_row_a_line = re.sub(r'\[\n +("[^\n]*\n +)+\]', lambda row: re.sub(r"\n +", " ", row[0]), text)
        figures.write_text(one_row_a_line + "\n", encoding="utf-8")


def processor() -> str:
    """The processor's name and its widest integer instructions, on which the models' speed depends."""
    details = Path("/proc/cpuinfo")
    text = details.read_text() if details.exists() else ""
    name = re.search(r"model name\s*: (.*)", text)
    widest = next((f", {flag}" for flag in ("avx512_vnni", "avx_vnni", "avx2") if flag in text), "")
    return (name[1] if name else platform.processor()) + widest
