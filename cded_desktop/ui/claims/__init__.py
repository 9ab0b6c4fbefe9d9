"""The sidebar of claims."""
