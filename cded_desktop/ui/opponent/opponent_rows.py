"""What the Opponent tab lists: their claims, or the premises behind one of them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from cded_desktop.cases.review import ListedClaim
from cded_desktop.domain.case import Case, OpponentClaim
from cded_desktop.domain.findings import Stance
from cded_desktop.domain.premise import Explanation, Link, Premise, Quotation
from cded_desktop.ui.widgets.rows import Chip, Row, Shape, Voice, Words, heading, remark
from cded_desktop.ui.widgets.terms import (
    as_sentence,
    kind_chips,
    kind_meaning,
    origin_of,
    side_chip,
    whereabouts,
)

_SIDE_UNCLEAR = Words(
    "Their side is not clear from this. Pick their main claim, or use Switch their side.",
    Voice.SMALL,
    "warning",
)


@dataclass(frozen=True, slots=True)
class ListedPremise:
    premise: Premise
    explanation: Explanation


def their_claims(case: Case, claims: Sequence[ListedClaim]) -> Iterator[Row]:
    written = [claim for claim in claims if claim.theirs and claim.shown]
    if not written and not case.opponent_claims:
        yield remark(
            "Paste a claim, a paragraph or a whole speech. You will see the main claim behind it, "
            "the premises that it leaves unsaid, and what to ask about each."
        )
        yield remark("Mark a document as the opponent’s, and its claims are listed here too.")
    if case.opponent_claims:
        yield heading("What they have said")
    for said in reversed(case.opponent_claims):
        first = said.answer.explanations[0] if said.answer else None
        lead = "Arguing, in a model’s words" if first and first.generated else "Arguing"
        gloss = Words(first.conclusion, Voice.SMALL, "muted", 2, lead) if first and first.conclusion else ()
        yield Row(said.id, (Words(said.text, most_lines=3), gloss), Shape.CARD, value=said)
    if written:
        yield heading("In their documents")
    for claim in written:
        parts = (
            Words(as_sentence(claim.text), most_lines=4),
            Words(whereabouts(case, claim.place), Voice.SMALL, "muted", 1) if claim.place else (),
        )
        yield Row(
            claim.id, parts, Shape.CARD, tip="Double-click or press Enter for its premises", value=claim
        )


def answer_rows(case: Case, said: OpponentClaim) -> Iterator[Row]:
    if said.answer is None:
        return
    yield from (remark(note, "warning") for note in said.answer.notes)
    if said.context:
        yield remark(f"Read with what stands above it: {said.context}")
    several = len(said.answer.explanations)
    kept = {premise.text for premise in said.kept}
    for number, explanation in enumerate(said.answer.explanations, 1):
        if several > 1:
            title = Words("", Voice.SMALL, "accent", lead=f"THEIR CLAIM {number} OF {several}")
            yield Row((number, "claim"), (title, Words(explanation.claim, Voice.QUOTATION)), Shape.REMARK)
        premises = [premise for premise in explanation.premises if premise.text not in said.rejected]
        is_awaited = said.answer.unfinished and not (premises or said.answer.notes)
        if explanation.conclusion or not is_awaited:
            yield _heading(number, "They are arguing")
            yield _main_claim(case, number, explanation, chosen=bool(said.conclusion))
        if case.motion and explanation.stance is Stance.UNCLEAR and not (said.conclusion or is_awaited):
            yield Row((number, "side"), (_SIDE_UNCLEAR,), Shape.REMARK)
        if premises:
            yield _heading(number, "They must also assume")
        elif explanation.link is not Link.DIRECT and not is_awaited:
            yield Row((number, "none"), remark("No premise found. You can add your own.").parts, Shape.REMARK)
        for rank, premise in enumerate(premises, 1):
            listed = ListedPremise(premise, explanation)
            tip = f"{origin_of(case, premise)}\n\n{kind_meaning(premise.kind)}"
            parts = _premise_parts(case, rank, premise, kept=premise.text in kept)
            yield Row((number, premise.text), parts, Shape.CARD, tip=tip, value=listed)
            for quotation in premise.disputed_by:
                if quotation.place.document in case.open_keys:
                    yield _dispute(case, (number, premise.text), quotation)


def _heading(number: int, text: str) -> Row:
    return Row((number, text), heading(text).parts, Shape.REMARK)


def _main_claim(case: Case, number: int, explanation: Explanation, *, chosen: bool) -> Row:
    sided = case.motion and explanation.stance is not Stance.UNCLEAR
    chips = [side_chip(explanation.stance)] if sided else []
    if chosen:
        chips.append(Chip("your choice", "accent"))
    if explanation.generated:
        chips.append(Chip("a model’s wording", filled=False))
    if explanation.link is Link.DIRECT:
        chips.append(Chip("Directly linked", "accent"))
        gloss = "Their words already say this main claim."
    elif explanation.link is Link.NONE:
        chips.append(Chip("No match", "warning"))
        gloss = "No known main claim fits. Pick or type one."
    else:
        share = round(explanation.gap_closed * 20) * 5
        gloss = f"The premises close about {share}% of the gap." if explanation.premises else ""
    parts = (
        Words(explanation.conclusion or "Not known", Voice.STRONG),
        (*chips, Chip("Change…", "accent", filled=False)),
        Words(gloss, Voice.SMALL, "muted") if gloss else (),
    )
    return Row((number, "main claim"), parts, Shape.CARD, value=explanation)


def _premise_parts(
    case: Case, rank: int, premise: Premise, *, kept: bool
) -> tuple[Words | tuple[Chip, ...], ...]:
    chips = list(kind_chips(premise.kind))
    if premise.most_open:
        chips.append(Chip("attack here", "con", spoken="most open to attack"))
    if kept:
        chips.append(Chip("✓ kept", "pro", filled=False))
    return (
        Words(premise.text, Voice.QUOTATION if premise.place else Voice.PLAIN, lead=f"{rank}."),
        tuple(chips),
        Words(premise.question, Voice.SMALL, lead="Ask:") if premise.question else (),
        Words(premise.reply, Voice.SMALL, lead="Usual reply:") if premise.reply else (),
        Words(origin_of(case, premise), Voice.SMALL, "accent" if premise.place else "muted", 1),
    )


def _dispute(case: Case, under: object, quotation: Quotation) -> Row:
    parts = (
        Words(
            f"{whereabouts(case, quotation.place)} ›", Voice.SMALL, "accent", 2, "Your files dispute this:"
        ),
        Words(quotation.text, Voice.QUOTATION, "muted", 3),
    )
    return Row((under, quotation.place), parts, indent=12, value=quotation.place)
