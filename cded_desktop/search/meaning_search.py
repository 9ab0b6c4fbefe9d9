"""Finds the sentences closest in meaning to a query. The engine runs the encoder."""

import heapq
import sqlite3
from collections.abc import Iterator

import numpy as np

from cded_desktop.domain.arrays import Floats
from cded_desktop.engine import calls, jobs
from cded_desktop.search.index import CaseText, digest
from cded_desktop.search.word_search import Excerpt

_SCALE = 254
"""No part of a unit vector of this width comes near a half, so each fits in a byte at this scale."""
_RELATED = 0.35


def model_stamp() -> str:
    """A stamp that identifies the encoder, since two encoders' vectors cannot be compared."""
    return digest(_as_bytes(_embedding("A sentence by which to tell one encoder from another.")))


def cases_lacking_meanings(index: sqlite3.Connection, model: str) -> list[str]:
    query = "SELECT DISTINCT case_id FROM members WHERE key NOT IN (SELECT key FROM meanings WHERE model = ?)"
    return [case_id for (case_id,) in index.execute(query, (model,))]


def add_meanings(index: sqlite3.Connection, members: list[CaseText], model: str) -> Iterator[float]:
    known = {key for (key,) in index.execute("SELECT key FROM meanings WHERE model = ?", (model,))}
    for done, member in enumerate(members):
        if member.key in known:
            continue
        if isinstance(member.content, str):
            bounds, embeddings = np.array([[0, len(member.content)]]), _embedding(member.content)
        else:
            for share in calls.steps(jobs.read_sentences, member.content):
                if share is not calls.Waiting.STILL:
                    yield (done + share) / len(members)
            bounds, embeddings = calls.begin(jobs.sentence_vectors, member.content).result()
        row = (member.key, model, bounds.astype("<i4").tobytes(), _as_bytes(embeddings))
        index.execute("INSERT OR REPLACE INTO meanings VALUES (?, ?, ?, ?)", row)
        yield done / len(members)


def find(index: sqlite3.Connection, query: str, model: str, limit: int) -> list[Excerpt]:
    """The sentences nearest the query, best first. One text's vectors are in memory at a time."""
    wanted = _embedding(query) / _SCALE
    found: list[tuple[float, str, int, int]] = []
    for key, bounds, embeddings in index.execute(
        "SELECT key, bounds, embeddings FROM meanings WHERE model = ?", (model,)
    ):
        scores = np.frombuffer(embeddings, np.int8).reshape(-1, len(wanted)).astype(np.float32) @ wanted
        rows = np.flatnonzero(scores >= _RELATED)
        rows = rows[np.argsort(-scores[rows], kind="stable")[:limit]]
        spans = np.frombuffer(bounds, "<i4").reshape(-1, 2)[rows].tolist()
        found += [
            (score, key, start, end) for score, (start, end) in zip(scores[rows].tolist(), spans, strict=True)
        ]
    best = heapq.nlargest(limit, found)
    return [excerpt for _, key, start, end in best for excerpt in _excerpts(index, key, start, end)]


def _excerpts(index: sqlite3.Connection, key: str, start: int, end: int) -> Iterator[Excerpt]:
    query = "SELECT start, text FROM lines WHERE key = ? AND start <= ? ORDER BY start DESC LIMIT 1"
    for offset, line in index.execute(query, (key, start)).fetchall():
        yield Excerpt(key, start, line[start - offset : end - offset])


def _as_bytes(embeddings: Floats) -> bytes:
    scaled = np.rint(embeddings.astype(np.float32) * _SCALE)
    return np.clip(scaled, -127, 127).astype(np.int8).tobytes()


def _embedding(text: str) -> Floats:
    embedding: Floats = calls.begin(jobs.embed, [text]).result()[0]
    return embedding
