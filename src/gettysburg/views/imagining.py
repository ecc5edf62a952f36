"""A possible state, made from a view alone: what is hidden is filled in at random."""

import random
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import product

from pydantic import TypeAdapter, ValidationError

from gettysburg.rules import machine
from gettysburg.rules.chance import Chance
from gettysburg.rules.queries.attacking import LEADER_STRENGTH
from gettysburg.rules.setup import fresh_block
from gettysburg.rules.state import (
    NOWHERE,
    Army,
    Attack,
    Block,
    Clock,
    Column,
    Gun,
    Objective,
    Outcome,
    Phase,
    Snapshot,
    State,
    Works,
)
from gettysburg.rules.steps import Step
from gettysburg.scenario import loading, revisions
from gettysburg.scenario.model import Arrival, Scenario, Unit
from gettysburg.scenario.ruleset import OPTIONS, preset
from gettysburg.scenario.sides import SIDES, Order, Side
from gettysburg.views.dealing import FACE_DOWN, deal_tokens, guns_could_fire
from gettysburg.views.schema import VIEW_VERSION, ArmyView, AttackView, BlockView, View

ATTEMPTS = 30


def imagine(view: View, scenario: Scenario, rng: random.Random) -> State:
    scenario = _as_in(view, scenario)
    # The stranger's blocks and tokens are drawn apart, so they may not suit the attack that he has begun.
    for _ in range(ATTEMPTS):
        state = _state(view, scenario, rng)
        if guns_could_fire(state) and (state.step is not Step.LEADER or machine.legal_actions(state)):
            break
    return state


@contextmanager
def naming_damage(view: View) -> Iterator[None]:
    """Turns the errors that a damaged view causes into one that names the place. A sound view pays nothing for it."""
    try:
        yield
    except (AssertionError, AttributeError, LookupError, TypeError) as error:
        try:
            TypeAdapter(View).validate_python({"revision": revisions.FIRST, "readings": {}, **view})
        except ValidationError as invalid:
            first = invalid.errors()[0]
            raise ValueError(f"the view is damaged at {'.'.join(map(str, first['loc']))}: {first['msg']}") from None
        raise ValueError("no game of this scenario could give this view") from error


def revision_of(view: View) -> int:
    if view["version"] != VIEW_VERSION:
        raise ValueError(f"the view is of version {view['version']}, and this release reads version {VIEW_VERSION}")
    revision = view.get("revision", revisions.FIRST)
    if revision not in range(revisions.FIRST, revisions.LATEST + 1):
        raise ValueError(f"the view is of revision {revision!r}, and this release reads up to {revisions.LATEST}")
    return revision


def _as_in(view: View, scenario: Scenario) -> Scenario:
    """The scenario as the view's game has it: in its revision, and under its readings and options."""
    revision, readings, own = revision_of(view), view.get("readings", {}), scenario.ruleset
    if view["scenario"] != scenario.id:
        raise ValueError(f"the view is of the scenario {view['scenario']!r}, not {scenario.id!r}")
    if (revision, readings, view["options"]) == (own.revision, own.stored("readings"), own.options):
        return scenario
    if revision != own.revision and scenario.id in loading.shipped():
        scenario = loading.load(scenario.id, revision)
    ruleset = replace(preset(revision), **scenario.ruleset.stored("numbers")).with_readings(readings)
    return loading.variant(scenario, ruleset.with_options(dict.fromkeys(OPTIONS, False)).with_options(view["options"]))


def _state(view: View, scenario: Scenario, rng: random.Random) -> State:
    clock, shown, outcome = view["clock"], view["phase"], view["outcome"]
    phase = Phase(
        Side(shown["side"]),
        None,
        shown["mandatory_withdrawal"],
        tuple(shown["targets"]),
        shown["march_bonus"],
        dict(shown["entry_ways"]),
        {entry: tuple(hours) for entry, hours in shown["road_hours"].items()},
        shown["old_stack"],
    )
    first, next_first = Side(clock["first"]), Side(clock["next_first"])
    snapshot = Snapshot(
        Step(view["step"]),
        view["due"],
        Clock(clock["day"], clock["hour"], clock["hours"], clock["night"], first, next_first, clock["short"]),
        phase,
        {side: _army(view["armies"][side], _blocks(view, side, scenario, phase, rng)) for side in SIDES},
        [Objective(each["area"], Side(each["control"]), each["held"]) for each in view["objectives"]],
        [Works(each["position"], each["front"], Side(each["builder"])) for each in view["works"]],
        _attack(view["attack"]) if view["attack"] else None,
        Outcome(Side(outcome["winner"]), outcome["reason"]) if outcome else None,
        Chance(f"{rng.getrandbits(128):032x}"),
    )
    state = State(scenario, snapshot)
    for side in SIDES:
        deal_tokens(state, side, view["armies"][side], rng)
    return state


