"""Short lessons, played on the real engine."""
