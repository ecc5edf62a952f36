"""`gettysburg check`: what a scenario or a save holds, or what is wrong with it."""

from pathlib import Path
from typing import Annotated, NoReturn

import typer

from gettysburg import saves
from gettysburg.cli.revision import tell_if_older
from gettysburg.game import Game
from gettysburg.scenario import drawing, loading
from gettysburg.scenario.model import Force, Scenario

app = typer.Typer()


@app.command()
def check(
    file: Annotated[str, typer.Argument(help="A scenario's file, a shipped scenario's id, or a saved game's .json.")],
    draw: Annotated[Path | None, typer.Option(metavar="OUT.svg", help="Draw the board with its ids.")] = None,
) -> None:
    """Say what a scenario or a save holds, or all that is wrong with it. Example: gettysburg check mine.toml"""
    if draw and draw.suffix.lower() != ".svg":
        _fail(f"{draw}: --draw writes SVG, so give it a name that ends in .svg")
    suffix = Path(file).suffix.lower()
    try:
        if suffix == ".json":
            game = Game.loads(saves.read_file(Path(file)))
            scenario, lines = game.scenario, [f"{file}: a sound save", *_describe_game(game)]
        else:
            scenario = tell_if_older(loading.load(file))
            lines = [f"{file}: a sound scenario", *_describe_scenario(scenario)]
        lines += _describe_rules(scenario)
        if draw:
            lines.append(_draw(scenario, draw))
    except loading.ScenarioError as error:
        _fail(str(error) if suffix == ".toml" else f"{error}\nIt was read as a scenario: a save's name ends in .json")
    except saves.SaveError as error:
        _fail(f"{file}: {error}")
    except OSError as error:
        _fail(f"{error.filename or draw}: {error.strerror}")
    typer.echo("\n".join(lines))


def _draw(scenario: Scenario, file: Path) -> str:
    """An author draws his board again after each edit, so an earlier drawing is replaced. No other file is."""
    earlier = file.exists()
    if earlier and b"Black numbers are areas" not in file.read_bytes():
        _fail(f"{file} is already there, and is not a drawing by this command. Give another name")
    file.write_text(drawing.draw(scenario), encoding="utf-8")
    return f"Drew the board in {file}" + (", in place of the earlier drawing" if earlier else "")


def _fail(message: str) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(1)


def _describe_game(game: Game) -> list[str]:
    view = game.view("spectator")
    clock = view["clock"]
    time = "night" if clock["night"] else f"{clock['hour']}:00"
    if game.outcome:
        standing = f"over, won by the {game.outcome.winner.title()} side ({game.outcome.reason})"
    else:
        standing = f"in play, with the {str(game.to_act).title()} side to act"
    on_map = ", ".join(
        f"{side.title()} {sum(block['position'] is not None for block in army['blocks'])}"
        for side, army in view["armies"].items()
    )
    return [
        f"  Scenario: {game.scenario.name}",
        f"  Options: {', '.join(view['options']) or 'none'}",
        f"  Time: day {clock['day']}, {time}",
        f"  Game: {standing}",
        f"  Blocks on the map: {on_map}",
        f"  Events: {len(game.log('spectator'))}",
        *([f"  Notice: {game.notice}"] if game.notice else []),
    ]


def _describe_scenario(scenario: Scenario) -> list[str]:
    board, victory = scenario.board, scenario.victory
    days = ", ".join(f"{day.date} {day.start}:00–{day.end}:00" for day in scenario.days)
    objectives = ", ".join(board.areas[area].name or f"area {area}" for area in scenario.objectives)
    return [
        f"  Name: {scenario.name}",
        f"  Days: {days}",
        *([f"  Start: day {start.day}, {start.hour}:00, {start.first} first"] if (start := scenario.start) else []),
        f"  Board: {len(board.areas)} areas, {len(board.positions)} positions",
        f"  Entries: {', '.join(board.entries) or 'none'}",
        f"  Objectives: {objectives}; the Confederates need {victory.objectives}",
        *(f"  {side.title()}: {_describe_force(force)}" for side, force in scenario.forces.items()),
    ]


def _describe_rules(scenario: Scenario) -> list[str]:
    readings = ", ".join(f"{name}={reading}" for name, reading in scenario.ruleset.values("readings").items())
    return [f"  Revision: {scenario.ruleset.revision}", f"  Readings: {readings}"]


def _describe_force(force: Force) -> str:
    blocks = sum(len(command.units) for command in force.commands)
    counts = {"placed": len(force.placed), "free": len(force.free), "lost": len(force.lost)}
    counts |= {"waiting": len(force.waiting), "forgone": len(force.forgone)}
    counts["arriving"] = blocks - sum(counts.values())
    where = ", ".join(f"{count} {kind}" for kind, count in counts.items() if count)
    return f"commands {len(force.commands)}, blocks {blocks} ({where}), tokens {len(force.pool)}"
