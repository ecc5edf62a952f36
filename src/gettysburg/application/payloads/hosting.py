"""What only a host has: Web Push and QR codes."""

from typing_extensions import TypedDict

from gettysburg.application.payloads.lobby import Keyring


class PushOffer(TypedDict):
    key: str | None
    """The host's public key. None if it sends no pushes."""


class PushKeys(TypedDict):
    p256dh: str
    auth: str


class Endpoint(TypedDict):
    endpoint: str


class Subscription(Endpoint):
    """As a browser gives it."""

    keys: PushKeys


class Subscribe(Keyring):
    """Its seats replace those that the subscription had."""

    subscription: Subscription
    site: str
    """The host's name in the page's address."""


class Notice(TypedDict):
    """All that a push holds."""

    title: str
    body: str
    game: str


class ClubNotice(TypedDict):
    """A push about a club."""

    title: str
    body: str
    club: str


class QrText(TypedDict):
    text: str


class QrCode(TypedDict):
    image: str
    """A `data:` URL."""
