"""From the scenario and the rules that a request names to a game that has not begun."""

from gettysburg.application.app import Application
from gettysburg.application.payloads.lobby import GameTerms
from gettysburg.application.refusals import Refusal
from gettysburg.application.storage.store import digest_of
from gettysburg.coach.history.scenes import scene_scenario, scenes
from gettysburg.game import Game
from gettysburg.scenario import loading
from gettysburg.scenario.handicaps import handicapped
from gettysburg.scenario.model import Scenario
from gettysburg.scenario.ruleset import OPTIONS


def offered_scenarios(app: Application) -> dict[str, Scenario]:
    own = {digest_of(scenario): scenario for scenario in app.settings.scenarios}
    return own | {name: loading.load(name) for name in loading.shipped()}


async def game_on(app: Application, client: str, terms: GameTerms) -> Game:
    scenario = await named_scenario(app, client, terms["scenario"])
    options = terms.get("options", scenario.ruleset.options)
    for option in options:
        if option not in OPTIONS:
            raise Refusal(422, "unknown-option", name=option, known=", ".join(OPTIONS))
    try:
        if handicap := terms.get("handicap"):
            scenario = await app.jobs.in_thread(client, handicapped, scenario, handicap)
        return Game.new(
            scenario=scenario, options={id: id in options for id in OPTIONS}, readings=terms.get("readings")
        )
    except ValueError as error:
        raise Refusal(422, "cannot-start", details=[str(error)]) from None


async def named_scenario(app: Application, client: str, name: str) -> Scenario:
    """One that is offered, uploaded or a scene. A request's word never reaches the loader, which takes paths."""
    if name in loading.shipped():
        return loading.load(name)
    if name in scenes():
        return scene_scenario(name)
    if scenario := offered_scenarios(app).get(name):
        return scenario
    if app.store.has_scenario(name):
        return await app.jobs.in_thread(client, app.store.scenario_reader(name))
    raise Refusal(422, "unknown-scenario", name=name)
