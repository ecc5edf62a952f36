"""What carries the shortcuts out, and remembers the lasting orders and what one undo takes back."""

from dataclasses import dataclass, field

from gettysburg.application.shortcuts import discards, ending, entering, guns, lasting, leading, marching
from gettysburg.application.shortcuts.lasting import Orders
from gettysburg.application.shortcuts.schema import (
    AboutOrders,
    GroupMarch,
    MarchPlan,
    Progress,
    Series,
    Shortcut,
    Shortcuts,
)
from gettysburg.game import Game, IllegalAction
from gettysburg.rules.actions import DONE, Action, Verb
from gettysburg.rules.destination import Destination
from gettysburg.rules.machine import pending
from gettysburg.rules.refusals import Why
from gettysburg.rules.steps import Step


@dataclass
class UndoGroup:
    """A shortcut that can still be undone. `start` and `end` count the actions of the game's history."""

    start: int
    end: int
    orders: Orders
    """As they were before it."""
    replaced: str | None = None


@dataclass
class ShortcutRunner:
    """Both sides' secrets: it is stored beside its game, and every action of that game goes through it."""

    orders: Orders = field(default_factory=dict)
    undo_groups: list[UndoGroup] = field(default_factory=list)

    def offer(self, game: Game) -> Shortcuts:
        """For the side to act alone."""
        step = game.state.step
        return {
            "reach": marching.reach(game),
            "lasting": self._progress(game),
            "entrances": entering.entrances(game),
            "by_road": entering.by_road(game) if step is Step.REINFORCEMENTS else None,
            "discard": discards.suggestion(game),
            "guns": guns.suggestion(game),
            "leaders": leading.leaders(game),
            "endings": ending.endings(game),
            "loss": ending.loss(game),
        }

    def apply(self, game: Game, action: Action | str) -> bool:
        """Gives whether the action passed a barrier."""
        game.apply(action)
        if game.can_undo:
            return False
        self.orders, self.undo_groups = lasting.in_force(game.state, self.orders), []
        return True

    def can_undo(self, game: Game) -> bool:
        return game.can_undo or bool(self.undo_groups)

    def undo(self, game: Game) -> None:
        if not self.undo_groups or self.undo_groups[-1].end != len(game.history.actions):
            game.undo()
            return
        group = self.undo_groups.pop()
        if group.end > group.start:
            # Undo replays the phase up to its last action, so one replay serves for them all.
            del game.history.actions[group.start + 1 :]
            game.undo()
        self.orders = group.orders
        if group.replaced:
            game.apply(group.replaced)

    def check(self, game: Game, shortcut: Shortcut) -> None:
        """Raises the IllegalAction that forbids a shortcut, if any. It tries nothing beyond a barrier."""
        if shortcut["kind"] == "series":
            _check_series(game, shortcut)
        elif shortcut["kind"] == "enter":
            entering.together(game, shortcut)
        elif shortcut["kind"] == "end-turn":
            if shortcut["order"] not in ending.endings(game):
                raise IllegalAction("end-turn", Why.NOT_ASKED)
        else:
            _check_group(game, shortcut)

    def carry_out(self, game: Game, shortcut: Shortcut) -> bool:
        """Gives whether it passed a barrier. One undo takes back all of it that came after the last."""
        self.check(game, shortcut)
        replaced = None
        if shortcut["kind"] == "series" and shortcut.get("instead"):
            replaced = str(game.history.actions[-1])
            game.undo()
        first = self._begin(game, replaced)
        self._perform(game, shortcut)
        last = self.undo_groups[-1]
        last.end = len(game.history.actions)
        if last.end == last.start and last.orders == self.orders:
            self.undo_groups.pop()
        return last is not first

    def plan(self, game: Game, wish: GroupMarch) -> MarchPlan:
        """What a group's march would come to, with any picked block put down again."""
        game = _unpicked(game) or game
        _check_group(game, wish)
        return marching.plan_group(game, wish)

    def _begin(self, game: Game, replaced: str | None = None) -> UndoGroup:
        self.undo_groups.append(UndoGroup(len(game.history.actions), len(game.history.actions), self.orders, replaced))
        return self.undo_groups[-1]

    def _perform(self, game: Game, shortcut: Shortcut) -> None:
        if shortcut["kind"] == "series":
            for action in shortcut["actions"]:
                self._answer(game, action)
                if not game.can_undo:
                    break
        elif shortcut["kind"] == "enter":
            for each in entering.together(game, shortcut):
                self._step(game, each)
        elif shortcut["kind"] == "end-turn":
            self._end_turn(game, shortcut["order"])
        elif shortcut["kind"] == "march":
            self._march(game, marching.plan_group(game, shortcut))
        elif shortcut["kind"] == "cancel":
            self.orders = {block: order for block, order in self.orders.items() if block not in shortcut["blocks"]}
        else:
            due = lasting.due(game, self.orders)
            self._march(game, marching.plan_marches(game, {b: due[b] for b in shortcut["blocks"] if b in due}))

    def _step(self, game: Game, action: Action | str) -> None:
        if self.apply(game, action):
            self._begin(game)

    def _march(self, game: Game, plan: MarchPlan) -> None:
        self.orders = lasting.following(self.orders, plan)
        for action in plan["actions"]:
            self._step(game, action)

    def _answer(self, game: Game, action: str) -> None:
        """Lasting orders are carried out as the marches end, so that until then the player can overrule them."""
        if game.state.step is Step.MARCHES and action == str(DONE):
            side = game.to_act
            self._march(game, lasting.plan(game, self.orders))
            # The marches end by themselves when no one is left to march.
            if (game.state.step, game.to_act) != (Step.MARCHES, side):
                return
        self._step(game, action)

    def _end_turn(self, game: Game, order: str) -> None:
        """The player was warned of this step's loss. It stops at any later step that has one, and at any question."""
        phase = len(game.history.checkpoints)
        self._answer(game, str(DONE))
        while len(game.history.checkpoints) == phase:
            if ending.declaration(order) in game.legal_actions():
                self._step(game, ending.declaration(order))
            elif ending.can_pass(game) and not ending.loss(game) and not self._must_ask(game):
                self._answer(game, str(DONE))
            else:
                break

    def _must_ask(self, game: Game) -> bool:
        return any(each["halt"] for each in self._progress(game))

    def _progress(self, game: Game) -> list[Progress]:
        if self.orders and game.state.step is Step.MARCH_TO:
            game = _unpicked(game) or game
        return lasting.progress(game, self.orders) if game.state.step is Step.MARCHES else []


