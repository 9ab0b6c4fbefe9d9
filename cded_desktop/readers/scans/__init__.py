"""Reads pictures of pages by OCR. Runs only in the reading child process."""
