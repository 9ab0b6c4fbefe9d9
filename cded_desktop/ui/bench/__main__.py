"""Plays the script that the first argument names, and hands it the others."""

import sys
from collections.abc import Callable

from cded_desktop.engine.head_start import give_head_start


def _play(name: str, *arguments: str) -> int:
    # In the order of `cded` itself, so that a launch takes as long.
    give_head_start()
    from cded_desktop.ui.app import application
    from cded_desktop.ui.bench import scripts, soak
    from cded_desktop.ui.bench.driver import Driver, Script

    script: Callable[..., Script] = soak.soak if name == "soak" else getattr(scripts, name)
    application()
    return Driver(lambda driver: script(driver, *arguments)).play()


sys.exit(_play(*sys.argv[1:]))
