"""The host's settings, from the environment or `.env`. `.env.example` explains each."""

from typing import Annotated

from pydantic import AfterValidator, SecretStr, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict
from yarl import URL

from engines.errors import Refusal


class BadSetting(Refusal):
    """The bot cannot run until the host changes a setting."""


def _url_with(*schemes: str) -> AfterValidator:
    def check(text: str) -> str:
        url = URL(text.strip())
        if url.scheme not in schemes or not url.host:
            raise ValueError(f"must be a URL that starts with {' or '.join(f'{s}://' for s in schemes)}")
        return str(url)

    return AfterValidator(check)


def tidy_token(token: SecretStr) -> SecretStr:
    text = token.get_secret_value().strip().removeprefix("Bot ")
    if not (text.isascii() and text.isprintable()) or " " in text:
        raise ValueError("holds characters that no token has; copy it again from the developer portal")
    return SecretStr(text)


class Settings(BaseSettings):
    # Notepad puts a byte-order mark before the first name.
    model_config = SettingsConfigDict(
        env_file=".env", env_file_encoding="utf-8-sig", env_ignore_empty=True, extra="ignore", frozen=True
    )

    discord_token: Annotated[SecretStr, AfterValidator(tidy_token)] | None = None
    database_url: str = "sqlite+aiosqlite:///tricade.db"
    discord_api_url: Annotated[str, _url_with("https", "http")] | None = None
    discord_gateway_url: Annotated[str, _url_with("wss", "ws")] | None = None


def load_settings() -> Settings:
    try:
        return Settings()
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
