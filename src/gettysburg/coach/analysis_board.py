"""A game imagined from one side's view, in which he can try both sides' moves."""

import random
from collections.abc import Iterable
from typing import cast

from gettysburg.bots import determinize
from gettysburg.bots.advice.outlook import chance_in
from gettysburg.game import Game
from gettysburg.rules.actions import Action
from gettysburg.scenario.model import Scenario
from gettysburg.scenario.sides import Side
from gettysburg.views.schema import View


class AnalysisGame(Game):
    played: tuple[str, ...] = ()
    """Every action since the view. They make the same game again, so any of them can be taken back."""

    @classmethod
    def of(cls, view: View, scenario: Scenario, guess: int, actions: Iterable[str] = ()) -> "AnalysisGame":
        game = cast(AnalysisGame, cls.from_state(determinize(view, scenario, random.Random(guess))))
        for action in actions:
            game.apply(action)
        return game

    @property
    def union_chance(self) -> float:
        return chance_in(self.state, Side.UNION)

    def apply(self, action: Action | str) -> None:
        super().apply(action)
        self.played += (str(action),)

    def undo(self) -> None:
        # Undo applies the phase's earlier actions again.
        played = self.played[:-1]
        super().undo()
        self.played = played
