"""Chooses the words of a card to read aloud, and suggests its tag."""
