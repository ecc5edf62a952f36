"""The secrets of all of a browser's games, sealed with the secret of its link. The server cannot open them alone."""

import hmac
from base64 import urlsafe_b64encode

from cryptography.fernet import Fernet

from gettysburg.application.games import keys
from gettysburg.application.storage.store import Store


def read(store: Store, secret: str) -> list[str] | None:
    sealed = store.scalar("SELECT sealed FROM keyrings WHERE hash = ?", keys.hashed(secret))
    return None if sealed is None else _cipher(secret).decrypt(sealed).decode().split()


def write(store: Store, secret: str, secrets: list[str]) -> None:
    sealed = _cipher(secret).encrypt(" ".join(secrets).encode())
    with store.transaction():
        store.db.execute("INSERT OR REPLACE INTO keyrings VALUES (?, ?)", (keys.hashed(secret), sealed))


def _cipher(secret: str) -> Fernet:
    return Fernet(urlsafe_b64encode(hmac.digest(secret.encode(), b"keyring", "sha256")))
