"""Placing and revealing artillery (8.4 to 8.6)."""

from collections.abc import Iterator

from gettysburg import referee
from gettysburg.rules import events, tokens
from gettysburg.rules.actions import DONE, Action, Verb, shared
from gettysburg.rules.attack.declaration import blocks_sent
from gettysburg.rules.decision import FilteredDecision, Steps
from gettysburg.rules.queries import attacking
from gettysburg.rules.refusals import Why
from gettysburg.rules.state import Gun, State
from gettysburg.rules.steps import Routine, Step
from gettysburg.scenario.sides import Side


def guns_on(state: State, side: Side, position: int | None) -> list[Gun]:
    return [gun for gun in state.fight.guns if gun.side is side and gun.position == position]


def gun_positions(state: State, side: Side) -> list[int]:
    return sorted({gun.position for gun in state.fight.guns if gun.side is side and gun.position is not None})


def bombardment_targets(state: State) -> list[int]:
    """8.5"""
    return sorted({column.target for column in state.fight.columns} | {*gun_positions(state, state.phase.side.enemy)})


def placings(state: State, side: Side, positions: list[int]) -> Iterator[Action]:
    for token in dict.fromkeys(state.armies[side].tray):
        for position in positions:
            yield shared(Verb.PLACE, token, (position,))


def bar_to_placing(state: State, side: Side, action: Action) -> Why | None:
    if action.name not in state.armies[side].tray:
        return Why.NOT_IN_TRAY
    if action.numbers and not state.holds(side, action.numbers[0]):
        return Why.NOT_YOUR_POSITION
    return None


def commit(state: State, side: Side, token: str, position: int | None) -> None:
    state.armies[side].tray.remove(token)
    state.fight.guns.append(Gun(side, position, token))


class DefensiveArtillery(FilteredDecision):
    """8.4"""

    verbs = (Verb.PLACE, Verb.DONE)

    def actor(self, state: State) -> Side:
        return state.phase.side.enemy

    def has_room(self, state: State, position: int) -> bool:
        return len(guns_on(state, self.actor(state), position)) < referee.MOST_DEFENDING_TOKENS

    def bar_to_position(self, state: State, position: int) -> Why | None:
        if not self.has_room(state, position):
            return Why.TWO_TOKENS
        return attacking.bar_to_defending(state, self.actor(state), position, state.fight.columns)

    def positions(self, state: State) -> list[int]:
        side = self.actor(state)
        return [p for p in attacking.defending_positions(state, side, state.fight.columns) if self.has_room(state, p)]

    def candidates(self, state: State) -> list[Action]:
        return [*placings(state, self.actor(state), self.positions(state)), DONE]

    def bar(self, state: State, action: Action) -> Why | None:
        if action == DONE:
            return None
        side, position = self.actor(state), action.numbers[0]
        return (
            bar_to_placing(state, side, action)
            or self.bar_to_position(state, position)
            or attacking.bar_to_token(state, side, action.name, position)
        )

    def forced(self, state: State, options: list[Action]) -> bool:
        # A defender with no usable token is still asked.
        return not state.armies[self.actor(state)].tray or not self.positions(state)

    def apply(self, state: State, action: Action) -> None:
        if action == DONE:
            state.step, state.due = Step.ATTACKING_ARTILLERY, blocks_sent(state)
        else:
            commit(state, self.actor(state), action.name, action.numbers[0])
            state.events.append(events.ArtilleryPlaced(self.actor(state), action.numbers[0], action.name))


class AttackingArtillery(FilteredDecision):
    """8.5"""

    verbs = (Verb.PLACE, Verb.COMMIT)

    def positions(self, state: State) -> list[int]:
        return attacking.bombarding_positions(state, state.phase.side, bombardment_targets(state))

    def candidates(self, state: State) -> Iterator[Action]:
        yield from placings(state, state.phase.side, self.positions(state))
        yield from (shared(Verb.COMMIT, token) for token in dict.fromkeys(state.army.tray))

    def bar(self, state: State, action: Action) -> Why | None:
        side = state.phase.side
        if (why := bar_to_placing(state, side, action)) or action.verb is Verb.COMMIT:
            return why
        if not attacking.in_sight(state, side, action.numbers[0], bombardment_targets(state)):
            return Why.NO_TARGET_IN_SIGHT
        return attacking.bar_to_token(state, side, action.name, action.numbers[0])

    def forced(self, state: State, options: list[Action]) -> bool:
        return state.due == len(state.army.tray) and not self.positions(state)

    def apply(self, state: State, action: Action) -> None:
        position = action.numbers[0] if action.numbers else None
        commit(state, state.phase.side, action.name, position)
        state.events.append(events.ArtilleryCommitted(state.phase.side, position, action.name))
        state.due -= 1
        if not state.due:
            reveal_guns(state)


def reveal_guns(state: State) -> None:
    """8.6"""
    batteries: dict[tuple[Side, int | None], events.Battery] = {}
    for gun in state.fight.guns:
        tokens.reveal(state, gun.side, gun.token)
        betray_command(state, gun)
        empty: events.Battery = {"side": gun.side, "position": gun.position, "tokens": []}
        batteries.setdefault((gun.side, gun.position), empty)["tokens"].append(gun.token)
    state.fight.revealed = True
    state.events.append(events.ArtilleryRevealed(state.phase.side, list(batteries.values())))
    state.step = Routine.BOMBARD


def betray_command(state: State, gun: Gun) -> None:
    """If only one block on its position could match a token, the enemy now knows that it does."""
    stack = [] if gun.position is None else state.stack(gun.side, gun.position)
    served = {block: [each for each in block.commands if attacking.serves(state, gun.token, each)] for block in stack}
    suspects = [block for block in stack if served[block]]
    if len(suspects) == 1:
        suspects[0].commands = tuple(served[suspects[0]])


STEPS: Steps = {Step.DEFENSIVE_ARTILLERY: DefensiveArtillery(), Step.ATTACKING_ARTILLERY: AttackingArtillery()}
