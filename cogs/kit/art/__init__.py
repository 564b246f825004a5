"""The bot's pictures, by name: application emojis once Discord has them, and Unicode until then."""

from cogs.kit.art.catalogue import MONSTERS, PICTURES
from cogs.kit.art.emojis import address, emoji, hp_bar, unicode_for
from cogs.kit.art.pictures import png
from cogs.kit.art.stripping import without_art
from cogs.kit.art.uploading import keep_emojis, read_emojis_again, refresh_emojis
