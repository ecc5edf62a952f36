"""The `gettysburg` command."""

import typer

from gettysburg.cli import check, hosting, referee, scenario, simulate

app = typer.Typer(
    help="An unofficial way to play The Guns of Gettysburg, Bowen Simmons's block wargame.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.add_typer(hosting.app)
app.add_typer(simulate.app)
app.add_typer(check.app)
app.add_typer(referee.app, name="referee")
app.add_typer(scenario.app, name="scenario")
