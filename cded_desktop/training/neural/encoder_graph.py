"""The encoder's forward pass, as it ships."""

from pathlib import Path

from cded_desktop.nlp.models.encoder import WIDTH
from cded_desktop.training.neural.graph import Graph


def write_encoder(graph: Graph, layers: int, heads: int, target: Path) -> None:
    places = graph.weights["embeddings.position_embeddings.weight"]
    places = places + graph.weights["embeddings.token_type_embeddings.weight"][0]
    states = graph.op(
        "Add", graph.tokens("embeddings.word_embeddings"), graph.cut(places, 0, [0], graph.length)
    )
    states = graph.norm(states, "embeddings.LayerNorm")
    for layer in (f"layers.{number}" for number in range(layers)):
        projections = (f"{layer}.attention.self.{name}" for name in ("query", "key", "value"))
        query, key, value = graph.by_head(states, heads, *projections)
        scores = graph.op("FusedMatMul", query, key, transB=1, alpha=(WIDTH // heads) ** -0.5)
        states = graph.attended(states, scores, value, layer)
    mean = graph.op("ReduceMean", states, [1], keepdims=0)
    summary = graph.op("Concat", mean, graph.op("Gather", states, 0, axis=1), axis=1)
    outputs = {
        "embedding": graph.op("LpNormalization", graph.dense(mean, "heads.embedding")),
        "scores": graph.two_layers(summary, "heads.scores.0", "heads.scores.2"),
        "edges": graph.two_layers(states, "heads.edges.0", "heads.edges.2"),
    }
    graph.save(outputs, target)
