"""A hint in words: what to do, and the threat or the gain in this position that makes it good."""

import random
from functools import cached_property
from pathlib import Path

from typing_extensions import TypedDict

from gettysburg import arguments, bots
from gettysburg.bots.evaluation import odds
from gettysburg.bots.planning import assaults
from gettysburg.bots.planning.context import Context
from gettysburg.bots.planning.determinization import determinize
from gettysburg.coach import forecasting, playing, threats
from gettysburg.coach.describing import Sketch, halts_of, in_words, nearest_objective, percent, sketch
from gettysburg.coach.plans import actions_of
from gettysburg.coach.threats import Threat
from gettysburg.rules import machine
from gettysburg.rules.actions import Action, Verb
from gettysburg.rules.attack.declaration import DECLARE
from gettysburg.rules.state import State
from gettysburg.scenario.model import Scenario
from gettysburg.scenario.sides import Side
from gettysburg.text.wording import Wording
from gettysburg.views import redaction
from gettysburg.views.schema import View

NEAR = 3
"""Borders from an objective within which an attack is said to be about it."""


class Counsel(TypedDict):
    actions: list[str]
    """The next whole move."""
    sentence: str
    sketch: Sketch


class Threats(TypedDict):
    sentences: list[str]
    attacks: list[Threat]


def hint(view: View, scenario: str | Path | Scenario, lang: str = "en") -> Counsel:
    """What `bots.hint` would do, with the block, the place and the reason."""
    scenario = arguments.scenario(scenario)
    actions, reason = bots.hint(view, scenario)
    state, move, words = determinize(view, scenario, random.Random(0)), actions_of(actions), Wording(scenario, lang)
    side = Side(view["viewer"])
    why = Reasons(view, state, move, words).particular(reason.removeprefix("hint.")) or words.sentence(reason)
    sentence = f"{in_words(move, state, side, words)} {why}"
    return {"actions": actions, "sentence": sentence, "sketch": sketch([actions], state, side)}


def warning(view: View, scenario: Scenario, lang: str) -> Threats:
    """The enemy's likeliest attacks, in words."""
    words, attacks = Wording(scenario, lang), threats.likeliest_attacks(view, scenario)
    if not attacks:
        return {"sentences": [words.sentence("coach.threats.none")], "attacks": []}
    ready = view["armies"][Side(view["viewer"]).enemy]["order"] == "attack"
    opening = words.sentence(f"coach.threats.{'ordered' if ready else 'unordered'}")
    lines = [words.sentence("coach.threats.one", count=each["blocks"], **_threat(each, words)) for each in attacks]
    return {"sentences": [opening, *lines], "attacks": attacks}


def _threat(threat: Threat, words: Wording) -> dict[str, object]:
    ends = threat["origin"], threat["target"]
    origin, target = (words.position(end) for end in ends)
    return {"origin": origin, "target": target, "chance": percent(threat["chance"])}


