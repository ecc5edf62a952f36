"""Move ordering: the few posts that are worth a full evaluation, picked by what each adds on its own."""

from heapq import nlargest
from operator import itemgetter
from typing import NamedTuple

from gettysburg.bots.evaluation import odds
from gettysburg.bots.evaluation.evaluator import Evaluator, Style
from gettysburg.bots.evaluation.formation import Formation
from gettysburg.bots.evaluation.sectors import Sector
from gettysburg.bots.evaluation.tables import Post
from gettysburg.bots.planning.reach import Mover
from gettysburg.scenario.bits import ids_of, mask_of


class Candidate(NamedTuple):
    post: Post
    merit: float
    """Wherever the other blocks stand."""
    lure: float
    """Of the attack that it offers."""
    line: float
    front_worth: float
    extended_worth: float


class Shortlist:
    def __init__(self, evaluator: Evaluator, style: Style) -> None:
        self.width = evaluator.budget.positions
        self.evaluator, self.goals, self.style = evaluator, evaluator.goals, style
        self._candidates: dict[int, list[Candidate]] = {}
        self._nearest: dict[tuple[Sector, int], list[int]] = {}

    def best(self, mover: Mover, others: Formation, count: int) -> list[Post]:
        evaluator, weights = self.evaluator, self.evaluator.weights
        advance, held = evaluator.threats.advance(others.fire), others.held
        open_areas, soon = advance.reached[-1], advance.strikes_soon & ~held
        covered, borders = others.fire if evaluator.fire_contests else 0, evaluator.board.border_mask
        unguarded = [
            (1 << area, stake * evaluator.raid(area, advance))
            for area, stake in self.goals.guarded
            if not (borders[area] & held or covered >> area & 1)
        ]
        prizes = [(border, stake) for border, stake in evaluator.open_objectives if not border & held]
        stack = evaluator.state.ruleset.stack
        joinable = {stand.post for stand in others.stands if stand.troops.blocks < stack}
        reach, costly, lefts, rights = mover.reach, mover.costly, others.lefts, others.rights
        main = max(others.bodies, key=int.bit_count, default=0)
        outlying = [body for body in others.bodies if body != main]
        exposed, detachment, ranked = weights.rear * self.style.caution, self.goals.detachment, []
        sector, step = evaluator.deployment.sector(mover.block), evaluator.step * self.style.hurry
        for position in self._positions(mover, sector, prizes):
            to_go = sector.to_go(position)
            march, keen = step * to_go, to_go <= sector.leash
            for post, merit, lure, line, front_worth, extended_worth in self._candidates.get(position) or self._at(
                position
            ):
                bit = post.bit
                if not reach[post.face] & bit:
                    continue
                if keen:
                    merit += lure
                if held & bit:
                    if post not in joinable:
                        continue
                    merit += weights.pairing
                else:
                    if post.front_bit & open_areas:
                        merit += front_worth
                    if post.fire & open_areas:
                        merit += extended_worth
                    if post.left & rights:
                        merit += line
                    if post.right & lefts:
                        merit += line
                    if not post.support & held:
                        merit -= detachment
                    elif outlying and post.support & main:
                        merit += detachment * sum([b.bit_count() for b in outlying if post.support & b])
                    for area, worth in unguarded:
                        if area & (post.fire | post.areas if evaluator.fire_contests else post.areas):
                            merit += worth
                    for border, stake in prizes:
                        if border & bit:
                            merit += stake
                if post.ways_to_rear & soon & ~bit:
                    merit -= exposed
                ranked.append((merit - march - 1 if costly & bit else merit - march, post))
        return [post for _, post in nlargest(count, ranked, key=itemgetter(0))]

    def _positions(self, mover: Mover, sector: Sector, prizes: list[tuple[int, float]]) -> list[int]:
        reach = mover.reach[0] | mover.reach[1]
        if reach.bit_count() <= self.width:
            return ids_of(reach)
        if (sector, reach) not in self._nearest:
            self._nearest[sector, reach] = sector.nearest(reach, self.width)
        wanted = mask_of(self._nearest[sector, reach])
        block, board = mover.block, self.evaluator.board
        if block.place == "map":
            # In haste, a block that is still on the march does not look about where it stands.
            looks_about = self.evaluator.budget.thorough or not sector.to_go(block.position)
            wanted |= board.adjacent_mask[block.position] if looks_about else 1 << block.position
        for border, _ in prizes:
            wanted |= border
        return ids_of(wanted & reach)

    def _at(self, position: int) -> list[Candidate]:
        evaluator, goals, weights = self.evaluator, self.goals, self.evaluator.weights
        worth = goals.area_worth
        candidates = self._candidates[position] = []
        for post, site in zip(goals.tables.posts[position], evaluator.sites(position), strict=True):
            merit, line = site.ground, weights.line if site.in_line else 0.0
            lure = self._lure(post) if goals.attacking and post.front_bit & evaluator.prospects.in_range else 0.0
            extended = 0.0
            for _, area in evaluator.board.sightlines[position][post.front]:
                extended += worth[area]
            decay = weights.advance_decay
            candidates.append(Candidate(post, merit, lure, line, decay * worth[post.front], decay * extended))
        return candidates

    def _lure(self, post: Post) -> float:
        """In haste, any attack is taken for an even one."""
        evaluator, weights, value = self.evaluator, self.evaluator.weights, 0.0
        if evaluator.budget.thorough:
            if not (attacks := evaluator.prospects.of(post, odds.FRESH)):
                return 0.0
            value = attacks[0].value
        return evaluator.zeal * weights.zeal_decay * self.style.zeal * max(0.0, value + weights.hope)
