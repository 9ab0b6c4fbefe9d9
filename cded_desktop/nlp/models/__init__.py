"""Loads and runs the models."""
