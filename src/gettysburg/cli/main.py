"""The `gettysburg` command."""

import io
import sys
from typing import Annotated, Any

import typer

from gettysburg import __version__
from gettysburg.cli import check, compare, hosting, referee, report, scenario, seats, simulate


class App(typer.Typer):
    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        # A pipe on Windows gets a code page that lacks our minus signs and arrows, and users' own names.
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(encoding="utf-8", errors="backslashreplace")
        return super().__call__(*args, **kwargs)


app = App(
    help="An unofficial way to play The Guns of Gettysburg, Bowen Simmons's block wargame.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)


def _print_version(asked: bool) -> None:
    if asked:
        typer.echo(f"gettysburg {__version__}")
        raise typer.Exit


@app.callback()
def main(
    version: Annotated[
        bool, typer.Option("--version", help="Print the version.", callback=_print_version, is_eager=True)
    ] = False,
) -> None:
    pass


app.add_typer(hosting.app)
app.add_typer(seats.app)
app.add_typer(simulate.app)
app.add_typer(compare.app)
app.add_typer(check.app)
app.add_typer(report.app)
app.add_typer(referee.app, name="referee")
app.add_typer(scenario.app, name="scenario")
