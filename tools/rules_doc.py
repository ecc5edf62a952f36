"""Write docs/rules.md from the English rules that the page shows: python -m tools.rules_doc"""

import textwrap
from collections.abc import Iterator
from pathlib import Path

from gettysburg.text.catalogue import say
from gettysburg.text.rulebook import Reading, Rule, rulebook

DOC = Path(__file__).parent.parent / "docs" / "rules.md"
NOTICE = "<!-- Written by tools/rules_doc.py from src/gettysburg/text/rulebook/en.toml. Edit that file. -->"
INDENT = "  "

AIDS_WORDS = [
    ["English", "Italian", "English", "Italian"],
    ["tokens", "triangoli", "Attack", "Attacco"],
    ["tray", "carrello", "Hold", "MLP (Mantenere la posizione)"],
    ["return / spend", "restituire / spendere", "Withdraw, withdrawal", "Ritirata"],
    ["field of fire / extended", "AoF / AoFE", "step", "passo"],
    ["Used stack / Hit stack", "UTS / HUTS", "ridge", "crinale"],
    ["close combat", "corpo a corpo", "steep slope", "pendio scosceso"],
    ["reduction", "riduzione", "field works", "trincea"],
    ["reinforcements / entry", "rinforzi / ingresso", "full obstruction", "ostruzione completa"],
]


def paragraph(text: str, first: str = "", rest: str = "") -> str:
    # A line that began with "+ " would open a list.
    joined = text.replace(" + ", "\0+ ")
    lines = textwrap.fill(joined, 120, initial_indent=first, subsequent_indent=rest, break_on_hyphens=False)
    return lines.replace("\0", " ")


def table(rows: list[list[str]], indent: str = "") -> str:
    head, *body = rows
    return "\n".join(f"{indent}| {' | '.join(row)} |" for row in (head, ["---"] * len(head), *body))


def choices(reading: Reading) -> Iterator[str]:
    for choice in reading["choices"]:
        default = f" ({say('en', 'readings.default')})" if choice == reading["choices"][0] else ""
        text = say("en", f"reading.{reading['name']}.{choice}.text")
        yield paragraph(f'`{reading["name"]} = "{choice}"`{default}: {text}', f"{INDENT}- ", INDENT * 2)


def rule_parts(rule: Rule) -> Iterator[str]:
    yield paragraph(rule["text"], f"- **{rule['number']}** ", INDENT)
    if "table" in rule:
        yield table(rule["table"], INDENT)
    if "after" in rule:
        yield paragraph(rule["after"], INDENT, INDENT)
    if rule["readings"]:
        yield paragraph(f"[R] {say('en', 'readings.choose')}", INDENT, INDENT)
        yield "\n".join(choice for reading in rule["readings"] for choice in choices(reading))
    if "why" in rule:
        label = say("en", "readings.why" if rule["readings"] else "rules.why")
        yield paragraph(f"*{label}* {rule['why']}", INDENT, INDENT)


def parts() -> Iterator[str]:
    book = rulebook("en")
    yield from ("# The rules", NOTICE, paragraph(book["introduction"]))
    yield "\n".join(f"- **[{tag}]** {say('en', f'rules.source.{tag}.meaning')}" for tag in "APR")
    yield paragraph(book["conventions"])
    for section in book["sections"]:
        yield f"## {section['number']}. {section['title']}"
        for rule in section["rules"]:
            yield from rule_parts(rule)
    rules = [rule for section in book["sections"] for rule in section["rules"]]
    changes = [[rule["number"], str(each["until"]), each["text"]] for rule in rules for each in rule["changes"]]
    yield from (f"## {say('en', 'revision.title')}", paragraph(say("en", "revision.explain")))
    yield table([["Rule", say("en", "revision.until"), say("en", "revision.differs")], *changes])
    yield f"## {say('en', 'rules.accounts')}"
    accounts = [[", ".join(account["rules"]), account["shows"], account["where"]] for account in book["accounts"]]
    yield from (table([["Rules", "What it shows", "Where"], *accounts]), paragraph(book["caveat"]))
    yield from ("## The aid’s words", "The Italian text is model-written, and uses these.", table(AIDS_WORDS))


def markdown() -> str:
    return "\n\n".join(parts()) + "\n"


if __name__ == "__main__":
    DOC.write_text(markdown(), encoding="utf-8")
