"""The edits that the forms make, by the page's own code, judged by the checker."""

import pytest

from gettysburg import Game
from gettysburg.application.work.drafts import check, draft_of
from gettysburg.scenario.loading import load, parse
from gettysburg.scenario.ruleset import KINDS, SWITCHES, Ruleset
from gettysburg.scenario.sides import Side
from gettysburg.text.catalogue import catalogue
from gettysburg.text.languages import LANGUAGES
from gettysburg.text.rulebook import rulebook
from tests.support.playing import brawl, finished

MODULES = [
    "forces/arrivals",
    "forces/blocks",
    "forces/commands",
    "forces/tokens",
    "position/clock",
    "rulebook/switches",
]
EDIT = """async (document, steps, modules, given) => {
  const all = Object.assign({ given }, ...(await Promise.all(modules.map((each) => load(`editor/${each}.js`)))));
  const [{ Draft }, { tomlOf }] = [await load("editor/draft/draft.js"), await load("editor/draft/file.js")];
  const draft = new Draft(document);
  return steps.map((step) => {
    draft.change((d) => Function("d", ...Object.keys(all), step)(d, ...Object.values(all)));
    return tomlOf(draft.document);
  });
}"""
BATTLE = load()
HILL, OTHER = ({"position": position, "front": BATTLE.board.areas_of[position][0]} for position in (188, 100))


@pytest.fixture
def edited(evaluate):
    """The scenario after each step, none of which may leave a fault. In a step, `d` is the draft."""

    def run(*steps, scenario=BATTLE, given=None):
        return [parse(file) for file in evaluate(EDIT, draft_of(scenario), steps, MODULES, given)]

    return run


def arrivals(force):
    return sum(force.queues.values()), sum(band.count for band in force.bands), len(force.schedule)


def test_arrivals_follow_the_commands_that_are_added_started_and_removed(edited):
    steps = edited(
        'addCommand(d, "union", "Corps")',
        'removeCommand(d.union, "howard")',
        'startCommand(d.union, "sykes")',
        'recall(d, "union", "buford")',
        'setWave(d.union, ["buford", "corps-a"], "buford", 0)',
    )
    assert [arrivals(each.forces[Side.UNION]) for each in steps] == [(count,) * 3 for count in (8, 7, 6, 7, 7)]
    union = steps[-1].forces[Side.UNION]
    assert union.free == ("sykes-1", "sykes-2", "sykes-3")
    assert union.waves == (("buford", "reynolds", "sickles", "slocum"), ("hancock",), ("corps-a", "sedgwick"))
    assert "howard" not in {token.name for token in union.pool}


def test_a_new_name_carries_a_commands_blocks_tokens_and_arrival_with_it(edited):
    *_, scenario = edited(
        f'placeBlock(d, "confederate", "heth-2", {HILL}); d.confederate.tray = ["heth-2", "hill-3"]',
        'nameCommand(d, "confederate", "heth", "O’Neal"); nameCommand(d, "confederate", "pender", "Heth")',
        'nameCorps(d, "confederate", "hill", "Third"); nameCommand(d, "confederate", "hood", "Худ")',
        'nameCommand(d, "confederate", "early", "Any"); nameCommand(d, "confederate", "rodes", "Buford")',
    )
    force = scenario.forces[Side.CONFEDERATE]
    assert [(each.unit, scenario.units[each.unit].name) for each in force.placed] == [("oneal-2", "O’Neal II")]
    assert (force.tray, scenario.commands["oneal"].corps) == (("oneal-2", "third-3"), "third")
    assert (force.schedule[0].command, force.schedule[0].hour) == ("heth", 10)
    assert [scenario.commands[id].name for id in ("hood", "early", "rodes")] == ["Худ", "Any", "Buford"]


def test_two_commands_of_one_name_are_a_worded_fault(evaluate):
    [file] = evaluate(EDIT, draft_of(BATTLE), ['nameCommand(d, "union", "sykes", "Howard")'], MODULES, None)
    assert "Più di uno si chiama «howard»" in check(file.encode(), "it")["faults"][0]["sentence"]


def test_the_blocks_after_a_removed_one_keep_their_places_and_strengths(edited):
    *_, moved, scenario = edited(
        f'placeBlock(d, "union", "reynolds-3", {OTHER}); setStrength(d.union, "reynolds-3", 1)',
        f'placeBlock(d, "union", "reynolds-3", {HILL}); d.union.commands.reynolds.iron = 2',
        'removeBlock(d.union, "reynolds", 0); addBlock(d.union, "reynolds")',
    )
    [was], [placed] = (each.forces[Side.UNION].placed for each in (moved, scenario))
    assert (was.unit, was.position, was.strength) == ("reynolds-3", 188, 1)
    assert (scenario.units[placed.unit].name, placed.position, placed.strength) == ("Doubleday", 188, 1)
    assert [unit.name for unit in scenario.units.values() if unit.iron] == ["Robinson"]


