"""A game with its seats: who may open it, and how it is shown."""
