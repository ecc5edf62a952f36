"""Bringing reinforcements on with one click."""

from gettysburg.application.shortcuts.schema import Entrance, GroupEntry, MarchPlan
from gettysburg.game import Game
from gettysburg.rules.actions import Action, Verb
from gettysburg.rules.queries.entering import entry_of
from gettysburg.rules.state import State


def entrances(game: Game) -> list[Entrance]:
    """For the next block at each entry. A place that can be had in two ways is offered once, by road if it can be."""
    firsts: dict[tuple[Verb, str | None], Action] = {}
    for verb in (Verb.ROAD, Verb.FIELD):
        for action in game.legal_actions():
            if action.verb is verb:
                firsts.setdefault((verb, game.state.blocks[action.name].entry), action)
    found: dict[tuple[int, ...], Entrance] = {}
    for action in firsts.values():
        trial = game.copy()
        trial.apply(action)
        for end in trial.legal_actions():
            position, front = end.numbers
            found.setdefault(
                end.numbers,
                {
                    "block": action.name,
                    "way": "road" if action.verb is Verb.ROAD else "field",
                    "position": position,
                    "front": front,
                },
            )
    return list(found.values())


def together(game: Game, wish: GroupEntry) -> list[Action]:
    """Raises IllegalAction if not even the first block can enter there."""
    trial, verb = game.copy(), Verb(wish["way"])
    actions = [Action(verb, wish["block"]), end := Action(Verb.TO, "", (wish["position"], wish["front"]))]
    for action in actions:
        trial.apply(action)
    blocks = game.state.blocks
    entry = blocks[wish["block"]].entry
    while picks := [each for each in trial.legal_actions() if each.verb is verb and blocks[each.name].entry == entry]:
        trial.apply(picks[0])
        if end not in trial.legal_actions():
            break
        trial.apply(end)
        actions += [picks[0], end]
    return actions


def by_road(game: Game) -> MarchPlan | None:
    """All who can, each as far as there is room, and facing up the road."""
    trial, plan = game.copy(), MarchPlan(actions=[], legs=[])
    while pick := next((action for action in trial.legal_actions() if action.verb is Verb.ROAD), None):
        trial.apply(pick)
        ends = trial.legal_actions()
        end = next(end for end in reversed(_road_ends(trial.state)) if end in ends)
        trial.apply(end)
        plan["actions"] += [str(pick), str(end)]
        plan["legs"].append({"block": pick.name, "position": end.numbers[0], "front": end.numbers[1], "goal": None})
    return plan if plan["actions"] else None


def _road_ends(state: State) -> list[Action]:
    """Along the picked block's road: on each position, facing back and then facing on."""
    entry = entry_of(state, state.picked)
    ends, behind = [], entry.area
    for position in entry.road:
        ahead = state.board.across(position, behind)
        ends += [Action(Verb.TO, "", (position, front)) for front in (behind, ahead)]
        behind = ahead
    return ends
