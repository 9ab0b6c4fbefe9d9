import sys

from cded_desktop.engine.engine_main import main

sys.exit(main())
