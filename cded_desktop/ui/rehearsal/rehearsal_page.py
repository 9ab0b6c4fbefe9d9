"""“Attack my case”: attacks one at a time against the clock, then the answers that the user had."""

from collections.abc import Iterator
from enum import Enum

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QComboBox, QWidget

from cded_desktop.briefs.blocks import labelled
from cded_desktop.briefs.speeches.script import clock
from cded_desktop.cases import edits
from cded_desktop.cases.history import Touched
from cded_desktop.domain.findings import Stance
from cded_desktop.ui.controllers.case_library import Library
from cded_desktop.ui.controllers.workspace import Workspace
from cded_desktop.ui.opponent.reply_rows import Command, command_row, gap_parts, offer_parts
from cded_desktop.ui.opponent.reply_search import Sources
from cded_desktop.ui.rehearsal.attacks import Attack, side_argued
from cded_desktop.ui.rehearsal.rehearsal import Rehearsal
from cded_desktop.ui.widgets.controls import (
    action,
    button,
    button_for,
    caption,
    column,
    counted,
    framed,
    is_enter,
    label,
    row,
)
from cded_desktop.ui.widgets.row_list import RowList
from cded_desktop.ui.widgets.rows import Row, Shape, Voice, Words, heading, remark
from cded_desktop.ui.widgets.terms import origin_of, whereabouts
from cded_desktop.ui.widgets.theme import interface_font

_SECONDS_SETTING = "rehearsal-seconds"
_SECONDS, _USUAL_SECONDS = (15, 30, 45, 60, 90), 30
_WIDTH = 820
_ANSWERS_SHOWN = 4
_INTRODUCTION = (
    "You will be given the other side’s best claims in your documents, and asked about the weakest "
    "premises of your own tags. Answer each aloud before the time is up."
)
_WAITING = "Looking for the weakest premises of your tags…"
_ENDED = "The run ended before its first attack."
_NO_SIDE = "Choose your side beside the motion, and the other side’s claims in your own files are put too."
_NO_MOTION = "Give the case a motion, and more of your own premises can be found."
_NOTHING = "There is nothing to attack yet. Open the opponent’s documents, or cut some cards of your own."


class Stage(Enum):
    """Each value names the button that leads on from it."""

    READY = "Start"
    WAITING = "Getting ready…"
    ASKED = "Show my answers"
    SHOWN = "Next"
    OVER = "Go again"


