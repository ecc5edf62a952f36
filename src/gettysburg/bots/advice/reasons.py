"""What on the board lies behind a hint: the objective, the threat or the attack that it is about."""

import random
from functools import cached_property
from typing import NamedTuple

from gettysburg.bots.advice import forecasting, threats
from gettysburg.bots.advice.hints import Hint
from gettysburg.bots.advice.outlook import nearest_objective
from gettysburg.bots.advice.threats import Threat
from gettysburg.bots.evaluation import odds
from gettysburg.bots.levels import ADVISER
from gettysburg.bots.planning import assaults
from gettysburg.bots.planning.context import Context
from gettysburg.bots.planning.determinization import determinize
from gettysburg.bots.search.plans import Move, halts_of, parse_move
from gettysburg.rules import machine
from gettysburg.rules.attack.declaration import DECLARE
from gettysburg.rules.state import State
from gettysburg.scenario.model import Scenario
from gettysburg.views import redaction
from gettysburg.views.schema import View

NEAR = 3
"""Borders from an objective within which an attack is said to be about it."""


class Reason(NamedTuple):
    """A sentence of the catalogue, with what it speaks of."""

    key: str
    objective: int | None = None
    """An area."""
    origin: int | None = None
    target: int | None = None
    enemy: int | None = None
    """These three are positions."""
    block: str | None = None
    number: int | None = None
    chance: float | None = None


def reasons_for(hint: Hint, view: View, scenario: Scenario) -> list[Reason]:
    """The planner's general reason, made particular where the board has something to show for it."""
    state = determinize(view, scenario, random.Random(0))
    return Explainer(view, state, hint).reasons() or [Reason(hint.reason)]


def _why(key: str) -> str:
    return f"coach.why.{key}"


def _threatened(key: str, threat: Threat) -> Reason:
    return Reason(_why(key), origin=threat["origin"], target=threat["target"], chance=threat["chance"])


