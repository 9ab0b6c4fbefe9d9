"""Measures the cards that are cut."""
