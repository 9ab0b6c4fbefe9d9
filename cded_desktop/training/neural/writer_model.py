"""Fine-tunes the model that words premises. Its token vectors stay as the base model has them."""

import random
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from torch.nn import functional
from transformers import T5ForConditionalGeneration

from cded_desktop.nlp.models.writer import (
    END,
    LONGEST_PREMISE,
    LONGEST_PROMPT,
    START,
    Table,
    frame_token,
    prompt_ids,
)
from cded_desktop.training.corpora.written_premises import MOST_PREMISES, Example
from cded_desktop.training.neural.export import export_int8_blocks
from cded_desktop.training.neural.loop import batches_by_length, fit, padded
from cded_desktop.training.neural.t5 import MASKED, Decoder, Encoder
from cded_desktop.training.neural.vocabulary import pruned_tokenizer

BASE = "google/flan-t5-small"
_PLAIN_PASSES = 3
_STEPS_IN_A_DEVIATION = 4


class _Row(NamedTuple):
    prompt: list[int]
    premises: list[list[int]]
    """Each runs from its frame's token to the end token."""

    def size(self) -> int:
        """Orders rows by their premises' length, roughly, and then by their prompt's."""
        return sum(map(len, self.premises)) // 8 * LONGEST_PROMPT + len(self.prompt)


class WriterModel(torch.nn.Module):  # type: ignore[misc]
    def __init__(self, kept_tokens: list[int]) -> None:
        super().__init__()
        base = T5ForConditionalGeneration.from_pretrained(BASE).float()
        self.encoder, self.decoder = Encoder(base), Decoder(base, MOST_PREMISES)
        self.read, self.written = (_coarse(each.weight[kept_tokens]) for each in (base.shared, base.lm_head))
        self.usual = np.arange(len(kept_tokens))

    def loss(self, batch: list[_Row]) -> Any:
        prompts = padded([row.prompt for row in batch])
        given = padded([[each for ids in row.premises for each in (START, *ids[:-1])] for row in batch])
        wanted = padded([[each for ids in row.premises for each in ids] for row in batch])
        premise = (given == START).cumsum(1)
        visible = (premise[:, :, None] == premise[:, None, :]).tril()
        padding = (prompts == 0)[:, None, None, :] * MASKED
        argument = self.encoder(torch.from_numpy(self.read[prompts.numpy()]), padding)
        vectors = torch.from_numpy(self.read[given.numpy()])
        states = self.decoder.teach(vectors, argument, ~visible[:, None] * MASKED, padding)
        allowed = np.union1d(self.usual, prompts.numpy())
        logits = states[wanted > 0] @ torch.from_numpy(self.written[allowed]).T
        targets = torch.searchsorted(torch.from_numpy(allowed), wanted[wanted > 0])
        return functional.cross_entropy(logits.float(), targets)

    def export(self, out: Path) -> None:
        vectors = torch.from_numpy(self.read[np.arange(3, 12)])[None]
        axes = {"vectors": {1: "prompt"}, "argument": {3: "prompt"}}
        export_int8_blocks(self.encoder, (vectors,), axes, out / "writer-encoder.onnx")
        argument = self.encoder(vectors).detach()
        examples = (vectors[0, :2, None], argument, argument[..., :3, :].repeat(1, 2, 1, 1, 1))
        axes = {
            "vectors": {0: "rows"},
            "argument": {3: "prompt"},
            "past": {1: "rows", 3: "earlier"},
            "states": {0: "rows"},
            "seen": {1: "rows", 3: "so_far"},
        }
        export_int8_blocks(self.decoder, examples, axes, out / "writer-decoder.onnx")
        np.savez_compressed(
            out / "writer-tokens.npz",
            read=self.read.steps,
            read_scales=self.read.scales,
            written=self.written.steps,
            written_scales=self.written.scales,
            usual=self.usual,
        )


def train_writer(
    free: Sequence[Example], plain: Sequence[Example], prose: Iterable[str], out: Path, work: Path
) -> None:
    """Taught only `free` premises, a model this small babbles, so it ends on `plain` ones.

    The vocabulary keeps the tokens of `prose`, which leaves out the base model's other languages.
    """
    texts = [text for each in free for text in (each.reason, each.conclusion, *each.premises.values())]
    tokenizer, kept = pruned_tokenizer(BASE, [*prose, *texts], first=1000, uses=2)
    model = WriterModel(kept)
    _teach(model, [_row(tokenizer, each) for each in free], 1, work / "writer.pt")
    _teach(model, [_row(tokenizer, each) for each in plain], _PLAIN_PASSES, work / "writer-plain.pt")
    model.export(out)
    tokenizer.save(str(out / "writer-tokenizer.json"), pretty=False)


def _teach(model: WriterModel, rows: list[_Row], passes: int, checkpoint: Path) -> None:
    rows, chance = [row for row in rows if row.premises], random.Random(0)
    model.usual = np.unique([token for row in rows for ids in row.premises for token in ids])
    batches = [batch for _ in range(passes) for batch in batches_by_length(rows, _Row.size, 16, chance)]
    fit(model, [{"params": list(model.parameters()), "lr": 8e-4}], batches, model.loss, checkpoint)


def _row(tokenizer: Any, example: Example) -> _Row:
    premises = [
        [frame_token(tokenizer, frame), *tokenizer.encode(text).ids, END]
        for frame, text in example.premises.items()
    ]
    prompt = prompt_ids(tokenizer, example.reason, example.conclusion)
    return _Row(prompt, [ids for ids in premises if len(ids) <= LONGEST_PREMISE + 1])


def _coarse(weights: Any) -> Table:
    vectors = weights.detach().numpy()
    scales = vectors.std(axis=1, keepdims=True) / _STEPS_IN_A_DEVIATION
    return Table(np.round(vectors / scales).astype(np.int8), scales)
