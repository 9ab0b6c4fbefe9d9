import sys
from pathlib import Path

from cded_desktop.ui.app import qt_arguments


def started_on(monkeypatch, system, *words):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        patch.setattr(sys, "orig_argv", ["python", "-P", *words])
        patch.setattr(sys, "argv", list(words))
        return qt_arguments()


def test_on_macos_qt_knows_the_script_and_the_files_and_so_opens_neither_again(monkeypatch):
    known = started_on(monkeypatch, "darwin", "/Users/bo/.venv/bin/cded", "--", "essay.txt", "-style")
    assert {"/Users/bo/.venv/bin/cded", "essay.txt", str(Path("essay.txt").absolute())} <= set(known)
    assert not [word for word in known if word.startswith("-")]


def test_elsewhere_qt_is_told_nothing(monkeypatch):
    assert started_on(monkeypatch, "win32", "cded.exe", "essay.txt") == ["cded"]
