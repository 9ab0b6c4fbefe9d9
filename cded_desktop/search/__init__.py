"""Search over all cases, by words and by meaning."""
