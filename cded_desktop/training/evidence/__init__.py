"""Fits the evidence pipeline, in our configuration or the paper's."""
