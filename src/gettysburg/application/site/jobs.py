"""Heavy jobs, pickled to a second Web Worker, so that the page is answered while the computer thinks."""

import pickle
from collections.abc import Awaitable, Callable
from typing import TypeVar

Result = TypeVar("Result")


class JobWorker:
    def __init__(self, send: Callable[[bytes], Awaitable[bytes]]) -> None:
        """`send` has the other worker call `perform`."""
        self.send = send

    async def run(self, job: Callable[..., Result], *arguments: object) -> Result:
        result: Result
        result, error = pickle.loads(await self.send(pickle.dumps((job, arguments))))
        if error:
            raise error
        return result

    def close(self) -> None:
        """The worker ends with its tab."""


def perform(order: bytes) -> bytes:
    try:
        job, arguments = pickle.loads(order)
        return pickle.dumps((job(*arguments), None))
    except Exception as error:
        return pickle.dumps((None, error))
