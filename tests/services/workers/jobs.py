"""Jobs for a worker, which imports this module to run them."""

import gc
import os
import struct
import time
from multiprocessing.connection import Connection
from pathlib import Path

from services.workers import parsed_worlds


def hang(*_):
    time.sleep(600)


def hoard(*_):
    return len(bytearray(1 << 30))


def die(*_):
    os._exit(1)


def allocate(size):
    return len(bytes(size))


def compute(seconds):
    """Use that much CPU time, and return the worker's process id."""
    until = time.process_time() + seconds
    while time.process_time() < until:
        pass
    return os.getpid()


def spin_in(worker):
    """Never end in the worker with that process id. In another, return its id."""
    while os.getpid() == worker:
        pass
    return os.getpid()


def answer_by_half(last_act):
    """Write the start of a long answer to the bot, and no more."""
    gc.unfreeze()
    [pipe] = [each for each in gc.get_objects() if isinstance(each, Connection)]
    os.write(pipe.fileno(), struct.pack("!i", 1000) + b"half")
    last_act()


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
