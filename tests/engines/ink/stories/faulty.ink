VAR zero = 0
VAR target = 0
Pick a fault.
* [Loop] -> loop
* [Flood] -> flood
* [Divide] {1 / zero} -> END
* [Stray] -> target
* [None] All is well. -> END

=== loop
~ zero++
-> loop

=== flood
Water everywhere.
-> flood
