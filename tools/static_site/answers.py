"""What the home page, the rules, the history and the lists ask for, so that they need not wait for Python."""

from contextlib import closing

from gettysburg.application.dispatch import handle
from gettysburg.application.requests import Request
from gettysburg.application.site.jobs import JobWorker
from gettysburg.application.site.tab import Copy
from gettysburg.text.languages import LANGUAGES

FIXED = ("api/offer", "api/rules", "api/lessons", "api/puzzles", "api/history")


async def fixed_answers() -> dict[str, str]:
    """By the address that the page asks for."""
    copy, answers = Copy(b"", JobWorker(_no_jobs)), {}
    with closing(copy.connection):
        for lang in LANGUAGES:
            for url in ("api/languages", f"api/text/{lang}", *(f"{path}?lang={lang}" for path in FIXED)):
                status, body, _ = await handle(copy.app, Request("GET", f"/{url.split('?')[0]}", {"lang": lang}))
                assert status == 200, body
                answers[url] = body.decode()
    return answers


async def _no_jobs(order: bytes) -> bytes:
    raise NotImplementedError
