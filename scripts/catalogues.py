"""Brings each catalogue's entries into line with the source, and compiles it."""

import ast
from collections.abc import Iterator
from pathlib import Path
from unittest.mock import MagicMock

from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po
from discord import app_commands

from cogs.catalogue import build_cogs
from services.i18n import LANGUAGES, catalogue_file

ROOT = Path(__file__).parent.parent
COMPILED = {catalogue_file(locale): locale for locale in LANGUAGES if not locale.startswith("en")}
_PACKAGES = ("engines", "storage", "services", "cogs", "bot")
_LITERALS = {"msg": 1, "msg_in": 2, "plural": 2}
"""How many of each marking function's first arguments must be literal text."""


def template() -> Catalog:
    """Every message in the source, with the files that use it."""
    found = Catalog(project="Tricade")
    for path in sorted(path for package in _PACKAGES for path in (ROOT / package).rglob("*.py")):
        for context, key in _marked(path):
            found.add(key, locations=[(path.relative_to(ROOT).as_posix(), None)], context=context)
    for context, text, command in _command_texts():
        found.add(text, auto_comments=[f"/{command}"], context=context)
    return found


def read(compiled: Path) -> Catalog:
    """The .po file that `compiled` is made from."""
    with compiled.with_suffix(".po").open("rb") as source:
        return read_po(source)


def _marked(path: Path) -> Iterator[tuple[str | None, str | tuple[str, ...]]]:
    """Read from the syntax tree, so that a key that is no literal is an error and is not skipped."""
    calls = (node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        mark = ast.unparse(call.func)
        given = call.args[: _LITERALS.get(mark, 0)]
        if not all(isinstance(argument, ast.Constant) for argument in given):
            raise SystemExit(f"{path}:{call.lineno}: {mark} needs literal text.")
        if texts := tuple(map(ast.literal_eval, given)):
            yield (None, texts) if mark == "plural" else (texts[0] if mark == "msg_in" else None, texts[-1])


def _command_texts() -> Iterator[tuple[str, str, str]]:
    for cog in build_cogs(MagicMock(), MagicMock()):
        for command in cog.walk_app_commands():
            yield "command", command.description, command.qualified_name
            for option in command.parameters if isinstance(command, app_commands.Command) else ():
                yield "command", option.description, f"{command.qualified_name} {option.name}"
                for choice in option.choices:
                    yield "choice", choice.name, f"{command.qualified_name} {option.name}"


def main() -> None:
    messages = template()
    for compiled, locale in COMPILED.items():
        source = compiled.with_suffix(".po")
        catalog = read(compiled) if source.exists() else _begun(locale)
        catalog.update(messages, no_fuzzy_matching=True, update_creation_date=False)
        with source.open("wb") as file:
            write_po(file, catalog, width=0, ignore_obsolete=True)
        with compiled.open("wb") as file:
            write_mo(file, catalog)
        print(f"{source.name}: {sum(not all(_strings(entry.string)) for entry in catalog)} left to translate")


def _begun(locale: str) -> Catalog:
    unknown = dict.fromkeys(("msgid_bugs_address", "last_translator", "language_team", "version"), "-")
    heading = f"# Tricade in {LANGUAGES[locale].partition(' (')[0]}. Model-translated."
    return Catalog(locale.replace("-", "_"), None, heading, "Tricade", fuzzy=False, **unknown)


def _strings(translation: str | tuple[str, ...]) -> tuple[str, ...]:
    return (translation,) if isinstance(translation, str) else tuple(translation or ("",))


if __name__ == "__main__":
    main()
