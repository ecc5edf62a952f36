"""Seats outlive the browser's storage, which Safari deletes after seven days."""

from playwright.sync_api import expect

from tests.browser.support.by_link import LinkedGame


def kept(page, secret):
    return page.expect_response(lambda reply: "cookie/seats" in reply.url and secret in reply.request.post_data)


def test_seats_and_watched_games_come_back_and_a_visitor_with_neither_gets_no_cookie(host, visit):
    played, watched = LinkedGame.seated(host), LinkedGame.seated(host)
    page = visit("about:blank")
    for game, kind, secret in ((played, "seat", played.union), (watched, "watch", watched.links["watch"])):
        with kept(page, secret):
            page.goto(game.link(kind, secret))
    assert page.evaluate("document.cookie") == ""

    page.evaluate("localStorage.clear()")
    page.goto("about:blank")
    # Even a spectator's link to his own game finds his seat first.
    with kept(page, played.union):
        page.goto(played.link("watch", played.links["watch"]))
    expect(page.locator(".game-prompt")).to_have_attribute("data-asks", "union")

    page.evaluate("localStorage.clear()")
    page.goto("about:blank")
    page.goto(host.url)
    expect(page.locator(".lobby-game")).to_have_count(2)
    held = page.evaluate("import('./client/keyring.js').then((keyring) => keyring.heldSecrets())")
    assert held == {played.id: played.union, watched.id: watched.links["watch"]}

    stranger = visit(host.url)
    expect(stranger.get_by_role("heading", level=1)).to_be_visible()
    assert stranger.context.cookies() == []
