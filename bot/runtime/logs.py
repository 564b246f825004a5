"""The bot's log, which never holds a secret."""

import logging
import re

from bot.settings import HostSettings

# An interaction's token is part of its URLs, which network errors quote.
_TOKEN_IN_URL = re.compile(r"(/(?:interactions|webhooks)/\d+/)[\w.-]+")


class Redacting(logging.Formatter):
    """Works on the finished line, so that it also covers tracebacks and the libraries' messages."""

    def __init__(self, token: str | None) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        line = _TOKEN_IN_URL.sub(r"\1***", super().format(record))
        return line.replace(self._token, "***") if self._token else line


def start_logging(settings: HostSettings) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Redacting(settings.token))
    # Never DEBUG: at that level discord.py logs the text of messages.
    logging.basicConfig(level=logging.INFO, handlers=[handler])
    logging.getLogger("alembic").setLevel(logging.WARNING)
    logging.captureWarnings(True)
