"""Cards, cites, drafts and exports."""
