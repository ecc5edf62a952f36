"""Bots against bots, and their statistics."""
