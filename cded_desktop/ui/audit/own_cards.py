"""What to check in the user's own cards before they go out: warnings at once, and the audit as it comes."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import Signal

from cded_desktop.briefs.audited_cards import brief_cards
from cded_desktop.briefs.cards import export_warnings
from cded_desktop.briefs.cites import cite_at
from cded_desktop.domain.card_flags import CardText, Fault, Flag
from cded_desktop.domain.case import Case, Entry
from cded_desktop.domain.findings import Stance
from cded_desktop.domain.qualifiers import skipped_negations
from cded_desktop.ui.audit.flag_rows import flag_passage
from cded_desktop.ui.controllers.card_checker import CardChecker
from cded_desktop.ui.controllers.worker import Urgency
from cded_desktop.ui.controllers.workspace import Workspace
from cded_desktop.ui.widgets.controls import counted
from cded_desktop.ui.widgets.row_list import RowList
from cded_desktop.ui.widgets.rows import Row, Shape, Words, remark

_MOST_NAMED = 6


class OwnCards(RowList):
    """Lists the brief's cards or, given `entries`, just those. Call `stop` when it is closed."""

    mending = Signal(object)
    """The card that the user chose to open."""

    def __init__(self, workspace: Workspace, entries: Sequence[Entry] | None) -> None:
        super().__init__("Warnings")
        self._workspace, self._case, self._entries = workspace, workspace.case, entries
        self._side: Stance | None = None
        self._warnings: list[Row] = []
        self._cards: Sequence[tuple[Entry, CardText]] = ()
        self.checker: CardChecker | None = None
        self.setMinimumHeight(240)
        self.pressed_row.connect(self._pressed)
        case, listed = self._case, self._case.brief if entries is None else entries
        self._listing = (
            None
            if workspace.round_mode
            else workspace.call(lambda: list(brief_cards(case, listed)), self._audit)
        )
        self.show_side(None)

    def show_side(self, side: Stance | None) -> None:
        case, self._side = self._case, side
        cards = reversed(case.brief if self._entries is None else self._entries)
        about = {line: card for card in cards for line in export_warnings(case, entries=[card])}
        lines = export_warnings(case, side, self._entries)
        self._warnings = [Row(line, (Words(line),), icon="warning", value=about.get(line)) for line in lines]
        self._show()

    def stop(self) -> None:
        if self._listing:
            self._workspace.worker.cancel(self._listing)
        if self.checker:
            self.checker.stop()

    def _pressed(self, pressed: Row) -> None:
        if pressed.value:
            self.mending.emit(pressed.value)

    def _audit(self, cards: Sequence[tuple[Entry, CardText]]) -> None:
        self._cards = cards
        self.checker = CardChecker(self._workspace, [card for _, card in cards], self)
        self.checker.changed.connect(self._show)
        self.checker.start(Urgency.WAITED_FOR)
        self._show()

    def _show(self) -> None:
        audits = self.checker.audits if self.checker else {}
        flagged = [
            (*self._cards[number], flag)
            for number, audit in audits.items()
            for flag in audit.flags
            if self._side in (None, self._cards[number][0].side)
            and not _is_warned_of(self._case, *self._cards[number], flag)
        ]
        found = [*self._warnings, *(_row(*each) for each in flagged if not each[2].fault.is_of_cite)]
        self.set_rows(
            [self._summary(sum(bool(each.icon) for each in found)), *found, *_cite_remarks(flagged)]
        )

    def _summary(self, count: int) -> Row:
        checker, ink = self.checker, "warning" if count else "muted"
        text = (
            f"{counted(count, 'thing')} to check before this goes out. Choose one to open its card. "
            * bool(count)
        )
        if self._listing is None:
            text += "Cards are not audited in round mode."
        elif checker and checker.failure:
            text += f"The audit stopped, but you can still export. {checker.failure}"
        elif checker is None or not checker.is_done:
            text += "Auditing your cards. You need not wait…"
        elif not count:
            text, ink = "Your cards were audited, and nothing serious was noticed.", "pro"
        return Row("summary", (Words(text, ink=ink),), Shape.REMARK)


def _is_warned_of(case: Case, entry: Entry, card: CardText, flag: Flag) -> bool:
    if flag.fault.is_of_cite and entry.cut:
        detail = "date" if flag.fault is Fault.OLD else "qualifications"
        return detail in cite_at(case, entry.cut.body).missing
    if flag.fault is Fault.STRAW:
        return bool(entry.cut and entry.cut.disputed_by_author)
    if flag.fault is Fault.HEDGE_SKIPPED and flag.is_grave and entry.cut and entry.cut.highlighted:
        return set(flag.spans) <= set(skipped_negations(card.text, card.read))
    return False


def _row(entry: Entry, card: CardText, flag: Flag) -> Row:
    # Many fair tags draw a mild doubt, so that is shown quietly and not counted.
    is_mild = flag.fault is Fault.UNSUPPORTED and not flag.is_grave
    line = Words(
        f"{card.short_cite}, “{entry.text[:120]}”: {flag.reason}", ink="muted" if is_mild else "text"
    )
    icon, tip = "" if is_mild else "warning", f"They may ask: {flag.question}"
    return Row((entry.id, flag), (line, flag_passage(card, flag)), icon=icon, tip=tip, value=entry)


def _cite_remarks(flagged: Sequence[tuple[Entry, CardText, Flag]]) -> Iterator[Row]:
    """One quiet line for each kind, since the user may well have nothing better."""
    for fault, lead in ((Fault.OLD, "Old or undated"), (Fault.UNQUALIFIED, "No qualifications given")):
        if cites := list(dict.fromkeys(card.short_cite for _, card, flag in flagged if flag.fault is fault)):
            more = f" and {len(cites) - _MOST_NAMED} more" * (len(cites) > _MOST_NAMED)
            yield remark(f"{lead}: {'; '.join(cites[:_MOST_NAMED])}{more}.")
