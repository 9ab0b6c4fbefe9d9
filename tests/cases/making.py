"""A small fictional case, made without any model."""

from dataclasses import replace

from cded_desktop.briefs import brief_edits
from cded_desktop.cases import corrections, edits, opponents, review
from cded_desktop.cases.history import History
from cded_desktop.domain import premise as premises
from cded_desktop.domain.case import Case, Cut, Entry, EntryKind, OpponentClaim
from cded_desktop.domain.document import Card, Document, Mark, Paragraph, Role, Source, Span, Style
from cded_desktop.domain.findings import (
    Claim,
    Contention,
    EvidenceType,
    Outline,
    Passage,
    Place,
    Polarity,
    Stance,
)

SOURCE = Source(("Ann Lee",), "economist at Harbour College", "Buses and jobs", "2020-01-10", "Town Review")
CLAIM = "Free buses help people find work"
OTHER_CLAIM = "Fare-free travel drains the budget"
STUDY = "A 2019 survey of 4,000 riders found that employment did not fall but rose by 12 percent."
EXPERT = "“Fares are a tax on looking for a job,” said Professor Zoë Łukasz."
STORY = "Maria took the night bus to her first shift."
COST = "An audit showed that the town lost 3 million in fares."


def document_of(name, *paragraphs, **details):
    spans, start = [], 0
    for text in paragraphs:
        spans.append(Paragraph(Span(start, start + len(text))))
        start += len(text) + 1
    return Document(name, "\n".join(paragraphs), tuple(spans), **details)


REPORT = document_of("report.txt", f"{CLAIM}.", f"Towns differ. {STUDY} {EXPERT}", STORY, source=SOURCE)
AUDIT = document_of("audit.txt", f"{OTHER_CLAIM} 🚌. {COST}")


def place_of(document, words):
    start = document.text.index(words)
    return Place(document.key, Span(start, start + len(words)))


def passage_of(document, words, type=EvidenceType.STUDY, score=0.6, **details):
    return Passage(place_of(document, words), words, type, score, Polarity.SUPPORTS, **details)


def detected(document, words, *evidence, stance=Stance.PRO):
    return Claim(words, place_of(document, words), 0.8, stance, evidence=evidence)


def card_of(document, words, tag, side=Stance.PRO, read=(), **details):
    underlined = place_of(document, words).span
    body = next(paragraph.span for paragraph in document.paragraphs if paragraph.span.contains(underlined))
    highlighted = tuple(place_of(document, part).span for part in read)
    cut = Cut(Place(document.key, body), (underlined,), highlighted, **details)
    return Entry(EntryKind.CARD, tag, side, cut=cut)


def analyse(history, *claims):
    """Records `claims` as the answer to the case's request."""
    history.record(review.with_findings(history.case, review.request_for(history.case), claims))


def analysed():
    history = History(Case())
    history.do(edits.set_motion("Buses should be free"))
    history.do(edits.add_documents([REPORT, AUDIT]))
    sentences = (f"{CLAIM}.", "Towns differ.", STUDY, EXPERT, STORY)
    spans = tuple(place_of(REPORT, sentence).span for sentence in sentences)
    history.record(
        review.with_outline(history.case, Outline(REPORT.key, spans, (passage_of(REPORT, STUDY),)))
    )
    expert = passage_of(REPORT, EXPERT, EvidenceType.EXPERT, 0.4)
    analyse(
        history,
        detected(REPORT, CLAIM, passage_of(REPORT, STUDY), expert),
        detected(AUDIT, OTHER_CLAIM, passage_of(AUDIT, COST), stance=Stance.CON),
    )
    return history


def mixed():
    """One claim, with reasoning, a passage of two types, and another of two that contests it."""
    history = History(case_of(REPORT, AUDIT))
    against = replace(passage_of(AUDIT, COST, score=0.5), polarity=Polarity.CONTESTS)
    evidence = (
        passage_of(REPORT, STORY, None, 0.9),
        *(passage_of(REPORT, STUDY, kind) for kind in (EvidenceType.STUDY, EvidenceType.EXPERT)),
        *(against, replace(against, type=EvidenceType.ANECDOTAL)),
    )
    analyse(history, detected(REPORT, CLAIM, *evidence))
    return history.case


