"""The rule that the log cites for an event. Some kinds of event have several causes, each under its own rule."""

from gettysburg.rules import events
from gettysburg.rules.steps import Step

RETURNS: dict[str, str] = {
    Step.TRAY_LIMIT: "4.3",
    Step.PAY_WITHDRAW: "7.8",
    Step.PAY_HOLD: "7.9",
    Step.NO_ATTACK: "8.1",
    Step.NIGHT_WITHDRAW: "12.2",
    Step.NIGHT_CUT: "12.3",
}
"""The steps that ask for tokens, with their rules."""
HINDRANCES: dict[events.Hindrance, str] = {
    "facing-away": "11.1",
    "contested": "11.1",
    "covered": "11.1",
    "no-road-home": "11.4",
    "withdrawing": "11.5",
}


def cited_rule(event: events.Event, previous: events.Event | None) -> str:
    match event, previous:
        case events.Drew(), events.TokensSettled():
            return "8.14"
        case events.Drew(), None | events.Drew():
            return "4.3"
        case events.Returned(step=step), _:
            return RETURNS[step]
        case events.Eliminated(), events.Trapped():
            return "7.6"
        case events.StillAdjacent(), events.Retreated():
            return "8.13"
        case events.ObjectiveNotTaken(cause=cause), _:
            return HINDRANCES[cause]
        case events.GameEnded(reason="destroyed" | "resigned" | "time"), _:
            return "13.2"
    return event.rule
