"""What a rehearsal puts to the user: the other side’s best claims, and their own weakest premises."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from cded_desktop.briefs.cites import card_at
from cded_desktop.briefs.cutter import NO_TAG
from cded_desktop.briefs.file_cards import whole_card
from cded_desktop.cases.answer_headings import answered_by_tag, answered_in
from cded_desktop.cases.edits import one_line
from cded_desktop.cases.opponents import context_of
from cded_desktop.cases.review import ListedClaim, overlap, request_for
from cded_desktop.cases.their_speech import tags_of
from cded_desktop.domain.case import Case, OpponentClaim, opposite
from cded_desktop.domain.document import Role
from cded_desktop.domain.findings import Claim, ClaimFound, Passage, Place, Polarity, Stance, twins
from cded_desktop.domain.premise import Answer, Premise, UnusableTextError
from cded_desktop.domain.replies import Reply, ReplyKind, Target
from cded_desktop.engine import calls, jobs
from cded_desktop.ui.opponent.answer_job import ready_question
from cded_desktop.ui.opponent.reply_search import Found, distinct, offer_of
from cded_desktop.ui.widgets.terms import as_sentence

_FEWEST_WORDS = 4


@dataclass(frozen=True, slots=True)
class OwnTag:
    text: str
    place: Place | None


@dataclass(frozen=True, slots=True)
class Attack:
    target: Target
    """The other side's claim, or the premise that they doubt."""
    place: Place | None
    """Where that claim stands, or the card whose tag needs the premise."""
    tag: str = ""
    premise: Premise | None = None
    found: Found | None = None
    """The evidence for a premise. A claim's answers are sought as any opponent's are."""


def side_argued(case: Case) -> Stance:
    """The side that the user chose, or else that of most of their cards."""
    sides = Counter(entry.side for entry in case.brief if entry.cut and entry.side is not Stance.UNCLEAR)
    return sides.most_common(1)[0][0] if case.side is Stance.UNCLEAR and sides else case.side


def claims_against(case: Case, claims: Sequence[ListedClaim]) -> list[Attack]:
    """The opponent's own claims, and those on their side in the user's documents, best first."""
    their_side = opposite(side_argued(case))
    hostile = [each for each in _arguable(claims) if each.theirs or each.stance.sign * their_side.sign > 0]
    attacks: dict[str, Attack] = {}
    turns = _turns(case)
    for claim in sorted(hostile, key=lambda claim: (turns.get(claim.place, (False, 0)), -claim.score)):
        context = context_of(case, claim.place) if claim.place and claim.theirs else ""
        target = Target(as_sentence(one_line(claim.text)), context, their_side)
        attacks.setdefault(target.text, Attack(target, claim.place))
    if not case.detect_claims:
        # No claim is listed then, but their tags are claims as they stand.
        tags = (tag for item in case.documents if item.theirs for tag in tags_of(case, item.key))
        for tag in sorted(tags, key=lambda tag: turns.get(tag.place, (False, 0))):
            if len(tag.text.split()) >= _FEWEST_WORDS:
                target = Target(as_sentence(tag.text), tag.context, their_side)
                attacks.setdefault(target.text, Attack(target, tag.place))
    return list(attacks.values())


def own_tags(case: Case, claims: Sequence[ListedClaim]) -> list[OwnTag]:
    """The tags of the brief's own case, outside its blocks. Without any, the claims on the user's side."""
    side, tags = side_argued(case), []
    for entry, answered in zip(case.brief, answered_in(case.brief), strict=True):
        is_own_point = not (answered or answered_by_tag(entry.text) or entry.text == NO_TAG)
        if entry.cut and is_own_point and entry.side.sign * side.sign >= 0:
            tags.append(OwnTag(entry.text, entry.cut.body))
    ours = (each for each in _arguable(claims) if not each.theirs and each.stance.sign * side.sign >= 0)
    tags = tags or [OwnTag(as_sentence(one_line(claim.text)), claim.place) for claim in ours]
    return list({tag.text: tag for tag in tags}.values())


def premise_attacks(case: Case, tags: Sequence[OwnTag], most: int, *, bank_only: bool) -> Iterator[object]:
    """Steps for the worker, among them an `Attack` on each of the first tags that have a premise to doubt."""
    doubted: set[str] = set()
    for tag in takewhile(lambda _: len(doubted) < most, tags):
        question = ready_question(case, OpponentClaim(tag.text))
        # The tag must not be matched with itself, nor quoted as its own premise.
        asked = replace(question, side=side_argued(case), case_claims=(), documents=(), bank_only=bank_only)
        premises: list[Premise] = []
        try:
            for item in calls.steps(jobs.answers, asked):
                if isinstance(item, Answer):
                    premises = [each for part in item.explanations for each in part.premises if each.question]
                yield item
        except UnusableTextError:
            continue
        weakest = max(premises, key=lambda premise: premise.most_open, default=None)
        if weakest and weakest.text not in doubted and (bank_only or weakest.generated):
            doubted.add(weakest.text)
            request = replace(request_for(case), documents=question.documents)
            for event in calls.steps(jobs.examine, request, Claim(weakest.text, None, 1.0)):
                yield _attack(case, tag, weakest, event.claim) if isinstance(event, ClaimFound) else event


def _turns(case: Case) -> dict[Place | None, tuple[bool, int]]:
    """Tags have no score, so cards go before analytics, and every heading gets its turn."""
    turns: dict[Place | None, tuple[bool, int]] = {}
    for document in (item.document for item in case.documents if item.document.cards):
        starts = [each.span.start for each in document.paragraphs if each.role is Role.HEADING]
        seen: Counter[tuple[int, bool]] = Counter()
        for card in document.cards:
            group = bisect_right(starts, card.tag.start), card.body.start == card.body.end
            turns[Place(document.key, card.tag)] = group[1], seen[group]
            seen[group] += 1
    return turns


def _arguable(claims: Sequence[ListedClaim]) -> Iterator[ListedClaim]:
    return (claim for claim in claims if claim.shown and len(claim.text.split()) >= _FEWEST_WORDS)


def _attack(case: Case, tag: OwnTag, premise: Premise, examined: Claim) -> Attack:
    support = (each for each in examined.evidence if each.shown and each.polarity is Polarity.SUPPORTS)
    offers = distinct(offer_of(case, _reply(case, group[0], premise.text)) for group in twins(support))
    target = Target(premise.text)
    look_for = f"A source that shows this, or a reason that your tag does not need it: “{premise.text}”"
    return Attack(target, tag.place, tag.text, premise, Found(target, offers, (look_for,)))


def _reply(case: Case, passage: Passage, premise: str) -> Reply:
    reply = Reply(ReplyKind.PASSAGE, passage.place, passage.text, passage.score, premise, case.id)
    for entry in case.brief:
        if entry.cut and overlap(entry.cut.body, passage.place):
            return replace(reply, kind=ReplyKind.BRIEF_CARD, card=entry)
    document = case.held[passage.place.document].document
    card = card_at(document, passage.place.span)
    return replace(reply, kind=ReplyKind.FILE_CARD, card=whole_card(document, card)) if card else reply
