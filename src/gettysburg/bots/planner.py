"""The planner: an answer to each step of a turn. One is made at each barrier, and lives until the next."""

import random
from collections.abc import Callable, Sequence
from functools import cached_property

from gettysburg.bots import gunnery, moves, odds, orders, tray, weights
from gettysburg.bots.aims import Aims
from gettysburg.bots.assaults import Party, Staff
from gettysburg.bots.budget import Budget
from gettysburg.bots.deployment import Deployment, Mover
from gettysburg.bots.gunnery import Gun, Gunner
from gettysburg.bots.judgement import Judge, Post
from gettysburg.bots.markers import Markers
from gettysburg.knowledge.imagining import imagine
from gettysburg.knowledge.schema import View
from gettysburg.rules import first_night
from gettysburg.rules.actions import DONE, Action, Verb
from gettysburg.rules.attack import artillery
from gettysburg.rules.attack.declaration import DECLARE
from gettysburg.rules.marches import BLOCKS_A_TOKEN_HURRIES, SPEND
from gettysburg.rules.queries import attacking
from gettysburg.rules.queries.withdrawing import must_withdraw
from gettysburg.rules.state import Block, State
from gettysburg.rules.steps import Step
from gettysburg.scenario.sides import Order, Side

Options = list[Action]


class Planner:
    def __init__(self, view: View, state: State, budget: Budget, rng: random.Random) -> None:
        self.view, self.state, self.budget, self.rng = view, state, budget, rng
        self.side = Side(view["viewer"])
        self.posts: dict[Block, Post] = {}
        self.planned_for: Step | None = None
        self.parties: Sequence[Party] = ()
        self.assault_value = 0.0
        self.guns: list[Gun] | None = None
        self.answers: dict[Step, Callable[[Options], Action]] = {
            Step.SET_UP: self.destination,
            Step.DURATION: self.duration,
            Step.NIGHT_CHOICE: self.night_choice,
            Step.REMOVE: self.least_needed,
            Step.FORGO: self.least_needed,
            Step.NIGHT_WITHDRAW: self.give_up_token,
            Step.TRAY_LIMIT: self.give_up_token,
            Step.WITHDRAWALS: self.withdrawals,
            Step.WITHDRAW_TO: self.destination,
            Step.ATTACKS: self.attacks,
            Step.LEADER: self.attacking_leader,
            Step.COLUMN: self.column,
            Step.DEFENSIVE_ARTILLERY: self.defensive_artillery,
            Step.ATTACKING_ARTILLERY: self.attacking_artillery,
            Step.AIM: self.aim,
            Step.HITS: self.hit,
            Step.LOSS: self.loss,
            Step.COMBAT_ORDER: self.combat_order,
            Step.DEFENDING_LEADER: self.defending_leader,
            Step.RETREATS: self.withdrawals,
            Step.RETREAT_TO: self.destination,
            Step.NO_ATTACK: self.give_up_token,
            Step.REINFORCEMENTS: self.reinforcements,
            Step.ROAD_TO: self.destination,
            Step.FIELD_TO: self.destination,
            Step.MARCHES: self.marches,
            Step.MARCH_TO: self.destination,
            Step.FIELD_WORKS: self.field_works,
            Step.NIGHT_CUT: self.give_up_token,
            Step.ORDERS: self.order,
            Step.PAY_WITHDRAW: self.give_up_token,
            Step.PAY_HOLD: self.give_up_token,
            Step.OBJECTIVES: self.objectives,
        }

    def choose(self, options: Options) -> Action:
        return options[0] if len(options) == 1 else self.answers[Step(self.state.step)](options)

    @cached_property
    def aims(self) -> Aims:
        return Aims(self.state, self.side)

    @cached_property
    def judge(self) -> Judge:
        tray.keep_the_best(self.state, self.side.enemy)
        return Judge(self.aims, self.budget.horizon)

    def deploy(self, movers: Sequence[Mover]) -> Deployment:
        deployment = Deployment(self.judge, movers)
        deployment.improve(self.budget, self.rng)
        return deployment

    def plan(self, movers: Sequence[Mover]) -> None:
        posts = self.deploy(movers).posts
        self.posts = {mover.block: posts[mover.block] for mover in movers if mover.block in posts}
        self.planned_for = Step(self.state.step)

    def named(self, options: Options, verb: Verb) -> list[Block]:
        return [self.state.blocks[action.name] for action in options if action.verb is verb]

    # Moves.

    def destination(self, options: Options) -> Action:
        block = self.state.picked
        if block not in self.posts or Action(Verb.TO, "", self.posts[block]) not in options:
            deployment = self.deploy([moves.picked(self.state, options)])
            self.posts[block] = deployment.posts.get(block, Post(*options[0].numbers))
        action = Action(Verb.TO, "", tuple(self.posts[block]))
        return action if action in options else options[0]

    def withdrawals(self, options: Options) -> Action:
        state, blocks = self.state, self.named(options, Verb.WITHDRAW)
        if blocks and self.planned_for is not state.step:
            self.plan([moves.withdrawer(state, block) for block in blocks])
        for block in blocks:
            post = self.posts.get(block)
            if must_withdraw(block) or (post and not moves.marcher(state, block).reach[0] >> post.position & 1):
                return Action(Verb.WITHDRAW, block.id)
        return DONE if DONE in options else options[0]

    def reinforcements(self, options: Options) -> Action:
        state = self.state
        for block in dict.fromkeys(state.blocks[action.name] for action in options if action != DONE):
            way = moves.way_in(state, block, self.aims.to_go)
            if (action := Action(Verb(way), block.id)) in options:
                onward, reach = moves.newcomer(state, block, way), 0
                for positions in onward.values():
                    reach |= positions
                if post := self.deploy([Mover(block, (reach, reach))]).posts.get(block):
                    entries = [position for position in onward if onward[position] >> post.position & 1]
                    entry = post.position if post.position in entries else min(entries, key=self.aims.to_go.__getitem__)
                    fronts = state.board.areas_of[entry]
                    stack = state.stack(self.side, entry)
                    front = stack[0].front if stack else post.front if entry == post.position else fronts[0]
                    self.posts[block] = Post(entry, front)
                return action
        return DONE

    def marches(self, options: Options) -> Action:
        state = self.state
        if self.planned_for is not Step.MARCHES:
            free = [block for block in state.army.blocks if block.place == "map" and block.move != "made"]
            free.sort(key=lambda block: -self.aims.to_go[block.position])
            hurried = self.worth_hurrying(free)
            if SPEND in options and hurried:
                return SPEND
            hurried = (hurried or free)[: state.phase.march_bonus]
            self.plan([moves.marcher(state, b, b in hurried) for b in dict.fromkeys([*hurried, *free])])
        return moves.next_march(state, self.posts, options) or DONE

    def worth_hurrying(self, free: list[Block]) -> list[Block]:
        """Blocks for which a march token's step is worth it: it takes an objective, or the tray can spare it."""
        state, army = self.state, self.state.army
        if not state.phase.march_bonus and "march" not in army.tray:
            return []
        for border, _ in self.judge.open_objectives:
            if not any(moves.march_reach(state, block, hurried=False) & border for block in free):
                for block in free:
                    if not moves.is_tied_down(state, block) and moves.march_reach(state, block, hurried=True) & border:
                        return [block, *(each for each in free if each is not block)]
        far = [block for block in free if self.aims.to_go[block.position] > 4 + 2 * state.clock.hours]
        spare = len(army.tray) >= state.scenario.numbers.tray_limit and not state.clock.night
        return far[:BLOCKS_A_TOKEN_HURRIES] if len(far) > 1 and (spare or state.phase.march_bonus) else []

    # Attacks.

    def imagined_games(self) -> list[State]:
        games = [imagine(self.view, self.state.scenario, self.rng) for _ in range(self.budget.games - 1)]
        for game in games:
            tray.keep_the_best(game, self.side.enemy)
        return [self.state, *games]

    def attacks(self, options: Options) -> Action:
        state = self.state
        assault = Staff(self.judge, self.imagined_games()).best(options, self.budget.attacks)
        punished = not state.phase.targets and not state.armies[self.side.enemy].was_active
        if not assault or assault.value <= (-weights.TOKEN * len(state.army.tray) / 2 if punished else 0):
            return DONE
        self.assault_value, self.parties = assault
        return self.parties[0].action

    def attacking_leader(self, options: Options) -> Action:
        return Action(Verb.LEAD, odds.best_attacker(self.named(options, Verb.LEAD)).id)

    def column(self, options: Options) -> Action:
        index = len(self.state.fight.columns) - 1
        for party in self.parties[index : index + 1]:
            for block in party.blocks:
                if (add := Action(Verb.ADD, block.id)) in options:
                    return add
        following = [party.action for party in self.parties[index + 1 :]]
        return following[0] if following and following[0] in options else DECLARE

    def placed(self, side: Side) -> dict[int, list[int]]:
        guns = [Gun(g.token, g.position) for g in self.state.fight.guns if g.side is side and g.position is not None]
        return Gunner(self.state, side).batteries(guns)

    def defensive_artillery(self, options: Options) -> Action:
        if self.guns is None:
            state, placed = self.state, self.placed(self.side)
            allowance = gunnery.allowance(state, self.side) - sum(map(len, placed.values()))
            self.guns = Gunner(state, self.side).defence(state.fight.columns, allowance, placed)
        return self.next_gun(options) or DONE

    def attacking_artillery(self, options: Options) -> Action:
        state = self.state
        if self.guns is None:
            gunner = Gunner(state, self.side)
            targets = [column.target for column in state.fight.columns]
            self.guns = gunner.bombardment(gunner.sights(targets), state.due) or gunner.bombardment(
                gunner.sights(artillery.gun_positions(state, self.side.enemy)), state.due
            )
        return self.next_gun(options) or Action(Verb.COMMIT, tray.least_useful(state, self.side))

    def next_gun(self, options: Options) -> Action | None:
        if self.guns:
            token, position = self.guns.pop(0)
            return Action(Verb.PLACE, token, (position,))
        return None

    def aim(self, options: Options) -> Action:
        state, guns = self.state, self.placed(self.side)
        targets = artillery.bombardment_targets(state)
        sights = {position: attacking.in_sight(state, self.side, position, targets) for position in guns}
        sights |= {g.position: [g.aim] for g in state.fight.guns if g.position is not None and g.aim is not None}
        aims = gunnery.best_aims(state, state.fight.columns, guns, sights, self.placed(self.side.enemy)).aims
        position = options[0].numbers[0]
        return Action(Verb.AIM, "", (position, aims[position]))

    def hit(self, options: Options) -> Action:
        """On a column whose leader still lives: the one nearest to breaking, and then the one that threatens most."""
        state, columns = self.state, self.state.fight.columns

        def effect(action: Action) -> tuple[bool, bool, float]:
            index = [column.target for column in columns].index(action.numbers[0])
            worn = all(block.reduced for block in attacking.column_blocks(state, index))
            stake = max(self.aims.area_worth[area] for area in state.board.areas_of[columns[index].target])
            return not columns[index].leader_lost, worn, stake

        return max(options, key=effect)

    def loss(self, options: Options) -> Action:
        """A reduced block of strength 1 can no longer lead. Otherwise a full block can bear the loss."""
        block = min(self.named(options, Verb.REDUCE), key=lambda b: (b.strength, b.iron, b.reduced))
        return Action(Verb.REDUCE, block.id)

    def combat_order(self, options: Options) -> Action:
        """The surer fight first, as a win helps the second (8.10)."""
        state = self.state

        def result(action: Action) -> int:
            index = [column.target for column in state.fight.columns].index(action.numbers[0])
            column = state.fight.columns[index]
            leader = max((block.strength for block in attacking.column_blocks(state, index) if block.leader), default=0)
            defending = min(odds.troops_seen(state, state.stack(self.side.enemy, column.target)).strengths)
            return attacking.close_combat(
                state, self.side, column, attacking=leader, defending=defending, iron=False
            ).result

        return max(options, key=result)

    def defending_leader(self, options: Options) -> Action:
        return Action(Verb.LEAD, odds.best_defender(self.named(options, Verb.LEAD)).id)

    # Tokens, night and orders.

    def give_up_token(self, options: Options) -> Action:
        return DONE if DONE in options else Action(Verb.RETURN, tray.least_useful(self.state, self.side))

    def night_choice(self, options: Options) -> Action:
        """Two blocks are fewer than three, and cavalry can be among them."""
        return first_night.REMOVE

    def least_needed(self, options: Options) -> Action:
        deployment = Deployment(self.judge)

        def need(action: Action) -> tuple[int, bool, float]:
            block = self.state.blocks[action.name]
            post = deployment.lift(block)
            without = deployment.score()
            if post:
                deployment.put(block, post)
            return block.strength, block.iron, -without

        return min(options, key=need)

    def field_works(self, options: Options) -> Action:
        """On the front that guards the most, if the enemy is the one who has to come on."""
        state, aims = self.state, self.aims

        def use(action: Action) -> float:
            position = action.numbers[0]
            front = state.front(self.side, position)
            rear = state.board.across(position, front)
            return (
                aims.area_worth[rear]
                / (2 + aims.enemy_steps[front])
                * (aims.enemy_steps[front] <= aims.enemy_steps[rear])
            )

        best = max((action for action in options if action != DONE), key=use)
        return best if use(best) and not aims.attacking else DONE

    def order(self, options: Options) -> Action:
        state, legal = self.state, [action.name for action in options]
        gains = {Order.HOLD: 0.0, Order.WITHDRAW: -orders.withdrawal_cost(state)}
        if Order.ATTACK in legal:
            gains[Order.ATTACK] = orders.attack_gain(self.judge)
        now = Deployment(self.judge).verdict()
        if not self.aims.attacking and -now.safety - now.progress > orders.withdrawal_cost(state):
            gains[Order.WITHDRAW] += self.deploy(orders.would_withdraw(state)).score() - now.score
        return max(options, key=lambda action: gains[Order(action.name)])

    def duration(self, options: Options) -> Action:
        return options[orders.hours(self.aims, len(options)) - 1]

    def objectives(self, options: Options) -> Action:
        return Markers(Aims(self.state, self.side)).best_move(self.budget.objective_moves)
