"""The Case tab: the brief's cards, their order, copying and export."""
