"""The bot's pictures, by name: application emojis once Discord has them, and Unicode until then."""

from cogs.art.catalogue import PICTURES
from cogs.art.emojis import address, emoji, hp_bar, unicode_for
from cogs.art.pictures import png
from cogs.art.portraits import of_champion, of_enemy
from cogs.art.stripping import without_art
from cogs.art.uploading import keep_emojis, read_emojis_again, refresh_emojis

__all__ = [
    "PICTURES",
    "address",
    "emoji",
    "hp_bar",
    "keep_emojis",
    "of_champion",
    "of_enemy",
    "png",
    "read_emojis_again",
    "refresh_emojis",
    "unicode_for",
    "without_art",
]
