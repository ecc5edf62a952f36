"""`gettysburg referee`: the table assistant's sums in a terminal."""

import json
import re
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

from gettysburg.referee import CAP_TOTAL, POOLED, Battery, ImpossibleValue
from gettysburg.table import sums
from gettysburg.table.lines import TableLine
from gettysburg.text.catalogue import say
from gettysburg.text.languages import LANGUAGES

app = typer.Typer(help="Do the player aid's sums, and show the working.", no_args_is_help=True)

REDUCTIONS_LEFT = "Reductions that would leave no {}: 2 for each full infantry block, 1 for any other."
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
Lang = Annotated[str, typer.Option(metavar="|".join(LANGUAGES), help="The language of the working.")]
BATTERY = re.compile(r"(?P<tokens>[^:]*)(:ridge=(?P<ridge>-?\d{1,9}))?(?P<extended>:extended-only)?")


def switch(name: str, meaning: str) -> object:
    """A flag with no --no- form."""
    return typer.Option(name, help=meaning)


@app.command(epilog="Example: gettysburg referee duration --union-blocks 7 --confederate-blocks 12")
def duration(
    union_blocks: Annotated[int, typer.Option(help="Union blocks on the map.")],
    confederate_blocks: Annotated[int, typer.Option(help="Confederate blocks on the map.")],
    hours_left: Annotated[int | None, typer.Option(help="Hours until the day's end.")] = None,
    attack: Annotated[bool, switch("--attack", "Either side is under Attack.")] = False,
    as_json: AsJson = False,
    lang: Lang = "en",
) -> None:
    """The longest turn (6.2, 6.3)."""
    question = sums.DurationSum(
        union_blocks=union_blocks, confederate_blocks=confederate_blocks, hours_left=hours_left, attack=attack
    )
    answer(question, as_json, lang)


@app.command(epilog="Example: gettysburg referee march --hours 3 --second-player --qualified")
def march(
    hours: Annotated[int, typer.Option(help="The turn's hours.")],
    second_player: Annotated[bool, switch("--second-player", "Its side is the second player.")] = False,
    qualified: Annotated[bool, switch("--qualified", "It keeps clear of the enemy and his objectives.")] = False,
    token: Annotated[bool, switch("--token", "A march token helps it.")] = False,
    withdrew: Annotated[bool, switch("--withdrew", "The block withdrew in this phase.")] = False,
    entered_in_hour: Annotated[
        int | None, typer.Option(help="The hour of this turn, from 1, in which it entered.")
    ] = None,
    as_json: AsJson = False,
    lang: Lang = "en",
) -> None:
    """The steps of a march (10.1 to 10.3)."""
    answer(
        sums.MarchSum(
            hours=hours,
            second_player=second_player,
            qualified=qualified,
            token=token,
            withdrew=withdrew,
            entered_in_hour=entered_in_hour,
        ),
        as_json,
        lang,
    )


@app.command(epilog="Example: gettysburg referee artillery --kind corps --matching-blocks 4 --commands-arrived 2")
def artillery(
    kind: Annotated[str, typer.Option(metavar="any|command|corps|reserve", help="What the token names.")],
    matching_blocks: Annotated[int, typer.Option(help="Blocks on the map that match it.")],
    commands_arrived: Annotated[
        int, typer.Option(help="Whole commands that have arrived: of the corps, or for the Reserve all but Buford.")
    ] = 0,
    as_json: AsJson = False,
    lang: Lang = "en",
) -> None:
    """Whether an artillery token is qualified to fire (8.3)."""
    question = sums.ArtillerySum(kind=kind.lower(), matching_blocks=matching_blocks, commands_arrived=commands_arrived)
    answer(question, as_json, lang)


@app.command(epilog="Example: gettysburg referee bombard --positions 2,2 --positions 3")
def bombard(
    positions: Annotated[
        list[str], typer.Option(metavar="N,N", help="One position's token strengths. Repeat it for each position.")
    ],
    pooled: Annotated[bool, typer.Option("--pooled/--by-position", help="The reading of 8.7.")] = POOLED,
    as_json: AsJson = False,
    lang: Lang = "en",
) -> None:
    """The attacker's hits on one target (8.7)."""
    answer(
        sums.BombardSum(positions=[numbers(tokens, "--positions") for tokens in positions], pooled=pooled),
        as_json,
        lang,
    )


@app.command(epilog="Example: gettysburg referee defend --tokens 2,1 --ridge 1 --batteries 3:extended-only")
def defend(
    tokens: Annotated[list[str] | None, typer.Option(metavar="N,N", help="One position's token strengths.")] = None,
    ridge: Annotated[int, typer.Option(help="That position's ridge value.")] = 0,
    extended_only: Annotated[
        bool, switch("--extended-only", "The attackers crossed only its extended field of fire.")
    ] = False,
    batteries: Annotated[
        list[str] | None,
        typer.Option(metavar="N,N:…", help="A whole position, as 2,1 or 2,1:ridge=1 or 3:extended-only. Repeatable."),
    ] = None,
    cap_total: Annotated[bool, typer.Option("--cap-total/--cap-bonus", help="The reading of 8.8 (c).")] = CAP_TOTAL,
    as_json: AsJson = False,
    lang: Lang = "en",
) -> None:
    """The defender's hits on the attacking blocks (8.8)."""
    if not tokens and (ridge or extended_only or not batteries):
        raise typer.BadParameter("give the strengths of the position's tokens.", param_hint="--tokens")
    if tokens and len(tokens) > 1:
        raise typer.BadParameter("it is for one position; give the others with --batteries.", param_hint="--tokens")
    first = [Battery(numbers(tokens[0], "--tokens"), ridge, extended_only)] if tokens else []
    answer(
        sums.DefendSum(batteries=first + [battery(text) for text in batteries or []], cap_total=cap_total),
        as_json,
        lang,
    )


