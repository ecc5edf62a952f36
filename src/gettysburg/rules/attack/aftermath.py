"""After a phase's last attack, or the lack of one (8.1, 8.14)."""

from gettysburg import referee
from gettysburg.rules import events, tokens
from gettysburg.rules.queries.attacking import replacement_draws
from gettysburg.rules.state import State
from gettysburg.rules.steps import Routine, Step
from gettysburg.scenario.sides import Side


def no_attack_penalty(state: State) -> int:
    """8.1. The tokens that the phasing side must return, if its attacks end now."""
    excused = state.phase.targets or state.armies[state.phase.side.enemy].was_active
    return 0 if excused else referee.half_tray(len(state.army.tray))


def end_attacks(state: State) -> None:
    side = state.phase.side
    if state.phase.targets:
        attacker, defender = state.army, state.armies[side.enemy]
        settle(state, side, spent=attacker.used, recovered=[])
        settle(state, side.enemy, spent=defender.hit, recovered=defender.used)
        state.step = Routine.ARRIVALS
    else:
        due = no_attack_penalty(state)
        state.events.append(events.NoAttack(side, due))
        tokens.demand(state, Step.NO_ATTACK, due)


def settle(state: State, side: Side, spent: list[str], recovered: list[str]) -> None:
    """8.14. A tray gains no more than it gave, so it stays within its limit."""
    if spent or recovered:
        army = state.armies[side]
        army.used, army.hit = [], []
        army.spent += spent
        army.tray, army.seen = sorted(army.tray + recovered), sorted(army.seen + recovered)
        state.events.append(events.TokensSettled(side, spent, recovered))
        tokens.draw(state, side, replacement_draws(state, len(spent), attacker=side is state.phase.side))
