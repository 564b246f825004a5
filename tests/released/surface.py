"""What a release offers to its users: the slash commands and the command line.

`python -m tests.released.surface` records them beside this file. Run it only when making a release.
"""

import asyncio
import json
from pathlib import Path
from tempfile import TemporaryDirectory

import typer.main

from bot.cli.commands import app
from bot.runtime.client import Tricade
from bot.settings import HostSettings
from cogs.catalogue import build_cogs
from services.arcade import open_arcade

HERE = Path(__file__).parent


def recorded(name):
    return json.loads((HERE / f"{name}.json").read_text(encoding="utf-8"))


async def slash_commands(arcade):
    """By full name, each command's options."""
    bot = Tricade(arcade)
    for cog in build_cogs(arcade, bot):
        await bot.add_cog(cog)
    return {
        command.qualified_name: {parameter.name: _option(parameter) for parameter in command.parameters}
        for command in bot.tree.walk_commands()
        if hasattr(command, "parameters")
    }


def _option(parameter):
    return {
        "type": parameter.type.name,
        "required": parameter.required,
        "choices": [choice.value for choice in parameter.choices],
        "least": parameter.min_value,
        "most": parameter.max_value,
    }


def command_line():
    """Each command's flags and its arguments in order, and the host's settings."""
    commands = {
        name: {
            "arguments": [p.name for p in command.params if p.param_type_name == "argument"],
            "required": [p.name for p in command.params if p.required],
            "flags": {
                flag: "switch" if p.is_flag else "value"
                for p in command.params
                if p.param_type_name == "option"
                for flag in (*p.opts, *p.secondary_opts)
            },
        }
        for name, command in typer.main.get_command(app).commands.items()
    }
    return {"commands": commands, "settings": [name.upper() for name in HostSettings.model_fields]}


async def _record():
    with TemporaryDirectory() as folder:
        async with open_arcade(f"sqlite+aiosqlite:///{folder}/games.db") as arcade:
            commands = await slash_commands(arcade)
    for name, surface in {"slash_commands": commands, "cli": command_line()}.items():
        (HERE / f"{name}.json").write_text(json.dumps(surface, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    asyncio.run(_record())
