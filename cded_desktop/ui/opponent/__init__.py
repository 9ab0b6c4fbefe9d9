"""The Opponent tab."""
