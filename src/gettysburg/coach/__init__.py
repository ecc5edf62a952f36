"""Learning from a game: its review, a new game from any phase, and hints, threats and forecasts from a view."""

from gettysburg.bots.advice.forecasting import forecast
from gettysburg.bots.advice.threats import likeliest_attacks
from gettysburg.coach.hints import hint
from gettysburg.coach.postgame.branching import play_from
from gettysburg.coach.postgame.narration import narrate
from gettysburg.coach.postgame.reviewing import review

__all__ = ["forecast", "hint", "likeliest_attacks", "narrate", "play_from", "review"]
