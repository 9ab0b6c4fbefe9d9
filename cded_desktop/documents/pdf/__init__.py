"""PDF: a child process lifts the text off each page, and the layout is worked out here."""
