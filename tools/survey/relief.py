"""Three ways of showing the lie of the land: a shaded wash, contours and hachures."""

import contourpy
import numpy as np
import shapely
from PIL import Image
from shapely.geometry import LineString, MultiLineString

from survey.ground import CELL, Ground, blur
from survey.pen import SEPIA, curved, strokes, tag

TINTS = {110: (226, 228, 202), 145: (240, 235, 210), 170: (245, 232, 200), 195: (238, 213, 168), 240: (222, 186, 136)}
"""The colour of the paper, by height."""
SHADOW = np.array([128, 104, 84])
SUNLIGHT = np.array([255, 250, 232])

CONTOUR_INTERVAL = 6.096
"""20 feet."""
HACHURE_TIER = CONTOUR_INTERVAL / 2
HACHURE_SPACING = 17
HACHURE_WEIGHTS = {0.042: 1.3, 0.06: 2.0, 0.085: 2.8, 0.125: 3.8, 0.19: 5.0}
"""The width of a stroke, from each slope upwards."""


def shading(ground: Ground) -> Image.Image:
    """Heights as tints, lit from the north-west, on slightly mottled paper."""
    colour = np.stack([np.interp(ground.heights, list(TINTS), part) for part in zip(*TINTS.values(), strict=True)], -1)
    east, south = ground.rise
    facing = 0.8 * east + 0.6 * south
    light = np.tanh(4 * facing + 6 * blur(facing, 7))[..., None]
    colour += (SHADOW - colour) * np.maximum(-light, 0) * 0.42 + (SUNLIGHT - colour) * np.maximum(light, 0) * 0.7
    noise = np.random.default_rng(1863).normal(size=ground.heights.shape)
    colour += (14 * blur(noise, 5) + 50 * blur(noise, 22))[..., None]
    image = Image.fromarray(colour.clip(0, 255).astype(np.uint8))
    return image.resize((image.width * 2, image.height * 2), Image.Resampling.BICUBIC)


def level_lines(ground: Ground, interval: float) -> list[LineString]:
    tracer = contourpy.contour_generator(z=ground.heights)
    levels = np.arange(ground.heights.min() // interval, ground.heights.max() / interval) * interval
    lines = (LineString(np.asarray(run) * CELL) for level in levels for run in tracer.lines(level))
    return [line for line in lines if line.length > 260]


def contours(ground: Ground) -> str:
    paths = (tag("path", d=curved(line.simplify(5))) for line in level_lines(ground, CONTOUR_INTERVAL))
    return tag("g", "".join(paths), stroke=SEPIA, stroke_width=2, stroke_opacity=0.3)


def hachures(ground: Ground) -> str:
    """Tiers of strokes that run straight downhill: the steeper the slope, the shorter and heavier."""
    tiers = MultiLineString(level_lines(ground, HACHURE_TIER)).geoms
    tops = np.vstack(
        [
            shapely.get_coordinates(shapely.line_interpolate_point(tier, np.arange(0, tier.length, HACHURE_SPACING)))
            for tier in tiers
        ]
    )
    downhill = ground.downhill(tops)
    slopes = np.hypot(*downhill.T)
    # A little unevenness frays the edge of a slope, as an engraver's hand would.
    uneven = np.random.default_rng(1863).uniform(0.88, 1.12, len(tops))
    lengths = np.minimum(0.88 * HACHURE_TIER / slopes, 48) * uneven
    vectors = downhill * (lengths / slopes)[:, None]
    grades = np.digitize(slopes * uneven, list(HACHURE_WEIGHTS)) - 1
    groups = (
        tag("g", strokes(tops[grades == grade], vectors[grades == grade]), stroke_width=width)
        for grade, width in enumerate(HACHURE_WEIGHTS.values())
    )
    return tag("g", "".join(groups), stroke=SEPIA, stroke_opacity=0.55, stroke_linecap="butt")
