"""How the application is set up, and the limits that docs/hosting.md states."""

from dataclasses import dataclass

from gettysburg import saves
from gettysburg.application.payloads.lobby import Mode
from gettysburg.scenario.model import Scenario


@dataclass(frozen=True)
class Limits:
    request_bytes: int = 128_000
    """For anything but an uploaded scenario or save."""
    save_bytes: int = 12_000_000
    """For a save that is uploaded to `serve`, where a stranger could send it."""
    save_events: int = 30_000
    save_phases: int = 400
    phase_bytes: int = 400_000
    """With the two above, also for `serve` alone. They refuse a save that has been padded."""
    name_length: int = 40
    chat_length: int = 500
    chat_a_minute: int = 30
    """For each seat."""
    chat_lines: int = 5_000
    series: int = 100
    """The most games that share a chat: one, and its rematches."""
    games_an_hour: int = 500
    """For each client address. An uploaded scenario counts as one."""
    trial_slices_an_hour: int = 300
    """For each client address, under `serve`. A slice of the editor's trial games takes about 2 seconds."""
    club_members: int = 1_000
    club_games: int = 50_000
    club_leagues: int = 500
    about_length: int = 2_000
    """A club's description."""
    open_seats: int = 5
    """For each member of a club, as are the offers that he may make in an hour."""
    offers_an_hour: int = 20
    note_length: int = 200
    league_players: int = 32
    leagues_an_hour: int = 10
    """For each client address."""
    rated_games: int = 2_000
    """A club's latest."""
    connections: int = 4_000
    connections_a_client: int = 200
    connections_a_role: int = 50
    """For each seat of a game, and for its spectators, who thus cannot crowd a player out."""
    workers: int = 2
    jobs: int = 32
    """Computer turns and other jobs, at work or waiting for a worker."""
    jobs_a_client: int = 8
    job_seconds: float = 60
    memory_bytes: int = 250_000_000
    """For the games in memory, and their scenarios."""
    games_in_memory: int = 10_000


@dataclass(frozen=True)
class Settings:
    mode: Mode
    scenarios: tuple[Scenario, ...] = ()
    """Offered before the shipped ones."""
    limits: Limits = Limits()
    front_page: str | None = None
    """The id of the club that anyone may see."""

    @property
    def save_bytes(self) -> int:
        return saves.SIZE_LIMIT if self.mode == "play" else self.limits.save_bytes
