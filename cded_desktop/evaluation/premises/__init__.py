"""Measures the matching of main claims, and premises."""
