from cded_desktop.domain.document import Span
from cded_desktop.nlp.answers.tagging import tag_against

CLAIM = "Fines deter speeding"
CONCESSION = "Fines deter speeding on some city roads."
DENIAL = "There is no evidence that fines slow drivers down"


def tag(text):
    return tag_against(text, Span(0, len(text)), CLAIM)


def test_the_tag_is_the_clause_that_answers_and_not_the_one_that_concedes():
    assert tag(f"{CONCESSION} {DENIAL}.") == DENIAL


def test_a_passage_with_no_such_clause_gives_no_tag():
    assert [tag(text) for text in (CONCESSION, "Why?", "🌾")] == [None] * 3
