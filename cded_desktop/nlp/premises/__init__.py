"""Finds the main claim that an opponent's words serve, and their unstated premises."""
