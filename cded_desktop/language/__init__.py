"""Sentences, parses, word vectors, the encoder and stance: the only code that loads a model."""
