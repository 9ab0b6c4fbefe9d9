import pytest
from PySide6.QtWidgets import QApplication

from tests.cases.making import STUDY, worked
from tests.ui.driving import press, settle


@pytest.fixture(params=["they said", "tag"])
def box(window, request):
    window.library.start(case := worked())
    window.analyser.cancel()
    settle(window)
    if request.param == "they said":
        press(window, "Ctrl+5")
        return window.opponent.box
    press(window, "Ctrl+6")
    window.brief.list.select(case.brief[1].id)
    window.brief.commands.follow()
    press(window, "F2")
    return window.brief.editor.words


def filled(box, text):
    box.setPlainText(text)
    for _ in range(5):
        QApplication.processEvents()
    return box.height()


@pytest.mark.parametrize("gap", [" ", "\n"])
def test_a_box_grows_to_show_a_long_text_and_shrinks_again(box, gap):
    short = filled(box, "Jobs")
    assert box.isVisible()
    for sentences in (2, 3, 4):
        assert filled(box, gap.join([STUDY] * sentences)) > short
        assert box.verticalScrollBar().maximum() == 0
    assert filled(box, "Jobs") == short


def test_a_whole_speech_scrolls_and_leaves_the_window_its_size(box):
    size = box.window().size()
    filled(box, "\n".join([STUDY] * 100))
    assert box.verticalScrollBar().isVisible()
    assert box.window().size() == size
