"""`tricade doctor`: looks for what keeps a bot from working, and changes nothing."""

import asyncio
import logging
import os
import shutil
from collections.abc import AsyncIterator

import typer
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.runtime.findings import Finding, application_findings
from bot.runtime.portal import TooFewShards, Unreachable, fetch_application
from bot.settings import NO_TOKEN, HostSettings, load_settings
from engines.adventure.loading.formats import read_world
from engines.common.errors import Refusal
from engines.common.lettering import drawable
from engines.worlds.bundled import BUILT_IN, built_in
from storage.db import files
from storage.db.connections import file_of, maintaining, parse_url
from storage.db.errors import CannotOpen
from storage.db.faults import name_of
from storage.db.postgres import is_pooled
from storage.maintenance import inspection
from storage.maintenance.copies import DAY_SECONDS, Copies
from storage.maintenance.migrating import head, revision_of

_BACKUP_SLACK_SECONDS = 3600
_MOST_SERVERS_A_SHARD = 2500
_FONT_PACKAGES = {
    "Greek and Cyrillic": ("Ωж", "fonts-dejavu-core"),
    "Chinese, Japanese and Korean": ("広あ한", "fonts-noto-cjk"),
}


def doctor() -> None:
    """Check the token, the application, the database and the worlds. Exits 1 if something must be mended."""
    logging.getLogger("discord").setLevel(logging.ERROR)  # its warnings repeat the findings
    raise typer.Exit(0 if asyncio.run(_examine(load_settings())) else 1)


async def _examine(settings: HostSettings) -> bool:
    healthy = True
    for findings in (
        _discord(settings),
        _database(settings),
        _backups(settings),
        _bundled_worlds(),
        _fonts(),
    ):
        async for finding in findings:
            typer.echo(finding)
            healthy &= finding.verdict != "FAIL"
    return healthy


async def _discord(settings: HostSettings) -> AsyncIterator[Finding]:
    if settings.token is None:
        yield Finding("FAIL", "Token", NO_TOKEN)
        return
    try:
        application = await fetch_application(settings, settings.token)
    except (Refusal, Unreachable) as error:
        yield Finding("FAIL", "Token", str(error))
    else:
        for finding in application_findings(application):
            yield finding
        servers = application.approximate_guild_count
        if settings.shard_count and servers > settings.shard_count * _MOST_SERVERS_A_SHARD:
            yield Finding("FAIL", "Shards", f"The bot is in {servers:,} servers. {TooFewShards()}")


async def _database(settings: HostSettings) -> AsyncIterator[Finding]:
    try:
        url = parse_url(settings.database_url)
        if file := file_of(url):
            files.check_writable(file)
            if (free := shutil.disk_usage(file.parent).free) < files.LOW_DISK_BYTES:
                yield Finding("FAIL", "Disk", f"Only {free >> 20} MB are free in {file.parent}; make room.")
            if not file.exists():
                yield Finding("ok", "Database", f"{file} will be created at the first start.")
                return
        async with maintaining(url) as connection:
            revision = await revision_of(connection)
            await inspection.check_intact(connection)
            state = "is up to date" if revision == head() else "will be migrated at the next start"
            yield Finding("ok", "Database", f"{file or name_of(url)} {state}.")
            if is_pooled(connection):
                yield Finding(
                    "note", "Database", "It is behind a pooler. A restore needs its direct address."
                )
            if revision == head():
                yield await _uploaded_worlds(connection)
    except CannotOpen as error:
        yield Finding("FAIL", "Database", str(error))


async def _backups(settings: HostSettings) -> AsyncIterator[Finding]:
    try:
        copies = Copies(parse_url(settings.database_url), settings.backup_dir)
    except CannotOpen:  # which is the database's finding
        return
    folder, age = copies.folder, copies.newest_age()
    newest = f"There is none in {folder} yet."
    if age is not None:
        newest = f"The newest in {folder} is {age / 3600:,.1f} hours old."
    nearest = next(path for path in (folder, *folder.parents) if os.path.exists(path))  # noqa: ASYNC240, PTH110
    if not settings.backup_keep:
        yield Finding("note", "Backups", f"{newest} BACKUP_KEEP=0 has switched them off.")
    elif not (nearest.is_dir() and os.access(nearest, os.W_OK)):
        yield Finding(
            "FAIL", "Backups", f"{newest} This user cannot write there; set BACKUP_DIR to another folder."
        )
    elif age is not None and age > DAY_SECONDS + _BACKUP_SLACK_SECONDS:
        yield Finding("note", "Backups", f"{newest} If the bot is running, its log says why.")
    else:
        yield Finding("ok", "Backups", f"{newest} The running bot makes one a day.")


async def _uploaded_worlds(connection: AsyncConnection) -> Finding:
    count, broken = 0, []
    async for guild_id, name, data in inspection.uploaded_worlds(connection):
        count += 1
        try:
            read_world(data, name)
        except Refusal as refusal:
            broken.append(f"{name}, on server {guild_id}: {str(refusal).splitlines()[0]}")
    if not broken:
        return Finding("ok", "Uploads", f"Every uploaded world loads ({count} in all).")
    lines = [
        "These worlds do not load. A manager of the server can upload each again, or remove it.",
        *broken,
    ]
    return Finding("FAIL", "Uploads", f"\n{'':16}".join(lines))


async def _bundled_worlds() -> AsyncIterator[Finding]:
    try:
        for name in BUILT_IN:
            built_in(name)
    except (Refusal, OSError) as error:
        yield Finding("FAIL", "Worlds", f"{name} does not load; install Tricade again. {error}")
    else:
        yield Finding("ok", "Worlds", f"The bundled worlds load: {', '.join(BUILT_IN)}.")


async def _fonts() -> AsyncIterator[Finding]:
    for scripts, (letters, package) in _FONT_PACKAGES.items():
        if not drawable(letters):
            mend = f"Install one, such as Debian's {package}."
            yield Finding("note", "Fonts", f"Maps have no font for all of {scripts}. {mend}")
