"""Plays the script that the first argument names, and hands it the others."""

import sys
from collections.abc import Callable

from cded_desktop.ui.app import application
from cded_desktop.ui.bench import scripts, soak
from cded_desktop.ui.bench.driver import Driver, Script

name, *arguments = sys.argv[1:]
script: Callable[..., Script] = soak.soak if name == "soak" else getattr(scripts, name)
application()
sys.exit(Driver(lambda driver: script(driver, *arguments)).play())