class RehearsalPage(QWidget):
    place_wanted = Signal(object)

    def __init__(self, workspace: Workspace, library: Library) -> None:
        super().__init__()
        self._workspace = workspace
        self.rehearsal = Rehearsal(Sources(workspace, library, self), self)
        self.stage, self._left = Stage.READY, 0
        self.timer = QTimer(self, interval=1000)
        self.title, self.words, self.note = caption(""), label(wrap=True), label("", "muted", wrap=True)
        self.clock = label()
        self.list = RowList("Your answers")
        self.seconds = QComboBox()
        for seconds in _SECONDS:
            self.seconds.addItem(f"{seconds} seconds each", seconds)
        self.seconds.setCurrentIndex(_SECONDS.index(_USUAL_SECONDS))
        self.seconds.setCurrentText(f"{workspace.settings.value(_SECONDS_SETTING)} seconds each")
        self.seconds.setAccessibleName("Time for each attack")
        self.go = button("", self._go_on, "primary")
        self.miss = action(self, "I Could Not Answer It (M)", self._miss, "M", local=True)
        self.end = button("End now", self._end, "link")
        self.keep = button("Add these to my notes", self._keep)
        self._lay_out()
        self.timer.timeout.connect(self._tick)
        self.seconds.activated.connect(lambda at: workspace.settings.setValue(_SECONDS_SETTING, _SECONDS[at]))
        self.list.entered_row.connect(self._entered)
        self.rehearsal.changed.connect(self._news)
        workspace.changed.connect(self._case_changed)
        workspace.round_mode_changed.connect(self._reset)
        self._show()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event):
            self._go_on()
        else:
            super().keyPressEvent(event)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self.stage not in (Stage.READY, Stage.OVER):
            self.rehearsal.write()
        self._turn_to(self.stage)
        self._news()

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self.timer.stop()
        self.rehearsal.stop_writing()

    def _lay_out(self) -> None:
        self.words.setFont(interface_font(1.45))
        self.clock.setFont(interface_font(1.8, bold=True))
        self._miss_button = button_for(self.miss)
        head = column(
            row(self.title, None, self.clock), self.words, self.note, margins=(14, 18, 14, 6), gap=8
        )
        foot = row(self.go, self._miss_button, self.keep, self.end, None, self.seconds, margins=(9, 6, 9, 14))
        sheet = framed(column(head, self.list, foot))
        sheet.setMaximumWidth(_WIDTH)
        whole = row(None, sheet, None)
        whole.setStretchFactor(sheet, 100)
        self.setLayout(whole)
        self.setFocusProxy(self.go)

    def _go_on(self) -> None:
        if self.stage is Stage.ASKED:
            self._turn_to(Stage.SHOWN)
        elif self.stage is not Stage.WAITING:
            if self.stage is not Stage.SHOWN:
                self.rehearsal.start()
            self._next()

    def _next(self) -> None:
        if self.rehearsal.advance():
            self._left = self.seconds.currentData()
            self._turn_to(Stage.ASKED)
        elif self.rehearsal.is_preparing:
            self._turn_to(Stage.WAITING)
        else:
            self._end()

    def _end(self) -> None:
        self.rehearsal.stop_writing()
        self._turn_to(Stage.OVER)

    def _miss(self) -> None:
        self.rehearsal.missed.add(len(self.rehearsal.put) - 1)
        self._go_on()

    def _tick(self) -> None:
        self._left -= 1
        self.clock.setText(clock(self._left))
        if self._left <= 0:
            self._turn_to(Stage.SHOWN)

    def _news(self) -> None:
        if self.stage is Stage.WAITING and self.isVisible():
            self._next()
        else:
            self._show()

    def _case_changed(self, touched: Touched) -> None:
        # An attack may quote a document that has left, or come from what is now the user's own side.
        if touched & {"id", "documents", "motion", "side"}:
            self._reset()

    def _reset(self) -> None:
        self.rehearsal.clear()
        self._turn_to(Stage.READY)

    def _turn_to(self, stage: Stage) -> None:
        is_again, self.stage = stage is self.stage is Stage.WAITING, stage
        if stage is Stage.ASKED and self.isVisible():
            self.timer.start()
        else:
            self.timer.stop()
        if self.isVisible() and not is_again:
            self.go.setFocus()
        self._show()

    def _show(self) -> None:
        is_put = self.stage in (Stage.ASKED, Stage.SHOWN)
        for part, text in zip((self.title, self.words, self.note), self._texts(), strict=True):
            part.setText(text)
        self.go.setText(self.stage.value + " (Enter)" * (self.stage is not Stage.WAITING))
        self.go.setAccessibleDescription(self.words.text())
        self.clock.setText(clock(self._left) if is_put else "")
        self.miss.setEnabled(is_put)
        self._miss_button.setVisible(is_put)
        self.end.setVisible(is_put or self.stage is Stage.WAITING)
        self.keep.setVisible(self.stage is Stage.OVER and bool(self.rehearsal.unanswered()))
        self.list.set_rows(list(self._rows()))

    def _texts(self) -> tuple[str, str, str]:
        """The caption, the large words and the note under them."""
        case, put = self._workspace.case, self.rehearsal.put
        advice = _NO_SIDE * (side_argued(case) is Stance.UNCLEAR) if case.motion else _NO_MOTION
        if self.stage in (Stage.READY, Stage.WAITING):
            return "ATTACK MY CASE", _INTRODUCTION if self.stage is Stage.READY else _WAITING, advice
        if self.stage is Stage.OVER:
            result = f"{len(self.rehearsal.unanswered())} of {counted(len(put), 'attack')} went unanswered."
            if unsought := sum(self.rehearsal.found(attack) is None for attack in put):
                result += f" Your answers to {unsought} have not been sought yet."
            if not put:
                result = _NOTHING if self.rehearsal.is_spent else _ENDED
            return "ATTACK MY CASE", result, advice
        attack, count = put[-1], f"ATTACK {len(put)} OF {self.rehearsal.total}"
        if premise := attack.premise:
            note = f"Your tag: {attack.tag}\nIt assumes: {premise.text}\n{origin_of(case, premise)}"
            return f"{count} · THEY ASK", premise.question, note
        source = f"From {whereabouts(case, attack.place)}" if attack.place else ""
        return (
            f"{count} · THEY SAY",
            attack.target.text,
            "\n".join(filter(None, (attack.target.context, source))),
        )

    def _rows(self) -> Iterator[Row]:
        if self.stage in (Stage.SHOWN, Stage.OVER) and self.rehearsal.search.has_failed:
            yield command_row(None, Command.RETRY, "The search for your answers failed. Try again")
        if self.stage is Stage.SHOWN:
            yield from self._answer_rows(self.rehearsal.put[-1])
        elif self.stage is Stage.OVER and (unanswered := self.rehearsal.unanswered()):
            yield heading("Attacks that you cannot answer")
            for attack in unanswered:
                found = self.rehearsal.found(attack)
                advice = (Words(line, Voice.SMALL, "muted") for line in (found.look_for if found else ()))
                parts = (Words(_in_a_line(attack), most_lines=5), *advice)
                yield Row(attack.target, parts, Shape.CARD, value=attack.place)

    def _answer_rows(self, attack: Attack) -> Iterator[Row]:
        found, written = self.rehearsal.found(attack), self.rehearsal.written(attack)
        yield heading("Your evidence for that premise" if attack.premise else "The answers that you had")
        if found is None:
            yield remark("Not searched." if self.rehearsal.search.has_failed else "Searching…")
        elif all(offer.is_weak for offer in found.offers) and not written:
            yield Row("gap", tuple(gap_parts(found, everywhere=False)), Shape.REMARK)
        for offer in found.offers[:_ANSWERS_SHOWN] if found else ():
            parts = offer_parts(offer, self._workspace.case.id)
            yield Row(offer.reply.place, parts, Shape.CARD, value=offer.reply.place)
        yield from (
            Row(entry.id, (Words(entry.text, lead="Your analytic:"),), Shape.CARD) for entry in written
        )

    def _entered(self, entered: Row) -> None:
        if entered.value is Command.RETRY:
            self.rehearsal.search.retry()
        elif entered.value:
            self.place_wanted.emit(entered.value)

    def _keep(self) -> None:
        notes = self._workspace.case.notes
        lines = [f"- {line}" for line in map(_in_a_line, self.rehearsal.unanswered()) if line not in notes]
        if lines:
            listed = "\n".join(("Attacks that I cannot answer:", *lines))
            self._workspace.apply(edits.set_notes(f"{notes}\n\n{listed}" if notes else listed))
        self._workspace.announce("They are in the notes, on the Case tab.")


def _in_a_line(attack: Attack) -> str:
    if attack.premise is None:
        return attack.target.text
    tag, premise = attack.tag.rstrip("."), attack.premise
    return f"{premise.question} (My tag: {tag}. It assumes: {labelled(premise)})"
