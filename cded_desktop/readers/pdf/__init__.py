"""Reads PDFs and pictures: works out the layout of the words that `extraction` finds."""
