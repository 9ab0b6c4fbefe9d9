from tests.ui.opponent.conftest import asked, prepared

__all__ = ["asked", "prepared"]
