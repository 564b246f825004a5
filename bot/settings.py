"""The host's settings, from the environment or `.env`. `.env.example` explains each."""

import re
from pathlib import Path
from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    SecretStr,
    ValidationError,
    ValidationInfo,
    field_validator,
    model_validator,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict
from yarl import URL

from engines.common.errors import EnglishRefusal
from storage.maintenance.shard_lock import MOST_SHARDS

NO_TOKEN = "DISCORD_TOKEN is not set; run tricade setup, or put your bot's token in .env or the environment."
_SHARD_RANGE = re.compile(r"\s*([0-9]{1,5})\s*(?:-\s*([0-9]{1,5})\s*)?")


class BadSetting(EnglishRefusal):
    """The bot cannot run until the host changes a setting."""


def _url_with(*schemes: str) -> AfterValidator:
    def check(text: str) -> str:
        url = URL(text.strip())
        if url.scheme not in schemes or not url.host:
            raise ValueError(f"must be a URL that starts with {' or '.join(f'{s}://' for s in schemes)}")
        return str(url)

    return AfterValidator(check)


def unquoted(text: str) -> str:
    """Strip the quotes that Docker's --env-file and cmd's `set` leave around a value."""
    bare = text.strip()
    return bare[1:-1].strip() if len(bare) > 1 and bare[0] == bare[-1] and bare[0] in "\"'" else bare


def tidy_token(token: SecretStr) -> SecretStr:
    text = unquoted(token.get_secret_value()).removeprefix("Bot ")
    if not (text.isascii() and text.isprintable()) or {" ", '"', "'"} & set(text):
        raise ValueError("holds characters that no token has; copy it again from the developer portal")
    return SecretStr(text)


def _absolute(folder: Path) -> Path:
    try:
        return folder.expanduser().absolute()
    except RuntimeError:
        raise ValueError("begins with a ~ that is nobody's home folder") from None


def _shard_ids(text: str | None) -> list[int] | None:
    if text is None:
        return None
    ids: set[int] = set()
    for part in text.split(","):
        match = _SHARD_RANGE.fullmatch(part)
        shards = range(int(match[1]), int(match[2] or match[1]) + 1) if match else None
        if not shards:
            raise ValueError("must be shard numbers, such as 0,1 or 0-3")
        ids.update(shards)
    return sorted(ids)


class HostSettings(BaseSettings):
    # Notepad puts a byte-order mark before the first name.
    model_config = SettingsConfigDict(
        env_file=".env", env_file_encoding="utf-8-sig", env_ignore_empty=True, extra="ignore", frozen=True
    )

    discord_token: Annotated[SecretStr, AfterValidator(tidy_token)] | None = None
    database_url: str = "sqlite+aiosqlite:///tricade.db"
    backup_dir: Annotated[Path, AfterValidator(_absolute)] | None = None
    backup_keep: Annotated[int, Field(ge=0, le=10_000)] = 7
    discord_api_url: Annotated[str, _url_with("https", "http")] | None = None
    discord_gateway_url: Annotated[str, _url_with("wss", "ws")] | None = None
    shard_count: Annotated[int, Field(ge=1, le=MOST_SHARDS)] | None = None
    shard_ids: Annotated[list[int] | None, NoDecode, BeforeValidator(_shard_ids)] = None
    monitor_port: Annotated[int, Field(ge=1, le=65535)] | None = None
    monitor_host: str = "127.0.0.1"

    @model_validator(mode="before")
    @classmethod
    def _without_quotes(cls, given: dict[str, object]) -> dict[str, object]:
        bare = {name: unquoted(value) if isinstance(value, str) else value for name, value in given.items()}
        return {name: value for name, value in bare.items() if value != ""}

    @field_validator("shard_ids")
    @classmethod
    def _within_the_count(cls, ids: list[int] | None, info: ValidationInfo) -> list[int] | None:
        count = info.data.get("shard_count")
        if ids and count is None:
            raise ValueError("needs SHARD_COUNT, the number of shards in all processes together")
        if ids and count and ids[-1] >= count:
            raise ValueError(f"with SHARD_COUNT={count} the shards are numbered 0 to {count - 1}")
        return ids

    @property
    def token(self) -> str | None:
        return (self.discord_token and self.discord_token.get_secret_value()) or None


def load_settings(**overrides: Any) -> HostSettings:
    try:
        return HostSettings(**overrides)
    except ValidationError as error:
        # Never the value itself, which may be a secret.
        problem = error.errors()[0]
        cause = problem["msg"].removeprefix("Value error, ")
        name = str(problem["loc"][0]).upper() if problem["loc"] else "A setting"
        raise BadSetting(f"{name} is not valid: {cause[0].lower()}{cause[1:]}.") from None
    except UnicodeError:
        raise BadSetting(".env is not UTF-8 text; save it again with the encoding UTF-8.") from None
    except OSError as error:
        raise BadSetting(f".env cannot be read: {error.strerror}.") from None
