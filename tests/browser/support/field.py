"""A small square battlefield for tests of the game screen, so that tuning the shipped scenarios cannot break them.

Areas are named as on a chess board, `a1` to `g7`. `d4>d5` is the position between d4 and d5, for a block that faces d5.
Each pool holds just a tray, so the trays are known.
"""

import json

from playwright.sync_api import expect

from gettysburg import Game
from gettysburg.scenario.loading import parse
from tests.browser.support.clicks import Player

SIZE = 7
AREAS = [f"{chr(97 + x)}{y + 1}" for y in range(SIZE) for x in range(SIZE)]
LINES = {
    "union": {"ames": "d4>d5", "birch": "c4>c5", "cole": "f2>f3"},
    "confederate": {"hale": "d6>d5", "irby": "c6>c5"},
}
APART = {"union": {"ames": "d2>d3", "birch": "b2>b3"}, "confederate": {"hale": "d7>d6", "irby": "e7>e6"}}
TWO_DAYS = ((1, 12, 16), (2, 5, 8))

TEMPLATE = """
name = "The Field"
objectives = ["d3"]
calendar.days = [{days}]

[union]
order = "{union_order}"
placed = [{union}]
free = {free}
commands = {{ ames.blocks = 2, birch.blocks = 2, cole = {{ blocks = 1, cavalry = true }}, dunn.blocks = 4 }}
tokens = {{ march = {marches}, any = [1, 2, 3], ames = [2, 3], dunn = [2] }}
bands = [{{ day = 1, start = {last}, end = {end}, count = 1 }}]

[confederate]
order = "{confederate_order}"
placed = [{confederate}]
commands = {{ hale.blocks = 3, irby.blocks = 2, kemp.blocks = 2 }}
tokens = {{ march = {marches}, any = [1, 2, 2], hale = [2, 3], irby = [3] }}
bands = [{{ day = 1, start = {start}, end = {second}, count = 1 }}]

[board]
vertices = {vertices}
entries.south = {{ side = "union", road = ["a1", "a2", "a3"] }}
entries.north = {{ side = "confederate", road = ["a7", "a6", "a5"] }}

[board.areas]
{areas}
"""


def field(blocks=LINES, *, seed=1, **options):
    return Game.new(seed, scenario=parse(field_text(blocks, **options)))


def field_text(blocks=LINES, *, days=TWO_DAYS, union="hold", confederate="hold", marches=2, more=""):
    """The scenario's file. `union` and `confederate` are the first orders. With no place, Cole is placed at set-up.

    `more` is added to the top of the scenario's file.
    """

    def placed(side):
        places = [(command, *place.split(">")) for command, place in blocks[side].items()]
        return ", ".join(f'{{ blocks = ["{c}"], position = "{a} / {b}", front = "{b}" }}' for c, a, b in places)

    def area(index):
        corner = index + index // SIZE
        ring = [corner, corner + 1, corner + SIZE + 2, corner + SIZE + 1]
        return f'{index} = {{ name = "{AREAS[index]}", ring = {ring} }}'

    _, start, end = days[0]
    text = TEMPLATE.format(
        days=", ".join("{{ day = {}, start = {}, end = {} }}".format(*day) for day in days),
        union=placed("union"),
        confederate=placed("confederate"),
        union_order=union,
        confederate_order=confederate,
        free=json.dumps([] if "cole" in blocks["union"] else ["cole"]),
        marches=marches,
        start=start,
        second=start + 1,
        last=end - 1,
        end=end,
        vertices=[[x * 500, y * 500] for y in range(SIZE + 1) for x in range(SIZE + 1)],
        areas="\n".join(map(area, range(SIZE**2))),
    )
    return more + text


def position(game, name):
    ends = sorted(map(AREAS.index, name.split(">")))
    return next(index for index, areas in enumerate(game.scenario.board.areas_of) if sorted(areas) == ends)


def written(game, action):
    """The action string for one that names its places, such as `to d4>d5` or `column d6>d5 d4>d5 d5`."""
    words = action.split()
    if words[0] == "to" and ">" in action:
        words.append(words[1].split(">")[1])
    return " ".join(str(position(game, w) if ">" in w else AREAS.index(w) if w in AREAS else w) for w in words)


def played(game, *actions):
    for action in actions:
        game.apply(written(game, action))
    return game


def skip_to(game, step, side=None):
    """Declines everything up to a step."""
    while game.state.step != step or side not in (None, game.to_act):
        game.apply(dullest(game))
    return game


class Sitting:
    """A game open in a page, with its twin in the library to check the page against."""

    def __init__(self, server, visit, game, *, against=None, **options):
        """`against` is a bot's name; without one, both sides play at one screen."""
        seat = {"kind": "computer", "side": game.to_act, "bot": against} if against else {}
        self.server, self.twin, self.id = server, game, server.open_save(game, **seat)
        self.page = visit(f"{server.url}#/game/{self.id}", **options)
        self.player = Player(self.page, touch=options.get("phone", False))
        self.prompt, self.notice, self.log = map(self.page.locator, (".game-prompt", ".game-notice", ".log"))
        self.player.lift_cover()

    def do(self, *actions):
        """Plays by clicks, and requires that the server's game is then the twin."""
        self.player.perform(*(written(self.twin, action) for action in actions))
        self.expect_played(*actions)

    def expect_played(self, *actions):
        self.player.settle()
        for action in actions:
            self.twin.apply(written(self.twin, action))
        assert views(stored(self.server, self.id)) == views(self.twin)

    def skip_to(self, step, side=None):
        """Declines everything up to a step, by clicks."""
        while self.twin.state.step != step or side not in (None, self.twin.to_act):
            self.do(dullest(self.twin))
        self.player.lift_cover()

    def click_block(self, place):
        self.player.click_on(f'.stand[data-position="{position(self.twin, place)}"]')
        self.player.settle()

    def click_button(self, name):
        self.page.get_by_role("button", name=name).click()

    def expect_step(self, step):
        expect(self.page.locator(".game-choices")).to_have_attribute("data-step", step)


def dullest(game):
    legal = list(map(str, game.legal_actions()))
    return next((each for each in ("done", "order hold") if each in legal), legal[-1])


def stored(server, game_id):
    return Game.loads(json.dumps(server.ask("GET", f"api/games/{game_id}/download")))


def views(game):
    return [game.view(side) for side in ("union", "confederate")]
