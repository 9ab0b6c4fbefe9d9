"""Times answers through the engine, as the window asks for them, once the documents have been read."""

from collections.abc import Iterator
from pathlib import Path

from cded_desktop.benchmarks.command_line import ARTICLE
from cded_desktop.benchmarks.results import Result
from cded_desktop.benchmarks.rig import Rig

_CLAIMS, _TAGS, _DEBATE_FILES = 7, 30, 30
_PROCESS = ["-m", "cded_desktop.benchmarks.answer_times"]


def answers(rig: Rig) -> Iterator[Result]:
    claims, speech = rig.texts.claims[:_CLAIMS], (rig.samples / "verbatim-large.docx").resolve(strict=True)
    for name, count, budget in (("fifty", 50, 1), ("season", 500, 2)):
        figures = _figures(rig, name, rig.folder(count, ARTICLE), *claims)
        times = [figures[f"claim_{number}"] for number in range(len(claims))]
        yield Result(f"{count} documents: the first claim, with indexing", times[:1], "s", at_most=budget)
        yield Result(f"{count} documents: a later claim, with three premises", times[1:], "s", at_most=budget)
    figures = _figures(rig, "answers", rig.debate_files(_DEBATE_FILES), "--speech", speech, _TAGS)
    yield Result(f"a speech against {_DEBATE_FILES} debate files: its first tag", [figures["first_tag"]], "s")
    yield Result(f"all {_TAGS} tags", [figures["all_tags"]], "s", at_most=20)


def _figures(rig: Rig, home: str, folder: Path, *arguments: object) -> dict[str, float]:
    call = [*_PROCESS, str(folder), rig.motion, *map(str, arguments)]
    return rig.ours(call, rig.home_with_only_readings(home)).figures
