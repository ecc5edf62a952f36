"""What a download holds beside the game itself, under the save's key `extras`. The rules never read it.

A field that is missing has its default, and one that is not known is passed over, so a new one needs no new format.
web/lobby/setup/open-save.js reads `kind`, `side` and `bot`.
"""

from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, ValidationError

from gettysburg.application.games.hosted import HostedGame
from gettysburg.application.games.keys import Role
from gettysburg.application.shortcuts.lasting import Orders, in_force
from gettysburg.coach.reports.notes import Note, check_notes, printable
from gettysburg.game import Game
from gettysburg.saves.reading import damaged
from gettysburg.saves.writing import adapter
from gettysburg.scenario.sides import Side

KEY = "extras"


@dataclass
class SaveExtras:
    kind: Literal["screen", "computer"] = "screen"
    side: Side | None = None
    """That of the player who downloaded it."""
    bot: str | None = None
    orders: Orders = field(default_factory=dict)
    names: dict[Side, Annotated[str, AfterValidator(printable)]] = field(default_factory=dict)
    """The players' own, for a report."""
    notes: list[Note] = field(default_factory=list)
    """Those of the player who downloaded it, and no one else's."""


def extras_for(hosted: HostedGame, role: Role, notes: list[Note]) -> dict[str, Any]:
    """As a part of a save. It holds nothing that this role may not know."""
    metadata, side = hosted.metadata, role if isinstance(role, Side) else None
    bot = metadata.seats.players[side.enemy]["bot"] if side else None
    orders = own_orders(hosted.game, metadata.shortcuts.orders, role)
    names = {side: player["name"] for side, player in metadata.seats.players.items() if player["name"]}
    extras = SaveExtras("computer" if bot else "screen", side, bot, orders, names, notes)
    return {KEY: adapter(SaveExtras).dump_python(extras, mode="json")}


def own_orders(game: Game, orders: Orders, role: Role) -> Orders:
    blocks = game.state.blocks
    return {
        block: order for block, order in in_force(game.state, orders).items() if role in (blocks[block].side, "both")
    }


def read_extras(save: dict[str, Any], game: Game) -> SaveExtras:
    try:
        extras: SaveExtras = adapter(SaveExtras).validate_python(save.get(KEY, {}))
    except ValidationError as error:
        raise damaged(KEY, error) from None
    board = game.scenario.board
    for block, order in extras.orders.items():
        position, front = order.goal["position"], order.goal["front"]
        is_a_place = 0 <= position < len(board.positions) and front in board.areas_of[position]
        if block not in game.state.blocks or not is_a_place:
            raise damaged(f"{KEY}.orders.{block}", "there is no such block, or no such goal")
    try:
        check_notes(extras.notes, game)
    except ValueError as error:
        raise damaged(f"{KEY}.notes", str(error)) from None
    return extras
