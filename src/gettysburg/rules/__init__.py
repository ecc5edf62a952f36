"""The rules, as a state machine of small decisions. `machine` runs it; the other modules follow the rulebook."""
