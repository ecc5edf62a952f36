"""The docs' Python examples run, and their links lead somewhere."""

import re
from importlib import import_module
from pathlib import Path

import pytest

from gettysburg.rules.actions import Verb

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]


@pytest.mark.parametrize(
    "page", ["README.md", "docs/library.md", "docs/arena.md", "docs/board.md", "docs/learning.md", "docs/review.md"]
)
def test_examples_run(page):
    examples = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text("utf-8"), re.S)
    assert examples
    exec("\n".join(examples), {})


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.M)
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files_and_headings(page):
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.exists() and (not anchor or anchor in anchors(target)), f"{file}#{anchor}"


def test_the_readme_lists_every_doc():
    readme = (ROOT / "README.md").read_text("utf-8")
    assert [page.name for page in ROOT.glob("docs/*.md") if f"(docs/{page.name})" not in readme] == []


def test_every_name_that_is_listed_as_public_is_there():
    section = (ROOT / "docs/library.md").read_text("utf-8").split("## What is public")[1].split("\n## ")[0]
    rows = re.findall(r"^\| `([\w.]+)` \|([^|]*)\|", section, re.M)
    listed = [(module, name) for module, names in rows for name in re.findall(r"`(\w+)`", names)]
    assert ("gettysburg", "Game") in listed
    assert [(module, name) for module, name in listed if not hasattr(import_module(module), name)] == []


def test_the_grammar_gives_every_verb():
    grammar = (ROOT / "docs/library.md").read_text("utf-8")
    assert [verb for verb in Verb if not re.search(rf"`{verb}[ `]", grammar)] == []
