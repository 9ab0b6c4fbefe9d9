"""Finds and ranks the evidence for a claim, after the stages of Rinott et al. (2015)."""
