"""The audit of a card: what an opponent could say against it."""
