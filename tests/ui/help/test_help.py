from PySide6.QtCore import QUrl

from cded_desktop.paths import manual_dir
from cded_desktop.ui.help.browser import Browser
from cded_desktop.ui.help.manual_html import as_html, as_text
from cded_desktop.ui.help.pages import help_pages
from tests.ui.driving import press


def choose(window, name):
    next(entry for entry in window.actions() if entry.iconText() == name).trigger()
    return window.findChildren(Browser)[-1]


def read_every_page(browser):
    pages = {}
    for at in range(browser.contents.count()):
        browser.contents.setCurrentRow(at)
        pages[browser.contents.currentItem().text()] = browser.text.toPlainText()
    return pages


def test_f1_explains_the_labels_and_how_far_to_trust_them(window):
    press(window, "F1")
    text = window.findChild(Browser).text.toPlainText()
    assert "Study: the result of research" in text
    assert "How far to trust them" in text


def test_help_has_a_first_case_and_the_keys_of_the_menus(window):
    pages = read_every_page(choose(window, "Your First Case"))
    assert "five minutes" in pages["Your first case"]
    assert "Round Mode\nCtrl+R" in pages["Shortcuts"]
    assert "Mark Where I Stopped\nM" in pages["Shortcuts"]
    assert all(len(text) > 500 for text in pages.values())


def test_about_says_where_cases_are_and_credits_other_people(window, home):
    pages = read_every_page(choose(window, "About CDED Desktop"))
    assert str(home) in pages["About"]
    assert "IBM" in pages["Models and credits"]
    assert "Princeton" in pages["WordNet"]


def test_help_lists_every_page_of_the_manual(window):
    listed = {page.file_name for page in help_pages(window.menuBar()) if page.file_name}
    assert listed == {path.name for path in manual_dir().iterdir()}


def test_a_link_opens_its_page_at_its_heading(window):
    browser = choose(window, "Your First Case")
    browser.text.anchorClicked.emit(QUrl("guide.md#keys"))
    assert browser.contents.currentItem().text() == "Using the window"
    assert browser.text.verticalScrollBar().value() > 0


def test_about_can_open_a_page_of_the_manual_that_it_does_not_list(window):
    browser = choose(window, "About CDED Desktop")
    browser.text.anchorClicked.emit(QUrl("../docs/manual/limits.md"))
    assert browser.text.toPlainText().startswith("Known limits")
    choose(window, "About CDED Desktop")
    assert browser.text.toPlainText().startswith("CDED Desktop")


def test_nothing_outside_the_manual_is_linked_or_loaded():
    html = as_html("![a](shot.png) [web](https://example.org/guide.md) [gone](gone.md) [guide](guide.md)")
    assert html == '<p> web gone <a href="guide.md">guide</a></p>\n'


def test_a_path_stays_text():
    assert as_html(as_text(r"C:\_a_\*é*|<b>")) == "<p>C:\\_a_\\*é*|&lt;b&gt;</p>\n"
