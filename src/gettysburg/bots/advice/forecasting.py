"""What an attack can be expected to do, artillery and all, from the attacker's view."""

import random
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle, islice, product
from pathlib import Path

from typing_extensions import TypedDict

from gettysburg import arguments, referee
from gettysburg.bots.evaluation import odds, tray
from gettysburg.bots.levels import ADVISER
from gettysburg.bots.planning import artillery
from gettysburg.bots.planning.artillery import Batteries, Bombardment, Gun
from gettysburg.bots.planning.determinization import check_turn, determinize
from gettysburg.bots.search.rollouts import fight
from gettysburg.rules import machine
from gettysburg.rules.actions import Action, Verb
from gettysburg.rules.attack import declaration
from gettysburg.rules.attack.artillery import bombardment_targets
from gettysburg.rules.queries import attacking
from gettysburg.rules.state import State
from gettysburg.rules.steps import Step
from gettysburg.scenario.bits import ids_of
from gettysburg.scenario.model import MARCH, Scenario
from gettysburg.views import previews
from gettysburg.views.imagining import imagine
from gettysburg.views.schema import View

STEPS = (Step.LEADER, Step.COLUMN, Step.ATTACKING_ARTILLERY)
GUESSES = 60
GUESSERS = (determinize, determinize, imagine)
"""A player keeps his best tokens, but he chose before he had seen them all. So one guess in three deals him any."""


class PlacedToken(TypedDict):
    token: str
    position: int


class ColumnOdds(TypedDict):
    target: int
    chance: float
    """Of carrying it."""
    lowest: int
    highest: int
    """The close combat's result, over all the tokens and leaders that the defender may have."""


class Volley(TypedDict):
    """What the attack comes to with these tokens."""

    guns: list[PlacedToken]
    hits: int
    """Of the bombardment."""
    fewest_taken: int
    most_taken: int
    """The hits of the defender's guns that are left to fire."""
    columns: list[ColumnOdds]


class AttackForecast(TypedDict):
    picked: list[PlacedToken]
    """The tokens placed so far."""
    picked_hits: int
    best: Volley
    """Those, with the best of the rest."""
    choices: dict[str, Volley]
    """By `place` action, and `commit` for a token that fires nothing: the same, if that one comes next."""


def forecast(view: View, scenario: str | Path | Scenario) -> AttackForecast:
    """While the viewer forms his columns or picks his tokens."""
    check_turn(view)
    if view["step"] not in STEPS:
        raise ValueError(f"a forecast needs an attack that is being formed, and the step is {view['step']!r}")
    rng, scenario = random.Random(0), arguments.scenario(scenario)
    return Forecaster([_led(guess(view, scenario, rng)) for guess in islice(cycle(GUESSERS), GUESSES)]).forecast()


def _led(state: State) -> State:
    if state.step is Step.LEADER:
        leader = odds.best_attacker(state.blocks[action.name] for action in machine.legal_actions(state))
        machine.play(state, Action(Verb.LEAD, leader.id))
    return state


