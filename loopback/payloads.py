"""Discord's JSON, with the fields that discord.py reads."""

from discord import AppCommandOptionType, ApplicationFlags, InteractionType, Permissions

from loopback.model import Application, Json, Message, Player, snowflake

Option = str | int | bool | Player

CHANNELS, ROLES = 20, 10
"""Of every server. Their ids follow the server's own."""

_SOME_TIME = "2020-01-01T00:00:00+00:00"
_EVERYONE = Permissions(Permissions.text().value, view_channel=True, manage_messages=False).value
_MANAGER = _EVERYONE | Permissions.manage_guild.flag
_OPTION_TYPES = {
    str: AppCommandOptionType.string,
    int: AppCommandOptionType.integer,
    bool: AppCommandOptionType.boolean,
    Player: AppCommandOptionType.user,
}


def user(user_id: int) -> Json:
    return {"id": str(user_id), "username": f"player{user_id}", "discriminator": "0", "avatar": None}


def bot_user(app: Application) -> Json:
    return user(app.id) | {"username": "Tricade", "bot": True}


def application(app: Application) -> Json:
    return {
        "id": str(app.id),
        "name": "Tricade",
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": user(1),
        "verify_key": "",
        "flags": ApplicationFlags(gateway_message_content_limited=app.message_content).value,
        "interactions_endpoint_url": app.interactions_endpoint_url,
        "integration_types_config": {"0": {}, "1": {}},
    }


def stored_command(app: Application, command: Json) -> Json:
    return _without_defaults(command) | {"id": str(snowflake()), "application_id": str(app.id)}


def guild(guild_id: int) -> Json:
    roles = [
        {"id": str(guild_id + n), "name": f"role{n}", "permissions": str(_EVERYONE), "position": n}
        for n in range(ROLES)
    ]
    channels = [_channel(guild_id + 1 + n) for n in range(CHANNELS)]
    return {"id": str(guild_id), "name": "Server", "unavailable": False, "roles": roles, "channels": channels}


def bot_message(app: Application, message: Message) -> Json:
    return _message(message.id, message.channel_id, bot_user(app), "") | message.body


def chat_message(player: Player, text: str) -> Json:
    sent = _message(snowflake(), player.channel_id, user(player.id), text)
    return sent | {"guild_id": str(player.guild_id), "member": _member(player)}


def slash_command(app: Application, player: Player, path: str, options: dict[str, Option]) -> Json:
    name, *subcommands = path.split()
    given = [_option(key, value) for key, value in options.items()]
    for subcommand in reversed(subcommands):
        given = [{"name": subcommand, "type": AppCommandOptionType.subcommand.value, "options": given}]
    users = {str(value.id): user(value.id) for value in options.values() if isinstance(value, Player)}
    data = {"id": str(app.id), "name": name, "type": 1, "options": given, "resolved": {"users": users}}
    return _interaction(app, player, InteractionType.application_command, data)


def press(app: Application, player: Player, message: Message, custom_id: str) -> Json:
    data = {"custom_id": custom_id, "component_type": 2}
    return _interaction(app, player, InteractionType.component, data) | {"message": bot_message(app, message)}


def _interaction(app: Application, player: Player, kind: InteractionType, data: Json) -> Json:
    event_id = snowflake()
    return {
        "id": str(event_id),
        "token": f"interaction-secret-{event_id}",
        "application_id": str(app.id),
        "version": 1,
        "type": kind.value,
        "data": data,
        "guild_id": str(player.guild_id),
        "channel": _channel(player.channel_id),
        "member": _member(player) | {"user": user(player.id)},
        "app_permissions": str(_EVERYONE),
        "authorizing_integration_owners": {"0": str(player.guild_id)},
        "context": 0,
        "attachment_size_limit": 10 << 20,
    }


def _option(name: str, value: Option) -> Json:
    sent = str(value.id) if isinstance(value, Player) else value
    return {"name": name, "type": _OPTION_TYPES[type(value)].value, "value": sent}


def _member(player: Player) -> Json:
    permissions = _MANAGER if player.manager else _EVERYONE
    return {"roles": [], "flags": 0, "joined_at": _SOME_TIME, "permissions": str(permissions)}


def _channel(channel_id: int) -> Json:
    return {"id": str(channel_id), "type": 0, "name": "games", "position": 0}


def _message(message_id: int, channel_id: int, author: Json, content: str) -> Json:
    ids = {"id": str(message_id), "channel_id": str(channel_id)}
    return ids | {"type": 0, "author": author, "content": content, "timestamp": _SOME_TIME}


def _without_defaults(command: Json) -> Json:
    """Discord does not give back exactly what it was sent."""
    kept = {key: value for key, value in command.items() if value is not False and value != []}
    if "options" in kept:
        kept["options"] = [_without_defaults(option) for option in kept["options"]]
    return kept
