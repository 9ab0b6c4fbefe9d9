"""One loader for each labelled corpus."""
