"""Playing the games: who plays, in which process, and on which machine."""
