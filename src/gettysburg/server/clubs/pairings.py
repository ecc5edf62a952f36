"""The games between a club's members: making them, ending those that were settled, and showing them."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from gettysburg.application.app import Application
from gettysburg.application.games.clocks import Clocks
from gettysburg.application.games.keys import Role
from gettysburg.application.games.metadata import COACHING_TOOLS, CoachingTerms, Metadata
from gettysburg.application.payloads.clubs import PairingView, Settlement
from gettysburg.application.payloads.lobby import Player
from gettysburg.application.refusals import Refusal
from gettysburg.application.storage.store import DAMAGE, Store
from gettysburg.game import Game
from gettysburg.scenario.sides import Side
from gettysburg.server.clubs.membership import Member, all_members
from gettysburg.server.clubs.terms import Terms
from gettysburg.text.scenarios import title
from gettysburg.views.schema import SideName

MADE_AT_ONCE = 8
"""Of a league's games. Other requests wait while they are stored."""


class Pairing(NamedTuple):
    id: int
    club: str
    league: str | None
    open_seat: str | None
    union: int
    confederate: int
    terms: bytes
    game: str | None
    winner: SideName | None
    """On the board."""
    settlement: Settlement | None
    ended: float | None
    """When it got a winner or a settlement."""

    @property
    def result(self) -> SideName | None:
        return None if self.settlement == "void" else self.settlement or self.winner


def select_pairings(store: Store, condition: str, *values: object) -> list[Pairing]:
    return list(map(Pairing._make, store.db.execute(f"SELECT * FROM pairings WHERE {condition}", values)))


def pairing_view(store: Store, pairing: Pairing, members: Mapping[int, Member], lang: str) -> PairingView:
    """It holds only what a spectator of the game is told."""
    view: PairingView = {
        "id": pairing.id,
        "game": pairing.game,
        "league": pairing.league,
        "title": title(Terms.read(pairing.terms), lang),
        "union": members[pairing.union].named,
        "confederate": members[pairing.confederate].named,
        "winner": pairing.result,
        "settlement": pairing.settlement,
        "to_act": None,
        "absent": [],
        "updated": pairing.ended,
    }
    if pairing.game and not pairing.ended:
        # A damaged game says so when it is opened.
        with suppress(*DAMAGE):
            metadata = store.metadata(pairing.game)
            view["to_act"], view["updated"] = metadata.heartbeat("spectator")["to_act"], metadata.published.updated
            view["absent"] = [side.value for side in metadata.clocks.awaited] if metadata.clocks else []
    return view


async def new_games(app: Application, client: str, terms: Terms, count: int) -> list[Game]:
    scenario = app.store.scenario_reader(terms.digest)
    return await app.jobs.in_thread(client, lambda: [Game.new(scenario=scenario()) for _ in range(count)])


def seat_members(
    app: Application, game: Game, terms: Terms, members: Mapping[Side, Member], record: Callable[[Metadata], None]
) -> str:
    """Gives the game's id. `record` writes the pairing, in the same transaction."""
    players: dict[Side, Player] = {side: {"name": members[side].name, "bot": None, "seated": True} for side in Side}
    roles: dict[bytes, Role] = {members[side].hash: side for side in Side}
    clocks = Clocks.new(terms.clock, game) if terms.clock else None
    if clocks:
        clocks.awaited = list(Side)
    coaching = CoachingTerms(terms.coaching, COACHING_TOOLS if terms.coaching else [])
    hosted = app.games.open(game, "online", Side.UNION, players, roles, also=record, clocks=clocks, coaching=coaching)
    return hosted.metadata.id


async def catch_up(app: Application, client: str, club: str, league: str) -> None:
    """Makes the games that a league lacks, and ends those that were given to a side.

    That takes too long for one transaction, so whatever a crash leaves undone is done when the league is next shown.
    """
    unmade = f"club = ? AND league = ? AND game IS NULL AND settlement IS NULL LIMIT {MADE_AT_ONCE}"
    while due := select_pairings(app.store, unmade, club, league):
        games = await new_games(app, client, Terms.read(due[0].terms), len(due))
        # Another request may have made or settled some meanwhile.
        _make(app, club, select_pairings(app.store, unmade, club, league), games)
        await app.store.committed()
        await app.store.ready()
    awarded = "club = ? AND league = ? AND game NOTNULL AND winner IS NULL AND settlement != 'void'"
    for pairing in select_pairings(app.store, awarded, club, league):
        # The settlement of a damaged game stands all the same.
        with suppress(Refusal):
            await _end(app, client, pairing)


def _make(app: Application, club: str, due: Sequence[Pairing], games: Sequence[Game]) -> None:
    def record(pairing: Pairing, metadata: Metadata) -> None:
        app.store.db.execute("UPDATE pairings SET game = ? WHERE id = ?", (metadata.id, pairing.id))
        # Each player is told of the league once, and not of each of its games.
        metadata.seats.notified = True

    members = all_members(app.store, club)
    for pairing, game in zip(due, games, strict=False):
        seated = {Side.UNION: members[pairing.union], Side.CONFEDERATE: members[pairing.confederate]}
        made = seat_members(app, game, Terms.read(pairing.terms), seated, partial(record, pairing))
        # A large league would push the games that are being played out of memory.
        app.games.cache.drop(made)


async def _end(app: Application, client: str, pairing: Pairing) -> None:
    assert pairing.game
    await app.games.load(pairing.game, client, app.jobs.in_thread)
    for latest in select_pairings(app.store, "id = ? AND winner IS NULL AND settlement != 'void'", pairing.id):
        with app.games.changing(hosted := app.games.get(pairing.game)):
            hosted.resign(Side(str(latest.settlement)).enemy)
