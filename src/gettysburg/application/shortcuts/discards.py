"""A sensible choice of the tokens to give up."""

from gettysburg.application.shortcuts.schema import Discard
from gettysburg.game import Game
from gettysburg.rules.actions import DONE, Action, Verb
from gettysburg.rules.queries.attacking import is_qualified, matches
from gettysburg.rules.state import State
from gettysburg.rules.steps import Step
from gettysburg.scenario.model import MARCH

LAST_MARCH_TOKEN = 1.5
"""It is kept before a gun of strength 1, and given up before one of 2."""
MORE_THAN_OWED = (Step.PAY_WITHDRAW, Step.NIGHT_WITHDRAW)


def suggestion(game: Game) -> Discard | None:
    """For a return, and for an attack in which no token can fire."""
    state, verbs = game.state, {action.verb for action in game.legal_actions()}
    verb = Verb.RETURN if Verb.RETURN in verbs else Verb.COMMIT
    if verb not in verbs or Verb.PLACE in verbs or not state.due:
        return None
    tokens, some_kept = least_missed(state, state.army.tray, state.due), state.due < len(state.army.tray)
    actions = [Action(verb, token) for token in tokens] + [DONE] * (state.step in MORE_THAN_OWED and some_kept)
    return {"tokens": tokens, "actions": list(map(str, actions))}


def least_missed(state: State, tray: list[str], count: int) -> list[str]:
    kept, tokens = tray[:], []
    for _ in range(count):
        tokens.append(min(kept, key=lambda token: _worth(state, token, kept)))
        kept.remove(tokens[-1])
    return tokens


def _worth(state: State, token: str, tray: list[str]) -> tuple[float, int]:
    """Mostly what it can fire today, since a returned token is back by night. Then how many blocks could fire it."""
    if token == MARCH:
        return LAST_MARCH_TOKEN / tray.count(MARCH), 0
    crews = [block for block in state.army.blocks if matches(state, token, block)]
    present = sum(block.place in ("map", "waiting") for block in crews)
    if any(is_qualified(state, block.side, token, block.position) for block in crews if block.place == "map"):
        readiness = 1.0
    elif any(block.place in ("waiting", "coming") for block in crews):
        readiness = 0.5 if present else 0.25
    else:
        readiness = 0.0
    return readiness * state.scenario.tokens[token].strength, present
