"""Opponents' claims in a case: the question to put about each, and the edits to them."""

from collections.abc import Callable
from dataclasses import replace

from cded_desktop.cases.edits import one_line
from cded_desktop.cases.history import edit
from cded_desktop.cases.review import ListedClaim, listed_claims
from cded_desktop.domain.case import Case, OpponentClaim, opposite
from cded_desktop.domain.document import Role
from cded_desktop.domain.findings import Place, Stance
from cded_desktop.domain.premise import Answer, CaseClaim, Explanation, KeptPremise, Premise, Question

_SHORT_TAG_WORDS, _TAGS_ABOVE = 6, 2


def question_for(case: Case, claim: OpponentClaim) -> Question:
    side = opposite(case.side) if claim.side is Stance.UNCLEAR else claim.side
    known = (item for item in listed_claims(case) if item.shown and _may_be_theirs(case, item, side))
    return Question(
        text=claim.text,
        motion=case.motion,
        side=side,
        context=claim.context,
        conclusion=claim.conclusion,
        main_claims=case.main_claims,
        case_claims=tuple(CaseClaim(item.text, item.stance) for item in known),
        documents=tuple(item.document for item in case.documents),
        theirs=case.theirs,
        kept=claim.kept,
        rejected=frozenset(claim.rejected),
    )


def _may_be_theirs(case: Case, claim: ListedClaim, their_side: Stance) -> bool:
    """A tag in the user's own file is not what the opponent argues, unless it is on their side."""
    is_own_tag = claim.place and not claim.theirs and case.held[claim.place.document].document.cards
    return not is_own_tag or claim.stance.sign * their_side.sign > 0


def context_of(case: Case, place: Place) -> str:
    """For a tag too short to read alone, such as "Extinction.", its heading and the tags just above it."""
    document = case.held[place.document].document
    tags = [tag for tag in document.tags if tag.start < place.span.end]
    if not tags or not tags[-1].contains(place.span) or len(case.text_at(place).split()) > _SHORT_TAG_WORDS:
        return ""
    headings = [
        each.span for each in document.paragraphs if each.role is Role.HEADING and each.span < tags[-1]
    ][-1:]
    above = [tag for tag in tags[:-1] if not headings or headings[0] < tag][-_TAGS_ABOVE:]
    return " ".join(f"{span.of(document.text).rstrip('.: ')}." for span in (*headings, *above))


def is_their_tag(case: Case, text: str) -> bool:
    documents = (case.held[key].document for key in case.theirs)
    return any(one_line(card.tag.of(each.text)) == text for each in documents for card in each.cards)


def with_earlier_writing(answer: Answer, earlier: Answer | None) -> Answer:
    """Keeps what the language model wrote before in view, until it has answered afresh."""
    if earlier is None or not answer.unfinished:
        return answer
    written = {each.claim: each for each in earlier.explanations if _written(each)}

    def filled(now: Explanation) -> Explanation:
        if now.claim not in written or any(premise.question for premise in _written(now)):
            return now
        before = written[now.claim]
        marked = {premise.text for premise in before.premises if premise.most_open}
        ready = [replace(each, most_open=each.text in marked) for each in now.premises if not each.generated]
        texts = {premise.text for premise in ready}
        return replace(
            before, premises=(*ready, *(each for each in _written(before) if each.text not in texts))
        )

    return replace(answer, explanations=tuple(map(filled, answer.explanations)))


def _written(explanation: Explanation) -> list[Premise]:
    return [premise for premise in explanation.premises if premise.generated]


def with_answer(case: Case, claim_id: str, answer: Answer) -> Case:
    """For `History.record`: an answer is not an edit."""
    return _changed(case, claim_id, lambda claim: replace(claim, answer=answer))


@edit("add opponent's claim")
def add_opponent_claim(case: Case, claim: OpponentClaim) -> Case:
    return replace(case, opponent_claims=(*case.opponent_claims, claim))


@edit("remove opponent's claim")
def remove_opponent_claim(case: Case, claim_id: str) -> Case:
    return replace(
        case, opponent_claims=tuple(claim for claim in case.opponent_claims if claim.id != claim_id)
    )


@edit("change main claim")
def set_conclusion(case: Case, claim_id: str, conclusion: str) -> Case:
    return _changed(case, claim_id, lambda claim: replace(claim, conclusion=one_line(conclusion)))


@edit("switch their side")
def set_side(case: Case, claim_id: str, side: Stance) -> Case:
    return _changed(case, claim_id, lambda claim: replace(claim, side=side, conclusion=""))


@edit("keep premise")
def keep_premise(case: Case, claim_id: str, premise: KeptPremise, instead_of: str | None = None) -> Case:
    """Keeps a suggestion or adds the user's own. With `instead_of`, it is a rewording of that text."""

    def keep(claim: OpponentClaim) -> OpponentClaim:
        if instead_of is not None:
            claim = _rejecting(claim, instead_of)
        return replace(
            claim,
            kept=(*(kept for kept in claim.kept if kept.text != premise.text), premise),
            rejected=tuple(text for text in claim.rejected if text != premise.text),
        )

    return _changed(case, claim_id, keep)


@edit("reject premise")
def reject_premise(case: Case, claim_id: str, text: str) -> Case:
    return _changed(case, claim_id, lambda claim: _rejecting(claim, text))


@edit("stop keeping premise")
def unkeep_premise(case: Case, claim_id: str, text: str) -> Case:
    return _changed(case, claim_id, lambda claim: _not_keeping(claim, text))


@edit("restore premises")
def restore_premises(case: Case, claim_id: str) -> Case:
    return _changed(case, claim_id, lambda claim: replace(claim, rejected=()))


def _not_keeping(claim: OpponentClaim, text: str) -> OpponentClaim:
    return replace(claim, kept=tuple(premise for premise in claim.kept if premise.text != text))


def _rejecting(claim: OpponentClaim, text: str) -> OpponentClaim:
    return replace(_not_keeping(claim, text), rejected=tuple(dict.fromkeys((*claim.rejected, text))))


def _changed(case: Case, claim_id: str, change: Callable[[OpponentClaim], OpponentClaim]) -> Case:
    claims = tuple(change(claim) if claim.id == claim_id else claim for claim in case.opponent_claims)
    return replace(case, opponent_claims=claims)
