"""Speeches: their edits, their time limits, what is read aloud, and fitting that to the time."""
