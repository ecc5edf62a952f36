"""Where a job runs. The server has processes for it, and the browser another Web Worker."""

from collections.abc import Callable
from typing import Protocol, TypeVar

Result = TypeVar("Result")


class Workers(Protocol):
    async def run(self, job: Callable[..., Result], *arguments: object) -> Result:
        """The job is a module's own function. It, its arguments, its result and what it raises can be pickled."""

    def close(self) -> None:
        """Abandons the jobs at work."""


class InThread(Protocol):
    async def __call__(self, job: Callable[..., Result], /, *arguments: object) -> Result:
        """Runs a job in this process. The server uses a thread."""


async def at_once(job: Callable[..., Result], /, *arguments: object) -> Result:
    """The `InThread` for one player alone, who holds up no one."""
    return job(*arguments)
