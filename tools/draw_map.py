"""Draws the survey sheet that lies under the Gettysburg board: `python tools/draw_map.py`."""

import json
from pathlib import Path

from survey.collar import captions, collar, sheet_box
from survey.flat import flat_scenery
from survey.ground import Ground
from survey.names import place_names
from survey.pen import tag
from survey.places import lettered_places
from survey.relief import contours, hachures, shading
from survey.scenery import scenery

from gettysburg.scenario.drawing import ARTWORK
from gettysburg.scenario.loading import load, shipped

MAPS = Path(__file__).parents[1] / "src/gettysburg/web/maps"


def main() -> None:
    board = load("gettysburg").board
    objectives = {area for name in shipped() for area in load(name).objectives}
    ground = Ground.surveyed(board.size)
    box = sheet_box(board.size)
    drawing = tag(
        "svg",
        contours(ground) + hachures(ground) + scenery(board.size) + collar(board.size),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=" ".join(map(str, box)),
        fill="none",
        stroke_linecap="round",
        stroke_linejoin="round",
    )
    folder = MAPS / str(board.artwork)
    folder.mkdir(parents=True, exist_ok=True)
    shading(ground).save(folder / "relief.webp", quality=95, method=6)
    (folder / "scenery.svg").write_text(drawing, encoding="utf-8")
    names = place_names(board, objectives)
    lettering = {"names": names, "places": list(lettered_places(board, names))}
    (folder / "sheet.json").write_text(json.dumps({"box": box, **lettering}), encoding="utf-8")
    flat = ARTWORK / f"{board.artwork}.json"
    flat.write_text(json.dumps({"scenery": flat_scenery(ground), **lettering}), encoding="utf-8")
    (folder / "captions.json").write_text(json.dumps(captions(board.size)), encoding="utf-8")
    for file in (*sorted(folder.iterdir()), flat):
        print(f"{file.name}: {file.stat().st_size / 1000:.0f} KB")


if __name__ == "__main__":
    main()
