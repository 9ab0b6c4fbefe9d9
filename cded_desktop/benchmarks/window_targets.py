"""Benchmarks of the window. The scripts that drive it are in `ui.bench`."""

from collections.abc import Iterator, Sequence
from statistics import median

from cded_desktop.benchmarks.command_line import ARTICLE, LONG, gigabytes
from cded_desktop.benchmarks.processes import ProcessRun
from cded_desktop.benchmarks.results import Result
from cded_desktop.benchmarks.rig import Rig

DEBATE_FILE = "verbatim-large.docx"
_LONGEST_STALL_MS = 100
_MOST_GROWTH_MB = 25


def launch(rig: Rig) -> Iterator[Result]:
    runs = _turns(rig, "launch")
    yield Result("launch to a usable window", _since_start(runs, "usable_at"), "s", at_most=1)
    yield Result("launch to loaded models, first run", _since_start(runs, "loaded_at"), "s")
    yield _stall("loading the models", runs)
    opened = _turns(rig, "first_article", rig.document(ARTICLE), rig.motion)
    seconds = _since_start(opened, "evidence_at")
    yield Result("launch with an article to its first claim with evidence", seconds, "s", at_most=6)
    yield Result("CPU when idle", _each(runs, "idle_share", 100), "%", at_most=0.1)


def debate_file(rig: Rig) -> Iterator[Result]:
    runs = _turns(rig, "debate_file", (rig.samples / DEBATE_FILE).resolve(strict=True), rig.motion)
    yield Result(f"{DEBATE_FILE}: readable", _each(runs, "readable"), "s", at_most=1)
    yield Result("its first claims, which are its tags", _each(runs, "first_claims"), "s", at_most=3)
    yield Result("its first claim with evidence", _each(runs, "first_evidence"), "s")
    yield _stall("opening, analysing and scrolling it", runs)


def article(rig: Rig) -> Iterator[Result]:
    runs = _turns(rig, "article", rig.document(ARTICLE), rig.motion)
    yield Result("a 6,000-word article shows claims, models loaded", _each(runs, "claims"), "s", at_most=3)
    yield Result("from then to the selected claim's evidence", _each(runs, "evidence"), "s", at_most=1)
    yield Result("from opening it to every claim's evidence", _each(runs, "analysed"), "s")
    yield Result("peak memory with it", [gigabytes(run) for run in runs], "GB", at_most=1)


def long_document(rig: Rig) -> Iterator[Result]:
    runs = _turns(rig, "long_document", rig.document(LONG), rig.motion)
    yield _stall("analysing and scrolling 100,000 words", runs)
    yield Result("peak memory of the window with them", [gigabytes(run) for run in runs], "GB", at_most=1)
    yield Result("select a claim, to highlights", _each(runs, "select", 1000), "ms", at_most=50)
    yield Result("the slowest of 20", _each(runs, "slowest_select", 1000), "ms", at_most=50)


def interruptions(rig: Rig) -> Iterator[Result]:
    runs = _turns(rig, "interruptions", rig.document(3 * LONG), rig.motion, *rig.texts.claims[:3])
    yield Result("a pasted claim during analysis, slowest of 3", _each(runs, "pasted"), "s", at_most=2)
    yield Result("Cancel during analysis", _each(runs, "cancel"), "s", at_most=0.5)
    quitting = [run.ended_at - run.figures["quit_at"] for run in runs]
    yield Result("Quit during analysis", quitting, "s", at_most=0.5)


def fifty_documents(rig: Rig) -> Iterator[Result]:
    home = rig.home_with_only_readings("fifty")
    runs = [rig.window("whole_folder", rig.folder(50, ARTICLE), rig.motion, *rig.texts.claims[:7], home=home)]
    yield Result("a pasted claim with 50 documents open", _each(runs, "pasted"), "s", at_most=1)
    yield Result("the slowest of 7", _each(runs, "slowest_pasted"), "s", at_most=1)


