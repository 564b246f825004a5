"""The optional endpoints for a supervisor and for Prometheus."""

import asyncio
import logging
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager

from aiohttp import web
from prometheus_client import CollectorRegistry, ProcessCollector
from prometheus_client.aiohttp import make_aiohttp_handler
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from bot.runtime.client import Tricade
from bot.settings import BadSetting, HostSettings
from storage.db.database import Database
from storage.db.errors import Unavailable
from storage.db.transaction import Transaction
from storage.maintenance.copies import Copies

log = logging.getLogger(__name__)

_PROBE_SECONDS = 3


class Vitals(Collector):
    """Reads the figures when they are asked for, so that watching costs a move nothing."""

    def __init__(self, bot: Tricade, database: Database, copies: Copies) -> None:
        self._bot = bot
        self._database = database
        self._copies = copies

    def collect(self) -> Iterator[Metric]:
        bot, gate, writer = self._bot, self._bot.gate, self._database.writer
        for name, meaning, total in (
            ("interactions", "Commands and presses let in.", gate.admitted),
            ("interactions_refused", "Those turned away in a flood or at shutdown.", gate.refused),
            ("database_commits", "Transactions committed.", writer.tally.commits),
            ("database_changes", "Changes handled in those transactions.", writer.tally.changes),
            ("database_refusals", "Changes refused in an outage or an overload.", writer.tally.turned_away),
        ):
            yield CounterMetricFamily(f"tricade_{name}", meaning, total)
        for name, meaning, value in (
            ("database_backlog", "Changes waiting for the writer.", writer.backlog),
            ("races", "Races running.", len(bot.arcade.races)),
            ("servers", "Servers on this process's shards.", len(bot.guilds)),
        ):
            yield GaugeMetricFamily(f"tricade_{name}", meaning, value)
        if (age := self._copies.newest_age()) is not None:
            yield GaugeMetricFamily("tricade_backup_age_seconds", "Of the newest daily backup.", age)
        latency = GaugeMetricFamily("tricade_gateway_latency_seconds", "Of a heartbeat.", labels=["shard"])
        for shard_id, seconds in bot.latencies:
            latency.add_metric([str(shard_id)], seconds)
        yield latency

    async def health(self, _: web.Request) -> web.Response:
        bot = self._bot
        connected = bot.is_ready() and not any(shard.is_closed() for shard in bot.shards.values())
        parts = {"gateway": connected, "database": await self._can_save()}
        return web.json_response(parts, status=200 if all(parts.values()) else 503)

    async def _can_save(self) -> bool:
        """Try a real commit, since a database that is full or locked can still be read."""
        try:
            await asyncio.wait_for(self._database.change(_nothing), _PROBE_SECONDS)
        except (Unavailable, TimeoutError):
            return False
        return not self._database.writer.found_damage


async def _nothing(_: Transaction) -> None:
    """Change nothing. The commit still writes its receipt, which proves that the disk works."""


@asynccontextmanager
async def monitoring(
    settings: HostSettings, bot: Tricade, database: Database, copies: Copies
) -> AsyncIterator[None]:
    host, port = settings.monitor_host, settings.monitor_port
    if port is None:
        yield
        return
    vitals, registry = Vitals(bot, database, copies), CollectorRegistry()
    registry.register(vitals)
    ProcessCollector(registry=registry)
    app = web.Application()
    app.add_routes([web.get("/health", vitals.health), web.get("/metrics", make_aiohttp_handler(registry))])
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except (OSError, UnicodeError) as error:
            cause = getattr(error, "strerror", None) or "that is not a host's name"
            raise BadSetting(
                f"MONITOR_PORT {port} cannot be opened on MONITOR_HOST {host}: {cause}."
            ) from None
        log.info("Serving /health and /metrics on %s, port %d.", host, port)
        yield
    finally:
        await runner.cleanup()
