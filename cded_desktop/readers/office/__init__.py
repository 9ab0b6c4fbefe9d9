"""Files from word processors: Word, OpenDocument and Rich Text."""
