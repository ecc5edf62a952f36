"""What people write stays text, in every format."""

import re
from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt

from gettysburg import Game
from gettysburg.coach.reports.composing import Commentary, compose
from gettysburg.coach.reports.document import Bullets, Heading, Paragraph, Quotation, Report, SmallPrint, Table
from gettysburg.coach.reports.formats import write
from gettysburg.scenario import loading
from tests.coach.reports.samples import fought, note

AWKWARD = [
    "<script>alert(1)</script> &amp; <b>bold</b> <!-- and",
    '"><img src=x onerror=alert(1)>',
    "[url=https://example.org]a[/url] [/q] [b]b[/b] [ImageID=1]",
    "*a* __b__ `c` ~~d~~ [e](f) ![g](h) <https://example.org> a|b \\",
    *("# Heading", "> quote", "- item", "+ item", "1. item", "2) item", "---", "===", "```", "    code"),
]


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text, self.addresses = [], "", set()
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, [name for name, _ in attributes]))
        self.addresses |= {value for name, value in attributes if name in ("href", "src")}

    def handle_data(self, data):
        self.text += data


def saying(text):
    """In every place that a format has for text."""
    parts = [
        Heading(text),
        Paragraph(text, text),
        Paragraph(text),
        SmallPrint(text),
        Quotation(f"{text}\n{text}", text),
    ]
    return Report(text, "en", "", [[*parts, Bullets(text, [text]), Table([["", text], [text, text]])]])


def shown(report, format):
    text = write(report, format, "map").text
    return Page(MarkdownIt().enable(["table", "strikethrough"]).render(text) if format == "markdown" else text)


@pytest.mark.parametrize("format", ["html", "markdown"])
@pytest.mark.parametrize("text", AWKWARD)
def test_it_is_shown_as_it_was_typed_and_adds_no_element(text, format):
    awkward, plain = shown(saying(text), format), shown(saying("WORD"), format)
    assert awkward.tags == plain.tags
    assert awkward.text.split() == plain.text.replace("WORD", text).split()


@pytest.mark.parametrize("text", [*AWKWARD, ":) :star: ;) {W} ''a''"])
def test_boardgamegeek_is_given_no_tag_smiley_or_angle_bracket_but_ours(text):
    awkward, plain = (write(saying(each), "bgg", "map").text for each in (text, "WORD"))
    assert re.findall(r"\[.*?\]|[\[\]]", awkward) == re.findall(r"\[.*?\]", plain)
    assert not re.search(r"[<{]|[:;]\)|:star|&amp|''", awkward)
    assert re.findall(r"\w+", awkward) == re.findall(r"\w+", plain.replace("WORD", text))


@pytest.mark.parametrize("format", ["html", "markdown", "bgg"])
def test_a_scenarios_own_names_stay_text_in_the_account_and_on_the_maps(format):
    name, data = '<i>[b]*&"', fought().scenario.data
    renamed = loading.from_data(_renamed({**data, "id": "mine", "name": name}, {"Gamble": name}))
    game = Game.new(1, scenario=renamed)
    while game.state.step == "set-up":
        game.apply(game.legal_actions()[0])
    text, pictures = write(compose(game, "union"), format, "map")
    assert name not in text
    drawings = pictures.values() or re.findall(r"(?s)<svg xmlns.*?</svg>", text)
    assert any(name in words for svg in drawings for words in ElementTree.fromstring(svg).itertext())


def _renamed(data, names):
    if isinstance(data, dict):
        return {key: _renamed(value, names) for key, value in data.items()}
    return [_renamed(each, names) for each in data] if isinstance(data, list) else names.get(data, data)


def test_the_page_needs_no_other_file_and_the_markup_names_each_of_its_pictures():
    report = compose(fought(), "all", commentaries=[Commentary("Ann", [note(1, "Hello")])])
    assert shown(report, "html").addresses == {"#ground"}
    assert shown(report, "markdown").addresses == set(write(report, "markdown", "map").pictures)
    text, pictures = write(report, "bgg", "map")
    assert re.findall(r"\[ImageID=NUMBER OF (\S+) large\]", text) == list(pictures)


def test_a_pictures_file_may_have_any_name():
    text, pictures = write(compose(Game.new(1), "union"), "markdown", "a <b> #1 (100%)")
    assert len(pictures) == 1
    assert Page(MarkdownIt().render(text)).addresses == {"a%20%3Cb%3E%20%231%20%28100%25%29-01.png"}
