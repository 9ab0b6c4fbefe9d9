"""The whole path, with the shipped models: documents, claims, evidence."""

import os
import subprocess
import sys
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QCursor, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QApplication, QLineEdit, QMenu

from cded_desktop.cases import corrections, edits
from cded_desktop.cases.review import ListedClaim, needs_analysis
from cded_desktop.cli.inputs import analysed
from cded_desktop.domain.case import Findings
from cded_desktop.domain.findings import Passage, Stance, type_name
from cded_desktop.ui import self_test
from cded_desktop.ui.evidence.evidence_rows import ClaimLink
from tests.ui.driving import (
    click_row,
    press,
    row_saying,
    said_in,
    select_backed_claim,
    settle,
    type_text,
    values,
    wait_until,
)


def test_the_example_is_readable_before_its_claims_and_fills_both_sides(window):
    assert window.welcome.isVisible()
    QTest.mouseClick(window.welcome.example, Qt.MouseButton.LeftButton)
    wait_until(lambda: window.reader.view)
    assert [claim for claim in window.workspace.claims if not claim.theirs] == []
    settle(window)
    assert (len(window.documents.list.rows), len(window.workspace.case.theirs)) == (5, 1)
    assert {row.key[0] for row in window.claims.list.rows if isinstance(row.key, tuple)} >= {
        Stance.PRO,
        Stance.CON,
    }
    assert [(each.is_error, "fiction" in each.message) for each in window.notices.notices] == [(False, True)]


def test_selecting_a_claim_lights_its_evidence_and_goes_to_the_best(example):
    passage = select_backed_claim(example)
    view = example.reader.view
    assert view.typeset.document.key == passage.place.document
    assert view.visible_span().overlaps(passage.place.span)
    marking = next(each for each in view.markings if each.strong and each.span == passage.place.span)
    assert marking.labels[0] == type_name(passage.type).upper()
    listed = values(example.evidence.list, Passage)
    assert listed[0] == passage == example.evidence.list.current.value
    assert all(each.text == example.workspace.case.text_at(each.place) for each in listed)
    assert " match" in example.evidence.list.current.spoken


def test_with_no_claim_a_passage_leads_to_the_claims_that_it_supports(example):
    assert {marking.labels for marking in example.reader.view.markings} >= {("STUDY",), ("EXPERT",)}
    rows = example.evidence.list
    link = next(row for row in rows.rows if isinstance(row.value, ClaimLink))
    click_row(rows, link)
    assert example.claims.list.current.key == link.value.claim_id
    assert example.workspace.passage == link.value.under


def test_a_click_in_the_text_selects_the_passage_there(example):
    passage = select_backed_claim(example)
    example.workspace.select_passage(None)
    view = example.reader.view
    point = next(view.typeset.lines(passage.place.span)).center().toPoint()
    point.setY(point.y() - view.verticalScrollBar().value())
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=point)
    assert example.evidence.list.current.value.place.span.overlaps(passage.place.span)


def test_weaker_candidates_come_on_request(example):
    select_backed_claim(example)
    rows = example.evidence.list
    assert all(passage.shown for passage in values(rows, Passage))
    click_row(rows, row_saying(rows, "weaker candidate"))
    assert not all(passage.shown for passage in values(rows, Passage))


def test_the_strictness_control_trades_coverage_for_precision(example):
    def shown_at(key):
        QTest.keyClick(example.evidence.strictness, key)
        settle(example)
        return sum(passage.shown for claim in example.workspace.claims for passage in claim.evidence)

    assert shown_at(Qt.Key.Key_Home) > shown_at(Qt.Key.Key_End)


