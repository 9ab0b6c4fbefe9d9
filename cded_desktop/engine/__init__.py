"""The child process in which the window runs the models.

Importing spaCy or loading a model holds Python's lock for longer than the window can wait.
"""
