"""Every failure leaves the server as a `Problem`: a code, and a sentence in the asker's language."""

import logging
import sqlite3
from collections.abc import Mapping, Sequence
from typing import Any

import orjson
from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from pydantic import ValidationError
from pydantic_core import to_jsonable_python
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, HTTPConnection
from starlette.responses import Response

from gettysburg.server.payloads import Problem
from gettysburg.text.catalogue import LANGUAGES, say

logger = logging.getLogger(__name__)

MOST_DETAILS = 100
QUOTED_LENGTH = 300


class Refusal(HTTPException):
    """A request that changes nothing. Its sentence is the catalogue's `server.CODE`."""

    def __init__(
        self, status: int, code: str, /, *, details: Sequence[str] = (), rule: str = "", **slots: object
    ) -> None:
        super().__init__(status, code)
        self.code, self.details, self.rule, self.slots = code, details, rule, slots

    def problem(self, lang: str) -> Problem:
        slots = {name: _quoted(value) if isinstance(value, str) else value for name, value in self.slots.items()}
        return {
            "code": self.code,
            "message": say(lang, f"server.{self.code}", **slots),
            "rule": self.rule,
            "details": [_quoted(detail) for detail in self.details[:MOST_DETAILS]],
        }

    def response(self, request: HTTPConnection) -> Response:
        lang = request.query_params.get("lang", "")
        return reply(self.problem(lang if lang in LANGUAGES else "en"), self.status_code)


def _quoted(text: str) -> str:
    """What a request or a file said may be long, or hold half a surrogate pair."""
    return text[:QUOTED_LENGTH].encode(errors="replace").decode()


def reply(payload: Mapping[str, Any], status: int = 200) -> Response:
    """JSON, without the second validation that FastAPI would give a returned value."""
    body = orjson.dumps(payload, to_jsonable_python, orjson.OPT_NON_STR_KEYS)
    return Response(body, status, media_type="application/json")


def as_refusal(error: Exception) -> Refusal:
    match error:
        case Refusal():
            return error
        case HTTPException():
            return Refusal(error.status_code, "no-route" if error.status_code in (404, 405) else "unreadable-request")
        case RequestValidationError() | ValidationError():
            faults = [f"{'.'.join(map(str, each['loc'])) or 'body'}: {each['msg']}" for each in error.errors()]
            return Refusal(422, "bad-request", details=faults, fault=faults[0])
        case ClientDisconnect():
            return Refusal(400, "unreadable-request")
        case sqlite3.Error():
            logger.error("The database refused a request: %s", error)
            full = getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL
            return Refusal(507, "disk-full") if full else Refusal(503, "storage")
    return Refusal(500, "internal")


def answer_failures(app: FastAPI) -> None:
    async def answer(request: HTTPConnection, error: Exception) -> Response:
        return as_refusal(error).response(request)

    for kind in (HTTPException, RequestValidationError, ValidationError, ClientDisconnect, sqlite3.Error, Exception):
        app.add_exception_handler(kind, answer)
