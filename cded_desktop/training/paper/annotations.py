"""Entities and grammatical slots for every sentence. Parsing is slow, so results are kept on disk."""

import hashlib
import json
from dataclasses import asdict, dataclass
from pathlib import Path

from spacy.tokens import Doc

from cded_desktop.nlp.models.parser import english
from cded_desktop.nlp.text.collection import Collection
from cded_desktop.nlp.text.content_words import stems
from cded_desktop.nlp.text.model_text import plain

ENTITIES = ("PERSON", "ORG", "GPE", "DATE", "PERCENT", "CARDINAL")
SLOTS = {
    "subject": ("nsubj", "nsubjpass"),
    "object": ("dobj", "attr", "acomp"),
    "complement": ("ccomp", "xcomp"),
}
_OPINION_VERBS = frozenset(
    [
        "argue",
        "assert",
        "believe",
        "claim",
        "conclude",
        "declare",
        "find",
        "note",
        "rule",
        "say",
        "state",
        "suggest",
        "warn",
        "write",
    ]
)
_MOST_WORDS_BETWEEN = 10


@dataclass(frozen=True)
class Annotation:
    entities: list[str]
    slots: dict[str, list[str]]
    has_named_opinion: bool
    """A person or body, then up to ten words, then a verb of opinion."""


def annotate(collection: Collection, work: Path) -> list[Annotation]:
    annotations = []
    for reading in collection.readings:
        texts = [plain(span.of(reading.document.text)) for span in reading.sentences]
        path = work / "parses" / f"{hashlib.sha256(json.dumps(texts).encode()).hexdigest()[:32]}.json"
        if not path.exists():
            parses = english().pipe(texts, batch_size=64)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.with_suffix(".part").write_text(json.dumps([asdict(_annotation(words)) for words in parses]))
            path.with_suffix(".part").replace(path)
        annotations += [Annotation(**stored) for stored in json.loads(path.read_bytes())]
    return annotations


def _annotation(words: Doc) -> Annotation:
    slots = {
        slot: stems(" ".join(part.text for word in words if word.dep_ in roles for part in word.subtree))
        for slot, roles in SLOTS.items()
    }
    has_named_opinion = any(
        word.lemma_ in _OPINION_VERBS
        for entity in words.ents
        if entity.label_ in ("PERSON", "ORG")
        for word in words[entity.end : entity.end + _MOST_WORDS_BETWEEN + 1]
    )
    return Annotation([entity.label_ for entity in words.ents], slots, has_named_opinion)
