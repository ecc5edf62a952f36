"""`gettysburg simulate`: bots against bots."""

import json
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from gettysburg.cli import arena
from gettysburg.cli.arena import BOT

if TYPE_CHECKING:
    from gettysburg.arena.summary import Summary

app = typer.Typer()


@app.command()
def simulate(
    union: Annotated[str, typer.Option(metavar="BOT", help=BOT)] = "captain",
    confederate: Annotated[str, typer.Option(metavar="BOT", help=BOT)] = "captain",
    games: Annotated[int, typer.Option(min=1, max=100_000)] = 10,
    seed: Annotated[int, typer.Option(help="The first game's seed; the others count up from it.")] = 1,
    scenario: arena.Scenario = "gettysburg",
    option: arena.Options = None,
    jobs: arena.Jobs = 1,
    scheduler: arena.Scheduler = None,
    save: Annotated[Path | None, typer.Option(metavar="DIR", help="Save each game, to open in the page.")] = None,
    plots: Annotated[Path | None, typer.Option(metavar="DIR", help="Draw endings.svg and battlefield.svg.")] = None,
    as_json: arena.Json = False,
    line: Annotated[
        list[str] | None,
        typer.Option(metavar="PLACE", help="Repeat it to draw a line of battle. Default: the fishhook."),
    ] = None,
    landmark: Annotated[
        str | None, typer.Option(metavar="PLACE", help="Count the games whose first attack is beyond this place.")
    ] = None,
    secret_seed: Annotated[
        bool, typer.Option("--secret-seed", help="Draw a first seed that no bot can guess.")
    ] = False,
    clock: arena.Clock = None,
    in_process: arena.InProcess = False,
    reading: arena.Readings = None,
    trajectories: Annotated[Path | None, typer.Option(metavar="DIR", help="Write each decision as JSON Lines.")] = None,
) -> None:
    """Play bots against each other. Example: gettysburg simulate --union colonel --confederate captain --games 20"""
    from gettysburg.arena import plots as plotting
    from gettysburg.arena.measures import locate
    from gettysburg.arena.running import pairs, workers
    from gettysburg.arena.running.one_game import GameSpec
    from gettysburg.arena.running.players import checked_player
    from gettysburg.arena.summary import summarise
    from gettysburg.game import Game
    from gettysburg.scenario.sides import Side

    if secret_seed and seed != 1:
        raise typer.BadParameter("give --seed or --secret-seed, not both")
    first = pairs.secret_seed() if secret_seed else seed
    names, options, results = {"union": union, "confederate": confederate}, tuple(option or ()), []
    with arena.running(games) as run:
        battle = Game.new(first, scenario=arena.load(scenario, reading), options=options).scenario
        locate(battle.board, [*(line or ()), *filter(None, [landmark])])
        players = {side: checked_player(names[side], clock, in_process) for side in Side}
        for folder in filter(None, (save, plots, trajectories)):
            folder.mkdir(parents=True, exist_ok=True)
        spec = GameSpec(first, players, battle.data, options, bool(save), clock, in_process, bool(trajectories))
        specs = [replace(spec, seed=first + number) for number in range(games)]
        with closing(workers.results(specs, jobs, scheduler)) as played:
            for result in played:
                if save and result.save:
                    (save / f"game-{result.seed}.json").write_text(result.save, encoding="utf-8")
                if trajectories and result.trajectory:
                    (trajectories / f"game-{result.seed}.jsonl.gz").write_bytes(result.trajectory)
                result.save = result.trajectory = None
                results.append(result)
                run.played(len(results))
        if plots:
            (plots / "endings.svg").write_text(plotting.endings(results, battle), encoding="utf-8")
            (plots / "battlefield.svg").write_text(plotting.battlefield(results, battle), encoding="utf-8")
    summary = summarise(results, battle, line or None, landmark)
    told = f"\nThe first seed was {first}" if secret_seed else ""
    run.finish(json.dumps({**summary, "seed": first}) if as_json else report(summary, names) + told)


def report(summary: "Summary", players: dict[str, str]) -> str:
    from gettysburg.arena.reports import summary_report

    return "\n".join(summary_report(summary, players))
