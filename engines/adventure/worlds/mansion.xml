<?xml version="1.0" encoding="UTF-8"?>
<world format="1" title="The Haunted Mansion" author="Tricade" start="foyer">
  <intro>The storm drove you up the drive, and the front door has just closed behind you by itself.</intro>

  <room id="foyer" name="Foyer">
    <description>
      Dust lies thick on a chequered floor. A great hall opens to the north, doorways stand east and west, and
      a staircase climbs into the gloom.
    </description>
    <exit direction="north" to="great-hall"/>
    <exit direction="east" to="dining-room"/>
    <exit direction="west" to="drawing-room"/>
    <exit direction="up" to="landing"/>
    <hint>Somebody upstairs has lost something. Look in every room.</hint>
  </room>

  <room id="great-hall" name="Great Hall" points="5">
    <description>Portraits line the walls. In each of them, the same pale lady holds a golden cup.</description>
    <exit direction="south" to="foyer"/>
  </room>

  <room id="dining-room" name="Dining Room">
    <description>The table is laid for a dinner that nobody came to.</description>
    <exit direction="west" to="foyer"/>
    <item id="chalice" name="Golden Chalice" synonyms="cup, goblet">
      <description>It is the only thing in the house that has gathered no dust.</description>
    </item>
  </room>

  <room id="drawing-room" name="Drawing Room">
    <description>Sheeted chairs huddle around a cold hearth.</description>
    <exit direction="east" to="foyer"/>
    <item id="candelabra" name="Wrought Iron Candelabra" synonyms="candles" lightable="yes">
      <description>Three stubs of candle cling to its black branches.</description>
    </item>
  </room>

  <room id="landing" name="Landing">
    <description>The air is cold enough to show your breath.</description>
    <exit direction="down" to="foyer"/>
    <item id="lady" name="pale lady" synonyms="ghost, woman" person="yes">
      <description>Her hands are curved around something that is not there.</description>
      <before verb="give" noun="chalice">
        <points id="toast" value="10"/>
        <win>She raises the chalice to you, drinks, and is gone. Below, the front door swings open.</win>
      </before>
    </item>
    <hint>
      <stage>The portraits in the Great Hall show what she is missing.</stage>
      <stage>Take the chalice from the Dining Room and give it to the lady.</stage>
    </hint>
  </room>
</world>
