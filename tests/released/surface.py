"""What the package offers to those who build on it: names, slash commands and the command line.

`python -m tests.released.surface` records them beside this file. Run it only when making a release.
"""

import ast
import asyncio
import inspect
import json
import pkgutil
from enum import Enum
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from types import FunctionType, MethodType
from typing import Protocol

import typer.main

from bot.client import Tricade
from bot.commands import app
from bot.settings import Settings
from cogs.catalogue import build_cogs
from services.arcade import open_arcade

HERE = Path(__file__).parent
PACKAGES = ("bot", "cogs", "engines", "services", "storage")
_RUN_BY_ALEMBIC = "storage.migrations."


def recorded(name):
    return json.loads((HERE / f"{name}.json").read_text(encoding="utf-8"))


def shape(value):
    """How a name is used: `async (a, b=, *, c)` for a callable, `= 'x'` for an enum's text, or else ''."""
    if isinstance(value, Enum):
        return f"= {value.value!r}" if isinstance(value.value, str) else ""
    is_function = callable(value) and isinstance(inspect.unwrap(value), FunctionType | MethodType)
    if not (_has_own_constructor(value) if inspect.isclass(value) else is_function):
        return ""
    bare = [
        p.replace(annotation=p.empty, default=p.empty if p.default is p.empty else ...)
        for p in inspect.signature(value).parameters.values()
    ]
    text = str(inspect.Signature(bare)).replace("=Ellipsis", "=")
    return f"async {text}" if inspect.iscoroutinefunction(value) else text


def _has_own_constructor(cls):
    ours = [b for b in cls.__mro__ if b.__module__.startswith(PACKAGES) and Protocol not in b.__bases__]
    return not issubclass(cls, Enum) and any({"__init__", "__new__"} & vars(base).keys() for base in ours)


def find(module, dotted):
    """Raises AttributeError if it is gone. A field or an instance's attribute gives None."""
    owner, _, member = dotted.partition(".")
    found = getattr(import_module(module), owner)
    if not member:
        return found
    if not hasattr(found, member) and any(member in _members(base) for base in found.__mro__):
        return None
    return getattr(found, member)


def _members(cls):
    if not cls.__module__.startswith(PACKAGES):
        return set()
    try:
        [definition] = ast.parse(inspect.getsource(cls)).body
    except (OSError, IndentationError):  # made by a call, or inside a function
        return set()
    stored = {
        node.attr
        for node in ast.walk(definition)
        if isinstance(node, ast.Attribute)
        and isinstance(node.ctx, ast.Store)
        and getattr(node.value, "id", None) == "self"
    }
    return _defined(definition.body) | stored


def _defined(body):
    names = set()
    for node in body:
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            names.add(node.name)
        elif isinstance(node, ast.Assign | ast.AnnAssign) and not _is_plumbing(node.value):
            targets = node.targets if isinstance(node, ast.Assign) else [node.target]
            names |= {n.id for target in targets for n in ast.walk(target) if isinstance(n, ast.Name)}
    return names


def _is_plumbing(value):
    makers = ("TypeVar", "ParamSpec", "logging.getLogger")
    return isinstance(value, ast.Call) and ast.unparse(value.func) in makers


def _public(names):
    return sorted(name for name in names if not name.startswith("_"))


def names():
    """By module, the shape of each public name that it defines or lists in `__all__`."""
    found = {}
    for package in map(import_module, PACKAGES):
        for _, name, _ in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            if name.startswith(_RUN_BY_ALEMBIC) or "._" in name:
                continue
            module, offered = import_module(name), []
            defined = _defined(ast.parse(Path(module.__file__).read_bytes()).body)
            for top in _public({*defined, *getattr(module, "__all__", ())}):
                value = getattr(module, top)
                is_own_class = inspect.isclass(value) and value.__module__ == name
                offered += [top, *(f"{top}.{m}" for m in _public(_members(value) if is_own_class else ()))]
            if offered:
                found[name] = {dotted: shape(find(name, dotted)) for dotted in offered}
    return found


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
    return {"commands": commands, "settings": [name.upper() for name in Settings.model_fields]}


async def _record():
    with TemporaryDirectory() as folder:
        async with open_arcade(f"sqlite+aiosqlite:///{folder}/games.db") as arcade:
            commands = await slash_commands(arcade)
    for name, surface in {"names": names(), "slash_commands": commands, "cli": command_line()}.items():
        (HERE / f"{name}.json").write_text(json.dumps(surface, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    asyncio.run(_record())
