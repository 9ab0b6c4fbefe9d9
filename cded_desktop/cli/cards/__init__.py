"""The commands that cut, audit and answer cards."""
