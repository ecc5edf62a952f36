import pytest

from gettysburg.application.payloads.short_games import MOST_ANSWERS
from gettysburg.coach.tutorial.course import LESSONS


def test_the_course_lists_every_lesson_in_the_askers_language(site):
    course = site.client.get("/api/lessons?lang=it").json()
    assert [lesson["id"] for lesson in course["lessons"]] == list(LESSONS)
    assert course["lessons"][1]["title"] == "Marce"
    assert course["game"]["bot"] == "lieutenant"
    assert max(sum(len(stage.answers) for stage in lesson.stages) for lesson in LESSONS.values()) < MOST_ANSWERS


def test_only_the_lessons_actions_are_offered_and_no_game_is_stored(local):
    reply = local.client.post("/api/lessons/positions", json={"answers": ["continue"]}).json()
    assert reply["presentation"]["legal"] == ["to 100 41", "to 100 42"]
    assert reply["page"]["accepted"] == ["to 100 41"]
    assert local.client.post("/api/games/list", json={"secrets": []}).json()["games"] == []


@pytest.mark.parametrize(
    ("route", "body", "status", "code"),
    [
        ("cooking", {"answers": []}, 404, "unknown-lesson"),
        ("marches", {"answers": ["done"]}, 422, "off-the-lesson"),
        ("marches", {"answers": ["continue"] * (MOST_ANSWERS + 1)}, 422, "bad-request"),
        ("marches", {"answers": [1]}, 422, "bad-request"),
        ("marches/why-not", {"answers": []}, 422, "bad-request"),
    ],
)
def test_bad_requests_are_refused(site, route, body, status, code):
    reply = site.client.post(f"/api/lessons/{route}", json=body)
    assert (reply.status_code, reply.json()["code"]) == (status, code)


def test_nonsense_gets_a_reason_too(site):
    reply = site.client.post("/api/lessons/marches/why-not", json={"answers": [], "action": "fly {away}"}).json()
    assert reply["sentence"]
    assert not reply["was_asked"]
