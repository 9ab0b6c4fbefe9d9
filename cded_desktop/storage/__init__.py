"""The store of cases, `.cded` files and premise banks."""
