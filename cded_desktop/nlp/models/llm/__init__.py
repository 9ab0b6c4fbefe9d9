"""The language model that writes premises, questions and tags."""
