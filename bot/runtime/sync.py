"""Uploads the slash commands only when Discord's copy differs, since that route is tightly limited."""

from http import HTTPStatus
from typing import Any

from discord import HTTPException, app_commands

from bot.settings import BadSetting
from cogs.kit.discord_internals import fetch_commands, upload_commands

_ENTRY_POINT = 4
"""The type of the command that launches an Activity. Discord makes it, and refuses an upload without it."""
_TRANSLATIONS = ("name_localizations", "description_localizations")
_COMPARED = {
    "name",
    "description",
    "type",
    "options",
    "required",
    "choices",
    "value",
    "autocomplete",
    "channel_types",
    "min_value",
    "max_value",
    "min_length",
    "max_length",
    "contexts",
    "integration_types",
    "default_member_permissions",
}


async def sync_commands(tree: app_commands.CommandTree[Any]) -> bool:
    """Say whether an upload was needed."""
    ours = [
        await command.get_translated_payload(tree, tree.translator)
        if tree.translator
        else command.to_dict(tree)
        for command in tree.get_commands()
    ]
    try:
        theirs = await fetch_commands(tree.client)
        kept = [command for command in theirs if command.get("type") == _ENTRY_POINT]
        if _by_name(ours) == _by_name(command for command in theirs if command not in kept):
            return False
        await upload_commands(tree.client, [*ours, *kept])
    except HTTPException as error:
        if error.status == HTTPStatus.TOO_MANY_REQUESTS or error.status >= HTTPStatus.INTERNAL_SERVER_ERROR:
            raise
        raise BadSetting(
            f"Discord refused the slash commands (code {error.code}: {' '.join(error.text.split())}); "
            "mend that in the developer portal, or upgrade Tricade, and start it again."
        ) from None
    return True


def _by_name(commands: Any) -> dict[str, object]:
    return {command["name"]: _essence(command) for command in commands}


def _essence(node: object) -> object:
    """Reduce a command to what is compared. Discord adds fields, drops empty ones, and quotes numbers."""
    if isinstance(node, dict):
        kept = {key: value for key, value in node.items() if key in _COMPARED and value is not False}
        translations = {key: node[key] for key in _TRANSLATIONS if node.get(key)}
        return {key: _essence(value) for key, value in kept.items() if value not in (None, [])} | translations
    return [_essence(value) for value in node] if isinstance(node, list) else str(node)
