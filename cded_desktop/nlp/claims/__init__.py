"""Finding, trimming, merging and attributing claims."""
