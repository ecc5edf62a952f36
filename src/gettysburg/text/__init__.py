"""Whole sentences for people, from one catalogue for each language."""
