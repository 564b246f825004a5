EXTERNAL play_sound(name)
A bell hangs here.
* [Ring] {play_sound("bell")} -> END
