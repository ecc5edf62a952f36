"""For the click benchmark: a player who lets the page do the chores."""

from gettysburg import Action, Game, Scenario, View, bots
from gettysburg.application.shortcuts.runner import ShortcutRunner
from gettysburg.rules.actions import Verb


class AcceptingBot:
    """`colonel`, but he takes the marked discards and guns, and what comes by road goes up the road."""

    def __init__(self, scenario: Scenario, seed: int) -> None:
        self.scenario, self.colonel = scenario, bots.create("colonel", scenario, seed)
        self.accepted: list[str] = []
        self.step = ""

    def decide(self, view: View, actions: list[Action]) -> Action:
        legal = {str(action): action for action in actions}
        # A step that has nothing left to ask ends by itself, and leaves its "done" unsaid.
        if self.accepted == ["done"] and view["step"] != self.step:
            self.accepted = []
        if not self.accepted:
            choice: Action = self.colonel.decide(view, actions)
            if choice.verb not in (Verb.RETURN, Verb.COMMIT, Verb.PLACE, Verb.ROAD):
                return choice
            offer = ShortcutRunner().offer(Game.imagine(view, 0, scenario=self.scenario))
            marked = offer["discard"] or offer["guns"] or offer["by_road"]
            self.accepted, self.step = marked["actions"][:] if marked else [str(choice)], view["step"]
        return legal[self.accepted.pop(0)]
