"""Bots against bots, and their statistics. What is named here is public."""

from gettysburg.arena.comparison import Comparison, compare
from gettysburg.arena.running.workers import ArenaError
from gettysburg.arena.statistics.elo import Sprt
from gettysburg.arena.tournaments import Tournament, tournament

__all__ = ["ArenaError", "Comparison", "Sprt", "Tournament", "compare", "tournament"]
