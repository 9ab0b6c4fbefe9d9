"""A measured figure beside its target."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import median

from cded_desktop.evaluation.tables import Table, table


@dataclass(frozen=True)
class Result:
    name: str
    values: Sequence[float]
    """One for each turn."""
    unit: str
    at_most: float | None = None
    at_least: float | None = None

    @property
    def is_missed(self) -> bool:
        value = median(self.values)
        return (self.at_most is not None and value > self.at_most) or (
            self.at_least is not None and value < self.at_least
        )


def results_table(title: str, results: Iterable[Result]) -> Table:
    return table(title, ("measure", "median", "range", "budget"), [_cells(result) for result in results])


def _cells(result: Result) -> list[str]:
    values, unit = result.values, result.unit
    spread = f"{_number(min(values))} to {_number(max(values))}" if len(values) > 1 else "one run"
    limits = (("at most", result.at_most), ("at least", result.at_least))
    budget = "".join(f"{words} {limit:,g} {unit}" for words, limit in limits if limit is not None)
    return [
        result.name,
        f"{_number(median(values))} {unit}",
        spread,
        budget + " (not met)" * result.is_missed,
    ]


def _number(value: float) -> str:
    return f"{value:,.{0 if abs(value) >= 20 else 1 if abs(value) >= 2 else 2}f}"
