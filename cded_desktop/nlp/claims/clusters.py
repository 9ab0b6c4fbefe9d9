"""Groups each side's claims into a few named contentions, and pairs those that clash."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Generator, Iterator, Sequence
from dataclasses import replace
from importlib import import_module

from cded_desktop.domain.document import Document, Role
from cded_desktop.domain.findings import Claim, Contention, Place, Request, Stance
from cded_desktop.nlp.claims.similarity import Space, clashing, groups_of
from cded_desktop.nlp.claims.titles import Titles
from cded_desktop.nlp.models.encoder import embed
from cded_desktop.nlp.text.motions import as_statement

_EMBEDDED_A_STEP = 32
# Debate files may have hundreds of headings. Only a side's first few are compared, by their first claims.
_MOST_COMPARED, _CLAIMS_COMPARED = 12, 6
_JOINS = 0.3
"""The cosine from which a given claim joins a contention."""


def load_libraries() -> Iterator[None]:
    """Imports the slow libraries that only grouping needs, one a step."""
    for name in ("sklearn.cluster", "gensim.models.phrases"):
        import_module(name)
        yield


def group_claims(claims: Sequence[Claim], request: Request) -> Generator[float, None, list[Contention]]:
    """Returns contentions of tags and detected claims, the opponent's apart. Yields the share done."""
    grouper = _Grouper(request)
    headed: dict[tuple[str, Stance], list[Place]] = defaultdict(list)
    loose: dict[tuple[bool, Stance], list[Claim]] = defaultdict(list)
    for claim in claims:
        if claim.shown and claim.place:
            if heading := grouper.heading_over(claim.place):
                headed[heading, claim.stance].append(claim.place)
            else:
                loose[claim.place.document in request.theirs, claim.stance].append(claim)
    texts = [claim.text for alike in loose.values() for claim in alike]
    for start in range(0, len(texts), _EMBEDDED_A_STEP):
        embed(texts[start : start + _EMBEDDED_A_STEP])
        yield start / len(texts)
    space = Space(grouper.motion, texts)
    titles = Titles(space, grouper.motion, request.documents)
    contentions = [Contention(title, side, tuple(places)) for (title, side), places in headed.items()]
    weighed: list[tuple[tuple[bool, float], Contention]] = []
    for (theirs, side), alike in loose.items():
        for group in _best_groups(space, alike):
            yield 1.0
            taken = _titles_of([*contentions, *(each for _, each in weighed)], side)
            title = titles.best([claim.text for claim in group], [claim.text for claim in alike], taken)
            places = tuple(claim.place for claim in group if claim.place)
            weighed.append(((theirs, -_weight(group)), Contention(title, side, places)))
    contentions = [*(each for _, each in sorted(weighed, key=lambda pair: pair[0])), *contentions]
    return grouper.with_clashes(contentions, _leading(contentions), space)


def with_given_claims(
    contentions: Sequence[Contention], given: Sequence[Claim], request: Request
) -> tuple[Contention, ...]:
    """The contentions with each given claim added to a close one or a new one. No found claim moves."""
    grouper, found = _Grouper(request), _without_given(contentions)
    grouped = {grouper.text(member) for contention in found for member in contention.claims}
    claims = list({claim.text: claim for claim in given if claim.text not in grouped}.values())
    if not claims:
        return tuple(found)
    leading = _leading(found)
    compared = [text for contention in leading for text in grouper.texts(contention)]
    compared += [claim.text for claim in claims]
    space = Space(grouper.motion, compared)
    titles = Titles(space, grouper.motion, request.documents)
    joining: dict[Contention | None, list[Claim]] = defaultdict(list)
    for claim in claims:
        joining[grouper.closest(claim, leading, space)].append(claim)
    new: list[Contention] = []
    for side in Stance:
        alike = [claim for claim in joining[None] if claim.stance is side]
        for group in _best_groups(space, alike):
            texts = tuple(claim.text for claim in group)
            title = titles.best(texts, [claim.text for claim in alike], _titles_of([*found, *new], side))
            new.append(Contention(title, side, texts))
    paired = grouper.with_clashes([*new, *found], [*new, *leading], space)
    return tuple(
        replace(now, claims=(*(claim.text for claim in joining[before]), *now.claims))
        for before, now in zip([*new, *found], paired, strict=True)
    )


