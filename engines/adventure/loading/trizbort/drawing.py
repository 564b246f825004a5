"""A Trizbort map as it was drawn, whichever app saved it."""

from dataclasses import dataclass, field

from engines.adventure.loading.nodes import quoted
from engines.adventure.loading.trizbort.markup import one_line
from engines.adventure.model.problems import Problem, WorldError

MAX_PARTS = 30_000
PORTS = ("n", "nne", "ne", "ene", "e", "ese", "se", "sse", "s", "ssw", "sw", "wsw", "w", "wnw", "nw", "nnw")


@dataclass(slots=True)
class Thing:
    """An item. `traits` are person, container, supporter, scenery, part, wearable, plural and proper."""

    name: str
    line: int
    description: str = ""
    traits: frozenset[str] = frozenset()
    contents: "list[Thing]" = field(default_factory=list)


@dataclass(slots=True)
class Box:
    """A room. `copy_of` is the key of the room that it stands in for, elsewhere on the page."""

    key: str
    name: str
    line: int
    subtitle: str = ""
    description: str = ""
    dark: bool = False
    start: bool = False
    end: bool = False
    copy_of: str = ""
    things: list[Thing] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @property
    def label(self) -> str:
        return quoted(self.name)


@dataclass(frozen=True, slots=True)
class ConnectorEnd:
    """One end of a connector. `box` is empty if it is loose; `direction`, if set, replaces the port."""

    box: str = ""
    port: int | None = None
    label: str = ""
    direction: str = ""


@dataclass(frozen=True, slots=True)
class DrawnDoor:
    name: str
    description: str
    open: bool
    locked: bool


@dataclass(frozen=True, slots=True)
class Connector:
    start: ConnectorEnd
    end: ConnectorEnd
    line: int
    one_way: bool = False
    dashed: bool = False
    label: str = ""
    door: DrawnDoor | None = None


@dataclass(slots=True)
class Drawing:
    title: str = ""
    author: str = ""
    description: str = ""
    boxes: list[Box] = field(default_factory=list)
    connectors: list[Connector] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)

    def warn(self, line: int, message: str, fix: str = "") -> None:
        self.warnings.append(Problem(line, one_line(message), fix, fatal=False))


def check_size(parts: int) -> None:
    """Refuse too many parts, before any is read."""
    if parts > MAX_PARTS:
        message = f"The map has more than {MAX_PARTS:,} rooms, lines and objects."
        raise WorldError([Problem(0, message, "Make the map smaller.")])


def is_yes(value: object) -> bool:
    return str(value).strip().casefold() in ("yes", "true", "1")
