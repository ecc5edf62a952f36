"""`gettysburg compare` and `gettysburg tournament`: which bot is the stronger, and by how much."""

import json
from math import comb
from typing import Annotated

import typer

from gettysburg.cli import arena
from gettysburg.cli.arena import BOT

app = typer.Typer()


@app.command()
def compare(
    first: Annotated[str, typer.Argument(metavar="A", help=BOT)],
    second: Annotated[str, typer.Argument(metavar="B", help="The same.")],
    games: Annotated[int | None, typer.Option(help="Play exactly so many games, with no test.")] = None,
    elo0: Annotated[float | None, typer.Option(help="H0: A leads by this much. Default: 0.")] = None,
    elo1: Annotated[float | None, typer.Option(help="H1: A leads by this much. Default: 50.")] = None,
    alpha: Annotated[float | None, typer.Option(help="The chance of accepting H1 wrongly. Default: 0.05.")] = None,
    beta: Annotated[float | None, typer.Option(help="The chance of accepting H0 wrongly. Default: 0.05.")] = None,
    max_games: Annotated[int | None, typer.Option(help="Where a test gives up. Default: 2000.")] = None,
    seed: arena.Seed = None,
    scenario: arena.Scenario = "gettysburg",
    option: arena.Options = None,
    reading: arena.Readings = None,
    clock: arena.Clock = None,
    in_process: arena.InProcess = False,
    jobs: arena.Jobs = 1,
    scheduler: arena.Scheduler = None,
    as_json: arena.Json = False,
) -> None:
    """Test whether A is stronger than B, on paired games. Example: gettysburg compare colonel captain"""
    from gettysburg.arena import comparison, reports
    from gettysburg.arena.statistics.elo import Sprt

    test = {"elo0": elo0, "elo1": elo1, "alpha": alpha, "beta": beta}
    given = {name: value for name, value in test.items() if value is not None}
    if games is not None and (given or max_games is not None):
        raise typer.BadParameter("--games plays a fixed number, with no test. To limit a test, give --max-games")
    so_far: comparison.Comparison

    def progress(now: comparison.Comparison) -> None:
        nonlocal so_far
        so_far = now
        llr = "  LLR {:.2f} ({:.2f}, {:.2f})".format(now.sprt.llr(now.pairs), *now.sprt.bounds) if now.sprt else ""
        run.played(now.games, f"score {now.score:.0%}{llr}")

    with arena.running(games) as run:
        battle = arena.load(scenario, reading)
        sprt, limit = (Sprt(**given), max_games) if games is None else (None, games)
        so_far = comparison.compare(
            first, second, games=limit, sprt=sprt, seed=seed, scenario=battle, options=option or (), clock=clock,
            in_process=in_process, jobs=jobs, scheduler=scheduler, progress=progress,
        )  # fmt: skip
    names = (first, second)
    run.finish(
        json.dumps(reports.comparison_data(so_far, names))
        if as_json
        else "\n".join(reports.comparison_report(so_far, names))
    )


@app.command()
def tournament(
    players: Annotated[list[str], typer.Argument(metavar="BOT...", help=f"Two or more: {BOT}")],
    games: Annotated[int, typer.Option(help="Between each two players.")] = 20,
    seed: arena.Seed = None,
    scenario: arena.Scenario = "gettysburg",
    option: arena.Options = None,
    reading: arena.Readings = None,
    clock: arena.Clock = None,
    in_process: arena.InProcess = False,
    jobs: arena.Jobs = 1,
    scheduler: arena.Scheduler = None,
    as_json: arena.Json = False,
) -> None:
    """Rate several bots in a round robin. Example: gettysburg tournament random captain colonel"""
    from gettysburg.arena import reports, tournaments

    so_far: tournaments.Tournament

    def progress(now: tournaments.Tournament) -> None:
        nonlocal so_far
        so_far = now
        run.played(now.games)

    with arena.running(games * comb(len(players), 2)) as run:
        battle = arena.load(scenario, reading)
        so_far = tournaments.tournament(
            players, games=games, seed=seed, scenario=battle, options=option or (), clock=clock,
            in_process=in_process, jobs=jobs, scheduler=scheduler, progress=progress,
        )  # fmt: skip
    run.finish(
        json.dumps(reports.tournament_data(so_far, players))
        if as_json
        else "\n".join(reports.tournament_report(so_far, players))
    )
