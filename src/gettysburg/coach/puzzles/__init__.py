"""Puzzles of one phase, played against an enemy who always has the worst of what he could have."""
