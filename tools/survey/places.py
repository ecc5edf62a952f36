"""The board's named places as the sheet knows them, so that a map can tell which ones an owner has changed."""

from collections.abc import Iterator, Sequence
from typing import Any

from gettysburg.scenario.board import Board
from gettysburg.scenario.lettering import named_places

PLACE_STYLES = ("hill", "crest", "place")
"""The names of the town, the roads and the streams are scenery."""


def lettered_places(board: Board, names: Sequence[Any]) -> Iterator[dict[str, Any]]:
    """`label` is the index of the name that stands for the place. Of namesakes, it stands for the area."""
    texts = (" ".join(line["text"] for line in each["lines"]).replace("’", "'").lower() for each in names)
    labels = {text: index for index, text in enumerate(texts) if names[index]["style"] in PLACE_STYLES}
    areas = {area.name for area in board.areas}
    for kind, _, name, (x, y) in named_places(board):
        label = labels.get(name.lower()) if kind == "area" or name not in areas else None
        yield {"kind": kind, "name": name, "at": [round(x), round(y)], "label": label}
