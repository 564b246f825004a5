"""Jobs for a worker, which imports this module to run them."""

import os
import time
from pathlib import Path

from services.workers import parsed_worlds


def hang(*_):
    time.sleep(600)


def hoard(*_):
    return len(bytearray(1 << 30))


def die(*_):
    os._exit(1)


def wait_at(gate, *_):
    """Make the folder `gate`, and wait for the test to remove it."""
    Path(gate).mkdir()
    while Path(gate).exists():
        time.sleep(0.01)
    return "Through."


def wait_once_then_go_up(gate, game):
    passed = Path(f"{gate}-passed")
    if not passed.exists():
        passed.touch()
        wait_at(gate)
    return game.process_command("up")


def parsed_names():
    return [world_id.name for world_id in parsed_worlds._parsed]
