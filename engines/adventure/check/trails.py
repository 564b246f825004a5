"""Lines of play from the start of a game, and the search for shorter ones."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from engines.adventure.check.sandbox import Position, Sandbox
from engines.adventure.model.script import Action
from engines.adventure.model.state import State

WAIT = Action("wait")


@dataclass(frozen=True, slots=True, eq=False)
class Trail:
    """A position, and the way that it was reached."""

    position: Position
    ending: str | None = None
    parent: "Trail | None" = None
    action: Action = WAIT
    length: int = 0

    @property
    def before(self) -> Position:
        """The position before the last action."""
        return (self.parent or self).position

    def steps(self) -> "list[Trail]":
        """Return the trail as it stood after each action."""
        steps, trail = [], self
        while trail.parent:
            steps.append(trail)
            trail = trail.parent
        return steps[::-1]

    def actions(self) -> list[Action]:
        return [step.action for step in self.steps()]


class Walker:
    """Makes trails longer, by playing the real engine."""

    def __init__(self, sandbox: Sandbox) -> None:
        self.sandbox = sandbox
        self.start = Trail(sandbox.pack(sandbox.start()))

    def state(self, trail: Trail) -> State:
        return self.sandbox.unpack(trail.position)

    def branches(self, trail: Trail, options: Callable[[State], Iterable[Action]]) -> Iterator[Trail]:
        """Yield where each of the options leads, if it changes anything."""
        before = self.state(trail)
        for action in options(before):
            after = self.sandbox.play(before, action)
            position = self.sandbox.pack(after)
            if after.ending or position != trail.position:
                yield Trail(position, after.ending, trail, action, trail.length + 1)

    def follow(self, trail: Trail, actions: Iterable[Action]) -> Trail:
        """Play the actions in order, until the story ends."""
        state = self.state(trail)
        for action in actions:
            if trail.ending:
                break
            state = self.sandbox.play(state, action)
            trail = Trail(self.sandbox.pack(state), state.ending, trail, action, trail.length + 1)
        return trail

    def spread(self, options: Callable[[State], Iterable[Action]]) -> Iterator[tuple[Trail, bool]]:
        """Yield every step that the options allow, shortest trails first, and whether its position is new."""
        met, waiting = {self.start.position}, deque([self.start])
        while waiting:
            for trail in self.branches(waiting.popleft(), options):
                is_new = not trail.ending and trail.position not in met
                if is_new:
                    met.add(trail.position)
                    waiting.append(trail)
                yield trail, is_new
