"""`tricade doctor`: looks for what keeps a bot from working, and changes nothing."""

import asyncio
import logging
import os
import shutil
from collections.abc import AsyncIterator, Iterator
from typing import Literal, NamedTuple

import discord
import typer
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.client import has_message_content, invite_link
from bot.portal import PORTAL, TooFewShards, Unreachable, fetch_application
from bot.settings import NO_TOKEN, Settings, load_settings
from engines.adventure import BUNDLED_WORLDS, bundled_world
from engines.adventure.formats import read_world
from engines.adventure.mapping.lettering import drawable
from engines.errors import Refusal
from storage import files, inspection
from storage.connections import file_of, maintaining, parse_url
from storage.copies import DAY_SECONDS, Copies
from storage.errors import CannotOpen
from storage.faults import name_of
from storage.migrations import head, revision_of
from storage.postgres import is_pooled

_BACKUP_SLACK_SECONDS = 3600
_MOST_SERVERS_A_SHARD = 2500
_FONT_PACKAGES = {
    "Greek and Cyrillic": ("Ωж", "fonts-dejavu-core"),
    "Chinese, Japanese and Korean": ("広あ한", "fonts-noto-cjk"),
}


class Finding(NamedTuple):
    verdict: Literal["ok", "note", "FAIL"]
    subject: str
    text: str
    """What was found and, unless all is well, how to mend it."""

    def __str__(self) -> str:
        return f"{self.verdict:<6}{self.subject:<10}{self.text}"


def doctor() -> None:
    """Check the token, the application, the database and the worlds. Exits 1 if something must be mended."""
    logging.getLogger("discord").setLevel(logging.ERROR)  # its warnings repeat the findings
    raise typer.Exit(0 if asyncio.run(_examine(load_settings())) else 1)


def application_findings(application: discord.AppInfo) -> list[Finding]:
    page = f"{PORTAL}/{application.id}"
    intent = Finding("ok", "Intent", "Message Content is on.")
    if not has_message_content(application):
        mend = f"Switch on Message Content Intent at {page}/bot and restart the bot."
        intent = Finding("note", "Intent", f"Message Content is off, so racers must use /fire. {mend}")
    endpoint = Finding("ok", "Endpoint", "Commands come to the bot.")
    if application.interactions_endpoint_url:
        mend = f"Clear Interactions Endpoint URL at {page}/information."
        endpoint = Finding("FAIL", "Endpoint", f"Commands go to a web address instead of the bot. {mend}")
    token = Finding("ok", "Token", f"Discord accepts it for {application.name}.")
    return [token, intent, endpoint, *_invitation_findings(application, page)]


def _invitation_findings(application: discord.AppInfo, page: str) -> Iterator[Finding]:
    if application.bot_require_code_grant:
        mend = f"Switch off Requires OAuth2 Code Grant at {page}/bot."
        yield Finding("FAIL", "Invite", f"No invite link can add the bot to a server. {mend}")
    config = application.guild_integration_config
    install = (config and config.oauth2_install_params) or application.install_params
    if install and "bot" not in install.scopes and not application.custom_install_url:
        yield Finding(
            "note",
            "Invite",
            "The Add App button adds the commands without the bot, so a server that uses it gets no races, "
            f"duels or leaderboards. Add the bot scope to Guild Install at {page}/installation, "
            f"or hand out {invite_link(application.id)}",
        )


async def _examine(settings: Settings) -> bool:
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


async def _discord(settings: Settings) -> AsyncIterator[Finding]:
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


async def _database(settings: Settings) -> AsyncIterator[Finding]:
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


async def _backups(settings: Settings) -> AsyncIterator[Finding]:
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
        for name in BUNDLED_WORLDS:
            bundled_world(name)
    except (Refusal, OSError) as error:
        yield Finding("FAIL", "Worlds", f"{name} does not load; install Tricade again. {error}")
    else:
        yield Finding("ok", "Worlds", f"The bundled worlds load: {', '.join(BUNDLED_WORLDS)}.")


async def _fonts() -> AsyncIterator[Finding]:
    for scripts, (letters, package) in _FONT_PACKAGES.items():
        if not drawable(letters):
            mend = f"Install one, such as Debian's {package}."
            yield Finding("note", "Fonts", f"Maps have no font for all of {scripts}. {mend}")
