"""The Study window: the argument map, coverage, search over all cases, and practice."""
