"""Building blocks that the panels share. None of them changes a case."""
