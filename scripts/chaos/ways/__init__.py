"""How each way of playing moves, and what its game must add up to."""
