from tests.ui.brief.conftest import briefed

__all__ = ["briefed"]
