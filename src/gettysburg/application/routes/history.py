"""The scenes of the battle as it was, all in one answer, so that the page needs nothing more to go through them."""

from functools import cache

from pydantic_core import to_json

from gettysburg.application.app import Application
from gettysburg.application.games import presenting
from gettysburg.application.payloads.history import BattleHistory, HistoryScene
from gettysburg.application.requests import Encoded, Request, Router
from gettysburg.coach.history.scenes import scene_scenario, scenes
from gettysburg.game import Game
from gettysburg.views.redaction import ALL

router = Router("/api/history")


@router.route("GET", "")
async def history(app: Application, request: Request) -> Encoded:
    return Encoded(await app.jobs.in_thread(request.client, _history, request.lang))


@cache
def _history(lang: str) -> bytes:
    shown: list[HistoryScene] = [
        {**staging, "id": id, "view": Game.new(0, scenario=scene_scenario(id)).published(ALL, 0)["view"]}
        for id, staging in scenes().items()
    ]
    # The last scene's armies have every block that an earlier one's have.
    scenario = presenting.scenario_data(scene_scenario(shown[-1]["id"]), lang)
    return to_json(BattleHistory(scenario=scenario, scenes=shown))
