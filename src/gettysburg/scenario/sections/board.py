"""The `[board]` table: terrain, names and entries, laid over a new layout or the inherited board."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from gettysburg.scenario import geometry, limits
from gettysburg.scenario.board import Board, Entry, Sightline
from gettysburg.scenario.names import NameIndex, title
from gettysburg.scenario.parsing.nodes import Node
from gettysburg.scenario.parsing.places import PlaceReader
from gettysburg.scenario.sections.layout import read_layout
from gettysburg.scenario.sections.picture import read_picture
from gettysburg.scenario.sides import Side

SIDE_NAMES = NameIndex("side", ((side.value, side) for side in Side))
ARTWORKS = NameIndex("artwork", [("gettysburg", "gettysburg")])
MOST_RIDGE = 3


def read_board(node: Node, inherited: Board | None) -> Board | None:
    """None if there is no layout that places could be looked up in."""
    if node.own is None:
        if inherited is None and node.sound:
            node.fault('is missing: give a board, or inherit one with extends = "gettysburg"')
        return inherited
    keys = ("vertices", "areas", "positions", "entries", "artwork", "picture", "derive_extended", "loose_lines")
    fields = replace(node, base=None).fields(*keys)
    areas = [(area, area.fields("ring", "name", "obstructed")) for area in fields["areas"].table(limits.AREAS).values()]
    _check_no_loose_lines(fields["loose_lines"])
    if inherited is None or fields["vertices"].given:
        rings = {str(area.path[-1]): each["ring"] for area, each in areas}
        board = read_layout(fields["vertices"], fields["areas"], rings)
    else:
        board = inherited
        for ring in (each["ring"] for _, each in areas if each["ring"].given):
            ring.fault("only a whole new board, with its own vertices, has rings")
        if isinstance(node.base, dict):
            fields["entries"] = replace(fields["entries"], base=node.base["entries"])
    if board is None:
        return None
    if fields["derive_extended"].flag(default=board is not inherited):
        board = with_sightlines(board)
    board = _with_areas(board, areas)
    places = PlaceReader(board)
    board = _with_positions(fields["positions"], places)
    entries = {id: _entry(id, each, places) for id, each in fields["entries"].by_id(limits.ENTRIES).items()}
    picture = read_picture(fields["picture"], board.picture)
    artwork = _artwork(fields["artwork"], board.artwork)
    return replace(
        board,
        entries={id: entry for id, entry in entries.items() if entry},
        artwork=None if picture else artwork,
        picture=picture,
    )


def _check_no_loose_lines(node: Node) -> None:
    """The editor keeps its unfinished lines in the file. Each is a border that would be missing from the game."""
    lines = node.items(limits.POSITIONS)
    if corners := [end.integer(0, limits.VERTICES) for line in lines for end in line.items(2, least=2)]:
        node.fault("these lines close no area: finish or erase them", "loose-lines", count=len(lines), corners=corners)


def _artwork(node: Node, inherited: str | None) -> str | None:
    if not node.given:
        return inherited
    return None if node.value is False else node.choice(ARTWORKS)


def with_sightlines(board: Board) -> Board:
    """Every facing sees what it would on flat ground (2.2)."""
    positions = []
    for position in board.positions:
        first, second = (
            replace(face, extended=tuple(geometry.sightlines_ahead(board, position.id, face.front)[: limits.EXTENDED]))
            for face in position.faces
        )
        positions.append(replace(position, faces=(first, second)))
    return replace(board, positions=tuple(positions))


def _with_areas(board: Board, changes: list[tuple[Node, dict[str, Node]]]) -> Board:
    places = PlaceReader(board)
    areas = list(board.areas)
    seen: set[int] = set()
    for node, fields in changes:
        id = _once(node, places.area(node.key), seen)
        name = fields["name"].name() if fields["name"].given else None
        obstructed = fields["obstructed"].flag(default=id is not None and areas[id].obstructed)
        if id is not None:
            areas[id] = replace(areas[id], name=name or areas[id].name, obstructed=obstructed)
    return replace(board, areas=tuple(areas))


def _with_positions(node: Node, places: PlaceReader) -> Board:
    positions = list(places.board.positions)
    seen: set[int] = set()
    for change in node.table(limits.POSITIONS).values():
        fields = change.fields("name", "obstructed", "ridge", "steep", "extended")
        id = _once(change, places.position(change.key), seen)
        if id is None:
            continue
        faces = {face.front: face for face in positions[id].faces}
        for front, value in _by_front(fields["ridge"], id, places):
            faces[front] = replace(faces[front], ridge=value.integer(0, MOST_RIDGE))
        for front, value in _by_front(fields["steep"], id, places):
            faces[front] = replace(faces[front], steep=value.flag())
        for front, value in _by_front(fields["extended"], id, places):
            faces[front] = replace(faces[front], extended=_extended(value, id, front, places))
        first, second = faces.values()
        name = fields["name"].name() if fields["name"].given else positions[id].name
        obstructed = fields["obstructed"].flag(default=positions[id].obstructed)
        positions[id] = replace(positions[id], name=name, faces=(first, second), obstructed=obstructed)
    return replace(places.board, positions=tuple(positions))


def _once(node: Node, id: int | None, seen: set[int]) -> int | None:
    """A place has several spellings, and which of two changes to it won would depend on the order of keys."""
    if id in seen:
        node.fault(f"is a second key for {id}: give its changes together")
    if id is not None:
        seen.add(id)
    return id


def _by_front(node: Node, position: int, places: PlaceReader) -> Iterator[tuple[int, Node]]:
    if node.given and not isinstance(node.value, dict):
        areas = [places.board.areas[area] for area in places.board.areas_of[position]]
        key, (first, second) = node.path[-1], (f'"{area.name}"' if area.name else area.id for area in areas)
        node.fault(f"belongs to one facing: write {key}.{first} or {key}.{second}, for the area that is faced")
        return
    seen: set[int] = set()
    for value in node.table(limits.KEYS).values():
        if (front := _once(value, places.front(value.key, position), seen)) is not None:
            yield front, value


def _extended(node: Node, position: int, front: int, places: PlaceReader) -> tuple[Sightline, ...]:
    lines = []
    for item in node.items(limits.EXTENDED):
        area = places.area(item)
        through = None if area is None else places.between(item, front, area)
        if through == position:
            item.fault("is the area behind this facing")
        elif area is not None and through is not None:
            lines.append(Sightline(through, area))
    return tuple(dict.fromkeys(lines))


def _entry(id: str, node: Node, places: PlaceReader) -> Entry | None:
    fields = node.fields("name", "side", "road")
    name, side = fields["name"].name(title(id)), fields["side"].choice(SIDE_NAMES)
    if fields["road"].value == []:
        fields["road"].fault("is empty: give the road's areas, from the entry area on", "no-road")
        return None
    items = fields["road"].items(limits.ROAD, least=2)
    areas = [places.area(item) for item in items]
    road = []
    for index, (area, beyond) in enumerate(pairwise(areas), start=1):
        if area is None or beyond is None:
            continue
        if beyond in areas[:index]:
            items[index].fault(
                f"the road has already been through area {places.label(beyond)}", "road-loop", area=beyond
            )
        elif (position := places.between(items[index], area, beyond)) is not None:
            road.append(position)
    if side is None or not areas or areas[0] is None:
        return None
    return Entry(id, name, side, areas[0], tuple(road))
