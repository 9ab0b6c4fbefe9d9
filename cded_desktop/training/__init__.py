"""Corpus loaders, training recipes, baselines and evaluation. The application never imports these."""
