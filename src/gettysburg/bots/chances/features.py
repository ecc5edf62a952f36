"""The facts of a position from which the chance of winning is read. Each lies between −1 and 1, and none names a place.

They are told of the *attacker*, who loses if the objectives stay as they are, and of the *defender*. So what is learned
of one side's attacks also serves for the other's.
"""

from functools import cache

from gettysburg import referee
from gettysburg.bots.chances.armies import Features, lead, share
from gettysburg.bots.chances.forces import Force
from gettysburg.bots.chances.objectives import Contest
from gettysburg.bots.evaluation.timing import confederates_ahead, hours_in_hand, hours_to_decision, phases_lacking
from gettysburg.rules.duration import hours_left
from gettysburg.rules.state import State
from gettysburg.scenario.sides import Order, Side


def attacker_in(state: State) -> Side:
    return Side.UNION if confederates_ahead(state) else Side.CONFEDERATE


def features(state: State) -> Features:
    """Those that are left out are 0."""
    side, hours = attacker_in(state), hours_to_decision(state)
    attacker, defender = Force(state, side), Force(state, side.enemy)
    attacker.face(defender)
    defender.face(attacker)
    attacks, counters = (state.armies[each].order is Order.ATTACK for each in (side, side.enemy))
    found = _time(state, side, hours) | {
        "lead in strength": lead(attacker.strength, defender.strength),
        "lead on the map": lead(attacker.on_map, defender.on_map),
        "lead in leaders": lead(attacker.leaders, defender.leaders),
        "lead in firepower": lead(attacker.firepower, defender.firepower),
        "gap in strength": _gap(attacker.strength - defender.strength),
        "gap on the map": _gap(attacker.on_map - defender.on_map),
        "attack now": attacks and side is state.phase.side,
        "counter-attack now": counters and side is not state.phase.side,
    }
    _add(found, "attacker", attacker.features(counters and side is not state.phase.side))
    _add(found, "defender", defender.features(attacks and side is state.phase.side))

    wanted, kept = _contests(state, attacker, defender), _contests(state, defender, attacker)
    victory = state.scenario.victory.objectives
    lacking = victory - len(kept) if side is Side.CONFEDERATE else len(wanted) - victory + 1
    found["objectives lacking"] = share(lacking - 1, 1)
    # The objective that would tip the game, the two next hardest, and the easiest for the defender to take meanwhile.
    for name, contest in zip(("tipping", "next", "third"), wanted[lacking - 1 :], strict=False):
        _add(found, name, contest.features(hours, attacks))
    for contest in kept[:1]:
        _add(found, "counter", contest.features(hours, counters))
    between = state.board.borders_between[wanted[lacking - 1].area]
    found["spread"] = share(sum([between[each.area] for each in state.objectives]), 8)
    return found


def _add(found: Features, owner: str, more: Features) -> None:
    found.update(zip(_names(owner, tuple(more)), more.values(), strict=True))


@cache
def _names(owner: str, names: tuple[str, ...]) -> list[str]:
    return [f"{owner}: {name}" for name in names]


def _gap(blocks: float) -> float:
    return blocks / (abs(blocks) + 4)


def _contests(state: State, taker: Force, keeper: Force) -> list[Contest]:
    """The easiest first."""
    contests = [Contest(each.area, taker, keeper) for each in state.objectives if each.control is keeper.side]
    return sorted(contests, key=lambda each: -each.ease)


def _time(state: State, attacker: Side, hours: int) -> Features:
    clock, ruleset = state.clock, state.ruleset
    to_move = attacker is state.phase.side or attacker is not clock.first
    phases, today = hours + to_move, 0 if clock.night else hours_left(state) - clock.hours
    received, rebels = state.armies[Side.UNION].received, state.armies[Side.CONFEDERATE]
    markers_move = received < min(referee.OBJECTIVE_CUTOFF, rebels.received + sum(map(len, rebels.queues.values())))
    return {
        "confederates attack": attacker is Side.CONFEDERATE,
        "hours": share(hours, 20),
        "hours in hand": share(hours_in_hand(state, attacker), 4),
        "phases": share(phases, 4),
        "last phases": 1 - share(phases, 1),
        "last turn": not hours,
        "hours today": share(today, 3),
        "days": share(state.scenario.days[-1].number - clock.day, 2),
        "first day": clock.day == 1,
        "may win today": clock.day >= state.scenario.victory.from_day,
        "a night to come": clock.night or hours > today,
        "night": clock.night,
        "turn's length": share(clock.hours, 3),
        "attacker's phase": attacker is state.phase.side,
        "attacker is first": attacker is clock.first,
        "attacker will be first": attacker is clock.next_first,
        "short turn": clock.short,
        "phases lacking": share(phases_lacking(state), 1) if attacker is Side.UNION else 0,
        "markers move": markers_move,
        "union received": min(1, received / referee.OBJECTIVE_CUTOFF),
        "markers' lead": markers_move * lead(rebels.received, received),
        "fire contests": ruleset.contesting == "fire",
        "road home needed": ruleset.road_home == "needed",
    }
