"""The parts of the survey sheet. Lengths are metres from the top left corner of the board, with y running south."""
