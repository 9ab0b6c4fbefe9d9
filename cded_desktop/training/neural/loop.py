"""One seeded, resumable training loop for all the neural models."""

import logging
import random
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

import torch

Item = TypeVar("Item")
Batch = TypeVar("Batch")

_WARM_UP_SHARE = 0.06
_log = logging.getLogger(__name__)


def batches_by_length(
    items: Sequence[Item], length: Callable[[Item], int], size: int, rng: random.Random
) -> list[list[Item]]:
    """Items of like length go together, since padding costs as much as text."""
    shuffled = rng.sample(list(items), len(items))
    batches = []
    for start in range(0, len(shuffled), size * 40):
        pool = sorted(shuffled[start : start + size * 40], key=length)
        batches += [pool[index : index + size] for index in range(0, len(pool), size)]
    rng.shuffle(batches)
    return batches


def padded(rows: Sequence[Sequence[float]], filler: float = 0) -> Any:
    width = max(map(len, rows))
    return torch.tensor([[*row, *[filler] * (width - len(row))] for row in rows])


def fit(
    model: Any,
    groups: list[dict[str, Any]],
    batches: Sequence[Batch],
    loss_of: Callable[[Batch], Any],
    checkpoint: Path,
    checkpoint_every: int = 100,
) -> None:
    """Runs through `batches` once, going on from `checkpoint` if it exists. `groups` are AdamW's."""
    optimiser = torch.optim.AdamW(groups, weight_decay=0.01, fused=True)
    peaks = [group["lr"] for group in optimiser.param_groups]
    done = _resume(model, optimiser, checkpoint, len(batches))
    # bfloat16 is four times as fast where the processor has it, and far slower where it is emulated.
    has_bfloat16 = torch.cpu._is_avx512_bf16_supported()
    # Sharp attention makes numbers so small that Intel's processors slow down on them.
    torch.set_flush_denormal(True)
    started, losses = time.monotonic(), []
    model.train()
    for step in range(done, len(batches)):
        torch.manual_seed(step)
        progress = (step + 1) / len(batches)
        for group, peak in zip(optimiser.param_groups, peaks, strict=True):
            group["lr"] = peak * min(progress / _WARM_UP_SHARE, (1 - progress) / (1 - _WARM_UP_SHARE))
        with torch.autocast("cpu", dtype=torch.bfloat16, enabled=has_bfloat16):
            loss = loss_of(batches[step])
        loss.backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0, foreach=True)
        optimiser.step()
        optimiser.zero_grad()
        losses.append(loss.item())
        if (step + 1) % checkpoint_every == 0 or step + 1 == len(batches):
            state = {"model": model.state_dict(), "optimiser": optimiser.state_dict()}
            torch.save(state | {"done": step + 1, "total": len(batches)}, checkpoint.with_suffix(".part"))
            checkpoint.with_suffix(".part").replace(checkpoint)
            mean_loss, seconds = sum(losses) / len(losses), time.monotonic() - started
            _log.info(
                "%s: step %d of %d, loss %.3f, %.0f s",
                checkpoint.stem,
                step + 1,
                len(batches),
                mean_loss,
                seconds,
            )
            losses = []
    model.eval()


def _resume(model: Any, optimiser: Any, checkpoint: Path, total: int) -> int:
    checkpoint.parent.mkdir(parents=True, exist_ok=True)
    if not checkpoint.exists():
        return 0
    state = torch.load(checkpoint, weights_only=True)
    if state["total"] != total:
        raise ValueError(f"{checkpoint} comes from other training data. Delete it to start again.")
    model.load_state_dict(state["model"])
    optimiser.load_state_dict(state["optimiser"])
    return int(state["done"])
