"""Benchmarks of `cded analyze`."""

from collections.abc import Iterator

from cded_desktop.benchmarks.processes import ProcessRun, run_python
from cded_desktop.benchmarks.results import Result
from cded_desktop.benchmarks.rig import Rig
from cded_desktop.evaluation.figures import processor

LONG, ARTICLE = 100_000, 6_000
_STOCK = ["-m", "cded_desktop.benchmarks.stock_pipeline"]


def against_stock(rig: Rig) -> Iterator[Result]:
    # An untimed turn fetches the baseline's model, and brings both programs into the disk cache.
    run_python([*_STOCK, str(rig.document(100))], {})
    rig.analyze(rig.document(100))
    path = rig.document(LONG)
    turns = [
        (rig.analyze(path), run_python([*_STOCK, str(path)], {"HF_HUB_OFFLINE": "1"}))
        for _ in range(rig.turns)
    ]
    yield Result("`cded analyze`, 100,000 words", [ours.seconds for ours, _ in turns], "s")
    yield Result("stock spaCy plus sentence-transformers", [stock.seconds for _, stock in turns], "s")
    ratios = [stock.seconds / ours.seconds for ours, stock in turns]
    yield Result("as fast as stock", ratios, "times", at_least=8 if "vnni" in processor() else 4)
    yield Result("peak memory, 100,000 words", [gigabytes(ours) for ours, _ in turns], "GB", at_most=1)


def reading(rig: Rig) -> Iterator[Result]:
    arguments = ["-m", "cded_desktop.benchmarks.reading_rate", str(rig.document(LONG))]
    rates = [rig.ours(arguments).figures["words_a_second"] for _ in range(rig.turns)]
    yield Result("sentence splitting plus encoder", rates, "words/s", at_least=6000)


def more_words(rig: Rig) -> Iterator[Result]:
    # Whole paragraphs overshoot a little, and 2 million words is also the limit for a document.
    small, large = (rig.analyze(rig.document(words)) for words in (199_900, 1_999_000))
    yield Result("`cded analyze`, 200,000 words", [small.seconds], "s")
    yield Result("`cded analyze`, 2 million words", [large.seconds], "s")
    yield Result("ten times the words", [large.seconds / small.seconds], "times", at_most=10)
    yield Result("peak memory, 2 million words", [gigabytes(large)], "GB", at_most=2)


def more_documents(rig: Rig) -> Iterator[Result]:
    few, many = (rig.analyze(rig.folder(count, 1000)) for count in (30, 300))
    yield Result("`cded analyze`, 30 documents of 1,000 words", [few.seconds], "s")
    yield Result("`cded analyze`, 300 documents", [many.seconds], "s")
    yield Result("ten times the documents", [many.seconds / few.seconds], "times", at_most=10)


def gigabytes(run: ProcessRun) -> float:
    return run.peak_bytes / 1e9
