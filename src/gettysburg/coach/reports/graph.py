"""The review's graph, with the report's moments on it."""

from collections.abc import Iterator, Sequence

from gettysburg.coach.reports.document import Box, Picture
from gettysburg.coach.reports.phases import Phase
from gettysburg.scenario.drawing import COLOURS, INK, NAME, PAPER, element, group, shape, text
from gettysburg.scenario.sides import Side
from gettysburg.text.wording import Wording

BOX = Box(0, 0, 720, 250)
LEFT, RIGHT, TOP, BOTTOM = 48, 704, 16, 220
LABEL_ROOM = 70


def graph(chances: Sequence[float], phases: list[Phase], moments: Sequence[int], words: Wording) -> Picture:
    """`chances` are the Union's, at the start of each phase. A moment's number stands where its phase ends."""
    step = (RIGHT - LEFT) / max(1, len(chances) - 1)
    line = [(LEFT + step * phase, BOTTOM - (BOTTOM - TOP) * chance) for phase, chance in enumerate(chances)]
    parts = [
        shape("polygon", [*line, (RIGHT, edge), (LEFT, edge)], fill=COLOURS[side], fill_opacity=0.3)
        for side, edge in ((Side.CONFEDERATE, TOP), (Side.UNION, BOTTOM))
    ]
    rule = {"stroke": NAME, "stroke_dasharray": "2 4"}
    parts.append(shape("polyline", [(x, (TOP + BOTTOM) / 2) for x in (LEFT, RIGHT)], **rule))
    for percent in (0, 50, 100):
        parts.append(text((LEFT - 6, BOTTOM - (BOTTOM - TOP) * percent / 100), f"{percent}%", 13, text_anchor="end"))
    for phase, label, is_dawn in _labels(phases, step, words):
        x = line[phase][0]
        parts.append(shape("polyline", [(x, TOP if is_dawn else BOTTOM), (x, BOTTOM + 6)], **rule))
        parts.append(text((min(x, BOX.width - LABEL_ROOM), BOTTOM + 16), label, 13, text_anchor="start"))
    for side, level in ((Side.CONFEDERATE, TOP + 14), (Side.UNION, BOTTOM - 14)):
        parts.append(text((LEFT + 8, level), words.say(f"side.{side}"), 14, text_anchor="start", font_weight="bold"))
    parts.append(shape("polyline", line, fill="none", stroke=INK, stroke_width=2, stroke_linejoin="round"))
    for number, phase in enumerate(moments, 1):
        x, y = line[phase + 1]
        parts += [element("circle", cx=x, cy=y, r=9, fill=PAPER, stroke=INK), text((x, y), str(number), 11)]
    return Picture(words.say("report.graph"), BOX, group(parts), on_ground=False)


def _labels(phases: list[Phase], step: float, words: Wording) -> Iterator[tuple[int, str, bool]]:
    """Each day's first phase, and then the hours for which there is room."""
    clocks = [phase.view["clock"] for phase in phases]
    taken = [at for at, clock in enumerate(clocks) if not at or clock["day"] != clocks[at - 1]["day"]]
    for at in taken[:]:
        yield at, words.day(clocks[at]["day"]), True
    for at, clock in enumerate(clocks):
        has_room = all(abs(at - other) * step >= LABEL_ROOM for other in (*taken, len(clocks) - 1))
        if has_room and not clock["night"] and clock["hour"] != clocks[at - 1]["hour"]:
            taken.append(at)
            yield at, words.hour(clock["hour"]), False
