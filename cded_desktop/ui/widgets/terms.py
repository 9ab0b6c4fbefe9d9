"""The words and chips for the field's terms, so that every part of the window uses the same ones."""

from bisect import bisect_right

from cded_desktop.briefs.cites import cite_at
from cded_desktop.domain.case import Case, CaseDocument
from cded_desktop.domain.findings import EvidenceType, Place, Stance, type_name
from cded_desktop.domain.premise import Acceptance, Complexity, Kind, Origin, Premise, PremiseType
from cded_desktop.ui.widgets.rows import Chip, Voice, Words

SIDE_NAMES = {Stance.PRO: "For", Stance.CON: "Against", Stance.UNCLEAR: "Side unclear"}
SIDE_INKS = {Stance.PRO: "pro", Stance.CON: "con", Stance.UNCLEAR: "muted"}
TYPE_MEANINGS = {
    EvidenceType.STUDY: "Study: the result of research, a survey or an analysis of data.",
    EvidenceType.EXPERT: "Expert: the word of a person or body with authority on the subject.",
    EvidenceType.ANECDOTAL: "Anecdotal: a particular event or example, in one time and place.",
    None: "Reasoning: the author’s own argument. It bears on the claim, but is none of the three types.",
}
TYPE_NOUNS = {
    EvidenceType.STUDY: "study",
    EvidenceType.EXPERT: "expert",
    EvidenceType.ANECDOTAL: "anecdote",
    None: "reasoning",
}
PREMISE_MEANINGS: dict[str, str] = {
    PremiseType.FACT: "Fact: it says what is so, and evidence can test it.",
    PremiseType.VALUE: "Value: it says what is good, bad or important.",
    PremiseType.POLICY: "Policy: it says what should be done.",
    Complexity.ATOMIC: "Atomic: one simple statement.",
    Complexity.IMPLICATION: "Implication: if one thing holds, so does another.",
    Complexity.COMPLEX: "Complex: several statements joined together.",
    Acceptance.UNIVERSAL: "Universal: nearly everyone would grant it.",
    Acceptance.CLAIM_SPECIFIC: "Claim-specific: it is contested, and their side needs it.",
}
_ORIGINS = {Origin.BANK: "Suggested by the bank", Origin.SCHEME: "Suggested by a scheme"}
STRAW_CHIP = Chip("author disputes", "warning")
WAITING_CHIP = Chip("not searched yet", filled=False)
REWORDED_CHIP = Chip("your wording", filled=False)
STRAW_WARNING = Words(
    "The author goes on to dispute this. Read on before you quote it.", Voice.SMALL, "warning"
)


def type_chip(kind: EvidenceType | None) -> Chip:
    return Chip(type_name(kind).upper(), type_name(kind))


def side_chip(side: Stance) -> Chip:
    return Chip(SIDE_NAMES[side], SIDE_INKS[side])


def as_sentence(claim: str) -> str:
    """The claim with a capital first letter, for showing in lists."""
    return claim[:1].upper() + claim[1:] if claim.partition(" ")[0].islower() else claim


def title_of(item: CaseDocument) -> str:
    return item.source.title or item.document.name


def whereabouts(case: Case, place: Place) -> str:
    """The short cite or, without an author, the title; then the page where there is one."""
    item = case.held[place.document]
    tagged = (card.body for card in item.document.cards if card.tag == place.span)
    cite = cite_at(case, Place(place.document, next(tagged, place.span)))
    name = title_of(item) if {"author", "cite"} & set(cite.missing) else cite.short
    pages = item.document.pages
    page = bisect_right(pages, place.span.start, key=lambda page: page.start) - 1
    return f"{name}, p. {pages[page].label}" if page >= 0 else name


def lacks_author(case: Case, place: Place) -> bool:
    return bool({"author", "cite"} & set(cite_at(case, place).missing))


def origin_of(case: Case, premise: Premise) -> str:
    if premise.place and premise.place.document in case.held:
        return f"Quoted from {whereabouts(case, premise.place)}"
    if premise.generated:
        return "Suggested by a language model"
    if premise.origin is Origin.DOCUMENT:
        return "Quoted from a document that has left the case"
    return ": ".join(filter(None, (_ORIGINS.get(premise.origin, "Your own premise"), premise.basis)))


def kind_chips(kind: Kind) -> tuple[Chip, ...]:
    return tuple(Chip(label) for label in (kind.type, kind.complexity, kind.acceptance))


def kind_meaning(kind: Kind) -> str:
    return "\n".join(PREMISE_MEANINGS[label] for label in (kind.type, kind.complexity, kind.acceptance))
