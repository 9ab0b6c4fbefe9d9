"""“They said”: one claim of theirs, the user's answers to it, and what they must assume."""

from collections.abc import Hashable, Iterator, Sequence

from PySide6.QtWidgets import QMenu, QWidget

from cded_desktop.cases import opponents
from cded_desktop.cases.history import Touched
from cded_desktop.domain.case import OpponentClaim
from cded_desktop.domain.findings import Place, Stance
from cded_desktop.domain.premise import Explanation, UnusableTextError
from cded_desktop.ui.controllers.worker import Urgency
from cded_desktop.ui.opponent.answer_job import AnswerJob
from cded_desktop.ui.opponent.answers_view import AnswersView
from cded_desktop.ui.opponent.claim_box import ClaimBox
from cded_desktop.ui.opponent.model_actions import ModelActions
from cded_desktop.ui.opponent.opponent_rows import ListedPremise, claim_rows, points_of, section, their_claims
from cded_desktop.ui.opponent.premise_actions import PremiseActions
from cded_desktop.ui.opponent.reply_rows import (
    Command,
    ListedOffer,
    command_row,
    gap_parts,
    offer_parts,
    offer_row,
    what_it_answers,
    written_row,
)
from cded_desktop.ui.opponent.reply_search import Sources, key_of
from cded_desktop.ui.opponent.ticks import Point, Ticks
from cded_desktop.ui.widgets.controls import (
    action,
    button,
    button_for,
    column,
    fill_menu,
    framed,
    icon_button,
    label,
    row,
)
from cded_desktop.ui.widgets.rows import Row, Shape, remark

_SHOWN = frozenset({"opponent_claims", "findings", "kept_claims", "main_claims"})
_BEST = 3


