"""From the bytes of a user's file, a scenario or a bot's profile, to its TOML values with the line of each."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from gettysburg.scenario import limits
from gettysburg.scenario.names import shown
from gettysburg.scenario.parsing.faults import FaultReport, KeyPath, refusal
from gettysburg.scenario.parsing.syntax import syntax_error

NOT_TEXT = "this is not UTF-8 text: save it as UTF-8 plain text"

_TOKEN = re.compile(
    "|".join(
        [
            r"#[^\n]*",
            r'"""(?:\\.|[^\\])*?(?:"{3,5}|\\?\Z)',
            r"'''.*?(?:'{3,5}|\Z)",
            r'"(?:\\.|[^"\\\n])*"?',
            r"'[^'\n]*'?",
            r"[\w-]+",
            r"[^ \t\r]",
        ]
    ),
    re.DOTALL,
)
_PICTURE = re.compile(r"""["']+\s*/9j/""")


def read_toml_file(path: Path) -> tuple[dict[str, Any], FaultReport]:
    try:
        with path.open("rb") as file:
            return read_toml(file.read(limits.FILE_BYTES + 1), str(path))
    except OSError as error:
        raise refusal(shown(path.name), f"the file cannot be read: {error.strerror}") from None


def read_toml(content: str | bytes, file: str) -> tuple[dict[str, Any], FaultReport]:
    """The values, and an empty report that knows their lines."""
    raw = content if isinstance(content, bytes) else content.encode(errors="surrogatepass")
    if len(raw) > limits.BYTES and (len(raw) > limits.FILE_BYTES or len(raw) - _picture_length(raw) > limits.BYTES):
        most = f"{limits.BYTES // 1024} KB, besides a picture of {limits.PICTURE_BYTES // 1024} KB"
        raise refusal(file, f"the file may have at most {most}")
    try:
        text = raw.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise refusal(file, NOT_TEXT, raw.count(b"\n", 0, error.start) + 1) from None
    if "\0" in text:
        raise refusal(file, NOT_TEXT)
    lines: dict[KeyPath, int] = {}
    # Depth is checked first, since the parser takes quadratic time over a long dotted key.
    for path, line in _places(text):
        if len(path) > limits.NESTING:
            raise refusal(file, f"keys and lists may nest at most {limits.NESTING} deep", line)
        lines.setdefault(path, line)
    try:
        values = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise syntax_error(file, text, str(error)) from None
    if not values:
        raise refusal(file, "the file is empty")
    return values, FaultReport(file, lines)


def _picture_length(raw: bytes) -> int:
    """That of the first string that starts as a JPEG does in base64. It is one token, so it is quick to parse."""
    for token in _TOKEN.finditer(raw.decode("latin-1")):
        if _PICTURE.match(token[0]):
            return len(token[0])
        if token.end() > limits.BYTES:
            break
    return 0


def _places(text: str) -> Iterator[tuple[KeyPath, int]]:
    """Each key and list item, with its line. `tomllib` keeps no lines, so this follows the brackets itself."""
    line = 1
    table: KeyPath = ()
    path: KeyPath = ()
    in_key = True
    header = 0
    tables_in_list: Counter[KeyPath] = Counter()
    # The open brackets: each one's path and, for a list, the index of its present item.
    opened: list[tuple[KeyPath, int | None]] = []
    for token in _TOKEN.findall(text):
        if token == "\n":
            if not opened:
                path, in_key, header = table, True, 0
        elif token == "[" and in_key and not opened:
            path, header = (), header + 1
        elif token == "]" and header:
            if header > 1:
                tables_in_list[path] += 1
                path = (*path, tables_in_list[path] - 1)
                yield path, line
            table, header = path, 0
        elif token in ("[", "{"):
            yield path, line
            opened.append((path, 0 if token == "[" else None))
            path, in_key = ((*path, 0), False) if token == "[" else (path, True)
        elif token in ("]", "}") and opened:
            path, in_key = opened.pop()[0], False
        elif token == "," and opened:
            outer, index = opened.pop()
            opened.append((outer, None if index is None else index + 1))
            path, in_key = (outer, True) if index is None else ((*outer, index + 1), False)
        elif token == "=":
            in_key = False
        elif token != "." and not token.startswith("#"):
            if in_key and (token[0].isalnum() or token[0] in "\"'_-"):
                path = (*path, token.strip("\"'"))
            yield path, line
        line += token.count("\n")
