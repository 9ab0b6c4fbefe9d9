"""Times the language model in the window, and takes the memory with it loaded."""

from collections.abc import Iterator

from cded_desktop.benchmarks.command_line import gigabytes
from cded_desktop.benchmarks.results import Result
from cded_desktop.benchmarks.rig import Rig

_MOTION = "This House would make landlords offer their tenants the first right to buy"
_CLAIMS = (
    "Owners will quietly evict everyone before they put the building up for sale",
    "A family that has paid someone else's mortgage for twenty years is owed more than a month's notice",
    "Hardly any renter can raise a deposit in ninety days",
    "Where tenants bought their blocks, two thirds were still living there a decade later",
)


def premises(rig: Rig) -> Iterator[Result]:
    run = rig.window("premises", _MOTION, *_CLAIMS)
    later = range(1, len(_CLAIMS))
    yield Result("the first claim, which loads the language model", [run.figures["all_0"]], "s")
    yield Result(
        "a later claim: its first written premise", [run.figures[f"first_{n}"] for n in later], "s", at_most=5
    )
    yield Result("all its premises and questions", [run.figures[f"all_{n}"] for n in later], "s", at_most=12)
    yield Result("peak memory of the window and engine", [gigabytes(run)], "GB", at_most=2.2)
