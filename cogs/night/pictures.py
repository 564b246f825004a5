"""The bracket, the podium and a long table, as pictures. They hold only names and figures."""

from collections.abc import Sequence
from functools import cache
from io import BytesIO
from math import ceil
from typing import NamedTuple

from PIL import Image, ImageDraw

from cogs.kit import art
from engines.common import lettering
from engines.night import bracket, scoring
from engines.night.state import Format, Game, Night, Stage

LINES_AS_TEXT = 12
_MATCHES_AS_TEXT = 2
_PAPER, _TILE, _RULE, _INK, _FAINT, _GOLD = "#232428", "#35373d", "#5c5f69", "#f2f3f5", "#8b8f98", "#ffd23e"
_TEAM_COLOURS = ("#ff7b5a", "#8fdcff", "#9cf0c0", "#ffd23e")
_STEPS = ((1, 0, 130, "#ffd23e"), (0, 1, 95, "#c5ccda"), (2, 2, 65, "#d39a5c"))
"""Each step's column, place, height and colour."""
_WIDTH, _MARGIN, _ROW, _GAP = 600, 12, 48, 6
_PODIUM_HEIGHT = 330
_SLOTS_A_BLOCK, _LEVELS_SHOWN = 16, 2
_BLOCK_WIDTH = 500
_SIZES = range(28, 21, -2)


class Tile(NamedTuple):
    """A player as a picture shows them."""

    seat: int
    name: str
    colour: str = _INK
    place: str = ""
    figure: str = ""


class Bracket(NamedTuple):
    levels: tuple[tuple[Tile | None, ...], ...]


class Table(NamedTuple):
    podium: tuple[Tile, ...]
    rows: tuple[Tile, ...]


Picture = Bracket | Table


def picture_of(night: Night) -> Picture | None:
    """Return what the public card has to draw, or None if its text says it all."""
    if night.stage is Stage.WON:
        rows = _table_rows(night)
        winners = tuple(row for row in rows if not night.teams or row.seat in scoring.winners(night))
        podium = tuple(row._replace(figure="") for row in winners[: len(_STEPS)])
        return Table(podium, rows if len(rows) > LINES_AS_TEXT else ())
    if not night.is_running:
        return None
    if night.format is Format.DUELS:
        return _bracket_of(night) if len(night.seeded) > 2 * _MATCHES_AS_TEXT else None
    is_long = len(night.seeded) > LINES_AS_TEXT and night.round and night.game is not Game.DUEL
    return Table((), _table_rows(night)) if is_long else None


def draw(picture: Picture) -> bytes:
    image = _draw_bracket(picture) if isinstance(picture, Bracket) else _draw_table(picture)
    png = BytesIO()
    image.save(png, "PNG", compress_level=3)
    return png.getvalue()


def _table_rows(night: Night) -> tuple[Tile, ...]:
    def row(place: int, line: scoring.Line) -> Tile:
        entrant = night.entrants[line.seat]
        colour = _INK if entrant.team is None else _TEAM_COLOURS[entrant.team]
        figure = "" if night.format is Format.DUELS else str(line.points)
        return Tile(line.seat, entrant.name or "", colour, str(place), figure)

    return tuple(row(place, line) for place, line in enumerate(scoring.standings(night), 1))


def _bracket_of(night: Night) -> Bracket:
    """Return the present round and its winners or, in the final, the round before."""
    levels = bracket.levels(night)
    first = min(night.round, len(levels) - 1 - _LEVELS_SHOWN)

    def tile(number: int, seat: int) -> Tile:
        play = night.entrants[seat].plays.get(number)
        colour = _INK if not (play and play.is_done) else _GOLD if play.score else _FAINT
        return Tile(seat, night.entrants[seat].name or "", colour)

    if len(levels[first]) > _SLOTS_A_BLOCK and not first:  # no room for those who only go through
        met = [number for number, pair in enumerate(bracket.pairs_of(levels[0])) if None not in pair]
        levels = [[levels[0][2 * n + side] for n in met for side in (0, 1)], [levels[1][n] for n in met]]
    shown = range(first, first + _LEVELS_SHOWN)
    return Bracket(tuple(tuple(None if seat is None else tile(n, seat) for seat in levels[n]) for n in shown))


