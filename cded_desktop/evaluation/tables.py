"""Printable tables, and intervals over topics."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np


@dataclass(frozen=True)
class Table:
    title: str
    header: list[str]
    rows: list[list[str]]

    def __str__(self) -> str:
        """The table as Markdown."""
        lines = (self.header, ["---"] * len(self.header), *self.rows)
        return "\n".join([f"**{self.title}**", "", *(f"| {' | '.join(cells)} |" for cells in lines), ""])


def table(title: str, header: Sequence[str], rows: Sequence[Sequence[str | float]]) -> Table:
    cells = [[str(cell) if isinstance(cell, str) else figure(cell) for cell in row] for row in rows]
    return Table(title, list(map(str, header)), cells)


def figure(value: float) -> str:
    return "n/a" if np.isnan(value) else re.sub(r"\b0\.", ".", f"{value:.2f}")


def with_interval(per_topic: Sequence[float]) -> str:
    """The mean over topics, with its 95% bootstrap interval."""
    if not per_topic:
        return "n/a"
    means = np.random.default_rng(0).choice(per_topic, (2000, len(per_topic))).mean(axis=1)
    low, high = np.percentile(means, [2.5, 97.5])
    return f"{figure(float(np.mean(per_topic)))} ({figure(low)} to {figure(high)})"
