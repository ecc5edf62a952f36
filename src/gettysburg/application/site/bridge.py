"""Turns the values of web/site/runtime/app-worker.js into Python's, and back. Only Pyodide can import it."""

from collections.abc import Awaitable, Callable
from typing import Any
from urllib.parse import parse_qsl, unquote

from pyodide.ffi import JsException, to_js

from gettysburg.application.requests import Request
from gettysburg.application.site.jobs import JobWorker
from gettysburg.application.site.storage import StorageError, Stored
from gettysburg.application.site.tab import Tab


class IndexedDB:
    def __init__(self, database: Any) -> None:
        self.database = database

    async def read(self, known_stamp: str) -> Stored | None:
        found = await _stored(self.database.read(known_stamp))
        return Stored(found.stamp, found.bytes.to_bytes()) if found else None

    async def write(self, old_stamp: str, stamp: str, chunks: dict[int, bytes], count: int) -> bool:
        return bool(await _stored(self.database.write(old_stamp, stamp, to_js(list(chunks.items())), count)))


async def _stored(promise: Awaitable[Any]) -> Any:
    try:
        return await promise
    except JsException as error:
        raise StorageError(full=error.name == "QuotaExceededError") from None


def connect(database: Any, run_job: Callable[[Any], Awaitable[Any]], tell: Callable[[str], None]) -> Any:
    """Gives the function that answers a request."""

    async def send(order: bytes) -> bytes:
        return bytes((await run_job(to_js(order))).to_bytes())

    tab = Tab(IndexedDB(database), JobWorker(send), tell)

    async def answer(method: str, path: str, query: str, body: Any, secret: str) -> Any:
        arguments = dict(parse_qsl(query, keep_blank_values=True))
        status, content, headers = await tab.answer(Request(method, unquote(path), arguments, body.to_bytes(), secret))
        return to_js([status, content, list(headers.items())])

    return answer
