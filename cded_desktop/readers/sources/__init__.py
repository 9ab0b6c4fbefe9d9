"""Who wrote a document, when and where: only what the file bears out."""
