"""`tricade setup`: from a token to a bot that can be invited."""

import asyncio
import logging
import os
import re
import sys
from pathlib import Path

import typer
from pydantic import SecretStr

from bot.runtime.client import invite_link
from bot.runtime.findings import application_findings
from bot.runtime.portal import PORTAL, fetch_application
from bot.settings import BadSetting, load_settings, tidy_token, unquoted
from storage.db.files import draft

HOW_TO_GET_A_TOKEN = f"""\
  1. Create an application at {PORTAL}
  2. On its Bot page, switch on Message Content Intent, then press Reset Token and copy the token."""

_TOKEN_LINE = re.compile(r"^[ \t]*(export[ \t]+)?DISCORD_TOKEN[ \t]*=.*$", re.IGNORECASE | re.MULTILINE)


def setup() -> None:
    """Ask for the bot's token, check it, and save it in .env."""
    logging.getLogger("discord").setLevel(logging.ERROR)  # its warnings repeat the findings
    settings = load_settings(discord_token=None)  # a bad token is what this command mends
    typer.echo(f"{HOW_TO_GET_A_TOKEN}\n  3. Paste it here. It is not shown.")
    token = _ask_for_token()
    try:
        application = asyncio.run(fetch_application(settings, token))
    except BadSetting:
        raise BadSetting(
            "Discord rejected that token, so nothing was saved; copy it from the Bot page, "
            "since the client secret and the public key do not work."
        ) from None
    for finding in application_findings(application):
        typer.echo(finding)
    file = Path(".env").resolve()
    _save(token, file)
    typer.echo(f"Saved the token in {file}.")
    if unquoted(os.environ.get("DISCORD_TOKEN", "")) not in ("", token):
        typer.echo("DISCORD_TOKEN is also set in the environment, where it wins; unset it there.")
    typer.echo(f"Invite the bot to a server: {invite_link(application.id)}\nThen start it: tricade run")


def _ask_for_token() -> str:
    typed = typer.prompt("Token", hide_input=True) if sys.stdin.isatty() else sys.stdin.readline()
    if not typed.strip():
        raise BadSetting("No token was given, so nothing was saved.")
    try:
        return tidy_token(SecretStr(typed.strip().strip("\"'"))).get_secret_value()
    except ValueError as error:
        raise BadSetting(f"That text {error}.") from None


def _save(token: str, file: Path) -> None:
    """Write the token into the file, keeping its other lines. It is never readable by others."""
    line = f"DISCORD_TOKEN={token}"
    try:
        old = file.read_text(encoding="utf-8-sig") if file.exists() else ""
        text, found = _TOKEN_LINE.subn(lambda _: line, old)
        with draft(file.parent) as new:
            new.write_text(text if found else f"{old.rstrip()}\n{line}\n".lstrip(), encoding="utf-8")
            new.replace(file)
    except OSError as error:
        raise BadSetting(f"{file} cannot be written: {error.strerror}.") from None
