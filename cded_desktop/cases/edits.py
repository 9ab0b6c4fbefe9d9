"""Edits to a case's settings and documents. Each is called without its `case` and gives an `Edit`."""

import datetime
from collections.abc import Iterable
from dataclasses import replace

from cded_desktop.cases.history import edit
from cded_desktop.cases.validation import without_stale_results
from cded_desktop.domain.case import Case, CaseDocument
from cded_desktop.domain.document import Document, Source
from cded_desktop.domain.findings import Stance


def one_line(text: str) -> str:
    return " ".join(text.split())


@edit("rename case")
def rename(case: Case, name: str) -> Case:
    return replace(case, name=one_line(name))


@edit("change motion")
def set_motion(case: Case, motion: str) -> Case:
    return replace(case, motion=one_line(motion))


@edit("change side")
def set_side(case: Case, side: Stance) -> Case:
    return replace(case, side=Stance(side))


@edit("change strictness", merges=True)
def set_strictness(case: Case, strictness: float) -> Case:
    return replace(case, strictness=min(max(strictness, 0.0), 1.0))


@edit("change whether claims are detected")
def set_detect_claims(case: Case, detect: bool) -> Case:
    return replace(case, detect_claims=detect)


@edit("change main claims")
def set_main_claims(case: Case, lines: Iterable[str]) -> Case:
    return replace(case, main_claims=tuple(one_line(line) for line in lines if line.strip()))


@edit("edit notes", merges=True)
def set_notes(case: Case, notes: str) -> Case:
    return replace(case, notes=notes)


@edit("add documents")
def add_documents(case: Case, documents: Iterable[Document], *, theirs: bool = False) -> Case:
    """A text that is open already is left as it is. A closed one comes back with its source details."""
    today = datetime.date.today().isoformat()
    opened = {item.key: item for item in case.documents}
    for document in documents:
        item = case.held.get(document.key) or CaseDocument(document, document.source, accessed=today)
        opened.setdefault(document.key, replace(item, theirs=theirs))
    closed = tuple(item for item in case.closed_documents if item.key not in opened)
    return replace(case, documents=tuple(opened.values()), closed_documents=closed)


@edit("remove document")
def remove_document(case: Case, key: str) -> Case:
    """Cards cut from it stay whole, and corrections come back if it is added again."""
    quoted = _quoted_documents(case)
    documents = tuple(item for item in case.documents if item.key != key)
    closed = tuple(item for item in case.held.values() if item.key == key or item.key not in case.open_keys)
    closed = tuple(item for item in closed if item.key in quoted)
    return without_stale_results(replace(case, documents=documents, closed_documents=closed))


@edit("change whose document it is")
def set_theirs(case: Case, key: str, theirs: bool) -> Case:
    return _with_document(case, replace(case.held[key], theirs=theirs))


@edit("edit source details")
def set_source(case: Case, key: str, source: Source) -> Case:
    return _with_document(case, replace(case.held[key], source=source))


def with_quoted(case: Case, brought: Iterable[CaseDocument]) -> Case:
    """The case with the documents that cards from another case quote. New ones are kept closed.

    A card takes its cite from the text as this case holds it, so that gains what the other case knew better.
    """
    for item in brought:
        if (own := case.held.get(item.key)) is None:
            case = replace(case, closed_documents=(*case.closed_documents, item))
        elif (better := _better_cited(own, item)) is not own:
            case = _with_document(case, better)
    return case


def _better_cited(own: CaseDocument, other: CaseDocument) -> CaseDocument:
    if own.source == own.document.source and other.source != other.document.source:
        own = replace(own, source=other.source)
    # Read as plain text, a debate file can have two authors' cards run together under the first one's cite.
    if len((read := other.document).cards) > len(own.document.cards):
        laid_out = replace(own.document, paragraphs=read.paragraphs, cards=read.cards, marks=read.marks)
        own = replace(own, document=laid_out)
    return own


def _with_document(case: Case, changed: CaseDocument) -> Case:
    def swapped(items: tuple[CaseDocument, ...]) -> tuple[CaseDocument, ...]:
        return tuple(changed if item.key == changed.key else item for item in items)

    return replace(case, documents=swapped(case.documents), closed_documents=swapped(case.closed_documents))


def _quoted_documents(case: Case) -> set[str]:
    keys = {entry.cut.body.document for entry in case.entries if entry.cut}
    for kept in case.kept_claims:
        keys.update(passage.place.document for passage in (*kept.accepted, *kept.rejected, *kept.replaced))
        if kept.place:
            keys.add(kept.place.document)
    return keys
