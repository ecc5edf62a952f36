"""A sensible way to place one's artillery. It weighs only this attack, and keeps nothing back for the next."""

from itertools import combinations

from gettysburg import referee
from gettysburg.application.shortcuts.discards import least_missed
from gettysburg.application.shortcuts.schema import Guns
from gettysburg.game import Game
from gettysburg.rules.actions import DONE, Action, Verb
from gettysburg.rules.attack.artillery import guns_on
from gettysburg.rules.state import State
from gettysburg.rules.steps import Step
from gettysburg.scenario.sides import Side


def suggestion(game: Game) -> Guns | None:
    """None if no token can fire, or none would add anything."""
    options = [action for action in game.legal_actions() if action.verb is Verb.PLACE]
    if not options or not game.to_act:
        return None
    batteries = Batteries(game.state, game.to_act, options)
    defending = game.state.step is Step.DEFENSIVE_ARTILLERY
    actions = batteries.defend() if defending else batteries.attack()
    if not actions:
        return None
    return {
        "tokens": [action.name for action in actions],
        "positions": [action.numbers[0] if action.numbers else None for action in actions],
        "actions": list(map(str, actions + [DONE] * defending)),
    }


class Batteries:
    def __init__(self, state: State, side: Side, options: list[Action]) -> None:
        self.state, self.options, self.tray = state, options, state.armies[side].tray[:]
        self.placed = {
            position: [gun.token for gun in guns_on(state, side, position)]
            for position in (option.numbers[0] for option in options)
        }
        self.actions: list[Action] = []

    def defend(self) -> list[Action]:
        """Every position fires as hard as it can, the targets first. They get a spare, as a hit takes a gun (8.7)."""
        targets = [column.target for column in self.state.fight.columns if column.target in self.placed]
        for position in dict.fromkeys([*targets, *self.placed]):
            self._place(position, self._strongest(position, self._room(position)))
        for position in targets:
            spares = sorted(self._fit(position), key=lambda token: -self.state.scenario.tokens[token].strength)
            self._place(position, tuple(spares[: self._room(position)]))
        return self.actions

    def attack(self) -> list[Action]:
        """As many positions as can score a hit on their own. What is still due is paid with the least useful tokens."""
        while due := self.state.due - len(self.actions):
            choices = {position: self._strongest(position, due) for position in self.placed}
            hitting = [p for p, more in choices.items() if more and self._points(p, more) >= referee.POINTS_A_HIT]
            if not hitting:
                return self.actions + [Action(Verb.COMMIT, token) for token in least_missed(self.state, self.tray, due)]
            position = min(hitting, key=lambda each: len(choices[each]))
            self._place(position, choices[position])
        return self.actions

    def _room(self, position: int) -> int:
        return referee.MOST_DEFENDING_TOKENS - len(self.placed[position])

    def _fit(self, position: int) -> list[str]:
        return [token for token in self.tray if Action(Verb.PLACE, token, (position,)) in self.options]

    def _strongest(self, position: int, most: int) -> tuple[str, ...]:
        """The most points, from the fewest tokens, and of those the weakest and the least use elsewhere."""
        fit = self._fit(position)
        uses = {token: sum(option.name == token for option in self.options) for token in fit}

        def cost(more: tuple[str, ...]) -> tuple[int, ...]:
            return -self._points(position, more), len(more), sum(self._strengths(more)), sum(uses[t] for t in more)

        best: tuple[str, ...] = ()
        for size in range(1, min(most, referee.MOST_POINTS) + 1):
            if self._points(position, best) < referee.MOST_POINTS:
                best = min([best, *dict.fromkeys(combinations(fit, size))], key=cost)
        return best

    def _points(self, position: int, more: tuple[str, ...]) -> int:
        return referee.position_points(self._strengths((*self.placed[position], *more)))

    def _strengths(self, tokens: tuple[str, ...]) -> list[int]:
        return [self.state.scenario.tokens[token].strength for token in tokens]

    def _place(self, position: int, tokens: tuple[str, ...]) -> None:
        for token in tokens:
            self.tray.remove(token)
            self.placed[position].append(token)
            self.actions.append(Action(Verb.PLACE, token, (position,)))
