"""Trains the model that tells which words a debater would underline."""
