"""Edits to a case, their undo history, and the user's corrections of findings."""
