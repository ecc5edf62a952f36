"""A name of its own for every area and position of any board, told from the nearest landmarks."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice, repeat
from typing import NamedTuple

from gettysburg.scenario.board import Area, Board, Position
from gettysburg.scenario.caching import scenario_cache
from gettysburg.text.catalogue import catalogue, say
from gettysburg.text.grammar import contracted, proper

Point = tuple[float, float]

COMPASS = ("east", "north-east", "north", "north-west", "west", "south-west", "south", "south-east")
PART = re.compile(r"(?P<name>.+) \((?P<direction>north|south|east|west)(?P<slope> slope)?\)")
LANDMARKS_TRIED = 6
CLOSE = 650
"""Metres within which an area is simply north of a landmark, with no distance given."""


class Landmark(NamedTuple):
    name: str
    point: Point


def mean(points: list[tuple[int, int]]) -> Point:
    return sum(x for x, _ in points) / len(points), sum(y for _, y in points) / len(points)


def bearing(start: Point, end: Point) -> str:
    eighths = math.atan2(end[1] - start[1], end[0] - start[0]) / (math.pi / 4)
    return COMPASS[round(eighths) % len(COMPASS)]


class Gazetteer:
    """`areas` and `positions` hold phrases by id, as they stand inside a sentence. No two of a kind are alike."""

    def __init__(self, board: Board, lang: str) -> None:
        self.board, self.lang = board, lang
        self.centres = [mean([board.vertices[vertex] for vertex in area.ring]) for area in board.areas]
        self.middles = [mean([board.vertices[end] for end in position.ends]) for position in board.positions]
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
        self.areas = self.distinct(map(self.for_area, board.areas), "place.area")
        self.positions = self.distinct(map(self.for_position, board.positions), "place.position")

    def facing(self, position: int, front: int) -> str:
        """The way that a block looks: square to its position, into `front`."""
        (x1, y1), (x2, y2) = (self.board.vertices[end] for end in self.board.positions[position].ends)
        x, y = self.centres[front]
        to_the_left = (x2 - x1) * (y - y1) > (y2 - y1) * (x - x1)
        ahead = (y1 - y2, x2 - x1) if to_the_left else (y2 - y1, x1 - x2)
        return self.say(f"compass.{bearing((0, 0), ahead)}")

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
            yield from self.by_name(name, centre, shared=self.area_namesakes[name] > 1)
        yield from self.by_bearing(self.ground_of(area), centre, close=CLOSE)

    def ground_of(self, area: Area) -> str:
        # Only a drawing tells woods from a town or boulders.
        return ("woods" if self.board.artwork else "rough") if area.obstructed else "fields"

    def for_position(self, position: Position) -> Iterator[str]:
        middle, areas = self.middles[position.id], self.board.areas_of[position.id]
        if position.name:
            yield from self.by_name(
                self.named(position.name), middle, shared=self.position_namesakes[position.name] > 1
            )
        beside = {area: self.landmarks[area].name for area in areas if area in self.landmarks}
        if len(set(beside.values())) == len(areas):
            yield self.say("place.between", first=beside[areas[0]], second=beside[areas[1]])
        for area, name in beside.items():
            yield self.say(
                "place.side", name=name, direction=self.facing(position.id, self.board.across(position.id, area))
            )
        yield from self.by_bearing(self.lie_of(position), middle, close=0)

    def lie_of(self, position: Position) -> str:
        obstructed = sum(self.board.areas[face.front].obstructed for face in position.faces)
        if obstructed and self.board.artwork:
            return "tree-line" if obstructed == 1 else "thicket"
        return "rise" if any(face.ridge for face in position.faces) else "line"

    def nearest(self, point: Point, other_than: str = "") -> Iterator[Landmark]:
        landmarks, metres = list(self.landmarks.values()), list(map(math.dist, self._points, repeat(point)))
        ranked = map(landmarks.__getitem__, sorted(range(len(metres)), key=metres.__getitem__))
        return islice((landmark for landmark in ranked if landmark.name != other_than), LANDMARKS_TRIED)

    def by_name(self, name: str, point: Point, *, shared: bool) -> Iterator[str]:
        if not shared:
            yield name
        for landmark in self.nearest(point, other_than=name):
            yield self.say("place.near", name=name, landmark=landmark.name)

    def by_bearing(self, ground: str, point: Point, close: int) -> Iterator[str]:
        for landmark in self.nearest(point):
            metres = math.dist(landmark.point, point)
            slots = {
                "ground": self.say(f"ground.{ground}"),
                "direction": self.say(f"compass.{bearing(landmark.point, point)}"),
                "landmark": landmark.name,
            }
            if metres < close:
                yield self.say("place.beside", **slots)
            yield self.say("place.beyond", metres=max(1, round(metres / 100)) * 100, **slots)


@scenario_cache(maxsize=32)
def gazetteer(board: Board, lang: str) -> Gazetteer:
    return Gazetteer(board, lang)
