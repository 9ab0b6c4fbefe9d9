from tests.ui.driving import settle, wait_until


def open_page(window, name):
    getattr(window.study, name).trigger()
    wait_until(window.study.window.isActiveWindow)
    settle(window)
    return getattr(window.study.window, name)
