"""`gettysburg report`: a saved game, written up."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from gettysburg import coach, saves
from gettysburg.application.games.presenting import player_name, player_names
from gettysburg.application.games.save_extras import SaveExtras, read_extras
from gettysburg.application.payloads.lobby import Player
from gettysburg.bots import NAMES
from gettysburg.cli.hosting import fail
from gettysburg.coach.reports.composing import Commentary, compose
from gettysburg.coach.reports.formats import SUFFIXES, Written, write
from gettysburg.game import Game
from gettysburg.scenario.sides import SIDES, Side
from gettysburg.text.catalogue import say
from gettysburg.text.languages import check_language

app = typer.Typer()

FORMATS = {suffix: format for format, suffix in SUFFIXES.items()}


class Viewer(StrEnum):
    ALL = "all"
    UNION = "union"
    CONFEDERATE = "confederate"
    SPECTATOR = "spectator"


@app.command()
def report(
    save: Annotated[Path, typer.Argument(help="A downloaded game's .json.")],
    output: Annotated[
        Path,
        typer.Option(
            "--output", "-o", metavar="FILE", help="Its ending gives the format: .html, .md, or .txt for BoardGameGeek."
        ),
    ],
    viewer: Annotated[
        Viewer | None,
        typer.Option(help="Whose secrets to show. By default all once it is over, and else those of its downloader."),
    ] = None,
    lang: Annotated[str, typer.Option(help="The report's language: en or it.")] = "en",
    review: Annotated[bool, typer.Option(help="Review a finished game, which takes up to a minute.")] = True,
    force: Annotated[bool, typer.Option("--force", help="Replace files that are there already.")] = False,
) -> None:
    """Write a game up, with maps, its notes and its losses. Example: gettysburg report game.json --output game.html"""
    format = FORMATS.get(output.suffix.lower())
    if not format:
        fail(f"{output}: give it a name that ends in .html, in .md for Markdown, or in .txt for BoardGameGeek")
    if not output.parent.is_dir():
        fail(f"{output.parent}: there is no such folder")
    _check_free([output], force)
    try:
        check_language(lang)
        data = saves.read_json(saves.read_file(save))
        game = Game(saves.from_data(data))
        extras = read_extras(data, game)
    except saves.SaveError as error:
        fail(f"{save}: {error}")
    except ValueError as error:
        fail(str(error))
    except OSError as error:
        fail(f"{save}: {error.strerror}")
    if viewer is Viewer.ALL and not game.outcome:
        fail(f"{save}: the game is not over, so its report can show the secrets of one side at most")
    players = _players(extras)
    author = player_name(players[extras.side], extras.side, lang) if extras.side else say(lang, "report.author")
    if reviews := review and game.outcome and viewer in (None, Viewer.ALL):
        typer.echo("Reviewing the game; --no-review leaves that out.", err=True)
    composed = compose(
        game,
        str(viewer or ("all" if game.outcome else extras.side or "spectator")),
        lang,
        players=player_names(players, lang),
        commentaries=[Commentary(author, extras.notes)],
        review=coach.review(game) if reviews else None,
    )
    _store(write(composed, format, output.stem), output, force)


def _players(extras: SaveExtras) -> dict[Side, Player]:
    bots = {extras.side.enemy: extras.bot} if extras.side and extras.bot in NAMES else {}
    return {side: {"name": extras.names.get(side, ""), "bot": bots.get(side), "seated": True} for side in SIDES}


def _store(written: Written, output: Path, force: bool) -> None:
    import resvg_py  # Late, so that other commands start quickly.

    pictures = {output.with_name(name): svg for name, svg in written.pictures.items()}
    _check_free(list(pictures), force)
    try:
        for file, svg in pictures.items():
            file.write_bytes(resvg_py.svg_to_bytes(svg))
        output.write_text(written.text, encoding="utf-8")
    except OSError as error:
        fail(f"{error.filename or output}: {error.strerror}")
    typer.echo(f"Wrote {output}" + (f", and its pictures {min(pictures)} to {max(pictures)}" if pictures else ""))


def _check_free(files: list[Path], force: bool) -> None:
    """An earlier report may have been edited since."""
    for file in files:
        if file.exists() and not force:
            fail(f"{file} is already there. Give another name, or --force to replace it")
