import asyncio

from cogs.kit import crowding
from cogs.kit.crowding import AT_WORK, LONG_LINE, ServerLines
from tests.cogs.discord_server import text_of

LOUD, QUIET = 1, 2


async def test_a_servers_commands_wait_in_order_and_another_servers_do_not():
    lines = ServerLines()
    *at_work, next_up, last = [lines.join(LOUD, player) for player in range(AT_WORK + 2)]
    assert [place.called for place in at_work] == [None] * AT_WORK
    assert lines.join(QUIET, 0).called is None
    at_work[3].leave()
    at_work[3].leave()
    assert (next_up.called.done(), last.called.done()) == (True, False)


async def test_a_long_line_turns_away_only_those_who_are_in_it():
    lines = ServerLines()
    for _ in range(AT_WORK + LONG_LINE):
        assert lines.join(LOUD, 7)
    assert lines.join(LOUD, 7) is None
    assert lines.join(LOUD, 8)


async def test_commands_that_never_end_give_up_their_places(monkeypatch):
    monkeypatch.setattr(crowding, "HOLD_SECONDS", 0)
    lines = ServerLines()
    *_, last = [lines.join(LOUD, player) for player in range(3 * AT_WORK)]
    assert not last.called.done()
    await asyncio.wait_for(last.called, 60)


async def test_a_cancelled_command_is_passed_over():
    lines = ServerLines()
    first, *_, cancelled, last = [lines.join(LOUD, player) for player in range(AT_WORK + 2)]
    cancelled.called.cancel()
    first.leave()
    assert last.called.done()


async def test_a_crowded_server_is_told_so_and_nothing_changes(server, monkeypatch):
    for name, value in {"AT_WORK": 1, "LONG_LINE": 1, "HOLD_SECONDS": 600}.items():
        monkeypatch.setattr(crowding, name, value)
    place = server.env.bot.gate._commands.lines.join(server.guild.id, server.rival.id)
    waiting = server.env.bot.gate._commands.lines.join(server.guild.id, server.player.id)
    assert "keeping me very busy" in text_of(await server.slash("go", direction="east"))
    place.leave()
    waiting.leave()
    for _ in range(2):  # each answer makes way for the next command
        assert "in 0 moves" in text_of(await server.slash("score"))


async def test_a_move_that_waits_in_line_is_played(server, monkeypatch):
    monkeypatch.setattr(crowding, "AT_WORK", 1)
    lines = server.env.bot.gate._commands.lines
    ahead = lines.join(server.guild.id, server.rival.id)

    def join_and_be_called(*who):
        """SimCord fires no timer while a command waits, so the one ahead leaves by itself."""
        asyncio.get_running_loop().call_soon(ahead.leave)
        return ServerLines.join(lines, *who)

    monkeypatch.setattr(lines, "join", join_and_be_called)
    assert "Dining Room" in text_of(await server.slash("go", direction="east"))
    assert ahead.has_left
