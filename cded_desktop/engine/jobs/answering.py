"""The engine's jobs for answering the opponent."""

from cded_desktop.briefs import drafts
from cded_desktop.domain.case import Case, Entry, OpponentClaim


def answer_sheet(case: Case, claim: OpponentClaim) -> list[Entry]:
    from cded_desktop.nlp.cards.highlighter import suggest_highlight

    return drafts.answer_sheet(case, claim, suggest_highlight)
