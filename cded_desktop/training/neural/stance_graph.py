"""The stance model's forward pass, as it ships.

DeBERTa adds two terms to the attention of token i to token j: i's query against a key for their distance, and
j's key against a query for it. Row `LONGEST_PAIR + i - j` of each table belongs to that distance.
"""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from cded_desktop.domain.arrays import Floats
from cded_desktop.nlp.models.stance import LONGEST_PAIR
from cded_desktop.training.neural.graph import Graph

_RANK = 16
"""Of a head's 64 directions in a table. Leaving out the rest moves the logits less than int8 itself does."""


def write_stance(graph: Graph, tables: Sequence[tuple[Floats, Floats]], target: Path) -> None:
    """Writes the stance model as ONNX. `tables` has each layer's keys and queries for distances."""
    heads, _, width = tables[0][0].shape
    scale = (3 * width) ** -0.5
    distances = _Distances(graph, heads)
    states = graph.norm(graph.tokens("tokens"), "norm")
    for number, (keys, queries) in enumerate(tables):
        layer = f"layers.{number}"
        projections = (f"{layer}.attention.self.{name}_proj" for name in ("query", "key", "value"))
        query, key, value = graph.by_head(states, heads, *projections)
        by_query = distances.scores(query, scale * keys[:, ::-1])
        by_key = distances.scores(key, scale * np.roll(queries, -1, axis=1))
        by_distance = graph.op("Add", by_query, graph.op("Transpose", by_key, perm=[0, 2, 1]))
        scores = graph.op("Add", graph.op("FusedMatMul", query, key, transB=1, alpha=scale), by_distance)
        if number == len(tables) - 1:
            # The verdict is read from the first token alone.
            states, scores = (graph.cut(each, 1, [0], [1]) for each in (states, scores))
        states = graph.attended(states, scores, value, layer)
    logits = graph.two_layers(graph.op("Gather", states, 0, axis=1), "heads.0", "heads.2")
    graph.save({"logits": logits}, target)


class _Distances:
    def __init__(self, graph: Graph, heads: int) -> None:
        self._graph, self._heads = graph, heads
        length = graph.length
        self._near = graph.op("Sub", [LONGEST_PAIR], length), graph.op("Add", [LONGEST_PAIR], length)
        first = graph.op("Sub", length, [1])
        row = graph.op("Add", first, length)
        self._used = first, graph.op("Add", first, graph.op("Mul", length, row))
        self._shorter_rows = graph.op("Concat", [heads], length, row, axis=0)

    def scores(self, vectors: str, table: Floats) -> str:
        """For tokens m and n, m's vector against row `LONGEST_PAIR - 1 + n - m` of the table."""
        graph = self._graph
        basis = np.linalg.svd(table, full_matrices=False)[2][:, :_RANK].transpose(0, 2, 1)
        near = graph.cut(table @ basis, 1, *self._near)
        products = graph.op("FusedMatMul", graph.op("MatMul", vectors, basis), near, transB=1)
        # Cut again into rows that are one shorter, each row is shifted one place further than the last.
        flat = graph.cut(graph.op("Reshape", products, [self._heads, -1]), 1, *self._used)
        return graph.cut(graph.op("Reshape", flat, self._shorter_rows), 2, [0], graph.length)
