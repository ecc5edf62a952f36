"""A game written up: a player's notes, and the report that is made of them and of the log."""
