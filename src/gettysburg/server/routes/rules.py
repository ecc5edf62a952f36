"""The rules, which the page fetches only when they are asked for."""

from fastapi import APIRouter

from gettysburg.server.asking import Lang
from gettysburg.text.rulebook import Rulebook, rulebook

router = APIRouter()


@router.get("/api/rules")
def rules(lang: Lang) -> Rulebook:
    return rulebook(lang)
