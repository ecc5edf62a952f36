"""A view as an array of numbers, and as a key."""

import math
from array import array
from collections import Counter
from collections.abc import Iterable
from hashlib import blake2b
from os import PathLike
from typing import get_args

import orjson

from gettysburg import arguments
from gettysburg.rules.state import Place
from gettysburg.rules.steps import Step
from gettysburg.scenario.geometry import middle
from gettysburg.scenario.model import Scenario
from gettysburg.scenario.ruleset import OPTIONS, READINGS
from gettysburg.scenario.sides import SIDES, Order, Side
from gettysburg.views.schema import ArmyView, AttackView, BlockView, View

PLACES = get_args(Place)
COLUMNS = ("first-column", "second-column")
COUNT = 16
"""What a small count with no fixed limit is divided by."""

ROLES = [f"{role}-{side}" for role in ("viewer", "to-act", "phase", "first", "next-first", "winner") for side in SIDES]
GAME = ("day", "hour", "hours", "night", "short", "due", "mandatory-withdrawal", "march-bonus", "old-stack", "declared",
        "revealed")  # fmt: skip
ARMY = (*Order, *PLACES, "tray", "returned", "pool", "received", "to-forgo", "was-active", "losses")
PILES = ("tray", "returned", "used", "hit", "spent", "seen", "committed")
BLOCK = (*PLACES, "x", "y", "strength", "iron", "reduced", "face-up", "may-march", "made", "hours-gone", "picked",
         "leader", *COLUMNS)  # fmt: skip
STACK = ("facing-first", "facing-second", "reduced", "known", "strength", "iron", "beaten", "assaulting", "repulsed",
         "may-march", "made", "picked", *COLUMNS, "guns", "gun-strength", "aimed-at")  # fmt: skip
POSITION = ("works-first", "works-second", "attacked", *COLUMNS)
AREA = (*SIDES, "held", *COLUMNS)
COLUMN = ("open", "current", "leader-lost", "artillery-hits", "defender-flank", "attacker-flank", "under-fire", "won",
          "lost")  # fmt: skip
ENTRY = ("road", "field", "road-hours")

Label = str | int


def view_key(view: View) -> str:
    """Equal views have equal keys, in any process and after any trip through JSON."""
    return blake2b(orjson.dumps(view, option=orjson.OPT_SORT_KEYS), digest_size=16).hexdigest()


class Part:
    """A stretch of the array, whose axes have these labels."""

    def __init__(self, start: int, axes: Iterable[Iterable[Label]]) -> None:
        self.axes = tuple(tuple(label if isinstance(label, int) else str(label) for label in axis) for axis in axes)
        self.shape = tuple(map(len, self.axes))
        self.slice = slice(start, start + math.prod(self.shape))
        self._offsets = [
            {label: number * math.prod(self.shape[depth + 1 :]) for number, label in enumerate(axis)}
            for depth, axis in enumerate(self.axes)
        ]

    def index(self, *labels: Label) -> int:
        """In the whole array."""
        at: int = self.slice.start
        for offsets, label in zip(self._offsets, labels, strict=True):
            at += offsets[label]
        return at

    def __repr__(self) -> str:
        return f"<Part {self.shape} from {self.slice.start}>"


