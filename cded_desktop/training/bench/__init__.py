"""`cded bench`: times whole processes against the speed targets."""
