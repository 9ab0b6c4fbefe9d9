from dataclasses import replace

import pytest

from cded_desktop.domain.case import Case, new_id
from cded_desktop.ui.app import application, new_window
from cded_desktop.ui.help.example import example_articles, example_line
from tests.ui.driving import close, settle


@pytest.fixture
def launch(qtbot):
    """Opens windows as the command does, and fails the test if one leaves its thread running."""
    windows = []

    def open_window(*paths):
        application()
        window = new_window()
        windows.append(window)
        window.start(list(paths))
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        settle(window)
        return window

    yield open_window
    for window in windows:
        close(window)


@pytest.fixture
def window(launch):
    return launch()


@pytest.fixture(scope="session")
def _analysed():
    return {}


@pytest.fixture
def example(window, _analysed):
    """The window on the example's three articles. The shipped models analyse them once for all the tests."""
    if not _analysed:
        window.library.start(Case(name="Example: phones in schools", motion=example_line("motion")))
        window.importer.add_files(example_articles())
        settle(window)
        _analysed["case"] = window.workspace.case
    window.library.start(replace(_analysed["case"], id=new_id()))
    settle(window)
    window.claims.open_all.trigger()
    assert window.notices.notices == []
    return window
