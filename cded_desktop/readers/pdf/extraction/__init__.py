"""Takes words and pictures off pages, in a child process that alone calls PDFium."""