def _army(shown: ArmyView, blocks: list[Block]) -> Army:
    return Army(
        blocks,
        Order(shown["order"]),
        {entry: queue[:] for entry, queue in shown["queues"].items()},
        pool=[],
        tray=list(shown["tray"] or []),
        returned=list(shown["returned"] or []),
        used=shown["used"][:],
        hit=shown["hit"][:],
        spent=shown["spent"][:],
        seen=shown["seen"][:],
        arrivals=[Arrival(**arrival) for arrival in shown["arrivals"]],
        received=shown["received"],
        to_forgo=shown["to_forgo"],
        was_active=shown["was_active"],
    )


def _attack(shown: AttackView) -> Attack:
    columns = [
        Column(
            each["origin"],
            each["target"],
            tuple(each["route"]),
            each["leader_lost"],
            each["artillery_hits"],
            each["defender_flank_threats"],
            each["attacker_flank_threats"],
            each["under_fire"],
            each["result"],
            each["won"],
        )
        for each in shown["columns"]
    ]
    guns = [Gun(Side(gun["side"]), gun["position"], gun["token"] or FACE_DOWN, gun["aim"]) for gun in shown["guns"]]
    losses = {side: shown["losses"][side] for side in Side}
    return Attack(columns, guns, shown["declared"], shown["revealed"], shown["current"], losses)


def _blocks(view: View, side: Side, scenario: Scenario, phase: Phase, rng: random.Random) -> list[Block]:
    units = [unit for unit in scenario.units.values() if unit.side is side]
    shown = view["armies"][side]["blocks"]
    looks = {block["id"]: block for block in shown if block["id"]} or _identify(view, shown, units, scenario, rng)
    blocks = []
    for unit in units:
        block, look = fresh_block(unit), looks[unit.id]
        block.commands, block.place, block.entry = tuple(look["commands"]), look["place"], look["entry"]
        block.position = NOWHERE if look["position"] is None else look["position"]
        block.front = NOWHERE if look["front"] is None else look["front"]
        block.reduced, block.face_up, block.stance = look["reduced"], look["face_up"], look["stance"]
        block.move, block.hours_gone = look["move"], look["hours_gone"]
        block.column, block.leader = look["column"], look["leader"]
        if face := look["face"]:
            block.strength, block.iron = face["strength"], face["iron"]
        elif block.reduced:
            unhurt_leader = block.leader and not _under_fire(view, block.column)
            strengths = scenario.reduced_strengths([unit.command])
            block.strength = LEADER_STRENGTH if unhurt_leader else rng.choice(strengths)
            block.iron = False
        if look["picked"]:
            phase.picked = block.id
        blocks.append(block)
    return blocks


def _under_fire(view: View, column: int | None) -> bool:
    return bool(view["attack"] and column is not None and view["attack"]["columns"][column]["under_fire"])


def _identify(
    view: View, shown: list[BlockView], units: list[Unit], scenario: Scenario, rng: random.Random
) -> dict[str, BlockView]:
    """Give each of a stranger's blocks a unit that fits all that is known of it, and each column a leader."""
    led = [
        [index for index, block in enumerate(shown) if block["column"] == number]
        for number, column in enumerate(view["attack"]["columns"] if view["attack"] else [])
        if column["won"] is None and not column["leader_lost"]
    ]
    choices = list(product(*filter(None, led)))
    rng.shuffle(choices)
    for leaders in choices:
        looks: list[BlockView] = [
            {**block, "leader": True} if at in leaders else block for at, block in enumerate(shown)
        ]
        fitting = [
            [unit.id for unit in units if unit.command in look["commands"] and _fits(look, unit, view, scenario)]
            for look in looks
        ]
        if len(looks) == len(units) and (found := _match(looks, fitting, rng)):
            return found
    raise ValueError("no army of this scenario could give this view")


def _fits(look: BlockView, unit: Unit, view: View, scenario: Scenario) -> bool:
    if unit.cavalry and (look["reduced"] or look["leader"]):
        return False
    led_reduced = look["leader"] and look["reduced"] and not _under_fire(view, look["column"])
    if led_reduced and LEADER_STRENGTH not in scenario.reduced_strengths([unit.command]):
        return False
    face = look["face"]
    if face and look["leader"] and face["strength"] != LEADER_STRENGTH:
        return False
    return not face or look["reduced"] or face["iron"] == unit.iron


def _match(looks: list[BlockView], fitting: list[list[str]], rng: random.Random) -> dict[str, BlockView] | None:
    """A random perfect matching, by augmenting paths. `fitting` has the units that each look may be."""
    for ids in fitting:
        rng.shuffle(ids)
    taken: dict[str, int] = {}

    def seat(index: int, tried: set[str]) -> bool:
        for unit in fitting[index]:
            if unit not in tried:
                tried.add(unit)
                if unit not in taken or seat(taken[unit], tried):
                    taken[unit] = index
                    return True
        return False

    if all(seat(index, set()) for index in rng.sample(range(len(looks)), len(looks))):
        return {unit: looks[index] for unit, index in taken.items()}
    return None
