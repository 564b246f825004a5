import pytest

from benchmarks.load import Contender, attacks, compare, crowd, drive, walks
from benchmarks.rig import open_rig
from benchmarks.stored_players import store_players
from tests.process.playing import ANN


async def test_the_load_is_made_of_moves_and_a_refusal_does_not_pass_for_one(
    database_url, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    await store_players(database_url, 20)
    async with open_rig(DATABASE_URL=database_url) as rig:
        contenders = [Contender(rig, load(rig.discord, crowd(20))) for load in (attacks, walks)]
        await compare(contenders, rounds=1, commands=20)
        assert "in 2 moves" in (await rig.discord.command(ANN, "score").answer()).text

        with pytest.raises(ExceptionGroup) as raised:
            await drive([rig.discord.command(ANN, "race stop")])
        assert raised.group_contains(RuntimeError, match="No race is running")
