"""Plain data that every other package shares. Nothing here reads a file or loads a model."""
