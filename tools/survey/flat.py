"""The scenery in flat colours, for the maps of a report. It is a tenth of the sheet's size, and quick to draw."""

from itertools import pairwise

import contourpy
import numpy as np
import shapely

from survey.ground import CELL, Ground
from survey.pen import curved, straight, tag
from survey.scenery import buildings, railway, roads, streams, wooded
from survey.sources import covered_by

TIERS = {158: "#f3ebd6", 168: "#eee2c8", 177: "#e8d8b9", 186: "#e1cca8", 205: "#d8bf96"}
"""Tints, by metres of height. Lower ground is left as paper."""
LEAST_AREA = 12_000


def flat_scenery(ground: Ground) -> str:
    woods = tag("path", d=curved(wooded().simplify(12)), fill="#93a968", fill_opacity=0.45, fill_rule="evenodd")
    orchards = tag("path", d=straight(covered_by("orchards").simplify(8)), fill="#b4c07c", fill_opacity=0.35)
    parts = heights(ground) + woods + orchards + streams() + roads() + railway() + buildings()
    return tag("g", parts, fill="none", stroke_linecap="round", stroke_linejoin="round")


def heights(ground: Ground) -> str:
    """Each tier lies on the one below. They are opaque, which is several times quicker to draw."""
    tracer, top, tiers = contourpy.contour_generator(z=ground.heights), ground.heights.max() + 1, ""
    for level, tint in TIERS.items():
        outlines = (
            shapely.Polygon(np.asarray(points)[start:end] * CELL).simplify(14)
            for points, offsets in zip(*tracer.filled(level, top), strict=True)
            for start, end in pairwise(np.asarray(offsets))
        )
        tiers += tag("path", d="".join(curved(outline) for outline in outlines if outline.area > LEAST_AREA), fill=tint)
    return tag("g", tiers, fill_rule="evenodd")