def test_a_token_stays_in_its_pile_as_it_is_named_and_changed(edited):
    *_, scenario = edited(
        'd.union.tray = ["reynolds-1", "reynolds-2", "reynolds-3"]; d.union.spent = ["any-3"]',
        """editPool(d.union, (pool) => {
          const [one, two, three] = pool.filter(({ kind }) => kind === "reynolds");
          Object.assign(one, { name: " Stewart  B", strength: 3 });
          two.name = "Hall";
          pool.splice(pool.indexOf(three), 1);
        })""",
        "d.union.returned = tokensLeft(d.union)",
    )
    force = scenario.forces[Side.UNION]
    assert [(scenario.tokens[id].label, scenario.tokens[id].strength) for id in force.tray] == [
        ("Stewart B", 3),
        ("Hall", 2),
    ]
    assert sorted([*force.tray, *force.returned, *force.spent]) == sorted(token.id for token in force.pool)


def test_a_command_that_is_put_on_the_map_has_arrived_until_it_is_sent_back(edited):
    placed, waiting, cleared, back = edited(
        f'placeBlock(d, "union", "howard-1", {HILL})',
        'takeOff(d, "union", "howard-2", "waiting", "taneytown-road"); takeOff(d, "union", "howard-3", "lost")',
        "clearMap(d.union)",
        'takeOff(d, "union", "howard-1", "coming")',
    )
    assert (placed.forces[Side.UNION].received, arrivals(placed.forces[Side.UNION])) == (1, (6, 6, 6))
    places = [
        [block.place for block in Game.new(1, scenario=each).state.blocks.values() if block.command == "howard"]
        for each in (waiting, cleared)
    ]
    assert list(map(sorted, places)) == [["eliminated", "map", "waiting"], ["eliminated", "unplaced", "waiting"]]
    assert back.data["union"] == BATTLE.data["union"]


def test_the_queues_can_be_as_they_were_dealt_on_a_table(edited):
    _, dealt, undealt = edited(
        'setDealt(d.union, true); queueAt(d.union, "taneytown-road", "reynolds")',
        f'placeBlock(d, "union", "howard-1", {HILL})',
        "setDealt(d.union, false)",
    )
    queues = Game.new(1, scenario=dealt).state.armies[Side.UNION].queues
    assert (queues["taneytown-road"], queues["emmitsburg-road"]) == (["hancock", "reynolds"], ["sickles"])
    assert undealt.forces[Side.UNION].queued == {}


def test_another_moment_drops_what_it_cannot_have(edited):
    late, night, last = edited(
        'setMoment(d, { hour: 12, phase: "confederate", hours: 3, short: true }); setMoment(d, { hour: 19 })',
        'setMoment(d, { hour: 20, step: "draw" })',
        "for (const force of [d.union, d.confederate]) for (const id in force.commands) startCommand(force, id);"
        "setMoment(d, { day: 3, phase: undefined })",
    )
    assert (late.start.hours, night.start.night, night.start.step) == (1, True, "draw")
    assert (last.start.day, last.start.hour, last.start.phase, last.start.step) == (3, 19, None, None)


def test_a_games_phase_can_be_moved_to_another_turn(edited):
    game = finished(1, pick=brawl, scenario="first-day")
    positions = (game.position(phase) for phase in range(len(game.replay()) - 1))
    position = next(each for each in positions if any(force.just_arrived for force in each.forces.values()))
    [later] = edited("setMoment(d, { phase: undefined }); d.union.tray = d.confederate.tray = 8", scenario=position)
    assert [force.received for force in later.forces.values()] == [
        force.received + len(force.just_arrived) for force in position.forces.values()
    ]


def test_the_rulebook_page_reaches_every_switch(edited):
    rules = [rule for section in rulebook("en")["sections"] for rule in section["rules"]]
    other = """for (const { path: [kind, key], values, ours } of given.flatMap(switchesOf)) {
      const value = Array.isArray(ours) ? [1] : values.findLast((each) => each !== ours);
      d[kind] = { ...d[kind], [key]: value };
    }"""
    changed, ours = edited(other, "followOurs(d, given.flatMap(switchesOf))", given=rules)
    assert [name for name in SWITCHES if getattr(changed.ruleset, name) == getattr(Ruleset(), name)] == []
    assert ours.ruleset == Ruleset()


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_number_has_a_label(lang):
    assert [each.name for each in KINDS["numbers"] if f"number.{each.name}" not in catalogue(lang)] == []


def test_a_game_lists_only_how_it_differs_from_our_rules(evaluate):
    rules = [Ruleset(), Ruleset(bombardment="pooled", column=2)]
    given = [[each.values("readings"), each.values("numbers")] for each in rules]
    listing = """async (games) => {
      const { differences } = await load("rules/readings.js");
      return games.map((rules) => differences(...rules));
    }"""
    pooled = catalogue("en")["reading.bombardment.pooled.text"]
    assert evaluate(listing, given) == [[], [pooled, "Most blocks in a column: 2, in place of 3."]]
