"""Works out what a claim is aimed at: its main claim, and the speaker's side of the motion."""

import re
from dataclasses import dataclass, replace

from cded_desktop.domain.findings import Stance
from cded_desktop.domain.premise import Link, Match, Question
from cded_desktop.nlp.models.encoder import embed
from cded_desktop.nlp.models.stance import judge
from cded_desktop.nlp.premises.bank_index import claims_on, nearest_claims
from cded_desktop.nlp.premises.bank_premises import as_premise
from cded_desktop.nlp.premises.matcher import (
    Ranked,
    borrow_premises,
    chance_of_pro,
    is_paraphrase,
    rank,
    shipped_head,
)
from cded_desktop.nlp.premises.rivals import as_rivals
from cded_desktop.nlp.premises.speech import Said
from cded_desktop.nlp.premises.templates.actors import implied_attitude, implied_goal
from cded_desktop.nlp.premises.templates.goals import Goal, Move, opposite, read_goal
from cded_desktop.nlp.premises.templates.grammar import uncapitalised
from cded_desktop.nlp.premises.templates.valence import valence
from cded_desktop.nlp.text.content_words import stems
from cded_desktop.nlp.text.motions import as_statement
from cded_desktop.storage.bank_file import Bank, MainClaim

_MATCHES_SHOWN = 5
_CASE_CLAIMS_TRIED = 6
_SURE_OF_SIDE = 0.65
_NAMES_A_MOTION = 0.6
_ON_TOPIC, _LIKE_THE_BANK, _UNRELATED = 0.13, 0.4, 0.6
_ARGUES = re.compile(r"\b(would|will|should|must|could|can|cannot|needs?|not|it|they|them)\b", re.I)
_FORECAST = re.compile(r"^(?!it\b|this\b|that\b).*\b(would|will)\b", re.I)
_BORROWED = 0.1
_BEST_OF_RIVALS = 0.21
_MAY_FIT = 0.12


@dataclass(frozen=True, slots=True)
class Aim:
    link: Link
    matches: tuple[Match, ...]
    conclusion: str
    stance: Stance
    goal: Goal | None
    """What schemes and principles should serve. None where there is no gap, or nothing to bridge it to."""
    lenders: tuple[Ranked, ...] = ()
    """Main claims whose premises fit."""


def aim_of(said: Said, question: Question, bank: Bank) -> Aim:
    motion = as_statement(question.motion)
    if question.conclusion.strip() or (said.conclusion and not question.main_claims):
        return _at_conclusion(said.reason, question.conclusion.strip() or said.conclusion, motion, bank)
    reason, known = said.reason, question.side if motion else Stance.UNCLEAR
    if not motion and not question.main_claims:
        motion = _guessed_motion(reason, bank)
    banked = claims_on(bank, motion) if motion and not question.main_claims else []
    ranked = rank(reason, motion, _main_claims(reason, motion, question, bank, banked), known)
    chance = chance_of_pro(said.conclusion or _with_its_cause(reason, motion), motion, known)
    if known is not Stance.UNCLEAR and _stance(chance) is known:
        ranked = [each for each in ranked if each.claim.stance in (known, Stance.UNCLEAR)]
    fits = [each for each in ranked if each.score >= shipped_head().threshold]
    on_topic = bool(fits) or _is_on_topic(reason, motion, banked)
    if banked and ranked and (on_topic or ranked[0].score >= _MAY_FIT):
        ranked, chance = as_rivals(reason, motion, ranked, chance)
        fits = [
            each for each in ranked if each.score >= _BEST_OF_RIVALS and _stance(chance) is not Stance.UNCLEAR
        ]
    matches = tuple(
        Match(each.claim.text, each.score, _stance_of(each.claim, motion)) for each in ranked[:_MATCHES_SHOWN]
    )
    stance = matches[0].stance if fits and matches[0].stance is not Stance.UNCLEAR else _stance(chance)
    side = _side_of_motion(motion, stance)
    aim = Aim(Link.NONE, matches, side, stance, _goal(reason, motion, stance))
    if side and not question.main_claims and is_paraphrase(reason, side):
        return Aim(Link.DIRECT, (Match(side, 1.0, stance), *matches), side, stance, None)
    if fits:
        return _at_main_claim(aim, reason, fits, goes_on=not question.main_claims)
    if not on_topic:
        aim = replace(aim, conclusion="", stance=Stance.UNCLEAR, goal=None)
    if motion and not question.main_claims:
        return _at_motion(aim, motion, chance, ranked)
    nearest = (Match(each.text, 0.0) for each, _, _ in nearest_claims(bank, reason, _MATCHES_SHOWN))
    return replace(aim, matches=matches or tuple(nearest))


