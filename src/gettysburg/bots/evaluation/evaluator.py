"""How good a formation of our blocks is, with the enemy to move."""

from collections.abc import Sequence
from math import fsum
from typing import NamedTuple

from gettysburg import referee
from gettysburg.bots.evaluation import odds
from gettysburg.bots.evaluation.deployment import Deployment
from gettysburg.bots.evaluation.formation import Formation, Stand
from gettysburg.bots.evaluation.odds import Troops
from gettysburg.bots.evaluation.prospects import Prospects
from gettysburg.bots.evaluation.tables import Post
from gettysburg.bots.evaluation.threats import Advance, Threats
from gettysburg.bots.profile import Budget
from gettysburg.rules.duration import is_days_last_turn
from gettysburg.rules.queries import control
from gettysburg.rules.queries.fire import screens

ALONE, WITH_FIRE, WITH_FLANK, FROM_REAR = range(4)
"""The kinds of attack on a stand: on its front, with more or less help from its friends, or on its rear."""
BLOCKS_A_RESERVE = 5


class Site(NamedTuple):
    """What can be told of a post, whoever stands there."""

    ground: float
    in_line: bool


class Style(NamedTuple):
    """What some terms are multiplied by, to get a different plan for the same position."""

    caution: float = 1.0
    zeal: float = 1.0
    hurry: float = 1.0


class Terms(NamedTuple):
    """The parts of a score. A hint names the one that a move does most for."""

    capture: float
    guard: float
    cover: float
    safety: float
    threat: float
    progress: float
    ground: float
    line: float
    reserve: float

    def score(self, style: Style) -> float:
        capture, guard, cover, safety, threat, progress, ground, line, reserve = self
        caution, zeal, hurry = style
        return capture + guard + cover + caution * safety + zeal * threat + hurry * progress + ground + line + reserve


