"""Intervals, tests and ratings. They take counts, and know nothing of the game."""
