"""The stages of Rinott et al. (2015): candidates, context-free scores, cover, ranking, claim selection."""
