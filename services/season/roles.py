"""Keeping a server's chosen role on its reigning champion.

A holder is saved before the role is given and cleared after it is taken, so a kill leaves no role untracked.
"""

import logging
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, Protocol

from sqlalchemy.ext.asyncio import AsyncConnection

from engines.common.errors import Refusal
from engines.common.messages import NOTHING, msg
from services.common.caller import Caller
from storage.db.database import Database
from storage.db.transaction import Transaction
from storage.records.season import roles, seasons
from storage.records.season.roles import ROLES, ChampionRole, RoleFault
from storage.records.season.seasons import SeasonKey

log = logging.getLogger(__name__)


class RoleRefused(Exception):
    """A role cannot be given or taken until an admin mends something."""

    def __init__(self, fault: RoleFault) -> None:
        self.fault = fault


class RoleKeeper(Protocol):
    """Discord, as the role needs it. A call that raises anything but `RoleRefused` is made again later."""

    def serves(self, guild_id: int) -> bool: ...

    async def check(self, guild_id: int, role_id: int, admin_id: int | None) -> None: ...

    async def give(self, guild_id: int, role_id: int, player_id: int) -> None: ...

    async def take(self, guild_id: int, role_id: int, player_id: int) -> None: ...

    async def tell_admins(self, guild_id: int, role: ChampionRole) -> None: ...


class ChampionRoles:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, guild_id: int) -> ChampionRole | None:
        async with self._database.reading() as connection:
            return (await ROLES.load(connection, [guild_id])).get(guild_id)

    async def held_by(self, player_id: int) -> dict[int, ChampionRole]:
        """Return, by server, the roles that a player has been given."""
        async with self._database.reading() as connection:
            return await roles.held_by(connection, player_id)

    async def choose(self, caller: Caller, role_id: int | None) -> None:
        """Name the role, which the cog has checked, or with None turn it off."""
        guild_id = caller.server

        async def work(transaction: Transaction) -> None:
            old = await transaction.get(ROLES, guild_id)
            if role_id is None and (old is None or not (old.role_id or old.holder_id)):
                raise Refusal(msg("No role is set for the season's champion."))
            chosen = ChampionRole(role_id, caller.id, caller.channel_id)
            if old:
                chosen = replace(chosen, holder_id=old.holder_id, held_role_id=old.held_role_id)
            transaction.put(ROLES, guild_id, chosen)

        await self._database.change(work, players=[caller.id], servers=[guild_id], event_id=caller.event_id)

    async def move_due(self, keeper: RoleKeeper) -> None:
        """Move each role whose champion or setting has changed."""
        async with self._database.reading() as connection:
            due = await roles.due(connection)
        for guild_id in due:
            await self.move(keeper, guild_id)

    async def move(self, keeper: RoleKeeper, guild_id: int) -> None:
        """Move one server's role. Whatever fails for a passing reason is still due."""
        try:
            if keeper.serves(guild_id):
                await self._move(keeper, guild_id)
        except Refusal:  # the database is down, or something changed meanwhile
            pass
        except Exception as error:  # noqa: BLE001 - one server's trouble must not hold up the others
            log.warning("The champion's role of server %d will be tried again: %r", guild_id, error)

    async def _move(self, keeper: RoleKeeper, guild_id: int) -> None:
        role = await self.of(guild_id)
        if role is None:
            return
        async with self._database.reading() as connection:
            champion = await _reigning(connection, guild_id)

        async def save(role: ChampionRole, **changes: Any) -> ChampionRole:
            """Change the row, unless it or the champion has changed since it was read."""

            async def work(transaction: Transaction) -> ChampionRole:
                latest = (
                    await transaction.get(ROLES, guild_id),
                    await _reigning(transaction.connection, guild_id),
                )
                if latest != (role, champion):
                    raise Refusal(NOTHING)
                transaction.put(ROLES, guild_id, replace(role, **changes))
                return replace(role, **changes)

            return await self._database.change(
                work, players=[champion] if champion else [], servers=[guild_id], alone=True
            )

        try:
            if (
                role.holder_id
                and role.held_role_id
                and (role.holder_id, role.held_role_id) != (champion, role.role_id)
            ):
                try:
                    await keeper.take(guild_id, role.held_role_id, role.holder_id)
                except RoleRefused:  # which must not keep the role from every later champion
                    await keeper.tell_admins(guild_id, replace(role, fault=RoleFault.NOT_TAKEN_BACK))
                role = await save(role, holder_id=None, held_role_id=None)
            if champion and (role_id := role.role_id):
                await keeper.check(guild_id, role_id, role.admin_id)
                role = await save(role, holder_id=champion, held_role_id=role_id)
                await keeper.give(guild_id, role_id, champion)
        except RoleRefused as refused:
            await keeper.tell_admins(guild_id, await save(role, is_due=False, fault=refused.fault))
        else:
            await save(role, is_due=False, fault=None)


async def take_back(keeper: RoleKeeper, player_id: int, held: Mapping[int, ChampionRole]) -> None:
    """Take the roles of a player who has just been erased, since no row now says who has them."""
    for guild_id, role in held.items():
        try:
            await keeper.take(guild_id, role.held_role_id or 0, player_id)
        except Exception:  # noqa: BLE001 - there is no later try, whatever the cause
            await keeper.tell_admins(guild_id, replace(role, fault=RoleFault.NOT_TAKEN_BACK))


async def _reigning(connection: AsyncConnection, guild_id: int) -> int | None:
    """Return the winner of the latest closed season, unless they have been erased or struck off."""
    month = await seasons.latest_closed(connection, guild_id)
    podium = await seasons.podium_of(connection, SeasonKey(guild_id, month)) if month else []
    return next((laureate.player_id for laureate in podium if laureate.place == 1), None)
