"""The steps of `cded train`, in order. Each reads what earlier ones wrote to the models folder."""

import hashlib
import json
from collections.abc import Callable
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from tokenizers import Tokenizer

from cded_desktop.nlp.answers import weights as answer_weights
from cded_desktop.nlp.audit import weights as audit_weights
from cded_desktop.nlp.claims import weights as claim_weights
from cded_desktop.nlp.evidence import weights as evidence_weights
from cded_desktop.nlp.models.llm.base_model import SMOLLM2, TOKENIZER_FILE
from cded_desktop.nlp.models.llm.loading import GRAPH_FILE, installed_folder
from cded_desktop.nlp.premises.weights import JUDGE_FILE, MATCHER_FILE, Decider
from cded_desktop.training.answers.recipe import train_answers
from cded_desktop.training.audit.recipe import train_audit
from cded_desktop.training.claims.detector import train_claim_weights
from cded_desktop.training.corpora.debatesum import load_cards
from cded_desktop.training.corpora.ibm2015 import Topic, topics_apart_from
from cded_desktop.training.corpora.splits import TEST_TOPICS
from cded_desktop.training.cutting.recipe import train_underlining
from cded_desktop.training.evidence.recipe import train_evidence
from cded_desktop.training.examples.encoder_examples import paraphrase_groups, sentence_passes
from cded_desktop.training.examples.everyday_pairs import everyday_pairs
from cded_desktop.training.examples.passage_pairs import passage_pairs
from cded_desktop.training.examples.stance_pairs import stance_pairs
from cded_desktop.training.neural.encoder_model import train_encoder
from cded_desktop.training.neural.stance_model import train_stance
from cded_desktop.training.paper import recipe as paper
from cded_desktop.training.paper.features import PaperFeatures
from cded_desktop.training.paper.lexicons import learn_lexicons
from cded_desktop.training.premises.judge import train_judge
from cded_desktop.training.premises.matcher import train_matcher
from cded_desktop.training.word_vectors import train_vectors, wikipedia_paragraphs
from cded_desktop.training.writer.adapter import train_adapter
from cded_desktop.training.writer.examples import plain_tags, sided_claims, tagged_passages, written_arguments
from cded_desktop.training.writer.graph import export_writer
from cded_desktop.training.writer.lessons import lessons, side_lessons
from cded_desktop.training.writer.plain_lessons import plain_lessons

MANIFEST = "manifest.json"


@dataclass(frozen=True)
class Folders:
    corpora: Path
    out: Path
    work: Path
    wordnet: Path

    @property
    def topics(self) -> list[Topic]:
        return list(topics_apart_from(self.corpora, TEST_TOPICS))

    def write(self, name: str, content: dict[str, Any]) -> None:
        (self.out / name).write_text(json.dumps(content, separators=(",", ":")) + "\n", encoding="utf-8")


def _stance(folders: Folders) -> None:
    corpora = folders.corpora
    arguments = stance_pairs(corpora) + everyday_pairs()
    prose = [*wikipedia_paragraphs(corpora), *(card.text for card in load_cards(corpora, "train"))]
    train_stance(arguments, passage_pairs(corpora, arguments), prose, folders.out, folders.work)


def _encoder(folders: Folders) -> None:
    train_encoder(
        sentence_passes(folders.corpora), paraphrase_groups(folders.corpora), folders.out, folders.work
    )


def _writer(folders: Folders) -> None:
    base = installed_folder()
    tokenizer = Tokenizer.from_file(str(base / TOKENIZER_FILE))
    tags = list(tagged_passages(folders.corpora))
    first = lessons(tokenizer, written_arguments("arguments"), tags)
    courses = (
        first,
        side_lessons(tokenizer, *sided_claims(), first),
        plain_lessons(tokenizer, written_arguments("plain-arguments"), tags, plain_tags()),
    )
    export_writer(SMOLLM2, train_adapter(SMOLLM2, base, courses, folders.work), folders.out / GRAPH_FILE)


def _stored(deciders: dict[str, Decider]) -> dict[str, Any]:
    return {name: decider.to_json() for name, decider in deciders.items()}


def _claims(folders: Folders) -> None:
    folders.write(claim_weights.WEIGHTS_FILE, train_claim_weights(folders.corpora).to_json())


def _evidence(folders: Folders) -> None:
    folders.write(evidence_weights.WEIGHTS_FILE, train_evidence(folders.corpora).to_json())


def _answers(folders: Folders) -> None:
    folders.write(answer_weights.WEIGHTS_FILE, train_answers(folders.corpora).to_json())


def _paper(folders: Folders) -> None:
    lexicons = learn_lexicons(folders.corpora, folders.topics, folders.wordnet)
    weights = paper.train_paper(PaperFeatures(lexicons, folders.work).parts, folders.topics)
    folders.write(paper.WEIGHTS_FILE, weights.to_json() | {"lexicons": asdict(lexicons)})


STEPS: dict[str, Callable[[Folders], None]] = {
    "vectors": lambda folders: train_vectors(folders.corpora, folders.out),
    "stance": _stance,
    "encoder": _encoder,
    "writer": _writer,
    "claims": _claims,
    "evidence": _evidence,
    "answers": _answers,
    "matcher": lambda folders: folders.write(MATCHER_FILE, _stored(train_matcher(folders.corpora))),
    "judge": lambda folders: folders.write(JUDGE_FILE, _stored(train_judge(folders.corpora))),
    "audit": lambda folders: folders.write(
        audit_weights.WEIGHTS_FILE, train_audit(folders.corpora).to_json()
    ),
    "underlining": lambda folders: train_underlining(folders.corpora, folders.out),
    "paper": _paper,
}


def write_manifest(out: Path) -> None:
    weights = (path for path in sorted(out.iterdir()) if path.suffix in (".json", ".onnx", ".npz"))
    hashes = {
        path.name: hashlib.sha256(path.read_bytes()).hexdigest() for path in weights if path.name != MANIFEST
    }
    (out / MANIFEST).write_text(json.dumps(hashes, indent=2) + "\n", encoding="utf-8")
