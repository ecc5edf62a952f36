from playwright.sync_api import expect

from tests.browser.support.by_link import YOUR_TURN, LinkedGame, choose_from_menu, say
from tests.browser.support.harness import assert_accessible

MARKUP = "<img src=x onerror=alert(1)>"


def test_a_friend_joins_by_a_click_and_names_and_chat_stay_text(host, visit):
    maker = visit(host.url + "#/new/online/first-day", permissions=["clipboard-read"])
    maker.get_by_label("Your name").fill(MARKUP)
    maker.get_by_role("button", name="Start the game").click()
    maker.get_by_role("button", name="Copy the invitation").click()
    invitation = maker.evaluate("navigator.clipboard.readText()")
    assert_accessible(maker)

    friend = visit(invitation, phone=True, italian=True)
    expect(friend.locator("main")).to_contain_text(f"{MARKUP} ti invita")
    assert_accessible(friend)
    *_, game, secret = invitation.split("/")
    assert not host.ask("GET", f"api/games/{game}/invitation", secret)["claimed"]
    friend.get_by_label("Il tuo nome").fill("<b>Roberto</b>")
    friend.get_by_role("button", name="Accetta l’invito").tap()
    expect(friend).to_have_url(f"{host.url}#/game/{game}")
    expect(maker.locator("#toasts")).to_contain_text("<b>Roberto</b> has joined")
    maker.get_by_role("dialog", name="Keep your way back").get_by_role("button", name="Go to the board").click()
    friend.get_by_role("button", name="Vai alla mappa").tap()

    say(friend, MARKUP)
    maker.get_by_role("button", name="Chat, 1 unread message").click()
    expect(maker.locator(".online-line p")).to_have_text([MARKUP])
    say(maker, "Good luck")
    expect(friend.locator(".online-line p")).to_have_text([MARKUP, "Good luck"])
    expect(friend.locator(".online-line bdi")).to_have_text(["<b>Roberto</b>", MARKUP])
    assert_accessible(friend)

    latecomer = visit(invitation)
    expect(latecomer.locator("main")).to_contain_text("already been accepted")


def test_the_makers_own_links_do_not_cost_him_his_seat(host, visit):
    game = LinkedGame.offered(host)
    page = game.open(visit, "union")
    page.goto(game.link("join", game.links["invitation"]))
    expect(page.locator("main")).to_contain_text("This is your own invitation")
    page.goto(game.link("watch", game.links["watch"]))
    expect(page).to_have_title(YOUR_TURN)
    expect(page).to_have_url(f"{host.url}#/game/{game.id}")


def test_a_claim_whose_reply_is_lost_can_be_made_again(host, visit):
    game = LinkedGame.offered(host)
    visit.tolerate("ERR_FAILED")
    page = visit(game.link("join", game.links["invitation"]))
    page.route("**/claim?*", lambda route: (route.fetch(), route.abort()), times=1)
    page.get_by_role("button", name="Accept the invitation").click()
    expect(page.get_by_role("alert")).to_contain_text("does not answer")
    page.get_by_role("button", name="Accept the invitation").click()
    expect(page.locator("#link-seat")).to_be_visible()


def test_the_tab_and_a_notification_say_when_it_is_my_turn(host, visit_with_notifications):
    game = LinkedGame.seated(host)
    page = game.open(visit_with_notifications, "confederate")
    expect(page).to_have_title("The First Day · Gettysburg")
    page.get_by_role("button", name="Game", exact=True).click()
    page.get_by_label("Notify me").check()
    expect(page.get_by_role("dialog")).to_contain_text("only while the game or the home page is open")
    # A browser under test always has the focus, and no desktop to show a notification on.
    page.evaluate("""() => {
        document.hasFocus = () => false;
        window.notified = new Promise((resolve) => {
            ServiceWorker.prototype.postMessage = ({ title, body }) => resolve([title, body]);
            setTimeout(resolve, 20_000);
        });
    }""")

    game.play_until("confederate")
    expect(page).to_have_title(YOUR_TURN)
    assert page.evaluate("notified") == ["Your turn", "The First Day"]
    page.goto(host.url + "#/")
    expect(page.locator(".lobby-game")).to_contain_text(["Opponent: Meade"])
    expect(page).to_have_title("● Your turn in 1 game · Gettysburg")


def test_auto_answers_are_kept_and_shown_again(host, visit):
    game = LinkedGame.seated(host)
    page = game.open(visit, "union", phone=True)
    choose_from_menu(page, "Automatic answers")
    page.get_by_label("Which defensive artillery").select_option("chosen")
    page.get_by_label("Which block leads").select_option("weakest")
    token = page.locator("[name=tokens]").first
    token.check()
    chosen = token.get_attribute("value")
    assert_accessible(page)
    page.get_by_role("button", name="Keep these answers").click()
    expect(page.get_by_role("dialog")).to_have_count(0)

    wishes = {"artillery": "chosen", "tokens": [chosen], "hits": "ask", "leader": "weakest", "losses": "ask"}
    assert game.state("union")["auto_answers"] == wishes
    choose_from_menu(page, "Automatic answers")
    expect(page.locator("[name=tokens]:checked")).to_have_attribute("value", chosen)


def test_a_resignation_leads_to_a_rematch_with_the_sides_swapped(host, visit):
    game = LinkedGame.seated(host)
    union, confederate = game.open(visit, "union"), game.open(visit, "confederate")
    choose_from_menu(union, "Resign")
    union.get_by_role("dialog", name="Resign the battle?").get_by_role("button", name="Resign").click()
    confederate.get_by_role("button", name="Rematch").click()
    union.get_by_role("button", name="Decline the rematch").wait_for()
    union.get_by_role("button", name="Decline the rematch").click()
    expect(confederate.locator("#toasts")).to_contain_text("The rematch is off")
    union.get_by_role("button", name="Rematch", exact=True).click()
    confederate.get_by_role("button", name="Accept the rematch").click()
    union.get_by_role("button", name="Join the rematch").click()

    rematch = game.state("union")["rematch"]
    for page in (union, confederate):
        expect(page).to_have_url(f"{host.url}#/game/{rematch}")
    expect(confederate).to_have_title(YOUR_TURN)

    expect(union.locator(".game-prompt")).to_be_visible()
    expect(union.get_by_role("dialog")).to_have_count(0)
    union.get_by_role("link", name="Play", exact=True).click()
    rows = union.locator(".lobby-game")
    expect(rows).to_have_count(2)
    rows.filter(has_text="The Confederates won").get_by_role("button", name="Remove").click()
    union.get_by_role("dialog").get_by_role("button", name="Remove").click()
    expect(rows).to_have_count(1)
    expect(rows).to_contain_text("You lead the Confederates. Opponent: Lee")
