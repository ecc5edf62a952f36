"""A game in the shape that the page reads. It needs a `Game` and nothing of the server's."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from pydantic_core import to_jsonable_python

from gettysburg.application.games.metadata import Published
from gettysburg.application.payloads.lobby import Player
from gettysburg.application.payloads.playing import LogEntry, Presentation, WhyNot
from gettysburg.application.payloads.replay import Fire, Frame, Holder, Replay
from gettysburg.application.payloads.scenario import ScenarioData
from gettysburg.application.shortcuts.runner import before_the_pick
from gettysburg.game import Frame as UntoldFrame
from gettysburg.game import Game
from gettysburg.rules.actions import written
from gettysburg.rules.queries.fire import fire_from, screens
from gettysburg.scenario.bits import ids_of, mask_of
from gettysburg.scenario.caching import scenario_cache
from gettysburg.scenario.model import Scenario
from gettysburg.scenario.sides import SIDES, Side
from gettysburg.text.catalogue import say
from gettysburg.text.log import SHARE_A_LINE, march, places, sentence
from gettysburg.text.names import names
from gettysburg.text.prompts import prompt
from gettysburg.text.refusals import refusal
from gettysburg.text.scenarios import title
from gettysburg.text.wording import Wording


@scenario_cache(maxsize=16)
def scenario_data(scenario: Scenario, lang: str) -> ScenarioData:
    return {
        "id": scenario.id,
        "board": to_jsonable_python(scenario.board),
        "names": names(scenario, lang),
        "commands": to_jsonable_python(scenario.commands),
        "units": to_jsonable_python(scenario.units),
        "tokens": to_jsonable_python(scenario.tokens),
        "forces": {
            side: {
                "corps": dict(force.corps),
                "bands": to_jsonable_python(force.bands),
                "schedule": to_jsonable_python(force.schedule),
            }
            for side, force in scenario.forces.items()
        },
        "days": [{"number": day.number, "start": day.start, "end": day.end} for day in scenario.days],
        "victory": to_jsonable_python(scenario.victory),
        "battlefield": list(scenario.marker_ground),
        "numbers": to_jsonable_python(scenario.ruleset.values("numbers")),
    }


def presentation(game: Game, viewer: str, lang: str, since: int = 0) -> Presentation:
    view, acts = game.view(viewer), viewer == game.to_act
    legal = game.legal_actions() if acts else []
    return {
        "view": view,
        "legal": list(map(written, legal)),
        "earlier": list(map(written, before_the_pick(game))) if acts else [],
        "can_undo": acts and game.can_undo,
        "prompt": prompt(view, game.scenario, lang, legal),
        "preview": game.preview(viewer),
        "log": _entries(game.log(viewer, since), game.scenario, lang),
        "log_length": game.log_length(viewer),
    }


def watched(game: Game, viewpoint: str, lang: str, since: int) -> Presentation:
    """A spectator's, with the secrets of one side or of both."""
    shown = frame(game.published(viewpoint, since), game.scenario, lang)
    public = presentation(game, "spectator", lang, game.log_length("spectator"))
    return {**public, "view": {**shown["view"], "viewer": "spectator"}, "log": shown["log"]}


def why_not(game: Game, action: str, lang: str) -> WhyNot:
    """For the side to act alone: the answer rests on his secrets."""
    if error := game.why_not(action):
        return {"legal": False, "sentence": refusal(error, game.scenario, lang), "rule": error.why.rule}
    return {"legal": True, "sentence": "", "rule": ""}


def replay(game: Game, viewer: str, lang: str) -> Replay:
    return {"frames": [frame(each, game.scenario, lang) for each in game.replay(viewer)]}


def fire(scenario: Scenario, holders: list[Holder]) -> Fire:
    held = {side: mask_of(each["position"] for each in holders if each["side"] == side) for side in Side}

    def extended(holder: Holder) -> list[int]:
        side, front = Side(holder["side"]), holder["front"]
        blocks = screens(scenario.ruleset, held[side], held[side.enemy])
        return ids_of(fire_from(scenario.board, holder["position"], front, blocks) ^ 1 << front)

    return {"fire": [{**each, "extended": extended(each)} for each in holders]}


def frame(untold: UntoldFrame, scenario: Scenario, lang: str) -> Frame:
    return {"view": untold["view"], "log": _entries(untold["events"], scenario, lang)}


def _entries(events: Iterable[dict[str, Any]], scenario: Scenario, lang: str) -> list[LogEntry]:
    return [_entry(event, scenario, lang) for event in events]


def _entry(event: dict[str, Any], scenario: Scenario, lang: str) -> LogEntry:
    told = sentence(event, scenario, lang)
    entry: LogEntry = {"index": event["index"], "event": event, "sentence": told, "places": places(event)}
    if event["kind"] in SHARE_A_LINE:
        entry["march"] = march(event, scenario, lang)
    return entry


def moment(published: Published, scenario: Scenario, lang: str) -> str:
    """The battle's day and hour, in words."""
    day, hour = Wording(scenario, lang).day(published.day), published.hour
    return say(lang, "time.night" if hour is None else "time.moment", day=day, hour=hour)


def file_stem(published: Published, scenario: Scenario, lang: str) -> str:
    """What the game's files are called."""
    words = f"gettysburg {title(scenario, lang)[:60]} {moment(published, scenario, lang)}"
    return "-".join(re.findall(r"\w+", words.lower()))


def player_name(player: Player, side: Side, lang: str) -> str:
    if bot := player["bot"]:
        return say(lang, "online.computer", level=say(lang, f"lobby.bot.{bot}"))
    return player["name"] or say(lang, f"online.unnamed.{side}")


def player_names(players: Mapping[Side, Player], lang: str) -> dict[Side, str]:
    """Of the sides whose players have one."""
    return {
        side: player_name(players[side], side, lang) for side in SIDES if players[side]["name"] or players[side]["bot"]
    }
