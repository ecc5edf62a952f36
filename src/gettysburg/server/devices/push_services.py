"""The push services that a server may post to. A visitor names the address, so any other is refused."""

import re
from collections.abc import Iterable

KNOWN = (
    "https://fcm.googleapis.com",
    "https://jmt17.google.com",
    "https://updates.push.services.mozilla.com",
    "https://*.push.apple.com",
    "https://*.notify.windows.com",
)
"""Those of Chrome and its kin, Chromium outside its Stable channel, Firefox, Safari and Edge."""

ORIGIN = re.compile(r"https?://(\*\.)?[a-z0-9-]+(\.[a-z0-9-]+)*(:[0-9]{1,5})?")
PATH = r"/[!-~]{1,2000}"


def parsed(words: Iterable[str]) -> tuple[str, ...]:
    """From what a host types: origins, and "known" for the usual ones. Raises `ValueError`."""
    services: list[str] = []
    for word in words:
        origin = word.strip().lower().removesuffix("/")
        if origin != "known" and not ORIGIN.fullmatch(origin):
            raise ValueError(f"{word!r} is not an origin such as https://push.example.org or https://*.example.org")
        services += KNOWN if origin == "known" else [origin]
    return tuple(services)


def allows(services: Iterable[str], endpoint: str) -> bool:
    """It matches the text itself up to the path, so no two parsers can disagree about the host."""
    patterns = (re.escape(origin).replace(r"\*\.", r"(?:[a-z0-9-]+\.)+") for origin in services)
    return any(re.fullmatch(pattern + PATH, endpoint) for pattern in patterns)
