"""The routes of games: starting and listing them, playing them, and what only online ones have."""
