"""A defender's automatic answers.

Whether a question is answered for him rests on the step and his wishes alone, never on what he holds. And the
wishes can give any answer that he could give by hand, so an answer that comes at once proves nothing more. That is why
he names the tokens to fire: "all that I can" would show that he holds no others.
"""

from collections.abc import Callable

from gettysburg.application.games.hosted import HostedGame
from gettysburg.application.payloads.online import AutoAnswers, AutoAnswersChange
from gettysburg.game import Game
from gettysburg.rules.actions import DONE, Action, Verb
from gettysburg.rules.steps import Step
from gettysburg.scenario.sides import Side
from gettysburg.views.schema import View

ALWAYS_ASK: AutoAnswers = {"artillery": "ask", "tokens": [], "hits": "ask", "leader": "ask", "losses": "ask"}


def changed(wishes: AutoAnswers, change: AutoAnswersChange) -> AutoAnswers:
    return {
        "artillery": change.get("artillery", wishes["artillery"]),
        "tokens": [
            token for token in wishes["tokens"] + change.get("add", []) if token not in change.get("remove", [])
        ],
        "hits": change.get("hits", wishes["hits"]),
        "leader": change.get("leader", wishes["leader"]),
        "losses": change.get("losses", wishes["losses"]),
    }


def give_answers(hosted: HostedGame) -> None:
    game, wishes = hosted.game, hosted.metadata.seats.auto_answers
    while (side := game.to_act) and side is not game.state.phase.side and side in wishes:
        action = answer(game, side, wishes[side])
        if not action:
            return
        hosted.apply(str(action))


def answer(game: Game, defender: Side, wishes: AutoAnswers) -> Action | None:
    """None if he wishes to be asked."""
    view, legal = game.view(defender), game.legal_actions()
    match view["step"]:
        case Step.DEFENSIVE_ARTILLERY if wishes["artillery"] != "ask":
            chosen = wishes["tokens"] if wishes["artillery"] == "chosen" else []
            placings = [each for each in legal if each.verb is Verb.PLACE and each.name in chosen]
            return max(placings, key=lambda each: game.scenario.tokens[each.name].strength, default=DONE)
        case Step.HITS if wishes["hits"] != "ask":
            return max(legal, key=lambda each: _column_size(view, defender.enemy, each.numbers[0]))
        case Step.DEFENDING_LEADER if wishes["leader"] != "ask":
            return (max if wishes["leader"] == "strongest" else min)(legal, key=_worth(view, defender))
        case Step.LOSS if wishes["losses"] != "ask":
            return (max if wishes["losses"] == "strongest" else min)(legal, key=_worth(view, defender))
    return None


def _column_size(view: View, attacker: Side, target: int) -> int:
    assert view["attack"]
    column = [each["target"] for each in view["attack"]["columns"]].index(target)
    return sum(block["column"] == column for block in view["armies"][attacker]["blocks"])


def _worth(view: View, side: Side) -> Callable[[Action], tuple[int, bool, bool]]:
    worths = {
        block["id"]: (face["strength"], face["iron"], not block["reduced"])
        for block in view["armies"][side]["blocks"]
        if (face := block["face"])
    }
    return lambda action: worths[action.name]
