"""The list of documents, and the dialogs about one of them."""
