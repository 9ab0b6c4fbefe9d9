"""Training the ranker of answers."""
