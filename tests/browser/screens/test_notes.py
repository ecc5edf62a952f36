"""Notes in the replay, their link, and the exports that the page itself makes."""

from io import BytesIO
from zipfile import ZipFile

from PIL import Image, ImageChops, ImageStat
from playwright.sync_api import expect

from gettysburg.coach.reports.animation import animation
from tests.browser.support.harness import assert_accessible
from tests.coach.reports.samples import fought
from tests.server.hosted import marching

TEXT = "Why <b>here</b>?"
UNION_BLUE = (0x27, 0x50, 0x8F)


def exported(page, choice):
    """From the dialog, which is open."""
    page.get_by_label(choice).check()
    with page.expect_download() as download:
        page.get_by_role("button", name="Save", exact=True).click()
    return BytesIO(download.value.path().read_bytes())


def colours(picture):
    return {colour for _, colour in picture.convert("RGB").getcolors(2**24)}


def test_notes_are_made_by_keyboard_exported_and_read_through_a_link(host, visit):
    game = fought(scenario="bufords-stand")
    seat = host.ask("POST", "api/saves", content=game.dumps())
    page = visit(f"{host.url}#/seat/{seat['id']}/{seat['secret']}")
    page.wait_for_url("**/#/game/*")
    page.goto(f"{host.url}#/replay/{seat['id']}/2")
    page.locator(".notes summary").press("Enter")
    page.get_by_role("textbox").press_sequentially(TEXT)
    page.get_by_role("button", name="Mark this moment").press("Space")
    page.get_by_role("button", name="Arrow").press("Enter")
    for key in ("ArrowUp", "Enter", "ArrowRight", "ArrowRight", "Enter", "Escape"):
        page.keyboard.press(key)
    expect(page.get_by_role("button", name="Arrow")).to_be_focused()
    expect(page.locator(".drawn .head")).to_have_count(1)
    page.get_by_role("button", name="Next phase").click()
    expect(page.locator(".drawn")).to_have_count(0)
    assert_accessible(page)

    page.get_by_role("button", name="Export").click()
    page.get_by_label("With the review").uncheck()
    with ZipFile(exported(page, "in Markdown")) as archive:
        text, *pictures = map(archive.read, archive.namelist())
    assert r"> Why \<b\>here\</b\>?" in text.decode()
    assert [(0x17, 0x75, 0x3A) in colours(Image.open(BytesIO(each))) for each in pictures] == [True, False]

    page.get_by_role("button", name="Export").click()
    gif, stills = Image.open(exported(page, "as an animation")), animation(game, "all", "en")["stills"]
    gif.seek(len(stills) - 1)
    assert (gif.n_frames, gif.info["duration"], UNION_BLUE in colours(gif)) == (len(stills), 3000, True)

    page.get_by_role("button", name="Previous phase").click()
    page.get_by_role("button", name="Share").click()
    with page.expect_response("**/sharing?*"):
        page.get_by_label("Let others read").check()
    reader = visit(page.locator("#link-shared").input_value() + ".", phone=True, italian=True)
    expect(reader.locator(".notes blockquote p")).to_have_text(TEXT)
    expect(reader.locator(".drawn")).to_have_count(1)
    expect(reader.get_by_role("textbox")).to_have_count(0)


def test_the_map_of_a_game_in_progress_is_saved_as_its_player_sees_it(server, visit):
    page = visit(f"{server.url}#/game/{server.open_save(marching(), kind='computer', side='union', bot='captain')}")
    page.get_by_role("button", name="Game", exact=True).click()
    page.get_by_role("button", name="Export").click()
    expect(page.get_by_text("only what the Union could see")).to_be_visible()
    saved = Image.open(exported(page, "This map")).convert("RGB")
    page.evaluate("for (const each of document.querySelectorAll('.toast, .lights, .board-buttons')) each.remove()")
    frame, sheet = (page.locator(each).bounding_box() for each in (".board", ".board-sheet"))
    corner = {axis: max(frame[axis], sheet[axis]) for axis in "xy"}
    size = {
        length: min(box[axis] + box[length] for box in (frame, sheet)) - corner[axis]
        for axis, length in (("x", "width"), ("y", "height"))
    }
    seen = Image.open(BytesIO(page.screenshot(clip=corner | size))).convert("RGB")
    difference = ImageChops.difference(*(each.resize((100, 100), Image.Resampling.BOX) for each in (saved, seen)))
    # A block that was missing, or elsewhere, would differ by over 100.
    assert max(high for _, high in ImageStat.Stat(difference).extrema) < 60
