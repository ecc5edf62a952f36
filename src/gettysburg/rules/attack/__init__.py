"""Attacks (rule 8), in the order of their nine steps."""
