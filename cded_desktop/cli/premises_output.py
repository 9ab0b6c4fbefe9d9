"""What `cded premises` prints, for programs and for people."""

from collections.abc import Iterator, Sequence
from typing import Any

from cded_desktop.cli.console import wrapped
from cded_desktop.domain.document import Document
from cded_desktop.domain.findings import Place, Stance
from cded_desktop.domain.premise import Answer, Explanation, Link, Premise

_FORMAT = 1
_MATCHES_PRINTED = 3


def as_json(pasted: str, answer: Answer, documents: Sequence[Document]) -> dict[str, Any]:
    """The top level holds the first claim that has a main claim, and `claims` holds them all."""
    claims = [_explanation(each, documents) for each in answer.explanations]
    first = next((each for each in claims if each["link"] != Link.NONE), claims[0])
    paths = [document.path for document in documents]
    return {"format": _FORMAT, **first, "claim": pasted, "documents": paths, "claims": claims}


def refusal(pasted: str, message: str, documents: Sequence[Document]) -> dict[str, Any]:
    nothing = Answer((Explanation(pasted, Link.NONE, (), "", (), 0.0),))
    return {**as_json(pasted, nothing, documents), "claims": [], "error": message}


def as_text(answer: Answer, documents: Sequence[Document]) -> str:
    return "\n".join(line for each in answer.explanations for line in (*_lines(each, documents), ""))


def _explanation(explanation: Explanation, documents: Sequence[Document]) -> dict[str, Any]:
    return {
        "claim": explanation.claim,
        "link": explanation.link,
        "conclusion": explanation.conclusion or None,
        "conclusion_generated": explanation.generated,
        "stance": explanation.stance,
        "gap_closed": round(explanation.gap_closed, 3),
        "matches": [
            {"text": match.text, "score": round(match.score, 3), "stance": match.stance}
            for match in explanation.matches
        ],
        "premises": [_premise(premise, documents) for premise in explanation.premises],
    }


def _premise(premise: Premise, documents: Sequence[Document]) -> dict[str, Any]:
    return {
        "text": premise.text,
        "origin": premise.origin,
        "generated": premise.generated,
        **(_place(premise.place, documents) if premise.place else {}),
        "type": premise.kind.type,
        "complexity": premise.kind.complexity,
        "acceptance": premise.kind.acceptance,
        "score": round(premise.score, 3),
        "question": premise.question,
        "reply": premise.reply or None,
        "most_open": premise.most_open,
        "disputed_by": [{"text": each.text, **_place(each.place, documents)} for each in premise.disputed_by],
    }


def _place(place: Place, documents: Sequence[Document]) -> dict[str, int]:
    number = [document.key for document in documents].index(place.document)
    return {"document": number, "start": place.span.start, "end": place.span.end}


def _lines(explanation: Explanation, documents: Sequence[Document]) -> Iterator[str]:
    yield wrapped(explanation.claim, "They said: ")
    matches = list(explanation.matches[:_MATCHES_PRINTED])
    if explanation.link is Link.NONE:
        yield "No main claim fits."
    else:
        best = matches.pop(0)
        side = "" if best.stance is Stance.UNCLEAR else f" ({best.stance})"
        side += (
            ", in a language model's words" if explanation.generated and explanation.link is Link.GAP else ""
        )
        yield wrapped(
            best.text + side, "They are arguing: " if explanation.link is Link.GAP else "Directly linked: "
        )
    for match in matches:
        yield wrapped(match.text, "  or perhaps: ")
    if not explanation.premises:
        yield "No premise is needed." if explanation.link is Link.DIRECT else "No premise was found."
        return
    closed = f" ({explanation.gap_closed:.0%} of the gap)" if explanation.link is Link.GAP else ""
    yield f"They must also assume{closed}:"
    for number, premise in enumerate(explanation.premises, 1):
        yield from _premise_lines(number, premise, documents)


def _suggested(premise: Premise) -> str:
    return "suggested by a language model" if premise.generated else f"suggested ({premise.origin})"


def _premise_lines(number: int, premise: Premise, documents: Sequence[Document]) -> Iterator[str]:
    names = {document.key: document.name for document in documents}
    kind = premise.kind
    source = f"quoted from {names[premise.place.document]}" if premise.place else _suggested(premise)
    labels = [kind.type, kind.complexity, kind.acceptance, source] + [
        "most open to attack"
    ] * premise.most_open
    yield wrapped(f"“{premise.text}”" if premise.place else premise.text, f"{number:>3}. ")
    yield wrapped(" · ".join(labels), "     ")
    yield wrapped(premise.question, "     Ask: ")
    if premise.reply:
        yield wrapped(premise.reply, "     Usual reply: ")
    for quotation in premise.disputed_by:
        yield wrapped(f"“{quotation.text}” ({names[quotation.place.document]})", "     Disputed by: ")
