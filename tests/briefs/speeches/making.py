"""A small fictional speech."""

from dataclasses import replace

from cded_desktop.briefs.brief_edits import analytic, heading
from cded_desktop.domain.case import Speech
from tests.cases.making import SOURCE, card_of, case_of, document_of

JOBS = "Free buses raised employment in every district."
SHOPS = "Shops in the centre took more money."
AIR = "The air grew cleaner within a year."
UNREAD = "The survey was paid for by the county."
COST = "The audit found the cost to be modest."
PARKING = "Parking fees covered most of the shortfall."
SECRET = "Their planner never rode the night route"
TOWN = document_of("town.txt", f"{JOBS} {UNREAD} {SHOPS} {AIR}", f"🚌 {COST}", PARKING, source=SOURCE)


def spoken(seconds=240):
    """Its four entries have 25, 7, 11 and 10 words, which is 53."""
    jobs = card_of(
        TOWN, f"{JOBS} {UNREAD} {SHOPS} {AIR}", "Free buses raise employment", read=(JOBS, SHOPS, AIR)
    )
    entries = (
        heading("Jobs"),
        jobs,
        analytic(SECRET),
        heading("AT: Cost"),
        card_of(TOWN, COST, "It is cheap", read=(COST,)),
        card_of(TOWN, PARKING, "Drivers will pay", read=(PARKING,)),
    )
    return case_of(TOWN, speeches=(Speech("Rebuttal", seconds, 180, "Public Forum", entries),))


def with_speech(case, **changes):
    return replace(case, speeches=(replace(case.speeches[0], **changes),))