class Explainer:
    def __init__(self, view: View, state: State, hint: Hint) -> None:
        self.view, self.state, self.move, self.general = view, state, parse_move(hint.actions), Reason(hint.reason)
        self.context = Context(state, ADVISER, random.Random(0))
        self.side, self.goals, self.board = self.context.side, self.context.goals, state.board

    def reasons(self) -> list[Reason]:
        reason = self.general.key.removeprefix("hint.")
        if reason.startswith("last."):
            return []
        if halts := halts_of(self.move, self.state, self.side):
            return self._march(reason.removeprefix("move."), **halts[0])
        match reason:
            case _ if reason.startswith("column") or reason in ("lead.attack", "add", "declare"):
                return self._attack(reason)
            case "place.attack":
                return self._guns()
            case "done.attacks":
                return self._no_attack()
            case "order.attack":
                return self._next_attack()
            case "order.hold" | "order.withdraw" | "done.marches" | "done.withdrawals" if self.threats:
                return [self.general, _threatened("beware", self.threats[0])]
            case "objective" if self.goals.enemy_fire:
                border = self.board.exits[self.move[0].numbers[0]][0][0]
                return [Reason(_why("objective"), enemy=self._nearest_enemy(border))]
        return []

    @cached_property
    def threats(self) -> list[Threat]:
        return threats.likeliest_attacks(self.view, self.state.scenario)

    def _borders(self, position: int, area: int) -> int:
        return nearest_objective(self.state, position, [area])[0]

    def _nearest_enemy(self, position: int) -> int:
        return min(self.goals.enemy_fire, key=lambda each: self._borders(each, self.board.areas_of[position][0]))

    def _march(self, reason: str, block: str, position: int, front: int) -> list[Reason]:
        goals, mover = self.goals, self.state.blocks[block]
        post, enemy = goals.tables.post(position, front), self._nearest_enemy(position) if goals.enemy_fire else None
        aims = goals.wanted if reason == "capture" else goals.guarded if reason in ("guard", "cover", "reserve") else []
        usual = [goals.main_target] if goals.attacking else goals.kept
        away, objective = nearest_objective(self.state, position, [area for area, _ in aims] or usual)
        nearer = self._borders(mover.position, objective) - away if mover.place == "map" else 0
        friends = [each for each in self.state.armies[self.side].blocks if each.place == "map" and each is not mover]
        neighbours = [each.id for each in friends if post.adjacent >> each.position & 1]
        match reason:
            case "capture" if not away:
                return [Reason(_why("capture"), objective)]
            case "guard" | "cover":
                contested = post.areas | post.fire if self.context.evaluator.fire_contests else post.areas
                told = [Reason(_why("guard" if contested >> objective & 1 else "cover"), objective)]
                return told if enemy is None else [*told, Reason(_why("enemy"), enemy=enemy)]
            case "safety" if enemy is not None:
                return [self._safety(mover.position, position) or Reason(_why("safety"), enemy=enemy)]
            case "threat" if enemy is not None:
                if prospects := self.context.evaluator.prospects.of(post, odds.troops(self.state, mover, 1)):
                    return [Reason(_why("threat"), target=prospects[0].target)]
                return [Reason(_why("support"), target=enemy)]
            case "ground" if post.ridge or post.steep:
                return [Reason(_why("steep" if post.steep else "ridge"), objective)]
            case "line" if neighbours:
                return [Reason(_why("line"), objective, block=neighbours[0])]
            case "reserve":
                return [Reason(_why("reserve"), objective)]
            case "progress" if nearer > 0:
                return [Reason(_why("progress"), objective, number=nearer)]
        return [self.general, Reason(_why("distance" if away else "border"), objective, number=away)]

    def _safety(self, origin: int, position: int) -> Reason | None:
        for threat in self.threats:
            if threat["target"] == origin:
                return _threatened("escape", threat)
        near = [each for each in self.threats if self.board.within_two_mask[position] >> each["target"] & 1]
        return _threatened("help", near[0]) if near else None

    def _odds(self, move: Move) -> list[forecasting.ColumnOdds]:
        """Of the columns, once this move has formed them."""
        state = self.state.copy()
        for action in move:
            if action != DECLARE and action in machine.legal_actions(state):
                machine.play(state, action)
        return forecasting.forecast(redaction.view(state, self.side.value), state.scenario)["best"]["columns"]

    def _attack(self, reason: str) -> list[Reason]:
        columns = self._odds(self.move)
        chances = [Reason(_why("odds"), target=each["target"], chance=each["chance"]) for each in columns]
        if reason != "column":
            return [self.general, *chances]
        target = max(columns, key=lambda each: each["chance"])["target"]
        away, objective = nearest_objective(self.state, target, (area for area, _ in self.goals.wanted))
        if target in self.goals.guards.get(objective, ()):
            return [*chances, Reason(_why("prize"), objective)]
        return [*chances, Reason(_why("breach"), objective) if away <= NEAR else self.general]

    def _guns(self) -> list[Reason]:
        volley = forecasting.forecast(self.view, self.state.scenario)["choices"].get(str(self.move[0]))
        if not volley or not volley["hits"]:
            return []
        return [Reason(_why("guns"), number=volley["hits"], chance=max(each["chance"] for each in volley["columns"]))]

    def _no_attack(self) -> list[Reason]:
        ranked = assaults.ranked(self.context, machine.legal_actions(self.state))
        if not ranked:
            return []
        [column] = self._odds(ranked[0].parties[0].actions)
        return [Reason(_why("no-attack"), target=column["target"], chance=column["chance"])]

    def _next_attack(self) -> list[Reason]:
        evaluator, state = self.context.evaluator, self.state
        found = [
            (prospect.value, leader.id, prospect.target)
            for position, stack in state.lines[self.side].stacks.items()
            for leader in [odds.best_attacker(stack)]
            for post in [self.goals.tables.post(position, leader.front)]
            for prospect in evaluator.prospects.of(post, odds.troops(state, leader, len(stack)))
        ]
        if not found:
            return []
        _, block, target = max(found)
        return [Reason(_why("next-attack"), target=target, block=block)]
