"""Training the check of a card against its tag."""
