"""Choosing among plans by playing them on in guesses at the hidden facts. `analysis.analyse` is the way in."""
