"""The tables of `cded evaluate`. Not in the bundle."""
