"""The files of tools/terrain, brought onto the sheet."""

import csv
import json
from pathlib import Path
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry import Point, shape
from shapely.geometry.base import BaseGeometry

TERRAIN = Path(__file__).parents[1] / "terrain"

Array = NDArray[np.float64]
Size = tuple[int, int]

TOP_LEFT = np.array([-77.287, 39.856])
"""The longitude and latitude of the board's corner."""
METRES_A_DEGREE = np.array([85_621, -111_031])


class Feature(NamedTuple):
    name: str
    kind: str
    shape: BaseGeometry


def to_sheet(degrees: Array) -> Array:
    return np.asarray((degrees - TOP_LEFT) * METRES_A_DEGREE)


def traced(layer: str) -> list[Feature]:
    """What was traced from the historic sheet: roads, railroad, streams, town, woods or orchards."""
    collection = json.loads((TERRAIN / f"{layer}_1863.geojson").read_text(encoding="utf-8"))
    return [
        Feature(
            each["properties"].get("name", ""),
            each["properties"].get("class", ""),
            shapely.transform(shape(each["geometry"]), to_sheet),
        )
        for each in collection["features"]
    ]


def covered_by(layer: str) -> BaseGeometry:
    return shapely.union_all([feature.shape.buffer(0) for feature in traced(layer)])


def landmarks() -> list[Feature]:
    with (TERRAIN / "landmarks.csv").open(encoding="utf-8") as file:
        return [
            Feature(row["name"], row["kind"], Point(to_sheet(np.array([float(row["lon"]), float(row["lat"])]))))
            for row in csv.DictReader(file)
        ]
