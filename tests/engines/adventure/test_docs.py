"""The guide's examples are played, and the schema and the reference are held to the loader."""

import re
from importlib.resources import files
from pathlib import Path

import pytest
from lxml import etree

from engines.adventure import BUNDLED_WORLDS, bundled_source, bundled_world, load_world
from engines.adventure.loading.nodes import SHAPES
from engines.adventure.model.grammar import STORY_VERBS
from tests.engines.adventure.playing import HOUSE_XML, assert_transcript

DOCS = Path(__file__).parents[3] / "docs" / "authors"
GUIDE = (DOCS / "worlds.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```xml\n(.*?)```\s+```transcript\n(.*?)```", GUIDE, re.DOTALL)
PACKAGE = files("engines.adventure")
XSD = etree.fromstring((PACKAGE / "world.xsd").read_bytes())
SCHEMA = etree.XMLSchema(XSD)


def test_every_example_in_the_guide_has_a_transcript():
    assert len(EXAMPLES) == GUIDE.count("```xml") > 0


@pytest.mark.parametrize(("xml", "transcript"), EXAMPLES, ids=range(len(EXAMPLES)))
def test_the_guide_plays_as_printed(xml, transcript):
    SCHEMA.assertValid(etree.fromstring(xml))
    world = load_world(xml)
    assert world.warnings == ()
    assert_transcript(world, transcript)


@pytest.mark.parametrize("name", BUNDLED_WORLDS)
def test_bundled_worlds_are_valid_and_have_no_warnings(name):
    SCHEMA.assertValid(etree.fromstring(bundled_source(name)))
    assert bundled_world(name).warnings == ()


def test_the_schema_catches_a_slip():
    assert SCHEMA.validate(etree.fromstring(HOUSE_XML.encode()))
    assert not SCHEMA.validate(etree.fromstring(HOUSE_XML.replace('"north"', '"nort"').encode()))


@pytest.mark.parametrize("tag", SHAPES)
def test_the_schema_and_the_loader_agree(tag):
    (kind,) = {element.get("type") for element in XSD.iterfind(f".//{{*}}element[@name='{tag}']")}
    definition = XSD.find(f"{{*}}complexType[@name='{kind}']")
    assert [part.get("name") for part in definition.iter("{*}attribute")] == SHAPES[tag].attributes.split()
    assert [part.get("name") for part in definition.iter("{*}element")] == SHAPES[tag].children.split()


def test_the_reference_names_every_tag_attribute_and_verb():
    code = " ".join(re.findall(r"`([^`]+)`", (DOCS / "world-format.md").read_text(encoding="utf-8")))
    names = {*SHAPES, *STORY_VERBS, *(name for shape in SHAPES.values() for name in shape.attributes.split())}
    assert names - set(re.findall(r"[\w-]+", code)) == set()
