"""What happened in a phase that changed the chances, in a few sentences."""

from collections.abc import Iterator
from itertools import islice
from typing import TypeVar

from gettysburg.bots.advice.outlook import hours_to_recover, nearest_objective
from gettysburg.bots.search.plans import blocks_sent, course_of
from gettysburg.rules import events
from gettysburg.rules.queries.control import is_contested
from gettysburg.rules.queries.fire import threat
from gettysburg.rules.state import State
from gettysburg.scenario.sides import Side
from gettysburg.text.wording import Wording

Kind = TypeVar("Kind", bound=events.Event)

SENTENCES = 3
ATTACKS_TOLD = 2
LATE = 5
"""Hours from the deciding dusk within which the clock is worth a word."""


class PhaseSummary:
    """Only those events are told that harmed `side`, the weightiest first."""

    def __init__(self, before: State, log: list[events.Event], after: State, side: Side, words: Wording) -> None:
        self.before, self.log, self.after, self.side, self.words = before, log, after, side, words
        self.actor, self.board = before.phase.side, before.board

    def deed(self) -> str:
        """What the phasing side did, in one sentence."""
        return next(self._attacks(), None) or self._manoeuvre()

    def sentences(self) -> list[str]:
        causes = [*islice(self._attacks(), ATTACKS_TOLD), *self._other_blows()] or [self._manoeuvre()]
        taken = [self.words.area(each.area) for each in self._all(events.ObjectiveTaken) if each.side is not self.side]
        results = [self._say("taken", self.side.enemy, count=len(taken), at=self.words.listed(taken))] if taken else []
        results += self._consequences()
        return [*causes[: SENTENCES - bool(results)], *results][:SENTENCES]

    def _say(self, key: str, side: Side, **slots: object) -> str:
        clock = self.before.clock
        when = self.words.say("coach.when.night" if clock.night else "coach.when.hour", hour=clock.hour)
        return self.words.sentence(f"coach.deed.{key}", side=side, when=when, **slots)

    def _all(self, kind: type[Kind]) -> list[Kind]:
        return [event for event in self.log if isinstance(event, kind)]

    def _commander(self, block: str) -> str:
        return self.words.command(self.before.scenario.units[block].command)

    def _attacks(self) -> Iterator[str]:
        found = []
        for index, declared in enumerate(self.log):
            if isinstance(declared, events.AttackDeclared):
                course = course_of(self.log[index + 1 :])
                found += [self._attack(declared.side, column, course) for column in declared.columns]
        harmful = [each for each in found if not each[0]]
        return (sentence for *_, sentence in sorted(harmful or found)[: None if harmful else 1])

    def _attack(self, side: Side, column: events.ColumnPlan, course: list[events.Event]) -> tuple[bool, int, str]:
        """Whether it went well for the side that suffered, how far from an objective it was, and its sentence."""
        target, sent = column["target"], blocks_sent(column, [each for each in course if each.side is side])
        won = any(isinstance(each, events.AttackWon) and each.position == target for each in course)
        result = next((e.result for e in course if isinstance(e, events.CloseCombat) and e.position == target), None)
        rear = any(isinstance(each, events.FacedAttack) and each.position == target for each in course)
        if won:
            key = "won-from-rear" if rear else "won"
        else:
            key = "shot" if result is None else "failed" if result <= 0 else "spent"
        slots = {"who": self._commander(sent[0]), "target": self.words.position(target), "margin": 1 - (result or 0)}
        return won == (side is self.side), nearest_objective(self.after, target)[0], self._say(key, side, **slots)

    def _other_blows(self) -> Iterator[str]:
        words, side = self.words, self.side
        if lost := [each.block for each in self._all(events.Eliminated) if each.side is side]:
            yield self._say("lost", side, blocks=words.listed(map(words.block, lost)))
        elif caught := [each for each in self._all(events.StillAdjacent) if each.side is side]:
            yield self._say("caught", side, at=words.at(caught[0].position))
        for wasted in self._all(events.NoAttack):
            if wasted.side is side and wasted.due:
                yield self._say("no-attack", side, count=wasted.due)
        if gone := [each.block for each in self._all(events.Removed) if each.side is side]:
            yield self._say("removed", side, blocks=words.listed(map(words.block, gone)))

    def _manoeuvre(self) -> str:
        """The march that ends nearest to an objective or, if the marches did harm, the one that leaves it.

        A move that shows a back to the enemy comes before either.
        """
        words, own = self.words, self.actor is self.side
        moves = [each for each in self._all(events.Move) if each.side is self.actor]
        turns = [each.position for each in self._all(events.TurnedAbout) if each.side is self.actor]
        exposed = self._turned(self.after) - self._turned(self.before) if own else set()
        if turns := [position for position in turns if position in exposed or not moves]:
            return self._say("turned-about", self.actor, at=words.at(turns[0]))
        if not (moves := [each for each in moves if each.position in exposed] or moves):
            return self._say("still", self.actor)

        def nearness(move: events.Move) -> tuple[int, int]:
            end = nearest_objective(self.after, move.position)[0]
            return (
                (nearest_objective(self.after, move.origin)[0], -end) if own and move.origin is not None else (end, 0)
            )

        move = min(moves, key=nearness)
        slots = {"block": words.block(move.block), "place": words.position(move.position)}
        if move.origin is None:
            return self._say("came", self.actor, **slots)
        key = "withdrew" if isinstance(move, events.Withdrew) else "marched"
        return self._say(key, self.actor, origin=words.position(move.origin), **slots)

    def _consequences(self) -> Iterator[str]:
        before, after, side, words = self.before, self.after, self.side, self.words
        for objective in after.objectives:
            area, keeper = objective.area, objective.control
            was, now = (is_contested(state, keeper.enemy, area) for state in (before, after))
            if objective.area in [each.area for each in before.objectives if each.control is keeper] and was != now:
                if keeper is side and was:
                    yield self._say("open", side, objective=words.area(area))
                elif keeper is not side and now:
                    yield self._say("closed", side, objective=words.area(area))
        if turned := sorted(self._turned(after) - self._turned(before)):
            yield self._say("turned", side, at=words.at(turned[0]))
        for arrival in self._all(events.Arrived):
            if arrival.side is not side:
                slots = {"who": words.command(arrival.command), "entry": words.entry(arrival.entry)}
                yield self._say("arrived", arrival.side, **slots)
        if moved := self._all(events.ObjectiveMoved) if side is Side.CONFEDERATE else []:
            yield self._say("objective-moved", side, objective=words.area(moved[-1].area))
        for declared in self._all(events.OrderDeclared):
            if declared.order is not before.armies[declared.side].order:
                yield self._say("order", declared.side, order=words.say(f"order.{declared.order}"))
        if after.outcome:
            yield words.sentence(f"outcome.{after.outcome.winner}.{after.outcome.reason}")
        elif (hours := hours_to_recover(after, side)) is not None and hours <= LATE and not after.clock.night:
            yield self._say("clock", side, count=hours + after.clock.hours)

    def _turned(self, state: State) -> set[int]:
        """The side's positions with the enemy on their rear area."""
        bordered, stacks = threat(state, self.side).bordered, state.lines[self.side].stacks
        return {p for p, stack in stacks.items() if bordered >> self.board.across(p, stack[0].front) & 1}
