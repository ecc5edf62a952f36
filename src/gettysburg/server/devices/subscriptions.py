"""Which browsers want a push for which seats. A subscription hangs on a seat's key, so it follows it to a rematch."""

import re
from base64 import urlsafe_b64decode
from typing import NamedTuple

from cryptography.hazmat.primitives.asymmetric import ec

from gettysburg.application.games import keys
from gettysburg.application.payloads.hosting import PushKeys, Subscribe
from gettysburg.application.refusals import Refusal
from gettysburg.application.storage.club_games import is_club_key
from gettysburg.application.storage.store import Store
from gettysburg.scenario.sides import Side

DEVICES_A_SEAT = 10
EXPIRED_REMEMBERED = 10_000
DOMAIN = re.compile(r"[a-z0-9-]{1,63}(\.[a-z0-9-]{1,63}){1,8}")


class Recipient(NamedTuple):
    endpoint: str
    p256dh: str
    auth: str
    lang: str
    site: str
    """The name that the browser knows this host by. A push service wants to be told who is sending."""


class Subscriptions:
    def __init__(self, store: Store) -> None:
        self.store = store

    def replace(self, asked: Subscribe, lang: str) -> None:
        endpoint, browser = asked["subscription"]["endpoint"], asked["subscription"]["keys"]
        _check(browser)
        # A browser may not know that its subscription has expired, and would offer it for ever.
        if self.store.scalar("SELECT 1 FROM expired_endpoints WHERE hash = ?", keys.hashed(endpoint)):
            raise Refusal(410, "push-expired")
        site = asked["site"] if DOMAIN.fullmatch(asked["site"]) else "localhost"
        recipient = Recipient(endpoint, browser["p256dh"], browser["auth"], lang, site)
        held = {keys.hashed(secret) for secret in asked["secrets"] if keys.WELL_FORMED.fullmatch(secret)}
        seats = [
            key
            for key in held
            if is_club_key(self.store, key)
            or any(isinstance(role, Side) for role in self.store.opened_by(key).values())
        ]
        with self.store.transaction():
            db = self.store.db
            db.execute("DELETE FROM subscriptions WHERE endpoint = ?", (endpoint,))
            db.executemany("INSERT INTO subscriptions VALUES (?, ?, ?, ?, ?, ?)", [(key, *recipient) for key in seats])
            db.executemany(
                "DELETE FROM subscriptions WHERE rowid IN"
                " (SELECT rowid FROM subscriptions WHERE hash = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
                [(key, DEVICES_A_SEAT) for key in seats],
            )

    def drop(self, endpoint: str) -> None:
        with self.store.transaction():
            self.store.db.execute("DELETE FROM subscriptions WHERE endpoint = ?", (endpoint,))

    def expire(self, endpoint: str) -> None:
        with self.store.transaction():
            db = self.store.db
            db.execute("DELETE FROM subscriptions WHERE endpoint = ?", (endpoint,))
            db.execute("INSERT OR REPLACE INTO expired_endpoints VALUES (?)", (keys.hashed(endpoint),))
            db.execute("DELETE FROM expired_endpoints WHERE rowid <= last_insert_rowid() - ?", (EXPIRED_REMEMBERED,))

    def of_seat(self, game: str, side: Side) -> list[Recipient]:
        rows = self.store.db.execute(
            "SELECT DISTINCT endpoint, p256dh, auth, lang, site FROM keys JOIN subscriptions USING (hash)"
            " WHERE game = ? AND role = ?",
            (game, side),
        )
        return list(map(Recipient._make, rows))

    def of_key(self, key: bytes) -> list[Recipient]:
        rows = self.store.db.execute(
            "SELECT endpoint, p256dh, auth, lang, site FROM subscriptions WHERE hash = ?", (key,)
        )
        return list(map(Recipient._make, rows))

    def unnotified_games(self) -> list[str]:
        """Those in which someone may be owed a push."""
        rows = self.store.db.execute(
            "SELECT id FROM games WHERE id IN (SELECT game FROM subscriptions JOIN keys USING (hash))"
            " AND json_valid(CAST(metadata AS TEXT)) AND NOT json_extract(CAST(metadata AS TEXT), '$.seats.notified')"
        )
        return [game for (game,) in rows]


def _check(browser: PushKeys) -> None:
    try:
        point, auth = (urlsafe_b64decode(f"{text}==") for text in (browser["p256dh"], browser["auth"]))
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
        sound = (len(point), len(auth)) == (65, 16) and len(browser["p256dh"] + browser["auth"]) <= 88 + 24
    except ValueError:
        sound = False
    if not sound:
        raise Refusal(422, "bad-request", fault="subscription.keys: not a browser's keys for Web Push")
