"""The evidence pipeline as Rinott et al. (2015) configured it."""
