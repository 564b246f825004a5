<?xml version="1.0" encoding="UTF-8"?>
<world format="1" title="Cloak of Darkness" author="After the reference game by Roger Firth" start="foyer" minutes="5"
       blurb="An empty opera house, and a message in the dark.">
  <intro>
    The rain has followed you across the whole city, and the opera house is the only door with a light
    behind it. You duck inside. Odd, on a night like this, to have the place to yourself.

    A five-minute story, retold from Roger Firth's Cloak of Darkness.
  </intro>

  <counter id="scuffs"/>
  <verb id="put-on" patterns="leave {noun} on {second}"/>

  <player>
    <item id="cloak" name="velvet cloak" synonyms="black cloak, cape, coat" worn="yes">
      <description>
        Black velvet, heavy with rain. Light that falls on it does not seem to come back, and the air around
        it is a shade dimmer than it should be.
      </description>
      <before verb="drop, put-on, put-in" if="not at cloakroom">
        <say>It is far too good a cloak to leave lying about here. There must be a proper place for it.</say>
      </before>
      <after verb="put-on" second="hook" replace="yes">
        <say>You hang the cloak on the hook, where it drips quietly.</say>
        <points id="hang-cloak" value="1"/>
      </after>
    </item>
  </player>

  <room id="foyer" name="Foyer">
    <description>
      Chandeliers burn over an acre of crimson carpet, all for nobody. The street doors are behind you to the
      north. An arch leads south to the bar, and a narrow doorway opens to the west.
    </description>
    <exit direction="north">One look at the rain through the glass, and you decide you have only just arrived.</exit>
    <exit direction="out">Not until the rain lets up.</exit>
    <exit direction="south" to="bar"/>
    <exit direction="west" to="cloakroom" words="narrow doorway"/>
    <item id="chandeliers" name="chandeliers" synonyms="chandelier, lights" scenery="yes" plural="yes">
      <description>Every bulb is lit<if test="has cloak">, though they seem to flinch as you pass</if>.</description>
    </item>
    <item id="carpet" name="crimson carpet" scenery="yes">
      <description>The only wet footprints on it are yours.</description>
    </item>
    <item id="doors" name="street doors" synonyms="door, glass, rain" scenery="yes" plural="yes">
      <description>Rain runs down the glass in sheets.</description>
      <before verb="open, enter, push, pull, use"><say>Not until the rain lets up.</say></before>
    </item>
    <item id="arch" name="arch" synonyms="bar" scenery="yes">
      <description>The bar is through it, to the south<if test="has cloak">, and looks very dark</if>.</description>
      <before verb="enter"><teleport to="bar"/></before>
    </item>
    <item id="doorway" name="narrow doorway" synonyms="sign" scenery="yes">
      <description>A small sign over it says Cloakroom.</description>
      <before verb="enter"><teleport to="cloakroom"/></before>
    </item>
    <hint if="has cloak">
      <stage>Have a good look at what you are wearing.</stage>
      <stage>The cloak drinks light. An opera house has somewhere to leave such things.</stage>
      <stage>Go west and hang the cloak on the hook.</stage>
    </hint>
    <hint>The bar, to the south, should be brighter now.</hint>
  </room>

  <room id="cloakroom" name="Cloakroom">
    <description>
      Rows of screw holes show where a hundred coats once hung. A single brass hook is left. The foyer is back
      to the east.
    </description>
    <exit direction="east" to="foyer"/>
    <item id="hook" name="brass hook" synonyms="peg" scenery="yes" supporter="yes">
      <description>Small, bright and firmly screwed to the wall.</description>
    </item>
    <item id="holes" name="screw holes" synonyms="rows, wall" scenery="yes" plural="yes">
      <description>Somebody took a great deal of trouble to leave just one hook.</description>
    </item>
    <hint if="has cloak">
      <stage>One hook, one cloak.</stage>
      <stage>Type: hang cloak on hook</stage>
    </hint>
    <hint>You are done here. Try the bar: east, then south.</hint>
  </room>

  <room id="bar" name="Bar" dark-if="has cloak">
    <description>
      After the foyer it is a shabby little room: no bottles, no stools, no barman. Sawdust covers the floor,
      and somebody has traced a message in it. The way out is north.
    </description>
    <darkness>You can't see a thing. Something soft shifts under your shoes. The foyer is back to the north.</darkness>
    <exit direction="north" to="foyer"/>
    <item id="message" name="message" synonyms="sawdust, floor, writing, words" scenery="yes">
      <before verb="read, examine">
        <if test="scuffs under 2">
          <points id="read-message" value="1"/>
          <win>You crouch, and follow the letters one by one through the sawdust. They spell out good news.</win>
          <else/>
          <lose>Somebody's blundering feet have been all over it. What is left of it can only mean one thing.</lose>
        </if>
      </before>
    </item>
    <item id="counter" name="shabby bar" synonyms="bottles, stools, barman" scenery="yes">
      <description>Stripped bare. Only the sawdust has anything to say.</description>
    </item>
    <before verb="go" except="north" if="dark">
      <add counter="scuffs" amount="2"/>
      <say>You stumble a few steps the wrong way, scuffing through whatever is on the floor.</say>
    </before>
    <before except="go" if="dark">
      <add counter="scuffs" amount="1"/>
      <say>You fumble in the dark, and your foot drags through something. The way out is north.</say>
    </before>
    <hint if="dark">
      <stage>Whatever is on this floor, it will not be improved by your feet. Leave the way you came.</stage>
      <stage>The darkness came in with you.</stage>
      <stage>Go north, then west, and hang the cloak on the hook before you come back.</stage>
    </hint>
    <hint>Read the message.</hint>
  </room>
</world>
