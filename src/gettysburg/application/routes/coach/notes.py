"""A player's notes on a finished game, and the link that shows its replay to others."""

from gettysburg.application.app import Application
from gettysburg.application.caller import Caller, author_of, identify
from gettysburg.application.games import keys
from gettysburg.application.games.keys import Role
from gettysburg.application.games.presenting import player_name
from gettysburg.application.payloads.coach.reports import Notebook, ReplayLink, SharedNotes, Sharing
from gettysburg.application.refusals import Refusal
from gettysburg.application.requests import Request, Router
from gettysburg.application.storage import notes
from gettysburg.coach.reports.notes import DRAWINGS, NOTE_LENGTH, Note, check_notes
from gettysburg.scenario.sides import Side
from gettysburg.text.catalogue import say

router = Router("/api/games/{game}")


@router.route("GET", "/notes")
def notebook(app: Application, request: Request) -> Notebook:
    caller = identify(app, request)
    id, own = caller.finished.metadata.id, author_of(caller, request)
    sharers = notes.sharers(app.store, id)
    return {
        "own": notes.read(app.store, id, own) if own else None,
        "shared": own in sharers,
        "others": [notes_by(app, caller, author) for author in sharers if author != own],
        "can_share": own is not None and app.settings.mode == "serve",
        "note_length": NOTE_LENGTH,
        "most_drawings": DRAWINGS,
    }


@router.route("POST", "/notes")
def write_note(app: Application, request: Request) -> None:
    caller = identify(app, request)
    author, note = _author(caller, request), request.body_as(Note)
    try:
        check_notes([note], caller.hosted.game)
    except ValueError as error:
        raise Refusal(422, "bad-request", fault=str(error)) from None
    with app.store.transaction():
        notes.write(app.store, caller.id, author, [note])


@router.route("POST", "/sharing")
def share_notes(app: Application, request: Request) -> None:
    caller = identify(app, request)
    author, asked = _author(caller, request), request.body_as(Sharing)
    with app.store.transaction():
        notes.set_shared(app.store, caller.id, author, asked["shared"])


@router.route("POST", "/replay-link")
def replay_link(app: Application, request: Request) -> ReplayLink:
    caller = identify(app, request)
    _author(caller, request)
    if app.settings.mode != "serve":
        raise Refusal(422, "needs-serve")
    secret = keys.derived(request.secret, f"replay {caller.id}")
    with app.store.transaction():
        notes.add_link(app.store, caller.id, keys.hashed(secret))
    return {"secret": secret}


def notes_by(app: Application, caller: Caller, author: Role) -> SharedNotes:
    players, lang = caller.hosted.metadata.seats.players, caller.lang
    name = player_name(players[author], author, lang) if isinstance(author, Side) else say(lang, "report.author")
    return {"author": name, "notes": notes.read(app.store, caller.id, author)}


def _author(caller: Caller, request: Request) -> Role:
    if caller.finished and (author := author_of(caller, request)):
        return author
    raise Refusal(403, "only-watching")