def _at_main_claim(aim: Aim, reason: str, fits: list[Ranked], *, goes_on: bool) -> Aim:
    best = fits[0].claim
    lenders = tuple(each for each in fits[:2] if each.claim.stance in (best.stance, Stance.UNCLEAR))
    if not is_paraphrase(reason, best.text):
        return replace(aim, link=Link.GAP, conclusion=best.text, lenders=lenders)
    if goes_on and aim.conclusion:
        # The claim is a main claim itself, so what it leaves unsaid lies between it and the motion.
        return replace(aim, link=Link.DIRECT, lenders=lenders)
    return replace(aim, link=Link.DIRECT, conclusion=best.text, goal=None)


def _at_motion(aim: Aim, motion: str, chance: float, ranked: list[Ranked]) -> Aim:
    """Where no main claim fits, a side of the motion stands in for one."""
    weight = float(aim.goal is not None)
    sides = (
        Match(motion, weight * chance, Stance.PRO),
        Match(opposite(motion), weight * (1 - chance), Stance.CON),
    )
    listed = tuple(sorted((*aim.matches[: _MATCHES_SHOWN - 2], *sides), key=lambda each: -each.score))
    if not aim.conclusion:
        return replace(aim, matches=listed)
    near = [each for each in ranked if each.claim.stance is aim.stance and each.score >= _MAY_FIT]
    return replace(aim, link=Link.GAP, matches=listed, lenders=tuple(near[:1]))


def _at_conclusion(reason: str, conclusion: str, motion: str, bank: Bank) -> Aim:
    # A short statement can be mistaken for a bare topic, which would put words into the speaker's mouth.
    statement = as_statement(conclusion)
    if statement.startswith("We should support") and len(conclusion.split()) > 2 and conclusion in statement:
        statement = conclusion
    stance = _stance_of_conclusion(statement, motion)
    if stance is not Stance.UNCLEAR and _is_vague(statement):
        conclusion = statement = _side_of_motion(motion, stance)
    matches = (Match(conclusion, 1.0, stance),)
    if is_paraphrase(reason, statement):
        return Aim(Link.DIRECT, matches, conclusion, stance, None)
    goal = read_goal(statement)
    if stance is not Stance.UNCLEAR and goal.move in (Move.JUDGE, Move.CHANGE):
        side = _side_of_motion(motion, stance)
        goal = read_goal(side) if read_goal(side).favours is not None else goal
    own = borrow_premises(MainClaim(statement), bank)
    if own.premises and not read_goal(statement).policy:
        return Aim(Link.GAP, matches, conclusion, stance, goal, (Ranked(own, _BORROWED),))
    on_side = [claim for claim in claims_on(bank, goal.text) if claim.stance is Stance.PRO]
    fits = [each for each in rank(reason, statement, on_side, Stance.PRO) if each.score >= _MAY_FIT]
    return Aim(Link.GAP, matches, conclusion, stance, goal, tuple(fits[:1]))


def _with_its_cause(reason: str, motion: str) -> str:
    """A forecast that names no cause is about the motion's policy. Without that, its side is a toss-up."""
    policy = read_goal(motion).policy if motion else ""
    if not policy or not _FORECAST.search(reason) or set(stems(reason)) & set(stems(motion)):
        return reason
    return f"{policy} means that {uncapitalised(reason)}"


