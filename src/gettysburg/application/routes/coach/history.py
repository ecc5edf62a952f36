"""The scenes of the battle as it was, all in one answer, so that the page needs nothing more to go through them."""

from functools import cache

from pydantic_core import to_json

from gettysburg.application.app import Application
from gettysburg.application.games import presenting
from gettysburg.application.payloads.coach.history import BattleHistory, HistoryScene
from gettysburg.application.requests import Encoded, Request, Router
from gettysburg.coach.history.scenes import scene_scenario, scenes
from gettysburg.game import Game

router = Router("/api/history")


@router.route("GET", "")
async def history(app: Application, request: Request) -> Encoded:
    return Encoded(await app.jobs.in_thread(request.client, _history, request.lang))


@cache
def _history(lang: str) -> bytes:
    shown = [_scene(id) for id in scenes()]
    # The last scene's armies have every block that an earlier one's have.
    scenario = presenting.scenario_data(scene_scenario(shown[-1]["id"]), lang)
    return to_json(BattleHistory(scenario=scenario, scenes=shown))


def _scene(id: str) -> HistoryScene:
    game = Game.new(0, scenario=scene_scenario(id))
    view = game.view("spectator")
    return {
        **scenes()[id],
        "id": id,
        "day": view["clock"]["day"],
        "to_act": view["to_act"],
        "blocks": [
            {"id": b.id, "position": b.position, "front": b.front, "strength": b.strength, "reduced": b.reduced}
            for b in game.state.blocks.values()
            if b.place == "map"
        ],
        "objectives": view["objectives"],
        "works": view["works"],
    }
