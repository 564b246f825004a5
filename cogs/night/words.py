"""What a night's cards call its formats, games, teams and people."""

from cogs.duel.cards import BRIEF_RULES
from cogs.kit import text
from engines.common.messages import Message, Wording, join, msg
from engines.night import pace, rules, scoring, solo
from engines.night.state import Format, Game, Night, Stage

_NAME_LENGTH = 14
FORMATS = {Format.MIXED: msg("Mixed"), Format.DUELS: msg("Duels"), Format.RACES: msg("Races")}
PITCHES = {
    Format.MIXED: msg("A race, a puzzle and riddles, then a final duel. About 20 minutes."),
    Format.DUELS: msg("A knock-out of quick duels. Whoever is out predicts the winners."),
    Format.RACES: msg("Three typing races, fitted to your speed. About 6 minutes."),
}
TEAMS = (msg("🔴 Red"), msg("🔵 Blue"), msg("🟢 Green"), msg("🟡 Gold"))
TEAM_SIGNS = "🔴🔵🟢🟡"
POINTS_RULE = msg("A round gives a point for playing, and one for each player you beat.")
_GAMES = {
    Game.RACE: ("🚀", msg("Race")),
    Game.PUZZLE: ("🧩", msg("Puzzle")),
    Game.RIDDLES: ("📜", msg("Riddles")),
    Game.DUEL: ("⚔️", msg("Duels")),
}
_RULES = {
    Game.RACE: msg("Type the falling words into the form. Most words a minute wins."),
    Game.PUZZLE: msg("Beat three monsters in the fewest turns. If you lose, try again."),
    Game.RIDDLES: msg(
        "Solve {count} riddles. A wrong door costs points, and speed breaks a tie.", count=solo.RIDDLES
    ),
    Game.DUEL: join(" ", [BRIEF_RULES, msg("No move for {seconds} s forfeits.", seconds=pace.SILENCE)]),
}


def round_title(night: Night) -> Message:
    sign, game = _GAMES[night.game]
    if night.game is Game.DUEL and night.round + 1 == len(night.games):
        return join(" ", [sign, msg("The final")])
    number = msg("Round {number} of {rounds}", number=night.round + 1, rounds=len(night.games))
    return join(" ", [sign, join(" · ", [number, game])])


def round_rules(night: Night) -> Message:
    if night.game is not Game.DUEL or night.format is Format.DUELS:
        return _RULES[night.game]
    stakes = msg("Its winner's team gains {points} points.", points=scoring.FOR_THE_FINAL)
    return join(" ", [stakes if night.teams else msg("Its winner takes the night."), _RULES[Game.DUEL]])


def clock(night: Night) -> Message:
    if night.stage is not Stage.PLAY:
        return msg("⏳ Starts {when}", when=f"<t:{night.deadline}:R>")
    ends_at = night.began_at + pace.RACE if rules.is_racing(night) else night.deadline
    return msg("⏳ Ends {when}", when=f"<t:{ends_at}:R>")


def plain_name(night: Night, seat: int) -> Wording:
    return night.entrants[seat].name or msg("Someone")


def label(night: Night, seat: int) -> Message:
    return text.shorten(plain_name(night, seat), _NAME_LENGTH)


def name(night: Night, seat: int) -> Message:
    """Return a player's name as Markdown, after their team's colour."""
    team = night.entrants[seat].team
    return join(" ", [None if team is None else TEAM_SIGNS[team], text.name(label(night, seat))])
