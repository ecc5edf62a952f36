"""The languages. Each has its declaration here, its catalogue in locales/CODE/, and its rules in rulebook/CODE.toml."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Language:
    name: str
    """In the language itself."""
    plural: Callable[[int], str]
    """The plural category of a whole number, by Unicode's CLDR, which the page's `Intl.PluralRules` follows too."""
    articles: tuple[str, ...] = ()
    """The definite articles, each with any space after it. A phrase loses its own when it stands alone."""
    names_with_article: str = ""
    """A pattern for the proper names that take the first of them inside a sentence."""
    contractions: Mapping[str, str] = field(default_factory=dict)
    """A preposition and the article after it, and the word that they make."""


LANGUAGES = {
    "en": Language(
        "English",
        plural=lambda count: "one" if count == 1 else "other",
        articles=("the ",),
        names_with_article=r"\b(Farm|Road|Pike|Orchard|Wheatfield|Seminary|Almshouse|Brickyard|Cut|Brigade)$"
        r"|^(The|Valley of) ",
    ),
    "it": Language(
        "Italiano",
        plural=lambda count: "one" if count == 1 else "many" if count and count % 1_000_000 == 0 else "other",
        articles=("il ", "la ", "i ", "l’"),
        contractions={
            f"{preposition} {article}": stem + ending
            for preposition, stem in {"a": "a", "da": "da", "di": "de", "in": "ne", "su": "su"}.items()
            for article, ending in {"il ": "l ", "la ": "lla ", "i ": "i ", "l’": "ll’"}.items()
        },
    ),
}


def check_language(lang: str) -> str:
    if lang not in LANGUAGES:
        raise ValueError(f"unknown language {lang!r:.40}: choose from {', '.join(LANGUAGES)}")
    return lang
