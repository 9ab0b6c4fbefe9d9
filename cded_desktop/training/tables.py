"""Printable tables, and intervals over topics."""

import re
from collections.abc import Sequence

import numpy as np


def table(title: str, header: Sequence[str], rows: Sequence[Sequence[str | float]]) -> str:
    """Markdown, so that a result can go into the docs as it is."""
    cells = [[cell if isinstance(cell, str) else figure(cell) for cell in row] for row in (header, *rows)]
    widths = [max(3, *map(len, column)) for column in zip(*cells, strict=True)]
    cells.insert(1, ["-" * width for width in widths])
    lines = ("| " + " | ".join(map(str.ljust, row, widths)) + " |" for row in cells)
    return "\n".join([title, "", *lines, ""])


def figure(value: float) -> str:
    return "n/a" if np.isnan(value) else re.sub(r"\b0\.", ".", f"{value:.2f}")


def with_interval(per_topic: Sequence[float]) -> str:
    """The mean over topics, with its 95% bootstrap interval."""
    if not per_topic:
        return "n/a"
    means = np.random.default_rng(0).choice(per_topic, (2000, len(per_topic))).mean(axis=1)
    low, high = np.percentile(means, [2.5, 97.5])
    return f"{figure(float(np.mean(per_topic)))} ({figure(low)} to {figure(high)})"
