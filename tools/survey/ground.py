"""The height of the ground, as one smooth surface without the seams and holes of its sources."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import rasterio
import shapely

from survey.sources import METRES_A_DEGREE, TERRAIN, TOP_LEFT, Array, Size

CELL = 10
"""Metres between the points of the grid."""

MEASURED = shapely.box(-77.2775, 39.76, -77.2125, 39.842) - shapely.box(-77.2178, 39.7962, -77.2, 39.804)
"""Where heights are the USGS's, less a modern quarry. The rest are estimates, which meet them with a false step."""
SEAM = MEASURED.buffer(0.0024) - MEASURED.buffer(-0.0006)


@dataclass(frozen=True)
class Ground:
    heights: Array
    """By row and column."""

    @classmethod
    def surveyed(cls, size: Size) -> "Ground":
        with rasterio.open(TERRAIN / "dem_extended.model-estimated.asc") as source:
            heights = source.read(1, masked=True).astype(float).filled(np.nan)
            corner = np.array(source.xy(0, 0))
            step = np.array([source.transform.a, source.transform.e])
        degrees = corner + grid(heights.shape[1], heights.shape[0]) * step
        heights[shapely.contains_xy(SEAM, degrees[..., 0], degrees[..., 1])] = np.nan
        wanted = TOP_LEFT + grid(size[0] // CELL + 2, size[1] // CELL + 2) * CELL / METRES_A_DEGREE
        return cls(blur(sample(fill_gaps(heights), (wanted - corner) / step), 2.8))

    @cached_property
    def rise(self) -> tuple[Array, Array]:
        """The gradient, eastwards and southwards."""
        east, south = (np.gradient(self.heights, CELL, axis=axis) for axis in (1, 0))
        return east, south

    def downhill(self, points: Array) -> Array:
        """At each point, a vector whose length is the slope."""
        return -np.stack([sample(part, points / CELL) for part in self.rise], axis=-1)


def grid(columns: int, rows: int) -> Array:
    return np.stack(np.meshgrid(np.arange(columns), np.arange(rows)), axis=-1).astype(float)


def fill_gaps(heights: Array) -> Array:
    """Stretch a membrane over every cell that has no height."""
    gaps = np.isnan(heights)
    filled = np.where(gaps, np.nanmean(heights), heights)
    for _ in range(600):
        around = np.pad(filled, 1, mode="edge")
        filled[gaps] = ((around[:-2, 1:-1] + around[2:, 1:-1] + around[1:-1, :-2] + around[1:-1, 2:]) / 4)[gaps]
    return filled


def sample(values: Array, at: Array) -> Array:
    """Bilinear values at some (column, row) pairs."""
    at = np.clip(at, 0, np.array(values.shape[::-1]) - 1.001)
    column, row = np.moveaxis(at.astype(int), -1, 0)
    across, down = np.moveaxis(at % 1, -1, 0)
    upper = values[row, column] * (1 - across) + values[row, column + 1] * across
    lower = values[row + 1, column] * (1 - across) + values[row + 1, column + 1] * across
    return np.asarray(upper * (1 - down) + lower * down)


def blur(values: Array, cells: float) -> Array:
    reach = int(cells * 3) + 1
    kernel = np.exp(-0.5 * (np.arange(-reach, reach + 1) / cells) ** 2)
    values = np.pad(values, reach, mode="edge")
    for axis in (0, 1):
        values = np.apply_along_axis(np.convolve, axis, values, kernel / kernel.sum(), mode="valid")
    return values
