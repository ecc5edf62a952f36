"""What a side may know: its view of a state, and a possible state imagined back from that view."""
