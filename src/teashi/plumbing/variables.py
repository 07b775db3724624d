"""`${NAME}` in settings files, and which settings are credentials."""

import json
import os
import re
from collections.abc import Callable, Mapping
from urllib.parse import quote, quote_plus

from teashi.errors import ConfigError
from teashi.plumbing.redact import conceal

# VS Code and Cursor write ${env:NAME} in their mcpServers files.
_VARIABLE = re.compile(r"\$\$\{|\$\{(?:env:)?([A-Za-z_][A-Za-z0-9_]*)(?::-([^{}]*))?\}")
_SECRET_NAME = re.compile(r"key|token|secret|passw|pwd|auth|credential|signature|^sig$|app_?id|(^|_)pat$", re.I)
_PLAIN_HEADER = re.compile(r"accept|content-|user-agent|prefer|cache-control|origin|referer|.*version", re.I)


def expand(text: str, *, secret: bool = False) -> str:
    """Substitute `${NAME}` and `${NAME:-default}`; `$${` is a literal `${`."""

    def substitute(match: re.Match[str]) -> str:
        name, default = match.groups()
        if name is None:
            return "${"
        value = os.environ.get(name)
        if not value and default is not None:
            return default
        if value is None:
            raise ConfigError(f"{name} is not set. Set it in the environment or in a .env file.")
        if secret or _SECRET_NAME.search(name):
            _conceal_spellings(value)
        return value

    return _VARIABLE.sub(substitute, text)


def conceal_settings(settings: Mapping[str, object]) -> None:
    """Conceal the variables or query parameters that are named like credentials."""
    for name, value in settings.items():
        if _SECRET_NAME.search(name):
            _conceal_spellings(str(value))


def checked_headers(headers: Mapping[str, str] | None, hide: Callable[[str], None] = conceal) -> dict[str, str]:
    """Headers fit to send, each concealed unless it is of a kind that never holds a credential."""
    checked = {}
    for name, given in (headers or {}).items():
        # A key read from a file usually ends in a newline.
        value = given.strip() if isinstance(given, str) else None
        if value is None or not re.fullmatch(r"[\w!#$%&'*+.^`|~-]+", name, re.A) or re.search(r"[^\t -~]", value):
            raise ConfigError(f"The header {name!r} needs a plain name and one line of ASCII text as its value.")
        if not _PLAIN_HEADER.match(name):
            _conceal_spellings(re.sub(r"(?i)^(bearer|basic|token) +", "", value), hide)
        checked[name] = value
    return checked


def _conceal_spellings(secret: str, hide: Callable[[str], None] = conceal) -> None:
    # Servers echo credentials inside URLs and JSON; PHP also escapes slashes.
    escaped = json.dumps(secret)[1:-1]
    for spelling in (secret, quote(secret, safe=""), quote_plus(secret), escaped, escaped.replace("/", "\\/")):
        hide(spelling)