def before_the_pick(game: Game) -> list[Action]:
    """While a block is picked, what would be legal if it were put down again."""
    return game.legal_after_undo() if _is_picking(game) else []


def _is_picking(game: Game) -> bool:
    return game.can_undo and isinstance(pending(game.state), Destination)


def _unpicked(game: Game) -> Game | None:
    if not _is_picking(game):
        return None
    twin = game.copy()
    twin.undo()
    return twin


def _check_series(game: Game, series: Series) -> None:
    trial = game.copy()
    if series.get("instead"):
        if not before_the_pick(game) or game.history.actions[-1].verb is Verb.TO:
            raise IllegalAction("undo", Why.NOTHING_TO_UNDO)
        trial.undo()
    for index, action in enumerate(series["actions"]):
        # Lasting orders move blocks as the marches end, so nothing can be promised of what follows.
        if trial.state.step is Step.MARCHES and action == str(DONE) and series["actions"][index + 1 :]:
            raise IllegalAction(series["actions"][index + 1], Why.NOT_ASKED)
        trial.apply(action)
        if not trial.can_undo:
            return


def _check_group(game: Game, wish: GroupMarch | AboutOrders) -> None:
    state = game.state
    if state.step is not Step.MARCHES:
        raise IllegalAction(wish["kind"], Why.NOT_ASKED)
    own = {block.id for block in state.army.blocks if block.place == "map"}
    if not wish["blocks"] or not own.issuperset(wish["blocks"]):
        raise IllegalAction(wish["kind"], Why.NO_SUCH_BLOCK)
    if wish["kind"] == "march":
        if not all(0 <= end < len(state.board.positions) for end in (wish["position"], wish.get("until", 0))):
            raise IllegalAction(wish["kind"], Why.NO_SUCH_PLACE)
        if wish["front"] not in state.board.areas_of[wish["position"]]:
            raise IllegalAction(wish["kind"], Why.NOT_A_FRONT)
