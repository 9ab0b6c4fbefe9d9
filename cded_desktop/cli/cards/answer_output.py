"""What `cded answer` prints. The JSON is public: add names sparingly, and change none."""

from collections.abc import Iterator, Sequence

from cded_desktop.briefs.cites import cite_at
from cded_desktop.cli import analysis_json
from cded_desktop.cli.console import wrapped
from cded_desktop.domain.case import Case
from cded_desktop.domain.document import Document
from cded_desktop.domain.findings import confidence_in_words
from cded_desktop.domain.replies import Replies, Reply, ReplyKind

_KINDS = {
    ReplyKind.BRIEF_CARD: "CARD IN YOUR BRIEF",
    ReplyKind.FILE_CARD: "CARD",
    ReplyKind.PASSAGE: "UNCUT PASSAGE",
}
_INDENT = " " * 5


def as_json(case: Case, documents: Sequence[Document], answered: Sequence[Replies]) -> dict[str, object]:
    # A card in a saved brief may quote a document that has since been closed.
    quoted = dict.fromkeys(reply.place.document for replies in answered for reply in replies.found)
    given = {document.key for document in documents}
    listed = [*documents, *(case.held[key].document for key in quoted if key not in given)]
    positions = {document.key: number for number, document in reversed(list(enumerate(listed)))}
    claims = [
        {
            "text": replies.target.text,
            "answers": [_answer(reply, positions[reply.place.document]) for reply in replies.found],
            "look_for": list(replies.look_for),
        }
        for replies in answered
    ]
    analysis = analysis_json.report(case, listed, [])
    return {name: analysis[name] for name in ("format", "topic", "documents")} | {"claims": claims}


def as_text(case: Case, replies: Replies) -> str:
    lines = [wrapped(replies.target.text, f"{replies.number + 1:>3}. ")]
    for reply in replies.found:
        lines += ["", *_lines(case, reply, replies.target.text)]
    if not replies.found:
        lines.append(f"{_INDENT}You have no answer to this. Look for:")
        lines += [wrapped(each, f"{_INDENT}- ") for each in replies.look_for]
    return "\n".join(lines)


def _answer(reply: Reply, document: int) -> dict[str, object]:
    return {
        "document": document,
        "start": reply.place.span.start,
        "end": reply.place.span.end,
        "text": reply.text,
        "score": round(reply.score, 4),
        "against": reply.against,
        "kind": reply.kind,
        "tag": reply.card.text if reply.card else None,
    }


def _lines(case: Case, reply: Reply, claim: str) -> Iterator[str]:
    details = (
        _KINDS[reply.kind],
        confidence_in_words(reply.score),
        (reply.card and reply.card.cut and reply.card.cut.short_cite) or cite_at(case, reply.place).short,
        f"in {case.held[reply.place.document].document.name}",
    )
    yield wrapped(" · ".join(details), _INDENT)
    if reply.against != claim:
        yield wrapped(reply.against, f"{_INDENT}Against the premise: ", _INDENT)
    if reply.card:
        yield wrapped(reply.card.text, f"{_INDENT}Tag: ", _INDENT)
    yield wrapped(reply.text, f"{_INDENT}| ", f"{_INDENT}| ")
