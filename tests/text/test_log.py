import re
from dataclasses import fields

import pytest

from gettysburg.rules.events import KINDS, MODIFIERS
from gettysburg.scenario.loading import load
from gettysburg.text import wording
from gettysburg.text.catalogue import catalogue, say
from gettysburg.text.languages import LANGUAGES
from gettysburg.text.log import march, places, sentence
from tests.support.playing import brawl, finished

SCENARIO = load("gettysburg")
ROUND_TOP, ANGLE, ORCHARD = (
    next(position.id for position in SCENARIO.board.positions if position.name == name)
    for name in ("Little Round Top", "The Angle", "Peach Orchard")
)
WEST, WHEATFIELD = (
    next(area.id for area in SCENARIO.board.areas if area.name == name) for name in ("Valley of Death", "Wheatfield")
)
COLUMN = {"origin": ORCHARD, "target": ROUND_TOP, "route": [WHEATFIELD, WEST], "blocks": 2}
USUAL = {
    **{"block": "heth-1", "blocks": ["heth-1"], "command": "heth", "commands": ["heth"], "reduced": False},
    **{"face": {"command": "heth", "strength": 2, "iron": False}, "strength": 1, "entry": "carlisle-road"},
    **{"origin": ANGLE, "position": ROUND_TOP, "target": ROUND_TOP, "positions": [ORCHARD], "front": WEST},
    **{"day": 1, "hour": 9, "hours": 2, "longest": 2, "order": "hold", "step": "tray-limit", "area": WEST},
    **{"token": "any-1", "tokens": ["hill-3"], "silenced": ["any-1"], "spent": ["march"], "recovered": ["any-2"]},
    **{"count": 1, "hits": 2, "carried": 1, "points": 6, "due": 2, "beaten": 1, "repulsed": 1, "choice": "remove"},
    **{"columns": [COLUMN], "batteries": [], "reason": "resigned", "result": 0, "cause": "contested"},
    **{"modifiers": [{"name": name, "value": 1} for name in MODIFIERS], "attacker_losses": 1, "defender_losses": 1},
}
OTHER_FORMS = {
    "turn-began": [{"longest": 1}, {"longest": 3}],
    "returned": [{"step": step} for step in ("no-attack", "pay-withdraw", "night-withdraw", "pay-hold", "night-cut")],
    "attack-failed": [{"repulsed": 0}],
    "attack-declared": [{"columns": [COLUMN, COLUMN]}],
    "artillery-committed": [{"position": None}],
    "artillery-revealed": [
        {"batteries": [{"side": side, "position": position, "tokens": ["any-1"]}]}
        for side in ("union", "confederate")
        for position in (None, ANGLE)
    ],
    "bombarded": [{"hits": 0, "silenced": [], "carried": 0}],
    "defence-fired": [{"hits": 0}],
    "leader-revealed": [{"reduced": True}],
    "close-combat": [{"attacker_losses": 0}, {"defender_losses": 0}],
    "attack-won": [{"beaten": 0}],
    "tokens-settled": [{"spent": []}, {"recovered": []}],
    "no-attack": [{"due": 0}],
    "objective-not-taken": [{"cause": cause} for cause in ("facing-away", "covered", "no-road-home", "withdrawing")],
    "night-choice-made": [{"choice": "forgo"}, {"choice": "forgo", "count": 0}],
}


def event(kind, side="confederate", *, own=True, **changes):
    usual = USUAL | ({"origin": WHEATFIELD} if kind == "objective-moved" else {}) | changes
    names = [field.name for field in fields(KINDS[kind])[1:] if own or field.name not in KINDS[kind].secret]
    return {"kind": kind, "side": side} | {name: usual[name] for name in names}


def assert_whole(text):
    assert re.fullmatch(r"[A-Z0-9][^{}\[\]]*\.", text), text
    assert not re.search(r"\bNone\b| (a|da|di|in|su) (il |la |i |l’)|[a-z]-\d", text), text


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_form_of_every_event_is_told_and_no_entry_is_left_over(lang, monkeypatch):
    used = set()
    monkeypatch.setattr(wording, "say", lambda lang, key, /, **slots: used.add(key) or say(lang, key, **slots))
    for kind in KINDS:
        for changes in ({}, *OTHER_FORMS.get(kind, ())):
            for side in ("union", "confederate"):
                for own in (True, False):
                    assert_whole(sentence(event(kind, side, own=own, **changes), SCENARIO, lang))
    assert {key for key in catalogue(lang) if key.startswith(("event.", "modifier."))} - used == set()


