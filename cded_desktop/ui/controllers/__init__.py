"""The state and background work behind the window."""
