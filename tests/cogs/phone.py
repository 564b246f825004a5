"""How tall a card is on a phone."""

import re
import textwrap

from engines.common.messages import ENGLISH

COLUMNS = 38
_AS_SHOWN = {r"<:\w+:\d+>": "##", r"<t:\d+:\w>": "in 5 minutes", r"<[@#]&?\d+>": "@somebody"}


def walk(components):
    for component in components:
        yield component
        yield from walk(component.get("components", ()))
        yield from walk([component[key] for key in ("accessory", "component") if key in component])


def lines_of(components):
    """A row of controls counts as two lines."""
    lines = []
    for component in walk(components):
        if component["type"] == 1:
            lines += ["", ""]
        elif component["type"] == 10:
            text = component["content"]
            for markup, shown in _AS_SHOWN.items():
                text = re.sub(markup, shown, text)
            text = re.sub(r"(?m)^(-#|###) |\*\*|\\", "", text)
            lines += [part for line in text.split("\n") for part in textwrap.wrap(line, COLUMNS) or [""]]
    return lines


def height(card, catalogue=ENGLISH):
    return len(lines_of(card.rendered(catalogue)[0]["components"]))
