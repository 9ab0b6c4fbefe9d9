"""`cded bench`: times whole processes. Not in the bundle."""
