"""What “They said” lists: their claims, or the answers to one of them and the premises behind it."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass

from cded_desktop.cases.opponents import is_their_tag
from cded_desktop.domain.case import Case, OpponentClaim, opposite
from cded_desktop.domain.findings import Stance
from cded_desktop.domain.premise import Explanation, Link, Premise, Quotation
from cded_desktop.domain.replies import Target
from cded_desktop.ui.opponent.reply_rows import Parts, tick_chips
from cded_desktop.ui.opponent.ticks import TICK_ICONS, Point, Ticks
from cded_desktop.ui.widgets.rows import Chip, Row, Shape, Voice, Words, heading, remark
from cded_desktop.ui.widgets.terms import (
    kind_chips,
    kind_meaning,
    origin_of,
    side_chip,
    whereabouts,
)

_LONGEST_CLAIM = 60
_SIDE_UNCLEAR = Words(
    "Their side is not clear from this. Pick their main claim, or use Switch their side.",
    Voice.SMALL,
    "warning",
)


@dataclass(frozen=True, slots=True)
class ListedPremise:
    premise: Premise
    explanation: Explanation
    point: Point


def their_claims(case: Case) -> Iterator[Row]:
    if not case.opponent_claims:
        yield remark(
            "Paste a claim or a paragraph. You will see the cards and passages of yours that answer it, "
            "the premises that it leaves unsaid, and what to ask about each."
        )
        yield remark("For a whole speech, drop their document on this tab.")
        return
    yield heading("What they have said")
    for said in reversed(case.opponent_claims):
        first = said.answer.explanations[0] if said.answer else None
        lead = "Arguing, in a model’s words" if first and first.generated else "Arguing"
        gloss = Words(first.conclusion, Voice.SMALL, "muted", 2, lead) if first and first.conclusion else ()
        yield Row(said.id, (Words(said.text, most_lines=3), gloss), Shape.CARD, value=said)


def points_of(case: Case, said: OpponentClaim) -> list[Point]:
    """The point that each explanation belongs to. A tag is one point, however many claims it makes."""

    def point(text: str, explanations: Sequence[Explanation]) -> Point:
        offered = (premise for each in explanations for premise in each.premises)
        premises = {each.text: each for each in offered if each.text not in said.rejected}
        weakest_first = sorted(premises, key=lambda text: not premises[text].most_open)
        # A side that was only guessed is the search's to judge.
        side = opposite(case.side) if said.side is Stance.UNCLEAR else said.side
        return Point(Target(text, said.context, side, tuple(weakest_first)), tuple(premises.values()))

    explanations = said.answer.explanations if said.answer else ()
    if len(explanations) > 1 and not is_their_tag(case, said.text):
        return [point(each.claim, [each]) for each in explanations]
    is_trimmed = len(explanations) == 1 and len(said.text.split()) > _LONGEST_CLAIM
    return [point(explanations[0].claim if is_trimmed else said.text, explanations)] * len(explanations)


def claim_rows(
    case: Case,
    said: OpponentClaim,
    points: Sequence[Point],
    answer_rows: Callable[[Point], Iterator[Row]],
    ticks: Ticks,
) -> Iterator[Row]:
    if said.answer is None:
        return
    if said.context:
        yield remark(f"Read with what stands above it: {said.context}")
    is_one = len(set(points)) == 1
    if is_one:
        yield from answer_rows(points[0])
    for number, (explanation, point) in enumerate(zip(said.answer.explanations, points, strict=True), 1):
        if len(points) > 1:
            title = Words("", Voice.SMALL, "accent", lead=f"THEIR CLAIM {number} OF {len(points)}")
            yield Row((number, "claim"), (title, Words(explanation.claim, Voice.QUOTATION)), Shape.REMARK)
        if not is_one:
            yield from answer_rows(point)
        yield from _explanation_rows(case, said, number, point, ticks)
    yield from (remark(note, "warning") for note in said.answer.notes)


def section(under: Hashable, text: str) -> Row:
    return Row((under, text), heading(text).parts, Shape.REMARK)


def _explanation_rows(
    case: Case, said: OpponentClaim, number: int, point: Point, ticks: Ticks
) -> Iterator[Row]:
    assert said.answer
    explanation, kept = said.answer.explanations[number - 1], {premise.text for premise in said.kept}
    premises = [premise for premise in explanation.premises if premise.text not in said.rejected]
    is_awaited = said.answer.unfinished and not (premises or said.answer.notes)
    if explanation.conclusion or not is_awaited:
        yield section(number, "They are arguing")
        yield _main_claim(case, number, explanation, chosen=bool(said.conclusion))
    if case.motion and explanation.stance is Stance.UNCLEAR and not (said.conclusion or is_awaited):
        yield Row((number, "side"), (_SIDE_UNCLEAR,), Shape.REMARK)
    if premises:
        yield section(number, "They must also assume")
    elif explanation.link is not Link.DIRECT and not is_awaited:
        yield Row((number, "none"), remark("No premise found. You can add your own.").parts, Shape.REMARK)
    for rank, premise in enumerate(premises, 1):
        listed, is_ticked = ListedPremise(premise, explanation, point), ticks.has_premise(point, premise)
        tip = f"{origin_of(case, premise)}\n\n{kind_meaning(premise.kind)}"
        parts = _premise_parts(case, rank, premise, kept=premise.text in kept, is_ticked=is_ticked)
        yield Row((number, premise.text), parts, Shape.CARD, TICK_ICONS[is_ticked], tip=tip, value=listed)
        for quotation in premise.disputed_by:
            if quotation.place.document in case.open_keys:
                yield _dispute(case, (number, premise.text), quotation)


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


def _premise_parts(case: Case, rank: int, premise: Premise, *, kept: bool, is_ticked: bool) -> Parts:
    chips = list(kind_chips(premise.kind))
    if premise.most_open:
        chips.append(Chip("attack here", "con", spoken="most open to attack"))
    if kept:
        chips.append(Chip("✓ kept", "pro", filled=False))
    return (
        Words(premise.text, Voice.QUOTATION if premise.place else Voice.PLAIN, lead=f"{rank}."),
        (*chips, *tick_chips(is_ticked)),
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
