"""Runs the benchmarks that are named, or all of them."""

import argparse
import os
import platform
from importlib import import_module

NAMES = (
    "throughput",
    "stored_players",
    "backups",
    "races",
    "nights",
    "neighbours",
    "posts",
    "memory",
    "rankings",
    "adventure",
    "interpreters",
    "taps",
    "typists",
    "duels",
    "expeditions",
    "raids",
    "study",
)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(NAMES))
    names = parser.parse_args().names or NAMES
    if unknown := [name for name in names if name not in NAMES]:
        parser.error(f"no benchmark is called {unknown[0]}; choose from {', '.join(NAMES)}")
    print(f"Python {platform.python_version()} on {platform.platform()}, {os.cpu_count()} cores")
    for name in names:
        print(f"\n## {name}\n", flush=True)
        import_module(f"benchmarks.{name}").main()


if __name__ == "__main__":
    main()
