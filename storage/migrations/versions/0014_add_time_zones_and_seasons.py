"""Keep a server's time zone, tries by date, each of a week's bosses, and seasons."""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"

_WHOLE = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.add_column("settings", sa.Column("timezone", sa.Text()))
    op.add_column("servers", sa.Column("played_at", sa.BigInteger(), server_default="0", nullable=False))
    op.execute("UPDATE servers SET played_at = (played_day + 1) * 86400 - 1 WHERE played_day > 0")
    _remember_last_servers()
    _keep_tries_by_date()
    _keep_each_boss()
    _create_seasons()


def _player(table: str, column: str = "player_id", on_delete: str = "CASCADE") -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint(
        [column], ["players.id"], name=op.f(f"fk_{table}_{column}"), ondelete=on_delete
    )


def _id(name: str) -> sa.Column[int]:
    return sa.Column(name, sa.BigInteger(), autoincrement=False, nullable=False)


def _numbers(*names: str) -> list[sa.Column[int]]:
    return [sa.Column(name, _WHOLE, nullable=False) for name in names]


def _remember_last_servers() -> None:
    op.create_table(
        "last_servers",
        _id("player_id"),
        _id("guild_id"),
        _player("last_servers"),
        sa.PrimaryKeyConstraint("player_id", name=op.f("pk_last_servers")),
    )
    op.execute(
        "INSERT INTO last_servers SELECT player_id, max(guild_id) FROM attendance "
        "JOIN (SELECT player_id, max(day) AS day FROM attendance GROUP BY player_id) AS latest "
        "USING (player_id, day) GROUP BY player_id"
    )


def _keep_tries_by_date() -> None:
    op.create_table(
        "streaks",
        _id("player_id"),
        *_numbers("day", "length", "best"),
        sa.Column("played_at", sa.BigInteger(), nullable=False),
        _player("streaks"),
        sa.PrimaryKeyConstraint("player_id", name=op.f("pk_streaks")),
    )
    op.execute(
        "INSERT INTO streaks SELECT player_id, day, streak, best_streak, "
        "coalesce(tried_at, (day + 1) * 86400 - 1) FROM dailies"
    )
    # SQLite cannot change a primary key, so the table is made again.
    op.execute("CREATE TABLE old_dailies AS SELECT * FROM dailies")
    op.drop_table("dailies")
    op.create_table(
        "dailies",
        _id("player_id"),
        *_numbers("day"),
        sa.Column("puzzle_tried", sa.Boolean(), nullable=False),
        sa.Column("puzzle_points", _WHOLE),
        sa.Column("race_tried", sa.Boolean(), nullable=False),
        sa.Column("race_points", _WHOLE),
        sa.Column("shared", _WHOLE),
        sa.Column("expedition_tried", sa.Boolean(), server_default=sa.false(), nullable=False),
        sa.Column("expedition_points", _WHOLE),
        sa.Column("expedition_paths", sa.Text()),
        _player("dailies"),
        sa.PrimaryKeyConstraint("player_id", "day", name=op.f("pk_dailies")),
    )
    op.execute(
        "INSERT INTO dailies SELECT player_id, day, puzzle_tried, puzzle_points, race_tried, race_points, "
        "shared, expedition_tried, expedition_points, expedition_paths FROM old_dailies"
    )
    # A zone to the west can bring back the date before. Which of its games a streak played is not known.
    op.execute(
        "INSERT INTO dailies (player_id, day, puzzle_tried, race_tried, expedition_tried) "
        "SELECT player_id, day - 1, TRUE, TRUE, TRUE FROM old_dailies WHERE streak > 1"
    )
    op.drop_table("old_dailies")


def _keep_each_boss() -> None:
    op.add_column("strikes", sa.Column("tier", _WHOLE, server_default="1", nullable=False))
    op.execute("CREATE TABLE old_raids AS SELECT * FROM raids")
    op.drop_table("raids")
    op.create_table(
        "raids",
        _id("guild_id"),
        *_numbers("week", "tier"),
        sa.Column("boss", sa.Text(), nullable=False),
        *_numbers("opened_on", "share", "sized_for", "max_hp", "hp", "raiders"),
        sa.Column("fell_on", _WHOLE),
        sa.Column("unpaid_in", sa.BigInteger()),
        sa.PrimaryKeyConstraint("guild_id", "week", "tier", name=op.f("pk_raids")),
    )
    op.execute(
        "INSERT INTO raids SELECT guild_id, week, 1, boss, opened_on, share, sized_for, max_hp, hp, raiders, "
        "fell_on, unpaid_in FROM old_raids"
    )
    # A tougher boss takes the place of each that has fallen.
    op.execute(
        "INSERT INTO raids SELECT guild_id, week, 2, "
        "CASE boss WHEN 'COLOSSUS' THEN 'PHOENIX' WHEN 'HYDRA' THEN 'LEVIATHAN' WHEN 'TEMPEST' THEN 'LICH' "
        "WHEN 'PHOENIX' THEN 'COLOSSUS' WHEN 'LEVIATHAN' THEN 'HYDRA' ELSE 'TEMPEST' END, "
        "fell_on, share, sized_for, (max_hp + 4) / 8 * 10, (max_hp + 4) / 8 * 10, raiders, NULL, NULL "
        "FROM old_raids WHERE hp = 0"
    )
    op.drop_table("old_raids")


def _create_seasons() -> None:
    op.create_table(
        "seasons",
        _id("guild_id"),
        *_numbers("month"),
        sa.Column("is_closed", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("guild_id", "month", name=op.f("pk_seasons")),
    )
    op.create_table(
        "season_tallies",
        _id("player_id"),
        _id("guild_id"),
        *_numbers("day"),
        sa.Column("pursuit", sa.Text(), nullable=False),
        *_numbers("points"),
        _player("season_tallies"),
        sa.PrimaryKeyConstraint("player_id", "guild_id", "day", "pursuit", name=op.f("pk_season_tallies")),
    )
    op.create_table(
        "podiums",
        _id("guild_id"),
        *_numbers("month", "place"),
        _id("player_id"),
        *_numbers("points"),
        _player("podiums"),
        sa.PrimaryKeyConstraint("guild_id", "month", "place", name=op.f("pk_podiums")),
    )
    op.create_table(
        "champion_roles",
        _id("guild_id"),
        sa.Column("role_id", sa.BigInteger()),
        sa.Column("admin_id", sa.BigInteger()),
        _id("channel_id"),
        sa.Column("holder_id", sa.BigInteger()),
        sa.Column("held_role_id", sa.BigInteger()),
        sa.Column("is_due", sa.Boolean(), nullable=False),
        sa.Column("fault", sa.Text()),
        _player("champion_roles", "admin_id", "SET NULL"),
        _player("champion_roles", "holder_id", "SET NULL"),
        sa.PrimaryKeyConstraint("guild_id", name=op.f("pk_champion_roles")),
    )
    for table, column in (
        ("seasons", "is_closed"),
        ("podiums", "player_id"),
        ("champion_roles", "admin_id"),
        ("champion_roles", "holder_id"),
    ):
        op.create_index(op.f(f"ix_{table}_{column}"), table, [column])
