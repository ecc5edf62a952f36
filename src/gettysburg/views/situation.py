"""What follows from a view: fields of fire, where blocks can go, and what attacks would come to."""

import random
from os import PathLike

from gettysburg.rules import machine
from gettysburg.rules.actions import Action, Verb, parse
from gettysburg.rules.attack.declaration import column_of, columns_in_range, free_blocks, public_bar_to_column
from gettysburg.rules.queries import fire
from gettysburg.rules.refusals import Why
from gettysburg.rules.state import Block, Phase, State
from gettysburg.rules.steps import Step
from gettysburg.scenario import loading
from gettysburg.scenario.bits import ids_of
from gettysburg.scenario.model import Scenario
from gettysburg.scenario.sides import Side
from gettysburg.views import imagining, previews
from gettysburg.views.drawing import draw
from gettysburg.views.schema import BlockView, Forecast, View

AFTER_ATTACKS = list(Step)[list(Step).index(Step.NO_ATTACK) :]


class Situation:
    """It is made from a view alone, so it knows no more than the viewer. Pass `scenario` unless it is a shipped one."""

    def __init__(self, view: View, scenario: str | PathLike[str] | Scenario | None = None) -> None:
        revision = imagining.revision_of(view)
        if scenario is None and view["scenario"] not in loading.shipped():
            raise ValueError(f"the view is of {view['scenario']!r}, which is not shipped: pass its scenario too")
        if not isinstance(scenario, Scenario):
            scenario = loading.load(scenario or view["scenario"], revision)
        self.view = view
        # No answer below depends on what is made up for the secrets.
        self._state = imagining.imagine(view, scenario, random.Random(0))

    def held(self, side: str) -> dict[int, int]:
        """The positions that a side holds (1.6), each with the area that it faces."""
        holder = _side(side)
        return {each: self._state.front(holder, each) for each in ids_of(self._state.lines[holder].held)}

    def fields_of_fire(self, side: str) -> dict[int, frozenset[int]]:
        """For each position that a side holds, the areas that it covers (2.1, 2.2)."""
        fields = fire.fields_of_fire(self._state, _side(side))
        return {position: frozenset(ids_of(areas)) for position, areas in fields.items()}

    def engaged(self, side: str) -> frozenset[int]:
        """The positions on which a block of this side is engaged, or would be (2.3)."""
        return frozenset(ids_of(fire.threat(self._state, _side(side)).engaged))

    def reach(self, block: str | BlockView, hours: int | None = None) -> frozenset[int]:
        """The positions on which a march could end, with the other blocks where they now stand (10.1 to 10.4).

        It is what is left of this phase for a block whose phase it is, and a whole turn like this one for any other.
        With `hours`, it is a fresh turn of that length.
        """
        found = self._block(block)
        state = self._phase_of(found.side, fresh=hours is not None)
        state.clock.hours = max(1, state.clock.hours) if hours is None else hours
        marches = machine.STEPS[Step.MARCHES]
        if found.stance != "standing" or marches.bar(state, Action(Verb.MARCH, found.id)):
            return frozenset()
        return _ends(state, found, Step.MARCH_TO)

    def withdrawals(self, block: str | BlockView) -> frozenset[int]:
        """The positions on which its withdrawal could end (7.4, 7.6), whether or not it may make one now."""
        found = self._block(block)
        return _ends(self._phase_of(found.side), found, Step.WITHDRAW_TO) if found.place == "map" else frozenset()

    def attacks(self, side: str) -> list[Action]:
        """Each `column` that 8.2 allows, whatever the side's order, tokens and leaders.

        It is what is left of this phase for a side that may still attack in it, and otherwise its next phase.
        """
        state = self._attacking(_side(side))
        state.attack = None
        for block in state.army.blocks:
            block.column = None
        return [
            action
            for action in columns_in_range(state)
            if public_bar_to_column(state, column_of(action)) in (None, Why.TOO_FEW_TOKENS)
            and free_blocks(state, action.numbers[0])
        ]

    def forecast(self, column: Action | str) -> Forecast:
        """The close combat of one of `attacks`, before artillery. While an attack is being declared, it joins that."""
        action = parse(str(column))
        if not action or action.verb is not Verb.COLUMN:
            raise ValueError(f"{str(column)[:80]!r} is not a column: write `column POSITION TARGET AREA [AREA]`")
        side = next((side for side in Side if self._state.holds(side, action.numbers[0])), None)
        if not side or action not in self.attacks(side):
            raise ValueError(f"no blocks can make the attack {str(action)!r}: choose one of `attacks(side)`")
        wanted, state = column_of(action), self._attacking(side)
        columns = state.attack.columns if state.attack and not state.attack.declared else []
        if wanted not in columns:
            # One that cannot join the attack is forecast as an attack of its own.
            if columns and machine.STEPS[Step.COLUMN].bar(state, action):
                state, columns = self._phase_of(side, fresh=True), []
            columns = [*columns, wanted]
        told = previews.forecast(state, wanted, columns)
        return previews.with_trays(state, told) if self.view["viewer"] == side else told

    def svg(self) -> str:
        return draw(self.view, self._state.scenario)

    _repr_svg_ = svg

    def __repr__(self) -> str:
        return f"<Situation of {self.view['scenario']} for {self.view['viewer']}, at the step {self.view['step']}>"

    def _attacking(self, side: Side) -> State:
        return self._phase_of(side, fresh=self._state.step in AFTER_ATTACKS)

    def _phase_of(self, side: Side, fresh: bool = False) -> State:
        """A copy in which it is this side's phase."""
        state = self._state.copy()
        if fresh or state.phase.side is not side:
            state.phase = Phase(side)
            for block in state.army.blocks:
                block.move, block.hours_gone = "none", 0
        elif not (state.attack and state.attack.declared):
            return state
        state.attack = None
        for block in state.blocks.values():
            block.column, block.leader = None, False
        return state

    def _block(self, block: str | BlockView) -> Block:
        """A stranger's blocks have no ids, so one stands for all that look alike."""
        for side in Side:
            for look in self.view["armies"][side]["blocks"]:
                if look == block or (isinstance(block, str) and look["id"] == block):
                    blocks = self._state.armies[side].blocks
                    return next(each for each in blocks if _is(each, look))
        raise ValueError(f"{block!r:.60} is neither the id of one of the viewer's blocks, nor a block of this view")


def _is(block: Block, look: BlockView) -> bool:
    if look["id"]:
        return block.id == look["id"]
    seen = (block.place, block.stance, block.move, block.hours_gone)
    alike = seen == (look["place"], look["stance"], look["move"], look["hours_gone"])
    return alike and look["position"] in (None, block.position)


def _ends(state: State, block: Block, step: Step) -> frozenset[int]:
    state.phase.picked = block.id
    return frozenset(action.numbers[0] for action in machine.STEPS[step].options(state))


def _side(name: str) -> Side:
    if name not in list(Side):
        raise ValueError(f"unknown side {name!r}: choose from {', '.join(Side)}")
    return Side(name)
