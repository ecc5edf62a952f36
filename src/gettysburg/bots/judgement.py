"""How good a deployment of our blocks is, with the enemy to move."""

from collections.abc import Collection
from copy import copy
from dataclasses import dataclass
from math import fsum
from typing import NamedTuple

from gettysburg import referee
from gettysburg.bots import odds, weights
from gettysburg.bots.aims import Aims
from gettysburg.bots.budget import Budget
from gettysburg.bots.foresight import Advance, Foresight
from gettysburg.bots.odds import Troops
from gettysburg.bots.openings import Openings, Threat
from gettysburg.rules.duration import is_days_last_turn
from gettysburg.rules.queries.fire import fire_from
from gettysburg.scenario.bits import ids_of, mask_of


class Post(NamedTuple):
    position: int
    front: int


class Danger(NamedTuple):
    harm: float
    beaten: float
    """The chance of it."""


class Site(NamedTuple):
    """What can be told of a post, whoever stands there and whatever the temper."""

    ground: float
    fire: int
    covers: list[tuple[int, float]]
    """The approaches in its field of fire: each area as a bit set, with its worth."""
    ways_to_rear: int


@dataclass(slots=True)
class Stand:
    """Troops at a post, with all about them that does not hang on where their friends are. Sets are bit sets."""

    post: Post
    troops: Troops
    position: int
    front: int
    areas: int
    fire: int
    sighted_through: int
    ways_to_front: int
    ways_to_rear: int
    steps_to_go: int
    ground: float
    threats: list[Threat]
    dangers: list[Danger | None]
    """Of an attack on its front (alone, with a friend's fire, with a friend on the flank), and on its rear."""


REAR = 3


class Verdict(NamedTuple):
    """The parts of a score. A hint names the part that a move does most for."""

    capture: float
    guard: float
    cover: float
    safety: float
    threat: float
    progress: float
    ground: float
    reserve: float

    @property
    def score(self) -> float:
        return fsum(self)


class Temper(NamedTuple):
    """What the parts of a score are multiplied by, to get a different plan for the same position."""

    caution: float = 1.0
    zeal: float = 1.0
    hurry: float = 1.0


