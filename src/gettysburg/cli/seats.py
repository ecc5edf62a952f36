"""`games`, `seat`, `clubs` and `club-link`: the host's help for whoever has lost his link."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from gettysburg.cli.hosting import DATA_DIR, DataDir, fail
from gettysburg.scenario.sides import Side
from gettysburg.server.database import DataError

if TYPE_CHECKING:
    from gettysburg.application.storage.store import Store

app = typer.Typer()


def _page(url: str) -> str:
    if not url.startswith(("http://", "https://")):
        fail(f"--url must start with http:// or https://, and {url!r} does not.")
    return url.partition("#")[0].rstrip("/")


Url = Annotated[str, typer.Option(help="The address at which players open the page.", callback=_page)]


@contextmanager
def _store(data_dir: Path) -> Iterator["Store"]:
    from gettysburg.server.devices import reissuing

    try:
        with reissuing.opened(data_dir) as store:
            yield store
    except DataError as error:
        fail(str(error))


@app.command()
def games(data_dir: DataDir = DATA_DIR) -> None:
    """List the hosted games, the latest first, with their ids and players."""
    from gettysburg.server.devices import reissuing

    with _store(data_dir) as store:
        for game in reissuing.games(store):
            # A name is a stranger's text, and `repr` keeps it from steering the terminal.
            names = {
                side: f"computer ({player['bot']})" if player["bot"] else repr(player["name"])
                for side, player in game.seats.players.items()
                if player["seated"]
            }
            players = "  ".join(f"{side}: {names.get(side, 'nobody yet')}" for side in Side)
            standing = "over" if game.published.outcome else f"{game.published.to_act} to act"
            played = datetime.fromtimestamp(game.published.updated)
            typer.echo(f"{game.id}  {played:%Y-%m-%d %H:%M}  {game.kind:8}  {standing:18}  {players}")


@app.command()
def seat(
    game: Annotated[str, typer.Argument(help="Its id: what follows #/game/ in its address.")],
    side: Annotated[Side, typer.Argument(case_sensitive=False, help="Either will do for a game at one screen.")],
    url: Url,
    data_dir: DataDir = DATA_DIR,
) -> None:
    """Issue a new link for a seat, even while the server runs. The seat's old link stops working."""
    from gettysburg.server.devices import reissuing

    game = game.strip().lower()
    with _store(data_dir) as store:
        secret = reissuing.reissue(store, game, side)
    typer.echo(f"{url}/#/seat/{game}/{secret}")
    typer.echo(
        "It shows that side's hidden blocks: send it to the seat's owner alone, never through his opponent.", err=True
    )


@app.command()
def clubs(data_dir: DataDir = DATA_DIR) -> None:
    """List the hosted clubs, with their ids."""
    from gettysburg.server.clubs.membership import present_members

    with _store(data_dir) as store:
        for id, name in store.db.execute("SELECT id, name FROM clubs ORDER BY name").fetchall():
            typer.echo(f"{id}  {name!r}  members: {len(present_members(store, id))}")


@app.command()
def club_link(
    club: Annotated[str, typer.Argument(help="Its id: what follows #/club/ in its address.")],
    url: Url,
    member: Annotated[str | None, typer.Option(help="The name of the member whom it is for.")] = None,
    organiser: Annotated[bool, typer.Option("--organiser", help="It is for the organiser.")] = False,
    data_dir: DataDir = DATA_DIR,
) -> None:
    """Issue a new link for a club's member or organiser, even while the server runs. His old one stops working."""
    from gettysburg.server.devices import reissuing

    if organiser == (member is not None):
        fail("Give either --member NAME or --organiser.")
    club = club.strip().lower()
    with _store(data_dir) as store:
        if member is None:
            typer.echo(f"{url}/#/organiser/{reissuing.reissue_organiser(store, club)}")
        else:
            typer.echo(f"{url}/#/member/{reissuing.reissue_member(store, club, member)}")
    typer.echo("Send it to its owner alone, never through another player.", err=True)