@app.command(
    epilog="Example: gettysburg referee combat --attacker confederate --attacking-strength 2 --defending-strength 2"
    " --steep --iron-brigade"
)
def combat(
    attacker: Annotated[str, typer.Option(metavar="union|confederate", help="The attacking side.")],
    attacking_strength: Annotated[int, typer.Option(help="The attacking leader's; 0 if he was eliminated.")],
    defending_strength: Annotated[int, typer.Option(help="The defending leader's; 0 if he was eliminated.")],
    artillery_hits: Annotated[int, typer.Option(help="The attacker's hits left over on this position.")] = 0,
    won_first: Annotated[bool, switch("--won-first", "The attacker won at this attack's first position.")] = False,
    from_rear: Annotated[bool, switch("--from-rear", "The defender is attacked from the rear.")] = False,
    defender_flank_threats: Annotated[int, typer.Option(help="Threats to the defender's flank.")] = 0,
    attacker_flank_threats: Annotated[int, typer.Option(help="Threats to the attacker's flank.")] = 0,
    steep: Annotated[bool, switch("--steep", "The attack climbs a steep slope.")] = False,
    fully_obstructed: Annotated[bool, switch("--fully-obstructed", "The position is fully obstructed.")] = False,
    field_works: Annotated[bool, switch("--field-works", "Field works and defenders face the attack.")] = False,
    iron_brigade: Annotated[bool, switch("--iron-brigade", "The Iron Brigade leads the defence.")] = False,
    advanced_obstruction: Annotated[
        bool, switch("--advanced-obstruction", "The advanced option for full obstruction is in play.")
    ] = False,
    attacker_reductions_left: Annotated[int | None, typer.Option(help=REDUCTIONS_LEFT.format("attacker"))] = None,
    defender_reductions_left: Annotated[int | None, typer.Option(help=REDUCTIONS_LEFT.format("defender"))] = None,
    as_json: AsJson = False,
    lang: Lang = "en",
) -> None:
    """A close combat's result and losses (8.10 to 8.12)."""
    question = sums.CombatSum(
        attacker=attacker.lower(),
        attacking_strength=attacking_strength,
        defending_strength=defending_strength,
        artillery_hits=artillery_hits,
        won_first=won_first,
        from_rear=from_rear,
        defender_flank_threats=defender_flank_threats,
        attacker_flank_threats=attacker_flank_threats,
        steep=steep,
        fully_obstructed=fully_obstructed,
        field_works=field_works,
        iron_brigade=iron_brigade,
        advanced_obstruction=advanced_obstruction,
        attacker_reductions_left=attacker_reductions_left,
        defender_reductions_left=defender_reductions_left,
    )
    answer(question, as_json, lang)


@app.command(epilog="Example: gettysburg referee objectives --union 0,1,1 --confederate 1,1,2")
def objectives(
    union: Annotated[str, typer.Option(metavar="N,N", help="Its Reinforcements Received count at each hour.")],
    confederate: Annotated[str, typer.Option(metavar="N,N", help="Theirs, at the same hours.")],
    as_json: AsJson = False,
    lang: Lang = "en",
) -> None:
    """The Union's objective moves (11.2)."""
    question = sums.ObjectivesSum(union=numbers(union, "--union"), confederate=numbers(confederate, "--confederate"))
    answer(question, as_json, lang)


def numbers(text: str, flag: str) -> list[int]:
    try:
        return [int(number) for number in text.split(",")]
    except ValueError:
        raise typer.BadParameter(f"{text!r} is not a list of whole numbers, such as 2,1.", param_hint=flag) from None


def battery(text: str) -> Battery:
    parts = BATTERY.fullmatch(text)
    if not parts:
        raise typer.BadParameter(f"{text!r} is not of the form 2,1:ridge=1:extended-only.", param_hint="--batteries")
    return Battery(numbers(parts["tokens"], "--batteries"), int(parts["ridge"] or 0), bool(parts["extended"]))


def answer(question: sums.Question, as_json: bool, lang: str) -> None:
    if lang not in LANGUAGES:
        raise typer.BadParameter(f"{lang!r} is not one of {', '.join(LANGUAGES)}.", param_hint="--lang")
    try:
        working = question.work()
    except ImpossibleValue as error:
        raise typer.BadParameter(str(error).replace(error.name, error.name.replace("_", "-"), 1)) from None
    if as_json:
        print_json(working, lang)
    else:
        print_working(working, lang)


def words(line: TableLine, lang: str) -> str:
    return say(lang, line.key, **line.slots)


def print_json(working: sums.Working, lang: str) -> None:
    lines = [
        {"text": words(line, lang), "figure": line.figure, "rule": line.rule, "ruling": line.ruling}
        for line in working.lines
    ]
    typer.echo(json.dumps({"result": working.result, **working.details, "working": lines}))


def print_working(working: sums.Working, lang: str) -> None:
    table = Table.grid(padding=(0, 2))
    table.add_column(justify="right", style="bold", no_wrap=True)
    table.add_column()
    table.add_column(no_wrap=True)
    for line in working.lines:
        table.add_row(line.figure, Text(words(line, lang)), Text(f"{line.rule} [R]" if line.ruling else line.rule))
    console = Console(markup=False, highlight=False)
    console.print(table)
    console.print("\n" + " ".join(words(line, lang) for line in working.verdict), style="bold")
    if any(line.ruling for line in working.lines):
        console.print("[R]", say(lang, "table.rests-on-ruling"))
