"""The chat that shoots, read from the gateway's own events.

The gateway sends every message and edit on every server, with an echo of each frame. discord.py would
build a message, a member and two tasks for each.
"""

import asyncio
import re
from collections.abc import Sequence
from typing import Any, NamedTuple, Self

import discord
from cachetools import FIFOCache

from cogs.kit.base import sent_at
from cogs.kit.chatter import Chatter
from cogs.kit.discord_internals import gateway_handlers
from cogs.race.message import RaceMessage
from engines.race.scoring import Verdict
from services.race import LiveRace, Races

_MENTION = re.compile(r"<(?:@[!&]?|#|a?:\w+:)\d+>")
_USER_MENTION = re.compile(r"<@!?(\d+)>")
_TYPED = (discord.MessageType.default.value, discord.MessageType.reply.value)
_EPHEMERAL = discord.MessageFlags(ephemeral=True).value
_HITS = (Verdict.KILL, Verdict.ASSIST)
_MOVE_SOON_SECONDS, _TIMER_SLACK_SECONDS = 1.2, 0.02
"""A buried board does not wait for its next frame to move."""


class _Said(NamedTuple):
    """What a race needs of a message."""

    id: int
    author_id: int
    name: str
    words: str
    """Empty unless a person typed them."""
    is_private: bool

    @classmethod
    def in_event(cls, event: dict[str, Any]) -> Self:
        author = event["author"]
        nick = event["member"].get("nick") if "member" in event else None
        is_typed = event["type"] in _TYPED and not (author.get("bot") or event.get("webhook_id"))
        name = nick or author.get("global_name") or author["username"]
        words = event["content"] if is_typed else ""
        return cls(int(event["id"]), int(author["id"]), name, words, bool(event.get("flags", 0) & _EPHEMERAL))


class Chat:
    """Hands each race the messages of its channel."""

    def __init__(self, races: Races, client: discord.Client, chatter: Chatter) -> None:
        self._chatter = chatter
        self._races = races
        self._client = client
        self._heard: FIFOCache[int, None] = FIFOCache(10_000)

    def listen(self) -> None:
        """Take over the gateway's messages. The client then raises no events for new or edited ones."""
        parsers = gateway_handlers(self._client)
        parsers["MESSAGE_CREATE"], parsers["MESSAGE_UPDATE"] = self._receive, lambda _: None

    def _receive(self, event: dict[str, Any]) -> None:
        channel_id, guild = int(event["channel_id"]), self._client.get_guild(int(event.get("guild_id", 0)))
        if guild and isinstance(channel := guild.get_channel(channel_id), discord.TextChannel):
            channel.last_message_id = int(event["id"])  # the search for a daily post begins there
        if not event.get("flags", 0) & _EPHEMERAL:
            self._chatter.hear(channel_id, int(event["id"]))
        if (live := self._races.running(channel_id)) is None:
            return

        def judge(waited: float = 0) -> None:
            self._judge(live, _Said.in_event(event), waited)

        if self._races.are_many:
            live.defer(judge)
        else:  # still not here, where an error would close the gateway
            asyncio.get_running_loop().call_soon(judge)

    def _judge(self, live: LiveRace, said: _Said, waited: float = 0) -> None:
        if not isinstance(board := live.display, RaceMessage) or said.id in self._heard:
            return
        self._heard[said.id] = None
        verdicts = []
        if said.words and not live.quiet:
            me = self._client.user
            aimed = me is not None and str(me.id) in _USER_MENTION.findall(said.words)
            words, stamp = _MENTION.sub(" ", said.words), sent_at(said.id)
            judgements = live.fire(said.author_id, said.name, words, stamp, aimed=aimed, waited=waited)
            verdicts = [judgement.verdict for judgement in judgements]
        if not said.is_private:
            board.saw(said.id, hit=_is_just_a_hit(verdicts))
        if Verdict.PASTED in verdicts and board.first_paste(said.author_id):
            board.warn_in_chat(said.name)
        if (wait := board.seconds_to_move) < _MOVE_SOON_SECONDS:
            live.draw_in(wait and wait + _TIMER_SLACK_SECONDS)


def _is_just_a_hit(verdicts: Sequence[Verdict]) -> bool:
    """Return whether a message is only shots. A sentence that holds a ship's word is chat."""
    return any(verdict in _HITS for verdict in verdicts) and 2 * verdicts.count(Verdict.TYPO) <= len(verdicts)
