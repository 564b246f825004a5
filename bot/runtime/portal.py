"""Reaching Discord, and what its failures mean to the host."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

from bot.runtime.decoding import read_json
from bot.settings import BadSetting, HostSettings
from cogs.kit.discord_internals import set_addresses, set_json_parser
from cogs.kit.sending import describe

PORTAL = "https://discord.com/developers/applications"
REJECTED_TOKEN = (
    "Discord rejected DISCORD_TOKEN; reset the token in the developer portal and set the new one."
)
_FATAL_CLOSES = {
    4004: REJECTED_TOKEN,
    4010: "Discord refused SHARD_COUNT and SHARD_IDS; remove both, or use the count that Discord assigned.",
}
_CERTIFICATE_REMEDY = (
    "With python.org's Python on macOS, run Install Certificates.command in its folder under Applications. "
    "Elsewhere, install ca-certificates and check the clock, or name a proxy's certificate in SSL_CERT_FILE."
)
_SHARDING_REQUIRED = 4011
_PATIENCE_SECONDS = 20

discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # there is no voice to warn about
set_json_parser(read_json)


class Unreachable(Exception):
    """Discord did not answer. Unlike a bad setting, this is worth a restart."""


class TooFewShards(BadSetting):
    """The bot is in more servers than its shards may hold."""

    def __init__(self) -> None:
        super().__init__(
            "SHARD_COUNT is too low for this many servers; raise it to one shard for every 1,000, "
            "or remove it and SHARD_IDS to let Discord choose."
        )


@contextmanager
def reaching_discord() -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure:
        raise BadSetting(REJECTED_TOKEN) from None
    except discord.ConnectionClosed as error:
        if error.code == _SHARDING_REQUIRED:
            raise TooFewShards from None
        if error.code in _FATAL_CLOSES:
            raise BadSetting(_FATAL_CLOSES[error.code]) from None
        raise Unreachable(f"Discord closed the gateway with code {error.code}.") from None
    except aiohttp.ClientConnectorCertificateError as error:
        # Still worth a restart: a machine's clock is often wrong just after it boots.
        cause = getattr(error.certificate_error, "verify_message", "it is not trusted")
        raise Unreachable(
            f"Discord's certificate could not be checked ({cause}). {_CERTIFICATE_REMEDY}"
        ) from None
    except (discord.HTTPException, discord.GatewayNotFound, aiohttp.ClientError, OSError) as error:
        cause = describe(error)
        raise Unreachable(
            f"Discord could not be reached ({cause}); check the network and any proxy."
        ) from None


async def fetch_application(settings: HostSettings, token: str) -> discord.AppInfo:
    """Fetch the application by the REST API alone, which spends none of the day's log-ins."""
    set_addresses(settings.discord_api_url, settings.discord_gateway_url)
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        with reaching_discord():
            async with asyncio.timeout(_PATIENCE_SECONDS):
                await client.login(token)
                return client.application or await client.application_info()
