"""What a sentence needs once names stand in its slots: articles in English, contractions in Italian."""

import re

TAKES_THE = re.compile(r"\b(Farm|Road|Pike|Orchard|Wheatfield|Seminary|Almshouse|Brickyard|Cut|Brigade)$|^Valley of ")
ARTICLES = {"en": re.compile("^the "), "it": re.compile("^(?:il |la |i |l’)")}

STEMS = {"a": "a", "da": "da", "di": "de", "in": "ne", "su": "su"}
ENDINGS = {"il ": "l ", "la ": "lla ", "i ": "i ", "l’": "ll’"}
PREPOSITION_AND_ARTICLE = re.compile(f"(?<= )({'|'.join(STEMS)}) ({'|'.join(ENDINGS)})")


def proper(lang: str, name: str) -> str:
    """A name as it stands inside a sentence: "the Peach Orchard", but "Oak Hill"."""
    if lang == "en" and (name.startswith("The ") or TAKES_THE.search(name)):
        return f"the {name.removeprefix('The ')}"
    return name


def contracted(lang: str, text: str) -> str:
    """Italian joins a preposition to the article after it: "da il bosco" is "dal bosco"."""
    if lang != "it":
        return text
    return PREPOSITION_AND_ARTICLE.sub(lambda found: STEMS[found[1]] + ENDINGS[found[2]], text)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def label(lang: str, phrase: str) -> str:
    """A phrase as it stands alone: "Woods north of Herr Tavern"."""
    return capitalised(ARTICLES[lang].sub("", phrase))


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"