class Observer:
    """Turns the views of one scenario into arrays of `size` floats from 0 to 1. `parts` says what lies where."""

    def __init__(self, scenario: str | PathLike[str] | Scenario = "gettysburg") -> None:
        self.scenario = arguments.scenario(scenario)
        board, commands = self.scenario.board, sorted(self.scenario.commands)
        self.readings = list(self.scenario.ruleset.stored("readings"))
        """Those that its views name, so that a new switch leaves the arrays of earlier revisions as they were."""
        positions, entries = range(len(board.positions)), sorted(board.entries)
        axes: dict[str, list[Iterable[Label]]] = {
            "game": [(*ROLES, *OPTIONS, *self.readings, *GAME)],
            "step": [Step],
            "armies": [SIDES, ARMY],
            "tokens": [SIDES, PILES, sorted(self.scenario.tokens)],
            "queues": [entries, commands],
            "entries": [entries, ENTRY],
            "blocks": [sorted(self.scenario.units), BLOCK],
            "columns": [COLUMNS, COLUMN],
            "stacks": [SIDES, STACK, positions],
            "commands": [commands, positions],
            "positions": [POSITION, positions],
            "areas": [AREA, range(len(board.areas))],
        }
        self.parts: dict[str, Part] = {}
        self.size = 0
        for name, labels in axes.items():
            self.parts[name] = Part(self.size, labels)
            self.size = self.parts[name].slice.stop
        self.indices: dict[tuple[str, tuple[Label, ...]], int] = {}
        """Those that have been worked out, which would otherwise be most of an observation's cost."""
        self.middles = [middle(board.vertices, position.ends) for position in board.positions]
        self.pools = {side.value: Counter(token.id for token in self.scenario.forces[side].pool) for side in Side}

    def observe(self, view: View) -> "array[float]":
        if view["scenario"] != self.scenario.id:
            raise ValueError(f"the view is of the scenario {view['scenario']!r}, not {self.scenario.id!r}")
        return _Observation(self, view).numbers

    def __repr__(self) -> str:
        return f"<Observer of {self.scenario.id}: {self.size} numbers>"


