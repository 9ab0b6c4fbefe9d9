"""Documents and motions, prepared for the models."""
