"""The entry point for answers."""

from collections.abc import Iterator, Sequence

from cded_desktop.briefs.file_cards import whole_card
from cded_desktop.domain.arrays import best_first
from cded_desktop.domain.case import Case
from cded_desktop.domain.findings import Progress
from cded_desktop.domain.replies import Replies, Reply, ReplyKind, Target
from cded_desktop.nlp.models.encoder import embed
from cded_desktop.nlp.models.stance import judge
from cded_desktop.nlp.text.collection import Collection
from cded_desktop.nlp.text.sentence_table import reading_of


def find_replies(
    case: Case, targets: Sequence[Target], others: Sequence[Case] = ()
) -> Iterator[Progress | Replies]:
    for number, target in enumerate(targets):
        yield Progress("Finding answers", number / len(targets))
        barred = case.theirs | {target.place.document if target.place else ""}
        found = [reply for each in (case, *others) for reply in _replies(each, target, barred | each.theirs)]
        best = {reply.place: reply for reply in sorted(found, key=lambda reply: reply.score)}
        ranked = tuple(sorted(best.values(), key=lambda reply: -reply.score))
        look_for = () if ranked else (f"Evidence against: {target.text}",)
        yield Replies(number, target, ranked, look_for)


def _replies(case: Case, target: Target, barred: frozenset[str]) -> Iterator[Reply]:
    readings = [reading_of(item.document) for item in case.documents if item.key not in barred]
    if not any(len(reading.bounds) for reading in readings):
        return
    ours = Collection(reading for reading in readings if len(reading.bounds))
    for against in (target.text, *target.premises[:2]):
        for row in best_first(ours.embeddings @ embed([against])[0], 8):
            place, document = ours.place(row, row), ours.document_of(row)
            cut = [e for e in case.brief if e.cut and e.cut.body.document == place.document]
            cards = [(ReplyKind.BRIEF_CARD, e) for e in cut if e.cut and e.cut.body.span.contains(place.span)]
            cards += [
                (ReplyKind.FILE_CARD, whole_card(document, card))
                for card in document.cards
                if card.body.contains(place.span)
            ]
            kind, card = cards[0] if cards else (ReplyKind.PASSAGE, None)
            score = judge(card.text if card else ours.text(row), against).contests
            if score > 0.5:
                yield Reply(kind, place, ours.text(row), score, against, case.id, card)
