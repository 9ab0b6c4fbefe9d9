"""The reading pane: a document's text, with its evidence drawn on it."""
