"""A game as the frames of an animation. The page makes a GIF of them."""

from typing_extensions import TypedDict

from gettysburg.coach.reports.account import Account
from gettysburg.coach.reports.composing import phases_of
from gettysburg.coach.reports.document import Picture, framed
from gettysburg.coach.reports.maps import Maps
from gettysburg.coach.reports.phases import MOVES, Phase
from gettysburg.game import Game
from gettysburg.text.wording import Wording

PIXELS = 800
MARCH_MS, FIGHT_MS, END_MS = 350, 900, 3_000


class Still(TypedDict):
    svg: str
    milliseconds: int


class Animation(TypedDict):
    ground: str
    """SVG that lies under every still."""
    stills: list[Still]


def animation(game: Game, viewer: str, lang: str) -> Animation:
    """One still for each phase in which a block moves or fights, and one for the end."""
    words, (*played, last) = Wording(game.scenario, lang), phases_of(game, viewer)
    maps, account = Maps(words), Account(words)
    shown = [phase for phase in played if phase.assaults or phase.of_kind(*MOVES)]
    box = maps.box_round([point for phase in (*shown, last) for point in maps.extent(phase)])

    def still(phase: Phase, milliseconds: int) -> Still:
        overlay = maps.overlay(phase, box, account.when(phase.view))
        return {"svg": framed(box, overlay, PIXELS), "milliseconds": milliseconds}

    stills = [still(phase, FIGHT_MS if phase.assaults else MARCH_MS) for phase in shown]
    return {
        "ground": Picture("", box, maps.names(box)).svg(maps.ground, PIXELS),
        "stills": [*stills, still(last, END_MS)],
    }