def grouped():
    """Two contentions that clash. One claim has no evidence."""
    case = analysed().case
    (work, budget), bare = case.findings.detected, detected(REPORT, STORY)
    contentions = (
        Contention("Work", Stance.PRO, (work.place, bare.place), "Budget"),
        Contention("Budget", Stance.CON, (budget.place,), "Work"),
    )
    return review.with_findings(case, review.request_for(case), (work, budget, bare), contentions)


def answer():
    kind = premises.Kind(premises.PremiseType.FACT, premises.Complexity.ATOMIC, premises.Acceptance.UNIVERSAL)
    against = premises.Quotation(place_of(REPORT, STUDY), STUDY, 0.7)
    premise = premises.Premise(
        "Free travel creates no jobs",
        premises.Origin.SCHEME,
        kind,
        0.6,
        "How do you know?",
        reply="Riders reach more employers",
        disputed_by=(against,),
        most_open=True,
    )
    match = premises.Match(OTHER_CLAIM, 0.7, Stance.CON)
    explanation = premises.Explanation(
        "It is money down the drain", premises.Link.GAP, (match,), OTHER_CLAIM, (premise,), 0.5, Stance.CON
    )
    return premises.Answer((explanation,))


def worked():
    """A case with some of every kind of work in it."""
    history = analysed()
    claim = review.listed_claims(history.case)[0]
    history.do(corrections.retype_passage(claim.id, claim.evidence[1], EvidenceType.ANECDOTAL))
    history.do(edits.set_notes("Ask about the night routes"))
    entries = [
        brief_edits.heading("Jobs"),
        card_of(REPORT, STUDY, CLAIM, read=("employment", "rose by 12 percent"), type=EvidenceType.STUDY),
        brief_edits.analytic("Nobody can take a job that they cannot reach", Stance.PRO),
        brief_edits.heading("Cost"),
        card_of(AUDIT, COST, OTHER_CLAIM, Stance.CON, read=("the town lost 3 million",)),
    ]
    history.do(brief_edits.add_entries(entries))
    said = OpponentClaim("It is money down the drain")
    history.do(opponents.add_opponent_claim(said))
    history.do(opponents.keep_premise(said.id, premises.KeptPremise("Fares cover the cost", OTHER_CLAIM)))
    history.record(opponents.with_answer(history.case, said.id, answer()))
    return history.case


def case_of(*documents, **fields):
    return edits.add_documents(documents).apply(Case(**fields))


def debate_file(*cards):
    """Each card is a tag, a cite, a body and the words to read; an analytic is a tag alone."""
    roles = [
        Role.HEADING,
        *(role for card in cards for role in (Role.TAG, Role.CITE, Role.BODY)[: len(card)]),
    ]
    plain = document_of("file.docx", "Jobs", *(line for card in cards for line in card[:3]))
    paragraphs = [
        Paragraph(p.span, role, 3 * (role is Role.HEADING))
        for p, role in zip(plain.paragraphs, roles, strict=True)
    ]
    spans, found, marks = iter(p.span for p in paragraphs[1:]), [], []
    for card in cards:
        tag = next(spans)
        if len(card) == 1:
            found.append(Card(tag, None, Span(tag.end, tag.end)))
            continue
        found.append(Card(tag, next(spans), next(spans), card[1].partition(" (")[0]))
        for words in card[3]:
            start = plain.text.index(words, found[-1].body.start)
            marks += [
                Mark(Span(start, start + len(words)), style) for style in (Style.UNDERLINE, Style.HIGHLIGHT)
            ]
    return replace(plain, paragraphs=tuple(paragraphs), cards=tuple(found), marks=tuple(marks))


FILE = debate_file(
    ("Jobs were lost", "Diaz 19 (Bo Diaz, planner, 2019)", STUDY, ["employment did", "fall"]),
    ("Fares are unfair",),
    ("Free buses cost the town money", "Ng 22 (Cy Ng, auditor, 2022)", COST, [COST]),
)
