"""Clubs: members, open seats, leagues and ratings. A member's secret is the key of each of his seats."""
