"""Finding what answers an opponent's claim among the user's cards and documents."""
