"""Builds the examples that the encoder and the stance model learn from."""
