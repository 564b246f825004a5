"""What a move earns outside its adventure."""

from engines.adventure.interface import Played
from engines.season.points import FOR_A_DISCOVERY, Earning, Pursuit
from engines.worlds.bundled import BUILT_IN
from services.adventure.parties import gathering_of
from services.adventure.view import board_of
from services.common.achievements import Earned, award, story_feats
from services.common.caller import Caller
from services.leaderboard.boards import adventure_tiebreak
from services.leaderboard.entries import introduce, rank, remember
from storage.db.transaction import Transaction
from storage.records.adventure.bests import BESTS, Best
from storage.records.adventure.saves import SavedAdventure, WorldKey
from storage.records.leaderboard import Standing
from storage.records.players.achievements import EARNED


async def keep_score(
    transaction: Transaction, caller: Caller, before: SavedAdventure, played: Played
) -> Earned:
    """Rank an adventure as it goes: by points, then by the hints and the moves that they took.

    A party's is not ranked, and goes on the profile of everyone who has joined it.
    """
    after, world = played.save, before.world
    if after.score <= before.save.score and after.ending == before.save.ending:
        return ()
    result = Standing(caller.id, after.score, adventure_tiebreak(played.hints, played.moves))
    is_bundled = not world.guild_id and world.name in BUILT_IN
    if before.party:
        members = list((await gathering_of(transaction, before)).ballot.voters)
        await transaction.fetch((EARNED, member) for member in members)
        for member in members if is_bundled and after.score > 0 else ():
            remember(transaction, board_of(before), result._replace(player_id=member))
        won = [await award(transaction, member, story_feats(after, world)) for member in members]
        return tuple(dict.fromkeys(achievement for earned in won for achievement in earned))
    earned = await award(transaction, caller.id, story_feats(after, world))
    if after.score > 0 and (is_bundled or world.guild_id == caller.guild_id):
        introduce(transaction, caller)
        earning = Earning(Pursuit.ADVENTURE, FOR_A_DISCOVERY if after.score > before.save.score else 0)
        earned += await rank(transaction, caller.guild_id, board_of(before), result, earning)
        if is_bundled:
            remember(transaction, board_of(before), result)
    return earned


async def keep_best(transaction: Transaction, caller: Caller, before: SavedAdventure, played: Played) -> bool:
    """Note the caller's best in the world, and say whether the move earned a point above it.

    A party's point counts for whoever made the move. Its win marks nobody's own story as won.
    """
    points = played.save.score if played.save.score > before.save.score else 0
    won = played.save.ending == "won" and not (before.party or before.save.ending)
    if not (points or won):
        return False
    bests = await transaction.get(BESTS, caller.id) or {}
    old = bests.get(before.world, Best())
    new = Best(max(points, old.points), won or old.won, before.edition)
    transaction.put(BESTS, caller.id, {**bests, before.world: new})
    earlier = (best.points for world, best in bests.items() if _is_same_world(world, best.edition, before))
    return points > max(earlier, default=0)


def _is_same_world(world: WorldKey, edition: str, saved: SavedAdventure) -> bool:
    """Count as one world an upload's copies on other servers, and the same file under another name."""
    same_kind = bool(world.guild_id) == bool(saved.world.guild_id)
    return edition == saved.edition or (same_kind and world.name == saved.world.name)
