VAR steps = 0
- (fork) The road forks.
+ [Dawdle]
  ~ steps++
  -> fork
* [Left] You reach the sea in {steps} steps.
* [Right] You reach the hills in {steps} steps.
- The End
-> last

=== last
// The story stops with no END, as many do.
~ steps = 0
