"""Tunes the language model, and fits the judge of its drafts."""
