"""What a move earns outside its story."""

from engines.adventure import BUNDLED_WORLDS, Save
from engines.adventure.outline import Outline
from services.achievements import Earned, award, explorer_feats, story_feats
from services.caller import Caller
from services.rankings.entries import introduce, rank, remember
from services.stories.passages import board_of
from storage.adventures import SavedAdventure
from storage.rankings import Standing
from storage.transaction import Transaction


async def reward_map(transaction: Transaction, caller: Caller, outline: Outline) -> Earned:
    return await award(transaction, caller.id, explorer_feats(outline.rooms_seen))


async def keep_score(transaction: Transaction, caller: Caller, before: SavedAdventure, after: Save) -> Earned:
    """A long story is ranked as it goes: by points, and then by the moves that they took."""
    if before.party or (after.score <= before.save.score and after.ending == before.save.ending):
        return ()
    world, result = before.world, Standing(caller.id, after.score, after.moves)
    if after.score > 0 and world.guild_id:
        if world.guild_id == caller.guild_id:
            introduce(transaction, caller)
            rank(transaction, caller.guild_id, board_of(before), result)
    elif after.score > 0 and world.name in BUNDLED_WORLDS:
        introduce(transaction, caller)
        rank(transaction, caller.guild_id, board_of(before), result)
        remember(transaction, board_of(before), result)
    return await award(transaction, caller.id, story_feats(after, world))
