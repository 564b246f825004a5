"""The expedition's cards and buttons."""

from cogs.expedition.fight_card import action_button, fight_parts, primer
