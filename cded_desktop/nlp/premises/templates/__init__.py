"""Words premises from argument schemes."""
