"""Small worlds, and a player who goes through a stored save between commands as a Discord player does."""

import json
import re
from dataclasses import asdict

from engines.adventure import Game, Save, load_world


def world_of(body):
    return load_world(f'<world format="1" title="Test">{body}</world>')


def room_of(body, outside=""):
    return world_of(f'<room id="hall" name="Hall">{body}</room>{outside}')


def stored(save):
    """Sorted keys, because a database may not keep their order."""
    return Save(**json.loads(json.dumps(asdict(save), sort_keys=True)))


class Session:
    def __init__(self, world, *commands):
        self.world = world
        self.save = stored(Game(world).save())
        for command in commands:
            self(command)

    @property
    def game(self):
        return Game(self.world, self.save)

    def __call__(self, text):
        game = self.game
        reply = game.process_command(text)
        self.save = stored(game.save())
        return reply

    @property
    def carried(self):
        return [item.id for item in self.game.carried()]


def assert_transcript(world, transcript):
    """Each "> command" line is followed by its exact reply."""
    play = Session(world)
    exchanges = re.findall(r"^> (.*)\n((?:(?!> ).*\n?)*)", transcript, re.MULTILINE)
    assert exchanges
    for command, reply in exchanges:
        assert play(command) == reply.strip(), command


HOUSE_XML = """<?xml version="1.0" encoding="UTF-8"?>
<world format="1" title="House" start="hall">
  <intro>Welcome.</intro>
  <flag id="rung"/>
  <verb id="ring" patterns="ring/sound {noun}, play a tune on {noun}">It makes no sound.</verb>
  <door id="door" name="oak door" locked="yes" key="brass-key"/>
  <room id="hall" name="Hall">
    <description>A bare hall.<if test="rung"> It echoes.</if></description>
    <exit direction="north" to="study" door="door"/>
    <exit direction="east" to="garden"/>
    <exit direction="down" to="cellar"/>
    <exit direction="up" to="attic" if="rung" hidden="yes"/>
    <item id="lamp" name="Brass Lamp" synonyms="lantern" lightable="yes"/>
    <item id="brass-key" name="brass key"/>
    <item id="iron-key" name="iron key"/>
    <item id="table" name="table" supporter="yes" scenery="yes">
      <item id="hat" name="hat" wearable="yes"/>
    </item>
    <item id="box" name="box" container="yes" openable="yes">
      <item id="coin" name="coin" points="2"><writing>One crown.</writing></item>
    </item>
    <hint if="not rung">
      <stage>Listen.</stage>
      <stage>Ring the bell.</stage>
    </hint>
  </room>
  <room id="garden" name="Garden">
    <exit direction="west" to="hall"/>
    <exit direction="in" to="hall"/>
    <item id="crow" name="Dr. Crow" article="none" person="yes">
      <item id="epee" name="Épée"/>
      <before verb="give" noun="coin"><move item="epee" to="player"/><say>He bows.</say></before>
      <before verb="talk" topic="bell"><say>"Ring it."</say></before>
    </item>
    <item id="bell" name="bell" fixed="yes">
      <before verb="ring"><set flag="rung"/><say>Dong.</say></before>
    </item>
    <item id="cruet" name="salt and pepper"/>
  </room>
  <room id="study" name="Study" points="3"><exit direction="south" to="hall" door="door"/></room>
  <room id="cellar" name="Cellar" dark="yes">
    <exit direction="up" to="hall"/>
    <exit direction="east" to="attic"/>
    <item id="bone" name="bone"/>
  </room>
  <room id="attic" name="Attic"><after verb="go"><win>Daylight.</win></after></room>
</world>
"""
HOUSE = load_world(HOUSE_XML)
