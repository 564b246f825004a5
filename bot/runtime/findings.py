"""What is amiss with the bot's application in Discord's developer portal."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

import discord

from bot.runtime.client import has_message_content, invite_link
from bot.runtime.portal import PORTAL


class Finding(NamedTuple):
    verdict: Literal["ok", "note", "FAIL"]
    subject: str
    text: str
    """What was found and, unless all is well, how to mend it."""

    def __str__(self) -> str:
        return f"{self.verdict:<6}{self.subject:<10}{self.text}"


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
