"""The tables of `cded evaluate`."""
