"""Fits the scorers that find claims, their sides and disputed views."""
