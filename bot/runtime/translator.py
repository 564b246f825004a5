"""Translates what Discord shows of the commands. Their names stay English, so that docs and friends agree."""

from discord import Locale, app_commands
from discord.app_commands import TranslationContextLocation as Location

from services.i18n import catalogue_for

CONTEXTS = {
    Location.group_description: "command",
    Location.command_description: "command",
    Location.parameter_description: "command",
    Location.choice_name: "choice",
}
"""What is translated, and the context that it has in the catalogues."""


class Translator(app_commands.Translator):
    async def translate(
        self, string: app_commands.locale_str, locale: Locale, context: app_commands.TranslationContextTypes
    ) -> str | None:
        if context.location not in CONTEXTS:
            return None
        translated = catalogue_for(locale.value).pgettext(CONTEXTS[context.location], string.message)
        return translated if translated != string.message else None
