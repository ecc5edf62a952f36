"""The routes of what `gettysburg.coach` does: help in a game, reviews, reports, lessons, puzzles and history."""
