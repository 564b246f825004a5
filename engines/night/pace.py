"""How long each part of a night may last, in seconds."""

LOBBY = 300
BREAK = 20
RACE = 90
RACE_ALLOWANCE = 120
"""A race keeps its own time, and stands still while its board is held up."""
PUZZLE = 420
RIDDLES = 360
DUEL = 180
SILENCE = 45
"""A duellist who makes no move for this long forfeits."""
IDLE = 120
"""A puzzle or the riddles do not wait for someone who has made no move for this long."""
HEARTBEAT = 2
"""How often a night notes that the bot is there."""
OUTAGE = 6
"""A longer gap between two such notes is given back to the players."""
TOO_LATE = 3600
"""A start that the bot missed by more than this is called off."""