def test_evidence_is_sorted_and_filtered(example):
    def pick(name):
        example.evidence.filter.choices.aboutToShow.emit()
        menus = example.evidence.filter.findChildren(QMenu)
        next(entry for menu in menus for entry in menu.actions() if entry.text() == name).trigger()
        return [passage.type for passage in values(example.evidence.list, Passage)]

    by_type = pick("By type")
    assert len(set(by_type)) > 1
    assert by_type == sorted(by_type, key=["study", "expert", "anecdotal", None].index)
    assert set(pick("Expert")) == {"expert"}
    assert example.evidence.filter.text() == "By type, filtered"


def test_the_claims_filter_keeps_only_claims_with_those_words(example):
    everything = values(example.claims.list, ListedClaim)
    example.claims.filter.setText("BAN")
    assert (
        values(example.claims.list, ListedClaim) == [c for c in everything if "ban" in c.text.lower()] != []
    )
    example.claims.filter.setText("zzz")
    assert said_in(example.claims.list) == "No claim has those words."


def test_a_new_motion_shows_nothing_judged_against_the_old_one(example):
    press(example, "Ctrl+L", "Ctrl+A")
    type_text(example, "Schools should allow smartphones")
    press(example, "Return")
    assert values(example.claims.list, ListedClaim) == []
    settle(example)
    assert example.workspace.case.motion == "Schools should allow smartphones"
    assert values(example.claims.list, ListedClaim)
    assert not needs_analysis(example.workspace.case)


def test_new_claims_get_what_a_whole_analysis_gives_and_the_others_are_left_alone(example):
    workspace, steps = example.workspace, set()
    example.analyser.moved.connect(lambda: steps.add(getattr(example.analyser.progress, "step", None)))
    workspace.apply(corrections.add_claim("Phones distract pupils in class"))
    example.status.cancel.trigger()
    workspace.apply(corrections.add_claim("Bans are hard to enforce"))
    settle(example)
    workspace.apply(corrections.add_claim("Parents need to reach their children"))
    settle(example)
    assert "Finding evidence, claim 1 of 1" in steps
    assert "Finding claims" not in steps
    assert len(workspace.case.findings.given) == 3
    assert workspace.case.findings == analysed(replace(workspace.case, findings=Findings())).findings


def test_a_new_claim_has_the_open_claim_of_theirs_worked_out_again(example):
    workspace, lanes = example.workspace, []
    example.opponent.ask("Pupils must learn to manage their phones")
    settle(example)
    workspace.worker.submit = lambda job, submit=workspace.worker.submit: (
        lanes.append(job.lane),
        submit(job),
    )
    workspace.apply(corrections.add_claim("Self-control is learned by practice"))
    settle(example)
    assert "open claim" in lanes


def test_cancel_stops_the_analysis_until_it_is_resumed(example):
    example.workspace.apply(edits.set_motion("Phones help pupils to learn"))
    example.status.cancel_button.click()
    settle(example)
    assert example.workspace.claims == ()
    assert "stopped" in example.status.text.text()
    example.status.resume_button.click()
    settle(example)
    assert example.workspace.claims
    assert not example.status.resume_button.isVisible()


def test_claims_that_arrive_wait_while_they_would_move_the_row_under_the_pointer(example):
    rows, case = example.claims.list, example.workspace.case
    pointed = rows.visualRect(rows.index_of(rows.rows[3].key)).center()
    QCursor.setPos(rows.viewport().mapToGlobal(pointed))
    QTest.mouseMove(example.windowHandle(), rows.viewport().mapTo(example, pointed))
    before = [row.key for row in rows.rows]
    fewer = tuple(claim for claim in case.findings.detected if claim.place != rows.rows[2].value.place)
    example.workspace.record(replace(case, findings=replace(case.findings, detected=fewer)))
    assert [row.key for row in rows.rows] == before
    assert example.claims.held_back.isVisible()
    QTest.mouseMove(example.windowHandle(), example.rect().center())
    QCursor.setPos(example.mapToGlobal(example.rect().center()))
    assert [row.key for row in rows.rows] != before


