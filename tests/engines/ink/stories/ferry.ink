# title: The Ferry
# author: The Tricade project
# blurb: One crossing.
# endings: 2
EXTERNAL fare()
VAR coins = 3
The ferry costs <i>{fare()}</i> coins &amp; 1 < 2. # mood: grey
- (quay)
+ [Roll # secret] You roll {RANDOM(1, 30000)}, and see {~gulls|terns|crows|swans}. -> quay
* [Pay the ferryman.] -> aboard
* [Swim] You swim.
  # ending: Wet
  -> END

=== aboard
~ coins -= fare()
You board with {coins} coin left. # ending: Across
* [Wave] The far bank comes near. -> END

=== function fare()
~ return 2
