"""A report as HTML, as Markdown, and in BoardGameGeek's markup. Each format escapes every string that it is given."""

import re
from collections.abc import Callable
from html import escape
from importlib.resources import files
from itertools import count
from typing import Literal, NamedTuple
from urllib.parse import quote

from gettysburg.coach.reports.document import (
    Bullets,
    Heading,
    Paragraph,
    Part,
    Picture,
    Quotation,
    Report,
    SmallPrint,
    Table,
)
from gettysburg.text.catalogue import say

Format = Literal["html", "markdown", "bgg"]
SUFFIXES: dict[Format, str] = {"html": ".html", "markdown": ".md", "bgg": ".txt"}


class Written(NamedTuple):
    text: str
    pictures: dict[str, str]
    """By the name of each PNG file that the text refers to, the SVG to make it from."""


def write(report: Report, format: Format, stem: str) -> Written:
    """The pictures' names begin with `stem`."""
    if format == "html":
        return Written(html(report), {})
    pictures, numbers = {}, count(1)

    def file(picture: Picture) -> str:
        name = f"{stem}-{next(numbers):02}.png"
        pictures[name] = picture.svg(report.ground)
        return name

    parts = [part for section in report.sections for part in section]
    if format == "markdown":
        blocks = [f"# {as_markdown(report.title)}", *(_markdown(part, file) for part in parts)]
    else:
        blocks = [f"[size=18][b]{as_bgg(report.title)}[/b][/size]", *(_bgg(part, file, report.lang) for part in parts)]
    return Written("\n\n".join(blocks) + "\n", pictures)


def html(report: Report) -> str:
    sections = ("<section>\n{}\n</section>".format("\n".join(map(_html, parts))) for parts in report.sections)
    return "\n".join(
        [
            f'<!doctype html>\n<html lang="{report.lang}">\n<head>\n<meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            """<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">""",
            f"<title>{escape(report.title)}</title>",
            f"<style>\n{files(__package__).joinpath('report.css').read_text('utf-8')}</style>\n</head>\n<body>",
            '<svg class="shared" aria-hidden="true">',
            f'<defs><g id="ground">{report.ground}</g></defs></svg>',
            f"<main>\n<h1>{escape(report.title)}</h1>",
            *sections,
            "</main>\n</body>\n</html>\n",
        ]
    )


def _html(part: Part) -> str:
    match part:
        case Heading(text):
            return f"<h2>{escape(text)}</h2>"
        case Paragraph(text, lead):
            return f"<p>{lead and f'<b>{escape(lead)}</b> '}{escape(text)}</p>"
        case SmallPrint(text):
            return f'<p class="small">{escape(text)}</p>'
        case Quotation(text, author):
            return f'<blockquote><p dir="auto">{escape(text)}</p><cite dir="auto">{escape(author)}</cite></blockquote>'
        case Bullets(lead, items):
            return f"<h3>{escape(lead)}</h3><ul>{_each('li', items)}</ul>"
        case Table([[_, *heads], *rows]):
            body = "".join(f'<tr><th scope="row">{escape(head)}</th>{_each("td", cells)}</tr>' for head, *cells in rows)
            return f"<table><thead><tr><td></td>{_each('th', heads)}</tr></thead><tbody>{body}</tbody></table>"
    assert isinstance(part, Picture)
    return part.svg(
        '<use href="#ground"/>', class_="map" if part.on_ground else "graph", role="img", aria_label=part.caption
    )


def _each(tag: str, texts: list[str]) -> str:
    return "".join(f"<{tag}>{escape(text)}</{tag}>" for text in texts)


MARKDOWN_SIGNS = re.compile(r"[\\`*_{}\[\]<>#|~&$@^]|^[-+=]|:(?=[a-z/+-])|(?<=www)\.", re.IGNORECASE)
"""Those of CommonMark, and what forums make into links, mentions, emoji and formulas."""
LIST_NUMBER = re.compile(r"^(\d+)([.)])(?= |$)")


def as_markdown(line: str) -> str:
    """Leading spaces would make code of it."""
    return LIST_NUMBER.sub(r"\1\\\2", MARKDOWN_SIGNS.sub(r"\\\g<0>", " ".join(line.split())))


def _markdown(part: Part, file: Callable[[Picture], str]) -> str:
    match part:
        case Heading(text):
            return f"## {as_markdown(text)}"
        case Paragraph(text, lead):
            return f"{lead and f'**{as_markdown(lead)}** '}{as_markdown(text)}"
        case SmallPrint(text):
            return f"*{as_markdown(text)}*"
        case Quotation(text, author):
            return "\n".join(f"> {as_markdown(line)}  " for line in (*text.splitlines(), "", f"— {author}"))
        case Bullets(lead, items):
            return "\n".join([f"**{as_markdown(lead)}**\n", *(f"- {as_markdown(item)}" for item in items)])
        case Table([heads, *rows]):
            lines = [f"| {' | '.join(map(as_markdown, row))} |" for row in (heads, *rows)]
            return "\n".join([lines[0], "|---" * len(heads) + "|", *lines[1:]])
    assert isinstance(part, Picture)
    return f"![{as_markdown(part.caption)}]({quote(file(part))})"


LOOKALIKES = str.maketrans("[]<>{}", "［］＜＞｛｝")
SMILEY_OR_ENTITY = re.compile(r"(?<=[:;&])(?=[^\s\d])|(?<=')(?=')")


def as_bgg(text: str) -> str:
    """The markup has no escape, and the site cuts a post off at a "<". So signs get lookalikes, or are parted."""
    return SMILEY_OR_ENTITY.sub("\N{ZERO WIDTH SPACE}", text.translate(LOOKALIKES))


def _bgg(part: Part, file: Callable[[Picture], str], lang: str) -> str:
    match part:
        case Heading(text):
            return f"[size=14][b]{as_bgg(text)}[/b][/size]"
        case Paragraph(text, lead):
            return f"{lead and f'[b]{as_bgg(lead)}[/b] '}{as_bgg(text)}"
        case SmallPrint(text):
            return f"[i]{as_bgg(text)}[/i]"
        case Quotation(text, author):
            return f"[q]{as_bgg(text)}\n— {as_bgg(author)}[/q]"
        case Bullets(lead, items):
            return "\n".join([f"[b]{as_bgg(lead)}[/b]", *(f"• {as_bgg(item)}" for item in items)])
        case Table([[_, *heads], *rows]):
            pairs = ((head, ", ".join(map(" ".join, zip(heads, cells, strict=True)))) for head, *cells in rows)
            return "\n".join(f"[b]{as_bgg(head)}:[/b] {as_bgg(figures)}" for head, figures in pairs)
    assert isinstance(part, Picture)
    # Only a picture that has been uploaded has a number, so the poster fills it in.
    return f"[ImageID={as_bgg(say(lang, 'report.upload', file=file(part)))} large]"
