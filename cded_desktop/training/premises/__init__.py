"""Fits the scorers behind premises."""
