"""The files that a run of games writes. None replaces an earlier run's, unless that is asked for."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from gettysburg.arena import plots
from gettysburg.arena.running.one_game import Result
from gettysburg.arena.sheet import draw_sheet
from gettysburg.game import Game
from gettysburg.scenario.model import Scenario

SHEETS = 20
"""So many of a run's first games are drawn."""
PLOTS = {"endings.svg": plots.endings, "battlefield.svg": plots.battlefield}
SAVE, TRAJECTORY, SHEET = "game-{}.json", "game-{}.jsonl.gz", "game-{}.svg"


@dataclass(frozen=True)
class Output:
    seeds: range
    players: str
    """As a sheet's title names them."""
    saves: Path | None
    trajectories: Path | None
    plots: Path | None
    overwrite: bool

    def prepare(self) -> None:
        """Called before any game is played, so that a refusal wastes nothing."""
        planned = [
            (self.saves, map(SAVE.format, self.seeds)),
            (self.trajectories, map(TRAJECTORY.format, self.seeds)),
            (self.plots, [*PLOTS, *map(SHEET.format, self.seeds[:SHEETS])]),
        ]
        for folder, names in planned:
            if folder and not self.overwrite and (taken := next((n for n in names if (folder / n).exists()), None)):
                raise ValueError(f"{folder / taken} is already there. Name another folder, or add --overwrite")
        for folder in filter(None, (self.saves, self.trajectories, self.plots)):
            folder.mkdir(parents=True, exist_ok=True)

    def needs_save(self, seed: int) -> bool:
        return bool(self.saves or (self.plots and seed in self.seeds[:SHEETS]))

    def write_game(self, result: Result) -> None:
        if self.saves and result.save:
            self._write(self.saves / SAVE.format(result.seed), result.save.encode())
        if self.trajectories and result.trajectory:
            self._write(self.trajectories / TRAJECTORY.format(result.seed), result.trajectory)
        if self.plots and result.save and result.seed in self.seeds[:SHEETS]:
            game = Game.loads(result.save)
            sheet = draw_sheet(game, f"{game.scenario.name}, seed {result.seed}. {self.players}")
            self._write(self.plots / SHEET.format(result.seed), sheet.encode())

    def write_plots(self, results: Sequence[Result], scenario: Scenario) -> None:
        if self.plots and results:
            for name, plot in PLOTS.items():
                self._write(self.plots / name, plot(results, scenario).encode())

    def _write(self, path: Path, content: bytes) -> None:
        # Another run may have written it since `prepare`.
        with path.open("wb" if self.overwrite else "xb") as file:
            file.write(content)
