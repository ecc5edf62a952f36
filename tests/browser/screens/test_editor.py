"""The editor in the page: from a photo to a game on it, and what keeps the work."""

import io
from base64 import b64decode

from PIL import Image
from playwright.sync_api import expect

from gettysburg.scenario.loading import load
from tests.browser.screens.test_notes import colours, exported
from tests.browser.support.harness import assert_accessible

ORIENTATION, GPS = 0x0112, 0x8825


def photo():
    """Taken with the phone on its side, and with its place in it."""
    exif, file = Image.Exif(), io.BytesIO()
    exif[ORIENTATION] = 6
    exif.get_ifd(GPS)[2] = (39.0, 49.0, 0.0)
    Image.new("RGB", (1000, 4000), "tan").save(file, "JPEG", exif=exif)
    return file.getvalue()


def choose_picture(page, name, content):
    page.locator("input[type=file]").first.set_input_files({"name": name, "mimeType": "image/jpeg", "buffer": content})


def click(page, *points):
    """In tenths of the picture, from its top left."""
    box = page.locator(".draft-map image").bounding_box()
    for x, y in points:
        page.mouse.click(box["x"] + box["width"] * x / 10, box["y"] + box["height"] * y / 10)


def test_a_photo_is_traced_and_played_by_link(host, visit):
    page = visit(host.url + "#/editor")
    choose_picture(page, "notes.jpg", b"not a picture")
    expect(page.get_by_role("alert")).to_contain_text("notes.jpg is not a picture")
    choose_picture(page, "board.jpg", photo())
    page.click("[data-tool=draw]")
    click(page, (1, 1), (9, 1), (9, 9), (1, 9), (1, 1), *((x, y) for x in (2, 4, 6, 8) for y in (1, 9)))
    expect(page.locator(".draft-counts")).to_have_text("5 areas · 4 positions")
    page.click("[data-tool=ridge]")
    click(page, (4.2, 5))
    page.click("[data-tool=names]")
    click(page, (5, 5))
    page.keyboard.type("<b>Knoll\n")
    page.click("[data-tool=markers]")
    click(page, (5, 5))
    expect(page.locator(".editor-faults summary")).to_have_text("6 faults")
    page.click(".editor-faults > button")
    for name in ("Baltimore", "Carlisle", "Emmitsburg", "Harrisburg"):
        page.get_by_role("button", name=name).first.click()
        page.get_by_role("button", name="Remove the entry", exact=True).click()
    for name, start in (("Chambersburg", 1.5), ("Taneytown", 8.5)):
        page.get_by_role("button", name=name).first.click()
        click(page, (start, 5), (5, 5))
    expect(page.locator(".editor-faults")).to_contain_text("No faults")
    assert_accessible(page)

    with page.expect_download() as download:
        page.get_by_role("button", name="Save a file").click()
    board = load(download.value.path()).board
    kept = Image.open(io.BytesIO(b64decode(board.picture.jpeg)))
    assert (kept.size, dict(kept.getexif())) == ((3200, 800), {})
    ridges = [board.areas[face.front].name for each in board.positions for face in each.faces if face.ridge]
    assert (ridges, len(board.road_areas["taneytown-road"])) == (["<b>Knoll"], 3)

    page.goto(host.url + "#/new/online")
    page.get_by_text("My board").click()
    expect(page.locator("[name=scenario]:checked:not([value^=kept])")).to_have_count(1)
    page.get_by_role("button", name="Start the game").click()
    expect(page.locator(".game .picture")).to_have_attribute("href", f"data:image/jpeg;base64,{board.picture.jpeg}")
    expect(page.locator(".game .names")).to_have_text("<b>Knoll")
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Game", exact=True).click()
    page.get_by_role("button", name="Export").click()
    assert kept.getpixel((0, 0)) in colours(Image.open(exported(page, "This map")))


def test_work_outlives_a_reload_and_is_shared_with_a_second_tab(server, visit):
    page = visit(server.url + "#/editor", italian=True)
    page.get_by_role("button", name="Modifica una copia").click()
    page.click("[data-tool=markers]")
    page.locator(".draft-map").focus()
    for key in ("Enter", "Shift+ArrowLeft", "Shift+ArrowLeft", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(".editor-faults")).to_contain_text("troppo vicini")
    expect(page.locator(".mark-area.faulty").first).to_be_visible()

    second = page.context.new_page()
    second.goto(page.url)
    expect(second.locator(".objective")).to_have_count(5)
    second.fill(".editor-name", "Il mio")
    expect(page.locator(".editor-name")).to_have_value("Il mio")
    for _ in range(2):
        page.keyboard.press("Control+z")
    expect(page.locator(".editor-faults")).to_contain_text("Nessun errore")
    page.keyboard.press("Control+y")
    expect(page.locator(".editor-faults")).to_contain_text("troppo vicini")
    page.reload()
    expect(page.locator(".objective")).to_have_count(5)

    # A tab that has slept has not heard of the other's change.
    expect(second.locator(".objective")).to_have_count(5)
    second.evaluate("BroadcastChannel.prototype.postMessage = () => {}")
    second.fill(".editor-name", "Altro")
    second.wait_for_selector(".editor-faults[data-checked]")
    page.fill(".editor-name", "Questo")
    expect(page.locator(".toast")).to_contain_text("Altro (copia)")

    visit.tolerate("status of 422")
    page.goto(server.url + "#/new")
    expect(page.get_by_label("Altro (copia)")).to_be_visible()
    page.get_by_text("Questo", exact=True).click()
    expect(page.get_by_role("alert")).to_contain_text("ha ancora degli errori")
    expect(page.locator("[name=scenario]:checked")).to_have_count(0)
