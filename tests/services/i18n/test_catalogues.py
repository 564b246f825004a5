"""The catalogues are whole, current and safe to show."""

import re
from io import BytesIO
from string import Formatter

import pytest
from babel.messages.mofile import write_mo

from engines.common.messages import ENGLISH, msg, plural, render
from scripts import catalogues
from services.i18n import catalogue_for

LABEL_LIMIT, COMMAND_LIMIT = 80, 100
SHORT_ENOUGH_FOR_A_LABEL = 40

each_catalogue = pytest.mark.parametrize("compiled", catalogues.COMPILED, ids=lambda path: path.stem)


@pytest.fixture(scope="module")
def template():
    return catalogues.template()


def entries(catalog):
    return {(entry.context, entry.id): entry for entry in catalog if entry.id}


def pairs(compiled):
    """Each English text with its translation and its entry."""
    for entry in entries(catalogues.read(compiled)).values():
        if entry.pluralizable:
            yield from ((entry.id[min(n, 1)], form, entry) for n, form in enumerate(entry.string))
        else:
            yield entry.id, entry.string, entry


def fixed_parts(text):
    placeholders = {(name, spec) for _, name, spec, _ in Formatter().parse(text) if name is not None}
    return placeholders, set(re.findall(r"(?<![\w}])/[a-z]+", text)), text.count("**"), text.count("`")


@each_catalogue
def test_no_entry_is_missing_or_stale(compiled, template):
    assert entries(catalogues.read(compiled)).keys() == entries(template).keys(), "Run make catalogues."
    assert [english for english, translated, entry in pairs(compiled) if not translated or entry.fuzzy] == []


@each_catalogue
def test_the_compiled_catalogue_is_current(compiled):
    fresh = BytesIO()
    write_mo(fresh, catalogues.read(compiled))
    assert compiled.read_bytes() == fresh.getvalue(), "Run make catalogues."


@each_catalogue
def test_placeholders_commands_and_markup_are_kept(compiled):
    assert [ours for english, ours, _ in pairs(compiled) if fixed_parts(ours) != fixed_parts(english)] == []


@each_catalogue
def test_what_may_be_a_label_or_describes_a_command_fits(compiled):
    def is_too_long(english, translated, entry):
        if entry.context in ("command", "choice"):
            return len(translated) > COMMAND_LIMIT
        return len(english) <= SHORT_ENOUGH_FOR_A_LABEL and len(translated) > LABEL_LIMIT

    assert [pair[1] for pair in pairs(compiled) if is_too_long(*pair)] == []


@pytest.mark.parametrize(
    ("locale", "shown"),
    [("de", "12.345,5"), ("es-ES", "12.345,5"), ("es-419", "12,345.5"), ("fr", "12\u202f345,5")],
)
def test_numbers_are_written_as_the_locale_writes_them(locale, shown):
    assert render(msg("{n:,} {name}", n=12345.5, name="a.b"), catalogue_for(locale)) == f"{shown} a.b"


@pytest.mark.parametrize(("locale", "shown"), [("fr", "0 point"), ("de", "0 Punkte"), ("en-GB", "0 points")])
def test_plurals_follow_the_language(locale, shown):
    assert render(plural("{count:,} point", "{count:,} points", 0), catalogue_for(locale)) == shown


def test_a_language_with_no_catalogue_gets_english():
    assert catalogue_for("ja") is catalogue_for("en_US_POSIX") is ENGLISH
