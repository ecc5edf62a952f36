"""The seed from which a run's games count up."""

import secrets
from collections.abc import Iterable

from gettysburg.arena.running.players import PlayerSpec, is_users_class


def secret_seed() -> int:
    """Too large for a bot to find by trying seeds until one gives its view, and still exact in any JSON reader."""
    return secrets.randbits(52)


def first_seed(seed: int | None, players: Iterable[PlayerSpec]) -> int:
    """Unless one is given: a secret if a user's bot plays, and 1 if not."""
    if seed is not None:
        return seed
    return secret_seed() if any(map(is_users_class, players)) else 1
