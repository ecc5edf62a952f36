"""How a server is set up."""

from dataclasses import dataclass, field
from pathlib import Path

from gettysburg.application import settings
from gettysburg.application.payloads.lobby import Mode
from gettysburg.application.settings import Limits
from gettysburg.scenario.model import Scenario

__all__ = ["Limits", "Settings"]


@dataclass(frozen=True)
class Settings:
    mode: Mode
    data_dir: Path
    scenarios: tuple[Scenario, ...] = ()
    limits: Limits = field(default_factory=Limits)
    push_services: tuple[str, ...] = ()
    """The origins that pushes may be posted to. With none, none are sent."""
    front_page: str | None = None
    """The id of the club that anyone may see."""

    @property
    def application(self) -> settings.Settings:
        return settings.Settings(self.mode, self.scenarios, self.limits, self.front_page)
