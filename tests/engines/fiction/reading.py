import json
from dataclasses import replace
from pathlib import Path

from engines.adventure import moves
from engines.adventure.interface import NewGame
from engines.adventure.taps.tree import THINGS, Menu
from engines.fiction.world import _read
from engines.worlds.loading import load

ENGINES = Path(__file__).parent.parent


def story_bytes(name):
    return (ENGINES / ("ink" if ".ink" in name else "zcode") / "stories" / name).read_bytes()


def world_for(name):
    return load(story_bytes(name), name)


class Reader:
    """Plays a story, and keeps nothing between moves but the stored game."""

    def __init__(self, name, seed=1, world=None):
        self.world = world or world_for(name)
        self._keep(moves.apply(self.world, NewGame(seed), moves.opening))

    def _keep(self, played):
        self.played = played
        self.save = replace(played.save, state=json.loads(json.dumps(played.save.state)))

    @property
    def game(self):
        return _read(self.save)

    @property
    def page(self):
        return self.game.now.page

    @property
    def text(self):
        return "\n\n".join(paragraph.text for paragraph in self.page.text)

    @property
    def things(self):
        return {thing.name: thing for thing in self.page.things}

    def play(self, *lines):
        for line in lines:
            self._keep(moves.apply_untrusted(self.world, self.save, moves.Typed(line)))
        return self.text

    def restart(self, seed=2):
        self._keep(moves.apply(self.world, NewGame(seed, self.save), moves.opening))

    def menu(self, *labels, root=THINGS):
        """Return the menu or the order that taps on these labels lead to."""
        found = moves.ask(self.world, self.save, moves.follow, (root,))
        for label in labels:
            assert isinstance(found, Menu)
            [key] = [one.key for one in (*found.likely, *found.listed) if str(one.label) == label]
            found = moves.ask(self.world, self.save, moves.follow, (*found.path, key))
        return found

    def tap(self, *labels, root=THINGS):
        return self.play(self.menu(*labels, root=root).command)
