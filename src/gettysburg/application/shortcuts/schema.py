"""The shapes of the shortcuts: what a player may ask for, and what he is offered. All are plain JSON."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

Halt = Literal["enemy-near", "way-closed"]
Way = Literal["road", "field"]
Loss = Literal["no-attack", "reinforcements-waiting", "works-undug", "objectives-unused"]


class Series(TypedDict):
    """Actions that are made, and undone, as one. Any after a draw or a reveal are dropped."""

    kind: Literal["series"]
    actions: list[str]
    instead: NotRequired[bool]
    """The last action is undone first, and comes back if these are undone."""


class GroupMarch(TypedDict):
    """A block that cannot get there in this turn is given a lasting order."""

    kind: Literal["march"]
    blocks: list[str]
    position: int
    front: int
    until: NotRequired[int]
    """The other end of a line that starts on `position`."""


class AboutOrders(TypedDict):
    """Blocks with lasting orders march now, even if they had halted, or give their orders up."""

    kind: Literal["go-on", "cancel"]
    blocks: list[str]


class GroupEntry(TypedDict):
    """A block enters, and those that wait with it follow to the same place while they can."""

    kind: Literal["enter"]
    block: str
    way: Way
    position: int
    front: int


class EndTurn(TypedDict):
    kind: Literal["end-turn"]
    order: Literal["attack", "hold"]


Shortcut = Series | GroupMarch | GroupEntry | AboutOrders | EndTurn


class Post(TypedDict):
    position: int
    front: int


class Leg(Post):
    """Where a block will stand after this turn's move."""

    block: str
    goal: Post | None
    """Where it is bound, if that lies further on."""


class MarchPlan(TypedDict):
    actions: list[str]
    legs: list[Leg]


class Progress(Leg):
    """A lasting order in this turn."""

    halt: Halt | None
    """Why it stays where it is, until the player answers."""
    onward: NotRequired[Leg]
    """If it has halted, where it would stand after going on with those that halted for the same reason."""


class Entrance(Post):
    """A place where a waiting block can enter."""

    block: str
    way: Way


class Discard(TypedDict):
    tokens: list[str]
    actions: list[str]


class Guns(TypedDict):
    tokens: list[str]
    positions: list[int | None]
    """Where each token fires from. None for one that only pays for a block."""
    actions: list[str]


class Shortcuts(TypedDict):
    """What the side to act is offered, beyond its legal actions."""

    reach: dict[str, str]
    """By block that can march, the positions where it can halt: a bit set, in hexadecimal."""
    lasting: list[Progress]
    entrances: list[Entrance]
    by_road: MarchPlan | None
    """All who can enter by road, each as far as he can."""
    discard: Discard | None
    guns: Guns | None
    leaders: list[str]
    """The blocks that can be named to lead as their column is opened."""
    endings: dict[str, int]
    """The orders with which the turn can be ended at once, each with the tokens that it costs."""
    loss: Loss | None
    """What would be lost by leaving this step now."""
