"""Tries every action in every position. If this ends without a win, there is none."""

from collections.abc import Iterator

from engines.adventure.check.actions import Actions
from engines.adventure.check.distinct import DistinctActions
from engines.adventure.check.sandbox import Sandbox
from engines.adventure.check.trails import Walker
from engines.adventure.model.script import Action


def every_win(sandbox: Sandbox, actions: Actions) -> Iterator[list[Action]]:
    for trail, _ in Walker(sandbox).spread(DistinctActions(actions)):
        if trail.ending == "won":
            yield trail.actions()
