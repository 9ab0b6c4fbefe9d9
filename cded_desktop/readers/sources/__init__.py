"""Finds who wrote a document, when and where, reporting only what the file bears out."""
