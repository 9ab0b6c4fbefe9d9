"""Suggests highlighting for cards, and checks them against their tags."""
