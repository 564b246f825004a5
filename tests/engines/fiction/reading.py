from pathlib import Path

from engines.fiction.playthrough import play, read_playthrough, start, write_playthrough
from engines.worlds.files import load_engine, recognise

ENGINES = Path(__file__).parent.parent


def story_bytes(name):
    return (ENGINES / ("ink" if ".ink" in name else "zcode") / "stories" / name).read_bytes()


def engine_for(name):
    return load_engine(recognise(story_bytes(name)))


class Reader:
    """Plays a story, and keeps nothing between moves but the stored game."""

    def __init__(self, name, seed=1):
        self.engine = engine_for(name)
        self.stored = write_playthrough(start(self.engine, seed))

    @property
    def game(self):
        return read_playthrough(self.stored)

    @property
    def page(self):
        return self.game.now.page

    @property
    def text(self):
        return "\n\n".join(paragraph.text for paragraph in self.page.text)

    @property
    def things(self):
        return {thing.name: thing for thing in self.page.things}

    def play(self, *moves):
        for move in moves:
            self.upshot = play(self.engine, self.game, move)
            self.stored = write_playthrough(self.upshot.game)
        return self.text

    def tap(self, verb, name):
        thing = self.things[name]
        assert verb in thing.verbs
        return self.play(self.engine.verbs[verb].format(thing.phrase))