def test_a_real_battle_reads_as_whole_sentences_for_every_viewer():
    game = finished(3, pick=brawl)
    for viewer in ("union", "confederate", "spectator"):
        for entry in game.log(viewer):
            for lang in LANGUAGES:
                assert_whole(sentence(entry, game.scenario, lang))


@pytest.mark.parametrize(
    ("told", "english", "italian"),
    [
        (
            event("marched", origin=ORCHARD),
            "Heth I marches from the Peach Orchard to Little Round Top, facing west.",
            "Heth I marcia da Peach Orchard fino a Little Round Top, fronte a ovest.",
        ),
        (
            event("retreated", own=False, origin=ORCHARD),
            "One of Heth’s blocks falls back from the Peach Orchard to Little Round Top, facing west.",
            "Un blocco di Heth ripiega da Peach Orchard fino a Little Round Top, fronte a ovest.",
        ),
        (
            event("placed", own=False, commands=["heth", "hood"], origin=None),
            "A Confederate block takes post on Little Round Top, facing west.",
            "Un blocco confederato si schiera su Little Round Top, fronte a ovest.",
        ),
        (
            event("eliminated", "union", own=False, face={"command": "reynolds", "strength": 2, "iron": True}),
            "The Iron Brigade is eliminated on Little Round Top.",
            "L’Unione perde la Iron Brigade su Little Round Top.",
        ),
        (event("drew", "union", own=False), "The Union draws a token.", "L’Unione pesca un triangolo."),
        (
            event("drew", count=2, tokens=["hill-3", "mclaws-1"]),
            "The Confederates draw 2 tokens: Hill’s Corps 3 and McLaws 1.",
            "I Confederati pescano 2 triangoli: Corpo di Hill 3 e McLaws 1.",
        ),
        (
            event(
                "close-combat",
                modifiers=[{"name": "attacking-strength", "value": 0}, {"name": "iron-brigade", "value": -2}],
                result=-2,
                defender_losses=0,
            ),
            "Close combat on Little Round Top. Attacking leader 0; Iron Brigade −2. The result is −2. "
            "The attacker takes a reduction.",
            "Corpo a corpo su Little Round Top. Leader attaccante 0; Iron Brigade −2. Il risultato è −2. "
            "L’attaccante subisce una riduzione.",
        ),
    ],
)
def test_sentences(told, english, italian):
    assert [sentence(told, SCENARIO, lang) for lang in LANGUAGES] == [english, italian]


@pytest.mark.parametrize(
    ("told", "positions", "areas"),
    [
        (event("marched"), [ANGLE, ROUND_TOP], []),
        (event("placed", origin=None), [ROUND_TOP], []),
        (event("attack-declared"), [ORCHARD, ROUND_TOP], [WHEATFIELD, WEST]),
        (event("bombarded"), [ROUND_TOP, ORCHARD], []),
        (event("objective-moved"), [], [WHEATFIELD, WEST]),
        (event("drew"), [], []),
    ],
)
def test_places(told, positions, areas):
    assert places(told) == {"positions": positions, "areas": areas}


@pytest.mark.parametrize("lang", ["en", "it"])
def test_no_two_positions_are_told_alike_even_in_different_sentences(lang):
    for kind, field in (("trapped", "position"), ("attack-won", "position")):
        events = [event(kind, **{field: each.id}) for each in SCENARIO.board.positions]
        assert len({sentence(each, SCENARIO, lang) for each in events}) == len(events)


def test_the_parts_of_a_march_hold_only_what_the_reader_knows():
    end = "to Little Round Top, facing west"
    own, hidden = (event("marched", own=own, commands=["heth", "hood"]) for own in (True, False))
    assert march(own, SCENARIO, "en") == {"who": "Heth’s blocks march", "block": "Heth I", "end": end}
    assert march(hidden, SCENARIO, "en") == {"who": "Confederate blocks march", "block": None, "end": end}
