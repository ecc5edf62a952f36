"""Terse SVG. Coordinates are whole metres, and each is relative to the last."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import pairwise

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from survey.sources import Array

INK = "#4a3a28"
PAPER = "#f3ead3"
SEPIA = "#8a6238"
TILE = 700


def tag(name: str, content: str = "", **attributes: object) -> str:
    written = "".join(f' {key.replace("_", "-")}="{value}"' for key, value in attributes.items())
    return f"<{name}{written}>{content}</{name}>" if content else f"<{name}{written}/>"


def numbers(values: Iterable[int]) -> str:
    return " ".join(map(str, values)).replace(" -", "-")


def straight(shape: BaseGeometry) -> str:
    """Path data for lines, or for the outlines of polygons."""
    runs = (np.rint(run).astype(int) for run in runs_of(shape))
    return "".join(f"M{numbers(run[0])}l{numbers(np.diff(run, axis=0).flat)}" for run in runs)


def curved(shape: BaseGeometry) -> str:
    """The same, with the corners rounded off."""
    data = ""
    for run in runs_of(shape):
        middles = (run[:-1] + run[1:]) / 2
        if np.array_equal(run[0], run[-1]):
            stops, corners = np.vstack([middles, middles[:1]]), run[1:]
        else:
            stops, corners = np.vstack([run[:1], middles, run[-1:]]), run
        stops, corners = np.rint(stops).astype(int), np.rint(corners).astype(int)
        data += f"M{numbers(stops[0])}q{numbers(np.hstack([corners - stops[:-1], np.diff(stops, axis=0)]).flat)}"
    return data


def runs_of(shape: BaseGeometry) -> list[Array]:
    return [shapely.get_coordinates(part) for part in shapely.get_parts(shape.boundary if shape.area else shape)]


def strokes(starts: Array, vectors: Array) -> str:
    """Thousands of short strokes, as one path for each tile, so that a browser can skip those out of sight."""
    tiles = defaultdict(list)
    for start, vector in zip(np.rint(starts).astype(int), np.rint(vectors).astype(int), strict=True):
        tiles[tuple(start // TILE)].append((start, vector))
    paths = ""
    for tile in tiles.values():
        ends = [np.zeros(2, dtype=int), *(start + vector for start, vector in tile)]
        data = "".join(
            f"m{numbers([*(end - vector - last), *vector])}"
            for (last, end), (_, vector) in zip(pairwise(ends), tile, strict=True)
        )
        paths += tag("path", d=data)
    return paths
