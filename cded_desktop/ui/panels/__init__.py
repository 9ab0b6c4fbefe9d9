"""The lists and tabs on either side of the reader."""
