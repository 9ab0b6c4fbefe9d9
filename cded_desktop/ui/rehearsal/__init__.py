"""Rehearsal against the clock."""
