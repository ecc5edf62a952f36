"""The ways to place a side's artillery that are worth trying: those that no other is at least as strong as."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations_with_replacement, product
from operator import ge

from gettysburg import referee
from gettysburg.rules.queries.attacking import bar_to_token
from gettysburg.rules.state import State
from gettysburg.scenario.sides import Side

GunPlacement = list[tuple[str, int]]
"""Tokens, each with its position."""


class TokenSupply:
    """Tokens from which a side may take at most `limit`: its tray or, for the hidden side, all that may be in it."""

    def __init__(self, state: State, side: Side, tokens: Sequence[str], positions: Sequence[int], limit: int) -> None:
        self.stock, self.positions, self.limit = Counter(tokens), positions, limit
        self.tokens = state.scenario.tokens
        self.usable: dict[tuple[int, int], list[str]] = {}
        """By position and strength."""
        for position, token in product(positions, sorted(self.stock)):
            if not bar_to_token(state, side, token, position):
                self.usable.setdefault((position, self.tokens[token].strength), []).append(token)

    def defences(self, counts: Mapping[int, int]) -> list[GunPlacement]:
        """With so many tokens on each position (8.4)."""
        kept: list[tuple[list[int], GunPlacement]] = []
        for batteries in product(*(self._batteries(position, count) for position, count in counts.items())):
            strengths = [strength for battery in batteries for strength in battery]
            if any(all(map(ge, better, strengths)) for better, _ in kept):
                continue
            if (placing := self._fill(list(counts), batteries)) is not None:
                kept.append((strengths, placing))
        return [placing for _, placing in kept]

    def all_defences(self) -> Iterator[GunPlacement]:
        """For every number of tokens on each position, since the attacker sees that. The most come first."""
        numbers = product(range(referee.MOST_DEFENDING_TOKENS, -1, -1), repeat=len(self.positions))
        for counts in sorted(numbers, key=sum, reverse=True):
            if sum(counts) <= self.limit:
                yield from self.defences(dict(zip(self.positions, counts, strict=True)))

    def fullest_defences(self) -> Iterator[GunPlacement]:
        """Against an attacker who is taken to see everything, a token more never hurts."""
        kept: list[Counter[tuple[int, int]]] = []
        for placing in self.all_defences():
            # So many tokens of at least each strength, on each position.
            guns = Counter((at, each + 1) for token, at in placing for each in range(self.tokens[token].strength))
            if not any(guns <= better for better in kept):
                kept.append(guns)
                yield placing

    def volleys(self) -> list[GunPlacement]:
        """The attacker's (8.5). A position's tokens count only by their hits (8.7), so the others stay silent."""
        kept: list[tuple[list[bool], GunPlacement]] = []
        for batteries in product(*map(self._hitting, self.positions)):
            firing = list(map(bool, batteries))
            if sum(map(len, batteries)) > self.limit or any(all(map(ge, better, firing)) for better, _ in kept):
                continue
            if (placing := self._fill(self.positions, batteries)) is not None:
                kept = [each for each in kept if not all(map(ge, firing, each[0]))] + [(firing, placing)]
        return sorted((placing for _, placing in kept), key=len, reverse=True)

    def _batteries(self, position: int, count: int) -> list[tuple[int, ...]]:
        """The strengths of so many tokens, the strongest first."""
        strengths = [each for each in reversed(referee.TOKEN_STRENGTHS) if (position, each) in self.usable]
        return list(combinations_with_replacement(strengths, count))

    def _hitting(self, position: int) -> list[tuple[int, ...]]:
        """The batteries that score a hit with no token to spare, and then the empty one."""
        every = [each for count in range(1, referee.MOST_POINTS + 1) for each in self._batteries(position, count)]
        hit = referee.bombardment_hits
        return [*(each for each in every if hit([each]) and not hit([each[:-1]])), ()]

    def _fill(self, positions: Sequence[int], batteries: Sequence[tuple[int, ...]]) -> GunPlacement | None:
        """Tokens of these strengths, if the stock has them all."""
        slots = [(position, each) for position, battery in zip(positions, batteries, strict=True) for each in battery]

        def fill(placing: GunPlacement) -> GunPlacement | None:
            if len(placing) == len(slots):
                return placing
            slot = slots[len(placing)]
            for token in self.usable[slot]:
                is_left = sum(token == taken for taken, _ in placing) < self.stock[token]
                if is_left and (filled := fill([*placing, (token, slot[0])])):
                    return filled
            return None

        return fill([])
