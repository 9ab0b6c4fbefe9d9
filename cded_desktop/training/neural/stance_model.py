"""Fine-tunes the cross-encoder that says whether a text supports or contests a statement."""

import random
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import torch
from torch.nn import functional
from transformers import AutoModelForSequenceClassification

from cded_desktop.domain.arrays import Floats
from cded_desktop.nlp.models.stance import LONGEST_PAIR, StanceLabel, token_ids
from cded_desktop.training.examples.stance_pairs import GradedPair, Pair
from cded_desktop.training.neural.export import check_export, graph_of
from cded_desktop.training.neural.loop import batches_by_length, fit, padded
from cded_desktop.training.neural.stance_graph import write_stance
from cded_desktop.training.neural.vocabulary import pruned_tokenizer

BASE = "cross-encoder/nli-deberta-v3-xsmall"
_COMMONEST_TOKENS = 24_000
_FROZEN_LAYERS = 4
"""Leaving the lowest third as it is saves a quarter of the time."""


class StanceModel(torch.nn.Module):  # type: ignore[misc]
    """DeBERTa's weights under a forward pass for short inputs.

    Within 128 tokens its position buckets are plain distances, so only the distances that occur are scored,
    where the stock code scores all 512 buckets for each token.
    """

    def __init__(self, kept_tokens: Sequence[int]) -> None:
        super().__init__()
        base = AutoModelForSequenceClassification.from_pretrained(BASE).float()
        encoder, embeddings = base.deberta.encoder, base.deberta.embeddings
        self.tokens = torch.nn.Embedding.from_pretrained(embeddings.word_embeddings.weight[list(kept_tokens)])
        self.norm, self.layers = embeddings.LayerNorm, encoder.layer
        for frozen in (self.norm, *self.layers[:_FROZEN_LAYERS]):
            frozen.requires_grad_(False)
        self.heads = torch.nn.Sequential(base.pooler.dense, torch.nn.GELU(), base.classifier)
        self.width = base.config.hidden_size // base.config.num_attention_heads
        middle = base.config.position_buckets
        distances = encoder.get_rel_embedding()[middle - LONGEST_PAIR : middle + LONGEST_PAIR]
        self.register_buffer("distances", distances.detach().clone()[None])

    def forward(self, ids: Any) -> Any:
        states = self.norm(self.tokens(ids))
        padding = (ids == 0)[:, None, None, :] * -1e4
        for layer in self.layers:
            attended = self._attend(layer.attention.self, states, padding)
            if layer is self.layers[-1]:
                # The verdict is read from the first token alone.
                states, attended = states[:, :1], attended[:, :1]
            states = layer.attention.output.LayerNorm(states + layer.attention.output.dense(attended))
            expanded = functional.gelu(layer.intermediate.dense(states))
            states = layer.output.LayerNorm(states + layer.output.dense(expanded))
        return self.heads(states[:, 0])

    def distance_tables(self) -> list[tuple[Floats, Floats]]:
        def table(projection: Any) -> Floats:
            vectors: Floats = self._by_head(projection(self.distances))[0].detach().numpy()
            return vectors

        attentions = (layer.attention.self for layer in self.layers)
        return [(table(attention.key_proj), table(attention.query_proj)) for attention in attentions]

    def _attend(self, attention: Any, states: Any, padding: Any) -> Any:
        length = states.shape[1]
        query, key = self._by_head(attention.query_proj(states)), self._by_head(attention.key_proj(states))
        near = slice(LONGEST_PAIR - length, LONGEST_PAIR + length)
        distance_keys = self._by_head(attention.key_proj(self.distances)).transpose(2, 3)[..., near]
        distance_queries = self._by_head(attention.query_proj(self.distances)).transpose(2, 3)[..., near]
        positions = torch.arange(length)
        distance = positions[:, None] - positions[None, :] + length
        scores = query @ key.transpose(2, 3)
        scores = scores + (query @ distance_keys).gather(-1, distance.expand_as(scores))
        scores = scores + (key @ distance_queries).gather(-1, distance.t().expand_as(scores)).transpose(2, 3)
        weights = (scores * (3 * self.width) ** -0.5 + padding).softmax(-1)
        return (weights @ self._by_head(attention.value_proj(states))).transpose(1, 2).flatten(2)

    def _by_head(self, states: Any) -> Any:
        heads = self.tokens.embedding_dim // self.width
        return states.reshape(states.shape[0], -1, heads, self.width).transpose(1, 2)


def train_stance(
    arguments: Sequence[Pair],
    passages: Sequence[GradedPair],
    prose: Iterable[str],
    out: Path,
    work: Path,
) -> None:
    """Trains the stance model on arguments, then passages. `prose` helps decide which rare tokens stay."""
    texts = [*prose, *(text for text, _, _ in arguments)]
    tokenizer, kept = pruned_tokenizer(BASE, texts, first=_COMMONEST_TOKENS, uses=3)
    model = StanceModel(kept)
    _teach(model, tokenizer, [(*pair, 1.0) for pair in arguments], 32, 9e-5, work / "stance-arguments.pt")
    _teach(model, tokenizer, passages, 24, 8e-5, work / "stance-passages.pt")
    write_stance(graph_of(model), model.distance_tables(), out / "stance.onnx")
    check_export(model, out / "stance.onnx", [token_ids(tokenizer, *pair[:2]) for pair in arguments[-50:]])
    tokenizer.save(str(out / "stance-tokenizer.json"), pretty=False)


def _teach(
    model: StanceModel, tokenizer: Any, pairs: Sequence[GradedPair], size: int, rate: float, checkpoint: Path
) -> None:
    rows = [(token_ids(tokenizer, text, target), _chances(v, share)) for text, target, v, share in pairs]
    batches = batches_by_length(rows, lambda row: len(row[0]), size, random.Random(0))

    def loss_of(batch: list[tuple[list[int], list[float]]]) -> Any:
        logits = model(padded([ids for ids, _ in batch])).float()
        return functional.cross_entropy(
            logits, torch.tensor([chances for _, chances in batch]), label_smoothing=0.03
        )

    trained = [parameter for parameter in model.parameters() if parameter.requires_grad]
    fit(model, [{"params": trained, "lr": rate}], batches, loss_of, checkpoint)


def _chances(verdict: StanceLabel, share: float) -> list[float]:
    return [share * (each is verdict) + (1 - share) * (each is StanceLabel.NEITHER) for each in StanceLabel]
