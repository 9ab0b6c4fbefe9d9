"""Speeches: putting them together, timing them and reading them."""
