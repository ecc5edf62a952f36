"""A view in a few lines, as the environments print it."""

from gettysburg.views.drawing import caption
from gettysburg.views.schema import BlockView, View


def describe(view: View) -> str:
    objectives = ", ".join(f"area {each['area']} ({each['control']})" for each in view["objectives"])
    lines = [f"{view['scenario']}, {caption(view)}", f"Objectives: {objectives}"]
    for side, army in view["armies"].items():
        tray = army["tray_size"] if army["tray"] is None else " ".join(army["tray"])
        blocks = ", ".join(_block(block) for block in army["blocks"] if block["place"] == "map")
        lines += [f"{side.title()}, under {army['order']}. Tray: {tray}", f"  On the map: {blocks or 'none'}"]
    return "\n".join(lines)


def _block(block: BlockView) -> str:
    strength = f" [{block['face']['strength']}]" if block["face"] else ""
    state = " reduced" * block["reduced"] + f" {block['stance']}" * (block["stance"] != "standing")
    return f"{block['id'] or 'block'}{strength}{state} at {block['position']} facing {block['front']}"
