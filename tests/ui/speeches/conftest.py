import pytest

from tests.briefs.speeches.making import spoken
from tests.ui.driving import press, settle


@pytest.fixture
def begin(window):
    """Opens a case without analysing it."""

    def start(case):
        window.library.start(case)
        window.analyser.cancel()
        settle(window)
        return window

    return start


@pytest.fixture
def speaking(begin):
    """The window on a small speech, with the focus in its tab."""
    window = begin(spoken())
    press(window, "Ctrl+8")
    return window