def season(rig: Rig) -> Iterator[Result]:
    home, claims = rig.home_with_only_readings("season"), rig.texts.claims
    built = rig.window("whole_folder", rig.folder(500, ARTICLE), rig.motion, *claims[:3], home=home)
    yield _stall("adding and analysing 500 documents", [built])
    yield Result("a pasted claim with 500 documents open", _each([built], "pasted"), "s")
    runs = [rig.window("season", *claims[3:7], home=home)]
    yield Result("launch to the reopened case", _since_start(runs, "reopened_at"), "s", at_most=3)
    yield Result("launch to the end of loading behind it", _since_start(runs, "loaded_at"), "s")
    yield Result("evidence for the first new claim", _each(runs, "first_evidence"), "s", at_most=1)
    yield Result("for a later one, slowest of 3", _each(runs, "evidence"), "s", at_most=1)
    yield _stall("reopening it and adding claims", runs)
    for way in ("words", "meaning"):
        yield Result(f"first search by {way}, with indexing", _each(runs, f"first_by_{way}"), "s")
        yield Result("a later one, slowest of 3", _each(runs, f"by_{way}"), "s", at_most=0.3)
    yield Result("peak memory, 3 million words", [max(map(gigabytes, (built, *runs)))], "GB")


def many_tags(rig: Rig) -> Iterator[Result]:
    home, claims = rig.home_with_only_readings("tags"), rig.texts.claims
    built = rig.window("whole_folder", rig.debate_files(30), rig.motion, claims[0], home=home)
    yield _stall("adding and analysing 30 debate files", [built])
    runs = [rig.window("season", *claims[3:7], home=home)]
    yield Result("launch to the reopened case", _since_start(runs, "reopened_at"), "s", at_most=3)
    yield Result("evidence for a new claim, slowest of 3", _each(runs, "evidence"), "s", at_most=1)
    yield _stall("reopening it and adding claims", runs)
    yield Result("first search by words", _each(runs, "first_by_words"), "s", at_most=0.5)
    yield Result("first search by meaning", _each(runs, "first_by_meaning"), "s", at_most=0.5)
    runs = [rig.window("changes", rig.document(ARTICLE), *rig.texts.motions[1:3], home=home)]
    motions = [runs[0].figures[f"motion_{number}"] for number in range(2)]
    yield Result("a new motion settles what is on screen", motions, "s", at_most=3)
    yield Result("the second settles everything", _each(runs, "analysed"), "s")
    yield Result("one more document settles what is on screen", _each(runs, "document"), "s", at_most=3)
    yield _stall("making those changes", runs)


def soak(rig: Rig, minutes: float, seed: int) -> Iterator[Result]:
    """Measures CPU and memory over a long run of random actions. A crash or a stale result fails it."""
    run = rig.window("soak", rig.folder(400, 400), minutes, seed, *rig.texts.motions[:8])
    yield Result("actions", _each([run], "actions"), "done")
    yield Result("findings equal to a fresh analysis", _each([run], "checks"), "times", at_least=1)
    yield Result("CPU", [100 * run.cpu_seconds / run.seconds], "%")
    size = len(run.memory) // 3
    thirds = [median(run.memory[start : start + size]) / 1e6 for start in (0, size, 2 * size)]
    for name, megabytes in zip(("first", "second", "last"), thirds, strict=True):
        yield Result(f"memory in the {name} third", [megabytes], "MB")
    yield Result("growth from the second to the last", [thirds[2] - thirds[1]], "MB", at_most=_MOST_GROWTH_MB)


def _turns(rig: Rig, script: str, *arguments: object) -> list[ProcessRun]:
    return [rig.window(script, *arguments) for _ in range(rig.turns)]


def _each(runs: Sequence[ProcessRun], name: str, scale: float = 1.0) -> list[float]:
    return [scale * run.figures[name] for run in runs]


def _since_start(runs: Sequence[ProcessRun], name: str) -> list[float]:
    return [run.figures[name] - run.started_at for run in runs]


def _stall(during: str, runs: Sequence[ProcessRun]) -> Result:
    return Result(
        f"longest stall while {during}", _each(runs, "stall", 1000), "ms", at_most=_LONGEST_STALL_MS
    )
