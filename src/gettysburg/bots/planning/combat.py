"""The choices of an attack, the attacker's and the defender's, in the order of rule 8."""

from gettysburg.bots.evaluation import odds, tray
from gettysburg.bots.planning import artillery
from gettysburg.bots.planning.artillery import Gun, Gunner
from gettysburg.bots.planning.assaults import Assault
from gettysburg.bots.planning.context import Context
from gettysburg.rules.actions import DONE, Action, Verb
from gettysburg.rules.attack.artillery import bombardment_targets, gun_positions
from gettysburg.rules.attack.declaration import DECLARE
from gettysburg.rules.queries import attacking
from gettysburg.rules.state import Block, Column
from gettysburg.scenario.sides import Side


class Combat:
    def __init__(self, context: Context) -> None:
        self.context, self.state, self.side = context, context.state, context.side
        self.assault = Assault(0.0, ())
        self._guns: list[Gun] | None = None

    def launch(self, assault: Assault | None) -> Action:
        if not assault:
            return DONE
        self.assault = assault
        return assault.parties[0].action

    def attacking_leader(self, options: list[Action]) -> Action:
        return Action(Verb.LEAD, odds.best_attacker(self.context.named(options, Verb.LEAD)).id)

    def column(self, options: list[Action]) -> Action:
        parties = self.assault.parties[len(self.state.fight.columns) - 1 :]
        planned = [Action(Verb.ADD, block.id) for party in parties[:1] for block in party.blocks]
        planned += [party.action for party in parties[1:]]
        return next((action for action in planned if action in options), DECLARE)

    def _placed(self, side: Side) -> dict[int, list[int]]:
        return artillery.batteries(self.state, artillery.guns_placed(self.state, side))

    def _next_gun(self) -> Action | None:
        return self._guns.pop(0).action if self._guns else None

    def defensive_artillery(self, options: list[Action]) -> Action:
        if self._guns is None:
            self._guns = Gunner(self.state, self.side).fullest_defence()
        return self._next_gun() or DONE

    def attacking_artillery(self, options: list[Action]) -> Action:
        """On a target if a hit can be made there, and otherwise on the guns that support it."""
        state = self.state
        if self._guns is None:
            gunner, targets = Gunner(state, self.side), [column.target for column in state.fight.columns]
            supports = gun_positions(state, self.side.enemy)
            self._guns = gunner.bombardment(targets, state.due) or gunner.bombardment(supports, state.due)
        return self._next_gun() or Action(Verb.COMMIT, tray.least_useful(state, self.side))

    def aim(self, options: list[Action]) -> Action:
        state, guns = self.state, self._placed(self.side)
        targets = bombardment_targets(state)
        sights = {position: attacking.in_sight(state, self.side, position, targets) for position in guns}
        sights |= {g.position: [g.aim] for g in state.fight.guns if g.position is not None and g.aim is not None}
        aims = artillery.best_aims(state, state.fight.columns, guns, sights, self._placed(self.side.enemy)).aims
        position = options[0].numbers[0]
        return Action(Verb.AIM, "", (position, aims[position]))

    def _column_at(self, action: Action) -> tuple[Column, list[Block]]:
        columns = self.state.fight.columns
        index = [column.target for column in columns].index(action.numbers[0])
        return columns[index], attacking.column_blocks(self.state, index)

    def hit(self, options: list[Action]) -> Action:
        """On a column whose leader still lives: one whose leader it kills, or else the one that threatens most."""

        def effect(action: Action) -> tuple[bool, bool, float]:
            column, blocks = self._column_at(action)
            stake = max(self.context.goals.area_worth[area] for area in self.state.board.areas_of[column.target])
            return not column.leader_lost, all(block.reduced for block in blocks), stake

        return max(options, key=effect)

    def combat_order(self, options: list[Action]) -> Action:
        """The surer fight first, as a win helps the second (8.10)."""
        state = self.state

        def result(action: Action) -> int:
            column, blocks = self._column_at(action)
            ours = max((block.strength for block in blocks if block.leader), default=0)
            theirs = min(odds.troops_seen(state, state.stack(self.side.enemy, column.target)).strengths)
            return attacking.close_combat(state, self.side, column, attacking=ours, defending=theirs, iron=False).result

        return max(options, key=result)

    def defending_leader(self, options: list[Action]) -> Action:
        return Action(Verb.LEAD, odds.best_defender(self.context.named(options, Verb.LEAD)).id)

    def loss(self, options: list[Action]) -> Action:
        """A block of strength 1 cannot lead, so it is missed least. Otherwise a full block can bear the loss."""
        blocks = self.context.named(options, Verb.REDUCE)
        return Action(Verb.REDUCE, min(blocks, key=lambda block: (block.strength, block.iron, block.reduced)).id)
