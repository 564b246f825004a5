import discord
import pytest

from cogs.season.roles import DiscordRoleKeeper
from services.season import RoleFault, RoleRefused
from tests.cogs.battle.battling import lose_daily_puzzle
from tests.cogs.discord_server import answer_to, text_of
from tests.services.clock import set_time
from tests.services.test_zones import CHICAGO, moment


@pytest.fixture
def at(monkeypatch):
    return lambda text: set_time(monkeypatch, moment(f"2026-{text}T12:00", CHICAGO))


class Ladder:
    """An admin's role and, below it, the champion's. A new role goes to the bottom."""

    def __init__(self, server):
        self.server, guild = server, server.guild
        admins = guild.create_role("Admins", permissions=discord.Permissions(manage_guild=True))
        self.crown = guild.create_role("Champion", permissions=discord.Permissions.none())
        self.admin = server.member("admin", roles=[admins])

    async def name(self, by=None, **options):
        return text_of(await self.server.slash("settings season", by=by or self.admin, **options))

    def holders(self):
        members = self.server.env.backend.get_guild(self.server.guild.id).members
        return [member_id for member_id, member in members.items() if self.crown.id in member.role_ids]


async def win_a_season(server, at, winner, month):
    at(f"{month:02}-15")
    await lose_daily_puzzle(server, winner)
    at(f"{month + 1:02}-02")
    await server.wait(61)


async def test_the_card_shows_the_table_ones_own_place_and_todays_points(server, at):
    at("03-15")
    await lose_daily_puzzle(server, server.player)
    shown = text_of(card := await server.slash("season"))
    assert all(
        part in shown for part in ("March 2026", "**player** · 10 points", "Your place: 1", "**10**/60")
    )
    at("04-02")
    assert text_of(await server.click(card, "Hall of fame")).endswith("🥇 **player** · 10 points")
    assert "🥇 March 2026" in text_of(await server.slash("profile"))


async def test_the_role_moves_to_each_champion_and_leaves_one_who_is_erased(server, at):
    ladder = Ladder(server)
    assert f"The champion gets <@&{ladder.crown.id}>" in await ladder.name(role=ladder.crown)
    for month, winner in ((3, server.player), (4, server.rival)):
        await win_a_season(server, at, winner, month)
        assert ladder.holders() == [winner.id]
    await ladder.name(off=True)
    assert ladder.holders() == []
    await ladder.name(role=ladder.crown)
    assert ladder.holders() == [server.rival.id]
    await server.click(await server.slash("privacy delete", by=server.rival), "Delete", by=server.rival)
    assert ladder.holders() == []


@pytest.mark.parametrize(
    "permission", ["administrator", "manage_messages", "moderate_members", "move_members"]
)
async def test_a_role_that_moderates_is_refused(server, permission):
    role = server.guild.create_role("Mods", permissions=discord.Permissions(**{permission: True}))
    assert "a moderator's permission" in await Ladder(server).name(role=role)


async def test_a_role_is_refused_if_a_channel_lets_it_moderate_or_it_is_not_below_the_admins(server):
    ladder = Ladder(server)
    juniors = server.guild.create_role("Juniors", permissions=discord.Permissions(manage_guild=True))
    junior = server.member("junior", roles=[juniors])
    assert "below the highest role of the admin" in await ladder.name(by=junior, role=ladder.crown)
    assert "manages that role" in await ladder.name(role=server.guild.default_role)
    server.guild.create_text_channel(
        "den", overwrites={ladder.crown: discord.PermissionOverwrite(manage_messages=True)}
    )
    await server.wait(0)
    assert "a moderator's permission" in await ladder.name(role=ladder.crown)
    assert await server.arcade.seasons.roles.of(server.guild.id) is None


async def test_a_role_that_has_gained_power_is_not_given_and_admins_are_told_once(server, at):
    ladder = Ladder(server)
    await ladder.name(role=ladder.crown)
    server.guild.create_text_channel(
        "den", overwrites={ladder.crown: discord.PermissionOverwrite(manage_messages=True)}
    )
    await win_a_season(server, at, server.player, 3)
    await server.wait(200)
    told = [text_of(message) for message in server.channel.history() if "could not move" in text_of(message)]
    assert (ladder.holders(), len(told)) == ([], 1)
    assert "⚠️ That role has a moderator's" in text_of(await server.slash("settings show", by=ladder.admin))
    assert "🥇 March 2026" in text_of(await server.slash("profile"))


async def test_a_zone_is_set_by_its_city_and_an_unclear_name_changes_nothing(server):
    async def name(zone):
        return text_of(await server.slash("settings timezone", by=server.manager, zone=zone))

    assert "America/Chicago" in await name("Houston")
    assert "such as: America/" in await name("United States")
    assert "no such place" in await name("Narnia")
    assert await server.arcade.settings.zone_of(server.guild.id) == CHICAGO


async def test_setting_up_the_post_by_taps_asks_for_the_zone_first(server, at):
    at("03-15")
    admin = server.manager
    card = answer_to(await server.click(await server.slash("help", by=admin), "Daily post", by=admin))
    assert "What time is it" in text_of(card)
    setup = await server.submit(await server.click(card, "Another city…", by=admin), "chicago", by=admin)
    assert "12:00 · America/Chicago" in text_of(setup)
    assert "at 09:00 America/Chicago" in text_of(
        await server.slash("settings announce", by=admin, time="9:00")
    )


@pytest.mark.parametrize(
    ("allowed", "fault"), [("view_channel", "opens a channel"), ("mention_everyone", "a moderator's")]
)
async def test_a_role_is_refused_for_what_one_channel_lets_it_do(server, allowed, fault):
    ladder = Ladder(server)
    server.guild.create_text_channel(
        "staff", overwrites={ladder.crown: discord.PermissionOverwrite(**{allowed: True})}
    )
    await server.wait(0)
    assert fault in await ladder.name(role=ladder.crown)


async def test_a_role_that_cannot_be_taken_back_holds_up_no_later_champion(server, at, monkeypatch):
    async def refuse(*_):
        raise RoleRefused(RoleFault.REFUSED)

    ladder = Ladder(server)
    await ladder.name(role=ladder.crown)
    await win_a_season(server, at, server.player, 3)
    monkeypatch.setattr(DiscordRoleKeeper, "take", refuse)
    await win_a_season(server, at, server.rival, 4)
    assert server.rival.id in ladder.holders()
    assert sum("may still have it" in text_of(message) for message in server.channel.history()) == 1