class Evaluator:
    def __init__(self, deployment: Deployment, budget: Budget) -> None:
        self.deployment, goals = deployment, deployment.goals
        self.goals, self.state, self.board = goals, goals.state, goals.state.board
        self.weights = weights = goals.weights
        self.budget = budget
        self.prospects, self.threats = Prospects(goals), Threats(goals, budget.horizon)
        self.alarm = 1.0 if self.threats.under_attack else weights.alarm_in_range
        self.breach = weights.breach * self.alarm if budget.breaches and goals.guarded else 0.0
        self.open_objectives = [
            (self.board.border_mask[area], stake)
            for area, stake in goals.wanted
            if control.is_open_to(self.state, goals.side, area)
        ]
        self.reserves = sum(map(len, self.state.lines[goals.side].stacks.values())) // BLOCKS_A_RESERVE
        zeal = weights.zeal / 3 if is_days_last_turn(self.state) else weights.zeal
        step = weights.step * weights.urgency if goals.coming_up else weights.step
        # A side that is running out of time gives up its safe ground, and closes with the enemy.
        self.zeal, self.step = zeal * goals.haste, step * goals.haste * goals.haste
        self.any_facing = self.state.ruleset.claiming == "border"
        self.fire_contests = self.state.ruleset.contesting == "fire"
        self.works = {goals.tables.post(each.position, each.front) for each in self.state.works}
        self._sites: dict[int, list[Site]] = {}
        self._stands: dict[tuple[Post, Troops, int, bool], Stand] = {}

    def sites(self, position: int) -> list[Site]:
        """For each of a position's two posts."""
        if not (sites := self._sites.get(position)):
            goals, weights = self.goals, self.weights
            to_go = min([sector.to_go(position) for sector in self.deployment.manned])
            (east, north), line, sites = goals.bearing(position), self.deployment.line, []
            for post in goals.tables.posts[position]:
                toward = east * post.ahead[0] + north * post.ahead[1]
                in_line = to_go <= weights.depth and toward > weights.squareness
                slope = weights.ridge * (post.ridge + (post in self.works)) + weights.steep * post.steep
                if post.front_bit & line.front and line.inside >> post.rear & 1:
                    slope += weights.on_line
                sites.append(Site(weights.facing * toward + (slope if in_line else 0.0), in_line))
            self._sites[position] = sites
        return sites

    def stand(self, post: Post, troops: Troops, steps_to_go: int = 0, astray: bool = False) -> Stand:
        """`steps_to_go` is the sum of its blocks' steps to their sectors."""
        if not (stand := self._stands.get((post, troops, steps_to_go, astray))):
            ground, in_line = self.sites(post.position)[post.face]
            if troops.blocks > 1:
                ground += self.weights.pairing
            stand = Stand(post, troops, steps_to_go, astray, ground, in_line, [None] * 4)
            self._stands[post, troops, steps_to_go, astray] = stand
        return stand

    def formation(self, stands: Sequence[Stand]) -> Formation:
        return Formation(self.board, screens(self.state.ruleset, 0, self.prospects.enemy), stands)

    def evaluate(self, formation: Formation) -> Terms:
        weights, threats = self.weights, self.threats
        advance = threats.advance(formation.fire)
        harm, falls, sheltered = self._exposure(formation, advance)
        guards = self._guards(formation, falls)
        at_risk, lost = self._at_risk(guards, advance), advance.lost
        if self.breach:
            # Marches follow attacks (7.1), so the enemy can pour through the places that he breaks.
            firm, likely = 0, 0.6 * self.alarm
            for field, fall in zip(formation.fields, falls, strict=True):
                if fall < likely:
                    firm |= field
            if firm != formation.fire:
                broken = threats.advance(firm)
                lost += self.breach * (broken.lost - lost)
                at_risk += self.breach * (self._at_risk(guards, broken) - at_risk)
        capture, threat, share = 0.0, 0.0, self.zeal
        for border, stake in self.open_objectives:
            if border & formation.held and (self.any_facing or self._faces(formation, border)):
                capture += stake
        for value in self.attacks(formation, weights.hope):
            threat += share * value
            share *= weights.zeal_decay
        joints = (formation.lefts & formation.rights).bit_count()
        return Terms(
            capture,
            -at_risk,
            -lost,
            -weights.caution / self.goals.haste * harm,
            threat,
            -self.step * formation.steps_to_go,
            formation.ground,
            weights.line * joints - self.goals.detachment * formation.detached(),
            weights.reserve * min(sheltered, self.reserves),
        )

    def _faces(self, formation: Formation, border: int) -> bool:
        """Whether a stand faces the area that has this border."""
        return any(self.board.border_mask[stand.post.front] == border for stand in formation.stands)

    def _exposure(self, formation: Formation, advance: Advance) -> tuple[float, list[float], int]:
        """The harm that attacks may do, each stand's chance of being beaten, and the blocks that none can reach."""
        gaps, weights = ~formation.held, self.weights
        now, soon, later = self.threats.strikes_now & gaps, advance.strikes_soon & gaps, advance.strikes_later & gaps
        alarm_now, alarm_soon, alarm_later = self.alarm, weights.alarm_one_march, weights.alarm_two_marches
        shared_fronts, crossfire = formation.shared_fronts, formation.crossfire
        total, falls, sheltered = 0.0, [], 0
        for stand in formation.stands:
            post, harm, fall, worst = stand.post, 0.0, 0.0, 0.0
            front = post.front_bit
            support = WITH_FLANK if front & shared_fronts else WITH_FIRE if front & crossfire else ALONE
            for ways, kind in ((post.ways_to_front, support), (post.ways_to_rear, FROM_REAR)):
                if ways & later:
                    alarm = alarm_now if ways & now else alarm_soon if ways & soon else alarm_later
                    danger, beaten = stand.dangers[kind] or self._danger(stand, kind)
                    if alarm * beaten > fall:
                        fall = alarm * beaten
                    if alarm * danger > harm:
                        harm = alarm * danger
                    if alarm > worst:
                        worst = alarm
            # Cavalry can withdraw from an attack that has yet to be declared (7.5).
            total += harm * (1 / 3 if worst < 1 else weights.skittish) if stand.troops.elusive else harm
            falls.append(fall)
            if worst < alarm_now and stand.steps_to_go < 1:
                sheltered += stand.troops.blocks
        return total, falls, sheltered

    def _danger(self, stand: Stand, kind: int) -> tuple[float, float]:
        state, prospects, post, weights = self.state, self.prospects, stand.post, self.weights
        side, (area, away) = self.goals.side, (post.rear, post.front) if kind == FROM_REAR else (post.front, post.rear)
        way = odds.approach(state, side.enemy, post.position, post.front, area, 0, kind == WITH_FLANK)
        fire = 0 if kind == FROM_REAR else prospects.points[post.ridge][False] + (prospects.guns if kind else 0)
        guns = min(2 * prospects.enemy_guns, referee.MOST_POINTS)
        chance = odds.estimate(
            way, odds.FRESH, stand.troops, state.scenario.reduced_strengths_of[side.enemy], guns, fire
        )
        rout = stand.troops.blocks * prospects.flight(side, post.position, away)
        harm = chance.value(weights, weights.ground_lost + rout + self.goals.area_worth[post.rear], 0.0, 1.0)
        harm = max(harm, weights.unease * (1 + harm), 0.0)
        danger = stand.dangers[kind] = (weights.rear * harm if kind == FROM_REAR else harm, chance.win)
        return danger

    def raid(self, area: int, advance: Advance) -> float:
        """How far an objective that no one contests is as good as lost."""
        around, share = self.board.neighbour_mask[area] | 1 << area, 1.0
        if self.threats.start >> area & 1:
            return share
        for areas in advance.reached:
            if areas & around:
                return share
            share *= self.weights.raid_decay
        return 0.0

    def _guards(self, formation: Formation, falls: list[float]) -> list[tuple[int, float, bool]]:
        """Each of our objectives whose guards may all be beaten: what that risks, and whether one is on its border."""
        guards = []
        for area, stake in self.goals.guarded:
            bit, on_border = 1 << area, False
            if formation.contested & bit:
                for stand, field, fall in zip(formation.stands, formation.fields, falls, strict=True):
                    if stand.post.areas & bit:
                        stake, on_border = stake * fall, True
                    elif field & bit and self.fire_contests:
                        stake *= fall
            if stake:
                guards.append((area, stake, on_border))
        return guards

    def _at_risk(self, guards: list[tuple[int, float, bool]], advance: Advance) -> float:
        """An objective is lost when all who contest it are beaten, and the enemy stands on its border (11.1)."""
        return fsum([risk if on_border else risk * self.raid(area, advance) for area, risk, on_border in guards])

    def attacks(self, formation: Formation, hope: float = 0.0) -> list[float]:
        """The values of the attacks that could be made next turn, one for a stand and one on a target, best first."""
        by_target: dict[int, float] = {}
        for stand in formation.stands:
            if hope and stand.astray:
                continue
            if stand.prospects is None:
                stand.prospects = self.prospects.of(stand.post, stand.troops)
            if stand.prospects:
                # A column does not threaten the flank of its own target (8.10).
                flanking = formation.fronts & ~stand.post.threatens | formation.shared_fronts
                for value, target, behind in stand.prospects:
                    value += hope + self.weights.flank if behind & flanking else hope
                    if value > by_target.get(target, 0.0):
                        by_target[target] = value
                        break
        return sorted(by_target.values(), reverse=True)
