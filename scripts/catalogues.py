"""Brings each catalogue's entries into line with the source, and compiles it."""

from collections.abc import Iterator
from pathlib import Path
from unittest.mock import MagicMock

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po
from discord import app_commands

from cogs.catalogue import build_cogs
from services.languages import LANGUAGES, catalogue_file

ROOT = Path(__file__).parent.parent
COMPILED = {catalogue_file(locale): locale for locale in LANGUAGES if not locale.startswith("en")}
_PACKAGES = ("engines", "storage", "services", "cogs", "bot")
_MARKS = {"msg": (1,), "msg_in": ((1, "c"), 2), "plural": (1, 2)}


def template() -> Catalog:
    """Every message in the source, with the files that use it."""
    found = Catalog(project="Tricade")
    for package in _PACKAGES:
        for path, _, key, _, context in extract_from_dir(ROOT / package, keywords=_MARKS):
            found.add(key, locations=[(f"{package}/{Path(path).as_posix()}", None)], context=context)
    for context, text, command in _command_texts():
        found.add(text, auto_comments=[f"/{command}"], context=context)
    return found


def read(compiled: Path) -> Catalog:
    """The .po file that `compiled` is made from."""
    with compiled.with_suffix(".po").open("rb") as source:
        return read_po(source)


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
    heading = f"# Tricade in {LANGUAGES[locale]}. Model-translated."
    return Catalog(locale.replace("-", "_"), header_comment=heading, project="Tricade", fuzzy=False)


def _strings(translation: str | tuple[str, ...]) -> tuple[str, ...]:
    return (translation,) if isinstance(translation, str) else tuple(translation or ("",))


if __name__ == "__main__":
    main()
