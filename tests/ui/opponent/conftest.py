"""A search that answers from a table, so that the window's tests do not depend on the ranker."""

import pytest

from cded_desktop.briefs.file_cards import whole_card
from cded_desktop.cases import edits
from cded_desktop.domain.replies import Replies, Reply, ReplyKind
from cded_desktop.engine import calls
from cded_desktop.engine.jobs import answering
from tests.cases.making import REPORT, STUDY, case_of, debate_file, place_of
from tests.ui.driving import settle

FOOD = "Food shortages cause conflict"
NO_WARS = "Across sixty years, hunger has not predicted a single war between states."
TRADE = "When one harvest fails, imports fill the gap within a season."
LOOK_FOR = "Look for a study of the grid."
MINE = debate_file(
    ("No food wars", "Vestby 18 (Jo Vestby, researcher, 2018)", NO_WARS, ["hunger has not predicted"]),
    ("Trade checks famine", "Ng 22 (Cy Ng, economist, 2022)", TRADE, ["imports fill the gap"]),
)
ANSWERS = {"food": (NO_WARS, TRADE), "famine": (TRADE, TRADE), "jobs": (STUDY,)}


def _replies(case, target):
    for words in (each for word, found in ANSWERS.items() if word in target.text.lower() for each in found):
        for document in (item.document for item in case.documents if not item.theirs):
            if words in document.text:
                place = place_of(document, words)
                card = next((each for each in document.cards if each.body == place.span), None)
                kind = ReplyKind.FILE_CARD if card else ReplyKind.PASSAGE
                entry = card and whole_card(document, card)
                score = 0.2 if "perhaps" in target.text else 0.8
                yield Reply(kind, place, words, score, target.text, case.id, entry)


@pytest.fixture
def asked(monkeypatch):
    """Every target that has been searched for."""
    asked, steps = [], calls.steps

    def find(case, targets, others):
        for number, target in enumerate(targets):
            asked.append(target)
            found = tuple(reply for each in (case, *others) for reply in _replies(each, target))
            yield Replies(number, target, found, () if found else (LOOK_FOR,))

    def stand_in(job, *rest):
        return find(*rest) if job is answering.find_replies else steps(job, *rest)

    monkeypatch.setattr(calls, "steps", stand_in)
    return asked


@pytest.fixture
def prepared(asked, window):
    """A case with a debate file and an article of the user's."""
    window.library.start(edits.set_detect_claims(False).apply(case_of(MINE, REPORT, name="Farms")))
    settle(window)
    return window
