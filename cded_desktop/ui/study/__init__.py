"""Seeing the argument: the map, coverage, search over all cases, and practice."""
