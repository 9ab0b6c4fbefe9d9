"""A debater's saved work: the case, its edits, its cards, and the files that it is stored and exported in."""
