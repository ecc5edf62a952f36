"""Clubs, which only a host has."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from gettysburg.application.payloads.clocks import TimeControl
from gettysburg.application.payloads.lobby import GameTerms
from gettysburg.scenario.ruleset import Value
from gettysburg.views.schema import SideName

Settlement = Literal["union", "confederate", "void"]
"""The side that the organiser has given a league's game to, or neither."""


class ClubSettings(TypedDict):
    name: str
    about: NotRequired[str]
    rated: NotRequired[bool]
    open_to_all: NotRequired[bool]
    """While it is the host's front page, anyone may join without the link."""


class ClubInfo(TypedDict):
    id: str
    name: str
    about: str
    rated: bool
    open_to_all: bool
    front_page: bool
    size: int
    """The number of members."""


class HeldClub(ClubInfo):
    member: int | None
    """The index of the first presented secret that is a member's."""
    member_name: str | None
    organiser: int | None
    """The index of the organiser's."""
    open_seats: int


class ClubList(TypedDict):
    clubs: list[HeldClub]
    """With the host's front page, whoever asks."""
    about_length: int
    note_length: int
    league_players: int


class JoinLink(TypedDict):
    secret: str
    number: int
    """How often it has been replaced."""


class LinkReplacement(TypedDict):
    number: int
    """That of the link which is to stop working."""


class NewMember(TypedDict):
    secret: str
    """The one that he has in his other clubs, or a new one."""
    name: str


class MemberChange(TypedDict):
    name: NotRequired[str]
    notify: NotRequired[bool]


class MemberName(TypedDict):
    id: int
    name: str


class OwnMembership(MemberName):
    notify: bool
    """He wants to be told of new offers."""


class MemberRecord(MemberName):
    won: int
    lost: int


class ClubTerms(GameTerms):
    clock: NotRequired[TimeControl | None]
    coaching: NotRequired[bool]
    """Both players may use hints and the analysis board."""


class TermsView(TypedDict):
    title: str
    options: list[str]
    readings: dict[str, Value]
    numbers: dict[str, int | list[int]]
    clock: TimeControl | None
    coaching: bool


class NewOpenSeat(ClubTerms):
    id: str
    """Chosen by the page, which makes the request safe to repeat."""
    side: NotRequired[SideName | None]
    """The offerer's. Without one, the taker chooses."""
    note: NotRequired[str]


class SeatChoice(TypedDict):
    side: SideName
    """The taker's."""


class OpenSeatView(TypedDict):
    id: str
    member: MemberName
    side: SideName | None
    note: str
    terms: TermsView
    made: float


class PairingView(TypedDict):
    """A game between two members."""

    id: int
    game: str | None
    """None until it has been made, and for good if it was settled before that."""
    league: str | None
    title: str
    union: MemberName
    confederate: MemberName
    winner: SideName | None
    """By the settlement, if there is one."""
    settlement: Settlement | None
    to_act: SideName | None
    absent: list[SideName]
    """In a game with clocks, those who have not opened it yet."""
    updated: float | None


class PairingPage(TypedDict):
    games: list[PairingView]
    count: int
    """Of all its pages."""


class LeagueInfo(TypedDict):
    id: str
    name: str
    both_sides: bool
    terms: TermsView
    players: int
    games: int
    decided: int


class ClubView(ClubInfo):
    you: OwnMembership | None
    members: list[MemberRecord]
    open_seats: list[OpenSeatView]
    leagues: list[LeagueInfo]
    playing: PairingPage
    finished: PairingPage


class NewLeague(ClubTerms):
    id: str
    """As an open seat's."""
    name: str
    members: list[int]
    both_sides: bool


class Standing(TypedDict):
    member: MemberName
    withdrawn: bool
    place: int
    played: int
    points: int
    head_to_head: int
    """His points against those who have as many as he has."""
    sonneborn_berger: int
    """For each of his wins, the loser's points."""


class LeagueView(LeagueInfo):
    standings: list[Standing]
    pairings: list[PairingView]


class SettlementRequest(TypedDict):
    settlement: Settlement


class MemberRating(MemberName):
    games: int
    elo: int
    low: int
    high: int


class ClubRatings(TypedDict):
    ratings: list[MemberRating]
    """The highest first."""
    games: int


class ClubOfGame(TypedDict):
    id: str
    name: str
    league: str | None
    settlement: Settlement | None
