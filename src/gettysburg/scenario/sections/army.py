"""A side's commands, corps and battle tokens (rules 3.1 and 4.2)."""

from gettysburg.scenario import limits
from gettysburg.scenario.model import ANY, MARCH, RESERVE, Command, Force, Token, Unit
from gettysburg.scenario.names import NameIndex, title
from gettysburg.scenario.parsing.nodes import Node
from gettysburg.scenario.sides import Side

NUMERALS = ("I", "II", "III", "IV", "V", "VI")
STRONGEST_TOKEN = 3
STRONGEST_REDUCED = 2


def read_army(fields: dict[str, Node], side: Side) -> Force:
    corps = {id: node.name() for id, node in fields["corps"].by_id(limits.COMMANDS).items()}
    if corps and side is Side.UNION:
        fields["corps"].fault(
            "only the Confederates have corps tokens (8.3): a Union corps is a command", "union-corps"
        )
    corps_names = NameIndex("corps", ((spelling, id) for id, name in corps.items() for spelling in (id, name)))
    commands = tuple(
        _command(id, node, side, corps_names) for id, node in fields["commands"].by_id(limits.COMMANDS).items()
    )
    blocks = sum(len(command.units) for command in commands)
    if not blocks and fields["commands"].sound:
        fields["commands"].fault("a side needs at least one command, such as smith = { blocks = 2 }", "no-commands")
    elif blocks > limits.BLOCKS:
        fields["commands"].fault(
            f"the side has {blocks} blocks, and the limit is {limits.BLOCKS}", "too-many-blocks", most=limits.BLOCKS
        )
    names = [ANY, *([RESERVE] if side is Side.UNION else []), *corps, *(command.id for command in commands)]
    return Force(commands, corps, _pool(fields["tokens"], names))


def _command(id: str, node: Node, side: Side, corps_names: NameIndex[str]) -> Command:
    fields = node.fields("name", "blocks", "corps", "cavalry", "iron", "reduced_strengths")
    name = fields["name"].name(title(id))
    cavalry = fields["cavalry"].flag()
    corps = fields["corps"].choice(corps_names) if _is_set(fields["corps"]) else None
    names = _block_names(fields["blocks"], name)
    iron = fields["iron"].integer(1, len(names)) if _is_set(fields["iron"]) and fields["blocks"].sound else None
    if iron and cavalry:
        fields["iron"].fault("the Iron Brigade is infantry", "iron-cavalry", command=id)
    units = tuple(
        Unit(f"{id}-{number}", each, side, id, cavalry, iron=number == iron) for number, each in enumerate(names, 1)
    )
    strengths = tuple(item.integer(1, STRONGEST_REDUCED) for item in fields["reduced_strengths"].items(limits.BLOCKS))
    if strengths and cavalry and not fields["reduced_strengths"].inherited:
        fields["reduced_strengths"].fault("a reduction eliminates cavalry (3.3)", "reduced-cavalry", command=id)
    return Command(id, name, side, corps, cavalry, units, () if cavalry else strengths)


def _is_set(node: Node) -> bool:
    return node.given and node.value is not False


def _block_names(node: Node, command: str) -> list[str]:
    if isinstance(node.value, list):
        return [item.name() for item in node.items(limits.BLOCKS_IN_COMMAND, least=1)]
    count = node.integer(1, limits.BLOCKS_IN_COMMAND)
    if count == 1:
        return [command]
    return [f"{command[: limits.NAME - 4]} {numeral}" for numeral in NUMERALS[:count]]


def _pool(node: Node, names: list[str]) -> tuple[Token, ...]:
    known = NameIndex("token name", ((name, name) for name in (MARCH, *names)))
    pool: list[Token] = []
    for name, kind in node.by_id(limits.TOKENS).items():
        if name == MARCH:
            pool += [Token(MARCH, MARCH, 0)] * kind.integer(0, limits.TOKENS)
        # The tokens of a command that was taken away go with it.
        elif name in names or not kind.inherited:
            kind.key.choice(known)
            pool += _artillery(name, sorted(map(_face, kind.items(limits.TOKENS))))
    if len(pool) > limits.TOKENS:
        node.fault(
            f"the side has {len(pool)} tokens, and the limit is {limits.TOKENS}", "too-many-tokens", most=limits.TOKENS
        )
    return tuple(pool)


def _face(node: Node) -> tuple[int, str]:
    """A token's strength and its label."""
    if not isinstance(node.value, dict):
        return node.integer(1, STRONGEST_TOKEN), ""
    fields = node.fields("strength", "name")
    return fields["strength"].integer(1, STRONGEST_TOKEN), fields["name"].name() if fields["name"].given else ""


def _artillery(name: str, faces: list[tuple[int, str]]) -> list[Token]:
    """A label may be in any script, so an id only numbers it."""
    labels = ["", *sorted({label for _, label in faces if label})]
    return [
        Token(f"{name}-{strength}" + f"-n{labels.index(label)}" * bool(label), name, strength, label)
        for strength, label in faces
    ]