class Judge:
    def __init__(self, aims: Aims, budget: Budget) -> None:
        self.caution, self.step = weights.CAUTION, weights.STEP if aims.attacking else weights.GUARDS_STEP
        self.aims, self.state, self.board = aims, aims.state, aims.state.board
        self.openings, self.foresight = Openings(aims), Foresight(aims, budget.horizon)
        self.alarms = (1.0 if self.foresight.under_attack else weights.ALARMS[0], *weights.ALARMS[1:])
        self.breach = weights.BREACH * self.alarms[0] if budget.breaches and aims.guarded else 0.0
        self.likely_fall = self.alarms[0] * 0.6
        self.open_objectives = [
            (self.board.border_mask[area], stake) for area, stake in aims.wanted if not aims.guards_of(area)
        ]
        self.reserves = 0 if aims.attacking else self._blocks_on_map() // weights.BLOCKS_A_RESERVE
        zeal = weights.ZEAL if aims.attacking else weights.GUARDS_ZEAL
        self.zeal = zeal / 3 if is_days_last_turn(self.state) else zeal
        self.hope = weights.HOPE if aims.attacking else 0.0
        self.works = {Post(each.position, each.front) for each in self.state.works}
        self._stands: dict[tuple[Post, Troops], Stand] = {}
        self._sites: dict[Post, Site] = {}

    def tempered(self, temper: Temper) -> "Judge":
        """It shares all that this one has worked out."""
        judge = copy(self)
        judge.caution *= temper.caution
        judge.zeal *= temper.zeal
        judge.step *= temper.hurry
        return judge

    def _blocks_on_map(self) -> int:
        return sum(map(len, self.state.lines[self.aims.side].stacks.values()))

    def site(self, post: Post) -> Site:
        if not (site := self._sites.get(post)):
            aims, fire = self.aims, fire_from(self.board, *post, self.openings.enemy)
            worth = aims.area_worth
            covers = [(1 << area, worth[area] * weights.ADVANCES[1]) for area in ids_of(fire) if worth[area]]
            rear = aims.ground.ways_into(self.board.across(*post))
            site = self._sites[post] = Site(self._ground(post), fire, covers, rear)
        return site

    def _ground(self, post: Post) -> float:
        """A ridge, field works, and the enemy in front."""
        face, steps = self.board.face(*post), self.aims.enemy_steps
        toward = steps[self.board.across(*post)] - steps[post.front]
        facing = weights.FACING * ((toward > 0) - (toward < 0))
        return facing + (weights.RIDGE * (face.ridge + face.steep + (post in self.works)) if toward >= 0 else 0)

    def stand(self, post: Post, troops: Troops) -> Stand:
        if (post, troops) not in self._stands:
            board, (position, front), site = self.board, post, self.site(post)
            self._stands[post, troops] = Stand(
                post,
                troops,
                1 << position,
                1 << front,
                board.areas_mask[position],
                site.fire,
                mask_of(line.through for line in board.sightlines[position][front]),
                self.aims.ground.ways_into(front),
                site.ways_to_rear,
                troops.blocks * self.aims.to_go[position],
                site.ground,
                self.openings.threats(position, front, troops),
                [None] * (REAR + 1),
            )
        return self._stands[post, troops]

    def _danger(self, stand: Stand, case: int) -> Danger:
        state, openings, (position, front) = self.state, self.openings, stand.post
        rear = self.board.across(position, front)
        way = odds.approach(state, self.aims.side.enemy, position, front, rear if case == REAR else front)
        fire = 0
        if openings.guns and case != REAR:
            fire = referee.Battery([openings.guns], self.board.face(position, front).ridge).points + min(case, 1) * 2
        chance = odds.estimate(
            way._replace(attacker_flank_threats=int(case == 2)),
            odds.FRESH,
            stand.troops,
            state.scenario.numbers.reduced_strengths,
            guns=min(2 * openings.enemy_guns, referee.MOST_POINTS),
            fire=fire,
        )
        rout = stand.troops.blocks * openings.flight(self.aims.side, position, front if case == REAR else rear)
        harm = chance.value(weights.GROUND_LOST + rout + self.aims.area_worth[rear], 0.0)
        # An attack that would not pay may still be made, so better ground always counts for something.
        danger = stand.dangers[case] = Danger(max(harm, 0.2 + harm / 5, 0.0), chance.win)
        return danger

    def fields_of_fire(self, stands: Collection[Stand], held: int) -> list[int]:
        blocks = held | self.openings.enemy
        return [
            fire_from(self.board, *stand.post, blocks) if stand.sighted_through & held else stand.fire
            for stand in stands
        ]

    def outlook(self, stands: Collection[Stand]) -> tuple[Advance, int, int]:
        """The enemy's advance against these stands, the positions that they hold and the areas that they contest."""
        held = contested = fire = 0
        for stand in stands:
            held |= stand.position
            contested |= stand.areas
        for field in self.fields_of_fire(stands, held):
            fire |= field
        return self.foresight.advance(fire), held, contested | fire

    def verdict(self, stands: Collection[Stand]) -> Verdict:
        held = fronts = shared_fronts = fire = shared_fire = steps_to_go = 0
        ground = 0.0
        for stand in stands:
            held |= stand.position
            shared_fronts |= fronts & stand.front
            fronts |= stand.front
            steps_to_go += stand.steps_to_go
            ground += stand.ground
        fields = self.fields_of_fire(stands, held)
        for field in fields:
            shared_fire |= fire & field
            fire |= field
        advance = self.foresight.advance(fire)
        harm, falls, sheltered = self._exposure(stands, advance, held, shared_fire, shared_fronts)
        at_risk, lost = self._objectives_at_risk(stands, fields, falls, advance), advance.lost
        if self.breach:
            # Marches follow attacks (7.1), so the enemy can pour through the places that he breaks.
            firm = 0
            for field, fall in zip(fields, falls, strict=True):
                if fall < self.likely_fall:
                    firm |= field
            if firm != fire:
                broken = self.foresight.advance(firm)
                lost += self.breach * (broken.lost - lost)
                at_risk += self.breach * (self._objectives_at_risk(stands, fields, falls, broken) - at_risk)
        return Verdict(
            capture=fsum(stake for border, stake in self.open_objectives if border & held),
            guard=-at_risk,
            cover=-lost,
            safety=-self.caution * harm,
            threat=self.zeal * fsum(map(float.__mul__, weights.THREATS, self.prospects(stands, fronts, self.hope))),
            progress=-self.step * steps_to_go,
            ground=ground,
            reserve=weights.RESERVE * min(sheltered, self.reserves),
        )

    def _exposure(
        self, stands: Collection[Stand], advance: Advance, held: int, shared_fire: int, shared_fronts: int
    ) -> tuple[float, list[float], int]:
        """The harm that attacks may do, each stand's chance of being beaten, and the blocks that none can reach."""
        now, soon, later = (ways & ~held for ways in advance.strikes)
        alarm_now, alarm_soon, alarm_later = self.alarms
        total, falls, sheltered = 0.0, [], 0
        for stand in stands:
            harm = fall = 0.0
            support = 2 if stand.front & shared_fronts else 1 if stand.front & shared_fire else 0
            for ways, case in ((stand.ways_to_front, support), (stand.ways_to_rear, REAR)):
                if ways & later:
                    alarm = alarm_now if ways & now else alarm_soon if ways & soon else alarm_later
                    danger = stand.dangers[case] or self._danger(stand, case)
                    fall = max(fall, alarm * danger.beaten)
                    # Cavalry can withdraw from an attack that has yet to be declared (7.5).
                    harm = max(harm, danger.harm * (alarm / 3 if alarm < 1 and stand.troops.cavalry else alarm))
            total += harm
            falls.append(fall)
            if not (stand.ways_to_front | stand.ways_to_rear) & now and not stand.steps_to_go:
                sheltered += stand.troops.blocks
        return total, falls, sheltered

    def raid(self, area: int, advance: Advance) -> float:
        """How far an objective that no one contests is as good as lost."""
        if self.foresight.start >> area & 1:
            return 1.0
        around = self.board.neighbour_mask[area] | 1 << area
        return next(
            (share for share, areas in zip(weights.RAIDS, advance.reached, strict=False) if areas & around), 0.0
        )

    def _objectives_at_risk(
        self, stands: Collection[Stand], fields: list[int], falls: list[float], advance: Advance
    ) -> float:
        """An objective is lost when all who contest it are beaten, and the enemy stands on its border (11.1)."""
        risk = 0.0
        for area, stake in self.aims.guarded:
            bit, chance, on_border = 1 << area, 1.0, False
            for stand, field, fall in zip(stands, fields, falls, strict=True):
                if (stand.areas | field) & bit:
                    chance *= fall
                    on_border = on_border or bool(stand.areas & bit)
            if chance:
                risk += stake * chance * (1.0 if on_border else self.raid(area, advance))
        return risk

    def prospects(self, stands: Collection[Stand], fronts: int, hope: float = 0.0) -> list[float]:
        """The values of the attacks that could be made next turn, one for a stand and one on a target, best first."""
        by_target: dict[int, float] = {}
        for stand in stands:
            for value, flanked_value, target, behind in stand.threats:
                value = hope + (flanked_value if behind & fronts else value)
                if value > by_target.get(target, 0.0):
                    by_target[target] = value
                    break
        return sorted(by_target.values(), reverse=True)
