"""A request and its response as plain values, and the routes that lead from one to the other."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any, NamedTuple, TypeVar

from pydantic import AfterValidator, Field, ValidationError

from gettysburg.application.refusals import Refusal, malformed
from gettysburg.saves.writing import adapter
from gettysburg.text.languages import check_language

Shape = TypeVar("Shape")
Lang = Annotated[str, AfterValidator(check_language)]
Index = Annotated[int, Field(ge=0, le=1_000_000)]


@dataclass
class Request:
    method: str
    path: str
    """From "/api/" on, decoded."""
    query: Mapping[str, str] = field(default_factory=dict)
    body: bytes = b""
    secret: str = ""
    client: str = ""
    """Whose share of the limits it counts against."""
    params: Mapping[str, str] = field(default_factory=dict)
    """What stands for each `{name}` of the route's path."""

    @property
    def lang(self) -> str:
        return self.argument("lang", Lang, "en")

    def argument(self, name: str, kind: Any, default: Shape) -> Shape:
        """A part of the path or of the query."""
        given = self.params.get(name, self.query.get(name))
        try:
            return default if given is None else adapter(kind).validate_python(given)
        except ValidationError as error:
            raise malformed(error, name) from None

    def query_as(self, shape: type[Shape]) -> Shape:
        kind: type = shape
        query: Shape = adapter(kind).validate_python(dict(self.query))
        return query

    def body_as(self, shape: type[Shape], *, strict: bool = True) -> Shape:
        """Pydantic's own parser refuses deep nesting and broken Unicode."""
        kind: type = shape
        body: Shape = adapter(kind).validate_json(self.body, strict=strict)
        return body


class Response(NamedTuple):
    status: int
    body: bytes
    """JSON, a file, or nothing."""
    headers: Mapping[str, str]


class Encoded(NamedTuple):
    """A payload that is bytes already. With a name, it is a file to download."""

    body: bytes
    filename: str | None = None
    media_type: str = "application/json"


class Deferred(dict[str, Any]):
    """A payload of which a part is too slow to make while others wait. `rest` makes it from copies, in a thread."""

    def __init__(self, known: Mapping[str, Any], rest: Callable[[], Mapping[str, Any]]) -> None:
        super().__init__(known)
        self.rest = rest


Handler = Callable[..., Any]
"""Takes the `Application` and a `Request`. Gives a payload, an `Encoded` or None, and may be a coroutine function."""
AnyHandler = TypeVar("AnyHandler", bound=Handler)


class Route(NamedTuple):
    method: str
    path: str
    handler: Handler


class Router:
    """Collects one module's routes."""

    def __init__(self, prefix: str) -> None:
        self.prefix = prefix
        self.routes: list[Route] = []

    def route(self, method: str, path: str) -> Callable[[AnyHandler], AnyHandler]:
        def add(handler: AnyHandler) -> AnyHandler:
            self.routes.append(Route(method, self.prefix + path, handler))
            return handler

        return add


def plain_text(text: str, length: int) -> str:
    """A name or a remark, on one line."""
    line = " ".join(text.split())
    if len(line) > length:
        raise Refusal(422, "too-long", limit=length)
    return line