class Forecaster:
    def __init__(self, guesses: list[State]) -> None:
        """`guesses` differ only in what the attacker cannot see."""
        self.guesses, self.state = guesses, guesses[0]
        state, self.side = self.state, self.state.phase.side
        self.columns, self.declared = state.fight.columns, state.fight.declared
        self.picked = artillery.guns_placed(state, self.side)
        self.due = state.due if self.declared else declaration.blocks_sent(state)
        self.sights = {position: self._sight(position) for position in ids_of(state.lines[self.side].held)}
        self.gunner = artillery.Gunner(state, self.side)
        self._chances: dict[object, Counter[int]] = {}

    def forecast(self) -> AttackForecast:
        guns = [Gun(token, at) for at, targets in self.sights.items() if targets for token in self.gunner.usable(at)]
        choices = {str(gun.action): self._volley([gun], self.due - 1) for gun in guns if self.declared}
        best = self._volley([], self.due)
        if choices:
            choices[Verb.COMMIT.value] = self._volley([], self.due - 1)
            best = max([best, *choices.values()], key=lambda each: sum(c["chance"] for c in each["columns"]))
        return {"picked": _written(self.picked), "picked_hits": self._hits([]), "best": best, "choices": choices}

    def _sight(self, position: int) -> list[int]:
        """Guns are taken to fire on a column's target if they can, and otherwise on the guns that support it."""
        state, targets = self.state, [column.target for column in self.columns]
        supports = bombardment_targets(state)
        return attacking.in_sight(state, self.side, position, targets) or attacking.in_sight(
            state, self.side, position, supports
        )

    def _volley(self, first: list[Gun], more: int) -> Volley:
        added = self.gunner.fullest_bombardment(more, first)
        guns = artillery.batteries(self.state, [*self.picked, *added])
        aims = {position: [aim] for position, aim in self._aims(guns).items()}
        cases = [artillery.best_aims(self.state, self.columns, guns, aims, each) for each in self._defences()]
        wins = self._wins(added, guns)
        return {
            "guns": _written([*self.picked, *added]),
            "hits": self._hits(added),
            "fewest_taken": min(case.hits for case in cases),
            "most_taken": max(case.hits for case in cases),
            "columns": [self._column(index, cases, wins) for index in range(len(self.columns))],
        }

    def _aims(self, guns: Batteries) -> dict[int, int]:
        return artillery.best_aims(self.state, self.columns, guns, self.sights, {}).aims

    def _hits(self, added: list[Gun]) -> int:
        guns = artillery.batteries(self.state, [*self.picked, *added])
        aims = self._aims(guns)
        on_each = [[guns[position] for position in aims if aims[position] == aim] for aim in set(aims.values())]
        return sum(attacking.bombardment_hits(self.state, each) for each in on_each)

    def _wins(self, added: list[Gun], guns: Batteries) -> Counter[int]:
        """By target, in how many guesses the rules give it to the attacker, with the computer as the defender."""
        key = sorted((p, referee.position_points(tokens)) for p, tokens in guns.items()) if self._hits(added) else []
        if str(key) not in self._chances:
            idle = (Counter(self.state.army.tray) - Counter(gun.token for gun in added)).elements()
            paid = [Action(Verb.COMMIT, token) for token in idle]
            actions = [declaration.DECLARE, *(gun.action for gun in added), *paid]
            fights = (fight(each.copy(), actions, ADVISER, random.Random(0)) for each in self.guesses)
            self._chances[str(key)] = Counter(target for won in fights for target in won)
        return self._chances[str(key)]

    def _defences(self) -> Iterator[Batteries]:
        """The weakest and the strongest that the defender's guns can be."""
        state, enemy = self.state, self.side.enemy
        if self.declared:
            counts = Counter(gun.position for gun in state.fight.guns if gun.side is enemy and gun.position is not None)
            yield {position: self._strengths(position)[:count] for position, count in counts.items()}
            yield {position: self._strengths(position)[-count:] for position, count in counts.items()}
            return
        yield {}
        strongest = {
            position: self._strengths(position)[-referee.MOST_DEFENDING_TOKENS :]
            for position in attacking.defending_positions(state, enemy, self.columns)
        }
        placed = min(len(state.armies[enemy].tray), sum(map(len, strongest.values())))
        for shares in product(*(range(len(each) + 1) for each in strongest.values())):
            if sum(shares) == placed:
                yield {p: each[-share:] for (p, each), share in zip(strongest.items(), shares, strict=True) if share}

    def _strengths(self, position: int) -> list[int]:
        """Of the defender's tokens that might fire from a position, for all that is public. The weakest first."""
        state, enemy = self.state, self.side.enemy
        army, commands = (
            state.armies[enemy],
            {each for block in state.stack(enemy, position) for each in block.commands},
        )
        unseen = [*army.pool, *army.tray, *army.returned, *(gun.token for gun in state.fight.guns if gun.side is enemy)]
        return sorted(
            tray.strength(state, token)
            for token in unseen
            if token != MARCH
            and any(attacking.serves(state, token, command) for command in commands)
            and attacking.is_qualified(state, enemy, token)
        )

    def _column(self, index: int, cases: list[Bombardment], wins: Counter[int]) -> ColumnOdds:
        column, results = self.columns[index], []
        for softened, hits in {(case.artillery_hits.get(column.target, 0), case.hits) for case in cases}:
            bare = previews.forecast(self.state, replace(column, artillery_hits=softened), self.columns)
            # The defender may give all his hits to the other column.
            leaders = self._leader(index, hits) + (self._leader(index, 0) if len(self.columns) > 1 else ())
            results += [
                end - bare["attacking_strength"] + each for end in (bare["lowest"], bare["highest"]) for each in leaders
            ]
        chance = wins[column.target] / len(self.guesses)
        return {"target": column.target, "chance": chance, "lowest": min(results), "highest": max(results)}

    def _leader(self, index: int, hits: int) -> tuple[int, ...]:
        """The strengths that a column's leader may have after so many hits."""
        leader = next(block for block in attacking.column_blocks(self.state, index) if block.leader)
        if not hits:
            return (leader.strength,)
        return self.state.scenario.reduced_strengths([leader.command]) if hits == 1 and not leader.reduced else (0,)


def _written(guns: list[Gun]) -> list[PlacedToken]:
    return [{"token": token, "position": position} for token, position in guns]
