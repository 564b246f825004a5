"""The achievements, what earns each, and awarding each once."""

from collections.abc import Mapping
from enum import Enum

from engines.adventure import Save
from engines.battle.advice import needs_healing
from engines.battle.puzzle import AnyBattle, Puzzle
from engines.battle.rules import Outcome
from engines.common.messages import Message, join, msg
from engines.duel.rules import Duel, DuelStage
from engines.expedition import RANKS, Path, Run, Species
from storage.db.transaction import Transaction
from storage.records.adventure.saves import WorldKey
from storage.records.players.achievements import EARNED


def _winning(title: str) -> Message:
    return msg("Win the story “{title}”.", title=title)


class Achievement(Enum):
    """An achievement. The members' names are stored."""

    FIRST_BLOOD = msg("First Blood"), msg("Win a battle without a hint.")
    WHISKER = msg("By a Whisker"), msg("Win a battle with 2 HP or less.")
    FIELD_MEDIC = msg("Field Medic"), msg("Win a classic battle that attacks alone would have lost.")
    ON_PAR = msg("On Par"), msg("Win a ranked puzzle in par.")
    NAMESAKE = msg("Namesake"), msg("Give your champion a name.")
    HOMECOMING = msg("Homecoming"), msg("Win a ranked expedition.")
    HARD_WAY = msg("The Hard Way"), msg("Win a ranked expedition by the hard path alone.")
    TRAVEL_LIGHT = msg("Travel Light"), msg("Win a ranked expedition with 3 relics or fewer.")
    SUMMIT = msg("Summit"), msg("Win a ranked expedition at rank 10.")
    NATURALIST = msg("Naturalist"), msg("Beat every kind of monster.")
    MIND_READER = msg("Mind Reader"), msg("Win a duel by knockout.")
    GIANT_KILLER = msg("Giant Killer"), msg("Win a duel against someone rated 50 or more above you.")
    HOLD_THE_LINE = msg("Hold the Line"), msg("Win a race of 90 s or more on normal or hard, with 10 kills.")
    EYE_OF_THE_STORM = msg("Eye of the Storm"), msg("Win a race of 90 s or more on hard, with 10 kills.")
    UNBROKEN = msg("Unbroken"), msg("Destroy 30 ships in a row.")
    QUICK_FINGERS = msg("Quick Fingers"), msg("Race at 50 WPM, with 20 kills.")
    POLYGLOT = msg("Polyglot"), msg("Destroy 10 ships in a race that is not in English.")
    CARTOGRAPHER = msg("Cartographer"), msg("Draw a map of 15 rooms.")
    CURTAIN_CALL = msg("Curtain Call"), _winning("Cloak of Darkness")
    LAST_GUEST = msg("The Last Guest"), _winning("The Long Night at Tarry House")
    RAINMAKER = msg("Rainmaker"), _winning("Stolen Thunder")
    REGULAR = msg("Regular"), msg("Keep a streak for 7 days.")
    THREEFOLD = msg("Threefold"), msg("Make all three raid strikes in one day.")
    LAST_BLOW = msg("Last Blow"), msg("Deal the blow that fells a raid's boss.")
    SECOND_WIND = msg("Second Wind"), msg("Help to fell a second raid boss in one week.")
    ALL_ROUNDER = msg("All-Rounder"), msg("Earn season points in five ways in one day.")
    LAUREATE = msg("Laureate"), msg("Finish a season in the top three.")
    CROWNED = msg("Crowned"), msg("Win a season.")

    def __init__(self, title: Message, deed: Message) -> None:
        self.title = title
        self.deed = deed

    @property
    def trophy(self) -> Message:
        return msg("🏆 Achievement: {title}", title=self.title)

    @property
    def announcement(self) -> Message:
        return join(". ", [self.trophy, self.deed])

    def __str__(self) -> str:
        return str(self.announcement)


Feats = Mapping[Achievement, bool]
Earned = tuple[Achievement, ...]


async def award(transaction: Transaction, player_id: int, feats: Feats) -> Earned:
    """Save the feats that were done, and return those done for the first time."""
    done = [achievement for achievement, is_done in feats.items() if is_done]
    if not done:
        return ()
    before = await transaction.get(EARNED, player_id) or frozenset()
    transaction.put(EARNED, player_id, before.union(achievement.name for achievement in done))
    return tuple(achievement for achievement in done if achievement.name not in before)


def battle_feats(battle: AnyBattle) -> Feats:
    champion = battle.champion
    if battle.outcome is not Outcome.WON or champion is None:
        return {}
    feats = {Achievement.FIRST_BLOOD: True, Achievement.WHISKER: champion.hp <= 2}
    if isinstance(battle, Puzzle):
        return feats | {Achievement.ON_PAR: battle.made_par}
    return feats | {Achievement.FIELD_MEDIC: needs_healing(battle)}


def expedition_feats(run: Run, bestiary: Mapping[Species, int]) -> Feats:
    won = run.outcome is Outcome.WON
    return {
        Achievement.HOMECOMING: won,
        Achievement.HARD_WAY: won and set(run.paths[1:]) == {Path.HARD},
        Achievement.TRAVEL_LIGHT: won and len(run.latest.kit.relics) <= 3,
        Achievement.SUMMIT: won and run.route.rank == RANKS[-1],
        **bestiary_feats(bestiary),
    }


def bestiary_feats(bestiary: Mapping[Species, int]) -> Feats:
    return {Achievement.NATURALIST: all(bestiary.get(kind) for kind in Species)}


def duel_feats(duel: Duel, rating: int, opposing_rating: int) -> Feats:
    """Return the winner's feats, by the ratings before the duel."""
    return {
        Achievement.MIND_READER: duel.stage is DuelStage.KNOCKOUT,
        Achievement.GIANT_KILLER: opposing_rating - rating >= 50,
    }


def story_feats(save: Save, world: WorldKey) -> Feats:
    won = save.ending == "won"
    return {
        Achievement.CURTAIN_CALL: won and world == WorldKey(0, "cloak"),
        Achievement.LAST_GUEST: won and world == WorldKey(0, "mansion"),
        Achievement.RAINMAKER: won and world == WorldKey(0, "thunder"),
    }


def explorer_feats(rooms_mapped: int) -> Feats:
    return {Achievement.CARTOGRAPHER: rooms_mapped >= 15}


def streak_feats(streak: int) -> Feats:
    return {Achievement.REGULAR: streak >= 7}
