"""Finds the tags, cites and cards of a debate file, in any format."""
