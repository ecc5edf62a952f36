"""Every failure leaves the application as a `Problem`: a code, and a sentence in the asker's language."""

from collections.abc import Sequence

from pydantic import ValidationError

from gettysburg.application.payloads.problem import Problem
from gettysburg.text.catalogue import say
from gettysburg.text.languages import LANGUAGES

MOST_DETAILS = 100
MOST_FAULTS = 1_000
"""To put more into words would hold up other requests."""
QUOTED_LENGTH = 300


class Refusal(Exception):
    """A request that changes nothing. Its sentence is the catalogue's `server.CODE`."""

    def __init__(
        self, status: int, code: str, /, *, details: Sequence[str] = (), rule: str = "", **slots: object
    ) -> None:
        super().__init__(status, code)
        self.status, self.code, self.details, self.rule, self.slots = status, code, details, rule, slots

    def problem(self, lang: str) -> Problem:
        slots = {name: _quoted(value) if isinstance(value, str) else value for name, value in self.slots.items()}
        return {
            "code": self.code,
            "message": say(lang if lang in LANGUAGES else "en", f"server.{self.code}", **slots),
            "rule": self.rule,
            "details": [_quoted(detail) for detail in self.details[:MOST_DETAILS]],
        }


def _quoted(text: str) -> str:
    """What a request or a file said may be long, or hold half a surrogate pair."""
    return text[:QUOTED_LENGTH].encode(errors="replace").decode()


def malformed(error: ValidationError, whole: str = "body") -> Refusal:
    if error.error_count() > MOST_FAULTS:
        return Refusal(422, "bad-request", fault=f"{whole}: {error.error_count()} faults")
    faults = [f"{'.'.join(map(str, each['loc'])) or whole}: {each['msg']}" for each in error.errors()]
    return Refusal(422, "bad-request", details=faults, fault=faults[0])
