import pytest

from tests.cases.making import worked
from tests.ui.driving import press, settle


@pytest.fixture
def briefed(window):
    """The window on a small case with a brief, and the focus in its Case tab."""
    window.library.start(worked())
    window.analyser.cancel()
    settle(window)
    press(window, "Ctrl+6")
    return window
