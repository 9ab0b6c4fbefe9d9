"""Corpus loaders and the recipes of `cded train`. Not in the bundle."""
