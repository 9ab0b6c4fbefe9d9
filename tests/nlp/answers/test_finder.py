from dataclasses import replace
from itertools import pairwise

import pytest

from cded_desktop.briefs.brief_edits import heading
from cded_desktop.domain.case import Case, CaseDocument, Cut, Entry, EntryKind
from cded_desktop.domain.document import Card, Document, Paragraph, Role, Span
from cded_desktop.domain.findings import Place
from cded_desktop.domain.replies import Replies, ReplyKind, Target
from cded_desktop.nlp.answers import finder
from cded_desktop.nlp.answers.finder import find_replies

CLAIM = "Food shortages cause conflict"
THEIRS = (
    "Food shortages cause conflict. When harvests fail and bread is dear, hungry crowds topple governments "
    "and neighbours fight over farmland."
)
MINE = (
    "There is no evidence that scarce food leads to war. Across sixty years of data, countries with failed "
    "harvests were no more likely to fight than any others."
)
ALSO_MINE = "Hunger rarely starts wars. It is a myth that famine drives nations to violence."
ASIDE = "The museum opens at nine on weekdays. Its cafe serves tea until four."


def document(*lines):
    """Each line is body text, or a role and a text. A tag and the line after it make a card."""
    text, paragraphs = "", []
    for role, line in ((Role.BODY, each) if isinstance(each, str) else each for each in lines):
        paragraphs.append(Paragraph(Span(len(text), len(text) + len(line)), role, int(role is Role.HEADING)))
        text += line + "\n"
    pairs = pairwise(paragraphs)
    cards = tuple(Card(tag.span, None, body.span) for tag, body in pairs if tag.role is Role.TAG)
    return Document("file", text[:-1], tuple(paragraphs), cards=cards)


def held(*documents, theirs=False):
    return tuple(CaseDocument(each, each.source, theirs) for each in documents)


def card_of(source, tag):
    span = source.paragraphs[0].span
    return Entry(EntryKind.CARD, tag, cut=Cut(Place(source.key, span), (span,)))


def ask(case, target=CLAIM, others=()):
    targets = [Target(target) if isinstance(target, str) else target]
    (replies,) = (each for each in find_replies(case, targets, others) if isinstance(each, Replies))
    return replies


def test_a_terse_tag_answers_a_claim_in_other_words():
    body = "Scholars have examined sixty years of harvests. The hungriest states were the most peaceful."
    file = document((Role.TAG, "No food wars"), body, (Role.TAG, "Museums are open"), ASIDE)
    (reply,) = ask(Case(documents=held(file))).found
    assert (reply.kind, reply.card.text, reply.against) == (ReplyKind.FILE_CARD, "No food wars", CLAIM)
    assert reply.text == reply.place.span.of(file.text)
    assert reply.card.cut.body.span.contains(reply.place.span)


@pytest.mark.parametrize("lines", [(THEIRS, ASIDE, MINE), (MINE, THEIRS, ASIDE)])
def test_the_reply_is_offered_and_their_point_is_not_in_any_order(lines):
    replies = ask(Case(documents=held(document(*lines))))
    assert [reply.text in MINE for reply in replies.found] == [True]
    assert replies.look_for == ()


@pytest.mark.parametrize(
    "documents",
    [
        (),
        (document(THEIRS),),
        (document(ASIDE),),
        (
            document(
                (Role.HEADING, "A"),
            ),
        ),
    ],
)
def test_with_no_answer_it_says_what_to_look_for(documents):
    replies = ask(Case(documents=held(*documents)), Target(CLAIM, premises=("Hungry people can organise",)))
    assert replies.found == ()
    assert CLAIM in replies.look_for[0]
    assert "Hungry people can organise" in replies.look_for[1]


def test_their_file_is_never_searched():
    file = document(MINE)
    assert ask(Case(documents=held(file))).found
    assert not ask(Case(documents=held(file, theirs=True), brief=(card_of(file, "No food wars"),))).found
    assert not ask(Case(documents=held(file)), Target(CLAIM, place=Place(file.key, Span(0, 5)))).found
    assert not ask(Case(documents=held(file, theirs=True)), others=[Case(documents=held(file))]).found
    assert not ask(Case(closed_documents=held(file, theirs=True)), others=[Case(documents=held(file))]).found
    assert not ask(Case(), others=[Case(documents=held(file, theirs=True))]).found


def test_cards_come_before_passages_and_nothing_comes_twice():
    source, article = document(ALSO_MINE), document(MINE, ASIDE, MINE)
    entry = card_of(source, "No food wars")
    found = ask(Case(documents=held(article, source), brief=(entry,))).found
    assert [(reply.kind, reply.card) for reply in found] == [
        (ReplyKind.BRIEF_CARD, entry),
        (ReplyKind.PASSAGE, None),
    ]


def test_a_closed_document_gives_only_its_cards():
    source = document(ALSO_MINE, MINE)
    found = ask(Case(closed_documents=held(source), brief=(card_of(source, "No food wars"),))).found
    assert [reply.kind for reply in found] == [ReplyKind.BRIEF_CARD]


def test_an_answer_names_the_case_that_holds_it():
    source = document(ALSO_MINE)
    other = Case(documents=held(source), brief=(card_of(source, "No food wars"),))
    case = Case(documents=held(source, document(MINE)))
    assert [reply.case_id for reply in ask(case, others=[other]).found] == [other.id, case.id]


def test_an_answer_to_a_premise_says_so():
    target = Target("Vote for our plan", premises=("Judges are impartial", CLAIM))
    (reply,) = ask(Case(documents=held(document(MINE, ASIDE))), target).found
    assert reply.against == CLAIM


def test_a_heading_that_answers_the_claim_raises_its_card():
    source = document(MINE)
    case = Case(documents=held(source), brief=(card_of(source, "Their studies are flawed"),))
    blocked = replace(case, brief=(heading("AT: Food wars", 3), *case.brief))
    assert ask(blocked).found[0].score > ask(case).found[0].score


def test_copies_of_their_point_do_not_crowd_out_the_answer():
    copies = [document(THEIRS, f"Copy {number}.") for number in range(20)]
    found = ask(Case(documents=held(*copies, document(MINE)))).found
    assert [reply.text in MINE for reply in found] == [True]


def test_each_target_is_answered_in_turn_even_a_wordless_one():
    targets = [Target("?!"), Target(CLAIM), Target("the of")]
    events = find_replies(Case(documents=held(document(MINE))), targets)
    answered = [each for each in events if isinstance(each, Replies)]
    assert [(each.number, each.target) for each in answered] == list(enumerate(targets))
    assert [bool(each.found) for each in answered[:2]] == [False, True]


def test_with_only_weak_matches_it_still_says_what_to_look_for(monkeypatch):
    reply = finder._reply
    monkeypatch.setattr(finder, "_reply", lambda *given: replace(reply(*given), score=0.2))
    replies = ask(Case(documents=held(document(MINE))))
    assert replies.found
    assert CLAIM in replies.look_for[0]
