"""Turns files into documents. `reader` is the entry point."""
