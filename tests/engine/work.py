"""What the tests have the engine do."""

import os
import threading
import time

from cded_desktop.domain.premise import UnusableTextError
from cded_desktop.engine import engine_main

closed = []


def counting(name):
    try:
        yield from range(1000)
    finally:
        closed.append(name)


def closed_so_far():
    return closed


def identity_and_copy(document):
    return id(document), document


def texts_held():
    return [held.text for held in engine_main._held.values() if hasattr(held, "text")]


def refuse(text):
    raise UnusableTextError(text)


def fail_in_a_library():
    import yaml

    yaml.safe_load("[")


def chatter():
    os.write(1, b"a library's remark\n")
    return "the answer"


def hang():
    threading.Event().wait()


def wait_for(path):
    while not path.exists():
        time.sleep(0.01)


def die(*_):
    os._exit(1)
