"""T5's weights under forward passes that export as two small graphs, and that take vectors, not token ids."""

from typing import Any

import torch
from torch.nn import functional

from cded_desktop.nlp.models.writer import LONGEST_PREMISE, LONGEST_PROMPT

_DROPOUT = 0.1
MASKED = -1e4


class _Stack(torch.nn.Module):  # type: ignore[misc]
    def __init__(self, stack: Any, longest: int) -> None:
        super().__init__()
        self.blocks, self.norm, self.head_count = stack.block, stack.final_layer_norm, stack.config.num_heads
        first = stack.block[0].layer[0].SelfAttention
        self.register_buffer("positions", first.compute_bias(longest, longest).detach().clone())

    def _by_head(self, states: Any) -> Any:
        return states.unflatten(2, (self.head_count, -1)).transpose(1, 2)

    def _keys_and_values(self, attention: Any, states: Any) -> tuple[Any, Any]:
        return self._by_head(attention.k(states)), self._by_head(attention.v(states))

    def _attended(self, attention: Any, states: Any, keys: Any, values: Any, bias: Any) -> Any:
        scores = self._by_head(attention.q(states)) @ keys.transpose(2, 3)
        weights = (scores if bias is None else scores + bias).softmax(-1)
        return self._dropped(attention.o((weights @ values).transpose(1, 2).flatten(2)))

    def _fed_forward(self, layer: Any, states: Any) -> Any:
        dense, normed = layer.DenseReluDense, layer.layer_norm(states)
        gate = functional.gelu(dense.wi_0(normed), approximate="tanh")
        return states + self._dropped(dense.wo(gate * dense.wi_1(normed)))

    def _dropped(self, states: Any) -> Any:
        return functional.dropout(states, _DROPOUT, self.training)


class Encoder(_Stack):
    """Gives the keys and values that each layer of the decoder attends to, so they are made only once."""

    def __init__(self, base: Any) -> None:
        super().__init__(base.encoder, LONGEST_PROMPT)
        self.readers = torch.nn.ModuleList(block.layer[1].EncDecAttention for block in base.decoder.block)

    def forward(self, states: Any, padding: Any = None) -> Any:
        bias = self.positions[:, :, : states.shape[1], : states.shape[1]]
        bias = bias if padding is None else bias + padding
        for own, feed in (block.layer for block in self.blocks):
            normed = own.layer_norm(states)
            seen = self._keys_and_values(own.SelfAttention, normed)
            states = self._fed_forward(feed, states + self._attended(own.SelfAttention, normed, *seen, bias))
        states = self.norm(states)
        return torch.stack([part for each in self.readers for part in self._keys_and_values(each, states)])


class Decoder(_Stack):
    def __init__(self, base: Any, premises_in_a_row: int) -> None:
        super().__init__(base.decoder, premises_in_a_row * (LONGEST_PREMISE + 2))

    def forward(self, states: Any, argument: Any, past: Any) -> tuple[Any, Any]:
        """One token for each row. `past` holds the keys and values of the earlier ones."""
        done = past.shape[3]
        states, seen = self._run(states, argument, self.positions[:, :, done, None, : done + 1], None, past)
        return states, torch.stack(seen)

    def teach(self, states: Any, argument: Any, mask: Any, padding: Any) -> Any:
        """All tokens at once. Positions are relative, so `mask` can keep apart the premises in one row."""
        length = states.shape[1]
        return self._run(states, argument, self.positions[:, :, :length, :length] + mask, padding, None)[0]

    def _run(self, states: Any, argument: Any, bias: Any, padding: Any, past: Any) -> tuple[Any, list[Any]]:
        seen: list[Any] = []
        parts = argument.unbind(0)
        for own, cross, feed in (block.layer for block in self.blocks):
            normed, number = own.layer_norm(states), len(seen)
            for part in self._keys_and_values(own.SelfAttention, normed):
                seen.append(part if past is None else torch.cat([past[len(seen)], part], 2))
            states = states + self._attended(own.SelfAttention, normed, seen[-2], seen[-1], bias)
            states = states + self._attended(
                cross.EncDecAttention, cross.layer_norm(states), parts[number], parts[number + 1], padding
            )
            states = self._fed_forward(feed, states)
        return self.norm(states), seen
