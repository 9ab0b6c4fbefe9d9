"""A brief as a file or on the clipboard, with one module for each format."""