def _is_vague(conclusion: str) -> bool:
    """As "it should be banned" is."""
    goal = read_goal(conclusion)
    return bool(goal.policy) and not stems(goal.topic)


def _main_claims(
    reason: str, motion: str, question: Question, bank: Bank, banked: list[MainClaim]
) -> list[MainClaim]:
    """The user's list if there is one; otherwise the bank's, the case's and those with kept premises."""
    if question.main_claims:
        claims = [borrow_premises(MainClaim(text), bank) for text in question.main_claims if text.strip()]
    else:
        claims = list(banked)
        others = [each for each in question.case_claims if stems(each.text) != stems(reason)]
        nearness = embed([each.text for each in others]) @ embed([reason])[0]
        nearest = [others[index] for index in (-nearness).argsort()[:_CASE_CLAIMS_TRIED]]
        claims += [borrow_premises(MainClaim(each.text, each.stance), bank) for each in nearest]
        claims += [
            MainClaim(kept.main_claim, kept.stance)
            for kept in question.kept
            if as_statement(kept.motion).lower() in ("", motion.lower())
            and kept.main_claim not in (motion, opposite(motion) if motion else "")
        ]
    first: dict[str, MainClaim] = {}
    for claim in claims:
        kept_here = tuple(as_premise(kept) for kept in question.kept if kept.main_claim == claim.text)
        first.setdefault(claim.text, replace(claim, premises=claim.premises + kept_here))
    return list(first.values())


def _guessed_motion(reason: str, bank: Bank) -> str:
    """The bank's motion that the claim is plainly about, if any."""
    for _, motion, similarity in nearest_claims(bank, reason, 1):
        if similarity >= _NAMES_A_MOTION and set(stems(reason)) & set(stems(" ".join(motion.wordings))):
            return motion.wordings[0]
    return ""


def _goal(reason: str, motion: str, stance: Stance) -> Goal:
    if stance is not Stance.UNCLEAR:
        return read_goal(_side_of_motion(motion, stance))
    if not motion:
        return implied_goal(reason)
    # With the side unknown, only what the reason itself says of the topic is safe to build on.
    goal = read_goal(motion)
    attitude = implied_attitude(reason, goal)
    return Goal("", topic=goal.topic, favours=attitude > 0 if attitude else None)


def _side_of_motion(motion: str, stance: Stance) -> str:
    if not motion or stance is Stance.UNCLEAR:
        return ""
    return motion if stance is Stance.PRO else opposite(motion)


def _stance(chance: float) -> Stance:
    if max(chance, 1 - chance) < _SURE_OF_SIDE:
        return Stance.UNCLEAR
    return Stance.PRO if chance > 0.5 else Stance.CON


def _stance_of(claim: MainClaim, motion: str) -> Stance:
    return _stance(chance_of_pro(claim.text, motion)) if claim.stance is Stance.UNCLEAR else claim.stance


def _stance_of_conclusion(conclusion: str, motion: str) -> Stance:
    if not motion:
        return Stance.UNCLEAR
    ours, theirs = read_goal(conclusion), read_goal(motion)
    same_topic = not stems(ours.topic) or set(stems(ours.topic)) == set(stems(theirs.topic))
    if same_topic and ours.favours is not None and theirs.favours is not None:
        return Stance.PRO if ours.favours == theirs.favours else Stance.CON
    return _stance(chance_of_pro(conclusion, motion))


def _is_on_topic(reason: str, motion: str, banked: list[MainClaim]) -> bool:
    """The stance model finds a side for almost anything, so it is asked only about what argues."""
    if not motion:
        return True
    nearness = embed([motion, *(text for claim in banked for text in claim.texts)]) @ embed([reason])[0]
    if nearness[0] >= _ON_TOPIC or nearness.max() >= _LIKE_THE_BANK:
        return True
    return bool(valence(reason) or _ARGUES.search(reason)) and judge(reason, motion).neither < _UNRELATED
