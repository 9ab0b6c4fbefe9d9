import ctypes
import sys
from types import SimpleNamespace

import pytest

from cded_desktop import interpreter
from cded_desktop.cli import commands


@pytest.mark.parametrize("tune", [interpreter.tune_for_window, interpreter.tune_for_models])
def test_on_windows_the_switch_interval_is_one_that_the_system_can_wait(monkeypatch, tune):
    intervals, periods = [], []
    timer = SimpleNamespace(timeBeginPeriod=periods.append)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        patch.setattr(sys, "setswitchinterval", intervals.append)
        patch.setattr(ctypes, "WinDLL", {"winmm": timer}.get, raising=False)
        tune()
    assert [int(seconds * 1e6) // 1000 for seconds in intervals] == periods == [1]


def test_windows_without_the_cpp_runtime_is_told_so_and_can_still_list_its_cases(monkeypatch, capsys):
    def missing(library):
        raise FileNotFoundError(library)

    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        patch.setattr(ctypes, "CDLL", missing)
        assert commands.run(["analyze", "a.txt"]) == 1
        patch.setattr(commands, "_command", lambda _: (lambda _: None, lambda _: 0))
        assert commands.run(["cases"]) == 0
        patch.setattr(ctypes, "CDLL", lambda library: library)
        assert not interpreter.lacks_cpp_runtime()
    assert "Visual C++" in capsys.readouterr().err
