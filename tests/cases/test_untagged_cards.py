"""A card may have a cite and a body, and no tag."""

from dataclasses import replace

from cded_desktop.cases.opponents import context_of
from cded_desktop.cases.review import listed_claims
from cded_desktop.domain.case import Findings
from cded_desktop.domain.document import Span
from cded_desktop.domain.findings import Claim, Place
from tests.cases.making import case_of, debate_file


def file_with_one_untagged():
    tags = ("Levies raise prices", "Unused", "Famine.")
    file = debate_file(*((tag, "Lee 20", "Grain grew dearer.", ()) for tag in tags))
    first, second, third = file.cards
    return replace(
        file, cards=(first, replace(second, tag=Span(second.cite.start, second.cite.start)), third)
    )


def test_a_blank_claim_that_was_stored_for_it_is_not_listed():
    file = file_with_one_untagged()
    stored = tuple(Claim(card.tag.of(file.text), Place(file.key, card.tag), 1.0) for card in file.cards)
    case = case_of(file, findings=Findings(detected=stored))
    assert [claim.text for claim in listed_claims(case)] == ["Levies raise prices", "Famine."]


def test_it_adds_nothing_to_the_context_of_a_short_tag():
    file = file_with_one_untagged()
    assert context_of(case_of(file), Place(file.key, file.cards[2].tag)) == "Jobs. Levies raise prices."
