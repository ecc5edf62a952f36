from gettysburg.bots.levels import MODEL
from gettysburg.bots.search.plans import Plan, parse_move
from gettysburg.coach.postgame import advice
from gettysburg.rules.steps import Step
from tests.support.battle import Battle


def test_the_advice_is_the_best_of_the_candidates(monkeypatch):
    game = Battle({"heth-1": "e8>e7", "sykes-1": "e2>e3"}, objectives=["e5"], day=3, hour=17, step=Step.MARCHES).game
    stand_still, race_for_the_objective = Plan(posts={}), Plan()
    monkeypatch.setattr(advice, "hinted_plan", lambda _: stand_still)
    monkeypatch.setattr(advice, "candidates", lambda *_: [race_for_the_objective])
    study = advice.Study(game.view(game.to_act), Plan([parse_move(["order withdraw"])]), MODEL)
    while study.progress < 1:
        study.advance(game.scenario)
    assert study.advice is race_for_the_objective
