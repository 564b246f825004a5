"""The table of games and their modes. The hub, boards, settings, next steps and console all read it."""

from dataclasses import dataclass

from engines.battle.view import WHEEL
from engines.common.messages import Message, Phrase, join, msg
from engines.duel.view import RULES as DUEL_RULES
from engines.expedition.view import CORE_RULE
from services.leaderboard.boards import (
    CLASSIC,
    DAILY_EXPEDITION,
    DAILY_PUZZLE,
    DAILY_RACE,
    DUELS,
    EXPEDITIONS,
    PUZZLES,
    RAID,
    GameKind,
    Leaderboard,
)


@dataclass(frozen=True, slots=True)
class GameRow:
    """What the hub, the boards and the settings say of a game."""

    emoji: str
    title: Message
    pitch: Message
    """What it is, in one line of the hub."""
    commands: str
    """As Markdown."""
    to_be_ranked: Message
    played_in: Phrase | None = None
    """Where it is played, for a game that admins can keep to some channels."""
    standings: tuple[Message, str] | None = None
    """The label and id of the button that its endings offer in place of Leaderboard."""


@dataclass(frozen=True, slots=True)
class ModeRow:
    """One way to play a game: how it is described, begun and ranked."""

    game: GameKind
    title: Message
    pitch: Message
    rules: Message
    press: str
    """The id of the button that begins it."""
    console: str | None = None
    """The console's command that begins it, if it can be played there."""
    boards: tuple[Leaderboard, ...] = ()
    """Those that every server has. Others come into being as they are played."""
    hub_line: Message | None = None
    """For a mode that has a line and a button of its own on the hub."""


GAMES = {
    GameKind.BATTLE: GameRow(
        "⚔️",
        msg("Battle"),
        msg("Outwit monsters"),
        "`/battle start` `attack` `heal` `pick` `hint` `status` `forfeit` `name` `duel`",
        msg("Finish a /battle start, and the top place is yours."),
        msg("On this server, the battle is played in {places}."),
    ),
    GameKind.RACE: GameRow(
        "🚀",
        msg("Race"),
        msg("Type to shoot ships"),
        "`/race start` `stop` · `/fire` · `/words list` · `/study start` `upload` `remove` `report`",
        msg("Hit a ship in a /race start, and the top place is yours."),
        msg("On this server, the race is played in {places}."),
    ),
    GameKind.ADVENTURE: GameRow(
        "🕯️",
        msg("Adventure"),
        msg("Explore a story"),
        "`/go` `/look` `/take` `/drop` `/inventory` `/score` `/map` `/do`\n"
        "`/adventure start` `restart` `stop` · `/world list`",
        msg("Earn a point in an /adventure start, and the top place is yours."),
        msg("On this server, the adventure is played in {places}."),
    ),
    GameKind.DAILY: GameRow(
        "📅",
        msg("Daily"),
        msg("Three new games each day"),
        "`/daily` · `/raid` · `/season` · `/night start` `stop` · `/leaderboard` · `/profile`",
        msg("Play one of the /daily games, and the top place is yours."),
        standings=(msg("Daily standings"), "daily"),
    ),
}

# A game's first mode is the one that its button on the hub begins.
MODES = (
    ModeRow(
        GameKind.BATTLE,
        msg("Expedition"),
        msg("Seven fights. Your champion grows."),
        join(" ", [msg("Win seven fights against enemies that show their moves."), CORE_RULE]),
        "expedition-start",
        "/battle start mode:expedition",
        (EXPEDITIONS,),
    ),
    ModeRow(
        GameKind.BATTLE,
        msg("Classic"),
        msg("Three enemies, luck and nerve."),
        join(" ", [msg("Each turn, attack or heal. The enemy strikes back unless it falls."), WHEEL]),
        "battle-start",
        "/battle start",
        (CLASSIC,),
    ),
    ModeRow(
        GameKind.BATTLE,
        msg("Puzzle"),
        msg("It can always be won. Find how."),
        msg("Pick a champion and the order of the enemies. The fewer turns you take, the more you score."),
        "battle-puzzle",
        "/battle start mode:puzzle",
        (PUZZLES,),
    ),
    ModeRow(
        GameKind.BATTLE, msg("Duel"), msg("Outguess a friend."), DUEL_RULES, "duel-start", boards=(DUELS,)
    ),
    ModeRow(
        GameKind.RACE,
        msg("Race"),
        msg("Defend the base with the whole channel."),
        msg("Ships fall toward the base. Type a word, or press Fire. Hits in a row multiply your score."),
        "race-start",
        "/race start",
    ),
    ModeRow(
        GameKind.RACE,
        msg("Lobby"),
        msg("Gather friends, then race."),
        msg("People join before the start. In a quiet race the chat is only talk, and Fire shoots."),
        "race-lobby",
    ),
    ModeRow(
        GameKind.RACE,
        msg("Study"),
        msg("Learn words, a few minutes a day."),
        msg("Pick a new word among four, and type the ones you know. Each comes back before you forget it."),
        "study",
        "/study start",
        hub_line=join(" ", ["📚", msg("Learn words")]),
    ),
    ModeRow(
        GameKind.ADVENTURE,
        msg("Adventure"),
        msg("Begin a story, or go back to yours."),
        msg("Explore, take things and solve puzzles. Every move is saved, and Undo takes one back."),
        "adventure-start",
        "/adventure start",
    ),
    ModeRow(
        GameKind.ADVENTURE,
        msg("Stories"),
        msg("Choose another story."),
        msg("Each story keeps a save of its own."),
        "story-shelf",
    ),
    ModeRow(
        GameKind.ADVENTURE,
        msg("Party"),
        msg("One story for the channel."),
        msg("Every tap or typed line is a proposal. The one with the most votes is played."),
        "story-parties",
    ),
    ModeRow(
        GameKind.DAILY,
        msg("Today's games"),
        msg("One try at each."),
        msg("New games come at the server's midnight. Play any of them each day to keep your streak."),
        "daily",
        "/daily",
        (DAILY_PUZZLE, DAILY_RACE, DAILY_EXPEDITION),
    ),
    ModeRow(
        GameKind.DAILY,
        msg("Raid"),
        msg("One boss, the whole server."),
        msg("Fell the week's boss together. Each day you have three strikes: a fight, a race and a riddle."),
        "raid-mine",
        boards=(RAID,),
        hub_line=join(" ", ["🐉", msg("Fell the week's boss")]),
    ),
    ModeRow(
        GameKind.DAILY,
        msg("Season"),
        msg("One table for the month."),
        msg("Every game earns points, up to a daily cap. The month's top three win a trophy."),
        "season",
        hub_line=join(" ", ["👑", msg("Climb the month's table")]),
    ),
    ModeRow(
        GameKind.DAILY,
        msg("Night"),
        msg("An evening for the whole server."),
        msg("Open a lobby, and I run the rounds, the scores and the teams. Everyone only has to press Play."),
        "night",
        hub_line=join(" ", ["🌙", msg("Host a game night")]),
    ),
)


def modes_of(game: GameKind) -> list[ModeRow]:
    return [mode for mode in MODES if mode.game is game]
