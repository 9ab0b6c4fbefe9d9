"""The search index. It lives in the cache, and holds nothing that cannot be made again from the cases.

A *text* is a document or one item of the user's work. It is keyed by its content, so that it is indexed once
however many cases hold it.
"""

import hashlib
import sqlite3
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from cded_desktop.cases.review import listed_claims
from cded_desktop.domain.case import Case
from cded_desktop.domain.document import Document, Role
from cded_desktop.storage.database import transaction

_SCHEMA = """
PRAGMA synchronous = OFF;
CREATE TABLE IF NOT EXISTS cases (id TEXT PRIMARY KEY, stamp TEXT);
CREATE TABLE IF NOT EXISTS members (case_id TEXT, key TEXT, kind TEXT, item_id TEXT, name TEXT);
CREATE INDEX IF NOT EXISTS members_by_key ON members (key);
CREATE TABLE IF NOT EXISTS texts (key TEXT PRIMARY KEY);
CREATE TABLE IF NOT EXISTS lines (id INTEGER PRIMARY KEY, key TEXT, start INTEGER, text TEXT);
CREATE INDEX IF NOT EXISTS lines_by_key ON lines (key, start);
CREATE VIRTUAL TABLE IF NOT EXISTS words
    USING fts5(text, content = lines, content_rowid = id, tokenize = 'porter unicode61 remove_diacritics 2');
CREATE TABLE IF NOT EXISTS meanings (key TEXT PRIMARY KEY, model TEXT, bounds BLOB, embeddings BLOB);
"""


class TextKind(StrEnum):
    DOCUMENT = "document"
    MOTION = "motion"
    CLAIM = "claim"
    HEADING = "heading"
    CARD = "card"
    ANALYTIC = "analytic"
    OPPONENT = "opponent"
    NOTE = "note"


@dataclass(frozen=True, slots=True)
class CaseText:
    """One text of one case."""

    key: str
    kind: TextKind
    item_id: str
    content: Document | str

    @property
    def name(self) -> str:
        return "" if isinstance(self.content, str) else self.content.name


def open_index(target: Path | str) -> sqlite3.Connection:
    connection = sqlite3.connect(target, isolation_level=None, check_same_thread=False)
    try:
        connection.executescript(_SCHEMA)
    except BaseException:
        connection.close()
        raise
    return connection


def members_of(case: Case) -> list[CaseText]:
    work = [
        (TextKind.MOTION, "", case.motion),
        *((TextKind.CLAIM, claim.id, claim.text) for claim in listed_claims(case) if claim.shown),
        *((TextKind(entry.kind), entry.id, entry.text) for entry in case.brief),
        *((TextKind.OPPONENT, claim.id, claim.text) for claim in case.opponent_claims),
        *((TextKind.OPPONENT, claim.id, kept.text) for claim in case.opponent_claims for kept in claim.kept),
        (TextKind.NOTE, "", case.notes),
    ]
    lines = [(kind, item_id, storable(line)) for kind, item_id, text in work for line in text.splitlines()]
    return [
        *(CaseText(item.key, TextKind.DOCUMENT, "", item.document) for item in case.documents),
        *(
            CaseText(f"work:{digest(line)}", kind, item_id, line)
            for kind, item_id, line in lines
            if line.strip()
        ),
    ]


def digest(value: object) -> str:
    return hashlib.sha256(ascii(value).encode()).hexdigest()[:32]


def storable(text: str) -> str:
    return text.encode(errors="replace").decode()


def stamps(index: sqlite3.Connection) -> dict[str, str]:
    """Each indexed case's stamp, which tells what state of it is in the index."""
    return dict(index.execute("SELECT id, stamp FROM cases"))


def add_case(index: sqlite3.Connection, case_id: str, stamp: str, members: list[CaseText]) -> Iterator[float]:
    """Indexes a case, and yields the share that is done, though never within a transaction."""
    known = {key for (key,) in index.execute("SELECT key FROM texts")}
    for done, member in enumerate(members):
        if member.key not in known:
            _add_text(index, member)
            yield done / len(members)
    rows = [(case_id, member.key, member.kind, member.item_id, storable(member.name)) for member in members]
    with transaction(index):
        index.execute("DELETE FROM members WHERE case_id = ?", (case_id,))
        index.executemany("INSERT INTO members VALUES (?, ?, ?, ?, ?)", rows)
        index.execute("INSERT OR REPLACE INTO cases VALUES (?, ?)", (case_id, stamp))


def keep_only(index: sqlite3.Connection, case_ids: set[str]) -> None:
    """Forgets other cases, and every text that no case holds any longer."""
    with transaction(index):
        for case_id in stamps(index).keys() - case_ids:
            index.execute("DELETE FROM cases WHERE id = ?", (case_id,))
            index.execute("DELETE FROM members WHERE case_id = ?", (case_id,))
        for key in index.execute(
            "SELECT key FROM texts WHERE key NOT IN (SELECT key FROM members)"
        ).fetchall():
            index.execute(
                "INSERT INTO words (words, rowid, text) SELECT 'delete', id, text FROM lines WHERE key = ?",
                key,
            )
            for table in ("texts", "lines", "meanings"):
                index.execute(f"DELETE FROM {table} WHERE key = ?", key)


def _add_text(index: sqlite3.Connection, member: CaseText) -> None:
    content = member.content
    if isinstance(content, str):
        lines = [(member.key, 0, content)]
    else:
        spans = (paragraph.span for paragraph in content.paragraphs if paragraph.role is not Role.FURNITURE)
        lines = [(member.key, span.start, span.of(content.text)) for span in spans]
    with transaction(index):
        if index.execute("INSERT OR IGNORE INTO texts VALUES (?)", (member.key,)).rowcount:
            index.executemany("INSERT INTO lines (key, start, text) VALUES (?, ?, ?)", lines)
            index.execute(
                "INSERT INTO words (rowid, text) SELECT id, text FROM lines WHERE key = ?", (member.key,)
            )
