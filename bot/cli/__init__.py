"""Where the `tricade` command starts."""

import sys

from bot.runtime import signals

_EXIT_INTERRUPTED = 130


def main() -> None:
    """Run the command line. Signals are caught first, since loading it takes a second or more."""
    is_bot = sys.argv[1:2] in ([], ["run"])
    signals.exit_at_once(0 if is_bot else _EXIT_INTERRUPTED)
    from bot.cli.commands import run_command

    run_command()
