from dataclasses import replace

import pytest

from cded_desktop.cases import opponents
from cded_desktop.domain.case import Case, OpponentClaim
from cded_desktop.domain.premise import KeptPremise
from cded_desktop.storage import user_banks

PREMISE = KeptPremise("Fares cover the cost", "Free travel drains the budget", "Do they?")


def keep_in_new_case(window, premise, claims=1):
    said = tuple(OpponentClaim(f"It costs {number} million") for number in range(claims))
    window.library.start(Case(opponent_claims=said))
    for claim in said:
        window.workspace.apply(opponents.keep_premise(claim.id, premise))


@pytest.mark.parametrize("again", [PREMISE, replace(PREMISE, question="Since when?")])
def test_undo_in_one_case_leaves_the_premise_that_another_kept(window, again):
    keep_in_new_case(window, PREMISE)
    keep_in_new_case(window, again)
    for _ in range(2):
        assert user_banks.kept_premises() == (again,)
        window.workspace.undo()
        assert user_banks.kept_premises() == (PREMISE,)
        window.workspace.redo()


def test_a_premise_stays_in_the_bank_while_any_claim_of_the_case_keeps_it(window):
    keep_in_new_case(window, PREMISE, claims=2)
    window.workspace.undo()
    assert user_banks.kept_premises() == (PREMISE,)
    window.workspace.undo()
    assert user_banks.kept_premises() == ()