class SaidView(AnswersView):
    def __init__(self, sources: Sources, ticks: Ticks) -> None:
        super().__init__(
            sources, ticks, "The opponent’s claims, your answers and their premises", Urgency.WAITED_FOR
        )
        workspace = self.workspace
        self._open: str | None = None
        self._points: list[Point] = []
        self._unfolded: set[Hashable] = set()
        self.job = AnswerJob(workspace, self)
        self.box = ClaimBox(workspace)
        self.status = label("", "muted", wrap=True)
        self.commands = PremiseActions(workspace, self.list)
        self.back = action(self, "", lambda: workspace.open_opponent(None), "Esc", local=True, tip="Go back")
        self.remove = action(self, "Remo&ve This Claim of Theirs", self._remove)
        self.switch_side = action(self.list, "S&witch Their Side", self._switch_side, "S", local=True)
        self.stop = action(self, "Sto&p Writing Premises", self.job.stop)
        self.model = ModelActions(workspace, self)
        self.premises = fill_menu(QMenu("&Premises", self), [*self.commands.entries, None, self.stop])
        self._lay_out()
        self.box.textChanged.connect(self._follow)
        self.box.noted.connect(self._say)
        self.box.failed.connect(self._failed)
        self.list.chosen.connect(self._chosen)
        self.list.pressed_row.connect(self._pressed)
        self.job.changed.connect(self._show)
        self.job.failed.connect(self._failed)
        self.search.changed.connect(self._show)
        self.model.added.connect(self.job.start)
        workspace.changed.connect(self._case_changed)
        workspace.opponent_opened.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        self._show()
        self.job.follow()

    def points_in_hand(self) -> Sequence[Point]:
        """The claim that the selection stands under, or else every claim of the pasted text."""
        value = self.list.current.value if self.list.current else None
        value = value.point if isinstance(value, ListedOffer | ListedPremise) else value
        return [value] if isinstance(value, Point) else self._points

    def toggle(self, row: Row | None) -> None:
        if row and isinstance(row.value, ListedPremise):
            self.ticks.toggle_premise(row.value.point, row.value.premise)
        else:
            super().toggle(row)

    def _lay_out(self) -> None:
        self._back = button_for(self.back, "link")
        self._submit = button("Find my answers", self.box.submit, "primary")
        self._writing = label("Writing premises…", "muted")
        self._stop = button("Stop", self.stop.trigger, "link")
        self._resume = button("Write the rest", self.job.start, "link")
        self._switch = button("Switch their side", self.switch_side.trigger, "link")
        links = row(self._back, None, self._switch)
        head = column(self.box, self._submit, self.status, links, gap=4, margins=(10, 8, 10, 0))
        commands = self.commands
        buttons = map(button_for, (commands.keep, commands.edit, commands.reject, commands.add))
        self._premise_buttons = framed(row(*buttons, None, gap=4))
        more = icon_button("more", "More things to do with this claim", self.list.menu)
        foot = column(
            row(self._writing, self._stop, self._resume, None),
            self._premise_buttons,
            row(self.block_button, self.send_button, self.write_button, None, more, gap=4),
            margins=(10, 7, 8, 7),
            gap=4,
        )
        self._foot = framed(foot, "footer")
        self.setLayout(column(head, self.list, self._foot, gap=0))
        self.setFocusProxy(self.box)
        QWidget.setTabOrder(self.box, self.list)
        self.status.hide()

    def _case_changed(self, touched: Touched) -> None:
        if "id" in touched:
            self.job.forget()
            self._unfolded.clear()
        if touched & _SHOWN:
            self.refresh()

    def _show(self) -> None:
        case, said = self.workspace.case, self.workspace.opponent
        if (said and said.id) != self._open:
            self._open = said.id if said else None
            self.box.setPlainText(said.text if said else "")
            self.box.selectAll()
            self.box.verticalScrollBar().setValue(0)
            self.list.set_rows([])
        points = points_of(case, said) if said else []
        self._points = list(dict.fromkeys(points))
        targets = [point.target for point in self._points] if self.isVisible() else []
        self.search.want(targets, with_premises=not self.job.is_running)
        rows = claim_rows(case, said, points, self._answer_rows, self.ticks) if said else their_claims(case)
        self.list.set_rows(list(rows))
        self._back.setVisible(said is not None)
        self._foot.setVisible(said is not None)
        self._follow()

    def _answer_rows(self, point: Point) -> Iterator[Row]:
        key, found, sources = key_of(point.target), self.search.found(point.target), self.sources
        yield section(key, "Your answers, from all your cases" if sources.everywhere else "Your answers")
        offers = found.offers if found else ()
        listed = self.ticks.listed(point, offers, None if key in self._unfolded else _BEST)
        for offer, is_ticked in listed:
            parts = offer_parts(offer, self.workspace.case.id, is_ticked=is_ticked, lines=3)
            parts += (what_it_answers(offer, point.target),)
            yield offer_row(key, ListedOffer(point, offer), parts, is_ticked=is_ticked)
        written = self.written_for(point)
        if len(offers) > len(listed):
            yield command_row(key, Command.MORE, f"Show {len(offers) - len(listed)} more")
        yield from (written_row(key, point, entry) for entry in written)
        if self.search.has_failed:
            yield command_row(key, Command.RETRY, "The search failed. Try again")
        elif not sources.are_read:
            yield Row((key, "unread"), remark("Some of your files are not read yet.").parts, Shape.REMARK)
        elif found is None or (self.search.is_running and not listed):
            yield Row((key, "searching"), remark("Searching…").parts, Shape.REMARK)
        elif all(offer.is_weak and not is_ticked for offer, is_ticked in listed) and not written:
            yield Row((key, "gap"), tuple(gap_parts(found, everywhere=sources.everywhere)), Shape.REMARK)
        scope = "Search only this case" if sources.everywhere else "Search all my cases"
        yield command_row(key, Command.SCOPE, scope)

    def _switch_side(self) -> None:
        if said := self.workspace.opponent:
            now = said.answer.explanations[0].stance if said.answer else said.side
            self.workspace.apply(opponents.set_side(said.id, Stance.CON if now is Stance.PRO else Stance.PRO))

    def _failed(self, error: Exception) -> None:
        self._show()
        self._say(str(error) if isinstance(error, UnusableTextError) else "")
        if not isinstance(error, UnusableTextError):
            self.workspace.report_failure(error)

    def _say(self, text: str) -> None:
        self.status.setText(text)
        self.status.setVisible(bool(text))

    def _target(self) -> OpponentClaim | None:
        value = self.list.current.value if self.list.current else None
        return value if isinstance(value, OpponentClaim) else self.workspace.opponent

    def _follow(self) -> None:
        self.commands.follow()
        said = self.workspace.opponent
        self._submit.setVisible(said is None or self.box.toPlainText().split() != said.text.split())
        self.remove.setEnabled(self._target() is not None)
        is_unfinished = bool(said and (said.answer is None or said.answer.unfinished))
        is_writing = is_unfinished and self.job.is_running
        self.stop.setEnabled(is_writing)
        self.switch_side.setEnabled(bool(said and self.workspace.case.motion))
        self._writing.setVisible(is_writing)
        self._stop.setVisible(is_writing)
        self._resume.setVisible(is_unfinished and not is_writing)
        has_notes = said and said.answer and said.answer.notes
        self._resume.setText("Try the language model again" if has_notes else "Write the rest")
        self._switch.setVisible(self.switch_side.isEnabled())
        self._premise_buttons.setVisible(self.commands.keep.isEnabled())

    def _remove(self) -> None:
        if said := self._target():
            self.workspace.apply(opponents.remove_opponent_claim(said.id))

    def _chosen(self, chosen: Row) -> None:
        self._follow()
        value = chosen.value.premise.place if isinstance(chosen.value, ListedPremise) else chosen.value
        if isinstance(value, ListedOffer):
            self.show_offer(value.offer)
        elif isinstance(value, Place):
            self.workspace.go_to(value)

    def _pressed(self, pressed: Row) -> None:
        if isinstance(pressed.value, OpponentClaim):
            self.workspace.open_opponent(pressed.value.id)
        elif isinstance(pressed.value, Explanation):
            self.commands.offer_main_claims(pressed.value)
        elif pressed.value is Command.MORE:
            self._unfold(pressed)
        else:
            self._chosen(pressed)

    def _unfold(self, link: Row) -> None:
        assert isinstance(link.key, tuple)
        at = self.list.index_of(link.key).row()
        self._unfolded.add(link.key[0])
        self._show()
        self.list.select(self.list.rows[at].key)
