from types import SimpleNamespace

import numpy as np
import pytest

from cded_desktop.briefs.cutter import Tag
from cded_desktop.domain.document import Span
from cded_desktop.nlp.cutting import tag_writing, tags
from cded_desktop.nlp.cutting.tag_checks import is_faithful

RISE = "A survey of 4,000 riders in Leeds found that free buses raised employment by 12 percent."


def suggested(text):
    whole = Span(0, len(text))
    return [tag for tag in tags.suggest_tags(text, [whole], whole) if tag]


@pytest.mark.parametrize(
    ("card", "fair", "unfair"),
    [
        (RISE, "Free buses raised employment by 12 percent", "Free buses raised employment by 20 percent"),
        (RISE, "Free buses raised employment in Leeds", "Free buses raised employment in Paris"),
        (RISE, "Free buses raise employment among riders", "Free buses always raise employment among riders"),
        (
            RISE,
            "Free buses raise employment among riders",
            "Free buses raise employment, literacy and tourism",
        ),
        (
            "Free buses may raise employment in small towns.",
            "Free buses could raise employment in towns",
            "Free buses raise employment in small towns",
        ),
        (
            "Free buses did not raise employment in small towns.",
            "Free buses do not raise employment",
            "Free buses raise employment in small towns",
        ),
        (
            "Critics claim that free buses drain the town budget.",
            "Critics say free buses drain the budget",
            "Free buses drain the town budget",
        ),
        (
            "Drivers, fuel and repairs cost the town $4 million a year.",
            "Drivers, fuel and repairs cost $4 million a year",
            "Drivers and fuel cost the town $4 million a year",
        ),
        (
            "Free buses don't necessarily raise employment in small towns.",
            "Free buses don't necessarily raise employment",
            "Free buses don't raise employment in towns",
        ),
        (RISE, "Free buses boosted employment in Leeds", "Free buses boostled employment in Leeds"),
        (
            "The Fares Act introduced a cap on ticket prices, but the cap did not apply to night buses.",
            "The cap did not apply to night buses",
            "The Fares Act did not apply to night buses",
        ),
        (
            "I found that free buses cut my costs, and these savings help poor families.",
            "Savings from free buses help poor families",
            "Free buses cut my costs",
        ),
        (
            "Free buses save money, and the council says that these savings help poor families.",
            "Savings from free buses help poor families",
            "The council says these savings help poor families",
        ),
    ],
)
def test_a_tag_claims_no_more_than_its_card(card, fair, unfair):
    assert (is_faithful(fair, card, card), is_faithful(unfair, card, card)) == (True, False)


def test_without_the_language_model_a_clause_of_the_card_is_offered():
    (tag,) = suggested(RISE)
    assert not tag.is_written
    assert "buses raised employment by 12 percent" in tag.text
    assert tag.text[1:] in RISE


def test_a_rejected_view_is_not_offered_as_a_clause():
    assert suggested("Free buses create many new jobs. That is a myth.") == []


def test_only_three_written_tags_that_pass_and_differ_are_offered(monkeypatch):
    good = [
        "Free buses raised employment by 12 percent",
        "Leeds riders found employment with free buses",
        "A survey found that free buses raise employment",
    ]
    lines = [
        None,
        "Free buses doubled employment in Leeds",
        f" {good[0]}.\n",
        *good,
        "Free buses raise employment in Leeds",
    ]
    monkeypatch.setattr(tags, "writer", lambda: None)
    monkeypatch.setattr(tags, "written_tags", lambda *_: iter(lines))
    assert suggested(RISE) == [Tag(text, is_written=True) for text in good]


def test_the_writer_prefers_the_cards_words_and_then_tries_other_openings(monkeypatch):
    tokens = [" Buses", " Trams", " help", "\n"]
    chances = {"": [0.3, 0.6, 0, 0], " Buses": [0, 0, 1, 0], " Trams": [0, 0, 1, 0], " help": [0, 0, 0, 1]}

    class Tree:
        def __init__(self, model):
            pass

        def read(self, texts):
            rows = (chances.get(text, chances[""]) for _, text in texts)
            return [SimpleNamespace(next_token=np.log(np.add(row, 1e-9))) for row in rows]

    monkeypatch.setattr(tag_writing, "TokenTree", Tree)
    model = SimpleNamespace(tokenizer=SimpleNamespace(decode=lambda ids: tokens[ids[0]]))
    lines = [line for line in tag_writing.written_tags(model, "Buses help.", "Buses help.") if line]
    assert lines[:2] == [" Buses help\n", " Trams help\n"]
