"""The Case tab: cards, their order, and the ways out of the app."""
