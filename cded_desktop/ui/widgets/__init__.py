"""Building blocks that know nothing about cases."""
