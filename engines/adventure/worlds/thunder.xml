<?xml version="1.0" encoding="UTF-8"?>
<world format="1" title="Stolen Thunder" author="Tricade" start="depot" minutes="90"
       blurb="A tall-tale Western. You are here to repossess a cloud.">
  <!--
    This file spoils the story. It has three acts: find the cloud, make her whole, and prove whose she is.

    Every puzzle is solved by examining, taking, using, giving or talking, so buttons are enough. Nothing can be
    dropped, and any sound that is still needed can be caught again, so there is no dead end.

    The last stage of a hint names rooms and quotes what to do or pick there. The tests follow those to the ending.
  -->
  <intro>
    The Continental Rain Company rents out weather, and when folks fall behind, it sends you. You have never come back
    empty-handed and never told a lie. You tried the second once and it didn't take.

    The town of Fair Enough owes three years on one cloud.
  </intro>

  <flag id="rod-balked"/>
  <flag id="poked-cloud"/>
  <flag id="got-biscuit"/>
  <flag id="weighed"/>
  <flag id="wound-devil"/>

  <!--
    In the jug: 0 nothing, 1 the dinner call, 2 the snore, 3 the reel, 4 the reel backward, 5 the town meeting, 6 the
    rustling.
  -->
  <counter id="sound" max="6"/>

  <verb id="take" patterns="catch/bottle/borrow {noun}"/>
  <verb id="put-in" patterns="catch/bottle {noun} in/with {second}"/>
  <verb id="enter" patterns="join {noun}"/>
  <verb id="open" patterns="uncork/unstop {noun}"/>
  <verb id="use" patterns="ring/dowse/lasso/weigh/ride {noun}, dowse with {noun}"/>
  <verb id="listen">You can hear the paint drying. It has been at it for years, and can't stop.</verb>
  <verb id="smell">Dust, with a note of other dust.</verb>
  <verb id="wait">You wait. The town has more practice.</verb>
  <verb id="fib" patterns="fib/bluff, tell/make a lie/fib/whopper/story, tell lies, tell a tall tale, make something up">
    You open your mouth, and the truth is standing in it.
  </verb>
  <verb id="order" patterns="buy/order/get/have a drink/whiskey/beer/round, buy/order drink/whiskey/beer, ask for a drink">
    Nobody in Fair Enough has poured anything in three years.
  </verb>
  <verb id="attack">The Company does its violence on paper.</verb>
  <verb id="sit">You sit a spell. It is what everybody else is doing, and it isn't finding any cloud.</verb>
  <verb id="drink">There's nothing in that but dry.</verb>

  <door id="shack-door" name="tin door" synonyms="padlock, lock" locked="yes" key="shack-key">
    <description>Stenciled "C.R.C. NOTHING IN HERE. APPLY TO AGENT FOR KEY."</description>
    <after verb="unlock">
      <move item="shack-key" to="nowhere"/>
      <say>The padlock falls to pieces from surprise, and takes the key with it.</say>
    </after>
  </door>

  <player>
    <item id="writ" name="writ" synonyms="paper, orders, warrant, fine print">
      <writing>
        "Bearer relieves all previous agents. Recover one cloud, Company-bred, WHOLE: with thunder, lightning and
        lining. Owing: three years' rain, at ten dollars the inch."
      </writing>
    </item>
    <item id="canteen" name="canteen" synonyms="water, flask">
      <description>
        Half full, which makes you the largest body of water in the county. It is stamped "For the agent, or a
        resident in distress."
      </description>
      <before verb="drink">
        <say>You take a sip. Somewhere, a dog looks up. It is still half full; Company canteens always are.</say>
      </before>
      <before verb="use, pour, open">
        <say>You'd best save it for whoever needs it worst. Around here that is a contest.</say>
      </before>
    </item>
  </player>

  <journal>
    <goal done="earned found-cloud">Find the cloud.</goal>
    <goal if="rod-balked" done="earned watered-fish">Find a better home for your water.</goal>
    <goal if="earned found-cloud" done="earned gave-thunder">Give Maybelle back her thunder.</goal>
    <goal if="earned found-cloud" done="earned gave-lightning">Give her back her lightning.</goal>
    <goal if="earned found-cloud" done="earned gave-lining">Give her back her silver lining.</goal>
    <goal if="veracity-bottle or round-dry" done="earned got-lightning">Top Veracity, and win the bottle.</goal>
    <goal if="rev-thunder" done="earned got-thunder">Find the Reverend another fearsome noise.</goal>
    <goal if="seen vault" done="earned got-lining">Redeem the silver in the vault.</goal>
    <goal if="seen trail" done="earned moved-mule">Move the mule.</goal>
    <goal if="whole" done="seen rim">See where Maybelle wants to take you.</goal>
    <goal if="seen rim" done="seen works">Find out what roars on the mesa.</goal>
    <goal if="seen works" done="earned stopped-fan">Stop the Company's fan.</goal>
    <goal if="pruitt-why or earned stopped-fan" done="earned got-book">See what the Company keeps past the fan.</goal>
    <goal if="earned got-book" done="ask-hearing">Take your case to the Judge.</goal>
    <goal if="ask-hearing" done="earned served-crail">Serve the summons on Crail.</goal>
    <goal if="ask-hearing" done="earned won-case">Answer the Company's three claims.</goal>
    <goal if="earned won-case" done="earned chose">Decide what becomes of Maybelle.</goal>
    <clue if="saw-fish">The catfish has never been wet.</clue>
    <clue if="saw-shadows">On Boot Hill, the shadows go looking for shade.</clue>
    <clue if="saw-mule">The mule is on the government map.</clue>
    <clue if="seen rock">Contrary Rock sends every sound back backward.</clue>
    <clue if="seen narrows">The echo in the Narrows is three years late.</clue>
    <clue if="seen box">The echo in Box Canyon is eleven years late, and heard the Company catch Maybelle.</clue>
    <clue if="saw-gauge">The Company's own gauge has been dry for three years.</clue>
    <clue if="wound-devil">The reel winds the dust devil up tighter.</clue>
    <clue if="earned got-book">The tally book shows that the Company made the drought.</clue>
  </journal>

  <!-- The railroad -->
  <room id="depot" name="Depot">
    <description>
      <if test="whole">A private car stands on the track to the east, sweating.<else/>Your train has left without
      quite stopping.</if> There is a platform, a sign, and a great deal of sky with nothing in it. The telegraph
      office is west, and the town is north.
    </description>
    <exit direction="north" to="front"/>
    <exit direction="west" to="office"/>
    <exit direction="east" to="car" if="whole" hidden="yes">It is two hundred miles to the next shade.</exit>
    <exit direction="south">That way the country gives up altogether.</exit>

    <item name="sign" scenery="yes">
      <description>"FAIR ENOUGH. Pop. 9. WE HAVE NO CLOUD." The last part is in fresher paint.</description>
    </item>
    <item name="sky" synonyms="sun" scenery="yes">
      <description>Blue from edge to edge, like a plate that's been licked.</description>
    </item>
    <item name="platform" synonyms="track, rails, train, private car, boards" scenery="yes">
      <description>
        The boards have shrunk so that you cross them one at a time. <if test="whole">The car on the track has frost
        on its windows, in August.<else/>The track runs east until it's ashamed to be seen.</if>
      </description>
    </item>
    <item id="spike" name="railroad spike" synonyms="iron, nail">
      <description>Six inches of iron. It would get a good noise out of something.</description>
    </item>
    <item id="gauge" name="rain gauge" synonyms="seal, wren, wrens, nest, glass">
      <description>
        Company issue, under a Company seal three years old. The glass holds no water and three wrens' nests, one on
        top of another.
      </description>
      <after verb="examine" once="saw-gauge"/>
    </item>
  </room>

  <room id="office" name="Telegraph Office">
    <description>
      One desk, one brass key, and a rack of yellow envelopes. Mr. Stopp, the operator, has been charged by the word
      for so long that it has got into his conversation.
    </description>
    <exit direction="east" to="depot"/>

    <before verb="send"><say>"LINE DOWN STOP," says Mr. Stopp. "LOCAL DELIVERY ONLY STOP ASK ME STOP."</say></before>

    <item name="desk" synonyms="brass key, telegraph" scenery="yes">
      <description>The key twitches now and then, like a dog dreaming.</description>
    </item>
    <item name="yellow envelopes" synonyms="rack, envelope" scenery="yes" plural="yes">
      <description>Each says "TELEGRAM. URGENT." No man living can leave one unopened.</description>
      <before verb="take">
        <say>"OFFICIAL USE ONLY STOP," says Mr. Stopp. "WILL ENCLOSE ANY PAPER ON REQUEST STOP."</say>
      </before>
    </item>
    <item id="stopp" name="Mr. Stopp" synonyms="operator, man, eyeshade" article="none" person="yes" scenery="yes">
      <description>A thin man under an eyeshade, with nothing on him he could have left out.</description>
      <before verb="talk"><say><vary>"AFTERNOON STOP."<or/>"YOU AGAIN STOP PLEASED STOP."</vary></say></before>
      <topic id="stopp-cloud" name="The cloud" if="not earned found-cloud">
        <say>"WHAT CLOUD STOP NEVER SAW HER STOP." He thinks. "IT STOP NEVER SAW IT STOP."</say>
      </topic>
      <topic id="stopp-water" name="Finding water here" words="dowser, rod" if="not earned found-door">
        <say>"HAD DOWSER STOP DIED STOP BOOT HILL BEHIND CHURCH STOP ROD STILL GOOD STOP."</say>
        <note>The dowser's rod is on Boot Hill, behind the church.</note>
      </topic>
      <topic id="stopp-agent" name="The last agent" words="pruitt">
        <say>"NAME OF PRUITT STOP WENT UP MESA THREE YEARS AGO STOP LADDER CAME DOWN WITHOUT HIM STOP."</say>
        <note>The last agent, Pruitt, went up the mesa and stayed.</note>
      </topic>
      <topic id="stopp-self" name="Does he ever say more?" words="ma, dunphy, love" once="yes">
        <say>
          "PROPOSED TO MRS DUNPHY ONCE STOP." He squares his envelopes. "SAID DON'T STOP. SHE MAY HAVE MEANT DON'T
          STOP. NO WAY TO TELL STOP."
        </say>
        <choice id="urge-stopp" name="Ask her again">
          <say>"COSTLY STOP," he says. But he gets out a blank form, and sits looking at it.</say>
        </choice>
        <choice id="spare-stopp" name="Some things are best left">
          <say>"AGREED STOP," he says, and for once it sounds like the end of a sentence.</say>
        </choice>
      </topic>
      <topic id="stopp-answer" name="Tell him what Ma meant" if="ma-stopp" once="yes">
        <say>
          He takes off his eyeshade, and you see that he has been young the whole time. "NINE YEARS," he says, and
          forgets to finish.
        </say>
      </topic>
      <topic id="stopp-crail" name="Superintendent Crail" if="whole and not earned served-crail">
        <say>"NEVER TOUCHES PAPER STOP LAWYERS ADVICE STOP EXCEPT TELEGRAMS STOP GRABS THOSE STOP."</say>
        <note>Crail will touch no paper but a telegram.</note>
      </topic>
      <before verb="give, show, use" noun="any"><say>"CANNOT SEND THAT STOP WIRE TOO NARROW STOP."</say></before>
    </item>

    <before verb="use, give, show, put-in" noun="summons, yellow-envelopes" if="has summons">
      <move item="summons" to="nowhere"/>
      <move item="telegram" to="player"/>
      <points id="sealed-summons" value="5"/>
      <say>
        Mr. Stopp reads the summons, slides it into a yellow envelope and licks the flap, which takes him three tries.

        "HA STOP," he says. "HA STOP HA STOP."
      </say>
    </before>
  </room>

  <room id="car" name="Private Car">
    <description>
      Ferns. Velvet. A fountain, indoors, running with nobody looking at it. <if test="crail in car">Superintendent
      Crail sits in a tub chair under a small personal drizzle.<else/>The tub chair is empty, and still damp from his
      drizzle.</if>
    </description>
    <exit direction="west" to="depot"/>

    <item name="ferns" synonyms="velvet" scenery="yes" plural="yes">
      <description>
        Each one drinks more than the town does. The velvet behind them is damp.
      </description>
    </item>
    <item name="fountain" synonyms="water" scenery="yes">
      <description>A marble boy, pouring out a week's supply a minute. It drains onto the track.</description>
      <before verb="drink, use"><say>There is a meter on it.</say></before>
    </item>
    <item name="drizzle" synonyms="tub chair, chair" scenery="yes">
      <description>It's about the size of a hat, and has a beaten look.</description>
    </item>

    <before verb="use, give, show" noun="telegram">
      <move item="telegram" to="nowhere"/>
      <move item="crail" to="court"/>
      <points id="served-crail" value="5"/>
      <say>
        "Urgent, you say?" You didn't, but he has it open already. He reads it. He looks at his own hand as if it had
        bitten him.

        "Served," he says. "By an employee." He stalks off to the courthouse, with the drizzle hurrying after.
      </say>
    </before>
  </room>

  <!-- The town -->
  <room id="front" name="Front Street">
    <description>
      The street is wide enough to turn a wagon in, and most wagons do. A fiddle is going in the saloon to the west.
      East is Ma Dunphy's porch, and north the square. A horse trough stands by, out of habit.
    </description>
    <exit direction="north" to="square"/>
    <exit direction="east" to="porch"/>
    <exit direction="south" to="depot"/>
    <exit direction="west" to="saloon" words="music, tune, sound, noise"/>
    <before verb="fill, drink" noun="horse-trough">
      <say>The trough has nothing in it but the habit.</say>
    </before>
    <before verb="fill" second="horse-trough"><say>The trough looks at your canteen, hopefully.</say></before>

    <item name="horse trough" synonyms="label" scenery="yes">
      <description>
        Somebody has lettered "WATER" on the bottom, so the horses will have something to read.
      </description>
    </item>
    <item name="street" synonyms="wagon, wagons, ruts, dust" scenery="yes">
      <description>The ruts come in, loop around, and leave deeper.</description>
    </item>
    <item name="storefronts" synonyms="buildings" scenery="yes" plural="yes">
      <description>All false fronts. A few have false backs too, and are just the two boards.</description>
    </item>
  </room>

  <room id="saloon" name="Saloon">
    <description>
      Veracity Jones keeps the bar, under a banner that says LIARS' CONTEST DAILY. <if test="earned got-lightning">The
      shelf behind her is bare and scorched.<else/>On the shelf behind her, one bottle flickers.</if> In the corner,
      Lupe is fiddling a reel.
    </description>
    <exit direction="east" to="front"/>

    <item name="banner" synonyms="bar, shelf, corner, contest" scenery="yes">
      <description>
        "Three rounds: DRY, HOT and SLOW. Top the house and take the bottle." The bar under it serves whiskey by the
        slice.
      </description>
    </item>
    <each-turn if="earned got-jug"><move item="lupes-jug" to="nowhere"/></each-turn>
    <before verb="listen"><say>It goes round and round to the right, and Lupe shows no sign of getting off.</say></before>
    <hint if="earned found-cloud and not earned got-jug">
      <stage>Lupe has something by his boot, and has been missing something since March.</stage>
      <stage>In the Saloon, "talk to Lupe". Pick "The jug by his boot", then "Applaud".</stage>
    </hint>
    <before verb="order">
      <say>Veracity cuts you a slice of whiskey, and says it's on the house. You pay, and leave it to soak.</say>
    </before>
    <before verb="fib">
      <say>You get as far as "Once," and have to take it back. Talk to Veracity: some truths will do as well.</say>
    </before>
    <before verb="dance">
      <say>The reel takes you twice round the room, to the right, and puts you back where it found you.</say>
    </before>
    <before verb="clap">
      <say>
        <if test="earned got-jug">Lupe nods. He is making the last lot last.<else/>Lupe's head comes up like an old
        horse's at a bugle. He has a story about that sound, if you ask him about his jug.</if>
      </say>
    </before>
    <before verb="enter" noun="banner">
      <say>"Entries are closed," says Veracity, which means they're open. Talk to her, and pick a round.</say>
    </before>
    <item id="prize" name="flickering bottle" synonyms="lightning, prize" scenery="yes">
      <description>Something thin and white is pacing up and down in there.</description>
      <before verb="take, use, open"><say>"That's the prize," says Veracity. "It's won, not fetched."</say></before>
    </item>
    <item id="reel" name="reel" synonyms="tune, music, fiddle" scenery="yes">
      <description>It goes round and round to the right, and takes your feet along.</description>
    </item>
    <item id="lupes-jug" name="jug by his boot" synonyms="clay jug" scenery="yes">
      <description>Clay, with a cork in it. Lupe keeps one foot against it, the way you would an old dog.</description>
      <before verb="take, open, use"><say>Lupe hooks it closer with his heel. You might ask him about it.</say></before>
    </item>
    <item id="lupe" name="Lupe" synonyms="fiddler, man" article="none" person="yes" scenery="yes">
      <description>
        An old man with a young elbow.<if test="not earned got-jug"> There is a clay jug by his boot.</if>
      </description>
      <before verb="talk"><say>He nods, in time, and plays on. The reel is the only answer he has.</say></before>
      <topic id="lupe-tune" name="The tune" words="reel, music">
        <say>
          "The Widdershins Reel, only I play it the other way. I knew forty tunes once, but the slow ones dried up.
          This one'll set anything spinning. I've seen it wind a watch."
        </say>
        <note>His reel sets things spinning, and can wind a watch.</note>
      </topic>
      <topic id="lupe-jug" name="The jug by his boot" if="not earned got-jug">
        <say>
          "Air's so dry here, a sound will keep. I had some applause put up in that, from a wedding. Took a little out
          every night." He plays a bar or two. "Ran out in March."
        </say>
        <choice id="tip-lupe" name="Offer him a Company voucher">
          <say>"Can't hear a voucher," says Lupe.</say>
        </choice>
        <choice id="clap-lupe" name="Applaud">
          <move item="jug" to="player"/>
          <points id="got-jug" value="5"/>
          <say>
            You clap until your hands smoke. Lupe shuts his eyes and stands in it.

            "I'd forgot it comes warm," he says. "Take the jug; I'm spoiled for canned. Use it near a sound and it'll
            hold it, one at a time. Then use it on whoever ought to hear."
          </say>
          <note>Use the jug near a sound to catch it, then on whoever should hear it.</note>
        </choice>
      </topic>
      <before verb="give, show, use" noun="any"><say>"Hands are full," says Lupe.</say></before>
    </item>
    <item id="veracity" name="Veracity Jones" synonyms="barkeep, bartender, woman" article="none" person="yes"
          scenery="yes">
      <description>
        She has the clear, steady gaze of a woman who has not told the truth since she was four.
      </description>
      <before verb="talk">
        <say>
          <vary>"Come in! We were just saying how we love the Company."<or/>"You look well," says Veracity.<or/>"Can't
          stop, I'm run off my feet."</vary>
        </say>
      </before>
      <topic id="veracity-cloud" name="The cloud" if="not earned found-cloud">
        <say>"Eloped with a balloonist. Wherever she is, it's nowhere near the opera house."</say>
        <note>The cloud is nowhere near the opera house. (She always lies.)</note>
      </topic>
      <topic id="veracity-bottle" name="The bottle" words="lightning, contest" if="not earned got-lightning">
        <say>
          "Buttermilk," she says. It cracks, and lights up her bones. "Top me three rounds and it's yours. I hear you
          can't lie, so you'd have to go and find things around here that are worse than I can make up."
        </say>
        <note>Top her three times with true things seen around town.</note>
      </topic>
      <topic id="round-dry" name="Round one: DRY" words="dry" if="not earned topped-dry">
        <say>
          "It's so dry here," says Veracity, "that I cried at my mother's funeral and had to be swept up after."
        </say>
        <choice id="dry-fish" name="The catfish" if="saw-fish">
          <points id="topped-dry" value="5"/>
          <say>
            You say there's a grown catfish in the river who had to have water explained to him.

            Lupe drops a note. "Round to the stranger," says Veracity. "I'm delighted."
          </say>
        </choice>
        <choice id="dry-shadows" name="The shadows" if="saw-shadows">
          <say>"That's heat, hon. Save it. We're on dry."</say>
        </choice>
        <choice id="dry-mule" name="The mule" if="saw-mule">
          <say>"That's only stubborn. We're on dry."</say>
        </choice>
        <choice id="dry-lie" name="Make something up">
          <say>
            You say it's so dry that it is well below the seasonal average. There is a silence.

            "Go examine the river," says Lupe, kindly.
          </say>
        </choice>
      </topic>
      <topic id="round-hot" name="Round two: HOT" words="hot" if="earned topped-dry and not earned topped-hot">
        <say>
          "It's so hot here," says Veracity, "that when old Ames died and went below, he sent back for his mittens,
          and the postage melted."
        </say>
        <choice id="hot-fish" name="The catfish">
          <say>"You've had your fish."</say>
        </choice>
        <choice id="hot-mule" name="The mule" if="saw-mule">
          <say>"He's not hot, he's just Senator."</say>
        </choice>
        <choice id="hot-shadows" name="The shadows" if="saw-shadows">
          <points id="topped-hot" value="5"/>
          <say>
            You say that on Boot Hill the shadows have left their posts to go and lie in the shade.

            "Never noticed," says Veracity, who takes them a fan on Sundays. "Two to you."
          </say>
        </choice>
        <choice id="hot-lie" name="Make something up">
          <say>
            You say it's so hot that you have thought of loosening your collar. Then you admit that you haven't.

            "Have a look around the graveyard," says Lupe.
          </say>
        </choice>
      </topic>
      <topic id="round-slow" name="Round three: SLOW" words="slow"
             if="earned topped-hot and not earned got-lightning">
        <say>
          She rolls up her sleeves. "It's so slow here that I was born on a Tuesday, and it's only just gone
          Wednesday."
        </say>
        <choice id="slow-mule" name="The mule" if="saw-mule">
          <say>"Slow's a kind of moving," says Veracity. "He don't qualify. There's slower behind him."</say>
        </choice>
        <choice id="slow-echo" name="The echo" if="seen narrows">
          <move item="prize" to="nowhere"/>
          <move item="lightning" to="player"/>
          <points id="got-lightning" value="10"/>
          <say>
            You say there's a town meeting in the Narrows that broke up three years ago, and the echo is only now
            getting to the vote.

            Veracity takes down the bottle. "I never once sat up nights with it," she says. "I won't miss the light.
            You tell her I'm not sorry."
          </say>
        </choice>
        <choice id="slow-lie" name="Make something up">
          <say>
            You start to, but it takes so long that she nearly gives you the round.

            "Try up the canyon," says Lupe.
          </say>
        </choice>
      </topic>
      <topic id="veracity-truth" name="Tell me one true thing" if="earned got-lightning" once="yes">
        <say>
          She wipes the bar a good while. "I like it here," she says, and has to go and lie down for a second.
        </say>
      </topic>
      <before verb="give, show, use" noun="any">
        <say>"Just what I always wanted," she says, handing it back.</say>
      </before>
    </item>

    <before verb="use, give" noun="jug" second="veracity"><say>"No outside sounds," says Veracity.</say></before>
    <before verb="use, give, fill, take, put-in" noun="jug, reel" if="has jug">
      <set counter="sound" to="3"/>
      <say>
        You <if test="sound over 0">shake out the jug, </if>hold <if test="sound over 0">it<else/>the jug</if> under
        the fiddle, and cork up eight bars of the reel. It tries to turn in your hands.
      </say>
    </before>
  </room>

  <room id="porch" name="Ma's Porch">
    <description>
      A boarding house, with a rocker worn out by the wind and an iron dinner triangle bolted to the beam.
      <if test="earned rang-dinner">Your spike hangs beside it.<else/>The string for its beater hangs
      empty.</if><if test="earned moved-mule"> The back half of a mule sticks out of the window.</if> The kitchen is
      east.
    </description>
    <exit direction="east" to="kitchen"/>
    <exit direction="west" to="front"/>

    <item name="rocker" synonyms="chair, boarding house, wind, rocking chair, door" scenery="yes">
      <description>
        The rocker is all of the boarding house that is not kitchen, and the door is never shut. It faces the mesa,
        where the wind comes from. The wind has come from there, and only there, for eleven years.
      </description>
    </item>
    <item id="triangle" name="dinner triangle" synonyms="beam, string, beater, iron, call" scenery="yes">
      <description>
        Every creature raised in this town comes running when it rings. <if test="earned rang-dinner">It is ready to
        ring again.<else/>It wants something iron to hit it with.</if>
      </description>
    </item>

    <before verb="use, put-on" noun="spike" second="rocker">
      <say>It goes "tock". You could get a better noise than that on this porch.</say>
    </before>
    <before verb="use, attack, knock, play, push, tie, put-on" noun="spike, triangle" if="has spike">
      <move item="spike" to="nowhere"/>
      <points id="rang-dinner" value="5"/>
      <say>
        You lay into the triangle with the spike, and hang it on the string after. The noise goes out over the town
        like a thrown stove. <if test="seen trail">Far to the north, a mule says something.<else/>Far to the north,
        something brays.</if>

        "DINNER!" calls a voice from the kitchen, much relieved.
      </say>
      <if test="has jug">
        <set counter="sound" to="1"/>
        <say>You have the jug handy, and cork up the tail end of the call.</say>
      </if>
    </before>
    <before verb="use, attack, knock, play, push, fill, take, put-in" noun="jug, triangle" if="earned rang-dinner">
      <if test="has jug">
        <set counter="sound" to="1"/>
        <say>You ring the triangle into the jug, and cork up a good loud dinner call.</say>
        <else/>
        <say>You ring it again. It's a pity that you have nothing to keep such a noise in.</say>
      </if>
    </before>
    <before verb="use, attack, knock, play, push" noun="jug, triangle">
      <say>Your knuckle gets a very small "tink" out of the triangle. It needs iron.</say>
    </before>
  </room>

  <room id="kitchen" name="Ma's Kitchen">
    <description>
      Ma Dunphy stands at a stove that she hasn't needed to light since May. The table is set for one lodger, and has
      been for three years. A prize ribbon hangs over the flour bin.
    </description>
    <exit direction="west" to="porch"/>

    <item name="stove" synonyms="oven" scenery="yes">
      <description>She keeps the butter in it. It's the coolest place in the house.</description>
    </item>
    <item name="table" synonyms="plate, lodger, place, card" scenery="yes">
      <description>
        The place card says "Mr. Pruitt". The plate has been dusted today. The lodger has not been down to it.
      </description>
    </item>
    <item name="prize ribbon" synonyms="flour bin" scenery="yes">
      <description>
        It is pinned to the flour bin. "Territorial Fair. First Prize, Biscuits. Also First Prize, Weights and
        Measures."
      </description>
    </item>
    <item id="ma" name="Ma Dunphy" synonyms="woman, cook, Mrs. Dunphy" article="none" person="yes" scenery="yes">
      <description>
        Five feet tall in any direction. She is looking at you as if you were a thing that could be fattened.
      </description>
      <before verb="talk">
        <say>
          <vary>"You're thin. Is that the Company's doing?"<or/>"Wipe your feet. No, leave it, it's all that's holding
          the floor down."</vary>
        </say>
      </before>
      <topic id="ma-dinner" name="Something to eat" words="dinner, biscuit, biscuits, food" if="not got-biscuit">
        <if test="earned rang-dinner">
          <set flag="got-biscuit"/>
          <move item="biscuit" to="player"/>
          <say>
            She puts a biscuit in your hand, and your hand goes down a foot. "One pound exactly, same as always. Miss
            Penhallow sets the bank's scales by them. No, don't bite it, dear, it's for keeping."
          </say>
          <else/>
          <say>
            "Nobody eats till the triangle's rung, and it can't be rung, because the beater melted. I don't make the
            rules." She does.
          </say>
        </if>
        <note>Dinner follows the triangle. Her biscuits weigh exactly a pound.</note>
      </topic>
      <topic id="ma-drought" name="Was it always this dry?" words="drought, river, cloud, rain">
        <say>
          "Lord, no. Wild clouds came over that mesa every spring, hundreds, with their calves. Then one year the wind
          turned around and they quit. And the very next week, along came your Company with one to rent. We thought it
          was such luck."
        </say>
        <note>The wild clouds quit when the wind turned. The Company came the next week.</note>
      </topic>
      <topic id="ma-mule" name="The mule" words="senator" if="seen trail and not earned moved-mule">
        <say>
          "Senator? I raised him from a bottle. He never moved for anything but my triangle, and it don't carry that
          far any more. You'd have to take the noise to him."
        </say>
        <note>The mule moves only for the dinner call, heard close up.</note>
      </topic>
      <topic id="ma-stopp" name="Mr. Stopp's proposal" if="stopp-self" once="yes">
        <say>
          "I said 'Don't stop,' as plain as day, and the fool put on his hat and went home. Nine years I've been
          waiting for the rest of that sentence."
        </say>
      </topic>
      <before verb="give, show, use" noun="any"><say>"That's nice, dear. Not on the table."</say></before>
    </item>
  </room>

  <room id="square" name="Pump Square">
    <description>
      <if test="earned won-case">Maybelle hangs over the pump and the iron ring, fat and dark, with Pilar holding her
      rope. There's a face at every window.<else/>The town pump stands in the middle, with a wreath on it. Beside it
      is an iron ring, big enough to moor a steamboat.</if> The bank is west, the courthouse east, and High Street
      north.
    </description>
    <exit direction="north" to="high"/>
    <exit direction="east" to="court"/>
    <exit direction="south" to="front"/>
    <exit direction="west" to="bank"/>

    <item name="town pump" synonyms="wreath, handle" scenery="yes">
      <description>The ribbon on the wreath says "We Did Not Know What We Had."</description>
      <before verb="use, pull, push">
        <say>You work the handle. The pump coughs, and asks you with its whole posture not to do that.</say>
      </before>
    </item>
    <item name="iron ring" synonyms="mooring" scenery="yes">
      <description>Rubbed bright by a rope, and all on the top side.</description>
    </item>
    <item name="windows" synonyms="window, face, faces" scenery="yes" plural="yes">
      <description>
        <if test="earned won-case">Nobody is telling you what to do. It is costing them something.<else/>A curtain
        drops in each as you look at it, like a piano being played.</if>
      </description>
    </item>
  </room>

  <room id="bank" name="Bank">
    <description>
      Miss Penhallow sits behind the counter, with a pair of brass scales and a framed rule.
      <if test="earned roped-lining and not earned got-lining">The silver lining bobs over her on its rope. </if>The
      vault, to the west, stands open to air.
    </description>
    <exit direction="east" to="square"/>
    <exit direction="west" to="vault"/>

    <item name="framed rule" synonyms="frame, counter" scenery="yes">
      <description>
        It hangs over the counter. "ANY PLEDGE MAY BE REDEEMED AT A DOLLAR AN OUNCE, AS WEIGHED. NO EXCEPTIONS."
      </description>
    </item>
    <item id="scales" name="brass scales" synonyms="pan, pans, scale" scenery="yes" plural="yes">
      <description>Fine enough to weigh a signature, and tell you if it's forged.</description>
      <before verb="use" if="not has biscuit"><say>"For pledges only," says Miss Penhallow. "Do ask."</say></before>
    </item>
    <item id="penhallow" name="Miss Penhallow" synonyms="banker, woman" article="none" person="yes" scenery="yes">
      <description>She parts her hair by counting.</description>
      <before verb="talk"><say>"Good afternoon," she says, having checked.</say></before>
      <topic id="bank-debt" name="The town's debt" words="money, cloud, company">
        <say>
          "Ten dollars the inch, and she was a generous cloud. Every time she saw us looking poorly, she rained, and
          we were ten dollars poorer. She would have loved us into the almshouse."
        </say>
        <note>The Company charged by the inch, and the cloud would not stop giving.</note>
      </topic>
      <topic id="bank-lining" name="The silver in the vault" words="lining, pledge"
             if="(seen vault or earned found-cloud) and not earned roped-lining">
        <say>
          "Pledged by the town, to meet the last bill. I should dearly like to give it back, but there is the rule: a
          dollar an ounce, as weighed. And I cannot weigh what is on the ceiling."
        </say>
        <note>The lining must come down and be weighed.</note>
      </topic>
      <topic id="bank-weigh" name="Weigh the lining" words="lining, scales, silver"
             if="earned roped-lining and not earned got-lining">
        <say>"By all means. How?"</say>
        <note>The lining must be tied to something of certified weight.</note>
        <choice id="weigh-alone" name="Lay it on the pan">
          <say>
            It gets up again. "It must sit still," says Miss Penhallow. "Tie it to something heavier, and I can
            subtract. Something certified, mind. I trust only one maker, and she runs the boarding house."
          </say>
        </choice>
        <choice id="weigh-thumb" name="Hold it down with a thumb">
          <say>"That comes to eleven dollars, and I should have to keep the thumb."</say>
        </choice>
        <choice id="weigh-biscuit" name="Tie it to the biscuit" if="has biscuit">
          <set flag="weighed"/>
        </choice>
      </topic>
      <before verb="give, show, use" noun="any"><say>"I could not lend on that."</say></before>
    </item>

    <before verb="use, give, show, put-on, tie, attach" noun="biscuit, scales, tethered-lining" if="has biscuit">
      <if test="earned roped-lining">
        <set flag="weighed"/>
        <else/>
        <say>
          "One pound," says Miss Penhallow fondly, without weighing it. "Keep it by you. One never knows when
          something will need holding down."
        </say>
      </if>
    </before>
  </room>

  <room id="vault" name="Vault">
    <description>
      Steel shelves hold the town's valuables: a photograph of a lake, and an umbrella.
      <if test="earned roped-lining">There's a clean patch on the ceiling.<else/>Twelve feet up, something silver lies
      spread out on the ceiling.</if>
    </description>
    <exit direction="east" to="bank"/>

    <item name="photograph" synonyms="lake, steel shelves, valuables" scenery="yes">
      <description>
        A lake, alone on the steel shelves: all the valuables that the town has. Worn soft with handling. People come in
        on their birthdays.
      </description>
    </item>
    <item name="umbrella" scenery="yes">
      <description>Held in trust for a minor, until she is old enough to be told what it's for.</description>
      <before verb="take, open, use"><say>"Not in my lifetime," calls Miss Penhallow.</say></before>
    </item>
    <item name="ceiling" synonyms="patch" scenery="yes">
      <description>Out of anybody's reach, which is the idea of a ceiling.</description>
    </item>
    <item id="high-lining" name="silver lining" synonyms="something silver" scenery="yes">
      <description>
        Thin as breath and cloud-shaped. It is trying to fall up. A cowhand would have it down in one throw.
      </description>
    </item>

    <before verb="use, throw, tie, take, pull" noun="rope, high-lining" if="has rope">
      <move item="rope" to="nowhere"/>
      <move item="high-lining" to="nowhere"/>
      <move item="tethered-lining" to="bank"/>
      <points id="roped-lining" value="5"/>
      <say>
        You rope the lining on the first throw, having once repossessed a rodeo. Miss Penhallow comes in, says "Not
        until it's weighed," and leads it out to her counter.
      </say>
    </before>
    <before verb="use, take, pull, climb" noun="high-lining">
      <say>It is six feet past your best jump. You'd need a rope.</say>
    </before>
  </room>

  <room id="court" name="Courthouse">
    <description>
      <if test="whole">Judge Boone is upright on the bench, three years rested and looking for somebody to spend it
      on.<else/>Judge Boone lies along the bench, asleep. Her snore is like the Day of Judgment being moved
      downstairs.</if> The flag stirs over an empty jury box.<if test="crail in court"> Superintendent Crail stands at
      the rail.</if>
    </description>
    <exit direction="west" to="square"/>

    <item name="bench" synonyms="rail, jury box, flag, note" scenery="yes">
      <description>
        The flag goes out and in with the snoring, and nobody is in the jury box to see. A note is tacked to the bench:
        "Adjourned until it thunders."
      </description>
    </item>
    <item id="snore" name="snore" synonyms="snoring, noise, day of judgment" scenery="yes">
      <description>
        It starts below the floor, gathers wrath, and ends in a kind of doom. It would put the fear of God into
        anybody.
      </description>
    </item>
    <item id="judge" name="Judge Boone" synonyms="woman, boone" article="none" person="yes" scenery="yes">
      <description>
        <if test="whole">Seventy, with a pillow crease down one cheek like a dueling scar.<else/>A small woman, to be
        making all that.</if>
      </description>
      <before verb="talk, wake, touch, push" if="not whole">
        <say>You might as well nudge a mountain. The note on the bench says what it would take.</say>
      </before>
      <before verb="talk">
        <say>
          <if test="earned won-case">"Case is closed. Go see to your cloud."<else/>"Speak up, and be
          interesting."</if>
        </say>
      </before>
      <topic id="ask-hearing" name="Ask for a hearing" words="case, summons, cloud, company" if="whole" once="yes">
        <move item="summons" to="player"/>
        <say>
          "Company's own agent, against the Company? I'm glad I got up." She scribbles. "Put that summons in Crail's
          hand.

          "He'll claim three things; they always do. That they bred her, that this was always desert, and that you all
          owe for the rain. Bring me an answer to each."
        </say>
        <note>
          Crail will claim that the Company bred her, that this was always desert, and that rain is owed for.
        </note>
      </topic>
      <topic id="claim-bred" name="First claim: we bred her" words="first, bred"
             if="earned served-crail and not earned answered-bred">
        <say>
          "The animal was foaled at our works in St. Louis," says Crail. "I defy anyone to produce a witness who says
          otherwise."
        </say>
        <choice id="bred-writ" name="Show the writ">
          <say>
            "Says here 'Company-bred'," says the Judge. "Whose side are you on? Get me somebody who was there, eleven
            years back. Or something that heard."
          </say>
        </choice>
        <choice id="bred-book" name="Show the tally book" if="has book">
          <say>"Plenty here on wind, and the page on livestock's torn out. Hold on to it. I want a witness."</say>
        </choice>
        <choice id="bred-jug" name="Uncork the jug">
          <if test="sound is 6">
            <points id="answered-bred" value="5"/>
            <say>
              The Judge swears in the jug. "Rope the little one," it says, in Crail's voice. "Never mind the mother."

              "Hearsay!" says Crail.

              "It's the only pure hearsay I ever met," says the Judge, "and I'll allow it."
            </say>
            <else/>
            <say>
              <if test="sound is 5">"That's us, three years ago, and I'm not proud of it. Go back further."<else/>The
              Judge hears the jug out. "Witness is excused. Fill it with something that was around eleven years ago.
              The canyon never forgets a thing."</if>
            </say>
          </if>
        </choice>
      </topic>
      <topic id="claim-desert" name="Second claim: it was desert" words="second, desert"
             if="earned served-crail and not earned answered-desert">
        <say>"This was a desert," says Crail, "by act of God. We merely came to its relief."</say>
        <choice id="desert-fish" name="Mention the catfish">
          <say>
            "Shows there was a river," says the Judge. "Don't show who took it. That wind comes off the mesa; has
            anybody looked?"
          </say>
        </choice>
        <choice id="desert-gauge" name="Show the rain gauge" if="has gauge">
          <say>"That says it's dry, which the court had noticed. I want to know who made it so."</say>
        </choice>
        <choice id="desert-book" name="Show the tally book" if="has book">
          <move item="book" to="nowhere"/>
          <points id="answered-desert" value="5"/>
          <say>
            "'Drought, installation of, four hundred dollars,'" reads the Judge. "Approved, J. Crail. Is that how God
            spells it?"

            Crail's drizzle edges away from him.
          </say>
        </choice>
      </topic>
      <topic id="claim-owed" name="Third claim: they owe us" words="third, owe, debt"
             if="earned served-crail and not earned answered-owed">
        <say>
          "A contract is a contract," says Crail. "Three years' rain, at ten dollars the inch. I accept no figures but
          the Company's own."
        </say>
        <choice id="owed-plea" name="Plead for mercy">
          <say>
            You do it in full, with subheadings. "Lovely," says the Judge. "How many inches? Don't the Company measure
            it someplace?"
          </say>
        </choice>
        <choice id="owed-writ" name="Show the writ">
          <say>"That gives the price of an inch. It don't say how many fell."</say>
        </choice>
        <choice id="owed-gauge" name="Show the rain gauge" if="has gauge">
          <move item="gauge" to="nowhere"/>
          <points id="answered-owed" value="5"/>
          <say>
            The Judge inspects the Company's seal, and then the Company's glass. "I make it no inches and three wrens'
            nests. At ten dollars the inch, that's nothing. Can the town raise nothing?"

            "Just about," calls Miss Penhallow, across the square.
          </say>
        </choice>
      </topic>
      <before verb="give, show, use" noun="any">
        <say>
          <if test="whole">"All in its turn. Talk to me, and bring it up under the right claim."<else/>It is sucked an
          inch toward her, and blown back.</if>
        </say>
      </before>
    </item>

    <before verb="use, give, fill, take, put-in" noun="jug, snore" if="has jug and not whole">
      <set counter="sound" to="2"/>
      <say>
        You wait for a big one, and get the cork in behind it. The jug goes on growling, with the snore inside.
      </say>
    </before>
  </room>

  <room id="high" name="High Street">
    <description>
      Four inches higher than Front Street, and never lets it forget. The church is west. The opera house is boarded
      up, with an alley running east along its wall. To the north, a bridge crosses nothing.
    </description>
    <exit direction="north" to="riverbed" words="bridge"/>
    <exit direction="east" to="alley"/>
    <exit direction="south" to="square"/>
    <exit direction="west" to="church"/>

    <item name="opera house" synonyms="boards, wall, notice" scenery="yes">
      <description>
        "CLOSED FOR REHEARSAL," says a notice three years old. The nails in the boards are rusty. You haven't seen
        rust since Kansas.
      </description>
      <before verb="open, enter, use, knock">
        <say>"Nobody's here!" calls a child's voice. The boards are sound.</say>
      </before>
    </item>
    <item name="steeple" synonyms="church" scenery="yes">
      <description>It has lost most of its shingles, from the inside.</description>
    </item>
    <item name="bridge" scenery="yes">
      <description>They keep it painted, in case.</description>
    </item>
  </room>

  <room id="church" name="Church">
    <description>
      The pews have all been blown to the back wall, and the windows are out. Reverend Small stands in the pulpit,
      <if test="earned got-thunder">practicing<else/>beside a hatbox that mutters</if>. A door leads west to Boot
      Hill.
    </description>
    <exit direction="east" to="high"/>
    <exit direction="west" to="boot-hill"/>

    <item name="pews" synonyms="pew, wall, windows, door" scenery="yes" plural="yes">
      <description>
        The hymnals are nailed down, and so is one hat. The windows and the door are held on with rope.
      </description>
    </item>
    <item name="pulpit" scenery="yes">
      <description>Built for a bigger man. There's a crate inside to stand on.</description>
    </item>
    <item id="pulpit-box" name="hatbox" synonyms="box, thunder" scenery="yes">
      <description>It is tied down with harness, and every so often it clears its throat.</description>
      <before verb="take, open, use"><say>"Please don't," says the Reverend, and knocks you flat.</say></before>
    </item>
    <item id="reverend" name="Reverend Small" synonyms="preacher, man, parson" article="none" person="yes"
          scenery="yes">
      <description>A mild little man, like something that lives in a flour bin.</description>
      <before verb="talk">
        <say>
          <if test="earned got-thunder">"Bless you," he says. You have to lean in.<else/><vary>"Good afternoon," he
          says, and a shingle leaves the roof.<or/>"Do sit down," he says, and you are.</vary></if>
        </say>
      </before>
      <topic id="rev-voice" name="His voice" words="hatbox, box"
             if="not earned found-cloud and not earned got-thunder">
        <say>"A gift from above," he says, and the bell rings by itself. He blushes. "Fairly directly."</say>
      </topic>
      <topic id="rev-thunder" name="You stole her thunder" words="thunder, hatbox, box, voice"
             if="earned found-cloud and not earned got-thunder">
        <say>
          "I was only to mind it. But I'd preached twenty years, and one Sunday I lifted the lid a crack, and they
          looked up." Plaster sifts down. "I'd give it back for any other noise that would put the fear of God in
          them. I cannot go back to being talked over."
        </say>
        <note>He will trade the thunder for another noise that puts the fear of God in people.</note>
      </topic>
      <topic id="rev-sermon" name="Sunday's sermon" if="earned got-thunder">
        <say>
          "The still, small voice," he whispers. "I shall do the earthquake with the Judge, and then just say the rest
          myself. I think it may be rather good."
        </say>
      </topic>
      <before verb="give, show, use" noun="any"><say>"The plate comes round on Sunday."</say></before>
    </item>

    <before verb="use, give, show, open, pour" noun="jug" if="not earned got-thunder">
      <if test="sound is 2">
        <set counter="sound" to="0"/>
        <move item="pulpit-box" to="nowhere"/>
        <move item="thunder" to="player"/>
        <points id="got-thunder" value="10"/>
        <say>
          You draw the cork. The Judge's snore rolls down the aisle, and a mouse comes out of the organ and confesses.

          "Oh, my," says the Reverend, decanting it into the font. "Oh, that's Deuteronomy." He unbuckles the hatbox
          and hands it over. "Her thunder. Tell her it was an honor."
        </say>
        <else/>
        <say>
          <if test="sound is 0">"An empty vessel," says the Reverend. "I have a sermon on
          those."</if><if test="sound is 1">You let out a little dinner call. "That would empty the church. I need
          dread."</if><if test="sound is 3 or sound is 4">You let out a bar of fiddle. "That leads to dancing. I need
          dread."</if><if test="sound is 5">You let out a little town meeting. "Dreadful, but not in the way I
          need."</if>
        </say>
      </if>
    </before>
  </room>

  <room id="boot-hill" name="Boot Hill">
    <description>
      A dozen headboards stand in the full sun, and not one has a shadow. The shadows are all over by the dead
      cottonwood. The newest grave is the dowser's.
    </description>
    <exit direction="east" to="church"/>

    <item name="shadows" synonyms="shadow, shade, cottonwood, tree, sun" scenery="yes" plural="yes">
      <description>
        They have left their posts and crowded under the cottonwood, to lie in the shade. Yours is edging that way
        too.
      </description>
      <after verb="examine" once="saw-shadows">
        <say>You could not have made that up. You make a note of it.</say>
      </after>
    </item>
    <item name="headboards" synonyms="headboard, graves" scenery="yes" plural="yes">
      <description>"Thirst." "Thirst." "Shot (thirsty)." "Drowned, 1871, and we still talk about it."</description>
    </item>
    <item id="boot-hill-grave" name="dowser's grave" synonyms="dowser, epitaph" scenery="yes">
      <description>
        "ELI WICK, DOWSER. Borrow the rod. It points to the nearest water, and it took me forty years to think of
        leaving my flask at home."
      </description>
    </item>
    <item id="rod" name="dowsing rod" synonyms="fork, stick, hazel">
      <presence>A dowsing rod is stuck in it, for a marker.</presence>
      <description>A hazel fork, lean and keen as a bird dog. Use it anywhere, and it will point.</description>
    </item>
  </room>

  <!-- The opera house -->
  <room id="alley" name="Playbill Alley">
    <description>
      The opera house wall is pasted over with playbills, hundreds of them, six deep. <if test="earned found-door">One
      hangs in rags around a stage door, to the east.<else/>If there was ever a stage door, it's under there
      somewhere.</if>
    </description>
    <exit direction="east" to="stage" if="earned found-door" hidden="yes">
      You walk into "Hamlet, With Live Bear".
    </exit>
    <exit direction="west" to="high"/>

    <item name="playbills" synonyms="playbill, wall, posters, opera house, stage door, rags" scenery="yes"
          plural="yes">
      <description>
        They hang in rags down the opera house wall. "Hamlet, With Live Bear." "The Bear, Alone." <if test="earned
        found-door">The door was behind "The Tempest".<else/>You could peel for a month. If there's anything damp behind
        them, a dowser would know where.</if>
      </description>
      <before verb="take, pull, search, open, use, enter" if="not earned found-door">
        <say>You peel off a soprano, and find a juggler. It's no good without knowing where to look.</say>
      </before>
      <before verb="open, use, enter"><teleport to="stage"/></before>
    </item>

    <before verb="use, wave" noun="rod" if="earned watered-fish and not earned found-door">
      <points id="found-door" value="5"/>
      <say>
        The rod hauls you down the alley and stabs clean through "The Tempest". The paper is soft. Behind it is a
        stage door, with moss on the hinges.
      </say>
    </before>
  </room>

  <room id="stage" name="Stage">
    <description>
      The air is cool, and there are mushrooms in the footlights. A painted ocean hangs at the back.
      <if test="pilar in stage">A girl in galoshes <if test="tell-truth">stands by<else/>guards</if> the ladder to the
      fly loft.<else/>A ladder goes up to the fly loft.</if>
    </description>
    <exit direction="west" to="alley"/>
    <exit direction="up" to="loft" if="tell-truth">"Cast and crew only," says the girl. "State your business."</exit>

    <item name="mushrooms" synonyms="footlights, air" scenery="yes" plural="yes">
      <description>
        They have come up among the footlights. The only crop in the county.
      </description>
    </item>
    <item name="painted ocean" synonyms="backdrop, sea" scenery="yes">
      <description>Done by somebody who had it described to him. It has a fence around it.</description>
    </item>
    <item name="ladder" synonyms="fly loft" scenery="yes">
      <description>
        It goes up to the fly loft. The rungs are slick.
      </description>
      <before verb="climb, use" if="tell-truth"><teleport to="loft"/></before>
      <before verb="climb, use"><say>The girl is in the way, and wants a word first.</say></before>
    </item>
    <item id="rope" name="coil of rope" synonyms="lasso, lariat, loop">
      <description>Left over from a Wild West show, with the loop still in it.</description>
    </item>
    <item id="pilar" name="Pilar" synonyms="girl, child, galoshes" article="none" person="yes" scenery="yes">
      <description>
        About ten. She has wet hair, a head cold, and the only galoshes in four hundred miles.
      </description>
      <before verb="talk">
        <say>
          <if test="earned won-case">Pilar has the rope wound twice around her hand.<else/><vary order="first">"I'm
          Pilar. I'm the stage manager. I haven't got a cold."<or/>Pilar sniffs.</vary></if>
        </say>
      </before>
      <topic id="pilar-business" name="State your business" words="cloud, ladder, loft" if="not tell-truth">
        <say>She folds her arms. "Well?"</say>
        <choice id="tell-critic" name="I'm a theater critic">
          <say>
            You get as far as "theat", and your ears catch fire. "That's the worst I ever saw," says Pilar, "and I saw
            the bear."
          </say>
        </choice>
        <choice id="tell-truth" name="I've come to take the cloud">
          <say>
            "Huh. The last one said he was a critic." She looks at where your canteen used to be. "And you gave Gerald
            your water.

            "Go up, then. It's only props up there. You'll never tell which. I mean, they all are."
          </say>
        </choice>
      </topic>
      <topic id="pilar-why" name="What happened to her?" words="maybelle, cloud"
             if="earned found-cloud and not whole">
        <say>
          "She wouldn't stop raining on us, and we couldn't pay. So the grown-ups took her apart, so she couldn't.
          They all cried, and it didn't even show." She wipes her nose. "The Reverend's got the thunder. Miss Jones
          has the lightning. The lining's in the bank."
        </say>
        <note>The thunder is at the church, the lightning in the saloon, and the lining in the bank.</note>
      </topic>
      <topic id="pilar-deal" name="Why help me?" if="earned found-cloud and not earned won-case">
        <say>
          "Your paper says she has to be whole. I want her whole. After that we're enemies." She thinks. "Unless
          you've changed by then. People do, in the third act."
        </say>
      </topic>
      <topic id="pilar-mesa" name="What does she want?" words="mesa, maybelle" if="whole and not earned won-case">
        <say>
          "The mesa. She always leaned that way, even on the ring. Go up from the loft and she'll carry you. And
          whatever you find, take it to the Judge. She's awake now. Everybody is."
        </say>
        <note>Maybelle will carry you up from the loft. The Judge should hear of it.</note>
      </topic>
      <topic id="pilar-wish" name="What would you do?" words="maybelle, cloud" if="earned won-case">
        <say>
          "If she stays, we get rain for sure. Not a river, but enough. If she goes, she might fetch the others, or
          she might just go." The rope creaks. "I want her to stay so much that I think it's probably wrong. You
          pick."
        </say>
      </topic>
      <before verb="give, show, use" noun="thunder, lightning, lining">
        <say>"Don't give it to me. Give it to her!"</say>
      </before>
      <before verb="give, show, use" noun="any"><say>"Props go on the prop table."</say></before>
    </item>
  </room>

  <room id="loft" name="Fly Loft">
    <description>
      A catwalk among the ropes, under <if test="whole">a new hole in the roof<else/>the roof</if>.
      <if test="not earned found-cloud">Three stage clouds wait here for their cue: a pink one, a white one and a gray
      one.<else/>Two stage clouds hang here.<if test="not earned won-case"> Maybelle <if test="whole">is straining up
      toward the sky, and has made a place for you to sit<else/>droops beside them</if>.</if></if>
    </description>
    <exit direction="down" to="stage"/>
    <exit direction="up" to="rim" if="whole and not earned won-case" hidden="yes">You'd need something to ride.</exit>

    <item name="catwalk" synonyms="ropes, roof, rail, pulley, hole, sky, place" scenery="yes">
      <description>Everything up here hangs from a pulley, or ought to.</description>
    </item>
    <item id="pink-cloud" name="pink cloud" synonyms="stage clouds" scenery="yes">
      <description>Plump and rosy, with a cherub's foot still stuck in it. Its rope runs up to a pulley.</description>
    </item>
    <item id="white-cloud" name="white cloud" synonyms="stage clouds" scenery="yes">
      <description>
        The very picture of a cloud. It even has a bead of dew on it. Its rope runs up to a pulley.
      </description>
    </item>
    <item id="gray-cloud" name="gray cloud" synonyms="grey cloud, stage clouds, tag" scenery="yes">
      <description>
        A shabby thing like a dead mattress, with a tag that says "PROP". Its rope runs down to the rail. Use your
        head, and then your hand.
      </description>
    </item>

    <before verb="use, touch, take, pull, push, talk, attack, search" noun="pink-cloud, white-cloud">
      <say>Canvas and chicken wire. It swings on its rope, the way a thing does when it's being held up.</say>
    </before>
    <before verb="use, wave" noun="rod" second="gray-cloud"><set flag="poked-cloud"/></before>
    <before verb="use, wave" noun="rod">
      <say>It's so damp up here that the rod just wags. You'll have to look the clouds over, and try one.</say>
    </before>
    <before verb="use, touch, take, pull, push, talk, attack, search" noun="gray-cloud">
      <set flag="poked-cloud"/>
    </before>
    <before verb="use, give, show, open, put-in, put-on" noun="thunder" if="earned found-cloud">
      <move item="thunder" to="nowhere"/>
      <points id="gave-thunder" value="5"/>
      <say>
        You lift the lid, and the thunder rolls out and climbs into her like a dog into a bed. She tries it over
        quietly. Dust jumps on the catwalk.
      </say>
    </before>
    <before verb="use, give, show, open, put-in, put-on" noun="lightning" if="earned found-cloud">
      <move item="lightning" to="nowhere"/>
      <points id="gave-lightning" value="5"/>
      <say>
        You draw the cork. The lightning goes twice around the loft and home. She flickers all through, and your hair
        stands up to see.
      </say>
    </before>
    <before verb="use, give, show, put-in, put-on" noun="lining" if="earned found-cloud">
      <move item="lining" to="nowhere"/>
      <points id="gave-lining" value="5"/>
      <say>
        You hold the lining like a coat, and she backs into it. Her edges come up bright. It's remarkable how much
        better everything looks.
      </say>
    </before>
  </room>

  <!-- The river and the canyon -->
  <room id="riverbed" name="Riverbed">
    <description>
      The Plenty River is all here but the water: banks, stones, a No Fishing sign. A catfish
      <if test="earned watered-fish">sits in a puddle under the bridge, thinking it over<else/>lies panting in the
      dust under the bridge</if>. A trail climbs north.
    </description>
    <exit direction="north" to="trail"/>
    <exit direction="south" to="high"/>

    <hint if="not earned watered-fish">
      <stage>Your canteen is for "a resident in distress", and one lives here.</stage>
      <stage>In the Riverbed, "give canteen to catfish".</stage>
    </hint>
    <item name="No Fishing sign" scenery="yes">
      <description>Under it, somebody has added "NO KIDDING."</description>
    </item>
    <item name="stones" synonyms="banks, bridge, dust, plenty river, puddle" scenery="yes" plural="yes">
      <description>
        They lie in the dust from bank to bank, and on under the bridge. Worn round by something. The children are told
        it was mice.
      </description>
    </item>
    <item id="catfish" name="catfish" synonyms="fish, gerald, collar" person="yes" scenery="yes">
      <description>
        His collar says GERALD. He was hatched after the river left, and gets around on his elbows.
        <if test="earned watered-fish">Until today he had never been wet.<else/>He has never been wet, and he is a
        resident in distress if you ever saw one.</if>
      </description>
      <after verb="examine" once="saw-fish"/>
      <before verb="talk">
        <say>
          <if test="earned watered-fish">He blows a bubble, and looks at you to see if that's normal.<else/>He coughs
          up a little dust, and looks at your canteen with a feeling he can't name.</if>
        </say>
      </before>
      <before verb="give, show, use" noun="any"><say>Gerald sniffs it politely.</say></before>
    </item>

    <before verb="use, pour" noun="canteen" second="no-fishing-sign, stones">
      <say>That has got used to being dry. Somebody here has not.</say>
    </before>
    <before verb="use, give, pour, show, open" noun="canteen">
      <move item="canteen" to="nowhere"/>
      <set flag="saw-fish"/>
      <points id="watered-fish" value="5"/>
      <say>
        You empty the canteen over the catfish. He screams. You explain what it is. He lies still a moment, and then a
        look comes over him of a fellow finding out what his whole body is for.

        You leave him the canteen to sleep in. You are now as dry as anybody.
      </say>
    </before>
  </room>

  <room id="trail" name="Canyon Trail">
    <description>
      The trail squeezes north between two boulders. <if test="earned moved-mule">There are four deep hoofprints in
      the gap, and a long streak of dust toward town.<else/>The gap is exactly one mule wide, and has a mule in
      it.</if>
    </description>
    <exit direction="north" to="rock" if="earned moved-mule">The mule has the floor, and does not yield.</exit>
    <exit direction="south" to="riverbed"/>

    <item name="boulders" synonyms="boulder, gap, trail, hoofprints, dust, streak" scenery="yes" plural="yes">
      <description>
        Of the things that have stood in this gap, the boulders are thought the more open to reason.
      </description>
    </item>
    <item id="mule" name="mule" synonyms="senator, marker, halter" person="yes" scenery="yes">
      <description>
        His name is Senator. He has stood here so long that the government survey put a brass marker on him, and he's
        on the map as a hill. His halter says "Return to Ma Dunphy."
      </description>
      <after verb="examine" once="saw-mule"/>
      <before verb="talk">
        <say>
          <vary>You put your case. He takes it under advisement.<or/>You say "Giddap." He refers it to a
          committee.</vary>
        </say>
      </before>
      <before verb="push, pull, use, attack, climb, take">
        <say>You'd have better luck with the boulders. He will go when he's called to something better.</say>
      </before>
      <before verb="give, show, use" noun="biscuit">
        <say>He knows that biscuit, and his ears come up. But he was raised not to eat before the triangle.</say>
      </before>
      <before verb="give, show, use" noun="any"><say>He is not to be bought with that.</say></before>
    </item>

    <before verb="use, give, show, open, pour" noun="jug" if="not earned moved-mule">
      <if test="sound is 1">
        <set counter="sound" to="0"/>
        <move item="mule" to="nowhere"/>
        <move item="fed-mule" to="porch"/>
        <points id="moved-mule" value="10"/>
        <say>
          You uncork the dinner call beside his ear. There is a bang, and a mule-shaped hole in the air.

          The map of the Territory is now wrong, and the way north is open.
        </say>
        <else/>
        <say>
          <if test="sound is 0">The jug is empty. He has heard that speech before.<else/>You let a little out. He
          listens with one ear. It isn't what he has been waiting to hear all these years, and you can hear his
          stomach say so.</if>
        </say>
      </if>
    </before>
  </room>

  <room id="rock" name="Contrary Rock">
    <description>
      A red cliff leans over the canyon mouth, the wrong way. Your footsteps come back from it toe first. There's a
      tourist's plaque, and the canyon goes on north.
    </description>
    <exit direction="north" to="narrows"/>
    <exit direction="south" to="trail"/>

    <item name="plaque" synonyms="tourist" scenery="yes">
      <description>
        "CONTRARY ROCK returns every sound backward. Try it! Ladies are asked not to say 'stressed' before lunch."
      </description>
    </item>
    <item id="cliff" name="red cliff" synonyms="rock, echo, canyon, mouth, footsteps" scenery="yes">
      <description>"Hello," you say. "Olleh," says the cliff, like it was obvious.</description>
      <before verb="talk, use, listen">
        <say>
          <vary>"Was it a rat I saw?" you call. The cliff is quiet a while, and then says it back,
          annoyed.<or/>"Star!" you call. "Rats!" says the cliff.</vary>
        </say>
      </before>
    </item>

    <before verb="use, open, pour, fill, show" noun="jug">
      <if test="sound is 3">
        <set counter="sound" to="4"/>
        <points id="turned-reel" value="5"/>
        <say>
          You let the reel out at the cliff, and catch it on the bounce. It comes back last note first, turning to the
          left. Your bootlaces come undone.
        </say>
        <else/>
        <say>
          <if test="sound is 0">The jug is empty. The cliff sends the silence back the other way
          around.</if><if test="sound is 1">You bounce a little dinner call off the cliff, and feel you have just been
          un-fed. You keep the rest.</if><if test="sound is 2">You bounce a little snore off the cliff. It's much the
          same from either end.</if><if test="sound is 4">The reel is backward already. You leave well enough
          alone.</if><if test="sound over 4">You bounce a few words off the cliff. They make no more sense backward,
          so you keep the rest.</if>
        </say>
      </if>
    </before>
  </room>

  <room id="narrows" name="Narrows">
    <description>
      The walls are so close and crooked that an echo takes three years to get out. One is going by now: a town
      meeting. <if test="whole">To the east, the thunder has shaken a rockfall open.<else/>A rockfall blocks the way
      east.</if>
    </description>
    <exit direction="east" to="box" if="whole">
      It would take a clap of thunder to shift that, and a whole cloud to throw it.
    </exit>
    <exit direction="south" to="rock"/>

    <item id="meeting" name="echo" synonyms="town meeting, voices" scenery="yes">
      <description>
        "...can't pay for another drop..." "...only till times are better..." "...won't hurt her, will it?" "All in
        favor." Eight ayes, very low, and one small voice yelling no.
      </description>
      <before verb="listen, talk">
        <say>You can't get a word in. It was all settled three years ago; examine it, and hear how.</say>
      </before>
    </item>
    <item name="rockfall" synonyms="walls, rocks, way" scenery="yes">
      <description>
        <if test="whole">There's room to get by.<else/>Loosely stacked. One really good storm would do it.</if> The
        deeper you go, the older the echoes get.
      </description>
    </item>

    <before verb="use, open, throw" noun="thunder, lightning">
      <say>
        You let out a crack, and one pebble turns over. Nothing in a box or a bottle has any swing to it. Put the cloud
        back together, and she'll shift this from wherever she is.
      </say>
    </before>
    <before verb="use, fill, take, put-in" noun="jug, meeting" if="has jug">
      <set counter="sound" to="5"/>
      <say>You cork up a stretch of the town meeting. The jug feels heavier than it should.</say>
    </before>
  </room>

  <room id="box" name="Box Canyon">
    <description>
      The end of the line, where the oldest echo goes round and round. It has been here eleven years. Rusty stakes
      ring the sand, and a wisp of something is caught on a thorn bush.
    </description>
    <exit direction="west" to="narrows"/>

    <item id="rustling" name="old echo" synonyms="voices, voice, rustling" scenery="yes">
      <description>
        Horses, and men, and something small, thundering for its mother. Then a voice you know from the Company
        picnic: "Rope the little one. Never mind the mother. We'll say we bred it." It is Superintendent Crail.
      </description>
      <before verb="listen, talk">
        <say>Horses, ropes, and Crail's voice: "We'll say we bred it." A judge ought to hear this.</say>
      </before>
    </item>
    <item name="rusty stakes" synonyms="stake, sand" scenery="yes" plural="yes">
      <description>Company issue. You have driven a few like them yourself, and never asked what for.</description>
    </item>
    <item name="wisp" synonyms="thorn bush, something" scenery="yes">
      <description>A scrap of baby cloud, no bigger than a sock. Maybelle has a notch that shape.</description>
      <before verb="take"><say>It would go to nothing in your hand. The echo would travel better.</say></before>
    </item>

    <before verb="use, fill, take, put-in" noun="jug, rustling" if="has jug">
      <set counter="sound" to="6"/>
      <points id="caught-rustling" value="5"/>
      <say>
        You wait for it to come around, and cork up the whole thing, from "Rope the little one" on. You have a
        witness.
      </say>
    </before>
  </room>

  <!-- The mesa -->
  <room id="rim" name="Mesa Rim">
    <description>
      The town lies below like something spilled. Maybelle waits at the edge to take you down. A
      bearded man in the remains of a Company suit sits by a lean-to. <if test="earned stopped-fan">It is very quiet to
      the east.<else/>Something roars to the east.</if>
    </description>
    <exit direction="east" to="works"/>
    <exit direction="down" to="loft"/>

    <item name="lean-to" synonyms="edge, wind, roar" scenery="yes">
      <description>Built entirely of blank Company forms. It has stood three years, in triplicate.</description>
    </item>
    <item id="mount" name="Maybelle" synonyms="cloud" article="none" person="yes" scenery="yes">
      <description>
        <if test="earned stopped-fan">She has come out from behind her rock, and is sniffing the north.<else/>She keeps
        looking east, and flinching.</if>
      </description>
      <before verb="use, enter, climb"><teleport to="loft"/></before>
      <before verb="talk">
        <say>
          She rumbles. <if test="earned got-book">That book ought to go before a judge, and she is ready when you
          are.<else/>She has brought you as far as she can.</if>
        </say>
      </before>
    </item>
    <item id="pruitt" name="Pruitt" synonyms="man, agent, suit, beard" article="none" person="yes" scenery="yes">
      <description>
        His beard all points one way. It's like looking in a mirror that runs three years
        fast.<if test="not earned relieved-pruitt"> A key hangs around his neck.</if>
      </description>
      <before verb="talk">
        <say>
          <vary order="first">"Pruitt, Collections," he says. "Is it about my expenses?"<or/>"Colleague," says
          Pruitt.</vary>
        </say>
      </before>
      <topic id="pruitt-why" name="What is he doing here?" words="mesa, company, ladder">
        <say>
          "I noticed the wind never changed, and came up to see why. Then I saw why. I couldn't report it, and I
          couldn't not report it, so I've been sitting down." He nods east. "It's all in the tally book, in the shack
          past the fan."
        </say>
        <note>The proof is the tally book, in the shack past the fan.</note>
      </topic>
      <topic id="pruitt-fan" name="The roaring" words="fan, devil, wind" if="not earned stopped-fan">
        <say>
          "That's our fan. Blows the wild clouds off. There's a dust devil in it, wound up tight, and he can't stop.
          On still nights that fiddle carries up from town and winds him tighter. I've often thought, if only a tune
          could be played the other way."
        </say>
        <note>The fiddle winds the dust devil up. A tune going the other way might unwind him.</note>
      </topic>
      <topic id="pruitt-key" name="The key" words="shack" if="not earned relieved-pruitt">
        <say>
          "The shack? I can't give up a Company key until I'm relieved. In writing." His chin trembles. "I don't
          suppose you have anything in writing."
        </say>
        <note>He will give up the shack key when he is relieved in writing.</note>
      </topic>
      <topic id="pruitt-ma" name="Ma still sets his place" if="seen kitchen" once="yes">
        <say>
          He looks at the town for a long time. "I said I'd be back for supper," he says. "I'd hate to have misstated
          it."
        </say>
      </topic>
      <before verb="give, show, use" noun="any"><say>"I'd have to sign for it."</say></before>
    </item>

    <before verb="use, give, show" noun="writ" if="not earned relieved-pruitt">
      <move item="shack-key" to="player"/>
      <points id="relieved-pruitt" value="5"/>
      <say>
        "'Bearer relieves all previous agents,'" reads Pruitt. He reads it again. "Oh, I am," he says. "I am so
        relieved."

        He hands back the writ, with the key on top.
      </say>
    </before>
    <after verb="go" once="rode-cloud">
      <say>She carried you up here in one long swoop. It was like sitting in a cold, affectionate sponge.</say>
    </after>
  </room>

  <room id="works" name="Wind Works">
    <description>
      A fan as tall as a church <if test="earned stopped-fan">stands still, ticking as it cools. Its cage is empty,
      and the path north is clear.<else/>roars across the path north. It is geared to a cage, and in the cage a dust
      devil spins and spins.</if> A brass plate is riveted to the frame.
    </description>
    <exit direction="north" to="pasture" if="earned stopped-fan">
      The fan picks you up and hands you back, with your pockets inside out.
    </exit>
    <exit direction="west" to="rim"/>

    <item name="fan" synonyms="frame, cage, gears, path, blades" scenery="yes">
      <description>It has no brake and no switch. The Company never pictured wanting to stop.</description>
      <before verb="use, push, pull, attack, open, turn">
        <say>
          <if test="earned stopped-fan">It has done enough.<else/>There's nothing to get hold of. It will go as long
          as the devil does.</if>
        </say>
      </before>
    </item>
    <item name="brass plate" scenery="yes">
      <description>"CONTINENTAL RAIN CO. DEMAND DEPARTMENT. No music near the motor."</description>
    </item>
    <item id="devil" name="dust devil" synonyms="motor, whirlwind" person="yes" scenery="yes">
      <description>
        He goes round and round to the right, wound tight as a watch. Now and then a face goes by, and it is very
        tired.
      </description>
      <before verb="talk"><say>"Can't," he says, going by. "Stop," he says, going by again.</say></before>
      <before verb="give, show, use" noun="any"><say>It goes around once and comes back sanded.</say></before>
    </item>

    <before verb="use, give, show, open, pour" noun="jug" if="not earned stopped-fan">
      <if test="sound is 4">
        <set counter="sound" to="0"/>
        <move item="devil" to="nowhere"/>
        <points id="stopped-fan" value="15"/>
        <say>
          You uncork the backward reel. The devil catches the beat, stumbles, and starts to unwind. Eleven years come
          off him, turn by turn, until he's a little stir of dust that steps out between the bars and lies down.

          The fan runs out of things to say. You had not known how loud the whole country was.
        </say>
        <else/>
        <if test="sound is 3">
          <set flag="wound-devil"/>
          <say>
            You let out a bar of the reel. It goes round to the right, and so does he, twice as fast. You get the cork
            back in. That's the right tune, going the wrong way.
          </say>
          <else/>
          <say>
            <if test="sound is 0">The jug is empty, and hoots in the wind.<else/>You let a little out. He pays no
            mind; there's no beat to it.</if>
          </say>
        </if>
      </if>
    </before>
  </room>

  <room id="pasture" name="High Pasture">
    <description>
      A hollow of old gray grass, worn into wallows where clouds used to bed down. Far off on the horizon is a low
      white line. A tin shack stands to the east.
    </description>
    <exit direction="east" to="shack" door="shack-door"/>
    <exit direction="south" to="works"/>

    <item name="wallows" synonyms="wallow, grass, hollow, clouds" scenery="yes" plural="yes">
      <description>Big ones, each with a little one beside it.</description>
    </item>
    <item name="white line" synonyms="horizon, herd" scenery="yes">
      <description>
        The wild herd, a hundred miles off. They have learned not to come here, and nothing will tell them different
        but one of their own. One big one stands apart from the rest, facing this way.
      </description>
    </item>
    <item name="tin shack" scenery="yes">
      <description>The kind of building that is put up to have a padlock on.</description>
      <before verb="enter, open, use"><say>The door is to the east.</say></before>
    </item>
  </room>

  <room id="shack" name="Line Shack">
    <description>
      A cot, a shelf, and a map of the Territory stuck full of pins. A Company calendar shows a pretty girl being
      billed for a rainbow.
    </description>
    <exit direction="west" to="pasture" door="shack-door"/>

    <item name="pins" synonyms="pin, map, territory" scenery="yes" plural="yes">
      <description>
        Each pin is a little fan. There are thirty-one. You have collected in nineteen of those towns.
      </description>
    </item>
    <item name="calendar" synonyms="girl, rainbow" scenery="yes">
      <description>The motto is "Into Each Life Some Rain Must Fall. Ask About Terms."</description>
    </item>
    <item name="cot" scenery="yes">
      <description>Nobody slept well on that.</description>
    </item>
    <item id="book" name="tally book" synonyms="ledger, accounts">
      <writing>
        "Fair Enough. Drought, installation of: $400. Devil, one, used: $6. Approved, J. Crail." The page on livestock
        has been torn out.
      </writing>
      <after verb="take">
        <points id="got-book" value="5"/>
        <say>
          It falls open at "Drought, installation of: $400." You find that you have stopped working for the Company.
          It seems to have happened a while ago. Judge Boone ought to see this.
        </say>
      </after>
    </item>
  </room>

  <offstage>
    <item id="jug" name="clay jug" synonyms="cork, sound">
      <description>
        It holds one sound at a time. Just now it <if test="sound is 0">is empty</if><if test="sound is 1">holds the
        dinner call</if><if test="sound is 2">holds the Judge's snore</if><if test="sound is 3">holds Lupe's
        reel</if><if test="sound is 4">holds the reel, backward</if><if test="sound is 5">holds the town
        meeting</if><if test="sound is 6">holds Crail, rustling a cloud</if>.
      </description>
      <before verb="use, open, fill, listen, pour">
        <say>
          <if test="sound is 0">There's no sound here worth the keeping.<else/>You ease the cork and let a little out.
          Nobody here has a use for it, and there's no better sound to catch, so you keep the rest.</if>
        </say>
      </before>
    </item>
    <item id="biscuit" name="biscuit">
      <description>Golden, flaky, and stamped "1 LB." by the Territorial assayer.</description>
      <before verb="eat"><say>Your teeth ask you to reconsider.</say></before>
    </item>
    <item id="thunder" name="box of thunder" synonyms="hatbox">
      <description>It grumbles when you tilt it.</description>
      <before verb="open, use"><say>Not here. It belongs to the cloud.</say></before>
    </item>
    <item id="lightning" name="bottle of lightning">
      <description>It strikes the same place over and over, having no choice.</description>
      <before verb="open, use, drink"><say>Not here. It belongs to the cloud.</say></before>
    </item>
    <item id="lining" name="silver lining">
      <description>
        It tugs at your arm. While you hold it, you can't help feeling that all this may be for the best.
      </description>
    </item>
    <item id="tethered-lining" name="silver lining" synonyms="rope" scenery="yes">
      <description>It is tied to the counter, and looking on the bright side.</description>
      <before verb="take, use, pull"><say>"When it has been weighed," says Miss Penhallow. "Do ask."</say></before>
    </item>
    <item id="fed-mule" name="mule" synonyms="senator, window" scenery="yes">
      <description>The front half is having dinner. This half is the one he has always shown the public.</description>
    </item>
    <item id="summons" name="summons">
      <writing>"J. Crail: Get in here. A. Boone, Judge."</writing>
    </item>
    <item id="telegram" name="telegram" synonyms="envelope, summons">
      <description>A summons in a yellow envelope marked URGENT. Every word of that is true.</description>
    </item>
    <item id="shack-key" name="padlock key">
      <description>It has worn a dent in Pruitt.</description>
    </item>
    <item id="maybelle" name="Maybelle" synonyms="cloud, gray cloud, notch, rope" article="none" person="yes"
          scenery="yes">
      <description>
        <if test="whole">Dark, bright-edged and big as a hay barn, and holding it in until somebody says she
        may.<else/>A small gray cloud with a notch out of one side. She is missing<if test="not earned gave-thunder">
        her thunder,</if><if test="not earned gave-lightning"> her lightning,</if><if test="not earned gave-lining">
        her lining,</if> and most of her self-respect.</if>
      </description>
      <before verb="talk">
        <say>
          <if test="earned won-case">She holds very still, with her rope in Pilar's hand and her whole weight leaning
          north.<else/><if test="whole">She mutters, and leans toward the mesa. Go up, and she'll carry you.<else/>She
          fogs your spectacles, gently. Pilar could tell you more.</if></if>
        </say>
      </before>
      <before verb="use, enter, climb" if="whole and not earned won-case"><teleport to="rim"/></before>
      <before verb="touch, use"><say>She leans into your hand. It comes away wet.</say></before>
      <topic id="end-keep" name="Tie her to the ring" words="tie, keep, stay" if="earned won-case">
        <say>
          She would be the town's own, free of charge, and never far from Pilar. It's a sure thing, and it ends the
          story.
        </say>
        <choice id="keep-yes" name="Make her fast">
          <points id="chose" value="10"/>
          <win>
            You tie a good knot, with plenty of slack, and tell her she may.

            It comes down soft as a cat. Nine people stand in it with their mouths open. Miss Penhallow fetches the
            umbrella and presents it to Pilar, who can't think why anyone would want to.
            <if test="urge-stopp or stopp-answer">Mr. Stopp goes up to Ma Dunphy and talks for twenty minutes without
            one.<else/>Pruitt is fetched down in time for supper.</if>

            It rains Tuesdays and Fridays now. There are beans, and Gerald has a tub. You stay on to read the gauge.
            It's a good life, and some evenings, when she leans north on her rope, you go out and lean with her.

            Ask if you did right, and folks will tell you: fair enough.
          </win>
        </choice>
        <choice id="keep-wait" name="Not yet">
          <say>The town breathes out, or in.</say>
        </choice>
      </topic>
      <topic id="end-free" name="Let her go" words="free, untie, release" if="earned won-case">
        <say>
          She might bring the herd home. She might never look back, and leave the town with nothing. It ends the story
          either way.
        </say>
        <choice id="free-yes" name="Slip the rope">
          <points id="chose" value="10"/>
          <win>
            You nod, and it's Pilar who opens her hand. Maybelle goes over the mesa without a drop.

            Nothing happens for nine days. Nobody says a word to you about it, and Veracity says she isn't worried.

            On the tenth, the north goes black. They come over the rim in hundreds, bellowing, with a small one out in
            front and a big one who won't leave her side. The Plenty River comes down like a train. Gerald goes under
            the bridge, screaming, and then, all at once, swimming.<if test="urge-stopp or stopp-answer"> Mr. Stopp
            says something to Ma Dunphy with no stops in it at all.</if>

            You leave on Monday with Pruitt, a jug, and a fiddle tune. There are thirty more pins in that map.

            People never believe this story. But you know how you are about lying.
          </win>
        </choice>
        <choice id="free-wait" name="Not yet">
          <say>The rope stays where it is.</say>
        </choice>
      </topic>
      <before verb="give, show, use" noun="any">
        <say>She dampens it for you. It's all she has to give.</say>
      </before>
    </item>
    <item id="crail" name="Superintendent Crail" synonyms="man, boss, hands" article="none" person="yes"
          scenery="yes">
      <description>
        Pink, moist and well-watered. He keeps his hands in his armpits, where nobody can put a paper in them.
      </description>
      <before verb="talk">
        <say>
          <if test="earned won-case">"We shall appeal," says Crail. "Meanwhile, I'm a
          buyer."<else/><if test="earned served-crail">"Address yourself to the Judge, Judas."<else/>"Heard the
          thunder from the junction. Fine work. Any telegrams for me?"</if></if>
        </say>
      </before>
      <topic id="crail-fate" name="What becomes of her?" words="cloud, maybelle">
        <say>"Wrung out, bleached, and cut up for fog. There's a steady demand from London."</say>
      </topic>
      <topic id="crail-town" name="And the town?">
        <say>"A town is just weather that has been paid for. This one has cleared up."</say>
      </topic>
      <topic id="end-sell" name="Hand her over" words="sell, deliver, promotion">
        <say>
          "Sign here, and you're District Manager, with your own drizzle." It would end the story, and not well.
        </say>
        <choice id="sell-no" name="Leave the pen where it is">
          <say>"The offer stands," says Crail. "Unlike the town."</say>
        </choice>
        <choice id="sell-yes" name="Sign">
          <lose>
            They fold her into a boxcar. Pilar doesn't cry; there is nothing to do it with.

            You get the desk and the drizzle. The next year's map has a blank where Fair Enough was, and the blank is
            accurate. When people ask if you sleep well, you find that you can say yes, quite easily.

            So you did learn how, in the end.
          </lose>
        </choice>
      </topic>
      <before verb="give, show, use" noun="summons">
        <say>His hands go deeper. "I never accept paper. Unless it's a telegram, naturally; those can be money."</say>
      </before>
      <before verb="give, show, use" noun="any"><say>"Put it in your report."</say></before>
    </item>
  </offstage>

  <!-- Rules for the whole town. They run only when no room or item has answered. -->
  <before verb="examine-self">
    <say>Company suit, Company hat, and a face that could not bluff a child at snap.</say>
  </before>
  <before verb="drop, throw">
    <say>You have spent your life picking things up on behalf of others, and never learned the reverse.</say>
  </before>
  <before verb="use, wave" noun="rod" if="has canteen">
    <set flag="rod-balked"/>
    <say>
      The rod whips around and points at your canteen. It will go on doing that until the water belongs to somebody
      else.
    </say>
  </before>
  <before verb="use, wave" noun="rod">
    <say>
      <if test="at riverbed">The rod nods to Gerald, then smells something bigger.<else/>The rod quivers.</if> It
      pulls
      <if test="at depot or at front or at square">north</if><if test="at office or at saloon or at bank or at vault or at church or at boot-hill or at high or at alley">east</if><if test="at porch or at kitchen or at court">west,
      to the
      street</if><if test="at riverbed or at trail or at rock or at narrows">south</if><if test="at stage">straight
      up</if>.
    </say>
  </before>
  <before verb="use" noun="writ, spike, gauge, rope, biscuit, lining, book, summons, telegram">
    <say>Nothing here calls for it. Examining it may suggest what does.</say>
  </before>
  <before verb="use, take" noun="reel, snore, meeting, rustling">
    <say>It runs through your fingers. You'd need something to keep a sound in.</say>
  </before>
  <before verb="use" if="not at pasture and not at shack">
    <say>
      <vary>You give it an honest try, and nothing comes of it.<or/>It has got along this far without being
      used.<or/>No good. But you leave it as you found it, which is new for you.</vary>
    </say>
  </before>
  <before verb="search">
    <say>Nothing is tucked away there. In country this bare, examining a thing gets you all of it.</say>
  </before>

  <!-- Scenes that can be reached in more than one way -->
  <each-turn if="poked-cloud and not earned found-cloud">
    <move item="gray-cloud" to="nowhere"/>
    <move item="maybelle" to="loft"/>
    <move item="rod" to="nowhere"/>
    <points id="found-cloud" value="10"/>
    <say>
      The other two are held up. This one is held down. You poke it, and it sneezes.

      "Her name's Maybelle," Pilar calls from below, "and you can't take her, because she isn't whole." It's so: no
      thunder, no lightning, no silver lining. The cloud creeps over and puts her damp head under your arm. The rod,
      its life's work done, takes root in the catwalk.
    </say>
  </each-turn>
  <each-turn if="weighed and not earned got-lining">
    <move item="biscuit" to="nowhere"/>
    <move item="tethered-lining" to="nowhere"/>
    <move item="lining" to="player"/>
    <points id="got-lining" value="10"/>
    <say>
      Tied together, lining and biscuit come to four ounces.

      "Less one pound of biscuit, the pledge weighs minus twelve ounces. So the bank owes you twelve dollars to take
      it away." Miss Penhallow looks at the rule, and very nearly smiles. "No exceptions. I shall keep the biscuit,
      and call it square."
    </say>
  </each-turn>
  <each-turn if="earned gave-thunder and earned gave-lightning and earned gave-lining" once="whole">
    <move item="snore" to="nowhere"/>
    <move item="crail" to="car"/>
    <say>
      Maybelle takes a long breath, and lets go a clap that takes a piece out of the roof.

      Up the canyon, rocks fall. In the courthouse, a snore stops. And from the depot comes the whistle of the
      Superintendent's train.

      Your job is done, as soon as you hand her over. She is tugging at your sleeve, toward the mesa.
    </say>
  </each-turn>
  <each-turn if="earned answered-bred and earned answered-desert and earned answered-owed and not earned won-case">
    <move item="crail" to="car"/>
    <move item="maybelle" to="square"/>
    <move item="pilar" to="square"/>
    <points id="won-case" value="10"/>
    <say>
      The gavel comes down. "Company's got no cloud, no claim, and till sundown. That makes her a stray, and a stray
      belongs to whoever found her." The Judge points the gavel at you. "She's out in the square. Don't look at me; I
      only do law."
    </say>
  </each-turn>

  <!--
    The first hint that applies is used. The three parts come in any order, so where the player stands picks among
    them.
  -->
  <hint if="earned won-case">
    <stage>Maybelle is waiting in the square. There are two good answers.</stage>
    <stage>
      In Pump Square, "talk to Maybelle". Pick "Let her go" and "Slip the rope", or else tie her to the ring.
    </stage>
  </hint>
  <hint if="not earned found-door and not has rod">
    <stage>A cloud is water. Somebody in town used to find water for a living.</stage>
    <stage>The dowser is buried behind the church.</stage>
    <stage>On Boot Hill, "take rod".</stage>
  </hint>
  <hint if="not earned watered-fish">
    <stage>The rod points to the nearest water, and you are carrying it.</stage>
    <stage>Your canteen is for "a resident in distress". Look north of High Street.</stage>
    <stage>In the Riverbed, "give canteen to catfish".</stage>
  </hint>
  <hint if="not earned found-door">
    <stage>Use the rod, go where it pulls, and use it again.</stage>
    <stage>It leads to the side of the opera house.</stage>
    <stage>In Playbill Alley, "use rod".</stage>
  </hint>
  <hint if="not tell-truth">
    <stage>The girl on the stage wants to know your business, and you are no liar.</stage>
    <stage>On the Stage, "talk to Pilar". Pick "State your business", then "I've come to take the cloud".</stage>
  </hint>
  <hint if="not earned found-cloud">
    <stage>Examine all three clouds, and mind their ropes.</stage>
    <stage>A prop has to be held up. A real cloud has to be held down.</stage>
    <stage>In the Fly Loft, "use gray cloud".</stage>
  </hint>
  <hint if="has thunder">
    <stage>You have something of Maybelle's.</stage>
    <stage>In the Fly Loft, "give thunder to Maybelle".</stage>
  </hint>
  <hint if="has lightning">
    <stage>You have something of Maybelle's.</stage>
    <stage>In the Fly Loft, "give lightning to Maybelle".</stage>
  </hint>
  <hint if="has lining">
    <stage>You have something of Maybelle's.</stage>
    <stage>In the Fly Loft, "give lining to Maybelle".</stage>
  </hint>
  <hint if="not earned roped-lining and (at bank or at vault or earned got-thunder and not at saloon or earned got-thunder and earned got-lightning)">
    <stage>The lining is on the ceiling of the bank's vault.</stage>
    <stage>You could lasso it. Theaters have rope.</stage>
    <stage><if test="not has rope">On the Stage, "take rope". </if>In the Vault, "use rope".</stage>
  </hint>
  <hint if="not earned got-jug and not at bank and not at porch and not at kitchen">
    <stage>The fiddler in the saloon has something you will need, and misses something you can give.</stage>
    <stage>In the Saloon, "talk to Lupe". Pick "The jug by his boot", then "Applaud".</stage>
  </hint>
  <hint if="not earned got-thunder and earned got-jug and not (at bank or at porch or at kitchen or at trail or at saloon)">
    <stage>The Reverend has the thunder. Ask what he would take for it.</stage>
    <stage>He wants a fearsome noise, and your jug can carry one. Who makes the worst in town?</stage>
    <stage><if test="not sound is 2">In the Courthouse, "use jug". </if>In the Church, "give jug to Reverend".</stage>
  </hint>
  <hint if="not earned rang-dinner">
    <stage>Ma Dunphy serves nothing until her triangle rings, and a mule is listening for it too.</stage>
    <stage>It needs an iron beater. There was some iron where you got off the train.</stage>
    <stage><if test="not has spike">At the Depot, "take spike". </if>On Ma's Porch, "use spike on triangle".</stage>
  </hint>
  <hint if="earned roped-lining and not earned got-lining">
    <stage>Ask Miss Penhallow to weigh the lining. It needs holding down.</stage>
    <stage>She trusts only one weight, and Ma Dunphy bakes it.</stage>
    <stage>
      <if test="not has biscuit">In Ma's Kitchen, "talk to Ma" and pick "Something to eat". </if>In the Bank, "use
      biscuit on scales".
    </stage>
  </hint>
  <hint if="not earned got-jug">
    <stage>The fiddler in the saloon has something you will need.</stage>
    <stage>In the Saloon, "talk to Lupe". Pick "The jug by his boot", then "Applaud".</stage>
  </hint>
  <hint if="not earned topped-dry and not at trail">
    <stage>The lightning is the prize in the saloon. You can't lie, so tell of something you have seen.</stage>
    <stage>In the Saloon, "talk to Veracity". Pick "Round one: DRY", then "The catfish".</stage>
  </hint>
  <hint if="not earned topped-hot and not at trail">
    <stage>You need something true about heat. Look closely at the graveyard.</stage>
    <stage>
      <if test="not saw-shadows">On Boot Hill, "examine shadows". </if>In the Saloon, "talk to Veracity". Pick "Round
      two: HOT", then "The shadows".
    </stage>
  </hint>
  <hint if="not earned moved-mule">
    <stage>The slowest thing in the county is up the canyon, behind a mule that Ma Dunphy raised.</stage>
    <stage>He comes when he's called to dinner. Carry the call to him.</stage>
    <stage><if test="not sound is 1">On Ma's Porch, "use jug". </if>On the Canyon Trail, "use jug on mule".</stage>
  </hint>
  <hint if="not earned got-lightning and not seen narrows">
    <stage>Something very slow is further up the canyon.</stage>
    <stage>Go north, to the Narrows.</stage>
  </hint>
  <hint if="not earned got-lightning and not earned topped-hot">
    <stage>You have what you need for the last round. Win the others first.</stage>
    <stage>Ask for a hint in the Saloon.</stage>
  </hint>
  <hint if="not earned got-lightning">
    <stage>You have met something slower than Veracity's Tuesday.</stage>
    <stage>In the Saloon, "talk to Veracity". Pick "Round three: SLOW", then "The echo".</stage>
  </hint>
  <hint if="not whole">
    <stage>Maybelle is still missing something.</stage>
    <stage>Ask for a hint <if test="earned got-thunder">in the Vault<else/>in the Church</if>.</stage>
  </hint>
  <hint if="not seen rim">
    <stage>Maybelle wants to show you something.</stage>
    <stage>In the Fly Loft, "go up".</stage>
  </hint>
  <hint if="not earned relieved-pruitt">
    <stage>Pruitt has a key, and wants something in writing.</stage>
    <stage>Read your writ.</stage>
    <stage>On the Mesa Rim, "give writ to Pruitt".</stage>
  </hint>
  <hint if="not earned stopped-fan">
    <stage>A dust devil drives the fan. Ask Pruitt what winds him up.</stage>
    <stage>The reel winds him up, so the reel backward would unwind him. What turns a sound around?</stage>
    <stage>
      <if test="not sound is 4"><if test="not sound is 3">In the Saloon, "use jug". </if>At Contrary Rock, "use jug".
      </if>At the Wind Works, "use jug on devil".
    </stage>
  </hint>
  <hint if="not earned got-book">
    <stage>The way past the fan is open, and you have the key.</stage>
    <stage>In the Line Shack, "take book".</stage>
  </hint>
  <hint if="not ask-hearing">
    <stage>You have a case, and the thunder woke somebody who can hear it.</stage>
    <stage>In the Courthouse, "talk to Judge" and pick "Ask for a hearing".</stage>
  </hint>
  <hint if="not earned sealed-summons">
    <stage>Crail is in his car, east of the depot. He takes only one kind of paper.</stage>
    <stage>Make the summons look like a telegram.</stage>
    <stage>In the Telegraph Office, "give summons to Stopp".</stage>
  </hint>
  <hint if="not earned served-crail">
    <stage>Crail can't resist a telegram.</stage>
    <stage>In the Private Car, "give telegram to Crail".</stage>
  </hint>
  <hint if="not earned answered-desert">
    <stage>Who made the desert? You have it in writing.</stage>
    <stage>In the Courthouse, "talk to Judge". Pick "Second claim: it was desert", then "Show the tally book".</stage>
  </hint>
  <hint if="not earned answered-owed">
    <stage>How much rain has fallen? The Company measures it, by the railroad.</stage>
    <stage>
      <if test="not has gauge">At the Depot, "take gauge". </if>In the Courthouse, "talk to Judge". Pick "Third claim:
      they owe us", then "Show the rain gauge".
    </stage>
  </hint>
  <hint>
    <stage>You need a witness from eleven years ago. The canyon's echoes get older as you go in.</stage>
    <stage>The thunder opened the far end. Bring the jug.</stage>
    <stage>
      <if test="not sound is 6">In Box Canyon, "use jug". </if>In the Courthouse, "talk to Judge". Pick "First claim:
      we bred her", then "Uncork the jug".
    </stage>
  </hint>
</world>
