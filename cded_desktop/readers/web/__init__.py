"""Saved web pages, e-books, Markdown and the clipboard: everything that is or becomes HTML."""
