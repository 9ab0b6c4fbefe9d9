"""The audit of an opponent's file, and of the user's own brief."""
