"""The dullest way through a hosted game."""


def pass_the_turn(guest):
    """Plays until the other side is to act, and gives the last state."""
    state = guest.state()
    while state["your_turn"]:
        action = "done" if "done" in state["legal"] else state["legal"][0]
        state = guest.post("act", {"sequence": state["sequence"], "action": action}, since=1_000_000)
    return state
