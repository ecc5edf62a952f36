"""A slice of one of the editor's trial games."""

import secrets
import time
from collections import Counter

from gettysburg import bots
from gettysburg.application.payloads.trials import TrialGame, TrialProgress, TrialResult
from gettysburg.game import Game, IllegalAction
from gettysburg.rules import events
from gettysburg.scenario import loading
from gettysburg.scenario.caching import scenario_cache
from gettysburg.scenario.sides import Side
from gettysburg.text.names import names

SLICE_SECONDS = 2.0

_parsed = scenario_cache(maxsize=2)(loading.parse)


def advance(trial: TrialGame, lang: str) -> TrialProgress | str:
    """Gives the cause instead, if the file or an action is faulty."""
    try:
        game = Game.new(trial["seed"], scenario=_parsed(trial["file"]))
        for action in trial["actions"]:
            game.apply(action)
    except (loading.ScenarioError, IllegalAction) as error:
        return str(error)
    played: list[str] = []
    until = time.monotonic() + SLICE_SECONDS
    while (side := game.to_act) and not (played and time.monotonic() >= until):
        for action in bots.think(trial["bot"], game.view(side), game.scenario, secrets.randbits(32)):
            game.apply(action)
            played.append(action)
            if not game.can_undo:
                break
    return {"actions": played, "progress": _progress(game), "result": _result(game, lang)}


def _progress(game: Game) -> float:
    clock, start = game.state.clock, game.scenario.start
    hours = [(day.number, hour) for day in game.scenario.days for hour in range(day.start, day.end)]
    hours = [each for each in hours if not start or each >= (start.day, start.hour)]
    return 1.0 if game.outcome else sum(each < (clock.day, clock.hour) for each in hours) / len(hours)


def _result(game: Game, lang: str) -> TrialResult | None:
    if not (outcome := game.view("spectator")["outcome"]):
        return None
    log, places = game.history.events, names(game.scenario, lang)["positions"]
    attacks = (event for event in log if isinstance(event, events.AttackDeclared))
    targets = Counter(column["target"] for attack in attacks for column in attack.columns)
    lost = Counter(event.side for event in log if isinstance(event, events.Eliminated))
    return {
        "outcome": outcome,
        "day": game.state.clock.day,
        "fights": [{"position": each, "place": places[each], "columns": count} for each, count in targets.items()],
        "lost": {side.value: lost[side] for side in Side},
    }
