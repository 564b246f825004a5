"""All that is stored of a game in Z-code or ink: its dice, undo, named slots and the endings found."""

from dataclasses import dataclass, replace
from hashlib import blake2b

from engines.common.errors import Refusal
from engines.common.messages import msg
from engines.fiction.pages import Engine, StoryPage

UNDO_STEPS = 10
MAX_SLOTS = 5
MAX_SLOT_NAME = 20
DEFAULT_SLOT = "quick"
OVER = msg("The story is over. You can undo, restore a save or play again.")


@dataclass(frozen=True, slots=True)
class Bookmark:
    """A point to go on from. Its seed and turn fix the next move's dice, so going back rerolls nothing."""

    seed: int
    turn: int
    state: str
    page: StoryPage


@dataclass(frozen=True, slots=True)
class Playthrough:
    now: Bookmark
    past: tuple[Bookmark, ...] = ()
    slots: tuple[tuple[str, Bookmark], ...] = ()
    """By name. The one saved last comes last."""
    endings: tuple[str, ...] = ()
    """The keys of those found. Like the slots, they outlast undo and restart."""
    moves: int = 0
    """Undone ones included."""

    @property
    def slot_names(self) -> list[str]:
        return [name for name, _ in self.slots]


def start(engine: Engine, seed: int, earlier: Playthrough | None = None) -> Playthrough:
    """Begin a story. A restart passes the `earlier` game, whose slots and endings are kept."""
    opening = Bookmark(seed, 0, *engine.begin(_dice(seed, 0)))
    if earlier is None:
        return _with_ending(Playthrough(opening))
    return _with_ending(replace(earlier, now=opening, past=()))


def advance(
    engine: Engine, game: Playthrough, move: str, *, is_free: bool = False, is_a_look: bool = False
) -> Playthrough:
    """Play a line, a key or a choice. One that takes no time in the story leaves the dice as they were.

    A look has dice of its own: one that is thrown away must not foretell the next move's luck.
    """
    now = game.now
    if now.page.is_over:
        raise Refusal(OVER)
    state, page = engine.advance(now.state, _dice(-now.seed if is_a_look else now.seed, now.turn + 1), move)
    turn = now.turn + (not (is_free or page.is_puzzled))
    moved = _moved_to(game, Bookmark(now.seed, turn, state, page))
    return _with_ending(replace(moved, moves=game.moves + turn - now.turn))


def undo(game: Playthrough) -> Playthrough:
    if not game.past:
        raise Refusal(msg("There is no move to undo."))
    return replace(game, now=game.past[-1], past=game.past[:-1])


def save(game: Playthrough, name: str) -> Playthrough:
    """Keep the game in a slot. No slot is overwritten but by its own name."""
    if game.now.page.is_over:
        raise Refusal(msg("The story is over, so there is nothing to save. Undo first."))
    if len(name) > MAX_SLOT_NAME:
        raise Refusal(msg("A save's name can have up to {limit} characters.", limit=MAX_SLOT_NAME))
    others = {other: kept for other, kept in game.slots if other != name}
    if len(others) >= MAX_SLOTS:
        raise Refusal(msg("Every slot is in use. Save over one of these: {names}.", names=", ".join(others)))
    return replace(game, slots=(*others.items(), (name, game.now)))


def restore(game: Playthrough, name: str) -> Playthrough:
    """Go back to a slot. This too can be undone."""
    slots = dict(game.slots)
    if not slots:
        raise Refusal(msg('Nothing is saved in a slot yet. Send "save" first.'))
    if name not in slots:
        raise Refusal(msg("No save has that name. There are: {names}.", names=", ".join(slots)))
    return _moved_to(game, slots[name])


def _dice(seed: int, turn: int) -> int:
    """Return the 32 bits that decide every roll of one turn."""
    return int.from_bytes(blake2b(f"{seed} {turn}".encode(), digest_size=4).digest())


def _moved_to(game: Playthrough, bookmark: Bookmark) -> Playthrough:
    return replace(game, now=bookmark, past=(*game.past, game.now)[-UNDO_STEPS:])


def _with_ending(game: Playthrough) -> Playthrough:
    ending = game.now.page.ending
    if ending is None or ending.key in game.endings:
        return game
    return replace(game, endings=(*game.endings, ending.key))
