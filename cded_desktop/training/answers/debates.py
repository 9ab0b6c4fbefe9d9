"""Model-written debates, from training/data/replies.

`===` starts a motion. Each point then has three lines: its claim after `+` or `-`, for its side; after `>`
the paragraph that argues it; and after `<` the reply. Before a paragraph, and parted by ` | `, may stand its
tag, and before that the claim as an "AT:" heading would name it. Braces mark a concession.
"""

import re
from dataclasses import dataclass
from functools import cache

from cded_desktop.domain.document import Span
from cded_desktop.domain.findings import Stance
from cded_desktop.training.corpora.own_data import DATA, without_braces
from cded_desktop.training.corpora.splits import is_kept_out


@dataclass(frozen=True)
class Exchange:
    claim: str
    side: Stance
    point: str
    point_tag: str
    reply: str
    reply_tag: str
    heading: str
    conceded: Span | None
    """Within the reply."""


@dataclass(frozen=True)
class Debate:
    motion: str
    style: str
    exchanges: tuple[Exchange, ...]


@cache
def load_debates() -> tuple[Debate, ...]:
    debates = []
    for path in sorted((DATA / "replies").glob("*.txt")):
        for block in re.split(r"^=== ", path.read_text(encoding="utf-8"), flags=re.M)[1:]:
            motion, *lines = block.splitlines()
            exchanges = tuple(_exchange(*lines[start : start + 3]) for start in range(0, len(lines), 3))
            debates.append(Debate(motion, path.stem.rstrip("-0123456789"), exchanges))
    return tuple(debate for debate in debates if not is_kept_out(debate.motion))


def _exchange(claim_line: str, point_line: str, reply_line: str) -> Exchange:
    claim, side = claim_line[2:], Stance.PRO if claim_line.startswith("+") else Stance.CON
    point_tag, point = [claim, *point_line[2:].split(" | ")][-2:]
    heading, reply_tag, marked = [claim, *reply_line[2:].split(" | ")][-3:]
    reply, conceded = without_braces(marked)
    return Exchange(claim, side, point, point_tag, reply, reply_tag, heading, conceded)
