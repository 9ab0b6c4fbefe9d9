"""The groups of tables that `cded evaluate` prints."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from cded_desktop.evaluation.answers import answer_tables
from cded_desktop.evaluation.audit import audit_tables
from cded_desktop.evaluation.cards import debatesum_table, verbatim_table
from cded_desktop.evaluation.cutting.overlap import measured_cards, overlap_table
from cded_desktop.evaluation.cutting.reading import reading_table
from cded_desktop.evaluation.other_genres import genre_tables
from cded_desktop.evaluation.paper_tables import paper_tables
from cded_desktop.evaluation.premises.main_claims import evaluate as premise_tables
from cded_desktop.evaluation.premises.readings import reading_tables
from cded_desktop.evaluation.sides import idebate_table, polarity_table, stance_table
from cded_desktop.evaluation.tables import Table
from cded_desktop.evaluation.whole_cases import whole_case_table
from cded_desktop.evaluation.wikipedia import claim_table, evidence_tables
from cded_desktop.training.corpora.ibm2015 import Topic, load_topics
from cded_desktop.training.corpora.splits import TEST_TOPICS


@dataclass(frozen=True)
class Sources:
    corpora: Path
    samples: Path
    work: Path

    @property
    def test_topics(self) -> list[Topic]:
        return [topic for topic in load_topics(self.corpora) if topic.id in TEST_TOPICS]


def _cards(sources: Sources) -> Iterator[Table]:
    yield debatesum_table(sources.corpora)
    if any(sources.samples.glob("verbatim-*.docx")):
        yield verbatim_table(sources.samples)


GROUPS: dict[str, Callable[[Sources], Iterable[Table]]] = {
    "evidence": lambda sources: evidence_tables(sources.test_topics, sources.work),
    "claims": lambda sources: [claim_table(sources.test_topics)],
    "answers": lambda sources: answer_tables(sources.corpora),
    "sides": lambda sources: [
        stance_table(sources.corpora),
        idebate_table(sources.corpora),
        polarity_table(sources.corpora, sources.test_topics),
    ],
    "genres": lambda sources: genre_tables(sources.corpora),
    "cards": _cards,
    "audit": lambda sources: audit_tables(sources.corpora),
    "cutting": lambda sources: [overlap_table(measured_cards(sources.corpora)), reading_table()],
    "cases": lambda sources: [whole_case_table(sources.corpora)],
    "paper": lambda sources: paper_tables(sources.corpora, sources.work),
    "premises": lambda sources: premise_tables(sources.corpora),
    "readings": lambda sources: reading_tables(sources.corpora),
}
