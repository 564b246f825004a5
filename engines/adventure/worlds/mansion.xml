<?xml version="1.0" encoding="UTF-8"?>
<world format="1" title="The Long Night at Tarry House" author="Tricade" start="foyer" minutes="60"
       blurb="Four ghosts have confessed to the same crime.">
  <!--
    This file spoils the story. It runs: the journal, verbs, doors, rooms (ground floor, below stairs, outdoors,
    upstairs), things that appear later, then rules and hints for the whole house.

    Each puzzle is one rule in the room where it is solved. The rule lists every verb that a player might try, and
    gives points; "earned ID" then tells the rest of the world that the puzzle is done.

    A room's hints are about its own puzzle, and point to another room when that must come first. The last stage
    quotes the commands to type. The tests follow those quotations to the ending.
  -->
  <intro>
    The sea fog swallowed the coast road an hour ago, and Tarry House had the only door. It opened before you
    knocked. It has just closed again, rather firmly.

    "Oh, good," says a voice somewhere to the north. "A live one."

    Examine things, talk to everyone, and ask for a hint whenever you like. No mistake can spoil the story without
    warning you first.
  </intro>

  <flag id="blinds-up"/>
  <flag id="can-full"/>
  <flag id="truth-told"/>
  <flag id="blamed-innocent"/>
  <flag id="warned-of-blame"/>

  <journal>
    <goal done="seen great-hall">Find out who is expecting you.</goal>
    <goal if="seen great-hall" done="earned named-thief">Name the thief, and prove it.</goal>
    <goal if="seen great-hall" done="earned ended-oath">Bring Lady Vane the chalice, whole.</goal>
    <goal if="seen great-hall" done="earned wound-clock">Set the hall clock going.</goal>
    <goal if="seen drawing-room" done="earned gave-trumpet">Make the Colonel hear you.</goal>
    <goal if="seen library" done="earned opened-study">Fill the gap in the bookcase.</goal>
    <goal if="seen landing" done="seen bedroom">Get past the white door.</goal>
    <goal if="ask-apron" done="earned got-oil">Show Mrs Hobb how her ladyship feels.</goal>
    <goal if="ask-secret" done="earned played-waltz">Play Hattie her father's waltz.</goal>
    <goal if="seen garden" done="earned paid-magpie">Do business with the magpie.</goal>
    <goal if="seen chapel" done="earned gave-flower">Bring the Captain the moon.</goal>
    <goal if="seen gallery" done="earned opened-attic">Reach the trapdoor.</goal>
    <goal if="seen lamp-room" done="earned lit-lamp">Free the Evening Star from the ice.</goal>
    <clue if="seen study">A ship can enter the bay only by steering for this house's lamp.</clue>
    <clue if="earned got-china-key">A doctor would take a certain patient away for walking at night.</clue>
    <clue if="seen bedroom">Her ladyship's sheets have been kept out of sight.</clue>
    <clue if="earned wound-clock">
      At midnight, soft steps climbed the stairs, and Lady Vane thought that she had nodded off.
    </clue>
    <clue if="seen tower-stair">Somebody lost a slipper on the tower stair.</clue>
    <clue if="seen lamp-room">The Star was set in the lamp, in place of a flame.</clue>
    <remark by="colonel" if="earned gave-trumpet">
      Someone used to walk the gallery at twelve, so he stopped the clock.
    </remark>
    <remark by="cook" if="earned got-oil">She hid the lamp oil, to keep a certain person safe.</remark>
    <remark by="hattie" if="earned played-waltz">
      She found a slipper in the gallery, on the morning that the Star went.
    </remark>
  </journal>

  <!-- More ways to say the built-in verbs -->
  <verb id="give"
        patterns="show/read/present/return/trade/swap {noun} to/with/at/for {second}, throw/toss {noun} to/for {second}"/>
  <verb id="put-in" patterns="fit/load/slot/set/shelve/replace/feed {noun} in/into {second}"/>
  <verb id="put-on" patterns="lay/leave/fit/attach {noun} on/to/at/in {second}"/>
  <verb id="take" patterns="pick/pluck/steal/catch {noun}"/>
  <verb id="talk"
        patterns="question/interview/confront {noun}, chat to/with {noun}, shout at {noun}, tell {noun} {topic}"/>
  <verb id="light" patterns="ignite/kindle/burn/relight {noun}, light {noun} at/on/in {second}"/>
  <verb id="pull"
        patterns="pull down {noun}, hook/reach/lift/raise {noun}, pull/hook/reach/get {noun} with/using {second}">
    You give it a tug. It stays as it was.
  </verb>
  <verb id="push" patterns="poke/prod {noun}, push/poke/prod {noun} with {second}">
    You give it a shove. The house has settled, and so has that.
  </verb>
  <verb id="open" patterns="draw {noun}, roll/pull up {noun}"/>
  <verb id="touch" patterns="hug/kiss/pat/stroke/shake/wake {noun}">Cold. Nearly everything here is.</verb>
  <verb id="say" patterns="hello/hi">Your words hang in the air. If you want an answer, talk to somebody.</verb>
  <verb id="eat" patterns="stir/sip {noun}"/>
  <verb id="enter" patterns="board/ride {noun}, climb in/into {noun}"/>
  <verb id="listen">The house creaks. Far below it, the sea turns over in its sleep.</verb>
  <verb id="smell">Salt, candle wax and a century of Tuesdays.</verb>
  <verb id="wait">Time passes, which is a novelty here.</verb>
  <verb id="attack">You are a guest, if not by choice.</verb>

  <!-- This story's own verbs. The text is the reply when no rule answers. -->
  <verb id="accuse" patterns="accuse/blame/name/denounce {topic}">
    <if test="at great-hall">"A name, please," says Lady Vane. "Just the name, and one of this
    household."<else/>Accusations are for Lady Vane, in the great hall.</if>
  </verb>
  <verb id="show" patterns="show/wave/offer {noun}, show {second} {noun}">It stirs no interest here.</verb>
  <verb id="fit"
        patterns="fit/insert/replace/return/shelve/load/attach/hang/lay/place {noun}, put back {noun}, put {noun} back">
    You see no place for that here.
  </verb>
  <verb id="mend" patterns="mend/fix/repair {noun}, mend/fix/repair {noun} with {second}">
    That is beyond your mending.
  </verb>
  <verb id="wind"
        patterns="wind/start/crank {noun}, wind up {noun}, wind {noun} with {second}, wind up {noun} with {second}">
    That doesn't wind.
  </verb>
  <verb id="fill"
        patterns="fill/refill/dip/oil {noun}, fill up {noun}, fill/refill/dip/oil {noun} with/from/at/in {second}">
    You can't fill that here.
  </verb>
  <verb id="pour" patterns="pour/empty/tip {noun}, pour/empty/tip {noun} on/onto/in/into/over {second}">
    Nothing here would thank you for it.
  </verb>
  <verb id="water" patterns="water/sprinkle {noun}, water/sprinkle {noun} with/using/on {second}">
    That isn't thirsty.
  </verb>
  <verb id="polish" patterns="polish/clean/shine/wipe/dust {noun}, polish/clean/shine {noun} with {second}">
    You move the dirt about a little.
  </verb>
  <verb id="melt" patterns="melt/thaw/warm/heat {noun}, melt/thaw/warm/heat {noun} with {second}">
    It stays as cold as ever.
  </verb>
  <verb id="play" patterns="play/pedal {noun}, play {noun} on/in/with {second}, play with {noun}">
    This hardly seems the moment.
  </verb>
  <verb id="row" patterns="row/sail, row/sail/untie/launch {noun}, row/sail away, cast off">
    That calls for a boat.
  </verb>
  <verb id="sit" patterns="sit/rest/sleep, sit/lie down, sit/lie/sleep on/in/at {noun}">
    People who get comfortable here tend to stay. You keep to your feet.
  </verb>
  <verb id="sing" patterns="sing/hum/whistle/scream/boo">Somewhere a ghost says "Shh."</verb>
  <verb id="jump">You come down again. The residents find this very old-fashioned.</verb>
  <verb id="pray">It can't hurt.</verb>
  <verb id="swim" patterns="swim, swim in {noun}">You are quite cold enough already.</verb>

  <!-- Doors -->
  <door id="bedroom-door" name="white door" synonyms="bedroom door, lock, keyhole" locked="yes" key="china-key">
    <description>
      Her ladyship's bedroom. A label in a butler's perfect handwriting says "Closed for airing. Apply to Hemming."
    </description>
    <after verb="unlock">
      <move item="china-key" to="nowhere"/>
      <say>The key sticks fast in the lock, its work done.</say>
    </after>
  </door>
  <door id="tower-door" name="teak door" synonyms="lock, keyhole, anchor" locked="yes" key="anchor-key">
    <description>
      It came off a ship. An anchor is carved over the keyhole, and under it: "The Captain keeps the key."
    </description>
    <after verb="unlock">
      <move item="anchor-key" to="nowhere"/>
      <say>The key freezes into the lock, and you leave it there.</say>
    </after>
  </door>

  <!-- The ground floor -->
  <room id="foyer" name="Foyer">
    <description>
      Dust lies on the chequered floor like a first fall of snow. A hall glows to the north, doorways gape east and
      west, and a staircase climbs into the gloom. <if test="earned lit-lamp">Somebody is knocking, patiently, at
      the front door.<else/>The front door, behind you, no longer has a handle.</if>
    </description>
    <exit direction="north" to="great-hall" words="light, voice, sound, calling, speaking, talking"/>
    <exit direction="east" to="dining-room"/>
    <exit direction="west" to="drawing-room"/>
    <exit direction="up" to="landing"/>
    <exit direction="south">The front door will not open until Lady Vane allows it.</exit>
    <exit direction="out">The front door will not open until Lady Vane allows it.</exit>

    <item name="chequered floor" synonyms="dust, tiles, footprints, snow" scenery="yes">
      <description>Yours are the only footprints. The residents don't leave any.</description>
    </item>
    <item name="doorways" synonyms="doorway, hall, glow, gloom" scenery="yes" plural="yes">
      <description>
        Dinner to the east, armchairs to the west, and to the north somebody tapping her fingers.
      </description>
      <before verb="enter"><say>Which way: north, east or west?</say></before>
    </item>
    <item id="staircase" name="staircase" synonyms="stairs, steps, banister" scenery="yes">
      <description>Broad, black and built for making an entrance.</description>
      <before verb="climb, use, enter"><teleport to="landing"/></before>
    </item>
    <item id="front-door" name="front door" synonyms="handle, oak" scenery="yes">
      <description>Four inches of oak, and a smooth place where the handle was.</description>
      <before verb="open, unlock, push, pull, enter, use, attack">
        <say>It is held shut by a promise, not a lock. Lady Vane, to the north, can explain.</say>
      </before>
      <before verb="knock, listen, talk">
        <say>
          <if test="earned lit-lamp">"Honoria?" calls a man's voice. "I seem to have mislaid my key."<else/>Outside
          there is only fog.</if>
        </say>
      </before>
    </item>

    <hint if="not seen great-hall">
      <stage>Somebody to the north is expecting you.</stage>
      <stage>In the Great Hall, "talk to lady".</stage>
    </hint>
  </room>

  <room id="great-hall" name="Great Hall">
    <description>
      A chandelier burns blue over a portrait and a tall clock<if test="earned wound-clock">, ticking at
      last<else/>, stopped at a minute to twelve</if>. Lady Vane stands beneath it, very upright and slightly
      transparent, waiting for you to speak. Arches lead off on all four sides.
    </description>
    <exit direction="north" to="conservatory"/>
    <exit direction="east" to="kitchen"/>
    <exit direction="south" to="foyer"/>
    <exit direction="west" to="library"/>

    <item name="chandelier" synonyms="flames, light" scenery="yes">
      <description>It has burned for a hundred years without dripping, far out of reach.</description>
    </item>
    <item name="arches" synonyms="arch" scenery="yes" plural="yes">
      <description>
        Leaves to the north, cooking to the east, books to the west and the front door to the south.
      </description>
    </item>
    <item name="portrait" synonyms="painting, picture, captain, edmund, bride, tower" scenery="yes">
      <description>
        Captain Vane and his bride, holding a gold cup with a sapphire in its side. Behind them is this house, with
        a lighted tower. Its lamp has been painted with great care.
      </description>
    </item>
    <item id="clock" name="clock" synonyms="tall clock, grandfather clock, face, dial, case, hands, hole"
          scenery="yes">
      <description>
        <if test="earned wound-clock">Five past twelve, and making up for lost time.<else/>Somebody badly wanted
        midnight not to come. <if test="earned hung-pendulum">The pendulum is back, but the<else/>The pendulum is
        gone, leaving a whiff of moustache wax, and the</if> winding hole has no key.</if>
      </description>
      <before verb="set-to" if="not earned wound-clock">
        <say>The hands won't be pushed. They will have to get there by clockwork.</say>
      </before>
      <before verb="open, search">
        <say>
          The case is <if test="earned hung-pendulum">full of pendulum<else/>empty. A pendulum should hang
          there</if>.
        </say>
      </before>
      <before verb="wind, mend, use, turn, push">
        <say>
          <if test="earned wound-clock">It is going nicely.<else/>It needs <if test="not earned hung-pendulum">its
          pendulum and </if>its winding key.</if>
        </say>
      </before>
    </item>
    <item id="lady" name="Lady Vane" synonyms="honoria, ghost, woman, ladyship, gown, feet, her foot" article="none"
          person="yes" scenery="yes">
      <description>
        Grey silk, straight back, and the eyes of someone who has never once woken rested. Under the hem of her
        gown, her feet are bare.
      </description>
      <before verb="talk" if="truth-told">
        <say>"Bring me the chalice, with the Star in its place, and I shall unsay what I said."</say>
      </before>
      <before verb="talk" if="seen lamp-room">
        <say>
          "You have whitewash on your sleeve, and the look of someone who knows. Accuse whom you must, and show me
          your proof."
        </say>
      </before>
      <topic id="ask-edmund" name="Her husband" words="captain, husband, edmund, ship, portrait">
        <say>
          "Edmund sailed in the autumn. I promised to keep a lamp lit for him. Then the letter came from the owners,
          and I had the tower shut up. One must be sensible."
        </say>
        <note>She promised to keep a lamp lit for Edmund, and then had the tower shut up.</note>
      </topic>
      <topic id="ask-midnight" name="What happens at midnight?"
             words="tower, lamp, clock, midnight, sleep, feet, slipper, slippers" if="not seen lamp-room">
        <say>
          "I really couldn't say. I am always asleep by midnight. Ask anyone; they are all most insistent about it."
        </say>
        <note>She is always asleep by midnight. Everybody insists on it.</note>
      </topic>
      <topic id="ask-household" name="The four who confessed"
             words="hemming, butler, colonel, hector, cook, hobb, hattie, child">
        <say>"I would have trusted any of them with my life. They all look at me so kindly. It is maddening."</say>
        <note>They all look at her so kindly.</note>
      </topic>
      <topic id="name-thief" name="Name the thief" if="not truth-told">
        <say>"Well?" says Lady Vane. "Who?"</say>
        <choice id="blame-butler" name="It was Hemming">
          <set flag="blamed-innocent"/>
        </choice>
        <choice id="blame-cook" name="It was Mrs Hobb">
          <set flag="blamed-innocent"/>
        </choice>
        <choice id="blame-colonel" name="It was the Colonel">
          <set flag="blamed-innocent"/>
        </choice>
        <choice id="blame-hattie" name="It was Hattie">
          <set flag="blamed-innocent"/>
        </choice>
        <choice id="blame-lady" name="It was her ladyship">
          <if test="seen lamp-room and slipper is here">
            <set flag="truth-told"/>
            <else/>
            <say>
              "Indeed?" The room grows colder. "Then tell me where I put it, and show me something that proves I was
              there."
            </say>
          </if>
        </choice>
        <choice id="blame-nobody" name="I need more time">
          <say>"We have nothing else," says Lady Vane.</say>
        </choice>
      </topic>
      <before verb="talk">
        <say>
          "The Evening Star was my husband's last gift: a sapphire, set in our wedding chalice. One morning it was
          gone. I swore that nobody should leave this house until the thief was named and the chalice brought to me
          whole. I have always been a woman of my word.

          "The difficulty is that everybody has confessed: my butler, my cook, my brother and my daughter. And not
          one can tell me where it is. Find out, and then accuse somebody. Correctly, please."
        </say>
      </before>
      <before verb="give, use, show" noun="star, chalice">
        <say>
          "Oh," she says, very softly. "Put the Star back in the chalice for me. My hands are not what they were."
        </say>
      </before>
      <before verb="give, use, show" noun="letter, diary">
        <say>
          "I do not read in company," she says, and her eyes slide away from it. One of the servants might be
          braver.
        </say>
      </before>
      <before verb="give, use, show" noun="any">
        <say>"Thank you, no. A name and a chalice are all I require."</say>
      </before>
    </item>

    <before verb="give" second="chandelier, arches, portrait">
      <say>Only Lady Vane accepts anything in this hall.</say>
    </before>
    <before verb="give" noun="chalice, slipper" second="clock"><say>The clock has no use for it.</say></before>
    <before verb="talk" noun="chandelier, arches, portrait, clock">
      <say>"I am over here," says Lady Vane.</say>
    </before>
    <before verb="use, fit, put-in, put-on" noun="pendulum">
      <move item="pendulum" to="nowhere"/>
      <points id="hung-pendulum" value="5"/>
      <say>You hang the pendulum in the clock. Now it only wants winding.</say>
    </before>

    <!-- Two rules can give the same points, and they are still given once. -->
    <before verb="mend, wind, use" noun="clock" if="pendulum is here">
      <move item="pendulum" to="nowhere"/>
      <points id="hung-pendulum" value="5"/>
      <say>You hang the pendulum in the clock. Now it only wants winding.</say>
    </before>
    <before verb="use, fit, put-in, put-on, wind, turn, mend, unlock" noun="winding-key, clock"
            if="winding-key is here">
      <if test="earned hung-pendulum">
        <move item="winding-key" to="nowhere"/>
        <points id="wound-clock" value="10"/>
        <say>
          You wind the clock, and midnight arrives a century late. At the first stroke every flame goes out. Soft
          steps cross the dark and climb the stairs; overhead, in the gallery, something slides open.

          At the twelfth, the light returns. "I beg your pardon," says Lady Vane. "Did I nod off?"
        </say>
        <else/>
        <say>The key fits, but the clock will never go without its pendulum.</say>
      </if>
    </before>

    <!-- Each way of telling her sets a flag, and one each-turn rule, near the end of the file, plays the scene. -->
    <before verb="give, use, show, put-on, fit" noun="slipper">
      <if test="seen lamp-room">
        <set flag="truth-told"/>
        <else/>
        <say>"An H," she says. "That might be any of us. Find out where it has been, and show me then."</say>
      </if>
    </before>
    <before verb="accuse, say, talk"
            topic="lady, vane, honoria, ladyship, you, yourself, her, herself, truth, sleepwalking"
            if="not truth-told">
      <if test="seen lamp-room and slipper is here">
        <set flag="truth-told"/>
        <else/>
        <say>
          The room grows colder. "You will say nothing about me," says Lady Vane, "until you know where the Star is,
          and hold something that proves who took it there."
        </say>
      </if>
    </before>
    <before verb="talk" topic="slipper, star, tower, lamp" if="seen lamp-room and slipper is here">
      <set flag="truth-told"/>
    </before>
    <before verb="accuse" if="truth-told"><say>"Once was quite enough, thank you."</say></before>
    <before verb="accuse" topic="magpie, bird">
      <say>
        "The magpie," says Lady Vane, "is the only one of us who has not confessed. I have had its nest searched
        twice."
      </say>
    </before>
    <before verb="accuse"
            topic="hemming, butler, colonel, hector, brother, cook, hobb, hattie, child, daughter, girl">
      <set flag="blamed-innocent"/>
    </before>
    <before verb="give, use, show" noun="chalice" if="not star is here">
      <if test="earned set-star and truth-told">
        <points id="ended-oath" value="10"/>
        <win>
          Lady Vane lifts the chalice. "The thief is named, and is forgiven, and so are four shocking liars. You may
          all go."

          The front door swings open. On the step stands a man in a wet pea jacket. "Sorry I'm late," he says. "I
          couldn't find the light." Hattie reaches him first.

          They go down to the ship together, Hemming last, with the luggage. Then there is only an empty house, the
          sun coming up, and the coast road, perfectly clear. In your pocket you find a spoon, beautifully polished.
        </win>
        <else/>
        <say>
          <if test="earned set-star">"Whole again," she whispers. "But my oath had two halves. Who took it? Accuse
          them, and bring proof."<else/>"I know what it looks like without the Star, thank you. Bring it to me
          whole."</if>
        </say>
      </if>
    </before>

    <hint if="earned set-star and truth-told">
      <stage>She has her name. One thing remains.</stage>
      <stage>In the Great Hall, "give chalice to lady".</stage>
    </hint>
    <hint if="earned lit-lamp and not earned set-star">
      <stage>She asked for the chalice whole.</stage>
      <stage>
        <if test="chalice in dining-room">In the Dining Room, "take chalice". </if>Holding both, "put star in
        chalice".
      </stage>
    </hint>
    <hint if="seen lamp-room and not truth-told">
      <stage>Whom would all four of them lie to protect?</stage>
      <stage>Somebody left a slipper on the tower stair, and somebody here has bare feet.</stage>
      <stage>
        <if test="earned played-waltz">In the Great Hall, "show slipper to lady".<else/>Your proof is the other
        slipper. Ask for a hint in the Nursery.</if>
      </stage>
    </hint>
    <hint if="not earned hung-pendulum">
      <stage>Talk to Lady Vane, then examine the clock.</stage>
      <stage>The clock lacks two things. One was taken by somebody with a moustache.</stage>
      <stage>
        <if test="earned gave-trumpet">In the Great Hall, "put pendulum in clock".<else/>The Colonel has the
        pendulum. Ask for a hint in the Drawing Room.</if>
      </stage>
    </hint>
    <hint if="not earned wound-clock">
      <stage>The clock still needs winding.</stage>
      <stage>The Colonel threw the key into the garden, where somebody collects such things.</stage>
      <stage>
        <if test="earned paid-magpie">In the Great Hall, "wind clock".<else/>The magpie has the key. Ask for a hint
        in the Walled Garden.</if>
      </stage>
    </hint>
  </room>

  <room id="dining-room" name="Dining Room">
    <description>
      The table is laid for five, under a cloth of cobwebs. Dinner has been about to be served since 1899. A smell
      of soup drifts in from the north.
    </description>
    <exit direction="north" to="kitchen"/>
    <exit direction="west" to="foyer"/>

    <item name="table" synonyms="cloth, tablecloth, cobwebs, places, plates, cards, dinner" scenery="yes">
      <description>
        The place cards say Honoria, Hector and Hattie. Since the oath, standards have slipped enough to add Hemming
        and Mrs Hobb.
      </description>
    </item>
    <item name="smell of soup" scenery="yes">
      <description>Pea, at a guess. It is coming from the north.</description>
      <before verb="smell, eat, take"><say>Pea, at a guess. The soup itself is somewhere to the north.</say></before>
    </item>
    <item id="chalice" name="Golden Chalice" synonyms="cup, goblet, gold, socket">
      <description>
        <if test="earned set-star">The Evening Star blazes in its side, back where it belongs.<else/>In its side is
        an empty socket the size of a plum. There is not a scratch on it: whoever took the jewel knew the hidden
        catch.</if>
      </description>
      <writing>"For Honoria. Keep a light for me. Edmund."</writing>
      <before verb="drink"><say>It is empty, and nobody has anything to celebrate yet.</say></before>
      <before verb="fill">
        <say>It is a wedding cup, not a bucket. There must be something humbler about.</say>
      </before>
    </item>
    <item id="spoon" name="silver spoon" synonyms="teaspoon, tarnished spoon, shiny spoon, polished spoon, tarnish">
      <description>
        <if test="earned polished-spoon">It shines like a small moon. You are in it, upside down.<else/>Black with
        tarnish. It would pain any butler to see it.</if>
      </description>
      <before verb="polish, touch" if="not earned polished-spoon">
        <say>Your sleeve gets blacker and the spoon does not get brighter. This is work for a professional.</say>
      </before>
    </item>

    <hint if="spoon in dining-room">
      <stage>Both things on the table will be wanted.</stage>
      <stage>In the Dining Room, "take chalice and spoon".</stage>
    </hint>
  </room>

  <room id="drawing-room" name="Drawing Room">
    <description>
      Sheeted furniture huddles round a cold hearth, doing its best to look like ghosts. The real one, Colonel
      Hector, sits <if test="earned gave-trumpet">in his armchair, enjoying all the creaks<else/>oddly high in his
      armchair, cupping an ear</if>. There are ways north, east and west.
    </description>
    <exit direction="north" to="library"/>
    <exit direction="east" to="foyer"/>
    <exit direction="west" to="music-room"/>

    <item name="sheeted furniture" synonyms="sheets, sofa, ghosts" scenery="yes">
      <description>You lift a sheet, bracing yourself. It is a sofa.</description>
    </item>
    <item name="cold hearth" synonyms="fireplace, grate, fire" scenery="yes">
      <description>Not an ember. The only fire left in this house is the cook's.</description>
    </item>
    <item id="armchair" name="armchair" synonyms="chair, cushion, brass thing" scenery="yes">
      <description>
        <if test="earned gave-trumpet">Much more comfortable without a pendulum in it.<else/>Something long and
        brass is hidden under the cushion, and the Colonel is sitting on it with great determination.</if>
      </description>
      <before verb="search, take, pull, push, open" if="not earned gave-trumpet">
        <say>
          The Colonel will not be shifted from the brass thing under his cushion. You will have to talk him out of
          it.
        </say>
      </before>
    </item>
    <item id="candelabra" name="Wrought Iron Candelabra" synonyms="candles, candlestick, candelabrum"
          lightable="yes">
      <description>
        Three candles on three black branches<if test="candelabra is lit">, burning blue and getting no
        shorter<else/>, all wanting a flame</if>.
      </description>
      <before verb="light, use" if="candelabra is unlit">
        <say>You have nothing to light it with. Somewhere in the house, though, something is cooking.</say>
      </before>
      <before verb="extinguish" if="candelabra is lit">
        <say>The flames duck, wait for you to finish, and stand up again.</say>
      </before>
    </item>
    <item id="colonel" name="Colonel Hector" synonyms="ghost, man, brother, uncle, moustache, ear" article="none"
          person="yes" scenery="yes">
      <description>Mostly waxed moustache, with a faint soldier attached.</description>
      <topic id="ask-cards" name="His confession" words="star, cards, sapphire">
        <say>
          <if test="earned gave-trumpet">"Never played cards in my life. Can't hear the bidding. But a fellow has to
          say something, when it's family."<else/>"AT CARDS, I TELL YOU! TO A BISHOP! OR IT MAY HAVE BEEN A
          HORSE!"</if>
        </say>
      </topic>
      <topic id="ask-cushion" name="What is he sitting on?" words="cushion, armchair, pendulum"
             if="not earned gave-trumpet">
        <say>"KNITTING? CERTAINLY NOT! GET MY TRUMPET BACK FROM THAT CHILD AND SAY IT AGAIN!"</say>
        <note>Hattie has his ear trumpet.</note>
      </topic>
      <topic id="ask-winder" name="The clock's key" words="key, clock, garden"
             if="earned gave-trumpet and not earned paid-magpie">
        <say>"Best throw I ever made. Never heard it land. Some bird looked pleased."</say>
        <note>A bird in the garden may have the clock's key.</note>
      </topic>
      <before verb="talk" if="earned gave-trumpet">
        <say>
          "Midnight, every night, along the gallery and clean through the wall. Won't say who. Get the clock going
          and you'll hear for yourself. Key's in the garden somewhere."
        </say>
      </before>
      <before verb="talk">
        <say>"WHAT? YES, I TOOK IT! LOST IT AT CARDS! WHAT? NO USE MUMBLING, THAT CHILD'S HAD MY EAR TRUMPET!"</say>
      </before>
      <before verb="give, use, show" noun="any">
        <say><if test="earned gave-trumpet">"Kind of you. No."<else/>"THAT'S NOT MY TRUMPET!"</if></say>
      </before>
    </item>

    <before verb="give" second="sheeted-furniture, cold-hearth, armchair">
      <say>The furniture is not the ghost. Try the Colonel.</say>
    </before>
    <before verb="give, use, show, fit, put-in, put-on, play" noun="trumpet">
      <move item="trumpet" to="nowhere"/>
      <move item="pendulum" to="player"/>
      <points id="gave-trumpet" value="5"/>
      <say>
        The Colonel screws the trumpet into his ear, and you ask whom he played cards with. He goes pink, or pinker
        grey.

        "Nobody. Fact is, someone used to walk the gallery when the clock struck twelve. Thought if it never struck,
        they'd get some rest. Threw the key in the garden and sat on the rest." He hands you a brass pendulum.
        "Hasn't helped."
      </say>
    </before>

    <hint if="not earned gave-trumpet">
      <stage>Talk to the Colonel. What would help him to hear you?</stage>
      <stage>A child has his ear trumpet, and children keep things in nurseries.</stage>
      <stage>
        <if test="trumpet in nowhere">In the Nursery, "examine horse". </if>In the Drawing Room, "give trumpet to
        colonel".
      </stage>
    </hint>
  </room>

  <room id="music-room" name="Music Room">
    <description>
      A pianola stands by the wall, <if test="earned played-waltz">playing a waltz to itself<else/>all its teeth
      showing and nothing to say</if>. Its stool is wound as high as it will go. In the corner a harp loses a string
      every ten years or so.
    </description>
    <exit direction="east" to="drawing-room"/>

    <item name="harp" synonyms="strings, corner, wall" scenery="yes">
      <description>Four strings left. You feel it would be unkind to touch them.</description>
    </item>
    <item id="pianola" name="pianola" synonyms="player piano, keys, teeth, slot, pedals, spindle" scenery="yes">
      <description>
        A piano that plays itself from a roll of punched paper. <if test="earned played-waltz">It is making the most
        of it.<else/>The slot for the roll is empty.</if>
      </description>
      <before verb="play, use, open, push, wind, mend">
        <say>
          <if test="earned played-waltz">It is managing nicely without you.<else/>The pedals wheeze. Without a music
          roll in its slot, that is all it knows.</if>
        </say>
      </before>
    </item>
    <item id="stool" name="stool" synonyms="seat" scenery="yes" supporter="yes">
      <description>Even at this height, a small player would need something more to sit on.</description>
      <item id="book" name="fat book" synonyms="tides, volume two, volume 2, tide tables">
        <description>
          Tides of the World, Volume Two. It is a block of wood in a book's jacket, with a notch cut in the back
          like a key.
        </description>
        <before verb="open"><say>It is solid wood. This book was made for shelving, not for reading.</say></before>
      </item>
    </item>

    <before verb="use, fit, put-in, put-on, play" noun="roll, pianola" if="roll is here">
      <move item="roll" to="nowhere"/>
      <move item="slipper" to="player"/>
      <points id="played-waltz" value="10"/>
      <say>
        You thread the roll into the pianola, and out tumbles a waltz. Hattie drops through the ceiling and dances
        it to the end, one arm up, where a father's hand would be.

        "I didn't really swallow it," she says. "I found this in the gallery that morning, so I hid it." She gives
        you a slipper and drifts back upstairs. "Don't let the doctor see."
      </say>
    </before>

    <hint if="book in stool">
      <stage>Somebody small has been sitting on something that belongs elsewhere.</stage>
      <stage>In the Music Room, "take book".</stage>
    </hint>
    <hint if="not earned played-waltz">
      <stage>The pianola needs a roll, and Hattie knows where it went.</stage>
      <stage>It was put away in the attic, above the gallery.</stage>
      <stage>
        <if test="earned opened-attic"><if test="roll in trunk">In the Attic, "open trunk" and "take roll". </if>In
        the Music Room, "put roll in pianola".<else/>You need a way into the attic. Ask for a hint in the Long
        Gallery.</if>
      </stage>
    </hint>
  </room>

  <room id="library" name="Library">
    <description>
      Books climb to the ceiling, nearly all of them about water. <if test="earned opened-study">The west bookcase
      stands ajar, with a room behind it.<else/>The west bookcase has one gap in it, like a missing tooth, and a
      draught that stirs the note pinned there.</if>
    </description>
    <exit direction="east" to="great-hall"/>
    <exit direction="south" to="drawing-room"/>
    <exit direction="west" to="study" if="earned opened-study" hidden="yes"/>

    <item name="books" synonyms="ceiling, library, volume one, volume three" scenery="yes" plural="yes">
      <description>Knots, Storms, More Knots. The Captain read for pleasure, apparently.</description>
    </item>
    <item id="bookcase" name="west bookcase" synonyms="shelf, shelves, bookshelf, gap, draught, space"
          scenery="yes">
      <description>
        <if test="earned opened-study">A door, now that you know.<else/>Tides of the World, Volumes One and Three.
        At the back of the gap between them is a small steel catch.</if>
      </description>
      <before verb="push, pull, open, search, use, enter" if="not earned opened-study">
        <say>
          It shifts a hair and stops. The catch at the back of the gap wants something the exact shape of Volume
          Two.
        </say>
      </before>
      <before verb="put-in, put-on, use" noun="any" if="not earned opened-study">
        <say>Wrong shape. The gap was made for one particular book.</say>
      </before>
      <before verb="enter, use, open"><teleport to="study"/></before>
      <item id="catch" name="steel catch" scenery="yes">
        <description>It is cut to fit a notch, as a lock fits a key.</description>
        <before verb="push, pull, turn, use, open">
          <say>Fingers won't work it. It answers only to Volume Two.</say>
        </before>
      </item>
    </item>
    <item name="note" scenery="yes">
      <description>In crayon: "BORROWED FOR PIANO PRACTICE. I AM TOO SHORT. HATTIE."</description>
    </item>

    <before verb="use, fit, put-in, put-on" noun="book">
      <move item="book" to="nowhere"/>
      <points id="opened-study" value="5"/>
      <say>
        Volume Two slides into the gap with a click. The bookcase thinks it over, then swings open on a room to the
        west.
      </say>
    </before>

    <hint if="not earned opened-study">
      <stage>Read the note.</stage>
      <stage>Hattie has been sitting on the missing book, at the piano.</stage>
      <stage>
        <if test="book in stool">In the Music Room, "take book". </if>In the Library, "put book in gap".
      </stage>
    </hint>
  </room>

  <room id="study" name="Secret Study">
    <description>
      The Captain built himself a ship's cabin, right down to the porthole. A chart covers one wall. His desk is the
      only thing in the house that somebody has tidied in a hurry.
    </description>
    <exit direction="east" to="library"/>

    <item name="porthole" synonyms="window, ship's cabin" scenery="yes">
      <description>It has a fine view of the back of a chimney.</description>
    </item>
    <item name="chart" synonyms="map, wall, reef, line" scenery="yes">
      <description>
        The bay is all reefs but for one channel. A ruled line runs up it to this house, marked "Steer for H's lamp.
        No other way in."
      </description>
    </item>
    <item id="desk" name="desk" synonyms="drawer" scenery="yes" container="yes" openable="yes">
      <description>
        Good mahogany, with one drawer.<if test="letter in desk and desk is closed"> A corner of paper sticks out of
        it.</if>
      </description>
      <item id="letter" name="doctor's letter" synonyms="paper, correspondence, envelope">
        <writing>
          "To Mr Hemming, in confidence. If the patient walks at night again, even once, you must inform me, and I
          shall remove them to my institution for good. On no account tell the patient. Dr Crake."
        </writing>
      </item>
    </item>

    <hint if="letter in desk">
      <stage>Somebody hid something here in a hurry.</stage>
      <stage>In the Secret Study, "open desk", "take letter" and "read letter".</stage>
    </hint>
  </room>

  <!-- Below stairs -->
  <room id="kitchen" name="Kitchen">
    <description>
      A blue fire roars in the range, giving no heat at all. Mrs Hobb, the cook, stirs a pot of soup that has been
      nearly ready for a century. A pantry lies east, and steps go down into the dark.
    </description>
    <exit direction="east" to="pantry"/>
    <exit direction="south" to="dining-room"/>
    <exit direction="west" to="great-hall"/>
    <exit direction="down" to="cellar"/>

    <item id="soup" name="pot of soup" synonyms="pan, ladle" scenery="yes">
      <description>Pea. You can see the bottom of the pot through it.</description>
      <before verb="eat, drink, take, use, smell">
        <say>"Five more minutes," says Mrs Hobb, and raps your knuckles. It goes right through.</say>
      </before>
    </item>
    <item id="cellar-steps" name="steps" synonyms="stairs, dark" scenery="yes" plural="yes">
      <description>You can see the first three. After that you would want a light.</description>
      <before verb="climb, use, enter"><teleport to="cellar"/></before>
    </item>
    <item name="pantry door" scenery="yes">
      <description>Something in there is being polished to death.</description>
    </item>
    <item id="range" name="range" synonyms="blue fire, flame, stove, oven" scenery="yes">
      <description>The ghost of a fire. It could not warm a mouse, but it might light a candle.</description>
      <before verb="use, light">
        <say>It is burning already, and would light a candle if you had one that needed it.</say>
      </before>
    </item>
    <item id="cook" name="Mrs Hobb" synonyms="Mrs. Hobb, cook, ghost, woman, apron" article="none" person="yes"
          scenery="yes">
      <description>
        Broad, floury and faintly luminous.<if test="not earned got-oil"> Something in her apron goes glug.</if>
      </description>
      <before verb="talk" if="earned got-oil">
        <say>"Fill it first and light it after, ducks. And mind those stairs."</say>
      </before>
      <topic id="ask-mistress" name="Her ladyship" words="lady, honoria, vane, captain, diary">
        <say>
          "Never shed a tear for him, poor lamb. It all goes in that diary, and Hemming's got the bedroom locked."
        </say>
        <note>Her ladyship's feelings all go in a diary, in the locked bedroom.</note>
      </topic>
      <topic id="ask-apron" name="What is in her apron?" words="oil, lamp, apron, flask, tower"
             if="not earned got-oil">
        <say>
          "I'm keeping that oil for somebody's own good. Show me in her ladyship's own writing that I did wrong, and
          you can have it."
        </say>
        <note>She will give up the oil when she sees her ladyship's own writing.</note>
      </topic>
      <topic id="ask-pie" name="Her confession" words="pie, star, sapphire, ruby">
        <say>
          "Steak and ruby. Sapphire, then. It was a very dark pie." She tastes the soup, which falls through her. "You
          ask a lot of questions for somebody with a pulse."
        </say>
      </topic>
      <before verb="talk">
        <say>
          "It was me, ducks. Baked it in a pie. A ruby, wasn't it?" She stirs harder. "And I'll not say different,
          nor part with what's in my apron, unless I see in her ladyship's own writing what she's feeling. She never
          says."
        </say>
      </before>
      <before verb="give, use, show" noun="letter">
        <say>"That's Mr Hemming's, ducks. I never saw it, and nor did you."</say>
      </before>
      <before verb="search"><say>"Hands off my apron! Ask nicely."</say></before>
      <before verb="give, use, show" noun="any"><say>"Not in my kitchen, ducks."</say></before>
    </item>

    <before verb="give" second="soup, cellar-steps, pantry-door, range">
      <say>"Over here, ducks, if you have something to show," says Mrs Hobb.</say>
    </before>
    <before verb="use, put-in, put-on" noun="candelabra" second="cook, soup">
      <say>"The range, ducks, if it's a light you're after."</say>
    </before>
    <before verb="light, use, put-in, put-on" noun="candelabra, range"
            if="candelabra is here and candelabra is unlit">
      <make item="candelabra" state="lit"/>
      <points id="lit-candles" value="5"/>
      <say>
        You hold the candelabra to the range. Three blue flames hop across, like sparrows changing branches.
      </say>
    </before>
    <before verb="give, use, show" noun="diary">
      <move item="diary" to="nowhere"/>
      <move item="oil" to="player"/>
      <points id="got-oil" value="10"/>
      <say>
        Mrs Hobb reads with one finger. "'I dreamt the lamp was dry, and I had to find something else that shone.'"
        The ladle stops.

        "I hid the oil the night before. All those stairs, with a naked flame, and eyes shut! I only meant to keep a
        certain person safe." She keeps the diary, and gives you a flask of lamp oil from her apron.
      </say>
    </before>

    <hint if="candelabra is unlit">
      <stage>That fire could be carried, if you had something to carry it on.</stage>
      <stage>
        <if test="candelabra in drawing-room">In the Drawing Room, "take candelabra". </if>In the Kitchen, "light
        candelabra".
      </stage>
    </hint>
    <hint if="not earned got-oil">
      <stage>Talk to Mrs Hobb. She wants to see something in writing.</stage>
      <stage>Lady Vane kept a diary, in her locked bedroom.</stage>
      <stage>
        <if test="earned got-china-key"><if test="diary in nowhere">In the Bedroom, "search pillow". </if>In the
        Kitchen, "show diary to cook".<else/>Hemming has the bedroom key. Ask for a hint in the Pantry.</if>
      </stage>
    </hint>
  </room>

  <room id="pantry" name="Pantry">
    <description>
      Shelves of silver blaze on every side. Hemming, the butler, is polishing a teapot that he wore through some
      years ago. He eyes your hands, in case you have brought him anything tarnished.
    </description>
    <exit direction="west" to="kitchen"/>

    <item name="shelves of silver" synonyms="shelf, forks" scenery="yes" plural="yes">
      <description>Two hundred pieces, each of them counted. He would notice.</description>
    </item>
    <item name="teapot" synonyms="pot, cloth" scenery="yes">
      <description>More of a strainer, now.</description>
    </item>
    <item id="butler" name="Hemming" synonyms="butler, ghost, man, Mr. Hemming" article="none" person="yes"
          scenery="yes">
      <description>He has the face of a man who could keep a secret until it fossilised.</description>
      <before verb="talk" if="earned got-china-key">
        <say>"I have never told the doctor a lie. I have merely been out whenever he asked."</say>
      </before>
      <topic id="ask-health" name="Her ladyship" words="lady, honoria, vane, doctor, patient, captain, tower">
        <say>
          "Her ladyship is in excellent health and sleeps soundly all night, in one place. I do not know why you ask."
        </say>
        <note>Her ladyship sleeps all night, in one place. Nobody had suggested otherwise.</note>
      </topic>
      <topic id="ask-silver" name="The silver" words="spoon, silver, polish" if="not earned polished-spoon">
        <say>"If you have anything tarnished, kindly hand it to me."</say>
        <note>He will polish anything tarnished.</note>
      </topic>
      <topic id="ask-bedroom" name="The bedroom key" words="key, bedroom, letter, door" if="not earned got-china-key">
        <say>
          "It would take a certain letter. I really could not say where that is. Are you fond of reading? The
          Captain's books on the tides have hidden depths."
        </say>
        <note>He will trade the bedroom key for a letter, hidden behind the books on tides.</note>
      </topic>
      <before verb="talk">
        <say>
          "I took the Star. It is traditionally the butler. As to the bedroom key, I could not part with it unless a
          certain letter came to light, and I put that where only a student of the tides would find it."
        </say>
      </before>
      <before verb="give, use, show" noun="chalice, candelabra">
        <say>"Gold does not tarnish and iron does not shine. I confine myself to silver."</say>
      </before>
      <before verb="give, use, show" noun="any"><say>"Very nice, I am sure."</say></before>
    </item>

    <before verb="give" second="shelves-of-silver, teapot">
      <say>"Everything in this pantry goes through me," says Hemming.</say>
    </before>
    <before verb="give, use, show, polish" noun="spoon" if="not earned polished-spoon">
      <points id="polished-spoon" value="5"/>
      <say>
        Hemming makes a small, wounded noise. There is a blur of cloth, and the spoon is back in your hand, bright
        enough to be seen from the sky.
      </say>
    </before>
    <before verb="give, use, show" noun="letter">
      <move item="letter" to="nowhere"/>
      <move item="china-key" to="player"/>
      <points id="got-china-key" value="10"/>
      <say>
        "'If the patient walks at night again, I shall remove them for good,'" Hemming reads, and folds it very
        small. "A butler goes to prison for a few years. It seemed the better bargain."

        He hands you a china key. "The bedroom. I locked it so that nobody should see the sheets."
      </say>
    </before>

    <hint if="has spoon and not earned polished-spoon">
      <stage>Hemming cannot bear tarnish.</stage>
      <stage>In the Pantry, "give spoon to hemming".</stage>
    </hint>
    <hint if="not earned got-china-key">
      <stage>Talk to Hemming. He has hidden a letter.</stage>
      <stage>It is behind the books about tides.</stage>
      <stage>
        <if test="earned opened-study"><if test="letter in desk">In the Secret Study, "open desk" and "take letter".
        </if>In the Pantry, "show letter to hemming".<else/>There is a room behind the bookcase. Ask for a hint in
        the Library.</if>
      </stage>
    </hint>
  </room>

  <room id="cellar" name="Cellar" dark="yes">
    <description>
      Your light slides over racks of bottles and one large, embarrassed spider. Salt glitters on the walls. A low
      tunnel runs north, breathing in and out with the sea.
    </description>
    <darkness>It is as black as a boot, and something is breathing. The steps are behind you.</darkness>
    <!-- Once the way is known it can be found by touch, so a light left beyond it is never lost. -->
    <exit direction="north" to="sea-cave" if="not dark or seen sea-cave" hidden="yes">
      You find a wall, with your nose. You need a light.
    </exit>
    <exit direction="up" to="kitchen"/>

    <item name="racks of bottles" synonyms="bottle, rack, wine" scenery="yes" plural="yes">
      <description>Every label has been changed from "Spirits" to "Do You Mind".</description>
    </item>
    <item name="spider" synonyms="web" scenery="yes">
      <description>The only other living thing indoors. You nod to each other.</description>
    </item>
    <item name="salty walls" synonyms="salt, wall, sea" scenery="yes" plural="yes">
      <description>The sea has been trying to get in for years.</description>
    </item>
    <item id="tunnel" name="low tunnel" synonyms="passage" scenery="yes">
      <description>Smugglers' work. The breathing is only the waves.</description>
      <before verb="enter, use"><teleport to="sea-cave"/></before>
    </item>

    <before verb="drop" if="dark"><say>You would never find it again in this darkness.</say></before>

    <hint if="not seen sea-cave">
      <stage><if test="dark">You need a light.<else/>That tunnel goes somewhere.</if></stage>
      <stage>
        <if test="candelabra is lit">With the candelabra, in the Cellar, "go north".<else/>The range will light the
        candelabra. Ask for a hint in the Kitchen.</if>
      </stage>
    </hint>
  </room>

  <room id="sea-cave" name="Sea Cave">
    <description>
      Green water slaps at a stone ledge, where a rowing boat is tied. Beyond the cave mouth
      <if test="earned lit-lamp">a beam of light cuts the fog, and a tall ship rides at anchor<else/>there is only
      fog, and a ship's bell, going to and fro as if it were lost</if>.
    </description>
    <exit direction="south" to="cellar"/>
    <exit direction="north">That way is all water. You would have to row.</exit>

    <item name="green water" synonyms="sea, waves" scenery="yes">
      <description>Very deep, very cold and very salty.</description>
    </item>
    <item name="stone ledge" synonyms="cave, mouth, rope" scenery="yes">
      <description>Somebody has chalked on it: "TRIED THE BOAT. DO NOT TRY THE BOAT. HECTOR."</description>
    </item>
    <item name="fog" synonyms="ship, bell, beam, light" scenery="yes">
      <description>
        <if test="earned lit-lamp">The ship is the Constant, and her gig is already ashore.<else/>The bell nears the
        reef, hesitates, and turns away. It sounds as if it has had a lot of practice.</if>
      </description>
    </item>
    <item id="boathook" name="long boathook" synonyms="boat hook, pole">
      <description>
        Ten feet of ash with a hook on the end, for catching hold of rings that are out of reach.
      </description>
    </item>
    <item id="boat" name="boat" synonyms="rowing boat, rowboat, dinghy, oars" scenery="yes">
      <description>It looks sound, and it looks like a way out. It is trying a little too hard.</description>
    </item>

    <before verb="fill" noun="can"><say>Salt water would kill any plant. You want fresh.</say></before>
    <before verb="enter, use, sit, push" noun="boat">
      <say>You could "row away", but the story would end there, and not well.</say>
    </before>
    <before verb="row" once="warned-of-boat">
      <say>
        Nobody has ever got through that fog, and the household would be left as it is for ever. If you really mean
        to end the story so, row again.
      </say>
    </before>
    <before verb="row">
      <if test="has star or (has chalice and earned set-star)">
        <lose>
          The Star lights you through the reef, and you sell it for a fortune. You buy a house a long way inland.
          Every night at twelve you get up, fast asleep, and stand at the window, holding up a lamp.
        </lose>
        <else/>
        <lose>
          You row into the fog for an hour, or it may be a year. At last a cave looms ahead, and a butler is waiting
          on the ledge with a towel. It goes straight through you.
        </lose>
      </if>
    </before>

    <hint if="boathook in sea-cave">
      <stage>Leave the boat alone, but not its equipment.</stage>
      <stage>In the Sea Cave, "take boathook".</stage>
    </hint>
  </room>

  <!-- Outdoors -->
  <room id="conservatory" name="Conservatory">
    <description>
      Dead ferns rattle under a glass roof, <if test="blinds-up">and moonlight pours in past the blinds<else/>where
      heavy blinds are drawn and a cord dangles</if>. One plant, in a labelled tub, is
      <if test="earned grew-flower">thriving<else/>not quite dead</if>. The garden lies north.
    </description>
    <exit direction="north" to="garden"/>
    <exit direction="south" to="great-hall"/>

    <item name="dead ferns" synonyms="fern" scenery="yes" plural="yes">
      <description>Beyond help. They are not even haunting.</description>
    </item>
    <item id="garden-view" name="garden" scenery="yes">
      <description>
        Through the glass you can make out a fountain, and something black and white strutting about.
      </description>
    </item>
    <item name="glass roof" synonyms="moonlight, moon" scenery="yes">
      <description>
        <if test="blinds-up">The moon stands right overhead, above the fog.<else/>There may be a moon up there,
        behind the blinds.</if>
      </description>
    </item>
    <item id="blinds" name="blinds" synonyms="blind, cord, rope, shades" scenery="yes" plural="yes">
      <description>
        <if test="blinds-up">Rolled up tight.<else/>Drawn for mourning, and never raised. The cord is within
        reach.</if>
      </description>
      <before verb="pull, open, use, push, take" if="not blinds-up">
        <set flag="blinds-up"/>
        <say>You haul on the cord. The blinds clatter up, and moonlight falls on the plant.</say>
      </before>
      <before verb="pull, open, use, close" if="blinds-up">
        <say>They have jammed open, and the room is the better for it.</say>
      </before>
      <before verb="close"><say>They are down already.</say></before>
    </item>
    <item id="plant" name="plant" synonyms="moonflower, flower, tub, bud, vine, soil, label, labelled"
          scenery="yes">
      <description>
        The label says "Moonflower. Give fresh water and moonlight, and stand back."
        <if test="earned grew-flower">It has done its bit.<else/>It has one tight bud, and its soil is
        <if test="earned watered-plant">damp<else/>as dry as toast</if>.</if>
      </description>
      <before verb="take, open, pull">
        <say>It flowers when it is ready, and not by force. The label has advice.</say>
      </before>
      <before verb="water">
        <say>
          <if test="earned watered-plant">It has had plenty.<else/>You have no water. A gardener would use a
          can.</if>
        </say>
      </before>
    </item>

    <before verb="water, pour, use, give, put-on, put-in, fill" noun="plant, can" if="can is here">
      <if test="can-full">
        <move item="can" to="nowhere"/>
        <points id="watered-plant" value="5"/>
        <say>
          You water the plant until the old can falls to rust in your hands. The stem
          straightens<if test="not blinds-up">, and the bud turns this way and that, looking for the moon</if>.
        </say>
        <else/>
        <say>The can is empty. You can hear water trickling in the garden.</say>
      </if>
    </before>

    <hint if="not earned grew-flower">
      <stage>Read the label on the plant. It wants two things.</stage>
      <stage>
        The cord will let in the moon. For water, there is a can in the shed and a fountain in the garden.
      </stage>
      <stage>
        <if test="can in shed">In the Potting Shed, "take can". </if><if test="not can-full">In the Walled Garden,
        "fill can". </if>In the Conservatory, <if test="not blinds-up">"pull
        cord"<if test="not earned watered-plant"> and </if></if><if test="not earned watered-plant">"water
        plant"</if>.
      </stage>
    </hint>
  </room>

  <room id="garden" name="Walled Garden">
    <description>
      Fog leans on the walls, and a fountain trickles among the weeds. A magpie struts on the
      sundial<if test="earned paid-magpie">, admiring itself in a spoon<else/> with a small dull key under one
      foot</if>. There is a shed to the east and a chapel to the west.
    </description>
    <exit direction="east" to="shed"/>
    <exit direction="south" to="conservatory"/>
    <exit direction="west" to="chapel"/>

    <item name="walls" synonyms="wall, fog, tower, house" scenery="yes" plural="yes">
      <description>
        Twelve feet high, with fog on top. Looking back, you can see a tower rising from the north end of the upper
        floor.
      </description>
    </item>
    <item name="weeds" synonyms="weed, nettles" scenery="yes" plural="yes">
      <description>They have won.</description>
    </item>
    <item name="sundial" synonyms="dial" scenery="yes">
      <description>Its motto is "IT IS LATER THAN YOU THINK." Somebody has added "It is not."</description>
    </item>
    <item id="shed-outside" name="shed" scenery="yes">
      <description>Unhaunted. The gardener had the sense to be on holiday.</description>
      <before verb="enter, open"><teleport to="shed"/></before>
    </item>
    <item id="chapel-outside" name="chapel" scenery="yes">
      <description>Small and grey, with its back to the sea.</description>
      <before verb="enter, open"><teleport to="chapel"/></before>
    </item>
    <item id="fountain" name="fountain" synonyms="fresh water, dolphin, basin" scenery="yes">
      <description>A stone dolphin, dribbling fresh water.</description>
      <before verb="drink"><say>Cold, fresh, and slightly dolphin.</say></before>
      <before verb="take, use">
        <say>You would need something empty to carry water in, such as a watering can.</say>
      </before>
    </item>
    <item id="magpie" name="magpie" synonyms="bird, foot" person="yes" scenery="yes">
      <description>
        <if test="earned paid-magpie">One for joy, for a change.<else/>It looks bored with its key, and keeps
        checking you for anything shinier.</if>
      </description>
      <item id="magpie-key" name="small dull key" synonyms="winding key, clock key" scenery="yes">
        <description>The kind that winds a clock.</description>
        <before verb="take, pull">
          <say>The magpie hops out of reach, key and all. It is open to offers.</say>
        </before>
      </item>
      <before verb="talk">
        <say>"Chack," says the magpie. It is the first thing anyone here has said that you believe.</say>
      </before>
      <before verb="give, use, show" noun="chalice, star, pendulum, trumpet">
        <say>The magpie is tempted, but could never lift it. Something in the way of cutlery would suit.</say>
      </before>
      <before verb="give, use, show" noun="any">
        <say>The magpie looks it over with each eye in turn. Not shiny enough.</say>
      </before>
    </item>

    <before verb="give" second="walls, weeds, sundial, shed-outside, chapel-outside, fountain">
      <say>Only the magpie does business in this garden.</say>
    </before>
    <before verb="use, put-on, throw" noun="spoon" second="fountain, walls, weeds">
      <say>That achieves nothing, but the magpie follows every move of the spoon.</say>
    </before>
    <before verb="give, use, show, put-on, throw" noun="spoon">
      <if test="earned polished-spoon">
        <move item="spoon" to="nowhere"/>
        <move item="magpie-spoon" to="here"/>
        <move item="magpie-key" to="nowhere"/>
        <move item="winding-key" to="player"/>
        <points id="paid-magpie" value="5"/>
        <say>
          The spoon flashes once, and the magpie has it. You pick up the winding key that it has dropped, and both
          of you feel you have had the best of the deal.
        </say>
        <else/>
        <say>
          The magpie likes the size, but looks for its reflection and finds only tarnish. If only it were polished.
        </say>
      </if>
    </before>
    <before verb="fill, use, put-in, take" noun="can, fountain" if="has can and not can-full">
      <set flag="can-full"/>
      <say>You hold the can under the dolphin until it is full.</say>
    </before>

    <hint if="not earned paid-magpie">
      <stage>The magpie would swap its key for something shinier.</stage>
      <stage>There is a spoon on the dining table, and a butler who loves to polish.</stage>
      <stage>
        <if test="spoon in dining-room">In the Dining Room, "take spoon".
        </if><if test="not earned polished-spoon">In the Pantry, "give spoon to hemming". </if>In the Walled Garden,
        "give spoon to magpie".
      </stage>
    </hint>
  </room>

  <room id="shed" name="Potting Shed">
    <description>
      Flowerpots stand in ranks, from sergeant down to private. The tools have rusted into a single tool. A calendar
      hangs on a nail.
    </description>
    <exit direction="west" to="garden"/>
    <exit direction="out" to="garden"/>

    <item name="flowerpots" synonyms="pots, pot, ranks" scenery="yes" plural="yes">
      <description>Empty, and ready for inspection.</description>
    </item>
    <item name="rusty tools" synonyms="tool, rust, spade, rake" scenery="yes" plural="yes">
      <description>Part spade, part rake, and no use as either.</description>
    </item>
    <item name="calendar" synonyms="nail" scenery="yes">
      <description>
        October 1899. The gardener has written: "Water her ladyship's moonflower. She takes one to the chapel every
        Sunday. Says the statue likes it."
      </description>
    </item>
    <item id="can" name="watering can">
      <description>
        Mostly rust, and good for one more job. It is <if test="can-full">full of fresh water<else/>empty</if>.
      </description>
      <before verb="fill" if="can-full"><say>It is full already.</say></before>
    </item>

    <hint if="can in shed">
      <stage>The calendar mentions a job that has been left undone.</stage>
      <stage>In the Potting Shed, "take can".</stage>
    </hint>
  </room>

  <room id="chapel" name="Chapel">
    <description>
      Three pews face a marble statue of Captain Vane, who is not buried here or anywhere. One stone hand is held
      out, <if test="earned gave-flower">with a flower in it; the other lies open<else/>empty; the other is
      clenched</if>. An inscription runs round the base.
    </description>
    <exit direction="east" to="garden"/>
    <exit direction="out" to="garden"/>

    <item name="pews" synonyms="pew, bench" scenery="yes" plural="yes">
      <description>One is worn to a shine, in one place.</description>
    </item>
    <item name="inscription" synonyms="base, words, writing" scenery="yes">
      <description>
        "Edmund Vane, lost with the Constant, 1899. Bring me no lilies, love. Bring me the moon, and all I hold is
        yours."
      </description>
    </item>
    <item id="statue" name="marble statue" synonyms="captain vane, edmund, stone hand, hands, fist, memorial"
          person="yes" scenery="yes">
      <description>
        A kind face, squinting for land. <if test="earned gave-flower">He seems pleased with his flower.<else/>His
        open hand is shaped to hold a stem. The end of a key shows in his fist.</if>
      </description>
      <item id="statue-key" name="key" synonyms="anchor key" scenery="yes">
        <description>You can see just enough to make out an anchor.</description>
        <before verb="take, pull"><say>His grip is marble. The inscription names his price.</say></before>
      </item>
      <before verb="talk"><say>He is a good listener. All he has to say is in the inscription.</say></before>
      <before verb="open, pull, attack" if="not earned gave-flower">
        <say>His grip is marble. The inscription names his price.</say>
      </before>
      <before verb="give, use, show, put-on, put-in" noun="any">
        <say>The stone hand does not stir. That is not the moon.</say>
      </before>
    </item>

    <before verb="give" second="pews, inscription">
      <say>It is the Captain who is holding out a hand.</say>
    </before>
    <before verb="give, use, show, fit, put-on, put-in, drop" noun="flower">
      <move item="flower" to="nowhere"/>
      <move item="statue-flower" to="here"/>
      <move item="statue-key" to="nowhere"/>
      <move item="anchor-key" to="player"/>
      <points id="gave-flower" value="10"/>
      <say>
        You lay the moonflower in the Captain's hand. With a sound like a millstone his fist uncurls, and an anchor
        key drops into your palm. The stone fingers are worn smooth, as if somebody had borrowed it every night.
      </say>
    </before>

    <hint if="not earned gave-flower">
      <stage>Read the inscription.</stage>
      <stage>You cannot bring him the moon, but something in the conservatory is named after it.</stage>
      <stage>
        <if test="earned grew-flower">In the Chapel, "give moonflower to statue".<else/>He wants a moonflower. Ask
        for a hint in the Conservatory.</if>
      </stage>
    </hint>
  </room>

  <!-- Upstairs -->
  <room id="landing" name="Landing">
    <description>
      The air is cold enough to show your breath, which feels like showing off. A mirror hangs opposite the stairs.
      There is a white door to the west, a sound of rocking to the east, and a gallery to the north.
    </description>
    <exit direction="north" to="gallery"/>
    <exit direction="east" to="nursery"/>
    <exit direction="west" to="bedroom" door="bedroom-door"/>
    <exit direction="down" to="foyer"/>

    <item name="sound of rocking" synonyms="gallery" scenery="yes">
      <description>Wood on wood, from the east. The gallery, to the north, is keeping quiet.</description>
    </item>
    <item name="mirror" synonyms="reflection, breath, air" scenery="yes">
      <description>You look pale, but not yet by local standards.</description>
    </item>
    <item id="landing-stairs" name="stairs" synonyms="staircase, steps" scenery="yes" plural="yes">
      <description>They go down to the foyer.</description>
      <before verb="climb, use, enter"><teleport to="foyer"/></before>
    </item>

    <hint if="not seen bedroom">
      <stage>Examine the white door.</stage>
      <stage>The butler has the key, and will trade it for a letter.</stage>
      <stage>
        <if test="earned got-china-key">With the china key, on the Landing, "go west".<else/>Ask for a hint in the
        Pantry.</if>
      </stage>
    </hint>
  </room>

  <room id="nursery" name="Nursery">
    <description>
      A rocking horse<if test="trumpet in nowhere and not earned gave-trumpet">, recently promoted to unicorn,</if>
      rocks by itself. Hattie, who has been seven for a very long time, sits a little above the rug. Her drawings
      cover the wall.
    </description>
    <exit direction="west" to="landing"/>

    <item name="rug" synonyms="carpet" scenery="yes">
      <description>A Noah's ark, with the animals worn away two by two.</description>
    </item>
    <item name="drawings" synonyms="drawing, pictures, wall" scenery="yes" plural="yes">
      <description>
        Ships, mostly. In one, a tall figure in a nightgown carries a blue dot up some stairs. Its eyes are two
        straight lines.
      </description>
    </item>
    <item id="horse" name="rocking horse" synonyms="unicorn, horn" scenery="yes">
      <description>A plain horse again, and bearing up well.</description>
      <before verb="examine, search, take, pull, use, touch" if="trumpet in nowhere and not earned gave-trumpet">
        <move item="trumpet" to="player"/>
        <say>
          Its horn is an ear trumpet, tied on with ribbon. You untie it. "Uncle Hector can have it back," says
          Hattie. "It's stopped being funny."
        </say>
      </before>
      <before verb="enter, sit, climb, play, push, use">
        <say>You have the strong impression that somebody is already on it.</say>
      </before>
    </item>
    <item id="hattie" name="Hattie" synonyms="girl, child, ghost, daughter, pinafore" article="none" person="yes"
          scenery="yes">
      <description>
        All plaits and elbows.<if test="not earned played-waltz"> She is hiding something under her pinafore.</if>
      </description>
      <topic id="ask-unicorn" name="The unicorn" words="trumpet, colonel, hector, uncle, unicorn, horse"
             if="not earned gave-trumpet">
        <say>"Unicorns have to get their horns from somewhere."</say>
      </topic>
      <topic id="ask-parents" name="Mama and Papa"
             words="mama, mother, lady, papa, father, captain, drawing, drawings">
        <say>"Papa's only late. Mama says he isn't coming, but she only says that in the daytime."</say>
        <note>Mama only says that Papa isn't coming in the daytime.</note>
      </topic>
      <topic id="ask-book" name="The library book" words="book, note, tides"
             if="seen library and not earned opened-study">
        <say>"It's for the piano stool. It's a rotten book, it doesn't even open."</say>
        <note>The missing book is on the piano stool.</note>
      </topic>
      <topic id="ask-secret" name="Her secret" words="waltz, pinafore, roll, pianola" if="not earned played-waltz">
        <say>
          "Waltz first. The roll's in the attic and the pianola's downstairs, and I can't carry things, so you needn't
          look like that."
        </say>
        <note>She will swap her secret for the waltz, whose roll is in the attic.</note>
      </topic>
      <before verb="talk" if="earned played-waltz">
        <say>
          "You mustn't wake people when they're walking. Everybody knows that. But I think somebody ought to tell
          them afterwards."
        </say>
      </before>
      <before verb="talk">
        <say>
          "I swallowed it," says Hattie promptly. "And I've got a secret, but I'll only swap it for Papa's waltz on
          the pianola. They put the roll up in the attic, because it made Mama go quiet."
        </say>
      </before>
      <before verb="give, use, show" noun="roll">
        <say>"That's it! Put it in the pianola, downstairs. I'll hear."</say>
      </before>
      <before verb="give, use, show" noun="any"><say>"That's boring," says Hattie, kindly.</say></before>
    </item>

    <hint if="trumpet in nowhere and not earned gave-trumpet">
      <stage>Rocking horses do not usually have horns.</stage>
      <stage>In the Nursery, "examine horse".</stage>
    </hint>
    <hint if="not earned played-waltz">
      <stage>Talk to Hattie. She will trade her secret for a tune.</stage>
      <stage>The roll is in the attic, and the pianola is downstairs.</stage>
      <stage>Ask for a hint in the Music Room.</stage>
    </hint>
  </room>

  <room id="bedroom" name="Bedroom">
    <description>
      The bed has been slept in, hard, and its sheets are thrown back. One pillow sits higher than the other. An
      armchair has been turned to face the window and the sea.
    </description>
    <exit direction="east" to="landing" door="bedroom-door"/>

    <item name="sheets" synonyms="sheet, whitewash, grit" scenery="yes" plural="yes">
      <description>
        At the foot they are gritty with whitewash. Nothing on this floor of the house is whitewashed.
      </description>
    </item>
    <item name="window" synonyms="sea, armchair, chair, glass" scenery="yes">
      <description>The glass has a clear patch, just where a forehead would rest.</description>
    </item>
    <item id="pillow" name="pillow" synonyms="pillows, bed, lump" scenery="yes">
      <description>A bed for two, with a hollow on one side only.</description>
      <before verb="examine, search, take, push, pull, open, touch, turn, use"
              if="diary in nowhere and not earned got-oil">
        <move item="diary" to="player"/>
        <say>
          Under the higher pillow you find a diary, and take it. It falls open at the last page, asking to be read.
        </say>
      </before>
    </item>

    <hint if="diary in nowhere and not earned got-oil">
      <stage>Why would one pillow be higher?</stage>
      <stage>In the Bedroom, "search pillow" and "read diary".</stage>
    </hint>
  </room>

  <room id="gallery" name="Long Gallery">
    <description>
      Ancestors line the walls, following you with their eyes for want of anything else to do. A worn track in the
      carpet runs north<if test="earned wound-clock"> to an open panel<else/>, straight into a blank panel</if>.
      High overhead is a trapdoor<if test="earned opened-attic">, with its ladder down<else/> with an iron
      ring</if>.
    </description>
    <exit direction="north" to="tower-stair" if="earned wound-clock" hidden="yes">
      The track goes through the panel, but you do not.
    </exit>
    <exit direction="south" to="landing"/>
    <exit direction="up" to="attic" if="earned opened-attic">
      The trapdoor is shut, and its ring is far out of reach.
    </exit>

    <item name="ancestors" synonyms="portraits, paintings, walls, eyes" scenery="yes" plural="yes">
      <description>Eleven Vanes and one nose, handed down.</description>
    </item>
    <item name="worn track" synonyms="carpet, path" scenery="yes">
      <description>One person made this, going the same way every night. It starts at the white door.</description>
    </item>
    <item id="panel" name="panel" synonyms="panelling, blank panel, secret door, crack, rod, cogs" scenery="yes">
      <description>
        <if test="earned wound-clock">It has slid aside, showing whitewashed stairs.<else/>It has no handle. Through
        a crack you can see a rod and cogs, running down to where the hall clock stands.</if>
      </description>
      <before verb="enter, use, open" if="earned wound-clock"><teleport to="tower-stair"/></before>
      <before verb="open, push, pull, knock, use, enter, attack, search" if="not earned wound-clock">
        <say>Hollow, but it will not budge. It is worked by the clock in the hall below.</say>
      </before>
    </item>
    <item id="trapdoor" name="trapdoor" synonyms="iron ring, hatch, trap door, ladder" scenery="yes">
      <description>
        <if test="earned opened-attic">The ladder leads up to the attic.<else/>The ring is a good ten feet up. A
        sailor would have just the thing for catching hold of it.</if>
      </description>
      <before verb="climb, enter, use, open" if="earned opened-attic"><teleport to="attic"/></before>
      <before verb="open, pull, push, take, use, climb, enter, unlock" if="not earned opened-attic">
        <say>It is far out of reach. You need something long, with a hook.</say>
      </before>
    </item>

    <before verb="use, put-in, put-on" noun="boathook" second="panel, ancestors, worn-track">
      <say>There is nothing on that for a hook to catch. Overhead, on the other hand...</say>
    </before>
    <before verb="use, open, unlock, pull, push, take, attack, put-in, put-on" noun="boathook, trapdoor"
            if="has boathook">
      <move item="boathook" to="nowhere"/>
      <points id="opened-attic" value="5"/>
      <say>
        You catch the ring with the boathook and pull. The hook snaps, the trapdoor drops, and a ladder slides down,
        missing you by the width of good manners.
      </say>
    </before>

    <hint if="not earned opened-attic">
      <stage>The trapdoor needs something long with a hook on it.</stage>
      <stage>Boats have such things, and there is a boat beyond the cellar.</stage>
      <stage>
        <if test="seen sea-cave"><if test="boathook in sea-cave">In the Sea Cave, "take boathook". </if>In the Long
        Gallery, "pull ring with boathook".<else/>Ask for a hint in the Cellar.</if>
      </stage>
    </hint>
    <hint if="not earned wound-clock">
      <stage>Examine the panel.</stage>
      <stage>It opens when the clock strikes twelve.</stage>
      <stage>Ask for a hint in the Great Hall.</stage>
    </hint>
  </room>

  <room id="attic" name="Attic">
    <description>
      Moonlight leaks through the slates onto everything that was too sad to keep downstairs. A sea trunk sits under
      the rafters. Beside it, a dressmaker's dummy wears the Captain's second-best coat.
    </description>
    <exit direction="down" to="gallery"/>

    <item name="slates" synonyms="rafters, roof, moonlight" scenery="yes" plural="yes">
      <description>The bats left years ago. They found it gloomy.</description>
    </item>
    <item name="dressmaker's dummy" synonyms="coat, shoulder, pockets" scenery="yes">
      <description>
        The coat is dusty all over, except for one shoulder, at about the height of a lady's cheek.
      </description>
    </item>
    <item id="trunk" name="sea trunk" synonyms="chest" scenery="yes" container="yes" openable="yes">
      <description>Stencilled "E. VANE. NOT WANTED ON VOYAGE."</description>
      <before verb="search" if="trunk is closed"><say>It is shut, but not locked.</say></before>
      <item id="roll" name="music roll" synonyms="pianola roll, waltz, paper">
        <description>Punched paper for a pianola: "The Homeward Waltz".</description>
      </item>
    </item>

    <hint if="roll in trunk">
      <stage>Trunks are for opening.</stage>
      <stage>In the Attic, "open trunk" and "take roll".</stage>
    </hint>
  </room>

  <room id="tower-stair" name="Tower Stair">
    <description>
      Whitewashed steps wind up to a teak door, growing colder at every turn. Halfway up, something small is frozen
      to the stone.
    </description>
    <exit direction="south" to="gallery"/>
    <exit direction="up" to="lamp-room" door="tower-door"/>

    <item id="tower-steps" name="whitewashed steps" synonyms="stairs, whitewash, stone, prints" scenery="yes"
          plural="yes">
      <description>
        The whitewash comes off on everything. Above the halfway mark, every other print in it has toes.
      </description>
      <before verb="climb, use"><say>They go up to the door, and south to the gallery. Which way?</say></before>
    </item>
    <item id="lost-shoe" name="frozen slipper" synonyms="something small, left slipper, thing, ice" scenery="yes">
      <description>
        A left slipper of grey silk, embroidered with an H. Whoever lost it went on without noticing.
      </description>
      <before verb="take, pull, melt">
        <say>
          The slipper is frozen fast. <if test="earned played-waltz">No matter: Hattie gave you its twin.<else/>Its
          twin must be somewhere, and children find everything.</if>
        </say>
      </before>
    </item>

    <hint if="not seen lamp-room">
      <stage>Examine the door. Where have you seen the Captain?</stage>
      <stage>His statue in the chapel holds the key.</stage>
      <stage>
        <if test="earned gave-flower">With the anchor key, on the Tower Stair, "go up".<else/>Ask for a hint in the
        Chapel.</if>
      </stage>
    </hint>
  </room>

  <room id="lamp-room" name="Lamp Room">
    <description>
      Windows look out on every side, over a white sea of fog. <if test="earned lit-lamp">The great lamp blazes,
      laying a road of light across the bay.<else/>In the middle stands a great brass lamp, furred with ice. Where
      its flame should be, somebody has carefully set the Evening Star.</if>
    </description>
    <exit direction="down" to="tower-stair" door="tower-door"/>

    <item name="windows" synonyms="window, fog, sea, bay, ship, masts, road" scenery="yes" plural="yes">
      <description>
        <if test="earned lit-lamp">The ship has come in at last.<else/>Three masts stick up out of the fog, going
        round and round beyond the reef.</if>
      </description>
    </item>
    <item id="frozen-star" name="Evening Star" synonyms="sapphire, jewel, gem, ice, frost" article="the"
          scenery="yes">
      <description>
        It was never stolen. It was put here to shine, by someone who had nothing else to light. A century of ice
        holds it to the burner.
      </description>
      <before verb="take, pull, attack, melt, use, push, light">
        <say>The ice is like iron, and ghost candles give no heat. The lamp itself might, with real oil in it.</say>
      </before>
    </item>
    <item id="lamp" name="lamp" synonyms="great brass lamp, lantern, beacon, wick, burner, tank, flame, light"
          scenery="yes">
      <description>
        A harbour light, built for one ship. <if test="earned lit-lamp">It is the only warm thing in the
        house.<else/>Its tank is <if test="earned filled-lamp">full, and the wick wants a flame<else/>bone dry, and
        has a floury thumbprint on the cap</if>.</if>
      </description>
      <before verb="light, use, fill, melt, open, turn, extinguish" if="earned lit-lamp">
        <say>It is doing exactly what it should. You leave it be.</say>
      </before>
      <before verb="light, use, fill, melt, open, turn">
        <say>
          <if test="earned filled-lamp">It has its oil. Now it needs a flame, such as a candle's.<else/>It has no
          oil. Whoever drained it had flour on their hands.</if>
        </say>
      </before>
    </item>

    <before verb="fill, pour, use, put-in, put-on" noun="lamp, oil" if="oil is here">
      <move item="oil" to="nowhere"/>
      <points id="filled-lamp" value="5"/>
      <say>You empty the flask into the lamp, and the wick drinks it up.</say>
    </before>
    <before verb="light, use, melt, put-in, put-on" noun="lamp, candelabra, frozen-star"
            if="candelabra is here and candelabra is lit and not earned lit-lamp">
      <if test="earned filled-lamp">
        <move item="frozen-star" to="nowhere"/>
        <move item="star" to="player"/>
        <points id="lit-lamp" value="10"/>
        <say>
          You touch a candle to the wick. The flame catches blue, then turns a living gold, and the ice lets the
          Evening Star fall into your hand.

          Far out in the fog, a bell stops ringing. Then, for the first time in a hundred years, it starts coming
          closer.
        </say>
        <else/>
        <say>
          The dry wick will not catch, and ghost candles melt nothing. <if test="oil is here">Fill the lamp
          first.<else/>It needs oil, and there is a floury thumbprint on the tank.</if>
        </say>
      </if>
    </before>

    <hint if="not earned filled-lamp">
      <stage>Only the lamp itself can melt that ice. Examine it.</stage>
      <stage>The cook took the oil.</stage>
      <stage>
        <if test="earned got-oil">In the Lamp Room, "fill lamp".<else/>Ask for a hint in the Kitchen.</if>
      </stage>
    </hint>
    <hint if="not earned lit-lamp">
      <stage>The lamp has oil. Now it needs a flame.</stage>
      <stage>
        <if test="candelabra is lit">With the candelabra, in the Lamp Room, "light lamp".<else/>Ask for a hint in
        the Kitchen.</if>
      </stage>
    </hint>
  </room>

  <!-- Things that rules bring into the story -->
  <offstage>
    <item id="magpie-spoon" name="spoon" scenery="yes">
      <description>It has gone to a good home.</description>
    </item>
    <item id="statue-flower" name="moonflower" synonyms="flower" scenery="yes">
      <description>It is slowly turning to marble.</description>
    </item>
    <item id="trumpet" name="ear trumpet" synonyms="horn, ribbon">
      <description>Engraved "Col. Hector. SPEAK UP."</description>
    </item>
    <item id="pendulum" name="brass pendulum">
      <description>From a tall clock, and slightly flattened by a colonel.</description>
    </item>
    <item id="winding-key" name="winding key" synonyms="clock key, small dull key, winder">
      <description>It is for a clock, not a door.</description>
    </item>
    <item id="china-key" name="china key" synonyms="bedroom key, white key">
      <description>It has a white china handle, to match a white door upstairs.</description>
    </item>
    <item id="anchor-key" name="anchor key" synonyms="tower key">
      <description>Shaped like an anchor, with whitewash in its teeth.</description>
    </item>
    <item id="diary" name="diary" synonyms="journal, page">
      <writing>
        "I am being sensible about Edmund. Everyone says so. I sleep like a stone, and cannot think why I wake so
        tired. Last night I dreamt the lamp was dry, and I had to find something else that shone. Mrs Hobb keeps
        asking how I feel. I could never say it aloud."
      </writing>
      <before verb="open"><say>It falls open at the last page, ready to be read.</say></before>
    </item>
    <item id="oil" name="flask of oil" synonyms="lamp oil, bottle">
      <description>Enough for one great lamp and one long night.</description>
    </item>
    <item id="flower" name="moonflower" synonyms="flower, bloom, blossom, moon">
      <description>
        Round, white and softly shining. It is as near to the moon as anyone could be brought.
      </description>
      <before verb="smell"><say>It smells like the night before a holiday.</say></before>
    </item>
    <item id="slipper" name="silk slipper" synonyms="right slipper, grey slipper, shoe, proof">
      <description>
        A right slipper of grey silk, with whitewash on the sole. It is embroidered with an H, which narrows it down
        to Hemming, Hobb, Hector, Hattie and Honoria.
      </description>
      <before verb="wear"><say>It does not fit, so that is one suspect cleared.</say></before>
    </item>
    <item id="star" name="Evening Star" synonyms="sapphire, jewel, gem" article="the">
      <description>A sapphire the size of a plum, cut to fit the socket in the chalice.</description>
    </item>
  </offstage>

  <!-- Rules for the whole house. They run only when no room or item has answered. -->
  <before verb="examine-self">
    <say>Damp, lost and, for the moment, solid.</say>
  </before>
  <before verb="use, fit, mend, put-in, put-on" noun="star, chalice" if="star is here and chalice is here">
    <move item="star" to="nowhere"/>
    <points id="set-star" value="5"/>
    <say>
      You press the Evening Star into its socket. The chalice rings one clear note, and all over the house the
      ghosts look up.
    </say>
  </before>
  <before verb="use" noun="lady, colonel, cook, butler, hattie">
    <say>Try talking, or offering something.</say>
  </before>
  <before verb="use"
          noun="chalice, candelabra, spoon, book, boathook, can, roll, trumpet, pendulum, winding-key, oil, flower, slipper, star">
    <say>Nothing here seems to call for it. Examining it may suggest what does.</say>
  </before>
  <before verb="touch, attack, push, pull, take" noun="lady, colonel, cook, butler, hattie">
    <say>Your hand goes straight through. You both pretend that it didn't happen.</say>
  </before>

  <each-turn if="blinds-up and earned watered-plant and not earned grew-flower">
    <move item="flower" to="player"/>
    <points id="grew-flower" value="5"/>
    <say>
      The bud swells, creaks and bursts open. A moonflower as big as a saucer nods once and drops into your hands.
    </say>
  </each-turn>

  <each-turn if="blamed-innocent">
    <clear flag="blamed-innocent"/>
    <if test="warned-of-blame">
      <lose>
        The accused is sent for, and agrees at once, looking dreadfully relieved. But the door does not open, and now
        it never will. At dinner there is a sixth place laid, and you notice that you can see the tablecloth through
        your hand.
      </lose>
      <else/>
      <set flag="warned-of-blame"/>
      <say>
        "Be certain," says Lady Vane. "Name the wrong person and my oath can never be met. You would stay for good."
        If you mean it, accuse them again.
      </say>
    </if>
  </each-turn>

  <each-turn if="truth-told and not earned named-thief">
    <move item="slipper" to="nowhere"/>
    <points id="named-thief" value="15"/>
    <say>
      You set the slipper down by her bare foot, and it fits. As gently as you can, you tell her: how she climbed
      the tower every midnight, fast asleep, to keep her promise; how one night the lamp was dry, and she gave it
      the brightest thing she had.

      "And they knew," says Lady Vane. "The doctor would have taken me away, so they all..." Four ghosts have come
      in, and are studying the floor. "A hundred years. Oh, you dear, dreadful people." She dries her eyes. "Bring
      me the chalice, whole, and let us be done."
    </say>
  </each-turn>

  <!-- When a room has nothing left to hint at, the first of these that applies says where to go next. -->
  <hint if="not earned hung-pendulum and not earned gave-trumpet">
    <stage>Four people have confessed, and each is hiding something. Try the Colonel.</stage>
    <stage>Ask for a hint in the Drawing Room, west of the front door.</stage>
  </hint>
  <hint if="candelabra is unlit">
    <stage>Parts of this house are dark, and one room has a fire.</stage>
    <stage>Ask for a hint in the Kitchen, east of the hall.</stage>
  </hint>
  <hint if="not earned opened-study">
    <stage>Somebody has borrowed a library book.</stage>
    <stage>Ask for a hint in the Library, west of the hall.</stage>
  </hint>
  <hint if="not earned got-china-key">
    <stage>The butler is keeping a room locked.</stage>
    <stage>Ask for a hint in the Pantry, east of the kitchen.</stage>
  </hint>
  <hint if="not earned got-oil">
    <stage>The cook has something in her apron.</stage>
    <stage>Ask for a hint in the Kitchen, east of the hall.</stage>
  </hint>
  <hint if="not earned played-waltz">
    <stage>The little girl upstairs misses a tune.</stage>
    <stage>Ask for a hint in the Music Room, west of the Colonel.</stage>
  </hint>
  <hint if="not earned gave-flower">
    <stage>The Captain's statue is holding something.</stage>
    <stage>Ask for a hint in the Chapel, west of the garden.</stage>
  </hint>
  <hint if="not earned wound-clock">
    <stage>It has been a minute to midnight for too long.</stage>
    <stage>Ask for a hint in the Great Hall.</stage>
  </hint>
  <hint if="not seen lamp-room">
    <stage>Something slid open upstairs when the clock struck.</stage>
    <stage>Ask for a hint on the Tower Stair, north of the gallery.</stage>
  </hint>
  <hint if="not earned lit-lamp">
    <stage>A ship is still looking for a light.</stage>
    <stage>Ask for a hint in the Lamp Room, at the top of the tower.</stage>
  </hint>
  <hint>
    <stage>You know enough. Lady Vane is waiting.</stage>
    <stage>Ask for a hint in the Great Hall.</stage>
  </hint>
</world>
