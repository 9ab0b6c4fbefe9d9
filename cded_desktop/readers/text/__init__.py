"""Characters, encodings and line breaks, for every format."""
