"""What `cded answer` prints. The JSON is public: add names sparingly, and change none."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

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


def as_json(
    case: Case, documents: Sequence[Document], answered: Sequence[Replies], others: Sequence[Case] = ()
) -> dict[str, object]:
    # An answer may quote a document that has since been closed, or that is another case's.
    homes = {each.id: each for each in (*others, case)}
    found = [reply for replies in answered for reply in replies.found]
    quoted = {reply.place.document: homes[reply.case_id].held[reply.place.document] for reply in found}
    brought = (item for key, item in quoted.items() if key not in case.held)
    case = replace(case, closed_documents=(*case.closed_documents, *brought))
    given = {document.key for document in documents}
    listed = [*documents, *(item.document for key, item in quoted.items() if key not in given)]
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


def as_text(case: Case, replies: Replies, others: Sequence[Case] = ()) -> str:
    homes = {each.id: each for each in (*others, case)}
    lines = [wrapped(replies.target.text, f"{replies.number + 1:>3}. ")]
    for reply in replies.found:
        home = homes[reply.case_id]
        lines += ["", *_lines(home, reply, replies.target.text)]
        if home is not case:
            lines.append(wrapped(home.title, f"{_INDENT}From your case: ", _INDENT))
    if all(reply.is_weak for reply in replies.found):
        lines += [""] * bool(replies.found)
        lines.append(
            f"{_INDENT}You have no answer {'but weak matches' if replies.found else 'to this'}. Look for:"
        )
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
