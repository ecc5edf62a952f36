"""The table assistant's routes. They need no game, and store nothing."""

from typing import Any

from gettysburg.application.app import Application
from gettysburg.application.refusals import Refusal
from gettysburg.application.requests import Request, Router
from gettysburg.referee import ImpossibleValue
from gettysburg.scenario.revisions import LATEST
from gettysburg.scenario.ruleset import READINGS
from gettysburg.table.record import TableRules
from gettysburg.table.sheet import SheetPart, sheet
from gettysburg.table.sums import SUMS, SumName, Working
from gettysburg.table.turn import TablePlace, TableScreen, UnfitAnswer, screen

router = Router("/api/table")


@router.route("POST", "/turn")
async def turn(app: Application, request: Request) -> TableScreen:
    try:
        return await app.jobs.in_thread(request.client, screen, request.body_as(TablePlace, strict=False))
    except UnfitAnswer as error:
        raise Refusal(422, "unfit-answer", number=error.number) from None


@router.route("POST", "/sums/{name}")
async def work(app: Application, request: Request) -> Working:
    name: SumName = request.argument("name", SumName, "duration")
    try:
        asked = SUMS[name].model_validate(request.body_as(dict[str, Any]))
        return await app.jobs.in_thread(request.client, asked.work)
    except ImpossibleValue as error:
        code = "impossible-counts" if name == "objectives" else "impossible-value"
        if error.name == "entered_in_hour":
            code = "impossible-hour"
        raise Refusal(422, code, name=error.name, value=str(error.value)) from None


@router.route("GET", "/sheet")
def printable_aid(app: Application, request: Request) -> list[SheetPart]:
    readings = {name: value for name, value in request.query.items() if name in READINGS}
    asked = {"revision": request.query.get("revision", LATEST), "readings": readings}
    return sheet(TableRules.model_validate(asked).ruleset)
