"""The way in: what an opponent is really arguing, what they must assume, and how to attack it."""

from collections.abc import Iterator
from dataclasses import replace

from cded_desktop.domain.premise import Answer, Explanation, Link, Origin, Question, UnusableTextError
from cded_desktop.nlp.models.writer import writer_model
from cded_desktop.nlp.premises import bank_index, bank_premises
from cded_desktop.nlp.premises.conclusions import Aim, aim_of
from cded_desktop.nlp.premises.quotations import Shelf, bridging, with_disputes
from cded_desktop.nlp.premises.selection import Candidate, choose, gap_closed, mark_most_open
from cded_desktop.nlp.premises.speech import MOST_CLAIMS, Said, claims_in
from cded_desktop.nlp.premises.templates.drafts import frames, from_schemes
from cded_desktop.nlp.premises.templates.schemes import schemes
from cded_desktop.nlp.text.motions import as_statement
from cded_desktop.readers.text.dictionary import dictionary
from cded_desktop.storage.bank_file import Bank, shipped_bank
from cded_desktop.storage.user_banks import read_library

_LONGEST_STATEMENT = 2000
_SECOND_LENDER, _BESIDE_THE_BANK = 0.12, 0.2


def warm_up() -> Iterator[None]:
    """Does the loading that would slow the first answer, in short steps."""
    for load in (dictionary, schemes, frames, shipped_bank, writer_model):
        load()
        yield
    for _ in bank_index.prepare(shipped_bank() + read_library()[0]):
        yield


def explain(question: Question) -> Answer:
    """Raises UnusableTextError for text that is empty, meaningless or too long."""
    if max(map(len, (question.motion, question.conclusion, *question.main_claims))) > _LONGEST_STATEMENT:
        raise UnusableTextError(f"A motion or main claim must be under {_LONGEST_STATEMENT:,} characters.")
    motion, conclusion = as_statement(question.motion), question.conclusion.strip()
    claims, left_out = claims_in(question.text, motion or conclusion, has_conclusion=bool(conclusion))
    imported, kept, notes = read_library()
    bank = shipped_bank() + imported
    question = replace(question, kept=question.kept + kept)
    explanations = []
    for said in claims:
        explanations.append(_explain(said, question, bank))
        # A scheme's premise is worth showing once in a speech, however many claims lean on it.
        shown = {each.text for each in explanations[-1].premises if each.origin is Origin.SCHEME}
        question = replace(question, rejected=question.rejected | shown)
    argued = [each for each in explanations if each.link is not Link.NONE or each.premises]
    if left_out:
        notes += (
            f"These are the {MOST_CLAIMS} most central claims. Paste less to see the other {left_out}.",
        )
    return Answer(tuple(argued or explanations[:1]), notes)


def _explain(said: Said, question: Question, bank: Bank) -> Explanation:
    aim = aim_of(said, question, bank)
    premises = choose(
        _candidates(said, aim, question, bank), (said.reason, aim.conclusion), question.rejected
    )
    ours = Shelf([document for document in question.documents if document.key not in question.theirs])
    return Explanation(
        claim=said.words,
        link=aim.link,
        matches=aim.matches,
        conclusion=aim.conclusion,
        premises=mark_most_open(with_disputes(ours, premises, aim.conclusion, question.motion)),
        gap_closed=1.0 if aim.link is Link.DIRECT else gap_closed(said.reason, aim.conclusion, premises),
        stance=aim.stance,
    )


def _candidates(said: Said, aim: Aim, question: Question, bank: Bank) -> list[Candidate]:
    aims = {aim.conclusion or said.words, *(lender.claim.text for lender in aim.lenders[:1])}
    found = list(bank_premises.from_user([kept for kept in question.kept if kept.main_claim in aims]))
    if aim.goal is None:
        return found
    for position, lender in enumerate(aim.lenders):
        lent = bank_premises.from_main_claim(lender.claim, said.reason, lender.score)
        found += [
            each.marked_down(_SECOND_LENDER * position)
            for each in lent
            if each.premise.origin is not Origin.USER
        ]
    found += bank_premises.from_principles(bank, said.reason, aim.goal)
    # Premises written for this very argument are better than any that a scheme gives.
    banked = max((lender.score for lender in aim.lenders if lender.claim.premises), default=0.0)
    found += [each.marked_down(_BESIDE_THE_BANK * banked) for each in from_schemes(said.reason, aim.goal)]
    if aim.conclusion:
        found += bridging(Shelf(question.documents), said.reason, aim.conclusion, aim.goal.topic)
    return found
