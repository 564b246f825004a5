"""Expeditions, played through the service."""

from engines.expedition import best_move
from services.expedition import grant_trophy


async def explore(arcade, who, scene, until=None):
    """Play the planner's moves to the end, or to a stage, without asking the service for a hint."""
    while not scene.run.outcome and scene.run.stage is not until:
        scene = await arcade.expeditions.play(who, scene.outing, best_move(scene.run))
    return scene


async def give_trophy(arcade, who, experience, *, locked=True):
    async def work(transaction):
        grant_trophy(transaction, who.id, "hydra", experience)

    await arcade._database.change(work, players=[who.id] if locked else [])
