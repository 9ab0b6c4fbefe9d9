from cded_desktop.domain.card_flags import Fault
from cded_desktop.nlp.cards.tag_check import check_cards
from tests.cases.making import debate_file

TAG = "Free buses reduce traffic"
CITE = "Lee 20 (Ann Lee, 2020)"
FOR = "Making buses free reduced car traffic in the town."
AGAINST = "Free buses do not reduce traffic at all."
BESIDE = "The museum opens its new pottery wing in June."


def flags_of(body, *read):
    (check,) = check_cards(debate_file((TAG, CITE, body, read), ("An analytic",)))
    return {flag.fault: flag.text for flag in check.flags}


def test_a_fair_card_has_no_flag():
    assert flags_of(f"{FOR} {BESIDE}", FOR) == {}


def test_a_body_about_something_else_is_flagged():
    assert flags_of(BESIDE, BESIDE) == {Fault.UNSUPPORTED: BESIDE}


def test_a_body_that_says_the_opposite_is_flagged():
    assert flags_of(f"The town has free buses. {AGAINST}", AGAINST) == {Fault.UNSUPPORTED: AGAINST}


def test_unread_words_that_say_otherwise_are_flagged():
    assert flags_of(f"{FOR} {AGAINST}", FOR) == {Fault.UNREAD_DISAGREES: AGAINST}


def test_highlighting_around_a_negation_is_flagged():
    assert flags_of(AGAINST, "Free buses", "reduce traffic")[Fault.SKIPS_NEGATION] == AGAINST
