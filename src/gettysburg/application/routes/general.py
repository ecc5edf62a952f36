"""What belongs to no game: the texts, the rules, and the application's health."""

from collections.abc import Mapping

from gettysburg.application.app import Application
from gettysburg.application.requests import Request, Router
from gettysburg.text.catalogue import catalogue
from gettysburg.text.languages import LANGUAGES
from gettysburg.text.rulebook import Rulebook, rulebook

router = Router("/api")


@router.route("GET", "/languages")
def languages(app: Application, request: Request) -> dict[str, str]:
    return {code: language.name for code, language in LANGUAGES.items()}


@router.route("GET", "/text/{lang}")
def text(app: Application, request: Request) -> Mapping[str, object]:
    return catalogue(request.lang)


@router.route("GET", "/rules")
def rules(app: Application, request: Request) -> Rulebook:
    return rulebook(request.lang)


@router.route("GET", "/health")
def health(app: Application, request: Request) -> dict[str, str]:
    app.store.check()
    return {"status": "ok"}
