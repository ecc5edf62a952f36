"""What the bots can tell a player, from his view: facts and figures, which the coach puts into words."""