def test_round_mode_turns_off_the_menus_that_suggest_even_after_a_restart(launch):
    def disabled(window):
        menus = (entry.menu() for entry in window.menuBar().actions())
        return [menu.title() for menu in menus if not menu.isEnabled()]

    press(first := launch(), "Ctrl+R")
    assert disabled(first) == ["C&laim", "Evide&nce", "&Opponent"]
    first.close()
    second = launch()
    assert disabled(second) == disabled(first)
    press(second, "Ctrl+R")
    assert disabled(second) == []


def test_round_mode_hides_every_suggestion_and_starts_no_analysis(example):
    select_backed_claim(example)
    press(example, "Ctrl+R")
    assert example.reader.view.markings == []
    assert not any(part.isVisible() for part in (example.claims, example.evidence, example.opponent))
    press(example, "F7", "Ctrl+5")
    assert example.workspace.claim is None
    assert not example.opponent.isVisible()
    example.workspace.apply(edits.set_motion("Phones help pupils to learn"))
    assert example.analyser.progress is None
    press(example, "Ctrl+R")
    settle(example)
    assert values(example.claims.list, ListedClaim)


def test_tab_goes_left_to_right_through_named_controls(example):
    select_backed_claim(example)
    press(example, "Ctrl+L")
    visited = []
    while example.focusWidget() not in visited:
        visited.append(example.focusWidget())
        press(example, "Tab")
    parts = [example.claims.list, example.documents.list, example.reader.view, example.evidence.list]
    assert [part for part in visited if part in parts] == parts
    for control in visited:
        if isinstance(control, QLineEdit | QAbstractItemView | QAbstractButton):
            assert control.accessibleName() or control.text()


def test_no_two_commands_of_the_whole_window_share_a_key(window):
    commands = {
        entry
        for widget in QApplication.allWidgets()
        if widget.window() is window
        for entry in widget.actions()
    }
    everywhere = [entry for entry in commands if entry.shortcutContext() == Qt.ShortcutContext.WindowShortcut]
    keys = [key.toString() for entry in everywhere for key in entry.shortcuts()]
    assert "Ctrl+O" in keys
    assert sorted(keys) == sorted(set(keys))


def test_an_open_menu_takes_a_letter_that_is_also_a_one_key_command(example):
    press(example, "Ctrl+2", "Alt+V", "T", "L")
    assert example.workspace.settings.value("theme") == "light"
    assert example.workspace.case.theirs == frozenset()


def test_no_menu_gives_one_letter_to_two_commands(window):
    for menu in window.findChildren(QMenu):
        letters = [QKeySequence.mnemonic(entry.text()).toString() for entry in menu.actions()]
        assert [letter for letter in letters if letter and letters.count(letter) > 1] == [], menu.title()


def test_the_window_fits_a_small_laptop(example):
    smallest = example.minimumSizeHint()
    assert smallest.width() <= 1200
    assert smallest.height() <= 680


def test_the_window_starts_without_importing_anything_heavy():
    heavy = ("numpy", "spacy", "onnxruntime", "sklearn", "gensim", "lxml", "reportlab")
    script = (
        "import sys; from cded_desktop.ui import app; made = app.application(); window = app.new_window(); "
        f"print([name for name in {heavy} if name in sys.modules])"
    )
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert ran.stdout.strip() == "[]"


def test_the_self_test_passes_and_leaves_the_user_s_folder_alone(qapp, home, capsys):
    assert self_test.run() == 0
    assert capsys.readouterr().out.count("ok: ") == 12
    assert not home.exists()
    assert os.environ["CDED_HOME"] == str(home)


def test_the_self_test_fails_without_the_models(tmp_path):
    script = "import sys; from cded_desktop.ui import self_test; sys.exit(self_test.run())"
    settings = {**os.environ, "CDED_MODELS": str(tmp_path)}
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, env=settings)
    assert ran.returncode == 1
    assert "self-test failed" in ran.stderr
    assert "is missing" in ran.stderr
