"""The window's half of `cded bench`: a process of its own, which the application never imports."""
