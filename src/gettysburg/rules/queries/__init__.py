"""Pure questions about a position, for the steps, the bots and the previews."""
