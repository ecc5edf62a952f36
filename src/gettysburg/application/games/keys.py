"""The secrets that open a game. The server keeps their hashes, and can make none of them again by itself."""

import hashlib
import hmac
import re
import secrets
from typing import Literal

from gettysburg.scenario.sides import Side

Role = Side | Literal["both", "spectator", "invited"]
""""both" plays the two sides at one screen."""

NO_SECRET = ""
"""Opens the local games of `play`, which only this machine can reach. `serve` never accepts it."""
WELL_FORMED = re.compile(r"[A-Za-z0-9_-]{32,64}")


def new_secret() -> str:
    return secrets.token_hex(16)


def hashed(secret: str) -> bytes:
    # A secret is 128 random bits, so it needs neither salt nor a slow hash.
    return hashlib.sha256(secret.encode()).digest()


def derived(secret: str, purpose: str) -> str:
    """A secret to pass on. It follows from a seat's, so its holder can ask for it again on any device."""
    return hmac.new(secret.encode(), purpose.encode(), "sha256").hexdigest()[:32]


def maker_keys(secret: str, side: Side) -> dict[bytes, Role]:
    """Those of his seat, and the invitation."""
    return seat_keys(secret, side) | {hashed(derived(secret, "invited")): "invited"}


def seat_keys(secret: str, side: Side) -> dict[bytes, Role]:
    """The keys of an online seat."""
    return {hashed(secret): side, hashed(derived(secret, "spectator")): "spectator"}