class Reasons:
    """Each says what on the board lies behind one of the planner's general reasons, or None if it finds nothing."""

    def __init__(self, view: View, state: State, move: list[Action], words: Wording) -> None:
        self.view, self.state, self.move, self.words = view, state, move, words
        self.context = Context(state, playing.CAREFUL, random.Random(0))
        self.side, self.goals, self.board = self.context.side, self.context.goals, state.board

    def particular(self, reason: str) -> str | None:
        if halts := halts_of(self.move, self.state, self.side):
            halt = halts[0]
            return self._march(reason.removeprefix("move."), halt["block"], halt["position"], halt["front"])
        match reason:
            case "column" | "column.obliged" | "lead.attack" | "add" | "declare":
                return self._attack(reason)
            case "place.attack":
                return self._guns()
            case "done.attacks":
                return self._no_attack()
            case "order.attack":
                return self._next_attack()
            case "order.hold" | "order.withdraw" | "done.marches" | "done.withdrawals" if self.threats:
                return f"{self.words.sentence(f'hint.{reason}')} {self._say('beware', **self._about(self.threats[0]))}"
            case "objective" if self.goals.enemy_fire:
                border = self.board.exits[self.move[0].numbers[0]][0][0]
                return self._say("objective", enemy=self.words.at(self._nearest_enemy(border)))
        return None

    @cached_property
    def threats(self) -> list[Threat]:
        return threats.likeliest_attacks(self.view, self.state.scenario)

    def _say(self, key: str, **slots: object) -> str:
        return self.words.sentence(f"coach.why.{key}", **slots)

    def _about(self, threat: Threat) -> dict[str, object]:
        return _threat(threat, self.words)

    def _borders(self, position: int, area: int) -> int:
        return self.goals.tables.at(position, self.board.borders_between[area])

    def _nearest_enemy(self, position: int) -> int:
        return min(self.goals.enemy_fire, key=lambda each: self._borders(each, self.board.areas_of[position][0]))

    def _march(self, reason: str, id: str, position: int, front: int) -> str:
        goals, words, block = self.goals, self.words, self.state.blocks[id]
        post = goals.tables.post(position, front)
        aims = goals.wanted if reason == "capture" else goals.guarded if reason in ("guard", "cover", "reserve") else []
        away, objective = nearest_objective(self.state, position, [area for area, _ in aims] or goals.destinations())
        nearer = self._borders(block.position, objective) - away if block.place == "map" else 0
        slots: dict[str, object] = {"objective": words.area(objective), "count": away}
        if goals.enemy_fire:
            slots["enemy"] = words.at(self._nearest_enemy(position))
        neighbours = [b.id for b in self.state.armies[self.side].blocks if b.place == "map" and b is not block]
        neighbours = [each for each in neighbours if post.adjacent >> self.state.blocks[each].position & 1]
        match reason:
            case "capture" if not away:
                return self._say("capture", **slots)
            case "guard" | "cover":
                told = self._say("guard" if (post.areas | post.fire) >> objective & 1 else "cover", **slots)
                return f"{told} {self._say('enemy', **slots)}" if "enemy" in slots else told
            case "safety" if "enemy" in slots:
                return self._safety(block.position, position) or self._say("safety", **slots)
            case "threat" if "enemy" in slots:
                prospects = self.context.evaluator.stand(post, odds.troops(self.state, block, 1)).prospects
                target = prospects[0].target if prospects else self._nearest_enemy(position)
                return self._say("threat" if prospects else "support", target=words.position(target))
            case "ground" if post.ridge or post.steep:
                return self._say("steep" if post.steep else "ridge", **slots)
            case "line" if neighbours:
                return self._say("line", neighbour=words.block(neighbours[0]), **slots)
            case "reserve":
                return self._say("reserve", **slots)
            case "progress" if nearer > 0:
                return self._say("progress", objective=slots["objective"], count=nearer)
        general = f"hint.{reason}" if reason in ("road", "field", "only") else f"hint.move.{reason}"
        return f"{words.sentence(general)} {self._say('distance' if away else 'border', **slots)}"

    def _safety(self, origin: int, position: int) -> str | None:
        for threat in self.threats:
            if threat["target"] == origin:
                return self._say("escape", **self._about(threat))
        near = [each for each in self.threats if self.board.within_two_mask[position] >> each["target"] & 1]
        return self._say("help", **self._about(near[0])) if near else None

    def _odds(self, actions: list[Action]) -> list[forecasting.ColumnOdds]:
        """Of the columns, once these actions have formed them."""
        state = self.state.copy()
        for action in actions:
            if action != DECLARE and action in machine.legal_actions(state):
                machine.play(state, action)
        return forecasting.forecast(redaction.view(state, self.side.value), state.scenario)["best"]["columns"]

    def _attack(self, reason: str) -> str:
        columns = self._odds(self.move)
        told = [
            self._say("odds", chance=percent(each["chance"]), target=self.words.position(each["target"]))
            for each in columns
        ]
        target = max(columns, key=lambda each: each["chance"])["target"]
        away, objective = nearest_objective(self.state, target, (area for area, _ in self.goals.wanted))
        slots = {"objective": self.words.area(objective)}
        if reason != "column":
            told.insert(0, self.words.sentence(f"hint.{reason}"))
        elif target in self.goals.guards.get(objective, ()):
            told.append(self._say("prize", **slots))
        elif away <= NEAR:
            told.append(self._say("breach", **slots))
        else:
            told.append(self.words.sentence("hint.column"))
        return " ".join(told)

    def _guns(self) -> str | None:
        volley = forecasting.forecast(self.view, self.state.scenario)["choices"].get(str(self.move[0]))
        if not volley or not volley["hits"]:
            return None
        return self._say("guns", count=volley["hits"], chance=percent(max(c["chance"] for c in volley["columns"])))

    def _no_attack(self) -> str | None:
        ranked = assaults.ranked(self.context, machine.legal_actions(self.state))
        if not ranked:
            return None
        party = ranked[0].parties[0]
        leader, *others = (block.id for block in party.blocks)
        [column] = self._odds([party.action, Action(Verb.LEAD, leader), *(Action(Verb.ADD, each) for each in others)])
        return self._say("no-attack", target=self.words.position(column["target"]), chance=percent(column["chance"]))

    def _next_attack(self) -> str | None:
        evaluator, state = self.context.evaluator, self.state
        found = [
            (prospect.value, leader.id, prospect.target)
            for position, stack in state.lines[self.side].stacks.items()
            for leader in [odds.best_attacker(stack)]
            for post in [self.goals.tables.post(position, leader.front)]
            for prospect in evaluator.stand(post, odds.troops(state, leader, len(stack))).prospects
        ]
        if not found:
            return None
        _, block, target = max(found)
        return self._say("next-attack", block=self.words.block(block), target=self.words.position(target))