def _draw_bracket(picture: Bracket) -> Image.Image:
    slots = len(picture.levels[0])
    per_block = min(slots, _SLOTS_A_BLOCK)
    blocks = ceil(slots / per_block)
    across = 1 if blocks <= 2 else 2
    block_height = per_block * _ROW + _MARGIN
    image = Image.new("RGB", (across * _BLOCK_WIDTH, ceil(blocks / across) * block_height + _MARGIN), _PAPER)
    pen, column = ImageDraw.Draw(image), (_BLOCK_WIDTH - _MARGIN) // _LEVELS_SHOWN
    for depth, level in enumerate(picture.levels):
        span = 2**depth
        for index, tile in enumerate(level):
            block, slot = divmod(index * span, per_block)
            left = block % across * _BLOCK_WIDTH + _MARGIN + depth * column
            middle = block // across * block_height + _MARGIN + slot * _ROW + span * _ROW // 2
            if depth:
                reach, fork = span * _ROW // 4, left - _MARGIN // 2
                pen.line(
                    [
                        (fork - 8, middle - reach),
                        (fork, middle - reach),
                        (fork, middle + reach),
                        (fork - 8, middle + reach),
                    ],
                    _RULE,
                    3,
                )
                pen.line([(fork, middle), (left, middle)], _RULE, 3)
            if tile or depth:
                _draw_tile(image, tile, left, middle, column - _MARGIN)
    return image


def _draw_table(picture: Table) -> Image.Image:
    top, lines = _PODIUM_HEIGHT if picture.podium else 0, ceil(len(picture.rows) / 2)
    image = Image.new("RGB", (_WIDTH, top + lines * _ROW + 2 * _MARGIN), _PAPER)
    _draw_podium(image, picture.podium)
    column = (_WIDTH - _MARGIN) // 2
    for index, tile in enumerate(picture.rows):
        side, line = divmod(index, lines)
        _draw_tile(
            image, tile, _MARGIN + side * column, top + _MARGIN + line * _ROW + _ROW // 2, column - _MARGIN
        )
    return image


def _draw_podium(image: Image.Image, podium: Sequence[Tile]) -> None:
    pen, width = ImageDraw.Draw(image), (_WIDTH - 2 * _MARGIN) // len(_STEPS)
    for column, place, height, colour in _STEPS[: len(podium)]:
        left, top = _MARGIN + column * width, _PODIUM_HEIGHT - height
        middle, tile = left + width // 2, podium[place]
        pen.rounded_rectangle((left + _GAP, top, left + width - _GAP, _PODIUM_HEIGHT), 8, colour)
        pen.text((middle, top + height // 2), str(place + 1), _PAPER, lettering.font(52), "mm")
        sprite = _sprite(_mascot(tile.seat), 128)
        image.paste(sprite, (middle - 64, top - 128), sprite)
        name = _fitted(tile, width - _MARGIN, range(36, 23, -4))
        pen.text((middle, top - 152), name.lines[0], tile.colour, name.font, "mm")


def _draw_tile(image: Image.Image, tile: Tile | None, left: int, middle: int, width: int) -> None:
    pen, half, right = ImageDraw.Draw(image), (_ROW - _GAP) // 2, left + width
    pen.rounded_rectangle((left, middle - half, right, middle + half), 6, _TILE)
    if tile is None:
        return
    font = lettering.font(_SIZES[0])
    if tile.place:
        pen.text((left + 38, middle), tile.place, _FAINT, font, "rm")
        pen.text((right - _GAP, middle), tile.figure, _INK, font, "rm")
        left, right = left + 40, right - round(font.getlength(tile.figure))
    sprite = _sprite(_mascot(tile.seat), 32)
    image.paste(sprite, (left + _GAP, middle - 16), sprite)
    name = _fitted(tile, right - left - 54, _SIZES)
    pen.text((left + 44, middle), name.lines[0], tile.colour, name.font, "lm")


def _fitted(tile: Tile, width: int, sizes: range) -> lettering.Block:
    """Set a name on one line. One that no font here can draw gives way to its player's number."""
    name = lettering.drawable(tile.name) or lettering.Lettering(f"#{tile.seat + 1}")
    return lettering.fit_line(name, width, sizes)


def _mascot(seat: int) -> str:
    return art.MONSTERS[7 * seat % len(art.MONSTERS)]


@cache
def _sprite(name: str, size: int) -> Image.Image:
    return Image.open(BytesIO(art.png(name))).resize((size, size), Image.Resampling.NEAREST)
