"""What a sentence needs once names and numbers stand in its slots: articles, contractions, capitals and signs."""

import re
from functools import cache

from gettysburg.text.languages import LANGUAGES


def proper(lang: str, name: str) -> str:
    """A name as it stands inside a sentence: "the Peach Orchard", but "Oak Hill"."""
    language = LANGUAGES[lang]
    if language.names_with_article and re.search(language.names_with_article, name):
        article = language.articles[0]
        return article + name.removeprefix(capitalised(article))
    return name


def contracted(lang: str, text: str) -> str:
    """Italian joins a preposition to the article after it: "da il bosco" is "dal bosco"."""
    contractions = LANGUAGES[lang].contractions
    return _contractible(lang).sub(lambda found: contractions[found[0]], text) if contractions else text


@cache
def _contractible(lang: str) -> re.Pattern[str]:
    return re.compile(f"(?<= )(?:{'|'.join(map(re.escape, LANGUAGES[lang].contractions))})")


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def label(lang: str, phrase: str) -> str:
    """A phrase as it stands alone: "Woods north of Herr Tavern"."""
    article = next(filter(phrase.startswith, LANGUAGES[lang].articles), "")
    return capitalised(phrase.removeprefix(article))


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"
