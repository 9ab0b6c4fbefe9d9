"""Finds a web page's authors, title and date."""
