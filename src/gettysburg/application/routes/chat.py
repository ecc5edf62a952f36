"""The chat of a game by link."""

from gettysburg.application.app import Application
from gettysburg.application.caller import Caller, identify
from gettysburg.application.payloads.online import Chat, ReadMark, Remark
from gettysburg.application.refusals import Refusal
from gettysburg.application.requests import Request, Router, plain_text
from gettysburg.application.storage.chat import Conversation

router = Router("/api/games/{game}")

TOKEN_LENGTH = 64


@router.route("GET", "/chat")
def chat(app: Application, request: Request) -> Chat:
    caller = identify(app, request)
    return _chat(caller, _conversation(caller))


@router.route("POST", "/chat")
def remark(app: Application, request: Request) -> Chat:
    caller = identify(app, request)
    asked = request.body_as(Remark)
    conversation, text = _conversation(caller), plain_text(asked["text"], app.limits.chat_length)
    token = plain_text(asked.get("token", ""), TOKEN_LENGTH) or None
    if not text:
        raise Refusal(422, "empty-remark")
    if not (token and conversation.has(token)):
        if conversation.metadata.chat.length >= app.limits.chat_lines:
            raise Refusal(429, "too-many-lines", limit=app.limits.chat_lines)
        app.remarks.spend((conversation.id, conversation.speaker))
        conversation.add(text, token)
    return _chat(caller, conversation)


@router.route("PUT", "/chat/read")
def mark_read(app: Application, request: Request) -> Chat:
    caller = identify(app, request)
    mark, conversation = request.body_as(ReadMark), _conversation(caller)
    conversation.mark_read(mark["read"])
    return _chat(caller, conversation)


def _conversation(caller: Caller) -> Conversation:
    return Conversation(caller.games, caller.id, caller.online_side)


def _chat(caller: Caller, conversation: Conversation) -> Chat:
    return {"lines": conversation.lines(caller.since), "unread": conversation.metadata.chat.unread(caller.role)}
