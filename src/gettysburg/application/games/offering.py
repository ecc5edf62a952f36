"""A scenario as the form for a new game shows it."""

from gettysburg.application.payloads.lobby import ScenarioInfo
from gettysburg.scenario.handicaps import Handicap, handicaps_for
from gettysburg.scenario.loading import SET_PIECES
from gettysburg.scenario.measured import LEAST_GAIN, gain, minutes, self_play
from gettysburg.scenario.model import Scenario
from gettysburg.text.scenarios import description, title


def scenario_info(name: str, scenario: Scenario, lang: str) -> ScenarioInfo:
    """`name` is what a request calls it: a shipped one's id, or else a digest, of which nothing is measured."""
    measured = self_play().get(name)
    return {
        "id": name,
        "title": title(scenario, lang),
        "description": description(scenario, lang),
        "days": len(scenario.days),
        "revision": scenario.ruleset.revision,
        "options": scenario.ruleset.options,
        "readings": scenario.ruleset.values("readings"),
        "set_piece": name in SET_PIECES,
        "self_play": measured,
        "minutes": {side: minutes(count) for side, count in measured.get("decisions", {}).items()} if measured else {},
        "handicaps": [
            {"id": each.value, "side": each.side.value, "self_play": self_play().get(name + each.suffix)}
            for each in handicaps_for(scenario)
            if _is_worth_offering(name, each)
        ],
    }


def _is_worth_offering(name: str, handicap: Handicap) -> bool:
    """In a scenario that has been measured, it must have been seen to help."""
    plain, helped = self_play().get(name), self_play().get(name + handicap.suffix)
    return not plain or bool(helped and gain(plain, helped, handicap.side) >= LEAST_GAIN)
