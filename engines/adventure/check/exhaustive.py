"""Tries every action in every position. If this ends without a win, there is none."""

from collections import deque
from collections.abc import Iterator

from engines.adventure.check.actions import Actions
from engines.adventure.check.sandbox import Position, Sandbox
from engines.adventure.script import Action


def every_win(sandbox: Sandbox, actions: Actions) -> Iterator[list[Action]]:
    start = sandbox.pack(sandbox.start())
    origins: dict[Position, tuple[Position, Action] | None] = {start: None}
    waiting = deque([start])
    while waiting:
        position = waiting.popleft()
        before = sandbox.unpack(position)
        for action in actions.every(before):
            state = sandbox.play(before, action)
            if state.ending == "won":
                path, origin = [action], origins[position]
                while origin:
                    path.append(origin[1])
                    origin = origins[origin[0]]
                yield path[::-1]
            elif not state.ending and (reached := sandbox.pack(state)) not in origins:
                origins[reached] = position, action
                waiting.append(reached)
