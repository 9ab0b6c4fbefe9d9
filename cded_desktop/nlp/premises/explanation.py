"""Answers a pasted claim or speech: what the speaker is arguing, what they must assume, and what to ask."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from cded_desktop.domain.findings import Stance
from cded_desktop.domain.premise import (
    Answer,
    Explanation,
    KeptPremise,
    Link,
    Match,
    Premise,
    Question,
    UnusableTextError,
    WriterError,
)
from cded_desktop.nlp.models.encoder import embed
from cded_desktop.nlp.premises import bank_index, bank_premises
from cded_desktop.nlp.premises.conclusions import MATCHES_SHOWN, Aim, aim_of, side_of_motion
from cded_desktop.nlp.premises.generation import Filling, Gap, fill
from cded_desktop.nlp.premises.judge import is_grounded
from cded_desktop.nlp.premises.matcher import chance_of_pro
from cded_desktop.nlp.premises.quotations import Shelf, bridging, with_disputes
from cded_desktop.nlp.premises.selection import choose, gap_closed, mark_most_open
from cded_desktop.nlp.premises.speech import MOST_CLAIMS, Said, claims_in
from cded_desktop.nlp.text.content_words import words
from cded_desktop.readers.text.dictionary import dictionary
from cded_desktop.storage.bank_file import Bank, shipped_bank
from cded_desktop.storage.user_banks import read_library

_LONGEST_STATEMENT = 2000
_RESTATES_MOTION = 0.75


@dataclass(frozen=True)
class _Claim:
    """One claim of the pasted text, with all that is known of it before the language model writes."""

    said: Said
    aim: Aim
    ready: tuple[Premise, ...]
    for_sides: tuple[KeptPremise, ...]


def warm_up() -> Iterator[None]:
    """Loads and embeds the banks, in short steps."""
    dictionary()
    yield
    for _ in bank_index.prepare(shipped_bank() + read_library()[0]):
        yield


def explain(question: Question) -> Answer:
    """The finished answer. Raises UnusableTextError for text that is empty, wordless or too long."""
    return deque(answers(question), maxlen=1)[0]


def answers(question: Question) -> Iterator[Answer]:
    """First what the banks know, then a fuller answer each time the language model has written more."""
    if max(map(len, (question.motion, question.conclusion, *question.main_claims))) > _LONGEST_STATEMENT:
        raise UnusableTextError(f"A motion or main claim must be under {_LONGEST_STATEMENT:,} characters.")
    question = replace(question, motion=question.motion.strip(), conclusion=question.conclusion.strip())
    claims, notes = _claims(question)
    explanations = [_explanation(claim, question) for claim in claims]
    try:
        for number, claim in enumerate(claims):
            if claim.aim.has_gap and not question.bank_only:
                yield Answer(tuple(explanations), notes, unfinished=True)
                for filling in fill(_gap(claim, question)):
                    if filling:
                        explanations[number] = _explanation(claim, question, filling)
                    yield Answer(tuple(explanations), notes, unfinished=True)
    except WriterError as error:
        yield Answer(tuple(explanations), (*notes, str(error)), unfinished=True)
    else:
        yield Answer(tuple(explanations), notes)


def _claims(question: Question) -> tuple[list[_Claim], tuple[str, ...]]:
    """The claims worth explaining, and notes for the user."""
    spoken, left_out = claims_in(question.text, question.motion, has_conclusion=bool(question.conclusion))
    if question.context:
        spoken = [replace(said, reason=f"{question.context} {said.reason}") for said in spoken]
    if question.side is Stance.UNCLEAR and len(spoken) > 1 and all(said.conclusion for said in spoken):
        # The links of one chain are on one side.
        is_pro = sum(chance_of_pro(said.words, question.motion) - 0.5 for said in spoken) > 0
        question = replace(question, side=Stance.PRO if is_pro else Stance.CON)
    imported, kept, notes = read_library()
    if left_out:
        notes += (
            f"These are the {MOST_CLAIMS} most central claims. Paste less to see the other {left_out}.",
        )
    bank, for_sides = shipped_bank() + imported, _kept_for_a_side(kept, question.motion)
    # Keeping a premise must not change the match of the very claim for which it was kept.
    settled = {each.main_claim for each in (*question.kept, *for_sides)}
    to_match = replace(question, kept=tuple(each for each in kept if each.main_claim not in settled))
    aims = [(said, aim_of(said, to_match, bank)) for said in spoken]
    aims = [(said, aim) for said, aim in aims if aim.has_gap or aim.link is Link.DIRECT] or aims[:1]
    homes = _nearest_claims(question.kept, [f"{said.words} {aim.main_claim}" for said, aim in aims])
    claims = []
    for number, (said, aim) in enumerate(aims):
        own = [each for each, home in zip(question.kept, homes, strict=True) if home == number]
        claims.append(_Claim(said, aim, tuple(_ready_premises(said, aim, bank, own, kept)), for_sides))
    return claims, notes


def _kept_for_a_side(kept: Sequence[KeptPremise], motion: str) -> tuple[KeptPremise, ...]:
    """Those kept under a side of this motion. Format 1 worded the side as a statement, hence the cosine."""
    on_motion = [each for each in kept if motion and words(each.motion) == words(motion)]
    nearness = embed([each.main_claim for each in on_motion]) @ embed([motion])[0]
    return tuple(each for each, near in zip(on_motion, nearness, strict=True) if near >= _RESTATES_MOTION)


def _nearest_claims(kept: Sequence[KeptPremise], claims: Sequence[str]) -> list[int]:
    """What the user kept for these very words stays with them, however their conclusion is worded now."""
    nearness = embed([f"{each.text} {each.main_claim}" for each in kept]) @ embed(claims).T
    nearest: list[int] = nearness.argmax(axis=1).tolist()
    return nearest


def _ready_premises(
    said: Said, aim: Aim, bank: Bank, own: Sequence[KeptPremise], library: Sequence[KeptPremise]
) -> Iterator[Premise]:
    main_claims = {said.words, aim.main_claim, aim.lender.claim.text if aim.lender else ""}
    yield from map(
        bank_premises.as_premise, (*own, *(each for each in library if each.main_claim in main_claims))
    )
    if aim.has_gap:
        yield from bank_premises.from_main_claim(aim.lender, said.reason) if aim.lender else ()
        yield from bank_premises.from_principles(bank, said.reason)


def _gap(claim: _Claim, question: Question) -> Gap:
    aim = claim.aim
    is_settled = question.motion and (aim.is_side_known or aim.main_claim)
    return Gap(question.motion, claim.said.reason, aim.side if is_settled else Stance.UNCLEAR, aim.main_claim)


def _explanation(claim: _Claim, question: Question, filling: Filling | None = None) -> Explanation:
    found, reason = _heading(claim, question, filling), claim.said.reason
    for_side = (each for each in claim.for_sides if each.stance is found.stance and not claim.aim.main_claim)
    candidates = [*map(bank_premises.as_premise, for_side if claim.aim.has_gap else ()), *claim.ready]
    if claim.aim.has_gap and found.conclusion:
        candidates += bridging(Shelf(question.documents), reason, found.conclusion, question.motion)
    candidates += filling.premises if filling else ()
    premises = choose(candidates, (reason, found.conclusion), question.rejected)
    ours = Shelf([document for document in question.documents if document.key not in question.theirs])
    return replace(
        found,
        premises=mark_most_open(with_disputes(ours, premises, found.conclusion, question.motion)),
        gap_closed=1.0 if found.link is Link.DIRECT else gap_closed(reason, found.conclusion, premises),
    )


def _heading(claim: _Claim, question: Question, filling: Filling | None) -> Explanation:
    """All but the premises. For an unknown main claim the model's stands in, or else a side of the motion."""
    aim, motion, reason = claim.aim, question.motion, claim.said.reason
    side = filling.side if filling and motion else aim.side
    written = filling.conclusion if filling and is_grounded(filling.conclusion, f"{motion} {reason}") else ""
    conclusion = aim.main_claim or written or side_of_motion(motion, side)
    is_generated = bool(written) and not aim.main_claim
    found = Explanation(claim.said.words, aim.link, aim.matches, conclusion, (), 0.0, side, is_generated)
    if aim.link is not Link.NONE or question.main_claims:
        return found
    if conclusion:
        chance = chance_of_pro(reason, motion)
        sureness = filling.sureness if filling else 1.0 if aim.is_side_known else max(chance, 1 - chance)
        # Matches are best first, so one that does not fit cannot score more than the stand-in.
        others = (replace(each, score=min(each.score, sureness)) for each in aim.matches[: MATCHES_SHOWN - 1])
        return replace(found, link=Link.GAP, matches=(Match(conclusion, sureness, side), *others))
    sides = (Match(side_of_motion(motion, each), 0.0, each) for each in (Stance.PRO, Stance.CON))
    return replace(found, matches=aim.matches or tuple(sides))
