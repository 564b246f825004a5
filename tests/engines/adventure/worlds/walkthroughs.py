"""The actions that win each bundled world, one for each move."""

from unittest.mock import patch

from engines.adventure import Action, Game, bundled_world
from tests.engines.adventure.worlds import test_mansion, test_thunder


def winning_actions() -> dict[str, list[Action]]:
    def cloak(game):
        game.process_command("w. hang cloak on hook. e. s. read message")

    def mansion(game):
        for line in test_mansion.WALKTHROUGH:
            game.process_command(line)

    def thunder(game):
        for room, steps in [
            *test_thunder.TO_THE_VERDICT,
            ("square", "talk to maybelle; Let her go; Slip the rope"),
        ]:
            test_thunder.play(game, room, steps)

    found = {}
    for play in (cloak, mansion, thunder):
        game = Game(bundled_world(play.__name__))
        with patch.object(Game, "perform", autospec=True, side_effect=Game.perform) as perform:
            play(game)
        assert game.ending == "won"
        found[play.__name__] = [call.args[1] for call in perform.call_args_list if call.args[0] is game]
    return found
