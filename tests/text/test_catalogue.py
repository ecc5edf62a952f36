"""A missing, mismatched or unused entry, in anyone's catalogue file, fails here."""

import json
import re
from collections import Counter
from pathlib import Path
from string import Formatter

import pytest

import gettysburg
from gettysburg.text.catalogue import LOCALES, catalogue, listed, say
from gettysburg.text.languages import LANGUAGES
from tests.support.english import english_in

PACKAGE = Path(gettysburg.__file__).parent
SOURCES = [*PACKAGE.rglob("*.py"), *PACKAGE.rglob("*.js"), *PACKAGE.rglob("*.html")]
CODE = "\n".join(path.read_text(encoding="utf-8") for path in SOURCES)
ENGLISH = catalogue("en")

KEY = r"[a-z][\w-]*(?:\.[\w-]+)+"
LOOK_UP = re.compile(rf"""\b(?:t|say|sentence)\(\s*(?:[\w.]+,\s*|"(?:en|it)",\s*)?"({KEY})"[,)]""")
TEMPLATE = re.compile(r"""(?:`|\bf["'])([a-z][\w-]*\.[\w.-]*)\$?\{""")


def forms(entry):
    return entry if isinstance(entry, dict) else {"only": entry}


def slots(text):
    return {(name, spec, conversion) for _, name, spec, conversion in Formatter().parse(text) if name is not None}


def shape(entry):
    """A plural may say "a token" for `{count}` tokens, in one language and not the other."""
    counted = {("count", "", None)} if isinstance(entry, dict) else set()
    return {form: slots(text) | counted for form, text in forms(entry).items()}


@pytest.mark.parametrize("lang", list(LANGUAGES)[1:])
def test_each_language_has_the_same_keys_slots_and_plural_forms(lang):
    """A language may have plural forms that English lacks, such as "few". They take the slots of "other"."""
    theirs, ours = ({key: shape(entry) for key, entry in each.items()} for each in (catalogue(lang), ENGLISH))
    assert theirs == {key: dict.fromkeys(theirs.get(key, ()), each.get("other")) | each for key, each in ours.items()}


@pytest.mark.parametrize("lang", LANGUAGES)
def test_entries_are_text_with_plain_slots_that_the_page_can_fill_too(lang):
    for key, entry in catalogue(lang).items():
        assert set(forms(entry)) in ({"only"}, {"one", "other"}), key
        for text in forms(entry).values():
            assert text.strip(), key
            assert all(name.isidentifier() and not spec and not how for name, spec, how in slots(text)), key


@pytest.mark.parametrize("lang", LANGUAGES)
def test_no_key_is_written_twice(lang):
    files = [json.loads(path.read_bytes(), object_pairs_hook=list) for path in (LOCALES / lang).glob("*.json")]
    assert [key for key, times in Counter(key for pairs in files for key, _ in pairs).items() if times > 1] == []


def test_every_key_that_the_code_looks_up_is_there():
    wanted = set(LOOK_UP.findall(CODE))
    assert {"list.and", "rules.title"} <= wanted
    missing = sorted(key for key in wanted if key not in ENGLISH and f"{key}.union" not in ENGLISH)
    assert not missing, f"not in the catalogue: {' '.join(missing)}"


def test_the_page_asks_for_no_entry_without_its_slots():
    bare = set(re.findall(rf'\bt\("({KEY})"\)', CODE)) & set(ENGLISH)
    assert "rules.title" in bare
    assert [key for key in bare if any(shape(ENGLISH[key]).values())] == []


def test_every_key_is_used_as_a_literal_or_through_a_template():
    literals, prefixes = set(re.findall(f"""["'`]({KEY})["'`]""", CODE)), tuple(TEMPLATE.findall(CODE))
    used = {key for key in ENGLISH if key in literals or key.startswith(prefixes)}
    unused = sorted(set(ENGLISH) - used)
    assert not unused, f"never used: {' '.join(unused)}"


def test_count_chooses_the_plural_form():
    assert [say("it", "time.hours", count=count) for count in (0, 1, 2)] == ["0 ore", "1 ora", "2 ore"]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_word_that_follows_a_count_has_its_plural_forms(lang):
    plain = {key: entry for key, entry in catalogue(lang).items() if isinstance(entry, str)}
    assert [key for key, entry in plain.items() if re.search(r"\{count\} \w", entry)] == []


def test_an_italian_verb_agrees_with_its_count():
    assert "serve un obiettivo" in say("it", "table.victory.last-day", count=1)
    assert "servono 2 obiettivi" in say("it", "table.victory.last-day", count=2)


def test_the_designer_is_she():
    assert "neither she nor her" in say("en", "lobby.about.designer")
    assert "l’autrice" in say("it", "lobby.about.designer")


def test_braces_in_a_slot_stay_text():
    assert say("en", "list.and", first="{last}", last="{0}") == "{last} and {0}"


def test_lists():
    assert [listed("it", items) for items in ("", "A", "AB", "ABC")] == ["", "A", "A e B", "A, B e C"]


def test_an_unknown_language_is_named():
    with pytest.raises(ValueError, match="'fr': choose from en, it"):
        catalogue("fr")


def test_no_english_is_left_in_the_italian_catalogue():
    found = {key: english_in(" ".join(forms(entry).values())) for key, entry in catalogue("it").items()}
    assert {key: words for key, words in found.items() if words} == {}
