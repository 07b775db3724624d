"""Checks on the settings that every model takes."""

import re
from collections.abc import Mapping

from yarl import URL

from teashi.errors import ConfigError
from teashi.plumbing.redact import conceal, mask

_SECRET = "auth|key|token|secret|cookie|password"


def check_limits(model: str, context_tokens: int, max_tokens: int | None, timeout: float, retries: int) -> None:
    if not isinstance(model, str) or not model.strip():
        raise ConfigError(f"The model's name is {model!r}. Give its name as the server knows it.")
    positive = {"context_tokens": context_tokens, "max_tokens": 1 if max_tokens is None else max_tokens}
    for name, value in {**positive, "timeout": timeout}.items():
        if not isinstance(value, int | float) or not value > 0:
            raise ConfigError(f"{name} of model {model} is {value!r}. It must be a number above 0.")
    if not isinstance(retries, int) or retries < 0:
        raise ConfigError(f"retries of model {model} is {retries!r}. It must be 0 or more.")


def checked_url(base_url: str) -> URL:
    try:
        url = URL(base_url)
        usable = url.scheme in ("http", "https") and url.host and url.port
    except ValueError:
        usable = False
    if not usable:
        raise ConfigError(f"The base URL {mask(base_url)!r} is not like http://localhost:11434/v1.")
    conceal(url.password)
    for name, value in url.query.items():
        if re.search(_SECRET, name.lower()):
            conceal(value)
    return url


def checked_key(api_key: str | None) -> str | None:
    """The key without the line break that a file or a paste leaves on it, concealed from now on."""
    key = (api_key or "").strip()
    conceal(key)
    if not (key.isascii() and key.isprintable()):
        raise ConfigError("The API key holds a line break or a character that is not ASCII. Copy it again.")
    return key or None


def model_headers(headers: Mapping[str, str] | None) -> dict[str, str]:
    """Headers under lower-case names, with those that look like credentials concealed from now on."""
    checked = {name.lower(): str(value).strip() for name, value in (headers or {}).items()}
    for name, value in checked.items():
        if re.search(_SECRET, name):
            conceal(value)
            conceal(value.rpartition(" ")[2])
        if not re.fullmatch(r"[\w!#$%&'*+.^`|~-]+", name, re.ASCII) or not value.isprintable():
            raise ConfigError(f"The header {name!r} has a character that HTTP does not allow.")
    return checked
