"""Uploads the slash commands only when Discord's copy differs, since that route is tightly limited."""

from typing import Any

from discord import app_commands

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
    ours = [command.to_dict(tree) for command in tree.get_commands()]
    # The raw form, because the library's own model of a fetched command drops some fields.
    theirs = await tree.client.http.get_global_commands(tree.client.application_id)
    if _by_name(ours) == _by_name(theirs):
        return False
    await tree.sync()
    return True


def _by_name(commands: Any) -> dict[str, object]:
    return {command["name"]: _essence(command) for command in commands}


def _essence(node: object) -> object:
    """Discord adds fields of its own, leaves out empty ones, and gives some numbers back as text."""
    if isinstance(node, dict):
        kept = {key: value for key, value in node.items() if key in _COMPARED and value is not False}
        return {key: _essence(value) for key, value in kept.items() if value not in (None, [])}
    return [_essence(value) for value in node] if isinstance(node, list) else str(node)
