"""Language analysis: all the code that needs a model. The window reaches it only through the engine."""
