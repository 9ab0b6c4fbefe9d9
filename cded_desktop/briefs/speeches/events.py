"""The usual times of each kind of debate. A tournament can set others, so the user can change any of them."""

from collections.abc import Sequence
from dataclasses import dataclass

from cded_desktop.domain.case import Speech


@dataclass(frozen=True, slots=True)
class Event:
    minutes: dict[str, int]
    """Of each speech, in the order of the round."""
    prep_minutes: int
    prep_note: str = "Each side has this prep time for the whole round."


def _policy(constructive: int, rebuttal: int, prep: int) -> Event:
    minutes = dict.fromkeys(("1AC", "1NC", "2AC", "2NC"), constructive)
    return Event(minutes | dict.fromkeys(("1NR", "1AR", "2NR", "2AR"), rebuttal), prep)


EVENTS = {
    "Public Forum": Event({"Constructive": 4, "Rebuttal": 4, "Summary": 3, "Final Focus": 2}, 3),
    "Lincoln-Douglas": Event({"1AC": 6, "1NC": 7, "1AR": 4, "2NR": 6, "2AR": 3}, 4),
    "Policy": _policy(8, 5, prep=8),
    "Policy (college)": _policy(9, 6, prep=10),
    "World Schools": Event(
        {"First speaker": 8, "Second speaker": 8, "Third speaker": 8, "Reply": 4},
        60,
        "This prep time comes before a round on an impromptu motion. There is none between speeches.",
    ),
    "British Parliamentary": Event(
        dict.fromkeys(
            (
                *("Prime Minister", "Leader of the Opposition"),
                *("Deputy Prime Minister", "Deputy Leader of the Opposition"),
                *("Member of the Government", "Member of the Opposition"),
                *("Government Whip", "Opposition Whip"),
            ),
            7,
        ),
        15,
        "This prep time comes before the round. There is none between speeches.",
    ),
}


def first_speech(event: str) -> Speech:
    """An empty opening speech of the event, or of the first event if that one is unknown."""
    event = event if event in EVENTS else next(iter(EVENTS))
    name, minutes = next(iter(EVENTS[event].minutes.items()))
    return Speech(name, minutes * 60, EVENTS[event].prep_minutes * 60, event)


def unused_name(name: str, speeches: Sequence[Speech]) -> str:
    taken = {speech.name for speech in speeches}
    names = (name, *(f"{name} ({number})" for number in range(2, len(taken) + 2)))
    return next(each for each in names if each not in taken)
