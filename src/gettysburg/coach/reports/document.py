"""A report, before it is written in any format. Every string in it is plain text, but for a picture's drawing."""

from dataclasses import dataclass
from typing import NamedTuple

from gettysburg.scenario.drawing import PAPER, element

SANS = "Helvetica, Arial, 'Liberation Sans', 'DejaVu Sans', sans-serif"
"""Fonts are named, since a program that makes PNGs may not know which is the system's sans-serif."""
FEWEST_PIXELS, MOST_PIXELS = 760, 880
"""A picture's width, as a file. A wide view needs more for its blocks to be read."""


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float


@dataclass
class Picture:
    caption: str
    box: Box
    drawing: str
    """SVG."""
    on_ground: bool = True

    def svg(self, ground: str, pixels: int | None = None, **attributes: str) -> str:
        pixels = pixels or min(max(round(self.box.width), FEWEST_PIXELS), MOST_PIXELS)
        under = element("rect", fill=PAPER, **self.box._asdict()) + (ground if self.on_ground else "")
        return framed(self.box, under + self.drawing, pixels, **attributes)


def framed(box: Box, drawing: str, pixels: int, **attributes: str) -> str:
    return element(
        "svg",
        drawing,
        xmlns="http://www.w3.org/2000/svg",
        width=pixels,
        height=round(pixels * box.height / box.width),
        viewBox=" ".join(f"{each:.0f}" for each in box),
        font_family=SANS,
        text_anchor="middle",
        **attributes,
    )


@dataclass
class Heading:
    text: str


@dataclass
class Paragraph:
    text: str
    lead: str = ""
    """Its first words, which stand out."""


@dataclass
class SmallPrint:
    text: str


@dataclass
class Quotation:
    """A player's note. It may have several lines."""

    text: str
    author: str


@dataclass
class Table:
    """The first row and the first column are headings."""

    rows: list[list[str]]


@dataclass
class Bullets:
    lead: str
    items: list[str]


Part = Heading | Paragraph | SmallPrint | Quotation | Table | Bullets | Picture


@dataclass
class Report:
    title: str
    lang: str
    ground: str
    """SVG that lies under every map."""
    sections: list[list[Part]]
    """In print, each is kept on one page if it fits."""
