"""The assistant for the physical table: the turn, the sums with their working, and the printable aid."""
