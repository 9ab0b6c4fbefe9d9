"""Fine-tunes the sentence encoder: MiniLM with our heads, its embedding held close to the original's."""

import json
import random
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from tokenizers import Tokenizer
from torch.nn import functional
from transformers import AutoModel, AutoTokenizer

from cded_desktop.nlp.models.encoder import WIDTH, Head
from cded_desktop.nlp.text.model_text import blanked
from cded_desktop.training.examples.encoder_examples import Example
from cded_desktop.training.neural.encoder_graph import write_encoder
from cded_desktop.training.neural.export import check_export, graph_of
from cded_desktop.training.neural.loop import batches_by_length, fit, padded

BASE = "sentence-transformers/all-MiniLM-L6-v2"
_FROZEN_LAYERS = 3
_LONGEST_SENTENCE = 112
_NO_LABEL = -100
_IMITATION_WEIGHT = 6.0
_SIMILARITY_SCALE = 20.0


class Encoder(torch.nn.Module):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        base = AutoModel.from_pretrained(BASE).float()
        self.embeddings = base.embeddings.requires_grad_(False)
        self.layers = base.encoder.layer
        self.layers[:_FROZEN_LAYERS].requires_grad_(False)
        self.head_count = base.config.num_attention_heads
        self.heads = torch.nn.ModuleDict(
            {
                "embedding": torch.nn.Linear(WIDTH, WIDTH, bias=False),
                "scores": torch.nn.Sequential(
                    torch.nn.Linear(2 * WIDTH, 256), torch.nn.GELU(), torch.nn.Linear(256, len(Head))
                ),
                "edges": torch.nn.Sequential(
                    torch.nn.Linear(WIDTH, 64), torch.nn.GELU(), torch.nn.Linear(64, 2)
                ),
            }
        )
        torch.nn.init.eye_(self.heads["embedding"].weight)

    def forward(self, ids: Any) -> tuple[Any, Any, Any]:
        return self.upper(self.lower(ids), ids)

    def lower(self, ids: Any) -> Any:
        """The states after the frozen layers, which the original model shares."""
        tables = self.embeddings
        places = tables.position_embeddings.weight[: ids.shape[1]] + tables.token_type_embeddings.weight[0]
        states = tables.LayerNorm(tables.word_embeddings(ids) + places)
        return self._through(self.layers[:_FROZEN_LAYERS], states, ids)

    def upper(self, states: Any, ids: Any) -> tuple[Any, Any, Any]:
        states, present = self._through(self.layers[_FROZEN_LAYERS:], states, ids), (ids != 0)[..., None]
        mean = (states * present).sum(1) / present.sum(1)
        embedding = functional.normalize(self.heads["embedding"](mean).float(), dim=-1)
        scores = self.heads["scores"](torch.cat([mean, states[:, 0]], -1))
        return embedding, scores.float(), self.heads["edges"](states).float() + ~present * -1e4

    def _through(self, layers: Any, states: Any, ids: Any) -> Any:
        padding = (ids == 0)[:, None, None, :] * -1e4
        for layer in layers:
            attended = self._attend(layer.attention.self, states, padding)
            states = layer.attention.output.LayerNorm(states + layer.attention.output.dense(attended))
            expanded = functional.gelu(layer.intermediate.dense(states))
            states = layer.output.LayerNorm(states + layer.output.dense(expanded))
        return states

    def _attend(self, attention: Any, states: Any, padding: Any) -> Any:
        shape = (states.shape[0], -1, self.head_count, WIDTH // self.head_count)
        parts = (attention.query, attention.key, attention.value)
        query, key, value = (part(states).reshape(shape).transpose(1, 2) for part in parts)
        weights = (query @ key.transpose(2, 3) * shape[-1] ** -0.5 + padding).softmax(-1)
        return (weights @ value).transpose(1, 2).flatten(2)


@dataclass(frozen=True)
class _Row:
    ids: list[int]
    targets: list[float]
    edges: tuple[int, int]


@dataclass(frozen=True)
class _Batch:
    rows: list[_Row]
    is_paired: bool = False
    """The first half of the rows say the same as the second half, in order."""


def load_base_tokenizer() -> Tokenizer:
    description = json.loads(AutoTokenizer.from_pretrained(BASE).backend_tokenizer.to_str())
    # With no special tokens, a user's "[PAD]" is plain text.
    tokenizer = Tokenizer.from_str(json.dumps(description | {"added_tokens": [], "padding": None}))
    tokenizer.enable_truncation(_LONGEST_SENTENCE)
    return tokenizer


def train_encoder(
    passes: list[list[Example]], paraphrases: list[list[tuple[str, str]]], out: Path, work: Path
) -> None:
    torch.manual_seed(0)
    tokenizer, model = load_base_tokenizer(), Encoder()
    batches = _schedule(tokenizer, passes, paraphrases)
    imitated = _teacher(Encoder().eval())

    def loss_of(batch: _Batch) -> Any:
        ids = padded([row.ids for row in batch.rows])
        states = model.lower(ids)
        embeddings, scores, edges = model.upper(states, ids)
        loss = (
            _IMITATION_WEIGHT * (embeddings - imitated(batch.rows, states, ids)).square().sum(-1).mean() / 2
        )
        return loss + (_similarity_loss(embeddings) if batch.is_paired else _label_loss(batch, scores, edges))

    groups = [
        {"params": model.layers[_FROZEN_LAYERS:].parameters(), "lr": 2e-4},
        {"params": model.heads.parameters(), "lr": 6e-4},
    ]
    fit(model, groups, batches, loss_of, work / "encoder.pt")
    write_encoder(graph_of(model), len(model.layers), model.head_count, out / "encoder.onnx")
    check_export(model, out / "encoder.onnx", [batch.rows[0].ids for batch in batches[:50]])
    tokenizer.save(str(out / "encoder-tokenizer.json"), pretty=False)


def _teacher(original: Encoder) -> Any:
    known: dict[tuple[int, ...], Any] = {}

    def embeddings(rows: list[_Row], states: Any, ids: Any) -> Any:
        if new := [number for number, row in enumerate(rows) if tuple(row.ids) not in known]:
            with torch.no_grad():
                vectors = original.upper(states[new], ids[new])[0]
            known.update(zip((tuple(rows[number].ids) for number in new), vectors, strict=True))
        return torch.stack([known[tuple(row.ids)] for row in rows])

    return embeddings


def _schedule(
    tokenizer: Tokenizer, passes: list[list[Example]], paraphrases: list[list[tuple[str, str]]]
) -> list[_Batch]:
    rng = random.Random(0)
    batches = []
    for number, examples in enumerate(passes):
        rows = [_row(tokenizer, example) for example in examples]
        this_pass = [_Batch(group) for group in batches_by_length(rows, lambda row: len(row.ids), 32, rng)]
        for pairs in paraphrases[number :: len(passes)]:
            texts = [text for side in zip(*pairs, strict=True) for text in side]
            this_pass.append(_Batch([_row(tokenizer, Example(text)) for text in texts], is_paired=True))
        batches += rng.sample(this_pass, len(this_pass))
    return batches


def _row(tokenizer: Tokenizer, example: Example) -> _Row:
    tokens = tokenizer.encode(blanked(example.text))
    edges = (_NO_LABEL, _NO_LABEL)
    if claim := example.claim:
        inside = [
            i for i, (start, end) in enumerate(tokens.offsets) if start < claim.end and end > claim.start
        ]
        edges = (inside[0], inside[-1]) if inside else edges
    return _Row(tokens.ids, [float(example.targets.get(head, _NO_LABEL)) for head in Head], edges)


def _label_loss(batch: _Batch, scores: Any, edges: Any) -> Any:
    targets = torch.tensor([row.targets for row in batch.rows])
    losses = functional.binary_cross_entropy_with_logits(scores, targets.clamp(min=0), reduction="none")
    edge_targets = torch.tensor([row.edges for row in batch.rows])
    edge_loss = functional.cross_entropy(edges, edge_targets, reduction="sum")
    return ((losses * (targets >= 0)).sum() + edge_loss) / len(batch.rows)


def _similarity_loss(embeddings: Any) -> Any:
    texts, paraphrases = embeddings.chunk(2)
    similarities = (texts @ paraphrases.T).float() * _SIMILARITY_SCALE
    return functional.cross_entropy(similarities, torch.arange(len(texts)))
