"""Works out, without the language model, which known main claim a reason serves, and on which side."""

from dataclasses import dataclass, replace

from cded_desktop.domain.arrays import best_first
from cded_desktop.domain.findings import Stance
from cded_desktop.domain.premise import Link, Match, Question
from cded_desktop.nlp.models.encoder import embed
from cded_desktop.nlp.premises.bank_index import claims_on, nearest_claims
from cded_desktop.nlp.premises.matcher import (
    Ranked,
    borrow_premises,
    chance_of_pro,
    is_on_topic,
    is_paraphrase,
    likely_side,
    rank,
)
from cded_desktop.nlp.premises.speech import Said
from cded_desktop.nlp.text.content_words import stems, words
from cded_desktop.storage.bank_file import Bank, MainClaim

MATCHES_SHOWN = 5
_CASE_CLAIMS_TRIED = 6
_NAMES_A_MOTION = 0.6


@dataclass(frozen=True, slots=True)
class Aim:
    """What a reason is aimed at."""

    link: Link
    matches: tuple[Match, ...]
    main_claim: str = ""
    """Where the speaker, the user or a match names the far end of the gap."""
    side: Stance = Stance.UNCLEAR
    is_side_known: bool = False
    has_gap: bool = True
    """False for a remark off the topic, and for one that says its conclusion outright."""
    lender: Ranked | None = None
    """The bank's main claim that makes this very argument."""


def aim_of(said: Said, question: Question, bank: Bank) -> Aim:
    motion, reason = question.motion, said.reason
    known = question.side if motion else Stance.UNCLEAR
    side = likely_side(chance_of_pro(said.words, motion)) if known is Stance.UNCLEAR else known
    aim = Aim(Link.NONE, (), side=side, is_side_known=known is not Stance.UNCLEAR)
    if conclusion := question.conclusion or ("" if question.main_claims else said.conclusion):
        return _at_conclusion(aim, reason, conclusion, motion, bank)
    banked = [] if question.main_claims else _banked(reason, motion, bank)
    own = rank(reason, motion, _own_claims(reason, question, bank))
    ranked = [
        each for each in (*banked, *own) if known is Stance.UNCLEAR or each.claim.stance.sign != -known.sign
    ]
    ranked.sort(key=lambda each: (not each.fits, -each.score))
    by_text = {each.claim.text: each for each in reversed(ranked)}
    matches = tuple(_match(each, motion) for each in ranked if by_text[each.claim.text] is each)[
        :MATCHES_SHOWN
    ]
    nearest = (Match(each.text, 0.0) for each, _, _ in nearest_claims(bank, reason, MATCHES_SHOWN))
    aim = replace(aim, matches=matches or (() if motion else tuple(nearest)))
    if motion and not question.main_claims and is_paraphrase(reason, motion):
        stated = Match(side_of_motion(motion, Stance.PRO), 1.0, Stance.PRO)
        return Aim(Link.DIRECT, (stated, *matches), stated.text, Stance.PRO, has_gap=False)
    if ranked and ranked[0].fits:
        return _at_main_claim(aim, reason, ranked[0], goes_on=bool(motion) and not question.main_claims)
    if not aim.is_side_known and not is_on_topic(reason, motion):
        return replace(aim, side=Stance.UNCLEAR, has_gap=False)
    return aim


def side_of_motion(motion: str, side: Stance) -> str:
    """The motion as typed, with the side."""
    if not motion or side is Stance.UNCLEAR:
        return ""
    return f"{'For' if side is Stance.PRO else 'Against'} the motion: {motion}"


def _at_main_claim(aim: Aim, reason: str, best: Ranked, *, goes_on: bool) -> Aim:
    aim = replace(aim, link=Link.GAP, main_claim=best.claim.text, lender=best)
    if not aim.is_side_known and aim.matches[0].stance is not Stance.UNCLEAR:
        aim = replace(aim, side=aim.matches[0].stance, is_side_known=best.claim.stance is not Stance.UNCLEAR)
    if not is_paraphrase(reason, best.claim.text):
        return aim
    # The claim is a main claim itself, so what it leaves unsaid lies between it and the motion.
    return replace(aim, link=Link.DIRECT, main_claim="" if goes_on else aim.main_claim, has_gap=goes_on)


def _at_conclusion(aim: Aim, reason: str, conclusion: str, motion: str, bank: Bank) -> Aim:
    of_conclusion = likely_side(chance_of_pro(conclusion, motion))
    side = aim.side if aim.is_side_known or of_conclusion is Stance.UNCLEAR else of_conclusion
    aim = replace(aim, matches=(Match(conclusion, 1.0, side),), main_claim=conclusion, side=side)
    if is_paraphrase(reason, conclusion):
        return replace(aim, link=Link.DIRECT, has_gap=False)
    # The conclusion may be one of the bank's main claims, or one of its motions.
    for claim, _, _ in nearest_claims(bank, conclusion, 1):
        if is_paraphrase(claim.text, conclusion):
            return replace(aim, link=Link.GAP, lender=Ranked(claim, 1.0, fits=True))
    best = rank(reason, conclusion, claims_on(bank, conclusion), banked=True)[:1]
    lender = next((each for each in best if each.fits and each.claim.stance is Stance.PRO), None)
    return replace(aim, link=Link.GAP, lender=lender)


def _banked(reason: str, motion: str, bank: Bank) -> list[Ranked]:
    """With no motion, the bank's that the claim is plainly about stands in."""
    if not motion:
        for _, nearest, similarity in nearest_claims(bank, reason, 1):
            if similarity >= _NAMES_A_MOTION and set(stems(reason)) & set(stems(" ".join(nearest.wordings))):
                return rank(reason, nearest.wordings[0], nearest.claims, banked=True)
        return []
    return rank(reason, motion, claims_on(bank, motion), banked=True)


def _own_claims(reason: str, question: Question, bank: Bank) -> list[MainClaim]:
    """The user's list if there is one; otherwise the case's nearest claims, and those with kept premises."""
    if question.main_claims:
        claims = [MainClaim(text) for text in question.main_claims if text.strip()]
    else:
        others = [each for each in question.case_claims if stems(each.text) != stems(reason)]
        nearness = embed([each.text for each in others]) @ embed([reason])[0]
        claims = [
            MainClaim(others[i].text, others[i].stance) for i in best_first(nearness, _CASE_CLAIMS_TRIED)
        ]
        claims += [
            MainClaim(kept.main_claim, kept.stance)
            for kept in question.kept
            if words(kept.motion) in ([], words(question.motion))
        ]
    first: dict[str, MainClaim] = {}
    for claim in claims:
        kept_here = tuple(kept.text for kept in question.kept if kept.main_claim == claim.text)
        first.setdefault(claim.text, borrow_premises(replace(claim, heard=kept_here), bank))
    return list(first.values())


def _match(ranked: Ranked, motion: str) -> Match:
    claim = ranked.claim
    side = likely_side(chance_of_pro(claim.text, motion)) if claim.stance is Stance.UNCLEAR else claim.stance
    return Match(claim.text, ranked.score, side)