class _Observation:
    def __init__(self, observer: Observer, view: View) -> None:
        self.observer, self.scenario, self.parts = observer, observer.scenario, observer.parts
        self.indices = observer.indices
        self.numbers = array("f", bytes(4 * observer.size))
        self.game(view)
        self.ground(view)
        for side in SIDES:
            self.army(side, view["armies"][side])
        if view["attack"]:
            self.attack(view["attack"])

    def add(self, part: str, value: float, *labels: Label) -> None:
        if value:
            at = self.indices.get((part, labels))
            if at is None:
                at = self.indices[part, labels] = self.parts[part].index(*labels)
            value += self.numbers[at]
            self.numbers[at] = value if value < 1 else 1

    def game(self, view: View) -> None:
        clock, phase, outcome, days = view["clock"], view["phase"], view["outcome"], self.scenario.days
        roles = {
            "viewer": view["viewer"],
            "to-act": view["to_act"],
            "phase": phase["side"],
            "first": clock["first"],
            "next-first": clock["next_first"],
            "winner": outcome["winner"] if outcome else None,
        }
        facts = {
            **{f"{role}-{side}": 1 for role, side in roles.items() if side in SIDES},
            **dict.fromkeys(view["options"], 1),
            **{
                name: READINGS[name].values.index(value) / (len(READINGS[name].values) - 1)
                for name, value in view.get("readings", {}).items()
                if name in self.observer.readings
            },
            "day": clock["day"] / days[-1].number,
            "hour": clock["hour"] / 24,
            "hours": clock["hours"] / COUNT,
            "night": clock["night"],
            "short": clock["short"],
            "due": view["due"] / COUNT,
            "mandatory-withdrawal": phase["mandatory_withdrawal"],
            "march-bonus": phase["march_bonus"] / COUNT,
            "old-stack": phase["old_stack"] / COUNT,
        }
        for name, value in facts.items():
            self.add("game", value, name)
        self.add("step", 1, view["step"])
        for entry, way in phase["entry_ways"].items():
            self.add("entries", 1, entry, way)
        for entry, hours in phase["road_hours"].items():
            self.add("entries", len(hours) / COUNT, entry, "road-hours")

    def ground(self, view: View) -> None:
        for objective in view["objectives"]:
            self.add("areas", 1, objective["control"], objective["area"])
            self.add("areas", objective["held"] / max(1, self.scenario.victory.held_phases), "held", objective["area"])
        for works in view["works"]:
            self.add("positions", 1, f"works-{self.face(works['position'], works['front'])}", works["position"])
        for target in view["phase"]["targets"]:
            self.add("positions", 1, "attacked", target)

    def army(self, side: str, army: ArmyView) -> None:
        pool, blocks = self.observer.pools[side], army["blocks"]
        tokens = max(1, pool.total())
        facts: dict[str, float] = {
            army["order"]: 1,
            **{str(place): count / len(blocks) for place, count in Counter(block["place"] for block in blocks).items()},
            "tray": army["tray_size"] / COUNT,
            "returned": army["returned_size"] / tokens,
            "pool": army["pool_size"] / tokens,
            "received": army["received"] / COUNT,
            "to-forgo": army["to_forgo"] / COUNT,
            "was-active": army["was_active"],
        }
        for name, value in facts.items():
            self.add("armies", value, side, name)
        piles = (army["tray"], army["returned"], army["used"], army["hit"], army["spent"], army["seen"])
        for pile, held in zip(PILES, piles, strict=False):
            for token in held or ():
                self.add("tokens", 1 / pool[token], side, pile, token)
        for entry, queue in army["queues"].items():
            for rank, command in enumerate(queue, start=1):
                self.add("queues", 1 / rank, entry, command)
        for block in blocks:
            if block["id"]:
                self.own_block(block["id"], block)
            if block["position"] is not None and block["front"] is not None:
                self.stack(side, block, block["position"], block["front"])

    def own_block(self, id: str, block: BlockView) -> None:
        """An action names a block by its id, so each has a row of its own."""
        facts = {block["place"]: 1, "hours-gone": block["hours_gone"] / COUNT, **_looks(block)}
        if block["position"] is not None:
            (x, y), (width, height) = self.observer.middles[block["position"]], self.scenario.board.size
            facts |= {"x": x / width, "y": y / height, "face-up": block["face_up"], "leader": block["leader"]}
        for name, value in facts.items():
            self.add("blocks", value, id, name)

    def stack(self, side: str, block: BlockView, position: int, front: int) -> None:
        share, face = 1 / self.scenario.ruleset.stack, block["face"]
        facts = {f"facing-{self.face(position, front)}": 1, "known": bool(face), **_looks(block)}
        if block["stance"] != "standing":
            facts[block["stance"]] = 1
        for name, value in facts.items():
            self.add("stacks", value * share, side, name, position)
        commands = [face["command"]] if face else block["commands"]
        for command in commands:
            self.add("commands", share / len(commands), command, position)

    def attack(self, attack: AttackView) -> None:
        self.add("game", attack["declared"], "declared")
        self.add("game", attack["revealed"], "revealed")
        for side, losses in attack["losses"].items():
            self.add("armies", losses / COUNT, side, "losses")
        for number, (name, column) in enumerate(zip(COLUMNS, attack["columns"], strict=False)):
            self.add("positions", 1, name, column["target"])
            for area in column["route"]:
                self.add("areas", 1 if area == column["route"][-1] else 0.5, name, area)
            facts = {
                "open": 1,
                "current": attack["current"] == number,
                "leader-lost": column["leader_lost"],
                "artillery-hits": column["artillery_hits"] / COUNT,
                "defender-flank": column["defender_flank_threats"] / COUNT,
                "attacker-flank": column["attacker_flank_threats"] / COUNT,
                "under-fire": column["under_fire"],
                "won": column["won"] is True,
                "lost": column["won"] is False,
            }
            for fact, value in facts.items():
                self.add("columns", value, name, fact)
        for gun in attack["guns"]:
            side, position, token = gun["side"], gun["position"], gun["token"]
            if token:
                self.add("tokens", 1 / self.observer.pools[side][token], side, "committed", token)
            if position is not None:
                strength = self.scenario.tokens[token].strength if token else 0
                self.add("stacks", 1 / COUNT, side, "guns", position)
                self.add("stacks", strength / COUNT, side, "gun-strength", position)
            if gun["aim"] is not None:
                self.add("stacks", 1 / COUNT, side, "aimed-at", gun["aim"])

    def face(self, position: int, front: int) -> str:
        return "first" if self.scenario.board.areas_of[position][0] == front else "second"


def _looks(block: BlockView) -> dict[str, float]:
    """What a block's own row and its stack both say of it."""
    looks: dict[str, float] = {"reduced": block["reduced"], "picked": block["picked"]}
    if face := block["face"]:
        looks |= {"strength": face["strength"] / 2, "iron": face["iron"]}
    if block["move"] != "none":
        looks[block["move"]] = 1
    if block["column"] is not None:
        looks[COLUMNS[block["column"]]] = 1
    return looks
