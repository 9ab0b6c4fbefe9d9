"""Has the language model fill one gap, and keeps what passes the judge."""

from collections import OrderedDict
from collections.abc import Iterator
from dataclasses import dataclass, replace

from cded_desktop.domain.findings import Stance
from cded_desktop.domain.premise import Origin, Premise
from cded_desktop.domain.typology import classify, default_question
from cded_desktop.nlp.models.llm.loading import writer
from cded_desktop.nlp.models.llm.writing import Argument, Writing
from cded_desktop.nlp.premises.judge import best_drafts, chance_of_pro_given, is_grounded

_REMEMBERED = 200


@dataclass(frozen=True, slots=True)
class Gap:
    motion: str
    claim: str
    side: Stance = Stance.UNCLEAR
    """The model finds it if it is unclear."""
    conclusion: str = ""
    """The model words it if it is empty."""


@dataclass(frozen=True, slots=True)
class Filling:
    side: Stance
    sureness: float
    """The chance that the side is right."""
    conclusion: str
    premises: tuple[Premise, ...] = ()


_filled: OrderedDict[Gap, Filling] = OrderedDict()
"""Keeping or rejecting a premise asks the question again, which must not mean writing again."""


def fill(gap: Gap) -> Iterator[Filling | None]:
    """A place to stop, then the conclusion and the premises, then their questions. Raises WriterError."""
    if gap in _filled:
        yield _filled[gap]
        return
    argument = Argument(writer(), gap.motion, gap.claim, gap.side, gap.conclusion)
    yield None
    written = argument.write()
    filling = _concluded(gap, written)
    given = f"{gap.motion} {gap.claim} {gap.conclusion}"
    kept = best_drafts(written, gap.claim, given)
    premises = [
        Premise(draft.text, Origin.SCHEME, classify(draft.text), score, "", generated=True)
        for draft, score in kept
    ]
    yield replace(filling, premises=tuple(premises))
    for number, question in enumerate(argument.questions([draft for draft, _ in kept])):
        premise = premises[number]
        is_repeat = any(question == each.question for each in premises)
        is_sound = question.endswith("?") and is_grounded(question, given) and not is_repeat
        premises[number] = replace(premise, question=question if is_sound else default_question(premise.kind))
    _filled[gap] = replace(filling, premises=tuple(premises))
    if len(_filled) > _REMEMBERED:
        _filled.popitem(last=False)
    yield _filled[gap]


def _concluded(gap: Gap, written: Writing) -> Filling:
    side, chance = gap.side, 1.0
    if gap.motion and side is Stance.UNCLEAR:
        chance = chance_of_pro_given(gap.claim, gap.motion, written)
        side = Stance.PRO if chance >= 0.5 else Stance.CON
    return Filling(side, max(chance, 1 - chance), written.conclusion)
