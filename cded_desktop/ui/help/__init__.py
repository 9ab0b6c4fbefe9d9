"""Help and About, which work offline."""