class _Grouper:
    """Looks up claims' texts and headings in the documents, and compares contentions."""

    def __init__(self, request: Request) -> None:
        self.motion = as_statement(request.motion)
        self._theirs = request.theirs
        self._documents = {document.key: document for document in request.documents}
        self._headings: dict[str, list[tuple[int, str]]] = {}

    def text(self, member: Place | str) -> str:
        return member if isinstance(member, str) else member.span.of(self._documents[member.document].text)

    def texts(self, contention: Contention) -> list[str]:
        return [self.text(member) for member in contention.claims[:_CLAIMS_COMPARED]]

    def heading_over(self, place: Place) -> str:
        """The debate file's heading above `place`, or an empty string."""
        if place.document not in self._headings:
            self._headings[place.document] = _block_headings(self._documents[place.document])
        headings = self._headings[place.document]
        after = bisect_right(headings, place.span.start, key=lambda heading: heading[0])
        return headings[after - 1][1] if after else ""

    def closest(self, claim: Claim, contentions: Sequence[Contention], space: Space) -> Contention | None:
        ours = [
            each
            for each in contentions
            if each.stance is claim.stance
            and not any(isinstance(at, Place) and at.document in self._theirs for at in each.claims[:1])
        ]
        if not ours:
            return None
        fits = space.centres([self.texts(each) for each in ours]) @ space.vectors([claim.text])[0]
        return ours[int(fits.argmax())] if fits.max() >= _JOINS else None

    def with_clashes(
        self, contentions: Sequence[Contention], among: Sequence[Contention], space: Space
    ) -> list[Contention]:
        """The contentions with clashes filled in, for those in `among` that have none yet."""
        pro, con = (
            [each for each in among if each.stance is side and not each.clashes_with]
            for side in (Stance.PRO, Stance.CON)
        )
        rivals: dict[Contention, str] = {}
        if pro and con:
            centres = (space.centres([self.texts(each) for each in side]) for side in (pro, con))
            for one, other in clashing(*centres):
                rivals |= {pro[one]: con[other].title, con[other]: pro[one].title}
        return [replace(each, clashes_with=rivals.get(each, each.clashes_with)) for each in contentions]


def _block_headings(document: Document) -> list[tuple[int, str]]:
    """The start and text of each heading in a debate file. A lone one is a title, and is left out."""
    spans = [part.span for part in document.paragraphs if part.role is Role.HEADING] if document.cards else []
    headings = [(span.start, " ".join(span.of(document.text).split())) for span in spans]
    return headings if len(headings) > 1 else []


def _best_groups(space: Space, claims: Sequence[Claim]) -> list[list[Claim]]:
    rows = groups_of(space.vectors([claim.text for claim in claims])) if claims else []
    return sorted(([claims[row] for row in group] for group in rows), key=_weight, reverse=True)


def _weight(claims: Sequence[Claim]) -> float:
    return sum(claim.score for claim in claims)


def _titles_of(contentions: Sequence[Contention], side: Stance) -> set[str]:
    return {contention.title.casefold() for contention in contentions if contention.stance is side}


def _leading(contentions: Sequence[Contention]) -> list[Contention]:
    sides = ([each for each in contentions if each.stance is side] for side in Stance)
    return [contention for side in sides for contention in side[:_MOST_COMPARED]]


def _without_given(contentions: Sequence[Contention]) -> list[Contention]:
    found = [
        replace(each, claims=tuple(at for at in each.claims if isinstance(at, Place))) for each in contentions
    ]
    gone = {(each.clashes_with, each.title) for each in found if not each.claims}
    return [
        replace(each, clashes_with=None) if (each.title, each.clashes_with) in gone else each
        for each in found
        if each.claims
    ]
