"""`gettysburg simulate`: bots against bots."""

import json
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from gettysburg.cli import arena
from gettysburg.cli.arena import BOT

app = typer.Typer()


@app.command()
def simulate(
    union: Annotated[str, typer.Option(metavar="BOT", help=BOT)] = "captain",
    confederate: Annotated[str, typer.Option(metavar="BOT", help=BOT)] = "captain",
    games: Annotated[int, typer.Option(min=1, max=100_000)] = 10,
    seed: arena.Seed = None,
    scenario: arena.Scenario = "gettysburg",
    option: arena.Options = None,
    jobs: arena.Jobs = 1,
    scheduler: arena.Scheduler = None,
    save: Annotated[Path | None, typer.Option(metavar="DIR", help="Save each game, to open in the page.")] = None,
    plots: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Draw the run, and its first games as maps.")
    ] = None,
    as_json: arena.Json = False,
    line: Annotated[
        list[str] | None,
        typer.Option(metavar="PLACE", help="Repeat it to draw a line of battle. Default: the fishhook."),
    ] = None,
    landmark: Annotated[
        str | None, typer.Option(metavar="PLACE", help="Count the games whose first attack is beyond this place.")
    ] = None,
    secret_seed: Annotated[
        bool, typer.Option("--secret-seed", help="Draw a first seed that no bot can guess, whoever plays.")
    ] = False,
    clock: arena.Clock = None,
    in_process: arena.InProcess = False,
    reading: arena.Readings = None,
    trajectories: Annotated[Path | None, typer.Option(metavar="DIR", help="Write each decision as JSON Lines.")] = None,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace the files of an earlier run.")] = False,
) -> None:
    """Play bots against each other. Example: gettysburg simulate --union colonel --confederate captain --games 20"""
    from gettysburg.arena.measures import locate
    from gettysburg.arena.output import Output
    from gettysburg.arena.reports import summary_report
    from gettysburg.arena.running import seeds, workers
    from gettysburg.arena.running.one_game import GameSpec
    from gettysburg.arena.running.players import checked_player
    from gettysburg.arena.summary import summarise
    from gettysburg.game import Game
    from gettysburg.scenario.sides import Side

    if secret_seed and seed is not None:
        raise typer.BadParameter("give --seed or --secret-seed, not both")
    names, results = {"union": union, "confederate": confederate}, []
    first = seeds.secret_seed() if secret_seed else seeds.first_seed(seed, names.values())
    title = f"Union: {union}. Confederate: {confederate}"
    output = Output(range(first, first + games), title, save, trajectories, plots, overwrite)
    with arena.running(games) as run:
        battle = Game.new(first, scenario=arena.load(scenario, reading), options=option or ()).scenario
        locate(battle.board, [*(line or ()), *filter(None, [landmark])])
        players = {side: checked_player(names[side], clock, in_process) for side in Side}
        spec = GameSpec(first, players, battle.data, tuple(option or ()), False, clock, in_process, bool(trajectories))
        specs = [replace(spec, seed=each, keep_save=output.needs_save(each)) for each in output.seeds]
        output.prepare()
        try:
            with closing(workers.results(specs, jobs, scheduler)) as played:
                for result in played:
                    results.append(replace(result, save=None, trajectory=None))
                    run.played(len(results))
                    output.write_game(result)
        finally:
            output.write_plots(results, battle)
    summary = summarise(results, battle, line or None, landmark)
    run.finish(json.dumps({**summary, "seed": first}) if as_json else "\n".join(summary_report(summary, names, first)))
