"""What stands on the ground: woods, orchards, streams, roads, the railway and buildings."""

import numpy as np
import shapely
from shapely import affinity
from shapely.geometry import LineString, MultiLineString, MultiPolygon
from shapely.geometry.base import BaseGeometry

from survey.ground import grid
from survey.pen import INK, PAPER, curved, straight, strokes, tag
from survey.sources import Array, Size, covered_by, landmarks, traced

STREAM_WIDTHS = {"creek": 19, "run": 10, "brook": 5}
ROAD_WIDTHS = {"pike": 21, "road": 17, "minor": 12}
TOWN_BLOCK = (170, 148)


def scenery(size: Size) -> str:
    lines = shapely.union_all([each.shape for layer in ("roads", "railroad", "streams") for each in traced(layer)])
    clear = lines.buffer(24) | covered_by("town")
    planted = covered_by("orchards")
    return (
        woods(size, clear | planted) + orchards(size, planted - clear) + streams() + roads() + railway() + buildings()
    )


def inside(shape: BaseGeometry, points: Array) -> Array:
    points = points.reshape(-1, 2)
    return points[shapely.contains_xy(shape, points[:, 0], points[:, 1])]


def trees(name: str, points: Array, width: int) -> str:
    """Round crowns, each over its own shadow."""
    crowns = tag("g", strokes(points, np.zeros_like(points)), id=name)
    return (
        tag("defs", crowns)
        + tag("use", href=f"#{name}", x=2, y=2, stroke="#74854f", stroke_width=width + 3, stroke_opacity=0.6)
        + tag("use", href=f"#{name}", stroke="#c3cd9b", stroke_width=width)
    )


def wooded() -> BaseGeometry:
    return covered_by("woods").buffer(25).buffer(-25).simplify(7)


def woods(size: Size, clear: BaseGeometry) -> str:
    cover = wooded()
    drawn = "".join(
        tag("path", d=curved(wood), fill="#93a968", fill_opacity=0.33, fill_rule="evenodd")
        for wood in shapely.get_parts(cover)
    )
    chance = np.random.default_rng(1863)
    for width, spacing in ((13, 56), (21, 64)):
        points = grid(size[0] // spacing + 1, size[1] // spacing + 1)
        points = (points + chance.uniform(0.1, 0.9, points.shape)) * spacing
        drawn += trees(f"woods{width}", inside(cover - clear, points), width)
    return drawn


def orchards(size: Size, planted: BaseGeometry) -> str:
    spacing = 30
    plots = tag("path", d=straight(planted.simplify(4)), fill="#c5cc8e", fill_opacity=0.35)
    return plots + trees("orchards", inside(planted, grid(size[0] // spacing, size[1] // spacing) * spacing), 9)


def streams() -> str:
    courses = [(curved(stream.shape), STREAM_WIDTHS[stream.kind]) for stream in traced("streams")]
    banks = "".join(tag("path", d=data, stroke_width=width + 2) for data, width in courses)
    water = "".join(tag("path", d=data, stroke_width=width - 4) for data, width in courses)
    return tag("g", banks, stroke="#6b93a3") + tag("g", water, stroke="#b7d2d6")


def town_streets() -> list[LineString]:
    """A conventional grid round the square: only the through roads were traced."""
    town = covered_by("town")
    x, y = next(each.shape for each in landmarks() if each.kind == "town").coords[0]
    lines = [LineString([(x + n * TOWN_BLOCK[0], y - 999), (x + n * TOWN_BLOCK[0], y + 999)]) for n in range(-4, 5)]
    lines += [LineString([(x - 999, y + n * TOWN_BLOCK[1]), (x + 999, y + n * TOWN_BLOCK[1])]) for n in range(-4, 5)]
    return [part for part in shapely.get_parts(MultiLineString(lines) & town) if part.length > 120]


def roads() -> str:
    ways = [(straight(road.shape), ROAD_WIDTHS[road.kind]) for road in traced("roads")]
    ways.append((straight(MultiLineString(town_streets())), ROAD_WIDTHS["minor"]))
    verges = "".join(tag("path", d=data, stroke_width=width) for data, width in ways)
    surfaces = "".join(tag("path", d=data, stroke_width=width - 6) for data, width in ways)
    return tag("g", verges, stroke="#937753") + tag("g", surfaces, stroke="#faf0d2")


def railway() -> str:
    lines = {line.kind: curved(line.shape) for line in traced("railroad")}
    return tag(
        "g",
        tag("path", d=lines["finished"], stroke_width=4)
        + tag("path", d=lines["finished"], stroke_width=20, stroke_dasharray="3 37")
        + tag("path", d=lines["unfinished"], stroke_width=14, stroke_dasharray="34 16")
        + tag("path", d=lines["unfinished"], stroke_width=9, stroke=PAPER),
        stroke=INK,
        stroke_opacity=0.7,
        stroke_linecap="butt",
    )


def buildings() -> str:
    """Houses along the town's streets, and a house and a barn at each named farm."""
    chance = np.random.default_rng(1863)
    streets = shapely.union_all([*town_streets(), *(road.shape for road in traced("roads"))])
    frontage = streets.buffer(22, join_style="mitre").boundary & covered_by("town").buffer(15)
    houses = [
        side.interpolate(along).buffer(chance.uniform(7, 11), cap_style="square")
        for side in shapely.get_parts(frontage)
        for along in np.arange(0, side.length, 25)
        if chance.random() < 0.8
    ]
    for place in landmarks():
        if place.kind in ("farm", "building"):
            x, y = place.shape.coords[0]
            farm = MultiPolygon([shapely.box(x - 10, y - 8, x + 10, y + 8), shapely.box(x + 22, y, x + 40, y + 32)])
            houses += affinity.rotate(farm, chance.uniform(0, 360)).geoms
    return tag("path", d=straight(shapely.union_all(houses).simplify(1)), fill="#7d5a48", fill_rule="evenodd")
