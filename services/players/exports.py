"""A player's data as a file, without what would give away a ranked game."""

import json
from collections.abc import Iterator
from io import BytesIO
from typing import Any, NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

from sqlalchemy.ext.asyncio import AsyncConnection

from engines.common.messages import msg
from services.common import days
from storage.records.battle import CHAMPIONS, SavedChampion
from storage.records.expedition.runs import RUNS
from storage.records.players import ownership
from storage.records.players.ownership import JsonText

WITHHELD = msg(
    "The seed and enemies of a ranked game are withheld until it ends, and a daily game's until its day does."
)
_LARGEST_UNZIPPED = 1 << 20
_ENEMY = ("element", "strength", "intelligence", "hp", "max_hp")

Row = dict[str, Any]
Tables = dict[str, list[Row]]


class Download(NamedTuple):
    filename: str
    data: bytes
    withholds: bool
    """Whether anything is left out for now."""


async def read_tables(connection: AsyncConnection, player_id: int) -> Tables:
    """Return the player's rows. A withheld field is null, and its row names it under "withheld"."""
    tables = await ownership.player_rows(connection, player_id)
    ended = await _ended_games(connection, player_id)

    def is_secret(game: Row) -> bool:
        is_open_daily = game["day"] is not None and days.is_open(game["day"])
        return is_open_daily or (game["ranked"] and game["id"] not in ended)

    battles = list(filter(is_secret, tables.get("battles", ())))
    for battle in battles:
        _withhold(battle, "seed")
    for run in filter(is_secret, tables.get("expeditions", ())):
        _withhold(run, "seed", "deal")
    slots = {battle["slot"] for battle in battles}
    for enemy in tables.get("rounds", ()):
        if enemy["slot"] in slots:
            _withhold(enemy, *_ENEMY)
    for strike in tables.get("strikes", ()):
        _withhold(strike, "seed")  # only one that is under way has any
    return tables


def to_download(player_id: int, tables: Tables) -> Download:
    """Return plain JSON, which a phone can open, or a ZIP file of it if it is large."""
    plain = Download("tricade-data.json", _to_json(player_id, tables), _withholds(tables))
    if len(plain.data) <= _LARGEST_UNZIPPED:
        return plain
    zipped = BytesIO()
    with ZipFile(zipped, "w", ZIP_DEFLATED) as archive:
        archive.writestr(plain.filename, plain.data)
    return plain._replace(filename="tricade-data.zip", data=zipped.getvalue())


async def _ended_games(connection: AsyncConnection, player_id: int) -> set[int]:
    champion = (await CHAMPIONS.load(connection, [player_id])).get(player_id, SavedChampion())
    runs = (await RUNS.load(connection, [player_id])).get(player_id, {})
    battles = {saved.id for saved in champion.battles if saved.battle.outcome}
    return battles | {saved.id for saved in runs.values() if saved.run.outcome}


def _withhold(row: Row, *names: str) -> None:
    if held := [name for name in names if row[name] not in (None, "")]:
        row |= dict.fromkeys(held) | {"withheld": held}


def _withholds(tables: Tables) -> bool:
    return any("withheld" in row for rows in tables.values() for row in rows)


def _to_json(player_id: int, tables: Tables) -> bytes:
    document = _with_strings({"player_id": player_id})
    if _withholds(tables):
        document["withheld"] = str(WITHHELD)
    document["tables"] = {name: list(map(_with_strings, rows)) for name, rows in tables.items()}
    return b"".join(piece.encode() for piece in _pieces(document))


def _with_strings(row: Row) -> Row:
    """Add each id's and seed's digits as NAME_str, since JavaScript rounds large numbers."""
    fields = {}
    for name, value in row.items():
        fields[name] = value
        if name.rpartition("_")[2] in ("id", "seed"):
            fields[f"{name}_str"] = None if value is None else str(value)
    return fields


def _pieces(value: object, indent: str = "\n") -> Iterator[str]:
    """Yield indented JSON. A save is copied as it is stored, since parsing it would hold up every thread."""
    deeper = f"{indent} "
    if isinstance(value, JsonText):
        yield value
    elif value and isinstance(value, dict):
        for place, (name, field) in enumerate(value.items()):
            yield f"{',' if place else '{'}{deeper}{json.dumps(name)}: "
            yield from _pieces(field, deeper)
        yield f"{indent}}}"
    elif value and isinstance(value, list):
        for place, item in enumerate(value):
            yield f"{',' if place else '['}{deeper}"
            yield from _pieces(item, deeper)
        yield f"{indent}]"
    else:
        yield json.dumps(value, ensure_ascii=False)
