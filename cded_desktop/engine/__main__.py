import sys

from cded_desktop.engine.child import main

sys.exit(main())
