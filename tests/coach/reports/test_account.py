"""What a report says is what the log holds."""

from collections import Counter
from xml.etree import ElementTree

import pytest

from gettysburg import Game, coach
from gettysburg.coach.reports.account import Account
from gettysburg.coach.reports.animation import animation
from gettysburg.coach.reports.composing import Commentary, compose, phases_of
from gettysburg.coach.reports.document import Bullets, Heading, Paragraph, Picture, Quotation, Table
from gettysburg.coach.reports.moments import MOMENTS, picked
from gettysburg.coach.reports.phases import Phase
from gettysburg.scenario import loading
from gettysburg.text.wording import Wording
from tests.coach.games import hurry
from tests.coach.reports.samples import drawing, fought, note
from tests.scenario.samples import CROSSING
from tests.support.english import english_in


def parts(report, kind):
    return [part for section in report.sections for part in section if isinstance(part, kind)]


def face(command):
    return {"command": command, "strength": 2, "iron": False}


def told(*events, viewer="all"):
    """The account of a phase with these events, each as its kind, its side's initial and its other fields."""
    sides, game = {"u": "union", "c": "confederate"}, Game.new(1)
    log = [{"index": n, "kind": kind, "side": sides[side], **rest} for n, (kind, side, rest) in enumerate(events)]
    account = Account(words := Wording(game.scenario, "en"))
    text = " ".join(account.in_full(Phase(1, game.view("union"), log)))
    return text.replace(words.at(20), "THERE").replace(words.position(20), "THERE").replace(words.position(10), "HERE")


DECLARED = ("attack-declared", "c", {"columns": [{"origin": 10, "target": 20, "route": [5], "blocks": 2}]})
AT = {"position": 20}


def test_a_repulse_is_told_in_its_order_with_the_retreat_and_its_cost_last():
    modifiers = [{"name": name, "value": value} for name, value in (("confederate", 1), ("steep", -1))]
    back = {"origin": 20, "position": 10}
    assert told(
        DECLARED,
        ("column-hit", "c", {"target": 20}),
        ("reduced", "c", {"position": 10, "block": "heth-1"}),
        ("advanced", "c", {**AT, "blocks": ["heth-1", "heth-2"]}),
        ("leader-revealed", "u", {**AT, "block": "buford-1", "face": face("buford")}),
        ("close-combat", "c", {**AT, "modifiers": modifiers, "result": -1}),
        ("eliminated", "c", {**AT, "block": "heth-1", "face": face("heth"), "reduced": True}),
        ("attack-failed", "c", {**AT, "repulsed": 1}),
        ("retreated", "c", {**back, "block": "heth-2"}),
        ("still-adjacent", "c", {"position": 10}),
        ("reduced", "c", {"position": 10, "block": "heth-2"}),
    ) == (
        "Heth I and Heth II attack Gamble THERE. The defending guns hit the column on its way in. "
        "The defence is helped by a steep slope. The column is repulsed (−1). The Confederates lose Heth I. "
        "Heth II falls back to HERE. One block cannot get clear of the enemy. Heth II is reduced."
    )


def test_a_strangers_blocks_are_counted_and_an_attack_that_is_cut_short_has_no_result():
    assert told(DECLARED) == "2 Confederate blocks attack THERE. The attack has not been fought out."
    lost = ("eliminated", "c", {"position": 10, "face": face("heth"), "reduced": True})
    hit = ("column-hit", "c", {"target": 20})
    assert told(DECLARED, hit, lost, hit, lost, ("column-destroyed", "c", {"target": 20})).endswith(
        "It is shot to pieces, and never gets there. The Confederates lose 2 of Heth’s blocks."
    )


@pytest.mark.parametrize("seed", range(4))
def test_every_loss_and_verdict_belongs_to_one_attack_or_withdrawal(seed):
    game = fought(seed)
    phases, log = phases_of(game, "all"), game.log("spectator")
    assaults = [each for phase in phases for each in phase.assaults]
    groups = [phase.withdrawal for phase in phases] + [each.losses + each.retreat for each in assaults]
    found = [each["index"] for group in groups for each in group if each["kind"] in ("reduced", "eliminated")]
    assert sorted(found) == [each["index"] for each in log if each["kind"] in ("reduced", "eliminated")]
    assert [each.target for each in assaults if each.won] and Counter(each.target for each in assaults if each.won) == (
        Counter(each["position"] for each in log if each["kind"] == "attack-won")
    )
    assert all(len(each.attackers) == each.blocks for each in assaults if each.won is not None)


