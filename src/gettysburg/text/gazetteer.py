"""A short name for every area and position of any board. No two are alike, so a text can never confuse them."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice, repeat
from typing import NamedTuple

from gettysburg.scenario.bits import ids_of
from gettysburg.scenario.board import Area, Board, Position
from gettysburg.scenario.caching import scenario_cache
from gettysburg.scenario.geometry import Point, ahead, middle
from gettysburg.text.catalogue import catalogue, say
from gettysburg.text.grammar import contracted, proper

COMPASS = ("east", "north-east", "north", "north-west", "west", "south-west", "south", "south-east")
PART = re.compile(r"(?P<name>.+) \((?P<direction>north|south|east|west)(?P<slope> slope)?\)")
HEIGHT = re.compile(r"\b(Ridge|Hill|Top|Knoll)\b")
HEIGHT_OR_ROAD = re.compile(rf"{HEIGHT.pattern}|\b(Road|Pike|Lane|Run|Creek)$")
EXPANSE = re.compile(r"\b(Woods|Grove|Orchard|Wheatfield|Field|Meadow|Den|Cut)$|^Valley |\((north|south|east|west)\)$")
BRACKETS = re.compile(r" \(.*\)$")
LANDMARKS_TRIED = 6
CLOSE = 650
"""Metres within which a place is simply north of a landmark, with no distance given."""


class Landmark(NamedTuple):
    name: str
    point: Point


def bearing(start: Point, end: Point) -> str:
    eighths = math.atan2(end[1] - start[1], end[0] - start[0]) / (math.pi / 4)
    return COMPASS[round(eighths) % len(COMPASS)]


class Gazetteer:
    """`areas` and `positions` hold phrases by id, as they stand inside a sentence. No two of a kind are alike."""

    def __init__(self, board: Board, lang: str) -> None:
        self.board, self.lang = board, lang
        self.centres = [middle(board.vertices, area.ring) for area in board.areas]
        self.middles = [middle(board.vertices, position.ends) for position in board.positions]
        self.area_names = {entry.area: self.say("place.entry", name=entry.name) for entry in board.entries.values()}
        self.area_names |= {area.id: self.named(area.name) for area in board.areas if area.name}
        # "North of the west slope of Oak Ridge" helps no one.
        self.landmarks = {
            area: Landmark(name, self.centres[area])
            for area, name in self.area_names.items()
            if not (board.areas[area].name or "").endswith(" slope)")
        }
        self._points = [landmark.point for landmark in self.landmarks.values()]
        self.area_namesakes = Counter(self.area_names.values())
        self.position_namesakes = Counter(position.name for position in board.positions)
        self.localities = [self.locality(position) for position in board.positions]
        self.locality_namesakes = Counter(self.localities)
        self.areas = self.distinct(map(self.for_area, board.areas), "place.area")
        self.positions = self.distinct(map(self.for_position, board.positions), "place.position")

    def facing(self, position: int, front: int) -> str:
        """The way that a block looks: square to its position, into `front`."""
        return self.say(f"compass.{bearing((0, 0), ahead(self.board, position, front))}")

    def at(self, position: int) -> str:
        """The position's name, with its preposition: "on Cemetery Hill", but "in the Wheatfield"."""
        name, locality = self.positions[position], self.localities[position] or ""
        spot = locality and name.startswith(self.named(locality)) and not HEIGHT_OR_ROAD.search(locality)
        key = "place.on" if not spot else "place.in" if EXPANSE.search(locality) else "place.at"
        return say(self.lang, key, place=name)

    def say(self, key: str, **slots: object) -> str:
        return contracted(self.lang, say(self.lang, key, **slots))

    def named(self, name: str) -> str:
        if part := PART.fullmatch(name):
            key = "place.slope" if part["slope"] else "place.part"
            return self.say(key, name=part["name"], direction=self.say(f"compass.{part['direction']}"))
        # A name that is a plain word, such as "The Seminary", is translated. The others are proper names.
        key = f"landmark.{name.lower().replace(' ', '-')}"
        return self.say(key) if key in catalogue(self.lang) else proper(self.lang, name)

    def distinct(self, candidates: Iterable[Iterator[str]], numbered: str) -> list[str]:
        """Each place takes its first phrase that is still free, or else its number."""
        taken: dict[str, None] = {}
        for number, phrases in enumerate(candidates):
            free = (phrase for phrase in phrases if phrase not in taken)
            taken[next(free, None) or self.say(numbered, number=number)] = None
        return list(taken)

    def for_area(self, area: Area) -> Iterator[str]:
        centre = self.centres[area.id]
        if name := self.area_names.get(area.id):
            yield from [name] if self.area_namesakes[name] == 1 else self.by_neighbour(name, centre)
        yield from self.by_bearing(self.ground_of(area), centre)

    def ground_of(self, area: Area) -> str:
        # Only a drawing tells woods from a town or boulders.
        return ("woods" if self.board.artwork else "rough") if area.obstructed else "fields"

    def locality(self, position: Position) -> str | None:
        """The named place that a position belongs to. Fights are remembered by their heights, so those come first."""
        board = self.board
        if position.name:
            return position.name
        beside = names = [name for area in board.areas_of[position.id] if (name := board.areas[area].name)]
        if any(face.ridge for face in position.faces):
            touching = (board.positions[other].name for other in ids_of(board.touching_mask[position.id]))
            names = [*beside, *filter(None, touching)]
        return min(filter(HEIGHT.search, names), key=len, default=beside[0] if beside else None)

    def for_position(self, position: Position) -> Iterator[str]:
        point, locality = self.middles[position.id], self.localities[position.id]
        if locality and (self.position_namesakes if position.name else self.locality_namesakes)[locality] == 1:
            yield self.named(locality)
        for area in () if position.name else self.board.areas_of[position.id]:
            if area in self.landmarks and self.board.areas[area].name == locality:
                outwards = self.facing(position.id, self.board.across(position.id, area))
                yield self.say("place.side", name=self.landmarks[area].name, direction=outwards)
        if locality:
            # A position that is named for its ridge keeps the name, even if the nearest landmarks are taken.
            near = self.by_neighbour(self.named(BRACKETS.sub("", locality)), point)
            yield from near if position.name else islice(near, 2)
        yield from self.by_bearing(self.lie_of(position), point)

    def lie_of(self, position: Position) -> str:
        obstructed = sum(self.board.areas[face.front].obstructed for face in position.faces)
        if obstructed and self.board.artwork:
            return "tree-line" if obstructed == 1 else "thicket"
        return "rise" if any(face.ridge for face in position.faces) else "line"

    def nearest(self, point: Point, other_than: str = "") -> Iterator[Landmark]:
        landmarks, metres = list(self.landmarks.values()), list(map(math.dist, self._points, repeat(point)))
        ranked = map(landmarks.__getitem__, sorted(range(len(metres)), key=metres.__getitem__))
        return islice(
            (landmark for landmark in ranked if not other_than or other_than not in landmark.name), LANDMARKS_TRIED
        )

    def by_neighbour(self, name: str, point: Point) -> Iterator[str]:
        for landmark in self.nearest(point, other_than=name):
            yield self.say("place.near", name=name, landmark=landmark.name)

    def by_bearing(self, ground: str, point: Point) -> Iterator[str]:
        for landmark in self.nearest(point):
            metres = math.dist(landmark.point, point)
            slots = {
                "ground": self.say(f"ground.{ground}"),
                "direction": self.say(f"compass.{bearing(landmark.point, point)}"),
                "landmark": landmark.name,
            }
            if metres < CLOSE:
                yield self.say("place.beside", **slots)
            yield self.say("place.beyond", metres=max(1, round(metres / 100)) * 100, **slots)


@scenario_cache(maxsize=32)
def gazetteer(board: Board, lang: str) -> Gazetteer:
    return Gazetteer(board, lang)
