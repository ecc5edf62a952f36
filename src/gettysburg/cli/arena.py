"""What the arena's commands share: their flags, the progress bar, and how a run ends."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Annotated

import typer

from gettysburg.scenario import model

BOT = "random, lieutenant, captain, colonel, general, a profile's FILE.toml, or your own module:Class."
INTERRUPTED = 130

Seed = Annotated[int | None, typer.Option(help="The first seed. Default: a secret if your own class plays, else 1.")]
Scenario = Annotated[str, typer.Option(help="A shipped scenario, or a file.")]
Options = Annotated[list[str] | None, typer.Option(help="An optional rule. Repeat it for more.")]
Readings = Annotated[
    list[str] | None, typer.Option(metavar="NAME=VALUE", help="A reading of the aid. Repeat it for more.")
]
Jobs = Annotated[int, typer.Option(min=1, max=512, help="Worker processes.")]
Scheduler = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Play on a Dask cluster instead.")]
Clock = Annotated[float | None, typer.Option(metavar="SECONDS", help="A bot that takes longer over a move forfeits.")]
InProcess = Annotated[bool, typer.Option("--in-process", help="Trust your bot, and run it where a debugger can.")]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]


def load(scenario: str, readings: list[str] | None) -> model.Scenario:
    from gettysburg.cli.revision import tell_if_older
    from gettysburg.game import Game

    chosen = {name: value for name, _, value in (each.partition("=") for each in readings or ())}
    return tell_if_older(Game.new(0, scenario=scenario, readings=chosen or None).scenario)


class Run:
    def __init__(self, show: Callable[[int, str], object]) -> None:
        self._show = show
        self.games = 0
        self.status = 0
        """What the command exits with, once it has reported."""

    def played(self, games: int, note: str = "") -> None:
        self.games = games
        self._show(games, note)

    def finish(self, report: str) -> None:
        typer.echo(report)
        if self.status:
            raise typer.Exit(self.status)


@contextmanager
def running(total: int | None) -> Iterator[Run]:
    """If Ctrl-C or an error stops the games, the command goes on to report those that finished, if any did."""
    from rich import progress as columns
    from rich.console import Console

    from gettysburg.arena import ArenaError

    console = Console(stderr=True)
    bar = columns.Progress(
        columns.TextColumn("Playing"),
        columns.BarColumn(),
        columns.MofNCompleteColumn(),
        columns.TimeRemainingColumn() if total else columns.TimeElapsedColumn(),
        columns.TextColumn("{task.fields[note]}"),
        console=console,
        disable=not console.is_terminal,
        transient=True,
    )
    task = bar.add_task("", total=total, note="")
    run = Run(lambda games, note: bar.update(task, completed=games, note=note))
    try:
        with bar:
            yield run
    except KeyboardInterrupt:
        typer.echo(f"Stopped. Games finished: {run.games}", err=True)
        run.status = INTERRUPTED
    except (ValueError, OSError, ArenaError) as error:
        typer.echo(f"Error: {error}", err=True)
        run.status = 1
    if not run.games:
        raise typer.Exit(run.status)
