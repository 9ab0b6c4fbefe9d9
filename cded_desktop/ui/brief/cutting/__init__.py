"""The editor's controls for a card's length and its tag."""
