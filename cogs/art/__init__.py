"""The bot's pictures, by name: application emojis once Discord has them, and Unicode until then."""

from cogs.art.emojis import address, emoji, hp_bar
from cogs.art.portraits import of_champion, of_enemy

__all__ = ["address", "emoji", "hp_bar", "of_champion", "of_enemy"]