def test_the_losses_are_those_of_the_last_position():
    game = fought()
    report, armies = compose(game, "all"), game.replay()[-1]["view"]["armies"]
    gone = [[block["id"] for block in army["blocks"] if block["place"] == "eliminated"] for army in armies.values()]
    assert ["Blocks eliminated", *(str(len(each)) for each in gone)] in parts(report, Table)[0].rows
    listed = {item.split(":")[0].removeprefix("The ") for each in parts(report, Bullets) for item in each.items}
    assert listed == {game.scenario.units[id].name for each in gone for id in each} != set()


def test_with_nothing_marked_it_picks_the_first_clash_the_turning_points_and_the_nights():
    phases = phases_of(fought(scenario="gettysburg"), "all")
    chosen, nights = picked(phases, [2]), [each.number for each in phases if each.view["clock"]["night"]][::2]
    assert {2, next(each.number for each in phases if each.assaults), *nights} <= set(chosen)
    assert len(set(chosen) - set(nights)) <= MOMENTS


def test_marked_moments_replace_the_picked_ones_and_a_note_is_never_left_out():
    game, last = fought(), len(fought().history.checkpoints) - 1
    numbered = lambda report: [each for each in parts(report, Heading) if each.text.split()[0].endswith(".")]  # noqa: E731
    notes = [note(1, "Quiet."), note(last, "Well played.")]
    noted = compose(game, "all", commentaries=[Commentary("Ann", notes)])
    marked = compose(game, "all", commentaries=[Commentary("Ann", [*notes, note(3, marked=True)])])
    assert len(numbered(noted)) > 3
    assert len(numbered(marked)) == 2
    assert parts(noted, Quotation) == parts(marked, Quotation) == [Quotation(each["text"], "Ann") for each in notes]


def test_a_drawing_is_inside_its_map_however_far_it_is_from_the_fight():
    game = fought()
    fight, board = next(each for each in phases_of(game, "all") if each.assaults), game.scenario.board
    drawings = [drawing(0, len(board.areas) - 1), drawing(3, 3, "union", "position")]
    plain, drawn = (
        parts(compose(game, "all", commentaries=[Commentary("", [note(fight.number, "", True, each)])]), Picture)[0]
        for each in ([], drawings)
    )
    assert drawn.box.height > 1.5 * plain.box.height
    assert "#17753a" in drawn.drawing
    assert "#17753a" not in plain.drawing


def test_the_review_gives_the_graph_and_the_turning_points_but_not_to_one_sides_report(monkeypatch):
    hurry(monkeypatch)
    game = fought(scenario="bufords-stand")
    review = coach.review(game)
    whole, own = (compose(game, viewer, review=review) for viewer in ("all", "union"))
    assert sum(each.lead == "A turning point." for each in parts(whole, Paragraph)) == len(review["points"]) > 0
    assert [each.on_ground for each in parts(whole, Picture)].count(False) == 1
    assert own == compose(game, "union")


@pytest.mark.parametrize("viewer", ["all", "confederate"])
def test_every_phase_can_be_told_in_italian(viewer):
    game = fought(scenario="gettysburg")
    account, phases = Account(Wording(game.scenario, "it")), phases_of(game, viewer)
    text = " ".join(line for phase in phases[:-1] for line in (account.headline(phase), *account.in_full(phase)))
    assert english_in(f"{text} {account.in_brief(phases, phases[-1].view)}") == []


@pytest.mark.parametrize("scenario", [*loading.shipped(), CROSSING], ids=lambda each: str(each)[-20:])
def test_a_game_that_has_hardly_begun_has_a_report_and_an_animation(scenario):
    game = Game.new(1, scenario=scenario)
    for viewer in ("union", "all"):
        report = compose(game, viewer)
        for svg in (parts(report, Picture)[-1].svg(report.ground), animation(game, viewer, "en")["stills"][-1]["svg"]):
            assert ElementTree.fromstring(svg).get("viewBox")
        if not game.outcome:
            with pytest.raises(ValueError, match="viewer"):
                compose(game, "all")
            game.resign("union")
