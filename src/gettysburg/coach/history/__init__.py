"""The battle as it was, in scenes that can be played on."""
